//! Takes an image with blocks on either side through its conversion, in bands of four rows.
//!
//! A band is one row of blocks, and is the unit that threads share. If a value could be refused, a
//! first pass decodes every band and only looks. Then, to decode, the reader hands pieces of rows
//! to the plain conversion, or writes straight into the destination if that is only a copy. To
//! encode, a band is converted to the encoder's stand-in, widened to floats and compressed.

use std::ops::Range;

use super::converter::{Coders, ImageConverter};
use super::encoder::Encoder;
use super::reader::Sink;
use super::rows::Rows;
use crate::codec::{CodecError, Converter, Denormals, Extent, Streaming, with_float_mode};
use crate::memory::streaming::{Streamer, fenced_if};
use crate::memory::{
    Crew, Line, Scratch, View, find_first, in_own_frame, spans_meet, split, with_heap_scratch,
    with_scratch,
};

/// The most texels in a row that are compressed in one go.
const ENCODED_PIECE: usize = 1024;

pub(super) struct Job<'a> {
    texels: &'a Converter,
    coders: &'a Coders,
    src: Rows,
    extent: Extent,
    flips: bool,
    effort: usize,
    spares_stack: bool,
}

/// Up to four rows of one slice.
struct Band {
    slice: usize,
    rows: Range<usize>,
}

impl<'a> Job<'a> {
    pub fn new(
        converter: &'a ImageConverter,
        coders: &'a Coders,
        src: &View,
        extent: Extent,
        flips: bool,
    ) -> Result<Self, CodecError> {
        if src.axes().len() > 3 {
            let reason = "data in this format can have at most three axes of elements";
            return Err(CodecError::InvalidOption(reason.to_owned()));
        }
        Ok(Self {
            texels: &converter.texels,
            coders,
            src: Rows::of(src),
            extent,
            flips,
            effort: converter.effort(extent),
            spares_stack: converter.spares_stack,
        })
    }

    fn band_count(&self) -> usize {
        if self.extent.is_empty() {
            0
        } else {
            self.extent.height.div_ceil(4) * self.extent.depth
        }
    }

    /// Calls `visit` on each of `bands` in the job's floating-point mode, until one gives something.
    fn find_in<T>(
        &self,
        bands: Range<usize>,
        mut visit: impl FnMut(Band, Scratch<'_>) -> Option<T>,
    ) -> Option<T> {
        let (height, per_slice) = (self.extent.height, self.extent.height.div_ceil(4).max(1));
        let (mut slice, mut top) = (bands.start / per_slice, bands.start % per_slice * 4);
        let mut found = None;
        let work: &mut dyn FnMut(Scratch<'_>) = &mut |scratch| {
            found = bands.clone().find_map(|_| {
                let band = Band {
                    slice,
                    rows: top..height.min(top + 4),
                };
                (slice, top) = if top + 4 < height {
                    (slice, top + 4)
                } else {
                    (slice + 1, 0)
                };
                visit(band, scratch)
            });
        };
        with_float_mode(Denormals::Kept, || {
            if self.spares_stack {
                with_heap_scratch(work);
            } else {
                in_own_frame(|| with_scratch(work));
            }
        });
        found
    }

    /// The row of one side that is row `y` of the other.
    fn opposite(&self, y: usize) -> usize {
        if self.flips {
            self.extent.height - 1 - y
        } else {
            y
        }
    }

    /// Gives `sink` the source's texels that go to some `columns` of a band of the destination.
    ///
    /// # Safety
    ///
    /// The source is readable.
    unsafe fn read(
        &self,
        band: &Band,
        columns: Range<usize>,
        scratch: Scratch<'_>,
        sink: Sink<'_>,
    ) {
        let src = self.src.slice(band.slice);
        let Some(reader) = &self.coders.reader else {
            for y in band.rows.clone() {
                let texels = src.row(self.opposite(y)).skip(columns.start);
                sink(y, columns.start, texels, columns.len(), scratch);
            }
            return;
        };
        let edges = [band.rows.start, band.rows.end - 1].map(|y| self.opposite(y));
        let rows = edges[0].min(edges[1])..edges[0].max(edges[1]) + 1;
        let sink = &mut |y, x, texels, count, scratch: Scratch<'_>| {
            sink(self.opposite(y), x, texels, count, scratch)
        };
        // SAFETY: the caller's obligations are the same.
        unsafe { reader.read(src, self.extent.height, [columns, rows], scratch, sink) }
    }

    /// Refuses the first value that would be lost.
    ///
    /// # Safety
    ///
    /// The source is readable.
    pub unsafe fn check(&self, crew: &dyn Crew) -> Result<(), CodecError> {
        if !self.texels.can_refuse() {
            return Ok(());
        }
        let Extent { width, height, .. } = self.extent;
        let first_refusal = |band: Band, scratch: Scratch<'_>| {
            let mut first: Option<(usize, CodecError)> = None;
            let sink = &mut |y, x, texels: Line, count, scratch: Scratch<'_>| {
                // SAFETY: the sink is given readable texels.
                let Some(at) = (unsafe { self.texels.find_loss(texels, count, scratch) }) else {
                    return;
                };
                let index = (band.slice * height + y) * width + x + at;
                if first.as_ref().is_none_or(|first| index < first.0) {
                    // SAFETY: it is one of those texels.
                    let outcome =
                        unsafe { self.texels.explain_loss(texels.skip(at), 1, index, scratch) };
                    first = outcome.err().map(|error| (index, error));
                }
            };
            // SAFETY: the caller's obligations are the same.
            unsafe { self.read(&band, 0..width, scratch, sink) };
            first.map(|first| {
                (
                    band.slice * height.div_ceil(4) + band.rows.start / 4,
                    first.1,
                )
            })
        };
        let refused = find_first(crew, self.band_count(), self.effort, |bands, lowest| {
            Some(
                self.find_in(bands.start..bands.end.min(lowest), first_refusal)?
                    .0,
            )
        })?;
        let refusal = refused.and_then(|band| self.find_in(band..band + 1, first_refusal));
        refusal.map_or(Ok(()), |refusal| Err(refusal.1))
    }

    /// # Safety
    ///
    /// As [`ImageConverter::run_views`], and `src` is the job's.
    pub unsafe fn run(
        &self,
        dst: &View,
        src: &View,
        streaming: Streaming,
        crew: &dyn Crew,
    ) -> Result<(), CodecError> {
        if spans_meet(&dst.span(), &src.span()) && !self.extent.is_empty() {
            return Err(CodecError::Overlap);
        }
        // SAFETY: the caller vouches for the source.
        unsafe { self.check(crew) }?;
        let is_large = streaming.applies_to(dst.count().saturating_mul(dst.size()));
        let dst = Rows::of(dst);
        Ok(split(crew, self.band_count(), self.effort, |bands| {
            fenced_if(is_large, |streamer| {
                self.find_in(bands, |band, scratch| {
                    let dst = dst.slice(band.slice);
                    // SAFETY: the caller vouches for both sides, and no other part has this band.
                    unsafe {
                        match &self.coders.encoder {
                            Some(encoder) => self.encode(encoder, dst, &band, scratch),
                            None => self.decode(dst, &band, streamer, scratch),
                        }
                    }
                    None::<()>
                });
            });
        })?)
    }

    /// Decodes a band of the source, so that a flip never decodes a block twice.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    unsafe fn decode(
        &self,
        dst: Rows,
        band: &Band,
        streamer: Option<Streamer<'_>>,
        scratch: Scratch<'_>,
    ) {
        let reader = self
            .coders
            .reader
            .as_ref()
            .expect("a job has a reader or an encoder");
        let (src, Extent { width, height, .. }) = (self.src.slice(band.slice), self.extent);
        let (is_copy, size) = (self.texels.is_copy(), self.texels.dst_size());
        let streamer = streamer.filter(|_| is_copy && dst.row(0).is_tight(size));
        let top = band.rows.start;
        let pitch = if self.flips { -dst.pitch } else { dst.pitch };
        // SAFETY: the caller vouches for both sides, and the sink writes only texels of this band.
        unsafe {
            let is_direct = is_copy
                && streamer.is_none()
                && band.rows.len() == 4
                && reader.try_read_into(
                    dst.row(self.opposite(top)),
                    pitch,
                    src.row(top / 4),
                    width / 4,
                );
            let columns = if is_direct { width / 4 * 4 } else { 0 }..width;
            let sink = &mut |y, x, texels: Line, count, scratch: Scratch<'_>| {
                let to = dst.row(self.opposite(y)).skip(x);
                match streamer {
                    Some(streamer) => {
                        streamer.copy(to.start, texels.start, count * size, texels.start)
                    }
                    None => self.texels.run_block(to, texels, count, scratch),
                }
            };
            if !columns.is_empty() {
                reader.read(src, height, [columns, band.rows.clone()], scratch, sink);
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(never)]
    unsafe fn encode(&self, encoder: &Encoder, dst: Rows, band: &Band, scratch: Scratch<'_>) {
        let size = self.texels.dst_size();
        for left in (0..self.extent.width).step_by(ENCODED_PIECE) {
            let width = (self.extent.width - left).min(ENCODED_PIECE);
            let mut floats = vec![[0.0; 4]; width * band.rows.len()];
            let mut staged = vec![0u8; floats.len() * size];
            let staged = Line::new(staged.as_mut_ptr(), size as isize);
            // SAFETY: the caller vouches for both sides, and `staged` holds this piece of the band.
            unsafe {
                let sink = &mut |y: usize, x: usize, texels, count, scratch: Scratch<'_>| {
                    let to = staged.skip((y - band.rows.start) * width + x - left);
                    self.texels.run_block(to, texels, count, scratch);
                };
                self.read(band, left..left + width, scratch, sink);
                encoder.widen(&mut floats, staged, scratch);
                encoder.encode(dst.row(band.rows.start / 4).skip(left / 4), &floats, width);
            }
        }
    }
}
