//! Elements along any number of axes.

use std::ops::Range;

use smallvec::SmallVec;

use super::Line;

/// A number of things, evenly spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// How many.
    pub length: usize,
    /// Bytes from one to the next.
    pub stride: isize,
}

impl Axis {
    /// From its two members.
    #[inline]
    pub const fn new(length: usize, stride: isize) -> Self {
        Self { length, stride }
    }

    /// `span`, which is the addresses of one thing, widened to those of them all.
    #[inline]
    pub(super) fn widen(self, span: Range<usize>) -> Range<usize> {
        let reach = (self.stride).wrapping_mul(self.length.saturating_sub(1) as isize);
        span.start.wrapping_add_signed(reach.min(0))..span.end.wrapping_add_signed(reach.max(0))
    }
}

/// Where the elements of one side of a job lie: a run, a pitched or flipped image, a NumPy array
/// of any layout, or one attribute of a vertex buffer. Like a [`Line`], it is only an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The first element. Its stride is not used.
    pub(super) first: Line,
    pub(super) size: usize,
    /// Innermost first.
    pub(super) axes: SmallVec<[Axis; 3]>,
}

impl View {
    /// Elements of `size` bytes along `axes`, of which the innermost comes first.
    #[inline]
    pub fn new(start: *const u8, size: usize, axes: impl IntoIterator<Item = Axis>) -> Self {
        let mut view = Self {
            first: Line::new(start, 0),
            size,
            axes: SmallVec::new(),
        };
        // Collecting would build them elsewhere, and then move them.
        axes.into_iter().for_each(|axis| view.axes.push(axis));
        view
    }

    /// Elements that follow each other at one `stride`, seen as a `shape` whose last axis is the
    /// innermost.
    #[inline]
    pub fn shaped(start: *const u8, size: usize, mut stride: isize, shape: &[usize]) -> Self {
        let axes = shape.iter().rev().map(|&length| {
            let axis = Axis::new(length, stride);
            stride = stride.wrapping_mul(length as isize);
            axis
        });
        Self::new(start, size, axes)
    }

    /// Its innermost axis, continued or cut short to fill a `shape` whose last axis is the innermost.
    #[inline]
    #[must_use]
    pub fn reshaped(&self, shape: &[usize]) -> Self {
        Self {
            first: self.first,
            ..Self::shaped(self.first.start, self.size, self.line().stride, shape)
        }
    }

    /// The length of each axis, outermost first.
    #[inline]
    pub(super) fn shape(&self) -> SmallVec<[usize; 3]> {
        self.axes.iter().rev().map(|axis| axis.length).collect()
    }

    /// Its shape with no gaps, from address 0.
    pub(crate) fn compacted(&self) -> Self {
        Self::shaped(
            std::ptr::null(),
            self.size,
            self.size as isize,
            &self.shape(),
        )
    }

    /// The same, where each element is made of `items` that may lie apart.
    #[inline]
    #[must_use]
    pub fn with_items(mut self, items: Axis) -> Self {
        if items.length > 1
            && items.stride.wrapping_mul(items.length as isize) != self.size as isize
        {
            self.first.items = items;
        }
        self
    }

    /// The same elements, with one axis running backward. Axis 1 is the rows of an image.
    #[must_use]
    pub fn flipped(mut self, axis: usize) -> Self {
        if let Some(Axis { length, stride }) = self.axes.get_mut(axis) {
            let last = length.saturating_sub(1) as isize;
            self.first = self.first.moved(stride.wrapping_mul(last));
            *stride = stride.wrapping_neg();
        }
        self
    }

    /// Bytes in one element.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Its axes, innermost first.
    #[inline]
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// The axis of an element's items if they lie apart, and then its own, innermost first.
    pub(crate) fn item_axes(&self) -> impl Iterator<Item = Axis> {
        let items = (!self.first.is_whole()).then_some(self.first.items);
        items.into_iter().chain(self.axes.iter().copied())
    }

    /// The number of elements, which saturates at `usize::MAX`.
    #[inline]
    pub fn count(&self) -> usize {
        let lengths = self.axes.iter().map(|axis| axis.length);
        lengths.fold(1, usize::saturating_mul)
    }

    /// The innermost axis, from the first element on.
    #[inline]
    pub fn line(&self) -> Line {
        let stride = self.axes.first().map_or(0, |axis| axis.stride);
        Line {
            stride,
            ..self.first
        }
    }

    /// All its elements as one line, if they are whole and evenly spaced in order.
    #[inline]
    pub(crate) fn as_line(&self) -> Option<Line> {
        let line = self.line();
        let continued = self.axes.iter().try_fold(line.stride, |next, axis| {
            (axis.length == 1 || axis.stride == next)
                .then(|| next.wrapping_mul(axis.length as isize))
        });
        (continued.is_some() && line.is_whole()).then_some(line)
    }

    /// The innermost axis from an element on, counting in the order of the axes.
    pub fn line_at(&self, mut index: usize) -> Line {
        self.axes.iter().fold(self.line(), |line, axis| {
            let along = (index % axis.length) as isize;
            index /= axis.length;
            line.moved(along * axis.stride)
        })
    }

    /// From the lowest address of the first element to one past its highest.
    #[inline]
    pub(super) fn element_span(&self) -> Range<usize> {
        let (start, items) = (self.first.start.addr(), self.first.items);
        if self.first.is_whole() {
            start..start.wrapping_add(self.size)
        } else {
            items.widen(start..start.wrapping_add(self.size / items.length))
        }
    }

    /// From the lowest address of any element to one past the highest.
    #[inline]
    pub fn span(&self) -> Range<usize> {
        (self.axes.iter()).fold(self.element_span(), |span, axis| axis.widen(span))
    }
}
