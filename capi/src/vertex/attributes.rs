//! Vertex buffers, read and written by name.

use std::ffi::{c_char, c_void};
use std::iter::once;
use std::ptr::slice_from_raw_parts_mut;

use dxpack_core::vertex::VertexPlan;

use super::layout::DxpackElement;
use super::plans::{
    ArrayCall, DXPACK_VERTICES_DECODE, DXPACK_VERTICES_ENCODE, DXPACK_VERTICES_UPDATE,
    TranscodeCall, cached_plan,
};
use crate::buffers::{raw_bytes, read_array, read_optional};
use crate::options::DxpackOptions;
use crate::status::{Outcome, guard};

/// For transcoding: what the destination has no place for is dropped, and its bytes that the source
/// has nothing for are left as they are.
pub const DXPACK_KEEP_MISSING: u32 = 32;

/// The values of one element: a row of numbers for each vertex, without gaps.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackAttribute {
    /// A semantic in any letter case, followed by its index unless that is 0.
    pub name: *const c_char,
    /// The array. Only decoding writes to it.
    pub values: *mut c_void,
    /// Its size in bytes.
    pub size: usize,
    /// The type of its numbers, such as DXPACK_FLOAT32.
    pub value_type: u32,
    /// All zeros for the defaults. Fewer channels than the format has leaves out the
    /// last ones.
    pub options: DxpackOptions,
}

/// Out of line, so that its stack is not in use while a plan is being prepared.
///
/// # Safety
///
/// As [`VertexPlan::run_raw`].
#[inline(never)]
unsafe fn run_plan(
    plan: &VertexPlan,
    dst: impl ExactSizeIterator<Item = *mut [u8]>,
    src: impl ExactSizeIterator<Item = *mut [u8]>,
    count: usize,
) -> Outcome {
    // SAFETY: the caller's obligations are the same.
    Ok(unsafe { plan.run_raw(dst, src, count) }?)
}

/// # Safety
///
/// The crate's rule holds for the pointers in `call`, and for `buffer`.
unsafe fn run_array_call(call: &ArrayCall, buffer: *mut [u8], count: usize) -> Outcome {
    // SAFETY: the caller's obligations are the same.
    unsafe {
        let (plan, buffer) = (&cached_plan(call)?.1, once(buffer));
        let attributes = read_array("attributes", call.attributes, call.attributes_count)?;
        let arrays =
            attributes.map(|array| slice_from_raw_parts_mut(array.values.cast(), array.size));
        match call.operation {
            DXPACK_VERTICES_DECODE => run_plan(plan, arrays, buffer, count),
            _ => run_plan(plan, buffer, arrays, count),
        }
    }
}

/// Decodes `count` vertices into the arrays of `attributes`, in one pass. `src` is the buffer of
/// their slot, which they must share; its last vertex needs no padding. `flags` may have one of
/// DXPACK_BIG_ENDIAN, DXPACK_8IN16 and DXPACK_8IN32, and a DXPACK_OVERFLOW_* flag for the attributes
/// that have none. No two of the buffers may overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertices_decode(
    attributes: *const DxpackAttribute,
    attributes_count: usize,
    src: *const c_void,
    src_size: usize,
    layout: *const DxpackElement,
    layout_count: usize,
    count: usize,
    flags: u32,
) -> i32 {
    let call = ArrayCall {
        operation: DXPACK_VERTICES_DECODE,
        attributes,
        attributes_count,
        layout,
        layout_count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe { run_array_call(&call, raw_bytes("src", src, src_size)?, count) })
}

/// Fills `count` vertices of a new buffer, as dxpack_vertices_decode reads them. Bytes that no
/// attribute covers become 0. Channels left out are filled from (0, 0, 0, 1), or with 0 in blend
/// weights and indices. Weights that sum to 1 get codes that do too. A value that would be lost gives
/// DXPACK_ERROR_OUT_OF_RANGE, unless DXPACK_OVERFLOW_CLAMP is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertices_encode(
    dst: *mut c_void,
    dst_size: usize,
    attributes: *const DxpackAttribute,
    attributes_count: usize,
    layout: *const DxpackElement,
    layout_count: usize,
    count: usize,
    flags: u32,
) -> i32 {
    let call = ArrayCall {
        operation: DXPACK_VERTICES_ENCODE,
        attributes,
        attributes_count,
        layout,
        layout_count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe { run_array_call(&call, raw_bytes("dst", dst, dst_size)?, count) })
}

/// Like dxpack_vertices_encode, but writes only the values that differ from those stored, and
/// changes no other bit. Where elements overlap, each is compared with the original bytes, and
/// changes that disagree give DXPACK_ERROR_CONFLICT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertices_update(
    dst: *mut c_void,
    dst_size: usize,
    attributes: *const DxpackAttribute,
    attributes_count: usize,
    layout: *const DxpackElement,
    layout_count: usize,
    count: usize,
    flags: u32,
) -> i32 {
    let call = ArrayCall {
        operation: DXPACK_VERTICES_UPDATE,
        attributes,
        attributes_count,
        layout,
        layout_count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe { run_array_call(&call, raw_bytes("dst", dst, dst_size)?, count) })
}

/// dxpack_vertices_decode for one attribute, with no struct that holds a pointer.
/// `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_attribute_decode(
    dst: *mut c_void,
    dst_size: usize,
    dst_type: u32,
    src: *const c_void,
    src_size: usize,
    layout: *const DxpackElement,
    layout_count: usize,
    name: *const c_char,
    count: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        let options = read_optional(options).unwrap_or_default();
        let attribute = DxpackAttribute {
            name,
            values: dst,
            size: dst_size,
            value_type: dst_type,
            options,
        };
        dxpack_vertices_decode(&attribute, 1, src, src_size, layout, layout_count, count, 0)
    }
}

/// dxpack_vertices_update for one attribute, with no struct that holds a pointer.
/// `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_attribute_update(
    dst: *mut c_void,
    dst_size: usize,
    src: *const c_void,
    src_size: usize,
    src_type: u32,
    layout: *const DxpackElement,
    layout_count: usize,
    name: *const c_char,
    count: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller vouches for the pointers, and an update only reads the values.
    unsafe {
        let options = read_optional(options).unwrap_or_default();
        let attribute = DxpackAttribute {
            name,
            values: src.cast_mut(),
            size: src_size,
            value_type: src_type,
            options,
        };
        dxpack_vertices_update(dst, dst_size, &attribute, 1, layout, layout_count, count, 0)
    }
}

/// Fills `count` vertices of one slot of a layout from one slot of another, by semantic. It refuses
/// an element of either that has no counterpart, and to drop a channel that is not the same in every
/// vertex, unless `flags` has DXPACK_KEEP_MISSING; with that, several calls merge several slots.
/// `flags` may also have a DXPACK_SRC_* and a DXPACK_DST_* byte order, DXPACK_RAW, and
/// DXPACK_OVERFLOW_CLAMP, without which a value that would be lost is an error. Each options array is
/// null, or has a scale and bias for every element of its layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertices_transcode(
    dst: *mut c_void,
    dst_size: usize,
    dst_layout: *const DxpackElement,
    dst_layout_count: usize,
    dst_slot: u32,
    dst_options: *const DxpackOptions,
    src: *const c_void,
    src_size: usize,
    src_layout: *const DxpackElement,
    src_layout_count: usize,
    src_slot: u32,
    src_options: *const DxpackOptions,
    count: usize,
    flags: u32,
) -> i32 {
    let call = TranscodeCall {
        layouts: [
            (dst_layout, dst_layout_count),
            (src_layout, src_layout_count),
        ],
        options: [dst_options, src_options],
        slots: [dst_slot, src_slot],
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let (dst, src) = (
            raw_bytes("dst", dst, dst_size)?,
            raw_bytes("src", src, src_size)?,
        );
        run_plan(&cached_plan(&call)?.1, once(dst), once(src), count)
    })
}
