//! `Tiling`.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use dxpack_core::tiling::{Basis, Dimension, Support, TileCoordinate, Tiling, TilingError};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyRange, PyTuple};

use super::arguments::{box_of, coordinate_of, packed_mip_desc_of, region_of, resource_of};
use super::copy::CopyCall;
use super::shape_tuple;
use crate::arguments::{Object, Optional, class, optional, record, unsigned};
use crate::arrays::Array;
use crate::error::value_error;
use crate::format::PyFormat;

/// How a resource falls into 64 KB tiles. `tiling` makes one, and printing it shows a table.
///
/// Subresource `mip + slice * mip_levels` follows its predecessor, and its tiles are numbered along
/// x, then y, then z. The attributes `format`, `width`, `height`, `depth` (None unless 3D),
/// `array_size`, `mip_levels`, `samples` and `tier` describe the resource.
#[pyclass(frozen, eq, hash, dict, weakref, name = "Tiling", module = "dxpack")]
#[derive(PartialEq)]
pub struct PyTiling {
    tiling: Tiling,
    extended_samples: bool,
}

impl Hash for PyTiling {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.tiling.resource(), self.tier(), self.total_tiles()).hash(state);
    }
}

fn coordinate_tuple<'py>(class: &Object<'py>, tile: TileCoordinate) -> PyResult<Object<'py>> {
    class.call1((tile.x, tile.y, tile.z, tile.subresource))
}

fn range(py: Python<'_>, tiles: Result<Range<u32>, TilingError>) -> PyResult<Object<'_>> {
    let Range { start, end } = tiles.map_err(value_error)?;
    py.get_type::<PyRange>().call1((start, end))
}

fn slice_of(slice: Optional<'_, '_>) -> PyResult<u32> {
    Ok(optional(slice, "slice")?.unwrap_or(0))
}

#[pymethods]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
impl PyTiling {
    #[new]
    #[pyo3(signature = (resource, tier, extended_samples, device=None, total_tiles=None))]
    fn new(
        resource: &Object<'_>,
        tier: Optional<'_, '_>,
        extended_samples: bool,
        device: Optional<'_, '_>,
        total_tiles: Optional<'_, '_>,
    ) -> PyResult<Self> {
        let tier = optional(tier, "tier")?;
        let support = Support {
            tier,
            extended_samples,
        };
        let estimate = Self {
            tiling: Tiling::new(resource_of(resource)?, support).map_err(value_error)?,
            extended_samples,
        };
        match device {
            Some(desc) => estimate.with_device(desc, total_tiles),
            None => Ok(estimate),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (it, format, depth) = (self.tiling.resource(), self.format(), self.depth());
        let (slices, mips) = (it.array_size, it.mip_levels);
        let resource = (format, it.width, it.height, depth, slices, mips, it.samples);
        let is_device = self.tiling.basis() == Basis::Device;
        let device = is_device.then_some(self.packed_mip_desc(py)?);
        let (tier, total) = (self.tier(), self.total_tiles());
        let arguments = (resource, tier, self.extended_samples, device, total);
        (py.get_type::<Self>(), arguments).into_bound_py_any(py)
    }

    fn __repr__(&self) -> String {
        self.tiling.to_string()
    }

    /// The format, which is UNKNOWN for a buffer.
    #[getter]
    fn format(&self) -> PyFormat {
        PyFormat(self.tiling.resource().format)
    }

    /// Texels across mip 0, or the bytes of a buffer.
    #[getter]
    fn width(&self) -> u64 {
        self.tiling.resource().width
    }

    /// Texels down mip 0.
    #[getter]
    fn height(&self) -> u32 {
        self.tiling.resource().height
    }

    /// The depth of mip 0, or None unless it is 3D.
    #[getter]
    fn depth(&self) -> Option<u32> {
        let resource = self.tiling.resource();
        (resource.dimension == Dimension::Texture3D).then_some(resource.depth)
    }

    /// Its slices, six for each cube.
    #[getter]
    fn array_size(&self) -> u32 {
        self.tiling.resource().array_size
    }

    /// The mips of each slice.
    #[getter]
    fn mip_levels(&self) -> u32 {
        self.tiling.resource().mip_levels
    }

    /// Samples in each texel.
    #[getter]
    fn samples(&self) -> u32 {
        self.tiling.resource().samples
    }

    /// The tier that was given or chosen.
    #[getter]
    fn tier(&self) -> u32 {
        self.tiling.tier()
    }

    /// Which mips are packed, and the tail of slice 0. Each slice of an array repeats it.
    #[getter]
    fn packed_mip_desc<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let it = self.tiling.packed_mip_desc();
        let (standard, tiles) = (it.num_standard_mips, it.num_tiles_for_packed_mips);
        let start = it.start_tile_index_in_overall_resource;
        class(py, "PackedMipDesc")?.call1((standard, it.num_packed_mips, tiles, start))
    }

    /// The shape of a tile in texels, even when every mip is packed.
    #[getter]
    fn tile_shape<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        shape_tuple(py, self.tiling.tile_shape())
    }

    /// The size in tiles and the first tile of each subresource.
    #[getter]
    fn subresources<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        // It is kept, since a loop may index it once for each of thousands of subresources.
        let kept = this.getattr("__dict__")?;
        if !kept.contains("subresources")? {
            let class = class(this.py(), "SubresourceTiling")?;
            let entries = this.get().tiling.subresources().map(|it| {
                let [width, height, depth] = it.size();
                let start = it.start_tile_index_in_overall_resource;
                class.call1((width, height, depth, start))
            });
            let entries: Vec<_> = entries.collect::<PyResult<_>>()?;
            kept.set_item("subresources", PyTuple::new(this.py(), entries)?)?;
        }
        kept.get_item("subresources")
    }

    /// Tiles in the whole resource.
    #[getter]
    fn total_tiles(&self) -> u32 {
        self.tiling.total_tiles()
    }

    /// False if the packed mips are an estimate: a device may pack fewer, or need more tiles.
    #[getter]
    fn exact(&self) -> bool {
        self.tiling.is_exact()
    }

    /// Whether every device gives this answer, it is an estimate, or a device described it.
    #[getter]
    fn basis(&self) -> &'static str {
        match self.tiling.basis() {
            Basis::Specified => "specified",
            Basis::Estimated => "estimated",
            Basis::Device => "device",
        }
    }

    /// The tiling with a device's own description, or its 12 bytes, in place of the estimate.
    ///
    /// It is checked against the resource, and against the device's `total_tiles` if given. An
    /// array's tails may follow each slice, or all come last as in DXVK and vkd3d-proton.
    #[pyo3(signature = (packed_mip_desc, total_tiles=None))]
    fn with_device(
        &self,
        packed_mip_desc: &Object<'_>,
        total_tiles: Optional<'_, '_>,
    ) -> PyResult<Self> {
        let desc = packed_mip_desc_of(packed_mip_desc)?;
        let tiling = (self.tiling).with_device(desc, optional(total_tiles, "total_tiles")?);
        let tiling = tiling.map_err(value_error)?;
        Ok(Self { tiling, ..*self })
    }

    /// The subresource of a mip and an array slice.
    #[pyo3(signature = (mip, slice=None), text_signature = "($self, mip, slice=0)")]
    fn subresource_index(&self, mip: &Object<'_>, slice: Optional<'_, '_>) -> PyResult<u32> {
        let index = (self.tiling).subresource_index(unsigned(mip, "mip")?, slice_of(slice)?);
        index.map_err(value_error)
    }

    /// The index in the whole resource of the tile at (X, Y, Z, Subresource).
    fn tile_index(&self, tile: &Object<'_>) -> PyResult<u32> {
        (self.tiling.tile_index(coordinate_of(tile)?)).map_err(value_error)
    }

    /// The tile at an index. One in a tail is named by the first packed mip of its slice.
    fn tile_coordinate<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        let class = class(index.py(), "TileCoordinate")?;
        let tile = self.tiling.tile_coordinate(unsigned(index, "index")?);
        coordinate_tuple(&class, tile.map_err(value_error)?)
    }

    /// The indices of all tiles of a slice. An error if a device has put the tails last.
    #[pyo3(signature = (slice=None), text_signature = "($self, slice=0)")]
    fn slice_tiles<'py>(&self, py: Python<'py>, slice: Optional<'_, '_>) -> PyResult<Object<'py>> {
        range(py, self.tiling.slice_tiles(slice_of(slice)?))
    }

    /// The indices of the tiles of a slice's standard mips.
    #[pyo3(signature = (slice=None), text_signature = "($self, slice=0)")]
    fn standard_tiles<'py>(
        &self,
        py: Python<'py>,
        slice: Optional<'_, '_>,
    ) -> PyResult<Object<'py>> {
        range(py, self.tiling.standard_tiles(slice_of(slice)?))
    }

    /// The indices of a slice's tail, which is empty without packed mips.
    #[pyo3(signature = (slice=None), text_signature = "($self, slice=0)")]
    fn tail_tiles<'py>(&self, py: Python<'py>, slice: Optional<'_, '_>) -> PyResult<Object<'py>> {
        range(py, self.tiling.tail_tiles(slice_of(slice)?))
    }

    /// The tiles that a box of texels touches, or all those of the subresource.
    ///
    /// `box` is (left, top, front, right, bottom, back) with the ends excluded; in 2D also (left,
    /// top, right, bottom), and in a buffer (left, right). A packed mip gives the whole tail of its
    /// slice, which is mapped entirely or not at all.
    #[pyo3(signature = (subresource, r#box=None))]
    fn tiles_touching<'py>(
        &self,
        subresource: &Object<'py>,
        r#box: Optional<'_, '_>,
    ) -> PyResult<Object<'py>> {
        let (py, tiling) = (subresource.py(), &self.tiling);
        let index = unsigned(subresource, "subresource")?;
        let dimension = tiling.resource().dimension;
        let region = match r#box {
            Some(texels) => tiling.tiles_touching(index, box_of(texels, dimension)?),
            None => tiling.subresource_region(index),
        };
        let region = region.map_err(value_error)?;
        let [width, height, depth] = region.box_size.unwrap_or_default();
        let (tiles, is_box) = (region.num_tiles, region.box_size.is_some());
        let size = class(py, "TileRegionSize")?.call1((tiles, is_box, width, height, depth))?;
        let start = coordinate_tuple(&class(py, "TileCoordinate")?, region.start)?;
        record(py, "TileRegion", (start, size))
    }

    /// The tiles of a region, in the order that `cut` and CopyTiles give them.
    fn region_tiles<'py>(&self, region: &Object<'py>) -> PyResult<Bound<'py, PyList>> {
        // The list's pointer, a tuple and an integer.
        const MEMORY_PER_TILE: usize = 8 + 80 + 32;
        let tiles = (self.tiling.region_tiles(region_of(region)?)).map_err(value_error)?;
        // Millions of small objects would take long to find that memory runs out.
        let (count, mut room) = (tiles.len(), Vec::<[u8; MEMORY_PER_TILE]>::new());
        room.try_reserve_exact(count).map_err(|_| {
            PyMemoryError::new_err(format!("a list of {count} tiles does not fit in memory"))
        })?;
        drop(std::hint::black_box(room));
        let py = region.py();
        let (list, class) = (PyList::empty(py), class(py, "TileCoordinate")?);
        for tile in tiles {
            py.check_signals()?;
            list.append(coordinate_tuple(&class, tile)?)?;
        }
        Ok(list)
    }

    /// Cuts the packed bytes of one whole subresource into a uint8 array of (tiles, 65536).
    ///
    /// `region` is that subresource's index, or a region within it. Each tile holds its rows in
    /// order, as CopyTiles and UpdateTiles take them, or with `swizzle` the 64 KB standard swizzle.
    /// What edge tiles have beyond the image is zero. Packed mips are an error.
    ///
    /// `image` is a buffer or an array of exactly the subresource's size. With `row_pitch`,
    /// `slice_pitch` or `offset` it is a flat buffer, and may be longer. With `out`, a contiguous
    /// buffer, the tiles go to its start and the result is a view of them.
    #[pyo3(
        signature = (image, region=None, *, swizzle=false, row_pitch=None, slice_pitch=None, offset=None, out=None, threads=None),
        text_signature = "($self, image, region=0, *, swizzle=False, row_pitch=None, slice_pitch=None, offset=None, out=None, threads=None)"
    )]
    fn cut<'py>(
        &self,
        image: &Object<'py>,
        region: Optional<'_, '_>,
        swizzle: bool,
        row_pitch: Optional<'_, '_>,
        slice_pitch: Optional<'_, '_>,
        offset: Optional<'_, '_>,
        out: Optional<'_, 'py>,
        threads: Optional<'_, '_>,
    ) -> PyResult<Array<'py>> {
        let placement = [row_pitch, slice_pitch, offset];
        CopyCall::new(&self.tiling, region, swizzle, placement, threads)?.cut(image, out)
    }

    /// The reverse of `cut`: puts tiles back into the image of their whole subresource.
    ///
    /// The result is uint8, of shape ([depth,] rows, columns[, samples][, bytes]) in texels or
    /// blocks, as `decode` takes it; with a pitch or `offset` it is flat. Whatever the tiles do not
    /// cover is zero. With `out`, a contiguous buffer, that stays as it was, and the result is a
    /// view of `out`.
    #[pyo3(
        signature = (tiles, region=None, *, swizzle=false, row_pitch=None, slice_pitch=None, offset=None, out=None, threads=None),
        text_signature = "($self, tiles, region=0, *, swizzle=False, row_pitch=None, slice_pitch=None, offset=None, out=None, threads=None)"
    )]
    fn join<'py>(
        &self,
        tiles: &Object<'py>,
        region: Optional<'_, '_>,
        swizzle: bool,
        row_pitch: Optional<'_, '_>,
        slice_pitch: Optional<'_, '_>,
        offset: Optional<'_, '_>,
        out: Optional<'_, 'py>,
        threads: Optional<'_, '_>,
    ) -> PyResult<Array<'py>> {
        let placement = [row_pitch, slice_pitch, offset];
        CopyCall::new(&self.tiling, region, swizzle, placement, threads)?.join(tiles, out)
    }
}
