//! Direct3D 9 vertex declarations.

use std::ffi::c_void;

use dxpack_core::vertex::{Layout, VertexElement9};

use super::layout::{DxpackElement, read_layout, write_layout};
use crate::buffers::{Out, OutArray, bytes, read_array};
use crate::options::{Flags, Orders};
use crate::status::guard;

/// D3DVERTEXELEMENT9. An element whose Stream is 0xFF ends a declaration.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_snake_case, reason = "the names are Direct3D's")]
pub struct DxpackVertexElement9 {
    pub Stream: u16,
    pub Offset: u16,
    pub Type: u8,
    pub Method: u8,
    pub Usage: u8,
    pub UsageIndex: u8,
}

/// The layout of a declaration, which is read up to its terminator or `src_capacity` elements,
/// whichever comes first. It is not refused for breaking a device's rules: see dxpack_layout_check.
/// A big-endian one is refused: see dxpack_layout_from_declaration_bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_declaration(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    src: *const DxpackVertexElement9,
    src_capacity: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers, and an element is eight bytes without padding.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            let elements = read_array("src", src.cast::<[u8; 8]>(), src_capacity)?;
            Ok(Layout::from_declaration(
                elements.map(VertexElement9::from_bytes),
            )?)
        })
    }
}

/// The layout in the `src_size` bytes of a declaration, up to its terminator if it has one. `flags`
/// is its byte order: 0, DXPACK_BIG_ENDIAN, DXPACK_8IN16 or DXPACK_8IN32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_declaration_bytes(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    src: *const c_void,
    src_size: usize,
    flags: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            let order = Flags::new(flags, Orders::PACKED.bits())?.byte_order(Orders::PACKED)?;
            Ok(Layout::from_declaration_bytes_in(
                bytes("src", src, src_size)?,
                order,
            )?)
        })
    }
}

/// The layout as a declaration. `count` includes the terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_to_declaration(
    dst: *mut DxpackVertexElement9,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers, and an element is eight bytes without padding.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst.cast::<[u8; 8]>(), dst_capacity)?;
        let elements = read_layout("layout", layout, layout_count)?.to_declaration()?;
        let elements: Vec<_> = elements.into_iter().map(VertexElement9::to_bytes).collect();
        dst.write_counted(&elements, Out::optional(count))
    })
}
