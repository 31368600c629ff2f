//! Decoding, encoding and converting any format, in runs and in images.

use std::ffi::c_void;

use dxpack_core::codec::{Extent, Placement, Request, Task, cached};
use dxpack_core::texture::ImageConverter;

use crate::buffers::{raw_bytes, read_optional, unless_tight};
use crate::format_ids::format_of;
use crate::images::request;
use crate::options::{DXPACK_FLIP, DxpackConvertOptions, DxpackOptions, take_quality};
use crate::status::{Outcome, guard};
use crate::value_types::scalar_of;

/// How much a call converts.
#[derive(Clone, Copy)]
pub(crate) enum Amount {
    /// So many elements, each of which must be one texel.
    Run(usize),
    Image(Extent),
}

/// One of a call's two buffers, and where the elements lie in it.
pub(crate) struct Operand {
    start: *const c_void,
    size: usize,
    placement: Placement,
}

impl Operand {
    #[inline(always)]
    pub(crate) fn strided(start: *const c_void, size: usize, stride: usize) -> Self {
        let placement = Placement {
            stride: unless_tight(stride),
            ..Placement::PACKED
        };
        Self {
            start,
            size,
            placement,
        }
    }

    #[inline(always)]
    fn pitched(start: *const c_void, size: usize, pitches: [usize; 2]) -> Self {
        let placement = Placement {
            row_pitch: unless_tight(pitches[0]),
            slice_pitch: unless_tight(pitches[1]),
            ..Placement::PACKED
        };
        Self {
            start,
            size,
            placement,
        }
    }

    /// # Safety
    ///
    /// The crate's rule holds for the pointers in both.
    #[inline(always)]
    pub(crate) unsafe fn fill(
        self,
        converter: &ImageConverter,
        src: Self,
        amount: Amount,
    ) -> Outcome {
        let extent = match amount {
            Amount::Run(count) => converter
                .require_single_texels()
                .map(|()| Extent::line(count))?,
            Amount::Image(extent) => extent,
        };
        let to = raw_bytes("dst", self.start, self.size)?;
        let from = raw_bytes("src", src.start, src.size)?;
        // SAFETY: the caller vouches for both buffers, and the core checks what lies in them.
        Ok(unsafe { converter.run_raw(to, self.placement, from, src.placement, extent) }?)
    }
}

#[derive(Clone, Copy)]
enum Verb {
    Decode,
    Encode,
    Convert,
}

/// Runs the conversion that a call's numbers mean. `ids` are the format or value type of the
/// destination and of the source. The numbers are the key, so that a repeated call skips their checks.
///
/// # Safety
///
/// The crate's rule holds for the pointers in `dst` and `src`.
#[inline(always)]
unsafe fn run_cached(
    verb: Verb,
    ids: [u32; 2],
    options: DxpackOptions,
    [dst, src]: [Operand; 2],
    amount: Amount,
) -> i32 {
    type Key = ([u32; 3], [u32; 10]);
    guard(|| {
        let key: Key = ([verb as u32, ids[0], ids[1]], options.bits());
        let prepare = || prepare(verb, ids, options).map(|converter| (key, converter));
        let job = cached(|known: &(Key, ImageConverter)| known.0 == key, prepare)?;
        // SAFETY: the caller's obligations are the same.
        unsafe { dst.fill(&job.1, src, amount) }
    })
}

#[cold]
#[inline(never)]
fn prepare(verb: Verb, [dst, src]: [u32; 2], options: DxpackOptions) -> Outcome<ImageConverter> {
    let (quality, flags) = take_quality(options.flags)?;
    let options = DxpackOptions { flags, ..options };
    let request = match verb {
        Verb::Decode => Request::new(
            Task::Decode(format_of(src)?, Some(scalar_of(dst)?)),
            &options.to_core()?,
        ),
        Verb::Encode => Request::new(
            Task::Encode(format_of(dst)?, scalar_of(src)?),
            &options.to_core()?,
        ),
        Verb::Convert => {
            let given = DxpackConvertOptions {
                flags,
                ..Default::default()
            };
            request([(dst, 0), (src, 0)], &given)?.0
        }
    };
    Ok(ImageConverter::new(&request, quality)?)
}

fn with_flags(flags: u32) -> DxpackOptions {
    DxpackOptions {
        flags,
        ..DxpackOptions::default()
    }
}

/// [`run_cached`] for an image of `[width, height, depth]`.
///
/// # Safety
///
/// The same.
#[inline(always)]
unsafe fn run_image(
    verb: Verb,
    ids: [u32; 2],
    mut options: DxpackOptions,
    mut sides: [Operand; 2],
    [width, height, depth]: [usize; 3],
) -> i32 {
    // The flip is a matter of where the packed rows lie, and not of the conversion.
    let packed = usize::from(!matches!(verb, Verb::Encode));
    sides[packed].placement.flipped = options.flags & DXPACK_FLIP != 0;
    options.flags &= !DXPACK_FLIP;
    let extent = Extent {
        depth,
        ..Extent::image(width, height)
    };
    // SAFETY: the caller's obligations are the same.
    unsafe { run_cached(verb, ids, options, sides, Amount::Image(extent)) }
}

/// Unpacks `count` elements of `src_format` into values of `dst_type`, such as DXPACK_FLOAT32.
/// Loads are exact or correctly rounded to that type. An integer `dst_type` needs an integer format, or
/// DXPACK_RAW, whose whole range it holds. `options` may be null.
///
/// A stride of 0 means no gap. Each buffer needs (count - 1) * stride bytes and one more element,
/// which for `dst` is one value for each channel. Bytes between elements are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_decode(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_type: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_format: u32,
    count: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let dst = Operand::strided(dst, dst_size, dst_stride);
    let src = Operand::strided(src, src_size, src_stride);
    let (ids, amount) = ([dst_type, src_format], Amount::Run(count));
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run_cached(Verb::Decode, ids, options, [dst, src], amount) }
}

/// Packs `count` elements of `src_type` values, such as DXPACK_FLOAT32, into `dst_format`.
/// Floats and doubles are clamped to the format's range and rounded once, to nearest; NaN gives code
/// 0 where the format has no NaN. An integer that would change gives DXPACK_ERROR_OUT_OF_RANGE. The
/// DXPACK_OVERFLOW_* flags choose either way. Strides, sizes and `options` are as in dxpack_decode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_type: u32,
    count: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let dst = Operand::strided(dst, dst_size, dst_stride);
    let src = Operand::strided(src, src_size, src_stride);
    let (ids, amount) = ([dst_format, src_type], Amount::Run(count));
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run_cached(Verb::Encode, ids, options, [dst, src], amount) }
}

/// Converts `count` elements from one format to another in one pass, with the result of a load and
/// then a store to nearest. Missing channels come from (0, 0, 0, 1), and one channel goes to one
/// channel. Floats are clamped, and any other value that would be lost gives
/// DXPACK_ERROR_OUT_OF_RANGE. Strides and sizes are as in dxpack_decode, and `flags` as in
/// DxpackConvertOptions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_convert(
    dst: *mut c_void,
    dst_size: usize,
    dst_stride: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_stride: usize,
    src_format: u32,
    count: usize,
    flags: u32,
) -> i32 {
    let options = with_flags(flags);
    let dst = Operand::strided(dst, dst_size, dst_stride);
    let src = Operand::strided(src, src_size, src_stride);
    let (ids, amount) = ([dst_format, src_format], Amount::Run(count));
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run_cached(Verb::Convert, ids, options, [dst, src], amount) }
}

/// dxpack_decode for an image, whose `depth` is 1, or a volume.
///
/// A pitch of 0 means no gap. Each buffer needs (depth - 1) * slice_pitch + (height - 1) * row_pitch
/// bytes and one more row, without its padding. Padding is left alone.
///
/// The format may be block-compressed or video. The extent still counts texels, and the source's
/// rows are those of its blocks. A planar format has its chroma rows after its luma rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_decode_image(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    dst_type: u32,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    src_format: u32,
    width: usize,
    height: usize,
    depth: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let dst = Operand::pitched(dst, dst_size, [dst_row_pitch, dst_slice_pitch]);
    let src = Operand::pitched(src, src_size, [src_row_pitch, src_slice_pitch]);
    let (ids, extent) = ([dst_type, src_format], [width, height, depth]);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run_image(Verb::Decode, ids, options, [dst, src], extent) }
}

/// dxpack_encode for an image or a volume, whose format may be BC1 to BC5 or BC7. Pitches and sizes
/// are as in dxpack_decode_image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_encode_image(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    src_type: u32,
    width: usize,
    height: usize,
    depth: usize,
    options: *const DxpackOptions,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    let options = unsafe { read_optional(options) }.unwrap_or_default();
    let dst = Operand::pitched(dst, dst_size, [dst_row_pitch, dst_slice_pitch]);
    let src = Operand::pitched(src, src_size, [src_row_pitch, src_slice_pitch]);
    let (ids, extent) = ([dst_format, src_type], [width, height, depth]);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run_image(Verb::Encode, ids, options, [dst, src], extent) }
}

/// dxpack_convert for an image or a volume, either of which may be block-compressed. Equal formats
/// are copied. Pitches and sizes are as in dxpack_decode_image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_convert_image(
    dst: *mut c_void,
    dst_size: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    dst_format: u32,
    src: *const c_void,
    src_size: usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    src_format: u32,
    width: usize,
    height: usize,
    depth: usize,
    flags: u32,
) -> i32 {
    let options = with_flags(flags);
    let dst = Operand::pitched(dst, dst_size, [dst_row_pitch, dst_slice_pitch]);
    let src = Operand::pitched(src, src_size, [src_row_pitch, src_slice_pitch]);
    let (ids, extent) = ([dst_format, src_format], [width, height, depth]);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe { run_image(Verb::Convert, ids, options, [dst, src], extent) }
}
