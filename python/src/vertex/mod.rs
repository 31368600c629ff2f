//! Vertex buffers and their layouts.

mod arguments;
mod buffers;
mod helpers;
mod layout;
mod results;
mod rows;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<layout::PyLayout>()?;
    helpers::register(module)
}
