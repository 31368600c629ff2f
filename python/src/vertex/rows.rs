//! Elements as rows of Python values, in both directions.

use dxpack_core::Format;
use dxpack_core::vertex::{self, Element, Layout, Note, VertexElement9, VertexError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyString};

use crate::arguments::unsigned;
use crate::error::{value_error, wrong_type};
use crate::format::{PyFormat, format_of};

/// The members of `dxpack.Element`, in order.
pub(super) type Row = (
    String,
    u32,
    PyFormat,
    u32,
    u32,
    bool,
    u32,
    u32,
    u8,
    Option<String>,
    Vec<Note>,
);

pub(super) fn row_of(element: &Element) -> Row {
    let e = element.clone();
    (
        e.semantic,
        e.index,
        e.format.into(),
        e.slot,
        e.offset,
        e.per_instance,
        e.step_rate,
        e.repeat,
        e.method,
        e.unknown_format,
        e.notes,
    )
}

/// The items of a list, tuple or other iterable. It is never read past `limit`.
fn items<'py>(
    object: &Bound<'py, PyAny>,
    name: &str,
    limit: usize,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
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
    rows: &Bound<'_, PyAny>,
    form: &str,
    lengths: std::ops::RangeInclusive<usize>,
    convert: fn(&[Bound<'_, PyAny>]) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let py = rows.py();
    let convert_row = |row: &Bound<'_, PyAny>| {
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

fn text(object: &Bound<'_, PyAny>) -> Option<String> {
    object.extract().ok()
}

/// Rows of (stream, offset, type, method, usage, usage_index).
pub(super) fn declaration(rows: &Bound<'_, PyAny>) -> PyResult<Vec<VertexElement9>> {
    let form = "(stream, offset, type, method, usage, usage_index)";
    convert_rows(rows, form, 6..=6, |row| {
        let enumerator =
            |at: usize, name, parse: fn(&str) -> Result<u8, VertexError>| match text(&row[at]) {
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

/// Rows of input elements, or longer ones with the other members of [`Row`].
pub(super) fn elements(rows: &Bound<'_, PyAny>) -> PyResult<Vec<Element>> {
    let form = "(semantic, index, format, slot, offset, class, step_rate)";
    convert_rows(rows, form, 3..=11, |row| {
        // A null SemanticName is a missing name, and not a wrong type.
        let semantic = text(&row[0]).or(row[0].is_none().then(String::new));
        let semantic = semantic.ok_or_else(|| wrong_type("semantic", "a string", &row[0]))?;
        let format: Format = format_of(&row[2])?;
        let number = |at, name, default| row.get(at).map_or(Ok(default), |n| unsigned(n, name));
        Ok(Element {
            slot: number(3, "slot", 0)?,
            offset: row.get(4).map_or(Ok(Element::APPEND), offset)?,
            per_instance: row.get(5).map_or(Ok(false), is_per_instance)?,
            step_rate: number(6, "step_rate", 0)?,
            repeat: number(7, "repeat", 1)?,
            method: row.get(8).map_or(Ok(0), |n| unsigned(n, "method"))?,
            unknown_format: row.get(9).and_then(text),
            notes: row
                .get(10)
                .map_or(Ok(Vec::new()), |notes| notes.extract())?,
            ..Element::new(&semantic, unsigned(&row[1], "index")?, format)
        })
    })
}

fn offset(object: &Bound<'_, PyAny>) -> PyResult<u32> {
    match text(object) {
        Some(text) if vertex::is_append(&text) => Ok(Element::APPEND),
        Some(_) => Err(value_error(format_args!(
            "offset must be an integer or 'append', not {object:?}"
        ))),
        None => unsigned(object, "offset"),
    }
}

fn is_per_instance(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    if let Ok(flag) = object.cast::<PyBool>() {
        return Ok(flag.is_true());
    }
    let class = match text(object) {
        Some(text) => text,
        None => unsigned::<u32>(object, "class")?.to_string(),
    };
    vertex::is_per_instance(&class).ok_or_else(|| {
        value_error(format_args!(
            "class must be 0, 1, 'per-vertex' or 'per-instance', not {object:?}"
        ))
    })
}
