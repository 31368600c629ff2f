//! A run of evenly spaced elements, and copies between two of them.

use std::ops::Range;

use super::Axis;
use super::streaming::CACHE_LINE;

/// Evenly spaced elements. It is only an address and its steps: whoever follows it must know
/// that the memory is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The first element.
    pub start: *mut u8,
    /// Bytes from one element to the next.
    pub stride: isize,
    /// The numbers of one element, if they are not side by side, as in a transposed array.
    /// A length of 0 means that they are.
    pub items: Axis,
}

// SAFETY: it is only an address, and everything that follows it is unsafe.
unsafe impl Send for Line {}
// SAFETY: as for `Send`.
unsafe impl Sync for Line {}

impl Line {
    /// Elements whose own bytes are side by side.
    #[inline]
    pub const fn new(start: *const u8, stride: isize) -> Self {
        Self {
            start: start.cast_mut(),
            stride,
            items: Axis::new(0, 0),
        }
    }

    /// The same line, `bytes` further on.
    #[inline]
    #[must_use]
    pub const fn moved(self, bytes: isize) -> Self {
        Self {
            start: self.start.wrapping_offset(bytes),
            ..self
        }
    }

    /// The line from its element `count` on.
    #[inline]
    #[must_use]
    pub const fn skip(self, count: usize) -> Self {
        self.moved(self.stride.wrapping_mul(count as isize))
    }

    /// The line of only some `bytes` of each element, whose whole size is `size`.
    #[inline]
    #[must_use]
    pub fn part(self, bytes: Range<usize>, size: usize) -> Self {
        if self.is_whole() {
            return self.moved(bytes.start as isize);
        }
        let item = size / self.items.length;
        Self {
            items: Axis::new(bytes.len() / item, self.items.stride),
            ..self.moved((bytes.start / item) as isize * self.items.stride)
        }
    }

    /// Whether the bytes of each element are side by side.
    #[inline]
    pub const fn is_whole(&self) -> bool {
        self.items.length == 0
    }

    /// Whether elements of `size` bytes follow each other with no gap.
    #[inline]
    pub const fn is_tight(&self, size: usize) -> bool {
        self.stride == size as isize && self.is_whole()
    }

    /// How many elements come before the first that starts a cache line, if they have `size`
    /// bytes and no gaps, and any does.
    #[inline]
    pub fn head(&self, size: usize) -> Option<usize> {
        let twos = (size | CACHE_LINE).trailing_zeros();
        let (gap, odd) = (self.start.addr().wrapping_neg() % CACHE_LINE, size >> twos);
        // An odd number is its own inverse modulo 8, and one step of Newton's makes that 64.
        let inverse = odd.wrapping_mul(2usize.wrapping_sub(odd.wrapping_mul(odd)));
        (self.is_tight(size) && gap.trailing_zeros() >= twos)
            .then(|| (gap >> twos).wrapping_mul(inverse) & ((CACHE_LINE >> twos) - 1))
    }

    /// From the lowest address of `count` whole elements of `size` bytes to one past the highest.
    #[inline]
    pub fn span(&self, count: usize, size: usize) -> Range<usize> {
        let start = self.start.addr();
        Axis::new(count, self.stride).widen(start..start.wrapping_add(size))
    }

    /// Copies `count` elements of `size` bytes from `src`. At most one of the two has its items
    /// apart, or both have equally many.
    ///
    /// # Safety
    ///
    /// The elements of `src` are readable, those of `self` are writable, and no byte is in both.
    #[inline]
    pub unsafe fn copy_from(self, src: Self, size: usize, count: usize) {
        let items = self.items.length.max(src.items.length).max(1);
        let item = if items == 1 { size } else { size / items };
        let is_planar = |line: Self| !line.is_whole() && line.stride == item as isize;
        if is_planar(src) && self.is_tight(size) {
            macro_rules! by_shape {
                ($($item:ty: $($items:literal)*;)*) => {$($(
                    if (item, items) == (size_of::<$item>(), $items) {
                        // SAFETY: the caller's obligations are the same.
                        return unsafe { interleave::<$item, $items>(self.start, src, count) };
                    }
                )*)*};
            }
            by_shape!(u8: 3 4; u16: 2 3 4; u32: 2 3 4;);
        }
        // Items that are evenly spaced from one element to the next are one long line.
        let spacing = |line: Self| {
            let step = if line.is_whole() {
                item as isize
            } else {
                line.items.stride
            };
            (step.wrapping_mul(items as isize) == line.stride).then_some(step)
        };
        if let (Some(to), Some(from)) = (spacing(self), spacing(src)) {
            // SAFETY: these are all the items of the caller's elements.
            return unsafe { copy_elements(self.start, to, src.start, from, count * items, item) };
        }
        for index in 0..items {
            let bytes = index * item..(index + 1) * item;
            let (to, from) = (self.part(bytes.clone(), size), src.part(bytes, size));
            // SAFETY: these are one item of each of the caller's elements.
            unsafe { copy_elements(to.start, to.stride, from.start, from.stride, count, item) };
        }
    }
}

/// Copies elements whose `N` items lie in tight planes to tight elements. With both counts known,
/// the compiler does it in vectors.
///
/// # Safety
///
/// As [`Line::copy_from`].
unsafe fn interleave<T: Copy, const N: usize>(dst: *mut u8, src: Line, count: usize) {
    let planes: [*const T; N] = std::array::from_fn(|plane| {
        let start = src.moved(plane as isize * src.items.stride).start;
        start.cast_const().cast()
    });
    for element in 0..count {
        for (item, plane) in planes.iter().enumerate() {
            // SAFETY: this is one item of one of the caller's elements, on each side.
            unsafe {
                let number = plane.add(element).read_unaligned();
                dst.cast::<T>()
                    .add(element * N + item)
                    .write_unaligned(number);
            }
        }
    }
}

/// Copies `count` elements of `size` bytes, and touches no byte between them.
///
/// # Safety
///
/// As [`Line::copy_from`].
#[inline]
pub(crate) unsafe fn copy_elements(
    dst: *mut u8,
    dst_stride: isize,
    src: *const u8,
    src_stride: isize,
    count: usize,
    size: usize,
) {
    if dst_stride == size as isize && src_stride == dst_stride {
        // SAFETY: the elements are all of these bytes.
        return unsafe { dst.copy_from_nonoverlapping(src, count * size) };
    }
    let copy = match size {
        1 => copy_ends::<1, 0>,
        2 => copy_ends::<2, 0>,
        3 => copy_ends::<2, 1>,
        4 => copy_ends::<4, 0>,
        5..8 => copy_ends::<4, 4>,
        8 => copy_ends::<8, 0>,
        9..=12 => copy_ends::<8, 4>,
        13..16 => copy_ends::<8, 8>,
        16 => copy_ends::<16, 0>,
        17..=32 => copy_ends::<16, 16>,
        _ => copy_ends::<0, 0>,
    };
    // SAFETY: the caller's obligations are the same, and the two ends cover `size`.
    unsafe { copy(dst, dst_stride, src, src_stride, count, size) }
}

/// Copies each element as its first `HEAD` and its last `TAIL` bytes, which may overlap, so that
/// it takes a move or two rather than a call. With neither, it takes the call.
///
/// # Safety
///
/// As [`Line::copy_from`].
unsafe fn copy_ends<const HEAD: usize, const TAIL: usize>(
    dst: *mut u8,
    dst_stride: isize,
    mut src: *const u8,
    src_stride: isize,
    count: usize,
    size: usize,
) {
    // A loop's own instructions cost more than one move, so each turn makes several.
    const TURN: usize = 4;
    let (head, tail_at) = (if HEAD == 0 { size } else { HEAD }, size - TAIL);
    let mut dst = dst.cast_const();
    let mut copy = |index: usize, count: usize| {
        let to = element_at(&mut dst, dst_stride, index, count).cast_mut();
        let from = element_at(&mut src, src_stride, index, count);
        // SAFETY: both ends lie within one of the caller's elements.
        unsafe {
            to.copy_from_nonoverlapping(from, head);
            (to.add(tail_at)).copy_from_nonoverlapping(from.add(tail_at), TAIL);
        }
    };
    (0..count / TURN).for_each(|_| (0..TURN).for_each(|index| copy(index, TURN)));
    (0..count % TURN).for_each(|_| copy(0, 1));
}

/// The address of element `index` of `count`, asked for in order. `next` moves on after each four.
/// Four addresses fit x86's addressing modes, and hiding the move keeps the compiler from holding
/// every element's offset in a register of its own.
#[inline(always)]
#[allow(clippy::pointers_in_nomem_asm_block, reason = "the assembly is empty")]
pub(crate) fn element_at(
    next: &mut *const u8,
    stride: isize,
    index: usize,
    count: usize,
) -> *const u8 {
    let address = next.wrapping_offset((index % 4) as isize * stride);
    if index % 4 == 3 || index + 1 == count {
        let mut moved = next.wrapping_offset((index % 4 + 1) as isize * stride);
        #[cfg(not(miri))]
        // SAFETY: the assembly is empty.
        unsafe {
            std::arch::asm!("/* {} */", inout(reg) moved, options(pure, nomem, nostack, preserves_flags));
        }
        *next = moved;
    }
    address
}
