//! Copies between a linear subresource and its tiles.

use std::ffi::c_void;

use dxpack_core::tiling::{Pitches, TileCopy, TileLayout};

use super::layout::DxpackTiling;
use super::structs::{DxpackTileRegionSize, DxpackTiledResourceCoordinate};
use super::unknown;
use crate::buffers::{disjoint_bytes, read, read_optional};
use crate::status::{DXPACK_ERROR_INVALID_ARGUMENT, Failure, Outcome, guard};

/// Each tile holds its rows in order, as the buffers of `CopyTiles` and `UpdateTiles` do.
pub const DXPACK_TILE_LAYOUT_LINEAR: u32 = 0;
/// `D3D12_TEXTURE_LAYOUT_64KB_STANDARD_SWIZZLE`. Not for buffers, multisampling or depth formats.
pub const DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE: u32 = 3;

unsafe fn prepare(
    tiling: *const DxpackTiling,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
    layout: u32,
    pitches: [usize; 2],
) -> Outcome<TileCopy> {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let (tiling, start, size) = unsafe {
        (
            read("tiling", tiling)?.to_core()?,
            read("start", start)?,
            read_optional(size),
        )
    };
    let region = match size {
        Some(size) => size.at(start),
        None if [start.X, start.Y, start.Z] == [0; 3] => {
            tiling.subresource_region(start.Subresource)?
        }
        None => {
            return Err(Failure::new(
                DXPACK_ERROR_INVALID_ARGUMENT,
                "a null size means the whole subresource, so X, Y and Z of start must be 0",
            ));
        }
    };
    let layout = match layout {
        DXPACK_TILE_LAYOUT_LINEAR => TileLayout::Linear,
        DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE => TileLayout::StandardSwizzle,
        _ => return Err(unknown("layout", layout, "a DXPACK_TILE_LAYOUT_*")),
    };
    let [row, slice] = pitches.map(|pitch| (pitch != 0).then_some(pitch));
    Ok(tiling.copy(region, layout, Pitches { row, slice })?)
}

/// Cuts the region at `start` out of `src`, the linear image of that whole subresource, into tiles
/// with a `DXPACK_TILE_LAYOUT_*`. A null `size` takes every tile of the subresource. `dst` needs
/// 65536 bytes for each tile; what edge tiles have beyond the image becomes zero. A pitch of 0 is
/// tight, the last row needs no padding, and the samples of a texel lie side by side. The buffers
/// must not overlap. Packed mips are an error, since their layout is up to the hardware.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_cut_tiles(
    dst: *mut c_void,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    tiling: *const DxpackTiling,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
    layout: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let copy = prepare(
            tiling,
            start,
            size,
            layout,
            [src_row_pitch, src_slice_pitch],
        )?;
        let (tiles, image) = disjoint_bytes(("dst", dst, dst_size), ("src", src, src_size))?;
        Ok(copy.cut(tiles, image)?)
    })
}

/// The reverse of `dxpack_cut_tiles`: puts the tiles at `src` back into `dst`, the linear image of
/// the whole subresource. Its padding, and its texels outside the region, stay as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_join_tiles(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    src: *const c_void,
    src_size: usize,
    tiling: *const DxpackTiling,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
    layout: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let copy = prepare(
            tiling,
            start,
            size,
            layout,
            [dst_row_pitch, dst_slice_pitch],
        )?;
        let (image, tiles) = disjoint_bytes(("dst", dst, dst_size), ("src", src, src_size))?;
        Ok(copy.join(image, tiles)?)
    })
}
