//! The catalogue: every format's names, numbers and channels.
//!
//! A format is data. This module knows nothing of conversion, vertices or tiles.

mod coding;
mod describe;
mod error;
mod lookup;
mod row;
mod scalar;
mod spelling;
mod suggest;
mod table;
mod texel;

pub use coding::Grid;
pub(crate) use coding::{Planes, Scheme};
pub use error::FormatError;
pub(crate) use row::spelled;
pub use scalar::Scalar;
pub use texel::{Channel, Component, Kind, Texel};

use row::{Row, Sdk};
use table::TABLE;

/// A format of DirectXMath, DXGI, Direct3D 9 or Vulkan, or one spelled in DXGI's style.
/// It equals itself under any of its names.
///
/// ```
/// use dxpack_core::Format;
///
/// let colour: Format = "d3dcolor".parse()?;
/// assert_eq!(colour, Format::from_dxgi(87)?);
/// assert_eq!(colour.to_string(), "B8G8R8A8_UNORM");
/// assert_eq!("DEC3N".parse::<Format>()?.dxgi(), None);
/// # Ok::<(), dxpack_core::FormatError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Format {
    row: Option<u8>,
    texel: Option<Texel>,
}

/// A format's name and number in an SDK's enumeration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// The value of the enumerator.
    pub number: u32,
    /// The enumerator without its prefix.
    pub name: &'static str,
}

/// The smallest rectangle of texels that has bytes of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Texels across.
    pub width: u32,
    /// Texels down.
    pub height: u32,
    /// Bytes in the block.
    pub bytes: u32,
}

/// How a format stores its texels. Only [`Family::Texel`] converts element by element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// One typed texel or vector in each element.
    Texel,
    /// Channel widths without kinds.
    Typeless,
    /// BC1 to BC7.
    BlockCompressed,
    /// YUV, packed or planar.
    Video,
    /// RGB in 4:2:2 pairs.
    Subsampled,
    /// Indices into a palette.
    Palette,
    /// Eight texels in a byte.
    OneBit,
    /// A Direct3D 9 format with an encoding of its own, such as `CxV8U8`.
    Other,
    /// No layout at all: `UNKNOWN` and `UNUSED`.
    Unknown,
}

/// The row of every format that no SDK lists.
static UNLISTED: Row = row::sizeless(Family::Texel);

const _: () = assert!(TABLE.len() <= 256, "a row number is one byte");

impl Format {
    /// The format at `index` in [`Format::all`], for constants.
    ///
    /// # Panics
    ///
    /// If there are not so many.
    #[inline]
    pub const fn listed(index: usize) -> Self {
        Self {
            row: Some(index as u8),
            texel: TABLE[index].texel,
        }
    }

    const fn row(self) -> &'static Row {
        match self.row {
            Some(index) => &TABLE[index as usize],
            None => &UNLISTED,
        }
    }

    /// Every format that an SDK lists, those with a DXGI number first and in its order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..TABLE.len()).map(Self::listed)
    }

    /// The channels of one element, or an error that says why it has none and what to use.
    #[inline]
    pub fn texel(&self) -> Result<&Texel, FormatError> {
        // `ok_or` would make and drop an error on every call, even for a constant format.
        match &self.texel {
            Some(texel) => Ok(texel),
            None => Err(FormatError::NotConvertible(*self)),
        }
    }

    /// How it stores its texels.
    pub const fn family(self) -> Family {
        self.row().family
    }

    /// Its block, which is one texel unless it is compressed or subsampled.
    /// `None` for planar video formats and [`Family::Unknown`].
    pub const fn block(self) -> Option<Block> {
        match self.texel {
            Some(texel) => Some(Block {
                width: 1,
                height: 1,
                bytes: texel.size as u32,
            }),
            None => self.row().block,
        }
    }

    /// Bytes in one element or block, or 0 if it has none.
    pub const fn size(self) -> usize {
        match self.block() {
            Some(block) => block.bytes as usize,
            None => 0,
        }
    }

    /// The channels in one element, or 0 if it is not one texel.
    pub const fn channel_count(self) -> usize {
        match self.texel {
            Some(texel) => texel.count as usize,
            None => 0,
        }
    }

    /// Its `DXGI_FORMAT`, if it has one.
    pub const fn dxgi(self) -> Option<Name> {
        self.row().dxgi
    }

    /// Whether its DXGI number is Xbox's. On Windows, 189 and 190 are sampler feedback formats.
    pub const fn is_xbox_only(self) -> bool {
        self.row().is_xbox_only
    }

    /// Its `D3DDECLTYPE`, if it has one.
    pub const fn decltype(self) -> Option<Name> {
        self.row().decltype
    }

    /// Its `D3DFORMAT`, if it has one.
    pub const fn d3dformat(self) -> Option<Name> {
        self.row().d3dformat
    }

    /// The FourCCs that DDS files give it, apart from its `D3DFORMAT`.
    pub const fn four_ccs(self) -> &'static [&'static str] {
        self.row().four_ccs
    }

    /// Its DirectXMath type, such as `XMFLOAT3PK`, if it has one.
    pub fn directxmath(self) -> Option<String> {
        Some(Sdk::DirectXMath.full_name(self.row().directxmath?))
    }

    /// Its `VkFormat`, if it has one. It also answers to those with the same bits: the SCALED twin
    /// of an integer format, and `A8B8G8R8_UNORM_PACK32` and its kin.
    pub fn vulkan(self) -> Option<Name> {
        let &(number, name) = self.row().vulkan.first()?;
        Some(Name { number, name })
    }

    /// The full name of [`Self::vulkan`], such as `VK_FORMAT_R8_UNORM`.
    pub fn vulkan_name(self) -> Option<String> {
        Some(Sdk::Vulkan.full_name(self.vulkan()?.name))
    }

    /// Its `GPUTextureFormat` in WebGPU, or else its [vertex format](Self::webgpu_vertex).
    pub fn webgpu(self) -> Option<&'static str> {
        self.row().webgpu.or(self.webgpu_vertex())
    }

    /// Its `GPUVertexFormat` in WebGPU, such as `unorm8x4`, if it has one.
    pub const fn webgpu_vertex(self) -> Option<&'static str> {
        self.row().webgpu_vertex
    }

    /// Its Metal pixel format, such as `MTLPixelFormatRGBA8Unorm`, if it has one.
    pub fn metal(self) -> Option<String> {
        Some(Sdk::Metal.full_name(self.row().metal?))
    }

    /// Its sized internal format in OpenGL, if it has one. That does not fix the order of the bits:
    /// they are those of the pixel type that matches it, such as `GL_UNSIGNED_SHORT_5_6_5`.
    pub const fn opengl(self) -> Option<Name> {
        self.row().opengl
    }

    /// The full name of [`Self::opengl`], such as `GL_RGBA8`.
    pub fn opengl_name(self) -> Option<String> {
        Some(Sdk::OpenGl.full_name(self.opengl()?.name))
    }

    /// Each of its names in full: Direct3D's, and then Vulkan's, WebGPU's, Metal's and OpenGL's.
    pub fn names(self) -> Vec<String> {
        let mut names: Vec<(Sdk, &str)> = Vec::new();
        for name in self.row().names() {
            names.insert(names.partition_point(|other| other.0 <= name.0), name);
        }
        Vec::from_iter(names.into_iter().map(|(sdk, name)| sdk.full_name(name)))
    }

    /// For the 31 types of `DirectXPackedVector.h`, what follows `XMLoad` and `XMStore` in the
    /// names of their functions: `Float3PK`, `UDecN4_XR`.
    pub const fn packed_vector(self) -> Option<&'static str> {
        if self.row().is_packed_vector {
            self.row().directxmath
        } else {
            None
        }
    }
}
