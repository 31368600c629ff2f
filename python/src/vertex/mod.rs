//! Vertex buffers and their layouts. `dxpack.Layout` is a Python class around [`NativeLayout`].

mod arguments;
mod buffers;
mod helpers;
mod layout;
mod results;
mod rows;

use dxpack_core::vertex::Layout;
use pyo3::prelude::*;

use layout::NativeLayout;

/// Fills `dxpack._native_vertex`.
pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<NativeLayout>()?;
    module.add("MAX_FMT_SIZE", Layout::MAX_FMT_SIZE)?;
    helpers::register(module)
}
