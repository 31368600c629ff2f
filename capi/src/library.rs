//! What the library says about itself.

use std::ffi::c_char;

use dxpack_core::codec::SimdLevel;

use crate::buffers::OutArray;
use crate::status::{DXPACK_ERROR_NULL_POINTER, DXPACK_OK, guard, invalid, last_error, name_of};

/// Bytes that hold the text of any function that has no `count`, with the NUL: the version, the SIMD
/// level, a status's name, and a format's name or description.
#[allow(dead_code, reason = "it is for the header")]
pub const DXPACK_TEXT_SIZE: u32 = 1024;

/// Copies the cause of this thread's last failure to `dst`, as UTF-8 with a NUL, cut short if it
/// exceeds `dst_size` bytes. The text is empty until a call fails, and only another failure
/// replaces it: this function never does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_last_error(dst: *mut c_char, dst_size: usize) -> i32 {
    if dst.is_null() {
        return DXPACK_ERROR_NULL_POINTER;
    }
    let text = last_error();
    let fits = |&end: &usize| text.is_char_boundary(end);
    let end = (0..dst_size.min(text.len() + 1)).rfind(fits).unwrap_or(0);
    // SAFETY: the caller keeps the crate's rule for pointers.
    let dst = unsafe { OutArray::new("dst", dst, dst_size) };
    let written = dst.and_then(|dst| dst.write_text(&text[..end]));
    written.map_or_else(|failure| failure.status(), |()| DXPACK_OK)
}

/// Copies the name of a status, such as "DXPACK_ERROR_OVERLAP", to the `dst_size` bytes at `dst`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_status_name(dst: *mut c_char, dst_size: usize, status: i32) -> i32 {
    guard(|| {
        let unknown = || invalid(format_args!("{status} is not a status"));
        // SAFETY: the caller keeps the crate's rule for pointers.
        unsafe { OutArray::new("dst", dst, dst_size) }?
            .write_text(name_of(status).ok_or_else(unknown)?)
    })
}

/// Copies the library's version, such as "1.2.3", to the `dst_size` bytes at `dst`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_version(dst: *mut c_char, dst_size: usize) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe { OutArray::new("dst", dst, dst_size) }?.write_text(env!("CARGO_PKG_VERSION")))
}

/// Copies the name of the instruction set in use, such as "avx2", to the `dst_size` bytes at `dst`.
/// The environment variable DXPACK_SIMD (sse2, sse4.2, avx2 or avx512) caps it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_simd_level(dst: *mut c_char, dst_size: usize) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        unsafe { OutArray::new("dst", dst, dst_size) }?.write_text(SimdLevel::current().name())
    })
}
