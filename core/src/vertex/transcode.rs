//! From the buffers of one layout to those of another, by semantic.

use super::attribute::Column;
use super::buffer::{blocks, buffer_name, span};
use super::decode::Load;
use super::encode::{Mode, Writer};
use super::store::fills_with_zero;
use super::{Buffer, Element, Key, Layout, Proceed, VertexError};
use crate::codec::{ConvertOptions, Converter, Extent, Options, Placement};

/// Fills the elements of a target layout from those of the same semantic and index in a source.
///
/// Channels that the source lacks are filled as [`Layout::encode`] fills them, and those that the
/// target lacks are dropped. An integer that does not fit its new format is an error.
#[derive(Clone)]
pub struct Transcoder<'a> {
    target: &'a Layout,
    source: &'a Layout,
    /// The scale and bias of each element of the target, and of the source.
    options: [Vec<Options>; 2],
    keeps_missing: bool,
}

impl<'a> Transcoder<'a> {
    /// From `source` to `target`, every element of which must have a counterpart.
    pub fn new(target: &'a Layout, source: &'a Layout) -> Self {
        Self {
            target,
            source,
            options: [target, source].map(|l| vec![Options::default(); l.elements().len()]),
            keeps_missing: false,
        }
    }

    /// Leaves alone the bytes that the source's buffers have nothing for, in place of an error.
    pub fn keep_missing(&mut self) {
        self.keeps_missing = true;
    }

    /// Sets the scale, bias or rounding with which an element of the target is stored.
    pub fn store_with(&mut self, key: Key<'_>, options: Options) -> Result<(), VertexError> {
        self.options[0][self.target.position(key)?] = options;
        Ok(())
    }

    /// Sets the scale, bias or rounding with which an element of the source is loaded.
    pub fn load_with(&mut self, key: Key<'_>, options: Options) -> Result<(), VertexError> {
        self.options[1][self.source.position(key)?] = options;
        Ok(())
    }

    /// The positions of each element of the target's `slot` and of its counterpart.
    fn pairs(&self, slot: u32, src: &[Buffer<&[u8]>]) -> Result<Vec<[usize; 2]>, VertexError> {
        let mut pairs = Vec::new();
        for (to, element) in self.target.elements().iter().enumerate() {
            if element.slot != slot {
                continue;
            }
            let pair = self
                .target
                .usable(to)
                .and_then(|_| self.counterpart(element));
            let has_buffer = |from: usize| {
                src.iter()
                    .any(|b| b.slot == self.source.elements()[from].slot)
            };
            match pair {
                Ok(from) if !self.keeps_missing || has_buffer(from) => pairs.push([to, from]),
                Err(error @ VertexError::AmbiguousAttribute { .. }) => return Err(error),
                Err(error) if !self.keeps_missing => return Err(error),
                _ => {}
            }
        }
        Ok(pairs)
    }

    /// The element of the same semantic, or else of the same usage: `POSITION` for `SV_Position`.
    fn counterpart(&self, element: &Element) -> Result<usize, VertexError> {
        let same_usage = |other: &Element| {
            other.index == element.index
                && other.usage().is_some_and(|u| Some(u) == element.usage())
        };
        let position = match self.source.position(element.key()) {
            Err(error @ VertexError::UnknownAttribute { .. }) => self
                .source
                .elements()
                .iter()
                .position(same_usage)
                .ok_or(error)?,
            position => position?,
        };
        self.source.usable(position).map(|_| position)
    }

    /// The slots of the target that `src` fills, each with its number of vertices or instances.
    pub fn counts(&self, src: &[Buffer<&[u8]>]) -> Result<Vec<(u32, usize)>, VertexError> {
        let mut counts = Vec::new();
        for &slot in self.target.strides().keys() {
            let sources = self.pairs(slot, src)?.into_iter();
            let bound = self
                .source
                .bind(sources.map(|pair| &self.source.elements()[pair[1]]), src)?;
            counts.extend(bound.first().map(|&(_, count)| (slot, count)));
        }
        Ok(counts)
    }

    /// Fills each buffer of `dst`, in one pass. After an error nothing is written.
    pub fn run(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Buffer<&[u8]>],
    ) -> Result<(), VertexError> {
        self.run_while(dst, src, &mut || Ok(()))
    }

    /// [`Self::run`], for as long as `proceed` allows.
    pub fn run_while(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Buffer<&[u8]>],
        proceed: Proceed<'_>,
    ) -> Result<(), VertexError> {
        let mut jobs = Vec::new();
        for buffer in dst.iter() {
            let mut job = self.plan(buffer, src)?;
            job.rehearse(buffer.bytes, proceed)?;
            jobs.push(job);
        }
        let mut pairs = jobs.iter_mut().zip(dst);
        pairs.try_for_each(|(job, buffer)| job.run(buffer.bytes, proceed))
    }

    fn plan<'j>(
        &'j self,
        dst: &Buffer<&mut [u8]>,
        src: &[Buffer<&'j [u8]>],
    ) -> Result<Job<'j>, VertexError> {
        let (targets, sources) = (self.target.elements(), self.source.elements());
        let count = self
            .target
            .vertex_count(dst.slot, dst.bytes.len(), dst.count)?;
        let stride = self.target.stride(dst.slot);
        let pairs = self.pairs(dst.slot, src)?;
        let bound = self
            .source
            .bind(pairs.iter().map(|pair| &sources[pair[1]]), src)?;

        let (mut direct, mut staged, mut columns) = (Vec::new(), Vec::new(), Vec::new());
        for (&[to_at, from_at], (buffer, available)) in pairs.iter().zip(bound) {
            let (to, from, buffer) = (&targets[to_at], &sources[from_at], &src[buffer]);
            if available != count {
                return Err(VertexError::UnequalLengths {
                    first: format!("the source's {from}"),
                    first_count: available,
                    second: buffer_name(dst.slot),
                    second_count: count,
                });
            }
            let (store, load) = (self.options[0][to_at], self.options[1][from_at]);
            let feed = Feed {
                bytes: buffer.bytes,
                stride: self.source.stride(from.slot),
            };
            let overlaps = pairs
                .iter()
                .any(|p| p[0] != to_at && targets[p[0]].overlaps(to));
            if !overlaps && [store, load] == [Options::default(); 2] && converts_directly(to, from)
            {
                let orders = ConvertOptions {
                    src_order: buffer.byte_order,
                    dst_order: dst.byte_order,
                    ..ConvertOptions::default()
                };
                let converter = Converter::between(from.value_format(), to.value_format(), &orders);
                direct.push((
                    feed,
                    converter.map_err(|error| to.codec_error(error))?,
                    to,
                    from,
                ));
                continue;
            }
            let loaded = Column::new(from, None, &load)?.ordered(buffer.byte_order);
            let mut stored = Column::new(to, Some(loaded.scalar), &store)?.ordered(dst.byte_order);
            // The rows stay as long as the source's, and a store takes the channels that it has.
            stored.channels = loaded.channels;
            staged.push((feed, Load::new(self.source, loaded)?, Vec::new()));
            columns.push(stored);
        }
        Ok(Job {
            count,
            stride,
            clears: !self.keeps_missing,
            direct,
            staged,
            writer: Writer::new(&columns, stride, Mode::New)?,
        })
    }
}

/// Whether the codec's own conversion is the right one: it saturates integers, and fills w with 1.
fn converts_directly(to: &Element, from: &Element) -> bool {
    let is_integer = from
        .value_format()
        .texel()
        .is_ok_and(|texel| texel.is_integer());
    let needs_zeros = fills_with_zero(to) && to.channel_count() > from.channel_count();
    (to.repeat, from.repeat) == (1, 1)
        && (to.value_format() == from.value_format() || !(is_integer || needs_zeros))
}

/// A buffer of the source.
struct Feed<'a> {
    bytes: &'a [u8],
    stride: usize,
}

/// All that goes into one buffer of the target.
struct Job<'a> {
    count: usize,
    stride: usize,
    clears: bool,
    /// Elements that one converter takes from format to format: the target's, then the source's.
    direct: Vec<(Feed<'a>, Converter, &'a Element, &'a Element)>,
    /// The others are decoded to a block of values, which `writer` stores.
    staged: Vec<(Feed<'a>, Load<'a>, Vec<u8>)>,
    writer: Writer<'a>,
}

impl Job<'_> {
    fn write_staged(
        &mut self,
        block: &mut [u8],
        first: usize,
        count: usize,
    ) -> Result<(), VertexError> {
        for (feed, load, values) in &mut self.staged {
            values.resize(count * load.column.row_size(), 0);
            load.run(values, &feed.bytes[first * feed.stride..], count)?;
        }
        let values: Vec<&[u8]> = self.staged.iter().map(|staged| &*staged.2).collect();
        self.writer.run(block, &values, first)
    }

    /// Finds every error that [`Job::run`] could meet, and writes nothing.
    fn rehearse(&mut self, bytes: &[u8], proceed: Proceed<'_>) -> Result<(), VertexError> {
        let is_integer = |load: &Load<'_>| load.column.scalar.kind().is_integer();
        if !self.writer.overlaps && !self.staged.iter().any(|staged| is_integer(&staged.1)) {
            return Ok(());
        }
        let mut block = Vec::new();
        blocks(self.count, self.stride).try_for_each(|rows| {
            proceed()?;
            block.resize(span(&rows, self.stride, bytes.len()).len(), 0);
            self.write_staged(&mut block, rows.start, rows.len())
        })
    }

    fn run(&mut self, bytes: &mut [u8], proceed: Proceed<'_>) -> Result<(), VertexError> {
        let widest = self.direct.iter().map(|direct| direct.0.stride).max();
        for rows in blocks(self.count, self.stride + widest.unwrap_or(0)) {
            proceed()?;
            let span = span(&rows, self.stride, bytes.len());
            let block = &mut bytes[span];
            if self.clears {
                block.fill(0);
            }
            for (feed, converter, to, from) in &self.direct {
                let to_at = Placement::strided(to.offset as usize, self.stride);
                let from_at = Placement::strided(from.offset as usize, feed.stride);
                let source = &feed.bytes[rows.start * feed.stride..];
                (converter.run_at(block, to_at, source, from_at, Extent::line(rows.len())))
                    .map_err(|error| to.codec_error(error))?;
            }
            self.write_staged(block, rows.start, rows.len())?;
        }
        Ok(())
    }
}
