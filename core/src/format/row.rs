//! One row of the table, and the words that rows are written in.

use super::spelling::parse;
use super::{Block, Family, Name, Planes, Scheme, Texel};

#[derive(Debug)]
pub(super) struct Row {
    pub family: Family,
    pub texel: Option<Texel>,
    pub block: Option<Block>,
    /// How it is decoded, and the channels that this gives, if it has no `texel`.
    pub coding: Option<(Scheme, Texel)>,
    pub planes: Option<Planes>,
    pub dxgi: Option<Name>,
    pub decltype: Option<Name>,
    pub d3dformat: Option<Name>,
    pub four_ccs: &'static [&'static str],
    /// The DirectXMath type without `XM`, in the letter case of its load and store functions.
    pub directxmath: Option<&'static str>,
    pub is_packed_vector: bool,
    /// Whether its DXGI number is Xbox's alone.
    pub is_xbox_only: bool,
    pub vulkan: &'static [(u32, &'static str)],
    pub webgpu: Option<&'static str>,
    pub webgpu_vertex: Option<&'static str>,
    pub metal: Option<&'static str>,
    pub opengl: Option<Name>,
}

/// A format with no bytes of its own, or with planes of different sizes.
pub(super) const fn sizeless(family: Family) -> Row {
    Row {
        family,
        texel: None,
        block: None,
        coding: None,
        planes: None,
        dxgi: None,
        decltype: None,
        d3dformat: None,
        four_ccs: &[],
        directxmath: None,
        is_packed_vector: false,
        is_xbox_only: false,
        vulkan: &[],
        webgpu: None,
        webgpu_vertex: None,
        metal: None,
        opengl: None,
    }
}

/// A format known only by the size of its block.
pub(super) const fn opaque(family: Family, width: u32, height: u32, bytes: u32) -> Row {
    Row {
        block: Some(Block {
            width,
            height,
            bytes,
        }),
        ..sizeless(family)
    }
}

/// A block-compressed format, and the spelling of what it decodes to.
pub(super) const fn blocks(scheme: Scheme, bytes: u32, plain: &str) -> Row {
    opaque(Family::BlockCompressed, 4, 4, bytes).gives(scheme, plain)
}

/// A planar video format, whose chroma is shared by `across` times `down` texels.
pub(super) const fn planar(bytes: u32, across: u32, down: u32) -> Row {
    Row {
        planes: Some(Planes {
            bytes,
            across,
            down,
        }),
        ..sizeless(Family::Video)
    }
}

/// The layout of a spelling in the source.
pub(crate) const fn spelled(spelling: &str) -> Texel {
    let Ok(texel) = parse(spelling) else {
        panic!("a layout is misspelled");
    };
    texel
}

pub(super) const fn texel(spelling: &str) -> Row {
    Row {
        texel: Some(spelled(spelling)),
        ..sizeless(Family::Texel)
    }
}

/// A DXGI format whose name spells its layout.
pub(super) const fn dxgi(number: u32, name: &'static str) -> Row {
    texel(name).dxgi(number, name)
}

pub(super) const fn four_cc(letters: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*letters)
}

impl Row {
    pub const fn gives(self, scheme: Scheme, plain: &str) -> Self {
        Self {
            coding: Some((scheme, spelled(plain))),
            ..self
        }
    }

    pub const fn four_ccs(self, four_ccs: &'static [&'static str]) -> Self {
        Self { four_ccs, ..self }
    }

    pub const fn dxgi(self, number: u32, name: &'static str) -> Self {
        Self {
            dxgi: Some(Name { number, name }),
            ..self
        }
    }

    pub const fn decltype(self, number: u32, name: &'static str) -> Self {
        Self {
            decltype: Some(Name { number, name }),
            ..self
        }
    }

    pub const fn d3dformat(self, number: u32, name: &'static str) -> Self {
        Self {
            d3dformat: Some(Name { number, name }),
            ..self
        }
    }

    /// A type of `DirectXMath.h`.
    pub const fn vector(self, name: &'static str) -> Self {
        Self {
            directxmath: Some(name),
            ..self
        }
    }

    /// A type of `DirectXPackedVector.h`, with a load and a store function.
    pub const fn packed_vector(self, name: &'static str) -> Self {
        Self {
            is_packed_vector: true,
            ..self.vector(name)
        }
    }

    pub const fn on_xbox(self) -> Self {
        Self {
            is_xbox_only: true,
            ..self
        }
    }

    pub const fn vulkan(self, vulkan: &'static [(u32, &'static str)]) -> Self {
        Self { vulkan, ..self }
    }

    pub const fn webgpu(self, name: &'static str) -> Self {
        Self {
            webgpu: Some(name),
            ..self
        }
    }

    pub const fn webgpu_vertex(self, name: &'static str) -> Self {
        Self {
            webgpu_vertex: Some(name),
            ..self
        }
    }

    pub const fn metal(self, name: &'static str) -> Self {
        Self {
            metal: Some(name),
            ..self
        }
    }

    pub const fn opengl(self, number: u32, name: &'static str) -> Self {
        Self {
            opengl: Some(Name { number, name }),
            ..self
        }
    }

    /// Name `index` of the row without its prefix, or `None` past the last. A name that the row
    /// lacks is empty.
    pub const fn name(&self, index: usize) -> Option<(Sdk, &'static str)> {
        const fn text(name: Option<Name>) -> Option<&'static str> {
            match name {
                Some(name) => Some(name.name),
                None => None,
            }
        }
        /// The names that have a member each, before the two lists.
        const FIXED: usize = 8;
        let first_vulkan = FIXED + self.four_ccs.len();
        let (sdk, name) = match index {
            0 => (Sdk::Dxgi, text(self.dxgi)),
            1 => (Sdk::Decltype, text(self.decltype)),
            2 => (Sdk::D3dFormat, text(self.d3dformat)),
            3 => (Sdk::DirectXMath, self.directxmath),
            4 => (Sdk::WebGpu, self.webgpu),
            5 => (Sdk::WebGpu, self.webgpu_vertex),
            6 => (Sdk::Metal, self.metal),
            7 => (Sdk::OpenGl, text(self.opengl)),
            _ if index < first_vulkan => (Sdk::FourCc, Some(self.four_ccs[index - FIXED])),
            _ if index - first_vulkan < self.vulkan.len() => {
                (Sdk::Vulkan, Some(self.vulkan[index - first_vulkan].1))
            }
            _ => return None,
        };
        match name {
            Some(name) => Some((sdk, name)),
            None => Some((sdk, "")),
        }
    }

    /// Each name that the row has, without its prefix.
    pub fn names(&self) -> impl Iterator<Item = (Sdk, &'static str)> {
        (0..)
            .map_while(|index| self.name(index))
            .filter(|(_, name)| !name.is_empty())
    }
}

/// Whose name it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sdk {
    Dxgi,
    Decltype,
    D3dFormat,
    DirectXMath,
    FourCc,
    Vulkan,
    WebGpu,
    Metal,
    OpenGl,
}

impl Sdk {
    /// What may stand before its names.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::Dxgi => "DXGI_FORMAT_",
            Self::Decltype => "D3DDECLTYPE_",
            Self::D3dFormat | Self::FourCc => "D3DFMT_",
            Self::DirectXMath => "XM",
            Self::Vulkan => "VK_FORMAT_",
            Self::WebGpu => "",
            Self::Metal => "MTLPixelFormat",
            Self::OpenGl => "GL_",
        }
    }

    /// One of its names as its own headers write it.
    pub fn full_name(self, name: &str) -> String {
        match self {
            Self::FourCc => name.to_owned(),
            Self::DirectXMath => self.prefix().to_owned() + &name.to_ascii_uppercase(),
            _ => self.prefix().to_owned() + name,
        }
    }
}
