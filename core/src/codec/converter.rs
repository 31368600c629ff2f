//! A prepared conversion, and the checks that come before its first write.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;

use super::geometry::Region;
use super::kernels::Stage;
use super::options::Direction;
use super::pipeline::{Buffers, Pipeline};
use super::plan::Conversion;
use super::range_check::RangeCheck;
use super::{
    CodecError, ConvertOptions, Extent, Options, Placement, Recent, SimdLevel, with_ieee_denormals,
};
use crate::format::{Format, Scalar};

/// Whether to write past the cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Streaming {
    /// For jobs larger than the cache.
    #[default]
    Auto,
    /// For memory that is in the cache already, as freshly allocated pages are.
    Never,
    /// For one part of a job that is larger than the cache.
    Always,
}

/// A conversion that has been checked and prepared, to run any number of times from any thread.
/// Cloning it is cheap.
///
/// ```
/// use dxpack_core::codec::{Converter, Extent, Options, Placement};
/// use dxpack_core::{Format, Scalar};
///
/// // Two vertices of 8 bytes, with a DEC3N normal at offset 4.
/// let vertices = [0, 0, 0, 0, 0xFF, 0x01, 0, 0, 0, 0, 0, 0, 0, 0, 0xF0, 0x1F];
/// let decoder = Converter::decoder(Format::named("DEC3N"), Scalar::F32, &Options::default())?;
/// let mut normals = [[0f32; 3]; 2];
/// let dst = bytemuck::cast_slice_mut(&mut normals);
/// decoder.run_at(dst, Placement::PACKED, &vertices, Placement::strided(4, 8), Extent::line(2))?;
/// assert_eq!(normals, [[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]);
/// # Ok::<(), dxpack_core::CodecError>(())
/// ```
#[derive(Clone)]
pub struct Converter {
    pipeline: Arc<Pipeline>,
    /// The stage that does the whole job on tightly packed elements, if one does.
    pub(super) direct: Option<Arc<dyn Stage>>,
    range_check: Option<Arc<RangeCheck>>,
    conversion: Conversion,
    streaming: Streaming,
}

impl fmt::Debug for Converter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Converter")
            .field("steps", &self.conversion.plan().0)
            .finish()
    }
}

impl Converter {
    fn new(conversion: Conversion, range_check: Option<RangeCheck>) -> Self {
        thread_local! {
            static PIPELINES: Recent<Conversion, Arc<Pipeline>> = const { Recent::empty() };
        }
        let make =
            || Ok::<_, Infallible>(Arc::new(Pipeline::new(&conversion, SimdLevel::current())));
        // Under denormals-are-zero, denormal scales would all compare equal.
        let Ok(pipeline) = with_ieee_denormals(|| Recent::get(&PIPELINES, &conversion, make));
        Self::with_pipeline(conversion, range_check.map(Arc::new), pipeline)
    }

    fn with_pipeline(
        conversion: Conversion,
        range_check: Option<Arc<RangeCheck>>,
        pipeline: Arc<Pipeline>,
    ) -> Self {
        let direct = pipeline.only_stage().filter(|_| range_check.is_none());
        Self {
            pipeline,
            direct,
            range_check,
            conversion,
            streaming: Streaming::Auto,
        }
    }

    /// From `format` to numbers of type `scalar`. An integer type needs an integer format, or raw
    /// codes, and must hold their whole range.
    pub fn decoder(format: Format, scalar: Scalar, options: &Options) -> Result<Self, CodecError> {
        Ok(Self::new(
            options.conversion(format, scalar, Direction::Decode)?,
            None,
        ))
    }

    /// From numbers of type `scalar` to `format`. Floats are clamped. Integers must fit an integer
    /// channel, and must be -1, 0 or 1 for a normalized one.
    pub fn encoder(format: Format, scalar: Scalar, options: &Options) -> Result<Self, CodecError> {
        let conversion = options.conversion(format, scalar, Direction::Encode)?;
        Ok(Self::new(
            conversion,
            RangeCheck::new(format, scalar, &conversion),
        ))
    }

    /// From one format to another: a load, widened to four channels, and then a store. Integers
    /// saturate and are never rounded, and equal formats are copied.
    pub fn between(src: Format, dst: Format, options: &ConvertOptions) -> Result<Self, CodecError> {
        Ok(Self::new(options.conversion(src, dst)?, None))
    }

    /// The same conversion on another instruction set.
    #[must_use]
    pub fn with_level(self, level: SimdLevel) -> Self {
        let pipeline = Arc::new(Pipeline::new(&self.conversion, level));
        Self::with_pipeline(self.conversion, self.range_check, pipeline)
            .with_streaming(self.streaming)
    }

    /// The same conversion with another choice of stores.
    #[must_use]
    pub fn with_streaming(self, streaming: Streaming) -> Self {
        Self { streaming, ..self }
    }

    /// Bytes in a source element.
    #[inline]
    pub fn src_size(&self) -> usize {
        self.conversion.src.texel.size()
    }

    /// Bytes in a destination element.
    #[inline]
    pub fn dst_size(&self) -> usize {
        self.conversion.dst.texel.size()
    }

    /// Converts all of `src`, which is tightly packed, into the front of `dst`.
    pub fn run(&self, dst: &mut [u8], src: &[u8]) -> Result<(), CodecError> {
        let count = Placement::PACKED.count_in(self.src_size(), src.len())?;
        self.run_at(
            dst,
            Placement::PACKED,
            src,
            Placement::PACKED,
            Extent::line(count),
        )
    }

    /// Converts elements that lie at a stride or in pitched rows. Bytes between them are neither
    /// read nor written.
    #[inline(always)]
    pub fn run_at(
        &self,
        dst: &mut [u8],
        dst_at: Placement,
        src: &[u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        // Vertex buffers are walked in short rows, where the general checks would take longer
        // than the conversion.
        if extent.width <= self.pipeline.block
            && self.range_check.is_none()
            && let Some(dst_stride) = dst_at.stride_if_row_fits(self.dst_size(), extent, dst.len())
            && let Some(src_stride) = src_at.stride_if_row_fits(self.src_size(), extent, src.len())
        {
            let (dst, src) = (&mut dst[dst_at.offset..], &src[src_at.offset..]);
            self.pipeline
                .run_one_block(dst, dst_stride, src, src_stride, extent.width);
            return Ok(());
        }
        self.run_regions(dst, dst_at, src, src_at, extent)
    }

    fn run_regions(
        &self,
        dst: &mut [u8],
        dst_at: Placement,
        src: &[u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        let (to, from) = self.regions(dst.len(), dst_at, src.len(), src_at, extent)?;
        self.check_region(src, &from, extent)?;
        self.execute(Buffers::Separate { dst, src }, &to, &from, extent);
        Ok(())
    }

    /// Converts within one buffer. The two places must lie apart, or be separate fields of records
    /// with one stride, or be the very same with elements of one size.
    pub fn run_within(
        &self,
        buffer: &mut [u8],
        dst_at: Placement,
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        let (to, from) = self.regions(buffer.len(), dst_at, buffer.len(), src_at, extent)?;
        to.check_overlap(&from, extent)?;
        self.check_region(buffer, &from, extent)?;
        self.execute(Buffers::Shared(buffer), &to, &from, extent);
        Ok(())
    }

    /// Checks that the source is long enough and that its integers fit, as every run does.
    pub fn check_values(
        &self,
        src: &[u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        let region = Region::new("source", src_at, self.src_size(), extent)?;
        region.check_fits(src.len())?;
        self.check_region(src, &region, extent)
    }

    pub(super) fn check_region(
        &self,
        src: &[u8],
        region: &Region,
        extent: Extent,
    ) -> Result<(), CodecError> {
        self.range_check
            .as_ref()
            .map_or(Ok(()), |check| check.run(src, region, extent))
    }

    #[inline]
    pub(super) fn regions(
        &self,
        dst_len: usize,
        dst_at: Placement,
        src_len: usize,
        src_at: Placement,
        extent: Extent,
    ) -> Result<(Region, Region), CodecError> {
        let src = Region::new("source", src_at, self.src_size(), extent)?;
        let dst = Region::new("destination", dst_at, self.dst_size(), extent)?;
        src.check_fits(src_len)?;
        dst.check_fits(dst_len)?;
        Ok((dst, src))
    }

    #[inline]
    pub(super) fn streams(&self, count: usize) -> bool {
        match self.streaming {
            Streaming::Auto => {
                count.saturating_mul(self.src_size() + self.dst_size())
                    >= crate::cache::STREAMING_THRESHOLD
            }
            Streaming::Never => false,
            Streaming::Always => true,
        }
    }

    pub(super) fn execute(&self, buffers: Buffers<'_>, dst: &Region, src: &Region, extent: Extent) {
        if !extent.is_empty() {
            self.pipeline
                .run(buffers, dst, src, extent, self.streams(extent.count()));
        }
    }
}
