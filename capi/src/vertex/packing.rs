//! Bounding boxes, normals and tangent frames in few bits.

use std::ptr::{null_mut, slice_from_raw_parts_mut};

use dxpack_core::vertex::{
    decode_tangent_frame, encode_best_octahedral, encode_tangent_frame, fit_range, reconstruct_z,
};

use super::helpers::{FLOAT, Floats, floats, rows};
use crate::buffers::{check_disjoint, raw_bytes};
use crate::format_ids::format_of;
use crate::status::{Outcome, guard};

/// Results of [`rows`] as floats: first those to write, each apart from all others, then those to read.
unsafe fn apart<'a, const D: usize, const S: usize>(
    dsts: [(&str, *mut f32, usize); D],
    srcs: [(&str, *mut f32, usize); S],
) -> Outcome<([&'a mut Floats; D], [&'a Floats; S])> {
    let none = slice_from_raw_parts_mut(null_mut(), 0);
    let (mut written, mut read) = ([none; D], [none; S]);
    let all = written
        .iter_mut()
        .zip(dsts)
        .chain(read.iter_mut().zip(srcs));
    for (bytes, (name, start, size)) in all {
        *bytes = raw_bytes(name, start, size)?;
    }
    for (index, (dst, &bytes)) in dsts.iter().zip(&written).enumerate() {
        let others = dsts.iter().zip(written).skip(index + 1);
        for (other, others_bytes) in others.chain(srcs.iter().zip(read)) {
            check_disjoint((dst.0, bytes), (other.0, others_bytes))?;
        }
    }
    // SAFETY: the caller vouches for the bytes, and what is written is apart from all else.
    unsafe {
        Ok((
            written.map(|bytes| (*bytes).as_chunks_mut().0),
            read.map(|bytes| (*bytes).as_chunks().0),
        ))
    }
}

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
        let ([scale, bias], [src]) = apart(
            [
                rows("scale", scale, scale_size, size, 1)?,
                rows("bias", bias, bias_size, size, 1)?,
            ],
            [rows("src", src, src_size, size, count)?],
        )?;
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
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let (dst, src) = floats(
            rows("dst", dst, dst_size, 2 * FLOAT, count)?,
            rows("src", src, src_size, 3 * FLOAT, count)?,
        )?;
        Ok(encode_best_octahedral(dst, src, bits)?)
    })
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
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let (dst, src) = floats(
            rows("dst", dst, dst_size, 3 * FLOAT, count)?,
            rows("src", src, src_size, 2 * FLOAT, count)?,
        )?;
        Ok(reconstruct_z(dst, src)?)
    })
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
        let ([dst], [normals, tangents]) = apart(
            [rows("dst", dst, dst_size, 4 * FLOAT, count)?],
            [
                rows("normals", normals, normals_size, 3 * FLOAT, count)?,
                rows("tangents", tangents, tangents_size, 4 * FLOAT, count)?,
            ],
        )?;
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
        let ([normals, tangents], [src]) = apart(
            [
                rows("normals", normals, normals_size, 3 * FLOAT, count)?,
                rows("tangents", tangents, tangents_size, 4 * FLOAT, count)?,
            ],
            [rows("src", src, src_size, 4 * FLOAT, count)?],
        )?;
        Ok(decode_tangent_frame(normals, tangents, src)?)
    })
}
