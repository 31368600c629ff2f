//! Plain loops over short vectors of floats, compiled for each instruction set.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use crate::codec::{Denormals, SimdLevel, with_float_mode};
use crate::vertex::VertexError;

/// An `f32`, or its four bytes, which need no alignment.
pub trait Float32: Pod {}
impl Float32 for f32 {}
impl Float32 for [u8; 4] {}

/// Runs `work`, which must be inlined, with the current instruction set and the IEEE mode.
#[inline(always)]
pub(super) fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    with_float_mode(Denormals::Kept, || SimdLevel::current().vectorize(work))
}

/// Checks that `dst` and `src` hold the same whole number of vectors.
/// Each is the length of a slice and of one vector in it.
pub(super) fn check_vectors(dst: (usize, usize), src: (usize, usize)) -> Result<(), VertexError> {
    if !src.0.is_multiple_of(src.1) || (src.0 / src.1).checked_mul(dst.1) != Some(dst.0) {
        return Err(VertexError::InvalidArgument(format!(
            "the source has {} numbers in vectors of {}, which does not match {} in vectors of {}",
            src.0, src.1, dst.0, dst.1
        )));
    }
    Ok(())
}

/// Fills each vector of `dst` from one of `src`.
pub(super) fn map_vectors<const IN: usize, const OUT: usize>(
    dst: &mut [impl Float32],
    src: &[impl Float32],
    map: impl Fn([f32; IN]) -> [f32; OUT],
) -> Result<(), VertexError> {
    check_vectors((dst.len(), OUT), (src.len(), IN))?;
    let (dst, src): (&mut [[u8; 4]], &[[u8; 4]]) = (cast_slice_mut(dst), cast_slice(src));
    vectorized(
        #[inline(always)]
        || {
            for (dst, src) in dst.as_chunks_mut().0.iter_mut().zip(src.as_chunks().0) {
                *dst = map(src.map(f32::from_ne_bytes)).map(f32::to_ne_bytes);
            }
        },
    );
    Ok(())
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

#[inline(always)]
pub(super) fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// Whether a vector of this length, or squared length, can be normalized.
#[inline(always)]
pub(super) fn has_direction(length: f64) -> bool {
    (length > 0.0) & (length < f64::INFINITY)
}

/// One of two vectors, chosen number by number, which vectorizes where a branch would not.
#[inline(always)]
pub(super) fn choose<const N: usize>(first: bool, mut a: [f64; N], b: [f64; N]) -> [f64; N] {
    for index in 0..N {
        a[index] = if first { a[index] } else { b[index] };
    }
    a
}
