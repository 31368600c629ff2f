//! The keyword options that say where elements lie in a flat buffer.

use dxpack_core::codec::{ByteOrder, Extent, Placement};
use pyo3::prelude::*;

use crate::arguments::{Object, Optional, optional, unsigned};
use crate::arrays::{Shape, count_of};
use crate::options::byte_order;

/// Offset, stride, pitches and byte order.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub placement: Placement,
    /// Whether an offset was given, even of 0.
    pub has_offset: bool,
    /// Whether the caller has said how many elements it writes, so that `out` may have more.
    pub has_count: bool,
    pub order: ByteOrder,
    /// Whether the bottom row comes first.
    pub flip: bool,
}

impl Position {
    /// From the arguments `offset`, `stride`, `row_pitch`, `slice_pitch` and `byteorder`.
    #[inline]
    pub fn new(
        [offset, stride, row_pitch, slice_pitch, order]: [Optional<'_, '_>; 5],
        flip: bool,
    ) -> PyResult<Self> {
        let placement = Placement {
            offset: optional(offset, "offset")?.unwrap_or(0),
            stride: optional(stride, "stride")?,
            row_pitch: optional(row_pitch, "row_pitch")?,
            slice_pitch: optional(slice_pitch, "slice_pitch")?,
            flipped: false,
        };
        Ok(Self {
            placement,
            has_offset: offset.is_some(),
            has_count: false,
            order: byte_order(order)?,
            flip,
        })
    }

    /// Whether a pitch was given.
    #[inline]
    pub fn is_pitched(&self) -> bool {
        self.placement.row_pitch.is_some() || self.placement.slice_pitch.is_some()
    }

    /// Whether it skips any bytes, so that its data must be a flat buffer.
    #[inline]
    pub fn counts_bytes(&self) -> bool {
        self.placement.offset != 0 || self.placement.stride.is_some() || self.is_pitched()
    }

    /// Whether every element starts a multiple of `size` bytes into the buffer.
    pub fn is_aligned(&self, size: usize) -> bool {
        let at = self.placement;
        let steps = [Some(at.offset), at.stride, at.row_pitch, at.slice_pitch];
        steps.iter().flatten().all(|step| step % size == 0)
    }

    /// A `batch` in a flat buffer, which has rows only if it has a pitch.
    #[inline]
    pub fn extent(&self, batch: &[usize]) -> Extent {
        match self.is_pitched() {
            true => extent_of(batch),
            false => Extent::line(count_of(batch)),
        }
    }
}

/// A shape as columns, rows and all the rest.
#[inline]
pub fn extent_of(batch: &[usize]) -> Extent {
    match *batch {
        [ref slices @ .., height, width] => Extent {
            depth: count_of(slices),
            ..Extent::image(width, height)
        },
        _ => Extent::line(count_of(batch)),
    }
}

/// `(height, width)`, or `(depth, height, width)` if a depth was given.
pub fn image_shape(
    width: &Object<'_>,
    height: &Object<'_>,
    depth: Optional<'_, '_>,
) -> PyResult<Shape> {
    let plane = [unsigned(height, "height")?, unsigned(width, "width")?];
    Ok(optional(depth, "depth")?.into_iter().chain(plane).collect())
}
