//! Copies between a linear subresource and its tiles.

use std::ffi::c_void;

use dxpack_core::memory::Alone;
use dxpack_core::tiling::{Pitches, TileCopy, TileLayout, Tiling};

use super::layout::DxpackTiling;
use super::structs::{DxpackTileRegionSize, DxpackTiledResourceCoordinate};
use super::tiler::{DxpackTiler, tiling_of};
use super::unknown;
use crate::buffers::{disjoint, read, read_optional, unless_tight};
use crate::status::{Outcome, guard, invalid};

/// Each tile holds its rows in order, as the buffers of `CopyTiles` and `UpdateTiles` do.
pub const DXPACK_TILE_LAYOUT_LINEAR: u32 = 0;
/// `D3D12_TEXTURE_LAYOUT_64KB_STANDARD_SWIZZLE`. Not for buffers, multisampling or depth formats.
pub const DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE: u32 = 3;

unsafe fn region_copy(
    tiling: &Tiling,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
    layout: u32,
    pitches: [usize; 2],
) -> Outcome<TileCopy> {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let (start, size) = unsafe { (read("start", start)?, read_optional(size)) };
    let region = match size {
        Some(size) => size.at(start),
        None if [start.X, start.Y, start.Z] == [0; 3] => {
            tiling.subresource_region(start.Subresource)?
        }
        None => {
            return Err(invalid(
                "a null size means the whole subresource, so X, Y and Z of start must be 0",
            ));
        }
    };
    Ok(tiling.copy(region, layout_of(layout)?, pitches_of(pitches))?)
}

fn layout_of(layout: u32) -> Outcome<TileLayout> {
    match layout {
        DXPACK_TILE_LAYOUT_LINEAR => Ok(TileLayout::Linear),
        DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE => Ok(TileLayout::StandardSwizzle),
        _ => Err(unknown("layout", layout, "a DXPACK_TILE_LAYOUT_*")),
    }
}

fn pitches_of(pitches: [usize; 2]) -> Pitches {
    let [row, slice] = pitches.map(unless_tight);
    Pitches { row, slice }
}

unsafe fn page_copy(
    tiling: &Tiling,
    tile: *const DxpackTiledResourceCoordinate,
    layout: u32,
    pitches: [usize; 2],
) -> Outcome<TileCopy> {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let tile = unsafe { read("tile", tile) }?.into();
    Ok(tiling.copy_page(tile, layout_of(layout)?, pitches_of(pitches))?)
}

unsafe fn cut(copy: &TileCopy, dst: (*mut c_void, usize), src: (*const c_void, usize)) -> Outcome {
    let (tiles, image) = disjoint(dst, src)?;
    // SAFETY: they are apart, and the caller keeps the crate's rule for pointers.
    Ok(unsafe { copy.cut_raw(tiles, image, &Alone) }?)
}

unsafe fn join(copy: &TileCopy, dst: (*mut c_void, usize), src: (*const c_void, usize)) -> Outcome {
    let (image, tiles) = disjoint(dst, src)?;
    // SAFETY: as in `cut`.
    Ok(unsafe { copy.join_raw(image, tiles, &Alone) }?)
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
    let pitches = [src_row_pitch, src_slice_pitch];
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let tiling = read("tiling", tiling)?.to_core()?;
        let copy = region_copy(&tiling, start, size, layout, pitches)?;
        cut(&copy, (dst, dst_size), (src, src_size))
    })
}

/// dxpack_cut_tiles through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_cut(
    tiler: *const DxpackTiler,
    dst: *mut c_void,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
    layout: u32,
) -> i32 {
    let pitches = [src_row_pitch, src_slice_pitch];
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let copy = region_copy(tiling_of(tiler)?, start, size, layout, pitches)?;
        cut(&copy, (dst, dst_size), (src, src_size))
    })
}

/// Cuts one `tile` out of `src`, its page: a linear image that starts at the tile's first texel.
/// `dst` needs 65536 bytes. A pitch of 0 is that of a whole tile, even where the mip ends within it.
/// What a page has beyond the mip is not read and may be left out, and becomes zero in the tile.
/// The other rules are those of dxpack_cut_tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_cut_page(
    dst: *mut c_void,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    tiling: *const DxpackTiling,
    tile: *const DxpackTiledResourceCoordinate,
    layout: u32,
) -> i32 {
    let pitches = [src_row_pitch, src_slice_pitch];
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let tiling = read("tiling", tiling)?.to_core()?;
        let copy = page_copy(&tiling, tile, layout, pitches)?;
        cut(&copy, (dst, dst_size), (src, src_size))
    })
}

/// dxpack_cut_page through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_cut_page(
    tiler: *const DxpackTiler,
    dst: *mut c_void,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    tile: *const DxpackTiledResourceCoordinate,
    layout: u32,
) -> i32 {
    let pitches = [src_row_pitch, src_slice_pitch];
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let copy = page_copy(tiling_of(tiler)?, tile, layout, pitches)?;
        cut(&copy, (dst, dst_size), (src, src_size))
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
    let pitches = [dst_row_pitch, dst_slice_pitch];
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let tiling = read("tiling", tiling)?.to_core()?;
        let copy = region_copy(&tiling, start, size, layout, pitches)?;
        join(&copy, (dst, dst_size), (src, src_size))
    })
}

/// dxpack_join_tiles through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_join(
    tiler: *const DxpackTiler,
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    src: *const c_void,
    src_size: usize,
    start: *const DxpackTiledResourceCoordinate,
    size: *const DxpackTileRegionSize,
    layout: u32,
) -> i32 {
    let pitches = [dst_row_pitch, dst_slice_pitch];
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let copy = region_copy(tiling_of(tiler)?, start, size, layout, pitches)?;
        join(&copy, (dst, dst_size), (src, src_size))
    })
}
