//! Vertex buffers: which one an element is in, and how many vertices each holds.

use crate::codec::ByteOrder;
use crate::vertex::text::starts_like_description;
use crate::vertex::{Element, Layout, VertexError};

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

    /// The same with another handle on its bytes.
    pub fn map_ref<'a, C>(&'a self, map: impl FnOnce(&'a B) -> C) -> Buffer<C> {
        Buffer {
            slot: self.slot,
            bytes: map(&self.bytes),
            count: self.count,
            byte_order: self.byte_order,
        }
    }
}

impl Buffer<&mut [u8]> {
    pub(super) fn as_raw(&mut self) -> Buffer<*mut [u8]> {
        Buffer {
            slot: self.slot,
            bytes: std::ptr::from_mut(self.bytes),
            count: self.count,
            byte_order: self.byte_order,
        }
    }
}

impl Layout {
    /// The end of a slot's last usable element, or the reason why it has none.
    pub(super) fn used_bytes(&self, slot: u32) -> Result<usize, VertexError> {
        let in_slot = self.elements().iter().filter(|e| e.slot == slot);
        let usable = in_slot.clone().filter(|e| self.fault(e).is_none());
        usable
            .map(|element| element.end() as usize)
            .max()
            .ok_or_else(|| {
                let fault = in_slot.filter_map(|e| Some(e.error(self.fault(e)?))).next();
                let reason = "has no elements in this layout";
                fault.unwrap_or(VertexError::Slot { slot, reason })
            })
    }

    /// The number of vertices in a slot's buffer of `length` bytes, or `count` if they fit in it.
    /// The last vertex needs no padding. With a stride of 0 any count fits, and the default is 1.
    pub fn vertex_count(
        &self,
        slot: u32,
        length: usize,
        count: Option<usize>,
    ) -> Result<usize, VertexError> {
        let (stride, used) = (self.stride(slot), self.used_bytes(slot)?);
        let Some(count) = count.or((stride == 0).then_some(length.min(1))) else {
            return match length % stride {
                left if left == 0 || left >= used => Ok(length.div_ceil(stride)),
                _ => Err(VertexError::LeftoverBytes {
                    slot,
                    stride,
                    length,
                }),
            };
        };
        let needed = needed_bytes(count, stride, used);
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

    /// The positions of the elements that can be read from the buffers of `slots`.
    pub fn readable(&self, slots: &[u32]) -> Result<Vec<usize>, VertexError> {
        let is_readable = |e: &Element| slots.contains(&e.slot) && self.fault(e).is_none();
        let all = 0..self.elements().len();
        let found: Vec<usize> = all
            .filter(|&at| is_readable(&self.elements()[at]))
            .collect();
        // An empty result would hide the cause, which counting a slot's vertices names.
        if let ([], [slot, ..]) = (found.as_slice(), slots) {
            self.vertex_count(*slot, 0, None)?;
        }
        Ok(found)
    }

    fn advances_by_vertex(&self, element: &Element) -> bool {
        !element.per_instance && !self.is_constant(element.slot)
    }

    /// The slots that arrays go into, each with its number of vertices or instances, from each
    /// array's element and rows. Arrays of one slot must be equally long, and so must all
    /// per-vertex arrays, but for those of a slot of stride 0.
    pub fn slot_counts<'e>(
        &self,
        arrays: impl IntoIterator<Item = (&'e Element, usize)>,
    ) -> Result<Vec<(u32, usize)>, VertexError> {
        let mut seen: Vec<(&Element, usize)> = Vec::new();
        for (element, count) in arrays {
            let must_agree = |other: &Element| {
                other.slot == element.slot
                    || (self.advances_by_vertex(other) && self.advances_by_vertex(element))
            };
            if let Some((other, rows)) = seen.iter().find(|s| must_agree(s.0) && s.1 != count) {
                return Err(VertexError::UnequalLengths {
                    first: other.to_string(),
                    first_count: *rows,
                    second: element.to_string(),
                    second_count: count,
                });
            }
            if seen.iter().all(|(other, _)| other.slot != element.slot) {
                seen.push((element, count));
            }
        }
        Ok(seen
            .iter()
            .map(|(element, count)| (element.slot, *count))
            .collect())
    }

    /// For each element, the position of its slot's buffer and the number of vertices in it.
    /// The per-vertex buffers among those must agree, and a per-vertex one of stride 0 has their count.
    pub fn bind<'e, B: AsRef<[u8]>>(
        &self,
        elements: impl IntoIterator<Item = &'e Element>,
        buffers: &[Buffer<B>],
    ) -> Result<Vec<(usize, usize)>, VertexError> {
        (buffers.iter()).try_for_each(|buffer| refuse_text(buffer.slot, buffer.bytes.as_ref()))?;
        let lengths = buffers
            .iter()
            .map(|buffer| buffer.map_ref(|bytes| bytes.as_ref().len()));
        self.bind_lengths(elements, lengths)
    }

    /// [`Self::bind`], from the length of each buffer.
    pub(super) fn bind_lengths<'e>(
        &self,
        elements: impl IntoIterator<Item = &'e Element>,
        buffers: impl ExactSizeIterator<Item = Buffer<usize>> + Clone,
    ) -> Result<Vec<(usize, usize)>, VertexError> {
        let mut counts = vec![None; buffers.len()];
        let mut per_vertex: Option<(u32, usize)> = None;
        let bind = |element: &Element| {
            let slot = element.slot;
            let mut in_slot = buffers.clone().enumerate().filter(|(_, b)| b.slot == slot);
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
                None if self.is_constant(slot)
                    && !element.per_instance
                    && buffer.count.is_none() =>
                {
                    let advances = |slot| {
                        self.elements()
                            .iter()
                            .any(|e| e.slot == slot && self.advances_by_vertex(e))
                    };
                    let other = buffers.clone().find(|other| advances(other.slot));
                    let count =
                        other.map(|other| self.vertex_count(other.slot, other.bytes, other.count));
                    self.vertex_count(slot, buffer.bytes, count.transpose()?)?
                }
                None => self.vertex_count(slot, buffer.bytes, buffer.count)?,
            };
            counts[position] = Some(count);
            if self.advances_by_vertex(element) {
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

impl Element {
    /// Refuses an array of `rows` for a buffer of `count` vertices, unless the two are equal.
    pub fn check_rows(&self, rows: usize, count: usize) -> Result<(), VertexError> {
        if rows == count {
            return Ok(());
        }
        Err(VertexError::UnequalLengths {
            first: self.to_string(),
            first_count: rows,
            second: buffer_name(self.slot),
            second_count: count,
        })
    }
}

/// Bytes in `count` vertices, of which the last has only its `used` ones.
pub(super) fn needed_bytes(count: usize, stride: usize, used: usize) -> u128 {
    count
        .checked_sub(1)
        .map_or(0, |before| before as u128 * stride as u128 + used as u128)
}

pub(super) fn buffer_name(slot: u32) -> String {
    format!("the buffer of slot {slot}")
}

/// Refuses a description that is given in place of its buffer.
#[inline(always)]
pub(super) fn refuse_text(slot: u32, bytes: &[u8]) -> Result<(), VertexError> {
    if starts_like_description(bytes) {
        return Err(VertexError::TextAsBuffer { slot });
    }
    Ok(())
}
