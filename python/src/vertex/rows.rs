//! Elements as rows of Python values, in both directions.

use std::borrow::Cow;

use dxpack_core::vertex::{
    self, Device, Element, Layout, Note, Severity, VertexElement9, VertexError,
};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyString};

use crate::arguments::{Object, unsigned};
use crate::error::{value_error, wrong_type};
use crate::format::{PyFormat, format_of};

/// An instance of one of the package's classes that are written in Python.
pub(super) fn instance<'py>(
    py: Python<'py>,
    class: &str,
    members: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    py.import("dxpack")?.getattr(class)?.call1(members)
}

/// A layout's text as a `str`, in which bytes that are not UTF-8 are escaped as surrogates.
pub(super) fn string<'py>(py: Python<'py>, text: &str) -> PyResult<Object<'py>> {
    if text.is_ascii() {
        return Ok(PyString::new(py, text).into_any());
    }
    decoded(py, &vertex::unescape_text(text))
}

pub(super) fn decoded<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Object<'py>> {
    PyBytes::new(py, bytes).call_method1("decode", ("utf-8", "surrogateescape"))
}

pub(super) fn encoded<'py>(string: &Object<'py>) -> PyResult<Bound<'py, PyBytes>> {
    Ok(string
        .call_method1("encode", ("utf-8", "surrogateescape"))?
        .cast_into()?)
}

/// The reverse of [`string`].
pub(super) fn text<'a>(string: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
    match string.to_cow() {
        Ok(text) if text.is_ascii() => Ok(text),
        _ => Ok(vertex::escape_text(encoded(string)?.as_bytes())
            .into_owned()
            .into()),
    }
}

pub(super) fn note_pairs<'py>(
    py: Python<'py>,
    notes: &[Note],
) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
    let pair = |(key, value): &Note| Ok((string(py, key)?, string(py, value)?));
    notes.iter().map(pair).collect()
}

/// The reverse of [`note_pairs`].
pub(super) fn notes(pairs: &Object<'_>) -> PyResult<Vec<Note>> {
    let pairs: Vec<(Bound<'_, PyString>, Bound<'_, PyString>)> = pairs.extract()?;
    pairs
        .iter()
        .map(|(key, value)| Ok((text(key)?.into(), text(value)?.into())))
        .collect()
}

/// A `dxpack.Element`.
#[rustfmt::skip]
pub(super) fn element<'py>(py: Python<'py>, e: &Element) -> PyResult<Object<'py>> {
    let unknown_format = e.unknown_format.as_ref().map(|name| string(py, name)).transpose()?;
    instance(py, "Element", (
        string(py, &e.semantic)?, e.index, PyFormat::from(e.format), e.slot, e.offset,
        e.per_instance, e.step_rate, e.repeat, e.method, unknown_format, note_pairs(py, &e.notes)?,
    ))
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
    let py = rows.py();
    let convert_row = |row: &Object<'_>| {
        let items = items(row, "a row", *lengths.end())?;
        if !lengths.contains(&items.len()) {
            return Err(value_error(format_args!("a row is {form}, not {row:?}")));
        }
        convert(&items)
    };
    let named = |(position, row)| {
        convert_row(row).map_err(|error| {
            PyErr::from_type(
                error.get_type(py),
                format!("element {position}: {}", error.value(py)),
            )
        })
    };
    let rows = items(rows, "elements", Layout::MAX_ELEMENTS)?;
    rows.iter().enumerate().map(named).collect()
}

fn if_text(object: &Object<'_>) -> Option<String> {
    Some(text(object.cast().ok()?).ok()?.into())
}

/// Rows of (stream, offset, type, method, usage, usage_index).
pub(super) fn declaration(rows: &Object<'_>) -> PyResult<Vec<VertexElement9>> {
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
            let missing = || value_error(format_args!("{format} has no D3DDECLTYPE"));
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
pub(super) fn elements(rows: &Object<'_>) -> PyResult<Vec<Element>> {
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
        Some(_) => Err(value_error(format_args!(
            "offset must be an integer or 'append', not {object:?}"
        ))),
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
        value_error(format_args!(
            "class must be 0, 1, 'per-vertex' or 'per-instance', not {object:?}"
        ))
    })
}

/// A `dxpack.VertexElement9` for each element.
pub(super) fn of_declaration<'py>(py: Python<'py>, layout: &Layout) -> PyResult<Vec<Object<'py>>> {
    let row = |(e, element): (VertexElement9, &Element)| {
        let (decltype, usage) = (element.format.decltype().map(|it| it.name), e.usage_name());
        let members = (e.stream, e.offset, decltype, e.method, usage, e.usage_index);
        instance(py, "VertexElement9", members)
    };
    let declared = layout.to_declaration().map_err(value_error)?;
    declared
        .into_iter()
        .zip(layout.elements())
        .map(row)
        .collect()
}

/// A `dxpack.Finding` for each rule of `device` that the layout breaks.
pub(super) fn of_findings<'py>(
    py: Python<'py>,
    layout: &Layout,
    device: &str,
) -> PyResult<Vec<Object<'py>>> {
    let device = match device.to_ascii_lowercase().as_str() {
        "d3d9" => Device::D3d9,
        "d3d11" | "d3d12" => Device::D3d11,
        _ => {
            let message = format!("device must be 'd3d9', 'd3d11' or 'd3d12', not {device:?}");
            return Err(value_error(message));
        }
    };
    let row = |it: vertex::Finding| {
        let severity = match it.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let members = (severity, it.position, it.element, it.reason);
        instance(py, "Finding", members)
    };
    layout.findings(device).into_iter().map(row).collect()
}
