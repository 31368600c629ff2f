//! Makes each mip from the one before, as the mean of the values that each new texel covers. For
//! sRGB that is in linear light. The `dds` crate's resampler is used directly, so that volumes get
//! it too.

use bytemuck::{cast_slice, cast_slice_mut};
use resize::{Filter, PixelFormat, Type};

use super::error::zeroed;
use super::{ImageConverter, Quality, TextureError};
use crate::codec::{ConvertOptions, Denormals, Extent, with_float_mode};
use crate::format::Format;

const FLOATS: Format = Format::named("R32G32B32A32_FLOAT");

/// The conversions around the making of mips.
pub(super) struct Chain {
    /// From the source's codes to the target's plain format, where only the target gives them meaning.
    relabel: Option<ImageConverter>,
    load: ImageConverter,
    store: ImageConverter,
    /// From what [`Self::store`] gives to the target.
    pub finish: ImageConverter,
}

/// One mip, from which the next can be made.
pub(super) struct Values {
    texels: Vec<[f32; 4]>,
    extent: Extent,
}

// Each method is out of line, so that its frame is gone before the next one converts.
impl Chain {
    #[inline(never)]
    pub fn new(
        src: Format,
        dst: Format,
        options: &ConvertOptions,
        quality: Quality,
    ) -> Result<Box<Self>, TextureError> {
        let meant = if options.raw { dst.plain()? } else { src };
        let texel = meant.decoded()?;
        if texel
            .channels()
            .iter()
            .any(|channel| channel.kind.is_integer())
        {
            return Err(TextureError::Invalid(format!(
                "{meant} holds integers, which have no mean, so its mips must be given"
            )));
        }
        if [options.src_order, options.dst_order] != [Default::default(); 2] {
            return Err(TextureError::Invalid(
                "mips can only be made in little-endian data".into(),
            ));
        }
        // A mean lies among values that have been checked, but for its rounding.
        let between = |src, dst, options| ImageConverter::clamping(src, dst, options, quality);
        let (plain, none) = (meant.plain()?, &ConvertOptions::default());
        Ok(Box::new(Self {
            relabel: options
                .raw
                .then(|| between(src, meant, options))
                .transpose()?,
            load: between(meant, FLOATS, none)?,
            store: between(FLOATS, plain, none)?,
            finish: between(plain, dst, if options.raw { none } else { options })?,
        }))
    }

    /// The values in an image of the source, which has no padding.
    #[inline(never)]
    pub fn load(&self, image: &[u8], extent: Extent) -> Result<Values, TextureError> {
        let relabel = self.relabel.as_ref();
        let relabelled = relabel.map(|by| converted(by, image, extent)).transpose()?;
        let mut texels = zeroed::<[f32; 4]>(extent.width * extent.height * extent.depth)?;
        let image = relabelled.as_deref().unwrap_or(image);
        self.load.run(cast_slice_mut(&mut texels), image, extent)?;
        Ok(Values { texels, extent })
    }

    /// The values in a plain format.
    #[inline(never)]
    pub fn store(&self, values: &Values) -> Result<Vec<u8>, TextureError> {
        converted(&self.store, cast_slice(&values.texels), values.extent)
    }
}

fn converted(by: &ImageConverter, src: &[u8], extent: Extent) -> Result<Vec<u8>, TextureError> {
    let mut dst = zeroed(extent.width * extent.height * extent.depth * by.elements(extent)[0].1)?;
    by.run(&mut dst, src, extent)?;
    Ok(dst)
}

impl Values {
    #[inline(never)]
    pub fn shrunk(self, next: Extent) -> Result<Self, TextureError> {
        let (now, mut texels) = (self.extent, self.texels);
        let axes = [
            (1, now.width, next.width),
            (next.width, now.height, next.height),
            (next.width * next.height, now.depth, next.depth),
        ];
        for (stride, from, to) in axes.into_iter().filter(|(_, from, to)| from != to) {
            texels = with_float_mode(Denormals::Kept, || shrink_axis(&texels, stride, from, to))?;
        }
        Ok(Self {
            texels,
            extent: next,
        })
    }
}

/// Makes `to` of every `from` texels that lie `stride` apart.
fn shrink_axis(
    texels: &[[f32; 4]],
    stride: usize,
    from: usize,
    to: usize,
) -> Result<Vec<[f32; 4]>, TextureError> {
    // The weight of an old texel is how much of it lies under the new one.
    let ratio = from as f32 / to as f32;
    let covered = move |distance: f32| (0.5 + ratio * (0.5 - distance.abs())).clamp(0.0, 1.0);
    let filter = Type::Custom(Filter::new(Box::new(covered), 1.0));
    let mut results = zeroed(texels.len() / from * to)?;
    resize::new(stride, from, stride, to, Mean, filter)
        .and_then(|mut resizer| {
            let mut pairs = texels
                .chunks(stride * from)
                .zip(results.chunks_mut(stride * to));
            pairs.try_for_each(|(src, dst)| resizer.resize(src, dst))
        })
        // No side is 0, which is its only other complaint.
        .map_err(|_| TextureError::OutOfMemory)?;
    Ok(results)
}

/// Sums that leave out what has no weight, so that an infinity or a NaN stays in its own texel.
struct Mean;

impl PixelFormat for Mean {
    type InputPixel = [f32; 4];
    type OutputPixel = [f32; 4];
    type Accumulator = [f32; 4];

    fn new() -> [f32; 4] {
        [0.0; 4]
    }

    fn add(&self, sum: &mut [f32; 4], texel: [f32; 4], weight: f32) {
        Self::add_acc(sum, texel, weight);
    }

    fn add_acc(sum: &mut [f32; 4], texel: [f32; 4], weight: f32) {
        if weight != 0.0 {
            *sum = std::array::from_fn(|channel| sum[channel] + texel[channel] * weight);
        }
    }

    fn into_pixel(&self, sum: [f32; 4]) -> [f32; 4] {
        sum
    }
}
