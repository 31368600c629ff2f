//! DirectXTex and image-dds behind a C interface, for the benchmark and the Python tests.
//!
//! Each function converts a tightly packed image between two `DXGI_FORMAT`s, and says whether it could.

mod blocks;

use std::cell::RefCell;
use std::slice;

use dds::header::DxgiFormat;
use dds::{ColorFormat, Format, ImageView, ImageViewMut, Size};
use directxtex::{Image, TEX_FILTER_DEFAULT, TEX_THRESHOLD_DEFAULT};

/// One side of a conversion.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Surface {
    texels: *mut u8,
    size: usize,
    format: u32,
}

/// DirectXTex allocates its result, which is copied out only if `dst.texels` is not null.
///
/// # Safety
///
/// `src` holds its `size` bytes, and so does `dst` unless it is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn directxtex_convert(
    dst: Surface,
    src: Surface,
    width: u32,
    height: u32,
) -> bool {
    let image = Image {
        width: width as usize,
        height: height as usize,
        format: src.format.into(),
        row_pitch: src.size / height as usize,
        slice_pitch: src.size,
        pixels: src.texels,
    };
    let Ok(result) = image.convert(dst.format.into(), TEX_FILTER_DEFAULT, TEX_THRESHOLD_DEFAULT)
    else {
        return false;
    };
    if !dst.texels.is_null() {
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts_mut(dst.texels, dst.size) }.copy_from_slice(result.pixels());
    }
    true
}

/// image-dds decodes to, and encodes from, a few plain colour formats. Between two other formats
/// it goes through floats.
///
/// # Safety
///
/// `dst` and `src` hold their `size` bytes, and do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn image_dds_convert(
    dst: Surface,
    src: Surface,
    width: u32,
    height: u32,
) -> bool {
    thread_local!(static FLOATS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
    // SAFETY: the caller's promise.
    let (to, from) = unsafe {
        (
            slice::from_raw_parts_mut(dst.texels, dst.size),
            slice::from_raw_parts(src.texels, src.size),
        )
    };
    let size = Size::new(width, height);
    let done = match (plain_colour(dst.format), plain_colour(src.format)) {
        (Some(colour), _) => decode(to, colour, from, src.format, size),
        (_, Some(colour)) => encode(to, dst.format, from, colour, size),
        _ => FLOATS.with_borrow_mut(|floats| {
            let colour = ColorFormat::RGBA_F32;
            floats.resize(colour.buffer_size(size)?, 0);
            decode(floats, colour, from, src.format, size)?;
            encode(to, dst.format, floats, colour, size)
        }),
    };
    done.is_some()
}

/// None for sRGB, which image-dds reads and writes without its curve.
fn dds_format(number: u32) -> Option<Format> {
    let dxgi = DxgiFormat::try_from(number).ok()?;
    Format::from_dxgi(dxgi).filter(|_| !dxgi.is_srgb())
}

fn plain_colour(number: u32) -> Option<ColorFormat> {
    match dds_format(number)? {
        Format::R8G8B8A8_UNORM => Some(ColorFormat::RGBA_U8),
        Format::R16G16B16A16_UNORM => Some(ColorFormat::RGBA_U16),
        Format::R32G32B32A32_FLOAT => Some(ColorFormat::RGBA_F32),
        _ => None,
    }
}

fn decode(
    dst: &mut [u8],
    colour: ColorFormat,
    mut src: &[u8],
    format: u32,
    size: Size,
) -> Option<()> {
    let image = ImageViewMut::new(dst, size, colour)?;
    dds::decode(&mut src, image, dds_format(format)?, &Default::default()).ok()
}

fn encode(
    mut dst: &mut [u8],
    format: u32,
    src: &[u8],
    colour: ColorFormat,
    size: Size,
) -> Option<()> {
    let image = ImageView::new(src, size, colour)?;
    dds::encode(
        &mut dst,
        image,
        dds_format(format)?,
        None,
        &Default::default(),
    )
    .ok()
}
