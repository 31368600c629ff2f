//! Makes each mip from the one before, as the mean of its texels' values. For sRGB that is in
//! linear light. The filter is the `dds` crate's, used directly so that volumes get it too.

use bytemuck::{cast_slice, cast_slice_mut};
use resize::{Filter, Pixel, Type};

use super::{ImageConverter, Quality, TextureError};
use crate::codec::{ConvertOptions, Denormals, Extent, Overflow, Request, with_float_mode};
use crate::format::Format;

const FLOATS: Format = Format::named("R32G32B32A32_FLOAT");

/// One mip as values, from which the next can be made.
pub(super) struct Chain {
    values: Vec<[f32; 4]>,
    extent: Extent,
    /// From values to the plain format of the source.
    store: ImageConverter,
}

impl Chain {
    /// Refuses a format whose texels have no mean.
    pub fn check(format: Format) -> Result<(), TextureError> {
        if format
            .decoded()?
            .channels()
            .iter()
            .any(|channel| channel.kind.is_integer())
        {
            return Err(TextureError::Invalid(format!(
                "{format} holds integers, which have no mean, so its mips must be given"
            )));
        }
        Ok(())
    }

    /// Starts from an image with no padding.
    pub fn new(format: Format, image: &[u8], extent: Extent) -> Result<Self, TextureError> {
        let options = ConvertOptions {
            overflow: Some(Overflow::Clamp),
            ..Default::default()
        };
        let between = |src, dst| {
            ImageConverter::cached(&Request::between(src, dst, &options), Quality::default())
                .map(|known| known.2.clone())
        };
        let mut values = vec![[0f32; 4]; extent.width * extent.height * extent.depth];
        between(format, FLOATS)?.run(cast_slice_mut(&mut values), image, extent)?;
        // The filter has weights of 0, which would turn infinity into NaN.
        let infinite = values
            .as_flattened_mut()
            .iter_mut()
            .filter(|value| value.is_infinite());
        infinite.for_each(|value| *value = f32::MAX.copysign(*value));
        let store = between(FLOATS, format.plain()?)?;
        Ok(Self {
            values,
            extent,
            store,
        })
    }

    /// The next mip, whose extent is `next`, in the plain format of the source.
    pub fn shrink(&mut self, next: Extent) -> Result<Vec<u8>, TextureError> {
        let (
            Extent {
                width,
                height,
                depth,
            },
            slice,
        ) = (self.extent, next.width * next.height);
        self.values = resized(&self.values, [width, height], [next.width, next.height]);
        if depth != next.depth {
            self.values = resized(&self.values, [slice, depth], [slice, next.depth]);
        }
        self.extent = next;
        let mut texels = vec![0; self.values.len() * self.store.elements(next)[0].1];
        self.store
            .run(&mut texels, cast_slice(&self.values), next)?;
        Ok(texels)
    }
}

/// Each of the `images` of one width and height, at another.
fn resized(images: &[[f32; 4]], from: [usize; 2], to: [usize; 2]) -> Vec<[f32; 4]> {
    let (before, after) = (from[0] * from[1], to[0] * to[1]);
    let mut results = vec![[0.0; 4]; images.len() / before * after];
    with_float_mode(Denormals::Kept, || {
        let filter = Type::Custom(Filter::box_filter(1.0));
        let mut resizer = resize::new(from[0], from[1], to[0], to[1], Pixel::RGBAF32, filter)?;
        let mut pairs = images.chunks(before).zip(results.chunks_mut(after));
        pairs.try_for_each(|(src, dst)| {
            resizer.resize(cast_slice::<_, rgb::Rgba<f32>>(src), cast_slice_mut(dst))
        })
    })
    .expect("no side is 0, and there is memory for the result");
    results
}
