//! R9G9B9E5: three 9-bit mantissas, each worth mantissa * 2^(exponent - 24).

use fearless_simd::prelude::*;

use super::{ROUNDER, power_of_two};
use crate::codec::lanes::{Floats, Ints, Lanes, at_least, each, shift_down};
use crate::codec::limits::MAX_SHARED_EXPONENT;

const MANTISSA_BITS: u32 = 9;
const MANTISSA_MASK: i32 = (1 << MANTISSA_BITS) - 1;

#[inline(always)]
pub(in crate::codec) fn load<S: Lanes>(words: Ints<S>) -> [Floats<S>; 3] {
    let unit: Floats<S> =
        ((shift_down::<S>(words, 3 * MANTISSA_BITS) + (127 - 24)) << 23).bitcast();
    each(
        #[inline(always)]
        |index| {
            (words >> (index as u32 * MANTISSA_BITS) & MANTISSA_MASK).to_float::<Floats<S>>() * unit
        },
    )
}

#[inline(always)]
pub(in crate::codec) fn store<S: Lanes>(simd: S, planes: [Floats<S>; 3]) -> Ints<S> {
    let zero = Floats::<S>::splat(simd, 0.0);
    let [x, y, z] = each(
        #[inline(always)]
        |index| at_least::<S>(planes[index], zero).min(MAX_SHARED_EXPONENT),
    );
    // 2^-16 is the lowest value that fills nine bits at exponent 0.
    let largest: Ints<S> = x.max(y).max(z.max(power_of_two(-16))).bitcast();
    let rounded_half_up = largest + (1 << (23 - MANTISSA_BITS));
    let exponent = (rounded_half_up >> 23) - (127 - 16);
    let per_unit: Floats<S> = ((-exponent + (127 + 24)) << 23).bitcast();
    let [x, y, z] = each(
        #[inline(always)]
        |index| {
            [x, y, z][index]
                .mul_add(per_unit, ROUNDER)
                .bitcast::<Ints<S>>()
        },
    );
    // The rounder's bits start at 22, so they leave the word or the mask.
    x & MANTISSA_MASK
        | (y & MANTISSA_MASK) << MANTISSA_BITS
        | z << (2 * MANTISSA_BITS)
        | exponent << (3 * MANTISSA_BITS)
}
