//! Runs a conversion's stages over one line of elements.
//!
//! A lone stage goes straight between the caller's buffers if it has a loop for their strides.
//! Otherwise the elements pass in blocks through scratch space, which stays in the L1 cache.

use super::SimdLevel;
use super::conversion::Conversion;
use super::float_mode::Denormals;
use super::kernels::{Call, STREAMED_ELEMENTS, Stage};
use super::step::{Action, Step};
use crate::memory::streaming::{CACHE_LINE, PREFETCH_DISTANCE, Streamer, prefetch};
use crate::memory::{Line, Scratch};

/// When memory is the limit, short blocks keep reads, arithmetic and writes in flight together.
const LARGE_JOB_BLOCK_BYTES: usize = 1024;
/// Bytes on a line's wider side from which it pays to start on a cache line: `malloc` aligns to
/// 16 bytes, and a vector that straddles two lines costs two accesses.
const ALIGN_FROM: usize = 16 << 10;

/// What a line's job asks of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner<'a> {
    /// Only a job that does not fit in the cache has one.
    pub streamer: Option<Streamer<'a>>,
    /// Elements are written over their sources, so each block is read whole first.
    pub is_in_place: bool,
}

pub(super) struct Pipeline {
    /// Never empty.
    stages: Box<[Stage]>,
    /// The most bytes in an element on its way, as a power of two.
    widest: u32,
    /// Elements that must stay together, since their bytes are reversed together.
    pub granule: usize,
    pub denormals: Denormals,
    is_copy: bool,
}

impl Pipeline {
    /// Must be called with denormals kept.
    pub fn new(conversion: &Conversion, level: SimdLevel) -> Self {
        let granule = |side: &super::side::Side| {
            let unit = side.reversed_across();
            unit >> side.texel.size().trailing_zeros().min(unit.ilog2())
        };
        let granule = granule(&conversion.src).max(granule(&conversion.dst));
        let steps = &conversion.plan()[..];
        let stages = level.build(steps).into_boxed_slice();
        let sizes = stages
            .iter()
            .map(|stage| stage.dst_size.max(stage.src_size));
        Self {
            widest: sizes.fold(1, usize::max).next_power_of_two().ilog2(),
            stages,
            granule,
            denormals: match steps {
                _ if steps.iter().any(Step::meets_denormals) => Denormals::Kept,
                // Floats that a load has made are never denormal.
                [first, ..]
                    if first.src_size >= 4 && steps.iter().take(2).any(Step::multiplies_values) =>
                {
                    Denormals::Flushed
                }
                _ => Denormals::Either,
            },
            is_copy: matches!(
                steps,
                [Step {
                    action: Action::Copy,
                    ..
                }]
            ),
        }
    }

    #[inline]
    pub fn src_size(&self) -> usize {
        self.stages[0].src_size
    }

    #[inline]
    pub fn dst_size(&self) -> usize {
        self.stages[self.stages.len() - 1].dst_size
    }

    #[inline]
    pub fn is_copy(&self) -> bool {
        self.is_copy
    }

    /// The one call that does the whole job between these two, if there is one.
    #[inline(always)]
    pub fn lone_call(&self, dst: Line, src: Line) -> Option<Call> {
        match &*self.stages {
            [stage] => stage.between(dst, src),
            _ => None,
        }
    }

    /// Converts a line of any length.
    ///
    /// # Safety
    ///
    /// The elements of `src` are readable, and those of `dst` writable. No byte is in both,
    /// unless `manner` says so and no element is written over a later one's source.
    #[inline]
    pub unsafe fn run(
        &self,
        dst: Line,
        src: Line,
        count: usize,
        manner: Manner<'_>,
        scratch: Scratch<'_>,
    ) {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            if manner.streamer.is_some() || count << self.widest >= ALIGN_FROM {
                self.run_aligned(dst, src, count, manner, scratch);
            } else {
                self.run_part(dst, src, count, manner, false, scratch);
            }
        }
    }

    /// [`Self::run`] for elements that are apart, and few enough to stay in the cache.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(always)]
    pub unsafe fn run_block(&self, dst: Line, src: Line, count: usize, scratch: Scratch<'_>) {
        // SAFETY: the caller's obligations are the same.
        unsafe { self.run_part(dst, src, count, Manner::default(), false, scratch) }
    }

    /// Runs the elements before a cache line by themselves. Streaming stores need the
    /// destination's line, and otherwise the wider side gains more.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    unsafe fn run_aligned(
        &self,
        dst: Line,
        src: Line,
        count: usize,
        manner: Manner<'_>,
        scratch: Scratch<'_>,
    ) {
        let (dst_size, src_size) = (self.dst_size(), self.src_size());
        let streams = manner.streamer.is_some() && !manner.is_in_place && dst.is_tight(dst_size);
        let (side, size) = if streams || dst_size >= src_size {
            (dst, dst_size)
        } else {
            (src, src_size)
        };
        let head = (side.head(size)).filter(|&head| head < count && head & (self.granule - 1) == 0);
        let body = head.filter(|_| streams).map_or(0, |head| {
            (count - head) / STREAMED_ELEMENTS * STREAMED_ELEMENTS
        });
        let head = head.unwrap_or(0);
        let parts = [
            (0, head, false),
            (head, body, true),
            (head + body, count - head - body, false),
        ];
        for (first, count, streams) in parts {
            if count > 0 {
                // SAFETY: these are some of the caller's elements, in order.
                unsafe {
                    self.run_part(
                        dst.skip(first),
                        src.skip(first),
                        count,
                        manner,
                        streams,
                        scratch,
                    )
                };
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run`]. If it `streams`, the line suits [`Stage::streaming_from`].
    #[inline(always)]
    unsafe fn run_part(
        &self,
        dst: Line,
        src: Line,
        count: usize,
        manner: Manner<'_>,
        streams: bool,
        scratch: Scratch<'_>,
    ) {
        let lone = match &*self.stages {
            [stage] if streams => stage.streaming_from(src),
            [stage] if !manner.is_in_place => stage.between(dst, src),
            _ => None,
        };
        // SAFETY: the caller's obligations are the same, and the call is made for these lines.
        unsafe {
            match lone {
                Some(call) => call.run(dst, src, count),
                None => self.run_staged(dst, src, count, manner, streams, scratch),
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run_part`].
    #[inline(never)]
    unsafe fn run_staged(
        &self,
        dst: Line,
        src: Line,
        count: usize,
        manner: Manner<'_>,
        streams: bool,
        scratch: Scratch<'_>,
    ) {
        let (first, last) = (&self.stages[0], &self.stages[self.stages.len() - 1]);
        let (halves, half) = (
            scratch.as_mut_ptr().cast::<u8>(),
            1 << (scratch.len().ilog2() - 1),
        );
        let held = |turn: usize, size: usize| {
            Line::new(halves.wrapping_add(turn % 2 * half), size as isize)
        };
        let block = match half >> self.widest {
            most if manner.streamer.is_some() => (LARGE_JOB_BLOCK_BYTES
                / first.src_size.max(last.dst_size).next_power_of_two())
            .max(STREAMED_ELEMENTS)
            .min(most),
            most => most,
        };
        // Which loops run is the same for every block.
        let is_lone = self.stages.len() == 1;
        let reader = first
            .between(held(0, first.dst_size), src)
            .filter(|_| !(is_lone && manner.is_in_place));
        let before_last = if is_lone && reader.is_some() {
            src
        } else {
            held(0, last.src_size)
        };
        let writer = if streams {
            last.streaming_from(before_last)
        } else {
            last.between(dst, before_last)
        };
        for done in (0..count).step_by(block) {
            let (dst, mut from, count) = (dst.skip(done), src.skip(done), block.min(count - done));
            if manner.streamer.is_some() && (0..=CACHE_LINE as isize).contains(&from.stride) {
                for ahead in (0..count * from.stride as usize).step_by(CACHE_LINE) {
                    prefetch(from.start.wrapping_add(2 * PREFETCH_DISTANCE + ahead));
                }
            }
            // SAFETY: each half of the scratch holds a block at any stage, and the two take turns.
            // Only the first step reads the caller's source, and only the last writes.
            unsafe {
                if reader.is_none() {
                    held(1, first.src_size).copy_from(from, first.src_size, count);
                    from = held(1, first.src_size);
                }
                for (turn, stage) in self.stages.iter().enumerate() {
                    if let Some(writer) = writer.filter(|_| turn + 1 == self.stages.len()) {
                        writer.run(dst, from, count);
                    } else {
                        let call = reader.filter(|_| turn == 0).unwrap_or(stage.tight);
                        call.run(held(turn, stage.dst_size), from, count);
                        from = held(turn, stage.dst_size);
                    }
                }
                match (writer, manner.streamer) {
                    (Some(_), _) => {}
                    (None, Some(streamer)) if streams => {
                        streamer.copy(dst.start, from.start, count * last.dst_size, from.start)
                    }
                    (None, _) => dst.copy_from(from, last.dst_size, count),
                }
            }
        }
    }
}
