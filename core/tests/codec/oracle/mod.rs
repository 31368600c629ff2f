//! The rules of docs/numerics.md a second time: slow, plain, and one element at a time.
//!
//! It takes the positions, widths and kinds of channels from the catalogue, and nothing from the codec.

pub mod channel;
mod directxmath;
pub mod exact;
pub mod loss;
pub mod number;
pub mod rule;

use std::array::from_fn;

use dxpack_core::Format;
use dxpack_core::codec::{ByteOrder, Options, Rounding};
use dxpack_core::format::{Channel, Component, Kind};

use number::{Number, extend};

/// A format with its options: how its bytes hold codes, and what those stand for.
#[derive(Clone, Copy)]
pub struct Oracle {
    pub format: Format,
    pub options: Options,
    /// With integer kinds if the options ask for raw codes.
    channels: [Channel; 4],
    count: usize,
    padding: u128,
    /// Bytes in each run that is stored reversed.
    unit: usize,
}

impl Oracle {
    pub fn new(format: Format, options: Options) -> Self {
        let typed = format.texel().unwrap().channels();
        let mut this = Self {
            format,
            options,
            channels: from_fn(|i| typed[i.min(typed.len() - 1)]),
            count: typed.len(),
            padding: 0,
            unit: match options.byte_order {
                ByteOrder::Little => 1,
                ByteOrder::Big => big_endian_unit(typed, format.size()),
                ByteOrder::Swap16 => 2,
                ByteOrder::Swap32 => 4,
            },
        };
        let is_colour = |(channel, component): (&Channel, Component)| {
            channel.component == component && matches!(channel.kind, Kind::Unorm | Kind::Srgb)
        };
        let rgb = [Component::Red, Component::Green, Component::Blue];
        if typed.len() == 3 && typed.iter().zip(rgb).all(is_colour) {
            this.padding = this.unused_bits();
        }
        if options.raw {
            if typed[0].kind == Kind::SharedExponent {
                this.channels[3] = Channel {
                    component: Component::Alpha,
                    kind: Kind::Uint,
                    offset: 27,
                    width: 5,
                };
                this.count = 4;
            }
            for channel in &mut this.channels {
                channel.kind = match channel.kind {
                    Kind::Snorm | Kind::Sint => Kind::Sint,
                    _ => Kind::Uint,
                };
            }
        }
        this
    }

    pub fn channels(&self) -> &[Channel] {
        &self.channels[..self.count]
    }

    /// The bits of the little-endian element that belong to no channel.
    pub fn unused_bits(&self) -> u128 {
        let typed = self.format.texel().unwrap().channels();
        let is_used = |bit: &usize| {
            let holds = |c: &Channel| (0..c.width).any(|i| usize::from(c.offset + i) == *bit);
            typed[0].kind == Kind::SharedExponent || typed.iter().any(holds)
        };
        (0..8 * self.format.size())
            .filter(|bit| !is_used(bit))
            .map(|bit| 1 << bit)
            .sum()
    }

    /// What a store writes to those.
    pub fn padding(&self) -> u128 {
        self.padding
    }

    /// Numbers in one unpacked element.
    pub fn value_count(&self) -> usize {
        let swizzled = self
            .options
            .swizzle
            .map(|swizzle| swizzle.to_string().len());
        swizzled.or(self.options.channels).unwrap_or(self.count)
    }

    /// Which of those numbers a channel is stored from.
    pub fn source_of(&self, index: usize) -> usize {
        match self.value_count() {
            4 => self.channels[index].component.position(),
            _ => index,
        }
    }

    /// The channel that lands at `position` among four.
    pub fn channel_at(&self, position: usize) -> Option<usize> {
        self.channels().iter().position(|channel| {
            channel.component.position() == position
                || (channel.component == Component::Luminance && position != 3)
        })
    }

    fn read_bits(&self, element: &[u8]) -> u128 {
        let mut bytes = [0; 16];
        bytes[..element.len()].copy_from_slice(element);
        bytes.chunks_mut(self.unit).for_each(<[u8]>::reverse);
        u128::from_le_bytes(bytes)
    }

    fn write_bits(&self, bits: u128, out: &mut Vec<u8>) {
        let element = &mut bits.to_le_bytes()[..self.format.size()];
        element.chunks_mut(self.unit).for_each(<[u8]>::reverse);
        out.extend_from_slice(element);
    }

    /// Appends the element that has these codes.
    pub fn pack(&self, codes: &[i64], out: &mut Vec<u8>) {
        let mut bits = self.padding;
        for (channel, &code) in self.channels().iter().zip(codes) {
            bits |= (extend(code as u64, channel.width.into(), false) as u128) << channel.offset;
        }
        self.write_bits(bits, out);
    }

    /// The value of each channel, in the format's own order. Quotients are doubles if `is_wide`.
    pub fn load(&self, element: &[u8], is_wide: bool) -> [Number; 4] {
        let bits = self.read_bits(element);
        from_fn(|index| {
            let Some(&channel) = self.channels().get(index) else {
                return Number::Integer(0);
            };
            let field = (bits >> channel.offset) as u64;
            let code = extend(field, channel.width.into(), channel.kind.is_signed());
            match (channel.kind, self.options.rounding) {
                (Kind::Uint | Kind::Sint, _) => Number::Integer(code),
                (Kind::SharedExponent, _) => {
                    Number::Single(channel::load_shared_exponent(code, (bits >> 27) as i64))
                }
                (_, Rounding::DirectXMath) => Number::Single(directxmath::load(channel, code)),
                (kind, _) if is_wide && kind != Kind::Float => {
                    Number::Double(channel::load_double(channel, code))
                }
                _ => Number::Single(channel::load(channel, code)),
            }
        })
    }

    /// What channel `index` is given to stand for the constant 0 or 1.
    fn constant(&self, index: usize, constant: i64) -> Number {
        let typed = self.format.texel().unwrap().channels().get(index);
        Number::Integer(match typed {
            Some(&typed) if self.options.raw && typed.kind != Kind::SharedExponent => {
                channel::store_double(typed, constant as f64)
            }
            _ => constant,
        })
    }

    pub fn store(&self, values: [Number; 4], out: &mut Vec<u8>) {
        let is_compatible = self.options.rounding == Rounding::DirectXMath && !self.options.raw;
        if self.channels[0].kind == Kind::SharedExponent {
            let value = |i: usize| {
                if is_compatible {
                    values[i].single().into()
                } else {
                    values[i].double()
                }
            };
            let [r, g, b, e] = channel::store_shared_exponent(from_fn(value));
            return self.write_bits((r | g << 9 | b << 18 | e << 27) as u128, out);
        }
        let mut codes = [0; 4];
        for ((code, &channel), value) in codes.iter_mut().zip(self.channels()).zip(values) {
            *code = match value {
                _ if is_compatible => {
                    let name = self.format.packed_vector().unwrap();
                    directxmath::store(name, channel, value.single())
                }
                Number::Integer(_) if channel.kind == Kind::Float => {
                    channel::store(channel, value.single())
                }
                Number::Single(x) => channel::store(channel, x),
                _ => channel::store_double(channel, value.double()),
            };
        }
        self.pack(&codes, out);
    }
}

/// One number of a format that is an array of them, and otherwise the whole word.
fn big_endian_unit(channels: &[Channel], size: usize) -> usize {
    let first = channels[0];
    let is_like_first = |channel: &Channel| {
        let is_srgb_alpha = (first.kind, channel.kind, channel.component)
            == (Kind::Srgb, Kind::Unorm, Component::Alpha);
        (channel.kind == first.kind || is_srgb_alpha)
            && channel.width == first.width
            && channel.offset.is_multiple_of(first.width)
    };
    let slots = 8 * size / usize::from(first.width);
    let is_array = matches!(first.width, 8 | 16 | 32)
        && channels.iter().all(is_like_first)
        && (slots == channels.len() || (slots, channels.len()) == (4, 3));
    let is_d3dcolor = size == 4
        && channels
            .iter()
            .map(|channel| channel.offset)
            .take(3)
            .eq([16, 8, 0]);
    if is_array && !is_d3dcolor {
        usize::from(first.width / 8)
    } else {
        size
    }
}
