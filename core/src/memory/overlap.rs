//! The one rule for a destination that shares memory with its source.
//!
//! Views whose spans do not meet are apart. Otherwise only three arrangements are allowed, each of
//! which can be told from the strides alone: the same elements in place, a destination that starts
//! with its source and is packed more closely, and separate fields of the same records. Any other
//! is refused, even if it happens to share no byte.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Axis, View};

/// How a destination may lie beside its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// No byte is in both, though they may be separate fields of the same records.
    Apart,
    /// Each element is written over its own source and no other.
    InPlace,
    /// They start together and the destination is packed more closely, so an element is written
    /// only over sources that come before it. Such a job must run in order.
    Narrowing,
}

/// The axes of both views, as (destination, source), that have more than one element.
type AxisPairs = SmallVec<[(Axis, Axis); 3]>;

impl View {
    /// How this destination shares memory with `src`, or `None` if writing it could spoil what
    /// is still to be read. The two have one shape, and are not empty.
    #[inline]
    pub fn sharing(&self, src: &Self) -> Option<Sharing> {
        if !spans_meet(&self.span(), &src.span()) {
            return Some(Sharing::Apart);
        }
        self.sharing_within_span(src)
    }

    fn sharing_within_span(&self, src: &Self) -> Option<Sharing> {
        let pairs = self.axes.iter().copied().zip(src.axes.iter().copied());
        let mut axes: AxisPairs = pairs.filter(|(axis, _)| axis.length > 1).collect();
        let starts_alike = self.first == src.first
            && (self.size == src.size || (self.size < src.size && self.first.is_whole()));
        if starts_alike && axes.iter().all(|(to, from)| to == from) {
            // The source may be a sliding window, whose elements reach into each other's.
            return (self.size == src.size || !src.overlaps_itself()).then_some(Sharing::InPlace);
        }
        let ascends = |side: fn(&(Axis, Axis)) -> Axis, size: usize| {
            axes.iter().all(|pair| side(pair).stride > 0) && nests(size, axes.iter().map(side))
        };
        if starts_alike
            && self.first.is_whole()
            && ascends(|pair| pair.0, self.size)
            && ascends(|pair| pair.1, src.size)
            && axes.iter().all(|(to, from)| to.stride <= from.stride)
        {
            return Some(Sharing::Narrowing);
        }
        // A record may be one element, or a whole row or slice of them.
        axes.sort_unstable_by_key(|(to, _)| to.stride.unsigned_abs());
        let (mut written, mut read) = (self.element_span(), src.element_span());
        for (depth, (to, from)) in axes.iter().enumerate() {
            if are_separate_fields(&written, &read, &axes[depth..]) {
                return Some(Sharing::Apart);
            }
            (written, read) = (to.widen(written), from.widen(read));
        }
        None
    }

    /// Whether two of its elements share a byte, as those of a broadcast array do.
    pub fn overlaps_itself(&self) -> bool {
        let steps = self.axes.iter().chain([&self.first.items]).copied();
        let mut axes: SmallVec<[Axis; 4]> = steps.filter(|axis| axis.length > 1).collect();
        axes.sort_unstable_by_key(|axis| axis.stride.unsigned_abs());
        !nests(self.size / self.first.items.length.max(1), axes.into_iter())
    }
}

/// Whether each of two ranges of addresses starts before the other ends.
#[inline(always)]
pub(crate) fn spans_meet(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// Whether each axis steps past all that those before it cover, starting from `size` bytes.
fn nests(size: usize, mut axes: impl Iterator<Item = Axis>) -> bool {
    let cover = |covered: usize, axis: Axis| {
        let step = axis.stride.unsigned_abs();
        (step >= covered).then(|| covered.saturating_add(step.saturating_mul(axis.length - 1)))
    };
    axes.try_fold(size, cover).is_some()
}

/// Whether two spans use different bytes of a record, and `axes` step alike over whole records.
fn are_separate_fields(written: &Range<usize>, read: &Range<usize>, axes: &[(Axis, Axis)]) -> bool {
    let (records, outer) = (axes[0].0, axes[1..].iter().map(|pair| pair.0));
    let record = records.stride.unsigned_abs();
    if record == 0 || axes.iter().any(|(to, from)| to != from) {
        return false;
    }
    let gap = (written.start % record + record - read.start % record) % record;
    let both = records.widen(written.start.min(read.start)..written.end.max(read.end));
    // Each row must start on a record, or else after the last field of the row before it.
    let is_aligned = |axis: Axis| axis.stride.unsigned_abs().is_multiple_of(record);
    read.len() <= gap
        && gap + written.len() <= record
        && (outer.clone().all(is_aligned) || nests(both.len(), outer))
}
