//! One side of a conversion: a layout as it is stored, and the byte moves that read or write it.

use super::rules::fixed::{Field, is_fixed, scale, zero};
use super::step::{Byte, ByteMap, PerChannel};
use super::{ByteOrder, Rounding};
use crate::format::{Channel, Kind, Scalar, Texel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Side {
    pub texel: Texel,
    pub rounding: Rounding,
    /// What a store writes to the unused bits.
    padding: u128,
    /// Bytes in each run that is stored reversed: 1 for little-endian data.
    reversed: u8,
}

/// The code that stands for the constant 0 or 1.
pub(super) fn code_of(channel: Channel, constant: u8) -> u32 {
    match (channel.kind, channel.width) {
        (Kind::Float, 32) => f32::from(constant).to_bits(),
        (Kind::Float, width) => u32::from(constant) * (15 << (width.min(15) - 5)),
        // One signed bit cannot hold 1.
        (Kind::Sint, 1) => 0,
        _ => u32::from(constant) * scale(channel) + zero(channel),
    }
}

impl Side {
    pub fn packed(texel: &Texel, order: ByteOrder, rounding: Rounding) -> Self {
        let reversed = match order {
            ByteOrder::Little => 1,
            ByteOrder::Big => texel.whole_byte().map_or(texel.size(), Scalar::size),
        };
        Self {
            texel: *texel,
            rounding,
            padding: texel.padding(),
            reversed: reversed as u8,
        }
    }

    /// An array of plain numbers.
    pub fn values(texel: Texel) -> Self {
        Self {
            texel,
            rounding: Rounding::Nearest,
            padding: 0,
            reversed: 1,
        }
    }

    /// The same bytes, seen as integer codes.
    pub fn raw(self) -> Self {
        Self {
            texel: self.texel.raw(),
            rounding: Rounding::Nearest,
            ..self
        }
    }

    pub fn first(&self) -> Channel {
        self.texel.channels()[0]
    }

    pub fn padding(&self) -> u128 {
        self.padding
    }

    /// The type of the numbers, if the element can be treated as a flat run of them.
    /// Stencil beside 32-bit depth is widened to match it.
    pub fn lane(&self) -> Option<Scalar> {
        let depth = || {
            if self.first().kind == Kind::Float {
                Scalar::F32
            } else {
                Scalar::U32
            }
        };
        self.texel
            .common_scalar()
            .or_else(|| (self.texel.size() == 8).then(depth))
    }

    /// Whether the word kernels can read and write any of its fields in any order.
    pub fn is_fixed_word(&self) -> bool {
        matches!(self.texel.size(), 1 | 2 | 4)
            && is_fixed(self.first().kind)
            && self.first().width < 32
    }

    /// Its channels, as the fields that feed the channels of `dst`.
    pub fn feeding(&self, dst: &Texel) -> PerChannel<Field> {
        let field = |position| match self.texel.channel_at(position) {
            Some(index) => Field::Bits(self.texel.channels()[index]),
            None => Field::Constant(u8::from(position == 3)),
        };
        dst.channels()
            .iter()
            .map(|channel| field(channel.component.position()))
            .collect()
    }

    pub fn fields(&self) -> PerChannel<Field> {
        self.texel
            .channels()
            .iter()
            .copied()
            .map(Field::Bits)
            .collect()
    }

    /// Where byte `index` of the little-endian element is stored, and the reverse.
    fn stored_at(&self, index: u8) -> u8 {
        index ^ (self.reversed - 1)
    }

    /// From the stored element to a little-endian word of `size` bytes.
    pub fn read_word(&self, size: usize) -> ByteMap {
        let byte = |index| {
            if usize::from(index) < self.texel.size() {
                Byte::From(self.stored_at(index))
            } else {
                Byte::Constant(0)
            }
        };
        ByteMap {
            src_size: self.texel.size(),
            bytes: (0..size as u8).map(byte).collect(),
        }
    }

    /// The inverse of [`Self::read_word`].
    pub fn write_word(&self, size: usize) -> ByteMap {
        ByteMap {
            src_size: size,
            ..self.read_word(self.texel.size())
        }
    }

    /// From the stored element to the codes of `fields`, side by side.
    pub fn read_flat(&self, fields: &[Field]) -> ByteMap {
        let first = self.first();
        let byte = |field: Field, index: u8| match field {
            Field::Bits(channel) if index < channel.width / 8 => {
                Byte::From(self.stored_at(channel.offset / 8 + index))
            }
            Field::Bits(_) => Byte::Constant(0),
            Field::Constant(value) => Byte::Constant((code_of(first, value) >> (8 * index)) as u8),
        };
        let bytes = fields
            .iter()
            .flat_map(|&field| (0..first.width / 8).map(move |index| byte(field, index)));
        ByteMap {
            src_size: self.texel.size(),
            bytes: bytes.collect(),
        }
    }

    /// From the codes of its channels, side by side, to the stored element.
    pub fn write_flat(&self) -> ByteMap {
        let read = self.read_flat(&self.fields());
        let byte = |stored: u8| match read
            .bytes
            .iter()
            .position(|&byte| byte == Byte::From(stored))
        {
            Some(index) => Byte::From(index as u8),
            None => Byte::Constant((self.padding >> (8 * self.stored_at(stored))) as u8),
        };
        ByteMap {
            src_size: read.bytes.len(),
            bytes: (0..self.texel.size() as u8).map(byte).collect(),
        }
    }
}
