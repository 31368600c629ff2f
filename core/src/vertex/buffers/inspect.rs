//! A job's first pass, which writes nothing and finds whatever would be refused.

use std::ops::Range;

use super::job::{Refusal, VertexBlock, VertexJob};
use super::plan::{Dropped, Group, Site, Transfer};
use crate::codec::Denormals;
use crate::memory::{Crew, Line, Scratch, find_first};
use crate::vertex::VertexError;

impl VertexJob<'_> {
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
        // Where every stride is 0, no buffer bounds the count, and one vertex stands for all.
        let count = if self.plan.vertex_bytes == 0 {
            self.count.min(1)
        } else {
            self.count
        };
        let first = find_first(crew, count, self.bytes(), |part, lowest| {
            (part.start < lowest).then(|| Some(find(part)?.0)).flatten()
        })?;
        first
            .and_then(|vertex| find(vertex..vertex + 1))
            .map_or(Ok(()), |refusal| Err(refusal.1))
    }

    /// # Safety
    ///
    /// As [`Self::check`].
    unsafe fn first_refusal(&self, part: Range<usize>) -> Option<Refusal> {
        let search = self.for_each_block(part, Denormals::Kept, |mut block, scratch| {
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
    unsafe fn inspect(&self, block: VertexBlock, scratch: Scratch<'_>) -> Result<(), Refusal> {
        let plan = self.plan;
        // SAFETY: every site lies within a vertex of its port, and only scratch is written.
        unsafe {
            for group in plan.groups.iter().chain(&plan.tangled.0) {
                if !group.can_refuse {
                    self.prefetch_skipped(group, block);
                    continue;
                }
                // Balancing leaves alone any row that has a value which would be lost.
                self.load(group, block, false, scratch);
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
            if plan.writes_constant {
                self.refuse_variety(block)?;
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
        block: VertexBlock,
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

    /// Refuses a vertex that would not get its own values from the entry that vertex 0 writes.
    ///
    /// # Safety
    ///
    /// As [`Self::check`].
    #[inline(never)]
    unsafe fn refuse_variety(&self, block: VertexBlock) -> Result<(), Refusal> {
        /// A whole number of items of any array.
        const PART: usize = 32;
        let groups = self.plan.groups.iter().chain(&self.plan.tangled.0);
        for transfer in groups.flat_map(|group| group.loads.iter().chain(&group.stores)) {
            let Site::Port(port @ 1.., offset) = transfer.src else {
                continue;
            };
            let end = offset + transfer.src_size;
            for start in (offset..end).step_by(PART) {
                let size = PART.min(end - start);
                let line = self.lines[port].part(start..start + size, self.plan.ports[port].stride);
                let bytes = |vertex: usize| {
                    let mut bytes = [0; PART];
                    // SAFETY: these bytes lie within a vertex of the job, and the copy has room.
                    unsafe {
                        Line::new(bytes.as_mut_ptr(), size as isize).copy_from(
                            line.skip(vertex),
                            size,
                            1,
                        )
                    };
                    bytes
                };
                let (usual, mut vertices) = (bytes(0), block.first..block.first + block.count);
                if let Some(vertex) = vertices.find(|&vertex| bytes(vertex) != usual) {
                    let element = transfer.element.0.clone();
                    return Err(Box::new((
                        vertex,
                        VertexError::VaryingConstant { element, vertex },
                    )));
                }
            }
        }
        Ok(())
    }

    /// # Safety
    ///
    /// As [`Self::check`].
    unsafe fn refuse_change(&self, dropped: &Dropped, block: VertexBlock) -> Result<(), Refusal> {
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
