//! One row of the table, and the words that rows are written in.

use super::spelling::parse;
use super::{Block, Family, Name, Texel};

#[derive(Debug)]
pub(super) struct Row {
    pub family: Family,
    pub texel: Option<Texel>,
    pub block: Option<Block>,
    pub dxgi: Option<Name>,
    pub decltype: Option<Name>,
    pub d3dformat: Option<Name>,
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
        dxgi: None,
        decltype: None,
        d3dformat: None,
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

pub(super) const fn texel(spelling: &str) -> Row {
    let Ok(texel) = parse(spelling) else {
        panic!("a row of the table is misspelled");
    };
    Row {
        texel: Some(texel),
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
    pub const fn names(&self) -> [(&'static str, Option<&'static str>); 4] {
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
        ]
    }
}
