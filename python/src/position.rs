//! The keyword options that say where elements lie in a flat buffer.

use dxpack_core::codec::{ByteOrder, Extent, Placement};
use dxpack_core::memory::View;
use pyo3::prelude::*;

use crate::arguments::{Object, Optional, optional, unsigned};
use crate::arrays::{Shape, count_of};
use crate::buffer::Buffer;
use crate::error::value_error;
use crate::options::byte_order;

/// Offset, stride, pitches and byte order.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub placement: Placement,
    /// Whether an offset was given, even of 0.
    pub has_offset: bool,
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
            order: byte_order(order)?,
            flip,
        })
    }

    /// Whether a pitch was given.
    #[inline]
    pub fn is_pitched(&self) -> bool {
        self.placement
            .row_pitch
            .or(self.placement.slice_pitch)
            .is_some()
    }

    /// Whether it skips any bytes, so that its data must be a flat buffer.
    #[inline]
    pub fn counts_bytes(&self) -> bool {
        self.placement.offset != 0 || self.placement.stride.is_some() || self.is_pitched()
    }

    /// Whether every element starts a multiple of `size` bytes into the buffer.
    pub fn is_aligned(&self, size: usize) -> bool {
        let Placement {
            offset,
            stride,
            row_pitch,
            slice_pitch,
            ..
        } = self.placement;
        [Some(offset), stride, row_pitch, slice_pitch]
            .iter()
            .flatten()
            .all(|step| step % size == 0)
    }

    /// The elements of a `batch` in the buffer called `name`, which must hold them.
    #[inline]
    pub fn locate(
        &self,
        buffer: &Buffer<'_>,
        name: &'static str,
        size: usize,
        batch: &[usize],
    ) -> PyResult<View> {
        let view = self
            .placement
            .view(name, buffer.raw(), size, self.extent(batch));
        let view = view.map_err(|error| match error {
            dxpack_core::CodecError::BufferTooSmall { given, needed, .. } => value_error(
                format_args!("{name} is too short: it has {given} bytes, and {needed} are needed"),
            ),
            error => value_error(error),
        })?;
        Ok(if self.is_pitched() {
            view
        } else {
            view.reshaped(batch)
        })
    }

    #[inline]
    pub fn extent(&self, batch: &[usize]) -> Extent {
        match *batch {
            [depth, height, width] if self.is_pitched() => Extent {
                width,
                height,
                depth,
            },
            [height, width] if self.is_pitched() => Extent::image(width, height),
            _ => Extent::line(count_of(batch)),
        }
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
