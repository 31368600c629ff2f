//! Resources, coordinates and regions, from sequences in Direct3D's member order.

use dxpack_core::tiling::{
    Dimension, PackedMipDesc, Resource, TexelBox, TileCoordinate, TileRegion,
};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView};

use crate::arguments::{Object, class, optional, unsigned};
use crate::error::{value_error, wrong_type};
use crate::format::format_of;

fn items<'py, const N: usize>(object: &Object<'py>, name: &str) -> PyResult<[Object<'py>; N]> {
    match object.len() {
        Ok(length) if length == N => object.extract(),
        Ok(length) => Err(value_error!("{name} must have {N} items, not {length}")),
        Err(_) => Err(wrong_type(
            name,
            &format!("a sequence of {N} items"),
            object,
        )),
    }
}

/// From (format, width, height, depth, array_size, mip_levels, samples).
pub fn resource_of(object: &Object<'_>) -> PyResult<Resource> {
    let items: [_; 7] = items(object, "resource")?;
    let [format, height, depth] = [0, 2, 3].map(|at| Some(&items[at]).filter(|it| !it.is_none()));
    let unknown = Resource::buffer(0).format;
    let format = format.map_or(Ok(unknown), format_of)?;
    Ok(Resource {
        dimension: match (height, depth) {
            (_, None) if format == unknown => Dimension::Buffer,
            (None, None) => Dimension::Texture1D,
            (Some(_), None) => Dimension::Texture2D,
            (Some(_), Some(_)) => Dimension::Texture3D,
            (None, Some(_)) => return Err(value_error("a texture with a depth needs a height")),
        },
        format,
        width: unsigned(&items[1], "width")?,
        height: optional(height, "height")?.unwrap_or(1),
        depth: optional(depth, "depth")?.unwrap_or(1),
        array_size: unsigned(&items[4], "array_size")?,
        mip_levels: unsigned(&items[5], "mip_levels")?,
        samples: unsigned(&items[6], "samples")?,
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
    Ok(TileCoordinate {
        x: unsigned(&x, "X")?,
        y: unsigned(&y, "Y")?,
        z: unsigned(&z, "Z")?,
        subresource: unsigned(&subresource, "Subresource")?,
    })
}

pub fn region_of(object: &Object<'_>) -> PyResult<TileRegion> {
    let [start, size] = items(object, "a region's (start, size)")?;
    let [tiles, use_box, width, height, depth] =
        items(&size, "a region's (NumTiles, UseBox, Width, Height, Depth)")?;
    let (width, height) = (unsigned(&width, "Width")?, unsigned(&height, "Height")?);
    let size = [width, height, unsigned(&depth, "Depth")?];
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
    Ok(TexelBox::from(ends))
}
