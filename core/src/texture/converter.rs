//! Prepares a conversion between whole images, of which either may be block-compressed.
//!
//! The codec only knows plain texels. So a block format on either side is given a plain stand-in,
//! a `Reader` decodes blocks into it, and an `Encoder` compresses from it. Every option is then
//! the codec's, and means what it does for any other format.

use std::rc::Rc;
use std::sync::Arc;

use super::blocks::Output;
use super::encoder::{Encoder, Quality, staging_texel};
use super::job::Job;
use super::reader::{Reader, layout_of};
use crate::codec::{
    ByteOrder, CodecError, Conversion, ConvertOptions, Converter, Denormals, Extent, Field,
    Options, Overflow, Placement, Request, Side, SimdLevel, Streaming, Task, cached,
    with_float_mode,
};
use crate::format::{Family, Format, FormatError, Kind, Scalar, Scheme};
use crate::memory::{Alone, Crew, View, in_own_frame};

/// A conversion of images between any two formats, or a format and numbers. Cloning it is cheap.
///
/// ```
/// use dxpack_core::Format;
/// use dxpack_core::codec::{ConvertOptions, Extent, Request};
/// use dxpack_core::texture::{ImageConverter, Quality};
///
/// let (bc4, plain) = (Format::named("BC4_UNORM"), Format::named("R8_UNORM"));
/// let request = Request::between(bc4, plain, &ConvertOptions::default());
/// let mut texels = [0; 6];
/// let decoder = ImageConverter::new(&request, Quality::default())?;
/// decoder.run(&mut texels, &[200, 0, 0, 0, 0, 0, 0, 0], Extent::image(3, 2))?;
/// assert_eq!(texels, [200; 6]);
/// # Ok::<(), dxpack_core::CodecError>(())
/// ```
#[derive(Clone)]
pub struct ImageConverter {
    /// Between plain texels, or for a copy of blocks, between those.
    pub(super) texels: Converter,
    /// The destination's format and the source's, where that is not plain.
    coded: [Option<Format>; 2],
    pub(super) ends: Option<Arc<Ends>>,
}

/// What stands before and after the plain conversion. There is at least one.
pub(super) struct Ends {
    pub reader: Option<Reader>,
    pub encoder: Option<Encoder>,
}

fn is_coded(format: &Format) -> bool {
    format.scheme().is_some() || format.family() == Family::BlockCompressed
}

impl ImageConverter {
    /// Prepares any conversion. `quality` matters only if it encodes blocks.
    pub fn new(request: &Request, quality: Quality) -> Result<Self, CodecError> {
        Self::with_level(request, quality, SimdLevel::current())
    }

    /// This thread's converter for `request`, which is prepared unless it was used lately.
    #[inline]
    pub fn cached(
        request: &Request,
        quality: Quality,
    ) -> Result<Rc<(Request, Quality, Self)>, CodecError> {
        cached(
            |known: &(Request, Quality, Self)| (&known.0, known.1) == (request, quality),
            || Ok((*request, quality, Self::new(request, quality)?)),
        )
    }

    /// A copy of this thread's converter from one format to another.
    pub(super) fn between(
        src: Format,
        dst: Format,
        options: &ConvertOptions,
        quality: Quality,
    ) -> Result<Self, CodecError> {
        Ok(Self::cached(&Request::between(src, dst, options), quality)?
            .2
            .clone())
    }

    /// [`Self::new`] on a given instruction set.
    pub fn with_level(
        request: &Request,
        quality: Quality,
        level: SimdLevel,
    ) -> Result<Self, CodecError> {
        let coded = match request.task {
            Task::Decode(src, _) => [None, Some(src)],
            Task::Encode(dst, _) => [Some(dst), None],
            Task::Convert(src, dst, _) => [Some(dst), Some(src)],
        }
        .map(|format| format.filter(is_coded));
        let mut ends = None;
        let conversion = in_own_frame(|| match coded {
            [None, None] => request.conversion(),
            _ => with_float_mode(Denormals::Kept, || {
                plan(request, coded, quality, level, &mut ends)
            }),
        });
        Ok(Self {
            texels: Converter::prepare(conversion.as_ref().map_err(Clone::clone)?, level)?,
            coded,
            ends,
        })
    }

    /// The conversion between single elements, unless a side has blocks.
    #[inline]
    pub fn plain(&self) -> Option<&Converter> {
        self.coded
            .iter()
            .all(Option::is_none)
            .then_some(&self.texels)
    }

    /// Refuses a format whose elements are not single texels, for a call that has no image's extent.
    #[inline]
    pub fn require_single_texels(&self) -> Result<(), CodecError> {
        let is_single = |format: &Format| {
            format
                .block()
                .is_some_and(|block| block.width * block.height == 1)
        };
        match self
            .coded
            .iter()
            .flatten()
            .find(|format| !is_single(format))
        {
            Some(format) => Err(FormatError::NotConvertible(*format).into()),
            None => Ok(()),
        }
    }

    /// As [`Converter::dst_values`].
    pub fn dst_values(&self) -> Option<(Scalar, usize)> {
        self.texels.dst_values()
    }

    /// For an image of `extent` texels: how many elements the destination has and the bytes in
    /// each, and then the same for the source.
    #[inline]
    pub fn elements(&self, extent: Extent) -> [(Extent, usize); 2] {
        let sizes = [self.texels.dst_size(), self.texels.src_size()];
        [0, 1].map(|side| {
            let grid = self.coded[side].and_then(|format| format.grid(extent.width, extent.height));
            grid.map_or((extent, sizes[side]), |grid| {
                let (width, height) = (grid.columns, grid.rows);
                (
                    Extent {
                        width,
                        height,
                        ..extent
                    },
                    grid.size,
                )
            })
        })
    }

    /// How long an image takes, as the bytes that a plain conversion would move meanwhile.
    #[inline]
    pub fn effort(&self, extent: Extent) -> usize {
        let encoder = self.ends.as_ref().and_then(|ends| ends.encoder.as_ref());
        let texel = encoder.map_or(
            self.texels.dst_size() + self.texels.src_size(),
            Encoder::effort,
        );
        [extent.width, extent.height, extent.depth]
            .into_iter()
            .fold(texel, usize::saturating_mul)
    }

    /// Converts an image with no padding.
    pub fn run(&self, dst: &mut [u8], src: &[u8], extent: Extent) -> Result<(), CodecError> {
        self.run_at(dst, Placement::PACKED, src, Placement::PACKED, extent)
    }

    /// Converts an image of `extent` texels. For a block format, a stride is from block to block,
    /// and a row pitch from one row of blocks to the next.
    pub fn run_at(
        &self,
        dst: &mut [u8],
        dst_at: Placement,
        src: &[u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        // SAFETY: both are borrowed for the call.
        unsafe { self.run_raw(dst, dst_at, src, src_at, extent) }
    }

    /// [`Self::run_at`] for buffers that may be null.
    ///
    /// # Safety
    ///
    /// As [`Converter::run_raw`].
    #[inline(always)]
    pub unsafe fn run_raw(
        &self,
        dst: *mut [u8],
        dst_at: Placement,
        src: *const [u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            match self.plain() {
                Some(converter) => converter.run_raw(dst, dst_at, src, src_at, extent),
                None => self.run_placed(
                    (dst, dst_at),
                    (src, src_at),
                    extent,
                    Streaming::Auto,
                    &Alone,
                ),
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run_raw`].
    #[inline(never)]
    pub(super) unsafe fn run_placed(
        &self,
        dst: (*const [u8], Placement),
        src: (*const [u8], Placement),
        extent: Extent,
        streaming: Streaming,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        let view = |name, (bytes, at): (_, Placement), (elements, size)| {
            Placement {
                flipped: false,
                ..at
            }
            .view(name, bytes, size, elements)
        };
        let [to, from] = self.elements(extent);
        let (from, to) = (view("source", src, from)?, view("destination", dst, to)?);
        // SAFETY: the views lie within the caller's buffers.
        unsafe {
            self.run_views(
                &to,
                &from,
                extent,
                dst.1.flipped != src.1.flipped,
                streaming,
                crew,
            )
        }
    }

    /// Converts between two views that have the shapes and sizes of [`Self::elements`], and turns
    /// the image upside down if it `flips`. After any error but [`CodecError::Stopped`], nothing
    /// is written.
    ///
    /// # Safety
    ///
    /// As [`Converter::run_views`].
    #[inline]
    pub unsafe fn run_views(
        &self,
        dst: &View,
        src: &View,
        extent: Extent,
        flips: bool,
        streaming: Streaming,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            match &self.ends {
                Some(ends) => Job::new(self, ends, src, extent, flips)?.run(dst, src, streaming, crew),
                None if !flips => self.texels.run_views(dst, src, streaming, crew),
                None if self.plain().is_some() => {
                    self.texels.run_views(dst, &src.clone().flipped(1), streaming, crew)
                }
                None => Err(CodecError::InvalidOption(
                    "blocks cannot be flipped as they are copied; decode them with the flip, and encode the result".to_owned(),
                )),
            }
        }
    }

    /// Refuses the first value of an image with no padding that would be lost, as every run does.
    pub fn check_values(
        &self,
        src: &[u8],
        extent: Extent,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        let (elements, size) = self.elements(extent)[1];
        let view = Placement::PACKED.view("source", src, size, elements)?;
        // SAFETY: the view lies within the slice.
        unsafe {
            match &self.ends {
                Some(ends) => Job::new(self, ends, &view, extent, false)?.check(crew),
                None => self.texels.check_view(&view, crew),
            }
        }
    }
}

/// The plain conversion of a request with a `coded` side, and in `ends` what stands around it.
fn plan(
    request: &Request,
    coded: [Option<Format>; 2],
    quality: Quality,
    level: SimdLevel,
    ends: &mut Option<Arc<Ends>>,
) -> Result<Conversion, CodecError> {
    let ([dst, src], options) = (coded, request.options);
    if let Some(format) = dst
        .filter(|_| request.dst_items.is_some())
        .or(src.filter(|_| request.src_items.is_some()))
    {
        return Err(CodecError::InvalidOption(format!(
            "the elements of {format} are bytes as they are stored, so an array of them cannot be byte-swapped or wider"
        )));
    }
    let dst_order = match request.task {
        Task::Convert(.., order) => order,
        _ => options.byte_order,
    };
    if let (Some(dst), Some(src)) = (dst, src)
        && keeps_blocks(dst, src, &options)
    {
        let words = src.seen_as(src.element()?);
        for order in [options.byte_order, dst_order] {
            super::rows::Swap::new(order, src)?;
        }
        let options = ConvertOptions::reading(
            &Options {
                raw: false,
                ..options
            },
            dst_order,
        );
        return Request::between(words, words, &options).conversion();
    }
    let mut plain = *request;
    if let Some(dst) = dst {
        let staged = dst.seen_as(staging_texel(dst, options.raw)?);
        plain.task = match plain.task {
            Task::Convert(src, ..) => Task::Convert(src, staged, ByteOrder::Little),
            Task::Encode(_, scalar) => {
                plain.options.byte_order = ByteOrder::Little;
                Task::Encode(staged, scalar)
            }
            decode => decode,
        };
    }
    let encoder = dst
        .map(|dst| Encoder::new(dst, options.raw, dst_order, quality))
        .transpose()?;
    let (conversion, reader) = match src {
        Some(src) => {
            reading(&plain, src, level).map(|(conversion, reader)| (conversion, Some(reader)))?
        }
        None => (plain.conversion()?, None),
    };
    *ends = Some(Arc::new(Ends { reader, encoder }));
    Ok(conversion)
}

/// Whether every block would mean the same in the destination.
fn keeps_blocks(dst: Format, src: Format, options: &Options) -> bool {
    let texels = [dst, src].map(|format| {
        format
            .decoded()
            .ok()
            .map(|texel| if options.raw { texel.raw() } else { texel })
    });
    let is_alike = matches!(
        src.scheme(),
        Some(Scheme::Bc1 | Scheme::Bc2 | Scheme::Bc3 | Scheme::Bc7)
    ) && dst.scheme() == src.scheme()
        && texels[0] == texels[1];
    (dst == src || is_alike) && options.swizzle.is_none() && !options.is_scaled()
}

/// The conversion from what the reader of `src` gives, and that reader.
fn reading(
    request: &Request,
    src: Format,
    level: SimdLevel,
) -> Result<(Conversion, Reader), CodecError> {
    let from = |output: Output| {
        let (mut request, stand_in) = (*request, src.seen_as(layout_of(src, output)?));
        if let Task::Decode(format, _) | Task::Convert(format, ..) = &mut request.task {
            *format = stand_in;
        }
        request.options.byte_order = ByteOrder::Little;
        request.conversion()
    };
    // The codes have the kinds and the range of the real values, so they decide what is refused.
    let mut conversion = from(Output::Codes)?;
    conversion.check()?;
    let keeps_codes = !conversion.is_scaled()
        && !conversion.weighs_luminance
        && conversion.routes().all(|(feed, to)| {
            feed.field
                .bits()
                .is_none_or(|from| (from.kind, from.width) == (to.kind, to.width))
        });
    let to_doubles = conversion.dst.values_type == Some(Scalar::F64);
    let output = match src.scheme() {
        _ if request.options.raw => Output::Codes,
        Some(Scheme::Bc6h | Scheme::Bc7 | Scheme::SharedCodes) => Output::Codes,
        Some(Scheme::Yuv | Scheme::Normal) => Output::Floats,
        _ if keeps_codes => Output::Codes,
        _ if to_doubles => Output::Numerators,
        _ => Output::Floats,
    };
    let mut reader = Reader::new(src, output, request.options.byte_order, level)?;
    if output != Output::Codes {
        let overflow = if conversion.can_lose() {
            Overflow::Error
        } else {
            Overflow::Clamp
        };
        conversion = from(output)?.with(Some(overflow));
    }
    if output == Output::Numerators {
        let (doubles, items) = (
            Side::values(Scalar::F64, conversion.feeds.len()),
            conversion.dst.items,
        );
        reader.doubles =
            std::mem::replace(&mut conversion, Conversion::unpacking(doubles, Scalar::F64)).feeds;
        conversion.dst.items = items;
    }
    if conversion.src.first().kind == Kind::Float && output == Output::Codes {
        // BC6H's decoder writes a fourth half of 1, so that filling it in is only a copy.
        let halves = const { Format::named("R16G16B16A16_FLOAT") };
        conversion.src = Side::packed(
            src.seen_as(*halves.texel()?),
            ByteOrder::Little,
            Default::default(),
        )?;
        let alpha = conversion.src.fields()[3];
        let ones = conversion
            .feeds
            .iter_mut()
            .filter(|feed| feed.field == Field::Constant(1));
        ones.for_each(|feed| feed.field = alpha);
    }
    Ok((conversion, reader))
}
