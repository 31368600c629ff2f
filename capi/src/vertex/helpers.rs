//! Texture coordinate transforms, octahedral normals and skin weights.

use std::ffi::c_void;

use dxpack_core::Scalar;
use dxpack_core::vertex::{
    TextureTransform, decode_octahedral, encode_octahedral, quantize_weights,
};

use crate::buffers::{disjoint_bytes, raw_bytes, read};
use crate::status::{DXPACK_ERROR_BUFFER_TOO_SMALL, Failure, Outcome, guard, invalid};
use crate::value_types::scalar_of;

pub(super) const FLOAT: usize = size_of::<f32>();

/// Floats that need no alignment.
pub(super) type Floats = [[u8; FLOAT]];

/// The first `count` rows of `row_size` bytes in a buffer of `size`.
pub(super) fn rows<T>(
    name: &'static str,
    start: *const T,
    size: usize,
    row_size: usize,
    count: usize,
) -> Outcome<(&'static str, *mut T, usize)> {
    raw_bytes(name, start, size)?;
    let needed = count as u128 * row_size as u128;
    if needed > size as u128 {
        let message = format_args!("{name} has {size} bytes, and needs {needed}");
        return Err(Failure::new(DXPACK_ERROR_BUFFER_TOO_SMALL, message));
    }
    Ok((name, start.cast_mut(), needed as usize))
}

/// [`disjoint_bytes`] for two results of [`rows`], as floats.
pub(super) unsafe fn floats<'a>(
    dst: (&str, *mut f32, usize),
    (name, src, size): (&str, *mut f32, usize),
) -> Outcome<(&'a mut Floats, &'a Floats)> {
    // SAFETY: the caller vouches for both buffers.
    let (dst, src) = unsafe { disjoint_bytes(dst, (name, src.cast_const(), size)) }?;
    Ok((dst.as_chunks_mut().0, src.as_chunks().0))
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
        let dst = rows(
            "dst",
            dst,
            dst_size,
            FLOAT * transform.output_components(components)?,
            count,
        )?;
        let src = rows("src", src, src_size, FLOAT * components, count)?;
        if (dst.1, dst.2) != (src.1, src.2) {
            let (dst, src) = floats(dst, src)?;
            return Ok(transform.apply(dst, src, components)?);
        }
        // A multiple of every number of components.
        let mut copy = [[0; FLOAT]; 960];
        for part in (*raw_bytes(dst.0, dst.1, dst.2)?)
            .as_chunks_mut()
            .0
            .chunks_mut(copy.len())
        {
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
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let (dst, src) = floats(
            rows("dst", dst, dst_size, 2 * FLOAT, count)?,
            rows("src", src, src_size, 3 * FLOAT, count)?,
        )?;
        Ok(encode_octahedral(dst, src)?)
    })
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
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let (dst, src) = floats(
            rows("dst", dst, dst_size, 3 * FLOAT, count)?,
            rows("src", src, src_size, 2 * FLOAT, count)?,
        )?;
        Ok(decode_octahedral(dst, src)?)
    })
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
        let dst = rows(
            "dst",
            dst,
            dst_size,
            influences.saturating_mul(scalar.size()),
            count,
        )?;
        let (name, src, size) = rows(
            "src",
            src,
            src_size,
            influences.saturating_mul(FLOAT),
            count,
        )?;
        // SAFETY: the caller vouches for both buffers.
        let (dst, src) = unsafe { disjoint_bytes(dst, (name, src.cast_const(), size)) }?;
        let src = src.as_chunks::<FLOAT>().0;
        match scalar {
            Scalar::U8 => Ok(quantize_weights(dst, src, influences, total)?),
            Scalar::U16 => Ok(quantize_weights(
                dst.as_chunks_mut::<2>().0,
                src,
                influences,
                total,
            )?),
            _ => Err(invalid(format_args!(
                "quantized weights are uint8 or uint16, not {scalar}"
            ))),
        }
    })
}
