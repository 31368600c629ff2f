//! What `GetCopyableFootprints` returns.

#![allow(non_snake_case, reason = "the names are the SDK's")]

use dxpack_core::Format;
use dxpack_core::tiling::Footprint;

use super::structs::DxpackResourceDesc;
use crate::buffers::{Out, OutArray, read, read_optional};
use crate::status::{Outcome, guard};

/// `D3D12_SUBRESOURCE_FOOTPRINT`. `Width` and `Height` are rounded up to whole blocks.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackSubresourceFootprint {
    pub Format: u32,
    pub Width: u32,
    pub Height: u32,
    pub Depth: u32,
    pub RowPitch: u32,
}

/// `D3D12_PLACED_SUBRESOURCE_FOOTPRINT`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackPlacedSubresourceFootprint {
    pub Offset: u64,
    pub Footprint: DxpackSubresourceFootprint,
}

/// Only formats with a DXGI number have footprints.
fn dxgi(format: Format) -> u32 {
    format.dxgi().map_or(0, |name| name.number)
}

fn placed(layout: &Footprint) -> DxpackPlacedSubresourceFootprint {
    DxpackPlacedSubresourceFootprint {
        Offset: layout.offset,
        Footprint: DxpackSubresourceFootprint {
            Format: dxgi(layout.format),
            Width: layout.width,
            Height: layout.height,
            Depth: layout.depth,
            RowPitch: layout.row_pitch,
        },
    }
}

/// Fills the array at `start`, unless it is null, with one item for each of `layouts`.
unsafe fn fill<T: Copy>(
    start: *mut T,
    layouts: &[Footprint],
    item: fn(&Footprint) -> T,
) -> Outcome {
    if start.is_null() {
        return Ok(());
    }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { OutArray::new("an output", start, layouts.len()) }?.write_all(layouts.iter().map(item))
}

/// `GetCopyableFootprints` for `count` subresources from `first`, in any DXGI format.
/// Each of the four arrays has `count` entries, and any output may be null. Depth slices are
/// `num_rows` times `RowPitch` bytes apart. A format with stencil or chroma has all its depth or luma
/// subresources first and then the others; their footprints are typeless, and `view_formats` gives the
/// format that reads each. `base_offset`, unless null, is added to each offset, wrapping at 64 bits.
/// `total_bytes` leaves it out, and the last row's padding too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_copyable_footprints(
    layouts: *mut DxpackPlacedSubresourceFootprint,
    num_rows: *mut u32,
    row_sizes: *mut u64,
    view_formats: *mut u32,
    total_bytes: *mut u64,
    resource: *const DxpackResourceDesc,
    first: u32,
    count: u32,
    base_offset: *const u64,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let resource = read("resource", resource)?.to_core()?;
        let found =
            resource.footprints(first, Some(count), read_optional(base_offset).unwrap_or(0))?;
        fill(layouts, &found.layouts, placed)?;
        fill(num_rows, &found.layouts, |layout| layout.num_rows)?;
        fill(row_sizes, &found.layouts, |layout| layout.row_bytes)?;
        fill(view_formats, &found.layouts, |layout| {
            dxgi(layout.view_format)
        })?;
        Out::optional(total_bytes).write(found.total_bytes);
        Ok(())
    })
}
