//! What `GetResourceTiling` returns.

use std::array;

use super::shape::{shape_of, tileable_block};
use super::{
    Dimension, ImageSize, PackedMipDesc, Resource, SubresourceTiling, TILE_BYTES, TileShape,
    TilingError,
};
use crate::format::Block;

/// The mips of a full chain at the largest extent, 16384.
const MAX_MIPS: usize = 15;

/// What the target hardware supports. A bare number converts to that tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Support {
    /// The tiled-resources tier, 1 to 4. `None` takes the lowest of tiers 2 to 4 that allows the
    /// resource; those three agree on every resource that they allow.
    pub tier: Option<u32>,
    /// Also allow 2, 8 and 16 samples, and multisampled 128-bit formats. They have tile shapes,
    /// but Direct3D does not promise them.
    pub extended_samples: bool,
}

impl From<u32> for Support {
    fn from(tier: u32) -> Self {
        Self {
            tier: Some(tier),
            extended_samples: false,
        }
    }
}

/// Where the number of packed mips and the size of the tail come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    /// No mip can be packed, so every device gives this answer.
    Specified,
    /// The mips that the tier guarantees are standard, and the rest fill the fewest tiles that
    /// hold their bytes. A device may pack fewer mips, and may need more tiles.
    Estimated,
    /// The description given to [`Tiling::with_device`].
    Device,
}

/// How a resource falls into tiles. Subresource `mip + slice * mip_levels` follows its
/// predecessor, and its tiles are numbered along x, then y, then z.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiling {
    pub(super) resource: Resource,
    /// Counts all samples of a texel, since they lie side by side.
    pub(super) block: Block,
    pub(super) shape: TileShape,
    pub(super) tier: u32,
    pub(super) basis: Basis,
    /// 1 for a buffer, although its description says 0.
    pub(super) standard_mips: u32,
    /// The width, height and depth of each mip in tiles, were all mips standard.
    pub(super) mip_sizes: [[u32; 3]; MAX_MIPS],
    /// Tiles before each mip of a slice, were all mips standard.
    pub(super) mip_starts: [u32; MAX_MIPS + 1],
    /// Tiles in the tail of one slice.
    pub(super) tail_size: u32,
    pub(super) tails_last: bool,
}

impl Tiling {
    /// The tiling of `resource` at a tier from 1 to 4, or with some other [`Support`].
    pub fn new(resource: Resource, support: impl Into<Support>) -> Result<Self, TilingError> {
        let support = support.into();
        let tier = support.tier.unwrap_or(2);
        TilingError::check_limit("the tier", tier.into(), 4, "tiled resources")?;
        let resource = resource.checked()?;
        let block = tileable_block(resource)?;
        let shape = shape_of(resource, block)?;
        if !support.extended_samples {
            check_samples_are_promised(resource.samples, block)?;
        }
        let mut tiling = Self {
            resource,
            block: Block {
                bytes: block.bytes * resource.samples,
                ..block
            },
            shape,
            tier,
            basis: Basis::Specified,
            standard_mips: 0,
            mip_sizes: [[0; 3]; MAX_MIPS],
            mip_starts: [0; MAX_MIPS + 1],
            tail_size: 0,
            tails_last: false,
        };
        for mip in 0..resource.mip_levels {
            let (extent, tile) = (resource.mip_extent(mip), shape.extent());
            let size = array::from_fn(|axis| extent[axis].div_ceil(tile[axis]) as u32);
            tiling.mip_sizes[mip as usize] = size;
            let tiles: u32 = size.iter().product();
            tiling.mip_starts[mip as usize + 1] = tiling.mip_starts[mip as usize] + tiles;
        }
        tiling.standard_mips = tiling.guaranteed_mips();
        tiling.tail_size = tiling.smallest_tail();
        if tiling.tail_size > 0 {
            tiling.basis = Basis::Estimated;
        }
        match tiling.tier_error() {
            Some((_, error)) if support.tier.is_some() => Err(error),
            Some((tier, _)) => Ok(Self { tier, ..tiling }),
            None => Ok(tiling),
        }
    }

    /// If the resource needs a higher tier: that tier, and the rule.
    fn tier_error(&self) -> Option<(u32, TilingError)> {
        let (tier, mip) = (self.tier, self.standard_mips);
        if self.resource.dimension == Dimension::Texture3D && tier < 3 {
            return Some((3, TilingError::VolumeNeedsTier3 { tier }));
        }
        if self.resource.array_size == 1 || self.tail_size == 0 || tier == 4 {
            return None;
        }
        let rule = match tier {
            1 => "a whole number of tiles on every axis",
            _ => "at least one tile on every axis",
        };
        let (extent, tile) = (self.resource.mip_extent(mip), self.shape.extent());
        Some((
            4,
            TilingError::PackedArrayNeedsTier4 {
                tier,
                rule,
                mip,
                extent,
                tile,
            },
        ))
    }

    /// How many mips every device of the tier keeps standard.
    pub(super) fn guaranteed_mips(&self) -> u32 {
        let is_standard = |&mip: &u32| {
            let mut axes = self
                .resource
                .mip_extent(mip)
                .into_iter()
                .zip(self.shape.extent());
            self.resource.is_buffer()
                || axes.all(|(size, tile)| size >= tile && (self.tier > 1 || size % tile == 0))
        };
        (0..self.resource.mip_levels)
            .take_while(is_standard)
            .count() as u32
    }

    /// The fewest tiles that hold the packed mips of one slice.
    pub(super) fn smallest_tail(&self) -> u32 {
        let packed = self.standard_mips..self.resource.mip_levels;
        let bytes: u64 = packed.map(|mip| self.mip_image(mip).bytes()).sum();
        bytes.div_ceil(TILE_BYTES as u64) as u32
    }

    pub(super) fn mip_image(&self, mip: u32) -> ImageSize {
        ImageSize::new(self.resource.mip_extent(mip), self.block)
    }

    /// The width, height and depth of a standard mip, in tiles.
    #[inline]
    pub(super) fn mip_size(&self, mip: u32) -> [u32; 3] {
        self.mip_sizes[mip as usize]
    }

    /// Tiles in the standard mips of one slice.
    #[inline]
    pub(super) fn standard_size(&self) -> u32 {
        self.mip_starts[self.standard_mips as usize]
    }

    #[inline]
    pub(super) fn standard_start(&self, slice: u32) -> u32 {
        slice * (self.standard_size() + if self.tails_last { 0 } else { self.tail_size })
    }

    #[inline]
    pub(super) fn tail_start(&self, slice: u32) -> u32 {
        if self.tails_last {
            self.standard_start(self.resource.array_size) + slice * self.tail_size
        } else {
            self.standard_start(slice) + self.standard_size()
        }
    }

    /// The resource, with its mips counted if it asked for the full chain.
    pub fn resource(&self) -> Resource {
        self.resource
    }

    /// The tier that it was worked out for.
    pub fn tier(&self) -> u32 {
        self.tier
    }

    /// Where its packed mips and tail size come from.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// Whether it is a device's answer or the only possible one, and so no estimate.
    pub fn is_exact(&self) -> bool {
        self.basis != Basis::Estimated
    }

    /// The shape of a tile, even when every mip is packed.
    pub fn tile_shape(&self) -> TileShape {
        self.shape
    }

    /// Tiles in the whole resource.
    pub fn total_tiles(&self) -> u32 {
        self.resource.array_size * (self.standard_size() + self.tail_size)
    }

    /// Which mips are packed, and the tail of slice 0. If the description came from a device that
    /// puts all tails last, it covers them all, as that device's did.
    pub fn packed_mip_desc(&self) -> PackedMipDesc {
        let tails = if self.tails_last {
            self.resource.array_size
        } else {
            1
        };
        PackedMipDesc {
            num_standard_mips: if self.resource.is_buffer() {
                0
            } else {
                self.standard_mips as u8
            },
            num_packed_mips: (self.resource.mip_levels - self.standard_mips) as u8,
            num_tiles_for_packed_mips: tails * self.tail_size,
            start_tile_index_in_overall_resource: match self.tail_size {
                0 => 0,
                _ => self.tail_start(0),
            },
        }
    }

    /// Mips times slices.
    pub fn subresource_count(&self) -> u32 {
        self.resource.mip_levels * self.resource.array_size
    }

    /// The tiling of every subresource, in order.
    pub fn subresources(&self) -> impl ExactSizeIterator<Item = SubresourceTiling> {
        let mips = self.resource.mip_levels;
        (0..self.subresource_count()).map(move |index| self.mip_tiling(index % mips, index / mips))
    }

    /// The tiling of one subresource.
    pub fn subresource(&self, subresource: u32) -> Result<SubresourceTiling, TilingError> {
        let (mip, slice) = self.mip_and_slice(subresource)?;
        Ok(self.mip_tiling(mip, slice))
    }

    #[inline]
    pub(super) fn mip_and_slice(&self, subresource: u32) -> Result<(u32, u32), TilingError> {
        TilingError::check_index("subresource", subresource, self.subresource_count())?;
        let mips = self.resource.mip_levels;
        Ok((subresource % mips, subresource / mips))
    }

    fn mip_tiling(&self, mip: u32, slice: u32) -> SubresourceTiling {
        if mip >= self.standard_mips {
            return SubresourceTiling::PACKED;
        }
        let [width, height, depth] = self.mip_size(mip);
        SubresourceTiling {
            width_in_tiles: width,
            height_in_tiles: height as u16,
            depth_in_tiles: depth as u16,
            start_tile_index_in_overall_resource: self.standard_start(slice)
                + self.mip_starts[mip as usize],
        }
    }
}

fn check_samples_are_promised(samples: u32, block: Block) -> Result<(), TilingError> {
    let rule = match (samples, block.bytes) {
        (1, _) | (4, ..16) => return Ok(()),
        (4, _) => {
            "128-bit formats cannot be tiled and multisampled, unless extended samples are on"
        }
        _ => "a tiled texture has 1 or 4 samples, unless extended samples are on",
    };
    Err(TilingError::Samples { samples, rule })
}
