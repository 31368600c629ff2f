//! What a streamer asks of a tiling: indices, coordinates, regions and ranges.

use std::array;
use std::hint::select_unpredictable;
use std::ops::Range;

use smallvec::SmallVec;

use super::error::by;
use super::{ImageSize, TexelBox, TileCoordinate, TileRegion, Tiling, TilingError};

/// The place of `[x, y, z]` in a box of `size`, counting along x, then y, then z.
#[inline]
pub(super) fn index_in([width, height, _]: [u32; 3], [x, y, z]: [u32; 3]) -> u32 {
    (z * height + y) * width + x
}

/// The inverse of [`index_in`].
pub(super) fn position_in([width, height, _]: [u32; 3], index: u32) -> [u32; 3] {
    [
        index % width,
        index / width % height,
        index / width / height,
    ]
}

impl Tiling {
    /// The subresource of a mip and an array slice.
    pub fn subresource_index(&self, mip: u32, slice: u32) -> Result<u32, TilingError> {
        TilingError::check_index("mip", mip, self.resource.mip_levels)?;
        TilingError::check_index("slice", slice, self.resource.array_size)?;
        Ok(mip + slice * self.resource.mip_levels)
    }

    /// The size of a subresource as a linear image, with the samples of each texel side by side.
    pub fn image_size(&self, subresource: u32) -> Result<ImageSize, TilingError> {
        Ok(self.mip_image(self.mip_and_slice(subresource)?.0))
    }

    /// The axes of a subresource's tight image in elements, `[depth,] rows, columns[, samples][, bytes]`,
    /// or the bytes of a buffer. The number says how many of them come before the columns.
    pub fn image_shape(
        &self,
        subresource: u32,
    ) -> Result<(SmallVec<[usize; 4]>, usize), TilingError> {
        let (size, resource) = (self.image_size(subresource)?, self.resource);
        let row_axes =
            (resource.dimension as usize).saturating_sub(super::Dimension::Texture1D as usize);
        let element = [resource.samples as usize, resource.format.size().max(1)];
        let columns = size.row_bytes as usize / (element[0] * element[1]);
        let axes = [size.depth as usize, size.rows as usize, columns];
        let mut shape = SmallVec::from(&axes[2 - row_axes..]);
        shape.extend(element.into_iter().filter(|&length| length > 1));
        Ok((shape, row_axes))
    }

    /// A tile's index in the whole resource.
    #[inline(always)]
    pub fn tile_index(&self, tile: TileCoordinate) -> Result<u32, TilingError> {
        let (mip, slice) = self.mip_and_slice(tile.subresource)?;
        // A feedback buffer mixes the two kinds of mip at random.
        let is_standard = mip < self.standard_mips;
        let first = select_unpredictable(
            is_standard,
            self.standard_start(slice)
                .wrapping_add(self.mip_starts[mip as usize]),
            self.tail_start(slice),
        );
        let (standard, tail) = (self.mip_size(mip), [self.tail_size, 1, 1]);
        let size: [u32; 3] =
            array::from_fn(|axis| select_unpredictable(is_standard, standard[axis], tail[axis]));
        let names = if is_standard {
            &["tile column", "tile row", "tile layer"]
        } else {
            &["tail tile", "tail row", "tail layer"]
        };
        for axis in 0..3 {
            TilingError::check_index(names[axis], tile.position()[axis], size[axis])?;
        }
        Ok(first + index_in(size, tile.position()))
    }

    /// The index of each of `tiles`, such as the entries of a feedback buffer. All of them are
    /// checked before the first index is given.
    pub fn tile_indices(
        &self,
        tiles: impl ExactSizeIterator<Item = TileCoordinate> + Clone,
    ) -> Result<impl ExactSizeIterator<Item = u32>, TilingError> {
        for (position, tile) in tiles.clone().enumerate() {
            self.tile_index(tile).map_err(|cause| {
                let cause = Box::new(cause);
                TilingError::InBatch { position, cause }
            })?;
        }
        Ok(tiles.map(|tile| self.tile_index(tile).unwrap_or_default()))
    }

    /// The tile with this index. One in a tail is named by the first packed mip of its slice.
    pub fn tile_coordinate(&self, index: u32) -> Result<TileCoordinate, TilingError> {
        TilingError::check_index("tile", index, self.total_tiles())?;
        Ok(self.coordinate_of(index))
    }

    fn coordinate_of(&self, index: u32) -> TileCoordinate {
        let standard = self.standard_size();
        let (slice, in_slice) = match index.checked_sub(self.tail_start(0)) {
            Some(past) if self.tails_last => {
                (past / self.tail_size, standard + past % self.tail_size)
            }
            _ => (
                index / self.standard_start(1),
                index % self.standard_start(1),
            ),
        };
        let ends = &self.mip_starts[1..=self.standard_mips as usize];
        let mip = ends.partition_point(|&end| end <= in_slice);
        let in_mip = in_slice - self.mip_starts[mip];
        let position = if in_slice < standard {
            position_in(self.mip_size(mip as u32), in_mip)
        } else {
            [in_mip, 0, 0]
        };
        TileCoordinate::new(position, mip as u32 + slice * self.resource.mip_levels)
    }

    /// The indices of a slice's standard tiles.
    pub fn standard_tiles(&self, slice: u32) -> Result<Range<u32>, TilingError> {
        TilingError::check_index("slice", slice, self.resource.array_size)?;
        let start = self.standard_start(slice);
        Ok(start..start + self.standard_size())
    }

    /// The indices of a slice's tail, which is empty without packed mips.
    pub fn tail_tiles(&self, slice: u32) -> Result<Range<u32>, TilingError> {
        TilingError::check_index("slice", slice, self.resource.array_size)?;
        let start = self.tail_start(slice);
        Ok(start..start + self.tail_size)
    }

    /// The indices of all tiles of a slice. An error if a device has put the tails last.
    pub fn slice_tiles(&self, slice: u32) -> Result<Range<u32>, TilingError> {
        let (standard, tail) = (self.standard_tiles(slice)?, self.tail_tiles(slice)?);
        if standard.is_empty() {
            Ok(tail)
        } else if self.tails_last {
            Err(TilingError::Unsupported(
                "this device puts all tails last, so a slice is not one range; \
                 ask for its standard tiles and its tail",
            ))
        } else {
            Ok(standard.start..tail.end)
        }
    }

    /// All tiles of a subresource: a box, or for a packed mip the whole tail of its slice.
    pub fn subresource_region(&self, subresource: u32) -> Result<TileRegion, TilingError> {
        let [right, bottom, back] = self.resource.mip_extent(self.mip_and_slice(subresource)?.0);
        self.tiles_touching(
            subresource,
            TexelBox {
                left: 0,
                top: 0,
                front: 0,
                right,
                bottom,
                back,
            },
        )
    }

    /// The box of tiles that some texels touch. For a packed mip it is the whole tail of its slice,
    /// which is mapped entirely or not at all.
    pub fn tiles_touching(
        &self,
        subresource: u32,
        texels: TexelBox,
    ) -> Result<TileRegion, TilingError> {
        let (mip, _) = self.mip_and_slice(subresource)?;
        let (extent, tile) = (self.resource.mip_extent(mip), self.shape.extent());
        let from = [texels.left, texels.top, texels.front];
        let to = [texels.right, texels.bottom, texels.back];
        if (0..3).any(|axis| from[axis] >= to[axis] || to[axis] > extent[axis]) {
            return Err(TilingError::TexelBox { texels, extent });
        }
        if mip >= self.standard_mips {
            return Ok(TileRegion::run(
                TileCoordinate::new([0; 3], subresource),
                self.tail_size,
            ));
        }
        let first = array::from_fn(|axis| (from[axis] / tile[axis]) as u32);
        let size = array::from_fn(|axis| to[axis].div_ceil(tile[axis]) as u32 - first[axis]);
        Ok(TileRegion::boxed(
            TileCoordinate::new(first, subresource),
            size,
        ))
    }

    /// The tiles of a region, in the order that they have in a `CopyTiles` buffer.
    pub fn region_tiles(
        &self,
        region: TileRegion,
    ) -> Result<impl ExactSizeIterator<Item = TileCoordinate>, TilingError> {
        let first = self.check_region(region)?;
        let start = region.start;
        Ok((0..region.num_tiles).map(move |index| {
            let Some(size) = region.box_size else {
                return self.coordinate_of(first + index);
            };
            let [x, y, z] = position_in(size, index);
            let (layer, slice) = if self.resource.array_size > 1 {
                (0, z)
            } else {
                (z, 0)
            };
            let subresource = start.subresource + slice * self.resource.mip_levels;
            TileCoordinate::new([start.x + x, start.y + y, start.z + layer], subresource)
        }))
    }

    /// Checks that a region lies in the resource, and gives the index of its first tile.
    pub(super) fn check_region(&self, region: TileRegion) -> Result<u32, TilingError> {
        let first = self.tile_index(region.start)?;
        let (mip, slice) = self.mip_and_slice(region.start.subresource)?;
        let refuse = |reason: String| Err(TilingError::Region { region, reason });
        if region.num_tiles == 0 {
            return refuse("it has no tiles".to_owned());
        }
        let Some(size) = region.box_size else {
            let left = self.total_tiles() - first;
            if region.num_tiles > left {
                return refuse(format!("the resource ends after {left} of them"));
            }
            return Ok(first);
        };
        if mip >= self.standard_mips {
            return refuse("packed mips have no shape in tiles, so they take no box".to_owned());
        }
        let (mut room, position) = (self.mip_size(mip), region.start.position());
        room[2] *= self.resource.array_size - slice;
        let room: [u32; 3] = array::from_fn(|axis| room[axis] - position[axis]);
        if (0..3).any(|axis| size[axis] > room[axis]) {
            return refuse(format!("there is room for {} from there", by(&room)));
        }
        if region.num_tiles != size.iter().product() {
            return refuse(format!(
                "its tile count, {}, is not its volume",
                region.num_tiles
            ));
        }
        Ok(first)
    }
}
