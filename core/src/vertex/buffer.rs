//! Vertex buffers: how many vertices they hold, and the blocks in which they are walked.

use std::ops::Range;

use super::text::starts_like_description;
use super::{Element, Layout, VertexError};
use crate::cache::STREAMING_THRESHOLD;
use crate::codec::ByteOrder;

/// The bytes of one slot, from its first vertex on.
#[derive(Clone, Copy, Debug)]
pub struct Buffer<B> {
    /// The slot that it is bound to.
    pub slot: u32,
    /// `&[u8]` to read, or `&mut [u8]` to write.
    pub bytes: B,
    /// The number of vertices or instances. `None` is all of them, with no bytes left over.
    pub count: Option<usize>,
    /// The byte order of all its elements.
    pub byte_order: ByteOrder,
}

impl<B> Buffer<B> {
    /// A whole little-endian buffer.
    pub fn new(slot: u32, bytes: B) -> Self {
        Self {
            slot,
            bytes,
            count: None,
            byte_order: ByteOrder::Little,
        }
    }

    /// The same with its bytes held in another way.
    pub fn map<C>(self, map: impl FnOnce(B) -> C) -> Buffer<C> {
        Buffer {
            slot: self.slot,
            bytes: map(self.bytes),
            count: self.count,
            byte_order: self.byte_order,
        }
    }
}

impl Layout {
    /// The number of vertices in a slot's buffer of `length` bytes, or `count` if they fit in it.
    /// The last vertex needs no padding.
    pub fn vertex_count(
        &self,
        slot: u32,
        length: usize,
        count: Option<usize>,
    ) -> Result<usize, VertexError> {
        let stride = self.stride(slot);
        let in_slot = self.elements().iter().filter(|e| e.slot == slot);
        let ends = in_slot.clone().filter(|e| self.fault(e).is_none());
        let Some(used) = ends.map(|element| element.end() as usize).max() else {
            let fault = in_slot.filter_map(|e| Some(e.error(self.fault(e)?))).next();
            let reason = "has no elements in this layout";
            return Err(fault.unwrap_or(VertexError::Slot { slot, reason }));
        };
        let Some(count) = count else {
            return match length % stride {
                left if left == 0 || left >= used => Ok(length.div_ceil(stride)),
                _ => Err(VertexError::LeftoverBytes {
                    slot,
                    stride,
                    length,
                }),
            };
        };
        let needed = (count as u128 * stride as u128).saturating_sub((stride - used) as u128);
        if needed > length as u128 {
            return Err(VertexError::ShortBuffer {
                slot,
                count,
                stride,
                needed,
                length,
            });
        }
        Ok(count)
    }

    /// For each element, the position of its slot's buffer and the number of vertices in it.
    /// The per-vertex buffers among those must agree.
    pub fn bind<'e, B: AsRef<[u8]>>(
        &self,
        elements: impl IntoIterator<Item = &'e Element>,
        buffers: &[Buffer<B>],
    ) -> Result<Vec<(usize, usize)>, VertexError> {
        let mut counts = vec![None; buffers.len()];
        let mut per_vertex: Option<(u32, usize)> = None;
        let bind = |element: &Element| {
            let slot = element.slot;
            let mut in_slot = buffers.iter().enumerate().filter(|(_, b)| b.slot == slot);
            let (position, buffer) = in_slot.next().ok_or_else(|| VertexError::MissingBuffer {
                element: element.to_string(),
                slot,
            })?;
            if in_slot.next().is_some() {
                let reason = "is given two buffers";
                return Err(VertexError::Slot { slot, reason });
            }
            let count = match counts[position] {
                Some(count) => count,
                None if starts_like_description(buffer.bytes.as_ref()) => {
                    return Err(VertexError::TextAsBuffer { slot });
                }
                None => self.vertex_count(slot, buffer.bytes.as_ref().len(), buffer.count)?,
            };
            counts[position] = Some(count);
            if !element.per_instance {
                let (first_slot, first_count) = *per_vertex.get_or_insert((slot, count));
                if first_count != count {
                    return Err(VertexError::UnequalLengths {
                        first: buffer_name(first_slot),
                        first_count,
                        second: buffer_name(slot),
                        second_count: count,
                    });
                }
            }
            Ok((position, count))
        };
        elements.into_iter().map(bind).collect()
    }
}

pub(super) fn buffer_name(slot: u32) -> String {
    format!("the buffer of slot {slot}")
}

/// Runs of vertices short enough to stay in the cache while each attribute takes its turn, and
/// long enough to hide the cost of starting that turn.
pub(super) fn blocks(count: usize, stride: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    // Whole vectors and cache lines for the kernels, whatever the size of a value.
    const GROUP: usize = 64;
    // From memory, longer runs suit the hardware's prefetcher. The values double the bytes moved.
    let is_large = count.saturating_mul(2 * stride) >= STREAMING_THRESHOLD;
    let groups = if is_large {
        (32 << 10) / GROUP / stride
    } else {
        ((12 << 10) / GROUP / stride.max(1)).min(4)
    };
    let length = groups.max(1) * GROUP;
    let starts = (0..count).step_by(length);
    starts.map(move |start| start..start + length.min(count - start))
}

/// The bytes of `rows` in an array of `length` bytes, whose last row may lack its padding.
pub(super) fn span(rows: &Range<usize>, stride: usize, length: usize) -> Range<usize> {
    rows.start * stride..rows.end.saturating_mul(stride).min(length)
}

/// Asked before each block of a long job. An error, such as [`VertexError::Stopped`], ends the job
/// and leaves earlier blocks written.
pub type Proceed<'a> = &'a mut dyn FnMut() -> Result<(), VertexError>;
