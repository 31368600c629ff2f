//! Flexible vertex format codes.

use std::ffi::c_char;

use dxpack_core::vertex::{Fvf, Layout};

use super::layout::{DxpackElement, read_layout, write_layout, write_text};
use crate::buffers::{Out, text};
use crate::status::{Outcome, guard};

/// The body of every export here whose result is one number.
unsafe fn write_number(dst: *mut u32, make: impl FnOnce() -> Outcome<u32>) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for the pointer.
        unsafe { Out::new("dst", dst) }?.write(make()?);
        Ok(())
    })
}

/// DXPACK_FVF_TEXCOORDSIZEn(set) for languages without macros, where n is `floats`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fvf_texcoord_size(dst: *mut u32, floats: u32, set: u32) -> i32 {
    // SAFETY: the caller vouches for the pointer.
    unsafe { write_number(dst, || Ok(Fvf::texcoord_size(floats, set)?.0)) }
}

/// The bytes in a vertex, as D3DXGetFVFVertexSize gives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fvf_vertex_size(dst: *mut u32, fvf: u32) -> i32 {
    // SAFETY: the caller vouches for the pointer.
    unsafe { write_number(dst, || Ok(Fvf(fvf).vertex_size()? as u32)) }
}

/// The code that flags such as "XYZ | NORMAL | TEX1 | TEXCOORDSIZE3(0)" spell, in any letter case
/// and with or without D3DFVF_.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fvf_from_text(dst: *mut u32, spelling: *const c_char) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe { write_number(dst, || Ok(text("spelling", spelling)?.parse::<Fvf>()?.0)) }
}

/// The code as its flags, written as dxpack_layout_describe writes text. DXPACK_TEXT_SIZE is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fvf_to_text(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    fvf: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_text(dst, dst_size, count, || {
            Ok(Fvf(fvf).to_string().into_bytes())
        })
    }
}

/// The layout of an FVF code, which has at most 15 elements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_fvf(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    fvf: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe { write_layout(dst, dst_capacity, count, || Ok(Layout::from_fvf(Fvf(fvf))?)) }
}

/// The FVF code of a layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_to_fvf(
    dst: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_number(dst, || {
            Ok(read_layout("layout", layout, layout_count)?.to_fvf()?.0)
        })
    }
}
