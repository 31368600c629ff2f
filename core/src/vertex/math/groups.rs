//! The loop of every helper: a group of vectors at a time, one in each lane.
//!
//! No vector is left over for a scalar loop. The second group starts early, where stores are
//! aligned, and so does the last, to end with the arrays. Fewer vectors than a group are padded.

use std::array::from_fn;
use std::mem::MaybeUninit;
use std::slice;

use fearless_simd::Level;

use super::MAX_INFLUENCES;
use crate::codec::lanes::Lanes;
use crate::codec::{Denormals, SimdLevel, with_float_mode};
use crate::memory::in_own_frame;
use crate::vertex::VertexError;

/// Vectors in a group at the widest level.
const WIDEST: usize = 16;

/// Bytes of results, which need hold nothing yet.
pub(super) type Unwritten = [MaybeUninit<u8>];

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
        use super::groups::{arithmetic_level, padded, sweep};
        let shapes = ([$((size_of::<$number>(), $written)),*], [$($read),*]);
        let srcs = [$(bytemuck::cast_slice($src)),*];
        padded([$(super::groups::unwritten($dst)),*], srcs, shapes, &move |dsts, srcs| {
            crate::codec::with_level!(arithmetic_level(), |$simd| sweep(
                $simd,
                (dsts, srcs),
                // The loop calls this itself, and so knows the sizes that are constants.
                move || ([$(size_of::<$number>() * $written),*], [$(4 * $read),*]),
                #[inline(always)]
                move |[$($dst),*], [$($src),*]| $body,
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
    run: &dyn Fn([&mut Unwritten; D], [&[u8]; I]),
) -> Result<(), VertexError> {
    for (dst, (size, written)) in dsts.iter().zip(written) {
        for (src, read) in srcs.iter().zip(read) {
            check_vectors((dst.len() / size, written), (src.len() / 4, read))?;
        }
    }
    if srcs[0].len() >= WIDEST * 4 * read[0] {
        with_float_mode(Denormals::Kept, || run(dsts, srcs));
        return Ok(());
    }
    let mut results = [[MaybeUninit::uninit(); WIDEST * MAX_INFLUENCES * 2]; D];
    let mut copies = [[1f32.to_ne_bytes(); WIDEST * MAX_INFLUENCES]; I];
    for (copy, src) in copies.iter_mut().zip(srcs) {
        copy.as_flattened_mut()[..src.len()].copy_from_slice(src);
    }
    let srcs = from_fn(|index| copies[index][..WIDEST * read[index]].as_flattened());
    let rooms = results.each_mut().map(|room| &mut room[..]);
    with_float_mode(Denormals::Kept, || run(rooms, srcs));
    for (dst, result) in dsts.into_iter().zip(&results) {
        dst.copy_from_slice(&result[..dst.len()]);
    }
    Ok(())
}

/// The current level, or the baseline if that does its arithmetic.
pub(super) fn arithmetic_level() -> SimdLevel {
    match SimdLevel::current() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        SimdLevel(level @ Level::Sse4_2(_)) => {
            SimdLevel(Level::Sse2(level.as_sse2().expect("SSE4.2 includes it")))
        }
        level => level,
    }
}

/// Calls `work` on each group of the arrays, whose vectors have so many bytes.
#[inline(always)]
pub(super) fn sweep<S: Lanes, const D: usize, const I: usize>(
    simd: S,
    (mut dsts, srcs): ([&mut Unwritten; D], [&[u8]; I]),
    sizes: impl Fn() -> ([usize; D], [usize; I]),
    work: impl Fn([&mut Unwritten; D], [&[u8]; I]),
) {
    if const { S::BORROWS_ARITHMETIC } {
        unreachable!("this level has no loops of its own");
    }
    in_own_frame(|| {
        simd.vectorize(
            #[inline(always)]
            move || {
                let (written, read) = sizes();
                let lead = match dsts.first() {
                    Some(dst) => (dst.as_ptr().addr(), written[0]),
                    None => (srcs[0].as_ptr().addr(), read[0]),
                };
                for first in group_starts(lead, srcs[0].len() / read[0], S::N) {
                    let (mut to, mut from) = (dsts.each_mut().map(|dst| &mut **dst), srcs);
                    for (dst, size) in to.iter_mut().zip(written) {
                        *dst = &mut std::mem::take(dst)[first * size..][..S::N * size];
                    }
                    for (src, size) in from.iter_mut().zip(read) {
                        *src = &src[first * size..][..S::N * size];
                    }
                    work(to, from);
                }
            },
        )
    })
}

/// The first vector of each of the groups that cover `count`, which is at least one `group`.
/// Where they can, all but the first and last start a cache line of the array at `address`.
#[inline(always)]
pub(super) fn group_starts(
    (address, size): (usize, usize),
    count: usize,
    group: usize,
) -> impl Iterator<Item = usize> {
    let is_aligned = |first: &usize| (address + first * size).is_multiple_of(64);
    let second = (1..group).find(is_aligned).unwrap_or(group);
    let (mut next, last) = (
        second.wrapping_sub(group) as isize,
        (count - group) as isize,
    );
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let first = (next < last + group as isize).then_some(next.max(0).min(last));
            next += group as isize;
            first.map(|first| first as usize)
        },
    )
}
