//! A box of an image and its place among the tiles, and the copy between the two through the cache.

use std::array;

use super::pattern::{Pattern, counting, in_steps, next_in};
use crate::memory::streaming::CACHE_LINE;

/// Bytes of a row that stay together under the standard swizzle.
pub(super) const UNIT: usize = 16;

/// A box of an image, within one row of tiles. Like a `Line`, it is only addresses.
#[derive(Clone, Copy)]
pub(super) struct ImageBox {
    pub pattern: Pattern,
    /// Its first byte in the tiles, and in the image.
    pub tiles: *mut u8,
    pub image: *mut u8,
    /// Bytes in a row, rows, and layers.
    pub size: [usize; 3],
    /// Of the image's rows and layers.
    pub pitches: [isize; 2],
}

impl ImageBox {
    /// How far a byte is from its first in the image.
    #[inline(always)]
    pub fn offset(&self, [x, y, z]: [usize; 3]) -> isize {
        let [row, layer] = self.pitches;
        let in_layer = (y as isize).wrapping_mul(row).wrapping_add(x as isize);
        (z as isize).wrapping_mul(layer).wrapping_add(in_layer)
    }

    /// Where a byte is in the image. Outside the box it is fit only for prefetching.
    #[inline(always)]
    pub fn at(&self, place: [usize; 3]) -> *mut u8 {
        self.image.wrapping_offset(self.offset(place))
    }

    /// What it has of the box of `size` at `from`, which lies `offset` bytes into its tiles.
    #[inline(always)]
    pub fn part(&self, from: [usize; 3], size: [usize; 3], offset: usize) -> Self {
        Self {
            tiles: self.tiles.wrapping_add(offset),
            image: self.at(from),
            size: array::from_fn(|axis| size[axis].min(self.size[axis].saturating_sub(from[axis]))),
            ..*self
        }
    }

    /// The box in parts that are `width` bytes wide, which is a power of two.
    #[inline(always)]
    pub fn columns(&self, width: usize) -> impl Iterator<Item = Self> {
        let [row_bytes, rows, layers] = self.size;
        let places = (0..row_bytes.div_ceil(width)).zip(counting(self.pattern.across(width)));
        places.map(move |(index, offset)| {
            self.part([index * width, 0, 0], [width, rows, layers], offset)
        })
    }

    /// Visits every `step`th row with its offset in a tile, its y and its z.
    #[inline(always)]
    pub fn each_row(&self, step: usize, mut visit: impl FnMut(usize, usize, usize)) {
        let mask = in_steps(self.pattern.y, step);
        for (z, layer) in (0..self.size[2]).zip(counting(self.pattern.z)) {
            for (index, row) in (0..self.size[1].div_ceil(step)).zip(counting(mask)) {
                visit(layer + row, index * step, z);
            }
        }
    }

    /// Copies every byte of the box, to the tiles if it `CUTS` and otherwise to the image.
    ///
    /// # Safety
    ///
    /// Those of the source are readable, those of the destination are writable, and none is in both.
    #[inline(always)]
    pub unsafe fn copy<const CUTS: bool>(&self) {
        // SAFETY: the caller's obligations are the same, and each part lies within the box.
        unsafe {
            if !self.pattern.is_swizzled() {
                return self.copy_rows::<CUTS, 1, CACHE_LINE>();
            }
            // A swizzle fills each 64 bytes of a tile with one unit from each of four rows.
            let [row_bytes, rows, layers] = self.size;
            let fours = rows / 4 * 4;
            self.part([0; 3], [row_bytes, fours, layers], 0)
                .copy_rows::<CUTS, 4, UNIT>();
            if fours < rows {
                let offset = counting(in_steps(self.pattern.y, 4))
                    .nth(fours / 4)
                    .unwrap_or(0);
                self.part([0, fours, 0], self.size, offset)
                    .copy_rows::<CUTS, 1, UNIT>();
            }
        }
    }

    /// Copies `ROWS` at a time, whose pieces of `PIECE` bytes take turns in the tiles.
    ///
    /// # Safety
    ///
    /// As [`Self::copy`], and the box has a multiple of `ROWS`.
    #[inline(always)]
    unsafe fn copy_rows<const CUTS: bool, const ROWS: usize, const PIECE: usize>(&self) {
        let mask = self.pattern.across(PIECE);
        let pieces = self.size[0] / PIECE;
        let rest = self.size[0] % PIECE;
        self.each_row(ROWS, |offset, y, z| {
            let rows: [_; ROWS] = array::from_fn(|row| self.at([0, y + row, z]));
            let mut column = 0;
            let mut copy = |piece: usize, len: usize| {
                for (turn, row) in rows.into_iter().enumerate() {
                    // SAFETY: these are bytes of the box.
                    unsafe {
                        let tiles = self.tiles.add(offset + column + turn * PIECE);
                        let image = row.add(piece * PIECE);
                        let (dst, src) = if CUTS { (tiles, image) } else { (image, tiles) };
                        dst.copy_from_nonoverlapping(src, len);
                    }
                }
                column = next_in(mask, column);
            };
            (0..pieces).for_each(|piece| copy(piece, PIECE));
            if rest > 0 {
                copy(pieces, rest);
            }
        });
    }
}
