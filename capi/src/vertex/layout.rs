//! Layouts as arrays that the caller owns, and questions about them.

use std::ffi::c_char;

use dxpack_core::vertex::{Device, Element, Layout, Severity, escape_text, unescape_text};

use crate::buffers::{Out, OutArray, read_array, text};
use crate::format_ids::{format_of, id_of};
use crate::status::{
    DXPACK_ERROR_INVALID_LAYOUT, DXPACK_ERROR_INVALID_TEXT, DXPACK_ERROR_LIMIT_EXCEEDED, Failure,
    Outcome, guard, invalid,
};

/// The room for a semantic, with its NUL.
pub const DXPACK_SEMANTIC_SIZE: usize = 64;
/// As an element's `stride`: a stride of 0, which gives every vertex the one entry of its buffer.
pub const DXPACK_STRIDE_ZERO: u32 = 0xFFFF_FFFF;
/// The rules of CreateVertexDeclaration.
pub const DXPACK_DEVICE_D3D9: u32 = 9;
/// The rules of CreateInputLayout.
pub const DXPACK_DEVICE_D3D11: u32 = 11;
/// The same as DXPACK_DEVICE_D3D11.
pub const DXPACK_DEVICE_D3D12: u32 = 12;

/// One attribute of a vertex. A layout is an array of these. Fill it yourself or with a
/// dxpack_layout_from_* function, and assign to a member to override it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackElement {
    /// Text with a NUL, matched in any letter case.
    pub semantic: [c_char; DXPACK_SEMANTIC_SIZE],
    /// Tells apart the elements of one semantic.
    pub index: u32,
    /// A format id.
    pub format: u32,
    /// Its first byte in a vertex, or DXPACK_APPEND_ALIGNED_ELEMENT.
    pub offset: u32,
    /// The input slot or stream.
    pub slot: u32,
    /// Its slot's stride, or 0 to take it from the slot's other elements, or else work it out.
    /// A true stride of 0 is DXPACK_STRIDE_ZERO.
    pub stride: u32,
    /// How many times the format stands in a row, up to 256. 0 counts as 1.
    pub repeat: u32,
    /// 1 if its slot advances by instance, otherwise 0.
    pub per_instance: u32,
    /// The number of instances that share each entry.
    pub step_rate: u32,
    /// A DXPACK_DECLMETHOD_* value.
    pub method: u32,
}

pub(super) fn is_per_instance(class: u32) -> Outcome<bool> {
    match class {
        0 | 1 => Ok(class == 1),
        _ => Err(invalid(format_args!(
            "an input slot class is 0 (per vertex) or 1 (per instance), not {class}"
        ))),
    }
}

impl DxpackElement {
    pub(super) fn to_core(self) -> Outcome<Element> {
        let bytes = self.semantic.map(|c| c.to_ne_bytes()[0]);
        let semantic = std::ffi::CStr::from_bytes_until_nul(&bytes).map_err(|_| {
            Failure::new(
                DXPACK_ERROR_INVALID_TEXT,
                "a semantic does not end in a NUL",
            )
        })?;
        let method = self.method.try_into().map_err(|_| {
            let message = format_args!("{} is not a D3DDECLMETHOD", self.method);
            invalid(message)
        })?;
        Ok(Element {
            repeat: self.repeat.max(1),
            slot: self.slot,
            offset: self.offset,
            per_instance: is_per_instance(self.per_instance)?,
            step_rate: self.step_rate,
            method,
            ..Element::new(
                &escape_text(semantic.to_bytes()),
                self.index,
                format_of(self.format)?,
            )
        })
    }

    fn new(layout: &Layout, element: &Element) -> Outcome<Self> {
        let mut semantic = [0; DXPACK_SEMANTIC_SIZE];
        let bytes = unescape_text(&element.semantic);
        if bytes.len() >= semantic.len() {
            return Err(Failure::new(
                DXPACK_ERROR_LIMIT_EXCEEDED,
                format_args!(
                    "the semantic of {element} has more than {} bytes",
                    semantic.len() - 1
                ),
            ));
        }
        for (to, from) in semantic.iter_mut().zip(bytes) {
            *to = from as c_char;
        }
        Ok(Self {
            semantic,
            index: element.index,
            format: id_of(element.format)?,
            offset: element.offset,
            slot: element.slot,
            stride: stride_of(layout, element.slot),
            repeat: element.repeat,
            per_instance: element.per_instance.into(),
            step_rate: element.step_rate,
            method: element.method.into(),
        })
    }
}

fn stride_of(layout: &Layout, slot: u32) -> u32 {
    match layout.stride(slot) {
        0 => DXPACK_STRIDE_ZERO,
        stride => stride as u32,
    }
}

/// The caller's layout.
pub(super) unsafe fn read_layout(
    name: &str,
    start: *const DxpackElement,
    count: usize,
) -> Outcome<Layout> {
    Layout::check_element_count(count)?;
    // SAFETY: the caller vouches for the array.
    let given = unsafe { read_array(name, start, count) }?;
    let elements = given.clone().map(DxpackElement::to_core);
    let mut layout = Layout::new(elements.collect::<Outcome<_>>()?)?;
    let strided = given.filter(|element| element.stride != 0);
    for element in strided.clone() {
        let stride = if element.stride == DXPACK_STRIDE_ZERO {
            0
        } else {
            element.stride
        };
        layout.set_stride(element.slot, stride as usize)?;
    }
    for DxpackElement { slot, stride, .. } in strided {
        let last = stride_of(&layout, slot);
        if last != stride {
            return Err(Failure::new(
                DXPACK_ERROR_INVALID_LAYOUT,
                format_args!("{name} gives slot {slot} two strides, {stride} and {last}"),
            ));
        }
    }
    Ok(layout)
}

/// The body of every export whose result is a layout.
pub(super) unsafe fn write_layout(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    make: impl FnOnce() -> Outcome<Layout>,
) -> i32 {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        let dst = OutArray::new("dst", dst, dst_capacity)?;
        let count = Out::optional(count);
        let layout = make()?;
        let elements = layout
            .elements()
            .iter()
            .map(|element| DxpackElement::new(&layout, element));
        dst.write_counted(&elements.collect::<Outcome<Vec<_>>>()?, count)
    })
}

/// The body of every export whose result is text.
pub(super) unsafe fn write_text(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    make: impl FnOnce() -> Outcome<Vec<u8>>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for both pointers.
        let (dst, count) = unsafe { (OutArray::new("dst", dst, dst_size)?, Out::optional(count)) };
        dst.write_counted_text(make()?, count)
    })
}

/// Copies a layout with its appended offsets and its strides worked out.
///
/// Like every function that makes an array, it writes up to `dst_capacity` items and their number
/// to `count`. A null `dst` with a capacity of 0 asks only for that number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_from_elements(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            read_layout("layout", layout, layout_count)
        })
    }
}

/// A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into. A format
/// that they lack becomes the smallest that keeps its precision: R16G16B16A16_SNORM for DEC3N.
/// Elements with no bytes in the buffer are left out, and one whose bytes cannot be read is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_for_d3d12(
    dst: *mut DxpackElement,
    dst_capacity: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_layout(dst, dst_capacity, count, || {
            Ok(read_layout("layout", layout, layout_count)?.for_d3d12()?)
        })
    }
}

/// The position of the one element that `name` means, such as "NORMAL" or "texcoord1".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_find(
    position: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    name: *const c_char,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let position = Out::new("position", position)?;
        let layout = read_layout("layout", layout, layout_count)?;
        position.write(layout.position(text("name", name)?)? as u32);
        Ok(())
    })
}

/// A table of the layout's bytes. `count`, unless null, gets the text's size with its NUL, and a
/// null `dst` then asks only for that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_describe(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        write_text(dst, dst_size, count, || {
            Ok(read_layout("layout", layout, layout_count)?
                .to_string()
                .into_bytes())
        })
    }
}

/// Lists the rules of a DXPACK_DEVICE_* that the layout breaks, one on each line, as
/// dxpack_layout_describe writes text. `errors` gets the number that are not mere warnings: with 0,
/// the device accepts the layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_layout_check(
    dst: *mut c_char,
    dst_size: usize,
    count: *mut u32,
    errors: *mut u32,
    layout: *const DxpackElement,
    layout_count: usize,
    device: u32,
) -> i32 {
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let list = OutArray::new("dst", dst, dst_size)?;
        let errors = Out::new("errors", errors)?;
        let device = match device {
            DXPACK_DEVICE_D3D9 => Device::D3d9,
            DXPACK_DEVICE_D3D11 | DXPACK_DEVICE_D3D12 => Device::D3d11,
            _ => {
                let message = format_args!("{device} is not a device, such as DXPACK_DEVICE_D3D9");
                return Err(invalid(message));
            }
        };
        let findings = read_layout("layout", layout, layout_count)?.findings(device);
        if !(dst.is_null() && count.is_null()) {
            let lines: String = findings
                .iter()
                .map(|finding| format!("{finding}\n"))
                .collect();
            list.write_counted_text(&lines, Out::optional(count))?;
        }
        errors.write(
            findings
                .iter()
                .filter(|f| f.severity == Severity::Error)
                .count() as u32,
        );
        Ok(())
    })
}
