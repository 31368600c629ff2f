//! Floats with a five-bit exponent biased by 15: half, float11 and float10.
//!
//! A load shifts the code under an `f32`'s exponent and mantissa, and multiplies by a power of two
//! to mend the bias. A store adds a float so large that the sum's last place is the code's, so that
//! the CPU does the rounding. Neither branches, and neither makes an `f32` denormal.

use std::ops::Shr;

use fearless_simd::prelude::*;

use super::{Load, PerLane, Store, power_of_two};
use crate::codec::lanes::{Floats, Ints, Lanes, at_least, shift_down};
use crate::codec::limits::MIN_NORMAL_SMALL_FLOAT;

const EXPONENT_BITS: i32 = 0x7F80_0000;
/// The `f32` exponent field of the smallest normal.
const MIN_NORMAL_EXPONENT: i32 = 127 - 14;

/// The magnitude of a small float. `Shift` is `u32` where all lanes have one width, which is
/// quicker on SSE, and otherwise a vector.
#[derive(Clone, Copy)]
pub(in crate::codec) struct SmallFloat<S: Lanes, Shift = u32> {
    /// Mantissa bits that an `f32` has and this lacks.
    dropped: Shift,
    /// The code's bits, with its exponent under the low end of an `f32`'s.
    placed: Ints<S>,
    rounder: Ints<S>,
    largest: Floats<S>,
}

#[inline(always)]
fn dropped(width: u8) -> i32 {
    23 + 5 - i32::from(width)
}

impl<S: Lanes> SmallFloat<S> {
    /// `width` is 10, 11, or 15 for a half without its sign.
    #[inline(always)]
    pub fn new(simd: S, width: u8) -> Self {
        Self::with_shift(simd, PerLane::new(&[width]), dropped(width) as u32)
    }
}

impl<S: Lanes> SmallFloat<S, Ints<S>> {
    #[inline(always)]
    pub fn mixed(simd: S, widths: PerLane<'_, u8>) -> Self {
        Self::with_shift(simd, widths, widths.spread(simd, dropped))
    }
}

impl<S: Lanes, Shift: Copy> SmallFloat<S, Shift>
where
    Ints<S>: Shr<Shift, Output = Ints<S>>,
{
    #[inline(always)]
    fn with_shift(simd: S, widths: PerLane<'_, u8>, shift: Shift) -> Self {
        let mask = |width: u8| (1 << width) - 1;
        Self {
            dropped: shift,
            placed: widths.spread(
                simd,
                #[inline(always)]
                |width| mask(width) << dropped(width),
            ),
            rounder: widths.spread(
                simd,
                #[inline(always)]
                |width| dropped(width) << 23 | -MIN_NORMAL_EXPONENT << (width - 5) & mask(width),
            ),
            largest: widths.spread(
                simd,
                #[inline(always)]
                |width| 65536.0 - power_of_two(dropped(width) - 8),
            ),
        }
    }

    /// Nearest code to a value from 0 to 65536, which gives infinity.
    #[inline(always)]
    fn round(&self, magnitude: Floats<S>) -> Ints<S> {
        let binade = magnitude.max(MIN_NORMAL_SMALL_FLOAT).bitcast::<Ints<S>>() & EXPONENT_BITS;
        // Adding a float whose last place is the code's rounds the mantissa into the low bits.
        // The rounder's own low bits take off the difference between the exponent biases.
        let mantissa: Ints<S> =
            (magnitude + (binade + self.rounder).bitcast::<Floats<S>>()).bitcast();
        mantissa + (binade >> self.dropped)
    }
}

impl<S: Lanes> Load<S> for SmallFloat<S> {
    #[inline(always)]
    fn load(&self, simd: S, codes: Ints<S>) -> Floats<S> {
        // With the top three exponent bits set, exponent 31 is already infinity or NaN.
        let scaled: Floats<S> = (codes << self.dropped & self.placed | 0x7000_0000).bitcast();
        let normal = scaled * power_of_two(-112);
        // Exponent 0 was read with a leading 1 and half the scale. Undoing that gives the smaller
        // result there, and the larger one at any other exponent.
        let denormal = scaled.mul_add(
            power_of_two(-111),
            Floats::<S>::splat(simd, -MIN_NORMAL_SMALL_FLOAT),
        );
        normal.min(denormal)
    }
}

/// Float11 and float10, which have no sign and saturate.
impl<S: Lanes, Shift: Copy + Send + Sync + 'static> Store<S> for SmallFloat<S, Shift>
where
    Ints<S>: Shr<Shift, Output = Ints<S>>,
{
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        let finite =
            self.round(at_least::<S>(values, Floats::<S>::splat(simd, 0.0)).min(self.largest));
        // A true mask is -1: infinity is the code after the largest, and NaN is all ones.
        (finite - values.simd_eq(f32::INFINITY).to_vector()) | values.is_nan().to_vector()
    }
}

/// IEEE binary16, with the NaNs of the F16C instructions, for CPUs that lack them.
#[derive(Clone, Copy)]
pub(in crate::codec) struct Half;

impl<S: Lanes> Load<S> for Half {
    #[inline(always)]
    fn load(&self, simd: S, codes: Ints<S>) -> Floats<S> {
        let magnitude: Ints<S> = SmallFloat::new(simd, 15).load(simd, codes).bitcast();
        (magnitude | codes << 16 & i32::MIN).bitcast()
    }
}

impl<S: Lanes> Store<S> for Half {
    #[inline(always)]
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S> {
        let bits: Ints<S> = values.bitcast();
        // A NaN goes through as infinity, and gets its payload afterwards.
        let magnitude = -at_least::<S>(-values.abs(), Floats::<S>::splat(simd, -65536.0));
        let payload = values.is_nan().to_vector() & (bits >> 13 & 0x3FF | 0x200);
        SmallFloat::new(simd, 15).round(magnitude) & 0x7FFF
            | payload
            | shift_down::<S>(bits & i32::MIN, 16)
    }
}
