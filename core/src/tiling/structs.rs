//! The plain values that describe tiles. Those marked `repr(C)` have the SDK's layout.

use super::PACKED_TILE;

/// `D3D11_PACKED_MIP_DESC` and `D3D12_PACKED_MIP_INFO`. For an array it covers one slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct PackedMipDesc {
    /// Mips that have tiles of their own. 0 for a buffer.
    pub num_standard_mips: u8,
    /// The coarser mips, which share the tail.
    pub num_packed_mips: u8,
    /// Tiles in the tail, or 0 without packed mips.
    pub num_tiles_for_packed_mips: u32,
    /// The first tile of the tail. 0 if no mip is packed, and also if all are.
    pub start_tile_index_in_overall_resource: u32,
}

/// `D3D11_TILE_SHAPE` and `D3D12_TILE_SHAPE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[allow(missing_docs, reason = "the names are Direct3D's")]
pub struct TileShape {
    pub width_in_texels: u32,
    pub height_in_texels: u32,
    pub depth_in_texels: u32,
}

/// `D3D11_SUBRESOURCE_TILING` and `D3D12_SUBRESOURCE_TILING`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
#[allow(missing_docs, reason = "the names are Direct3D's")]
pub struct SubresourceTiling {
    pub width_in_tiles: u32,
    pub height_in_tiles: u16,
    pub depth_in_tiles: u16,
    pub start_tile_index_in_overall_resource: u32,
}

/// `D3D11_TILED_RESOURCE_COORDINATE` and its Direct3D 12 twin, in tiles.
/// With a packed subresource, `x` counts through the tail of its slice and `y` and `z` are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
#[allow(missing_docs, reason = "the names are Direct3D's")]
pub struct TileCoordinate {
    pub x: u32,
    pub y: u32,
    pub z: u32,
    pub subresource: u32,
}

/// Some tiles, in the order that `CopyTiles` and the mapping calls visit them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileRegion {
    /// The first tile.
    pub start: TileCoordinate,
    /// How many there are. With a box it must be the box's volume.
    pub num_tiles: u32,
    /// The width, height and depth of a box of tiles, whose depth steps through the slices of an
    /// array. Without one the tiles are consecutive, and run on into later rows and subresources.
    pub box_size: Option<[u32; 3]>,
}

/// Texels of one subresource, or bytes of a buffer. As in `D3D12_BOX`, the ends are excluded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are Direct3D's")]
pub struct TexelBox {
    pub left: u64,
    pub top: u64,
    pub front: u64,
    pub right: u64,
    pub bottom: u64,
    pub back: u64,
}

impl TileShape {
    pub(super) fn extent(self) -> [u64; 3] {
        [
            self.width_in_texels,
            self.height_in_texels,
            self.depth_in_texels,
        ]
        .map(u64::from)
    }
}

impl SubresourceTiling {
    /// What a packed subresource reports.
    pub const PACKED: Self = Self {
        width_in_tiles: 0,
        height_in_tiles: 0,
        depth_in_tiles: 0,
        start_tile_index_in_overall_resource: PACKED_TILE,
    };

    /// Its width, height and depth in tiles.
    pub fn size(self) -> [u32; 3] {
        [
            self.width_in_tiles,
            self.height_in_tiles.into(),
            self.depth_in_tiles.into(),
        ]
    }
}

impl TileCoordinate {
    /// The tile at `[x, y, z]` of `subresource`.
    pub const fn new([x, y, z]: [u32; 3], subresource: u32) -> Self {
        Self {
            x,
            y,
            z,
            subresource,
        }
    }

    pub(super) fn position(self) -> [u32; 3] {
        [self.x, self.y, self.z]
    }
}

impl TileRegion {
    /// `num_tiles` consecutive tiles.
    pub const fn run(start: TileCoordinate, num_tiles: u32) -> Self {
        Self {
            start,
            num_tiles,
            box_size: None,
        }
    }

    /// A box of `[width, height, depth]` tiles.
    pub fn boxed(start: TileCoordinate, size: [u32; 3]) -> Self {
        Self {
            start,
            num_tiles: size.into_iter().fold(1, u32::saturating_mul),
            box_size: Some(size),
        }
    }
}

impl TexelBox {
    /// `width` by `height` texels of a 2D subresource, from (`left`, `top`).
    pub fn rectangle(left: u32, top: u32, width: u32, height: u32) -> Self {
        let [left, top, width, height] = [left, top, width, height].map(u64::from);
        Self::from([left, top, 0, left + width, top + height, 1])
    }
}

impl From<[u64; 6]> for TexelBox {
    /// From the members of `D3D12_BOX`, in their order.
    fn from([left, top, front, right, bottom, back]: [u64; 6]) -> Self {
        Self {
            left,
            top,
            front,
            right,
            bottom,
            back,
        }
    }
}
