//! Runs a converter from one set of elements to another, whatever their strides.

use std::ops::Range;
use std::ptr::slice_from_raw_parts;

use dxpack_core::Scalar;
use dxpack_core::cache::STREAMING_THRESHOLD;
use dxpack_core::codec::{CodecError, Converter, Extent, Placement, Streaming};
use pyo3::prelude::*;

use crate::arrays::item_text;
use crate::elements::{Elements, Shape, count_of};
use crate::error::value_error;
use crate::integers::Words;
use crate::jobs::Threads;
use crate::overlap;

/// Elements in a block that is gathered or scattered. Both sides then stay in cache.
const BLOCK: usize = 1024;

/// One conversion. The caller keeps both sides alive, and each has the elements of `batch`.
#[derive(Clone, Copy)]
pub struct Transfer<'a> {
    pub converter: &'a Converter,
    pub dst: &'a Elements,
    pub src: &'a Elements,
    pub batch: &'a [usize],
    /// The source's item type, if its items are wider than the elements that they stand for.
    pub wide: Option<(Scalar, Words)>,
    /// Whether the converter may refuse some of the source's values.
    pub checks_values: bool,
}

impl Transfer<'_> {
    /// Fills a result that nobody else has seen. Its fresh pages are in cache, so no streaming.
    #[inline]
    pub fn fill_new(&self, py: Python<'_>, threads: Threads) -> PyResult<()> {
        self.pass(py, threads, true)
    }

    /// Fills the caller's `out`, with every check made before the first write.
    pub fn fill_out(&self, py: Python<'_>, threads: Threads) -> PyResult<()> {
        if self.count() == 0 {
            return Ok(());
        }
        overlap::check(self.dst, self.src)?;
        if self.checks_values || self.wide.is_some() {
            self.pass(py, threads, false)?;
        }
        if self.count().saturating_mul(self.element_bytes()) < STREAMING_THRESHOLD
            || !self.dst.is_direct()
        {
            return self.pass(py, threads, true);
        }
        let converter = &self.converter.clone().with_streaming(Streaming::Always);
        Transfer { converter, ..*self }.pass(py, threads, true)
    }

    #[inline]
    fn count(&self) -> usize {
        count_of(self.batch)
    }

    #[inline]
    fn element_bytes(&self) -> usize {
        self.src.size() + self.dst.size()
    }

    #[inline]
    fn pass(&self, py: Python<'_>, threads: Threads, writes: bool) -> PyResult<()> {
        threads.run(py, self.count(), self.element_bytes(), |range| {
            self.part(range, writes)
        })
    }

    /// Converts or only checks a range of elements, run by run or block by block.
    fn part(&self, range: Range<usize>, writes: bool) -> PyResult<()> {
        let gathers = !self.src.is_direct() || self.wide.is_some();
        let scatters = writes && !self.dst.is_direct();
        let (mut src_block, mut dst_block) = (Vec::new(), Vec::new());
        let mut first = range.start;
        while first < range.end {
            let (mut src, src_run) = self.src.run_from(first);
            let (mut dst, dst_run) = self.dst.run_from(first);
            let mut src_stride = self.src.axes[0].stride as usize;
            let mut dst_stride = self.dst.axes[0].stride as usize;
            let count = (range.end - first)
                .min(if gathers { BLOCK } else { src_run })
                .min(if self.dst.is_direct() { dst_run } else { BLOCK });
            if gathers {
                src_block.resize(count * self.src.size(), 0);
                self.gather(first, &mut src_block)?;
                (src, src_stride) = (src_block.as_mut_ptr(), self.converter.src_size());
            }
            if scatters {
                dst_block.resize(count * self.dst.size(), 0);
                (dst, dst_stride) = (dst_block.as_mut_ptr(), self.dst.size());
            }
            let result = if writes {
                // SAFETY: each side has `count` elements from there on, in a block or in memory
                // that the caller keeps alive. No other thread has this range.
                unsafe {
                    self.converter
                        .run_stream(dst, dst_stride, src, src_stride, count)
                }
            } else {
                let length = (count - 1) * src_stride + self.converter.src_size();
                // SAFETY: as above, and nothing is written during this pass.
                let src = unsafe { &*slice_from_raw_parts(src, length) };
                self.converter.check_values(
                    src,
                    Placement::strided(0, src_stride),
                    Extent::line(count),
                )
            };
            result.map_err(|error| self.failure(error, first))?;
            if scatters {
                // SAFETY: as above.
                unsafe { self.dst.scatter(first, &mut dst_block) };
            }
            first += count;
        }
        Ok(())
    }

    fn gather(&self, first: usize, block: &mut [u8]) -> PyResult<()> {
        // SAFETY: the block holds no more elements than are left, and the caller keeps them alive.
        unsafe { self.src.gather(first, block) };
        let Some((wide, words)) = self.wide else {
            return Ok(());
        };
        let narrowed = words.narrow(wide, block);
        narrowed.map_err(|(index, word)| words.misfit(self.batch, first + index, word))
    }

    /// The core counts elements from the start of a run, and the user from the start of the array.
    #[cold]
    fn failure(&self, mut error: CodecError, first: usize) -> PyErr {
        let (CodecError::ValueOutOfRange { index, channel, .. }
        | CodecError::CodesAsValues { index, channel, .. }) = &mut error
        else {
            return value_error(error);
        };
        *index += first;
        let (channels, mut shape) = (self.src.items.length, Shape::from_slice(self.batch));
        shape.extend((channels > 1).then_some(channels));
        let place = item_text("values", &shape, *index * channels + *channel);
        value_error(format_args!("{place}: {error}"))
    }
}
