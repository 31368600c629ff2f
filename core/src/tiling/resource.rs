//! A resource's description, and the limits that hold whether or not it is tiled.

use super::{TILE_BYTES, TilingError};
use crate::format::{Block, Family, Format};

const UNKNOWN: Format = Format::named("UNKNOWN");

/// What kind of resource it is, numbered as `D3D12_RESOURCE_DIMENSION`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dimension {
    /// Plain bytes.
    Buffer = 1,
    /// Has footprints, but cannot be tiled.
    Texture1D = 2,
    /// Arrays and cubes too.
    Texture2D = 3,
    /// A volume.
    Texture3D = 4,
}

/// A buffer or texture, as it would be described to Direct3D. It is checked where it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Resource {
    /// Its kind.
    pub dimension: Dimension,
    /// `UNKNOWN` for a buffer.
    pub format: Format,
    /// Texels across mip 0, or the bytes of a buffer.
    pub width: u64,
    /// Texels down mip 0.
    pub height: u32,
    /// 1 unless it is 3D.
    pub depth: u32,
    /// Its slices, six for each cube.
    pub array_size: u32,
    /// 0 asks for the full chain, as in Direct3D.
    pub mip_levels: u32,
    /// Samples in each texel.
    pub samples: u32,
}

/// The bytes of one subresource in linear memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageSize {
    /// Bytes in a row of texels or blocks, without padding.
    pub row_bytes: u64,
    /// Rows of texels or blocks in each depth slice.
    pub rows: u32,
    /// Depth slices.
    pub depth: u32,
}

impl ImageSize {
    pub(super) fn new([width, height, depth]: [u64; 3], block: Block) -> Self {
        Self {
            row_bytes: width.div_ceil(block.width.into()) * u64::from(block.bytes),
            rows: height.div_ceil(block.height.into()) as u32,
            depth: depth as u32,
        }
    }

    /// Its bytes without padding.
    pub fn bytes(self) -> u64 {
        self.row_bytes * u64::from(self.rows) * u64::from(self.depth)
    }
}

impl Resource {
    /// The largest buffer whose tiles can be counted in 32 bits.
    pub const MAX_BUFFER_BYTES: u64 = u32::MAX as u64 * TILE_BYTES as u64;

    /// A buffer of `bytes`.
    pub const fn buffer(bytes: u64) -> Self {
        Self {
            dimension: Dimension::Buffer,
            format: UNKNOWN,
            width: bytes,
            height: 1,
            depth: 1,
            array_size: 1,
            mip_levels: 1,
            samples: 1,
        }
    }

    /// A 1D texture with one mip.
    pub const fn texture_1d(format: Format, width: u32) -> Self {
        Self {
            dimension: Dimension::Texture1D,
            format,
            ..Self::buffer(width as u64)
        }
    }

    /// A 2D texture with one mip.
    pub const fn texture_2d(format: Format, width: u32, height: u32) -> Self {
        Self {
            dimension: Dimension::Texture2D,
            height,
            ..Self::texture_1d(format, width)
        }
    }

    /// A 3D texture with one mip.
    pub const fn texture_3d(format: Format, width: u32, height: u32, depth: u32) -> Self {
        Self {
            dimension: Dimension::Texture3D,
            depth,
            ..Self::texture_2d(format, width, height)
        }
    }

    /// A cube with one mip, which is an array of six slices.
    pub const fn cube(format: Format, size: u32) -> Self {
        Self::texture_2d(format, size, size).with_array_size(6)
    }

    /// The same with this many mips, or with the full chain for 0.
    pub const fn with_mip_levels(self, mip_levels: u32) -> Self {
        Self { mip_levels, ..self }
    }

    /// The same with this many slices.
    pub const fn with_array_size(self, array_size: u32) -> Self {
        Self { array_size, ..self }
    }

    /// The same with this many samples in each texel.
    pub const fn with_samples(self, samples: u32) -> Self {
        Self { samples, ..self }
    }

    /// Checks Direct3D's limits, and counts the mips of a full chain.
    pub(super) fn checked(self) -> Result<Self, TilingError> {
        // In the order of `fields`. A texture's are the `D3D12_REQ_` constants, and
        // `D3D12_MAX_MULTISAMPLE_SAMPLE_COUNT`.
        let (subject, limits) = match self.dimension {
            Dimension::Buffer => ("a buffer", [Self::MAX_BUFFER_BYTES, 1, 1, 1, 1]),
            Dimension::Texture1D => ("a 1D texture", [16384, 1, 1, 2048, 1]),
            Dimension::Texture2D => ("a 2D texture", [16384, 16384, 1, 2048, 32]),
            Dimension::Texture3D => ("a 3D texture", [2048, 2048, 2048, 1, 1]),
        };
        let fields = [
            ("the width", self.width),
            ("the height", self.height.into()),
            ("the depth", self.depth.into()),
            ("the array size", self.array_size.into()),
            ("the sample count", self.samples.into()),
        ];
        for ((name, value), limit) in fields.into_iter().zip(limits) {
            TilingError::check_limit(name, value, limit, subject)?;
        }
        if self.is_buffer() && self.format != UNKNOWN {
            return Err(TilingError::Unsupported(
                "the format of a buffer must be UNKNOWN",
            ));
        }
        if self.samples > 1 && self.format.family() == Family::BlockCompressed {
            return Err(TilingError::Samples {
                samples: self.samples,
                rule: "block-compressed formats cannot be multisampled",
            });
        }
        Ok(self.with_mip_levels(self.checked_mip_levels()?))
    }

    fn checked_mip_levels(self) -> Result<u32, TilingError> {
        let mip_levels = self.mip_levels;
        if self.is_buffer() || self.samples > 1 {
            let subject = "a buffer or a multisampled texture";
            TilingError::check_limit("the mip count", mip_levels.max(1).into(), 1, subject)?;
            return Ok(1);
        }
        let extent = self.mip_extent(0);
        let limit = extent.into_iter().fold(1, u64::max).ilog2() + 1;
        if mip_levels > limit {
            return Err(TilingError::TooManyMips {
                mip_levels,
                limit,
                extent,
            });
        }
        Ok(if mip_levels == 0 { limit } else { mip_levels })
    }

    pub(super) fn is_buffer(self) -> bool {
        self.dimension == Dimension::Buffer
    }

    pub(super) fn mip_extent(self, mip: u32) -> [u64; 3] {
        [self.width, self.height.into(), self.depth.into()].map(|size| (size >> mip).max(1))
    }

    /// The block of its format, or the rule that leaves it without one. A buffer's is one byte.
    pub(super) fn block(self) -> Result<Block, &'static str> {
        if self.is_buffer() {
            return Ok(Block {
                width: 1,
                height: 1,
                bytes: 1,
            });
        }
        if self.format.dxgi().is_none() {
            return Err("it has no DXGI_FORMAT, so no Direct3D 11 or 12 texture can have it");
        }
        self.format.block().ok_or(match self.format.family() {
            Family::Video => "the planes of this video format are not known",
            _ => "a texture needs a format with a size",
        })
    }
}

/// For the `R24G8` and `R32G8X24` families, the typed format that reads the depth plane.
pub(super) fn depth_plane(format: Format) -> Option<Format> {
    match format.dxgi()?.number {
        19..=22 => Some(const { Format::named("R32_FLOAT") }),
        44..=47 => Some(const { Format::named("R24_UNORM_X8_TYPELESS") }),
        _ => None,
    }
}
