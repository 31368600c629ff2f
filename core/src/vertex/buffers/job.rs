//! Takes a plan through its vertices, in blocks that stay in the cache while each attribute has
//! its turn. A first pass finds whatever would be refused, and only then does a second one write.

use std::ops::Range;

use super::VertexPlan;
use super::plan::{Group, Site, Transfer};
use crate::codec::{Balance, Denormals, with_float_mode};
use crate::memory::streaming::{CACHE_LINE, STREAMING_THRESHOLD, prefetch};
use crate::memory::{Crew, Line, Scratch, carve, split, with_scratch};
use crate::vertex::VertexError;

/// Vertices in a block: enough to hide the cost of each attribute's call.
const BLOCK: usize = 256;
/// The same when memory is the limit, where short blocks keep every buffer's reads in flight.
const LARGE_JOB_BLOCK: usize = 64;
/// Vertices by which such a job's requests to memory run ahead of it.
const AHEAD: usize = 192;
/// Scratch bytes that a plan's own rows may take. The rest is for its converters.
const PLAN_SCRATCH: usize = 5 << 10;

/// A vertex that is refused, and why.
pub(super) type Refusal = Box<(usize, VertexError)>;

impl Transfer {
    /// # Safety
    ///
    /// Each line has `count` elements of its side, and no byte is in both.
    #[inline(never)]
    pub(super) unsafe fn run(&self, dst: Line, src: Line, count: usize, scratch: Scratch<'_>) {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            match &self.converter {
                Some(converter) => converter.run_block(dst, src, count, scratch),
                None => dst.copy_from(src, self.dst_size, count),
            }
        }
    }
}

/// A plan with the memory that it is to run on.
#[derive(Clone, Copy)]
pub struct VertexJob<'a> {
    pub(super) plan: &'a VertexPlan,
    pub(super) lines: &'a [Line],
    pub(super) count: usize,
    /// Bytes in the first port, whose last vertex may lack its padding.
    length: usize,
    /// Whether every line has its port's stride, as the transfers' own loops expect.
    is_as_planned: bool,
}

/// Some of a job's vertices.
#[derive(Clone, Copy)]
pub(super) struct VertexBlock {
    pub first: usize,
    pub count: usize,
    /// Room for a group's rows.
    staged: *mut u8,
    /// Whether its job is larger than the cache.
    is_large: bool,
}

impl VertexPlan {
    /// The plan on `count` vertices of one line for each port. A buffer's line has its slot's
    /// stride, and an array's may have any. `length` is the bytes in the first port.
    #[inline]
    pub fn job<'a>(&'a self, lines: &'a [Line], count: usize, length: usize) -> VertexJob<'a> {
        assert_eq!(lines.len(), self.ports.len());
        let mut ports = lines.iter().zip(&self.ports);
        VertexJob {
            is_as_planned: ports.all(|(line, port)| line.is_tight(port.stride)),
            plan: self,
            lines,
            count,
            length,
        }
    }
}

impl VertexJob<'_> {
    /// Bytes that it reads and writes.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.count.saturating_mul(self.plan.vertex_bytes)
    }

    /// Does the job, which has passed [`Self::check`].
    ///
    /// # Safety
    ///
    /// The lines are readable, and those of the written ports are writable and apart from all
    /// others. Nothing else writes them, or reads those, during the call.
    #[inline]
    pub unsafe fn write(&self, crew: &dyn Crew) -> Result<(), VertexError> {
        let denormals = self.plan.denormals.for_count(self.count);
        let count = if self.plan.writes_constant {
            self.count.min(1)
        } else {
            self.count
        };
        Ok(split(
            crew,
            count,
            count.saturating_mul(self.plan.vertex_bytes),
            |part| {
                let _ = self.for_each_block(part, denormals, |block, scratch| {
                    // SAFETY: the caller vouches for the lines, and no other part has these vertices.
                    unsafe { self.write_block(block, scratch) };
                    Ok(())
                });
            },
        )?)
    }

    /// Calls `visit` on the blocks of `part` in turn.
    #[inline(always)]
    pub(super) fn for_each_block(
        &self,
        part: Range<usize>,
        denormals: Denormals,
        mut visit: impl FnMut(VertexBlock, Scratch<'_>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let is_large = self.bytes() >= STREAMING_THRESHOLD;
        let length = self
            .plan
            .block
            .min(if is_large { LARGE_JOB_BLOCK } else { BLOCK });
        with_float_mode(denormals, || {
            with_scratch(|mut scratch| {
                let staged = carve(
                    &mut scratch,
                    self.plan.staged_row,
                    length.next_multiple_of(Balance::GROUP),
                )
                .start;
                let mut first = part.start;
                while first < part.end {
                    let count = length.min(part.end - first);
                    visit(
                        VertexBlock {
                            first,
                            count,
                            staged,
                            is_large,
                        },
                        scratch,
                    )?;
                    first += count;
                }
                Ok(())
            })
        })
    }

    #[inline(always)]
    pub(super) fn line(&self, site: Site, size: usize, group: &Group, block: VertexBlock) -> Line {
        match site {
            Site::Port(port, offset) => {
                let line = self.lines[port].skip(block.first);
                if block.is_large {
                    prefetch_share(line, offset..offset + size, block.count);
                }
                if self.is_as_planned {
                    Line::new(line.moved(offset as isize).start, line.stride)
                } else {
                    line.part(offset..offset + size, self.plan.ports[port].stride)
                }
            }
            Site::Staged(offset) => {
                Line::new(block.staged.wrapping_add(offset), group.row_size as isize)
            }
            Site::Zeros => Line::new(const { &[0u8; 16] }.as_ptr(), 0),
        }
    }

    /// Asks for a group's share of the vertex buffers that it would read, since its bytes lie
    /// among those of the groups that do run.
    #[inline(always)]
    pub(super) fn prefetch_skipped(&self, group: &Group, block: VertexBlock) {
        for transfer in (group.loads.iter().chain(&group.stores)).filter(|_| block.is_large) {
            if matches!(transfer.src, Site::Port(port, _) if self.plan.ports[port].slot.is_some()) {
                self.line(transfer.src, transfer.src_size, group, block);
            }
        }
    }

    #[inline(always)]
    pub(super) fn lines_of(
        &self,
        transfer: &Transfer,
        group: &Group,
        block: VertexBlock,
    ) -> (Line, Line) {
        (
            self.line(transfer.dst, transfer.dst_size, group, block),
            self.line(transfer.src, transfer.src_size, group, block),
        )
    }

    /// Puts together the rows that a group's stores read.
    ///
    /// # Safety
    ///
    /// As [`Self::check`].
    #[inline(always)]
    pub(super) unsafe fn load(
        &self,
        group: &Group,
        block: VertexBlock,
        balances: bool,
        scratch: Scratch<'_>,
    ) {
        // SAFETY: the loads read the caller's lines, and fill the rows, which have room.
        unsafe {
            for load in &group.loads {
                self.transfer(load, group, block, scratch);
            }
            if let Some(weights) = &group.implied_weight {
                imply_weights(
                    Line::new(block.staged, group.row_size as isize),
                    weights,
                    block.count,
                );
            }
            if let Some(balance) = group.balance.as_ref().filter(|_| balances) {
                balance.run(block.staged, block.count);
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::write`], or as [`Self::check`] for a load.
    #[inline(always)]
    unsafe fn transfer(
        &self,
        transfer: &Transfer,
        group: &Group,
        block: VertexBlock,
        scratch: Scratch<'_>,
    ) {
        let (dst, src) = self.lines_of(transfer, group, block);
        // SAFETY: every site lies within a vertex of its port, or within the staged rows.
        unsafe {
            match (transfer.call, &transfer.patch) {
                (Some(call), None) if self.is_as_planned => call.run(dst, src, block.count),
                (_, None) => transfer.run(dst, src, block.count, scratch),
                (_, Some(patch)) => patch.update(transfer, dst, dst, src, block.count, scratch),
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::write`].
    #[inline(always)]
    unsafe fn write_block(&self, block: VertexBlock, scratch: Scratch<'_>) {
        let plan = self.plan;
        // SAFETY: every site lies within a vertex of its port, and clearing stops at its end.
        unsafe {
            if plan.clears {
                let (stride, start) = (plan.ports[0].stride, self.lines[0].skip(block.first).start);
                let size = (block.count * stride).max(plan.ports[0].used);
                start.write_bytes(0, size.min(self.length - block.first * stride));
            }
            if !plan.tangled.0.is_empty() {
                let _ = self.untangle(block, true, scratch);
            }
            for group in &plan.groups {
                self.load(group, block, true, scratch);
                for store in &group.stores {
                    self.transfer(store, group, block, scratch);
                }
            }
        }
    }
}

/// Puts after the `weights` of each row what they lack of 1, unless that is only their rounding.
///
/// # Safety
///
/// `rows` has `count` rows with room for one more float, and the weights are initialised.
#[inline(never)]
unsafe fn imply_weights(rows: Line, weights: &Range<usize>, count: usize) {
    for row in 0..count {
        let floats = rows.skip(row).start.cast::<f32>();
        // SAFETY: these floats lie within the caller's row.
        unsafe {
            let rest = weights
                .clone()
                .fold(1.0, |rest, at| rest - floats.add(at).read_unaligned());
            let rest = if rest.abs() <= 2.0 * f32::EPSILON {
                0.0
            } else {
                rest
            };
            floats.add(weights.end).write_unaligned(rest);
        }
    }
}

/// Asks for as much of a later block as `bytes` is of a vertex. Each attribute asks for its own
/// share, which spreads the requests among the arithmetic.
#[inline(always)]
fn prefetch_share(line: Line, bytes: Range<usize>, count: usize) {
    let start = line.skip(AHEAD).start;
    for at in (bytes.start * count..bytes.end * count).step_by(CACHE_LINE) {
        prefetch(start.wrapping_add(at));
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
