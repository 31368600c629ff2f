//! Decoding, encoding and converting any format, in runs and in images.

use std::ffi::c_void;

use dxpack_core::codec::{Extent, Placement};

use crate::buffers::{raw_bytes, read_optional};
use crate::jobs::Job;
use crate::options::DxpackOptions;
use crate::status::guard;

/// One of a call's two buffers, and where the elements lie in it.
struct Side {
    start: *const c_void,
    size: usize,
    placement: Placement,
}

impl Side {
    fn strided(start: *const c_void, size: usize, stride: usize) -> Self {
        let placement = Placement {
            stride: unless_tight(stride),
            ..Placement::PACKED
        };
        Self {
            start,
            size,
            placement,
        }
    }

    fn pitched(start: *const c_void, size: usize, row_pitch: usize, slice_pitch: usize) -> Self {
        let placement = Placement {
            row_pitch: unless_tight(row_pitch),
            slice_pitch: unless_tight(slice_pitch),
            ..Placement::PACKED
        };
        Self {
            start,
            size,
            placement,
        }
    }
}

fn unless_tight(step: usize) -> Option<usize> {
    (step != 0).then_some(step)
}

/// # Safety
///
/// The crate's rule holds for the pointers in `dst` and `src`.
unsafe fn run(job: Job, dst: Side, src: Side, extent: Extent) -> i32 {
    guard(|| {
        let converter = job.converter()?;
        let dst_bytes = raw_bytes("dst", dst.start, dst.size)?;
        let src_bytes = raw_bytes("src", src.start, src.size)?;
        // SAFETY: the caller vouches for both buffers, and the core checks what lies in them.
        Ok(unsafe {
            converter.run_raw(dst_bytes, dst.placement, src_bytes, src.placement, extent)
        }?)
    })
}

/// Unpacks `count` elements of `src_format` into values of `dst_type`, such as DXPACK_FLOAT32.
/// Loads are exact or correctly rounded to float. An integer `dst_type` needs an integer format, or
/// DXPACK_RAW, whose whole range it holds. `options` may be null.
///
/// A stride of 0 means no gap. Each buffer needs (count - 1) * stride bytes and one more element,
/// which for `dst` is one value for each channel. Bytes between elements are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_decode(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_type: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_format: u32,
    count: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let job = Job::Decode {
        dst_type,
        src_format,
        options,
    };
    let dst = Side::strided(dst, dst_size, dst_stride);
    let src = Side::strided(src, src_size, src_stride);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run(job, dst, src, Extent::line(count)) }
}

/// Packs `count` elements of `src_type` values, such as DXPACK_FLOAT32, into `dst_format`.
/// Floats are clamped to the format's range and rounded to nearest; NaN gives code 0 where the
/// format has no NaN. Integers must fit, and a normalized format takes only -1, 0 and 1 of them:
/// others give DXPACK_ERROR_OUT_OF_RANGE. Strides, sizes and `options` are as in dxpack_decode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_type: u32,
    count: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let job = Job::Encode {
        dst_format,
        src_type,
        options,
    };
    let dst = Side::strided(dst, dst_size, dst_stride);
    let src = Side::strided(src, src_size, src_stride);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run(job, dst, src, Extent::line(count)) }
}

/// Converts `count` elements from one format to another in one pass, with the result of a load and
/// then a store to nearest. Missing channels come from (0, 0, 0, 1). Strides and sizes are as in
/// dxpack_decode. `flags` is any of DXPACK_ROUND_DIRECTXMATH, DXPACK_SRC_BIG_ENDIAN and
/// DXPACK_DST_BIG_ENDIAN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_convert(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_format: u32,
    count: usize,
    flags: u32,
) -> i32 {
    let job = Job::Convert {
        dst_format,
        src_format,
        flags,
    };
    let dst = Side::strided(dst, dst_size, dst_stride);
    let src = Side::strided(src, src_size, src_stride);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run(job, dst, src, Extent::line(count)) }
}

/// dxpack_decode for an image, whose `depth` is 1, or a volume.
///
/// A pitch of 0 means no gap. Each buffer needs (depth - 1) * slice_pitch + (height - 1) * row_pitch
/// bytes and one more row, without its padding. Padding is left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_decode_image(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    dst_type: u32,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    src_format: u32,
    width: usize,
    height: usize,
    depth: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let job = Job::Decode {
        dst_type,
        src_format,
        options,
    };
    let dst = Side::pitched(dst, dst_size, dst_row_pitch, dst_slice_pitch);
    let src = Side::pitched(src, src_size, src_row_pitch, src_slice_pitch);
    let extent = Extent {
        width,
        height,
        depth,
    };
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run(job, dst, src, extent) }
}

/// dxpack_encode for an image or a volume. Pitches and sizes are as in dxpack_decode_image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode_image(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    src_type: u32,
    width: usize,
    height: usize,
    depth: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let job = Job::Encode {
        dst_format,
        src_type,
        options,
    };
    let dst = Side::pitched(dst, dst_size, dst_row_pitch, dst_slice_pitch);
    let src = Side::pitched(src, src_size, src_row_pitch, src_slice_pitch);
    let extent = Extent {
        width,
        height,
        depth,
    };
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run(job, dst, src, extent) }
}

/// dxpack_convert for an image or a volume. Pitches and sizes are as in dxpack_decode_image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_convert_image(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    src_format: u32,
    width: usize,
    height: usize,
    depth: usize,
    flags: u32,
) -> i32 {
    let job = Job::Convert {
        dst_format,
        src_format,
        flags,
    };
    let dst = Side::pitched(dst, dst_size, dst_row_pitch, dst_slice_pitch);
    let src = Side::pitched(src, src_size, src_row_pitch, src_slice_pitch);
    let extent = Extent {
        width,
        height,
        depth,
    };
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run(job, dst, src, extent) }
}
