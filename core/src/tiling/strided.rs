//! Cutting an image that lies anyhow in memory, as a sliced or transposed NumPy array does.
//!
//! Unless its rows are plain bytes, a few tiles' worth at a time is gathered and then cut.

use smallvec::SmallVec;

use super::patch::Patch;
use super::{TileCopy, TilingError};
use crate::memory::streaming::{LINE, Streamer};
use crate::memory::{Axis, Crew, Line, View, Walk};

/// Tiles that are gathered at once: enough for long reads, and few enough to stay in the cache.
const GATHERED_TILES: usize = 4;

/// A [`TileCopy`] from an image that is a [`View`].
#[derive(Clone, Debug)]
pub struct StridedCut<'a> {
    copy: &'a TileCopy,
    /// The first column of the first row, and on to the next column.
    columns: Line,
    column_bytes: usize,
    /// Bytes that lie side by side, and the axes along which a column has several such pieces.
    piece: usize,
    pieces: SmallVec<[Axis; 3]>,
    pitches: [isize; 2],
    reversed: usize,
}

impl TileCopy {
    /// Prepares to cut the image whose bytes are the elements of `image` in order. This copy's pitches
    /// are not used. Each number of `reversed` bytes has them reversed: 2, 4, 8, or 1 for none.
    ///
    /// `None` if the view has another size, or if its axes do not part where rows and tiles do.
    pub fn strided(&self, image: &View, reversed: usize) -> Option<StridedCut<'_>> {
        let ([row_bytes, rows, depth], line) = (self.image, image.line());
        let mut piece = image.size() / line.items.length.max(1);
        if image.count().checked_mul(image.size())? != row_bytes * rows * depth
            || !matches!(reversed, 1 | 2 | 4 | 8)
            || !piece.is_multiple_of(reversed)
        {
            return None;
        }
        let mut axes: SmallVec<[Axis; 3]> =
            image.item_axes().filter(|axis| axis.length > 1).collect();
        // An axis may run through several of the image's, as that of a flat array does.
        let mut outermost = |length: usize| {
            let Some(axis) = axes.last_mut().filter(|_| length > 1) else {
                return (length == 1).then_some(0);
            };
            axis.length = axis
                .length
                .is_multiple_of(length)
                .then_some(axis.length / length)?;
            let stride = axis.stride.wrapping_mul(axis.length as isize);
            axes.retain(|axis| axis.length > 1);
            Some(stride)
        };
        let (slice_pitch, row_pitch) = (outermost(depth)?, outermost(rows)?);
        let columns = axes.pop().unwrap_or(Axis::new(1, 0));
        while axes
            .first()
            .is_some_and(|axis| axis.stride == piece as isize)
        {
            piece *= axes.remove(0).length;
        }
        let column_bytes = row_bytes / columns.length;
        self.pattern.size()[0]
            .is_multiple_of(column_bytes)
            .then_some(StridedCut {
                copy: self,
                columns: Line::new(line.start, columns.stride),
                column_bytes,
                piece,
                pieces: axes,
                pitches: [row_pitch, slice_pitch],
                reversed,
            })
    }
}

impl StridedCut<'_> {
    /// Writes the tiles of the region, which may be uninitialised.
    ///
    /// # Safety
    ///
    /// `tiles` is writable, the elements of the view are readable, and no byte is in both.
    pub unsafe fn run(&self, tiles: *mut [u8], crew: &dyn Crew) -> Result<(), TilingError> {
        self.copy.check_lengths(tiles.len(), usize::MAX)?;
        let is_plain =
            self.pieces.is_empty() && self.columns.is_tight(self.piece) && self.reversed == 1;
        // SAFETY: the strips lie within the caller's tiles and view.
        let cut = |strip: Patch, from: [usize; 3], streamer: Option<Streamer<'_>>| unsafe {
            if is_plain {
                strip.cut(streamer);
            } else {
                self.gather_and_cut(strip, from, streamer);
            }
        };
        (self.copy).each_strip(tiles.cast(), self.columns.start, self.pitches, crew, cut)
    }

    /// # Safety
    ///
    /// As [`Self::run`], for the strip that begins at `from` in the image.
    unsafe fn gather_and_cut(
        &self,
        strip: Patch,
        from: [usize; 3],
        streamer: Option<Streamer<'_>>,
    ) {
        let width = GATHERED_TILES * strip.pattern.size()[0];
        // The spare line keeps the rows from competing for the same cache sets.
        let row_pitch = width.min(strip.size[0]).next_multiple_of(LINE) + LINE;
        let pitches = [row_pitch, row_pitch * strip.size[1]].map(|pitch| pitch as isize);
        let mut stage = Vec::<u8>::with_capacity(row_pitch * strip.size[1] * strip.size[2]);
        let strip = Patch {
            image: stage.as_mut_ptr(),
            pitches,
            ..strip
        };
        let corner = self
            .columns
            .moved(from[1] as isize * self.pitches[0] + from[2] as isize * self.pitches[1]);
        for (part, left) in strip.columns(width).zip((from[0]..).step_by(width)) {
            let part = Patch {
                image: strip.image,
                ..part
            };
            let [row_bytes, rows, layers] = part.size;
            let view = |start, pieces: &[Axis], strides: [isize; 3]| {
                let lengths = [row_bytes / self.column_bytes, rows, layers];
                let outer = (0..3).map(|axis| Axis::new(lengths[axis], strides[axis]));
                View::new(start, self.piece, pieces.iter().copied().chain(outer))
            };
            let mut stride = self.piece;
            let tight = self.pieces.iter().map(|axis| {
                stride *= axis.length;
                Axis::new(axis.length, (stride / axis.length) as isize)
            });
            let tight: SmallVec<[Axis; 3]> = tight.collect();
            let dst = view(
                part.image,
                &tight,
                [self.column_bytes as isize, pitches[0], pitches[1]],
            );
            let start = corner.skip(left / self.column_bytes).start;
            let src = view(
                start,
                &self.pieces,
                [corner.stride, self.pitches[0], self.pitches[1]],
            );
            let walk = Walk::new(&src, &dst);
            // SAFETY: the stage has room for the part, and the walk fills that before it is read.
            unsafe {
                walk.for_each_run(0..walk.places(), |[src, dst], count| {
                    dst.copy_from(src, self.piece, count)
                });
                if self.reversed > 1 {
                    part.each_row(1, |_, y, z| {
                        reverse(
                            std::slice::from_raw_parts_mut(part.at([0, y, z]), row_bytes),
                            self.reversed,
                        );
                    });
                }
                part.cut(streamer);
            }
        }
    }
}

/// Reverses the bytes of each number of `size`, which is 2, 4 or 8.
fn reverse(bytes: &mut [u8], size: usize) {
    fn each<const N: usize>(bytes: &mut [u8], swap: impl Fn([u8; N]) -> [u8; N]) {
        bytes
            .as_chunks_mut()
            .0
            .iter_mut()
            .for_each(|number| *number = swap(*number));
    }
    match size {
        2 => each(bytes, |number| u16::from_be_bytes(number).to_le_bytes()),
        4 => each(bytes, |number| u32::from_be_bytes(number).to_le_bytes()),
        _ => each(bytes, |number| u64::from_be_bytes(number).to_le_bytes()),
    }
}
