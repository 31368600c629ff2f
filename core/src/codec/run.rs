//! Runs a converter between two views: every check first, and then the writes, part by part.
//!
//! There are three ways in, for jobs of different lengths. `try_short_stream` calls one kernel and
//! nothing else. `try_line` adds the guards and the floating-point mode, for one line that stays in
//! the cache. `run_views` takes any job: it settles how the views share memory, has the guards
//! search the whole source, and then cuts a walk into parts. The first two write nothing unless
//! they can do the whole job, so only the last ever refuses one.

use std::ops::Range;

use std::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};

use super::converter::Prepared;
use super::float_mode::{Denormals, with_float_mode};
use super::kernels::Call;
use super::pipeline::Manner;
use super::{CodecError, Converter, Extent, Placement, Streaming};
use crate::memory::streaming::{Streamer, fenced_if};
use crate::memory::{
    Crew, Line, Scratch, Sharing, View, Walk, find_first, in_own_frame, spans_meet, split,
    with_scratch,
};

/// From this many elements, a stream repays setting the floating-point mode and aligning its loop.
const SHORT_RUN: usize = 1024;
/// From this many elements, setting up a walk costs nothing that shows.
const LONGEST_LINE: usize = 32 << 10;

impl Converter {
    /// Converts between two views of one shape, whose elements have this converter's sizes.
    /// After any error but [`CodecError::Stopped`], nothing is written.
    ///
    /// # Safety
    ///
    /// The elements of `src` are readable and those of `dst` writable, and nothing else writes
    /// them, or reads the destination's, during the call. No two of `dst` share a byte.
    #[inline]
    pub unsafe fn run_views(
        &self,
        dst: &View,
        src: &View,
        streaming: Streaming,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        let (pipeline, count) = (&self.prepared.pipeline, src.count());
        if count == 0 {
            return Ok(());
        }
        if let (Some(to), Some(from)) = (dst.as_line(), src.as_line())
            && streaming != Streaming::Always
            // SAFETY: these are the caller's elements.
            && unsafe { self.try_line(to, from, count) }
        {
            return Ok(());
        }
        let sharing = dst.sharing(src).ok_or(CodecError::Overlap)?;
        let walk = if sharing == Sharing::Narrowing || pipeline.granule > 1 {
            Walk::in_order(dst, src)
        } else {
            Walk::new(dst, src)
        };
        if pipeline.granule > 1 {
            self.check_granule(&walk)?;
        }
        // SAFETY: the caller vouches for the source.
        unsafe { self.check_view(src, crew) }?;
        let bytes = count.saturating_mul(self.dst_size + self.src_size);
        let is_large = streaming.applies_to(bytes);
        let is_in_place = sharing != Sharing::Apart;
        let crew = if sharing == Sharing::Narrowing {
            &InOrder(crew)
        } else {
            crew
        };
        let granule = pipeline.granule;
        let run = |places: Range<usize>, manner: Manner<'_>| {
            self.in_float_mode(count, |scratch| {
                walk.for_each_run(places, |[dst, src], count| {
                    // SAFETY: the caller vouches for the elements, no other part has them, and
                    // they are shared only as `manner` says.
                    unsafe { pipeline.run(dst, src, count, manner, scratch) }
                });
            });
        };
        let granules = walk.places() >> granule.ilog2();
        Ok(split(crew, granules, bytes, |part| {
            let places = part.start * granule..part.end * granule;
            fenced_if(is_large, |streamer| {
                run(
                    places,
                    Manner {
                        streamer,
                        is_in_place,
                    },
                )
            });
        })?)
    }

    /// Does a job that needs no walk and no parts: one line that is apart from its source, stays
    /// in the cache, and loses nothing. With any other, it writes nothing and returns `false`.
    ///
    /// # Safety
    ///
    /// As [`Self::run_views`], and both lines are whole.
    #[inline(never)]
    pub unsafe fn try_line(&self, dst: Line, src: Line, count: usize) -> bool {
        let Prepared {
            pipeline, guards, ..
        } = &*self.prepared;
        let (written, read) = (
            dst.span(count, self.dst_size),
            src.span(count, self.src_size),
        );
        if count == 0
            || count >= LONGEST_LINE
            || pipeline.granule > 1
            || spans_meet(&written, &read)
        {
            return false;
        }
        // SAFETY: the caller vouches for the elements, which are apart.
        with_scratch(|scratch| unsafe {
            let find = || self.find_loss(src, count, scratch);
            if !guards.is_empty() && with_float_mode(Denormals::Kept, find).is_some() {
                return false;
            }
            with_float_mode(self.denormals().for_count(count), || {
                pipeline.run(dst, src, count, Manner::default(), scratch);
            });
            true
        })
    }

    #[inline(always)]
    fn in_float_mode(&self, count: usize, work: impl FnOnce(Scratch<'_>)) {
        with_float_mode(self.denormals().for_count(count), || with_scratch(work));
    }

    /// What it needs of the floating-point mode.
    #[inline(always)]
    pub(crate) fn denormals(&self) -> Denormals {
        self.prepared.pipeline.denormals
    }

    /// Where reversed bytes reach across elements, a row must be whole runs of them with no gap.
    fn check_granule(&self, walk: &Walk) -> Result<(), CodecError> {
        let (conversion, (lines, count)) = (&self.prepared.conversion, walk.first_run());
        for (side, line) in [conversion.dst, conversion.src].iter().zip(lines) {
            let (unit, size) = (side.reversed_across(), side.held_size());
            if unit > 1 && !(line.stride == size as isize && (count * size).is_multiple_of(unit)) {
                return Err(CodecError::InvalidOption(format!(
                    "this byte order reverses {unit} bytes at a time and {side} has {size}, so each row must be a multiple of {unit} bytes, with no gap between its elements"
                )));
            }
        }
        Ok(())
    }

    /// Refuses the first value of `src` that would be lost.
    ///
    /// # Safety
    ///
    /// Its elements are readable.
    #[inline]
    pub(crate) unsafe fn check_view(&self, src: &View, crew: &dyn Crew) -> Result<(), CodecError> {
        if self.prepared.guards.is_empty() || src.count() == 0 {
            return Ok(());
        }
        // SAFETY: the caller's obligations are the same.
        unsafe { self.search_view(src, crew) }
    }

    /// # Safety
    ///
    /// As [`Self::check_view`].
    unsafe fn search_view(&self, src: &View, crew: &dyn Crew) -> Result<(), CodecError> {
        let granule = self.prepared.pipeline.granule;
        let (walk, bytes) = (
            Walk::counting(src, granule > 1),
            src.count().saturating_mul(self.src_size),
        );
        let first = find_first(crew, walk.places() / granule, bytes, |part, mut lowest| {
            let mut found = None;
            with_float_mode(Denormals::Kept, || {
                with_scratch(|scratch| {
                    walk.for_each_run(
                        part.start * granule..part.end * granule,
                        |[src, indices], count| {
                            if indices.start.addr() < lowest
                            // SAFETY: the caller vouches for the elements.
                            && let Some(at) = unsafe { self.find_loss(src, count, scratch) }
                            {
                                lowest = lowest.min(indices.skip(at).start.addr());
                                found = Some(lowest);
                            }
                        },
                    );
                });
            });
            found
        })?;
        let Some(index) = first.map(|index| index - index % granule) else {
            return Ok(());
        };
        let line = Line {
            stride: walk.first_run().0[0].stride,
            ..src.line_at(index)
        };
        let explain = |scratch: Scratch<'_>| {
            // SAFETY: the caller vouches for these elements.
            unsafe { self.explain_loss(line, granule, index, scratch) }
        };
        in_own_frame(|| with_float_mode(Denormals::Kept, || with_scratch(explain)))
    }

    /// The first of `count` elements that would be refused. Denormals must be kept.
    ///
    /// # Safety
    ///
    /// The elements are readable.
    #[inline]
    pub(crate) unsafe fn find_loss(
        &self,
        src: Line,
        count: usize,
        scratch: Scratch<'_>,
    ) -> Option<usize> {
        let mut first = None;
        for guard in &self.prepared.guards {
            // SAFETY: the caller's obligations are the same.
            first = unsafe { guard.find(src, count, scratch) }
                .into_iter()
                .chain(first)
                .min();
        }
        first
    }

    /// The error for the first of `count` elements that is refused. They start at `index` of the job.
    ///
    /// # Safety
    ///
    /// As [`Self::find_loss`].
    pub(crate) unsafe fn explain_loss(
        &self,
        src: Line,
        count: usize,
        index: usize,
        scratch: Scratch<'_>,
    ) -> Result<(), CodecError> {
        let mut guards = self.prepared.guards.iter();
        // SAFETY: the caller's obligations are the same.
        let error = guards.find_map(|guard| unsafe { guard.explain(src, count, index, scratch) });
        error.map_or(Ok(()), Err)
    }

    /// Whether it changes no bit, and refuses none.
    pub(crate) fn is_copy(&self) -> bool {
        self.prepared.pipeline.is_copy() && !self.can_refuse()
    }

    /// The one loop that does the whole job at these strides, if there is one. It is valid for as
    /// long as this converter or a clone of it lives.
    pub(crate) fn lone_call(&self, dst_stride: usize, src_stride: usize) -> Option<Call> {
        let line = |stride: usize| Line::new(std::ptr::null(), stride as isize);
        (self.prepared.pipeline).lone_call(line(dst_stride), line(src_stride))
    }

    /// Converts a block of a larger job, which has made the checks and set the mode.
    ///
    /// # Safety
    ///
    /// The elements of `src` are readable, those of `dst` are writable, and no byte is in both.
    #[inline(always)]
    pub(crate) unsafe fn run_block(
        &self,
        dst: Line,
        src: Line,
        count: usize,
        scratch: Scratch<'_>,
    ) {
        // SAFETY: the caller's obligations are the same.
        unsafe { self.prepared.pipeline.run_block(dst, src, count, scratch) }
    }

    /// [`Self::run_block`] in a job that is larger than the cache.
    ///
    /// # Safety
    ///
    /// As [`Self::run_block`].
    #[inline]
    pub(crate) unsafe fn stream_block(
        &self,
        [dst, src]: [Line; 2],
        count: usize,
        streamer: Streamer<'_>,
        scratch: Scratch<'_>,
    ) {
        let manner = Manner {
            streamer: Some(streamer),
            is_in_place: false,
        };
        // SAFETY: the caller's obligations are the same.
        unsafe { self.prepared.pipeline.run(dst, src, count, manner, scratch) }
    }

    /// Whether the elements are tight and apart, and need nothing but the kernel's loop.
    #[inline(always)]
    fn is_bare_run(&self, dst: Line, src: Line, count: usize) -> bool {
        let (to, from) = (dst.start.addr(), src.start.addr());
        (dst.stride as usize, src.stride as usize) == (self.dst_size, self.src_size)
            && to.wrapping_sub(from) >= count.wrapping_mul(self.src_size)
            && from.wrapping_sub(to) >= count.wrapping_mul(self.dst_size)
            && to != 0
            && from != 0
    }

    /// Converts a short, tightly packed run with next to no overhead, in the thread's own rounding
    /// mode as DirectXMath does. It gives 0, for a C export to return. If the job is anything else,
    /// or would be refused, it does nothing. It never panics.
    ///
    /// # Safety
    ///
    /// As [`Self::run_raw`].
    #[inline(always)]
    pub unsafe fn try_short_stream(
        &self,
        dst: *mut u8,
        dst_stride: usize,
        src: *const u8,
        src_stride: usize,
        count: usize,
    ) -> Option<i32> {
        let (dst, src) = (
            Line::new(dst, dst_stride as isize),
            Line::new(src, src_stride as isize),
        );
        let call = self
            .bare
            .filter(|_| count < SHORT_RUN && self.is_bare_run(dst, src, count))?;
        // SAFETY: the caller vouches for the elements, which are tight and apart.
        Some(unsafe { call.run_last(dst, src, count) })
    }

    /// [`Self::run_raw`] for one strided row in buffers of unknown length.
    ///
    /// # Safety
    ///
    /// As [`Self::run_raw`].
    #[inline]
    pub unsafe fn run_stream(
        &self,
        dst: *mut u8,
        dst_stride: usize,
        src: *const u8,
        src_stride: usize,
        count: usize,
    ) -> Result<(), CodecError> {
        let (dst, src) = (
            slice_from_raw_parts_mut(dst, usize::MAX),
            slice_from_raw_parts(src, usize::MAX),
        );
        let [dst_at, src_at] = [dst_stride, src_stride].map(|stride| Placement::strided(0, stride));
        // SAFETY: the caller's obligations are the same.
        unsafe { self.run_raw(dst, dst_at, src, src_at, Extent::line(count)) }
    }
}

/// A crew that lends no threads, so that the parts run in order.
struct InOrder<'a>(&'a dyn Crew);

impl Crew for InOrder<'_> {
    fn proceed(&self, done: usize, parts: usize) -> bool {
        self.0.proceed(done, parts)
    }
}
