//! BC6H: one or two pairs of RGB endpoints for halves, in fourteen modes.
//!
//! Each mode scatters its endpoints' bits differently. When the decoder is made, `LAYOUTS` is
//! turned into a few moves for each endpoint: a mask and a shift of one word. Every block goes
//! through all the moves, with a mask of 0 for those that its mode lacks. Differences are then
//! added to the first endpoint, all are widened to 16 bits, and each texel is interpolated and
//! scaled to a half's bits.

use fearless_simd::prelude::*;

use super::Decoder;
use super::bits::{ByMode, IndexSteps, Words, by_mode, down, next_weights, weight_factor};
use super::partitions::{ANCHORS, FIRST_PARTITION, SUBSETS};
use crate::codec::lanes::transpose::from_planes;
use crate::codec::lanes::{Ints, Lanes, each, shift_down};

/// The fields of each mode, from the lowest bit of a block on, in the specification's names: a
/// channel, and w, x, y or z for one of the four endpoints. `gy4` is one bit, and `rw:10` is the
/// lowest ten. The mode's own bits are `m`.
#[rustfmt::skip]
const LAYOUTS: [&str; 14] = [
    "m:2 gy4 by4 bz4 rw:10 gw:10 bw:10 rx:5 gz4 gy:4 gx:5 bz0 gz:4 bx:5 bz1 by:4 ry:5 bz2 rz:5 bz3",
    "m:2 gy5 gz4 gz5 rw:7 bz0 bz1 by4 gw:7 by5 bz2 gy4 bw:7 bz3 bz5 bz4 rx:6 gy:4 gx:6 gz:4 bx:6 by:4 ry:6 rz:6",
    "m:5 rw:10 gw:10 bw:10 rx:5 rw10 gy:4 gx:4 gw10 bz0 gz:4 bx:4 bw10 bz1 by:4 ry:5 bz2 rz:5 bz3",
    "m:5 rw:10 gw:10 bw:10 rx:4 rw10 gz4 gy:4 gx:5 gw10 gz:4 bx:4 bw10 bz1 by:4 ry:4 bz0 bz2 rz:4 gy4 bz3",
    "m:5 rw:10 gw:10 bw:10 rx:4 rw10 by4 gy:4 gx:4 gw10 bz0 gz:4 bx:5 bw10 by:4 ry:4 bz1 bz2 rz:4 bz4 bz3",
    "m:5 rw:9 by4 gw:9 gy4 bw:9 bz4 rx:5 gz4 gy:4 gx:5 bz0 gz:4 bx:5 bz1 by:4 ry:5 bz2 rz:5 bz3",
    "m:5 rw:8 gz4 by4 gw:8 bz2 gy4 bw:8 bz3 bz4 rx:6 gy:4 gx:5 bz0 gz:4 bx:5 bz1 by:4 ry:6 rz:6",
    "m:5 rw:8 bz0 by4 gw:8 gy5 gy4 bw:8 gz5 bz4 rx:5 gz4 gy:4 gx:6 gz:4 bx:5 bz1 by:4 ry:5 bz2 rz:5 bz3",
    "m:5 rw:8 bz1 by4 gw:8 by5 gy4 bw:8 bz5 bz4 rx:5 gz4 gy:4 gx:5 bz0 gz:4 bx:6 by:4 ry:5 bz2 rz:5 bz3",
    "m:5 rw:6 gz4 bz0 bz1 by4 gw:6 gy5 by5 bz2 gy4 bw:6 gz5 bz3 bz5 bz4 rx:6 gy:4 gx:6 gz:4 bx:6 by:4 ry:6 rz:6",
    "m:5 rw:10 gw:10 bw:10 rx:10 gx:10 bx:10",
    "m:5 rw:10 gw:10 bw:10 rx:9 rw10 gx:9 gw10 bx:9 bw10",
    "m:5 rw:10 gw:10 bw:10 rx:8 rw11 rw10 gx:8 gw11 gw10 bx:8 bw11 bw10",
    "m:5 rw:10 gw:10 bw:10 rx:4 rw15 rw14 rw13 rw12 rw11 rw10 gx:4 gw15 gw14 gw13 gw12 gw11 gw10 bx:4 bw15 bw14 bw13 bw12 bw11 bw10",
];
/// The first mode with one subset.
const FIRST_WHOLE: i32 = 10;

/// Bits of one word that some modes move to a field, all by the same distance.
struct Move {
    word: usize,
    /// To the left, or if negative to the right.
    distance: i32,
    masks: ByMode,
}

pub(super) struct Bc6h {
    /// For each channel and endpoint.
    moves: [[Vec<Move>; 4]; 3],
    /// Bits in an endpoint.
    precision: ByMode,
    /// For each channel, the sign bit of the endpoints after the first, as they are stored.
    delta_sign: [ByMode; 3],
    /// All ones where those are differences from the first.
    has_deltas: ByMode,
    /// 1 for the signed format.
    sign_bits: u32,
}

impl Bc6h {
    #[inline(never)]
    pub fn new(is_signed: bool) -> Self {
        let mut moves: [[Vec<Move>; 4]; 3] = Default::default();
        let mut widths = [[[0; 4]; 3]; LAYOUTS.len()];
        for (mode, layout) in LAYOUTS.iter().enumerate() {
            let mut at = 0;
            for field in layout.split(' ') {
                let number = field.trim_start_matches(|letter: char| !letter.is_ascii_digit());
                let number: i32 = number.parse().expect("each field ends in a number");
                let place = |letters: &str, at: usize| letters.find(&field[at..=at]);
                for bit in if field.contains(':') {
                    0..number
                } else {
                    number..number + 1
                } {
                    if let (Some(channel), Some(endpoint)) = (place("rgb", 0), place("wxyz", 1)) {
                        add_bit(&mut moves[channel][endpoint], mode, at, bit);
                        widths[mode][channel][endpoint] += 1;
                    }
                    at += 1;
                }
            }
        }
        Self {
            moves,
            precision: by_mode(&widths, |widths| widths[0][0]),
            delta_sign: [0, 1, 2]
                .map(|channel| by_mode(&widths, |widths| 1 << (widths[channel][1] - 1))),
            has_deltas: by_mode(&widths, |widths| -i32::from(widths[0][1] < widths[0][0])),
            sign_bits: is_signed.into(),
        }
    }

    /// One channel's four endpoints, widened to 16 bits and a sign.
    #[inline(always)]
    fn endpoints<S: Lanes>(
        &self,
        simd: S,
        words: &Words<S>,
        mode: Ints<S>,
        channel: usize,
    ) -> [Ints<S>; 4] {
        let zero = Ints::<S>::splat(simd, 0);
        let precision = simd.pick_of_16(&self.precision, mode);
        let mask = ((zero + 1) << precision) - 1;
        let (largest, delta_sign) = (
            mask >> self.sign_bits,
            simd.pick_of_16(&self.delta_sign[channel], mode),
        );
        let (sign, mut base) = (mask - largest, zero);
        each(
            #[inline(always)]
            |endpoint| {
                let mut field = zero;
                for step in &self.moves[channel][endpoint] {
                    let bits = words.0[step.word % 4] & simd.pick_of_16(&step.masks, mode);
                    field |= shift_down::<S>(
                        bits << step.distance.max(0) as u32,
                        -step.distance.min(0) as u32,
                    );
                }
                if endpoint == 0 {
                    base = field & simd.pick_of_16(&self.has_deltas, mode);
                } else {
                    field = (base + (field ^ delta_sign) - delta_sign) & mask;
                }
                let value = (field ^ sign) - sign;
                let magnitude = value.abs();
                let wide = down::<S>(magnitude << 16 | 0x8000, precision);
                let is_largest = magnitude.simd_ge(largest) & precision.simd_lt(16);
                let wide = is_largest.select(zero + (0xFFFF >> self.sign_bits), wide);
                value
                    .simd_lt(0)
                    .select(-wide, value.simd_eq(0).select(zero, wide))
            },
        )
    }

    /// The bits of the half that an interpolated value stands for.
    #[inline(always)]
    fn half<S: Lanes>(&self, value: Ints<S>) -> Ints<S> {
        let magnitude = value.abs();
        // The specification scales by 31/64, or if signed by 31/32, which keeps every half finite.
        // Only a value below -1 stays negative when it is scaled, so there is no negative zero.
        ((magnitude << 5) - magnitude) >> (6 - self.sign_bits) | (value + 1) >> 16 & 0x8000
    }
}

/// Has `mode` move the bit `at` of its block to the `bit` of a field.
fn add_bit(moves: &mut Vec<Move>, mode: usize, at: i32, bit: i32) {
    let (word, distance) = (at as usize / 32, bit - at % 32);
    let known = moves
        .iter()
        .position(|step| (step.word, step.distance) == (word, distance));
    let place = known.unwrap_or_else(|| {
        moves.push(Move {
            word,
            distance,
            masks: [0; 16],
        });
        moves.len() - 1
    });
    moves[place].masks[mode] |= 1 << (at % 32);
}

impl<S: Lanes> Decoder<S> for Bc6h {
    const BLOCK: usize = 16;
    const TEXEL: usize = 8;
    const GROUP: usize = S::N;

    #[inline(always)]
    fn decode(&self, simd: S, blocks: &[u8], mut put: impl FnMut(usize, usize, S::u8s)) {
        let (words, zero) = (Words::load(simd, blocks), Ints::<S>::splat(simd, 0));
        // Two bits of 0 or 1 are the mode. After 2 or 3, three more bits count on from 2 or 10.
        let (short, more) = (words.0[0] & 3, words.0[0] >> 2 & 7);
        let mode = short
            .simd_lt(2)
            .select(short, (more + 2 + ((short & 1) << 3)).min(15));
        let is_whole = mode.simd_ge(FIRST_WHOLE);
        macro_rules! by_subsets {
            ($one:expr, $two:expr) => {
                is_whole.select(zero + $one, zero + $two)
            };
        }
        // With two subsets, the partition is bits 77 to 81, and indices of 3 bits follow it. With
        // one, indices of 4 bits start at bit 65.
        let partition = is_whole.select(zero + FIRST_PARTITION[0], words.0[2] >> 13 & 31);
        let (mut subsets, anchor) = (
            simd.look_up(&SUBSETS, partition),
            simd.look_up(&ANCHORS, partition) & 0xFF,
        );
        let rows = words.index_rows(simd, by_subsets!(65, 82), by_subsets!(4, 3), [anchor]);
        let steps = IndexSteps::<S> {
            mask: by_subsets!(15, 7).bitcast(),
            factor: by_subsets!(weight_factor(4), weight_factor(3)).bitcast(),
            advance: by_subsets!(1 << 12, 1 << 13).bitcast(),
        };
        // For each channel and subset, a value is (start + slope * weight) / 64.
        let mut lines = [[(zero, zero); 2]; 3];
        for (channel, line) in lines.iter_mut().enumerate() {
            let [w, x, y, z] = self.endpoints(simd, &words, mode, channel);
            *line = [((w << 6) + 32, x - w), ((y << 6) + 32, z - y)];
        }
        for (row, indices) in rows.into_iter().enumerate() {
            let mut indices: S::u16s = indices.bitcast();
            let texels: [[Ints<S>; 2]; 4] = each(
                #[inline(always)]
                |column| {
                    let in_second = (subsets & 1 << column).simd_ne(0);
                    let weight: Ints<S> = next_weights(simd, &mut indices, &steps).bitcast();
                    let [red, green, blue] = each(
                        #[inline(always)]
                        |channel| {
                            let [first, second] = lines[channel];
                            let (start, slope) = (
                                in_second.select(second.0, first.0),
                                in_second.select(second.1, first.1),
                            );
                            self.half::<S>((start + slope * weight) >> 6)
                        },
                    );
                    // Alpha is the half 1.
                    [red | green << 16, blue | 0x3C00 << 16]
                },
            );
            let [red_green, blue_alpha] = each(
                #[inline(always)]
                |half| {
                    let planes = each(
                        #[inline(always)]
                        |column| texels[column][half].bitcast(),
                    );
                    from_planes::<S, 4>(simd, planes)
                },
            );
            each::<4, _>(
                #[inline(always)]
                |place| {
                    let (left, right) = red_green[place].interleave(blue_alpha[place]);
                    put(row, 2 * place, left.bitcast());
                    put(row, 2 * place + 1, right.bitcast());
                },
            );
            subsets >>= 4;
        }
    }
}
