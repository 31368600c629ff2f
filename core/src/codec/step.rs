//! The steps that a conversion is planned in, before they are bound to a SIMD level.

use arrayvec::ArrayVec;

use super::Rounding;
use super::rules::fixed::Field;
use super::rules::rescale::Ratio;
use crate::format::{Channel, Scalar, Texel};

/// One item for each number of an element.
pub(super) type PerChannel<T> = ArrayVec<T, 4>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Byte {
    /// This byte of the source element.
    From(u8),
    Constant(u8),
}

/// What each byte of a destination element is. Elements have at most 16 bytes.
#[derive(Clone, Debug)]
pub(super) struct ByteMap {
    pub src_size: usize,
    pub bytes: ArrayVec<Byte, 16>,
}

impl ByteMap {
    pub fn is_identity(&self) -> bool {
        self.bytes
            .iter()
            .copied()
            .eq((0..self.src_size as u8).map(Byte::From))
    }

    /// This map and then `next`, as one.
    pub fn then(&self, next: &Self) -> Self {
        let resolve = |byte: &Byte| match *byte {
            Byte::From(at) => self.bytes[usize::from(at)],
            constant => constant,
        };
        Self {
            src_size: self.src_size,
            bytes: next.bytes.iter().map(resolve).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Affine {
    pub scale: f32,
    pub bias: f32,
}

impl Affine {
    pub const IDENTITY: Self = Self {
        scale: 1.0,
        bias: 0.0,
    };
}

/// How a double becomes an `f32`, so that the store that follows is its only rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Narrowing {
    Nearest,
    ToOdd,
    ToInteger,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Remap(ByteMap),
    Cast {
        from: Scalar,
        to: Scalar,
        count: usize,
        narrowing: Narrowing,
    },
    /// Codes of one size, side by side, to floats.
    LoadFlat {
        channels: PerChannel<Channel>,
        rounding: Rounding,
    },
    /// Floats to the channels of `texel`, side by side.
    StoreFlat {
        texel: Texel,
        rounding: Rounding,
    },
    /// A word to one float for each field.
    LoadWord {
        size: usize,
        fields: PerChannel<Field>,
        rounding: Rounding,
    },
    /// `count` floats to the first channels of `texel`, over the bits of `fill`.
    StoreWord {
        texel: Texel,
        count: usize,
        fill: u32,
        rounding: Rounding,
    },
    /// The four `fields` of a word to a byte each, or with no fields, 16-bit codes to bytes.
    ToBytes {
        size: usize,
        fields: PerChannel<Field>,
        ratios: PerChannel<Ratio>,
        fraction_bits: u32,
    },
    Scale {
        channels: PerChannel<Affine>,
        inverse: bool,
    },
}

/// Word kernels take 2 or 4 bytes, so a one-byte word is widened.
pub(super) fn word_size(texel: &Texel) -> usize {
    texel.size().max(2)
}

impl Step {
    /// Bytes in each element that it writes.
    pub fn dst_size(&self) -> usize {
        match self {
            Self::Remap(map) => map.bytes.len(),
            Self::Cast { to, count, .. } => count * to.size(),
            Self::LoadFlat { channels, .. } => 4 * channels.len(),
            Self::StoreFlat { texel, .. } => {
                texel.channels().len() * usize::from(texel.channels()[0].width / 8)
            }
            Self::LoadWord { fields, .. } => 4 * fields.len(),
            Self::StoreWord { texel, .. } => word_size(texel),
            Self::ToBytes { ratios, .. } => ratios.len(),
            Self::Scale { channels, .. } => 4 * channels.len(),
        }
    }

    /// Whether flush-to-zero or denormals-are-zero could change its result.
    pub fn meets_denormals(&self) -> bool {
        matches!(
            self,
            Self::Scale { .. }
                | Self::Cast {
                    from: Scalar::F64,
                    ..
                }
                | Self::Cast {
                    to: Scalar::F64,
                    ..
                }
        )
    }
}
