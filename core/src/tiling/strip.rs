//! One row of tiles, which is what the cutting and joining loops work on, and what they share.

use super::pattern::{Pattern, counting};
use crate::memory::streaming::{LINE, prefetch, stream_aligned_line, stream_copy};

/// Bytes of a row that stay together under the standard swizzle, and in one streaming store.
pub(super) const UNIT: usize = 16;

/// Every standard swizzle fills each 64 bytes of a tile with one unit from each of four rows.
pub(super) type Quad = [[u8; UNIT]; 4];

/// The part of an image that one row of tiles covers.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub pattern: Pattern,
    pub row_bytes: usize,
    pub rows: usize,
    pub depth: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl Strip {
    /// Where a row begins in the image. Outside the strip it is fit only for prefetching.
    pub fn row_start(&self, y: usize, z: usize) -> usize {
        let in_slice = y.wrapping_mul(self.row_pitch);
        in_slice.wrapping_add(z.wrapping_mul(self.slice_pitch))
    }

    /// Visits every row with its offset in a tile, its y and its z.
    #[inline(always)]
    pub fn each_row(&self, visit: impl FnMut(usize, usize, usize)) {
        self.rows_by(1, self.pattern.y, visit);
    }

    /// The same for the first row of each [`Quad`].
    #[inline(always)]
    pub fn each_fourth_row(&self, visit: impl FnMut(usize, usize, usize)) {
        self.rows_by(4, self.pattern.y & !(size_of::<Quad>() - 1), visit);
    }

    #[inline(always)]
    fn rows_by(&self, step: usize, mask: usize, mut visit: impl FnMut(usize, usize, usize)) {
        for (z, layer) in (0..self.depth).zip(counting(self.pattern.z)) {
            for (index, row) in (0..self.rows.div_ceil(step)).zip(counting(mask)) {
                visit(layer + row, index * step, z);
            }
        }
    }
}

/// Whether streaming stores can write all of `dst`.
#[inline(always)]
pub(super) fn is_aligned(dst: &[u8]) -> bool {
    (dst.as_ptr().addr() | dst.len()).is_multiple_of(UNIT)
}

/// Copies past the cache, and meanwhile prefetches as many bytes from `ahead`.
#[inline(always)]
pub(super) fn stream(mut dst: &mut [u8], mut src: &[u8], mut ahead: *const u8) {
    if !is_aligned(dst) {
        // A line that gets both kinds of store costs as much as dozens that get one.
        let start = dst.as_ptr().align_offset(LINE).min(dst.len());
        let end = start + (dst.len() - start) / LINE * LINE;
        dst[..start].copy_from_slice(&src[..start]);
        dst[end..].copy_from_slice(&src[end..]);
        (dst, src) = (&mut dst[start..end], &src[start..end]);
    }
    let (lines, rest) = dst.as_chunks_mut::<LINE>();
    let (src_lines, src_rest) = src.as_chunks::<LINE>();
    for (line, src) in lines.iter_mut().zip(src_lines) {
        stream_line(line, src, &mut ahead);
    }
    if !rest.is_empty() {
        stream_copy(rest, src_rest);
    }
}

/// Copies 64 bytes past the cache to an aligned place, and prefetches the next line `ahead`.
#[inline(always)]
pub(super) fn stream_line(dst: &mut [u8; LINE], src: &[u8], ahead: &mut *const u8) {
    prefetch(*ahead);
    *ahead = ahead.wrapping_add(LINE);
    stream_aligned_line(dst, src);
}
