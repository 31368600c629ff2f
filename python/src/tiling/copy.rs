//! Buffers and arrays as the image and the tiles of a copy.

use dxpack_core::Scalar;
use dxpack_core::memory::Crew;
use dxpack_core::tiling::{Pitches, TILE_BYTES, TileCopy, TileLayout, Tiling, TilingError};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use super::arguments::region_of;
use crate::arguments::{Object, Optional, optional};
use crate::arrays::{self, Array, Shape, is_native, shape_text};
use crate::buffer::{Addresses, Buffer};
use crate::error::value_error;
use crate::threads::Threads;
use crate::values::is_list;

/// The arguments that `cut` and `join` share.
pub struct CopyCall {
    copy: TileCopy,
    /// ([depth,] rows, columns[, samples][, bytes]) of the tight image, or (bytes,) of a buffer.
    shape: Shape,
    /// How many axes come before the columns.
    row_axes: usize,
    /// Where the image starts, if a pitch or an offset makes it part of a flat buffer.
    offset: Option<usize>,
    is_whole: bool,
    threads: Threads,
}

impl CopyCall {
    /// `region` may be a subresource, for all of its tiles.
    pub fn new(
        tiling: &Tiling,
        region: Optional<'_, '_>,
        swizzle: bool,
        [row, slice, offset]: [Optional<'_, '_>; 3],
        threads: Optional<'_, '_>,
    ) -> PyResult<Self> {
        let given = region.filter(|region| is_list(region));
        let region = if let Some(region) = given {
            region_of(region)?
        } else {
            let index = optional(region, "region, unless it is a TileRegion,")?;
            (tiling.subresource_region(index.unwrap_or(0))).map_err(value_error)?
        };
        let layout = [TileLayout::Linear, TileLayout::StandardSwizzle][usize::from(swizzle)];
        let (row, slice) = (optional(row, "row_pitch")?, optional(slice, "slice_pitch")?);
        let copy = (tiling.copy(region, layout, Pitches { row, slice })).map_err(value_error)?;
        let (shape, row_axes) =
            (tiling.image_shape(region.start.subresource)).map_err(value_error)?;
        Ok(Self {
            copy,
            shape,
            row_axes,
            offset: optional(offset, "offset")?.or(row.or(slice).map(|_| 0)),
            is_whole: given.is_none(),
            threads: Threads::new(threads)?,
        })
    }

    pub fn cut<'py>(&self, image: &Object<'py>, out: Optional<'_, 'py>) -> PyResult<Array<'py>> {
        let (py, len) = (image.py(), self.copy.tiles_len());
        let shape = [len / TILE_BYTES, TILE_BYTES];
        let mut tiles = match out {
            Some(out) => writable(out)?,
            None => Buffer::of_array(&arrays::empty(py, &shape, Scalar::U8)?, "out")?,
        };
        narrow(&mut tiles, 0, len, "out")?;
        let (dst, mut image) = (Addresses(tiles.raw()), image.clone());
        if let Some(array) = not_plain(&image, "image")?.filter(|_| self.offset.is_none()) {
            let size = array.dtype().itemsize();
            self.check(&array, array.len().saturating_mul(size), "image")?;
            let view = arrays::view_of(&array, size, false);
            let swapped = arrays::swapped_items(&array).map(|_| size);
            let reversed = is_native(&array)?.then_some(1).or(swapped);
            if let Some(cut) = reversed.and_then(|reversed| self.copy.strided(&view, reversed)) {
                // SAFETY: the array is alive, `tiles` is writable, and `run` sees that they are apart.
                let work = |crew: &dyn Crew| unsafe { cut.run(*dst, crew) };
                self.run(py, tiles.meets(&view.span()), work)?;
                return tiles.shaped(&shape);
            }
            image = plain_copy(&array)?;
        }
        let image = self.locate(&image, Buffer::readable(&image, "image")?, "image")?;
        let src = Addresses(image.raw());
        // SAFETY: both are alive, `tiles` is writable, and `run` sees that they are apart.
        let work = |crew: &dyn Crew| unsafe { self.copy.cut_raw(*dst, *src, crew) };
        self.run(py, tiles.meets(&image.span()), work)?;
        tiles.shaped(&shape)
    }

    pub fn join<'py>(&self, tiles: &Object<'py>, out: Optional<'_, 'py>) -> PyResult<Array<'py>> {
        let py = tiles.py();
        let tiles = match not_plain(tiles, "tiles")? {
            Some(array) => Buffer::readable(&plain_copy(&array)?, "tiles")?,
            None => Buffer::readable(tiles, "tiles")?,
        };
        let (size, needed) = (tiles.size(), self.copy.tiles_len());
        if size != needed {
            return Err(value_error!(
                "tiles has {size} bytes, but the region's tiles have {needed}"
            ));
        }
        let end = (self.copy.image_len()).saturating_add(self.offset.unwrap_or(0));
        let out = match (out, self.offset) {
            (Some(out), _) => out.clone(),
            (None, None) if self.is_whole => arrays::empty(py, &self.shape, Scalar::U8)?.into_any(),
            (None, _) => arrays::zeros(py, end)?.into_any(),
        };
        let buffer = writable(&out)?;
        let (flat, image) = ([buffer.size()], self.locate(&out, buffer, "out")?);
        let (dst, src) = (Addresses(image.raw()), Addresses(tiles.raw()));
        // SAFETY: both are alive, `image` is writable, and `run` sees that they are apart.
        let work = |crew: &dyn Crew| unsafe { self.copy.join_raw(*dst, *src, crew) };
        self.run(py, tiles.meets(&image.span()), work)?;
        image.shaped(self.offset.map_or(&self.shape[..], |_| &flat))
    }

    fn run(
        &self,
        py: Python<'_>,
        overlaps: bool,
        work: impl FnOnce(&dyn Crew) -> Result<(), TilingError> + Send,
    ) -> PyResult<()> {
        if overlaps {
            return Err(value_error("the tiles and the image overlap"));
        }
        (self.threads).run(py, 2 * self.copy.tiles_len(), work, value_error)
    }

    /// The part of `buffer`, which is the bytes of `image`, that holds the subresource.
    fn locate<'py>(
        &self,
        image: &Object<'_>,
        mut buffer: Buffer<'py>,
        name: &str,
    ) -> PyResult<Buffer<'py>> {
        match self.offset {
            None => self.check(image, buffer.size(), name)?,
            Some(offset) => narrow(&mut buffer, offset, self.copy.image_len(), name)?,
        }
        Ok(buffer)
    }

    /// Refuses what cannot be the tight subresource, such as another mip or a transposed shape.
    fn check(&self, image: &Object<'_>, size: usize, name: &str) -> PyResult<()> {
        let (needed, shape, axes) = (self.copy.image_len(), &self.shape, self.row_axes);
        if size != needed {
            return Err(value_error!(
                "{name} has {size} bytes, but the subresource has {needed}, of shape {}; give \
                 row_pitch or offset for padded data, and pack values with encode_image first",
                shape_text(shape)
            ));
        }
        let given = image.cast().map_or(&[][..], Array::shape);
        let is_run = given.len() < 2 || given[0] == arrays::count_of(&shape[..=axes]);
        if is_run || given.starts_with(&shape[..axes]) {
            return Ok(());
        }
        let (given, shape) = (shape_text(given), shape_text(shape));
        Err(value_error!(
            "{name} has shape {given}, but the bytes of the subresource have shape {shape}"
        ))
    }
}

/// Keeps `length` bytes of a buffer from `offset` on, which it must have.
fn narrow(buffer: &mut Buffer<'_>, offset: usize, length: usize, name: &str) -> PyResult<()> {
    let (size, needed) = (buffer.size(), offset.saturating_add(length));
    if size < needed {
        return Err(value_error!(
            "{name} has {size} bytes, but {needed} are needed"
        ));
    }
    buffer.narrow(offset, length);
    Ok(())
}

/// `object` if it is an array of numbers whose memory is not its values in order.
fn not_plain<'py>(object: &Object<'py>, name: &str) -> PyResult<Option<Array<'py>>> {
    Ok(match arrays::existing_array(object, name)? {
        Some(array) if array.dtype().has_object() => None,
        Some(array) if !array.is_c_contiguous() || !is_native(&array)? => Some(array.into_owned()),
        _ => None,
    })
}

fn plain_copy<'py>(array: &Array<'py>) -> PyResult<Object<'py>> {
    let dtype = array.dtype().call_method1("newbyteorder", ("=",))?;
    array.call_method1("astype", (dtype, "C"))
}

fn writable<'py>(out: &Object<'py>) -> PyResult<Buffer<'py>> {
    match not_plain(out, "out")? {
        Some(_) => Err(value_error(
            "out must be contiguous, and in the machine's byte order",
        )),
        None => Buffer::writable(out, "out"),
    }
}
