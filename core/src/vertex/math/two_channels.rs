//! Normals that are stored as their x and y.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

use super::vectors::{Float32, check_vectors};
use crate::codec::lanes::{Floats, Lanes, read, write};
use crate::codec::{Denormals, SimdLevel, unit_z, with_float_mode, with_level};
use crate::vertex::VertexError;

/// Each x and y of `src` becomes x, y and z in `dst`, where z is the root of 1 - x² - y².
/// Where x and y are too long for that, or are not numbers, z is 0.
pub fn reconstruct_z(dst: &mut [impl Float32], src: &[impl Float32]) -> Result<(), VertexError> {
    check_vectors((dst.len(), 3), (src.len(), 2))?;
    let (dst, src) = (cast_slice_mut(dst), cast_slice(src));
    with_float_mode(Denormals::Kept, || {
        with_level!(SimdLevel::current(), |simd| simd.vectorize(
            #[inline(always)]
            || complete(simd, dst, src)
        ))
    });
    Ok(())
}

/// The shuffles are spelled out, since the compiler copies x and y as one word and stays scalar.
#[inline(always)]
fn complete<S: Lanes>(simd: S, dst: &mut [u8], src: &[u8]) {
    let size = size_of::<f32>() * S::N;
    let (mut dsts, mut srcs) = (dst.chunks_exact_mut(3 * size), src.chunks_exact(2 * size));
    for (dst, src) in (&mut dsts).zip(&mut srcs) {
        let (first, second): (Floats<S>, Floats<S>) = (read(simd, src), read(simd, &src[size..]));
        let (x, y) = (first.unzip_low(second), first.unzip_high(second));
        let mut z = x;
        for lane in 0..S::N {
            z[lane] = unit_z(x[lane], y[lane]);
        }
        for (index, triples) in simd.interleave3([x, y, z]).into_iter().enumerate() {
            write::<S>(triples, &mut dst[index * size..], size);
        }
    }
    let dst: &mut [[[u8; 4]; 3]] = cast_slice_mut(dsts.into_remainder());
    for (dst, &[x, y]) in dst
        .iter_mut()
        .zip(cast_slice::<_, [[u8; 4]; 2]>(srcs.remainder()))
    {
        *dst = [
            x,
            y,
            unit_z(f32::from_ne_bytes(x), f32::from_ne_bytes(y)).to_ne_bytes(),
        ];
    }
}
