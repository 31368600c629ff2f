//! The default rule of each kind of channel, worked in f64 where that is exact and otherwise in
//! integers.

use dxpack_core::format::{Channel, Kind};

use super::exact::{nearest_product, srgb_code, srgb_value};

pub fn two_to(power: i32) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

fn floor_log2(x: f64) -> i32 {
    (x.to_bits() >> 52 & 0x7FF) as i32 - 1023
}

/// The lowest and highest code.
pub fn range(channel: Channel) -> (i64, i64) {
    let count = 1_i64 << channel.width;
    match channel.kind {
        Kind::Snorm | Kind::Sint => (-count / 2, count / 2 - 1),
        _ => (0, count - 1),
    }
}

/// The double nearest to what a code stands for. It can be narrowed to a float or a half without
/// harm: a quotient of 24-bit integers is never within 2^-50 of a midpoint that it is not on.
pub fn load_double(channel: Channel, code: i64) -> f64 {
    let (c, top) = (code as f64, range(channel).1 as f64);
    match channel.kind {
        Kind::Unorm => c / top,
        Kind::Snorm => (c / top).max(-1.0),
        Kind::Uint | Kind::Sint => c,
        Kind::XrBias => (c - 384.0) / 510.0,
        Kind::Srgb => srgb_value(code),
        Kind::Float => load(channel, code).into(),
        Kind::SharedExponent => unreachable!("a mantissa has no value of its own"),
    }
}

pub fn load(channel: Channel, code: i64) -> f32 {
    match (channel.kind, channel.width) {
        (Kind::Float, 32) => f32::from_bits(code as u32),
        (Kind::Float, 16) => load_half(code as u16),
        (Kind::Float, width) => load_magnitude(code, i32::from(width) - 5),
        _ => load_double(channel, code) as f32,
    }
}

pub fn store(channel: Channel, x: f32) -> i64 {
    match (channel.kind, channel.width) {
        (Kind::Float, 32) => x.to_bits().into(),
        (Kind::Float, 16) => store_half(x).into(),
        _ => store_double(channel, x.into()),
    }
}

pub fn store_double(channel: Channel, x: f64) -> i64 {
    let (lowest, highest) = range(channel);
    match (channel.kind, channel.width) {
        (Kind::Float, 32) => (x as f32).to_bits().into(),
        (Kind::Float, 16) => half_of_double(x).into(),
        (Kind::Float, width) => {
            let mantissa_bits = i32::from(width) - 5;
            let infinity = 31 << mantissa_bits;
            match x {
                _ if x.is_nan() => highest,
                f64::INFINITY => infinity,
                ..=0.0 => 0,
                _ => store_magnitude(x, mantissa_bits).min(infinity - 1),
            }
        }
        _ if x.is_nan() => 0,
        (Kind::Uint | Kind::Sint, _) => (x.round_ties_even() as i64).clamp(lowest, highest),
        (Kind::Unorm, _) => nearest_product(x.clamp(0.0, 1.0), highest),
        (Kind::Snorm, _) => nearest_product(x.clamp(-1.0, 1.0), highest),
        (Kind::XrBias, _) => (nearest_product(x.clamp(-2.0, 2.0), 510) + 384).clamp(0, 1023),
        (Kind::Srgb, _) => srgb_code(x),
        (Kind::SharedExponent, _) => unreachable!("a mantissa has no value of its own"),
    }
}

/// An unsigned float with five exponent bits. A NaN is made quiet, with its payload at the top.
fn load_magnitude(code: i64, mantissa_bits: i32) -> f32 {
    let (exponent, mantissa) = (code >> mantissa_bits, code % (1 << mantissa_bits));
    let fraction = mantissa as f64 / two_to(mantissa_bits);
    match (exponent, mantissa) {
        (31, 0) => f32::INFINITY,
        (31, _) => f32::from_bits(0x7FC0_0000 | (mantissa as u32) << (23 - mantissa_bits)),
        (0, _) => (fraction * two_to(-14)) as f32,
        _ => ((1.0 + fraction) * two_to(exponent as i32 - 15)) as f32,
    }
}

/// The nearest such float to a positive number, as if its exponents had no upper end.
fn store_magnitude(x: f64, mantissa_bits: i32) -> i64 {
    let x = x.min(two_to(17));
    let exponent = floor_log2(x).max(-14);
    let steps = (x / two_to(exponent - mantissa_bits)).round_ties_even();
    (i64::from(exponent + 14) << mantissa_bits) + steps as i64
}

pub fn load_half(half: u16) -> f32 {
    let magnitude = load_magnitude((half & 0x7FFF).into(), 10);
    f32::from_bits(magnitude.to_bits() | u32::from(half >> 15) << 31)
}

pub fn store_half(x: f32) -> u16 {
    if x.is_nan() {
        let bits = x.to_bits();
        (bits >> 31 << 15 | 0x7E00 | bits >> 13 & 0x3FF) as u16
    } else {
        half_of_double(x.into())
    }
}

pub fn half_of_double(x: f64) -> u16 {
    if x.is_nan() {
        return store_half(x as f32);
    }
    store_magnitude(x.abs(), 10).min(0x7C00) as u16 | u16::from(x.is_sign_negative()) << 15
}

pub fn load_shared_exponent(mantissa: i64, exponent: i64) -> f32 {
    (mantissa as f64 * two_to(exponent as i32 - 24)) as f32
}

/// Three mantissas, then the exponent.
pub fn store_shared_exponent(colour: [f64; 3]) -> [i64; 4] {
    let [r, g, b] = colour.map(|x| if x > 0.0 { x.min(65408.0) } else { 0.0 });
    let largest = f64::max(r, g).max(b);
    let mut exponent = (floor_log2(largest) + 16).max(0);
    if largest / two_to(exponent - 24) >= 511.5 {
        exponent += 1;
    }
    let mantissa = |x: f64| (x / two_to(exponent - 24)).round_ties_even() as i64;
    [mantissa(r), mantissa(g), mantissa(b), exponent.into()]
}
