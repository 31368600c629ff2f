//! Staying within the 16 KB of stack that a call may use.

use std::mem::MaybeUninit;

use super::Line;
use super::streaming::CACHE_LINE;

/// Room for blocks of elements on their way, which starts on a cache line.
pub(crate) type Scratch<'a> = &'a mut [MaybeUninit<u8>];

/// A job's scratch space: half of the stack that a call may use.
#[repr(align(64))]
struct Room([MaybeUninit<u8>; 8 << 10]);

/// Runs `work` with scratch space on the stack.
#[inline(always)]
pub(crate) fn with_scratch<T>(work: impl FnOnce(Scratch<'_>) -> T) -> T {
    work(&mut Room([const { MaybeUninit::uninit() }; _]).0)
}

/// Runs `work` with scratch space on the heap, which leaves it the stack.
#[inline(always)]
pub(crate) fn with_heap_scratch<T>(work: impl FnOnce(Scratch<'_>) -> T) -> T {
    // SAFETY: a room needs none of its bytes to be initialised.
    work(&mut unsafe { Box::<Room>::new_uninit().assume_init() }.0)
}

/// Runs `work` in a stack frame of its own, which the caller's other calls then need not carry.
#[inline(never)]
pub(crate) fn in_own_frame<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Makes a large value in a stack frame of its own, and gives it boxed.
#[inline(never)]
pub(crate) fn on_heap<T>(make: impl FnOnce() -> T) -> Box<T> {
    Box::write(Box::new_uninit(), make())
}

/// Takes room for `count` elements of `size` bytes from the front of `scratch`.
#[inline(always)]
pub(crate) fn carve(scratch: &mut Scratch<'_>, size: usize, count: usize) -> Line {
    let length = (size * count).next_multiple_of(CACHE_LINE);
    let (room, rest) = std::mem::take(scratch).split_at_mut(length);
    *scratch = rest;
    Line::new(room.as_mut_ptr().cast(), size as isize)
}
