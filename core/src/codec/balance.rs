//! Moves skin weights that sum to 1 onto codes that do too, before they are stored.
//!
//! Each weight's share of the total is rounded down, and the largest remainders get what is left,
//! the earlier first. Weights that do not sum to 1, to within half a step, stay as they are.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

use super::SimdLevel;
use super::kernels::{Body, Stage};
use super::lanes::transpose::{from_planes, to_planes};
use super::lanes::{Floats, Ints, Lanes, each, read, write};
use super::level::with_level;
use crate::format::Scalar;
use crate::memory::Line;

/// The most weights in a row.
const MOST: usize = 32;

/// A prepared loop over rows of weights, which it changes in place.
pub(crate) struct Balance(Stage);

#[derive(Clone, Copy)]
struct Row {
    /// Weights in a row.
    count: usize,
    /// The code of 1.
    total: f32,
}

impl Balance {
    /// Rows that it takes at a time. It reads and writes a last few up to that many, so the
    /// caller's memory must have room for them.
    pub const GROUP: usize = 16;

    /// For rows of `count` floats or doubles, up to 32, and a `total` below 2^16.
    pub fn new(scalar: Scalar, count: usize, total: u32) -> Self {
        assert!(count <= MOST);
        let (row, sizes) = (
            Row {
                count,
                total: total as f32,
            },
            [count * scalar.size(); 2],
        );
        Self(with_level!(
            SimdLevel::current(),
            |simd| match (scalar, count) {
                (Scalar::F32, 4) => Stage::of::<_, Fours>(simd, sizes, row),
                (Scalar::F32, _) => Stage::of::<_, AnyLength<false>>(simd, sizes, row),
                _ => Stage::of::<_, AnyLength<true>>(simd, sizes, row),
            }
        ))
    }

    /// # Safety
    ///
    /// `rows` is aligned, and holds `count` rows and room up to a multiple of [`Self::GROUP`].
    #[inline]
    pub unsafe fn run(&self, rows: *mut u8, count: usize) {
        let (size, spare) = (self.0.dst_size, count.next_multiple_of(Self::GROUP) - count);
        let rows = Line::new(rows, size as isize);
        // SAFETY: the caller vouches for the room, and these loops read through their destination.
        unsafe {
            if spare > 0 {
                rows.skip(count).start.write_bytes(0, spare * size);
            }
            self.0.tight.run(rows, rows, count + spare);
        }
    }
}

/// A share that is not negative, rounded down. SSE2 has no instruction for that.
#[inline(always)]
fn whole<S: Lanes>(share: Floats<S>) -> Floats<S> {
    if S::FUSED {
        share.floor()
    } else {
        share.to_int::<Ints<S>>().to_float()
    }
}

/// Gives `put` each bone's balanced weights, with the lanes that are to take them. `shares` holds
/// each bone's weights, and is spoiled.
#[inline(always)]
fn balance<S: Lanes>(
    simd: S,
    total: f32,
    shares: &mut [Floats<S>],
    mut put: impl FnMut(usize, S::mask32s, Floats<S>),
) {
    let zero = Floats::<S>::splat(simd, 0.0);
    let (mut sum, mut least, mut left) = (zero, zero, Floats::<S>::splat(simd, total));
    for share in shares.iter_mut() {
        (sum, least) = (sum + *share, least.min(*share));
        *share *= total;
        left -= whole::<S>(*share);
    }
    let is_whole = ((sum - 1.0).abs() * total).simd_lt(0.5) & least.simd_ge(0.0);
    if is_whole.all_false() {
        return;
    }
    for (bone, &share) in shares.iter().enumerate() {
        let remainder = share - whole::<S>(share);
        // A true mask is -1. Each later bone counts as ahead until this one is seen to match it.
        let mut ahead = Ints::<S>::splat(simd, (shares.len() - 1 - bone) as i32);
        for (other, &rival) in shares.iter().enumerate() {
            if other < bone {
                ahead -= (rival - whole::<S>(rival)).simd_ge(remainder).to_vector();
            } else if other > bone {
                ahead += remainder.simd_ge(rival - whole::<S>(rival)).to_vector();
            }
        }
        let wins = ahead.to_float::<Floats<S>>().simd_lt(left);
        put(
            bone,
            is_whole,
            wins.select(whole::<S>(share) + 1.0, whole::<S>(share)) * total.recip(),
        );
    }
}

/// Four floats in a row, which vectors can transpose.
struct Fours;

impl<S: Lanes> Body<S> for Fours {
    type State = Row;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        row: &Row,
        rows: *mut u8,
        _: isize,
        _: *const u8,
        _: isize,
        count: usize,
    ) {
        // SAFETY: the caller's rows are all of these bytes.
        let rows = unsafe { std::slice::from_raw_parts_mut(rows, 16 * count) };
        for group in rows.chunks_exact_mut(16 * S::N) {
            let vectors = each(
                #[inline(always)]
                |k| read(simd, &group[4 * S::N * k..]),
            );
            let mut planes = to_planes::<S, 4>(simd, vectors);
            balance(
                simd,
                row.total,
                &mut planes.clone(),
                #[inline(always)]
                |bone, lanes, values| planes[bone] = lanes.select(values, planes[bone]),
            );
            let vectors = from_planes::<S, 4>(simd, planes);
            each::<4, _>(
                #[inline(always)]
                |k| write::<S>(vectors[k], &mut group[4 * S::N * k..], 4 * S::N),
            );
        }
    }
}

/// Rows of any length.
struct AnyLength<const DOUBLES: bool>;

impl<S: Lanes, const DOUBLES: bool> Body<S> for AnyLength<DOUBLES> {
    type State = Row;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        row: &Row,
        rows: *mut u8,
        size: isize,
        _: *const u8,
        _: isize,
        count: usize,
    ) {
        // SAFETY: the caller's rows are all of these bytes.
        let rows = unsafe { std::slice::from_raw_parts_mut(rows, size as usize * count) };
        let (bones, mut shares) = (row.count, [Floats::<S>::splat(simd, 0.0); MOST]);
        for group in rows.chunks_exact_mut(size as usize * S::N) {
            for (bone, share) in shares[..bones].iter_mut().enumerate() {
                for lane in 0..S::N {
                    share[lane] = if DOUBLES {
                        cast_slice::<_, f64>(group)[lane * bones + bone] as f32
                    } else {
                        cast_slice(group)[lane * bones + bone]
                    };
                }
            }
            balance(
                simd,
                row.total,
                &mut shares[..bones],
                #[inline(always)]
                |bone, lanes, values| {
                    for lane in (0..S::N).filter(|&lane| lanes.test(lane)) {
                        if DOUBLES {
                            cast_slice_mut(group)[lane * bones + bone] = f64::from(values[lane]);
                        } else {
                            cast_slice_mut(group)[lane * bones + bone] = values[lane];
                        }
                    }
                },
            );
        }
    }
}
