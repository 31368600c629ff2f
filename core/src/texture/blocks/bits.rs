//! What BC6H and BC7 share: vectors in which each 32-bit lane belongs to one block.

use fearless_simd::prelude::*;

use crate::codec::lanes::transpose::to_planes;
use crate::codec::lanes::{Ints, Lanes, each, read};

/// A number for each mode.
pub(super) type ByMode = [i32; 16];

/// `of` each of `modes`, and 0 for the reserved ones after them.
#[inline(always)]
pub(super) fn by_mode<T>(modes: &[T], of: impl Fn(&T) -> i32) -> ByMode {
    std::array::from_fn(|mode| modes.get(mode).map_or(0, &of))
}

/// An index times this is 256 times its weight, which runs from 0 to 64.
pub(super) const fn weight_factor(index_bits: i32) -> i32 {
    let last = (1 << index_bits) - 1;
    (64 * 256 + last / 2) / last
}

/// A right shift by each lane's own count, that brings in zeros.
#[inline(always)]
pub(super) fn down<S: Lanes>(lanes: Ints<S>, counts: Ints<S>) -> Ints<S> {
    (lanes.bitcast::<S::u32s>() >> counts.bitcast::<S::u32s>()).bitcast()
}

/// The four words of `N` blocks, in plane order.
#[derive(Clone, Copy)]
pub(super) struct Words<S: Lanes>(pub [Ints<S>; 4]);

impl<S: Lanes> Words<S> {
    #[inline(always)]
    pub fn load(simd: S, blocks: &[u8]) -> Self {
        let vectors = each(
            #[inline(always)]
            |k| read(simd, &blocks[k * 4 * S::N..]),
        );
        let planes = to_planes::<S, 4>(simd, vectors);
        Self(each(
            #[inline(always)]
            |word| planes[word].bitcast(),
        ))
    }

    /// The 32 bits from `start` on. Those past the end of the block are undefined.
    #[inline(always)]
    pub fn window(&self, start: Ints<S>) -> Ints<S> {
        let [a, b, c, d] = self.0;
        let (in_a, in_b, in_c) = (start.simd_lt(32), start.simd_lt(64), start.simd_lt(96));
        let low = in_a.select(a, in_b.select(b, in_c.select(c, d)));
        let high = in_a.select(b, in_b.select(c, d));
        down::<S>(low, start & 31) | (high << 1) << (!start & 31)
    }

    /// The indices of each row, `width` bits each, in the low 16 bits of a lane. They are stored
    /// from bit `start` on, and the first texel and the `anchors` lack their top bit.
    #[inline(always)]
    pub fn index_rows<const ANCHORS: usize>(
        &self,
        simd: S,
        start: Ints<S>,
        width: Ints<S>,
        anchors: [Ints<S>; ANCHORS],
    ) -> [Ints<S>; 4] {
        let (zero, ones) = (Ints::<S>::splat(simd, 0), Ints::<S>::splat(simd, -1));
        let mut middle = start + (width << 3) - 1;
        for anchor in anchors {
            middle = anchor.simd_lt(8).select(middle - 1, middle);
        }
        let (mut upper, mut lower) = (self.window(start), self.window(middle));
        // Adding the bits from a place on to themselves puts a 0 in that place.
        upper += upper & ones << (width - 1);
        for anchor in anchors {
            let place = ((anchor & 7) + 1).bitcast::<S::u16s>() * width.bitcast::<S::u16s>();
            let above = ones << (place.bitcast::<Ints<S>>() - 1);
            upper += upper & anchor.simd_lt(8).select(above, zero);
            lower += lower & (anchor & 8).simd_eq(8).select(above, zero);
        }
        [
            upper,
            down::<S>(upper, width << 2),
            lower,
            down::<S>(lower, width << 2),
        ]
    }
}

/// The weight, from 0 to 64, of the lowest index in each 16-bit lane of `indices`, which then
/// move on to the next.
#[inline(always)]
pub(super) fn next_weights<S: Lanes>(
    simd: S,
    indices: &mut S::u16s,
    steps: &IndexSteps<S>,
) -> S::u16s {
    let weights = ((*indices & steps.mask) * steps.factor + 128) >> 8;
    *indices = simd.multiply_high(*indices, steps.advance);
    weights
}

/// What follows from the width of the indices in each 16-bit lane.
pub(super) struct IndexSteps<S: Lanes> {
    pub mask: S::u16s,
    /// See [`weight_factor`].
    pub factor: S::u16s,
    /// 2^(16 - width).
    pub advance: S::u16s,
}
