//! BC7: up to three pairs of RGBA endpoints, in eight modes.
//!
//! The modes differ only in the places and widths of their fields, so `MODES` is turned into tables
//! of shifts, masks and factors, and each lane picks its own. Endpoints are widened to bytes and
//! kept in pairs. A texel selects its subset's pairs, weighs each with one multiply-add, and a byte
//! shuffle then puts its channels in order and applies the rotation.

use fearless_simd::prelude::*;

use super::Decoder;
use super::bits::{ByMode, IndexSteps, Words, by_mode, down, next_weights, weight_factor};
use super::palette::{bytes, shuffle};
use super::partitions::{ANCHORS, FIRST_PARTITION, SUBSETS};
use crate::codec::lanes::transpose::from_planes;
use crate::codec::lanes::{Floats, Ints, Lanes, each, shift_down};

/// A mode's fields, in the order in which they are stored. Each is a number of bits but `subsets`.
struct Mode {
    number: i32,
    subsets: i32,
    partition: i32,
    rotation: i32,
    /// The bit that exchanges the two sets of indices.
    selector: i32,
    colour: i32,
    alpha: i32,
    /// The low bits of each subset: one for each endpoint, one for both, or none.
    low_bits: i32,
    /// The second is 0 where alpha shares the first.
    indices: [i32; 2],
}

#[rustfmt::skip]
const MODES: [Mode; 8] = [
    Mode { number: 1, subsets: 3, partition: 4, rotation: 0, selector: 0, colour: 4, alpha: 0, low_bits: 2, indices: [3, 0] },
    Mode { number: 2, subsets: 2, partition: 6, rotation: 0, selector: 0, colour: 6, alpha: 0, low_bits: 1, indices: [3, 0] },
    Mode { number: 3, subsets: 3, partition: 6, rotation: 0, selector: 0, colour: 5, alpha: 0, low_bits: 0, indices: [2, 0] },
    Mode { number: 4, subsets: 2, partition: 6, rotation: 0, selector: 0, colour: 7, alpha: 0, low_bits: 2, indices: [2, 0] },
    Mode { number: 5, subsets: 1, partition: 0, rotation: 2, selector: 1, colour: 5, alpha: 6, low_bits: 0, indices: [2, 3] },
    Mode { number: 6, subsets: 1, partition: 0, rotation: 2, selector: 0, colour: 7, alpha: 8, low_bits: 0, indices: [2, 2] },
    Mode { number: 7, subsets: 1, partition: 0, rotation: 0, selector: 0, colour: 7, alpha: 7, low_bits: 2, indices: [4, 0] },
    Mode { number: 8, subsets: 2, partition: 6, rotation: 0, selector: 0, colour: 5, alpha: 5, low_bits: 2, indices: [2, 0] },
];

impl Mode {
    /// Where red, green, blue, alpha, the low bits and the two sets of indices start.
    fn start(&self, field: usize) -> i32 {
        let [colour, alpha] = [self.colour, self.alpha].map(|bits| 2 * self.subsets * bits);
        let head = self.number + self.partition + self.rotation + self.selector;
        let (low_bits, indices) = (self.subsets * self.low_bits, 16 * self.indices[0] - 1);
        head + [colour, colour, colour, alpha, low_bits, indices][..field]
            .iter()
            .sum::<i32>()
    }

    /// `of` the width of colour in the low half, and of alpha's, if it has any, in the high half.
    fn by_width(&self, of: impl Fn(i32, i32) -> i32) -> i32 {
        let half = |bits| of(bits, bits + self.low_bits.min(1));
        half(self.colour)
            | if self.alpha > 0 {
                half(self.alpha) << 16
            } else {
                0
            }
    }

    /// `of` the width of each set of indices, in the two halves.
    fn by_index(&self, of: impl Fn(i32) -> i32) -> i32 {
        let [first, second] = self.indices;
        of(first) | of(if second > 0 { second } else { first }) << 16
    }
}

/// The tables that each block's mode picks from. All zeros give the reserved mode's zeros.
pub(super) struct Bc7 {
    partition_mask: ByMode,
    first_partition: ByMode,
    /// Of the rotation and the selector.
    switch_mask: ByMode,
    starts: [ByMode; 7],
    /// Bits in a pair of colour endpoints.
    pair_bits: ByMode,
    low_bits: ByMode,
    /// For both endpoints of blue and of alpha, a byte each: the factors that move their fields to
    /// the top, the fields' mask there, the low bit's, and the factor and mask that fill the rest.
    endpoint: [ByMode; 6],
    opaque: ByMode,
    index_widths: ByMode,
    /// The members of [`IndexSteps`].
    index_steps: [ByMode; 3],
}

impl Bc7 {
    #[inline(never)]
    pub fn new() -> Box<Self> {
        let table = |of: &dyn Fn(&Mode) -> i32| by_mode(&MODES, of);
        let endpoint: [fn(i32, i32) -> i32; 6] = [
            |bits, _| 1 << (8 - bits),
            |bits, _| 1 << (16 - 2 * bits),
            |bits, _| (0xFF00 >> bits & 0xFF) * 0x101,
            |bits, precision| (precision - bits) * (0x80 >> bits) * 0x101,
            |_, precision| 1 << (16 - precision),
            |_, precision| (0xFF >> precision) * 0x101,
        ];
        let index_steps: [fn(i32) -> i32; 3] = [
            |width| (1 << width) - 1,
            weight_factor,
            |width| 1 << (16 - width),
        ];
        let mut index_widths = table(&|mode| mode.indices[0] | mode.indices[1] << 16);
        // No shift may be by less than nothing.
        index_widths[MODES.len()] = 1;
        Box::new(Self {
            partition_mask: table(&|mode| (1 << mode.partition) - 1),
            first_partition: table(&|mode| FIRST_PARTITION[mode.subsets as usize - 1]),
            switch_mask: table(&|mode| (1 << (mode.rotation + mode.selector)) - 1),
            starts: std::array::from_fn(|field| table(&|mode| mode.start(field))),
            pair_bits: table(&|mode| 2 * mode.colour),
            low_bits: table(&|mode| mode.low_bits),
            endpoint: endpoint.map(|of| table(&|mode| mode.by_width(of))),
            opaque: table(&|mode| if mode.alpha == 0 { -1 << 16 } else { 0 }),
            index_widths,
            index_steps: index_steps.map(|of| table(&|mode| mode.by_index(of))),
        })
    }

    /// For each subset, the two 8-bit endpoints of red and of green, and then of blue and of alpha.
    #[inline(always)]
    fn endpoints<S: Lanes>(&self, simd: S, words: &Words<S>, mode: Ints<S>) -> [[Ints<S>; 2]; 3] {
        macro_rules! pick {
            ($table:expr) => {
                simd.pick_of_16(&$table, mode)
            };
        }
        let mut fields: [Ints<S>; 4] = each(
            #[inline(always)]
            |channel| words.window(pick!(self.starts[channel])),
        );
        let mut low_bits = words.window(pick!(self.starts[4]));
        let (pair_bits, low_step) = (pick!(self.pair_bits), pick!(self.low_bits));
        each(
            #[inline(always)]
            |_| {
                // Where both endpoints share a low bit, the step is also the second one's mask.
                let none = Ints::<S>::splat(simd, 0);
                let is_low = (low_bits & 1).simd_eq(0).select(none, none | 0x00FF_00FF)
                    | (low_bits & low_step)
                        .simd_eq(0)
                        .select(none, none | !0x00FF_00FF);
                let pairs = each(
                    #[inline(always)]
                    |half| {
                        macro_rules! constant {
                            ($at:literal) => {
                                if half == 0 {
                                    low_half_twice(simd, pick!(self.endpoint[$at]).bitcast())
                                } else {
                                    pick!(self.endpoint[$at]).bitcast()
                                }
                            };
                        }
                        let stored: S::u16s =
                            (fields[2 * half] & 0xFFFF | fields[2 * half + 1] << 16).bitcast();
                        let tops = ((stored * constant!(0)) & 0xFF
                            | (stored * constant!(1)) & 0xFF00)
                            & constant!(2)
                            | is_low.bitcast::<S::u16s>() & constant!(3);
                        (tops | simd.multiply_high(tops, constant!(4)) & constant!(5))
                            .bitcast::<Ints<S>>()
                    },
                );
                // The one mode with both subsets and alpha has the same width for all channels.
                fields = each(
                    #[inline(always)]
                    |channel| down::<S>(fields[channel], pair_bits),
                );
                low_bits = down::<S>(low_bits, low_step);
                let [red_green, blue_alpha] = pairs;
                [red_green, blue_alpha | pick!(self.opaque)]
            },
        )
    }
}

#[inline(always)]
fn low_half_twice<S: Lanes>(simd: S, lanes: S::u16s) -> S::u16s {
    shuffle(
        simd,
        lanes.bitcast(),
        #[inline(always)]
        |at| at & !2,
    )
    .bitcast()
}

impl<S: Lanes> Decoder<S> for Box<Bc7> {
    const BLOCK: usize = 16;
    const TEXEL: usize = 4;
    const GROUP: usize = S::N;

    #[inline(always)]
    fn decode(&self, simd: S, blocks: &[u8], mut put: impl FnMut(usize, usize, S::u8s)) {
        let words = Words::load(simd, blocks);
        // The mode is the place of the lowest bit that is set, which a float's exponent gives.
        let marked = words.0[0] | 0x100;
        let lowest: Floats<S> = (marked & -marked).to_float();
        let mode = (lowest.bitcast::<Ints<S>>() >> 23) - 127;
        macro_rules! pick {
            ($table:expr) => {
                simd.pick_of_16(&$table, mode)
            };
        }
        let head = down::<S>(words.0[0], mode + 1);
        let partition = (head & pick!(self.partition_mask)) + pick!(self.first_partition);
        let (mut subsets, anchors) = (
            simd.look_up(&SUBSETS, partition),
            simd.look_up(&ANCHORS, partition),
        );
        let switches = head & pick!(self.switch_mask);
        let endpoints = self.endpoints(simd, &words, mode);

        // Each lane has colour's indices in its low half, and alpha's in its high half.
        let widths = pick!(self.index_widths);
        let anchors = [anchors & 0xFF, anchors >> 8];
        let first = words.index_rows(simd, pick!(self.starts[5]), widths & 0xFFFF, anchors);
        let second = words.index_rows(simd, pick!(self.starts[6]), (widths >> 16).max(1), []);
        let (has_one_set, is_exchanged) = (widths.simd_lt(0x1_0000), switches.simd_gt(3));
        macro_rules! exchanged {
            ($halves:expr) => {{
                let halves: Ints<S> = $halves;
                is_exchanged
                    .select(halves << 16 | shift_down::<S>(halves, 16), halves)
                    .bitcast()
            }};
        }
        let rows: [S::u16s; 4] = each(
            #[inline(always)]
            |row| {
                exchanged!(first[row] & 0xFFFF | has_one_set.select(first[row], second[row]) << 16)
            },
        );
        let steps = IndexSteps::<S> {
            mask: exchanged!(pick!(self.index_steps[0])),
            factor: exchanged!(pick!(self.index_steps[1])),
            advance: exchanged!(pick!(self.index_steps[2])),
        };

        // A texel is first red, blue, green and alpha. Rotation exchanges alpha with one of them.
        const ORDERS: ByMode = {
            let mut orders = [0; 16];
            (orders[0], orders[1], orders[2], orders[3]) =
                (0x0301_0200, 0x0001_0203, 0x0201_0300, 0x0103_0200);
            orders
        };
        let order = simd.pick_of_16(&ORDERS, switches & 3).bitcast::<S::u8s>()
            | bytes(
                simd,
                #[inline(always)]
                |at| at & !3,
            );
        for (row, mut indices) in rows.into_iter().enumerate() {
            let texels = each(
                #[inline(always)]
                |column| {
                    let in_second = (subsets & 1 << column).simd_ne(0);
                    let in_third = (subsets & 0x1_0000 << column).simd_ne(0);
                    // The bytes 64 - weight and weight.
                    let weights = next_weights(simd, &mut indices, &steps) * 255 + 64;
                    let [red_green, blue_alpha] = each(
                        #[inline(always)]
                        |half| {
                            let ends = in_third.select(
                                endpoints[2][half],
                                in_second.select(endpoints[1][half], endpoints[0][half]),
                            );
                            let weights = if half == 0 {
                                low_half_twice(simd, weights)
                            } else {
                                weights
                            };
                            simd.weigh_pairs(ends.bitcast(), weights.bitcast()) + 32
                        },
                    );
                    let texel = red_green >> 6 | blue_alpha << 2 & 0xFF00;
                    texel.swizzle_dyn_within_blocks(order).bitcast()
                },
            );
            let vectors = from_planes::<S, 4>(simd, texels);
            each::<4, _>(
                #[inline(always)]
                |place| put(row, place, vectors[place].bitcast()),
            );
            subsets >>= 4;
        }
    }
}
