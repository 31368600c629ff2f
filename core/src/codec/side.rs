//! One side of a conversion: a layout as it is stored, and the byte moves that read or write it.

use super::conversion::Feed;
use super::rules::fixed::{Field, is_fixed, scale, zero};
use super::step::{Byte, ByteMap, PerChannel};
use super::{ByteOrder, CodecError, Rounding};
use crate::format::{Channel, Component, Format, Kind, Scalar, Texel};

/// The items of a typed array that holds one side, where they are not that side's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Items {
    /// Their type. Source values of another type are cast first, and a source's items that are
    /// wider than its packed elements stand for them by value.
    pub scalar: Scalar,
    /// Whether the bytes of each are reversed.
    pub swapped: bool,
}

/// The source or the destination: a format in its byte order, or an array of plain numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Side {
    /// With integer channels, if the side is seen as raw codes.
    pub texel: Texel,
    /// The format, or `None` for an array of plain numbers.
    pub format: Option<Format>,
    /// The type of those numbers.
    pub values_type: Option<Scalar>,
    pub rounding: Rounding,
    pub items: Option<Items>,
    /// The channels with their own kinds.
    typed: Texel,
    /// What a store writes to the unused bits.
    pub(super) padding: u128,
    /// Bytes in each run that is stored reversed: 1 for little-endian data.
    reversed: u8,
}

/// The code that stands for the constant 0 or 1.
pub(super) fn code_of(channel: Channel, constant: u8) -> u32 {
    match (channel.kind, channel.width) {
        (Kind::Float, 32) => f32::from(constant).to_bits(),
        // A small float's 1 is its exponent bias, 15, above an empty mantissa.
        (Kind::Float, width) => u32::from(constant) * (15 << (width.min(15) - 5)),
        // One signed bit cannot hold 1.
        (Kind::Sint, 1) => 0,
        _ => u32::from(constant) * scale(channel) + zero(channel),
    }
}

impl Side {
    pub fn packed(
        format: Format,
        order: ByteOrder,
        rounding: Rounding,
    ) -> Result<Self, CodecError> {
        let texel = format.texel()?;
        if rounding == Rounding::DirectXMath && format.packed_vector().is_none() {
            return Err(CodecError::InvalidOption(format!(
                "directxmath rounding is only for DirectXMath's 31 packed vectors, and {format} is not one"
            )));
        }
        Ok(Self {
            format: Some(format),
            rounding,
            padding: texel.padding(),
            reversed: order.unit(texel) as u8,
            ..Self::of(*texel)
        })
    }

    /// An array of `count` plain numbers for each element.
    pub fn values(scalar: Scalar, count: usize) -> Self {
        Self {
            values_type: Some(scalar),
            ..Self::of(Texel::array(
                scalar,
                Component::RGBA.into_iter().take(count),
            ))
        }
    }

    fn of(texel: Texel) -> Self {
        Self {
            texel,
            format: None,
            values_type: None,
            rounding: Rounding::Nearest,
            items: None,
            typed: texel,
            padding: 0,
            reversed: 1,
        }
    }

    /// The same bytes, seen as integer codes if `raw`.
    pub fn raw_if(self, raw: bool) -> Self {
        if !raw {
            return self;
        }
        Self {
            texel: self.texel.raw(),
            rounding: Rounding::Nearest,
            ..self
        }
    }

    /// `count` of this one-channel element side by side.
    pub fn repeated(self, count: usize) -> Self {
        Self {
            texel: self.texel.repeated(count),
            typed: self.typed.repeated(count),
            ..self
        }
    }

    /// Whether the code of a constant in channel `index` is not the constant itself, as the 255
    /// of an opaque alpha is not 1, while the side is seen as raw codes.
    pub(super) fn hides_constant(&self, index: usize, constant: u8) -> bool {
        let typed = self.typed.channels().get(index);
        typed.is_some_and(|&typed| {
            code_of(typed, constant) != code_of(self.texel.channels()[index], constant)
        })
    }

    /// Makes channel `index` padding that holds the code of `constant`.
    pub(super) fn pad_with(&mut self, index: usize, constant: u8) {
        let channel = self.typed.channels()[index];
        self.padding |= u128::from(code_of(channel, constant)) << channel.offset;
        (self.texel, self.typed) = (self.texel.without(index), self.typed.without(index));
    }

    /// Whether a shared exponent is one of its channels.
    pub(super) fn shows_exponent(&self) -> bool {
        self.typed.channels().len() < self.texel.channels().len()
    }

    /// Bytes in an element as it is held.
    pub fn held_size(&self) -> usize {
        match (self.items, self.format) {
            (None, _) => self.texel.size(),
            (Some(items), None) => items.scalar.size() * self.texel.channels().len(),
            (Some(items), Some(_)) => items.scalar.size().max(self.texel.size()),
        }
    }

    /// Bytes in each reversed run, if the runs reach across elements, and otherwise 1.
    pub fn reversed_across(&self) -> usize {
        let unit = self.reversed.into();
        if self.texel.size().is_multiple_of(unit) {
            1
        } else {
            unit
        }
    }

    /// The stored bits of these little-endian ones.
    pub fn stored_bits(&self, bits: u128) -> u128 {
        let bytes = bits.to_le_bytes();
        u128::from_le_bytes(std::array::from_fn(|at| {
            bytes[usize::from(self.stored_at(at as u8))]
        }))
    }

    pub fn first(&self) -> Channel {
        self.texel.channels()[0]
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

    /// What it has at each of red, green, blue and alpha, where `alpha` fills a missing one.
    pub fn widened(&self, alpha: u8) -> [Field; 4] {
        std::array::from_fn(|position| match self.texel.channel_at(position) {
            Some(index) => Field::Bits(self.texel.channels()[index]),
            None => Feed::filling(position, alpha).field,
        })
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
        index ^ (self.reversed / self.reversed_across() as u8 - 1)
    }

    /// From the stored element to a little-endian word of `size` bytes.
    pub(super) fn read_word(&self, size: usize) -> ByteMap {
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
    pub(super) fn write_word(&self, size: usize) -> ByteMap {
        ByteMap {
            src_size: size,
            ..self.read_word(self.texel.size())
        }
    }

    /// From the stored element to the codes of `fields`, side by side.
    pub(super) fn read_flat(&self, fields: &[Field]) -> ByteMap {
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
    pub(super) fn write_flat(&self) -> ByteMap {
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

/// Its format, or the type of its numbers.
impl std::fmt::Display for Side {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.format {
            Some(format) => write!(f, "{format}"),
            None => write!(f, "{}", self.lane().unwrap_or(Scalar::F32)),
        }
    }
}
