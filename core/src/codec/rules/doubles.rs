//! Between doubles and floats, so that a double is rounded only once on its way to or from a code.
//!
//! The other rules work on floats. On the way in, each double becomes a float that the channel's
//! own store turns into the double's code. On the way out, a loaded float tells which code it came
//! from, and the quotient is taken again in doubles.

use fearless_simd::prelude::*;

use super::DOUBLE_ROUNDER;
use super::fixed::{is_fixed, scale};
use super::srgb::estimate;
use super::srgb_curve::{BOUNDARIES, VALUES};
use crate::codec::lanes::{Doubles, Floats, Lanes};
use crate::format::{Channel, Kind};

/// The constants of each channel, repeated across the lanes of vector `vector` of a run.
pub(in crate::codec) fn spread<S: Lanes, T: Copy>(
    simd: S,
    channels: &[T],
    vector: usize,
    constant: impl Fn(T) -> f64,
) -> Doubles<S> {
    Doubles::<S>::from_fn(simd, |lane| {
        constant(channels[(vector * S::N / 2 + lane) % channels.len()])
    })
}

/// The even steps of fixed-point channels. A lane of any other kind is left as it is.
#[derive(Clone, Copy)]
pub(in crate::codec) struct CodeSpacing<S: Lanes> {
    scale: Doubles<S>,
    rounder: Doubles<S>,
    unrounder: Doubles<S>,
    /// 1 / scale, as a part whose product with a code is exact, and the rest.
    reciprocal: [Doubles<S>; 2],
}

impl<S: Lanes> CodeSpacing<S> {
    pub fn new(simd: S, channels: &[Channel], vector: usize) -> Self {
        let of = |constant: &dyn Fn(f64) -> f64, otherwise: f64| {
            spread(simd, channels, vector, |channel| {
                if is_fixed(channel.kind) {
                    constant(scale(channel).into())
                } else {
                    otherwise
                }
            })
        };
        // 28 bits, whose product with a code of 24 fits the 53 of a double.
        let short = |scale: f64| f64::from_bits(scale.recip().to_bits() & u64::MAX << 25);
        Self {
            scale: of(&|scale| scale, 1.0),
            // Adding -0 changes nothing, not even the sign of a zero.
            rounder: of(&|_| DOUBLE_ROUNDER, -0.0),
            unrounder: of(&|_| -DOUBLE_ROUNDER, -0.0),
            reciprocal: [
                of(&short, 1.0),
                of(&|scale| (1.0 - short(scale) * scale) / scale, 0.0),
            ],
        }
    }

    /// The value of the code nearest to each double, closely enough to store as that code.
    /// Values out of range stay out of range, and NaN stays NaN, for the store to deal with.
    #[inline(always)]
    pub fn snap(&self, values: Doubles<S>) -> Doubles<S> {
        let rounded = values.mul_add(self.scale, self.rounder);
        // With two bits fewer, its product with the rounder is exact.
        let step: S::u64s = (self.reciprocal[0] + self.reciprocal[1]).bitcast();
        let step: Doubles<S> = (step & !3).bitcast();
        if S::FUSED {
            return rounded.mul_add(step, self.unrounder * step);
        }
        let steps = rounded + self.unrounder;
        // The product was rounded first, which matters only where that made it a tie. Its
        // error, which comes exactly from the two halves of the value, then breaks the tie.
        let product = values * self.scale;
        let high: Doubles<S> = (values.bitcast::<S::u64s>() & u64::MAX << 27).bitcast();
        let error = (high * self.scale - product) + (values - high) * self.scale;
        let excess = product - steps;
        let is_wrong = excess.abs().simd_eq(0.5) & (excess * error).simd_gt(0.0);
        is_wrong.select(product + excess, steps) * step
    }

    /// The correctly rounded double of each code, from its float. Every lane is fixed-point.
    #[inline(always)]
    pub fn refine(&self, loaded: Doubles<S>) -> Doubles<S> {
        let steps = loaded.mul_add(self.scale, self.rounder) + self.unrounder;
        steps.mul_add(self.reciprocal[0], steps * self.reciprocal[1])
    }
}

/// Truncates to a float's precision, and sets the last bit if anything was cut off. Rounding that
/// to fewer bits gives the same result as rounding the double itself.
#[inline(always)]
pub(in crate::codec) fn round_to_odd<S: Lanes>(values: Doubles<S>) -> Doubles<S> {
    /// The bits of a double's mantissa that a float lacks: 52 - 23.
    const CUT: u64 = (1 << 29) - 1;
    let bits: S::u64s = values.bitcast();
    // Adding the mask carries into the last kept bit exactly when a cut bit is set.
    ((bits | ((bits & CUT) + CUT)) & !CUT).bitcast()
}

/// Keeps what is finite so as a float, for the formats that saturate it and keep infinity.
#[inline(always)]
pub(in crate::codec) fn keep_finite<S: Lanes>(simd: S, values: Doubles<S>) -> Doubles<S> {
    let largest = Doubles::<S>::splat(simd, f32::MAX.into());
    let is_too_large = values.simd_gt(largest) & values.simd_lt(f64::INFINITY);
    is_too_large.select(largest, values)
}

/// `nearest` are the floats of `doubles`. Where one is near a boundary between two sRGB codes, it
/// gives way to the value of its double's code.
#[inline(always)]
pub(in crate::codec) fn settle_srgb<S: Lanes>(
    simd: S,
    mut nearest: Floats<S>,
    doubles: [Doubles<S>; 2],
    curved_lanes: u64,
) -> Floats<S> {
    let none = S::mask32s::splat(simd, false);
    let mut in_doubt = estimate(simd, nearest, none).1.to_bitmask() & curved_lanes;
    while in_doubt != 0 {
        let lane = in_doubt.trailing_zeros() as usize % S::N;
        let value = doubles[lane / (S::N / 2)][lane % (S::N / 2)];
        nearest[lane] = VALUES[BOUNDARIES.partition_point(|&boundary| boundary <= value)] as f32;
        in_doubt &= in_doubt - 1;
    }
    nearest
}

/// The lanes of a vector of floats that are sRGB. Alpha comes only among 2 or 4 channels.
pub(in crate::codec) fn curved_lanes(channels: &[Channel]) -> u64 {
    let is_curved = |lane: &usize| channels[lane % channels.len()].kind == Kind::Srgb;
    (0..16).filter(is_curved).map(|lane| 1 << lane).sum()
}

/// The saturated 32-bit code nearest to each value, and 0 for NaN, in the low bits.
#[inline(always)]
pub(in crate::codec) fn nearest_codes<S: Lanes>(
    simd: S,
    values: Doubles<S>,
    signed: bool,
) -> S::i64s {
    let (lowest, highest) = if signed {
        (i32::MIN.into(), i32::MAX.into())
    } else {
        (0.0, f64::from(u32::MAX))
    };
    let numbers = values
        .is_nan()
        .select(Doubles::<S>::splat(simd, 0.0), values);
    (numbers.max(lowest).min(highest) + DOUBLE_ROUNDER).bitcast()
}
