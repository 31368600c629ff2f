//! Integer arithmetic for the results that a double cannot vouch for.

use std::array::from_fn;

/// The magnitude of a finite double, as a mantissa and a power of two.
fn parts(x: f64) -> (u64, i32) {
    let (field, fraction) = ((x.to_bits() >> 52 & 0x7FF) as i32, x.to_bits() % (1 << 52));
    (fraction | u64::from(field != 0) << 52, field.max(1) - 1075)
}

/// The integer nearest to `x * factor`, ties to even. `x` is at most 2 in magnitude.
pub fn nearest_product(x: f64, factor: i64) -> i64 {
    let (mantissa, power) = parts(x);
    let (product, shift) = (u128::from(mantissa) * factor as u128, (-power).min(120));
    let (whole, rest, half) = (product >> shift, product % (1 << shift), 1 << (shift - 1));
    let nearest = (whole + u128::from(rest > half || (rest == half && whole % 2 == 1))) as i64;
    if x < 0.0 { -nearest } else { nearest }
}

/// The product of some powers, as digits of 64 bits with the highest first.
fn product(powers: [(u64, u32); 2]) -> [u64; 12] {
    let mut digits = from_fn(|i| u64::from(i == 11));
    for factor in powers
        .iter()
        .flat_map(|&(base, power)| (0..power).map(move |_| base))
    {
        let carry = digits.iter_mut().rev().fold(0, |carry, digit| {
            let wide = u128::from(*digit) * u128::from(factor) + carry;
            *digit = wide as u64;
            wide >> 64
        });
        assert_eq!(carry, 0);
    }
    digits
}

/// Whether `mantissa * 2^power` is at least the linear value of the sRGB code `halves / 2`.
fn reaches((mantissa, power): (u64, i32), halves: u64) -> bool {
    // The value is (top / bottom)^(raised / root).
    let (top, bottom, raised, root) = if halves * 100_000 <= 4045 * 510 {
        (halves * 100, 510 * 1292, 1, 1)
    } else {
        (halves * 1000 + 510 * 55, 510 * 1055, 12, 5)
    };
    product([(mantissa, root), (bottom, raised)])
        >= product([(top, raised), (2, root * -power as u32)])
}

/// The first double that reaches it.
fn first_reaching(halves: u64) -> f64 {
    let (mut short, mut enough) = (1e-5_f64.to_bits(), 1_f64.to_bits());
    while enough - short > 1 {
        let middle = short.midpoint(enough);
        if reaches(parts(f64::from_bits(middle)), halves) {
            enough = middle;
        } else {
            short = middle;
        }
    }
    f64::from_bits(enough)
}

fn nearest_value(code: usize) -> f64 {
    if code == 0 {
        return 0.0;
    }
    let above = first_reaching(2 * code as u64);
    let (mantissa, power) = parts(above.next_down());
    if reaches((2 * mantissa + 1, power - 1), 2 * code as u64) {
        above.next_down()
    } else {
        above
    }
}

thread_local! {
    static BOUNDARIES: [f64; 255] = from_fn(|code| first_reaching(2 * code as u64 + 1));
    static VALUES: [f64; 256] = from_fn(nearest_value);
}

/// The first double that stores as `code + 1`. None lies on a midpoint itself.
pub fn srgb_boundary(code: i64) -> f64 {
    BOUNDARIES.with(|all| all[code as usize])
}

pub fn srgb_code(x: f64) -> i64 {
    BOUNDARIES.with(|all| all.partition_point(|&boundary| boundary <= x) as i64)
}

pub fn srgb_value(code: i64) -> f64 {
    VALUES.with(|all| all[code as usize])
}
