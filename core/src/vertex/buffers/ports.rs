//! Checks the buffers that a caller brings to a plan's ports, and runs the plan on them.

use std::ops::Range;

use smallvec::SmallVec;

use super::VertexPlan;
use super::buffer::{needed_bytes, refuse_text};
use super::job::{Destination, VertexJob, run_jobs};
use super::plan::Port;
use crate::codec::CodecError;
use crate::memory::{Alone, Line, spans_meet};
use crate::vertex::VertexError;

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
        mut dst: impl ExactSizeIterator<Item = *mut [u8]>,
        mut src: impl ExactSizeIterator<Item = *mut [u8]>,
        count: usize,
    ) -> Result<(), VertexError> {
        if (dst.len(), src.len()) != self.port_counts() {
            return Err(self.wrong_ports(dst.len(), src.len()));
        }
        let mut lines = SmallVec::<[Line; Self::MAX_PORTS]>::new();
        // The lowest and highest address that is written, and the bytes in the first port.
        let (mut lowest, mut highest, mut length) = (usize::MAX, 0, 0);
        for (at, port) in self.ports.iter().enumerate() {
            let bytes = if at < self.written {
                dst.next()
            } else {
                src.next()
            };
            let bytes = bytes.expect("they were counted");
            if !port.fits(bytes, count) {
                return Err(port.misfit(bytes, count));
            }
            let line = port.line(bytes);
            if count > 0 {
                if let Some(slot) = port.slot.filter(|_| at >= self.written || self.is_update) {
                    // SAFETY: the caller vouches for the bytes, which are not null.
                    refuse_text(slot, unsafe { &*bytes })?;
                }
                let own = bytes.addr()..bytes.addr() + port.needed(count);
                if spans_meet(&own, &(lowest..highest)) {
                    self.refuse_overlap(&lines, &own, count)?;
                }
                if at < self.written {
                    (lowest, highest) = (lowest.min(own.start), highest.max(own.end));
                }
            }
            length = if at == 0 { bytes.len() } else { length };
            lines.push(line);
        }
        let job = VertexJob {
            plan: self,
            lines: &lines,
            count,
            length,
            is_as_planned: true,
        };
        // SAFETY: the lines lie within the caller's buffers, and those written are apart.
        unsafe { run_jobs(&[job], Destination::Existing, &Alone) }
    }

    /// Refuses the port after `lines` if its addresses meet those of one that is written.
    #[inline]
    fn refuse_overlap(
        &self,
        lines: &[Line],
        own: &Range<usize>,
        count: usize,
    ) -> Result<(), VertexError> {
        for (line, port) in lines.iter().zip(&self.ports[..self.written]) {
            let other = line.start.addr()..line.start.addr() + port.needed(count);
            if spans_meet(own, &other) {
                let [first, second] =
                    [port, &self.ports[lines.len()]].map(|port| port.name.clone());
                return Err(VertexError::Overlap { first, second });
            }
        }
        Ok(())
    }

    #[cold]
    fn wrong_ports(&self, written: usize, read: usize) -> VertexError {
        let (writes, reads) = self.port_counts();
        VertexError::InvalidArgument(format!(
            "the plan writes {writes} buffers and reads {reads}, not {written} and {read}"
        ))
    }
}

impl Port {
    /// The line of `count` vertices in `bytes`, which must hold them.
    pub(super) fn line_in(&self, bytes: *mut [u8], count: usize) -> Result<Line, VertexError> {
        let line = self.fits(bytes, count).then(|| self.line(bytes));
        line.ok_or_else(|| self.misfit(bytes, count))
    }

    #[inline(always)]
    fn line(&self, bytes: *mut [u8]) -> Line {
        Line::new(bytes.cast(), self.stride as isize)
    }

    /// Bytes in `count` vertices, or more than any buffer has.
    #[inline(always)]
    fn needed(&self, count: usize) -> usize {
        let last = count
            .checked_sub(1)
            .map(|before| before.saturating_mul(self.stride));
        last.map_or(0, |start| start.saturating_add(self.used))
    }

    #[inline(always)]
    fn fits(&self, bytes: *mut [u8], count: usize) -> bool {
        let (start, length) = (bytes.addr(), bytes.len());
        (self.needed(count) <= length)
            & (length <= isize::MAX as usize)
            & (length <= !start)
            & (start != 0 || length == 0)
    }

    #[cold]
    fn misfit(&self, bytes: *mut [u8], count: usize) -> VertexError {
        let length = bytes.len();
        let needed = needed_bytes(count, self.stride, self.used);
        let error = match self.slot {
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
                    stride: self.stride,
                    needed,
                    length,
                };
            }
            None => {
                return VertexError::ShortArray {
                    buffer: self.name.clone(),
                    needed,
                    length,
                };
            }
        };
        VertexError::Codec {
            element: self.name.clone(),
            error,
        }
    }
}
