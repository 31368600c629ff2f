//! A tiling and its queries.

use std::ops::Range;

use dxpack_core::tiling::{
    self, Basis, Dimension, Pitches, Support, TileCoordinate, TileLayout, TileShape, TilingError,
};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple};

use super::arguments::{Object, box_of, coordinate_of, packed_mip_desc_of, region_of, resource_of};
use super::copy::TileCopy;
use crate::arguments::{Optional, optional, unsigned};
use crate::error::value_error;
use crate::format::PyFormat;

type Coordinate = (u32, u32, u32, u32);
type RegionSize = (u32, bool, u32, u32, u32);
type Resource = (PyFormat, u64, u32, Option<u32>, u32, u32, u32);

pub fn shape_tuple(shape: TileShape) -> (u32, u32, u32) {
    (
        shape.width_in_texels,
        shape.height_in_texels,
        shape.depth_in_texels,
    )
}

fn coordinate_tuple(tile: TileCoordinate) -> Coordinate {
    (tile.x, tile.y, tile.z, tile.subresource)
}

fn ends(tiles: Result<Range<u32>, TilingError>) -> PyResult<(u32, u32)> {
    tiles
        .map(|tiles| (tiles.start, tiles.end))
        .map_err(value_error)
}

#[pyclass(frozen, module = "dxpack._native_tiling")]
pub struct Tiling(tiling::Tiling);

#[pymethods]
impl Tiling {
    #[new]
    fn new(
        resource: &Object<'_>,
        tier: Optional<'_, '_>,
        extended_samples: bool,
        device: Optional<'_, '_>,
        total_tiles: Optional<'_, '_>,
    ) -> PyResult<Self> {
        let support = Support {
            tier: optional(tier, "tier")?,
            extended_samples,
        };
        let estimate = tiling::Tiling::new(resource_of(resource)?, support).map_err(value_error)?;
        let Some(desc) = device else {
            return Ok(Self(estimate));
        };
        let device = estimate.with_device(
            packed_mip_desc_of(desc)?,
            optional(total_tiles, "total_tiles")?,
        );
        device.map(Self).map_err(value_error)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    /// The resource as the constructor takes it, with its mips counted.
    fn resource(&self) -> Resource {
        let it = self.0.resource();
        let depth = (it.dimension == Dimension::Texture3D).then_some(it.depth);
        (
            it.format.into(),
            it.width,
            it.height,
            depth,
            it.array_size,
            it.mip_levels,
            it.samples,
        )
    }

    /// The tier that was given or chosen.
    fn tier(&self) -> u32 {
        self.0.tier()
    }

    /// Where the packed mips come from.
    fn basis(&self) -> &'static str {
        match self.0.basis() {
            Basis::Specified => "specified",
            Basis::Estimated => "estimated",
            Basis::Device => "device",
        }
    }

    /// Whether it is no estimate.
    fn exact(&self) -> bool {
        self.0.is_exact()
    }

    /// Tiles in the whole resource.
    fn total_tiles(&self) -> u32 {
        self.0.total_tiles()
    }

    /// The members of a `TileShape`.
    fn tile_shape(&self) -> (u32, u32, u32) {
        shape_tuple(self.0.tile_shape())
    }

    /// The members of a `PackedMipDesc`.
    fn packed_mip_desc(&self) -> (u8, u8, u32, u32) {
        let it = self.0.packed_mip_desc();
        (
            it.num_standard_mips,
            it.num_packed_mips,
            it.num_tiles_for_packed_mips,
            it.start_tile_index_in_overall_resource,
        )
    }

    /// The members of each `SubresourceTiling`.
    fn subresources(&self) -> Vec<(u32, u16, u16, u32)> {
        let entries = self.0.subresources().map(|it| {
            (
                it.width_in_tiles,
                it.height_in_tiles,
                it.depth_in_tiles,
                it.start_tile_index_in_overall_resource,
            )
        });
        entries.collect()
    }

    /// The subresource of a mip and a slice.
    fn subresource_index(&self, mip: &Object<'_>, slice: &Object<'_>) -> PyResult<u32> {
        self.0
            .subresource_index(unsigned(mip, "mip")?, unsigned(slice, "slice")?)
            .map_err(value_error)
    }

    /// The index of a `TileCoordinate`.
    fn tile_index(&self, tile: &Object<'_>) -> PyResult<u32> {
        self.0.tile_index(coordinate_of(tile)?).map_err(value_error)
    }

    /// The members of a `TileCoordinate`.
    fn tile_coordinate(&self, index: &Object<'_>) -> PyResult<Coordinate> {
        self.0
            .tile_coordinate(unsigned(index, "index")?)
            .map(coordinate_tuple)
            .map_err(value_error)
    }

    /// The start and end of a slice.
    fn slice_tiles(&self, slice: &Object<'_>) -> PyResult<(u32, u32)> {
        ends(self.0.slice_tiles(unsigned(slice, "slice")?))
    }

    /// The start and end of a slice's standard tiles.
    fn standard_tiles(&self, slice: &Object<'_>) -> PyResult<(u32, u32)> {
        ends(self.0.standard_tiles(unsigned(slice, "slice")?))
    }

    /// The start and end of a slice's tail.
    fn tail_tiles(&self, slice: &Object<'_>) -> PyResult<(u32, u32)> {
        ends(self.0.tail_tiles(unsigned(slice, "slice")?))
    }

    /// The members of a `TileRegion`.
    fn tiles_touching(
        &self,
        subresource: &Object<'_>,
        texels: Optional<'_, '_>,
    ) -> PyResult<(Coordinate, RegionSize)> {
        let subresource = unsigned(subresource, "subresource")?;
        let region = match texels {
            Some(texels) => self
                .0
                .tiles_touching(subresource, box_of(texels, self.0.resource().dimension)?),
            None => self.0.subresource_region(subresource),
        };
        let region = region.map_err(value_error)?;
        let [width, height, depth] = region.box_size.unwrap_or_default();
        let size = (
            region.num_tiles,
            region.box_size.is_some(),
            width,
            height,
            depth,
        );
        Ok((coordinate_tuple(region.start), size))
    }

    /// The members of each `TileCoordinate`, as four native 32-bit numbers.
    fn region_tiles<'py>(&self, region: &Object<'py>) -> PyResult<Bound<'py, PyBytes>> {
        // The bytes here, and the list's pointer, tuple and integer that they become.
        const MEMORY_PER_TILE: usize = 16 + 8 + 80 + 32;
        let tiles = self
            .0
            .region_tiles(region_of(region)?)
            .map_err(value_error)?;
        // Millions of small objects would take long to find that memory runs out.
        let (count, mut room) = (tiles.len(), Vec::<[u8; MEMORY_PER_TILE]>::new());
        room.try_reserve_exact(count).map_err(|_| {
            PyMemoryError::new_err(format!("a list of {count} tiles does not fit in memory"))
        })?;
        drop(std::hint::black_box(room));
        PyBytes::new_with(region.py(), 16 * count, |bytes| {
            for (place, tile) in bytes.chunks_exact_mut(16).zip(tiles) {
                region.py().check_signals()?;
                let members = [tile.x, tile.y, tile.z, tile.subresource];
                place.copy_from_slice(members.map(u32::to_ne_bytes).as_flattened());
            }
            Ok(())
        })
    }

    /// `region` may be a subresource, for all of its tiles.
    fn copy(
        &self,
        region: &Object<'_>,
        swizzle: bool,
        row_pitch: Optional<'_, '_>,
        slice_pitch: Optional<'_, '_>,
    ) -> PyResult<TileCopy> {
        let region = if region.is_instance_of::<PyTuple>() || region.is_instance_of::<PyList>() {
            region_of(region)?
        } else {
            let subresource = unsigned(region, "region, unless it is a TileRegion,")?;
            self.0
                .subresource_region(subresource)
                .map_err(value_error)?
        };
        let layout = if swizzle {
            TileLayout::StandardSwizzle
        } else {
            TileLayout::Linear
        };
        let pitches = Pitches {
            row: optional(row_pitch, "row_pitch")?,
            slice: optional(slice_pitch, "slice_pitch")?,
        };
        let copy = self.0.copy(region, layout, pitches).map_err(value_error)?;
        let size = self
            .0
            .image_size(region.start.subresource)
            .map_err(value_error)?;
        Ok(TileCopy::new(copy, self.0.resource(), size))
    }
}
