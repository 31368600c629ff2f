//! BC4 and BC5, and BC3's alpha: eight levels between two 8-bit endpoints.

use fearless_simd::prelude::*;

use super::Decoder;
use super::palette::{Divisor, indices, is_greater, load, shorts, shuffle};
use crate::codec::lanes::transpose::{from_plane_order, to_planes};
use crate::codec::lanes::{Floats, Ints, Lanes, each};

/// Levels lie at sevenths or at fifths, so all are counted in these parts of a code.
const PARTS: u16 = 35;
/// For each index, the weights of the two endpoints.
const SEVENTHS: [u8; 16] = [35, 0, 0, 35, 30, 5, 25, 10, 20, 15, 15, 20, 10, 25, 5, 30];
const FIFTHS: [u8; 16] = [35, 0, 0, 35, 28, 7, 21, 14, 14, 21, 7, 28, 0, 0, 0, 0];

pub(super) const fn denominator(is_signed: bool) -> u16 {
    PARTS * if is_signed { 127 } else { 255 }
}

/// A signed channel is moved up to run from 0 to 254, and moved back at the end.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    /// Turns a stored byte into one that is in the order of its value.
    flip: u8,
    /// 1 if the lowest such byte reads as the next.
    floor: u8,
    /// The moved code of 0.
    zero: u8,
    /// The moved level of 1.
    top: u16,
}

impl Ramp {
    pub const fn new(is_signed: bool) -> Self {
        let floor = is_signed as u8;
        Self {
            flip: 128 * floor,
            floor,
            zero: 127 * floor,
            top: PARTS * (255 - floor as u16),
        }
    }

    /// The eight levels of the block that starts at byte `first`.
    #[inline(always)]
    fn levels<S: Lanes>(self, simd: S, block: S::u8s, first: u8) -> S::u16s {
        let ends = shuffle(
            simd,
            block ^ self.flip,
            #[inline(always)]
            |at| first + at % 2,
        );
        let pairs: S::u16s = ends.bitcast();
        let has_sevenths = is_greater::<S>((pairs << 8).bitcast(), (pairs & 0xFF00).bitcast());
        let [sevenths, fifths] = [SEVENTHS, FIFTHS].map(
            #[inline(always)]
            |weights| shorts(simd, bytemuck::cast(weights)),
        );
        let weights = has_sevenths.select(sevenths, fifths);
        let levels = simd.weigh_pairs(ends.saturating_sub(self.floor), weights.bitcast());
        has_sevenths.select(
            levels,
            levels | shorts(simd, [0, 0, 0, 0, 0, 0, 0, self.top]),
        )
    }

    /// The block's 16 texels, as the nearest codes.
    #[inline(always)]
    pub fn codes<S: Lanes>(self, simd: S, block: S::u8s, first: u8) -> S::u8s {
        // 59,919 is 2^21 / 35, rounded up.
        let nearest = self.levels(simd, block, first) + PARTS / 2;
        let codes = simd.multiply_high(nearest, S::u16s::splat(simd, 59_919)) >> 5;
        let palette = simd.pack_bytes_in_blocks(codes, codes) - self.zero;
        palette.swizzle_dyn_within_blocks(indices::<S, 3>(simd, block, first + 2))
    }

    /// The values of the block's four rows. Only the eight levels are divided.
    #[inline(always)]
    pub fn values<S: Lanes>(
        self,
        simd: S,
        block: S::u8s,
        first: u8,
        divisor: &Divisor,
    ) -> [Floats<S>; 4] {
        let levels: S::u8s =
            (self.levels(simd, block, first) - PARTS * u16::from(self.zero)).bitcast();
        let palette = each(
            #[inline(always)]
            |half| {
                let twice = shuffle(
                    simd,
                    levels,
                    #[inline(always)]
                    |at| 8 * half as u8 + at / 4 * 2 + at % 2,
                );
                divisor.divide::<S>(twice.bitcast::<Ints<S>>() >> 16)
            },
        );
        // Each lane has a texel of one row in its low half, and of the next in its high half. A half
        // takes two bytes in which its index starts at bit 1 to 8, and a product shifts that down.
        #[inline(always)]
        fn bit(pair: usize, half: u8) -> u8 {
            3 * (8 * pair as u8 + half % 2 * 4 + half / 2) + 7
        }
        let picks: [Ints<S>; 2] = each(
            #[inline(always)]
            |pair| {
                let windows = shuffle(
                    simd,
                    block,
                    #[inline(always)]
                    |at| (first + 1 + bit(pair, at / 2) / 8 + at % 2).min(15),
                );
                let shifts = [0, 1, 2, 3, 4, 5, 6, 7].map(
                    #[inline(always)]
                    |half| 1 << (15 - bit(pair, half) % 8),
                );
                simd.multiply_high(windows.bitcast(), shorts(simd, shifts))
                    .bitcast()
            },
        );
        each(
            #[inline(always)]
            |row| simd.pick_in_blocks(palette, picks[row / 2] >> (16 * (row as u32 % 2))),
        )
    }
}

/// `C` channels to 8-bit codes.
pub(super) struct RampCodes<const C: usize>(Ramp);

impl<const C: usize> RampCodes<C> {
    pub fn new(is_signed: bool) -> Self {
        Self(Ramp::new(is_signed))
    }
}

impl<S: Lanes, const C: usize> Decoder<S> for RampCodes<C> {
    const BLOCK: usize = 8 * C;
    const TEXEL: usize = C;
    const GROUP: usize = S::N;

    #[inline(always)]
    fn decode(&self, simd: S, blocks: &[u8], mut put: impl FnMut(usize, usize, S::u8s)) {
        let ramp = self.0;
        let channels: [[Floats<S>; 4]; C] = each(
            #[inline(always)]
            |channel| {
                let texels = each(
                    #[inline(always)]
                    |k| {
                        let block = load(simd, &blocks[k * 2 * S::N * C..], 8 * C);
                        ramp.codes(simd, block, 8 * channel as u8).bitcast()
                    },
                );
                to_planes::<S, 4>(simd, texels)
            },
        );
        each::<4, _>(
            #[inline(always)]
            |row| {
                let codes: [S::u8s; C] = each(
                    #[inline(always)]
                    |channel| {
                        from_plane_order::<S, 4>(simd, channels[channel][row].bitcast()).bitcast()
                    },
                );
                if C == 1 {
                    return put(row, 0, codes[0]);
                }
                let (left, right) = codes[0].interleave(codes[1 % C]);
                put(row, 0, left);
                put(row, 1, right);
            },
        );
    }
}

/// `C` channels to floats.
pub(super) struct RampFloats<const C: usize>(Ramp, Divisor);

impl<const C: usize> RampFloats<C> {
    pub fn new(is_signed: bool, divisor: Divisor) -> Self {
        Self(Ramp::new(is_signed), divisor)
    }
}

impl<S: Lanes, const C: usize> Decoder<S> for RampFloats<C> {
    const BLOCK: usize = 8 * C;
    const TEXEL: usize = 4 * C;
    const GROUP: usize = S::N / 4;

    #[inline(always)]
    fn decode(&self, simd: S, blocks: &[u8], mut put: impl FnMut(usize, usize, S::u8s)) {
        let (Self(ramp, divisor), block) = (self, load(simd, blocks, 8 * C));
        let channels: [[Floats<S>; 4]; C] = each(
            #[inline(always)]
            |channel| ramp.values(simd, block, 8 * channel as u8, divisor),
        );
        each::<4, _>(
            #[inline(always)]
            |row| {
                let red = channels[0][row];
                if C == 1 {
                    return put(row, 0, red.bitcast());
                }
                let (left, right) = red.interleave(channels[1 % C][row]);
                put(row, 0, left.bitcast());
                put(row, 1, right.bitcast());
            },
        );
    }
}
