//! One block of a job's vertices, in which each attribute has its turn.
//!
//! A job that is larger than the cache asks for its memory ahead, and writes its arrays past the
//! cache. Vertices gain nothing by that, since they would first have to be put together.

use std::ops::Range;

use super::job::{Refusal, VertexJob};
use super::plan::{Group, Site, Transfer};
use crate::memory::streaming::{CACHE_LINE, Streamer, prefetch};
use crate::memory::{Line, Scratch, carve};

/// Vertices by which a large job's requests to memory run ahead of it.
const AHEAD: usize = 192;

/// What is done with a block.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    /// Looks for a reason to refuse it, and writes nothing.
    Check,
    Write,
    /// Writes each attribute as soon as it has passed.
    Both,
}

/// Some of a job's vertices.
#[derive(Clone, Copy)]
pub(super) struct VertexBlock<'a> {
    pub job: &'a VertexJob<'a>,
    pub first: usize,
    pub count: usize,
    /// The start and end of the part that it is in, which one thread has.
    pub part: (usize, usize),
    /// Room for a group's rows.
    pub staged: *mut u8,
    pub streamer: Option<Streamer<'a>>,
    /// Whether its job is larger than the cache.
    pub is_large: bool,
}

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

impl VertexBlock<'_> {
    /// Gives any one refusal, if the pass looks for them.
    ///
    /// # Safety
    ///
    /// As [`run_jobs`](super::job::run_jobs).
    #[inline(always)]
    pub unsafe fn run(&self, pass: Pass, scratch: Scratch<'_>) -> Result<(), Refusal> {
        let (plan, writes) = (self.job.plan, pass != Pass::Check);
        // SAFETY: every site lies within a vertex of its port, and clearing stops at its end.
        unsafe {
            if writes && plan.clears {
                let (port, start) = (&plan.ports[0], self.job.lines[0].skip(self.first).start);
                let size = (self.count * port.stride).max(port.used);
                start.write_bytes(0, size.min(self.job.length - self.first * port.stride));
            }
            if writes && !plan.tangled.0.is_empty() {
                let _ = self.untangle(true, scratch);
            }
            for group in &plan.groups {
                if pass != Pass::Write && group.can_refuse {
                    self.check_group(group, writes, scratch)?;
                } else if writes {
                    self.load(group, true, scratch);
                    for store in &group.stores {
                        self.transfer(store, group, scratch);
                    }
                } else if self.is_large {
                    self.prefetch_skipped(group);
                }
            }
            if pass != Pass::Write && plan.relates_elements {
                self.check_relations(scratch)?;
            }
        }
        Ok(())
    }

    /// Refuses a value that a store of `group` would lose, and otherwise stores them if it `writes`.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(always)]
    pub unsafe fn check_group(
        &self,
        group: &Group,
        writes: bool,
        scratch: Scratch<'_>,
    ) -> Result<(), Refusal> {
        // SAFETY: the caller's obligations are the same, and a copy has room for the block.
        unsafe {
            let is_loaded = writes || group.is_checked_staged;
            if is_loaded {
                // Balancing leaves alone any row that has a value which would be lost.
                self.load(group, writes, scratch);
            }
            for store in &group.stores {
                let site = if is_loaded { store.src } else { store.origin };
                let (mut src, mut scratch) =
                    (self.line(site, store.src_size, group), &mut *scratch);
                if !src.is_whole() && store.patch.is_none() && store.converter.is_some() {
                    let copy = carve(&mut scratch, store.src_size, self.count);
                    copy.copy_from(src, store.src_size, self.count);
                    src = copy;
                }
                if let Some(converter) = &store.converter
                    && converter.find_loss(src, self.count, scratch).is_some()
                {
                    let dst = self.line(store.dst, store.dst_size, group);
                    self.refuse_loss(store, dst, src, scratch)?;
                }
                if writes {
                    self.transfer_from(store, src, group, scratch);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn line(&self, site: Site, size: usize, group: &Group) -> Line {
        match site {
            Site::Port(port, offset) if self.job.is_as_planned && !self.is_large => {
                let line = self.job.lines[port].skip(self.first);
                Line::new(line.moved(offset as isize).start, line.stride)
            }
            Site::Port(port, offset) => self.part_of_port(port, offset..offset + size),
            Site::Staged(offset) => {
                Line::new(self.staged.wrapping_add(offset), group.row_size as isize)
            }
            Site::Zeros => Line::new(const { &[0u8; 16] }.as_ptr(), 0),
        }
    }

    /// Some `bytes` of each vertex, in any job. A large one also asks for as much of a later block.
    /// Each attribute asks for its own share, which spreads the requests among the arithmetic.
    #[inline(never)]
    fn part_of_port(&self, port: usize, bytes: Range<usize>) -> Line {
        let line = self.job.lines[port].skip(self.first);
        if self.is_large {
            let start = line.skip(AHEAD).start;
            for at in (bytes.start * self.count..bytes.end * self.count).step_by(CACHE_LINE) {
                prefetch(start.wrapping_add(at));
            }
        }
        line.part(bytes, self.job.plan.ports[port].stride)
    }

    /// Asks for a group's share of the vertex buffers that it would read, since its bytes lie
    /// among those of the groups that do run.
    fn prefetch_skipped(&self, group: &Group) {
        let ports = &self.job.plan.ports;
        for transfer in group.loads.iter().chain(&group.stores) {
            if matches!(transfer.src, Site::Port(port, _) if ports[port].slot.is_some()) {
                self.line(transfer.src, transfer.src_size, group);
            }
        }
    }

    /// Puts together the rows that a group's stores read.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(always)]
    pub unsafe fn load(&self, group: &Group, balances: bool, scratch: Scratch<'_>) {
        if !group.loads.is_empty() {
            // SAFETY: the caller's obligations are the same.
            unsafe { self.stage(group, balances, scratch) }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(never)]
    unsafe fn stage(&self, group: &Group, balances: bool, scratch: Scratch<'_>) {
        // SAFETY: the loads read the caller's lines, and fill the rows, which have room.
        unsafe {
            for load in &group.loads {
                self.transfer(load, group, scratch);
            }
            if let Some(weights) = &group.implied_weight {
                let rows = Line::new(self.staged, group.row_size as isize);
                imply_weights(rows, weights, self.count);
            }
            if let Some(balance) = group.balance.as_ref().filter(|_| balances) {
                balance.run(self.staged, self.count);
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(always)]
    unsafe fn transfer(&self, transfer: &Transfer, group: &Group, scratch: Scratch<'_>) {
        let src = self.line(transfer.src, transfer.src_size, group);
        // SAFETY: the caller's obligations are the same.
        unsafe {
            match self.streamer.filter(|_| transfer.fills_array) {
                Some(streamer) => self.stream(transfer, src, streamer, scratch),
                None => self.transfer_from(transfer, src, group, scratch),
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run`], and `src` has the transfer's values.
    #[inline(always)]
    unsafe fn transfer_from(
        &self,
        transfer: &Transfer,
        src: Line,
        group: &Group,
        scratch: Scratch<'_>,
    ) {
        let (dst, count) = (
            self.line(transfer.dst, transfer.dst_size, group),
            self.count,
        );
        // SAFETY: every site lies within a vertex of its port, or within the staged rows.
        unsafe {
            match (transfer.call, &transfer.patch) {
                (Some(call), None) if self.job.is_as_planned => call.run(dst, src, count),
                (_, None) => transfer.run(dst, src, count, scratch),
                (_, Some(patch)) => patch.update(transfer, dst, dst, src, count, scratch),
            }
        }
    }

    /// Streaming stores need whole cache lines, so each array has its own bounds between blocks:
    /// up to 63 vertices later than the block's.
    ///
    /// # Safety
    ///
    /// As [`Self::transfer_from`], and the transfer fills an array.
    #[inline(never)]
    unsafe fn stream(
        &self,
        transfer: &Transfer,
        src: Line,
        streamer: Streamer<'_>,
        scratch: Scratch<'_>,
    ) {
        let (Site::Port(port, _), Some(converter)) = (transfer.dst, &transfer.converter) else {
            unreachable!("it fills an array");
        };
        let (array, (start, end)) = (self.job.lines[port], self.part);
        let bound = |vertex: usize| match array.skip(vertex).head(transfer.dst_size) {
            Some(head) if vertex > start => end.min(vertex + head),
            _ => vertex,
        };
        let own = bound(self.first)..bound(self.first + self.count);
        let lines = [array.skip(own.start), src.skip(own.start - self.first)];
        // SAFETY: these are vertices of this thread's part.
        unsafe { converter.stream_block(lines, own.len(), streamer, scratch) }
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
