//! Layouts and `.fmt` files that are made from another by a small change.

use std::ffi::c_char;

use dxpack_core::vertex::Element;

use super::descriptions::{DXPACK_LOWEST_SLOT, read_fmt};
use super::layout::{DxpackElement, read_layout, write_layout, write_text};
use crate::buffers::{read, text};

/// The layout with `new_name`, such as "TEXCOORD1", for the element that `name` means.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_renamed(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    name: *const c_char,
    new_name: *const c_char,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            let names = (
                text("name", name)?.into(),
                Element::split_name(text("new_name", new_name)?),
            );
            Ok(read_layout("layout", layout, layout_count)?.renamed(&[names])?)
        })
    }
}

/// The layout with the names that RemappedSemanticName and RemappedSemanticIndex give its elements in
/// `file`, the .fmt file that it came from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_remapped(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    file: *const c_char,
    file_size: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            let mut layout = read_layout("layout", layout, layout_count)?;
            layout.copy_notes(&read_fmt(file, file_size, DXPACK_LOWEST_SLOT)?);
            Ok(layout.remapped()?)
        })
    }
}

/// The layout less the element that `name` means. No offset or stride changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_without(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    name: *const c_char,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            Ok(read_layout("layout", layout, layout_count)?
                .without(&[text("name", name)?.into()])?)
        })
    }
}

/// The layout with one more element, whose `stride` is not read: its slot's grows if it must. An
/// appended one goes after the whole vertex, padding included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_with_element(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    element: *const DxpackElement,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            let element = read("element", element)?.to_core()?;
            Ok(read_layout("layout", layout, layout_count)?.with_element(element)?)
        })
    }
}

/// The layout with its elements in order, and no gap or overlap but for Direct3D's alignment, to
/// transcode into.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_packed(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            Ok(read_layout("layout", layout, layout_count)?.packed()?)
        })
    }
}

/// A .fmt file with another value for a key in its head, such as "format", written as
/// dxpack_layout_describe writes text. A null `value` removes the key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fmt_with_value(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    file: *const c_char,
    file_size: usize,
    key: *const c_char,
    value: *const c_char,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_text(dst, dst_size, count, || {
            let mut layout = read_fmt(file, file_size, DXPACK_LOWEST_SLOT)?;
            let value = (!value.is_null())
                .then(|| text("value", value))
                .transpose()?;
            layout.set_note(text("key", key)?, value)?;
            Ok(layout.to_fmt_bytes()?)
        })
    }
}
