//! Between buffers and NumPy arrays.

use std::ops::Range;
use std::ptr::slice_from_raw_parts_mut;

use dxpack_core::vertex::{self, Attribute, Key, Layout, Proceed, Transcoder, VertexError};
use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::arguments::{AttributeOptions, BufferOptions, ByAttribute, Keywords, entries, position};
use super::results::{new_arrays, new_buffer};
use crate::arguments::Optional;
use crate::arrays::{self, Array, shape_text};
use crate::buffer::Buffer;
use crate::error::{value_error, wrong_type};
use crate::jobs::{DETACH_BYTES, Shared, Signals, Threads};
use crate::values::numbers;

/// New buffers, by slot.
pub(super) type Made<'py> = Vec<(u32, Bound<'py, PyByteArray>)>;

/// Some of the `count` equal rows of `bytes`.
pub(super) fn rows_of(bytes: Shared, count: usize, rows: &Range<usize>) -> *mut [u8] {
    let size = bytes.get().len() / count.max(1);
    slice_from_raw_parts_mut(
        bytes.get().cast::<u8>().wrapping_add(rows.start * size),
        rows.len() * size,
    )
}

/// The arrays of `keys`, or of every element that can be read, each with its element's position.
pub(super) fn decode<'py>(
    layout: &Layout,
    buffers: &Bound<'py, PyAny>,
    keys: Optional<'_, 'py>,
    (by_slot, by_attribute): Keywords<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Vec<(usize, Array<'py>)>> {
    let (py, threads) = (buffers.py(), Threads::new(threads)?);
    let buffers = BufferOptions::new(layout, by_slot)?.open(buffers, Buffer::readable)?;
    let (buffers, options) = (
        buffers.to_read(),
        AttributeOptions::new(layout, by_attribute)?,
    );
    let positions: Vec<usize> = match keys {
        Some(keys) => keys
            .try_iter()?
            .map(|key| position(layout, &key?))
            .collect::<PyResult<_>>()?,
        None if layout.elements().is_empty() => Vec::new(),
        None => {
            let slots: Vec<u32> = buffers.iter().map(|buffer| buffer.slot).collect();
            layout.readable(&slots).map_err(value_error)?
        }
    };
    let chosen = positions.iter().map(|&position| options.of(position));
    let chosen: Vec<_> = chosen.collect::<PyResult<_>>()?;
    let elements = positions
        .iter()
        .map(|&position| &layout.elements()[position]);
    let bound = layout
        .bind(elements.clone(), &buffers)
        .map_err(value_error)?;

    let mut shapes = Vec::new();
    for ((element, (options, dtype)), (_, count)) in elements.zip(&chosen).zip(&bound) {
        let (scalar, channels) = element.value_shape(options).map_err(value_error)?;
        shapes.push(([*count, channels], dtype.unwrap_or(scalar)));
    }
    let results = new_arrays(py, &shapes)?;
    let mut by_buffer = vec![(0, Vec::new()); buffers.len()];
    for (at, (buffer, count)) in bound.into_iter().enumerate() {
        by_buffer[buffer].0 = count;
        by_buffer[buffer].1.push(Attribute {
            key: Key::Position(positions[at]),
            values: Shared::new(Buffer::of_array(&results[at], "the result")?.raw()),
            scalar: shapes[at].1,
            options: chosen[at].0,
        });
    }
    for (buffer, (count, attributes)) in buffers.iter().zip(by_buffer) {
        let stride = layout.stride(buffer.slot);
        threads.run(py, count, stride + row_bytes(&attributes, count), |rows| {
            // SAFETY: the arrays are new, and each call has rows of its own.
            let own = |values| unsafe { &mut *rows_of(values, count, &rows) };
            let mut dst: Vec<_> = attributes
                .iter()
                .map(|attribute| attribute.map(own))
                .collect();
            let bytes = &buffer.bytes[rows.start * stride..];
            let src = vertex::Buffer {
                bytes,
                count: Some(rows.len()),
                ..*buffer
            };
            layout.decode(&mut dst, &[src]).map_err(value_error)
        })?;
    }
    Ok(positions.into_iter().zip(results).collect())
}

fn row_bytes(attributes: &[Attribute<'_, Shared>], count: usize) -> usize {
    attributes
        .iter()
        .map(|attribute| attribute.values.get().len() / count.max(1))
        .sum()
}

/// The arrays of a mapping, each contiguous, in the machine's byte order, and apart from `avoid`.
struct Sources<'py>(Vec<Attribute<'static, Buffer<'py>>>);

impl<'py> Sources<'py> {
    fn new(
        layout: &Layout,
        arrays: &Bound<'py, PyAny>,
        options: ByAttribute<'_, 'py>,
        avoid: &[Buffer<'py>],
    ) -> PyResult<Self> {
        let options = AttributeOptions::new(layout, options)?;
        let entries = entries(arrays)?
            .ok_or_else(|| wrong_type("arrays", "a dict of arrays by name", arrays))?;
        let source = |(key, values): (Bound<'py, PyAny>, Bound<'py, PyAny>)| {
            let position = position(layout, &key)?;
            let (element, (mut options, _)) = (&layout.elements()[position], options.of(position)?);
            let name = element.to_string();
            let mut array = numbers(&values, &name)?;
            let (_, most) = element.value_shape(&options).map_err(value_error)?;
            let channels = match *array.shape() {
                [count] if most == 1 || count == 0 => most,
                [_, channels] if (1..=most).contains(&channels) => channels,
                ref shape => {
                    let hint = if shape.get(1) == Some(&4) {
                        "; pass channels=4 to pick them out of four"
                    } else {
                        ""
                    };
                    return Err(value_error(format_args!(
                        "{name} takes an array of shape (vertices, {most}), not {}{hint}",
                        shape_text(shape)
                    )));
                }
            };
            options.channels = Some(channels);
            let scalar = arrays::scalar_of(&array.dtype()).expect("these are numbers");
            let is_direct = !arrays::is_swapped(&array.dtype())
                && array.is_c_contiguous()
                && Buffer::of_array(&array, &name)
                    .is_ok_and(|own| !avoid.iter().any(|other| other.overlaps(&own)));
            if !is_direct {
                array = array
                    .call_method1("astype", (arrays::dtype(values.py(), scalar), "C"))?
                    .cast_into()?;
            }
            let values = Buffer::of_array(&array, &name)?;
            Ok(Attribute {
                key: Key::Position(position),
                values,
                scalar,
                options,
            })
        };
        Ok(Self(
            entries.into_iter().map(source).collect::<PyResult<_>>()?,
        ))
    }

    fn to_read(&self) -> Vec<Attribute<'static, &[u8]>> {
        let view = self.0.iter().map(|a| Attribute {
            key: a.key,
            values: a.values.bytes(),
            scalar: a.scalar,
            options: a.options,
        });
        view.collect()
    }
}

pub(super) fn encode<'py>(
    layout: &Layout,
    arrays: &Bound<'py, PyAny>,
    (by_slot, by_attribute): Keywords<'_, 'py>,
    threads: Optional<'_, 'py>,
) -> PyResult<Made<'py>> {
    let (py, threads) = (arrays.py(), Threads::new(threads)?);
    let (sources, options) = (
        Sources::new(layout, arrays, by_attribute, &[])?,
        BufferOptions::new(layout, by_slot)?,
    );
    let sources = sources.to_read();
    let mut made = Vec::new();
    for (slot, count) in layout.counts_of(&sources).map_err(value_error)? {
        let in_slot = sources
            .iter()
            .filter(|source| layout.element(source.key).is_ok_and(|e| e.slot == slot));
        let shared = |values: &[u8]| Shared::new(std::ptr::from_ref(values).cast_mut());
        let attributes: Vec<_> = in_slot.map(|source| source.map(shared)).collect();
        let (buffer, bytes) = new_buffer(py, count, layout.stride(slot))?;
        let dst = options.buffer(slot, bytes)?;
        let work = |rows: Range<usize>| {
            // SAFETY: the arrays are only read, the buffer is new, and each call has rows of its own.
            let (dst, src) = unsafe {
                let src = attributes
                    .iter()
                    .map(|a| a.map(|values| &*rows_of(values, count, &rows)));
                (
                    dst.map(|bytes| &mut *rows_of(bytes, count, &rows)),
                    src.collect::<Vec<_>>(),
                )
            };
            layout.encode(&mut [dst], &src).map_err(value_error)
        };
        share_vertices(
            py,
            threads,
            count,
            layout.stride(slot) + row_bytes(&attributes, count),
            work,
        )?;
        made.push((slot, buffer));
    }
    made.sort_by_key(|(slot, _)| *slot);
    Ok(made)
}

/// Runs `work` on `bytes` of data, without the GIL if that is worth the wait to get it back,
/// and stops it at Ctrl-C.
fn detached(
    py: Python<'_>,
    bytes: usize,
    work: impl FnOnce(Proceed<'_>) -> Result<(), VertexError> + Send,
) -> PyResult<()> {
    if bytes < DETACH_BYTES {
        return work(&mut || Ok(())).map_err(value_error);
    }
    py.detach(|| {
        let (mut signals, mut raised) = (Signals::start(), None);
        let result = work(&mut || {
            raised = signals.check().err();
            if raised.is_some() {
                Err(VertexError::Stopped)
            } else {
                Ok(())
            }
        });
        result.map_err(|error| raised.unwrap_or_else(|| value_error(error)))
    })
}

/// Shares `count` vertices among threads. An error of a part counts vertices from that part's
/// first, so the job is then run whole to get the right number.
pub(super) fn share_vertices(
    py: Python<'_>,
    threads: Threads,
    count: usize,
    vertex_bytes: usize,
    work: impl Fn(Range<usize>) -> PyResult<()> + Sync,
) -> PyResult<()> {
    match threads.run(py, count, vertex_bytes, &work) {
        Err(error) if error.is_instance_of::<PyValueError>(py) => work(0..count),
        result => result,
    }
}

pub(super) fn update<'py>(
    layout: &Layout,
    buffers: &Bound<'py, PyAny>,
    arrays: &Bound<'py, PyAny>,
    (by_slot, by_attribute): Keywords<'_, 'py>,
) -> PyResult<()> {
    let py = buffers.py();
    let mut buffers = BufferOptions::new(layout, by_slot)?.open(buffers, Buffer::writable)?;
    let sources = Sources::new(layout, arrays, by_attribute, &buffers.owners)?;
    // Slots may be parts of one file, so only the bytes of their vertices must be apart.
    for part in &mut buffers.parts {
        let used = part.count.map_or(usize::MAX, |count| {
            count.saturating_mul(layout.stride(part.slot))
        });
        part.bytes = slice_from_raw_parts_mut(part.bytes.cast(), part.bytes.len().min(used));
    }
    for (at, part) in buffers.parts.iter().enumerate() {
        let end = |bytes: *mut [u8]| bytes.addr() + bytes.len();
        let overlaps = |other: &&vertex::Buffer<*mut [u8]>| {
            part.bytes.addr().max(other.bytes.addr()) < end(part.bytes).min(end(other.bytes))
        };
        if let Some(other) = buffers.parts[..at].iter().find(overlaps) {
            return Err(value_error(format_args!(
                "the buffers of slots {} and {} overlap",
                other.slot, part.slot
            )));
        }
    }
    // SAFETY: the buffers are writable, and overlap neither each other nor an array.
    let dst = buffers
        .parts
        .iter()
        .map(|part| part.map(|bytes| unsafe { &mut *bytes }));
    let (mut dst, src) = (dst.collect::<Vec<_>>(), sources.to_read());
    let size = src
        .iter()
        .map(|attribute| attribute.values.len())
        .fold(0, usize::saturating_add);
    detached(py, size, |proceed| {
        layout.update_while(&mut dst, &src, proceed)
    })
}

pub(super) fn transcode<'py>(
    (target, (target_by_slot, target_options)): (&Layout, Keywords<'_, 'py>),
    (source, (by_slot, source_options)): (&Layout, Keywords<'_, 'py>),
    buffers: &Bound<'py, PyAny>,
    allow_missing: bool,
) -> PyResult<Made<'py>> {
    let py = buffers.py();
    let buffers = BufferOptions::new(source, by_slot)?.open(buffers, Buffer::readable)?;
    let mut transcoder = Transcoder::new(target, source);
    if allow_missing {
        transcoder.keep_missing();
    }
    let sides = [
        (
            target,
            target_options,
            Transcoder::store_with as fn(&mut _, Key<'_>, _) -> _,
        ),
        (source, source_options, Transcoder::load_with),
    ];
    for (layout, options, set) in sides {
        let options = AttributeOptions::new(layout, options)?;
        for position in (0..layout.elements().len()).filter(|&at| layout.usable(at).is_ok()) {
            set(
                &mut transcoder,
                Key::Position(position),
                options.of(position)?.0,
            )
            .map_err(value_error)?;
        }
    }

    let (src, options) = (
        buffers.to_read(),
        BufferOptions::new(target, target_by_slot)?,
    );
    let (mut made, mut dst) = (Vec::new(), Vec::new());
    for (slot, count) in transcoder.counts(&src).map_err(value_error)? {
        let (buffer, bytes) = new_buffer(py, count, target.stride(slot))?;
        // SAFETY: the buffer is new, and `made` keeps it alive.
        dst.push(options.buffer(slot, unsafe { &mut *bytes.get() })?);
        made.push((slot, buffer));
    }
    detached(
        py,
        made.iter().map(|(_, buffer)| buffer.len()).sum(),
        |proceed| {
            if allow_missing {
                dst.iter_mut().for_each(|buffer| buffer.bytes.fill(0));
            }
            transcoder.run_while(&mut dst, &src, proceed)
        },
    )?;
    Ok(made)
}
