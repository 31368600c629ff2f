//! Plain arguments, with errors that name them.

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyBool;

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
    number.ok_or_else(|| {
        let bits = 8 * size_of::<T>();
        value_error(format_args!(
            "{name} must be from 0 to 2**{bits} - 1, not {object}"
        ))
    })
}

/// [`unsigned`], for an argument that may be `None`.
pub fn optional<T: TryFrom<u64>>(object: Optional<'_, '_>, name: &str) -> PyResult<Option<T>> {
    object.map(|object| unsigned(object, name)).transpose()
}
