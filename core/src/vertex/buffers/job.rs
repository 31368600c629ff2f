//! Takes a plan through its vertices, in blocks that stay in the cache while each attribute has
//! its turn. A first pass finds whatever would be refused, and only then does a second one write.
//! A fresh destination is thrown away after an error, so one pass does both for it.

use std::ops::Range;

use super::VertexPlan;
use super::block::{Pass, VertexBlock};
use crate::codec::{Balance, Denormals, with_float_mode};
use crate::memory::streaming::{CACHE_LINE, STREAMING_THRESHOLD, Streamer, fenced_if};
use crate::memory::{Crew, Line, Scratch, carve, find_first, with_scratch};
use crate::vertex::VertexError;

/// Vertices in a block: enough to hide the cost of each attribute's call.
const BLOCK: usize = 256;
/// The same when memory is the limit, where short blocks keep every buffer's reads in flight.
/// Streamed arrays want longer runs, and short vertices need more of them to repay the calls.
const LARGE_JOB_BLOCK: usize = 128;
/// The same for long vertices, and for an array whose numbers a block first copies together.
const SHORT_BLOCK: usize = 64;
/// Scratch bytes that a plan's own rows may take. The rest is for its converters.
const PLAN_SCRATCH: usize = 5 << 10;

/// A vertex that is refused, and why.
pub(super) type Refusal = Box<(usize, VertexError)>;

/// What a job may take for granted about the memory that it writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// It is the caller's, and an error must leave it as it was.
    Existing,
    /// It was allocated for this job, and is thrown away after an error. The system's clearing of
    /// its pages brings them into the cache.
    Fresh,
}

/// A plan with the memory that it is to run on.
#[derive(Clone, Copy)]
pub(super) struct VertexJob<'a> {
    pub plan: &'a VertexPlan,
    /// One for each port. A buffer's has its slot's stride, and an array's may have any.
    pub lines: &'a [Line],
    pub count: usize,
    /// Bytes in the first port, whose last vertex may lack its padding.
    pub length: usize,
    /// Whether every line has its port's stride, as the transfers' own loops expect.
    pub is_as_planned: bool,
}

/// Runs jobs of which none may write if any is refused.
///
/// # Safety
///
/// The lines are readable, and those of the written ports are writable and apart from all others.
/// Nothing else writes them, or reads those, during the call.
#[inline]
pub(super) unsafe fn run_jobs(
    jobs: &[VertexJob<'_>],
    destination: Destination,
    crew: &dyn Crew,
) -> Result<(), VertexError> {
    // SAFETY: the caller's obligations are the same, and a write follows every check.
    unsafe {
        // One block has both passes within one change of the floating-point mode.
        if let [job] = jobs
            && job.count <= job.plan.block.min(SHORT_BLOCK)
            && !job.plan.writes_constant
        {
            let passes = &[Pass::Check, Pass::Write][usize::from(!job.plan.can_refuse)..];
            return job.explain(job.run_part(0..job.count, passes, destination));
        }
        // A slot of stride 0 has every vertex checked, and only the first written.
        let is_fused =
            |job: &VertexJob<'_>| destination == Destination::Fresh && !job.plan.writes_constant;
        for job in jobs
            .iter()
            .filter(|job| job.plan.can_refuse && !is_fused(job))
        {
            job.run(Pass::Check, destination, crew)?;
        }
        jobs.iter().try_for_each(|job| {
            let pass = if is_fused(job) {
                Pass::Both
            } else {
                Pass::Write
            };
            job.run(pass, destination, crew)
        })
    }
}

impl VertexJob<'_> {
    /// Bytes that it reads and writes.
    #[inline]
    fn bytes(&self) -> usize {
        self.count.saturating_mul(self.plan.vertex_bytes)
    }

    /// # Safety
    ///
    /// As [`run_jobs`].
    #[inline(never)]
    unsafe fn run(
        &self,
        pass: Pass,
        destination: Destination,
        crew: &dyn Crew,
    ) -> Result<(), VertexError> {
        // One vertex stands for all in a slot of stride 0. Where every stride is 0, no buffer
        // bounds the count.
        let count = match (pass, self.plan.writes_constant, self.plan.vertex_bytes) {
            (Pass::Write, true, _) | (.., 0) => self.count.min(1),
            _ => self.count,
        };
        let bytes = count.saturating_mul(self.plan.vertex_bytes);
        let refused = find_first(crew, count, bytes, |part, lowest| {
            // SAFETY: the caller vouches for the lines, and no other part has these vertices.
            (part.start < lowest).then(|| unsafe { self.run_part(part, &[pass], destination) })?
        })?;
        // SAFETY: the caller's obligations are the same.
        unsafe { self.explain(refused) }
    }

    /// Takes each block through all of `passes`, and gives the start of the first that is refused.
    ///
    /// # Safety
    ///
    /// As [`run_jobs`].
    #[inline(never)]
    unsafe fn run_part(
        &self,
        part: Range<usize>,
        passes: &[Pass],
        destination: Destination,
    ) -> Option<usize> {
        let (denormals, mut refused) = (self.plan.denormals.for_count(self.count), None);
        let streams = self.bytes() >= STREAMING_THRESHOLD
            && self.is_as_planned
            && (passes, destination) == (&[Pass::Write], Destination::Existing);
        fenced_if(streams, |streamer| {
            let outcome = self.for_each_block(part, denormals, streamer, |block, scratch| {
                // SAFETY: the caller's obligations are the same.
                let mut outcomes = passes
                    .iter()
                    .map(|&pass| unsafe { block.run(pass, scratch) });
                outcomes
                    .try_for_each(|outcome| outcome)
                    .map_err(|_| block.first)
            });
            refused = outcome.err();
        });
        refused
    }

    /// The error for the first vertex that is refused, in the block that starts at `refused`.
    ///
    /// # Safety
    ///
    /// As [`run_jobs`].
    #[inline(always)]
    unsafe fn explain(&self, refused: Option<usize>) -> Result<(), VertexError> {
        // SAFETY: the caller's obligations are the same.
        refused.map_or(Ok(()), |first| unsafe { self.first_refusal(first) })
    }

    /// # Safety
    ///
    /// As [`run_jobs`].
    #[cold]
    unsafe fn first_refusal(&self, first: usize) -> Result<(), VertexError> {
        self.for_each_block(
            first..self.count,
            Denormals::Kept,
            None,
            |block, scratch| {
                // Each refusal narrows the search to the vertices before it.
                let (mut block, mut earliest) = (*block, Ok(()));
                while block.count > 0 {
                    // SAFETY: the caller's obligations are the same.
                    let Err(refusal) = (unsafe { block.run(Pass::Check, scratch) }) else {
                        break;
                    };
                    block.count = refusal.0 - block.first;
                    earliest = Err(refusal.1);
                }
                earliest
            },
        )?;
        let reason = "another thread changed the values during the call";
        Err(VertexError::InvalidArgument(reason.to_owned()))
    }

    /// Calls `visit` on the blocks of `part` in turn.
    #[inline(always)]
    fn for_each_block<E>(
        &self,
        part: Range<usize>,
        denormals: Denormals,
        streamer: Option<Streamer<'_>>,
        mut visit: impl FnMut(&VertexBlock<'_>, Scratch<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (plan, is_large) = (self.plan, self.bytes() >= STREAMING_THRESHOLD);
        let has_short_runs = plan.vertex_bytes <= CACHE_LINE || plan.ports[0].slot.is_none();
        let length = plan.block.min(match is_large {
            _ if !self.is_as_planned && !self.lines.iter().all(Line::is_whole) => SHORT_BLOCK,
            true if has_short_runs => LARGE_JOB_BLOCK,
            true => SHORT_BLOCK,
            false => BLOCK,
        });
        with_float_mode(denormals, || {
            with_scratch(|mut scratch| {
                let rows = length.next_multiple_of(Balance::GROUP);
                let mut block = VertexBlock {
                    job: self,
                    first: part.start,
                    count: 0,
                    part: (part.start, part.end),
                    staged: carve(&mut scratch, plan.staged_row, rows).start,
                    streamer,
                    is_large,
                };
                while block.first < part.end {
                    block.count = length.min(part.end - block.first);
                    visit(&block, scratch)?;
                    block.first += block.count;
                }
                Ok(())
            })
        })
    }
}

/// Vertices in a block, where each takes a staged `row` and `rest` other bytes of scratch.
pub(super) fn block_length(row: usize, rest: usize) -> usize {
    const GROUP: usize = Balance::GROUP;
    match (PLAN_SCRATCH / (row + rest).max(1)).min(BLOCK) {
        length @ GROUP.. => length / GROUP * GROUP,
        // Rows still take a whole group, which is at most 4 KB.
        _ => ((PLAN_SCRATCH - GROUP * row) / rest).max(1),
    }
}
