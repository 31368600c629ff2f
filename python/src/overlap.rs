//! Which `out` may share memory with the input.

use std::ops::Range;

use pyo3::prelude::*;
use smallvec::SmallVec;

use crate::elements::{Axis, Elements};
use crate::error::value_error;

const ALL: usize = usize::MAX;

/// Refuses an `out` that overlaps itself, or overlaps the input other than exactly in place or as
/// another field of the same records. Neither side is empty.
pub fn check(dst: &Elements, src: &Elements) -> PyResult<()> {
    if overlaps_itself(dst) {
        return Err(value_error(
            "out overlaps itself: two of its elements share bytes",
        ));
    }
    let (written, read) = (span(dst, ALL), span(src, ALL));
    let apart = written.end <= read.start || read.end <= written.start;
    if apart
        || is_in_place(dst, src)
        || (0..dst.axes.len()).any(|depth| are_separate_fields(dst, src, depth))
    {
        return Ok(());
    }
    Err(value_error(
        "out overlaps the input. They may only be the same elements, of equal size, or separate \
         fields of records with one stride",
    ))
}

/// The items of an element and the innermost `depth` axes, but for those that never step.
fn inner_axes(elements: &Elements, depth: usize) -> impl Iterator<Item = Axis> {
    let axes = elements.axes.iter().take(depth).copied();
    axes.chain([elements.items]).filter(|axis| axis.length > 1)
}

/// From the lowest address that those axes reach to one past the highest.
fn span(elements: &Elements, depth: usize) -> Range<usize> {
    let first = elements.start.addr();
    inner_axes(elements, depth).fold(first..first + elements.item_size, |span, axis| {
        let reach = axis.stride.wrapping_mul(axis.length as isize - 1);
        span.start.wrapping_add_signed(reach.min(0))..span.end.wrapping_add_signed(reach.max(0))
    })
}

/// Each axis must step past all that the finer ones cover.
fn overlaps_itself(elements: &Elements) -> bool {
    let mut axes: SmallVec<[Axis; 4]> = inner_axes(elements, ALL).collect();
    axes.sort_unstable_by_key(|axis| axis.stride.unsigned_abs());
    let covered = axes.iter().try_fold(elements.item_size, |covered, axis| {
        let step = axis.stride.unsigned_abs();
        (step >= covered).then(|| covered.saturating_add(step.saturating_mul(axis.length - 1)))
    });
    covered.is_none()
}

fn is_in_place(dst: &Elements, src: &Elements) -> bool {
    let same_bytes =
        dst.items == src.items || (dst.has_adjacent_items() && src.has_adjacent_items());
    dst.start == src.start && dst.size() == src.size() && dst.axes == src.axes && same_bytes
}

/// Whether, from the axis at `depth` outward, both step alike by whole records, within which they
/// use different bytes.
fn are_separate_fields(dst: &Elements, src: &Elements, depth: usize) -> bool {
    let (outer, record) = (&dst.axes[depth..], dst.axes[depth].stride.unsigned_abs());
    let is_whole = |axis: &Axis| axis.stride.unsigned_abs().is_multiple_of(record);
    if record == 0 || src.axes.get(depth..) != Some(outer) || !outer.iter().all(is_whole) {
        return false;
    }
    let (written, read) = (span(dst, depth), span(src, depth));
    let gap = (written.start % record + record - read.start % record) % record;
    read.len() <= gap && gap + written.len() <= record
}
