//! Bad values raise `ValueError`, and wrong types `TypeError`.

use std::fmt::Display;

use dxpack_core::CodecError;
use dxpack_core::vertex::VertexError;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

/// A `ValueError` with a formatted message.
macro_rules! value_error {
    ($($message:tt)*) => { $crate::error::value_error(format_args!($($message)*)) };
}

/// A `TypeError` with a formatted message.
macro_rules! type_error {
    ($($message:tt)*) => { $crate::error::type_error(format_args!($($message)*)) };
}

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
        Ok(found) => type_error!("{name} must be {wanted}, not {found}"),
        Err(error) => error,
    }
}

/// A `ValueError` that starts with `place`, and ends with Python's spelling of the ways out.
#[cold]
pub fn codec_error(place: impl Display, error: &CodecError) -> PyErr {
    let ways_out = match error {
        CodecError::ValuesAsCodes { .. } => " (raw=True, or scale)",
        CodecError::CodesAsValues { .. } => " (raw=True, scale and bias, or overflow=\"clamp\")",
        _ if error.lost_at().is_some() => " (scale and bias, or overflow=\"clamp\")",
        _ => "",
    };
    value_error!("{place}{error}{ways_out}")
}

/// [`codec_error`] for a vertex job.
#[cold]
pub fn vertex_error(error: VertexError) -> PyErr {
    match error {
        VertexError::Codec { element, error } => codec_error(format_args!("{element}: "), &error),
        VertexError::DroppedElement { .. } | VertexError::DroppedChannel { .. } => {
            value_error!("{error} (allow_missing=True)")
        }
        _ => value_error(error),
    }
}
