//! Written by capi/codegen. Do not edit: run `make generate`.
//!
//! For `dxpack.as`. A negative size becomes one that is too large, which is refused.

use std::ffi::c_void;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_decode(dst: *mut c_void, dst_size: i32, dst_stride: i32, dst_type: u32, src: *mut c_void, src_size: i32, src_stride: i32, src_format: u32, count: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_decode(dst: *mut c_void, dst_size: usize, dst_stride: usize, dst_type: u32, src: *mut c_void, src_size: usize, src_stride: usize, src_format: u32, count: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_decode(dst, dst_size as usize, dst_stride as usize, dst_type, src, src_size as usize, src_stride as usize, src_format, count as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_encode(dst: *mut c_void, dst_size: i32, dst_stride: i32, dst_format: u32, src: *mut c_void, src_size: i32, src_stride: i32, src_type: u32, count: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_encode(dst: *mut c_void, dst_size: usize, dst_stride: usize, dst_format: u32, src: *mut c_void, src_size: usize, src_stride: usize, src_type: u32, count: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_encode(dst, dst_size as usize, dst_stride as usize, dst_format, src, src_size as usize, src_stride as usize, src_type, count as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_convert(dst: *mut c_void, dst_size: i32, dst_stride: i32, dst_format: u32, src: *mut c_void, src_size: i32, src_stride: i32, src_format: u32, count: i32, flags: u32) -> i32 {
    unsafe extern "C" { fn dxpack_convert(dst: *mut c_void, dst_size: usize, dst_stride: usize, dst_format: u32, src: *mut c_void, src_size: usize, src_stride: usize, src_format: u32, count: usize, flags: u32) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_convert(dst, dst_size as usize, dst_stride as usize, dst_format, src, src_size as usize, src_stride as usize, src_format, count as usize, flags) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_decode_image(dst: *mut c_void, dst_size: i32, dst_row_pitch: i32, dst_slice_pitch: i32, dst_type: u32, src: *mut c_void, src_size: i32, src_row_pitch: i32, src_slice_pitch: i32, src_format: u32, width: i32, height: i32, depth: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_decode_image(dst: *mut c_void, dst_size: usize, dst_row_pitch: usize, dst_slice_pitch: usize, dst_type: u32, src: *mut c_void, src_size: usize, src_row_pitch: usize, src_slice_pitch: usize, src_format: u32, width: usize, height: usize, depth: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_decode_image(dst, dst_size as usize, dst_row_pitch as usize, dst_slice_pitch as usize, dst_type, src, src_size as usize, src_row_pitch as usize, src_slice_pitch as usize, src_format, width as usize, height as usize, depth as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_encode_image(dst: *mut c_void, dst_size: i32, dst_row_pitch: i32, dst_slice_pitch: i32, dst_format: u32, src: *mut c_void, src_size: i32, src_row_pitch: i32, src_slice_pitch: i32, src_type: u32, width: i32, height: i32, depth: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_encode_image(dst: *mut c_void, dst_size: usize, dst_row_pitch: usize, dst_slice_pitch: usize, dst_format: u32, src: *mut c_void, src_size: usize, src_row_pitch: usize, src_slice_pitch: usize, src_type: u32, width: usize, height: usize, depth: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_encode_image(dst, dst_size as usize, dst_row_pitch as usize, dst_slice_pitch as usize, dst_format, src, src_size as usize, src_row_pitch as usize, src_slice_pitch as usize, src_type, width as usize, height as usize, depth as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_convert_image(dst: *mut c_void, dst_size: i32, dst_row_pitch: i32, dst_slice_pitch: i32, dst_format: u32, src: *mut c_void, src_size: i32, src_row_pitch: i32, src_slice_pitch: i32, src_format: u32, width: i32, height: i32, depth: i32, flags: u32) -> i32 {
    unsafe extern "C" { fn dxpack_convert_image(dst: *mut c_void, dst_size: usize, dst_row_pitch: usize, dst_slice_pitch: usize, dst_format: u32, src: *mut c_void, src_size: usize, src_row_pitch: usize, src_slice_pitch: usize, src_format: u32, width: usize, height: usize, depth: usize, flags: u32) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_convert_image(dst, dst_size as usize, dst_row_pitch as usize, dst_slice_pitch as usize, dst_format, src, src_size as usize, src_row_pitch as usize, src_slice_pitch as usize, src_format, width as usize, height as usize, depth as usize, flags) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_convert_with(dst: *mut c_void, dst_size: i32, dst_stride: i32, dst_format: u32, src: *mut c_void, src_size: i32, src_stride: i32, src_format: u32, count: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_convert_with(dst: *mut c_void, dst_size: usize, dst_stride: usize, dst_format: u32, src: *mut c_void, src_size: usize, src_stride: usize, src_format: u32, count: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_convert_with(dst, dst_size as usize, dst_stride as usize, dst_format, src, src_size as usize, src_stride as usize, src_format, count as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_attribute_decode(dst: *mut c_void, dst_size: i32, dst_type: u32, src: *mut c_void, src_size: i32, layout: *mut c_void, layout_count: i32, name: *mut c_void, count: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_attribute_decode(dst: *mut c_void, dst_size: usize, dst_type: u32, src: *mut c_void, src_size: usize, layout: *mut c_void, layout_count: usize, name: *mut c_void, count: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_attribute_decode(dst, dst_size as usize, dst_type, src, src_size as usize, layout, layout_count as usize, name, count as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_attribute_update(dst: *mut c_void, dst_size: i32, src: *mut c_void, src_size: i32, src_type: u32, layout: *mut c_void, layout_count: i32, name: *mut c_void, count: i32, options: *mut c_void) -> i32 {
    unsafe extern "C" { fn dxpack_attribute_update(dst: *mut c_void, dst_size: usize, src: *mut c_void, src_size: usize, src_type: u32, layout: *mut c_void, layout_count: usize, name: *mut c_void, count: usize, options: *mut c_void) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_attribute_update(dst, dst_size as usize, src, src_size as usize, src_type, layout, layout_count as usize, name, count as usize, options) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_vertices_transcode(dst: *mut c_void, dst_size: i32, dst_layout: *mut c_void, dst_layout_count: i32, dst_slot: u32, dst_options: *mut c_void, src: *mut c_void, src_size: i32, src_layout: *mut c_void, src_layout_count: i32, src_slot: u32, src_options: *mut c_void, count: i32, flags: u32) -> i32 {
    unsafe extern "C" { fn dxpack_vertices_transcode(dst: *mut c_void, dst_size: usize, dst_layout: *mut c_void, dst_layout_count: usize, dst_slot: u32, dst_options: *mut c_void, src: *mut c_void, src_size: usize, src_layout: *mut c_void, src_layout_count: usize, src_slot: u32, src_options: *mut c_void, count: usize, flags: u32) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_vertices_transcode(dst, dst_size as usize, dst_layout, dst_layout_count as usize, dst_slot, dst_options, src, src_size as usize, src_layout, src_layout_count as usize, src_slot, src_options, count as usize, flags) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_layout_to_fmt(dst: *mut c_void, dst_size: i32, count: *mut c_void, layout: *mut c_void, layout_count: i32, file: *mut c_void, file_size: i32) -> i32 {
    unsafe extern "C" { fn dxpack_layout_to_fmt(dst: *mut c_void, dst_size: usize, count: *mut c_void, layout: *mut c_void, layout_count: usize, file: *mut c_void, file_size: usize) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_layout_to_fmt(dst, dst_size as usize, count, layout, layout_count as usize, file, file_size as usize) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_layout_remapped(dst: *mut c_void, dst_capacity: i32, count: *mut c_void, layout: *mut c_void, layout_count: i32, file: *mut c_void, file_size: i32) -> i32 {
    unsafe extern "C" { fn dxpack_layout_remapped(dst: *mut c_void, dst_capacity: usize, count: *mut c_void, layout: *mut c_void, layout_count: usize, file: *mut c_void, file_size: usize) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_layout_remapped(dst, dst_capacity as usize, count, layout, layout_count as usize, file, file_size as usize) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_quantize_weights(dst: *mut c_void, dst_size: i32, dst_type: u32, src: *mut c_void, src_size: i32, influences: u32, count: i32, total: u32) -> i32 {
    unsafe extern "C" { fn dxpack_quantize_weights(dst: *mut c_void, dst_size: usize, dst_type: u32, src: *mut c_void, src_size: usize, influences: u32, count: usize, total: u32) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_quantize_weights(dst, dst_size as usize, dst_type, src, src_size as usize, influences, count as usize, total) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_fit_range(scale: *mut c_void, scale_size: i32, bias: *mut c_void, bias_size: i32, src: *mut c_void, src_size: i32, components: u32, count: i32, format: u32) -> i32 {
    unsafe extern "C" { fn dxpack_fit_range(scale: *mut c_void, scale_size: usize, bias: *mut c_void, bias_size: usize, src: *mut c_void, src_size: usize, components: u32, count: usize, format: u32) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_fit_range(scale, scale_size as usize, bias, bias_size as usize, src, src_size as usize, components, count as usize, format) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_encode_tangent_frame(dst: *mut c_void, dst_size: i32, normals: *mut c_void, normals_size: i32, tangents: *mut c_void, tangents_size: i32, count: i32, bits: u32) -> i32 {
    unsafe extern "C" { fn dxpack_encode_tangent_frame(dst: *mut c_void, dst_size: usize, normals: *mut c_void, normals_size: usize, tangents: *mut c_void, tangents_size: usize, count: usize, bits: u32) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_encode_tangent_frame(dst, dst_size as usize, normals, normals_size as usize, tangents, tangents_size as usize, count as usize, bits) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_decode_tangent_frame(normals: *mut c_void, normals_size: i32, tangents: *mut c_void, tangents_size: i32, src: *mut c_void, src_size: i32, count: i32) -> i32 {
    unsafe extern "C" { fn dxpack_decode_tangent_frame(normals: *mut c_void, normals_size: usize, tangents: *mut c_void, tangents_size: usize, src: *mut c_void, src_size: usize, count: usize) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_decode_tangent_frame(normals, normals_size as usize, tangents, tangents_size as usize, src, src_size as usize, count as usize) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hsp_dxpack_preview_image(dst: *mut c_void, dst_size: i32, src: *mut c_void, src_size: i32, src_row_pitch: i32, src_format: u32, width: i32, height: i32, depth: i32) -> i32 {
    unsafe extern "C" { fn dxpack_preview_image(dst: *mut c_void, dst_size: usize, src: *mut c_void, src_size: usize, src_row_pitch: usize, src_format: u32, width: usize, height: usize, depth: usize) -> i32; }
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { dxpack_preview_image(dst, dst_size as usize, src, src_size as usize, src_row_pitch as usize, src_format, width as usize, height as usize, depth as usize) }
}
