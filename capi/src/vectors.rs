//! One packed vector per call. The format is a constant by the time it reaches the core, so each
//! export is a few comparisons and the arithmetic. That cannot panic, and a guard would keep it
//! from being inlined, so there is none.

use std::ffi::c_void;
use std::slice;

use dxpack_core::Format;
use dxpack_core::codec::{Rounding, single};

use crate::format_ids::format_of;
use crate::generated::vectors::calls_of;
use crate::options::{DXPACK_ROUND_DIRECTXMATH, Flags};
use crate::status::{
    DXPACK_ERROR_BUFFER_TOO_SMALL, DXPACK_ERROR_OVERLAP, DXPACK_ERROR_SIZE_OVERFLOW,
    DXPACK_ERROR_UNSUPPORTED_FORMAT, DXPACK_OK, Failure, Outcome,
};

const VECTOR_SIZE: usize = size_of::<[f32; 4]>();

/// Whether neither pointer is null, and the four floats share no byte with the packed element.
#[inline(always)]
fn usable(floats: *const f32, packed: *const u8, size: usize) -> bool {
    // They overlap if `distance` is from 1 - size to 15. Moved up to 0, that takes one comparison.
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
    // SAFETY: the pointers are not null, and the caller vouches for them.
    unsafe {
        let values = single::load(format, rounding, slice::from_raw_parts(src, format.size()));
        dst.cast::<[f32; 4]>().write_unaligned(values);
    }
    DXPACK_OK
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
    DXPACK_OK
}

type Call = unsafe fn(*mut c_void, *const c_void) -> i32;

/// One packed vector's size and functions, each to nearest and then as DirectXMath rounds.
pub(crate) struct Calls {
    pub(crate) size: usize,
    pub(crate) load: [Call; 2],
    pub(crate) store: [Call; 2],
}

/// The functions of `id` and which of each pair `flags` asks for, if both buffers are long enough.
#[inline(always)]
fn choose(
    id: u32,
    flags: u32,
    floats: (&str, usize),
    packed: (&str, usize),
) -> Outcome<(&'static Calls, usize)> {
    let flags = Flags::new(flags, DXPACK_ROUND_DIRECTXMATH)?;
    let calls = calls_of(id).ok_or_else(|| not_packed_vector(id))?;
    for ((name, size), needed) in [(floats, VECTOR_SIZE), (packed, calls.size)] {
        if size.cast_signed() < needed.cast_signed() {
            return Err(wrong_size(name, size, needed));
        }
    }
    Ok((calls, flags.has(DXPACK_ROUND_DIRECTXMATH).into()))
}

#[cold]
#[inline(never)]
fn wrong_size(name: &str, size: usize, needed: usize) -> Failure {
    let status = if size < needed {
        DXPACK_ERROR_BUFFER_TOO_SMALL
    } else {
        DXPACK_ERROR_SIZE_OVERFLOW
    };
    Failure::new(
        status,
        format_args!("{name} is {size}, and the call needs {needed} bytes"),
    )
}

#[cold]
#[inline(never)]
fn not_packed_vector(id: u32) -> Failure {
    match format_of(id) {
        Ok(format) => Failure::new(
            DXPACK_ERROR_UNSUPPORTED_FORMAT,
            format_args!(
                "{format} is not one of DirectXMath's packed vectors; use dxpack_decode or dxpack_encode"
            ),
        ),
        Err(unknown) => unknown,
    }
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
    match choose(
        src_format,
        flags,
        ("dst_size", dst_size),
        ("src_size", src_size),
    ) {
        // SAFETY: the sizes are checked, and the caller keeps the crate's rule for pointers.
        Ok((calls, rounding)) => unsafe { calls.load[rounding](dst.cast(), src) },
        Err(failure) => failure.report(),
    }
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
    match choose(
        dst_format,
        flags,
        ("src_size", src_size),
        ("dst_size", dst_size),
    ) {
        // SAFETY: the sizes are checked, and the caller keeps the crate's rule for pointers.
        Ok((calls, rounding)) => unsafe { calls.store[rounding](dst, src.cast()) },
        Err(failure) => failure.report(),
    }
}
