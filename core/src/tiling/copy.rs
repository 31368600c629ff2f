//! Copies between a linear subresource and its tiles: the checks, and the walk over the region.

use std::array;
use std::ops::Range;

use super::pattern::Pattern;
use super::query::{index_in, position_in};
use super::strip::Strip;
use super::{ImageSize, TILE_BYTES, TileLayout, TileRegion, Tiling, TilingError};
use crate::memory::streaming::{STREAMING_THRESHOLD, stream_fence};

/// How a linear image is spaced, in bytes. `None` is tight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pitches {
    /// From one row of texels or blocks to the next.
    pub row: Option<usize>,
    /// From one depth slice to the next.
    pub slice: Option<usize>,
}

impl Pitches {
    /// No padding.
    pub const TIGHT: Self = Self {
        row: None,
        slice: None,
    };
}

/// A checked copy between the linear image of one whole subresource and some of its tiles.
#[derive(Clone, Debug)]
pub struct TileCopy {
    pattern: Pattern,
    /// Bytes in a row of the image, its rows, and its depth.
    image: [usize; 3],
    row_pitch: usize,
    slice_pitch: usize,
    image_len: usize,
    tiles_len: usize,
    /// A box of tiles, in which the region is the run of `tiles_len` bytes from tile `first`.
    origin: [u32; 3],
    size: [u32; 3],
    first: u32,
    streaming: bool,
}

/// A share of a [`TileCopy`], and the bytes of the two buffers that it is to be given.
#[derive(Clone, Debug)]
pub struct Part {
    /// The copy between those two ranges.
    pub copy: TileCopy,
    /// Its range of the tile buffer.
    pub tiles: Range<usize>,
    /// Its range of the image.
    pub image: Range<usize>,
}

impl Tiling {
    /// Prepares a copy of `region`, which must lie within one standard subresource.
    pub fn copy(
        &self,
        region: TileRegion,
        layout: TileLayout,
        pitches: Pitches,
    ) -> Result<TileCopy, TilingError> {
        let subresource = region.start.subresource;
        let (mip, _) = self.mip_and_slice(subresource)?;
        if mip >= self.standard_mips {
            return Err(TilingError::PackedMip { subresource, mip });
        }
        self.check_region(region)?;
        let (whole, position) = (self.mip_size(mip), region.start.position());
        let (origin, size, first) = match region.box_size {
            Some(size) => (position, size, 0),
            None => ([0; 3], whole, index_in(whole, position)),
        };
        if size[2] > whole[2] || first + region.num_tiles > size.iter().product() {
            let reason =
                "it leaves the subresource, and a copy has the image of only one".to_owned();
            return Err(TilingError::Region { region, reason });
        }

        let ImageSize {
            row_bytes,
            rows,
            depth,
        } = self.mip_image(mip);
        let row_bytes = length("row", row_bytes.into())?;
        let row_pitch = pitch("row pitch", pitches.row, row_bytes, row_bytes)?;
        let slice_len = span(rows, row_pitch, row_bytes)?;
        let tight_slice = slice_len.saturating_add(row_pitch - row_bytes);
        let slice_pitch = pitch("slice pitch", pitches.slice, tight_slice, slice_len)?;
        Ok(TileCopy {
            pattern: Pattern::new(self, layout)?,
            image: [row_bytes, rows as usize, depth as usize],
            row_pitch,
            slice_pitch,
            image_len: span(depth, slice_pitch, slice_len)?,
            tiles_len: length("tiles", u128::from(region.num_tiles) * TILE_BYTES as u128)?,
            origin,
            size,
            first,
            streaming: region.num_tiles as usize >= STREAMING_THRESHOLD / (2 * TILE_BYTES),
        })
    }
}

impl TileCopy {
    /// Bytes in the linear image. Its last row needs no padding.
    pub fn image_len(&self) -> usize {
        self.image_len
    }

    /// Bytes in the tiles of the region.
    pub fn tiles_len(&self) -> usize {
        self.tiles_len
    }

    /// Whether to write past the cache. By default only a copy too large for the cache does.
    pub fn with_streaming(self, streaming: bool) -> Self {
        Self { streaming, ..self }
    }

    /// The image's outermost axis, and the tiles in one step along it.
    fn outer_axis(&self) -> (usize, u32) {
        let axis = self.image.iter().rposition(|&size| size > 1).unwrap_or(0);
        (axis, self.size[..axis].iter().product())
    }

    fn end(&self) -> u32 {
        self.first + (self.tiles_len / TILE_BYTES) as u32
    }

    /// How many steps the job has: rows of tiles, layers of them in 3D, or the tiles of a buffer.
    pub fn steps(&self) -> usize {
        let (_, per_step) = self.outer_axis();
        (self.end().div_ceil(per_step) - self.first / per_step) as usize
    }

    /// Some of the steps as a job of their own. Parts with no step in common share no byte of
    /// either buffer, so threads can take one each.
    ///
    /// # Panics
    ///
    /// If `steps` is empty, or reaches past [`Self::steps`].
    pub fn part(&self, steps: Range<usize>) -> Part {
        assert!(!steps.is_empty() && steps.end <= self.steps());
        let (axis, per_step) = self.outer_axis();
        let [from, to] = [steps.start, steps.end].map(|step| self.first / per_step + step as u32);
        let (first, end) = (
            (from * per_step).max(self.first),
            (to * per_step).min(self.end()),
        );
        let tiles =
            (first - self.first) as usize * TILE_BYTES..(end - self.first) as usize * TILE_BYTES;
        let [low, high] =
            [from, to].map(|step| (self.origin[axis] + step) as usize * self.pattern.size()[axis]);
        let pitch = [1, self.row_pitch, self.slice_pitch][axis];
        let image = low * pitch..high.saturating_mul(pitch).min(self.image_len);
        let mut copy = Self {
            image_len: image.len(),
            tiles_len: tiles.len(),
            first: first - from * per_step,
            ..*self
        };
        (copy.origin[axis], copy.size[axis]) = (0, to - from);
        copy.image[axis] = high.min(self.image[axis]) - low;
        Part { copy, tiles, image }
    }

    /// Checks that buffers of these lengths are long enough, as `cut` and `join` do.
    pub fn check_lengths(&self, tiles: usize, image: usize) -> Result<(), TilingError> {
        for (name, length, needed) in [
            ("image", image, self.image_len),
            ("tile", tiles, self.tiles_len),
        ] {
            if length < needed {
                return Err(TilingError::BufferTooSmall {
                    name,
                    length,
                    needed,
                });
            }
        }
        Ok(())
    }

    /// Writes the tiles of the region from `image`. What edge tiles have beyond the image is zero.
    pub fn cut(&self, tiles: &mut [u8], image: &[u8]) -> Result<(), TilingError> {
        self.check_lengths(tiles.len(), image.len())?;
        let mut stage = vec![0; if self.streaming { TILE_BYTES } else { 0 }];
        for (strip, tiles_at, image_at) in self.strips() {
            let (tiles, image) = (&mut tiles[tiles_at], &image[image_at..]);
            if self.streaming {
                strip.cut_streaming(tiles, image, &mut stage);
            } else {
                strip.cut(tiles, image);
            }
        }
        stream_fence();
        Ok(())
    }

    /// Puts the tiles of the region back into `image`, whose padding and other texels stay.
    pub fn join(&self, image: &mut [u8], tiles: &[u8]) -> Result<(), TilingError> {
        self.check_lengths(tiles.len(), image.len())?;
        for (strip, tiles_at, image_at) in self.strips() {
            let (image, tiles) = (&mut image[image_at..], &tiles[tiles_at]);
            if self.streaming {
                strip.join_streaming(image, tiles);
            } else {
                strip.join(image, tiles);
            }
        }
        stream_fence();
        Ok(())
    }

    /// Each row of tiles, with its place among the tiles and in the image.
    fn strips(&self) -> impl Iterator<Item = (Strip, Range<usize>, usize)> {
        let tile = self.pattern.size();
        let mut left = 0..self.end() - self.first;
        std::iter::from_fn(move || {
            if left.is_empty() {
                return None;
            }
            let position = position_in(self.size, self.first + left.start);
            let count = (self.size[0] - position[0]).min(left.end - left.start);
            let tiles =
                left.start as usize * TILE_BYTES..(left.start + count) as usize * TILE_BYTES;
            left.start += count;
            let from: [usize; 3] =
                array::from_fn(|axis| (self.origin[axis] + position[axis]) as usize * tile[axis]);
            let covered = [tile[0] * count as usize, tile[1], tile[2]];
            let [row_bytes, rows, depth] =
                array::from_fn(|axis| covered[axis].min(self.image[axis] - from[axis]));
            let strip = Strip {
                pattern: self.pattern,
                row_bytes,
                rows,
                depth,
                row_pitch: self.row_pitch,
                slice_pitch: self.slice_pitch,
            };
            Some((
                strip,
                tiles,
                from[0] + from[1] * self.row_pitch + from[2] * self.slice_pitch,
            ))
        })
    }
}

fn pitch(
    name: &'static str,
    given: Option<usize>,
    tight: usize,
    needed: usize,
) -> Result<usize, TilingError> {
    match given.unwrap_or(tight) {
        pitch if pitch < needed => Err(TilingError::PitchTooSmall {
            name,
            pitch,
            needed,
        }),
        pitch => length(name, pitch as u128),
    }
}

/// Bytes from the first of `count` items to the end of the last.
fn span(count: u32, pitch: usize, item: usize) -> Result<usize, TilingError> {
    length(
        "image",
        u128::from(count - 1) * pitch as u128 + item as u128,
    )
}

fn length(name: &'static str, bytes: u128) -> Result<usize, TilingError> {
    match isize::try_from(bytes) {
        Ok(length) => Ok(length as usize),
        Err(_) => Err(TilingError::SizeOverflow { name, bytes }),
    }
}
