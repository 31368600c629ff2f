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

    /// Each name that the row has, beside the prefix that its SDK gives it.
    pub const fn names(&self) -> [(&'static str, Option<&'static str>); 6] {
        const fn text(name: Option<Name>) -> Option<&'static str> {
            match name {
                Some(name) => Some(name.name),
                None => None,
            }
        }
        [
            ("DXGI_FORMAT_", text(self.dxgi)),
            ("D3DDECLTYPE_", text(self.decltype)),
            ("D3DFMT_", text(self.d3dformat)),
            ("XM", self.directxmath),
            ("D3DFMT_", self.four_ccs.first().copied()),
            ("D3DFMT_", self.four_ccs.last().copied()),
        ]
    }
}
