//! Short vectors as planes: one register for each component, and one vector in each lane.
//!
//! The product of two floats is exact as a double, so `mul_add` on such a product gives the same
//! bits whether or not the CPU fuses it. It is used on no other.

use fearless_simd::prelude::*;

use super::groups::Unwritten;
use crate::codec::lanes::transpose::resize;
use crate::codec::lanes::{Doubles, Floats, Lanes, each, read};
use crate::vertex::VertexError;

/// `S::N` vectors of `C` floats.
#[inline(always)]
pub(super) fn read_planes<S: Lanes, const C: usize>(simd: S, src: &[u8]) -> [Floats<S>; C] {
    let whole: [Floats<S>; C] = each(
        #[inline(always)]
        |index| read(simd, &src[index * 4 * S::N..]),
    );
    let [a, b, c, d] = resize(whole);
    match C {
        1 => whole,
        2 => resize([a.unzip_low(b), a.unzip_high(b)]),
        3 => resize(simd.deinterleave3([a, b, c])),
        _ => {
            let ((xz0, yw0), (xz1, yw1)) = (a.deinterleave(b), c.deinterleave(d));
            let ((x, z), (y, w)) = (xz0.deinterleave(xz1), yw0.deinterleave(yw1));
            resize([x, y, z, w])
        }
    }
}

/// The inverse of [`read_planes`].
#[inline(always)]
pub(super) fn write_planes<S: Lanes, const C: usize>(
    simd: S,
    dst: &mut Unwritten,
    planes: [Floats<S>; C],
) {
    let [x, y, z, w] = resize(planes);
    let whole: [Floats<S>; C] = match C {
        1 => planes,
        2 => resize([x.zip_low(y), x.zip_high(y)]),
        3 => resize(simd.interleave3([x, y, z])),
        _ => {
            let ((xz0, xz1), (yw0, yw1)) = (x.interleave(z), y.interleave(w));
            let ((a, b), (c, d)) = (xz0.interleave(yw0), xz1.interleave(yw1));
            resize([a, b, c, d])
        }
    };
    let dst = dst[..size_of_val(&whole)].as_mut_ptr();
    // SAFETY: `dst` has room for them all, and a register is nothing but its lanes.
    unsafe { dst.cast::<[Floats<S>; C]>().write_unaligned(whole) };
}

/// Works on floats as doubles, half of the lanes at a time, and rounds the results.
#[inline(always)]
pub(super) fn in_doubles<S: Lanes, const IN: usize, const OUT: usize>(
    simd: S,
    planes: [Floats<S>; IN],
    work: impl Fn([Doubles<S>; IN]) -> [Doubles<S>; OUT],
) -> [Floats<S>; OUT] {
    let [mut low, mut high] = [[Doubles::<S>::splat(simd, 0.0); IN]; 2];
    for index in 0..IN {
        (low[index], high[index]) = planes[index].widen();
    }
    let (low, high, mut results) = (work(low), work(high), [planes[0]; OUT]);
    for index in 0..OUT {
        results[index] = low[index].narrow(high[index]);
    }
    results
}

/// The code of 1 in an SNORM channel of `bits`.
pub(super) fn snorm_one(bits: u32) -> Result<f64, VertexError> {
    if !(2..=16).contains(&bits) {
        return Err(VertexError::InvalidArgument(format!(
            "bits is the width of one SNORM channel, from 2 to 16, and not {bits}"
        )));
    }
    Ok(f64::from((1u32 << (bits - 1)) - 1))
}

/// The dot product of vectors whose numbers have no more bits than a float.
#[inline(always)]
pub(super) fn dot<S: Lanes>(a: [Doubles<S>; 3], b: [Doubles<S>; 3]) -> Doubles<S> {
    a[2].mul_add(b[2], a[1].mul_add(b[1], a[0] * b[0]))
}

/// Whether a vector of this length, or squared length, can be normalized.
#[inline(always)]
pub(super) fn has_direction<S: Lanes>(length: Doubles<S>) -> S::mask64s {
    length.simd_gt(0.0) & length.simd_lt(f64::INFINITY)
}

/// In each lane, `a` if `first` is true, and otherwise `b`.
#[inline(always)]
pub(super) fn choose<S: Simd, V: SimdBase<S>, const C: usize>(
    first: V::Mask,
    a: [V; C],
    b: [V; C],
) -> [V; C] {
    each(
        #[inline(always)]
        |index| first.select(a[index], b[index]),
    )
}
