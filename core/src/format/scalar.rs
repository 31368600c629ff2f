//! The number types that arrays of unpacked values hold.

use std::fmt;

use super::Kind;

/// The type of one number in an array of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is the Rust type of the same name")]
pub enum Scalar {
    F32,
    F64,
    F16,
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
}

impl Scalar {
    /// Bytes in one number.
    pub const fn size(self) -> usize {
        match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 | Self::F16 => 2,
            Self::U32 | Self::I32 | Self::F32 => 4,
            Self::U64 | Self::I64 | Self::F64 => 8,
        }
    }

    /// [`Kind::Float`], [`Kind::Uint`] or [`Kind::Sint`].
    pub const fn kind(self) -> Kind {
        match self {
            Self::F16 | Self::F32 | Self::F64 => Kind::Float,
            Self::U8 | Self::U16 | Self::U32 | Self::U64 => Kind::Uint,
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => Kind::Sint,
        }
    }

    /// The narrowest integer type with at least `bits` bits, up to 64.
    pub const fn integer(signed: bool, bits: u32) -> Self {
        match (signed, bits) {
            (false, ..=8) => Self::U8,
            (false, 9..=16) => Self::U16,
            (false, 17..=32) => Self::U32,
            (false, _) => Self::U64,
            (true, ..=8) => Self::I8,
            (true, 9..=16) => Self::I16,
            (true, 17..=32) => Self::I32,
            (true, _) => Self::I64,
        }
    }
}

/// Spelled as in NumPy: `float32`, `uint8`.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let family = match self.kind() {
            Kind::Float => "float",
            Kind::Uint => "uint",
            _ => "int",
        };
        write!(f, "{family}{}", self.size() * 8)
    }
}
