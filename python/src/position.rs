//! The keyword options that say where elements lie in a flat buffer.

use dxpack_core::codec::{ByteOrder, Extent, Placement};
use pyo3::prelude::*;

use crate::arguments::{Optional, optional, unsigned};
use crate::buffer::Buffer;
use crate::elements::{Axis, Elements, Shape, count_of};
use crate::error::value_error;
use crate::options::byte_order;

/// Offset, stride, pitches and byte order, each `None` unless it was given.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub offset: Option<usize>,
    pub stride: Option<usize>,
    pub row_pitch: Option<usize>,
    pub slice_pitch: Option<usize>,
    pub order: Option<ByteOrder>,
}

impl Position {
    /// From the arguments `offset`, `stride`, `row_pitch`, `slice_pitch` and `byteorder`.
    #[inline]
    pub fn new(
        [offset, stride, row_pitch, slice_pitch, order]: [Optional<'_, '_>; 5],
    ) -> PyResult<Self> {
        Ok(Self {
            offset: optional(offset, "offset")?,
            stride: optional(stride, "stride")?,
            row_pitch: optional(row_pitch, "row_pitch")?,
            slice_pitch: optional(slice_pitch, "slice_pitch")?,
            order: byte_order(order)?,
        })
    }

    /// Whether a pitch was given.
    #[inline]
    pub fn is_pitched(&self) -> bool {
        self.row_pitch.or(self.slice_pitch).is_some()
    }

    /// Whether anything was given that counts bytes.
    #[inline]
    pub fn counts_bytes(&self) -> bool {
        self.offset.or(self.stride).is_some() || self.is_pitched()
    }

    #[inline]
    fn placement(&self) -> Placement {
        Placement {
            offset: self.offset.unwrap_or(0),
            stride: self.stride,
            row_pitch: self.row_pitch,
            slice_pitch: self.slice_pitch,
        }
    }

    /// The number of elements of `size` bytes in a buffer.
    #[inline]
    pub fn count_in(&self, buffer: &Buffer<'_>, size: usize) -> PyResult<usize> {
        self.placement()
            .count_in(size, buffer.size())
            .map_err(value_error)
    }

    /// The elements of a `batch` in the buffer called `name`, which must hold them.
    #[inline]
    pub fn locate(
        &self,
        buffer: &Buffer<'_>,
        name: &str,
        size: usize,
        batch: &[usize],
    ) -> PyResult<Elements> {
        let extent = extent(batch);
        let needed = self
            .placement()
            .bytes_needed(size, extent)
            .map_err(value_error)?;
        if needed > buffer.size() {
            return Err(value_error(format_args!(
                "{name} is too short: it has {} bytes, and {needed} are needed",
                buffer.size()
            )));
        }
        let start = buffer
            .raw()
            .cast::<u8>()
            .wrapping_add(self.offset.unwrap_or(0));
        Ok(Elements::new(start, size, self.axes(size, extent)))
    }

    /// The size of a new buffer for a `batch`, in which the last record or row is padded too.
    pub fn padded_size(&self, size: usize, batch: &[usize]) -> PyResult<usize> {
        let extent = extent(batch);
        let needed = self
            .placement()
            .bytes_needed(size, extent)
            .map_err(value_error)?;
        let [.., slices] = self.axes(size, extent);
        let padded = (slices.stride as usize).saturating_mul(slices.length);
        Ok(needed.max(padded.saturating_add(self.offset.unwrap_or(0))))
    }

    /// Once the elements fit a buffer, only a stride that no element steps over can saturate.
    #[inline]
    fn axes(&self, size: usize, extent: Extent) -> [Axis; 3] {
        let stride = self.stride.unwrap_or(size);
        let row_pitch = self
            .row_pitch
            .unwrap_or(stride.saturating_mul(extent.width));
        let slice_pitch = self
            .slice_pitch
            .unwrap_or(row_pitch.saturating_mul(extent.height));
        [
            (extent.width, stride),
            (extent.height, row_pitch),
            (extent.depth, slice_pitch),
        ]
        .map(|(length, stride)| Axis {
            length,
            stride: stride as isize,
        })
    }
}

#[inline]
fn extent(batch: &[usize]) -> Extent {
    match *batch {
        [depth, height, width] => Extent {
            width,
            height,
            depth,
        },
        [height, width] => Extent::image(width, height),
        _ => Extent::line(count_of(batch)),
    }
}

/// `(height, width)`, or `(depth, height, width)` if a depth was given.
pub fn image_shape(
    width: &Bound<'_, PyAny>,
    height: &Bound<'_, PyAny>,
    depth: Optional<'_, '_>,
) -> PyResult<Shape> {
    let plane = [unsigned(height, "height")?, unsigned(width, "width")?];
    Ok(optional(depth, "depth")?.into_iter().chain(plane).collect())
}
