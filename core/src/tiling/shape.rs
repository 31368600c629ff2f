//! Which formats can be tiled, and the shape of their tiles.

use super::resource::depth_plane;
use super::{Dimension, Resource, TILE_BYTES, TileShape, TilingError};
use crate::format::{Block, Family, Format};

// Direct3D's standard shapes, in elements of 1, 2, 4, 8 and 16 bytes.
const FLAT: [[u32; 3]; 5] = [
    [256, 256, 1],
    [256, 128, 1],
    [128, 128, 1],
    [128, 64, 1],
    [64, 64, 1],
];
const SOLID: [[u32; 3]; 5] = [
    [64, 32, 32],
    [32, 32, 32],
    [32, 32, 16],
    [32, 16, 16],
    [16, 16, 16],
];

/// The shape of a tile in texels, which no extent or tier changes. Defined for 1, 2, 4, 8 and 16
/// samples, although Direct3D promises only 1 and 4.
pub fn tile_shape(
    format: Format,
    dimension: Dimension,
    samples: u32,
) -> Result<TileShape, TilingError> {
    let resource = Resource {
        dimension,
        format,
        samples,
        ..Resource::buffer(1)
    }
    .checked()?;
    shape_of(resource, tileable_block(resource)?)
}

/// The block of a format that can be tiled.
pub(super) fn tileable_block(resource: Resource) -> Result<Block, TilingError> {
    let format = resource.format;
    let rule = match (format.family(), resource.block()) {
        (Family::Video | Family::Palette, _) => "video and palette formats have no tile shape",
        (Family::Subsampled, _) => "4:2:2 formats, which pack texels in pairs, have no tile shape",
        (Family::OneBit, _) => "1-bit formats have no tile shape",
        (_, Err(rule)) => rule,
        (_, Ok(Block { bytes: 12, .. })) => "96-bit formats have no tile shape",
        _ if depth_plane(format).is_some() => {
            "formats with stencil (the R24G8 and R32G8X24 families) are excluded; D16 and D32 work"
        }
        (_, Ok(block)) => return Ok(block),
    };
    Err(TilingError::NotTileable { format, rule })
}

pub(super) fn shape_of(resource: Resource, block: Block) -> Result<TileShape, TilingError> {
    let row = block.bytes.ilog2() as usize;
    let [width, height, depth] = match resource.dimension {
        Dimension::Buffer => [TILE_BYTES as u32, 1, 1],
        Dimension::Texture1D => {
            return Err(TilingError::Unsupported(
                "1D textures cannot be tiled at any tier",
            ));
        }
        Dimension::Texture2D => FLAT[row],
        Dimension::Texture3D => SOLID[row],
    };
    let samples = resource.samples;
    if !matches!(samples, 1 | 2 | 4 | 8 | 16) {
        return Err(TilingError::Samples {
            samples,
            rule: "only 1, 2, 4, 8 and 16 have a tile shape",
        });
    }
    // Each doubling of the samples halves the width and the height in turn.
    let halvings = samples.ilog2();
    Ok(TileShape {
        width_in_texels: (width >> halvings.div_ceil(2)) * block.width,
        height_in_texels: (height >> (halvings / 2)) * block.height,
        depth_in_texels: depth,
    })
}
