//! The reasons to refuse a block, and the errors that name them.

use super::block::VertexBlock;
use super::job::Refusal;
use super::plan::{Dropped, Site, Transfer};
use crate::memory::{Line, Scratch};
use crate::vertex::VertexError;

impl VertexBlock<'_> {
    /// The checks that are about more than one value.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(never)]
    pub(super) unsafe fn check_relations(&self, scratch: Scratch<'_>) -> Result<(), Refusal> {
        let plan = self.job.plan;
        // SAFETY: every site lies within a vertex of its port, and only scratch is written.
        unsafe {
            for group in plan.tangled.0.iter().filter(|group| group.can_refuse) {
                self.check_group(group, false, scratch)?;
            }
            if plan.writes_constant {
                self.refuse_variety()?;
            }
            if !plan.tangled.0.is_empty() {
                self.untangle(false, scratch)?;
            }
            (plan.dropped.iter()).try_for_each(|dropped| self.refuse_change(dropped))
        }
    }

    /// Names the first value that `store` would lose. An update loses nothing that it leaves alone.
    ///
    /// # Safety
    ///
    /// As [`Self::run`], and the lines are the store's.
    #[cold]
    pub(super) unsafe fn refuse_loss(
        &self,
        store: &Transfer,
        dst: Line,
        src: Line,
        scratch: Scratch<'_>,
    ) -> Result<(), Refusal> {
        let Some(converter) = &store.converter else {
            return Ok(());
        };
        for at in 0..self.count {
            let (dst, src, vertex) = (dst.skip(at), src.skip(at), self.first + at);
            // SAFETY: this is one of the block's vertices, and an update may read its destination.
            unsafe {
                let Err(error) = converter.explain_loss(src, 1, vertex, scratch) else {
                    continue;
                };
                let patch = store.patch.as_ref().filter(|_| self.job.plan.is_update);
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
    /// As [`Self::run`].
    #[inline(never)]
    unsafe fn refuse_variety(&self) -> Result<(), Refusal> {
        /// A whole number of items of any array.
        const PART: usize = 32;
        let groups = self.job.plan.groups.iter().chain(&self.job.plan.tangled.0);
        for transfer in groups.flat_map(|group| group.loads.iter().chain(&group.stores)) {
            let Site::Port(port @ 1.., offset) = transfer.src else {
                continue;
            };
            let end = offset + transfer.src_size;
            for start in (offset..end).step_by(PART) {
                let size = PART.min(end - start);
                let line = self.job.lines[port]
                    .part(start..start + size, self.job.plan.ports[port].stride);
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
                let (usual, mut vertices) = (bytes(0), self.first..self.first + self.count);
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
    /// As [`Self::run`].
    unsafe fn refuse_change(&self, dropped: &Dropped) -> Result<(), Refusal> {
        let line = self.job.lines[dropped.port].moved(dropped.bytes.start as isize);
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
            (self.first..self.first + self.count).find(|&vertex| bits(vertex) != usual)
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
