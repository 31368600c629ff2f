//! Vertex buffers and their layouts.

mod arguments;
mod buffers;
mod helpers;
mod layout;
mod results;
mod rows;

use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use pyo3::types::PyMapping;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // PyO3 would look this up in the first call, behind a lock that a fork could catch held.
    PyMapping::type_object(module.py());
    module.add_class::<layout::PyLayout>()?;
    helpers::register(module)
}
