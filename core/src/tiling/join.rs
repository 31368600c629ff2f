//! From a row of tiles to its strip of the image.
//!
//! A large job reads one tile, or a few narrow ones, while the next are prefetched. Four
//! rows at a time are put together on the stack, so that each is written in one long segment.

use super::TILE_BYTES;
use super::image_box::ImageBox;
use crate::memory::streaming::{STORE, Streamer, prefetch};
use crate::memory::{carve, with_scratch};

/// Bytes of a row that are written at once: those of one tile, within these limits.
const SHORTEST_SEGMENT: usize = 512;
const LONGEST_SEGMENT: usize = 2048;
/// How many rows ahead the image is prefetched, where the ends of segments go through the cache.
const ROWS_AHEAD: usize = 8;

impl ImageBox {
    /// Writes a strip of the image, past the cache if there is a `streamer`.
    ///
    /// # Safety
    ///
    /// The strip is writable in the image, its tiles are readable, and no byte is in both.
    pub unsafe fn join(&self, streamer: Option<Streamer<'_>>) {
        let [width, ..] = self.pattern.size();
        let segment = width.clamp(SHORTEST_SEGMENT, LONGEST_SEGMENT);
        // SAFETY: the caller's obligations are the same.
        unsafe {
            match streamer {
                Some(streamer) => self
                    .columns(segment)
                    .for_each(|part| part.join_segments(streamer)),
                None => self.columns(width).for_each(|tile| tile.copy::<false>()),
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::join`], for a box no wider than [`LONGEST_SEGMENT`].
    unsafe fn join_segments(self, streamer: Streamer<'_>) {
        let len = self.size[0];
        let is_ragged = !(self.image.addr() | self.pitches[0] as usize | len).is_multiple_of(STORE);
        let mut ahead = self
            .tiles
            .wrapping_add(len.div_ceil(self.pattern.size()[0]) * TILE_BYTES);
        with_scratch(|mut scratch| {
            let stage = carve(&mut scratch, len, 4);
            self.each_row(4, |offset, y, z| {
                let rows = self.part([0, y, z], [len, 4, 1], offset);
                // SAFETY: the stage has room for the rows, which lie within the box.
                unsafe {
                    Self {
                        image: stage.start,
                        pitches: [stage.stride, 0],
                        ..rows
                    }
                    .copy::<false>();
                    for row in 0..rows.size[1] {
                        if is_ragged {
                            prefetch(rows.at([0, row + ROWS_AHEAD, 0]));
                            prefetch(rows.at([len - 1, row + ROWS_AHEAD, 0]));
                        }
                        streamer.copy(rows.at([0, row, 0]), stage.skip(row).start, len, ahead);
                        ahead = ahead.wrapping_add(len);
                    }
                }
            });
        });
    }
}
