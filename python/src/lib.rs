//! The Python extension: it converts arguments, calls the core and translates errors.

mod arguments;
mod arrays;
mod buffer;
mod calls;
mod error;
mod format;
mod functions;
mod integers;
mod options;
mod packed;
mod position;
mod threads;
mod tiling;
mod values;
mod vertex;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    arrays::import_numpy(module.py())?;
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
