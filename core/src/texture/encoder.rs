//! Block compression, by the `dds` crate's encoders.

use dds::{ColorFormat, CompressionQuality, EncodeOptions, ImageView, Size};

use super::rows::Swap;
use crate::codec::{ByteOrder, CodecError, ConvertOptions, Converter};
use crate::format::{Component, Format, Kind, Scheme, Texel, spelled};
use crate::memory::{Line, Scratch};

/// How long block compression may search for each block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are in order")]
pub enum Quality {
    Fast,
    #[default]
    Normal,
    High,
}

/// The plain format that values pass through on their way into `format`, which for most formats is
/// itself. `raw` if they are codes. It is an error if the format cannot be encoded.
pub fn staging_format(format: Format, raw: bool) -> Result<Format, CodecError> {
    staging_texel(format, raw)
        .map(|texel| format.scheme().map_or(format, |_| Format::of_texel(texel)))
}

pub(super) fn staging_texel(format: Format, raw: bool) -> Result<Texel, CodecError> {
    let plain = format.decoded()?;
    // The levels of BC4 and BC5 are finer than their endpoints.
    Ok(match (format.scheme(), plain.channels()[0].kind) {
        (Some(Scheme::Bc6h | Scheme::Yuv | Scheme::SharedCodes | Scheme::Normal), _) => {
            return Err(CodecError::NoEncoder(format));
        }
        _ if raw => plain,
        (Some(Scheme::Bc4), Kind::Unorm) => const { spelled("R16_UNORM") },
        (Some(Scheme::Bc4), _) => const { spelled("R16_SNORM") },
        (Some(Scheme::Bc5), Kind::Unorm) => const { spelled("R16G16_UNORM") },
        (Some(Scheme::Bc5), _) => const { spelled("R16G16_SNORM") },
        _ => plain,
    })
}

pub(super) struct Encoder {
    format: dds::Format,
    options: EncodeOptions,
    /// From staged texels to what the crate takes: four floats from 0 to 1, with no curve.
    to_floats: Converter,
    /// Bytes in a block.
    size: usize,
    swap: Swap,
}

impl Encoder {
    pub fn new(
        format: Format,
        raw: bool,
        order: ByteOrder,
        quality: Quality,
    ) -> Result<Self, CodecError> {
        let staged = staging_texel(format, raw)?;
        let first = staged.channels()[0];
        let theirs = match (format.scheme(), first.kind) {
            (Some(Scheme::Bc1), _) => dds::Format::BC1_UNORM,
            (Some(Scheme::Bc2), _) => dds::Format::BC2_UNORM,
            (Some(Scheme::Bc3), _) => dds::Format::BC3_UNORM,
            (Some(Scheme::Rxgb), _) => dds::Format::BC3_UNORM_RXGB,
            (Some(Scheme::Bc4), Kind::Unorm) => dds::Format::BC4_UNORM,
            (Some(Scheme::Bc4), _) => dds::Format::BC4_SNORM,
            (Some(Scheme::Bc5), Kind::Unorm) => dds::Format::BC5_UNORM,
            (Some(Scheme::Bc5), _) => dds::Format::BC5_SNORM,
            _ => dds::Format::BC7_UNORM,
        };
        let (codes, (scale, bias)) = match first.kind {
            Kind::Srgb => (const { spelled("R8G8B8A8_UNORM") }, (1.0, 0.0)),
            Kind::Snorm => (staged, (0.5, 0.5)),
            _ => (staged, (1.0, 0.0)),
        };
        let reading = ConvertOptions {
            scale: [scale; 4],
            bias: [bias; 4],
            ..Default::default()
        };
        let floats = Texel::array(crate::Scalar::F32, Component::RGBA.into_iter());
        let mut options = EncodeOptions::default();
        options.quality = match quality {
            Quality::Fast => CompressionQuality::Fast,
            Quality::Normal => CompressionQuality::Normal,
            Quality::High => CompressionQuality::High,
        };
        Ok(Self {
            format: theirs,
            options,
            to_floats: Converter::between(format.seen_as(codes), format.seen_as(floats), &reading)?,
            size: format.size(),
            swap: Swap::new(order, format)?,
        })
    }

    /// The bytes that a plain conversion gets through while this encodes one texel.
    pub fn effort(&self) -> usize {
        match (self.format, self.options.quality) {
            (dds::Format::BC7_UNORM, _) | (_, CompressionQuality::High) => 16 << 10,
            _ => 1 << 10,
        }
    }

    /// Turns `count` staged texels into floats.
    ///
    /// # Safety
    ///
    /// They are readable.
    pub unsafe fn widen(&self, floats: &mut [[f32; 4]], staged: Line, scratch: Scratch<'_>) {
        let dst = Line::new(floats.as_mut_ptr().cast(), 16);
        // SAFETY: the caller vouches for as many staged texels as there are floats.
        unsafe { self.to_floats.run_block(dst, staged, floats.len(), scratch) }
    }

    /// Encodes up to four rows of `width` texels as one row of blocks.
    ///
    /// # Safety
    ///
    /// The blocks of `dst` are writable.
    pub unsafe fn encode(&self, dst: Line, floats: &[[f32; 4]], width: usize) {
        let size = Size::new(width as u32, (floats.len() / width) as u32);
        let image = ImageView::new(bytemuck::cast_slice(floats), size, ColorFormat::RGBA_F32);
        let mut blocks = Vec::with_capacity(width.div_ceil(4) * self.size);
        dds::encode(
            &mut blocks,
            image.expect("the rows are whole"),
            self.format,
            None,
            &self.options,
        )
        .expect("these formats take any size");
        self.swap.apply(&mut blocks);
        let src = Line::new(blocks.as_ptr(), self.size as isize);
        // SAFETY: the caller vouches for a block for each four columns.
        unsafe { dst.copy_from(src, self.size, blocks.len() / self.size) }
    }
}
