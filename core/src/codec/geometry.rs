//! Where elements lie in a buffer.

use super::CodecError;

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

    /// Does not overflow once a [`Region`] has been made from it, unless it is empty.
    pub(super) const fn count(self) -> usize {
        self.width * self.height * self.depth
    }

    pub(super) const fn counts(self) -> [usize; 3] {
        [self.width, self.height, self.depth]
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
}

impl Placement {
    /// Tightly packed, from the first byte.
    pub const PACKED: Self = Self {
        offset: 0,
        stride: None,
        row_pitch: None,
        slice_pitch: None,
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
        Ok(Region::new("buffer", self, element_size, extent)?.end())
    }

    /// The stride, if `extent` is one row that has no pitch and fits in the buffer.
    #[inline(always)]
    pub(super) fn stride_if_row_fits(
        self,
        element_size: usize,
        extent: Extent,
        buffer_len: usize,
    ) -> Option<usize> {
        let stride = self.stride.unwrap_or(element_size);
        let last = extent
            .width
            .checked_sub(1)?
            .checked_mul(stride)?
            .checked_add(self.offset)?;
        let is_row = matches!(
            (
                extent.height,
                extent.depth,
                self.row_pitch,
                self.slice_pitch
            ),
            (1, 1, None, None)
        );
        (is_row && stride >= element_size && last.checked_add(element_size)? <= buffer_len)
            .then_some(stride)
    }

    /// How many elements lie in one row that fills a buffer. Leftover bytes are an error unless
    /// there is a stride.
    pub fn count_in(self, element_size: usize, buffer_len: usize) -> Result<usize, CodecError> {
        let region = Region::new("buffer", self, element_size, Extent::line(0))?;
        region.check_fits(buffer_len)?;
        let length = buffer_len - self.offset;
        if self.stride.is_none() && !length.is_multiple_of(element_size) {
            return Err(CodecError::LeftoverBytes {
                length,
                size: element_size,
            });
        }
        Ok(length
            .checked_sub(element_size)
            .map_or(0, |rest| rest / region.steps[0].max(1) + 1))
    }
}

/// A [`Placement`] that has been checked against an element size and an extent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    name: &'static str,
    pub offset: usize,
    /// The stride, the row pitch and the slice pitch.
    pub steps: [usize; 3],
    /// Bytes from first to last of an element, a row, a slice and the whole.
    pub spans: [usize; 4],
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

impl Region {
    #[inline]
    pub fn new(
        name: &'static str,
        at: Placement,
        size: usize,
        extent: Extent,
    ) -> Result<Self, CodecError> {
        // For a lone row, which is most jobs, two of the three axes fold away.
        if let (1, 1, None, None) = (extent.height, extent.depth, at.row_pitch, at.slice_pitch) {
            let at = Placement {
                row_pitch: None,
                slice_pitch: None,
                ..at
            };
            return Self::along_axes(name, at, size, Extent::line(extent.width));
        }
        Self::along_axes(name, at, size, extent)
    }

    #[inline(always)]
    fn along_axes(
        name: &'static str,
        at: Placement,
        size: usize,
        extent: Extent,
    ) -> Result<Self, CodecError> {
        const AXES: [(&str, &str); 3] = [
            ("stride", "an element"),
            ("row pitch", "a row"),
            ("slice pitch", "a slice"),
        ];
        let (mut steps, mut spans) = ([0; 3], [size; 4]);
        let mut tight = size;
        let given = [at.stride, at.row_pitch, at.slice_pitch];
        for axis in 0..3 {
            let (given, count) = (given[axis], extent.counts()[axis]);
            let (step, needed) = (given.unwrap_or(tight), spans[axis]);
            if step < needed {
                return Err(CodecError::StrideTooSmall {
                    buffer: name,
                    step: AXES[axis].0,
                    spans: AXES[axis].1,
                    given: step,
                    needed,
                });
            }
            steps[axis] = step;
            spans[axis + 1] = if count == 0 || needed == 0 {
                0
            } else {
                advance(needed, count - 1, step)?
            };
            tight = count.saturating_mul(step);
        }
        advance(at.offset, 1, spans[3])?;
        Ok(Self {
            name,
            offset: at.offset,
            steps,
            spans,
        })
    }

    pub fn end(&self) -> usize {
        self.offset + self.spans[3]
    }

    #[inline]
    pub fn check_fits(&self, buffer_len: usize) -> Result<(), CodecError> {
        if buffer_len < self.end() {
            return Err(CodecError::BufferTooSmall {
                buffer: self.name,
                given: buffer_len,
                needed: self.end(),
            });
        }
        Ok(())
    }

    pub fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// The offset of each row's first element, in order.
    pub fn rows(self, extent: Extent) -> impl Iterator<Item = usize> {
        let slices = (0..extent.depth).map(move |z| self.offset + z * self.steps[2]);
        slices.flat_map(move |slice| (0..extent.height).map(move |y| slice + y * self.steps[1]))
    }

    /// Whether every element is one stride after the one before, across rows and slices too.
    pub fn is_one_line(&self, extent: Extent) -> bool {
        let row = extent.width.checked_mul(self.steps[0]);
        (extent.height == 1 || Some(self.steps[1]) == row)
            && (extent.depth == 1
                || Some(self.steps[2]) == row.and_then(|row| row.checked_mul(extent.height)))
    }

    /// Whether the two, at offsets in one buffer, have no byte between first and last in common.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        self.end() <= other.offset || other.end() <= self.offset
    }

    pub fn check_overlap(&self, other: &Self, extent: Extent) -> Result<(), CodecError> {
        let allowed =
            extent.is_empty() || self.is_apart_from(other) || self.can_share_with(other, extent);
        if allowed {
            Ok(())
        } else {
            Err(CodecError::Overlap)
        }
    }

    /// Whether the two are the very same elements, or separate fields of the same records, where a
    /// record is an element, a row or a slice.
    fn can_share_with(&self, other: &Self, extent: Extent) -> bool {
        let axes = |from: usize| (from..3).filter(move |&axis| extent.counts()[axis] > 1);
        let same_steps = |from| axes(from).all(|axis| self.steps[axis] == other.steps[axis]);
        let (first, second) = if self.offset <= other.offset {
            (self, other)
        } else {
            (other, self)
        };
        let distance = second.offset - first.offset;
        let in_place = distance == 0 && self.spans[0] == other.spans[0] && same_steps(0);
        let separate_fields = |axis: usize| {
            let record = self.steps[axis];
            let field = distance % record;
            let fits_record = first.spans[axis] <= field && field + second.spans[axis] <= record;
            // Rows and slices must start on records, or else after the last field of the one before.
            let aligned = axes(axis + 1).all(|larger| self.steps[larger].is_multiple_of(record));
            let clear =
                axes(axis + 1).all(|larger| distance + second.spans[larger] <= self.steps[larger]);
            same_steps(axis) && fits_record && (aligned || clear)
        };
        in_place || axes(0).any(separate_fields)
    }
}
