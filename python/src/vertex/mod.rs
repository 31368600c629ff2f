//! Vertex buffers and their layouts.

mod arguments;
mod buffers;
mod dumps;
mod edits;
mod helpers;
mod layout;
mod packing;
mod results;
mod rows;
mod vectors;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<layout::PyLayout>()?;
    packing::register(module)?;
    dumps::register(module)?;
    helpers::register(module)
}
