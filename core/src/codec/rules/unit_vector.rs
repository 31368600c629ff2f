//! Unit vectors that are stored without their z.

use fearless_simd::prelude::*;

use crate::codec::lanes::{Floats, Lanes, at_least};
use crate::codec::level::baseline;

/// The z that is not negative. It is 0 where x and y are too long for any, or are not numbers.
///
/// The rounding errors of both squares are put back, so z is within two ulps however much cancels.
#[inline(always)]
pub(crate) fn unit_z<S: Lanes>(simd: S, x: Floats<S>, y: Floats<S>) -> Floats<S> {
    let (x, y) = (x.abs(), y.abs());
    // A NaN reaches one of the two, whichever way this CPU's `max` and `min` treat it.
    let (long, short) = (x.max(y), y.min(x));
    let (left, taken) = (-(long * long) + 1.0, short * short);
    // Where the terms nearly cancel, this order rounds only the last sum.
    let square = left - taken + excess::<S>(-left + 1.0, long) + excess::<S>(taken, short);
    at_least::<S>(square, Floats::<S>::splat(simd, 0.0)).sqrt()
}

/// By how much `near` is above the square of `root`. Doubles hold that exactly.
#[inline(always)]
fn excess<S: Lanes>(near: Floats<S>, root: Floats<S>) -> Floats<S> {
    if S::FUSED {
        return root.mul_add(-root, near);
    }
    let (near, root) = (near.widen(), root.widen());
    (near.0 - root.0 * root.0).narrow(near.1 - root.1 * root.1)
}

/// Replaces the last of each three floats by the [`unit_z`] of the others.
pub(crate) fn fill_z(vectors: &mut [[[u8; 4]; 3]]) {
    for group in vectors.chunks_mut(4) {
        let [x, y] = [0, 1].map(|axis| {
            let number = |lane: usize| group.get(lane).map_or([0; 4], |vector| vector[axis]);
            SimdBase::from_fn(baseline(), |lane| f32::from_ne_bytes(number(lane)))
        });
        for (vector, z) in group.iter_mut().zip(unit_z(baseline(), x, y).to_array()) {
            vector[2] = z.to_ne_bytes();
        }
    }
}
