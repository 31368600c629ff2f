//! The rules of docs/numerics.md a second time: slow, plain, and one element at a time.
//!
//! It takes the positions, widths and kinds of channels from the catalogue, and nothing from the codec.

pub mod channel;
mod directxmath;
pub mod number;

use std::array::from_fn;

use dxpack_core::codec::{ByteOrder, Options, Rounding};
use dxpack_core::format::{Channel, Component, Kind, Texel};
use dxpack_core::{Format, Scalar};

use number::{Number, extend};

const FILL: [Number; 4] = {
    let zero = Number::Integer(0);
    [zero, zero, zero, Number::Integer(1)]
};

/// A format with its options.
#[derive(Clone, Copy)]
pub struct Oracle {
    pub format: Format,
    pub options: Options,
    texel: Texel,
    padding: u128,
}

impl Oracle {
    pub fn new(format: Format, options: Options) -> Self {
        let typed = format.texel().unwrap();
        Self {
            format,
            options,
            texel: if options.raw { typed.raw() } else { *typed },
            padding: typed.padding(),
        }
    }

    pub fn channels(&self) -> &[Channel] {
        self.texel.channels()
    }

    /// Numbers in one unpacked element.
    pub fn value_count(&self) -> usize {
        self.options.channels.unwrap_or(self.channels().len())
    }

    /// Which of those numbers a channel is stored from.
    pub fn source_of(&self, index: usize) -> usize {
        if self.value_count() == self.channels().len() {
            index
        } else {
            self.channels()[index].component.position()
        }
    }

    /// Between the little-endian element and its bytes in memory, either way.
    fn reorder(&self, element: &mut [u8]) {
        if self.options.byte_order == ByteOrder::Big {
            let channel_type = self.format.texel().unwrap().whole_byte();
            let word = channel_type.map_or(element.len(), Scalar::size);
            element.chunks_mut(word).for_each(<[u8]>::reverse);
        }
    }

    fn read_bits(&self, element: &[u8]) -> u128 {
        let mut bytes = [0; 16];
        bytes[..element.len()].copy_from_slice(element);
        self.reorder(&mut bytes[..element.len()]);
        u128::from_le_bytes(bytes)
    }

    fn write_bits(&self, bits: u128, out: &mut Vec<u8>) {
        let element = &mut bits.to_le_bytes()[..self.texel.size()];
        self.reorder(element);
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

    /// The value of each channel, in the format's own order.
    fn load(&self, element: &[u8]) -> [Number; 4] {
        let bits = self.read_bits(element);
        let mut values = FILL;
        for (value, &channel) in values.iter_mut().zip(self.channels()) {
            let field = (bits >> channel.offset) as u64;
            let code = extend(field, channel.width.into(), channel.kind.is_signed());
            *value = match (channel.kind, self.options.rounding) {
                (Kind::Uint | Kind::Sint, _) => Number::Integer(code),
                (Kind::SharedExponent, _) => {
                    Number::Single(channel::load_shared_exponent(code, (bits >> 27) as i64))
                }
                (_, Rounding::Nearest) => Number::Single(channel::load(channel, code)),
                (_, Rounding::DirectXMath) => Number::Single(directxmath::load(channel, code)),
            };
        }
        values
    }

    fn store(&self, values: [Number; 4], out: &mut Vec<u8>) {
        if self.channels()[0].kind == Kind::SharedExponent {
            let [r, g, b, e] = channel::store_shared_exponent(from_fn(|i| values[i].single()));
            return self.write_bits((r | g << 9 | b << 18 | e << 27) as u128, out);
        }
        let mut codes = [0; 4];
        for ((code, &channel), value) in codes.iter_mut().zip(self.channels()).zip(values) {
            let (lowest, highest) = channel::range(channel);
            *code = match value {
                _ if self.options.rounding == Rounding::DirectXMath => {
                    let name = self.format.packed_vector().unwrap();
                    directxmath::store(name, channel, value.single())
                }
                Number::Integer(x) if channel.kind.is_integer() => x.clamp(lowest, highest),
                // An integer channel beside other kinds is not an integer format.
                Number::Double(x) if self.texel.is_integer() || channel.kind == Kind::Float => {
                    channel::store_double(channel, x)
                }
                _ => channel::store(channel, value.single()),
            };
        }
        self.pack(&codes, out);
    }

    /// The channel that lands at `position` among four.
    fn channel_at(&self, position: usize) -> Option<usize> {
        self.channels().iter().position(|channel| {
            channel.component.position() == position
                || (channel.component == Component::Luminance && position != 3)
        })
    }

    fn is_scaled(&self) -> bool {
        (self.options.scale, self.options.bias) != ([1.0; 4], [0.0; 4])
    }

    /// Halves laid out as the format's own are copied, as between equal formats: no NaN is made quiet.
    fn copies(&self, scalar: Scalar) -> bool {
        let mut channels = self.channels().iter().zip((0..).step_by(16));
        scalar == Scalar::F16
            && !self.is_scaled()
            && self.texel.size() == 2 * self.value_count()
            && self.channels().len() == self.value_count()
            && channels.all(|(channel, at)| {
                (channel.kind, channel.offset, channel.width) == (Kind::Float, at, 16)
            })
    }

    pub fn decode(&self, element: &[u8], scalar: Scalar, out: &mut Vec<u8>) {
        if self.copies(scalar) {
            return out.extend(&self.read_bits(element).to_le_bytes()[..element.len()]);
        }
        let Options { scale, bias, .. } = self.options;
        let loaded = self.load(element);
        let widened = self.value_count() != self.channels().len();
        for i in 0..self.value_count() {
            let value = match if widened { self.channel_at(i) } else { Some(i) } {
                None => FILL[i],
                Some(own) if self.is_scaled() => {
                    Number::Single(loaded[own].single() * scale[i] + bias[i])
                }
                Some(own) => loaded[own],
            };
            value.write(scalar, out);
        }
    }

    pub fn encode(&self, element: &[u8], scalar: Scalar, out: &mut Vec<u8>) {
        if self.copies(scalar) {
            let start = out.len();
            out.extend(element);
            return self.reorder(&mut out[start..]);
        }
        let Options { scale, bias, .. } = self.options;
        let mut given = FILL;
        for (i, bytes) in element.chunks(scalar.size()).enumerate() {
            given[i] = Number::read(scalar, bytes);
            if self.is_scaled() {
                given[i] = Number::Single((given[i].single() - bias[i]) / scale[i]);
            }
        }
        let mut values = FILL;
        for (i, value) in values.iter_mut().enumerate().take(self.channels().len()) {
            *value = given[self.source_of(i)];
        }
        self.store(values, out);
    }

    pub fn convert(&self, element: &[u8], target: &Self, out: &mut Vec<u8>) {
        if self.format == target.format {
            return target.write_bits(self.read_bits(element), out);
        }
        let loaded = self.load(element);
        let mut values = FILL;
        for (value, channel) in values.iter_mut().zip(target.channels()) {
            let position = channel.component.position();
            *value = self
                .channel_at(position)
                .map_or(FILL[position], |own| loaded[own]);
        }
        target.store(values, out);
    }
}
