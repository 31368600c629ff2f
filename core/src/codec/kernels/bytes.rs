//! Unsigned codes straight to 8-bit codes, with no float in between.

use fearless_simd::prelude::*;

use super::sweep::{Kernel, NO_SIZES, Sizes};
use crate::codec::lanes::{Lanes, each, read, read_codes, write};
use crate::codec::rules::fixed::Field;
use crate::codec::rules::rescale::Rescale;

/// Words of `SIZE` bytes to four bytes each.
#[derive(Clone, Copy)]
pub(super) struct WordsToBytes<S: Lanes, const SIZE: usize> {
    /// For each half of a block's four words, the two bytes that hold each field.
    windows: [S::u8s; 2],
    mask: S::u16s,
    /// A power of two that moves the field to the top of its lane.
    lift: S::u16s,
    rescale: Rescale<S>,
}

impl<S: Lanes, const SIZE: usize> WordsToBytes<S, SIZE> {
    /// Each of the four fields must lie within two bytes.
    pub fn new(simd: S, fields: &[Field], rescale: Rescale<S>) -> Self {
        let first_byte = |lane: usize| {
            fields[lane % 4]
                .bits()
                .map_or(0, |channel| channel.offset / 8)
        };
        let window = |half: usize, byte: usize| {
            (half * 2 + byte % 16 / 8) as u8 * 4 + (first_byte(byte / 2) + byte as u8 % 2).min(3)
        };
        let lanes = |of: fn(u16, u8, u8) -> u16| {
            S::u16s::from_fn(simd, |lane| {
                fields[lane % 4].bits().map_or(0, |channel| {
                    of(channel.mask() as u16, channel.offset % 8, channel.width)
                })
            })
        };
        Self {
            windows: each(|half| S::u8s::from_fn(simd, |byte| window(half, byte))),
            mask: lanes(|mask, offset, _| mask << offset),
            lift: lanes(|_, offset, width| 1 << (16 - offset - width)),
            rescale,
        }
    }
}

impl<S: Lanes, const SIZE: usize> Kernel<S> for WordsToBytes<S, SIZE> {
    const DST_SIZE: usize = 4;
    const SRC_SIZE: usize = SIZE;
    const UNROLLED: bool = true;
    const SCATTERS: Sizes = if SIZE == 4 { [4; 2] } else { NO_SIZES };

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<K, _>(
            #[inline(always)]
            |k| {
                let words: S::u8s =
                    read_codes::<S, SIZE, false>(simd, &src[k * S::N * SIZE..]).bitcast();
                let [low, high] = each(
                    #[inline(always)]
                    |half| {
                        let windows: S::u16s = words
                            .swizzle_dyn_within_blocks(self.windows[half])
                            .bitcast();
                        self.rescale.apply(simd, (windows & self.mask) * self.lift)
                    },
                );
                write::<S>(
                    simd.pack_bytes_in_blocks(low, high).to_bytes(),
                    &mut dst[k * S::N * 4..],
                    S::N * 4,
                );
            },
        );
    }
}

/// A flat run of 16-bit codes to bytes.
#[derive(Clone, Copy)]
pub(super) struct ShortsToBytes<S: Lanes>(pub Rescale<S>);

impl<S: Lanes> Kernel<S> for ShortsToBytes<S> {
    const DST_SIZE: usize = 1;
    const SRC_SIZE: usize = 2;
    const GROUP: usize = 4 * S::N;
    const SCATTERS: Sizes = [4; 2];

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        let [low, high] = each(
            #[inline(always)]
            |half| self.0.apply(simd, read(simd, &src[half * S::N * 4..])),
        );
        write::<S>(low.relaxed_narrow(high).to_bytes(), dst, S::N * 4);
    }
}
