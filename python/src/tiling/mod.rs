//! Tiled resources.

use pyo3::prelude::*;

/// Fills `dxpack._native_tiling`.
pub fn register(_module: &Bound<'_, PyModule>) -> PyResult<()> {
    Ok(())
}
