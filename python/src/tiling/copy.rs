//! Buffers and arrays as the image and the tiles of a copy.

use dxpack_core::Scalar;
use dxpack_core::memory::Crew;
use dxpack_core::tiling::{
    Dimension, Pitches, TILE_BYTES, TileCopy, TileLayout, Tiling, TilingError,
};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};

use super::arguments::region_of;
use crate::arguments::{Object, Optional, optional};
use crate::arrays::{self, Array, Shape, is_native, shape_text};
use crate::buffer::Buffer;
use crate::error::value_error;
use crate::threads::Threads;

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
        let given =
            region.filter(|it| it.is_instance_of::<PyTuple>() || it.is_instance_of::<PyList>());
        let region = match (given, region) {
            (Some(region), _) => region_of(region)?,
            (None, index) => {
                let index = optional(index, "region, unless it is a TileRegion,")?;
                (tiling.subresource_region(index.unwrap_or(0))).map_err(value_error)?
            }
        };
        let layout = [TileLayout::Linear, TileLayout::StandardSwizzle][usize::from(swizzle)];
        let (row, slice) = (optional(row, "row_pitch")?, optional(slice, "slice_pitch")?);
        let copy = (tiling.copy(region, layout, Pitches { row, slice })).map_err(value_error)?;
        let size = (tiling.image_size(region.start.subresource)).map_err(value_error)?;
        let resource = tiling.resource();
        let row_axes = match resource.dimension {
            Dimension::Texture3D => 2,
            dimension => usize::from(dimension == Dimension::Texture2D),
        };
        let element = [resource.samples as usize, resource.format.size().max(1)];
        let columns = size.row_bytes as usize / (element[0] * element[1]);
        let mut shape =
            Shape::from(&[size.depth as usize, size.rows as usize, columns][2 - row_axes..]);
        shape.extend(element.into_iter().filter(|&length| length > 1));
        Ok(Self {
            copy,
            shape,
            row_axes,
            offset: optional(offset, "offset")?.or(row.or(slice).map(|_| 0)),
            is_whole: given.is_none(),
            threads: Threads::new(threads)?,
        })
    }

    pub fn cut<'py>(&self, image: &Object<'py>, out: Optional<'_, 'py>) -> PyResult<Object<'py>> {
        let (py, len) = (image.py(), self.copy.tiles_len());
        let shape = [len / TILE_BYTES, TILE_BYTES];
        let mut tiles = match out {
            Some(out) => writable(out)?,
            None => Buffer::of_array(&arrays::empty(py, &shape, Scalar::U8)?, "out")?,
        };
        if tiles.size() < len {
            return Err(too_short("out", tiles.size(), len));
        }
        tiles.narrow(0, len);
        let (dst, mut image) = (Address(tiles.raw()), image.clone());
        if let Some(array) = not_plain(&image, "image")?.filter(|_| self.offset.is_none()) {
            let size = array.dtype().itemsize();
            self.check(&array, array.len().saturating_mul(size), "image")?;
            let view = arrays::view_of(&array, size, false);
            let reversed = if is_native(&array)? {
                Some(1)
            } else {
                arrays::swapped_items(&array).map(|_| size)
            };
            if let Some(cut) = reversed.and_then(|reversed| self.copy.strided(&view, reversed)) {
                // SAFETY: the array is alive, `tiles` is writable, and `run` sees that they are apart.
                self.run(py, tiles.meets(view.span()), |crew| unsafe {
                    cut.run(dst.get(), crew)
                })?;
                return bytes_of(tiles)?.call_method1("reshape", (shape,));
            }
            image = plain_copy(&array)?;
        }
        let image = self.locate(&image, Buffer::readable(&image, "image")?, "image")?;
        let src = Address(image.raw());
        // SAFETY: both are alive, `tiles` is writable, and `run` sees that they are apart.
        self.run(py, tiles.overlaps(&image), |crew| unsafe {
            self.copy.cut_raw(dst.get(), src.get(), crew)
        })?;
        bytes_of(tiles)?.call_method1("reshape", (shape,))
    }

    pub fn join<'py>(&self, tiles: &Object<'py>, out: Optional<'_, 'py>) -> PyResult<Object<'py>> {
        let plain = not_plain(tiles, "tiles")?
            .as_ref()
            .map(plain_copy)
            .transpose()?;
        let (py, tiles) = (
            tiles.py(),
            Buffer::readable(plain.as_ref().unwrap_or(tiles), "tiles")?,
        );
        let (size, needed) = (tiles.size(), self.copy.tiles_len());
        if size != needed {
            return Err(value_error(format_args!(
                "tiles has {size} bytes, but the region's tiles have {needed}"
            )));
        }
        let out = match (out, self.offset) {
            (Some(out), _) => out.clone(),
            (None, None) if self.is_whole => arrays::empty(py, &self.shape, Scalar::U8)?.into_any(),
            (None, _) => arrays::zeros(py, self.end())?.into_any(),
        };
        let image = self.locate(&out, writable(&out)?, "out")?;
        let (dst, src) = (Address(image.raw()), Address(tiles.raw()));
        // SAFETY: both are alive, `image` is writable, and `run` sees that they are apart.
        self.run(py, tiles.overlaps(&image), |crew| unsafe {
            self.copy.join_raw(dst.get(), src.get(), crew)
        })?;
        let bytes = bytes_of(writable(&out)?)?;
        match self.offset {
            Some(_) => Ok(bytes),
            None => bytes.call_method1("reshape", (&self.shape[..],)),
        }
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

    /// The bytes that a buffer needs to hold the image at its offset.
    fn end(&self) -> usize {
        (self.copy.image_len()).saturating_add(self.offset.unwrap_or(0))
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
            Some(offset) if buffer.size() >= self.end() => {
                buffer.narrow(offset, self.copy.image_len())
            }
            Some(_) => return Err(too_short(name, buffer.size(), self.end())),
        }
        Ok(buffer)
    }

    /// Refuses what cannot be the tight subresource, such as another mip or a transposed shape.
    fn check(&self, image: &Object<'_>, size: usize, name: &str) -> PyResult<()> {
        let (needed, shape, axes) = (self.copy.image_len(), &self.shape, self.row_axes);
        if size != needed {
            return Err(value_error(format_args!(
                "{name} has {size} bytes, but the subresource has {needed}, of shape {}; give \
                 row_pitch or offset for padded data, and pack values with encode_image first",
                shape_text(shape)
            )));
        }
        let given = image.cast().map_or(&[][..], Array::shape);
        let is_run = given.len() < 2 || given[0] == arrays::count_of(&shape[..=axes]);
        if is_run || given.starts_with(&shape[..axes]) {
            return Ok(());
        }
        let (given, shape) = (shape_text(given), shape_text(shape));
        Err(value_error(format_args!(
            "{name} has shape {given}, but the bytes of the subresource have shape {shape}"
        )))
    }
}

/// The bytes of a buffer, for a job that runs without the GIL.
struct Address(*mut [u8]);

// SAFETY: it is only an address, and everything that follows it is unsafe.
unsafe impl Sync for Address {}

impl Address {
    fn get(&self) -> *mut [u8] {
        self.0
    }
}

fn too_short(name: &str, size: usize, needed: usize) -> PyErr {
    value_error(format_args!(
        "{name} has {size} bytes, but {needed} are needed"
    ))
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

/// A flat uint8 view of a buffer that is written from its start.
fn bytes_of(buffer: Buffer<'_>) -> PyResult<Object<'_>> {
    let (size, owner) = (buffer.size(), buffer.into_owner());
    let array = owner
        .py()
        .import("numpy")?
        .call_method1("asarray", (&owner,))?;
    let flat = array
        .call_method1("reshape", (-1,))?
        .call_method1("view", ("u1",))?;
    flat.get_item(PySlice::new(owner.py(), 0, size as isize, 1))
}
