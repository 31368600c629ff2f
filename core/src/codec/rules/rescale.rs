//! UNORM codes to 8-bit UNORM codes in 16-bit integers, which is twice the lanes of a float load
//! and store, in fewer operations, with the same result.

use fearless_simd::prelude::*;

use crate::codec::lanes::Lanes;
use crate::codec::rules::fixed::{Field, scale};
use crate::format::Channel;

/// A lane's result is ((code at the top of the lane) * multiplier / 2^16 + addend) / 2^fraction_bits.
#[derive(Clone, Copy, Debug)]
pub(in crate::codec) struct Ratio {
    multiplier: u16,
    addend: u16,
}

impl Ratio {
    /// `None` unless the ratio is precise enough to give the nearest code for every code of `from`.
    /// Integers have a scale of 1, so those of up to 8 bits pass unchanged.
    pub fn new(from: Field, to: Channel, fraction_bits: u32) -> Option<Self> {
        let (to_scale, half) = (u64::from(scale(to)), 1 << (fraction_bits - 1));
        let from = match from {
            Field::Constant(value) => {
                return Some(Self {
                    multiplier: 0,
                    addend: ((u64::from(value) * to_scale) << fraction_bits) as u16,
                });
            }
            Field::Bits(from) => from,
        };
        let from_scale = u64::from(scale(from));
        let ideal = to_scale << (u32::from(from.width) + fraction_bits);
        let multiplier = (ideal + from_scale / 2) / from_scale;
        // Exact results are multiples of 1 / denominator, which is odd, so they keep half of that
        // away from any tie. The multiplier's error must stay below that distance.
        let denominator = from_scale / greatest_common_divisor(from_scale, to_scale);
        let error = (multiplier * from_scale).abs_diff(ideal);
        let is_precise = 2 * denominator * error <= from_scale << fraction_bits;
        let fits = from.kind == to.kind
            && !from.kind.is_signed()
            && from.mask() * to_scale <= to.mask() * from_scale;
        Some(Self {
            multiplier: multiplier.try_into().ok().filter(|_| is_precise && fits)?,
            addend: half,
        })
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}

#[derive(Clone, Copy)]
pub(in crate::codec) struct Rescale<S: Lanes> {
    multiplier: S::u16s,
    addend: S::u16s,
    fraction_bits: u32,
}

impl<S: Lanes> Rescale<S> {
    /// `ratios` repeats across the lanes.
    pub fn new(simd: S, ratios: &[Ratio], fraction_bits: u32) -> Self {
        Self {
            multiplier: S::u16s::from_fn(simd, |lane| ratios[lane % ratios.len()].multiplier),
            addend: S::u16s::from_fn(simd, |lane| ratios[lane % ratios.len()].addend),
            fraction_bits,
        }
    }

    /// `codes` are at the top of their lanes, above zeros.
    #[inline(always)]
    pub fn apply(&self, simd: S, codes: S::u16s) -> S::u16s {
        (simd.multiply_high(codes, self.multiplier) + self.addend) >> self.fraction_bits
    }
}
