//! Elements and notes as rows of Python values, in both directions.

use dxpack_core::vertex::{
    self, Element, Finding, Layout, Note, Severity, VertexElement9, VertexError,
};
use numpy::PyArrayDescr;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyString, PyTuple};

use super::keys::{new_name, string, text, usual_key};
use super::layout::PyLayout;
use crate::arguments::{Object, class, record, unsigned};
use crate::arrays::{self, Array};
use crate::error::{value_error, wrong_type};
use crate::format::{PyFormat, format_of};

pub fn note_pairs<'py>(
    py: Python<'py>,
    notes: &[Note],
) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
    let pair = |(key, value): &Note| Ok((string(py, key)?, string(py, value)?));
    notes.iter().map(pair).collect()
}

/// The reverse of [`note_pairs`].
pub fn notes(pairs: &Object<'_>) -> PyResult<Vec<Note>> {
    let pairs: Vec<(Bound<'_, PyString>, Bound<'_, PyString>)> = pairs.extract()?;
    let note = |(key, value)| Ok((text(&key)?.into(), text(&value)?.into()));
    pairs.into_iter().map(note).collect()
}

/// The value for a note, or `None` to remove it.
pub fn note_value(value: &Object<'_>) -> PyResult<Option<String>> {
    match value.cast() {
        Ok(value) => Ok(Some(text(value)?.into())),
        _ if value.is_none() => Ok(None),
        _ if value.hasattr("__index__")? => Ok(Some(unsigned::<u64>(value, "a note")?.to_string())),
        _ => Err(wrong_type("a note", "a string, an integer or None", value)),
    }
}

/// An appended element of slot 0.
pub fn new_element(name: &Object<'_>, format: &Object<'_>) -> PyResult<Element> {
    let (semantic, index) = new_name(name)?;
    Ok(Element::new(&semantic, index, format_of(format)?))
}

/// A `dxpack.Element`.
#[rustfmt::skip]
pub fn element<'py>(py: Python<'py>, e: &Element) -> PyResult<Object<'py>> {
    let unknown_format = e.unknown_format.as_ref().map(|name| string(py, name)).transpose()?;
    record(py, "Element", (
        string(py, &e.semantic)?, e.index, PyFormat(e.format), e.slot, e.offset,
        e.per_instance, e.step_rate, e.repeat, e.method, unknown_format, note_pairs(py, &e.notes)?,
    ))
}

/// A `dxpack.Finding`.
pub fn finding(py: Python<'_>, it: Finding) -> PyResult<Object<'_>> {
    let severity = match it.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    };
    let members = (severity, it.position, it.element, it.reason);
    record(py, "Finding", members)
}

/// The items of a list, tuple or other iterable. It is never read past `limit`.
fn items<'py>(object: &Object<'py>, name: &str, limit: usize) -> PyResult<Vec<Object<'py>>> {
    let is_text = object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>();
    match object.try_iter() {
        Ok(items) if !is_text && !object.is_instance_of::<PyDict>() => {
            items.take(limit + 1).collect()
        }
        _ => Err(wrong_type(name, "a list or tuple", object)),
    }
}

/// Converts each row, which has one of `lengths` items as `form` shows. Errors name the row.
fn convert_rows<T>(
    rows: &Object<'_>,
    form: &str,
    lengths: std::ops::RangeInclusive<usize>,
    convert: fn(&[Object<'_>]) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let convert_row = |row: &Object<'_>| match items(row, "a row", *lengths.end())? {
        items if lengths.contains(&items.len()) => convert(&items),
        _ => Err(value_error!("a row is {form}, not {row:?}")),
    };
    let named = |position, error: PyErr| {
        let message = format!("element {position}: {}", error.value(rows.py()));
        PyErr::from_type(error.get_type(rows.py()), message)
    };
    let rows = items(rows, "elements", Layout::MAX_ELEMENTS)?.into_iter();
    let converted = |(at, row)| convert_row(&row).map_err(|error| named(at, error));
    rows.enumerate().map(converted).collect()
}

fn if_text(object: &Object<'_>) -> Option<String> {
    Some(text(object.cast().ok()?).ok()?.into())
}

/// Rows of (stream, offset, type, method, usage, usage_index).
pub fn declaration(rows: &Object<'_>) -> PyResult<Vec<VertexElement9>> {
    let form = "(stream, offset, type, method, usage, usage_index)";
    convert_rows(rows, form, 6..=6, |row| {
        let enumerator =
            |at: usize, name, parse: fn(&str) -> Result<u8, VertexError>| match if_text(&row[at]) {
                Some(text) => parse(&text).map_err(value_error),
                None => unsigned(&row[at], name),
            };
        let decltype = if row[2].is_instance_of::<PyString>() || row[2].is_instance_of::<PyFormat>()
        {
            let format = format_of(&row[2])?;
            let missing = || value_error!("{format} has no D3DDECLTYPE");
            format.decltype().ok_or_else(missing)?.number as u8
        } else {
            unsigned(&row[2], "type")?
        };
        Ok(VertexElement9 {
            stream: unsigned(&row[0], "stream")?,
            offset: unsigned(&row[1], "offset")?,
            decltype,
            method: enumerator(3, "method", vertex::parse_method)?,
            usage: enumerator(4, "usage", vertex::parse_usage)?,
            usage_index: unsigned(&row[5], "usage_index")?,
        })
    })
}

/// Rows of input elements, or longer ones with the other members of `dxpack.Element`.
pub fn elements(rows: &Object<'_>) -> PyResult<Vec<Element>> {
    let form = "(semantic, index, format, slot, offset, class, step_rate)";
    convert_rows(rows, form, 3..=11, |row| {
        // A null SemanticName is a missing name, and not a wrong type.
        let semantic = if_text(&row[0]).or(row[0].is_none().then(String::new));
        let semantic = semantic.ok_or_else(|| wrong_type("semantic", "a string", &row[0]))?;
        let format = format_of(&row[2])?;
        let number = |at, name, default| row.get(at).map_or(Ok(default), |n| unsigned(n, name));
        Ok(Element {
            slot: number(3, "slot", 0)?,
            offset: row.get(4).map_or(Ok(Element::APPEND), offset)?,
            per_instance: row.get(5).map_or(Ok(false), is_per_instance)?,
            step_rate: number(6, "step_rate", 0)?,
            repeat: number(7, "repeat", 1)?,
            method: row.get(8).map_or(Ok(0), |n| unsigned(n, "method"))?,
            unknown_format: row.get(9).and_then(if_text),
            notes: row.get(10).map_or(Ok(Vec::new()), notes)?,
            ..Element::new(&semantic, unsigned(&row[1], "index")?, format)
        })
    })
}

fn offset(object: &Object<'_>) -> PyResult<u32> {
    match if_text(object) {
        Some(text) if vertex::is_append(&text) => Ok(Element::APPEND),
        Some(_) => Err(value_error!(
            "offset must be an integer or 'append', not {object:?}"
        )),
        None => unsigned(object, "offset"),
    }
}

fn is_per_instance(object: &Object<'_>) -> PyResult<bool> {
    if let Ok(flag) = object.cast::<PyBool>() {
        return Ok(flag.is_true());
    }
    let class = match if_text(object) {
        Some(text) => text,
        None => unsigned::<u32>(object, "class")?.to_string(),
    };
    vertex::is_per_instance(&class).ok_or_else(|| {
        value_error!("class must be 0, 1, 'per-vertex' or 'per-instance', not {object:?}")
    })
}

/// A structured type for the vertices of the main slot.
pub fn dtype<'py>(py: Python<'py>, layout: &Layout) -> PyResult<Bound<'py, PyArrayDescr>> {
    let (slot, fields) = (layout.main_slot, PyDict::new(py));
    let (mut names, mut formats, mut offsets) = (Vec::new(), Vec::new(), Vec::new());
    for (name, element) in layout.fields(slot) {
        let (scalar, count) = element.storage();
        let shape = PyTuple::new(py, (count > 1).then_some(count))?;
        names.push(string(py, &name)?);
        formats.push((arrays::dtype(py, scalar), shape));
        offsets.push(element.offset);
    }
    fields.set_item("names", names)?;
    fields.set_item("formats", formats)?;
    fields.set_item("offsets", offsets)?;
    fields.set_item("itemsize", layout.vertex_size(slot))?;
    PyArrayDescr::new(py, fields)
}

/// A `dxpack.Attributes`. Its `__init__` would look up each position again.
pub fn attributes<'py>(
    layout: &Bound<'py, PyLayout>,
    arrays: Vec<(usize, Array<'py>)>,
) -> PyResult<Object<'py>> {
    let (py, class) = (layout.py(), class(layout.py(), "Attributes")?);
    let made = class.call_method1("__new__", (&class,))?;
    made.setattr("_layout", layout)?;
    for (at, array) in arrays {
        (made.cast::<PyDict>()?).set_item(usual_key(py, &layout.get().0, at)?, array)?;
    }
    Ok(made)
}
