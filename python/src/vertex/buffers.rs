//! Between buffers and NumPy arrays.

use dxpack_core::Scalar;
use dxpack_core::codec::Options;
use dxpack_core::memory::Crew;
use dxpack_core::vertex::{
    self, AttributeSpec, Column, Destination, Key, Layout, Operation, Transcoder,
};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::arguments::{ByAttribute, BySlot, SlotBuffer, entries};
use super::keys::position;
use super::results::{new_arrays, new_buffer};
use crate::arguments::{Object, Optional};
use crate::arrays::{self, Array};
use crate::buffer::{Addresses, Buffer};
use crate::error::{value_error, vertex_error, wrong_type};
use crate::threads::Threads;
use crate::values::{typed_numbers, wrong_shape};

/// The buffers of a call, for a job that runs without the GIL.
type Slots = Addresses<Vec<vertex::Buffer<*mut [u8]>>>;

impl Slots {
    fn of(buffers: &[SlotBuffer<'_>]) -> Self {
        Self(buffers.iter().map(|it| it.map_ref(Buffer::raw)).collect())
    }

    /// New buffers for these slots and counts, and a dict that keeps them alive.
    fn make<'py>(
        py: Python<'py>,
        layout: &Layout,
        mut counts: Vec<(u32, usize)>,
        orders: &BySlot<'_>,
    ) -> PyResult<(Self, Bound<'py, PyDict>)> {
        counts.sort_unstable();
        let (mut slots, made) = (Vec::new(), PyDict::new(py));
        for (slot, count) in counts {
            let (buffer, bytes) = new_buffer(py, layout.buffer_size(slot, count))?;
            made.set_item(slot, buffer)?;
            slots.push(orders.buffer(slot, bytes)?);
        }
        Ok((Self(slots), made))
    }

    /// About how many bytes a job on them reads and writes.
    fn effort(&self) -> usize {
        let size: usize = self.iter().map(|buffer| buffer.bytes.len()).sum();
        size.saturating_mul(2)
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
        let destination = match operation {
            Operation::Update => Destination::Existing,
            _ => Destination::Fresh,
        };
        // SAFETY: the caller's obligations are the same.
        let work = |crew: &dyn Crew| unsafe {
            layout.run_columns(operation, self, columns, destination, crew)
        };
        threads.run(py, self.effort(), work, vertex_error)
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

/// The positions that one key or several mean. A name and a number in a tuple are one key.
fn positions(layout: &Layout, keys: &Object<'_>) -> PyResult<Vec<usize>> {
    let is_pair = || keys.extract::<(Bound<'_, PyString>, i64)>().is_ok();
    match keys.try_iter() {
        Ok(several) if !keys.is_instance_of::<PyString>() && !is_pair() => {
            several.map(|key| position(layout, &key?)).collect()
        }
        _ => Ok(vec![position(layout, keys)?]),
    }
}

/// The arrays of `keys`, or of every element that can be read, each with its element's position.
pub fn decode<'py>(
    py: Python<'py>,
    buffers: &[SlotBuffer<'py>],
    keys: Optional<'_, 'py>,
    options: &ByAttribute<'_, 'py>,
    threads: Threads,
) -> PyResult<Vec<(usize, Array<'py>)>> {
    let (layout, slots) = (options.layout, buffers.iter().map(|buffer| buffer.slot));
    let positions = match keys {
        Some(keys) => positions(layout, keys)?,
        None if layout.elements().is_empty() => Vec::new(),
        None => (layout.readable(&Vec::from_iter(slots))).map_err(value_error)?,
    };
    let chosen = positions.iter().map(|&at| options.of(at));
    let chosen: Vec<_> = chosen.collect::<PyResult<_>>()?;
    let elements = positions.iter().map(|&at| &layout.elements()[at]);
    let src = Vec::from_iter(buffers.iter().map(|buffer| buffer.map_ref(Buffer::bytes)));
    let bound = layout.bind(elements.clone(), &src).map_err(value_error)?;
    let mut shapes = Vec::new();
    for ((element, (options, dtype)), (_, count)) in elements.zip(&chosen).zip(bound) {
        let (scalar, channels) = element.value_shape(options).map_err(value_error)?;
        shapes.push(([count, channels], dtype.unwrap_or(scalar)));
    }
    let results = new_arrays(py, &shapes)?;
    let column = |n: usize| column(&results[n], positions[n], shapes[n].1, chosen[n].0);
    let columns = Vec::from_iter((0..results.len()).map(column));
    // SAFETY: the buffers are alive, and the arrays are new.
    unsafe { Slots::of(buffers).run(py, Operation::Decode, layout, &columns, threads) }?;
    Ok(positions.into_iter().zip(results).collect())
}

/// The arrays of a mapping, each apart from the buffers to `avoid`, and their columns.
fn sources<'py>(
    arrays: &Object<'py>,
    options: &ByAttribute<'_, 'py>,
    avoid: &[SlotBuffer<'py>],
) -> PyResult<(Vec<Array<'py>>, Vec<Column<'static>>)> {
    let source = |(key, values): (Object<'py>, Object<'py>)| {
        let at = position(options.layout, &key)?;
        let (element, (mut options, _)) = (&options.layout.elements()[at], options.of(at)?);
        let (mut array, scalar) = typed_numbers(&values, &element.to_string())?;
        let (_, most) = element.value_shape(&options).map_err(value_error)?;
        options.channels = Some(match *array.shape() {
            [count] if most == 1 || count == 0 => most,
            [_, channels] if (1..=most).contains(&channels) => channels,
            ref shape => {
                let shape = wrong_shape(shape, shape.get(1));
                return Err(value_error!(
                    "{element} takes an array of shape (vertices, {most}), not {shape}"
                ));
            }
        });
        let span = arrays::view_of(&array, scalar.size(), false).span();
        if avoid.iter().any(|buffer| buffer.bytes.meets(&span)) {
            array = array.call_method0("copy")?.cast_into()?;
        }
        let column = column(&array, at, scalar, options);
        Ok((array, column))
    };
    match entries(arrays)? {
        Some(entries) => entries.into_iter().map(source).collect(),
        None => Err(wrong_type("arrays", "a dict of arrays by name", arrays)),
    }
}

pub fn encode<'py>(
    arrays: &Object<'py>,
    options: &ByAttribute<'_, 'py>,
    orders: &BySlot<'py>,
    threads: Threads,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, layout) = (arrays.py(), options.layout);
    let (_alive, columns) = sources(arrays, options, &[])?;
    let rows = (columns.iter()).filter_map(|it| Some((layout.element(it.spec.key).ok()?, it.rows)));
    let counts = layout.slot_counts(rows).map_err(value_error)?;
    let (slots, made) = Slots::make(py, layout, counts, orders)?;
    // SAFETY: the arrays are alive, and the buffers are new.
    unsafe { slots.run(py, Operation::Encode, layout, &columns, threads) }?;
    Ok(made)
}

/// # Safety
///
/// The buffers are writable.
pub unsafe fn update<'py>(
    buffers: &[SlotBuffer<'py>],
    arrays: &Object<'py>,
    options: &ByAttribute<'_, 'py>,
    threads: Threads,
) -> PyResult<()> {
    let (py, layout) = (arrays.py(), options.layout);
    let (_alive, columns) = sources(arrays, options, buffers)?;
    for (at, own) in buffers.iter().enumerate() {
        let (slot, span) = (own.slot, own.bytes.span());
        if let Some(other) = buffers[..at].iter().find(|other| other.bytes.meets(&span)) {
            let other = other.slot;
            return Err(value_error!(
                "the buffers of slots {other} and {slot} overlap"
            ));
        }
    }
    // SAFETY: all are alive, and the buffers overlap neither each other nor an array.
    unsafe { Slots::of(buffers).run(py, Operation::Update, layout, &columns, threads) }
}

/// `sides` are the options of the target, and then of the source.
pub fn transcode<'py>(
    py: Python<'py>,
    buffers: &[SlotBuffer<'py>],
    sides: [&ByAttribute<'_, 'py>; 2],
    orders: &BySlot<'py>,
    allow_missing: bool,
    threads: Threads,
) -> PyResult<Bound<'py, PyDict>> {
    let mut transcoder = Transcoder::new(sides[0].layout, sides[1].layout);
    if allow_missing {
        transcoder.allow_missing();
    }
    let setters = [Transcoder::store_with, Transcoder::load_with];
    for (side, set) in sides.into_iter().zip(setters) {
        for at in (0..side.layout.elements().len()).filter(|&at| side.layout.usable(at).is_ok()) {
            set(&mut transcoder, Key::Position(at), side.of(at)?.0).map_err(value_error)?;
        }
    }
    let src = Vec::from_iter(buffers.iter().map(|buffer| buffer.map_ref(Buffer::bytes)));
    let counts = transcoder.counts(&src).map_err(vertex_error)?;
    let (dst, made) = Slots::make(py, sides[0].layout, counts, orders)?;
    // SAFETY: the buffers are new, and `made` keeps them alive.
    let work =
        |crew: &dyn Crew| unsafe { transcoder.run_raw(&dst, &src, Destination::Fresh, crew) };
    threads.run(py, dst.effort(), work, vertex_error)?;
    Ok(made)
}
