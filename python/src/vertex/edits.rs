//! The arguments of the methods that edit a layout, and its keys and fields as NumPy names them.

use dxpack_core::vertex::{Element, Key, Layout};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::arguments::{entries, position, with_key};
use super::rows::{string, text};
use crate::arguments::{Object, unsigned};
use crate::arrays;
use crate::error::{value_error, wrong_type};
use crate::format::format_of;

/// The semantic and index of a new name: "TEXCOORD1" or ("TEXCOORD", 1).
fn new_name(name: &Object<'_>) -> PyResult<(String, u32)> {
    let split = with_key(name, |key| {
        let (semantic, index) = match key {
            Key::Name(name) => Element::split_name(name),
            Key::Semantic(semantic, index) => (semantic, index),
            Key::Position(_) => return None,
        };
        Some((semantic.to_owned(), index))
    })?;
    split.ok_or_else(|| wrong_type("a name", "a string or (semantic, index)", name))
}

/// An appended element of slot 0.
pub(super) fn new_element(name: &Object<'_>, format: &Object<'_>) -> PyResult<Element> {
    let (semantic, index) = new_name(name)?;
    Ok(Element::new(&semantic, index, format_of(format)?))
}

pub(super) fn renamed(layout: &Layout, names: &Object<'_>) -> PyResult<Layout> {
    let pairs =
        entries(names)?.ok_or_else(|| wrong_type("names", "a dict of new names by key", names))?;
    let pairs = pairs
        .iter()
        .map(|(old, new)| Ok((position(layout, old)?, new_name(new)?)));
    let pairs: Vec<_> = pairs.collect::<PyResult<_>>()?;
    let names = pairs
        .iter()
        .map(|(at, (semantic, index))| (Key::Position(*at), (semantic.as_str(), *index)));
    layout
        .renamed(&names.collect::<Vec<_>>())
        .map_err(value_error)
}

pub(super) fn with_notes(layout: &Layout, notes: &Object<'_>) -> PyResult<Layout> {
    let mut layout = layout.clone();
    for (key, value) in entries(notes)?.ok_or_else(|| wrong_type("notes", "a dict", notes))? {
        let key = key
            .cast::<PyString>()
            .map_err(|_| wrong_type("a note's key", "a string", &key))?;
        let value = match value.cast::<PyString>() {
            Ok(value) => Some(text(value)?.into_owned()),
            Err(_) if value.is_none() => None,
            Err(_) if value.hasattr("__index__")? => {
                Some(unsigned::<u64>(&value, "a note")?.to_string())
            }
            Err(_) => return Err(wrong_type("a note", "a string, an integer or None", &value)),
        };
        layout
            .set_note(&text(key)?, value.as_deref())
            .map_err(value_error)?;
    }
    Ok(layout)
}

/// Its semantic, with its index unless that is 0.
fn short_name(element: &Element) -> String {
    match element.index {
        0 => element.semantic.clone(),
        index => format!("{}{index}", element.semantic),
    }
}

/// The plainest key that means the element at `position`.
pub(super) fn usual_key<'py>(
    py: Python<'py>,
    layout: &Layout,
    position: usize,
) -> PyResult<Object<'py>> {
    let element @ Element {
        semantic, index, ..
    } = &layout.elements()[position];
    let name = short_name(element);
    if layout.position(name.as_str()).is_ok() {
        string(py, &name)
    } else if layout.position((semantic.as_str(), *index)).is_ok() {
        (string(py, semantic)?, index).into_bound_py_any(py)
    } else {
        position.into_bound_py_any(py)
    }
}

/// A structured type for the vertices of the main slot.
pub(super) fn dtype<'py>(py: Python<'py>, layout: &Layout) -> PyResult<Object<'py>> {
    let (slot, size) = (layout.main_slot, layout.vertex_size(layout.main_slot));
    let (mut names, mut formats, mut offsets) = (Vec::new(), Vec::new(), Vec::new());
    for (position, element) in layout.elements().iter().enumerate() {
        let fits = (1..=size.saturating_sub(element.offset as usize)).contains(&element.size());
        if element.slot != slot || !fits {
            continue;
        }
        let (name, (scalar, count)) = (short_name(element), element.storage());
        let is_clear = layout.position(name.as_str()).is_ok();
        names.push(string(
            py,
            &if is_clear {
                name
            } else {
                format!("{name}#{position}")
            },
        )?);
        let shape = if count == 1 {
            ().into_pyobject(py)?
        } else {
            (count,).into_pyobject(py)?
        };
        formats.push((arrays::dtype(py, scalar), shape));
        offsets.push(element.offset);
    }
    let fields = PyDict::new(py);
    fields.set_item("names", names)?;
    fields.set_item("formats", formats)?;
    fields.set_item("offsets", offsets)?;
    fields.set_item("itemsize", size)?;
    Ok(numpy::PyArrayDescr::new(py, fields)?.into_any())
}
