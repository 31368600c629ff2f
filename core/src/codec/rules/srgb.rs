//! Floats to 8-bit sRGB. Loads need no rule: they are look-ups in a table of 256.
//!
//! The exact rule is a table by a float's top bits, which costs a load for each lane. Wide
//! vectors first estimate the curve by a polynomial, and turn to the table only if some lane
//! comes too near a tie to be sure.

use fearless_simd::prelude::*;

use super::fixed::{Nearest, product};
use super::srgb_curve::BOUNDARIES;
use super::{PerLane, ROUNDER, Store, power_of_two};
use crate::codec::lanes::{Floats, Ints, Lanes, at_least};
use crate::format::{Channel, Kind};

/// Every value up to this stores as code 0.
const DARKEST: f32 = power_of_two(-13);
/// Floats that share their top 16 bits form a bucket, which is too narrow for two code boundaries.
const BUCKET_BITS: u32 = 16;
/// Covers the 13 binades from [`DARKEST`] to 1, at 128 buckets each.
const BUCKETS: usize = 2048;

/// By bucket: what to add to a float's bits to get its code in the top half.
static ADDENDS: [i32; BUCKETS] = {
    const fn first_bits_above(code: usize) -> u32 {
        if code == BOUNDARIES.len() {
            return u32::MAX;
        }
        let nearest = BOUNDARIES[code] as f32;
        nearest.to_bits() + ((nearest as f64) < BOUNDARIES[code]) as u32
    }
    let (mut addends, mut start, mut code) = ([0; BUCKETS], DARKEST.to_bits(), 0);
    while start <= 1f32.to_bits() {
        code += (first_bits_above(code) <= start) as usize;
        let (end, next) = (start + (1 << BUCKET_BITS), first_bits_above(code));
        // The sum carries into the next code exactly at its first float.
        addends[(start >> BUCKET_BITS) as usize % BUCKETS] =
            ((code as i32 + 1) << BUCKET_BITS) - if next < end { next } else { end } as i32;
        start = end;
    }
    addends
};

/// Where the curve's straight part ends. This, 12.92, 1.055 and 0.055 are IEC 61966-2-1's.
const KNEE: f32 = 0.003_130_8;
/// The minimax fit of m^(5/12) from 1 to 2, highest power first. It is within 0.0003 of a code.
const POWER: [f32; 6] = [
    0.005_333_127,
    -0.050_653_3,
    0.206_317_99,
    -0.488_464_68,
    0.950_480_46,
    0.376_987_76,
];
/// The bits of 255 * 1.055 * 2^(5e/12), by the low four bits of the biased exponent e.
static BINADES: [i32; 16] = {
    /// 2^(-5/12).
    const RATIO: f64 = 0.749_153_538_438_340_8;
    let (mut binades, mut factor, mut index) = ([0; 16], 255.0 * 1.055, 16);
    while index > 0 {
        index -= 1;
        binades[index] = (factor as f32).to_bits() as i32;
        factor *= RATIO;
    }
    binades
};
/// An estimate has 512 added, which makes its low bits fixed point with this long a fraction.
const FRACTION_BITS: u32 = 14;
/// Units of that fraction, on either side of a tie, within which an estimate is not trusted.
/// The exhaustive test shows that this is enough for every float.
const DOUBT: i32 = 8;

/// sRGB lanes, among which some may be plain UNORM alpha.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Srgb<S: Lanes> {
    is_linear: S::mask32s,
    linear: Nearest<S, false, { product::FUSED }>,
}

impl<S: Lanes> Srgb<S> {
    #[inline(always)]
    pub fn new(simd: S, channels: PerLane<'_, Channel>) -> Self {
        Self {
            is_linear: channels
                .spread::<S, Ints<S>>(simd, |channel| (channel.kind != Kind::Srgb).into())
                .simd_eq(1),
            linear: Nearest::new(simd, PerLane::new(&[Channel::code(Kind::Unorm, 8)])),
        }
    }
}

#[inline(always)]
fn clamp<S: Lanes>(simd: S, values: Floats<S>) -> Floats<S> {
    at_least::<S>(values, Floats::<S>::splat(simd, DARKEST)).min(1.0)
}

/// The code of each value, and the lanes in which it may be one off. Alpha costs nothing more: it
/// is all straight part, with the slope and the rounding of UNORM, and is exact if that is fused.
#[inline(always)]
pub(in crate::codec) fn estimate<S: Lanes>(
    simd: S,
    values: Floats<S>,
    is_linear: S::mask32s,
) -> (Ints<S>, S::mask32s) {
    const OFFSET: f64 = 512.5 + DOUBT as f64 / (1 << FRACTION_BITS) as f64;
    let splat = |value: f64| Floats::<S>::splat(simd, value as f32);
    let values = clamp(simd, values);
    let bits: Ints<S> = values.bitcast();
    let mantissa: Floats<S> = (bits & 0x7F_FFFF | 0x3F80_0000).bitcast();
    let mut power = Floats::<S>::splat(simd, POWER[0]);
    for coefficient in &POWER[1..] {
        power = power.mul_add(mantissa, *coefficient);
    }
    let binade: Floats<S> = simd.pick_of_16(&BINADES, bits >> 23).bitcast();
    let curved = power.mul_add(binade, splat(OFFSET - 255.0 * 0.055));
    let straight = values.mul_add(
        is_linear.select(splat(255.0), splat(255.0 * 12.92)),
        is_linear.select(splat(ROUNDER.into()), splat(OFFSET)),
    );
    let is_curved = values.simd_gt(is_linear.select(splat(1.0), splat(KNEE.into())));
    let fixed: Ints<S> = is_curved.select(curved, straight).bitcast();
    let ints = |value: i32| Ints::<S>::splat(simd, value);
    let near_tie = is_linear.select(ints(-1), ints((1 << FRACTION_BITS) - 2 * DOUBT));
    let fraction_bits = is_linear.select(ints(0), ints(FRACTION_BITS as i32));
    (fixed >> fraction_bits, (fixed & near_tie).simd_eq(0))
}

impl<S: Lanes> Store<S> for Srgb<S> {
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        if S::N > 4 && S::FUSED {
            let (codes, is_in_doubt) = estimate(simd, values, self.is_linear);
            if is_in_doubt.all_false() {
                return codes;
            }
        }
        let bits: Ints<S> = clamp(simd, values).bitcast();
        let curved = (bits + simd.look_up(&ADDENDS, bits >> BUCKET_BITS)) >> BUCKET_BITS;
        self.is_linear
            .select(self.linear.store(simd, values), curved)
    }
}
