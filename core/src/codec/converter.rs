//! A prepared conversion, and the safe ways to run it.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use super::conversion::Conversion;
use super::float_mode::{Denormals, with_float_mode};
use super::guard::Guard;
use super::kernels::Call;
use super::pipeline::Pipeline;
use super::{
    CodecError, ConvertOptions, Extent, Options, Placement, Request, SimdLevel, Task, cached,
};
use crate::format::{Format, Scalar};
use crate::memory::streaming::STREAMING_THRESHOLD;
use crate::memory::{Alone, Line, in_own_frame};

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

impl Streaming {
    /// Whether a job that moves this many `bytes` streams.
    #[inline]
    pub(crate) fn applies_to(self, bytes: usize) -> bool {
        match self {
            Self::Auto => bytes >= STREAMING_THRESHOLD,
            choice => choice == Self::Always,
        }
    }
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
    /// The loop that does the whole job on tight elements, if it needs no guard and no denormals.
    pub(super) bare: Option<Call>,
    pub(super) dst_size: usize,
    pub(super) src_size: usize,
    pub(super) prepared: Arc<Prepared>,
    streaming: Streaming,
}

pub(super) struct Prepared {
    pub pipeline: Pipeline,
    pub guards: Vec<Guard>,
    pub conversion: Conversion,
}

impl fmt::Debug for Converter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Converter")
            .field("steps", &self.prepared.conversion.plan())
            .field("guards", &self.prepared.guards.len())
            .finish()
    }
}

impl Converter {
    #[inline(never)]
    pub(crate) fn prepare(conversion: &Conversion, level: SimdLevel) -> Result<Self, CodecError> {
        // No constant may depend on the mode of the thread that happens to make it.
        with_float_mode(Denormals::Kept, || {
            conversion.check()?;
            let pipeline = Pipeline::new(conversion, level);
            let guards = Guard::all_of(conversion, level);
            let (dst_size, src_size) = (pipeline.dst_size(), pipeline.src_size());
            let tight = |size: usize| Line::new(std::ptr::null(), size as isize);
            let is_bare =
                guards.is_empty() && pipeline.denormals != Denormals::Kept && pipeline.granule == 1;
            Ok(Self {
                bare: pipeline
                    .lone_call(tight(dst_size), tight(src_size))
                    .filter(|_| is_bare),
                dst_size,
                src_size,
                prepared: in_own_frame(|| {
                    Arc::new(Prepared {
                        pipeline,
                        guards,
                        conversion: conversion.clone(),
                    })
                }),
                streaming: Streaming::Auto,
            })
        })
    }

    /// For a conversion that is a part of a larger job.
    pub(crate) fn of(conversion: Conversion) -> Result<Self, CodecError> {
        let is_wanted = |known: &Self| known.prepared.conversion == conversion;
        cached(is_wanted, || {
            Self::prepare(&conversion, SimdLevel::current())
        })
        .map(Rc::unwrap_or_clone)
    }

    /// Prepares any conversion, and leaves this thread's cache alone.
    pub fn new(request: &Request) -> Result<Self, CodecError> {
        Self::prepare(&request.conversion()?, SimdLevel::current())
    }

    /// This thread's converter for `request`, which is prepared unless it was used lately.
    #[inline]
    pub fn cached(request: &Request) -> Result<Rc<(Request, Self)>, CodecError> {
        cached(
            |known: &(Request, Self)| known.0 == *request,
            || Ok((*request, Self::new(request)?)),
        )
    }

    fn from_cache(request: &Request) -> Result<Self, CodecError> {
        Ok(Self::cached(request)?.1.clone())
    }

    /// From `format` to numbers of type `scalar`. An integer type needs an integer format, or raw
    /// codes, and must hold their whole range.
    pub fn decoder(format: Format, scalar: Scalar, options: &Options) -> Result<Self, CodecError> {
        Self::from_cache(&Request::new(Task::Decode(format, Some(scalar)), options))
    }

    /// From numbers of type `scalar` to `format`. By default floats are clamped, and an integer
    /// that would change is refused.
    pub fn encoder(format: Format, scalar: Scalar, options: &Options) -> Result<Self, CodecError> {
        Self::from_cache(&Request::new(Task::Encode(format, scalar), options))
    }

    /// From one format to another: a load, widened to four channels, and then a store. One
    /// channel goes to one channel, and equal formats are copied. By default floats are clamped,
    /// and any other value that would be lost is refused.
    pub fn between(src: Format, dst: Format, options: &ConvertOptions) -> Result<Self, CodecError> {
        Self::from_cache(&Request::between(src, dst, options))
    }

    /// The same conversion on another instruction set.
    #[must_use]
    pub fn with_level(self, level: SimdLevel) -> Self {
        let conversion = &self.prepared.conversion;
        let other =
            Self::prepare(conversion, level).expect("it was checked when it was first prepared");
        other.with_streaming(self.streaming)
    }

    /// The same conversion with another choice of stores.
    #[must_use]
    pub fn with_streaming(self, streaming: Streaming) -> Self {
        Self { streaming, ..self }
    }

    /// Bytes in a source element.
    #[inline]
    pub fn src_size(&self) -> usize {
        self.src_size
    }

    /// Bytes in a destination element.
    #[inline]
    pub fn dst_size(&self) -> usize {
        self.dst_size
    }

    /// The type of the numbers that a decoder gives, and how many for each element.
    #[inline]
    pub fn dst_values(&self) -> Option<(Scalar, usize)> {
        let dst = &self.prepared.conversion.dst;
        Some((dst.values_type?, dst.texel.channels().len()))
    }

    /// Whether some values would be refused. If none would, a run spends no time on looking.
    pub fn can_refuse(&self) -> bool {
        !self.prepared.guards.is_empty()
    }

    /// Converts all of `src`, which is tightly packed, into the front of `dst`.
    pub fn run(&self, dst: &mut [u8], src: &[u8]) -> Result<(), CodecError> {
        let count = Placement::PACKED.count_in(self.src_size, src.len())?;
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
    #[inline]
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

    /// Converts within one buffer. The two places must lie apart, or be separate fields of records
    /// with one stride, or start together with the destination's elements no larger and no
    /// further apart.
    pub fn run_within(
        &self,
        buffer: &mut [u8],
        dst_at: Placement,
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        let buffer = std::ptr::from_mut(buffer);
        // SAFETY: the buffer is borrowed for the call.
        unsafe { self.run_raw(buffer, dst_at, buffer, src_at, extent) }
    }

    /// [`Self::run_at`] for buffers that may be null, or overlap as [`Self::run_within`] allows.
    ///
    /// # Safety
    ///
    /// Unless null, `src` must be readable and `dst` writable as far as their elements reach, and
    /// nothing else may write those elements, or read the destination's, during the call.
    #[inline(always)]
    pub unsafe fn run_raw(
        &self,
        dst: *mut [u8],
        dst_at: Placement,
        src: *const [u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        if (extent.height, extent.depth) == (1, 1) && self.streaming != Streaming::Always {
            let (from, [src_row, ..]) = src_at.locate("source", src, self.src_size, extent)?;
            let (to, [dst_row, ..]) = dst_at.locate("destination", dst, self.dst_size, extent)?;
            let (to, from) = (
                Line::new(to, dst_row.stride),
                Line::new(from, src_row.stride),
            );
            // SAFETY: the lines lie within the caller's buffers.
            if unsafe { self.try_line(to, from, extent.width) } {
                return Ok(());
            }
        }
        // SAFETY: the caller's obligations are the same.
        unsafe { self.run_placed(dst, dst_at, src, src_at, extent) }
    }

    /// # Safety
    ///
    /// As [`Self::run_raw`].
    #[inline(never)]
    unsafe fn run_placed(
        &self,
        dst: *mut [u8],
        dst_at: Placement,
        src: *const [u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        let src = src_at.view("source", src, self.src_size, extent)?;
        let dst = dst_at.view("destination", dst, self.dst_size, extent)?;
        // SAFETY: the views lie within the caller's buffers.
        unsafe { self.run_views(&dst, &src, self.streaming, &Alone) }
    }
}
