//! Plain arguments, with errors that name them, and the package's classes that hold results.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::error::{value_error, wrong_type};

/// Any argument.
pub type Object<'py> = Bound<'py, PyAny>;

/// An argument that may be left out.
pub type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A size, count or code. One that is negative or too large for `T` is a `ValueError`.
pub fn unsigned<T: TryFrom<u64>>(object: &Bound<'_, PyAny>, name: &str) -> PyResult<T> {
    let number = match object.extract::<u64>() {
        Ok(number) if !object.is_instance_of::<PyBool>() => T::try_from(number).ok(),
        Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => None,
        _ => return Err(wrong_type(name, "an integer", object)),
    };
    let bits = 8 * size_of::<T>();
    number.ok_or_else(|| value_error!("{name} must be from 0 to 2**{bits} - 1, not {object}"))
}

/// [`unsigned`], for an argument that may be `None`.
pub fn optional<T: TryFrom<u64>>(object: Optional<'_, '_>, name: &str) -> PyResult<Option<T>> {
    object.map(|object| unsigned(object, name)).transpose()
}

/// What a string spells.
pub fn parsed<T: FromStr<Err: Display>>(object: &Object<'_>, name: &str) -> PyResult<T> {
    let text = object.cast::<PyString>();
    let text = text.map_err(|_| wrong_type(name, "a string", object))?;
    text.to_cow()?.parse().map_err(value_error)
}

/// One of the package's classes that are written in Python.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("dxpack")?.getattr(name)
}

/// An instance of such a class.
pub fn record<'py>(py: Python<'py>, name: &str, of: impl PyCallArgs<'py>) -> PyResult<Object<'py>> {
    class(py, name)?.call1(of)
}
