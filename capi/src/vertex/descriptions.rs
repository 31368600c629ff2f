//! Direct3D 11 and 12 input elements, and 3DMigoto's `.fmt` files.

use std::ffi::c_char;

use dxpack_core::vertex::{Element, Layout, VertexError, unescape_text};

use super::layout::{DxpackElement, is_per_instance, read_layout, write_layout, write_text};
use crate::buffers::{Out, OutArray, bytes, read_array, text};
use crate::format_ids::{format_of, id_of};
use crate::status::{DXPACK_ERROR_INVALID_LAYOUT, DXPACK_ERROR_NOT_FOUND, Failure, Outcome, guard};

/// For dxpack_layout_from_fmt: a plain "stride:" is that of the lowest slot.
pub const DXPACK_LOWEST_SLOT: u32 = 0xFFFF_FFFF;

/// D3D11_INPUT_ELEMENT_DESC and D3D12_INPUT_ELEMENT_DESC.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_snake_case, reason = "the names are Direct3D's")]
pub struct DxpackInputElementDesc {
    pub SemanticName: *const c_char,
    pub SemanticIndex: u32,
    pub Format: u32,
    pub InputSlot: u32,
    pub AlignedByteOffset: u32,
    pub InputSlotClass: u32,
    pub InstanceDataStepRate: u32,
}

impl DxpackInputElementDesc {
    unsafe fn to_core(self) -> Outcome<Element> {
        // SAFETY: the caller vouches for the name.
        let semantic = unsafe { text("SemanticName", self.SemanticName) }?;
        Ok(Element {
            slot: self.InputSlot,
            offset: self.AlignedByteOffset,
            per_instance: is_per_instance(self.InputSlotClass)?,
            step_rate: self.InstanceDataStepRate,
            ..Element::new(semantic, self.SemanticIndex, format_of(self.Format)?)
        })
    }
}

/// The layout of input elements. It refuses what CreateInputLayout would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_input_elements(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    src: *const DxpackInputElementDesc,
    src_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            Layout::check_element_count(src_count)?;
            let elements = read_array("src", src, src_count)?.map(|desc| desc.to_core());
            Layout::from_input_elements(elements.collect::<Outcome<_>>()?)
                .map_err(|error: VertexError| Failure::new(DXPACK_ERROR_INVALID_LAYOUT, error))
        })
    }
}

/// The layout as input elements, if Direct3D 11 and 12 accept it. Their names point into `layout`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_to_input_elements(
    dst: *mut DxpackInputElementDesc,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    let describe = |(position, element): (usize, &Element)| {
        Ok(DxpackInputElementDesc {
            // The semantic is an element's first member.
            SemanticName: layout.wrapping_add(position).cast(),
            SemanticIndex: element.index,
            Format: id_of(element.format)?,
            InputSlot: element.slot,
            AlignedByteOffset: element.offset,
            InputSlotClass: element.per_instance.into(),
            InstanceDataStepRate: element.step_rate,
        })
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let layout = read_layout("layout", layout, layout_count)?;
        let elements = layout.to_input_elements()?.iter().enumerate().map(describe);
        dst.write_counted(
            &elements.collect::<Outcome<Vec<_>>>()?,
            Out::optional(count),
        )
    })
}

pub(super) unsafe fn read_fmt(file: *const c_char, size: usize, slot: u32) -> Outcome<Layout> {
    // SAFETY: the caller vouches for the bytes.
    let file = unsafe { bytes("file", file, size) }?;
    Ok(Layout::from_fmt(
        file,
        (slot != DXPACK_LOWEST_SLOT).then_some(slot),
    )?)
}

/// The layout in the bytes of a 3DMigoto .fmt file or frame dump, whose description may take up to
/// 1 MiB. A plain "stride:" is that of `slot`: the number after "vb" in a dump's name, or
/// DXPACK_LOWEST_SLOT. If all elements are in one slot, it is that slot's. A format that is not known
/// becomes DXGI_FORMAT_UNKNOWN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_fmt(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    file: *const c_char,
    file_size: usize,
    slot: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe { write_layout(dst, dst_capacity, count, || read_fmt(file, file_size, slot)) }
}

/// The layout as a .fmt file, written as dxpack_layout_describe writes text. Unless it is null,
/// `file` is the one that the layout came from, and its other keys are kept, byte for byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_to_fmt(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    file: *const c_char,
    file_size: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_text(dst, dst_size, count, || {
            let mut layout = read_layout("layout", layout, layout_count)?;
            if file_size != 0 {
                layout.copy_notes(&read_fmt(file, file_size, DXPACK_LOWEST_SLOT)?);
            }
            Ok(layout.to_fmt_bytes()?)
        })
    }
}

/// The value of a key in the head of a .fmt file, such as "vertex count" or "topology", written as
/// dxpack_layout_describe writes text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_fmt_value(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    file: *const c_char,
    file_size: usize,
    key: *const c_char,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_text(dst, dst_size, count, || {
            let layout = read_fmt(file, file_size, DXPACK_LOWEST_SLOT)?;
            let key = text("key", key)?;
            layout.note(key).map(unescape_text).ok_or_else(|| {
                Failure::new(
                    DXPACK_ERROR_NOT_FOUND,
                    format_args!("the head of the file has no \"{key:.60}\""),
                )
            })
        })
    }
}
