//! Where each byte lies within a tile.
//!
//! Each of the 16 bits of an offset in a tile comes from one coordinate, so a layout is three masks.
//! With rows of 512 bytes, the linear one has 0x01FF for x and 0xFE00 for y; a swizzle interleaves
//! them. A step along an axis adds one within that axis's mask, and the three offsets are summed.

use std::iter;

use super::{Dimension, ImageSize, TILE_BYTES, Tiling, TilingError};
use crate::format::Component;

/// The order of the bytes within each tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileLayout {
    /// Row after row, as the buffers of `CopyTiles` and `UpdateTiles` have them.
    Linear,
    /// `D3D12_TEXTURE_LAYOUT_64KB_STANDARD_SWIZZLE`.
    StandardSwizzle,
}

/// The bits of an offset in the tile that hold the byte within a row, the row, and the layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    pub x: usize,
    pub y: usize,
    pub z: usize,
}

impl Pattern {
    pub fn new(tiling: &Tiling, layout: TileLayout) -> Result<Self, TilingError> {
        let [x, y] = match layout {
            TileLayout::Linear => {
                let tile = ImageSize::new(tiling.shape.extent(), tiling.block);
                let (row_bytes, rows) = (tile.row_bytes as usize, tile.rows as usize);
                [row_bytes - 1, (rows - 1) * row_bytes]
            }
            TileLayout::StandardSwizzle => standard_swizzle(tiling)?,
        };
        Ok(Self {
            x,
            y,
            z: (TILE_BYTES - 1) & !(x | y),
        })
    }

    /// Whether the bytes of a row lie apart.
    pub fn is_swizzled(self) -> bool {
        !(self.x + 1).is_power_of_two()
    }

    /// The bits that count a row in steps of `bytes`, on through the tiles that follow.
    #[inline(always)]
    pub fn across(self, bytes: usize) -> usize {
        in_steps(self.x | !(TILE_BYTES - 1), bytes)
    }

    /// The pattern of the first `bytes` of the tile, which are a power of two.
    pub fn first(self, bytes: usize) -> Self {
        let [x, y, z] = [self.x, self.y, self.z].map(|mask| mask & (bytes - 1));
        Self { x, y, z }
    }

    /// Bytes in a row of the tile, its rows, and its layers.
    pub fn size(self) -> [usize; 3] {
        [self.x, self.y, self.z].map(|mask| 1 << mask.count_ones())
    }
}

/// The x and y masks of the patterns in Microsoft's description of the standard swizzle.
fn standard_swizzle(tiling: &Tiling) -> Result<[usize; 2], TilingError> {
    let resource = tiling.resource;
    let is_depth = resource
        .format
        .texel()
        .is_ok_and(|texel| texel.channels()[0].component == Component::Depth);
    let rule = match (resource.dimension, tiling.block.bytes) {
        (Dimension::Buffer | Dimension::Texture1D, _) => {
            "the standard swizzle is for 2D and 3D textures"
        }
        _ if resource.samples > 1 => "the standard swizzle excludes multisampled textures",
        _ if is_depth => "the standard swizzle excludes depth formats",
        (Dimension::Texture2D, 1) => return Ok([0xAA0F, 0x55F0]),
        (Dimension::Texture2D, 2 | 4) => return Ok([0xAA8F, 0x5570]),
        (Dimension::Texture2D, _) => return Ok([0xAACF, 0x5530]),
        (Dimension::Texture3D, 1 | 2) => return Ok([0x900F, 0x4A30]),
        (Dimension::Texture3D, 4) => return Ok([0x920F, 0x4930]),
        (Dimension::Texture3D, _) => return Ok([0x930F, 0x4830]),
    };
    Err(TilingError::Unsupported(rule))
}

/// The bits of `mask` that count in steps of this power of two.
#[inline(always)]
pub(super) fn in_steps(mask: usize, step: usize) -> usize {
    (0..step.ilog2()).fold(mask, |mask, _| mask & mask.wrapping_sub(1))
}

/// Adds one in the bits of `mask`: subtracting it makes the carry pass over the bits that it lacks.
#[inline(always)]
pub(super) fn next_in(mask: usize, offset: usize) -> usize {
    offset.wrapping_sub(mask) & mask
}

/// Counts in the bits of `mask` without end, which gives the offsets of 0, 1, 2, ... on its axis.
#[inline(always)]
pub(super) fn counting(mask: usize) -> impl Iterator<Item = usize> + Clone {
    let mut next: usize = 0;
    iter::repeat_with(move || {
        let offset = next;
        next = next_in(mask, offset);
        offset
    })
}

/// One round of [`counting`].
#[inline(always)]
pub(super) fn offsets(mask: usize) -> impl Iterator<Item = usize> {
    counting(mask).take(1 << mask.count_ones())
}
