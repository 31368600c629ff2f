//! The rules of `Rounding::DirectXMath`. tests/peers compares them with the real library.

use dxpack_core::format::{Channel, Kind};

use super::channel::{self, range, two_to};

/// How a product becomes an integer. The number is of fraction bits that are kept, then shifted out.
#[derive(Clone, Copy)]
enum Step {
    Nearest(i32),
    Truncate(i32),
    HalfUp,
}

fn steps(packed_vector: &str) -> [Step; 4] {
    use Step::{HalfUp, Nearest as N, Truncate as T};
    match packed_vector {
        "UByteN2" | "UShortN2" | "UShortN4" => [HalfUp; 4],
        "UByteN4" | "UDec4" | "UDecN4" | "UDecN4_XR" => [T(0); 4],
        "ByteN4" => [T(0), T(8), T(16), T(24)],
        "Byte4" => [N(0), N(8), N(16), N(24)],
        "UByte4" => [N(0), N(7), N(16), N(23)],
        "XDecN4" => [N(0), N(10), N(20), T(0)],
        "XDec4" => [T(0), T(9), T(20), T(0)],
        "DecN4" | "Dec4" => [T(0), T(10), T(20), T(30)],
        _ => [N(0); 4],
    }
}

pub fn load(channel: Channel, code: i64) -> f32 {
    let reciprocal = 1.0 / range(channel).1 as f32;
    match channel.kind {
        Kind::Unorm | Kind::Snorm => (code as f32 * reciprocal).max(-1.0),
        Kind::XrBias => (code - 384) as f32 * (1.0 / 510.0),
        _ => channel::load(channel, code),
    }
}

pub fn store(packed_vector: &str, channel: Channel, x: f32) -> i64 {
    let clamp = |x: f32, low, high| if x.is_nan() { low } else { x.clamp(low, high) };
    let top = range(channel).1 as f32;
    let product = match channel.kind {
        Kind::Unorm => clamp(x, 0.0, 1.0) * top,
        Kind::Snorm => clamp(x, -1.0, 1.0) * top,
        Kind::Uint => clamp(x, 0.0, top),
        Kind::Sint => clamp(x, -top, top),
        Kind::XrBias => clamp(x * 510.0 + 384.0, 0.0, top),
        _ if channel.width == 16 => return channel::store(channel, x),
        _ => return store_small_float(channel, x),
    };
    let shifted = |bits| f64::from(product) * two_to(bits);
    match steps(packed_vector)[channel.component.position()] {
        Step::Nearest(bits) => shifted(bits).round_ties_even() as i64 >> bits,
        Step::Truncate(bits) => shifted(bits) as i64 >> bits,
        Step::HalfUp => (product + 0.5) as i64,
    }
}

fn store_small_float(channel: Channel, x: f32) -> i64 {
    let x = f64::from(x);
    if channel.width == 11 && x < two_to(-20) {
        0
    } else if x < two_to(-14) {
        channel::store_double(channel, (x * two_to(37)).trunc() * two_to(-37))
    } else {
        channel::store_double(channel, x)
    }
}
