//! Between buffers and NumPy arrays.

use dxpack_core::Scalar;
use dxpack_core::codec::Options;
use dxpack_core::memory::Crew;
use dxpack_core::vertex::{self, AttributeSpec, Column, Key, Layout, Operation, Transcoder};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::arguments::{ByAttribute, BySlot, entries, position};
use super::results::{new_arrays, new_buffer};
use crate::arguments::{Object, Optional};
use crate::arrays::{self, Array, shape_text};
use crate::buffer::Buffer;
use crate::error::{value_error, vertex_error, wrong_type};
use crate::threads::Threads;
use crate::values::typed_numbers;

type Buffers<'py> = [vertex::Buffer<Buffer<'py>>];

/// The addresses of a call's buffers, for a job that runs without the GIL.
struct Addresses(Vec<vertex::Buffer<*mut [u8]>>);

// SAFETY: they are only addresses, and everything that follows them is unsafe.
unsafe impl Sync for Addresses {}

impl Addresses {
    fn of(buffers: &Buffers<'_>) -> Self {
        Self(
            buffers
                .iter()
                .map(|buffer| buffer.map_ref(Buffer::raw))
                .collect(),
        )
    }

    /// New buffers for these slots and counts, which are put in `made`.
    fn make(
        layout: &Layout,
        mut counts: Vec<(u32, usize)>,
        orders: &BySlot<'_>,
        made: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        counts.sort_unstable();
        let make = |(slot, count)| {
            let (buffer, bytes) = new_buffer(made.py(), layout.buffer_size(slot, count))?;
            made.set_item(slot, buffer)
                .and_then(|()| orders.buffer(slot, bytes))
        };
        counts
            .into_iter()
            .map(make)
            .collect::<PyResult<_>>()
            .map(Self)
    }

    fn get(&self) -> &[vertex::Buffer<*mut [u8]>] {
        &self.0
    }

    fn size(&self) -> usize {
        self.0.iter().map(|buffer| buffer.bytes.len()).sum()
    }

    /// # Safety
    ///
    /// As [`Layout::run_columns`].
    unsafe fn run(
        &self,
        py: Python<'_>,
        operation: Operation,
        layout: &Layout,
        columns: &[Column<'_>],
        threads: Threads,
    ) -> PyResult<()> {
        // SAFETY: the caller's obligations are the same.
        let work =
            |crew: &dyn Crew| unsafe { layout.run_columns(operation, self.get(), columns, crew) };
        threads.run(py, self.size().saturating_mul(2), work, vertex_error)
    }
}

/// An array of `scalar` for the element at a position.
fn column(array: &Array<'_>, at: usize, scalar: Scalar, options: Options) -> Column<'static> {
    let spec = AttributeSpec {
        key: Key::Position(at),
        scalar,
        options,
        is_swapped: arrays::is_swapped(&array.dtype()),
    };
    let line = arrays::view_of(array, scalar.size(), array.ndim() > 1).line();
    let rows = array.shape()[0];
    Column { spec, line, rows }
}

/// The arrays of `keys`, or of every element that can be read, each with its element's position.
pub(super) fn decode<'py>(
    py: Python<'py>,
    buffers: &Buffers<'py>,
    keys: Optional<'_, 'py>,
    options: &ByAttribute<'_, 'py>,
    threads: Threads,
) -> PyResult<Vec<(usize, Array<'py>)>> {
    let layout = options.layout;
    let positions: Vec<usize> = match keys {
        Some(keys) => keys
            .try_iter()?
            .map(|key| position(layout, &key?))
            .collect::<PyResult<_>>()?,
        None if layout.elements().is_empty() => Vec::new(),
        None => layout
            .readable(&Vec::from_iter(buffers.iter().map(|buffer| buffer.slot)))
            .map_err(value_error)?,
    };
    let chosen: Vec<_> = positions
        .iter()
        .map(|&at| options.of(at))
        .collect::<PyResult<_>>()?;
    let elements = positions.iter().map(|&at| &layout.elements()[at]);
    let src = Vec::from_iter(buffers.iter().map(|buffer| buffer.map_ref(Buffer::bytes)));
    let bound = layout.bind(elements.clone(), &src).map_err(value_error)?;
    let mut shapes = Vec::new();
    for ((element, (options, dtype)), (_, count)) in elements.zip(&chosen).zip(bound) {
        let (scalar, channels) = element.value_shape(options).map_err(value_error)?;
        shapes.push(([count, channels], dtype.unwrap_or(scalar)));
    }
    let results = new_arrays(py, &shapes)?;
    let columns = Vec::from_iter(
        results
            .iter()
            .enumerate()
            .map(|(at, array)| column(array, positions[at], shapes[at].1, chosen[at].0)),
    );
    // SAFETY: the buffers are alive, and the arrays are new.
    unsafe { Addresses::of(buffers).run(py, Operation::Decode, layout, &columns, threads) }?;
    Ok(positions.into_iter().zip(results).collect())
}

/// The arrays of a mapping, each apart from the buffers to `avoid`, and their columns.
fn sources<'py>(
    arrays: &Object<'py>,
    options: &ByAttribute<'_, 'py>,
    avoid: &Buffers<'py>,
) -> PyResult<(Vec<Array<'py>>, Vec<Column<'static>>)> {
    let entries =
        entries(arrays)?.ok_or_else(|| wrong_type("arrays", "a dict of arrays by name", arrays))?;
    let source = |(key, values): (Object<'py>, Object<'py>)| {
        let at = position(options.layout, &key)?;
        let (element, (mut options, _)) = (&options.layout.elements()[at], options.of(at)?);
        let (mut array, scalar) = typed_numbers(&values, &element.to_string())?;
        let (_, most) = element.value_shape(&options).map_err(value_error)?;
        options.channels = Some(match *array.shape() {
            [count] if most == 1 || count == 0 => most,
            [_, channels] if (1..=most).contains(&channels) => channels,
            ref shape => {
                let hint = if shape.get(1) == Some(&4) {
                    "; pass channels=4 to pick them out of four"
                } else {
                    ""
                };
                let shape = shape_text(shape);
                return Err(value_error(format_args!(
                    "{element} takes an array of shape (vertices, {most}), not {shape}{hint}"
                )));
            }
        });
        let span = arrays::view_of(&array, scalar.size(), false).span();
        if avoid.iter().any(|buffer| buffer.bytes.meets(span.clone())) {
            array = array.call_method0("copy")?.cast_into()?;
        }
        let column = column(&array, at, scalar, options);
        Ok((array, column))
    };
    entries.into_iter().map(source).collect()
}

pub(super) fn encode<'py>(
    arrays: &Object<'py>,
    options: &ByAttribute<'_, 'py>,
    orders: &BySlot<'py>,
    threads: Threads,
) -> PyResult<Bound<'py, PyDict>> {
    let (layout, made) = (options.layout, PyDict::new(arrays.py()));
    let (_alive, columns) = sources(arrays, options, &[])?;
    let rows = columns
        .iter()
        .filter_map(|column| Some((layout.element(column.spec.key).ok()?, column.rows)));
    let buffers = Addresses::make(
        layout,
        layout.slot_counts(rows).map_err(value_error)?,
        orders,
        &made,
    )?;
    // SAFETY: the arrays are alive, and the buffers are new.
    unsafe { buffers.run(arrays.py(), Operation::Encode, layout, &columns, threads) }?;
    Ok(made)
}

/// # Safety
///
/// The buffers are writable.
pub(super) unsafe fn update<'py>(
    buffers: &Buffers<'py>,
    arrays: &Object<'py>,
    options: &ByAttribute<'_, 'py>,
    threads: Threads,
) -> PyResult<()> {
    let (_alive, columns) = sources(arrays, options, buffers)?;
    for (at, own) in buffers.iter().enumerate() {
        if let Some(other) = buffers[..at]
            .iter()
            .find(|other| other.bytes.overlaps(&own.bytes))
        {
            return Err(value_error(format_args!(
                "the buffers of slots {} and {} overlap",
                other.slot, own.slot
            )));
        }
    }
    // SAFETY: all are alive, and the buffers overlap neither each other nor an array.
    unsafe {
        Addresses::of(buffers).run(
            arrays.py(),
            Operation::Update,
            options.layout,
            &columns,
            threads,
        )
    }
}

/// `sides` are the options of the target, and then of the source.
pub(super) fn transcode<'py>(
    py: Python<'py>,
    buffers: &Buffers<'py>,
    sides: [&ByAttribute<'_, 'py>; 2],
    orders: &BySlot<'py>,
    allow_missing: bool,
    threads: Threads,
) -> PyResult<Bound<'py, PyDict>> {
    let (mut transcoder, made) = (
        Transcoder::new(sides[0].layout, sides[1].layout),
        PyDict::new(py),
    );
    if allow_missing {
        transcoder.allow_missing();
    }
    for (side, set) in sides
        .into_iter()
        .zip([Transcoder::store_with, Transcoder::load_with])
    {
        for at in (0..side.layout.elements().len()).filter(|&at| side.layout.usable(at).is_ok()) {
            set(&mut transcoder, Key::Position(at), side.of(at)?.0).map_err(value_error)?;
        }
    }
    let src = Vec::from_iter(buffers.iter().map(|buffer| buffer.map_ref(Buffer::bytes)));
    let dst = Addresses::make(
        sides[0].layout,
        transcoder.counts(&src).map_err(vertex_error)?,
        orders,
        &made,
    )?;
    // SAFETY: the buffers are new, and `made` keeps them alive.
    let work = |crew: &dyn Crew| unsafe { transcoder.run_raw(dst.get(), &src, crew) };
    threads.run(py, dst.size().saturating_mul(2), work, vertex_error)?;
    Ok(made)
}
