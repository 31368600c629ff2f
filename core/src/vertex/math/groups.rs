//! The loop of every helper: a group of vectors at a time, one in each lane.
//!
//! No vector is left over for a scalar loop. The second group starts early, where stores are
//! aligned, and so does the last, to end with the arrays. Fewer vectors than a group are padded.

use std::array::from_fn;
use std::mem::MaybeUninit;
use std::slice;

use super::MAX_INFLUENCES;
use crate::codec::lanes::Lanes;
use crate::codec::{Denormals, SimdLevel, with_float_mode, with_level};
use crate::memory::in_own_frame;
use crate::vertex::VertexError;

/// Vectors in a group at the widest level.
const WIDEST: usize = 16;

/// Bytes of results, which need hold nothing yet.
pub(super) type Unwritten = [MaybeUninit<u8>];

/// Room for one number of a result.
///
/// # Safety
///
/// Any bytes are a valid value.
pub unsafe trait Slot: Copy {}
// SAFETY: any bytes are a number.
unsafe impl Slot for f32 {}
// SAFETY: the same.
unsafe impl Slot for u8 {}
// SAFETY: the same.
unsafe impl Slot for u16 {}
// SAFETY: the same.
unsafe impl<const N: usize> Slot for [u8; N] {}
// SAFETY: it asks nothing of its bytes.
unsafe impl<const N: usize> Slot for [MaybeUninit<u8>; N] {}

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

/// Arithmetic from the vectors of `I` arrays of floats to those of `D` arrays.
pub(super) trait Formula<const D: usize, const I: usize>: Copy {
    /// The numbers in a vector of each destination, and of each source.
    fn components(self) -> ([usize; D], [usize; I]);

    /// Bytes in a number of a destination.
    fn result_size(self) -> usize {
        4
    }

    /// Writes the whole of `dsts`. Each array has `S::N` vectors.
    fn apply<S: Lanes>(self, simd: S, dsts: [&mut Unwritten; D], srcs: [&[u8]; I]);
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

/// Fills each vector of the `dsts` from one of each of the `srcs`.
pub(super) fn map_groups<const D: usize, const I: usize>(
    dsts: [&mut Unwritten; D],
    srcs: [&[u8]; I],
    formula: impl Formula<D, I>,
) -> Result<(), VertexError> {
    let (components, size) = (formula.components(), formula.result_size());
    padded(dsts, srcs, components, size, &|dsts, srcs, count| {
        with_float_mode(Denormals::Kept, || {
            // SAFETY: `padded` gives `count` vectors of each array, and no fewer than a group.
            with_level!(SimdLevel::current(), |simd| unsafe {
                sweep(simd, dsts, srcs, count, formula)
            })
        })
    })
}

/// Checks the arrays, and calls `run` on them, or on longer copies if they are less than a group.
#[inline(never)]
fn padded<const D: usize, const I: usize>(
    mut dsts: [&mut Unwritten; D],
    srcs: [&[u8]; I],
    (written, read): ([usize; D], [usize; I]),
    result_size: usize,
    run: &dyn Fn([*mut u8; D], [*const u8; I], usize),
) -> Result<(), VertexError> {
    for (dst, written) in dsts.iter().zip(written) {
        for (src, read) in srcs.iter().zip(read) {
            check_vectors((dst.len() / result_size, written), (src.len() / 4, read))?;
        }
    }
    let count = srcs[0].len() / (4 * read[0]);
    if count >= WIDEST {
        let dsts = dsts.map(|dst| dst.as_mut_ptr().cast());
        run(dsts, srcs.map(<[u8]>::as_ptr), count);
        return Ok(());
    }
    let mut results = [[MaybeUninit::<u8>::uninit(); WIDEST * MAX_INFLUENCES * 2]; D];
    let mut copies = [[MaybeUninit::<f32>::uninit(); WIDEST * MAX_INFLUENCES]; I];
    let mut copies = copies.iter_mut();
    let srcs = from_fn(|index| {
        let copy = &mut copies.next().expect("one for each source")[..WIDEST * read[index]];
        copy.fill(MaybeUninit::new(1.0));
        let (start, src) = (copy.as_mut_ptr().cast::<u8>(), srcs[index]);
        // SAFETY: the source has fewer vectors than its copy.
        unsafe { start.copy_from_nonoverlapping(src.as_ptr(), src.len()) };
        start.cast_const()
    });
    let rooms = results.each_mut().map(|room| room.as_mut_ptr().cast());
    run(rooms, srcs, WIDEST);
    for (dst, result) in dsts.iter_mut().zip(&results) {
        dst.copy_from_slice(&result[..dst.len()]);
    }
    Ok(())
}

/// # Safety
///
/// Each array has `count` vectors, at least a group. The `dsts` are apart from all others.
#[inline(always)]
unsafe fn sweep<S: Lanes, const D: usize, const I: usize>(
    simd: S,
    dsts: [*mut u8; D],
    srcs: [*const u8; I],
    count: usize,
    formula: impl Formula<D, I>,
) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if const { S::BORROWS_ARITHMETIC } {
        let baseline = simd.level().as_sse2().expect("every level has SSE2");
        // SAFETY: the caller's obligations are the same.
        return unsafe { sweep(baseline, dsts, srcs, count, formula) };
    }
    in_own_frame(|| {
        simd.vectorize(
            #[inline(always)]
            move || {
                let (written, read) = formula.components();
                let written = written.map(|components| components * formula.result_size());
                let lead = match dsts.first() {
                    Some(dst) => (dst.addr(), written[0]),
                    None => (srcs[0].addr(), 4 * read[0]),
                };
                for first in group_starts(lead, count, S::N) {
                    // SAFETY: the group is among the caller's vectors.
                    let (dsts, srcs) = unsafe {
                        (
                            from_fn(|index| {
                                let (dst, size) = (dsts[index], written[index]);
                                slice::from_raw_parts_mut(dst.add(first * size).cast(), S::N * size)
                            }),
                            from_fn(|index| {
                                let (src, size) = (srcs[index], 4 * read[index]);
                                slice::from_raw_parts(src.add(first * size), S::N * size)
                            }),
                        )
                    };
                    formula.apply(simd, dsts, srcs);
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
