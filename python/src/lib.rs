//! The Python extension: it converts arguments, calls the core and translates errors.

mod arguments;
mod arrays;
mod buffer;
mod calls;
mod dlpack;
mod error;
mod format;
mod functions;
mod integers;
mod options;
mod packed;
mod position;
mod repeats;
mod texture;
mod threads;
mod tiling;
mod values;
mod vertex;

use dxpack_core::codec::limits;
use pyo3::panic::PanicException;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyMapping};

#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    arrays::import_numpy(module.py())?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_F11", limits::MAX_F11)?;
    module.add("MAX_F10", limits::MAX_F10)?;
    module.add("MAX_HALF", limits::MAX_HALF)?;
    module.add("MAX_SHARED_EXPONENT", limits::MAX_SHARED_EXPONENT)?;
    module.add("MIN_NORMAL_SMALL_FLOAT", limits::MIN_NORMAL_SMALL_FLOAT)?;
    format::register(module)?;
    functions::register(module)?;
    vertex::register(module)?;
    texture::register(module)?;
    tiling::register(module)?;
    fill_lazy_tables(module)
}

/// PyO3 looks things up on first use, behind locks that a fork could catch held. This uses each
/// one that a call can reach. `intern!` is such a lock too, so the extension does without it.
fn fill_lazy_tables(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    let _ = (py.get_type::<PyMapping>(), py.get_type::<PanicException>());
    let _ = (
        module.dict().try_iter()?.size_hint(),
        module.get_type().qualname()?,
    );
    py.import("numpy")?.getattr("True_")?.extract::<bool>()?;
    let wrong_type = [("raw", 0)].into_py_dict(py)?;
    let _ = module.call_method("decode", (0, 0), Some(&wrong_type));
    Ok(())
}
