//! The steps that a conversion is planned in, before they are bound to a SIMD level.

use arrayvec::ArrayVec;

use super::Rounding;
use super::rules::fixed::{Field, Quotients};
use super::rules::rescale::Ratio;
use crate::format::{Channel, Scalar, Texel};

/// One item for each number of an element.
pub(crate) type PerChannel<T> = ArrayVec<T, 4>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Byte {
    /// This byte of the source element.
    From(u8),
    Constant(u8),
}

/// What each byte of a destination element is.
#[derive(Clone, Debug)]
pub(super) struct ByteMap {
    pub src_size: usize,
    pub bytes: ArrayVec<Byte, { ByteMap::LARGEST }>,
}

impl ByteMap {
    /// The most bytes in an element on either side.
    pub const LARGEST: usize = 16;

    /// Reverses each `unit` bytes of `size`.
    pub fn reversing(size: usize, unit: usize) -> Self {
        let byte = |index: usize| Byte::From((index ^ (unit - 1)) as u8);
        Self {
            src_size: size,
            bytes: (0..size).map(byte).collect(),
        }
    }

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

/// value = loaded * scale + bias.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    pub scale: f64,
    pub bias: f64,
}

impl Affine {
    pub const IDENTITY: Self = Self {
        scale: 1.0,
        bias: 0.0,
    };

    /// A bias of -0 counts as 0, so that options which compare equal give equal bits.
    pub fn new(scale: f64, bias: f64) -> Self {
        let bias = if bias.to_bits() << 1 == 0 { 0.0 } else { bias };
        Self { scale, bias }
    }
}

/// By bits, so that the thread's floating-point mode has no say.
impl PartialEq for Affine {
    fn eq(&self, other: &Self) -> bool {
        let bits = |affine: &Self| (affine.scale.to_bits(), affine.bias.to_bits());
        bits(self) == bits(other)
    }
}

/// What the 32-bit numbers beside a step's doubles are.
#[derive(Clone, Debug)]
pub(super) enum Precision {
    /// The nearest floats.
    Float,
    /// Floats that round to a smaller float as the doubles would.
    Odd,
    /// The same for the floats of 10 and 11 bits, which saturate what is finite.
    FiniteOdd,
    /// The values of these channels' codes, as floats.
    Codes(PerChannel<Channel>),
    Unsigned,
    Signed,
}

#[derive(Clone, Debug)]
pub(super) enum Action {
    Copy,
    Remap(ByteMap),
    /// Each `unit` bytes, whatever the elements.
    Reverse {
        unit: usize,
    },
    /// Integers of 32 or 64 bits to another type.
    Cast {
        from: Scalar,
        to: Scalar,
    },
    /// Saturates the stencil that is held in 32 bits beside raw depth.
    ClampStencil,
    /// To doubles.
    Widen(Precision),
    /// From doubles.
    Narrow(Precision),
    /// Codes of one kind, side by side, to floats. Float32 stands for depth beside stencil.
    LoadFlat {
        channel: Channel,
        quotients: Quotients,
    },
    /// Floats to the channels of `texel`, side by side.
    StoreFlat {
        texel: Texel,
        rounding: Rounding,
    },
    /// A word to one float for each field.
    LoadWord {
        fields: PerChannel<Field>,
        quotients: Quotients,
    },
    /// Floats to the first channels of `texel`, over the bits of `fill`.
    StoreWord {
        texel: Texel,
        fill: u32,
        rounding: Rounding,
    },
    /// Bytes of sRGB and its alpha to floats or doubles.
    LookUp {
        channels: PerChannel<Channel>,
        doubles: bool,
    },
    /// The four `fields` of a word to a byte each, or with no fields, 16-bit codes to bytes.
    ToBytes {
        fields: PerChannel<Field>,
        ratios: PerChannel<Ratio>,
        fraction_bits: u32,
    },
    /// Nothing but the step's scale and bias, on floats.
    Scale {
        inverse: bool,
    },
    /// Four floats or doubles to luminance, or to that and alpha.
    Luminance(Scalar),
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub action: Action,
    /// Bytes in each element that it writes.
    pub dst_size: usize,
    /// Bytes in each element that it reads.
    pub src_size: usize,
    /// By channel, or empty. A step from floats or doubles inverts it first, and a step to them
    /// applies it last.
    pub scaling: PerChannel<Affine>,
}

impl Step {
    /// Whether its scale and bias are inverted.
    pub fn unscales(&self) -> bool {
        use Action::{Luminance, Narrow, Scale, StoreFlat, StoreWord};
        matches!(
            self.action,
            StoreFlat { .. }
                | StoreWord { .. }
                | Narrow(_)
                | Luminance(_)
                | Scale { inverse: true }
        )
    }

    /// Whether each number that it writes depends only on the one in the same place.
    pub fn treats_numbers_alone(&self) -> bool {
        matches!(self.action, Action::Scale { .. } | Action::StoreFlat { .. })
    }

    /// Whether flush-to-zero or denormals-are-zero could change its result.
    pub fn meets_denormals(&self) -> bool {
        use Action::{Luminance, Narrow, Widen};
        !self.scaling.is_empty() || matches!(self.action, Widen(_) | Narrow(_) | Luminance(_))
    }

    /// Whether it multiplies floats that may be denormal.
    pub fn multiplies_values(&self) -> bool {
        match &self.action {
            Action::StoreFlat { texel, .. } => {
                !texel.is_integer() && texel.channels()[0].kind != crate::format::Kind::Float
            }
            action => matches!(action, Action::StoreWord { .. }),
        }
    }
}
