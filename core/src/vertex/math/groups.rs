//! The loop of every helper: a group of vectors at a time, one in each lane.
//!
//! No vector is left over for a scalar loop. The second group starts early, where stores are
//! aligned, and so does the last, to end with the arrays. Fewer vectors than a group are padded.

use std::array::from_fn;
use std::mem::MaybeUninit;
use std::slice;

use super::MAX_INFLUENCES;
use crate::codec::lanes::Lanes;
use crate::codec::{Denormals, with_float_mode};
use crate::memory::{Line, in_own_frame};
use crate::vertex::VertexError;

/// Vectors in a group at the widest level.
const WIDEST: usize = 16;

/// Bytes of results, which need hold nothing yet.
pub(super) type Unwritten = [MaybeUninit<u8>];

/// Works on arrays of so many vectors, given the one at which to align the groups.
type Run<'a, const D: usize, const I: usize> =
    &'a dyn Fn([&mut Unwritten; D], [&[u8]; I], usize, usize);

/// Room for one number of a result, which takes any bytes. No other crate can name it.
pub trait Slot: Copy {}
impl Slot for f32 {}
impl Slot for u8 {}
impl Slot for u16 {}
impl<const N: usize> Slot for [u8; N] {}
impl<const N: usize> Slot for [MaybeUninit<u8>; N] {}

/// An `f32`, or its four bytes, which need no alignment and may be uninitialised.
pub trait FloatSlot: Slot {}
impl FloatSlot for f32 {}
impl FloatSlot for [u8; 4] {}
impl FloatSlot for [MaybeUninit<u8>; 4] {}

/// An `f32`, or its four bytes, which need no alignment.
pub trait Float32: FloatSlot + bytemuck::Pod {}
impl Float32 for f32 {}
impl Float32 for [u8; 4] {}

pub(super) fn unwritten(slots: &mut [impl Slot]) -> &mut Unwritten {
    // SAFETY: a slot takes any bytes, and the helpers write none that is uninitialised.
    unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), size_of_val(slots)) }
}

/// Checks that `dst` and `src` hold the same whole number of vectors.
/// Each is the length of a slice and of one vector in it.
pub(super) fn check_vectors(dst: (usize, usize), src: (usize, usize)) -> Result<(), VertexError> {
    if !src.0.is_multiple_of(src.1) || (src.0 / src.1).checked_mul(dst.1) != Some(dst.0) {
        return Err(VertexError::InvalidArgument(format!(
            "the source has {} numbers in vectors of {}, which does not match {} in vectors of {}",
            src.0, src.1, dst.0, dst.1
        )));
    }
    Ok(())
}

/// Fills each vector of the destinations from one of each of the sources, which have so many
/// floats. In `$body` their names stand for the bytes of one group, with a vector for each lane of
/// `$simd`. It must write the destinations whole.
macro_rules! map_groups {
    (
        [$($dst:ident: [$number:ty; $written:expr]),*],
        [$($src:ident: $read:expr),*],
        |$simd:ident| $body:expr
    ) => {{
        use super::groups::{padded, sweep};
        let shapes = ([$((size_of::<$number>(), $written)),*], [$($read),*]);
        let srcs = [$(bytemuck::cast_slice($src)),*];
        let dsts = [$(super::groups::unwritten($dst)),*];
        padded(dsts, srcs, shapes, &move |[$($dst),*], [$($src),*], count, aligned| {
            let level = crate::codec::SimdLevel::current().for_arithmetic();
            crate::codec::with_level!(level, |$simd| sweep(
                $simd,
                (count, aligned),
                #[inline(always)]
                move |first, lanes| {
                    $(let size = size_of::<$number>() * $written;
                    let $dst = &mut $dst[first * size..][..lanes * size];)*
                    $(let $src = &$src[first * 4 * $read..][..lanes * 4 * $read];)*
                    $body
                },
            ))
        })
    }};
}
pub(super) use map_groups;

/// Checks the arrays, and calls `run` on them, or on longer copies if they are less than a group.
/// Each destination comes with the size of its numbers, and each array with their count.
#[inline(never)]
pub(super) fn padded<const D: usize, const I: usize>(
    dsts: [&mut Unwritten; D],
    srcs: [&[u8]; I],
    (written, read): ([(usize, usize); D], [usize; I]),
    run: Run<'_, D, I>,
) -> Result<(), VertexError> {
    for (dst, (size, written)) in dsts.iter().zip(written) {
        for (src, read) in srcs.iter().zip(read) {
            check_vectors((dst.len() / size, written), (src.len() / 4, read))?;
        }
    }
    let count = srcs[0].len() / (4 * read[0]);
    if count >= WIDEST {
        let aligned = match dsts.first() {
            Some(dst) => first_aligned(dst.as_ptr().cast(), written[0].0 * written[0].1),
            None => first_aligned(srcs[0].as_ptr(), 4 * read[0]),
        };
        with_float_mode(Denormals::Kept, || run(dsts, srcs, count, aligned));
        return Ok(());
    }
    let mut results = [[MaybeUninit::uninit(); WIDEST * MAX_INFLUENCES * 2]; D];
    // These bytes make floats of about 0.75, which every helper takes.
    let mut copies = [[0x3F; WIDEST * MAX_INFLUENCES * 4]; I];
    for (copy, src) in copies.iter_mut().zip(srcs) {
        copy[..src.len()].copy_from_slice(src);
    }
    let srcs = from_fn(|index| &copies[index][..WIDEST * 4 * read[index]]);
    let rooms = results.each_mut().map(|room| &mut room[..]);
    with_float_mode(Denormals::Kept, || run(rooms, srcs, WIDEST, 0));
    for (dst, result) in dsts.into_iter().zip(&results) {
        dst.copy_from_slice(&result[..dst.len()]);
    }
    Ok(())
}

/// Calls `work` with the first vector of each group, and the number of lanes.
#[inline(always)]
pub(super) fn sweep<S: Lanes>(
    simd: S,
    (count, aligned): (usize, usize),
    mut work: impl FnMut(usize, usize),
) {
    if const { S::BORROWS_ARITHMETIC } {
        unreachable!("this level has no loops of its own");
    }
    in_own_frame(|| {
        simd.vectorize(
            #[inline(always)]
            move || {
                for first in group_starts(count, aligned, S::N) {
                    work(first, S::N);
                }
            },
        )
    })
}

/// The first vector of each of the groups that cover `count`, which is at least one `group`.
/// All but the first and the last are in step with vector `aligned`.
#[inline(always)]
pub(super) fn group_starts(
    count: usize,
    aligned: usize,
    group: usize,
) -> impl Iterator<Item = usize> {
    let second = (aligned + group - 1) % group + 1;
    let groups = (count - second).div_ceil(group) + 1;
    (0..groups).map(move |index| (second + index * group).max(group).min(count) - group)
}

/// The first vector of `size` bytes that starts a cache line, if any does.
pub(super) fn first_aligned(start: *const u8, size: usize) -> usize {
    Line::new(start, size as isize).head(size).unwrap_or(0)
}
