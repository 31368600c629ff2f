//! Flexible vertex format codes.

use std::ffi::c_char;

use dxpack_core::vertex::{Fvf, Layout};

use super::layout::{DxpackElement, read_layout, write_layout, write_text};
use crate::buffers::{Out, text};
use crate::status::{Outcome, guard};

/// The positions of D3DFVF, of which a code has at most one.
pub const DXPACK_FVF_XYZ: u32 = 0x2;
pub const DXPACK_FVF_XYZRHW: u32 = 0x4;
pub const DXPACK_FVF_XYZB1: u32 = 0x6;
pub const DXPACK_FVF_XYZB2: u32 = 0x8;
pub const DXPACK_FVF_XYZB3: u32 = 0xA;
pub const DXPACK_FVF_XYZB4: u32 = 0xC;
pub const DXPACK_FVF_XYZB5: u32 = 0xE;
pub const DXPACK_FVF_XYZW: u32 = 0x4002;
pub const DXPACK_FVF_POSITION_MASK: u32 = 0x400E;
/// The flags of D3DFVF.
pub const DXPACK_FVF_NORMAL: u32 = 0x10;
pub const DXPACK_FVF_PSIZE: u32 = 0x20;
pub const DXPACK_FVF_DIFFUSE: u32 = 0x40;
pub const DXPACK_FVF_SPECULAR: u32 = 0x80;
pub const DXPACK_FVF_LASTBETA_UBYTE4: u32 = 0x1000;
pub const DXPACK_FVF_LASTBETA_D3DCOLOR: u32 = 0x8000;
/// The number of sets of texture coordinates.
pub const DXPACK_FVF_TEX0: u32 = 0x000;
pub const DXPACK_FVF_TEX1: u32 = 0x100;
pub const DXPACK_FVF_TEX2: u32 = 0x200;
pub const DXPACK_FVF_TEX3: u32 = 0x300;
pub const DXPACK_FVF_TEX4: u32 = 0x400;
pub const DXPACK_FVF_TEX5: u32 = 0x500;
pub const DXPACK_FVF_TEX6: u32 = 0x600;
pub const DXPACK_FVF_TEX7: u32 = 0x700;
pub const DXPACK_FVF_TEX8: u32 = 0x800;
pub const DXPACK_FVF_TEXCOUNT_MASK: u32 = 0xF00;
pub const DXPACK_FVF_TEXCOUNT_SHIFT: u32 = 8;
/// The two bits that give a set of texture coordinates 1 to 4 floats.
pub const DXPACK_FVF_TEXTUREFORMAT1: u32 = 3;
pub const DXPACK_FVF_TEXTUREFORMAT2: u32 = 0;
pub const DXPACK_FVF_TEXTUREFORMAT3: u32 = 1;
pub const DXPACK_FVF_TEXTUREFORMAT4: u32 = 2;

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
    unsafe { write_text(dst, dst_size, count, || Ok(Fvf(fvf).to_string())) }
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
