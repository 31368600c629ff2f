//! From a row of tiles to its strip of the image.
//!
//! A few neighbouring tiles are read together, so that each row is written in long segments.

use std::array;

use super::TILE_BYTES;
use super::pattern::counting;
use super::strip::{Quad, Strip, UNIT, is_aligned, stream, stream_line};
use crate::memory::streaming::{LINE, prefetch};

/// Bytes of a row that are written at once.
const SEGMENT: usize = 2048;
/// The same where each quad is read four times, and so must stay in the nearest cache.
const SHORT_SEGMENT: usize = 1024;
/// How far ahead each tile is prefetched, in bytes, and the image, in rows.
const BYTES_AHEAD: usize = 512;
const ROWS_AHEAD: usize = 8;

/// Four segments, spaced so that they do not compete for the same cache sets.
type Stage = [[u8; SEGMENT + LINE]; 4];

impl Strip {
    /// Joins through the cache, one tile at a time.
    pub fn join(&self, image: &mut [u8], tiles: &[u8]) {
        let [width, ..] = self.pattern.size();
        for (part, tile, left) in self.segments(tiles, width) {
            let (image, len) = (&mut image[left..], part.row_bytes);
            if !self.pattern.is_swizzled() {
                part.each_row(|offset, y, z| {
                    part.row(image, y, z)
                        .copy_from_slice(&tile[offset..][..len])
                });
                continue;
            }
            part.each_fourth_row(|offset, y, z| {
                let mut done = 0;
                if y + 4 <= self.rows {
                    let mut rows = image[self.row_start(y, z)..].chunks_mut(self.row_pitch);
                    let rows =
                        array::from_fn(|_| &mut rows.next().expect("four rows are left")[..len]);
                    self.unswizzle(rows, &tile[offset..]);
                    done = len / UNIT;
                }
                // What is left lies at the right or bottom edge of the image.
                if done * UNIT < len {
                    for y in y..self.rows.min(y + 4) {
                        let units = part
                            .row(image, y, z)
                            .chunks_mut(UNIT)
                            .zip(self.quads(&tile[offset..]));
                        for (unit, quad) in units.skip(done) {
                            unit.copy_from_slice(&quad[y % 4][..unit.len()]);
                        }
                    }
                }
            });
        }
    }

    /// Joins past the cache.
    pub fn join_streaming(&self, image: &mut [u8], tiles: &[u8]) {
        let [width, ..] = self.pattern.size();
        let mut stage: Stage = [[0; _]; _];
        let swizzled = self.pattern.is_swizzled();
        // The quads of a 3D tile's row all compete for the same few cache sets.
        let is_direct = swizzled && self.pattern.z == 0 && self.rows_are_aligned(&image[..0]);
        let segment = if is_direct { SHORT_SEGMENT } else { SEGMENT };
        for (part, tiles, left) in self.segments(tiles, width.max(segment)) {
            let image = &mut image[left..];
            if !swizzled {
                part.stream_linear(image, tiles, &mut stage[0]);
            } else if is_direct && part.row_bytes.is_multiple_of(LINE) {
                part.stream_swizzled(image, tiles);
            } else {
                part.stream_swizzled_by_stage(image, tiles, &mut stage);
            }
        }
    }

    /// The strip in parts that are `bytes` wide, each with its tiles and its left edge.
    fn segments<'a>(
        &self,
        tiles: &'a [u8],
        bytes: usize,
    ) -> impl Iterator<Item = (Self, &'a [u8], usize)> {
        let [width, ..] = self.pattern.size();
        let groups = tiles
            .chunks(bytes / width * TILE_BYTES)
            .zip((0..).step_by(bytes));
        groups.map(move |(tiles, left)| {
            (
                Self {
                    row_bytes: bytes.min(self.row_bytes - left),
                    ..*self
                },
                tiles,
                left,
            )
        })
    }

    fn row<'a>(&self, image: &'a mut [u8], y: usize, z: usize) -> &'a mut [u8] {
        &mut image[self.row_start(y, z)..][..self.row_bytes]
    }

    fn stream_linear(&self, image: &mut [u8], tiles: &[u8], stage: &mut [u8]) {
        let [width, ..] = self.pattern.size();
        self.each_row(|offset, y, z| {
            let dst = self.row(image, y, z);
            let pieces = tiles
                .chunks(TILE_BYTES)
                .map(|tile| &tile[offset..][..width]);
            if self.prepare(dst) || width > SEGMENT {
                for (dst, piece) in dst.chunks_mut(width).zip(pieces) {
                    stream(
                        dst,
                        &piece[..dst.len()],
                        piece.as_ptr().wrapping_add(BYTES_AHEAD),
                    );
                }
                return;
            }
            for (staged, piece) in stage.chunks_exact_mut(width).zip(pieces) {
                let (lines, staged) = (piece.as_chunks::<LINE>().0, staged.as_chunks_mut().0);
                for (staged, line) in staged.iter_mut().zip(lines) {
                    prefetch(line.as_ptr().wrapping_add(BYTES_AHEAD));
                    *staged = *line;
                }
            }
            stream(dst, &stage[..self.row_bytes], stage.as_ptr());
        });
    }

    fn stream_swizzled(&self, image: &mut [u8], tiles: &[u8]) {
        // A row's quads are scattered, so it is the next tiles that are prefetched, in order.
        let mut ahead = tiles.as_ptr_range().end;
        self.each_fourth_row(|offset, y, z| {
            for (place, y) in (0..4).zip(y..self.rows) {
                let mut quads = self.quads(&tiles[offset..]);
                for line in self.row(image, y, z).as_chunks_mut().0 {
                    let mut units = Quad::default();
                    for (unit, quad) in units.iter_mut().zip(&mut quads) {
                        *unit = quad[place];
                    }
                    stream_line(line, units.as_flattened(), &mut ahead);
                }
            }
        });
    }

    fn stream_swizzled_by_stage(&self, image: &mut [u8], tiles: &[u8], stage: &mut Stage) {
        let mut ahead = tiles.as_ptr_range().end;
        let padded = self.row_bytes.next_multiple_of(UNIT);
        self.each_fourth_row(|offset, y, z| {
            self.unswizzle(
                stage.each_mut().map(|row| &mut row[..padded]),
                &tiles[offset..],
            );
            for (y, staged) in (y..self.rows).zip(stage.iter()) {
                let dst = self.row(image, y, z);
                self.prepare(dst);
                stream(dst, &staged[..self.row_bytes], ahead);
                ahead = ahead.wrapping_add(padded);
            }
        });
    }

    /// Whether streaming stores can write this row and the next ones.
    #[inline(always)]
    fn rows_are_aligned(&self, row: &[u8]) -> bool {
        is_aligned(row) && self.row_pitch.is_multiple_of(UNIT)
    }

    /// The same. If they cannot, the ends of rows go through the cache, and are asked for now.
    #[inline(always)]
    fn prepare(&self, row: &[u8]) -> bool {
        let aligned = self.rows_are_aligned(row);
        if !aligned {
            let later = row.as_ptr().wrapping_add(self.row_start(ROWS_AHEAD, 0));
            prefetch(later);
            prefetch(later.wrapping_add(row.len() - 1));
        }
        aligned
    }

    /// The quads of four rows from left to right, on through the tiles that follow.
    #[inline(always)]
    fn quads<'a>(&self, tiles: &'a [u8]) -> impl Iterator<Item = &'a Quad> {
        let quads: &[Quad] = tiles.as_chunks().0.as_chunks().0;
        let mask = self.pattern.x | !(TILE_BYTES - 1);
        counting(mask / size_of::<Quad>()).map(|column| &quads[column])
    }

    /// Fills the whole units of four rows.
    #[inline(always)]
    fn unswizzle(&self, rows: [&mut [u8]; 4], tiles: &[u8]) {
        let [a, b, c, d] = rows.map(|row| row.as_chunks_mut().0);
        for ((((a, b), c), d), quad) in a.iter_mut().zip(b).zip(c).zip(d).zip(self.quads(tiles)) {
            [*a, *b, *c, *d] = *quad;
        }
    }
}
