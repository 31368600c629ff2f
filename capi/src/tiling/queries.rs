//! Tile indices, coordinates, regions and ranges.

use super::layout::DxpackTiling;
use super::structs::{DxpackBox, DxpackTileRegionSize, DxpackTiledResourceCoordinate};
use super::tiler::{DxpackTiler, tiling_of, with_tiler};
use super::unknown;
use crate::buffers::{Out, OutArray, check_disjoint, raw_bytes, read, read_array, read_optional};
use crate::status::guard;

/// All tiles of a slice. An error if a device has put the tails last, apart from their slices.
pub const DXPACK_TILES_OF_SLICE: u32 = 0;
/// The tiles of a slice's standard mips.
pub const DXPACK_TILES_OF_STANDARD_MIPS: u32 = 1;
/// The tail of a slice, which has no tiles without packed mips.
pub const DXPACK_TILES_OF_TAIL: u32 = 2;

/// The index of `tile` in the whole resource.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tile_index(
    dst: *mut u32,
    tiling: *const DxpackTiling,
    tile: *const DxpackTiledResourceCoordinate,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { with_tiler(tiling, |tiler| dxpack_tiler_tile_index(tiler, dst, tile)) }
}

/// dxpack_tile_index through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_tile_index(
    tiler: *const DxpackTiler,
    dst: *mut u32,
    tile: *const DxpackTiledResourceCoordinate,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let dst = Out::new("dst", dst)?;
        let tiling = tiling_of(tiler)?;
        let tile = read("tile", tile)?;
        dst.write(tiling.tile_index(tile.into())?);
        Ok(())
    })
}

/// The index of each of `tiles`, such as the entries of a feedback buffer. `dst_capacity` must be at
/// least `tiles_count`, and the two must not overlap. The error names the first entry that is no tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tile_indices(
    dst: *mut u32,
    dst_capacity: usize,
    tiling: *const DxpackTiling,
    tiles: *const DxpackTiledResourceCoordinate,
    tiles_count: usize,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        with_tiler(tiling, |tiler| {
            dxpack_tiler_tile_indices(tiler, dst, dst_capacity, tiles, tiles_count)
        })
    }
}

/// dxpack_tile_indices through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_tile_indices(
    tiler: *const DxpackTiler,
    dst: *mut u32,
    dst_capacity: usize,
    tiles: *const DxpackTiledResourceCoordinate,
    tiles_count: usize,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let indices = OutArray::new("dst", dst, dst_capacity)?;
        let tiling = tiling_of(tiler)?;
        let entries = read_array("tiles", tiles, tiles_count)?;
        let written = raw_bytes("dst", dst, dst_capacity.min(tiles_count) * size_of::<u32>())?;
        let read = raw_bytes(
            "tiles",
            tiles,
            tiles_count * size_of::<DxpackTiledResourceCoordinate>(),
        )?;
        check_disjoint(("dst", written), ("tiles", read))?;
        indices.write_all(tiling.tile_indices(entries.map(Into::into))?)
    })
}

/// The tile at `index` in the whole resource. One in a tail is named by the first packed mip of its
/// slice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tile_coordinate(
    dst: *mut DxpackTiledResourceCoordinate,
    tiling: *const DxpackTiling,
    index: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        with_tiler(tiling, |tiler| {
            dxpack_tiler_tile_coordinate(tiler, dst, index)
        })
    }
}

/// dxpack_tile_coordinate through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_tile_coordinate(
    tiler: *const DxpackTiler,
    dst: *mut DxpackTiledResourceCoordinate,
    index: u32,
) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let (dst, tiling) = unsafe { (Out::new("dst", dst)?, tiling_of(tiler)?) };
        dst.write(tiling.tile_coordinate(index)?.into());
        Ok(())
    })
}

/// The index of the first tile, and the number of tiles, in one `part` of an array slice: a
/// `DXPACK_TILES_OF_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tile_range(
    first: *mut u32,
    count: *mut u32,
    tiling: *const DxpackTiling,
    slice: u32,
    part: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        with_tiler(tiling, |tiler| {
            dxpack_tiler_tile_range(tiler, first, count, slice, part)
        })
    }
}

/// dxpack_tile_range through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_tile_range(
    tiler: *const DxpackTiler,
    first: *mut u32,
    count: *mut u32,
    slice: u32,
    part: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let first = Out::new("first", first)?;
        let count = Out::optional(count);
        let tiling = tiling_of(tiler)?;
        let tiles = match part {
            DXPACK_TILES_OF_SLICE => tiling.slice_tiles(slice),
            DXPACK_TILES_OF_STANDARD_MIPS => tiling.standard_tiles(slice),
            DXPACK_TILES_OF_TAIL => tiling.tail_tiles(slice),
            _ => return Err(unknown("part", part, "a DXPACK_TILES_OF_*")),
        }?;
        first.write(tiles.start);
        count.write(tiles.end - tiles.start);
        Ok(())
    })
}

/// The box of tiles that `texels` of a subresource touch, or all of its tiles if that is null. For a
/// packed mip it is the whole tail of the slice, which is mapped entirely or not at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiles_touching(
    start: *mut DxpackTiledResourceCoordinate,
    size: *mut DxpackTileRegionSize,
    tiling: *const DxpackTiling,
    subresource: u32,
    texels: *const DxpackBox,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        with_tiler(tiling, |tiler| {
            dxpack_tiler_tiles_touching(tiler, start, size, subresource, texels)
        })
    }
}

/// dxpack_tiles_touching through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_tiles_touching(
    tiler: *const DxpackTiler,
    start: *mut DxpackTiledResourceCoordinate,
    size: *mut DxpackTileRegionSize,
    subresource: u32,
    texels: *const DxpackBox,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let start = Out::new("start", start)?;
        let size = Out::new("size", size)?;
        let tiling = tiling_of(tiler)?;
        let texels = read_optional(texels);
        let region = match texels {
            Some(texels) => tiling.tiles_touching(subresource, texels.into()),
            None => tiling.subresource_region(subresource),
        }?;
        start.write(region.start.into());
        size.write(region.into());
        Ok(())
    })
}

/// Lists the tiles of a region in the order that they have in a `CopyTiles` buffer.
/// `dst_capacity` must be at least `size->NumTiles`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_region_tiles(
    dst: *mut DxpackTiledResourceCoordinate,
    dst_capacity: usize,
    tiling: *const DxpackTiling,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        with_tiler(tiling, |tiler| {
            dxpack_tiler_region_tiles(tiler, dst, dst_capacity, start, size)
        })
    }
}

/// dxpack_region_tiles through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_region_tiles(
    tiler: *const DxpackTiler,
    dst: *mut DxpackTiledResourceCoordinate,
    dst_capacity: usize,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let tiling = tiling_of(tiler)?;
        let region = read("size", size)?.at(read("start", start)?);
        dst.write_all(tiling.region_tiles(region)?.map(Into::into))
    })
}
