//! A prepared conversion between whole images, of which either may be block-compressed.

use std::rc::Rc;
use std::sync::Arc;

use super::encoder::{Encoder, Quality};
use super::job::Job;
use super::plan::plan;
use super::reader::Reader;
use crate::codec::{
    CodecError, ConvertOptions, Converter, Denormals, Extent, Overflow, Placement, Request,
    SimdLevel, Streaming, Task, cached, with_float_mode,
};
use crate::format::{Family, Format, FormatError, Scalar};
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
    pub(super) coders: Option<Arc<Coders>>,
    /// Whether a run takes its scratch space from the heap, since it or its caller needs the stack.
    pub(super) spares_stack: bool,
}

/// What stands before and after the plain conversion. There is at least one.
pub(super) struct Coders {
    pub reader: Option<Reader>,
    pub encoder: Option<Encoder>,
}

impl Coders {
    fn call_dds(&self) -> bool {
        self.encoder.is_some() || self.reader.as_ref().is_some_and(Reader::calls_dds)
    }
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

    /// A copy of this thread's converter from one format to another, for use within a larger job.
    #[inline(never)]
    pub(super) fn between(
        src: Format,
        dst: Format,
        options: &ConvertOptions,
        quality: Quality,
    ) -> Result<Self, CodecError> {
        let known = Self::cached(&Request::between(src, dst, options), quality)?;
        Ok(Self {
            spares_stack: true,
            ..known.2.clone()
        })
    }

    /// [`Self::between`] for values that have been checked, so that no run looks at them again.
    #[inline(never)]
    pub(super) fn clamping(
        src: Format,
        dst: Format,
        options: &ConvertOptions,
        quality: Quality,
    ) -> Result<Self, CodecError> {
        let mut options = *options;
        options.overflow = Some(Overflow::Clamp);
        Self::between(src, dst, &options, quality)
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
        let mut coders = None;
        let conversion = in_own_frame(|| match coded {
            [None, None] => request.conversion(),
            _ => with_float_mode(Denormals::Kept, || {
                plan(request, coded, quality, level, &mut coders)
            }),
        });
        Ok(Self {
            texels: Converter::prepare(conversion.as_ref().map_err(Clone::clone)?, level)?,
            coded,
            spares_stack: coders.as_deref().is_some_and(Coders::call_dds),
            coders,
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
        let encoder = self
            .coders
            .as_ref()
            .and_then(|coders| coders.encoder.as_ref());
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
            match &self.coders {
                Some(coders) => {
                    Job::new(self, coders, src, extent, flips)?.run(dst, src, streaming, crew)
                }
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
    #[inline(never)]
    pub(super) fn check_values(
        &self,
        src: &[u8],
        extent: Extent,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        let (elements, size) = self.elements(extent)[1];
        let view = Placement::PACKED.view("source", src, size, elements)?;
        // SAFETY: the view lies within the slice.
        unsafe {
            match &self.coders {
                Some(coders) => Job::new(self, coders, &view, extent, false)?.check(crew),
                None => self.texels.check_view(&view, crew),
            }
        }
    }
}
