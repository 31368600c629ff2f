//! Skin weights as integers with an exact sum.

use std::cell::Cell;
use std::mem::MaybeUninit;

use bytemuck::cast_slice;
use fearless_simd::prelude::*;

use super::groups::{Float32, Slot, Unwritten, check_vectors, map_groups};
use super::vectors::{read_planes, write_planes};
use crate::codec::lanes::{Doubles, Floats, Lanes, at_least};
use crate::codec::{Denormals, with_float_mode};
use crate::vertex::VertexError;

/// The most weights for one vertex.
pub const MAX_INFLUENCES: usize = 32;

/// A quantized weight: a `u8`, a `u16`, or the bytes of one, which need no alignment and may be
/// uninitialised.
pub trait WeightCode: Slot {}
impl WeightCode for u8 {}
impl WeightCode for u16 {}
impl WeightCode for [u8; 2] {}
impl WeightCode for [MaybeUninit<u8>; 1] {}
impl WeightCode for [MaybeUninit<u8>; 2] {}

/// Turns each vertex's `influences` weights into integers whose sum is exactly `total`, such as
/// 255 for `R8G8B8A8_UNORM`.
///
/// Weights are scaled to that sum and rounded down, and the largest remainders get what is left,
/// the earlier first. So each result is less than 1 from its share, and a zero stays zero.
/// Negative weights and NaN count as 0. A vertex with no positive weight, or an infinite one, is
/// an error, and nothing is written.
pub fn quantize_weights<T: WeightCode>(
    dst: &mut [T],
    src: &[impl Float32],
    influences: usize,
    total: u32,
) -> Result<(), VertexError> {
    let invalid = |reason| Err(VertexError::InvalidArgument(reason));
    if !(1..=MAX_INFLUENCES).contains(&influences) {
        return invalid(format!(
            "a vertex has 1 to {MAX_INFLUENCES} weights, not {influences}"
        ));
    }
    let highest = u32::MAX >> (32 - 8 * size_of::<T>());
    if !(1..=highest).contains(&total) {
        return invalid(format!("the total is 1 to {highest}, not {total}"));
    }
    let src: &[[u8; 4]] = cast_slice(src);
    check_vectors((dst.len(), influences), (src.len(), influences))?;
    let found = &Cell::new(false);
    map_groups!([], [src: influences], |simd| {
        if any_unusable(simd, src, influences) {
            found.set(true);
        }
    })?;
    if found.get() {
        let floats = |row: &[[u8; 4]]| row.iter().map(|&w| f32::from_ne_bytes(w)).collect();
        let mut rows = src.chunks_exact(influences).map(floats).enumerate();
        let is_unusable = |(_, row): &(usize, Vec<f32>)| {
            !row.iter().any(|&weight| weight > 0.0) || row.contains(&f32::INFINITY)
        };
        let (vertex, weights) = with_float_mode(Denormals::Kept, || rows.find(is_unusable))
            .expect("one has been found");
        return Err(VertexError::UnusableWeights { vertex, weights });
    }
    map_groups!([dst: [T; influences]], [src: influences], |simd| {
        quantize_group::<_, T>(simd, dst, src, influences, total)
    })
}

/// One of the `n` weights of each vertex in a group, or 0 if it is negative or NaN.
#[inline(always)]
fn positive<S: Lanes>(simd: S, src: &[u8], n: usize, bone: usize) -> Floats<S> {
    let weights = if n == 4 {
        read_planes::<S, 4>(simd, src)[bone]
    } else {
        let mut next = src[..4 * n * S::N][4 * bone..].as_ptr();
        // SAFETY: the slice has `n` weights for each lane, and `bone` is below `n`.
        unsafe { simd.gather::<4>(&mut next, 4 * n as isize, S::N) }.bitcast()
    };
    at_least::<S>(weights, Floats::<S>::splat(simd, 0.0))
}

#[inline(always)]
fn any_unusable<S: Lanes>(simd: S, src: &[u8], influences: usize) -> bool {
    let mut most = Floats::<S>::splat(simd, 0.0);
    with_known_size!(n = influences, [4], {
        for bone in 0..n {
            most = most.max(positive(simd, src, n, bone));
        }
    });
    (most.simd_eq(0.0) | most.simd_eq(f32::INFINITY)).any_true()
}

#[inline(always)]
fn quantize_group<S: Lanes, T>(simd: S, dst: &mut Unwritten, src: &[u8], n: usize, total: u32) {
    let (size, zero) = (size_of::<T>(), S::u32s::splat(simd, 0));
    if n == 4 {
        let mut shares = [(zero, zero); 4];
        share_out(simd, src, total, &mut shares);
        let [(a, _), (b, _), (c, _), (d, _)] = shares;
        return match size {
            1 => write_planes(simd, dst, [(a | b << 8 | c << 16 | d << 24).bitcast()]),
            _ => write_planes(
                simd,
                dst,
                [(a | b << 16).bitcast(), (c | d << 16).bitcast()],
            ),
        };
    }
    let shares = &mut [(zero, zero); MAX_INFLUENCES][..n];
    share_out(simd, src, total, shares);
    for (lane, row) in (0..S::N).zip(dst.chunks_exact_mut(n * size)) {
        for (code, share) in row.chunks_exact_mut(size).zip(&*shares) {
            code.copy_from_slice(&share.0[lane].to_le_bytes().map(MaybeUninit::new)[..size]);
        }
    }
}

/// Gives each bone its code, beside the remainder of its share.
#[inline(always)]
fn share_out<S: Lanes>(simd: S, src: &[u8], total: u32, shares: &mut [(S::u32s, S::u32s)]) {
    /// Adding this leaves a share in the low bits, as fixed point with 32 bits of fraction.
    const FIXED_POINT: f64 = (1 << 20) as f64;
    let (n, mut sums) = (shares.len(), [Doubles::<S>::splat(simd, 0.0); 2]);
    for (bone, share) in shares.iter_mut().enumerate() {
        let weights = positive(simd, src, n, bone);
        let (low, high) = weights.widen();
        (share.0, sums) = (weights.bitcast(), [sums[0] + low, sums[1] + high]);
    }
    let whole = Doubles::<S>::splat(simd, total.into());
    let (scales, mut left) = (
        [whole / sums[0], whole / sums[1]],
        S::u32s::splat(simd, total),
    );
    for share in shares.iter_mut() {
        let (low, high) = share.0.bitcast::<Floats<S>>().widen();
        let low: S::u32s = (low * scales[0] + FIXED_POINT).bitcast();
        let (remainder, code) =
            low.deinterleave((high * scales[1] + FIXED_POINT).bitcast::<S::u32s>());
        *share = (code & 0xF_FFFF, remainder);
        left -= share.0;
    }
    for bone in 0..n {
        // A true lane is -1, so this counts down to the codes that are left at this bone's turn.
        let (own, mut spare) = (shares[bone].1, left.bitcast::<S::i32s>());
        for earlier in &shares[..bone] {
            spare += earlier.1.simd_ge(own).to_vector();
        }
        for later in &shares[bone + 1..] {
            spare += later.1.simd_gt(own).to_vector();
        }
        shares[bone].0 -= spare.simd_gt(0).to_vector().bitcast::<S::u32s>();
    }
}
