//! From a strip of the image to its tiles.
//!
//! Memory is fast only in long runs, and here both sides need them. So a large job goes in bands:
//! the few rows that share a run of each tile, taken across all tiles while the next band is
//! prefetched. Every run gathers its units from the same places, counted from its corner.
//! One that the image ends in, or that is not aligned, is put together on the stack first.

use super::TILE_BYTES;
use super::image_box::{ImageBox, UNIT};
use super::pattern::{counting, in_steps, offsets};
use crate::memory::streaming::{CACHE_LINE, STORE, Streamer, prefetch};

// Bytes in a run. Longer ones need more rows at once.
pub(super) const LINEAR_RUN: usize = 2048;
const SWIZZLED_RUN: usize = 1024;
const SHORT_RUN: usize = 256;
/// The rows that a short run may have. At a pitch that is a power of two, more evict each other.
const FEW_ROWS: usize = 8;

impl ImageBox {
    /// Writes every byte of the tiles of a strip, past the cache if there is a `streamer`.
    ///
    /// # Safety
    ///
    /// Those tiles are writable, the strip is readable in the image, and no byte is in both.
    pub unsafe fn cut(&self, streamer: Option<Streamer<'_>>) {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            match streamer {
                Some(streamer) => self.cut_in_bands(streamer),
                None => self
                    .columns(self.pattern.size()[0])
                    .for_each(|tile| tile.fill(TILE_BYTES)),
            }
        }
    }

    /// Writes a tile or a run of one, with zeros where the image ends.
    ///
    /// # Safety
    ///
    /// As [`Self::cut`], for those `bytes`.
    unsafe fn fill(self, bytes: usize) {
        // SAFETY: the caller's obligations are the same.
        unsafe {
            if self.size.iter().product::<usize>() < bytes {
                self.tiles.write_bytes(0, bytes);
            }
            self.copy::<true>();
        }
    }

    fn run_bytes(&self) -> usize {
        // A run that starts within a cache line writes two lines in part, which only a long one repays.
        let is_on_line = self.tiles.addr().is_multiple_of(CACHE_LINE);
        if !self.pattern.is_swizzled() {
            LINEAR_RUN
        } else if is_on_line && self.pattern.first(SHORT_RUN).size()[1] <= FEW_ROWS {
            SHORT_RUN
        } else {
            SWIZZLED_RUN
        }
    }

    /// Its pattern may be only some rows of the tile, if they hold its first [`LINEAR_RUN`] bytes.
    ///
    /// # Safety
    ///
    /// As [`Self::cut`].
    pub unsafe fn cut_in_bands(self, streamer: Streamer<'_>) {
        let bytes = self.run_bytes();
        let (tile, run) = (self.pattern, self.pattern.first(bytes));
        let (size @ [width, rows, layers], [tile_width, tile_rows, _]) = (run.size(), tile.size());
        let band_width = self.size[0].next_multiple_of(tile_width);
        let across = tile.across(width);
        let mut sources = [0; LINEAR_RUN / UNIT];
        Self { size, ..self }.each_row(1, |offset, y, z| {
            for (unit, column) in offsets(in_steps(run.x, UNIT)).enumerate() {
                sources[(offset + column) / UNIT] = self.offset([unit * UNIT, y, z]);
            }
        });
        let lines = sources[..bytes / UNIT]
            .as_chunks::<{ CACHE_LINE / UNIT }>()
            .0;
        let mut stage = [0; LINEAR_RUN];
        for (front, layer) in (0..).step_by(layers).zip(offsets(tile.z - run.z)) {
            for (top, row) in (0..).step_by(rows).zip(offsets(tile.y - run.y)) {
                // A flat tile's last band is followed by the first of the next strip.
                let ends_layer = tile.z != 0 && top + rows == tile_rows;
                let [next_top, next_front] = if ends_layer {
                    [0, front + layers]
                } else {
                    [top + rows, front]
                };
                let band = self.part([0, top, front], [band_width, rows, layers], layer + row);
                let is_direct =
                    band.size[1..] == size[1..] && band.tiles.addr().is_multiple_of(STORE);
                let direct_width = if is_direct { band.size[0] } else { 0 };
                let (mut x, mut y, mut next_row) = (0, 0, self.at([0, next_top, next_front]));
                for (index, column) in (0..band_width / width).zip(counting(across)) {
                    let (left, ahead) = (index * width, next_row.wrapping_add(x));
                    x += bytes;
                    while x >= band_width {
                        (x, y) = (x - band_width, y + 1);
                        next_row = self.at([0, next_top + y % rows, next_front + y / rows]);
                    }
                    // SAFETY: the run lies in the strip's tiles, and a whole one has all its sources.
                    unsafe {
                        let dst = band.tiles.add(column);
                        if left + width > direct_width {
                            Self {
                                tiles: stage.as_mut_ptr(),
                                ..band.part([left, 0, 0], size, 0)
                            }
                            .fill(bytes);
                            streamer.copy(dst, stage.as_ptr(), bytes, ahead);
                            continue;
                        }
                        let src = band.image.add(left);
                        for (line, sources) in lines.iter().enumerate() {
                            prefetch(ahead.wrapping_add(line * CACHE_LINE));
                            for (unit, &source) in sources.iter().enumerate() {
                                streamer.store(
                                    dst.add(line * CACHE_LINE + unit * UNIT),
                                    src.offset(source),
                                );
                            }
                        }
                    }
                }
            }
        }
    }
}
