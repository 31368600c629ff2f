//! Runs a conversion's stages over rows, in blocks that stay in the L1 cache.

use std::cell::RefCell;
use std::mem::swap;
use std::sync::Arc;

use super::geometry::{Extent, Region};
use super::kernels::{PREFETCH_DISTANCE, STREAMED_ELEMENTS, Stage};
use super::plan::Conversion;
use super::strided::copy_elements;
use super::{SimdLevel, with_ieee_denormals};
use crate::cache::{LINE, prefetch, stream_copy, stream_fence};

const BLOCK_BYTES: usize = 4096;
/// When memory is the limit, short blocks keep reads, arithmetic and writes in flight together.
const LARGE_JOB_BLOCK_BYTES: usize = 1024;

#[repr(align(64))]
struct Scratch([[u8; BLOCK_BYTES]; 2]);

thread_local! {
    // Kept from call to call, since clearing it would cost more than a short job.
    static SCRATCH: RefCell<Scratch> = const { RefCell::new(Scratch([[0; BLOCK_BYTES]; 2])) };
}

/// The memory of a job whose regions have been checked against it.
pub(super) enum Buffers<'a> {
    Separate { dst: &'a mut [u8], src: &'a [u8] },
    Shared(&'a mut [u8]),
}

impl Buffers<'_> {
    fn src(&self) -> &[u8] {
        match self {
            Self::Separate { src, .. } => src,
            Self::Shared(both) => both,
        }
    }

    fn dst(&mut self) -> &mut [u8] {
        match self {
            Self::Separate { dst, .. } | Self::Shared(dst) => dst,
        }
    }
}

/// A run of elements in one buffer.
#[derive(Clone, Copy)]
struct Line {
    start: usize,
    stride: usize,
}

impl Line {
    fn skip(self, elements: usize) -> Self {
        Self {
            start: self.start + elements * self.stride,
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stores {
    /// The job fits in the cache.
    Cached,
    /// It does not, but the destination cannot take streaming stores.
    Unaligned,
    Streamed,
}

pub(super) struct Pipeline {
    /// Each stage, with the size of the elements that it writes. A plain copy has none.
    stages: Vec<(Arc<dyn Stage>, usize)>,
    src_size: usize,
    dst_size: usize,
    /// Elements in a block.
    pub block: usize,
    large_job_block: usize,
    meets_denormals: bool,
}

impl Pipeline {
    pub fn new(conversion: &Conversion, level: SimdLevel) -> Self {
        let steps = conversion.plan().0;
        let stages: Vec<_> = with_ieee_denormals(|| {
            steps
                .iter()
                .map(|step| (level.build(step), step.dst_size()))
                .collect()
        });
        let (src_size, dst_size) = (conversion.src.texel.size(), conversion.dst.texel.size());
        let widest = stages
            .iter()
            .map(|(_, size)| *size)
            .fold(src_size, usize::max);
        // Whole cache lines at every size, so that each block of a row is aligned alike.
        let block = |bytes: usize| (bytes / widest).max(LINE) / LINE * LINE;
        Self {
            stages,
            src_size,
            dst_size,
            block: block(BLOCK_BYTES),
            large_job_block: block(LARGE_JOB_BLOCK_BYTES),
            meets_denormals: steps.iter().any(|step| step.meets_denormals()),
        }
    }

    /// The stage that can be called directly on tightly packed elements, if there is just one.
    pub fn only_stage(&self) -> Option<Arc<dyn Stage>> {
        match &self.stages[..] {
            [(stage, _)] if !self.meets_denormals => Some(stage.clone()),
            _ => None,
        }
    }

    pub fn run(
        &self,
        mut buffers: Buffers<'_>,
        dst: &Region,
        src: &Region,
        extent: Extent,
        is_large: bool,
    ) {
        let line = |region: &Region, start| Line {
            start,
            stride: region.steps[0],
        };
        self.with_scratch(|scratch| {
            if dst.is_one_line(extent) && src.is_one_line(extent) {
                let (to, from) = (line(dst, dst.offset), line(src, src.offset));
                return self.run_row(&mut buffers, scratch, to, from, extent.count(), is_large);
            }
            for (to, from) in dst.rows(extent).zip(src.rows(extent)) {
                self.run_row(
                    &mut buffers,
                    scratch,
                    line(dst, to),
                    line(src, from),
                    extent.width,
                    is_large,
                );
            }
        });
        if is_large {
            stream_fence();
        }
    }

    /// Converts at most [`Self::block`] elements, which start at the front of each slice.
    pub fn run_one_block(
        &self,
        dst: &mut [u8],
        dst_stride: usize,
        src: &[u8],
        src_stride: usize,
        count: usize,
    ) {
        match &self.stages[..] {
            [] => copy_elements(dst, dst_stride, src, src_stride, self.dst_size, count),
            [(stage, _)]
                if !self.meets_denormals
                    && (dst_stride, src_stride) == (self.dst_size, self.src_size) =>
            {
                stage.run(&mut dst[..count * dst_stride], &src[..count * src_stride]);
            }
            _ => self.with_scratch(|scratch| {
                let [to, from] = [dst_stride, src_stride].map(|stride| Line { start: 0, stride });
                self.run_block(
                    &mut Buffers::Separate { dst, src },
                    scratch,
                    to,
                    from,
                    count,
                    false,
                );
            }),
        }
    }

    #[inline(always)]
    fn with_scratch(&self, work: impl FnOnce(&mut Scratch)) {
        if self.meets_denormals {
            with_ieee_denormals(|| SCRATCH.with_borrow_mut(work));
        } else {
            SCRATCH.with_borrow_mut(work);
        }
    }

    fn run_row(
        &self,
        buffers: &mut Buffers<'_>,
        scratch: &mut Scratch,
        dst: Line,
        src: Line,
        count: usize,
        is_large: bool,
    ) {
        if let (Buffers::Separate { dst: to, src: from }, false) = (&mut *buffers, is_large) {
            let (to, from) = (&mut to[dst.start..], &from[src.start..]);
            match &self.stages[..] {
                [] => return copy_elements(to, dst.stride, from, src.stride, self.dst_size, count),
                [(stage, _)] if (dst.stride, src.stride) == (self.dst_size, self.src_size) => {
                    return stage.run(
                        &mut to[..count * self.dst_size],
                        &from[..count * self.src_size],
                    );
                }
                _ => {}
            }
        }
        if !is_large {
            return self.run_blocks(buffers, scratch, dst, src, count, Stores::Cached);
        }
        let Some(lead_in) = self
            .lead_in(buffers, dst)
            .filter(|&lead_in| lead_in < count)
        else {
            return self.run_blocks(buffers, scratch, dst, src, count, Stores::Unaligned);
        };
        self.run_blocks(buffers, scratch, dst, src, lead_in, Stores::Cached);
        let done = lead_in
            + self.stream_directly(
                buffers,
                dst.skip(lead_in),
                src.skip(lead_in),
                count - lead_in,
            );
        self.run_blocks(
            buffers,
            scratch,
            dst.skip(done),
            src.skip(done),
            count - done,
            Stores::Streamed,
        );
    }

    /// Lets a lone stage stream what it can of tightly packed elements, and says how many.
    fn stream_directly(
        &self,
        buffers: &mut Buffers<'_>,
        dst: Line,
        src: Line,
        count: usize,
    ) -> usize {
        let count = count - count % STREAMED_ELEMENTS;
        if let (Buffers::Separate { dst: to, src: from }, [(stage, _)]) =
            (buffers, &self.stages[..])
            && src.stride == self.src_size
            && stage.stream(
                &mut to[dst.start..][..count * dst.stride],
                &from[src.start..][..count * src.stride],
            )
        {
            return count;
        }
        0
    }

    fn run_blocks(
        &self,
        buffers: &mut Buffers<'_>,
        scratch: &mut Scratch,
        dst: Line,
        src: Line,
        count: usize,
        stores: Stores,
    ) {
        let is_large = stores != Stores::Cached;
        let block = if is_large {
            self.large_job_block
        } else {
            self.block
        };
        let mut done = 0;
        while done < count {
            let (dst, src, elements) = (dst.skip(done), src.skip(done), block.min(count - done));
            if is_large && src.stride <= LINE {
                let ahead = buffers
                    .src()
                    .as_ptr()
                    .wrapping_add(src.start + 2 * PREFETCH_DISTANCE);
                for line in 0..(elements * src.stride).div_ceil(LINE) {
                    prefetch(ahead.wrapping_add(line * LINE));
                }
            }
            self.run_block(
                buffers,
                scratch,
                dst,
                src,
                elements,
                stores == Stores::Streamed,
            );
            done += elements;
        }
    }

    /// How many elements come before one that starts a cache line, if the row can take streaming
    /// stores. They pay only for whole lines that are not being read.
    fn lead_in(&self, buffers: &Buffers<'_>, dst: Line) -> Option<usize> {
        let Buffers::Separate { dst: bytes, .. } = buffers else {
            return None;
        };
        let address = bytes.as_ptr().addr() + dst.start;
        (0..LINE).find(|count| {
            dst.stride == self.dst_size && (address + count * dst.stride).is_multiple_of(LINE)
        })
    }

    /// Stages read and write the caller's memory directly where it is tightly packed.
    fn run_block(
        &self,
        buffers: &mut Buffers<'_>,
        scratch: &mut Scratch,
        dst: Line,
        src: Line,
        count: usize,
        streams: bool,
    ) {
        let [held, spare] = &mut scratch.0;
        let (mut held, mut spare) = (&mut held[..], &mut spare[..]);
        let (mut stages, mut size) = (&self.stages[..], self.src_size);
        let from = &buffers.src()[src.start..];
        match stages {
            [(first, first_size), rest @ ..] if src.stride == size => {
                first.run(&mut held[..count * first_size], &from[..count * size]);
                (stages, size) = (rest, *first_size);
            }
            _ => copy_elements(held, size, from, src.stride, size, count),
        }
        let to = &mut buffers.dst()[dst.start..];
        for (index, (stage, stage_size)) in stages.iter().enumerate() {
            if index + 1 == stages.len() && dst.stride == self.dst_size && !streams {
                return stage.run(&mut to[..count * stage_size], &held[..count * size]);
            }
            stage.run(&mut spare[..count * stage_size], &held[..count * size]);
            swap(&mut held, &mut spare);
            size = *stage_size;
        }
        if streams {
            stream_copy(&mut to[..count * size], &held[..count * size]);
        } else {
            copy_elements(to, dst.stride, held, size, size, count);
        }
    }
}
