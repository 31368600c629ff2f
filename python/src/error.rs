//! Bad values raise `ValueError`, and wrong types `TypeError`.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

/// A `ValueError`. It translates any error of the core: `.map_err(value_error)`.
#[cold]
pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// A `TypeError`.
#[cold]
pub fn type_error(message: impl Display) -> PyErr {
    PyTypeError::new_err(message.to_string())
}

/// A `TypeError` that says "`name` must be `wanted`, not" the type of `found`.
#[cold]
pub fn wrong_type(name: &str, wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(found) => type_error(format_args!("{name} must be {wanted}, not {found}")),
        Err(error) => error,
    }
}
