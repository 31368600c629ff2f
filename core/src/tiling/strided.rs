//! Cutting an image that lies anyhow in memory, as a sliced or transposed NumPy array does.
//!
//! Unless its rows are plain bytes, one piece of a strip at a time is gathered and then cut.

use smallvec::SmallVec;

use super::cut::LINEAR_RUN;
use super::image_box::ImageBox;
use super::pattern::{Pattern, offsets};
use super::{TILE_BYTES, TileCopy, TilingError};
use crate::memory::streaming::{CACHE_LINE, Streamer, fenced};
use crate::memory::{Axis, Crew, Line, View, Walk};

/// The most bytes that are gathered at once: enough for long reads, and few enough for the cache.
const STAGE_BYTES: usize = 8 * TILE_BYTES;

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
        let cut = |strip: ImageBox, from: [usize; 3], streamer: Option<Streamer<'_>>| unsafe {
            if is_plain {
                return strip.cut(streamer);
            }
            fenced(|streamer| self.gather_and_cut(strip, from, streamer));
        };
        (self.copy).each_strip(tiles.cast(), self.columns.start, self.pitches, crew, cut)
    }

    /// # Safety
    ///
    /// As [`Self::run`], for the strip that begins at `from` in the image.
    unsafe fn gather_and_cut(
        &self,
        strip: ImageBox,
        [left, top, front]: [usize; 3],
        streamer: Streamer<'_>,
    ) {
        // The source is read in long runs: so a few whole rows, or if it is transposed, whole tiles.
        let is_transposed = self.columns.stride.unsigned_abs() > CACHE_LINE;
        let tile = strip.pattern;
        let pattern = Pattern {
            x: tile.x,
            ..tile.first(if is_transposed {
                TILE_BYTES
            } else {
                LINEAR_RUN
            })
        };
        let [_, rows, layers] = pattern.size();
        let width = STAGE_BYTES / (rows * layers);
        // The spare line keeps the rows from competing for the same cache sets.
        let row_pitch = width.min(strip.size[0]).next_multiple_of(CACHE_LINE) + CACHE_LINE;
        let pitches = [row_pitch, row_pitch * rows].map(|pitch| pitch as isize);
        let mut stage = Vec::<u8>::with_capacity(row_pitch * rows * layers);
        let image = stage.as_mut_ptr();
        for (z, layer) in (0..).step_by(layers).zip(offsets(tile.z - pattern.z)) {
            for (y, row) in (0..).step_by(rows).zip(offsets(tile.y - pattern.y)) {
                let band = strip.part([0, y, z], [usize::MAX, rows, layers], layer + row);
                for (part, x) in band.columns(width).zip((left..).step_by(width)) {
                    let part = ImageBox {
                        pattern,
                        image,
                        pitches,
                        ..part
                    };
                    // SAFETY: the stage has room for the part, which is gathered before it is read.
                    unsafe {
                        if !part.size.contains(&0) {
                            self.gather(part, [x, top + y, front + z]);
                        }
                        part.cut_in_bands(streamer);
                    }
                }
            }
        }
    }

    /// Fills the image of `part` with what begins at `[x, y, z]` in the view.
    ///
    /// # Safety
    ///
    /// That is within the view, whose elements are readable, and the image of `part` is writable.
    unsafe fn gather(&self, part: ImageBox, [x, y, z]: [usize; 3]) {
        let ([row_bytes, rows, layers], columns) = (part.size, self.columns);
        let view = |start, pieces: &[Axis], column: isize, [row, layer]: [isize; 2]| {
            let outer = [
                (row_bytes / self.column_bytes, column),
                (rows, row),
                (layers, layer),
            ];
            let outer = outer.map(|(length, stride)| Axis::new(length, stride));
            let view = View::new(start, self.piece, pieces.iter().copied().chain(outer));
            // Memory is read faster upward.
            if columns.stride < 0 {
                view.flipped(pieces.len())
            } else {
                view
            }
        };
        let (mut tight, mut stride) = (self.pieces.clone(), self.piece as isize);
        for axis in &mut tight {
            (axis.stride, stride) = (stride, stride * axis.length as isize);
        }
        let corner = columns.moved(y as isize * self.pitches[0] + z as isize * self.pitches[1]);
        let src = view(
            corner.skip(x / self.column_bytes).start,
            &self.pieces,
            columns.stride,
            self.pitches,
        );
        let walk = Walk::new(&src, &view(part.image, &tight, stride, part.pitches));
        // SAFETY: the caller's obligations are the same, and the walk fills each row.
        unsafe {
            walk.for_each_run(0..walk.places(), |[src, dst], count| {
                dst.copy_from(src, self.piece, count)
            });
            part.each_row(1, |_, y, z| {
                reverse(
                    std::slice::from_raw_parts_mut(part.at([0, y, z]), row_bytes),
                    self.reversed,
                )
            });
        }
    }
}

/// Reverses the bytes of each number of `size`, which is 1, 2, 4 or 8.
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
        8 => each(bytes, |number| u64::from_be_bytes(number).to_le_bytes()),
        _ => {}
    }
}
