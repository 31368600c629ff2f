//! Where elements lie in a buffer.

use super::CodecError;
use crate::memory::{Axis, View};

/// How many elements a job has along each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// Elements in a row.
    pub width: usize,
    /// Rows in a slice.
    pub height: usize,
    /// Slices.
    pub depth: usize,
}

impl Extent {
    /// One row of `count` elements.
    pub const fn line(count: usize) -> Self {
        Self::image(count, 1)
    }

    /// One slice.
    pub const fn image(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            depth: 1,
        }
    }

    /// Whether it has no element.
    pub const fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0 || self.depth == 0
    }
}

/// Where a job's elements lie in one buffer, in bytes. `None` means tightly packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// The first element.
    pub offset: usize,
    /// From one element to the next.
    pub stride: Option<usize>,
    /// From one row to the next.
    pub row_pitch: Option<usize>,
    /// From one slice to the next.
    pub slice_pitch: Option<usize>,
    /// Whether the bottom row of each slice comes first.
    pub flipped: bool,
}

impl Placement {
    /// Tightly packed, from the first byte.
    pub const PACKED: Self = Self {
        offset: 0,
        stride: None,
        row_pitch: None,
        slice_pitch: None,
        flipped: false,
    };

    /// One field of an array of records.
    pub const fn strided(offset: usize, stride: usize) -> Self {
        Self {
            offset,
            stride: Some(stride),
            ..Self::PACKED
        }
    }

    /// An image whose rows are `row_pitch` bytes apart.
    pub const fn pitched(row_pitch: usize) -> Self {
        Self {
            row_pitch: Some(row_pitch),
            ..Self::PACKED
        }
    }

    /// The length of the shortest buffer that holds `extent`. It includes the offset, and no
    /// padding after the last element.
    pub fn bytes_needed(self, element_size: usize, extent: Extent) -> Result<usize, CodecError> {
        Ok(self.measure("buffer", element_size, extent)?.1)
    }

    /// [`Self::bytes_needed`], with the last record, row and slice padded like the others.
    pub fn padded_size(self, element_size: usize, extent: Extent) -> Result<usize, CodecError> {
        let ([.., slices], needed) = self.measure("buffer", element_size, extent)?;
        Ok(needed.max(advance(self.offset, slices.length, slices.stride as usize)?))
    }

    /// How many elements lie in one row that fills a buffer. Leftover bytes are an error unless
    /// there is a stride.
    #[inline]
    pub fn count_in(self, element_size: usize, buffer_len: usize) -> Result<usize, CodecError> {
        let ([row, ..], needed) = self.measure("buffer", element_size, Extent::line(0))?;
        check_fits("buffer", buffer_len, needed)?;
        let length = buffer_len - self.offset;
        if self.stride.is_none() && !length.is_multiple_of(element_size) {
            return Err(CodecError::LeftoverBytes {
                length,
                size: element_size,
            });
        }
        Ok(length
            .checked_sub(element_size)
            .map_or(0, |rest| rest / (row.stride as usize).max(1) + 1))
    }

    /// The elements of `extent` in the buffer called `name`, which must hold them. It may be null
    /// if there are none. The view has three axes.
    #[inline]
    pub fn view(
        self,
        name: &'static str,
        buffer: *const [u8],
        element_size: usize,
        extent: Extent,
    ) -> Result<View, CodecError> {
        let (start, axes) = self.locate(name, buffer, element_size, extent)?;
        let view = View::new(start, element_size, axes);
        Ok(if self.flipped { view.flipped(1) } else { view })
    }

    /// The first element in memory, and the three axes.
    #[inline(always)]
    pub(super) fn locate(
        self,
        name: &'static str,
        buffer: *const [u8],
        element_size: usize,
        extent: Extent,
    ) -> Result<(*const u8, [Axis; 3]), CodecError> {
        let (axes, needed) = self.measure(name, element_size, extent)?;
        check_fits(name, buffer.len(), needed)?;
        if buffer.is_null() && !extent.is_empty() {
            return Err(CodecError::NullPointer { buffer: name });
        }
        if buffer.addr().checked_add(needed).is_none() {
            let (count, step, before) = (1, needed, buffer.addr());
            return Err(CodecError::SizeOverflow {
                count,
                step,
                before,
            });
        }
        Ok((buffer.cast::<u8>().wrapping_add(self.offset), axes))
    }

    /// The three axes, and the end of the last element.
    #[inline(always)]
    fn measure(
        self,
        name: &'static str,
        size: usize,
        extent: Extent,
    ) -> Result<([Axis; 3], usize), CodecError> {
        const NAMES: [(&str, &str); 3] = [
            ("stride", "an element"),
            ("row pitch", "a row"),
            ("slice pitch", "a slice"),
        ];
        let given = [self.stride, self.row_pitch, self.slice_pitch];
        let mut axes =
            [extent.width, extent.height, extent.depth].map(|length| Axis::new(length, 0));
        let (mut tight, mut needed) = (size, size);
        for at in 0..3 {
            let (step, count) = (given[at].unwrap_or(tight), axes[at].length);
            if step < needed {
                return Err(CodecError::StrideTooSmall {
                    buffer: name,
                    step: NAMES[at].0,
                    spans: NAMES[at].1,
                    given: step,
                    needed,
                });
            }
            // Only a step that no element takes can be too long for an `isize`.
            axes[at].stride = step as isize;
            needed = if count == 0 || needed == 0 {
                0
            } else {
                advance(needed, count - 1, step)?
            };
            tight = count.saturating_mul(step);
        }
        Ok((axes, advance(self.offset, 1, needed)?))
    }
}

#[inline(always)]
fn check_fits(buffer: &'static str, given: usize, needed: usize) -> Result<(), CodecError> {
    if given < needed {
        return Err(CodecError::BufferTooSmall {
            buffer,
            given,
            needed,
        });
    }
    Ok(())
}

/// `before + count * step`, if a buffer can be that long.
#[inline]
fn advance(before: usize, count: usize, step: usize) -> Result<usize, CodecError> {
    let end = count
        .checked_mul(step)
        .and_then(|bytes| bytes.checked_add(before));
    match end {
        Some(end) if end <= isize::MAX as usize => Ok(end),
        _ => Err(CodecError::SizeOverflow {
            count,
            step,
            before,
        }),
    }
}
