//! The formats under test, and the numbers that are hard for them.

use dxpack_core::format::{Channel, Kind};
use dxpack_core::{Format, Scalar};

use crate::oracle::channel::{self, range, two_to};
use crate::oracle::exact::srgb_boundary;
pub use crate::random::Random;

pub const FLOAT_TYPES: [Scalar; 3] = [Scalar::F32, Scalar::F64, Scalar::F16];
pub const INTEGER_TYPES: [Scalar; 8] = {
    use Scalar::*;
    [U8, I8, U16, I16, U32, I32, U64, I64]
};

const UNLISTED: &str = "
    R11G11B10_SNORM R10G11B11_SNORM R10G10B10X2_UNORM A8R8G8B8_UNORM_SRGB
    B10G11R11_FLOAT R10G11B11_FLOAT R10G10B10X2_FLOAT B16G16R16A16_FLOAT R16G16B16X16_FLOAT
    A32R32G32B32_FLOAT B32G32R32_SINT G16R16_SNORM R16X16_UNORM X8R8G8B8_UNORM
    R2G2B2A2_SNORM A7B7G9R9_SINT R7G8A1_SINT R3_SINT_G5_UNORM_B7_SNORM_A17_UINT A2_UNORM_B10G10R10_XR_BIAS";

pub fn format(name: &str) -> Format {
    name.parse().unwrap()
}

pub fn listed_formats() -> impl Iterator<Item = Format> {
    Format::all().filter(|format| format.texel().is_ok())
}

pub fn packed_vectors() -> impl Iterator<Item = Format> {
    Format::all().filter(|format| format.packed_vector().is_some())
}

/// The catalogue, and layouts of every shape that only a parsed name gives.
pub fn formats() -> impl Iterator<Item = Format> {
    listed_formats().chain(UNLISTED.split_whitespace().map(format))
}

/// Each fixed-point kind at each width, away from bit 0 and in the smallest word that holds it.
pub fn formats_of_every_width() -> impl Iterator<Item = Format> {
    let names = ["UNORM", "SNORM", "UINT", "SINT"]
        .into_iter()
        .flat_map(|kind| {
            (1 + u32::from(kind == "SNORM")..=24).map(move |width| {
                let spare = (width + 4).next_power_of_two() - width - 3;
                format!("G3R{width}X{spare}_{kind}")
            })
        });
    names.map(|name| format(&name))
}

impl Random {
    /// Mostly a number in or near the channel's range, often beside a midpoint, sometimes anything.
    pub fn value_for(&mut self, channel: Channel) -> f64 {
        let (lowest, highest) = range(channel);
        let midpoint = midpoint_above(channel, self.between(lowest, highest));
        match self.bits() % 8 {
            0 => f32::from_bits(self.bits() as u32).into(),
            1 => self.pick(&SPECIALS).into(),
            2 => -midpoint,
            // A double that the nearest f32 would put on the midpoint.
            3 => midpoint.next_up(),
            4 => midpoint.next_down(),
            _ => midpoint * self.between(900_000, 1_100_000) as f64 / 1e6,
        }
    }
}

/// Positive numbers at which some rule changes. The tests add their neighbours and negatives.
#[rustfmt::skip]
pub const SPECIALS: [f32; 32] = {
    let bits = f32::from_bits;
    [
        0.0, bits(1), bits(0x0040_0000), f32::MIN_POSITIVE, 1e-14, 1.0 / 33554432.0, 1.0 / 1048576.0,
        1.0 / 16384.0, 0.0031308, 0.5, 1.0, 1.5, 2.0, 32768.0, 64512.0, 65024.0, 65408.0, 65504.0,
        65520.0, 65536.0, 4194304.0, 8388608.0, 16777216.0, 2147483648.0, 4294967296.0, 1e19,
        f32::MAX, f32::INFINITY, bits(0x7F80_2000), bits(0x7FA5_5555), bits(0x7FC0_0000), bits(0x7FFF_FFFF),
    ]
};

/// The five floats around `x`.
pub fn neighbours(x: f32) -> [f32; 5] {
    [-2, -1, 0, 1, 2].map(|ulps| f32::from_bits(x.to_bits().wrapping_add_signed(ulps)))
}

/// Where a store turns from `code` to the next one. A mantissa takes its exponent from its low bits.
pub fn midpoint_above(channel: Channel, code: i64) -> f64 {
    let (steps, top) = (code as f64 + 0.5, range(channel).1 as f64);
    match channel.kind {
        Kind::Unorm | Kind::Snorm => steps / top,
        Kind::Uint | Kind::Sint => steps,
        Kind::XrBias => (steps - 384.0) / 510.0,
        Kind::Srgb => srgb_boundary(code.min(254)),
        Kind::SharedExponent => steps * two_to((code % 32) as i32 - 24),
        Kind::Float => {
            let value = |code: i64| f64::from(channel::load(channel, code.min(top as i64)));
            let (below, above) = (value(code), value(code + 1));
            // After the largest finite code comes the power of two that it falls short of.
            let above = if above.is_infinite() {
                65536_f64.copysign(above)
            } else {
                above
            };
            (below + above) / 2.0
        }
    }
}

/// Every code of a channel of up to `bits` bits. Of a wider one, both ends and an even spread.
pub fn codes(channel: Channel, bits: u8) -> impl Iterator<Item = i64> + Clone {
    let (lowest, highest) = range(channel);
    let step = (1_usize << channel.width.saturating_sub(bits)) | 1;
    let ends = (0..if step == 1 { 0 } else { 256 }).flat_map(move |i| [lowest + i, highest - i]);
    (lowest..=highest).step_by(step).chain(ends)
}
