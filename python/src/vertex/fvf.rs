//! What `dxpack.FVF` is built on.

use dxpack_core::vertex::Fvf;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Object, parsed, unsigned};
use crate::error::value_error;

/// The FVF code that a number or a spelling means.
#[pyfunction]
pub fn fvf_code(code: &Object<'_>) -> PyResult<u32> {
    match code.cast::<PyString>() {
        Ok(text) => Ok(parsed::<Fvf>(text, "an FVF code")?.0),
        Err(_) => unsigned(code, "an FVF code"),
    }
}

/// The D3DFVF constants, by name.
#[pyfunction]
pub fn fvf_constants() -> Vec<(String, u32)> {
    Fvf::constants()
}

/// A code as its flags.
#[pyfunction]
pub fn fvf_spelling(code: u32) -> String {
    Fvf(code).to_string()
}

/// D3DFVF_TEXCOORDSIZEn(index), where n is `floats`.
#[pyfunction]
pub fn fvf_texcoord_size(floats: u32, index: &Object<'_>) -> PyResult<u32> {
    let code = Fvf::texcoord_size(floats, unsigned(index, "index")?);
    Ok(code.map_err(value_error)?.0)
}

/// The bytes in a vertex of a code.
#[pyfunction]
pub fn fvf_vertex_size(code: u32) -> PyResult<usize> {
    Fvf(code).vertex_size().map_err(value_error)
}
