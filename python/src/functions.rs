//! The signatures and docstrings of the conversion functions.

#![allow(clippy::too_many_arguments, reason = "each is a keyword option")]

use dxpack_core::codec::SimdLevel;
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::arguments::{Object, Optional, optional};
use crate::arrays::{count_of, shape_text};
use crate::calls::Call;
use crate::error::value_error;
use crate::format::format_of;
use crate::options::ValueOptions;
use crate::packed::{Amount, Wanted};
use crate::position::{Position, image_shape};
use crate::repeats::PlainCall;

/// Unpacks elements into an array of shape (..., channels).
///
/// The result is float32, or the narrowest fitting integer type for an integer format. A
/// one-channel format has no channel axis.
///
/// data: Bytes, an mmap or any flat buffer; an array of words, of the format's channel type or of
///     uint8; an int; or a list of ints for a bit-field or one-channel format.
/// format: A Format, any name of one, or a DXGI number.
/// offset, stride: Where the elements lie in a flat buffer or a contiguous array, in bytes.
/// count: How many elements to take, from the first.
/// out: An array with the result's shape, which is filled and returned.
/// channels: 4 widens each element, filling from (0, 0, 0, 1). Fewer gives the first ones.
/// swizzle: The channels to give, such as "bgr" or "ag", out of r, g, b, a, 0 and 1.
/// dtype: float16, float32 or float64, or an integer type that holds every code.
/// scale, bias: The result is loaded * scale + bias. One number, or one for each channel.
/// byteorder: "little" (the default), "big", "8in16" or "8in32".
/// raw: Gives each channel's integer code in place of its value.
/// overflow: "error" refuses a value that the dtype cannot hold.
/// rounding: "nearest" (the default), or "directxmath" for the bits of DirectXMath's x64 build.
/// threads: The most threads to use. By default a large job uses several.
#[pyfunction]
#[pyo3(signature = (
    data, format, *, offset=None, stride=None, count=None, out=None, channels=None, swizzle=None,
    dtype=None, scale=None, bias=None, byteorder=None, raw=false, rounding=None, overflow=None,
    threads=None
))]
#[rustfmt::skip]
pub fn decode<'py>(
    data: &Object<'py>, format: &Object<'py>, offset: Optional<'_, 'py>, stride: Optional<'_, 'py>,
    count: Optional<'_, 'py>, out: Optional<'_, 'py>, channels: Optional<'_, 'py>,
    swizzle: Optional<'_, 'py>, dtype: Optional<'_, 'py>, scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>, byteorder: Optional<'_, 'py>, raw: bool, rounding: Optional<'_, 'py>,
    overflow: Optional<'_, 'py>, threads: Optional<'_, 'py>,
) -> PyResult<Object<'py>> {
    let format = format_of(format)?;
    let options = [
        offset, stride, count, out, channels, swizzle, dtype, scale, bias, byteorder, rounding,
        overflow, threads,
    ];
    let is_plain = !raw && options.iter().all(Option::is_none);
    let plain = is_plain.then(|| PlainCall::new(data, format, true)).flatten();
    // SAFETY: `data` is alive.
    if let Some(result) = plain.as_ref().and_then(|call| unsafe { call.repeat(data.py()) }) {
        return Ok(result);
    }
    let position = Position::new([offset, stride, None, None, byteorder], false)?;
    let amount = optional(count, "count")?.map_or(Amount::All, Amount::Count);
    let src = Wanted::data(format, &position, amount)?.find(data.py(), Some(data))?;
    let given = ValueOptions { channels, swizzle, dtype, scale, bias, raw, rounding, overflow };
    Call::new(data.py(), given, [out, None, threads], plain)?.decode(&src, format)
}

/// Packs values of shape (..., channels).
///
/// The result has one word per element for a bit-field format, and shape (..., channels) in the
/// channel's type for the others. A one-channel format has no channel axis.
///
/// values: An array or list. Floats are clamped and rounded, and three channels into four get
///     w = 1. An integer that would change is refused.
/// format: A Format, any name of one, or a DXGI number.
/// offset, stride: Where the elements go in a flat buffer, in bytes. Without out, the result is
///     a new flat uint8 array, with zeros between the elements.
/// count: The number of elements, which must be that of the values.
/// out: A writable buffer or array, which is filled and returned. Other bytes of it stay.
/// channels: 4 picks the format's channels out of four.
/// dtype: The type of the values. With a float type, other numbers are cast to it first.
/// scale, bias: Stores (value - bias) / scale. One number, or one for each channel.
/// byteorder: "little" (the default), "big", "8in16" or "8in32". A big-endian result has a big-endian dtype.
/// raw: The values are the channels' integer codes.
/// overflow: "error" refuses any value that would be lost, and "clamp" stores what Direct3D would.
/// rounding: "nearest" (the default), or "directxmath" for the bits of DirectXMath's x64 build.
/// threads: The most threads to use. By default a large job uses several.
#[pyfunction]
#[pyo3(signature = (
    values, format, *, offset=None, stride=None, count=None, out=None, channels=None, dtype=None,
    scale=None, bias=None, byteorder=None, raw=false, rounding=None, overflow=None, threads=None
))]
#[rustfmt::skip]
pub fn encode<'py>(
    values: &Object<'py>, format: &Object<'py>, offset: Optional<'_, 'py>,
    stride: Optional<'_, 'py>, count: Optional<'_, 'py>, out: Optional<'_, 'py>,
    channels: Optional<'_, 'py>, dtype: Optional<'_, 'py>, scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>, byteorder: Optional<'_, 'py>, raw: bool, rounding: Optional<'_, 'py>,
    overflow: Optional<'_, 'py>, threads: Optional<'_, 'py>,
) -> PyResult<Object<'py>> {
    let format = format_of(format)?;
    let options = [
        offset, stride, count, out, channels, dtype, scale, bias, byteorder, rounding, overflow,
        threads,
    ];
    let is_plain = !raw && options.iter().all(Option::is_none);
    let plain = is_plain.then(|| PlainCall::new(values, format, false)).flatten();
    // SAFETY: `values` is alive.
    if let Some(result) = plain.as_ref().and_then(|call| unsafe { call.repeat(values.py()) }) {
        return Ok(result);
    }
    let mut position = Position::new([offset, stride, None, None, byteorder], false)?;
    position.has_count = count.is_some();
    let count: Option<usize> = optional(count, "count")?;
    let given = ValueOptions { channels, swizzle: None, dtype, scale, bias, raw, rounding, overflow };
    let call = Call::new(values.py(), given, [out, None, threads], plain)?;
    call.encode(values, format, &position, |values| {
        match (count, count_of(&values.batch)) {
            (Some(count), found) if count != found => Err(value_error!(
                "count is {count}, but the values are {found} elements"
            )),
            _ => Ok(()),
        }
    })
}

/// Unpacks an image into an array of shape (height, width, channels).
///
/// With a depth it is a volume, of shape (depth, height, width, channels). The data may go on past
/// the image, and its last row needs no padding. The format may be block-compressed or video; a row
/// pitch then counts rows of blocks, and raw=True gives the codes of the nearest plain format.
///
/// row_pitch, slice_pitch: Bytes from one row or slice to the next. By default there is no padding.
/// offset: Bytes before the first texel.
/// flip: The packed data has its bottom row first.
///
/// The other options are those of decode.
#[pyfunction]
#[pyo3(signature = (
    data, format, width, height, depth=None, *, row_pitch=None, slice_pitch=None, offset=None,
    flip=false, out=None, channels=None, swizzle=None, dtype=None, scale=None, bias=None,
    byteorder=None, raw=false, rounding=None, overflow=None, threads=None
))]
#[rustfmt::skip]
pub fn decode_image<'py>(
    data: &Object<'py>, format: &Object<'py>, width: &Object<'py>, height: &Object<'py>,
    depth: Optional<'_, 'py>, row_pitch: Optional<'_, 'py>, slice_pitch: Optional<'_, 'py>,
    offset: Optional<'_, 'py>, flip: bool, out: Optional<'_, 'py>, channels: Optional<'_, 'py>,
    swizzle: Optional<'_, 'py>, dtype: Optional<'_, 'py>, scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>, byteorder: Optional<'_, 'py>, raw: bool, rounding: Optional<'_, 'py>,
    overflow: Optional<'_, 'py>, threads: Optional<'_, 'py>,
) -> PyResult<Object<'py>> {
    let format = format_of(format)?;
    let position = Position::new([offset, None, row_pitch, slice_pitch, byteorder], flip)?;
    let shape = image_shape(width, height, depth)?;
    let src = Wanted::data(format, &position, Amount::Batch(&shape))?.find(data.py(), Some(data))?;
    let given = ValueOptions { channels, swizzle, dtype, scale, bias, raw, rounding, overflow };
    Call::new(data.py(), given, [out, None, threads], None)?.decode(&src, format)
}

/// Packs an image of shape (height, width, channels) into a flat uint8 array.
///
/// A volume has shape (depth, height, width, channels). A new result pads every row with zeros,
/// the last too. In out, padding is left alone and the last row needs none.
///
/// row_pitch, slice_pitch: Bytes from one row or slice to the next. By default there is no padding.
/// offset: Bytes before the first texel.
/// flip: The packed data has its bottom row first.
/// quality: "fast", "normal" (the default) or "high", for BC1 to BC5 and BC7.
///
/// The other options are those of encode.
#[pyfunction]
#[pyo3(signature = (
    values, format, *, row_pitch=None, slice_pitch=None, offset=None, flip=false, out=None,
    channels=None, dtype=None, scale=None, bias=None, byteorder=None, raw=false, rounding=None,
    overflow=None, quality=None, threads=None
))]
#[rustfmt::skip]
pub fn encode_image<'py>(
    values: &Object<'py>, format: &Object<'py>, row_pitch: Optional<'_, 'py>,
    slice_pitch: Optional<'_, 'py>, offset: Optional<'_, 'py>, flip: bool, out: Optional<'_, 'py>,
    channels: Optional<'_, 'py>, dtype: Optional<'_, 'py>, scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>, byteorder: Optional<'_, 'py>, raw: bool, rounding: Optional<'_, 'py>,
    overflow: Optional<'_, 'py>, quality: Optional<'_, 'py>, threads: Optional<'_, 'py>,
) -> PyResult<Object<'py>> {
    let format = format_of(format)?;
    let mut position = Position::new([offset, None, row_pitch, slice_pitch, byteorder], flip)?;
    position.has_offset |= out.is_none();
    let given = ValueOptions { channels, swizzle: None, dtype, scale, bias, raw, rounding, overflow };
    let call = Call::new(values.py(), given, [out, quality, threads], None)?;
    // Otherwise an image with a channel axis has the bytes of the volume that it could also be.
    let rows_matter = flip || (row_pitch.is_some() && slice_pitch.is_none()) || format.texel().is_err();
    call.encode(values, format, &position, |values| {
        let is_plain = values.channels == 1;
        let advice = match values.batch[..] {
            [_, _, _, 1] if is_plain => { values.batch.pop(); return Ok(()) }
            // These could be images with a channel axis.
            [_, _, 3 | 4] if is_plain => {
                "(height, width), so pick one channel; a volume so narrow has a last axis of 1"
            }
            [_, _, 1] if is_plain && rows_matter => {
                "(height, width), with no channel axis; a volume so narrow has a last axis of 1"
            }
            [_, _] | [_, _, _] => return Ok(()),
            _ if is_plain => "(height, width) or (depth, height, width)",
            _ => "(height, width, channels) or (depth, height, width, channels)",
        };
        let found = shape_text(values.array.shape());
        Err(value_error!(
            "the values have shape {found}, but an image of {format} has shape {advice}"
        ))
    })
}

/// Converts elements from one format to another, in one pass.
///
/// It equals a decode and then an encode, but integers never pass through floats. The data is read
/// as by decode, or with width and height as by decode_image. The result is shaped as by encode,
/// and is a flat uint8 array if a dst_ option counts bytes. In an image, either format may be
/// block-compressed: blocks come as a flat uint8 array, and equal formats are copied.
///
/// One channel goes to one channel. Floats are clamped, and any other value that would be lost is
/// refused.
///
/// offset, stride, count, row_pitch, slice_pitch, flip, byteorder: They describe the data.
/// dst_offset, dst_stride, dst_row_pitch, dst_slice_pitch, dst_byteorder: They describe the result.
/// out: A writable buffer or array, which is filled and returned. It may start where the data
///     does, if its elements are no larger.
/// swizzle: The channels of the data that become red, green, blue and alpha, such as "bgr1".
/// scale, bias: Stores loaded * scale + bias. One number, or one for each channel of the data.
/// raw: Carries the integer codes over, in place of the values.
/// overflow: "error" refuses any value that would be lost, and "clamp" stores what Direct3D would.
/// rounding: "nearest" (the default), or "directxmath" for the bits of DirectXMath's x64 build.
/// quality: "fast", "normal" (the default) or "high", for BC1 to BC5 and BC7.
/// threads: The most threads to use. By default a large job uses several.
#[pyfunction]
#[pyo3(signature = (
    data, src_format, dst_format, *, offset=None, stride=None, count=None, width=None, height=None,
    depth=None, row_pitch=None, slice_pitch=None, flip=false, byteorder=None, out=None,
    dst_offset=None, dst_stride=None, dst_row_pitch=None, dst_slice_pitch=None, dst_byteorder=None,
    swizzle=None, scale=None, bias=None, raw=false, rounding=None, overflow=None, quality=None,
    threads=None
))]
#[rustfmt::skip]
pub fn convert<'py>(
    data: &Object<'py>, src_format: &Object<'py>, dst_format: &Object<'py>,
    offset: Optional<'_, 'py>, stride: Optional<'_, 'py>, count: Optional<'_, 'py>,
    width: Optional<'_, 'py>, height: Optional<'_, 'py>, depth: Optional<'_, 'py>,
    row_pitch: Optional<'_, 'py>, slice_pitch: Optional<'_, 'py>, flip: bool,
    byteorder: Optional<'_, 'py>, out: Optional<'_, 'py>, dst_offset: Optional<'_, 'py>,
    dst_stride: Optional<'_, 'py>, dst_row_pitch: Optional<'_, 'py>,
    dst_slice_pitch: Optional<'_, 'py>, dst_byteorder: Optional<'_, 'py>,
    swizzle: Optional<'_, 'py>, scale: Optional<'_, 'py>, bias: Optional<'_, 'py>, raw: bool,
    rounding: Optional<'_, 'py>, overflow: Optional<'_, 'py>, quality: Optional<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Object<'py>> {
    let formats = [format_of(src_format)?, format_of(dst_format)?];
    let from = Position::new([offset, stride, row_pitch, slice_pitch, byteorder], flip)?;
    let to = [dst_offset, dst_stride, dst_row_pitch, dst_slice_pitch, dst_byteorder];
    let to = Position::new(to, false)?;
    let shape;
    let amount = match (width, height, count) {
        (Some(width), Some(height), None) => {
            shape = image_shape(width, height, depth)?;
            Amount::Batch(&shape)
        }
        (None, None, _) if depth.is_none() && !from.is_pitched() => {
            optional(count, "count")?.map_or(Amount::All, Amount::Count)
        }
        _ => return Err(value_error("an image needs both width and height, and takes no count")),
    };
    let src = Wanted::data(formats[0], &from, amount)?.find(data.py(), Some(data))?;
    if to.is_pitched() && !matches!(src.batch.len(), 2 | 3) {
        return Err(value_error("a pitch needs an image: give width and height"));
    }
    let counts_rows = flip || (dst_row_pitch.is_some() && dst_slice_pitch.is_none());
    if counts_rows && width.is_none() && matches!(src.batch[..], [_, _, 1]) {
        return Err(value_error("data of shape (height, width, 1) could be a volume: drop the last axis, or give width, height and depth"));
    }
    let given = ValueOptions { swizzle, scale, bias, raw, rounding, overflow, ..Default::default() };
    Call::new(data.py(), given, [out, quality, threads], None)?.convert(&src, formats, &to)
}

/// The instruction set in use, such as "avx2". The variable DXPACK_SIMD caps it.
#[pyfunction]
pub fn simd_level() -> &'static str {
    SimdLevel::current().name()
}
