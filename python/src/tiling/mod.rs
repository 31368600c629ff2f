//! Tiled resources, as plain tuples. `dxpack._tiling` gives them their names.

mod arguments;
mod copy;
mod layout;

use dxpack_core::tiling::Dimension;
use pyo3::prelude::*;

use crate::arguments::{Optional, optional, unsigned};
use crate::error::value_error;
use crate::format::{PyFormat, format_of};
use arguments::{Object, resource_of};

type Footprint = (u64, PyFormat, u32, u32, u32, u32, u32, u64, PyFormat);

/// Fills `dxpack._native_tiling`.
pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<layout::Tiling>()?;
    module.add_class::<copy::TileCopy>()?;
    module.add_function(wrap_pyfunction!(tile_shape, module)?)?;
    module.add_function(wrap_pyfunction!(footprints, module)?)
}

/// (width, height, depth) in texels.
#[pyfunction]
fn tile_shape(
    format: &Object<'_>,
    volume: bool,
    samples: &Object<'_>,
) -> PyResult<(u32, u32, u32)> {
    let dimension = if volume {
        Dimension::Texture3D
    } else {
        Dimension::Texture2D
    };
    let shape = dxpack_core::tiling::tile_shape(
        format_of(format)?,
        dimension,
        unsigned(samples, "samples")?,
    );
    shape.map(layout::shape_tuple).map_err(value_error)
}

/// The members of each footprint, and the total size.
#[pyfunction]
fn footprints(
    resource: &Object<'_>,
    first: &Object<'_>,
    count: Optional<'_, '_>,
    base_offset: &Object<'_>,
) -> PyResult<(Vec<Footprint>, u64)> {
    let (first, count) = (unsigned(first, "first")?, optional(count, "count")?);
    let found = resource_of(resource)?
        .footprints(first, count, unsigned(base_offset, "base_offset")?)
        .map_err(value_error)?;
    let layouts = found.layouts.into_iter().map(|it| {
        (
            it.offset,
            it.format.into(),
            it.width,
            it.height,
            it.depth,
            it.row_pitch,
            it.num_rows,
            it.row_bytes,
            it.view_format.into(),
        )
    });
    Ok((layouts.collect(), found.total_bytes))
}
