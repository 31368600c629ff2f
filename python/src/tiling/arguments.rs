//! Resources, coordinates and regions, from sequences in Direct3D's member order.

use dxpack_core::Format;
use dxpack_core::tiling::{
    Dimension, PackedMipDesc, Resource, TexelBox, TileCoordinate, TileRegion,
};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView};

use super::class;
use crate::arguments::{Object, unsigned};
use crate::error::{value_error, wrong_type};
use crate::format::format_of;

fn items<'py, const N: usize>(object: &Object<'py>, name: &str) -> PyResult<[Object<'py>; N]> {
    let length = object
        .len()
        .map_err(|_| wrong_type(name, &format!("a sequence of {N} items"), object))?;
    if length != N {
        return Err(value_error(format_args!(
            "{name} must have {N} items, not {length}"
        )));
    }
    object.extract()
}

/// From (format, width, height, depth, array_size, mip_levels, samples).
pub fn resource_of(object: &Object<'_>) -> PyResult<Resource> {
    const UNKNOWN: Format = Format::named("UNKNOWN");
    let [
        format,
        width,
        height,
        depth,
        array_size,
        mip_levels,
        samples,
    ] = items(object, "resource")?;
    let format = if format.is_none() {
        UNKNOWN
    } else {
        format_of(&format)?
    };
    let extent = |object: &Object<'_>, name| {
        if object.is_none() {
            Ok(1)
        } else {
            unsigned(object, name)
        }
    };
    Ok(Resource {
        dimension: match (height.is_none(), depth.is_none()) {
            (_, true) if format == UNKNOWN => Dimension::Buffer,
            (true, true) => Dimension::Texture1D,
            (false, true) => Dimension::Texture2D,
            (false, false) => Dimension::Texture3D,
            (true, false) => return Err(value_error("a texture with a depth needs a height")),
        },
        format,
        width: unsigned(&width, "width")?,
        height: extent(&height, "height")?,
        depth: extent(&depth, "depth")?,
        array_size: unsigned(&array_size, "array_size")?,
        mip_levels: unsigned(&mip_levels, "mip_levels")?,
        samples: unsigned(&samples, "samples")?,
    })
}

pub fn packed_mip_desc_of(object: &Object<'_>) -> PyResult<PackedMipDesc> {
    if object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
        || object.is_instance_of::<PyMemoryView>()
    {
        let class = class(object.py(), "PackedMipDesc")?;
        return packed_mip_desc_of(&class.call_method1("from_bytes", (object,))?);
    }
    let [standard, packed, tiles, start] = items(object, "packed_mip_desc")?;
    Ok(PackedMipDesc {
        num_standard_mips: unsigned(&standard, "NumStandardMips")?,
        num_packed_mips: unsigned(&packed, "NumPackedMips")?,
        num_tiles_for_packed_mips: unsigned(&tiles, "NumTilesForPackedMips")?,
        start_tile_index_in_overall_resource: unsigned(&start, "StartTileIndexInOverallResource")?,
    })
}

pub fn coordinate_of(object: &Object<'_>) -> PyResult<TileCoordinate> {
    let [x, y, z, subresource] = items(object, "a tile's (X, Y, Z, Subresource)")?;
    let position = [unsigned(&x, "X")?, unsigned(&y, "Y")?, unsigned(&z, "Z")?];
    Ok(TileCoordinate::new(
        position,
        unsigned(&subresource, "Subresource")?,
    ))
}

pub fn region_of(object: &Object<'_>) -> PyResult<TileRegion> {
    let [start, size] = items(object, "a region's (start, size)")?;
    let [tiles, use_box, width, height, depth] =
        items(&size, "a region's (NumTiles, UseBox, Width, Height, Depth)")?;
    let size = [
        unsigned(&width, "Width")?,
        unsigned(&height, "Height")?,
        unsigned(&depth, "Depth")?,
    ];
    Ok(TileRegion {
        start: coordinate_of(&start)?,
        num_tiles: unsigned(&tiles, "NumTiles")?,
        box_size: use_box.is_truthy()?.then_some(size),
    })
}

/// From the six members of `D3D12_BOX`, or only those of the resource's own axes.
pub fn box_of(object: &Object<'_>, dimension: Dimension) -> PyResult<TexelBox> {
    let mut ends = [0, 0, 0, 1, 1, 1];
    let given: Vec<Object<'_>> = match (dimension, object.len()) {
        (Dimension::Buffer, Ok(2)) | (Dimension::Texture2D, Ok(4)) => object.extract()?,
        _ => items::<6>(object, "a box's (left, top, front, right, bottom, back)")?.into(),
    };
    let axes = given.len() / 2;
    for (index, end) in given.iter().enumerate() {
        ends[index / axes * 3 + index % axes] = unsigned(end, "each edge of a box")?;
    }
    let [left, top, front, right, bottom, back] = ends;
    Ok(TexelBox {
        left,
        top,
        front,
        right,
        bottom,
        back,
    })
}
