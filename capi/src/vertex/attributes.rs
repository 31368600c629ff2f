//! Vertex buffers, read and written by name.

use std::ffi::{c_char, c_void};
use std::ptr::slice_from_raw_parts_mut;

use dxpack_core::vertex::{Attribute, Buffer, Key, Layout, Transcoder};

use super::layout::{DxpackElement, read_layout};
use crate::buffers::{check_disjoint, disjoint_bytes, raw_bytes, read_array, read_optional, text};
use crate::options::{
    DXPACK_BIG_ENDIAN, DXPACK_DST_BIG_ENDIAN, DXPACK_SRC_BIG_ENDIAN, DxpackOptions, Flags,
};
use crate::status::{DXPACK_ERROR_BUFFER_TOO_SMALL, Failure, Outcome, guard};
use crate::value_types::scalar_of;

/// For transcoding: bytes of the destination that the source has nothing for are left as they are.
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
    /// All zeros for the defaults. When writing, fewer channels than the format has leaves out the
    /// last ones.
    pub options: DxpackOptions,
}

/// The checked arguments of a call on one buffer. Nothing in it overlaps that must not.
struct Call<'a> {
    layout: Layout,
    buffer: Buffer<*mut [u8]>,
    attributes: Vec<Attribute<'a, *mut [u8]>>,
}

/// A count of vertices in a buffer of a layout, as the caller gives them.
struct Vertices {
    name: &'static str,
    start: *const c_void,
    size: usize,
    layout: *const DxpackElement,
    layout_count: usize,
    count: usize,
    flags: u32,
}

impl Vertices {
    unsafe fn with<'a>(
        self,
        attributes: *const DxpackAttribute,
        count: usize,
    ) -> Outcome<Call<'a>> {
        Layout::check_element_count(count)?;
        // SAFETY: the caller vouches for both arrays.
        let (layout, given) = unsafe {
            (
                read_layout("layout", self.layout, self.layout_count)?,
                read_array("attributes", attributes, count)?,
            )
        };
        let mut buffer = Buffer {
            slot: 0,
            bytes: raw_bytes(self.name, self.start, self.size)?,
            count: Some(self.count),
            byte_order: Flags::new(self.flags, DXPACK_BIG_ENDIAN)?.byte_order(DXPACK_BIG_ENDIAN),
        };
        let mut attributes = Vec::with_capacity(count);
        for attribute in given {
            // SAFETY: the caller vouches for the name.
            let name = unsafe { text("an attribute's name", attribute.name) }?;
            let position = layout.position(name)?;
            let element = layout.usable(position)?;
            if attributes.is_empty() {
                buffer.slot = element.slot;
                layout.vertex_count(buffer.slot, self.size, buffer.count)?;
            }
            let (scalar, options) = (
                scalar_of(attribute.value_type)?,
                attribute.options.to_core()?,
            );
            let row_size = element.value_shape(&options)?.1 * scalar.size();
            let needed = self.count as u128 * row_size as u128;
            let values = raw_bytes("an attribute's array", attribute.values, attribute.size)?;
            if needed > values.len() as u128 {
                return Err(Failure::new(
                    DXPACK_ERROR_BUFFER_TOO_SMALL,
                    format_args!(
                        "the array of {element} has {} bytes, and needs {needed}",
                        values.len()
                    ),
                ));
            }
            let values = slice_from_raw_parts_mut(values.cast(), needed as usize);
            check_disjoint((self.name, buffer.bytes), (name, values))?;
            attributes.push(Attribute {
                key: Key::Position(position),
                values,
                scalar,
                options,
            });
        }
        Ok(Call {
            layout,
            buffer,
            attributes,
        })
    }
}

impl Call<'_> {
    unsafe fn decode(self) -> Outcome {
        for (position, attribute) in self.attributes.iter().enumerate() {
            for earlier in &self.attributes[..position] {
                check_disjoint(
                    ("one attribute's array", earlier.values),
                    ("another's", attribute.values),
                )?;
            }
        }
        // SAFETY: all are disjoint, and the caller vouches for their bytes.
        let (src, mut dst) = unsafe {
            let dst = self.attributes.iter().map(|a| a.map(|values| &mut *values));
            (self.buffer.map(|bytes| &*bytes), dst.collect::<Vec<_>>())
        };
        Ok(self.layout.decode(&mut dst, &[src])?)
    }

    unsafe fn write(self, updates: bool) -> Outcome {
        // SAFETY: no array overlaps the buffer, and the caller vouches for their bytes.
        let (dst, src) = unsafe {
            let src = self.attributes.iter().map(|a| a.map(|values| &*values));
            (
                self.buffer.map(|bytes| &mut *bytes),
                src.collect::<Vec<_>>(),
            )
        };
        let write = if updates {
            Layout::update
        } else {
            Layout::encode
        };
        Ok(write(&self.layout, &mut [dst], &src)?)
    }
}

/// Decodes `count` vertices into the arrays of `attributes`, in one pass. `src` is the buffer of
/// their slot, which they must share; its last vertex needs no padding. `flags` is 0 or
/// DXPACK_BIG_ENDIAN. No two of the buffers may overlap.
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
    let vertices = Vertices {
        name: "src",
        start: src,
        size: src_size,
        layout,
        layout_count,
        count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe { vertices.with(attributes, attributes_count)?.decode() })
}

/// Fills `count` vertices of a new buffer, as dxpack_vertices_decode reads them. Bytes that no
/// attribute covers become 0. Channels left out are filled from (0, 0, 0, 1), or with 0 in blend
/// weights and indices.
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
    let vertices = Vertices {
        name: "dst",
        start: dst,
        size: dst_size,
        layout,
        layout_count,
        count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe { vertices.with(attributes, attributes_count)?.write(false) })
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
    let vertices = Vertices {
        name: "dst",
        start: dst,
        size: dst_size,
        layout,
        layout_count,
        count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe { vertices.with(attributes, attributes_count)?.write(true) })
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

/// Fills `count` vertices of one slot of a layout from one slot of another, by semantic. An element
/// with no counterpart in `src_slot` is an error, unless `flags` has DXPACK_KEEP_MISSING; with that,
/// several calls merge several slots. `flags` may also have DXPACK_SRC_BIG_ENDIAN and
/// DXPACK_DST_BIG_ENDIAN. Each options array is null, or has a scale and bias for every element of
/// its layout. An integer that does not fit its new format is an error.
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
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let flags = Flags::new(
            flags,
            DXPACK_KEEP_MISSING | DXPACK_SRC_BIG_ENDIAN | DXPACK_DST_BIG_ENDIAN,
        )?;
        let target = read_layout("dst_layout", dst_layout, dst_layout_count)?;
        let source = read_layout("src_layout", src_layout, src_layout_count)?;
        let mut transcoder = Transcoder::new(&target, &source);
        if flags.has(DXPACK_KEEP_MISSING) {
            transcoder.keep_missing();
        }
        let each = |options: *const DxpackOptions, count| {
            let count = if options.is_null() { 0 } else { count };
            read_array("options", options, count).map(Iterator::enumerate)
        };
        for (position, options) in each(dst_options, dst_layout_count)? {
            transcoder.store_with(position.into(), options.to_core()?)?;
        }
        for (position, options) in each(src_options, src_layout_count)? {
            transcoder.load_with(position.into(), options.to_core()?)?;
        }
        let (dst, src) = disjoint_bytes(("dst", dst, dst_size), ("src", src, src_size))?;
        let count = Some(count);
        let dst = Buffer {
            slot: dst_slot,
            bytes: dst,
            count,
            byte_order: flags.byte_order(DXPACK_DST_BIG_ENDIAN),
        };
        let src = Buffer {
            slot: src_slot,
            bytes: src,
            count,
            byte_order: flags.byte_order(DXPACK_SRC_BIG_ENDIAN),
        };
        Ok(transcoder.run(&mut [dst], &[src])?)
    })
}
