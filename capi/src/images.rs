//! Images as structs, and converters as handles.

use std::ffi::c_void;

use dxpack_core::codec::{Extent, Placement, Request, Streaming, Task};
use dxpack_core::memory::{Alone, View};
use dxpack_core::texture::{ImageConverter, Quality};

use crate::buffers::{raw_bytes, read, unless_tight};
use crate::conversions::{Amount, Operand};
use crate::format_ids::format_of;
use crate::handles::{borrow, create, destroy};
use crate::options::{DxpackConvertOptions, Flags, Orders, VALUE_FLAGS, take_quality};
use crate::status::{Outcome, guard, invalid};
use crate::value_types::scalar_of;

/// A run, an image or a volume, of packed elements or of values.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DxpackImage {
    /// The start of the buffer, even if a pitch is negative.
    pub data: *mut c_void,
    /// The buffer's size in bytes. The last row in it needs no padding.
    pub size: usize,
    /// The format of packed elements, or 0 for values.
    pub format: u32,
    /// The type of values, such as DXPACK_FLOAT32, or 0 for packed elements.
    pub value_type: u32,
    /// Texels in a row, even in a block-compressed format.
    pub width: usize,
    /// Rows in a slice: 1 for a run.
    pub height: usize,
    /// Slices. 0 counts as 1.
    pub depth: usize,
    /// Bytes from one element or block to the next, or 0 for no gap.
    pub stride: usize,
    /// Bytes from one row of them to the next, or 0 for no gap. If it is negative, the bottom row
    /// of texels comes first in the buffer.
    pub row_pitch: isize,
    /// The same for slices.
    pub slice_pitch: isize,
}

/// A prepared conversion. Any number of threads may run one at once, and a run allocates nothing,
/// takes no lock and reads no byte of its destination. Only block compression and video allocate.
pub struct DxpackConverter {
    converter: ImageConverter,
    /// The format and the value type of the destination, and then of the source.
    sides: [(u32, u32); 2],
}

impl DxpackImage {
    fn extent(&self) -> Extent {
        Extent {
            width: self.width,
            height: self.height,
            depth: self.depth.max(1),
        }
    }

    /// Its rows are in the order of the buffer unless it `may_flip` them.
    fn view(
        &self,
        name: &'static str,
        (elements, size): (Extent, usize),
        may_flip: bool,
    ) -> Outcome<View> {
        let placement = Placement {
            offset: 0,
            stride: unless_tight(self.stride),
            row_pitch: unless_tight(self.row_pitch.unsigned_abs()),
            slice_pitch: unless_tight(self.slice_pitch.unsigned_abs()),
            flipped: may_flip && self.row_pitch < 0,
        };
        let view = placement.view(name, raw_bytes(name, self.data, self.size)?, size, elements)?;
        Ok(if self.slice_pitch < 0 {
            view.flipped(2)
        } else {
            view
        })
    }
}

/// `sides` are the format and the value type of the destination, and then of the source.
pub(crate) fn request(
    sides: [(u32, u32); 2],
    given: &DxpackConvertOptions,
) -> Outcome<(Request, Quality)> {
    let (quality, flags) = take_quality(given.flags)?;
    let orders = |(_, value_type), side: Orders| if value_type == 0 { side.bits() } else { 0 };
    let allowed = VALUE_FLAGS | orders(sides[0], Orders::DST) | orders(sides[1], Orders::SRC);
    let flags = Flags::new(flags, allowed)?;
    let (task, side) = match sides {
        _ if given.reserved != 0 => return Err(invalid("reserved must be 0")),
        [(dst, 0), (src, 0)] => (
            Task::Convert(
                format_of(src)?,
                format_of(dst)?,
                flags.byte_order(Orders::DST)?,
            ),
            Orders::SRC,
        ),
        [(0, dst), (src, 0)] => (
            Task::Decode(format_of(src)?, Some(scalar_of(dst)?)),
            Orders::SRC,
        ),
        [(dst, 0), (0, src)] => (Task::Encode(format_of(dst)?, scalar_of(src)?), Orders::DST),
        _ => {
            return Err(invalid(
                "each side has a format or a value type, not both, and at least one has a format",
            ));
        }
    };
    let options = flags.options(side, given.channels, given.scale, given.bias)?;
    Ok((Request::new(task, &options), quality))
}

/// # Safety
///
/// The crate's rule holds for the images' buffers.
unsafe fn run_images(converter: &ImageConverter, dst: &DxpackImage, src: &DxpackImage) -> Outcome {
    if dst.extent() != src.extent() {
        let [dst, src] = [dst, src].map(|image| (image.width, image.height, image.extent().depth));
        return Err(invalid(format_args!(
            "dst has the extent {dst:?}, and src has {src:?}"
        )));
    }
    // A row of blocks holds four of texels, so a view of them cannot do the flip.
    let is_plain = converter.plain().is_some();
    let [to, from] = converter.elements(dst.extent());
    let from = src.view("src", from, is_plain)?;
    let to = dst.view("dst", to, is_plain)?;
    let flips = !is_plain && (dst.row_pitch < 0) != (src.row_pitch < 0);
    // SAFETY: each view lies within its buffer, and its elements are apart.
    Ok(unsafe { converter.run_views(&to, &from, dst.extent(), flips, Streaming::Auto, &Alone) }?)
}

fn sides_of(images: [&DxpackImage; 2]) -> [(u32, u32); 2] {
    images.map(|image| (image.format, image.value_type))
}

/// Decodes, encodes or converts between two images of one extent, as dxpack_decode, dxpack_encode
/// and dxpack_convert do. Padding is left alone. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_image_convert(
    dst: *const DxpackImage,
    src: *const DxpackImage,
    options: *const DxpackConvertOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let (dst, src) = (read("dst", dst)?, read("src", src)?);
        let options = DxpackConvertOptions::read(options)?;
        let (request, quality) = request(sides_of([&dst, &src]), &options)?;
        run_images(&ImageConverter::cached(&request, quality)?.2, &dst, &src)
    })
}

/// dxpack_convert with all the options, such as a scale and bias. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_convert_with(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_format: u32,
    count: usize,
    options: *const DxpackConvertOptions,
) -> i32 {
    let dst = Operand::strided(dst, dst_size, dst_stride);
    let src = Operand::strided(src, src_size, src_stride);
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let options = DxpackConvertOptions::read(options)?;
        let (request, quality) = request([(dst_format, 0), (src_format, 0)], &options)?;
        let known = ImageConverter::cached(&request, quality)?;
        dst.fill(&known.2, src, Amount::Run(count))
    })
}

/// Prepares a conversion. Each side has a format and a type of 0, or a format of 0 and a value type
/// such as DXPACK_FLOAT32. `options` may be null. Free the result with dxpack_converter_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_converter_create(
    converter: *mut *mut DxpackConverter,
    dst_format: u32,
    dst_type: u32,
    src_format: u32,
    src_type: u32,
    options: *const DxpackConvertOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        create("converter", converter, || {
            let sides = [(dst_format, dst_type), (src_format, src_type)];
            let (request, quality) = request(sides, &DxpackConvertOptions::read(options)?)?;
            let converter = ImageConverter::new(&request, quality)?;
            Ok(DxpackConverter { converter, sides })
        })
    }
}

/// Converts `count` elements. Strides and sizes are as in dxpack_decode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_converter_run(
    converter: *const DxpackConverter,
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    count: usize,
) -> i32 {
    let dst = Operand::strided(dst, dst_size, dst_stride);
    let src = Operand::strided(src, src_size, src_stride);
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let handle = borrow("converter", converter)?;
        dst.fill(&handle.converter, src, Amount::Run(count))
    })
}

/// dxpack_image_convert through a converter, whose formats and value types the images must have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_converter_run_image(
    converter: *const DxpackConverter,
    dst: *const DxpackImage,
    src: *const DxpackImage,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    guard(|| unsafe {
        let handle = borrow("converter", converter)?;
        let (dst, src) = (read("dst", dst)?, read("src", src)?);
        if sides_of([&dst, &src]) != handle.sides {
            return Err(invalid(
                "the formats and value types of the images are not the converter's",
            ));
        }
        run_images(&handle.converter, &dst, &src)
    })
}

/// Frees a converter that no thread is running. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_converter_destroy(converter: *mut DxpackConverter) -> i32 {
    // SAFETY: the caller vouches for the handle.
    unsafe { destroy(converter) }
}
