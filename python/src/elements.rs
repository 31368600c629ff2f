//! Where the elements of a call lie in memory, and copies to and from a tight block.

use std::ptr::copy_nonoverlapping;

use dxpack_core::codec::SimdLevel;
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use smallvec::{SmallVec, smallvec};

use crate::arrays::{self, Array};

/// Below this length, calling the core for each run costs more than gathering the runs.
const SHORTEST_DIRECT_RUN: usize = 32;

/// The lengths of an array's axes.
pub type Shape = SmallVec<[usize; 4]>;

/// The number of elements in a shape, or `usize::MAX` if that is less.
#[inline]
pub fn count_of(shape: &[usize]) -> usize {
    shape
        .iter()
        .fold(1, |count, &length| count.saturating_mul(length))
}

/// A number of things, evenly spaced.
#[derive(Clone, Copy, PartialEq)]
pub struct Axis {
    pub length: usize,
    /// Bytes from one to the next.
    pub stride: isize,
}

/// Elements in C order. It holds only an address: the caller keeps the memory alive.
#[derive(PartialEq)]
pub struct Elements {
    pub start: *mut u8,
    /// Innermost first, with neighbours merged where they can be. Never empty.
    pub axes: SmallVec<[Axis; 3]>,
    /// The items of one element.
    pub items: Axis,
    pub item_size: usize,
    /// Whether the bytes of each item are reversed.
    pub swapped: bool,
}

// SAFETY: it is only an address, and the methods that dereference it are unsafe.
unsafe impl Sync for Elements {}

impl Elements {
    /// Elements of `size` adjacent bytes along `axes`, innermost first.
    #[inline]
    pub fn new(start: *mut u8, size: usize, axes: impl IntoIterator<Item = Axis>) -> Self {
        let mut merged: SmallVec<[Axis; 3]> = smallvec![Axis {
            length: 1,
            stride: size as isize
        }];
        for axis in axes.into_iter().filter(|axis| axis.length != 1) {
            let last = merged.len() - 1;
            let inner = &mut merged[last];
            if inner.length == 1 {
                *inner = axis;
            } else if inner.stride.checked_mul(inner.length as isize) == Some(axis.stride) {
                inner.length *= axis.length;
            } else {
                merged.push(axis);
            }
        }
        Self {
            start,
            axes: merged,
            items: Axis {
                length: 1,
                stride: size as isize,
            },
            item_size: size,
            swapped: false,
        }
    }

    /// `count` elements of `size` bytes, side by side.
    #[inline]
    pub fn line(start: *mut u8, size: usize, count: usize) -> Self {
        Self::new(
            start,
            size,
            [Axis {
                length: count,
                stride: size as isize,
            }],
        )
    }

    /// An array's items, `items` to an element. If that is not 1, it is the length of the last
    /// axis, or divides the length of the only axis.
    #[inline]
    pub fn of_array(array: &Array<'_>, items: usize) -> Self {
        let dtype = array.dtype();
        let item_size = dtype.itemsize();
        let (shape, strides) = (array.shape(), array.strides());
        let mut axes =
            (shape.iter().zip(strides).rev()).map(|(&length, &stride)| Axis { length, stride });
        let last = if items == 1 { None } else { axes.next() };
        let flat_run = last.filter(|last| last.length != items).map(|last| Axis {
            length: last.length / items,
            stride: last.stride.wrapping_mul(items as isize),
        });
        let mut elements = Self::new(
            arrays::data(array),
            items * item_size,
            flat_run.into_iter().chain(axes),
        );
        elements.items = Axis {
            length: items,
            stride: last.map_or(item_size as isize, |last| last.stride),
        };
        elements.item_size = item_size;
        elements.swapped = arrays::is_swapped(&dtype);
        elements
    }

    /// Bytes in one element.
    #[inline]
    pub fn size(&self) -> usize {
        self.items.length * self.item_size
    }

    /// Whether each element's bytes are side by side.
    #[inline]
    pub fn has_adjacent_items(&self) -> bool {
        self.items.stride == self.item_size as isize
    }

    /// Whether the core should work on the runs where they lie.
    #[inline]
    pub fn is_direct(&self) -> bool {
        let run = self.axes[0];
        !self.swapped
            && self.has_adjacent_items()
            && run.stride >= self.size() as isize
            && (self.axes.len() == 1 || run.length >= SHORTEST_DIRECT_RUN)
    }

    /// The address of an element, and how many follow along the innermost axis, itself included.
    #[inline]
    pub fn run_from(&self, index: usize) -> (*mut u8, usize) {
        let (outermost, inner) = self.axes.split_last().expect("there is always an axis");
        let (mut address, mut rest) = (self.start, index);
        for axis in inner {
            address = address.wrapping_offset((rest % axis.length) as isize * axis.stride);
            rest /= axis.length;
        }
        let run = self.axes[0].length;
        let taken = if inner.is_empty() { index } else { index % run };
        (
            address.wrapping_offset(rest as isize * outermost.stride),
            run - taken,
        )
    }

    /// Fills `block` with whole elements from `first` on, in the machine's byte order.
    ///
    /// # Safety
    ///
    /// Those elements exist and are alive.
    pub unsafe fn gather(&self, first: usize, block: &mut [u8]) {
        let (tight, step) = (block.as_mut_ptr(), self.size() as isize);
        self.for_each_column(first, block.len(), |address, offset, run, size| {
            // SAFETY: the column lies in the elements, and its copy in the block.
            unsafe {
                copy_column(
                    tight.add(offset),
                    step,
                    address,
                    run.stride,
                    run.length,
                    size,
                )
            }
        });
        self.swap(block);
    }

    /// The reverse of [`Self::gather`]. It spoils `block`.
    ///
    /// # Safety
    ///
    /// Those elements exist, are alive and writable, and no other thread touches them.
    pub unsafe fn scatter(&self, first: usize, block: &mut [u8]) {
        self.swap(block);
        let (tight, step) = (block.as_ptr(), self.size() as isize);
        self.for_each_column(first, block.len(), |address, offset, run, size| {
            // SAFETY: the column lies in the elements, and its copy in the block.
            unsafe {
                copy_column(
                    address,
                    run.stride,
                    tight.add(offset),
                    step,
                    run.length,
                    size,
                )
            }
        });
    }

    /// Visits evenly spaced pieces: their address, offset in the block, spacing and size.
    fn for_each_column(
        &self,
        first: usize,
        bytes: usize,
        visit: impl Fn(*mut u8, usize, Axis, usize),
    ) {
        let size = self.size();
        let (columns, piece) = if self.has_adjacent_items() {
            (1, size)
        } else {
            (self.items.length, self.item_size)
        };
        let (count, mut done) = (bytes / size, 0);
        while done < count {
            let (address, left) = self.run_from(first + done);
            let run = Axis {
                length: left.min(count - done),
                stride: self.axes[0].stride,
            };
            for column in 0..columns {
                let address = address.wrapping_offset(column as isize * self.items.stride);
                visit(address, done * size + column * piece, run, piece);
            }
            done += run.length;
        }
    }

    fn swap(&self, block: &mut [u8]) {
        macro_rules! swap {
            ($word:ty) => {
                SimdLevel::current().vectorize(
                    #[inline(always)]
                    || {
                        for item in block.as_chunks_mut().0 {
                            *item = <$word>::from_le_bytes(*item).to_be_bytes();
                        }
                    },
                )
            };
        }
        match (self.swapped, self.item_size) {
            (true, 2) => swap!(u16),
            (true, 4) => swap!(u32),
            (true, 8) => swap!(u64),
            _ => {}
        }
    }
}

/// Copies `count` pieces of `size` bytes.
///
/// # Safety
///
/// Every piece is valid, and no source overlaps a destination.
unsafe fn copy_column(
    dst: *mut u8,
    dst_stride: isize,
    src: *const u8,
    src_stride: isize,
    count: usize,
    size: usize,
) {
    // A constant size makes each copy a move or two.
    macro_rules! copy {
        ($size:expr) => {
            for index in 0..count as isize {
                copy_nonoverlapping(
                    src.offset(index * src_stride),
                    dst.offset(index * dst_stride),
                    $size,
                );
            }
        };
    }
    // SAFETY: the caller promises it.
    unsafe {
        match size {
            _ if dst_stride == size as isize && src_stride == dst_stride => {
                copy_nonoverlapping(src, dst, count * size)
            }
            1 => copy!(1),
            2 => copy!(2),
            4 => copy!(4),
            8 => copy!(8),
            12 => copy!(12),
            16 => copy!(16),
            _ => copy!(size),
        }
    }
}
