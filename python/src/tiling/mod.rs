//! Tiled resources and copy footprints. Their named tuples are written in Python.

mod arguments;
mod copy;
mod layout;

use dxpack_core::tiling::{self, Dimension, TileShape};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Object, Optional, class, optional, record, unsigned};
use crate::error::value_error;
use crate::format::{PyFormat, format_of};
use arguments::resource_of;
pub use layout::PyTiling;

fn shape_tuple(py: Python<'_>, it: TileShape) -> PyResult<Object<'_>> {
    class(py, "TileShape")?.call1((it.width_in_texels, it.height_in_texels, it.depth_in_texels))
}

/// The shape in texels of a format's tiles: 2D with 1, 2, 4, 8 or 16 samples, or 3D.
#[pyfunction]
#[pyo3(signature = (format, *, volume=false, samples=None))]
#[pyo3(text_signature = "(format, *, volume=False, samples=1)")]
pub fn tile_shape<'py>(
    format: &Object<'py>,
    volume: bool,
    samples: Optional<'_, '_>,
) -> PyResult<Object<'py>> {
    let dimension = [Dimension::Texture2D, Dimension::Texture3D][usize::from(volume)];
    let samples = optional(samples, "samples")?.unwrap_or(1);
    let shape = tiling::tile_shape(format_of(format)?, dimension, samples);
    shape_tuple(format.py(), shape.map_err(value_error)?)
}

/// `dxpack.footprints`, with the resource as `Tiling` takes it.
#[pyfunction]
pub fn footprints<'py>(
    resource: &Object<'py>,
    first: &Object<'_>,
    count: Optional<'_, '_>,
    base_offset: &Object<'_>,
) -> PyResult<Object<'py>> {
    let (first, count) = (unsigned(first, "first")?, optional(count, "count")?);
    let (described, base) = (
        resource_of(resource)?,
        unsigned(base_offset, "base_offset")?,
    );
    let found = (described.footprints(first, count, base)).map_err(value_error)?;
    let (py, footprint) = (resource.py(), class(resource.py(), "Footprint")?);
    let layouts = found.layouts.into_iter().map(|it| {
        let [format, view] = [it.format, it.view_format].map(PyFormat);
        let (pitch, rows, bytes) = (it.row_pitch, it.num_rows, it.row_bytes);
        footprint.call1((
            it.offset, format, it.width, it.height, it.depth, pitch, rows, bytes, view,
        ))
    });
    let layouts = PyTuple::new(py, layouts.collect::<PyResult<Vec<_>>>()?)?;
    record(py, "Footprints", (layouts, found.total_bytes))
}
