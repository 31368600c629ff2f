//! What BC1 to BC5 share: vectors in which each 16 bytes belong to one block.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::codec::lanes::{Floats, Ints, Lanes, read};

/// The same 16 bytes for every block.
#[inline(always)]
pub(super) fn bytes<S: Lanes>(simd: S, byte: impl Fn(u8) -> u8) -> S::u8s {
    S::u8s::block_splat(u8x16::from_fn(
        simd,
        #[inline(always)]
        |at| byte(at as u8),
    ))
}

/// The same eight 16-bit lanes for every block.
#[inline(always)]
pub(super) fn shorts<S: Lanes>(simd: S, lanes: [u16; 8]) -> S::u16s {
    let block: [u8; 16] = bytemuck::cast(lanes);
    S::u8s::block_splat(block.simd_into(simd)).bitcast()
}

/// In each block, byte `from(at)` of `vector` at each place.
#[inline(always)]
pub(super) fn shuffle<S: Lanes>(simd: S, vector: S::u8s, from: impl Fn(u8) -> u8) -> S::u8s {
    vector.swizzle_dyn_within_blocks(bytes(simd, from))
}

/// Each texel of one `row` out of a block's 16, four times over.
#[inline(always)]
pub(super) fn row_of<S: Lanes>(simd: S, texels: S::u8s, row: usize) -> S::u8s {
    shuffle(
        simd,
        texels,
        #[inline(always)]
        |at| 4 * row as u8 + at / 4,
    )
}

/// As many blocks of `size` bytes as a vector has room for, at 16 bytes each.
#[inline(always)]
pub(super) fn load<S: Lanes>(simd: S, blocks: &[u8], size: usize) -> S::u8s {
    if size == 16 {
        return read(simd, blocks);
    }
    let mut padded = S::u8s::splat(simd, 0);
    padded.as_mut_slice()[..2 * S::N].copy_from_slice(&blocks[..2 * S::N]);
    simd.permute(
        padded.bitcast(),
        #[inline(always)]
        |lane| lane / 4 * 2 + lane % 2,
    )
    .bitcast()
}

/// A block's 16 fields of `WIDTH` bits, which start at byte `first`, as one byte each.
#[inline(always)]
pub(super) fn indices<S: Lanes, const WIDTH: u8>(simd: S, block: S::u8s, first: u8) -> S::u8s {
    // Each 16-bit lane takes the two bytes that hold a pair of fields, and moves the pair to its top.
    let windows = shuffle(
        simd,
        block,
        #[inline(always)]
        |at| (first + at / 2 * WIDTH / 4 + at % 2).min(15),
    );
    let shifts = [0, 1, 2, 3, 4, 5, 6, 7].map(
        #[inline(always)]
        |pair: u8| 1 << (16 - 2 * WIDTH - pair * 2 * WIDTH % 8),
    );
    let pairs = windows.bitcast::<S::u16s>() * shorts(simd, shifts);
    let (width, mask) = (u32::from(WIDTH), (1 << WIDTH) - 1);
    (pairs >> (16 - 2 * width) & mask | pairs >> (8 - width) & mask << 8).bitcast()
}

/// Whether the 16-bit lanes of `a` are greater than those of `b`, as unsigned numbers.
#[inline(always)]
pub(super) fn is_greater<S: Lanes>(a: S::u8s, b: S::u8s) -> S::mask16s {
    a.bitcast::<S::u16s>().simd_gt(b.bitcast::<S::u16s>())
}

/// Divides integers below 2^14, correctly rounded.
#[derive(Clone, Copy)]
pub(super) struct Divisor {
    denominator: f32,
    /// Its reciprocal, as a sum of two floats.
    reciprocal: [f32; 2],
}

impl Divisor {
    pub fn new(denominator: u16) -> Self {
        let reciprocal = f64::from(denominator).recip();
        let high = reciprocal as f32;
        Self {
            denominator: denominator.into(),
            reciprocal: [high, (reciprocal - f64::from(high)) as f32],
        }
    }

    #[inline(always)]
    pub fn divide<S: Lanes>(&self, numerators: Ints<S>) -> Floats<S> {
        let numerators: Floats<S> = numerators.to_float();
        if S::FUSED {
            // The error is below 2^-47, and no such quotient lies within 2^-39 of a tie.
            numerators.mul_add(self.reciprocal[0], numerators * self.reciprocal[1])
        } else {
            numerators / self.denominator
        }
    }
}
