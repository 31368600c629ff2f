//! From arrays to buffers, new or existing.

use std::ops::Range;

use super::attribute::Column;
use super::buffer::{blocks, span};
use super::store::{Comparer, Patch, Store};
use super::{Attribute, Buffer, Layout, Proceed, VertexError};
use crate::codec::CodecError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Every bit of the given elements is written.
    New,
    /// Only the bits of changed values are.
    Update,
}

/// One repeat of one column.
struct Lane<'a> {
    /// The column's position among the writer's.
    column: usize,
    store: Store<'a>,
    /// `None` if the store can simply run.
    comparer: Option<Comparer>,
}

/// Writes several columns of one slot, a block of vertices at a time.
pub(super) struct Writer<'a> {
    lanes: Vec<Lane<'a>>,
    mode: Mode,
    /// Whether two columns share bits, so that a block may turn out to hold a conflict.
    pub overlaps: bool,
    patch: Patch,
}

impl Lane<'_> {
    /// Names the element, and counts from the buffer's first vertex, not the block's.
    fn error(&self, first_vertex: usize) -> impl Fn(CodecError) -> VertexError {
        let element = self.store.column.element;
        move |mut error| {
            if let CodecError::ValueOutOfRange { index, .. }
            | CodecError::CodesAsValues { index, .. } = &mut error
            {
                *index += first_vertex;
            }
            element.codec_error(error)
        }
    }
}

impl<'a> Writer<'a> {
    pub fn new(columns: &[Column<'a>], stride: usize, mode: Mode) -> Result<Self, VertexError> {
        let overlaps = columns.iter().enumerate().any(|(at, column)| {
            let mut earlier = columns[..at].iter();
            earlier.any(|other| other.element.overlaps(column.element))
        });
        let mut lanes = Vec::with_capacity(columns.len());
        for (position, &column) in columns.iter().enumerate() {
            for repeat in 0..column.element.repeat as usize {
                let store = Store::new(column, repeat, stride)?;
                let compares = overlaps || (mode == Mode::Update && !store.is_lossless());
                let comparer = compares.then(|| store.comparer()).transpose();
                lanes.push(Lane {
                    column: position,
                    store,
                    comparer: comparer.map_err(|error| column.element.codec_error(error))?,
                });
            }
        }
        Ok(Self {
            lanes,
            mode,
            overlaps,
            patch: Patch::default(),
        })
    }

    /// Refuses integers that do not fit. `values` has the rows of each column from `first` on.
    pub fn check(&mut self, values: &[&[u8]], first: usize) -> Result<(), VertexError> {
        self.lanes.iter().try_for_each(|lane| {
            (lane.store.check(values[lane.column], &mut self.patch)).map_err(lane.error(first))
        })
    }

    /// Writes the block that starts at vertex `first`. `values` has its rows for each column.
    pub fn run(
        &mut self,
        block: &mut [u8],
        values: &[&[u8]],
        first: usize,
    ) -> Result<(), VertexError> {
        let patch = &mut self.patch;
        if self.mode == Mode::New {
            for lane in &self.lanes {
                (lane.store.run(block, values[lane.column], patch)).map_err(lane.error(first))?;
            }
        }
        // In a new buffer, this mends what one store's fill or rounding did to another's value.
        if (self.mode == Mode::New) == self.overlaps {
            for lane in &self.lanes {
                let (store, values) = (&lane.store, values[lane.column]);
                match &lane.comparer {
                    Some(comparer) => (store.compare(comparer, block, values, patch))
                        .map(|()| store.apply(comparer, block, patch)),
                    None => store.run(block, values, patch),
                }
                .map_err(lane.error(first))?;
            }
        }
        if self.overlaps {
            self.reconcile(block, values, first)?;
        }
        Ok(())
    }

    /// Judges every column against the same bytes, makes all the changes, and sees that each held.
    fn reconcile(
        &self,
        block: &mut [u8],
        values: &[&[u8]],
        first: usize,
    ) -> Result<(), VertexError> {
        let mut patches = Vec::new();
        for lane in &self.lanes {
            let Some(comparer) = &lane.comparer else {
                continue;
            };
            let mut patch = Patch::default();
            (lane
                .store
                .compare(comparer, block, values[lane.column], &mut patch))
            .map_err(lane.error(first))?;
            patches.push((lane, comparer, patch));
        }
        if self.mode == Mode::Update {
            for (lane, comparer, patch) in &patches {
                lane.store.apply(comparer, block, patch);
            }
        }
        for (lane, comparer, patch) in &patches {
            let Some(vertex) = lane.store.first_unmet(comparer, block, patch) else {
                continue;
            };
            let element = lane.store.column.element;
            let rivals = patches.iter().filter(|(other, ..)| {
                other.column != lane.column && other.store.column.element.overlaps(element)
            });
            let rival = rivals.max_by_key(|(.., patch)| patch.changes(vertex));
            return Err(VertexError::Conflict {
                first: element.to_string(),
                second: rival
                    .map_or(element, |r| r.0.store.column.element)
                    .to_string(),
                vertex: first + vertex,
            });
        }
        Ok(())
    }
}

/// The arrays that go into one buffer.
struct Job<'a> {
    buffer: usize,
    count: usize,
    stride: usize,
    columns: Vec<Column<'a>>,
    arrays: Vec<&'a [u8]>,
    writer: Writer<'a>,
}

impl<'a> Job<'a> {
    fn rows(&self, rows: &Range<usize>, values: &mut Vec<&'a [u8]>) {
        let rows_of = |(column, array): (&Column<'_>, &&'a [u8])| {
            &array[span(rows, column.row_size(), array.len())]
        };
        values.clear();
        values.extend(self.columns.iter().zip(&self.arrays).map(rows_of));
    }

    /// Finds every error that [`Job::run`] could meet, and writes nothing.
    fn rehearse(&mut self, bytes: &[u8], proceed: Proceed<'_>) -> Result<(), VertexError> {
        let (mut values, mut copy) = (Vec::new(), Vec::new());
        for rows in blocks(self.count, self.stride) {
            proceed()?;
            self.rows(&rows, &mut values);
            self.writer.check(&values, rows.start)?;
            if self.writer.overlaps {
                bytes[span(&rows, self.stride, bytes.len())].clone_into(&mut copy);
                self.writer.run(&mut copy, &values, rows.start)?;
            }
        }
        Ok(())
    }

    fn run(&mut self, bytes: &mut [u8], proceed: Proceed<'_>) -> Result<(), VertexError> {
        let sizes = self.columns.iter().map(|column| column.element.size());
        let has_gaps = self.writer.overlaps || sizes.sum::<usize>() < self.stride;
        let mut values = Vec::new();
        for rows in blocks(self.count, self.stride) {
            proceed()?;
            self.rows(&rows, &mut values);
            let span = span(&rows, self.stride, bytes.len());
            let block = &mut bytes[span];
            if self.writer.mode == Mode::New && has_gaps {
                block.fill(0);
            }
            self.writer.run(block, &values, rows.start)?;
        }
        Ok(())
    }
}

impl Layout {
    /// The slots that `arrays` go into, each with its number of vertices or instances.
    /// Arrays of one slot must be equally long, and so must all per-vertex arrays.
    pub fn counts_of(
        &self,
        arrays: &[Attribute<'_, &[u8]>],
    ) -> Result<Vec<(u32, usize)>, VertexError> {
        let mut seen: Vec<(Column<'_>, usize)> = Vec::new();
        for array in arrays {
            let column = Column::of(self, array)?;
            let (element, count) = (column.element, column.rows_in(array.values.len())?);
            let must_agree = |(other, _): &&(Column<'_>, usize)| {
                other.element.slot == element.slot
                    || !(other.element.per_instance || element.per_instance)
            };
            if let Some((other, other_count)) =
                seen.iter().filter(must_agree).find(|s| s.1 != count)
            {
                return Err(VertexError::UnequalLengths {
                    first: other.element.to_string(),
                    first_count: *other_count,
                    second: element.to_string(),
                    second_count: count,
                });
            }
            if seen
                .iter()
                .all(|(other, _)| other.element.slot != element.slot)
            {
                seen.push((column, count));
            }
        }
        Ok(seen
            .iter()
            .map(|(column, count)| (column.element.slot, *count))
            .collect())
    }

    /// Fills new buffers from `src`. Elements and bytes that no array covers are 0. Channels left
    /// out are filled from (0, 0, 0, 1), or with 0 in blend weights and indices.
    /// Buffers that get no array are not touched, and after an error nothing is written.
    pub fn encode(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
    ) -> Result<(), VertexError> {
        self.write(dst, src, Mode::New, &mut || Ok(()))
    }

    /// Writes the values of `src` that differ from those in the buffers, and changes no other bit.
    /// Where elements overlap, each is compared with the original bytes, and changes that conflict
    /// are an error. After an error nothing is written.
    pub fn update(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
    ) -> Result<(), VertexError> {
        self.update_while(dst, src, &mut || Ok(()))
    }

    /// [`Self::update`], for as long as `proceed` allows.
    pub fn update_while(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
        proceed: Proceed<'_>,
    ) -> Result<(), VertexError> {
        self.write(dst, src, Mode::Update, proceed)
    }

    fn write(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
        mode: Mode,
        proceed: Proceed<'_>,
    ) -> Result<(), VertexError> {
        self.counts_of(src)?;
        let columns = src.iter().map(|attribute| Column::of(self, attribute));
        let columns: Vec<Column<'_>> = columns.collect::<Result<_, _>>()?;
        let bound = self.bind(columns.iter().map(|column| column.element), dst)?;

        let mut jobs = Vec::new();
        for (position, buffer) in dst.iter().enumerate() {
            let own = (0..src.len()).filter(|&at| bound[at].0 == position);
            let Some(first) = own.clone().next() else {
                continue;
            };
            let (count, stride) = (bound[first].1, self.stride(buffer.slot));
            columns[first].check_rows(src[first].values.len(), count)?;
            let (columns, arrays): (Vec<_>, _) = own
                .map(|at| (columns[at].ordered(buffer.byte_order), src[at].values))
                .unzip();
            let mut job = Job {
                buffer: position,
                count,
                stride,
                writer: Writer::new(&columns, stride, mode)?,
                columns,
                arrays,
            };
            job.rehearse(buffer.bytes, proceed)?;
            jobs.push(job);
        }
        jobs.iter_mut()
            .try_for_each(|job| job.run(dst[job.buffer].bytes, proceed))
    }
}
