//! The Python extension: it converts arguments, calls the core and translates errors.

pub mod arguments;
pub mod arrays;
pub mod buffer;
mod calls;
mod converters;
mod elements;
pub mod error;
pub mod format;
mod functions;
mod integers;
pub mod jobs;
pub mod options;
mod overlap;
mod packed;
mod position;
mod shortcuts;
mod tiling;
mod transfer;
pub mod values;
mod vertex;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // A missing NumPy is an ImportError here, and not a panic in the first call.
    module.py().import("numpy")?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    format::register(module)?;
    functions::register(module)?;
    vertex::register(module)?;
    add_sibling(module.py(), "dxpack._native_tiling", tiling::register)
}

/// Makes an importable module, so that each area has a stub file of its own.
fn add_sibling(
    py: Python<'_>,
    name: &str,
    register: fn(&Bound<'_, PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let module = PyModule::new(py, name)?;
    register(&module)?;
    py.import("sys")?.getattr("modules")?.set_item(name, module)
}
