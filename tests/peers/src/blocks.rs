//! The peers' block decoders, and DirectXTex's DDS reader. Every image is tightly packed.

use std::slice;

use directxtex::{
    DDS_FLAGS_NONE, Image, ScratchImage, TEX_COMPRESS_DEFAULT, TEX_THRESHOLD_DEFAULT,
};

use crate::Surface;

impl Surface {
    /// # Safety
    ///
    /// It holds its `size` bytes, and nothing else uses them meanwhile.
    unsafe fn bytes<'a>(self) -> &'a mut [u8] {
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts_mut(self.texels, self.size) }
    }
}

/// Compresses or decompresses with DirectXTex.
///
/// # Safety
///
/// `dst` and `src` hold their `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn directxtex_blocks(
    dst: Surface,
    src: Surface,
    width: u32,
    height: u32,
) -> bool {
    let compresses = dst.size < src.size;
    let image = Image {
        width: width as usize,
        height: height as usize,
        format: src.format.into(),
        row_pitch: src.size
            / if compresses {
                height
            } else {
                height.div_ceil(4)
            } as usize,
        slice_pitch: src.size,
        pixels: src.texels,
    };
    let result = if compresses {
        image.compress(
            dst.format.into(),
            TEX_COMPRESS_DEFAULT,
            TEX_THRESHOLD_DEFAULT,
        )
    } else {
        image.decompress(dst.format.into())
    };
    // SAFETY: the caller's promise.
    let dst = unsafe { dst.bytes() };
    result
        .map(|result| dst.copy_from_slice(result.pixels()))
        .is_ok()
}

/// Gives the format, width, height, depth, mips, layers and whether it is a cube, and the data.
///
/// # Safety
///
/// `dst` and `file` hold their `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn directxtex_read_dds(
    dst: Surface,
    file: Surface,
    facts: &mut [usize; 7],
) -> bool {
    // SAFETY: the caller's promise.
    let (dst, file) = unsafe { (dst.bytes(), file.bytes()) };
    let Ok(texture) = ScratchImage::load_dds(file, DDS_FLAGS_NONE, None, None) else {
        return false;
    };
    let (of, data) = (texture.metadata(), texture.pixels());
    let format = u32::from(of.format) as usize;
    *facts = [
        format,
        of.width,
        of.height,
        of.depth,
        of.mip_levels,
        of.array_size,
        of.is_cubemap().into(),
    ];
    let fits = dst.len() == data.len();
    if fits {
        dst.copy_from_slice(data);
    }
    fits
}

/// Decodes with image-dds to the channels and precision that it prefers.
///
/// # Safety
///
/// `dst` and `src` hold their `size` bytes, and do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn image_dds_blocks(
    dst: Surface,
    src: Surface,
    width: u32,
    height: u32,
) -> bool {
    // SAFETY: the caller's promise.
    let (to, from) = unsafe { (dst.bytes(), src.bytes()) };
    let size = dds::Size::new(width, height);
    let decoded = crate::dds_format(src.format).and_then(|format| {
        let to = to.get_mut(..format.color().buffer_size(size)?)?;
        crate::decode(to, format.color(), from, src.format, size)
    });
    decoded.is_some()
}

/// Decodes with bcdec_rs, whose BC6H has three halves in a texel. Both sides are whole blocks.
///
/// # Safety
///
/// `dst` and `src` hold their `size` bytes, do not overlap, and `dst` is aligned for halves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bcdec_blocks(
    dst: Surface,
    src: Surface,
    width: u32,
    _height: u32,
) -> bool {
    #[inline(always)]
    fn each<T, const BLOCK: usize>(
        to: &mut [T],
        from: &[u8],
        width: usize,
        channels: usize,
        decode: impl Fn(&[u8], &mut [T], usize),
    ) {
        let pitch = width * channels;
        for (rows, blocks) in to.chunks_mut(4 * pitch).zip(from.chunks(width / 4 * BLOCK)) {
            for (x, block) in blocks.as_chunks::<BLOCK>().0.iter().enumerate() {
                decode(block, &mut rows[4 * x * channels..], pitch);
            }
        }
    }
    // SAFETY: the caller's promise.
    let (to, from, width) = unsafe { (dst.bytes(), &*src.bytes(), width as usize) };
    match src.format {
        71 => each::<_, 8>(to, from, width, 4, bcdec_rs::bc1),
        74 => each::<_, 16>(to, from, width, 4, bcdec_rs::bc2),
        77 => each::<_, 16>(to, from, width, 4, bcdec_rs::bc3),
        80 => each::<_, 8>(to, from, width, 1, |block, to, pitch| {
            bcdec_rs::bc4(block, to, pitch, false)
        }),
        83 => each::<_, 16>(to, from, width, 2, |block, to, pitch| {
            bcdec_rs::bc5(block, to, pitch, false)
        }),
        95 => {
            // SAFETY: any two bytes are a `u16`.
            let halves = unsafe { to.align_to_mut::<u16>().1 };
            each::<_, 16>(halves, from, width, 3, |block, to, pitch| {
                bcdec_rs::bc6h_half(block, to, pitch, false)
            });
        }
        98 => each::<_, 16>(to, from, width, 4, bcdec_rs::bc7),
        _ => return false,
    }
    true
}
