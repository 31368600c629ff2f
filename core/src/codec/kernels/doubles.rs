//! Doubles to and from 32-bit numbers, with their scale and bias.

use fearless_simd::prelude::*;

use super::Stage;
use super::floats::keep_branch;
use super::sweep::{Kernel, sweep};
use crate::codec::lanes::{Doubles, Floats, Ints, Lanes, each, read, write};
use crate::codec::rules::doubles::{
    CodeSpacing, curved_lanes, keep_finite, nearest_codes, round_to_odd, settle_srgb, spread,
};
use crate::codec::step::{Affine, Precision};
use crate::format::{Channel, Kind};
use crate::memory::on_heap;

// A `Precision` as a constant, with sRGB apart from the other codes.
const FLOAT: u8 = 0;
const ODD: u8 = 1;
const CODES: u8 = 2;
const SRGB: u8 = 3;
const UNSIGNED: u8 = 4;
const SIGNED: u8 = 5;
const FINITE_ODD: u8 = 6;

/// The constants of one vector of doubles.
#[derive(Clone, Copy)]
struct Constants<S: Lanes> {
    spacing: CodeSpacing<S>,
    scale: Doubles<S>,
    bias: Doubles<S>,
}

/// What both directions need. `C` is 3 for three channels, which repeat only after three vectors,
/// and otherwise 1.
struct GroupConstants<S: Lanes, const C: usize> {
    constants: [Constants<S>; 3],
    is_scaled: bool,
    curved_lanes: u64,
}

impl<S: Lanes, const C: usize> GroupConstants<S, C> {
    /// The constants of vector `k` of a group.
    #[inline(always)]
    fn of(&self, k: usize) -> &Constants<S> {
        &self.constants[k % if C == 3 { 3 } else { 8 / S::N.min(8) }]
    }
}

struct Narrow<S: Lanes, const C: usize, const TO: u8>(GroupConstants<S, C>);

impl<S: Lanes, const C: usize, const TO: u8> Kernel<S> for Narrow<S, C, TO> {
    const DST_SIZE: usize = 4;
    const SRC_SIZE: usize = 8;
    const GROUP: usize = C * S::N;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<C, _>(
            #[inline(always)]
            |k| {
                let mut values: [Doubles<S>; 2] = each(
                    #[inline(always)]
                    |half| read(simd, &src[(2 * k + half) * S::N * 4..]),
                );
                if self.0.is_scaled {
                    keep_branch();
                    values = each(
                        #[inline(always)]
                        |half| {
                            let own = self.0.of(2 * k + half);
                            (values[half] - own.bias) / own.scale
                        },
                    );
                }
                write::<S>(
                    self.narrow(simd, values, k),
                    &mut dst[k * S::N * 4..],
                    S::N * 4,
                );
            },
        );
    }
}

impl<S: Lanes, const C: usize, const TO: u8> Narrow<S, C, TO> {
    #[inline(always)]
    fn narrow(&self, simd: S, values: [Doubles<S>; 2], k: usize) -> S::u8s {
        if TO == UNSIGNED || TO == SIGNED {
            let low = nearest_codes(simd, values[0], TO == SIGNED);
            return low
                .narrow(nearest_codes(simd, values[1], TO == SIGNED))
                .to_bytes();
        }
        let [low, high] = each(
            #[inline(always)]
            |half| match TO {
                FLOAT => values[half],
                ODD => round_to_odd::<S>(values[half]),
                FINITE_ODD => round_to_odd::<S>(keep_finite(simd, values[half])),
                _ => self.0.of(2 * k + half).spacing.snap(values[half]),
            },
        );
        if TO == SRGB {
            settle_srgb(simd, low.narrow(high), values, self.0.curved_lanes).to_bytes()
        } else {
            low.narrow(high).to_bytes()
        }
    }
}

struct Widen<S: Lanes, const C: usize, const FROM: u8>(GroupConstants<S, C>);

impl<S: Lanes, const C: usize, const FROM: u8> Kernel<S> for Widen<S, C, FROM> {
    const DST_SIZE: usize = 8;
    const SRC_SIZE: usize = 4;
    const GROUP: usize = C * S::N;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<C, _>(
            #[inline(always)]
            |k| {
                let mut values = self.widen(read(simd, &src[k * S::N * 4..]), k);
                if self.0.is_scaled {
                    keep_branch();
                    values = each(
                        #[inline(always)]
                        |half| {
                            let own = self.0.of(2 * k + half);
                            values[half] * own.scale + own.bias
                        },
                    );
                }
                each::<2, _>(
                    #[inline(always)]
                    |half| {
                        write::<S>(
                            values[half],
                            &mut dst[(2 * k + half) * S::N * 4..],
                            S::N * 4,
                        )
                    },
                );
            },
        );
    }
}

impl<S: Lanes, const C: usize, const FROM: u8> Widen<S, C, FROM> {
    #[inline(always)]
    fn widen(&self, numbers: Ints<S>, k: usize) -> [Doubles<S>; 2] {
        if FROM == UNSIGNED || FROM == SIGNED {
            // Under the exponent of 2^52, a double's low bits are an unsigned integer.
            let flip = if FROM == SIGNED { 1u32 << 31 } else { 0 };
            let halves: [S::u64s; 2] = (numbers.bitcast::<S::u32s>() ^ flip).widen().into();
            let base = (1u64 << 52) as f64;
            return each(
                #[inline(always)]
                |half| {
                    (halves[half] | base.to_bits()).bitcast::<Doubles<S>>()
                        - (base + f64::from(flip))
                },
            );
        }
        let halves: [Doubles<S>; 2] = numbers.bitcast::<Floats<S>>().widen().into();
        each(
            #[inline(always)]
            |half| match FROM {
                CODES => self.0.of(2 * k + half).spacing.refine(halves[half]),
                _ => halves[half],
            },
        )
    }
}

/// The stage from doubles if `narrows`, and otherwise to them. `scaling` may be empty.
#[inline(never)]
pub(super) fn build<S: Lanes>(
    simd: S,
    sizes: [usize; 2],
    precision: &Precision,
    scaling: &[Affine],
    narrows: bool,
) -> Stage {
    let channels = match precision {
        Precision::Codes(channels) => &channels[..],
        _ => &[Channel::code(Kind::Float, 32)],
    };
    let affines = if scaling.is_empty() {
        &[Affine::IDENTITY]
    } else {
        scaling
    };
    let constants = on_heap(|| {
        std::array::from_fn(|vector| Constants {
            spacing: CodeSpacing::new(simd, channels, vector),
            scale: spread(simd, affines, vector, |affine| affine.scale),
            bias: spread(simd, affines, vector, |affine| affine.bias),
        })
    });
    let (is_scaled, curved_lanes) = (!scaling.is_empty(), curved_lanes(channels));
    macro_rules! stage {
        ($kernel:ident, $precision:ident) => {
            if channels.len() == 3 || affines.len() == 3 {
                sweep(simd, sizes, || {
                    $kernel::<S, 3, $precision>(GroupConstants {
                        constants: *constants,
                        is_scaled,
                        curved_lanes,
                    })
                })
            } else {
                sweep(simd, sizes, || {
                    $kernel::<S, 1, $precision>(GroupConstants {
                        constants: *constants,
                        is_scaled,
                        curved_lanes,
                    })
                })
            }
        };
    }
    match (narrows, precision) {
        (true, Precision::Float) => stage!(Narrow, FLOAT),
        (true, Precision::Odd) => stage!(Narrow, ODD),
        (true, Precision::FiniteOdd) => stage!(Narrow, FINITE_ODD),
        (true, Precision::Codes(_)) if curved_lanes != 0 => stage!(Narrow, SRGB),
        (true, Precision::Codes(_)) => stage!(Narrow, CODES),
        (true, Precision::Unsigned) => stage!(Narrow, UNSIGNED),
        (true, Precision::Signed) => stage!(Narrow, SIGNED),
        (false, Precision::Float | Precision::Odd | Precision::FiniteOdd) => stage!(Widen, FLOAT),
        (false, Precision::Codes(_)) => stage!(Widen, CODES),
        (false, Precision::Unsigned) => stage!(Widen, UNSIGNED),
        (false, Precision::Signed) => stage!(Widen, SIGNED),
    }
}
