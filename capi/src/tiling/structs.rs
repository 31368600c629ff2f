//! Direct3D's structures, with the SDK's member names and layouts.

#![allow(non_snake_case, reason = "the names are the SDK's")]

use dxpack_core::tiling::{
    Dimension, PackedMipDesc, Resource, SubresourceTiling, TexelBox, TileCoordinate, TileRegion,
    TileShape,
};

use super::unknown;
use crate::format_ids::format_of;
use crate::status::Outcome;

/// A buffer, whose format is `DXPACK_FORMAT_UNKNOWN` and whose width is in bytes.
pub const DXPACK_RESOURCE_DIMENSION_BUFFER: u32 = 1;
/// A 1D texture has footprints, but cannot be tiled.
pub const DXPACK_RESOURCE_DIMENSION_TEXTURE1D: u32 = 2;
/// A 2D texture or array. A cube is an array of six slices.
pub const DXPACK_RESOURCE_DIMENSION_TEXTURE2D: u32 = 3;
/// A 3D texture.
pub const DXPACK_RESOURCE_DIMENSION_TEXTURE3D: u32 = 4;

/// `DXGI_SAMPLE_DESC`. `Count` is 1 without multisampling, and `Quality` is ignored.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackSampleDesc {
    pub Count: u32,
    pub Quality: u32,
}

/// `D3D12_RESOURCE_DESC`. `Dimension` is a `DXPACK_RESOURCE_DIMENSION_*`, and `MipLevels` 0 is the
/// full chain. `Alignment`, `Layout` and `Flags` are ignored. Extents go up to 16384 (2048 in 3D),
/// and slices up to 2048.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackResourceDesc {
    pub Dimension: u32,
    pub Alignment: u64,
    pub Width: u64,
    pub Height: u32,
    pub DepthOrArraySize: u16,
    pub MipLevels: u16,
    pub Format: u32,
    pub SampleDesc: DxpackSampleDesc,
    pub Layout: u32,
    pub Flags: u32,
}

/// `D3D11_PACKED_MIP_DESC` and `D3D12_PACKED_MIP_INFO`, 12 bytes. For an array it covers one slice.
/// Without packed mips the tile count and the start are 0. With them, a start of 0 means that
/// every mip is packed.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackPackedMipDesc {
    pub NumStandardMips: u8,
    pub NumPackedMips: u8,
    pub NumTilesForPackedMips: u32,
    pub StartTileIndexInOverallResource: u32,
}

/// `D3D11_TILE_SHAPE` and `D3D12_TILE_SHAPE`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackTileShape {
    pub WidthInTexels: u32,
    pub HeightInTexels: u32,
    pub DepthInTexels: u32,
}

/// `D3D11_SUBRESOURCE_TILING` and `D3D12_SUBRESOURCE_TILING`. A packed subresource has 0, 0, 0 and
/// `DXPACK_PACKED_TILE`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackSubresourceTiling {
    pub WidthInTiles: u32,
    pub HeightInTiles: u16,
    pub DepthInTiles: u16,
    pub StartTileIndexInOverallResource: u32,
}

/// `D3D11_TILED_RESOURCE_COORDINATE` and its Direct3D 12 twin, in tiles. With a packed subresource,
/// `X` counts through the tail of its slice, and `Y` and `Z` are 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackTiledResourceCoordinate {
    pub X: u32,
    pub Y: u32,
    pub Z: u32,
    pub Subresource: u32,
}

/// `D3D12_TILE_REGION_SIZE` and its Direct3D 11 twin: `NumTiles` consecutive tiles, or with
/// `UseBox` a box of that volume, whose depth steps through the slices of an array.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackTileRegionSize {
    pub NumTiles: u32,
    pub UseBox: i32,
    pub Width: u32,
    pub Height: u16,
    pub Depth: u16,
}

/// `D3D11_BOX` and `D3D12_BOX`, in texels. `right`, `bottom` and `back` are excluded.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DxpackBox {
    pub left: u32,
    pub top: u32,
    pub front: u32,
    pub right: u32,
    pub bottom: u32,
    pub back: u32,
}

pub(super) fn dimension_of(number: u32) -> Outcome<Dimension> {
    match number {
        DXPACK_RESOURCE_DIMENSION_BUFFER => Ok(Dimension::Buffer),
        DXPACK_RESOURCE_DIMENSION_TEXTURE1D => Ok(Dimension::Texture1D),
        DXPACK_RESOURCE_DIMENSION_TEXTURE2D => Ok(Dimension::Texture2D),
        DXPACK_RESOURCE_DIMENSION_TEXTURE3D => Ok(Dimension::Texture3D),
        _ => Err(unknown(
            "the dimension",
            number,
            "a DXPACK_RESOURCE_DIMENSION_*",
        )),
    }
}

impl DxpackResourceDesc {
    pub(super) fn to_core(self) -> Outcome<Resource> {
        let dimension = dimension_of(self.Dimension)?;
        let (depth, array_size) = match dimension {
            Dimension::Texture3D => (self.DepthOrArraySize.into(), 1),
            _ => (1, self.DepthOrArraySize.into()),
        };
        Ok(Resource {
            dimension,
            format: format_of(self.Format)?,
            width: self.Width,
            height: self.Height,
            depth,
            array_size,
            mip_levels: self.MipLevels.into(),
            samples: self.SampleDesc.Count,
        })
    }
}

impl From<PackedMipDesc> for DxpackPackedMipDesc {
    fn from(desc: PackedMipDesc) -> Self {
        Self {
            NumStandardMips: desc.num_standard_mips,
            NumPackedMips: desc.num_packed_mips,
            NumTilesForPackedMips: desc.num_tiles_for_packed_mips,
            StartTileIndexInOverallResource: desc.start_tile_index_in_overall_resource,
        }
    }
}

impl From<DxpackPackedMipDesc> for PackedMipDesc {
    fn from(desc: DxpackPackedMipDesc) -> Self {
        Self {
            num_standard_mips: desc.NumStandardMips,
            num_packed_mips: desc.NumPackedMips,
            num_tiles_for_packed_mips: desc.NumTilesForPackedMips,
            start_tile_index_in_overall_resource: desc.StartTileIndexInOverallResource,
        }
    }
}

impl From<TileShape> for DxpackTileShape {
    fn from(shape: TileShape) -> Self {
        Self {
            WidthInTexels: shape.width_in_texels,
            HeightInTexels: shape.height_in_texels,
            DepthInTexels: shape.depth_in_texels,
        }
    }
}

impl From<SubresourceTiling> for DxpackSubresourceTiling {
    fn from(tiling: SubresourceTiling) -> Self {
        Self {
            WidthInTiles: tiling.width_in_tiles,
            HeightInTiles: tiling.height_in_tiles,
            DepthInTiles: tiling.depth_in_tiles,
            StartTileIndexInOverallResource: tiling.start_tile_index_in_overall_resource,
        }
    }
}

impl From<TileCoordinate> for DxpackTiledResourceCoordinate {
    fn from(tile: TileCoordinate) -> Self {
        Self {
            X: tile.x,
            Y: tile.y,
            Z: tile.z,
            Subresource: tile.subresource,
        }
    }
}

impl From<DxpackTiledResourceCoordinate> for TileCoordinate {
    fn from(tile: DxpackTiledResourceCoordinate) -> Self {
        Self::new([tile.X, tile.Y, tile.Z], tile.Subresource)
    }
}

impl From<TileRegion> for DxpackTileRegionSize {
    fn from(region: TileRegion) -> Self {
        let [width, height, depth] = region.box_size.unwrap_or_default();
        Self {
            NumTiles: region.num_tiles,
            UseBox: region.box_size.is_some().into(),
            Width: width,
            Height: height as u16,
            Depth: depth as u16,
        }
    }
}

impl DxpackTileRegionSize {
    pub(super) fn at(self, start: DxpackTiledResourceCoordinate) -> TileRegion {
        TileRegion {
            start: start.into(),
            num_tiles: self.NumTiles,
            box_size: (self.UseBox != 0).then_some([
                self.Width,
                self.Height.into(),
                self.Depth.into(),
            ]),
        }
    }
}

impl From<DxpackBox> for TexelBox {
    fn from(texels: DxpackBox) -> Self {
        Self {
            left: texels.left.into(),
            top: texels.top.into(),
            front: texels.front.into(),
            right: texels.right.into(),
            bottom: texels.bottom.into(),
            back: texels.back.into(),
        }
    }
}
