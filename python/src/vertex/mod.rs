//! Vertex buffers and their layouts.

use pyo3::prelude::*;

/// Fills `dxpack._native_vertex`.
pub fn register(_module: &Bound<'_, PyModule>) -> PyResult<()> {
    Ok(())
}
