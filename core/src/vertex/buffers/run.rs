//! Takes a plan through its vertices, in blocks that stay in the cache while each attribute has
//! its turn. A first pass finds whatever would be refused, and only then does a second one write.

use std::ops::Range;

use smallvec::SmallVec;

use super::VertexPlan;
use super::buffer::refuse_text;
use super::plan::{Dropped, Group, Place, Transfer};
use crate::codec::{Balance, CodecError, Denormals, with_float_mode};
use crate::memory::streaming::{LINE, STREAMING_THRESHOLD, prefetch};
use crate::memory::{Alone, Crew, Line, Scratch, carve, find_first, split, with_scratch};
use crate::vertex::VertexError;

/// Vertices in a block: enough to hide the cost of each attribute's call.
const BLOCK: usize = 256;
/// The same when memory is the limit, where short blocks keep every buffer's reads in flight.
const LARGE_JOB_BLOCK: usize = 64;
/// Scratch bytes that a plan's own rows may take. The rest is for its converters.
const PLAN_SCRATCH: usize = 5 << 10;

/// A vertex that is refused, and why.
type Refusal = Box<(usize, VertexError)>;

impl Transfer {
    /// # Safety
    ///
    /// Each line has `count` elements of its side, and no byte is in both.
    #[inline(always)]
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
    plan: &'a VertexPlan,
    lines: &'a [Line],
    count: usize,
    /// Bytes in the first port, whose last vertex may lack its padding.
    length: usize,
}

/// Some of a job's vertices.
#[derive(Clone, Copy)]
struct Block {
    first: usize,
    count: usize,
    /// Room for a group's rows.
    staged: *mut u8,
}

impl VertexPlan {
    /// The most ports for which a run allocates nothing: as many arrays as a Direct3D 9
    /// declaration has elements, and a buffer.
    pub const MAX_PORTS: usize = 65;

    /// Runs on `count` vertices. Arrays have no gaps. After an error nothing is written.
    pub fn run(
        &self,
        dst: &mut [&mut [u8]],
        src: &[&[u8]],
        count: usize,
    ) -> Result<(), VertexError> {
        let dst = dst.iter_mut().map(|bytes| std::ptr::from_mut(*bytes));
        // SAFETY: all are borrowed for the call.
        unsafe {
            self.run_raw(
                dst,
                src.iter()
                    .map(|&bytes| std::ptr::from_ref(bytes).cast_mut()),
                count,
            )
        }
    }

    /// [`Self::run`] for buffers that may be null, or overlap. Both are refused.
    ///
    /// # Safety
    ///
    /// Unless null, `src` are readable and `dst` writable, and nothing else writes them, or reads
    /// `dst`, during the call.
    #[inline]
    pub unsafe fn run_raw(
        &self,
        dst: impl ExactSizeIterator<Item = *mut [u8]>,
        src: impl ExactSizeIterator<Item = *mut [u8]>,
        count: usize,
    ) -> Result<(), VertexError> {
        if (dst.len(), src.len()) != self.port_counts() {
            return Err(self.wrong_ports(dst.len(), src.len()));
        }
        let (mut lines, mut length) = (SmallVec::<[Line; Self::MAX_PORTS]>::new(), 0);
        let span = |line: &Line, at: usize| {
            let end = line.skip(count - 1).start.addr() + self.ports[at].used;
            line.start.addr()..end
        };
        for (at, bytes) in dst.chain(src).enumerate() {
            let line = self.line_of(at, bytes, count)?;
            if count > 0 {
                if let Some(slot) = self.ports[at].slot
                    && (at >= self.written || self.is_update)
                {
                    // SAFETY: the caller vouches for the bytes, which are not null.
                    refuse_text(slot, unsafe { &*bytes })?;
                }
                let own = span(&line, at);
                let meets = |(at, other): (usize, &Line)| {
                    let other = span(other, at);
                    own.start < other.end && other.start < own.end
                };
                if let Some(other) = lines.iter().take(self.written).enumerate().position(meets) {
                    let [first, second] = [other, at].map(|at| self.ports[at].name.clone());
                    return Err(VertexError::Overlap { first, second });
                }
            }
            length = if at == 0 { bytes.len() } else { length };
            lines.push(line);
        }
        let job = self.job(&lines, count, length);
        // SAFETY: the lines lie within the caller's buffers, and those written are apart.
        unsafe {
            job.check(&Alone)?;
            job.write(&Alone)
        }
    }

    /// The line of port `at` in `bytes`, which must hold `count` vertices.
    #[inline(always)]
    pub(super) fn line_of(
        &self,
        at: usize,
        bytes: *mut [u8],
        count: usize,
    ) -> Result<Line, VertexError> {
        let port = &self.ports[at];
        let needed =
            (count as u128 * port.stride as u128).saturating_sub((port.stride - port.used) as u128);
        let is_buffer =
            isize::try_from(bytes.len()).is_ok() && bytes.addr().checked_add(bytes.len()).is_some();
        if needed > bytes.len() as u128 || !is_buffer || (bytes.is_null() && !bytes.is_empty()) {
            return Err(self.unusable_port(at, bytes, count, needed));
        }
        Ok(Line::new(bytes.cast(), port.stride as isize))
    }

    #[cold]
    fn wrong_ports(&self, written: usize, read: usize) -> VertexError {
        let (writes, reads) = self.port_counts();
        VertexError::InvalidArgument(format!(
            "the plan writes {writes} buffers and reads {reads}, not {written} and {read}"
        ))
    }

    #[cold]
    fn unusable_port(
        &self,
        at: usize,
        bytes: *mut [u8],
        count: usize,
        needed: u128,
    ) -> VertexError {
        let (port, length) = (&self.ports[at], bytes.len());
        let error = match port.slot {
            _ if bytes.is_null() && length > 0 => CodecError::NullPointer { buffer: "buffer" },
            _ if needed <= length as u128 => CodecError::SizeOverflow {
                count: 1,
                step: length,
                before: bytes.addr(),
            },
            Some(slot) => {
                return VertexError::ShortBuffer {
                    slot,
                    count,
                    stride: port.stride,
                    needed,
                    length,
                };
            }
            None => {
                return VertexError::ShortArray {
                    buffer: port.name.clone(),
                    needed,
                    length,
                };
            }
        };
        VertexError::Codec {
            element: port.name.clone(),
            error,
        }
    }

    /// The plan on `count` vertices of one line for each port. A buffer's line has its slot's
    /// stride, and an array's may have any. `length` is the bytes in the first port.
    #[inline]
    pub fn job<'a>(&'a self, lines: &'a [Line], count: usize, length: usize) -> VertexJob<'a> {
        assert_eq!(lines.len(), self.ports.len());
        VertexJob {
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

    /// Finds whatever [`Self::write`] must not be given.
    ///
    /// # Safety
    ///
    /// The lines are readable, and nothing writes them during the call.
    #[inline]
    pub unsafe fn check(&self, crew: &dyn Crew) -> Result<(), VertexError> {
        if !self.plan.can_refuse {
            return Ok(());
        }
        // SAFETY: the caller's obligations are the same.
        let find = |part| unsafe { self.first_refusal(part) };
        let first = find_first(crew, self.count, self.bytes(), |part, lowest| {
            (part.start < lowest).then(|| Some(find(part)?.0)).flatten()
        })?;
        first
            .and_then(|vertex| find(vertex..vertex + 1))
            .map_or(Ok(()), |refusal| Err(refusal.1))
    }

    /// Does the job, which has passed [`Self::check`].
    ///
    /// # Safety
    ///
    /// The lines are readable, and those of the written ports are writable and apart from all
    /// others. Nothing else writes them, or reads those, during the call.
    #[inline]
    pub unsafe fn write(&self, crew: &dyn Crew) -> Result<(), VertexError> {
        let denormals = match self.plan.denormals {
            Some(Denormals::Flushed) if self.count >= BLOCK => Denormals::Flushed,
            Some(Denormals::Kept) => Denormals::Kept,
            _ => Denormals::Either,
        };
        Ok(split(crew, self.count, self.bytes(), |part| {
            let _ = self.for_each_block(part, denormals, self.lines, |block, scratch| {
                // SAFETY: the caller vouches for the lines, and no other part has these vertices.
                unsafe { self.write_block(block, scratch) };
                Ok(())
            });
        })?)
    }

    /// Calls `visit` on the blocks of `part` in turn, while `ahead` is fetched from memory.
    #[inline(always)]
    fn for_each_block(
        &self,
        part: Range<usize>,
        denormals: Denormals,
        ahead: &[Line],
        mut visit: impl FnMut(Block, Scratch<'_>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let is_large = self.bytes() >= STREAMING_THRESHOLD;
        let length = if is_large {
            self.plan.block.min(LARGE_JOB_BLOCK)
        } else {
            self.plan.block
        };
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
                    for line in ahead
                        .iter()
                        .filter(|line| is_large && (0..=2 * LINE as isize).contains(&line.stride))
                    {
                        let start = line.skip(first + 2 * length).start;
                        (0..count * line.stride as usize)
                            .step_by(LINE)
                            .for_each(|at| prefetch(start.wrapping_add(at)));
                    }
                    visit(
                        Block {
                            first,
                            count,
                            staged,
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
    fn line(&self, place: Place, size: usize, group: &Group, block: Block) -> Line {
        match place {
            Place::Port(port, offset) => {
                let line = self.lines[port].skip(block.first);
                if line.is_whole() {
                    line.moved(offset as isize)
                } else {
                    line.part(offset..offset + size, self.plan.ports[port].stride)
                }
            }
            Place::Staged(offset) => {
                Line::new(block.staged.wrapping_add(offset), group.row_size as isize)
            }
            Place::Zeros => Line::new(const { &[0u8; 16] }.as_ptr(), 0),
        }
    }

    #[inline(always)]
    fn lines_of(&self, transfer: &Transfer, group: &Group, block: Block) -> (Line, Line) {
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
    unsafe fn load(&self, group: &Group, block: Block, scratch: Scratch<'_>) {
        // SAFETY: the loads read the caller's lines, and fill the rows, which have room.
        unsafe {
            for load in &group.loads {
                let (dst, src) = self.lines_of(load, group, block);
                load.run(dst, src, block.count, scratch);
            }
            if let Some(balance) = &group.balance {
                balance.run(block.staged, block.count);
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::write`].
    #[inline(always)]
    unsafe fn write_block(&self, block: Block, scratch: Scratch<'_>) {
        let plan = self.plan;
        // SAFETY: every place lies within a vertex of its port, and clearing stops at its end.
        unsafe {
            if plan.clears {
                let (stride, start) = (plan.ports[0].stride, self.lines[0].skip(block.first).start);
                start.write_bytes(
                    0,
                    (block.count * stride).min(self.length - block.first * stride),
                );
            }
            if !plan.tangled.0.is_empty() {
                let _ = self.untangle(block, true, scratch);
            }
            for group in &plan.groups {
                self.load(group, block, scratch);
                for store in &group.stores {
                    let (dst, src) = self.lines_of(store, group, block);
                    match &store.patch {
                        None => store.run(dst, src, block.count, scratch),
                        Some(patch) => patch.update(store, dst, dst, src, block.count, scratch),
                    }
                }
            }
        }
    }

    /// Settles the elements that overlap in a copy of their bytes, and then, if it `writes`, puts
    /// that in the buffer. An update judges each against the original bytes. In a new buffer, a
    /// second round mends what one store's fill or rounding did to another's value.
    ///
    /// # Safety
    ///
    /// As [`Self::write`] if it writes, and otherwise as [`Self::check`].
    #[inline(never)]
    unsafe fn untangle(
        &self,
        block: Block,
        writes: bool,
        mut scratch: Scratch<'_>,
    ) -> Result<(), Refusal> {
        #[derive(Clone, Copy, PartialEq)]
        enum Round {
            Store,
            Patch,
            Verify,
            Publish,
        }
        let ((groups, span), count, is_update) =
            (&self.plan.tangled, block.count, self.plan.is_update);
        let window = carve(&mut scratch, span.len(), count);
        let stores = || groups.iter().flat_map(|group| &group.stores);
        // SAFETY: the window has room for the span, in which every one of these stores lies.
        unsafe {
            if is_update {
                window.copy_from(
                    self.lines[0].skip(block.first).moved(span.start as isize),
                    span.len(),
                    count,
                );
            } else {
                window.start.write_bytes(0, span.len() * count);
            }
            let rounds = [
                Round::Store,
                Round::Patch,
                if writes {
                    Round::Publish
                } else {
                    Round::Verify
                },
            ];
            for round in rounds.into_iter().skip(is_update.into()) {
                for group in groups {
                    if round != Round::Publish {
                        self.load(group, block, scratch);
                    }
                    for store in &group.stores {
                        let (dst, values) = self.lines_of(store, group, block);
                        let held = window.moved((store.written().start - span.start) as isize);
                        let judged = if is_update { dst } else { held };
                        match (round, &store.patch) {
                            (Round::Publish, _) => dst.copy_from(held, store.dst_size, count),
                            (Round::Store, _) | (Round::Patch, None) => {
                                store.run(held, values, count, scratch)
                            }
                            (Round::Patch, Some(patch)) => {
                                patch.update(store, held, judged, values, count, scratch)
                            }
                            (Round::Verify, None) => {}
                            (Round::Verify, Some(patch)) => {
                                let changes = patch.compare(store, judged, values, count, scratch);
                                if let Some(vertex) =
                                    changes.and_then(|changes| changes.first_unmet(held))
                                {
                                    let rival = stores().rfind(|other| {
                                        !std::ptr::eq(*other, store) && other.overlaps(store)
                                    });
                                    let [first, second] = [store, rival.unwrap_or(store)]
                                        .map(|s| s.element.0.clone());
                                    let vertex = block.first + vertex;
                                    return Err(Box::new((
                                        vertex,
                                        VertexError::Conflict {
                                            first,
                                            second,
                                            vertex,
                                        },
                                    )));
                                }
                            }
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// # Safety
    ///
    /// As [`Self::check`].
    unsafe fn first_refusal(&self, part: Range<usize>) -> Option<Refusal> {
        let read = &self.lines[self.plan.written..];
        let ahead = if self.plan.ports[self.plan.written].slot.is_some() {
            read
        } else {
            &[]
        };
        let search = self.for_each_block(part, Denormals::Kept, ahead, |mut block, scratch| {
            // Each refusal narrows the search to the vertices before it.
            let mut first = Ok(());
            while block.count > 0 {
                // SAFETY: the caller's obligations are the same.
                let Err(refusal) = (unsafe { self.inspect(block, scratch) }) else {
                    break;
                };
                block.count = refusal.0 - block.first;
                first = Err(refusal);
            }
            first
        });
        search.err()
    }

    /// Gives any one refusal within a block.
    ///
    /// # Safety
    ///
    /// As [`Self::check`].
    #[inline(always)]
    unsafe fn inspect(&self, block: Block, scratch: Scratch<'_>) -> Result<(), Refusal> {
        let plan = self.plan;
        // SAFETY: every place lies within a vertex of its port, and only scratch is written.
        unsafe {
            for group in plan
                .groups
                .iter()
                .chain(&plan.tangled.0)
                .filter(|group| group.can_refuse())
            {
                self.load(group, block, scratch);
                for store in &group.stores {
                    let Some(converter) = &store.converter else {
                        continue;
                    };
                    let src = self.line(store.src, store.src_size, group, block);
                    if converter.find_loss(src, block.count, scratch).is_some() {
                        self.refuse_loss(store, group, block, scratch)?;
                    }
                }
            }
            if !plan.tangled.0.is_empty() {
                self.untangle(block, false, scratch)?;
            }
            plan.dropped
                .iter()
                .try_for_each(|dropped| self.refuse_change(dropped, block))
        }
    }

    /// Names the first value that `store` would lose. An update loses nothing that it leaves alone.
    ///
    /// # Safety
    ///
    /// As [`Self::check`].
    #[cold]
    unsafe fn refuse_loss(
        &self,
        store: &Transfer,
        group: &Group,
        block: Block,
        scratch: Scratch<'_>,
    ) -> Result<(), Refusal> {
        let (Some(converter), (dst, src)) = (&store.converter, self.lines_of(store, group, block))
        else {
            return Ok(());
        };
        for at in 0..block.count {
            let (dst, src, vertex) = (dst.skip(at), src.skip(at), block.first + at);
            // SAFETY: this is one of the block's vertices, and an update may read its destination.
            unsafe {
                let Err(error) = converter.explain_loss(src, 1, vertex, scratch) else {
                    continue;
                };
                let patch = store.patch.as_ref().filter(|_| self.plan.is_update);
                if patch.is_none_or(|patch| {
                    patch
                        .compare(store, dst, src, 1, scratch)
                        .is_some_and(|changes| changes.mask(0) != 0)
                }) {
                    let (element, error) = (
                        store.element.0.clone(),
                        error.after_channels(store.element.1),
                    );
                    return Err(Box::new((vertex, VertexError::Codec { element, error })));
                }
            }
        }
        Ok(())
    }

    /// # Safety
    ///
    /// As [`Self::check`].
    unsafe fn refuse_change(&self, dropped: &Dropped, block: Block) -> Result<(), Refusal> {
        let line = self.lines[dropped.port].moved(dropped.bytes.start as isize);
        let changed = with_known_size!(size = dropped.bytes.len(), [1, 2, 4], {
            let bits = |vertex: usize| {
                let mut bytes = [0; 4];
                // SAFETY: these bytes lie within a vertex of the job.
                unsafe {
                    line.skip(vertex)
                        .start
                        .copy_to_nonoverlapping(bytes.as_mut_ptr(), size)
                };
                u32::from_le_bytes(bytes) & dropped.mask
            };
            let usual = bits(0);
            (block.first..block.first + block.count).find(|&vertex| bits(vertex) != usual)
        });
        let Some(vertex) = changed else { return Ok(()) };
        let (element, channel) = dropped.element.clone();
        Err(Box::new((
            vertex,
            VertexError::DroppedChannel {
                element,
                channel,
                vertex,
            },
        )))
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
