//! What `read_dump`, `read_indices` and `triangles` are built on.

use dxpack_core::Scalar;
use dxpack_core::vertex::{self, Dump, DumpReader, Index, IndexReader, Topology};
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};

use super::layout::PyLayout;
use crate::arguments::{Object, Optional, parsed};
use crate::arrays::{self, Array};
use crate::buffer::Buffer;
use crate::error::value_error;
use crate::format::format_of;

/// A file's size, and an iterator of its pieces.
type File<'py> = (u64, Object<'py>);

fn stream((size, pieces): File<'_>, mut take: impl FnMut(&[u8]) -> PyResult<()>) -> PyResult<()> {
    vertex::check_dump_size(size).map_err(value_error)?;
    pieces.try_iter()?.try_for_each(|piece| {
        take(piece?.cast::<PyBytes>()?.as_bytes())?;
        pieces.py().check_signals()
    })
}

/// Moves `bytes` to the end of a `bytearray`, so that a result is never in memory twice.
fn drain(bytes: &mut Vec<u8>, array: &Object<'_>) -> PyResult<()> {
    let array = array.cast::<PyByteArray>()?;
    let length = array.len();
    array.resize(length + bytes.len())?;
    // SAFETY: no Python code runs while the array's bytes are borrowed.
    unsafe { array.as_bytes_mut()[length..].copy_from_slice(bytes) };
    bytes.clear();
    Ok(())
}

/// The slot in a name such as 000004-vb1=8d2f6a1c.txt.
#[pyfunction]
pub fn slot_in_file_name(name: &Object<'_>) -> Option<u32> {
    vertex::slot_in_file_name(&name.to_string())
}

/// The description of a draw call, from the files that have been read.
#[pyclass(name = "Dump", module = "dxpack._native")]
pub struct PyDump(Dump);

#[pymethods]
impl PyDump {
    /// Reads one file, and adds its bytes to the `bytearray` that `buffers` has for each slot.
    #[new]
    fn new(file: File<'_>, slot: Option<u32>, buffers: &Object<'_>) -> PyResult<Self> {
        let (py, mut reader) = (buffers.py(), DumpReader::new(slot));
        let keep = |(slot, bytes): (u32, &mut Vec<u8>)| drain(bytes, &buffers.get_item(slot)?);
        stream(file, |piece| {
            py.detach(|| reader.feed(piece)).map_err(value_error)?;
            reader.buffers_mut().try_for_each(keep)
        })?;
        let mut dump = reader.finish().map_err(value_error)?;
        (dump.buffers.iter_mut()).try_for_each(|(slot, bytes)| keep((*slot, bytes)))?;
        Ok(Self(dump))
    }

    /// Adds the file of another slot.
    fn merge(&mut self, other: &Self) -> PyResult<()> {
        self.0.merge(other.0.clone()).map_err(value_error)
    }

    /// The layout, if some file had rows.
    fn layout(&self) -> PyResult<PyLayout> {
        self.0.require_rows().map_err(value_error)?;
        Ok(PyLayout(self.0.layout.clone()))
    }
}

/// Adds the indices in a file to the bytearray `bytes`, and gives their type.
#[pyfunction]
pub fn indices_in<'py>(
    file: File<'_>,
    format: Optional<'_, '_>,
    bytes: &Object<'py>,
) -> PyResult<Bound<'py, PyArrayDescr>> {
    let (py, format) = (bytes.py(), format.map(format_of).transpose()?);
    let mut reader = IndexReader::new(format).map_err(value_error)?;
    stream(file, |piece| {
        py.detach(|| reader.feed(piece)).map_err(value_error)?;
        drain(reader.bytes_mut(), bytes)
    })?;
    let mut indices = reader.finish().map_err(value_error)?;
    drain(&mut indices.bytes, bytes)?;
    Ok(arrays::dtype(py, indices.scalar))
}

/// The triangles of a contiguous uint16 or uint32 array.
#[pyfunction]
pub fn triangles<'py>(indices: &Array<'py>, topology: &Object<'_>) -> PyResult<Array<'py>> {
    let topology = parsed(topology, "topology")?;
    match (indices.shape(), topology) {
        ([_], _) | ([_, 3], Topology::TriangleList) => match indices.dtype().itemsize() {
            2 => triangles_of::<u16>(topology, indices),
            _ => triangles_of::<u32>(topology, indices),
        },
        (shape, _) => {
            let shape = arrays::shape_text(shape);
            Err(value_error!(
                "indices must have one axis, and their shape is {shape}"
            ))
        }
    }
}

fn triangles_of<'py, T: Index>(topology: Topology, array: &Array<'py>) -> PyResult<Array<'py>> {
    let (source, size) = (Buffer::of_array(array, "indices")?, size_of::<T>());
    let words = source.bytes().chunks_exact(size);
    let indices = words.map(bytemuck::pod_read_unaligned::<T>);
    let count = topology.count(indices.clone()).map_err(value_error)?;
    let scalar = Scalar::integer(false, 8 * size as u32);
    let result = arrays::empty(array.py(), &[count, 3], scalar)?;
    let rows = arrays::data(&result).cast::<[T; 3]>();
    for (triangle, at) in topology.triangles(indices).zip(0..count) {
        // SAFETY: the new array has `count` rows of this type.
        unsafe { rows.add(at).write_unaligned(triangle) };
    }
    Ok(result)
}
