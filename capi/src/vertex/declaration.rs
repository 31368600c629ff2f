//! Direct3D 9 vertex declarations.

use dxpack_core::vertex::{Layout, VertexElement9};

use super::layout::{DxpackElement, read_layout, write_layout};
use crate::buffers::{Out, OutArray, read_array};
use crate::status::guard;

/// The values of D3DDECLTYPE. They are not format ids: see DXPACK_FORMAT_DEC3N and its kin.
pub const DXPACK_DECLTYPE_FLOAT1: u8 = 0;
pub const DXPACK_DECLTYPE_FLOAT2: u8 = 1;
pub const DXPACK_DECLTYPE_FLOAT3: u8 = 2;
pub const DXPACK_DECLTYPE_FLOAT4: u8 = 3;
pub const DXPACK_DECLTYPE_D3DCOLOR: u8 = 4;
pub const DXPACK_DECLTYPE_UBYTE4: u8 = 5;
pub const DXPACK_DECLTYPE_SHORT2: u8 = 6;
pub const DXPACK_DECLTYPE_SHORT4: u8 = 7;
pub const DXPACK_DECLTYPE_UBYTE4N: u8 = 8;
pub const DXPACK_DECLTYPE_SHORT2N: u8 = 9;
pub const DXPACK_DECLTYPE_SHORT4N: u8 = 10;
pub const DXPACK_DECLTYPE_USHORT2N: u8 = 11;
pub const DXPACK_DECLTYPE_USHORT4N: u8 = 12;
pub const DXPACK_DECLTYPE_UDEC3: u8 = 13;
pub const DXPACK_DECLTYPE_DEC3N: u8 = 14;
pub const DXPACK_DECLTYPE_FLOAT16_2: u8 = 15;
pub const DXPACK_DECLTYPE_FLOAT16_4: u8 = 16;
pub const DXPACK_DECLTYPE_UNUSED: u8 = 17;

/// The values of D3DDECLMETHOD.
pub const DXPACK_DECLMETHOD_DEFAULT: u8 = 0;
pub const DXPACK_DECLMETHOD_PARTIALU: u8 = 1;
pub const DXPACK_DECLMETHOD_PARTIALV: u8 = 2;
pub const DXPACK_DECLMETHOD_CROSSUV: u8 = 3;
pub const DXPACK_DECLMETHOD_UV: u8 = 4;
pub const DXPACK_DECLMETHOD_LOOKUP: u8 = 5;
pub const DXPACK_DECLMETHOD_LOOKUPPRESAMPLED: u8 = 6;

/// The values of D3DDECLUSAGE.
pub const DXPACK_DECLUSAGE_POSITION: u8 = 0;
pub const DXPACK_DECLUSAGE_BLENDWEIGHT: u8 = 1;
pub const DXPACK_DECLUSAGE_BLENDINDICES: u8 = 2;
pub const DXPACK_DECLUSAGE_NORMAL: u8 = 3;
pub const DXPACK_DECLUSAGE_PSIZE: u8 = 4;
pub const DXPACK_DECLUSAGE_TEXCOORD: u8 = 5;
pub const DXPACK_DECLUSAGE_TANGENT: u8 = 6;
pub const DXPACK_DECLUSAGE_BINORMAL: u8 = 7;
pub const DXPACK_DECLUSAGE_TESSFACTOR: u8 = 8;
pub const DXPACK_DECLUSAGE_POSITIONT: u8 = 9;
pub const DXPACK_DECLUSAGE_COLOR: u8 = 10;
pub const DXPACK_DECLUSAGE_FOG: u8 = 11;
pub const DXPACK_DECLUSAGE_DEPTH: u8 = 12;
pub const DXPACK_DECLUSAGE_SAMPLE: u8 = 13;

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
        dst.write_counted(&elements, Out::new("count", count)?)
    })
}
