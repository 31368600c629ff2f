//! Bounding boxes, normals and tangent frames in few bits.

use dxpack_core::vertex::{
    decode_tangent_frame, encode_best_octahedral, encode_tangent_frame, fit_range, reconstruct_z,
};

use super::helpers::{FLOAT, floats, map_vectors};
use crate::buffers::rows;
use crate::format_ids::format_of;
use crate::status::guard;

/// Finds the scale and bias with which `count` vectors of `components` floats fill the range of
/// `format`, and writes `components` floats of each, as DxpackOptions takes them. An axis of zero
/// extent stores code 0. An infinity or a NaN is an error. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fit_range(
    scale: *mut f32,
    scale_size: usize,
    bias: *mut f32,
    bias_size: usize,
    src: *const f32,
    src_size: usize,
    components: u32,
    count: usize,
    format: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let size = (components as usize).saturating_mul(FLOAT);
        let scale = rows("scale", scale, scale_size, size, 1)?;
        let bias = rows("bias", bias, bias_size, size, 1)?;
        let src = rows("src", src, src_size, size, count)?;
        let ([scale, bias], [src]) = floats([scale, bias], [src])?;
        let (scales, biases) = fit_range(src, components as usize, format_of(format)?)?.to_floats();
        for (dst, numbers) in [(scale, scales), (bias, biases)] {
            dst.copy_from_slice(&numbers.map(f32::to_ne_bytes)[..dst.len()]);
        }
        Ok(())
    })
}

/// dxpack_encode_octahedral for SNORM channels of `bits`, from 2 to 16. Each point is the value of
/// the best of the four codes around it, which plain rounding may miss. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode_best_octahedral(
    dst: *mut f32,
    dst_size: usize,
    src: *const f32,
    src_size: usize,
    count: usize,
    bits: u32,
) -> i32 {
    let (dst, src) = ((dst, dst_size, 2), (src, src_size, 3));
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        map_vectors(dst, src, count, |dst, src| {
            encode_best_octahedral(dst, src, bits)
        })
    }
}

/// Completes `count` pairs of x and y to normals of three floats. z is the root of
/// 1 - x * x - y * y, or 0 where there is none. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_reconstruct_z(
    dst: *mut f32,
    dst_size: usize,
    src: *const f32,
    src_size: usize,
    count: usize,
) -> i32 {
    let (dst, src) = ((dst, dst_size, 3), (src, src_size, 2));
    // SAFETY: the caller vouches for the pointers.
    unsafe { map_vectors(dst, src, count, reconstruct_z) }
}

/// Turns `count` normals of three floats and tangents of four into quaternions (x, y, z, w), which
/// turn +z to the normal and +x to the tangent. w has the sign of the tangent's w, and is kept one
/// step of an SNORM channel of `bits`, from 2 to 16, away from 0. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode_tangent_frame(
    dst: *mut f32,
    dst_size: usize,
    normals: *const f32,
    normals_size: usize,
    tangents: *const f32,
    tangents_size: usize,
    count: usize,
    bits: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let dst = rows("dst", dst, dst_size, 4 * FLOAT, count)?;
        let normals = rows("normals", normals, normals_size, 3 * FLOAT, count)?;
        let tangents = rows("tangents", tangents, tangents_size, 4 * FLOAT, count)?;
        let ([dst], [normals, tangents]) = floats([dst], [normals, tangents])?;
        Ok(encode_tangent_frame(dst, normals, tangents, bits)?)
    })
}

/// Turns `count` quaternions, of any length, into unit normals of three floats and tangents of
/// four, whose last is the handedness, 1 or -1. Sizes are in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_decode_tangent_frame(
    normals: *mut f32,
    normals_size: usize,
    tangents: *mut f32,
    tangents_size: usize,
    src: *const f32,
    src_size: usize,
    count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let normals = rows("normals", normals, normals_size, 3 * FLOAT, count)?;
        let tangents = rows("tangents", tangents, tangents_size, 4 * FLOAT, count)?;
        let src = rows("src", src, src_size, 4 * FLOAT, count)?;
        let ([normals, tangents], [src]) = floats([normals, tangents], [src])?;
        Ok(decode_tangent_frame(normals, tangents, src)?)
    })
}
