//! Bit fields in a word of 2 or 4 bytes, to and from `C` interleaved floats.
//!
//! Fixed-point fields are loaded by copying each word to the lanes of its element, where each lane
//! masks out its own field. Stores, small floats and the shared exponent work on planes instead:
//! one vector for each channel, which is shifted to or from its place in the word.

use fearless_simd::prelude::*;

use super::floats::{Loader, Storer, Vectors};
use super::sweep::Sizes;
use crate::codec::lanes::transpose::{
    from_plane_order, from_planes, resize, to_plane_order, to_planes,
};
use crate::codec::lanes::{Floats, Ints, Lanes, each, read, write_codes};
use crate::codec::rules::fixed::FieldLoad;
use crate::codec::rules::small_float::SmallFloat;
use crate::codec::rules::{Load, PerLane, Store, shared_exponent};
use crate::format::Channel;

/// `N` words to `N` elements.
pub(super) trait Unpack<S: Lanes, const C: usize>: Copy + Send + Sync + 'static {
    fn unpack<const SIZE: usize>(&self, simd: S, words: &[u8]) -> [Floats<S>; C];
}

/// `N` elements to `N` words, in plane order.
pub(super) trait Pack<S: Lanes, const C: usize>: Copy + Send + Sync + 'static {
    fn pack(&self, simd: S, elements: [Floats<S>; C]) -> Ints<S>;
}

pub(super) struct WordLoad<U, const SIZE: usize, const C: usize>(pub U);

impl<S: Lanes, U: Unpack<S, C>, const SIZE: usize, const C: usize> Loader<S>
    for WordLoad<U, SIZE, C>
{
    const SIZE: usize = SIZE;
    const FLOATS: usize = C;
    const UNROLLED: bool = false;
    const STRIDED: Sizes = [SIZE; 2];

    #[inline(always)]
    fn load<const K: usize>(&self, simd: S, src: &[u8]) -> Vectors<S> {
        resize(self.0.unpack::<SIZE>(simd, src))
    }
}

pub(super) struct WordStore<P, const SIZE: usize, const C: usize>(pub P);

impl<S: Lanes, P: Pack<S, C>, const SIZE: usize, const C: usize> Storer<S>
    for WordStore<P, SIZE, C>
{
    const SIZE: usize = SIZE;
    const FLOATS: usize = C;
    const UNROLLED: bool = false;
    const STRIDED: Sizes = [SIZE; 2];

    #[inline(always)]
    fn store<const K: usize>(&self, simd: S, values: Vectors<S>, dst: &mut [u8]) {
        let words = from_plane_order::<S, C>(simd, self.0.pack(simd, resize(values)));
        write_codes::<S, SIZE, 1>(simd, [words], dst);
    }
}

/// Vector `k`'s own rule with three channels. Otherwise all are alike, and share registers.
#[inline(always)]
fn rule_of<R, const C: usize>(rules: &[R; C], k: usize) -> &R {
    &rules[if C == 3 { k } else { 0 }]
}

/// Fixed-point fields. Each word is copied to the lanes of its element, so nothing is transposed.
#[derive(Clone, Copy)]
pub(super) struct FixedFields<S: Lanes, const SIGNED: bool, const C: usize> {
    pub flip: Ints<S>,
    pub rules: [FieldLoad<S, SIGNED>; C],
}

impl<S: Lanes, const SIGNED: bool, const C: usize> Unpack<S, C> for FixedFields<S, SIGNED, C> {
    #[inline(always)]
    fn unpack<const SIZE: usize>(&self, simd: S, words: &[u8]) -> [Floats<S>; C] {
        let repeated = simd.repeat_words::<SIZE, C>(words, self.flip);
        each(
            #[inline(always)]
            |k| rule_of(&self.rules, k).load(simd, repeated[k]),
        )
    }
}

/// Where a plane of codes goes in the word.
#[derive(Clone, Copy)]
pub(super) struct Place<S: Lanes> {
    /// 0 for a plane that is not stored.
    pub mask: Ints<S>,
    pub offset: u32,
}

impl<S: Lanes> Place<S> {
    #[inline(always)]
    fn put(&self, codes: Ints<S>) -> Ints<S> {
        (codes & self.mask) << self.offset
    }
}

/// Fixed-point fields. Rounding comes before transposing, where one rule serves all vectors.
#[derive(Clone, Copy)]
pub(super) struct FixedPack<S: Lanes, R, const C: usize> {
    pub rules: [R; C],
    pub places: [Place<S>; C],
    /// Padding, and the channels that are constant.
    pub fill: Ints<S>,
}

impl<S: Lanes, R: Store<S>, const C: usize> Pack<S, C> for FixedPack<S, R, C> {
    #[inline(always)]
    fn pack(&self, simd: S, elements: [Floats<S>; C]) -> Ints<S> {
        let planes = to_planes::<S, C>(
            simd,
            each(
                #[inline(always)]
                |k| rule_of(&self.rules, k).store(simd, elements[k]).bitcast(),
            ),
        );
        let mut words = self.fill;
        each::<C, _>(
            #[inline(always)]
            |c| {
                words |= self.places[c].put(planes[c].bitcast());
            },
        );
        words
    }
}

/// Four fixed-point fields, where the first two lie close together and so do the last two.
/// One 16-bit multiply-add then joins each pair, which leaves half as much to transpose.
#[derive(Clone, Copy)]
pub(super) struct PairedPack<S: Lanes, R> {
    rule: R,
    masks: Ints<S>,
    /// The power of two that puts each code in its place within its pair.
    weights: S::i16s,
    offsets: [u32; 2],
}

/// Whether [`PairedPack`] can store them.
pub(super) fn form_pairs(channels: &[Channel]) -> bool {
    let is_close = |pair: &[Channel]| pair[0].offset.abs_diff(pair[1].offset) < 15;
    channels.len() == 4
        && channels.iter().all(|channel| channel.width < 16)
        && channels.chunks(2).all(is_close)
}

impl<S: Lanes, R> PairedPack<S, R> {
    pub fn new(simd: S, channels: &[Channel], rule: R) -> Self {
        let offsets: [u8; 2] =
            each(|pair| channels[2 * pair].offset.min(channels[2 * pair + 1].offset));
        let weights: [i16; 4] = each(|c| 1 << (channels[c].offset - offsets[c / 2]));
        Self {
            rule,
            masks: PerLane::new(channels).spread(simd, |channel| channel.mask() as i32),
            weights: PerLane::new(&weights).spread(simd, |weight| weight),
            offsets: offsets.map(u32::from),
        }
    }
}

impl<S: Lanes, R: Store<S>> Pack<S, 4> for PairedPack<S, R> {
    #[inline(always)]
    fn pack(&self, simd: S, elements: [Floats<S>; 4]) -> Ints<S> {
        let codes: [Ints<S>; 4] = each(
            #[inline(always)]
            |k| self.rule.store(simd, elements[k]) & self.masks,
        );
        let pairs: [Floats<S>; 2] = each(
            #[inline(always)]
            |half| {
                let shorts = simd.pack_shorts_in_blocks(codes[2 * half], codes[2 * half + 1]);
                shorts.pairwise_dot_product(self.weights).bitcast()
            },
        );
        let [low, high] = to_planes::<S, 2>(simd, pairs);
        low.bitcast::<Ints<S>>() << self.offsets[0] | high.bitcast::<Ints<S>>() << self.offsets[1]
    }
}

/// Red, green and blue planes as elements, with alpha 1 if there are four channels.
#[inline(always)]
fn colours<S: Lanes, const C: usize>(simd: S, [r, g, b]: [Floats<S>; 3]) -> [Floats<S>; C] {
    from_planes::<S, C>(simd, [r, g, b, Floats::<S>::splat(simd, 1.0)])
}

/// Three floats of 10 or 11 bits.
#[derive(Clone, Copy)]
pub(super) struct SmallFloats<S: Lanes, R> {
    pub rules: [R; 3],
    pub places: [Place<S>; 3],
}

impl<S: Lanes, const C: usize> Unpack<S, C> for SmallFloats<S, SmallFloat<S>> {
    #[inline(always)]
    fn unpack<const SIZE: usize>(&self, simd: S, words: &[u8]) -> [Floats<S>; C] {
        let words = to_plane_order::<S, C>(simd, read(simd, words));
        colours(
            simd,
            each(
                #[inline(always)]
                |c| self.rules[c].load(simd, words >> self.places[c].offset),
            ),
        )
    }
}

impl<S: Lanes, R: Store<S>, const C: usize> Pack<S, C> for SmallFloats<S, R> {
    #[inline(always)]
    fn pack(&self, simd: S, elements: [Floats<S>; C]) -> Ints<S> {
        let planes = to_planes::<S, C>(simd, elements);
        let [r, g, b] = each(
            #[inline(always)]
            |c| self.places[c].put(self.rules[c].store(simd, planes[c])),
        );
        r | g | b
    }
}

#[derive(Clone, Copy)]
pub(super) struct SharedExponent;

impl<S: Lanes, const C: usize> Unpack<S, C> for SharedExponent {
    #[inline(always)]
    fn unpack<const SIZE: usize>(&self, simd: S, words: &[u8]) -> [Floats<S>; C] {
        colours(
            simd,
            shared_exponent::load::<S>(to_plane_order::<S, C>(simd, read(simd, words))),
        )
    }
}

impl<S: Lanes, const C: usize> Pack<S, C> for SharedExponent {
    #[inline(always)]
    fn pack(&self, simd: S, elements: [Floats<S>; C]) -> Ints<S> {
        shared_exponent::store(simd, resize(to_planes::<S, C>(simd, elements)))
    }
}
