//! Whole jobs on slices, with a plan for each slot.

use std::ptr;
use std::rc::Rc;

use super::buffer::refuse_text;
use super::job::{Destination, VertexJob, run_jobs};
use super::{Attribute, Buffer, Operation, VertexPlan};
use crate::codec::{Options, Value, cached};
use crate::memory::{Alone, Crew, Line};
use crate::vertex::{AttributeSpec, Key, Layout, VertexError};

/// A plan with its lines, its number of vertices, and the bytes in its first port.
pub(super) type BoundPlan = (Rc<VertexPlan>, Vec<Line>, usize, usize);

/// # Safety
///
/// As [`run_jobs`].
pub(super) unsafe fn run_all(
    plans: &[BoundPlan],
    destination: Destination,
    crew: &dyn Crew,
) -> Result<(), VertexError> {
    let jobs = plans.iter().map(|(plan, lines, count, length)| VertexJob {
        plan,
        lines,
        count: *count,
        length: *length,
        is_as_planned: (lines.iter().zip(&plan.ports))
            .all(|(line, port)| line.is_tight(port.stride)),
    });
    // SAFETY: the caller's obligations are the same.
    unsafe { run_jobs(&Vec::from_iter(jobs), destination, crew) }
}

/// This thread's plan for these layouts and `choices`, which is prepared unless it was used lately.
pub(super) fn cached_plan<const N: usize, C: PartialEq + Clone + 'static>(
    layouts: [&Layout; N],
    choices: &C,
    prepare: impl FnOnce() -> Result<VertexPlan, VertexError>,
) -> Result<Rc<VertexPlan>, VertexError> {
    let is_wanted = |(known, own, _): &([Layout; N], C, Rc<VertexPlan>)| {
        own == choices && known.iter().zip(layouts).all(|(a, b)| a.plans_alike(b))
    };
    let prepare = || {
        Ok((
            layouts.map(Layout::clone),
            choices.clone(),
            Rc::new(prepare()?),
        ))
    };
    cached(is_wanted, prepare).map(|known| known.2.clone())
}

/// An attribute's array, wherever it lies.
#[derive(Clone, Copy, Debug)]
pub struct Column<'k> {
    /// Which element, and what the numbers are.
    pub spec: AttributeSpec<'k>,
    /// Its rows.
    pub line: Line,
    /// How many there are.
    pub rows: usize,
}

impl Layout {
    /// Whether the two are equal even in their notes, which may give an element its role, and in
    /// the letter case of the names, which errors repeat.
    fn plans_alike(&self, other: &Self) -> bool {
        let mut pairs = self.elements().iter().zip(other.elements());
        self == other
            && pairs.all(|(a, b)| {
                (&a.semantic, &a.notes, &a.unknown_format)
                    == (&b.semantic, &b.notes, &b.unknown_format)
            })
    }

    /// [`Self::decode`], [`Self::encode`] or [`Self::update`] on arrays of any layout, with the
    /// threads of `crew`.
    ///
    /// # Safety
    ///
    /// All the memory is readable. What the operation writes is writable, and apart from all else.
    /// Nothing else writes any of it, or reads that, during the call.
    pub unsafe fn run_columns(
        &self,
        operation: Operation,
        buffers: &[Buffer<*mut [u8]>],
        columns: &[Column<'_>],
        destination: Destination,
        crew: &dyn Crew,
    ) -> Result<(), VertexError> {
        let elements = columns.iter().map(|column| self.usable(column.spec.key));
        let elements: Vec<_> = elements.collect::<Result<_, _>>()?;
        if operation != Operation::Decode {
            self.slot_counts(
                elements
                    .iter()
                    .zip(columns)
                    .map(|(&element, column)| (element, column.rows)),
            )?;
        }
        for buffer in buffers.iter().filter(|_| operation != Operation::Encode) {
            // SAFETY: the caller vouches for the bytes.
            refuse_text(buffer.slot, unsafe { &*buffer.bytes })?;
        }
        let bound = self.bind_lengths(
            elements.iter().copied(),
            buffers.iter().map(|buffer| buffer.map(|bytes| bytes.len())),
        )?;
        let mut jobs = Vec::new();
        for (position, buffer) in buffers.iter().enumerate() {
            let own = (0..columns.len()).filter(|&at| bound[at].0 == position);
            let Some(first) = own.clone().next() else {
                continue;
            };
            let count = match self.is_constant(buffer.slot) {
                true => columns[first].rows,
                false => bound[first].1,
            };
            own.clone()
                .try_for_each(|at| elements[at].check_rows(columns[at].rows, count))?;
            let by_position = |column: &Column<'_>| {
                let AttributeSpec {
                    key,
                    scalar,
                    options,
                    is_swapped,
                } = column.spec;
                let key = Key::Position(self.position(key)?);
                Ok(AttributeSpec {
                    key,
                    scalar,
                    options,
                    is_swapped,
                })
            };
            let specs = own.clone().map(|at| by_position(&columns[at]));
            let specs: Vec<AttributeSpec<'static>> = specs.collect::<Result<_, VertexError>>()?;
            let choices = (operation, buffer.byte_order, specs);
            let plan = cached_plan([self], &choices, || {
                VertexPlan::new(operation, self, &choices.2, buffer.byte_order)
            })?;
            let mut lines: Vec<Line> = own.map(|at| columns[at].line).collect();
            let port = if operation == Operation::Decode {
                lines.len()
            } else {
                0
            };
            lines.insert(port, plan.ports[port].line_in(buffer.bytes, count)?);
            jobs.push((plan, lines, count, buffer.bytes.len()));
        }
        // SAFETY: the caller's obligations are the same, and each buffer holds its vertices.
        unsafe { run_all(&jobs, destination, crew) }
    }

    fn column<'k>(&self, attribute: &Attribute<'k, *mut [u8]>) -> Result<Column<'k>, VertexError> {
        let (element, spec) = (self.usable(attribute.key)?, attribute.spec());
        let rows = element.rows_in(&spec, attribute.values.len())?;
        let line = Line::new(
            attribute.values.cast(),
            (attribute.values.len() / rows.max(1)) as isize,
        );
        Ok(Column { spec, line, rows })
    }

    /// Fills each array of `dst`, in one pass over each buffer. After an error nothing is written.
    pub fn decode(
        &self,
        dst: &mut [Attribute<'_, &mut [u8]>],
        src: &[Buffer<&[u8]>],
    ) -> Result<(), VertexError> {
        let columns = dst.iter_mut().map(
            |Attribute {
                 key,
                 values,
                 scalar,
                 options,
             }| {
                self.column(&Attribute {
                    key: *key,
                    values: ptr::from_mut(*values),
                    scalar: *scalar,
                    options: *options,
                })
            },
        );
        let columns: Vec<_> = columns.collect::<Result<_, _>>()?;
        let buffers: Vec<_> = src.iter().map(|buffer| buffer.map(address)).collect();
        // SAFETY: all are borrowed for the call.
        unsafe {
            self.run_columns(
                Operation::Decode,
                &buffers,
                &columns,
                Destination::Existing,
                &Alone,
            )
        }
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

    /// The slots that `arrays` go into, each with its number of vertices or instances.
    /// Arrays of one slot must be equally long, and so must all per-vertex arrays.
    pub fn counts_of(
        &self,
        arrays: &[Attribute<'_, &[u8]>],
    ) -> Result<Vec<(u32, usize)>, VertexError> {
        let rows = arrays.iter().map(|array| {
            Ok((
                self.usable(array.key)?,
                self.column(&array.map(address))?.rows,
            ))
        });
        self.slot_counts(rows.collect::<Result<Vec<_>, VertexError>>()?)
    }

    /// Fills new buffers from `src`. Elements and bytes that no array covers are 0. Channels left
    /// out are filled from (0, 0, 0, 1), or with 0 in blend weights and indices. Blend weights that
    /// sum to 1 get codes that do. By default a value that would be lost is refused.
    /// Buffers that get no array are not touched, and after an error nothing is written.
    pub fn encode(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
    ) -> Result<(), VertexError> {
        self.write(Operation::Encode, dst, src)
    }

    /// Writes the values of `src` that differ from those in the buffers, and changes no other bit.
    /// Where elements overlap, each is compared with the original bytes, and changes that conflict
    /// are an error. After an error nothing is written.
    pub fn update(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
    ) -> Result<(), VertexError> {
        self.write(Operation::Update, dst, src)
    }

    fn write(
        &self,
        operation: Operation,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Attribute<'_, &[u8]>],
    ) -> Result<(), VertexError> {
        let columns = src.iter().map(|array| self.column(&array.map(address)));
        let columns: Vec<_> = columns.collect::<Result<_, _>>()?;
        let buffers: Vec<_> = dst.iter_mut().map(Buffer::as_raw).collect();
        // SAFETY: all are borrowed for the call.
        unsafe { self.run_columns(operation, &buffers, &columns, Destination::Existing, &Alone) }
    }
}

/// Bytes that will only be read.
pub(super) fn address(bytes: &[u8]) -> *mut [u8] {
    ptr::from_ref(bytes).cast_mut()
}
