//! Vertex plans: as handles, and cached by their arguments for the calls that bring none.
//!
//! A cached plan is kept beside a copy of every byte that decided it: the layouts, the names and the
//! options. A later call compares its own arguments with that copy, part by part, so it finds the
//! plan without reading a layout or allocating.

use std::ffi::{CStr, c_void};
use std::ptr::slice_from_raw_parts_mut;
use std::rc::Rc;

use dxpack_core::codec::{Options, cached};
use dxpack_core::vertex::{AttributeSpec, Layout, Operation, Transcoder, VertexPlan};

use super::attributes::{DXPACK_KEEP_MISSING, DxpackAttribute};
use super::layout::{DxpackElement, read_layout};
use crate::buffers::{bytes, read_array, text};
use crate::handles::{borrow, create, destroy};
use crate::options::{DXPACK_RAW, DxpackOptions, Flags, OVERFLOW_FLAGS, Orders};
use crate::status::{DXPACK_ERROR_LIMIT_EXCEEDED, Failure, Outcome, guard, invalid};
use crate::value_types::scalar_of;

/// A plan that does what dxpack_vertices_decode does.
pub const DXPACK_VERTICES_DECODE: u32 = 1;
/// A plan that does what dxpack_vertices_encode does.
pub const DXPACK_VERTICES_ENCODE: u32 = 2;
/// A plan that does what dxpack_vertices_update does.
pub const DXPACK_VERTICES_UPDATE: u32 = 3;

/// A prepared job on vertices. Any number of threads may run one at once. A run allocates nothing,
/// takes no lock, and reads no byte of its destination unless it is an update.
pub struct DxpackVertexPlan(VertexPlan);

/// A vertex buffer, or the array of one attribute.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackBuffer {
    /// Its first byte.
    pub data: *mut c_void,
    /// Its size in bytes.
    pub size: usize,
}

/// The arguments that decide a plan. The crate's rule holds for the pointers in them.
pub(super) trait PlanCall {
    /// Gives `visit` all their bytes, in parts, for as long as it returns `true`.
    unsafe fn visit_key(&self, visit: impl FnMut(&[u8]) -> bool) -> Outcome<bool>;

    unsafe fn prepare(&self) -> Outcome<VertexPlan>;
}

/// This thread's plan for the same arguments, beside their bytes.
#[inline]
pub(super) unsafe fn cached_plan<C: PlanCall + 'static>(
    call: &C,
) -> Outcome<Rc<(Key<C>, VertexPlan)>> {
    let is_wanted = |(Key(key, _), _): &(Key<C>, VertexPlan)| {
        let mut rest = &key[..];
        // SAFETY: the caller vouches for the arguments.
        let same = unsafe { call.visit_key(|part| rest.split_off(..part.len()) == Some(part)) };
        same.is_ok_and(|same| same && rest.is_empty())
    };
    cached(is_wanted, || {
        let mut key = Vec::new();
        // SAFETY: the caller vouches for the arguments.
        unsafe {
            let plan = call.prepare()?;
            call.visit_key(|part| {
                key.extend_from_slice(part);
                true
            })?;
            Ok((Key(key, std::marker::PhantomData), plan))
        }
    })
}

/// The bytes that decided a plan. `C` keeps the keys of different kinds of call apart.
pub(super) struct Key<C>(Vec<u8>, std::marker::PhantomData<C>);

/// The bytes of an array of structs that have no padding.
unsafe fn array_bytes<'a, T>(name: &str, start: *const T, count: usize) -> Outcome<&'a [u8]> {
    Layout::check_element_count(count)?;
    // SAFETY: the caller vouches for the array.
    unsafe { bytes(name, start, count * size_of::<T>()) }
}

/// The arguments of decoding, encoding or updating.
pub(super) struct ArrayCall {
    pub operation: u32,
    pub attributes: *const DxpackAttribute,
    pub attributes_count: usize,
    pub layout: *const DxpackElement,
    pub layout_count: usize,
    pub flags: u32,
}

impl PlanCall for ArrayCall {
    #[inline]
    unsafe fn visit_key(&self, mut visit: impl FnMut(&[u8]) -> bool) -> Outcome<bool> {
        let head = [self.operation, self.flags, self.layout_count as u32].map(u32::to_ne_bytes);
        // SAFETY: the caller vouches for the arrays and the names.
        unsafe {
            let mut attributes = read_array("attributes", self.attributes, self.attributes_count)?;
            Ok(visit(head.as_flattened())
                && visit(array_bytes("layout", self.layout, self.layout_count)?)
                && attributes.all(|attribute| {
                    !attribute.name.is_null()
                        && visit(&attribute.value_type.to_ne_bytes())
                        && visit(
                            attribute
                                .options
                                .bits()
                                .map(u32::to_ne_bytes)
                                .as_flattened(),
                        )
                        && visit(CStr::from_ptr(attribute.name).to_bytes_with_nul())
                }))
        }
    }

    #[cold]
    unsafe fn prepare(&self) -> Outcome<VertexPlan> {
        let operation = match self.operation {
            DXPACK_VERTICES_DECODE => Operation::Decode,
            DXPACK_VERTICES_ENCODE => Operation::Encode,
            DXPACK_VERTICES_UPDATE => Operation::Update,
            other => {
                return Err(invalid(format_args!(
                    "{other} is not an operation, such as DXPACK_VERTICES_DECODE"
                )));
            }
        };
        Layout::check_element_count(self.attributes_count)?;
        // SAFETY: the caller vouches for both arrays.
        let (layout, given) = unsafe {
            (
                read_layout("layout", self.layout, self.layout_count)?,
                read_array("attributes", self.attributes, self.attributes_count)?,
            )
        };
        let flags = Flags::new(self.flags, Orders::PACKED.bits() | OVERFLOW_FLAGS)?;
        let spec = |attribute: DxpackAttribute| {
            let options = attribute.options.to_core()?;
            Ok(AttributeSpec {
                // SAFETY: the caller vouches for the name.
                key: unsafe { text("an attribute's name", attribute.name) }?.into(),
                scalar: scalar_of(attribute.value_type)?,
                options: Options {
                    overflow: options.overflow.or(flags.overflow()?),
                    ..options
                },
                is_swapped: false,
            })
        };
        let specs: Vec<_> = given.map(spec).collect::<Outcome<_>>()?;
        Ok(VertexPlan::new(
            operation,
            &layout,
            &specs,
            flags.byte_order(Orders::PACKED)?,
        )?)
    }
}

/// The arguments of transcoding. Each pair is the destination's, and then the source's.
pub(super) struct TranscodeCall {
    pub layouts: [(*const DxpackElement, usize); 2],
    pub options: [*const DxpackOptions; 2],
    pub slots: [u32; 2],
    pub flags: u32,
}

impl TranscodeCall {
    fn options_count(&self, side: usize) -> usize {
        if self.options[side].is_null() {
            0
        } else {
            self.layouts[side].1
        }
    }
}

impl PlanCall for TranscodeCall {
    #[inline]
    unsafe fn visit_key(&self, mut visit: impl FnMut(&[u8]) -> bool) -> Outcome<bool> {
        let mut same = true;
        for side in 0..2 {
            let ((layout, count), options) = (self.layouts[side], self.options_count(side));
            let head =
                [self.flags, self.slots[side], count as u32, options as u32].map(u32::to_ne_bytes);
            // SAFETY: the caller vouches for the arrays.
            same = unsafe {
                same && visit(head.as_flattened())
                    && visit(array_bytes("layout", layout, count)?)
                    && (options == 0 || visit(array_bytes("options", self.options[side], options)?))
            };
        }
        Ok(same)
    }

    #[cold]
    unsafe fn prepare(&self) -> Outcome<VertexPlan> {
        let allowed = DXPACK_KEEP_MISSING
            | DXPACK_RAW
            | OVERFLOW_FLAGS
            | Orders::SRC.bits()
            | Orders::DST.bits();
        let (flags, [dst, src]) = (Flags::new(self.flags, allowed)?, self.layouts);
        // SAFETY: the caller vouches for both layouts.
        let (target, source) = unsafe {
            (
                read_layout("dst_layout", dst.0, dst.1)?,
                read_layout("src_layout", src.0, src.1)?,
            )
        };
        let mut transcoder = Transcoder::new(&target, &source);
        if flags.has(DXPACK_KEEP_MISSING) {
            transcoder.keep_missing();
        }
        for (side, set) in [Transcoder::store_with, Transcoder::load_with]
            .into_iter()
            .enumerate()
        {
            // SAFETY: the caller vouches for the array.
            let mut given =
                unsafe { read_array("options", self.options[side], self.options_count(side)) }?;
            for position in 0..self.layouts[side].1 {
                let mut options = given.next().unwrap_or_default().to_core()?;
                options.raw |= flags.has(DXPACK_RAW);
                options.overflow = options.overflow.or(flags.overflow()?);
                set(&mut transcoder, position.into(), options)?;
            }
        }
        let src = [(self.slots[1], flags.byte_order(Orders::SRC)?)];
        Ok(transcoder.plan((self.slots[0], flags.byte_order(Orders::DST)?), &src)?)
    }
}

/// Prepares an `operation`, such as DXPACK_VERTICES_DECODE, on up to 64 attributes, whose `values`
/// and `size` are not read. The other arguments are as in dxpack_vertices_decode, and none need
/// outlive the call. Free the result with dxpack_vertex_plan_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertex_plan_create(
    plan: *mut *mut DxpackVertexPlan,
    operation: u32,
    attributes: *const DxpackAttribute,
    attributes_count: usize,
    layout: *const DxpackElement,
    layout_count: usize,
    flags: u32,
) -> i32 {
    let call = ArrayCall {
        operation,
        attributes,
        attributes_count,
        layout,
        layout_count,
        flags,
    };
    // SAFETY: the caller vouches for the pointers.
    unsafe {
        create("plan", plan, || {
            if attributes_count >= VertexPlan::MAX_PORTS {
                let limit = VertexPlan::MAX_PORTS - 1;
                let message = format_args!(
                    "a plan has {attributes_count} attributes, and the limit is {limit}"
                );
                return Err(Failure::new(DXPACK_ERROR_LIMIT_EXCEEDED, message));
            }
            call.prepare().map(DxpackVertexPlan)
        })
    }
}

/// Prepares what dxpack_vertices_transcode does. Free the result with dxpack_vertex_plan_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertex_plan_create_transcode(
    plan: *mut *mut DxpackVertexPlan,
    dst_layout: *const DxpackElement,
    dst_layout_count: usize,
    dst_slot: u32,
    dst_options: *const DxpackOptions,
    src_layout: *const DxpackElement,
    src_layout_count: usize,
    src_slot: u32,
    src_options: *const DxpackOptions,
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
    unsafe { create("plan", plan, || call.prepare().map(DxpackVertexPlan)) }
}

/// Runs a plan on `count` vertices. To decode, `dst` is the attributes' arrays in order and `src` is
/// the one vertex buffer. To encode or update it is the reverse, and to transcode each is one vertex
/// buffer. Nothing in `dst` may overlap another buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertex_plan_run(
    plan: *const DxpackVertexPlan,
    dst: *const DxpackBuffer,
    dst_count: usize,
    src: *const DxpackBuffer,
    src_count: usize,
    count: usize,
) -> i32 {
    let bytes = |buffer: DxpackBuffer| slice_from_raw_parts_mut(buffer.data.cast(), buffer.size);
    // SAFETY: the caller vouches for the pointers.
    guard(|| unsafe {
        let (dst, src) = (
            read_array("dst", dst, dst_count)?,
            read_array("src", src, src_count)?,
        );
        Ok(borrow("plan", plan)?
            .0
            .run_raw(dst.map(bytes), src.map(bytes), count)?)
    })
}

/// Frees a plan that no thread is running. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_vertex_plan_destroy(plan: *mut DxpackVertexPlan) -> i32 {
    // SAFETY: the caller vouches for the handle.
    unsafe { destroy(plan) }
}
