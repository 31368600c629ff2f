//! Writes elements that share bytes.
//!
//! All of them are stored in a scratch copy of those bytes, each changing only the channels whose
//! values differ. The first pass then verifies that the copy has the bits that every element asked
//! for, and otherwise names the two that conflict. The second puts the copy in the buffer.

use super::block::VertexBlock;
use super::job::Refusal;
use crate::memory::{Scratch, carve};
use crate::vertex::VertexError;

impl VertexBlock<'_> {
    /// Settles the elements that overlap in a copy of their bytes, and then, if it `writes`, puts
    /// that in the buffer. An update judges each against the original bytes. In a new buffer, a
    /// second round mends what one store's fill or rounding did to another's value.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(never)]
    pub(super) unsafe fn untangle(
        &self,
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
            (&self.job.plan.tangled, self.count, self.job.plan.is_update);
        let window = carve(&mut scratch, span.len(), count);
        let stores = || groups.iter().flat_map(|group| &group.stores);
        // SAFETY: the window has room for the span, in which every one of these stores lies.
        unsafe {
            if is_update {
                window.copy_from(
                    self.job.lines[0]
                        .skip(self.first)
                        .moved(span.start as isize),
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
                        self.load(group, true, scratch);
                    }
                    for store in &group.stores {
                        let dst = self.line(store.dst, store.dst_size, group);
                        let values = self.line(store.src, store.src_size, group);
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
                                    let vertex = self.first + vertex;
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
}
