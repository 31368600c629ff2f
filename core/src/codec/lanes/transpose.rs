//! Between interleaved elements of `C` channels and planes of one channel each.

use super::{Floats, Ints, Lanes, each};

/// The argument of [`Lanes::shuffle`].
const fn pick(a0: i32, a1: i32, b0: i32, b1: i32) -> i32 {
    a0 | a1 << 2 | b0 << 4 | b1 << 6
}

const EVEN: i32 = pick(0, 2, 0, 2);
const ODD: i32 = pick(1, 3, 1, 3);
const EVEN_ODD: i32 = pick(0, 2, 1, 3);

#[inline(always)]
pub(crate) fn interleave3_in_blocks<S: Lanes>(
    simd: S,
    [x, y, z]: [Floats<S>; 3],
) -> [Floats<S>; 3] {
    let x0_x2_y0_y2 = simd.shuffle::<EVEN>(x, y);
    let y1_y3_z1_z3 = simd.shuffle::<ODD>(y, z);
    let z0_z2_x1_x3 = simd.shuffle::<EVEN_ODD>(z, x);
    [
        simd.shuffle::<EVEN>(x0_x2_y0_y2, z0_z2_x1_x3),
        simd.shuffle::<EVEN_ODD>(y1_y3_z1_z3, x0_x2_y0_y2),
        simd.shuffle::<ODD>(z0_z2_x1_x3, y1_y3_z1_z3),
    ]
}

#[inline(always)]
pub(crate) fn deinterleave3_in_blocks<S: Lanes>(
    simd: S,
    [a, b, c]: [Floats<S>; 3],
) -> [Floats<S>; 3] {
    let x2_y2_x3_y3 = simd.shuffle::<{ pick(2, 3, 1, 2) }>(b, c);
    let y0_z0_y1_z1 = simd.shuffle::<{ pick(1, 2, 0, 1) }>(a, b);
    [
        simd.shuffle::<{ pick(0, 3, 0, 2) }>(a, x2_y2_x3_y3),
        simd.shuffle::<EVEN_ODD>(y0_z0_y1_z1, x2_y2_x3_y3),
        simd.shuffle::<{ pick(1, 3, 0, 3) }>(y0_z0_y1_z1, c),
    ]
}

/// Transposes each 4x4 block. It is its own inverse.
#[inline(always)]
fn transpose4<S: Lanes>(simd: S, [a, b, c, d]: [Floats<S>; 4]) -> [Floats<S>; 4] {
    let (ab_even, ab_odd) = (simd.shuffle::<EVEN>(a, b), simd.shuffle::<ODD>(a, b));
    let (cd_even, cd_odd) = (simd.shuffle::<EVEN>(c, d), simd.shuffle::<ODD>(c, d));
    [
        simd.shuffle::<EVEN>(ab_even, cd_even),
        simd.shuffle::<EVEN>(ab_odd, cd_odd),
        simd.shuffle::<ODD>(ab_even, cd_even),
        simd.shuffle::<ODD>(ab_odd, cd_odd),
    ]
}

/// The first `C` of `vectors`, repeated if there are too few.
#[inline(always)]
pub(crate) fn resize<T: Copy, const FROM: usize, const C: usize>(vectors: [T; FROM]) -> [T; C] {
    each(
        #[inline(always)]
        |index| vectors[index % FROM],
    )
}

/// Planes whose lanes are in *plane order*: with 2 or 4 channels the shuffles stay within blocks,
/// which is cheaper, and [`from_plane_order`] puts the finished words right in one step.
#[inline(always)]
pub(crate) fn to_planes<S: Lanes, const C: usize>(
    simd: S,
    elements: [Floats<S>; C],
) -> [Floats<S>; C] {
    let [a, b, c, d] = resize(elements);
    match C {
        1 => elements,
        2 => resize([simd.shuffle::<EVEN>(a, b), simd.shuffle::<ODD>(a, b)]),
        3 => resize(simd.deinterleave3([a, b, c])),
        _ => resize(transpose4(simd, [a, b, c, d])),
    }
}

/// The inverse of [`to_planes`], for 3 or 4 channels.
#[inline(always)]
pub(crate) fn from_planes<S: Lanes, const C: usize>(
    simd: S,
    planes: [Floats<S>; 4],
) -> [Floats<S>; C] {
    if C == 3 {
        resize(simd.interleave3(resize(planes)))
    } else {
        resize(transpose4(simd, planes))
    }
}

/// One word for each element, from memory order into plane order.
#[inline(always)]
pub(crate) fn to_plane_order<S: Lanes, const C: usize>(simd: S, words: Ints<S>) -> Ints<S> {
    if C % 2 == 1 {
        return words;
    }
    let (blocks, per_block) = (S::N / 4, 4 / C);
    simd.permute(
        words,
        #[inline(always)]
        |lane| (lane % 4 / per_block * blocks + lane / 4) * per_block + lane % per_block,
    )
}

#[inline(always)]
pub(crate) fn from_plane_order<S: Lanes, const C: usize>(simd: S, words: Ints<S>) -> Ints<S> {
    if C % 2 == 1 {
        return words;
    }
    let (blocks, per_block) = (S::N / 4, 4 / C);
    simd.permute(
        words,
        #[inline(always)]
        |lane| {
            let block = lane / per_block;
            block % blocks * 4 + block / blocks * per_block + lane % per_block
        },
    )
}

/// The triples that start the blocks of four vectors, side by side.
#[inline(always)]
pub(crate) fn close_up_triples<S: Lanes>(simd: S, padded: [Ints<S>; 4]) -> [Ints<S>; 3] {
    each(
        #[inline(always)]
        |k| {
            simd.permute2(
                [padded[k], padded[k + 1]],
                #[inline(always)]
                |lane| lane + (k * S::N + lane) / 3,
            )
        },
    )
}
