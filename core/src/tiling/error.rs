//! The rules that a resource, a region or a copy can break.

use super::{PackedMipDesc, TexelBox, TileRegion};
use crate::format::Format;
use crate::memory::Stopped;

/// A description or request that Direct3D would refuse, or buffers that do not fit it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the messages describe the variants and their fields"
)]
pub enum TilingError {
    #[error("{format} cannot be tiled: {rule}")]
    NotTileable { format: Format, rule: &'static str },
    #[error("{format} has no footprints: {rule}")]
    NoFootprints { format: Format, rule: &'static str },
    #[error("{name} is {value}, but must be {} for {subject}", from_one_to(*limit))]
    Limit {
        name: &'static str,
        value: u64,
        limit: u64,
        subject: &'static str,
    },
    #[error(
        "too many mips: {mip_levels} were asked for, and the full chain of {} has {limit}",
        by(extent)
    )]
    TooManyMips {
        mip_levels: u32,
        limit: u32,
        extent: [u64; 3],
    },
    #[error("a sample count of {samples} is not allowed: {rule}")]
    Samples { samples: u32, rule: &'static str },
    #[error("{0}")]
    Unsupported(&'static str),
    #[error("3D textures need tier 3 or higher, and this is tier {tier}")]
    VolumeNeedsTier3 { tier: u32 },
    #[error(
        "an array or cube with packed mips needs tier 4: at tier {tier} each mip must be {rule}, \
         but mip {mip} is {} and a tile is {}",
        by(extent),
        by(tile)
    )]
    PackedArrayNeedsTier4 {
        tier: u32,
        rule: &'static str,
        mip: u32,
        extent: [u64; 3],
        tile: [u64; 3],
    },
    #[error(
        "the device's packed-mip description ({}, {}, {}, {}) does not fit this resource: {reason}",
        desc.num_standard_mips, desc.num_packed_mips, desc.num_tiles_for_packed_mips,
        desc.start_tile_index_in_overall_resource
    )]
    InconsistentDevice { desc: PackedMipDesc, reason: String },
    #[error("{name} {index} is out of range: there are {count}")]
    OutOfRange {
        name: &'static str,
        index: u64,
        count: u64,
    },
    #[error("entry {position} of the tiles: {cause}")]
    InBatch { position: usize, cause: Box<Self> },
    #[error("the region of {} does not fit: {reason}", describe(region))]
    Region { region: TileRegion, reason: String },
    #[error(
        "the box from ({}, {}, {}) up to ({}, {}, {}) must be non-empty and inside the \
         subresource, which is {}",
        texels.left, texels.top, texels.front, texels.right, texels.bottom, texels.back, by(extent)
    )]
    TexelBox { texels: TexelBox, extent: [u64; 3] },
    #[error(
        "subresource {subresource} (mip {mip}) is packed: the layout of packed mips is up to the \
         hardware, so they cannot be copied as tiles; upload it as an ordinary linear image"
    )]
    PackedMip { subresource: u32, mip: u32 },
    #[error("the {name} is {pitch} bytes, but must be at least {needed}")]
    PitchTooSmall {
        name: &'static str,
        pitch: usize,
        needed: usize,
    },
    #[error("the {name} buffer has {length} bytes, but {needed} are needed")]
    BufferTooSmall {
        name: &'static str,
        length: usize,
        needed: usize,
    },
    #[error(
        "the {name} would span {bytes} bytes, and a buffer holds at most {}",
        isize::MAX
    )]
    SizeOverflow { name: &'static str, bytes: u128 },
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl TilingError {
    #[inline]
    pub(super) fn check_index(name: &'static str, index: u32, count: u32) -> Result<(), Self> {
        if index < count {
            return Ok(());
        }
        Err(Self::OutOfRange {
            name,
            index: index.into(),
            count: count.into(),
        })
    }

    pub(super) fn check_limit(
        name: &'static str,
        value: u64,
        limit: u64,
        subject: &'static str,
    ) -> Result<(), Self> {
        if (1..=limit).contains(&value) {
            return Ok(());
        }
        Err(Self::Limit {
            name,
            value,
            limit,
            subject,
        })
    }
}

/// `512x256`, or `32x32x16` where there is depth.
pub(super) fn by<T: Copy + Into<u64>>(extent: &[T; 3]) -> String {
    match extent.map(Into::into) {
        [width, height, 1] => format!("{width}x{height}"),
        [width, height, depth] => format!("{width}x{height}x{depth}"),
    }
}

fn from_one_to(limit: u64) -> String {
    match limit {
        1 => "1".to_owned(),
        _ => format!("from 1 to {limit}"),
    }
}

fn describe(region: &TileRegion) -> String {
    let size = region
        .box_size
        .as_ref()
        .map_or(region.num_tiles.to_string(), by);
    let [x, y, z] = region.start.position();
    format!(
        "{size} tiles from ({x}, {y}, {z}) of subresource {}",
        region.start.subresource
    )
}
