//! A texture's shape, and where each of its images lies in its data.

use std::ops::Range;

use super::TextureError;
use crate::codec::Extent;
use crate::format::Format;
use crate::tiling::{Dimension, Resource};

/// What a texture's alpha means, numbered as in a DDS file. It changes no conversion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AlphaMode {
    /// The file does not say.
    #[default]
    Unknown,
    /// Transparency.
    Straight,
    /// Transparency, by which the colours have been multiplied.
    Premultiplied,
    /// It is 1 everywhere.
    Opaque,
    /// A fourth channel of any other data.
    Custom,
}

impl AlphaMode {
    /// In the order of their numbers.
    pub const ALL: [Self; 5] = [
        Self::Unknown,
        Self::Straight,
        Self::Premultiplied,
        Self::Opaque,
        Self::Custom,
    ];
}

/// The shape of a texture. Its data has no padding: each layer has all its mips before the next,
/// and each mip of a volume has its slices together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Description {
    /// Any format whose size is known.
    pub format: Format,
    /// Anything but a buffer.
    pub dimension: Dimension,
    /// Texels across mip 0.
    pub width: u32,
    /// Texels down mip 0.
    pub height: u32,
    /// 1 unless it is a volume.
    pub depth: u32,
    /// 0 asks for the full chain, as in Direct3D.
    pub mip_levels: u32,
    /// Its layers, six for each cube: +x, -x, +y, -y, +z and -z.
    pub array_size: u32,
    /// Whether each six layers are a cube.
    pub is_cube: bool,
    /// What its alpha means.
    pub alpha_mode: AlphaMode,
}

/// One mip of one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subresource {
    /// Bytes from the start of the texture's data.
    pub offset: u64,
    /// Its bytes.
    pub size: u64,
    /// Bytes in a row of texels or blocks.
    pub row_pitch: u64,
    /// Bytes in a slice.
    pub slice_pitch: u64,
    /// Its texels.
    pub extent: Extent,
}

impl Subresource {
    /// Its place in data that is known to hold it.
    pub fn range(&self) -> Range<usize> {
        self.offset as usize..(self.offset + self.size) as usize
    }
}

impl Description {
    /// The most texels along a side.
    pub const MAX_SIDE: u32 = 65_536;
    /// The most layers.
    pub const MAX_LAYERS: u32 = 2048;

    /// One 2D image with no mips.
    pub const fn image(format: Format, width: u32, height: u32) -> Self {
        Self {
            format,
            dimension: Dimension::Texture2D,
            width,
            height,
            depth: 1,
            mip_levels: 1,
            array_size: 1,
            is_cube: false,
            alpha_mode: AlphaMode::Unknown,
        }
    }

    /// The mips down to a single texel.
    pub fn full_chain(&self) -> u32 {
        self.width.max(self.height).max(self.depth).max(1).ilog2() + 1
    }

    /// The same with its mips counted and the alpha mode that its format implies, unless it is
    /// past a limit or contradicts itself.
    pub fn checked(mut self) -> Result<Self, TextureError> {
        if self.mip_levels == 0 {
            self.mip_levels = self.full_chain();
        }
        let (side, layers) = (Self::MAX_SIDE, Self::MAX_LAYERS);
        let limits = match self.dimension {
            Dimension::Texture1D => [
                ("height of a 1D texture", 1),
                ("depth of a 1D texture", 1),
                ("number of layers", layers),
            ],
            Dimension::Texture2D => [
                ("height", side),
                ("depth of a 2D texture", 1),
                ("number of layers", layers),
            ],
            Dimension::Texture3D => [
                ("height", side),
                ("depth", side),
                ("number of layers of a volume", 1),
            ],
            Dimension::Buffer => {
                return Err(TextureError::Invalid("a buffer is not a texture".into()));
            }
        };
        let limits = [("width", side)]
            .into_iter()
            .chain(limits)
            .chain([("number of mips", self.full_chain())]);
        let values = [
            self.width,
            self.height,
            self.depth,
            self.array_size,
            self.mip_levels,
        ];
        if let Some(((name, limit), value)) = limits
            .zip(values)
            .find(|((_, limit), value)| !(1..=*limit).contains(value))
        {
            return Err(TextureError::PastLimit {
                name,
                value: value.into(),
                limit,
            });
        }
        if self.is_cube
            && (!self.array_size.is_multiple_of(6) || self.dimension != Dimension::Texture2D)
        {
            let layers = self.array_size;
            return Err(TextureError::Invalid(format!(
                "a cube is six 2D layers, and this texture has {layers}"
            )));
        }
        if self.format.grid(1, 1).is_none() {
            let format = self.format;
            return Err(TextureError::UnknownPixelFormat(format!(
                "the size of a texture of {format} is not known"
            )));
        }
        // Only the premultiplied formats have a twin.
        if self.dxgi_format() != self.format {
            self.alpha_mode = AlphaMode::Premultiplied;
        }
        Ok(self)
    }

    /// Bytes in all its data.
    pub fn size(&self) -> Result<u64, TextureError> {
        let this = self.checked()?;
        Ok(this.chain_size(this.mip_levels) * u64::from(this.array_size))
    }

    /// Where one image lies.
    pub fn subresource(&self, mip: u32, layer: u32) -> Result<Subresource, TextureError> {
        let this = self.checked()?;
        for (name, index, count) in [
            ("mip", mip, this.mip_levels),
            ("layer", layer, this.array_size),
        ] {
            if index >= count {
                return Err(TextureError::NoSubresource { name, index, count });
            }
        }
        Ok(Subresource {
            offset: u64::from(layer) * this.chain_size(this.mip_levels) + this.chain_size(mip),
            ..this.mip(mip)
        })
    }

    /// As it would be described to Direct3D, for its tiling or its footprints.
    pub fn resource(&self) -> Resource {
        Resource {
            dimension: self.dimension,
            format: self.dxgi_format(),
            width: self.width.into(),
            height: self.height,
            depth: self.depth,
            array_size: self.array_size,
            mip_levels: self.mip_levels,
            samples: 1,
        }
    }

    /// Its format, or for a premultiplied one the DXGI format with the same blocks.
    pub(super) fn dxgi_format(&self) -> Format {
        let twins = const {
            [
                (Format::named("DXT2"), Format::named("DXT3")),
                (Format::named("DXT4"), Format::named("DXT5")),
            ]
        };
        twins
            .iter()
            .find(|twin| twin.0 == self.format)
            .map_or(self.format, |twin| twin.1)
    }

    /// Bytes in the first `mips` of one layer.
    fn chain_size(&self, mips: u32) -> u64 {
        (0..mips).map(|mip| self.mip(mip).size).sum()
    }

    /// A mip of a checked description, as if it were at the start.
    fn mip(&self, mip: u32) -> Subresource {
        let [width, height, depth] =
            [self.width, self.height, self.depth].map(|side| (side >> mip).max(1) as usize);
        let grid = self.format.grid(width, height).expect("it was checked");
        let row_pitch = (grid.columns * grid.size) as u64;
        let slice_pitch = row_pitch * grid.rows as u64;
        Subresource {
            offset: 0,
            size: slice_pitch * depth as u64,
            row_pitch,
            slice_pitch,
            extent: Extent {
                width,
                height,
                depth,
            },
        }
    }
}
