//! One packed vector per call. The format is a constant by the time it reaches the core, so each
//! export is a few comparisons and the arithmetic.

use std::ffi::c_void;
use std::slice;

use dxpack_core::Format;
use dxpack_core::codec::{Rounding, single};

use crate::format_ids::format_of;
use crate::generated::vectors::with_packed_vector;
use crate::options::{DXPACK_ROUND_DIRECTXMATH, Flags};
use crate::status::{
    DXPACK_ERROR_BUFFER_TOO_SMALL, DXPACK_ERROR_OVERLAP, DXPACK_ERROR_SIZE_OVERFLOW,
    DXPACK_ERROR_UNSUPPORTED_FORMAT, Failure, guard,
};

const VECTOR_SIZE: usize = size_of::<[f32; 4]>();

/// Whether neither pointer is null, and the four floats share no byte with the packed element.
#[inline(always)]
fn usable(floats: *const f32, packed: *const u8, size: usize) -> bool {
    let distance = packed.addr().wrapping_sub(floats.addr());
    let apart = distance.wrapping_add(size - 1) >= VECTOR_SIZE + size - 1;
    !floats.is_null() && !packed.is_null() && apart
}

/// Reports why [`usable`] refused. Being `extern "C"` it cannot unwind, so callers jump to it and
/// need no stack frame.
#[cold]
#[inline(never)]
extern "C" fn refuse(dst: *const u8, src: *const u8) -> i32 {
    let failure = match (dst.is_null(), src.is_null()) {
        (true, _) => Failure::null("dst"),
        (_, true) => Failure::null("src"),
        _ => Failure::new(DXPACK_ERROR_OVERLAP, "dst and src overlap"),
    };
    failure.report()
}

/// # Safety
///
/// `dst` is null or holds four floats, and `src` is null or holds one element.
#[inline(always)]
pub(crate) unsafe fn load(
    format: Format,
    rounding: Rounding,
    dst: *mut f32,
    src: *const u8,
) -> i32 {
    if !usable(dst, src, format.size()) {
        return refuse(dst.cast(), src);
    }
    guard(
        #[inline(always)]
        || {
            // SAFETY: the pointers are not null, and the caller vouches for them.
            unsafe {
                let values =
                    single::load(format, rounding, slice::from_raw_parts(src, format.size()));
                dst.cast::<[f32; 4]>().write_unaligned(values);
            }
            Ok(())
        },
    )
}

/// # Safety
///
/// `dst` is null or holds one element, and `src` is null or holds four floats.
#[inline(always)]
pub(crate) unsafe fn store(
    format: Format,
    rounding: Rounding,
    dst: *mut u8,
    src: *const f32,
) -> i32 {
    if !usable(src, dst, format.size()) {
        return refuse(dst, src.cast());
    }
    guard(
        #[inline(always)]
        || {
            // SAFETY: the pointers are not null, and the caller vouches for them.
            unsafe {
                let values = src.cast::<[f32; 4]>().read_unaligned();
                single::store(
                    format,
                    rounding,
                    values,
                    slice::from_raw_parts_mut(dst, format.size()),
                );
            }
            Ok(())
        },
    )
}

/// Runs `work` once the arguments that only `dxpack_*_vector` has are checked.
/// `sizes` gives the bytes that `dst` and `src` need.
#[inline(always)]
fn with_checked(
    (dst_size, src_size): (usize, usize),
    id: u32,
    flags: u32,
    sizes: impl Fn(Format) -> (usize, usize),
    work: impl Fn(Format, Rounding) -> i32,
) -> i32 {
    let rounding = match Flags::new(flags, DXPACK_ROUND_DIRECTXMATH) {
        Ok(flags) => flags.rounding(),
        Err(failure) => return failure.report(),
    };
    let status = with_packed_vector(
        id,
        #[inline(always)]
        |format| {
            let (dst_needs, src_needs) = sizes(format);
            if (dst_size as isize) < dst_needs as isize {
                refuse_size("dst", dst_size, dst_needs)
            } else if (src_size as isize) < src_needs as isize {
                refuse_size("src", src_size, src_needs)
            } else {
                work(format, rounding)
            }
        },
    );
    status.unwrap_or_else(|| refuse_format(id))
}

#[cold]
#[inline(never)]
fn refuse_size(name: &str, size: usize, needed: usize) -> i32 {
    let status = if size < needed {
        DXPACK_ERROR_BUFFER_TOO_SMALL
    } else {
        DXPACK_ERROR_SIZE_OVERFLOW
    };
    let message = format_args!("{name}_size is {size}, and the call needs {needed} bytes");
    Failure::new(status, message).report()
}

#[cold]
#[inline(never)]
fn refuse_format(id: u32) -> i32 {
    guard(|| {
        let format = format_of(id)?;
        Err(Failure::new(
            DXPACK_ERROR_UNSUPPORTED_FORMAT,
            format_args!(
                "{format} is not one of DirectXMath's packed vectors; use dxpack_decode or dxpack_encode"
            ),
        ))
    })
}

/// The XMLoad* function of `src_format`, one of DirectXMath's 31 packed vectors: reads one element
/// and writes 4 floats. `flags` is 0, or DXPACK_ROUND_DIRECTXMATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_load_vector(
    dst: *mut f32,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_format: u32,
    flags: u32,
) -> i32 {
    with_checked(
        (dst_size, src_size),
        src_format,
        flags,
        |format| (VECTOR_SIZE, format.size()),
        #[inline(always)]
        // SAFETY: the sizes are checked, and the caller keeps the crate's rule for pointers.
        |format, rounding| unsafe { load(format, rounding, dst, src.cast()) },
    )
}

/// The XMStore* function of `dst_format`, one of DirectXMath's 31 packed vectors: reads 4 floats
/// and writes one element. `flags` is 0, or DXPACK_ROUND_DIRECTXMATH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_store_vector(
    dst: *mut c_void,
    dst_size: usize,
    dst_format: u32,
    src: *const f32,
    src_size: usize,
    flags: u32,
) -> i32 {
    with_checked(
        (dst_size, src_size),
        dst_format,
        flags,
        |format| (format.size(), VECTOR_SIZE),
        #[inline(always)]
        // SAFETY: the sizes are checked, and the caller keeps the crate's rule for pointers.
        |format, rounding| unsafe { store(format, rounding, dst.cast(), src) },
    )
}
