//! Copies between a linear subresource and its tiles: the checks, and the walk over the region.

use std::array;
use std::ops::Range;

use super::image_box::ImageBox;
use super::pattern::Pattern;
use super::query::{index_in, position_in};
use super::{ImageSize, TILE_BYTES, TileCoordinate, TileLayout, TileRegion, Tiling, TilingError};
use crate::memory::streaming::{STREAMING_THRESHOLD, Streamer, fenced_if};
use crate::memory::{Alone, Crew, Line, split};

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

/// A checked copy between tiles and a linear image: that of their whole subresource, or one tile's page.
#[derive(Clone, Debug)]
pub struct TileCopy {
    pub(super) pattern: Pattern,
    /// Bytes in a row of the image, its rows, and its depth.
    pub(super) image: [usize; 3],
    /// Of rows and of slices.
    pitches: [isize; 2],
    image_len: usize,
    tiles_len: usize,
    /// A box of tiles, in which the region is the run of `tiles_len` bytes from tile `first`.
    origin: [u32; 3],
    size: [u32; 3],
    first: u32,
    streaming: bool,
}

impl Tiling {
    /// Prepares a copy of `region`, which must lie within one standard subresource.
    pub fn copy(
        &self,
        region: TileRegion,
        layout: TileLayout,
        pitches: Pitches,
    ) -> Result<TileCopy, TilingError> {
        let mip = self.standard_mip(region.start.subresource)?;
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

        let image = self.mip_image(mip);
        let tight = [length("row", image.row_bytes.into())?, image.rows as usize];
        Ok(TileCopy {
            tiles_len: length("tiles", u128::from(region.num_tiles) * TILE_BYTES as u128)?,
            origin,
            size,
            first,
            streaming: region.num_tiles as usize >= STREAMING_THRESHOLD / (2 * TILE_BYTES),
            ..TileCopy::of_first_tile(image, tight, pitches, Pattern::new(self, layout)?)?
        })
    }

    /// Prepares a copy between one tile and its page, a linear image that starts at the tile's first
    /// texel. The default pitches are those of a whole tile, even where the mip ends within it.
    /// What a page has beyond the mip is neither read nor written, and may be left out.
    pub fn copy_page(
        &self,
        tile: TileCoordinate,
        layout: TileLayout,
        pitches: Pitches,
    ) -> Result<TileCopy, TilingError> {
        let extent = self
            .resource
            .mip_extent(self.standard_mip(tile.subresource)?);
        self.tile_index(tile)?;
        let shape = self.shape.extent();
        let in_mip = array::from_fn(|axis| {
            shape[axis].min(extent[axis] - u64::from(tile.position()[axis]) * shape[axis])
        });
        let pattern = Pattern::new(self, layout)?;
        let [row_bytes, rows, _] = pattern.size();
        let page = ImageSize::new(in_mip, self.block);
        TileCopy::of_first_tile(page, [row_bytes, rows], pitches, pattern)
    }

    fn standard_mip(&self, subresource: u32) -> Result<u32, TilingError> {
        match self.mip_and_slice(subresource)? {
            (mip, _) if mip < self.standard_mips => Ok(mip),
            (mip, _) => Err(TilingError::PackedMip { subresource, mip }),
        }
    }
}

impl TileCopy {
    /// The default pitches are those of `tight_rows` rows of `tight_row` bytes.
    fn of_first_tile(
        image: ImageSize,
        [tight_row, tight_rows]: [usize; 2],
        pitches: Pitches,
        pattern: Pattern,
    ) -> Result<Self, TilingError> {
        let row_bytes = length("row", image.row_bytes.into())?;
        let row_pitch = pitch("row pitch", pitches.row, tight_row, row_bytes)?;
        let slice_len = span(image.rows, row_pitch, row_bytes)?;
        let tight_slice = row_pitch.saturating_mul(tight_rows);
        let slice_pitch = pitch("slice pitch", pitches.slice, tight_slice, slice_len)?;
        Ok(Self {
            pattern,
            image: [row_bytes, image.rows as usize, image.depth as usize],
            pitches: [row_pitch as isize, slice_pitch as isize],
            image_len: span(image.depth, slice_pitch, slice_len)?,
            tiles_len: TILE_BYTES,
            origin: [0; 3],
            size: [1; 3],
            first: 0,
            streaming: false,
        })
    }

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

    /// Checks that buffers of these lengths are long enough.
    pub(super) fn check_lengths(&self, tiles: usize, image: usize) -> Result<(), TilingError> {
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
        // SAFETY: they are separate slices.
        unsafe { self.cut_raw(tiles, image, &Alone) }
    }

    /// Puts the tiles of the region back into `image`, whose padding and other texels stay.
    pub fn join(&self, image: &mut [u8], tiles: &[u8]) -> Result<(), TilingError> {
        // SAFETY: they are separate slices.
        unsafe { self.join_raw(image, tiles, &Alone) }
    }

    /// [`Self::cut`] with a crew. It allocates nothing, and `tiles` may be uninitialised.
    ///
    /// # Safety
    ///
    /// `tiles` is writable, `image` is readable, and no byte is in both.
    pub unsafe fn cut_raw(
        &self,
        tiles: *mut [u8],
        image: *const [u8],
        crew: &dyn Crew,
    ) -> Result<(), TilingError> {
        self.check_lengths(tiles.len(), image.len())?;
        // SAFETY: the strips lie within the caller's buffers.
        self.each_strip(
            tiles.cast(),
            image.cast(),
            self.pitches,
            crew,
            |strip, _, streamer| unsafe { strip.cut(streamer) },
        )
    }

    /// [`Self::join`] with a crew. It allocates nothing, and `image` may be uninitialised.
    ///
    /// # Safety
    ///
    /// `image` is writable, `tiles` is readable, and no byte is in both.
    pub unsafe fn join_raw(
        &self,
        image: *mut [u8],
        tiles: *const [u8],
        crew: &dyn Crew,
    ) -> Result<(), TilingError> {
        self.check_lengths(tiles.len(), image.len())?;
        // SAFETY: the strips lie within the caller's buffers, and no two share a byte.
        self.each_strip(
            tiles.cast(),
            image.cast(),
            self.pitches,
            crew,
            |strip, _, streamer| unsafe { strip.join(streamer) },
        )
    }

    /// Shares the region among the crew, and visits each run of tiles that lie side by side. `visit`
    /// is also told where that strip begins in the image.
    pub(super) fn each_strip(
        &self,
        tiles: *const u8,
        image: *const u8,
        pitches: [isize; 2],
        crew: &dyn Crew,
        visit: impl Fn(ImageBox, [usize; 3], Option<Streamer<'_>>) + Sync,
    ) -> Result<(), TilingError> {
        let (tiles, image) = (Line::new(tiles, TILE_BYTES as isize), Line::new(image, 1));
        let tile = self.pattern.size();
        let part = |mut left: Range<usize>, streamer: Option<Streamer<'_>>| {
            while !left.is_empty() {
                let position = position_in(self.size, self.first + left.start as u32);
                let count = left.len().min((self.size[0] - position[0]) as usize);
                let from = array::from_fn(|axis| {
                    (self.origin[axis] + position[axis]) as usize * tile[axis]
                });
                let whole = ImageBox {
                    pattern: self.pattern,
                    tiles: tiles.skip(left.start).start,
                    image: { image }.start,
                    size: self.image,
                    pitches,
                };
                visit(
                    whole.part(from, [tile[0] * count, tile[1], tile[2]], 0),
                    from,
                    streamer,
                );
                left.start += count;
            }
        };
        Ok(split(
            crew,
            self.tiles_len / TILE_BYTES,
            2 * self.tiles_len,
            |tiles| {
                fenced_if(self.streaming, |streamer| part(tiles, streamer));
            },
        )?)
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
