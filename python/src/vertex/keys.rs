//! A layout's text, and the keys that name its elements, in both directions.

use std::borrow::Cow;

use dxpack_core::vertex::{self, Key, Layout};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::arguments::{Object, unsigned};
use crate::error::{value_error, wrong_type};

/// A layout's text as a `str`, in which bytes that are not UTF-8 are escaped as surrogates.
pub fn string<'py>(py: Python<'py>, text: &str) -> PyResult<Object<'py>> {
    if text.is_ascii() {
        return Ok(PyString::new(py, text).into_any());
    }
    decoded(py, &vertex::unescape_text(text))
}

pub fn decoded<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Object<'py>> {
    PyBytes::new(py, bytes).call_method1("decode", ("utf-8", "surrogateescape"))
}

pub fn encoded<'py>(string: &Object<'py>) -> PyResult<Bound<'py, PyBytes>> {
    let bytes = string.call_method1("encode", ("utf-8", "surrogateescape"))?;
    Ok(bytes.cast_into()?)
}

/// The reverse of [`string`].
pub fn text<'a>(string: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
    match string.to_cow() {
        Ok(text) if text.is_ascii() => Ok(text),
        _ => Ok(String::from(vertex::escape_text(encoded(string)?.as_bytes())).into()),
    }
}

/// Calls `visit` with a name, a (semantic, index) pair or a position.
pub fn with_key<T>(key: &Object<'_>, visit: impl FnOnce(Key<'_>) -> T) -> PyResult<T> {
    if let Ok(name) = key.cast() {
        Ok(visit(Key::Name(&text(name)?)))
    } else if let Ok(pair) = key.cast::<PyTuple>()
        && let Ok((semantic, index)) = pair.extract::<(Bound<'_, PyString>, Object<'_>)>()
    {
        let index = unsigned(&index, "an index")?;
        Ok(visit(Key::Semantic(&text(&semantic)?, index)))
    } else if key.hasattr("__index__")? {
        Ok(visit(Key::Position(unsigned(key, "a position")?)))
    } else {
        let wanted = "a name, (semantic, index) or a position";
        Err(wrong_type("a key", wanted, key))
    }
}

/// The position of the element that a key means.
pub fn position(layout: &Layout, key: &Object<'_>) -> PyResult<usize> {
    with_key(key, |key| layout.position(key))?.map_err(value_error)
}

/// The plainest key that means the element at a position.
pub fn usual_key<'py>(py: Python<'py>, layout: &Layout, at: usize) -> PyResult<Object<'py>> {
    let (semantic, index) = (&layout.elements()[at].semantic, layout.elements()[at].index);
    if let Ok(name) = layout.short_name(at) {
        string(py, &name)
    } else if layout.position((semantic.as_str(), index)).is_ok() {
        (string(py, semantic)?, index).into_bound_py_any(py)
    } else {
        at.into_bound_py_any(py)
    }
}

/// The semantic and index of a new name: "TEXCOORD1" or ("TEXCOORD", 1).
pub fn new_name(name: &Object<'_>) -> PyResult<(String, u32)> {
    let split = with_key(name, |key| key.split().map(|it| (it.0.to_owned(), it.1)))?;
    split.ok_or_else(|| wrong_type("a name", "a string or (semantic, index)", name))
}
