//! Any image as 8-bit RGBA to look at.

use super::{ImageConverter, Quality};
use crate::codec::{CodecError, ConvertOptions, Extent, Overflow, Placement, Streaming};
use crate::format::{Component, Format, Kind};
use crate::memory::Crew;

/// Shows one format: sRGB left encoded, signed values as x / 2 + 0.5, floats clamped, integers as
/// their codes, and one channel as grey.
pub struct Preview {
    converter: ImageConverter,
    /// Whether blue is missing beside signed channels, and so stands for 0 as they would.
    centres_blue: bool,
}

impl Preview {
    /// A typeless format is shown as its sRGB view, and is refused if it has none.
    pub fn new(format: Format) -> Result<Self, CodecError> {
        let mut views = format.typed_views();
        let is_colour = |view: &Format| {
            view.decoded()
                .is_ok_and(|texel| texel.channels()[0].kind == Kind::Srgb)
        };
        let format = views.find(is_colour).unwrap_or(format);
        let texel = format.decoded()?;
        let (channels, first) = (texel.channels(), texel.channels()[0]);
        let mut options = ConvertOptions {
            overflow: Some(Overflow::Clamp),
            ..Default::default()
        };
        let is_grey = channels.len() == 1 && first.component != Component::Alpha;
        if is_grey {
            options.swizzle = Some(["rrr1", "ggg1", "bbb1"][first.component.position()].parse()?);
        }
        for place in 0..4 {
            let channel = if is_grey {
                Some(&first)
            } else {
                channels.get(place)
            };
            (options.scale[place], options.bias[place]) = match channel.map(|channel| channel.kind)
            {
                Some(Kind::Snorm) => (0.5, 0.5),
                Some(Kind::Uint | Kind::Sint) => (1.0 / 255.0, 0.0),
                _ => (1.0, 0.0),
            };
        }
        let target = match first.kind {
            Kind::Srgb => const { Format::named("R8G8B8A8_UNORM_SRGB") },
            _ => const { Format::named("R8G8B8A8_UNORM") },
        };
        Ok(Self {
            converter: ImageConverter::between(format, target, &options, Quality::default())?,
            centres_blue: first.kind == Kind::Snorm && !is_grey && texel.channel_at(2).is_none(),
        })
    }

    /// Fills the front of `dst` with four bytes for each texel.
    pub fn run(
        &self,
        dst: &mut [u8],
        src: &[u8],
        src_at: Placement,
        extent: Extent,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        let to = (std::ptr::from_mut(dst).cast_const(), Placement::PACKED);
        // SAFETY: both are borrowed for the call.
        unsafe {
            self.converter
                .run_placed(to, (src, src_at), extent, Streaming::Never, crew)
        }?;
        if self.centres_blue {
            let texels = dst.as_chunks_mut::<4>().0.iter_mut();
            texels
                .take(extent.width * extent.height * extent.depth)
                .for_each(|texel| texel[2] = 128);
        }
        Ok(())
    }
}
