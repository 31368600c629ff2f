//! The signatures and docstrings of the conversion functions.

#![allow(clippy::too_many_arguments, reason = "each is a keyword option")]

use dxpack_core::codec::SimdLevel;
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::arguments::{Optional, optional};
use crate::arrays::shape_text;
use crate::calls::Target;
use crate::elements::count_of;
use crate::error::value_error;
use crate::format::{format_object, format_of};
use crate::options::{self, ValueOptions};
use crate::packed::{Amount, Side};
use crate::position::{Position, image_shape};

/// Unpacks elements into an array of shape (..., channels).
///
/// The result is float32, or the narrowest fitting integer type for an integer format. A
/// one-channel format has no channel axis.
///
/// data: Bytes, an mmap or any flat buffer; an array of words, of the format's channel type or of
///     uint8; an int; or a list of ints for a bit-field or one-channel format.
/// format: A Format, any name of one, or a DXGI number.
/// offset, stride, count: Where the elements lie in a flat buffer. The first two are in bytes.
///     With any of these or byteorder, a contiguous array is a flat buffer.
/// out: An array with the result's shape, which is filled and returned.
/// channels: 4 widens each element, filling from (0, 0, 0, 1).
/// dtype: float16, float32 or float64, or an integer type that holds every code.
/// scale, bias: The result is loaded * scale + bias. One number, or one for each channel.
/// byteorder: "little" (the default) or "big".
/// raw: Gives each channel's integer code in place of its value.
/// rounding: "nearest" (the default), or "directxmath" for the bits of DirectXMath's x64 build.
/// threads: The most threads to use. By default a large job uses several.
#[pyfunction]
#[pyo3(signature = (
    data, format, *, offset=None, stride=None, count=None, out=None, channels=None, dtype=None,
    scale=None, bias=None, byteorder=None, raw=false, rounding=None, threads=None
))]
fn decode<'py>(
    data: &Bound<'py, PyAny>,
    format: &Bound<'py, PyAny>,
    offset: Optional<'_, 'py>,
    stride: Optional<'_, 'py>,
    count: Optional<'_, 'py>,
    out: Optional<'_, 'py>,
    channels: Optional<'_, 'py>,
    dtype: Optional<'_, 'py>,
    scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>,
    byteorder: Optional<'_, 'py>,
    raw: bool,
    rounding: Optional<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let format = format_object(format)?;
    let keywords = [
        offset, stride, count, out, channels, dtype, scale, bias, byteorder, rounding, threads,
    ];
    if !raw
        && keywords.iter().all(Option::is_none)
        && let Some(result) = format.get().shortcuts.decode(data, &format.get().format)
    {
        return result;
    }
    let format = format.get().format;
    let position = Position::new([offset, stride, None, None, byteorder])?;
    let amount = optional(count, "count")?.map_or(Amount::All, Amount::Count);
    let src = Side::input(&format, &position, amount)?.find(data)?;
    let given = ValueOptions {
        channels,
        dtype,
        scale,
        bias,
        raw,
        rounding,
    };
    Target::new(data.py(), out, threads)?.decode(&src, format, given)
}

/// Packs values of shape (..., channels).
///
/// The result has one word per element for a bit-field format, and shape (..., channels) in the
/// channel's type for the others. A one-channel format has no channel axis.
///
/// values: An array or list. Floats are clamped and rounded, and three channels into four get
///     w = 1. Integers must fit an integer format, and be -1, 0 or 1 for a normalized one.
/// format: A Format, any name of one, or a DXGI number.
/// offset, stride: Where the elements go in a flat buffer, in bytes. Without out, the result is
///     a new flat uint8 array, with zeros between the elements.
/// count: The number of elements, which must be that of the values.
/// out: A writable buffer or array, which is filled and returned. Other bytes of it stay.
/// channels: 4 picks the format's channels out of four.
/// dtype: The type of the values. With a float type, other numbers are cast to it first.
/// scale, bias: Stores (value - bias) / scale. One number, or one for each channel.
/// byteorder: "little" (the default) or "big". A big-endian result has a big-endian dtype.
/// raw: The values are the channels' integer codes.
/// rounding: "nearest" (the default), or "directxmath" for the bits of DirectXMath's x64 build.
/// threads: The most threads to use. By default a large job uses several.
#[pyfunction]
#[pyo3(signature = (
    values, format, *, offset=None, stride=None, count=None, out=None, channels=None, dtype=None,
    scale=None, bias=None, byteorder=None, raw=false, rounding=None, threads=None
))]
fn encode<'py>(
    values: &Bound<'py, PyAny>,
    format: &Bound<'py, PyAny>,
    offset: Optional<'_, 'py>,
    stride: Optional<'_, 'py>,
    count: Optional<'_, 'py>,
    out: Optional<'_, 'py>,
    channels: Optional<'_, 'py>,
    dtype: Optional<'_, 'py>,
    scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>,
    byteorder: Optional<'_, 'py>,
    raw: bool,
    rounding: Optional<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let format = format_object(format)?;
    let keywords = [
        offset, stride, count, out, channels, dtype, scale, bias, byteorder, rounding, threads,
    ];
    if !raw
        && keywords.iter().all(Option::is_none)
        && let Some(result) = format.get().shortcuts.encode(values, &format.get().format)
    {
        return result;
    }
    let format = format.get().format;
    let mut position = Position::new([offset, stride, None, None, byteorder])?;
    let count: Option<usize> = optional(count, "count")?;
    if count.is_some() && out.is_some() {
        // As in `decode`, a count makes an array a flat buffer.
        position.offset.get_or_insert(0);
    }
    let given = ValueOptions {
        channels,
        dtype,
        scale,
        bias,
        raw,
        rounding,
    };
    Target::new(values.py(), out, threads)?.encode(
        values,
        format,
        &position,
        given,
        |values| match (count, count_of(&values.batch)) {
            (Some(count), found) if count != found => Err(value_error(format_args!(
                "count is {count}, but the values are {found} elements"
            ))),
            _ => Ok(()),
        },
    )
}

/// Unpacks an image into an array of shape (height, width, channels).
///
/// With a depth it is a volume, of shape (depth, height, width, channels). The data may go on past
/// the image, and its last row needs no padding.
///
/// row_pitch, slice_pitch: Bytes from one row or slice to the next. By default there is no padding.
/// offset: Bytes before the first texel.
///
/// The other options are those of decode.
#[pyfunction]
#[pyo3(signature = (
    data, format, width, height, depth=None, *, row_pitch=None, slice_pitch=None, offset=None,
    out=None, channels=None, dtype=None, scale=None, bias=None, byteorder=None, raw=false,
    rounding=None, threads=None
))]
fn decode_image<'py>(
    data: &Bound<'py, PyAny>,
    format: &Bound<'py, PyAny>,
    width: &Bound<'py, PyAny>,
    height: &Bound<'py, PyAny>,
    depth: Optional<'_, 'py>,
    row_pitch: Optional<'_, 'py>,
    slice_pitch: Optional<'_, 'py>,
    offset: Optional<'_, 'py>,
    out: Optional<'_, 'py>,
    channels: Optional<'_, 'py>,
    dtype: Optional<'_, 'py>,
    scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>,
    byteorder: Optional<'_, 'py>,
    raw: bool,
    rounding: Optional<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let format = format_of(format)?;
    let position = Position::new([offset, None, row_pitch, slice_pitch, byteorder])?;
    let shape = image_shape(width, height, depth)?;
    let src = Side::input(&format, &position, Amount::Batch(&shape))?.find(data)?;
    let given = ValueOptions {
        channels,
        dtype,
        scale,
        bias,
        raw,
        rounding,
    };
    Target::new(data.py(), out, threads)?.decode(&src, format, given)
}

/// Packs an image of shape (height, width, channels) into a flat uint8 array.
///
/// A volume has shape (depth, height, width, channels). A new result pads every row with zeros,
/// the last too. In out, padding is left alone and the last row needs none.
///
/// row_pitch, slice_pitch: Bytes from one row or slice to the next. By default there is no padding.
/// offset: Bytes before the first texel.
///
/// The other options are those of encode.
#[pyfunction]
#[pyo3(signature = (
    values, format, *, row_pitch=None, slice_pitch=None, offset=None, out=None, channels=None,
    dtype=None, scale=None, bias=None, byteorder=None, raw=false, rounding=None, threads=None
))]
fn encode_image<'py>(
    values: &Bound<'py, PyAny>,
    format: &Bound<'py, PyAny>,
    row_pitch: Optional<'_, 'py>,
    slice_pitch: Optional<'_, 'py>,
    offset: Optional<'_, 'py>,
    out: Optional<'_, 'py>,
    channels: Optional<'_, 'py>,
    dtype: Optional<'_, 'py>,
    scale: Optional<'_, 'py>,
    bias: Optional<'_, 'py>,
    byteorder: Optional<'_, 'py>,
    raw: bool,
    rounding: Optional<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let format = format_of(format)?;
    let mut position = Position::new([offset, None, row_pitch, slice_pitch, byteorder])?;
    if out.is_none() {
        position.offset.get_or_insert(0);
    }
    let given = ValueOptions {
        channels,
        dtype,
        scale,
        bias,
        raw,
        rounding,
    };
    Target::new(values.py(), out, threads)?.encode(values, format, &position, given, |values| {
        let advice = match values.batch[..] {
            // This could be an image with a channel axis, whose rows would be padded wrongly.
            [_, _, 1] if values.channels == 1 && row_pitch.is_some() && slice_pitch.is_none() => {
                "(height, width), with no channel axis; for a volume of width 1, give slice_pitch"
            }
            [_, _] | [_, _, _] => return Ok(()),
            _ if values.channels == 1 => "(height, width) or (depth, height, width)",
            _ => "(height, width, channels) or (depth, height, width, channels)",
        };
        let found = shape_text(values.array.shape());
        Err(value_error(format_args!(
            "the values have shape {found}, but an image of {format} has shape {advice}"
        )))
    })
}

/// Converts elements from one format to another, in one pass.
///
/// It equals a decode and then an encode, but integers never pass through floats. The data is read
/// as by decode, or with width and height as by decode_image. The result is shaped as by encode,
/// and is a flat uint8 array if a dst_ option counts bytes.
///
/// offset, stride, count, row_pitch, slice_pitch, byteorder: They describe the data.
/// dst_offset, dst_stride, dst_row_pitch, dst_slice_pitch, dst_byteorder: They describe the result.
/// out: A writable buffer or array, which is filled and returned. It may be the data itself if
///     the two formats have one size.
/// rounding: "nearest" (the default), or "directxmath" for the bits of DirectXMath's x64 build.
/// threads: The most threads to use. By default a large job uses several.
#[pyfunction]
#[pyo3(signature = (
    data, src_format, dst_format, *, offset=None, stride=None, count=None, width=None, height=None,
    depth=None, row_pitch=None, slice_pitch=None, byteorder=None, out=None, dst_offset=None,
    dst_stride=None, dst_row_pitch=None, dst_slice_pitch=None, dst_byteorder=None, rounding=None,
    threads=None
))]
fn convert<'py>(
    data: &Bound<'py, PyAny>,
    src_format: &Bound<'py, PyAny>,
    dst_format: &Bound<'py, PyAny>,
    offset: Optional<'_, 'py>,
    stride: Optional<'_, 'py>,
    count: Optional<'_, 'py>,
    width: Optional<'_, 'py>,
    height: Optional<'_, 'py>,
    depth: Optional<'_, 'py>,
    row_pitch: Optional<'_, 'py>,
    slice_pitch: Optional<'_, 'py>,
    byteorder: Optional<'_, 'py>,
    out: Optional<'_, 'py>,
    dst_offset: Optional<'_, 'py>,
    dst_stride: Optional<'_, 'py>,
    dst_row_pitch: Optional<'_, 'py>,
    dst_slice_pitch: Optional<'_, 'py>,
    dst_byteorder: Optional<'_, 'py>,
    rounding: Optional<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let formats = [format_of(src_format)?, format_of(dst_format)?];
    let from = Position::new([offset, stride, row_pitch, slice_pitch, byteorder])?;
    let to = Position::new([
        dst_offset,
        dst_stride,
        dst_row_pitch,
        dst_slice_pitch,
        dst_byteorder,
    ])?;
    let shape;
    let amount = match (width, height, count) {
        (Some(width), Some(height), None) => {
            shape = image_shape(width, height, depth)?;
            Amount::Batch(&shape)
        }
        (None, None, _) if depth.is_none() && !from.is_pitched() => {
            optional(count, "count")?.map_or(Amount::All, Amount::Count)
        }
        _ => {
            return Err(value_error(
                "an image needs both width and height, and takes no count",
            ));
        }
    };
    let src = Side::input(&formats[0], &from, amount)?.find(data)?;
    if to.is_pitched() && !matches!(src.batch.len(), 2 | 3) {
        return Err(value_error("a pitch needs an image: give width and height"));
    }
    Target::new(data.py(), out, threads)?.convert(&src, formats, &to, options::rounding(rounding)?)
}

/// The instruction set in use, such as "avx2". The variable DXPACK_SIMD caps it.
#[pyfunction]
fn simd_level() -> &'static str {
    SimdLevel::current().name()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(decode, module)?)?;
    module.add_function(wrap_pyfunction!(encode, module)?)?;
    module.add_function(wrap_pyfunction!(decode_image, module)?)?;
    module.add_function(wrap_pyfunction!(encode_image, module)?)?;
    module.add_function(wrap_pyfunction!(convert, module)?)?;
    module.add_function(wrap_pyfunction!(simd_level, module)?)
}
