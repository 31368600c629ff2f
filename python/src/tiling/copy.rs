//! A prepared copy between an image and its tiles.

use dxpack_core::tiling::{self, Dimension, ImageSize, Resource};
use pyo3::prelude::*;

use super::arguments::Object;
use crate::arguments::{Optional, optional};
use crate::buffer::Buffer;
use crate::error::value_error;
use crate::threads::Threads;

#[pyclass(frozen, module = "dxpack._native_tiling")]
pub struct TileCopy {
    copy: tiling::TileCopy,
    /// ([depth,] rows, columns[, samples][, bytes]) of the tight image, or (bytes,) of a buffer.
    #[pyo3(get)]
    shape: Vec<u64>,
    /// How many axes come before the columns.
    #[pyo3(get)]
    row_axes: usize,
}

impl TileCopy {
    pub fn new(copy: tiling::TileCopy, resource: Resource, size: ImageSize) -> Self {
        let mut shape = match resource.dimension {
            Dimension::Texture3D => vec![size.depth.into(), size.rows.into()],
            Dimension::Texture2D => vec![size.rows.into()],
            _ => vec![],
        };
        let row_axes = shape.len();
        let element = [
            resource.samples.into(),
            resource.format.size().max(1) as u64,
        ];
        shape.push(size.row_bytes / element.iter().product::<u64>());
        shape.extend(element.into_iter().filter(|&length| length > 1));
        Self {
            copy,
            shape,
            row_axes,
        }
    }

    fn run(
        &self,
        py: Python<'_>,
        tiles: Buffer<'_>,
        image: Buffer<'_>,
        offset: usize,
        threads: Threads,
        joining: bool,
    ) -> PyResult<()> {
        if offset > image.size() {
            let size = image.size();
            return Err(value_error(format_args!(
                "offset {offset} is past the image's {size} bytes"
            )));
        }
        self.copy
            .check_lengths(tiles.size(), image.size() - offset)
            .map_err(value_error)?;
        if tiles.overlaps(&image) {
            return Err(value_error("the tiles and the image overlap"));
        }
        // SAFETY: the buffers are checked and disjoint, and the destination is writable.
        let (dst, src) = unsafe {
            if joining {
                (&mut (&mut *image.raw())[offset..], tiles.bytes())
            } else {
                (&mut *tiles.raw(), &image.bytes()[offset..])
            }
        };
        let copy = if joining {
            tiling::TileCopy::join
        } else {
            tiling::TileCopy::cut
        };
        threads.run(
            py,
            2 * self.copy.tiles_len(),
            |_| copy(&self.copy, dst, src),
            value_error,
        )
    }
}

#[pymethods]
impl TileCopy {
    /// Bytes that the image needs.
    #[getter]
    fn image_len(&self) -> usize {
        self.copy.image_len()
    }

    /// Bytes that the tiles need.
    #[getter]
    fn tiles_len(&self) -> usize {
        self.copy.tiles_len()
    }

    /// Writes the tiles to `out`, from the image at `offset`.
    fn cut(
        &self,
        out: &Object<'_>,
        image: &Object<'_>,
        offset: Optional<'_, '_>,
        threads: Optional<'_, '_>,
    ) -> PyResult<()> {
        let (tiles, image) = (
            Buffer::writable(out, "out")?,
            Buffer::readable(image, "image")?,
        );
        let offset = optional(offset, "offset")?.unwrap_or(0);
        self.run(
            out.py(),
            tiles,
            image,
            offset,
            Threads::new(threads)?,
            false,
        )
    }

    /// Writes the image to `out` at `offset`, from the tiles.
    fn join(
        &self,
        out: &Object<'_>,
        tiles: &Object<'_>,
        offset: Optional<'_, '_>,
        threads: Optional<'_, '_>,
    ) -> PyResult<()> {
        let (image, tiles) = (
            Buffer::writable(out, "out")?,
            Buffer::readable(tiles, "tiles")?,
        );
        let offset = optional(offset, "offset")?.unwrap_or(0);
        self.run(out.py(), tiles, image, offset, Threads::new(threads)?, true)
    }
}
