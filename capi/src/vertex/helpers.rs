//! Texture coordinate transforms, octahedral normals and skin weights.

use std::ffi::c_void;

use dxpack_core::Scalar;
use dxpack_core::vertex::{
    TextureTransform, VertexError, decode_octahedral, encode_octahedral, quantize_weights,
};

use crate::buffers::{Named, check_apart, read, rows};
use crate::status::{Outcome, guard, invalid};
use crate::value_types::scalar_of;

pub(super) const FLOAT: usize = size_of::<f32>();

/// Floats that need no alignment.
pub(super) type Floats = [[u8; FLOAT]];

/// Results of [`rows`] as floats: first those to write, each apart from all others, then those to read.
pub(super) unsafe fn floats<'a, const D: usize, const S: usize>(
    dsts: [Named<'_>; D],
    srcs: [Named<'_>; S],
) -> Outcome<([&'a mut Floats; D], [&'a Floats; S])> {
    check_apart(&dsts, &srcs)?;
    // SAFETY: the caller vouches for the bytes, and what is written is apart from all else.
    unsafe {
        let dsts = dsts.map(|dst| (*dst.1).as_chunks_mut().0);
        Ok((dsts, srcs.map(|src| (*src.1).as_chunks().0)))
    }
}

/// The body of every export that maps `count` vectors to others. Each side is a buffer, its size,
/// and the floats in a vector.
pub(super) unsafe fn map_vectors(
    dst: (*mut f32, usize, usize),
    src: (*const f32, usize, usize),
    count: usize,
    map: impl FnOnce(&mut Floats, &Floats) -> Result<(), VertexError>,
) -> i32 {
    guard(|| {
        let dst = rows("dst", dst.0, dst.1, dst.2 * FLOAT, count)?;
        let src = rows("src", src.0, src.1, src.2 * FLOAT, count)?;
        // SAFETY: the caller vouches for both buffers.
        let ([dst], [src]) = unsafe { floats([dst], [src]) }?;
        Ok(map(dst, src)?)
    })
}

/// Transforms `count` texture coordinates of `components` floats (1 to 4) as the fixed-function
/// pipeline does: each is padded with a 1 and then zeros, and multiplies the 16 floats of `matrix`,
/// row by row. DXPACK_TTFF_COUNTn gives n floats, and with DXPACK_TTFF_PROJECTED the first n - 1,
/// divided by the last. DISABLE and COUNT1 copy the input, and PROJECTED alone divides it by its
/// last component, which is dropped. Sizes are in bytes. `dst` may be `src` if a result is as long as an input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_transform_texcoords(
    dst: *mut f32,
    dst_size: usize,
    src: *const f32,
    src_size: usize,
    components: u32,
    count: usize,
    matrix: *const f32,
    flags: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let transform = TextureTransform::new(read("matrix", matrix.cast())?, flags)?;
        let components = components as usize;
        let outputs = transform.output_components(components)?;
        let dst = rows("dst", dst, dst_size, FLOAT * outputs, count)?;
        let src = rows("src", src, src_size, FLOAT * components, count)?;
        if !std::ptr::eq(dst.1, src.1) {
            let ([dst], [src]) = floats([dst], [src])?;
            return Ok(transform.apply(dst, src, components)?);
        }
        // A multiple of every number of components.
        let mut copy = [[0; FLOAT]; 960];
        for part in (*dst.1).as_chunks_mut().0.chunks_mut(copy.len()) {
            let copy = &mut copy[..part.len()];
            copy.copy_from_slice(part);
            transform.apply(part, copy, components)?;
        }
        Ok(())
    })
}

/// Maps `count` directions of three floats, of any length, to two floats from -1 to 1.
/// A vector with no direction gives (0, 0), which is +z. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode_octahedral(
    dst: *mut f32,
    dst_size: usize,
    src: *const f32,
    src_size: usize,
    count: usize,
) -> i32 {
    let (dst, src) = ((dst, dst_size, 2), (src, src_size, 3));
    // SAFETY: the caller vouches for the pointers.
    unsafe { map_vectors(dst, src, count, encode_octahedral) }
}

/// Maps `count` pairs of floats, clamped to -1 to 1, back to unit vectors. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_decode_octahedral(
    dst: *mut f32,
    dst_size: usize,
    src: *const f32,
    src_size: usize,
    count: usize,
) -> i32 {
    let (dst, src) = ((dst, dst_size, 3), (src, src_size, 2));
    // SAFETY: the caller vouches for the pointers.
    unsafe { map_vectors(dst, src, count, decode_octahedral) }
}

/// Turns the `influences` weights (1 to 32) of each of `count` vertices into integers of `dst_type`,
/// DXPACK_UINT8 or DXPACK_UINT16, whose sum is exactly `total`. Each is less than 1 from its share.
/// Negative weights and NaN count as 0, and a vertex without a positive, finite sum is an error.
/// Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_quantize_weights(
    dst: *mut c_void,
    dst_size: usize,
    dst_type: u32,
    src: *const f32,
    src_size: usize,
    influences: u32,
    count: usize,
    total: u32,
) -> i32 {
    guard(|| {
        let (scalar, influences) = (scalar_of(dst_type)?, influences as usize);
        let row_size = |number: usize| influences.saturating_mul(number);
        let dst = rows("dst", dst, dst_size, row_size(scalar.size()), count)?;
        let src = rows("src", src, src_size, row_size(FLOAT), count)?;
        check_apart(&[dst], &[src])?;
        // SAFETY: they are apart, and the caller vouches for both.
        let (dst, src) = unsafe { (&mut *dst.1, (*src.1).as_chunks::<FLOAT>().0) };
        Ok(match scalar {
            Scalar::U8 => quantize_weights(dst, src, influences, total),
            Scalar::U16 => quantize_weights(dst.as_chunks_mut::<2>().0, src, influences, total),
            _ => {
                let message = format_args!("quantized weights are uint8 or uint16, not {scalar}");
                return Err(invalid(message));
            }
        }?)
    })
}
