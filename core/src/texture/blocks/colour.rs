//! BC1, BC2 and BC3: four colours between two 5:6:5 endpoints, and each one's kind of alpha.
//!
//! A block's palette is worked out once, as exact integers over a common denominator. Those become
//! 8-bit codes or floats with a single rounding, and the texels' indices then shuffle them into
//! rows.

use fearless_simd::prelude::*;

use super::palette::{Divisor, bytes, indices, is_greater, load, row_of, shorts, shuffle};
use super::ramp::Ramp;
use super::{Decoder, Output};
use crate::codec::SRGB_VALUES;
use crate::codec::lanes::{Floats, Ints, Lanes, each};

/// Colours lie at thirds or halves, so all are counted in sixths. An endpoint is its code at the
/// top of a byte, and BC1's alpha is treated as one more channel of five bits.
pub(super) const DENOMINATORS: [u16; 4] = [6 * 0xF8, 6 * 0xFC, 6 * 0xF8, 6 * 0xF8];
/// For each index, the weights of the two endpoints.
const THIRDS: [u8; 8] = [6, 0, 0, 6, 4, 2, 2, 4];
const HALVES: [u8; 8] = [6, 0, 0, 6, 3, 3, 0, 0];

/// The numerators of a block's palette: four reds and four greens, then four blues and four
/// alphas. Alpha is 0 unless it is BC1's.
#[inline(always)]
fn palette<S: Lanes, const BC: u8>(simd: S, block: S::u8s) -> [S::u16s; 2] {
    let first = if BC == 1 { 0 } else { 8 };
    let colours = shuffle(
        simd,
        block,
        #[inline(always)]
        |at| first + at % 4,
    );
    let alpha = if BC == 1 { 0xF800 } else { 0 };
    // Multiplying shifts both endpoints' red, green and blue to the top of their own lanes.
    let ends = (colours.bitcast::<S::u16s>() * shorts(simd, [1, 1, 32, 32, 2048, 2048, 0, 0]))
        & shorts(simd, [0xF800, 0xF800, 0xFC00, 0xFC00, 0xF800, 0xF800, 0, 0])
        | shorts(simd, [0, 0, 0, 0, 0, 0, alpha, alpha]);
    let [mut weights, halves] = [THIRDS, HALVES].map(
        #[inline(always)]
        |weights| shorts(simd, bytemuck::cast([weights; 2])),
    );
    if BC == 1 {
        let [a, b] = each(
            #[inline(always)]
            |end| {
                shuffle(
                    simd,
                    block,
                    #[inline(always)]
                    |at| 2 * end as u8 + at % 2,
                )
            },
        );
        weights = is_greater::<S>(a, b).select(weights, halves);
    }
    each(
        #[inline(always)]
        |half| {
            let pairs = shuffle(
                simd,
                ends.bitcast(),
                #[inline(always)]
                |at| 8 * half as u8 + at / 8 * 4 + at % 2 * 2 + 1,
            );
            simd.weigh_pairs(pairs, weights.bitcast())
        },
    )
}

/// The 8-bit codes that a load and then a store give for those numerators.
#[inline(always)]
fn codes<S: Lanes>(simd: S, palette: [S::u16s; 2]) -> [S::u16s; 2] {
    // 2^18 * 255 over each denominator. With the addend, they give every tie as its float does.
    const FIVE: u16 = 44_919;
    const SIX: u16 = 44_209;
    let factors = [[FIVE, FIVE, FIVE, FIVE, SIX, SIX, SIX, SIX], [FIVE; 8]];
    each(
        #[inline(always)]
        |half| simd.multiply_high(palette[half] + 3, shorts(simd, factors[half])) >> 2,
    )
}

#[inline(always)]
fn colour_indices<S: Lanes, const BC: u8>(simd: S, block: S::u8s) -> S::u8s {
    indices::<S, 2>(simd, block, if BC == 1 { 4 } else { 12 })
}

/// BC1, BC2 or BC3 to four 8-bit codes.
pub(super) struct ColourCodes<const BC: u8>;

impl<S: Lanes, const BC: u8> Decoder<S> for ColourCodes<BC> {
    const BLOCK: usize = if BC == 1 { 8 } else { 16 };
    const TEXEL: usize = 4;
    const GROUP: usize = S::N / 4;

    #[inline(always)]
    fn decode(&self, simd: S, blocks: &[u8], mut put: impl FnMut(usize, usize, S::u8s)) {
        let block = load(simd, blocks, <Self as Decoder<S>>::BLOCK);
        let [red_green, blue_alpha] = codes(simd, palette::<S, BC>(simd, block));
        let palette = simd.pack_bytes_in_blocks(red_green, blue_alpha);
        let picks = colour_indices::<S, BC>(simd, block);
        let alphas = match BC {
            1 => S::u8s::splat(simd, 0),
            2 => (indices::<S, 4>(simd, block, 0).bitcast::<S::u16s>() * 17).bitcast(),
            _ => Ramp::new(false).codes(simd, block, 0),
        };
        let channels = bytes(
            simd,
            #[inline(always)]
            |at| at % 4 * 4,
        );
        each::<4, _>(
            #[inline(always)]
            |row| {
                let colours =
                    palette.swizzle_dyn_within_blocks(row_of(simd, picks, row) | channels);
                let alphas = row_of(simd, alphas, row).bitcast::<S::u32s>() & 0xFF00_0000;
                put(row, 0, colours | alphas.bitcast::<S::u8s>());
            },
        );
    }
}

/// BC1, BC2 or BC3 to four floats.
pub(super) struct ColourFloats<const BC: u8> {
    divisors: [Divisor; 4],
    /// For sRGB, the float of each 8-bit code.
    curve: Option<Box<[i32; 256]>>,
}

impl<const BC: u8> ColourFloats<BC> {
    /// `srgb` is the output, if the colours are sRGB.
    pub fn new(divisors: [Divisor; 4], srgb: Option<Output>) -> Self {
        let curve = srgb.map(|output| {
            Box::new(std::array::from_fn(|code| match output {
                Output::Floats => (SRGB_VALUES[code] as f32).to_bits() as i32,
                _ => (code as f32).to_bits() as i32,
            }))
        });
        Self { divisors, curve }
    }
}

/// The four entries of one `channel` of a palette, each in a 32-bit lane.
#[inline(always)]
fn plane<S: Lanes>(simd: S, palette: [S::u16s; 2], channel: usize) -> Ints<S> {
    let twice = shuffle(
        simd,
        palette[channel / 2].bitcast(),
        #[inline(always)]
        |at| channel as u8 % 2 * 8 + at / 4 * 2 + at % 2,
    );
    twice.bitcast::<Ints<S>>() & 0xFFFF
}

impl<S: Lanes, const BC: u8> Decoder<S> for ColourFloats<BC> {
    const BLOCK: usize = if BC == 1 { 8 } else { 16 };
    const TEXEL: usize = 16;
    const GROUP: usize = S::N / 4;

    #[inline(always)]
    fn decode(&self, simd: S, blocks: &[u8], mut put: impl FnMut(usize, usize, S::u8s)) {
        let block = load(simd, blocks, <Self as Decoder<S>>::BLOCK);
        let palette = palette::<S, BC>(simd, block);
        let planes: [Floats<S>; 4] = each(
            #[inline(always)]
            |channel| match &self.curve {
                Some(curve) if channel < 3 => simd
                    .look_up(curve, plane(simd, codes(simd, palette), channel))
                    .bitcast(),
                _ => self.divisors[channel].divide::<S>(plane(simd, palette, channel)),
            },
        );
        let low_bytes = (colour_indices::<S, BC>(simd, block).bitcast::<S::u16s>() << 2).bitcast();
        let within = bytes(
            simd,
            #[inline(always)]
            |at| at % 4,
        );
        let (nibbles, levels) = (
            indices::<S, 4>(simd, block, 0),
            Ramp::new(false).values(simd, block, 0, &self.divisors[3]),
        );
        each::<4, _>(
            #[inline(always)]
            |row| {
                let picks = row_of(simd, low_bytes, row) | within;
                let [red, green, blue, alpha] = each(
                    #[inline(always)]
                    |channel| planes[channel].swizzle_dyn_within_blocks(picks),
                );
                let alpha = match BC {
                    1 => alpha,
                    2 => self.divisors[3]
                        .divide::<S>(row_of(simd, nibbles, row).bitcast::<Ints<S>>() & 15),
                    _ => levels[row],
                };
                let (red_blue, green_alpha) = (red.interleave(blue), green.interleave(alpha));
                let (left, right) = (
                    red_blue.0.interleave(green_alpha.0),
                    red_blue.1.interleave(green_alpha.1),
                );
                each::<4, _>(
                    #[inline(always)]
                    |place| {
                        put(
                            row,
                            place,
                            [left.0, left.1, right.0, right.1][place].bitcast(),
                        )
                    },
                );
            },
        );
    }
}
