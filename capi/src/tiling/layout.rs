//! What `GetResourceTiling` returns, in a struct that the caller owns.

use std::ffi::c_char;

use dxpack_core::tiling::{Basis, Support, Tiling, tile_shape};

use super::structs::{
    DxpackPackedMipDesc, DxpackResourceDesc, DxpackSubresourceTiling, DxpackTileShape, dimension_of,
};
use super::tiler::{DxpackTiler, tiling_of, with_tiler};
use super::unknown;
use crate::buffers::{Out, OutArray, read};
use crate::format_ids::format_of;
use crate::status::{Outcome, guard, invalid};

/// A flag of `dxpack_tiling`: also allow 2, 8 and 16 samples, and multisampled 128-bit formats.
/// They have tile shapes, but Direct3D does not promise them.
pub const DXPACK_TILING_EXTENDED_SAMPLES: u32 = 1;

/// Only the mips that the tier guarantees are standard, and the rest fill the fewest tiles that hold
/// them. A device may pack fewer mips, or need more tiles.
pub const DXPACK_BASIS_ESTIMATED: u32 = 0;
/// No mip can be packed, so every device gives this answer.
pub const DXPACK_BASIS_SPECIFIED: u32 = 1;
/// The packed mips are as a device described them.
pub const DXPACK_BASIS_DEVICE: u32 = 2;

/// How a resource falls into tiles. `dxpack_tiling` fills it and the other calls read it; copy it
/// freely, but do not edit it. `Resource` has its mips counted. `Basis` is a `DXPACK_BASIS_*`, and
/// `Exact` is 0 for an estimate and otherwise 1.
#[derive(Clone, Copy)]
#[repr(C)]
#[allow(non_snake_case, reason = "the names follow the SDK's")]
pub struct DxpackTiling {
    pub Resource: DxpackResourceDesc,
    pub Tier: u32,
    pub Flags: u32,
    pub Basis: u32,
    pub Exact: u32,
    pub NumTilesForEntireResource: u32,
    pub NumSubresources: u32,
    pub PackedMipDesc: DxpackPackedMipDesc,
    pub TileShape: DxpackTileShape,
}

impl DxpackTiling {
    fn new(tiling: &Tiling, resource: DxpackResourceDesc, flags: u32) -> Self {
        Self {
            Resource: DxpackResourceDesc {
                MipLevels: tiling.resource().mip_levels as u16,
                ..resource
            },
            Tier: tiling.tier(),
            Flags: flags,
            Basis: match tiling.basis() {
                Basis::Estimated => DXPACK_BASIS_ESTIMATED,
                Basis::Specified => DXPACK_BASIS_SPECIFIED,
                Basis::Device => DXPACK_BASIS_DEVICE,
            },
            Exact: tiling.is_exact().into(),
            NumTilesForEntireResource: tiling.total_tiles(),
            NumSubresources: tiling.subresource_count(),
            PackedMipDesc: tiling.packed_mip_desc().into(),
            TileShape: tiling.tile_shape().into(),
        }
    }

    /// The caller can write any bits here, so the tiling is worked out again and not trusted.
    pub(super) fn to_core(self) -> Outcome<Tiling> {
        let tiling = estimate(self.Resource, self.Tier, self.Flags)?;
        let (desc, total) = (self.PackedMipDesc.into(), self.NumTilesForEntireResource);
        if self.Basis == DXPACK_BASIS_DEVICE {
            return Ok(tiling.with_device(desc, Some(total))?);
        }
        if (desc, total) != (tiling.packed_mip_desc(), tiling.total_tiles()) {
            return Err(invalid(
                "tiling was edited; give a device's description to dxpack_tiling_with_device",
            ));
        }
        Ok(tiling)
    }
}

fn estimate(resource: DxpackResourceDesc, tier: u32, flags: u32) -> Outcome<Tiling> {
    if flags & !DXPACK_TILING_EXTENDED_SAMPLES != 0 {
        return Err(unknown(
            "flags",
            flags,
            "0 or DXPACK_TILING_EXTENDED_SAMPLES",
        ));
    }
    let support = Support {
        tier: Some(tier),
        extended_samples: flags != 0,
    };
    Ok(Tiling::new(resource.to_core()?, support)?)
}

/// Works out what `GetResourceTiling` would give for `resource` at `tier`, 1 to 4. `flags` is 0 or
/// `DXPACK_TILING_EXTENDED_SAMPLES`. With packed mips the result is an estimate, and says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiling(
    dst: *mut DxpackTiling,
    resource: *const DxpackResourceDesc,
    tier: u32,
    flags: u32,
) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let (dst, resource) = unsafe { (Out::new("dst", dst)?, read("resource", resource)?) };
        dst.write(DxpackTiling::new(
            &estimate(resource, tier, flags)?,
            resource,
            flags,
        ));
        Ok(())
    })
}

/// Gives `tiling` with a device's own `packed_mip_desc` in place of the estimate, after checking it
/// against the resource and against the device's `total_tiles`, unless that is 0. An array's tails
/// may follow each slice, or all come last as in DXVK and vkd3d-proton. `dst` may be `tiling`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiling_with_device(
    dst: *mut DxpackTiling,
    tiling: *const DxpackTiling,
    packed_mip_desc: *const DxpackPackedMipDesc,
    total_tiles: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let dst = Out::new("dst", dst)?;
        let given = read("tiling", tiling)?;
        let desc = read("packed_mip_desc", packed_mip_desc)?;
        let total_tiles = (total_tiles != 0).then_some(total_tiles);
        let device = estimate(given.Resource, given.Tier, given.Flags)?
            .with_device(desc.into(), total_tiles)?;
        dst.write(DxpackTiling::new(&device, given.Resource, given.Flags));
        Ok(())
    })
}

/// Writes the tilings of the subresources from `first` on, as many as there are and as
/// `dst_capacity` allows, and their number to `count` unless it is null. Later entries stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiling_subresources(
    dst: *mut DxpackSubresourceTiling,
    dst_capacity: usize,
    count: *mut u32,
    tiling: *const DxpackTiling,
    first: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        with_tiler(tiling, |tiler| {
            dxpack_tiler_subresources(tiler, dst, dst_capacity, count, first)
        })
    }
}

/// dxpack_tiling_subresources through a tiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_subresources(
    tiler: *const DxpackTiler,
    dst: *mut DxpackSubresourceTiling,
    dst_capacity: usize,
    count: *mut u32,
    first: u32,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let count = Out::optional(count);
        let tiling = tiling_of(tiler)?;
        let wanted = (first..tiling.subresource_count()).take(dst_capacity);
        let written = wanted.len() as u32;
        let entry = |index| tiling.subresource(index).expect("it is below the count");
        dst.write_all(wanted.map(|index| entry(index).into()))?;
        count.write(written);
        Ok(())
    })
}

/// Writes a table of the mips, tiles and tail as ASCII with a NUL, and its size to `count` unless
/// that is null. 2048 bytes always hold it. A null `dst` only asks for the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiling_text(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    tiling: *const DxpackTiling,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_size)?;
        let count = Out::optional(count);
        let tiling = read("tiling", tiling)?.to_core()?;
        dst.write_counted_text(tiling.to_string(), count)
    })
}

/// The shape in texels of a tile of `format`, for a `DXPACK_RESOURCE_DIMENSION_*` and 1, 2, 4, 8 or
/// 16 `samples`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tile_shape(
    dst: *mut DxpackTileShape,
    format: u32,
    dimension: u32,
    samples: u32,
) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let dst = unsafe { Out::new("dst", dst) }?;
        dst.write(tile_shape(format_of(format)?, dimension_of(dimension)?, samples)?.into());
        Ok(())
    })
}
