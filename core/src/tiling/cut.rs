//! From a strip of the image to its tiles.
//!
//! Memory is fast only in long runs, and here both sides need them. So the work goes in bands: the
//! few rows that share a run of each tile, taken across all tiles before the next band.

use super::TILE_BYTES;
use super::pattern::{Pattern, counting, offsets};
use super::strip::{Quad, Strip, UNIT, is_aligned, stream, stream_line};
use crate::memory::streaming::LINE;

// Bytes in a run. Longer ones need more rows at once.
const LINEAR_RUN: usize = 2048;
const LONG_SWIZZLED_RUN: usize = 1024;
const SHORT_SWIZZLED_RUN: usize = 256;
// At a multiple of this pitch, more than this many rows evict each other from the cache.
const CLASHING_PITCH: usize = 2048;
const MOST_ROWS_AT_ONCE: usize = 16;
/// Bytes written from the stage for each step of the lookahead.
const PIECE: usize = 512;

impl Strip {
    /// Cuts through the cache, one tile at a time.
    pub fn cut(&self, tiles: &mut [u8], image: &[u8]) {
        let [width, ..] = self.pattern.size();
        for (tile, left) in tiles.chunks_exact_mut(TILE_BYTES).zip((0..).step_by(width)) {
            self.block(self.pattern, [left, 0, 0])
                .fill(tile, &image[left..]);
        }
    }

    /// Cuts past the cache. What cannot be copied as it is gets arranged in `stage`, a scratch tile.
    pub fn cut_streaming(&self, tiles: &mut [u8], image: &[u8], stage: &mut [u8]) {
        let Pattern { x, y, z } = self.pattern;
        let swizzled = self.pattern.is_swizzled();
        let run = self.run_bytes(tiles);
        let band = Pattern {
            x,
            y: y % run,
            z: z % run,
        };
        let ([width, rows, layers], [_, tile_rows, _]) = (band.size(), self.pattern.size());
        // A flat tile's last band is followed by the first of the next strip.
        let bands_down = if z == 0 { usize::MAX } else { tile_rows / rows };
        let corner = |band: usize| (band % bands_down * rows, band / bands_down * layers);
        let places =
            offsets(z - band.z).flat_map(|layer| offsets(y - band.y).map(move |row| layer + row));
        let rows_stay_cached =
            rows <= MOST_ROWS_AT_ONCE || !self.row_pitch.is_multiple_of(CLASHING_PITCH);
        let sources = self.sources(band, run);
        for (index, place) in places.enumerate() {
            let ((top, front), (next_top, next_front)) = (corner(index), corner(index + 1));
            let mut ahead = Lookahead {
                band: Strip { rows, ..*self },
                start: image
                    .as_ptr()
                    .wrapping_add(self.row_start(next_top, next_front)),
                at: [0; 3],
            };
            for (tile, left) in tiles.chunks_exact_mut(TILE_BYTES).zip((0..).step_by(width)) {
                let block = self.block(band, [left, top, front]);
                let start = self.row_start(top, front).wrapping_add(left);
                let (dst, src) = (&mut tile[place..], image.get(start..).unwrap_or_default());
                let is_direct = block.is_full() && is_aligned(dst);
                if is_direct && swizzled && rows_stay_cached {
                    block.stream_runs(dst, src, &sources[..run / LINE], &mut ahead);
                } else if is_direct && !swizzled {
                    block.each_row(|offset, y, z| {
                        let row = &src[self.row_start(y, z)..][..width];
                        stream(&mut dst[offset..][..width], row, ahead.advance(width));
                    });
                } else {
                    block.fill(stage, src);
                    let piece = run.min(PIECE);
                    for offset in offsets((x | band.y | band.z) & !(piece - 1)) {
                        let (dst, src) = (&mut dst[offset..][..piece], &stage[offset..][..piece]);
                        stream(dst, src, ahead.advance(piece));
                    }
                }
            }
        }
    }

    fn run_bytes(&self, tiles: &[u8]) -> usize {
        // A run that starts within a cache line writes two lines in part, which only a long one repays.
        let is_on_line = tiles.as_ptr().addr().is_multiple_of(LINE);
        let short_run_rows = 1 << (self.pattern.y % SHORT_SWIZZLED_RUN).count_ones();
        if !self.pattern.is_swizzled() {
            LINEAR_RUN
        } else if is_on_line && short_run_rows < MOST_ROWS_AT_ONCE {
            SHORT_SWIZZLED_RUN
        } else {
            LONG_SWIZZLED_RUN
        }
    }

    /// Where each quad of a swizzled band's first run begins in the image.
    fn sources(&self, band: Pattern, run: usize) -> [usize; LONG_SWIZZLED_RUN / LINE] {
        let mut sources = [0; _];
        if band.is_swizzled() {
            self.block(band, [0; 3]).each_fourth_row(|offset, y, z| {
                for (unit, column) in offsets(band.x % run / LINE).enumerate() {
                    sources[offset / LINE + column] = self.row_start(y, z) + unit * UNIT;
                }
            });
        }
        sources
    }

    /// Swizzles a full band of one tile in the order of `dst`.
    #[inline(always)]
    fn stream_runs(&self, dst: &mut [u8], src: &[u8], sources: &[usize], ahead: &mut Lookahead) {
        let (x, run) = (self.pattern.x, sources.len() * LINE);
        let run_width = 1 << (x & (run - 1)).count_ones();
        let len = src.len() - 3 * self.row_pitch;
        let row = |y: usize| &src[y * self.row_pitch..][..len];
        let rows = [row(0), row(1), row(2), row(3)];
        for (index, offset) in offsets(x & !(run - 1)).enumerate() {
            let mut later = ahead.advance(run);
            for (line, source) in dst[offset..][..run]
                .as_chunks_mut::<LINE>()
                .0
                .iter_mut()
                .zip(sources)
            {
                let at = index * run_width + source;
                let mut quad = Quad::default();
                for (unit, row) in quad.iter_mut().zip(&rows) {
                    unit.copy_from_slice(&row[at..at + UNIT]);
                }
                stream_line(line, quad.as_flattened(), &mut later);
            }
        }
    }

    /// What the image has of a tile, or of a band of one, with its corner here.
    fn block(&self, pattern: Pattern, [left, top, front]: [usize; 3]) -> Self {
        let [width, rows, layers] = pattern.size();
        Self {
            pattern,
            row_bytes: width.min(self.row_bytes - left),
            rows: rows.min(self.rows.saturating_sub(top)),
            depth: layers.min(self.depth.saturating_sub(front)),
            ..*self
        }
    }

    fn is_full(&self) -> bool {
        [self.row_bytes, self.rows, self.depth] == self.pattern.size()
    }

    /// Writes every byte that the pattern of a [`Self::block`] reaches.
    fn fill(&self, dst: &mut [u8], src: &[u8]) {
        let Pattern { x, y, z } = self.pattern;
        if !self.is_full() {
            let run = 1 << (x | y | z).trailing_ones();
            offsets(x & !(run - 1)).for_each(|offset| dst[offset..][..run].fill(0));
        }
        let row = |y, z| &src[self.row_start(y, z)..][..self.row_bytes];
        if !self.pattern.is_swizzled() {
            return self.each_row(|offset, y, z| {
                dst[offset..][..self.row_bytes].copy_from_slice(row(y, z))
            });
        }
        let columns = counting(x / size_of::<Quad>());
        self.each_fourth_row(|offset, y, z| {
            let quads: &mut [Quad] = dst[offset..].as_chunks_mut().0.as_chunks_mut().0;
            let (mut columns, mut done) = (columns.clone(), 0);
            if y + 4 <= self.rows {
                let units = |below| row(y + below, z).as_chunks().0;
                let [a, b, c, d] = [units(0), units(1), units(2), units(3)];
                for ((((a, b), c), d), column) in a.iter().zip(b).zip(c).zip(d).zip(&mut columns) {
                    quads[column] = [*a, *b, *c, *d];
                }
                done = a.len() * UNIT;
            }
            // What is left lies at the right or bottom edge of the image.
            if done < self.row_bytes {
                for y in y..self.rows.min(y + 4) {
                    for (unit, column) in row(y, z)[done..].chunks(UNIT).zip(columns.clone()) {
                        quads[column][y % 4][..unit.len()].copy_from_slice(unit);
                    }
                }
            }
        });
    }
}

/// Walks through the next band in the order of its addresses, which need not be valid.
struct Lookahead {
    band: Strip,
    start: *const u8,
    at: [usize; 3],
}

impl Lookahead {
    /// Where the next `bytes` begin.
    #[inline(always)]
    fn advance(&mut self, bytes: usize) -> *const u8 {
        let [x, y, z] = &mut self.at;
        let address = self
            .start
            .wrapping_add(self.band.row_start(*y, *z))
            .wrapping_add(*x);
        *x += bytes;
        while *x >= self.band.row_bytes {
            (*x, *y) = (*x - self.band.row_bytes, *y + 1);
            if *y == self.band.rows {
                (*y, *z) = (0, *z + 1);
            }
        }
        address
    }
}
