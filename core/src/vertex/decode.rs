//! From buffers to arrays.

use super::attribute::Column;
use super::buffer::{blocks, span};
use super::{Attribute, Buffer, Element, Key, Layout, VertexError};
use crate::codec::{Converter, Extent, Options, Placement, Value};

/// Reads one column, a block of vertices at a time.
pub(super) struct Load<'a> {
    pub column: Column<'a>,
    stride: usize,
    decoder: Converter,
}

impl<'a> Load<'a> {
    pub fn new(layout: &Layout, column: Column<'a>) -> Result<Self, VertexError> {
        let element = column.element;
        if column.channels != column.width * element.repeat as usize {
            return Err(element.wrong_channels(column.channels));
        }
        Ok(Self {
            column,
            stride: layout.stride(element.slot),
            decoder: Converter::decoder(column.format, column.scalar, &column.options)
                .map_err(|error| element.codec_error(error))?,
        })
    }

    /// Fills `values` from the vertices at the start of `block`.
    pub fn run(&self, values: &mut [u8], block: &[u8], count: usize) -> Result<(), VertexError> {
        let (element, decoder) = (self.column.element, &self.decoder);
        (0..element.repeat as usize).try_for_each(|repeat| {
            let values_at = Placement::strided(repeat * decoder.dst_size(), self.column.row_size());
            let offset = element.offset as usize + repeat * decoder.src_size();
            let block_at = Placement::strided(offset, self.stride);
            (decoder.run_at(values, values_at, block, block_at, Extent::line(count)))
                .map_err(|error| element.codec_error(error))
        })
    }
}

impl Layout {
    /// The positions of the elements that can be read from the buffers of `slots`.
    pub fn readable(&self, slots: &[u32]) -> Result<Vec<usize>, VertexError> {
        let is_readable = |e: &Element| slots.contains(&e.slot) && self.fault(e).is_none();
        let all = 0..self.elements().len();
        let found: Vec<usize> = all
            .filter(|&at| is_readable(&self.elements()[at]))
            .collect();
        // An empty result would hide the cause, which counting a slot's vertices names.
        if let ([], [slot, ..]) = (found.as_slice(), slots) {
            self.vertex_count(*slot, 0, None)?;
        }
        Ok(found)
    }

    /// Fills each array of `dst`, in one pass over each buffer. After an error nothing is written.
    pub fn decode(
        &self,
        dst: &mut [Attribute<'_, &mut [u8]>],
        src: &[Buffer<&[u8]>],
    ) -> Result<(), VertexError> {
        let columns = dst.iter().map(|attribute| Column::of(self, attribute));
        let columns: Vec<Column<'_>> = columns.collect::<Result<_, _>>()?;
        let bound = self.bind(columns.iter().map(|column| column.element), src)?;

        let mut jobs = Vec::with_capacity(dst.len());
        for ((column, attribute), (buffer, count)) in columns.into_iter().zip(dst).zip(bound) {
            column.check_rows(attribute.values.len(), count)?;
            let load = Load::new(self, column.ordered(src[buffer].byte_order))?;
            jobs.push((buffer, count, load, &mut *attribute.values));
        }
        jobs.sort_by_key(|job| job.0);
        for jobs in jobs.chunk_by_mut(|a, b| a.0 == b.0) {
            let (bytes, count, stride) = (src[jobs[0].0].bytes, jobs[0].1, jobs[0].2.stride);
            for rows in blocks(count, stride) {
                let block = &bytes[rows.start * stride..];
                for (_, _, load, values) in jobs.iter_mut() {
                    let span = span(&rows, load.column.row_size(), values.len());
                    load.run(&mut values[span], block, rows.len())?;
                }
            }
        }
        Ok(())
    }

    /// All the values of one element, from the little-endian buffer of its slot.
    pub fn read<'k, T: Value>(
        &self,
        key: impl Into<Key<'k>>,
        bytes: &[u8],
    ) -> Result<Vec<T>, VertexError> {
        let key = key.into();
        let element = self.usable(key)?;
        let (_, channels) = element.value_shape(&Options::default())?;
        let count = self.vertex_count(element.slot, bytes.len(), None)?;
        let mut values = vec![bytemuck::Zeroable::zeroed(); count.saturating_mul(channels)];
        let dst = Attribute::destination::<T>(key, &mut values);
        self.decode(&mut [dst], &[Buffer::new(element.slot, bytes)])?;
        Ok(values)
    }
}
