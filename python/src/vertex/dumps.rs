//! `read_dump`, `read_indices` and `triangles`.

use std::collections::BTreeMap;

use dxpack_core::Scalar;
use dxpack_core::vertex::{self, Dump, DumpReader, Index, IndexReader, Topology, VertexError};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyString};

use super::layout::PyLayout;
use crate::arguments::{Object, Optional};
use crate::arrays::{self, Array};
use crate::buffer::Buffer;
use crate::error::{type_error, value_error, wrong_type};
use crate::format::format_of;

/// Bytes that are read at a time, few enough to stay in the cache.
const PIECE: usize = 256 << 10;

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read_dump, module)?)?;
    module.add_function(wrap_pyfunction!(read_indices, module)?)?;
    module.add_function(wrap_pyfunction!(triangles, module)?)
}

/// A `pathlib.Path`, which errors name.
pub(super) struct Path<'py>(pub Object<'py>);

impl<'py> Path<'py> {
    pub fn new(path: &Object<'py>) -> PyResult<Self> {
        path.py()
            .import("pathlib")?
            .call_method1("Path", (path,))
            .map(Self)
    }

    /// The slot in its name.
    pub fn slot(&self) -> PyResult<Option<u32>> {
        Ok(vertex::slot_in_file_name(
            &self.0.getattr("name")?.to_string(),
        ))
    }

    pub fn blame<T>(&self, result: Result<T, VertexError>) -> PyResult<T> {
        result.map_err(|error| value_error(format_args!("{}: {error}", self.0)))
    }

    /// Gives `take` the file's bytes, piece by piece.
    fn stream(&self, mut take: impl FnMut(&[u8]) -> PyResult<()>) -> PyResult<()> {
        let size = self.0.call_method0("stat")?.getattr("st_size")?.extract()?;
        self.blame(vertex::check_dump_size(size))?;
        let file = self.0.call_method1("open", ("rb", 0))?;
        let mut read_all = || loop {
            match file
                .call_method1("read", (PIECE,))?
                .cast_into::<PyBytes>()?
                .as_bytes()
            {
                [] => return Ok(()),
                piece => take(piece)?,
            }
            file.py().check_signals()?;
        };
        let outcome: PyResult<()> = read_all();
        outcome.and(file.call_method0("close").map(drop))
    }
}

/// Moves `bytes` to the end of `array`, so that a result is never in memory twice.
fn drain(bytes: &mut Vec<u8>, array: &Bound<'_, PyByteArray>) -> PyResult<()> {
    let length = array.len();
    array.resize(length + bytes.len())?;
    // SAFETY: the array is ours alone, and no Python code runs while its bytes are borrowed.
    unsafe { array.as_bytes_mut()[length..].copy_from_slice(bytes) };
    bytes.clear();
    Ok(())
}

type Buffers<'py> = BTreeMap<u32, Bound<'py, PyByteArray>>;

fn read_file<'py>(path: &Path<'py>, buffers: &mut Buffers<'py>) -> PyResult<Dump> {
    let (py, mut reader) = (path.0.py(), DumpReader::new(path.slot()?));
    let mut keep = |(slot, bytes): (u32, &mut Vec<u8>)| {
        drain(
            bytes,
            buffers
                .entry(slot)
                .or_insert_with(|| PyByteArray::new(py, &[])),
        )
    };
    path.stream(|piece| {
        path.blame(py.detach(|| reader.feed(piece)))?;
        reader.buffers_mut().try_for_each(&mut keep)
    })?;
    let mut dump = path.blame(reader.finish())?;
    dump.buffers
        .iter_mut()
        .try_for_each(|(slot, bytes)| keep((*slot, bytes)))?;
    Ok(dump)
}

/// Reads a 3DMigoto text dump of vertices or instances, as (layout, {slot: buffer}).
///
/// `path` is one file, or a list with one for each slot of a draw call. Padding becomes 0. A bad row
/// is a ValueError that names its file and line. A file must be smaller than 2 GiB.
#[pyfunction]
fn read_dump<'py>(path: &Object<'py>) -> PyResult<(PyLayout, Buffers<'py>)> {
    let is_text = path.is_instance_of::<PyString>() || path.is_instance_of::<PyBytes>();
    let paths: Vec<Path<'py>> = match path.try_iter() {
        Ok(paths) if !is_text && !path.hasattr("__fspath__")? => paths
            .map(|path| Path::new(&path?))
            .collect::<PyResult<_>>()?,
        _ => vec![Path::new(path)?],
    };
    let (first, others) = paths
        .split_first()
        .ok_or_else(|| value_error("the list of paths is empty"))?;
    let mut buffers = Buffers::new();
    let mut dump = read_file(first, &mut buffers)?;
    for path in others {
        path.blame(dump.merge(read_file(path, &mut buffers)?))?;
    }
    first.blame(dump.require_rows())?;
    Ok((PyLayout(dump.layout), buffers))
}

/// Reads an index buffer from a 3DMigoto text dump or a raw file, as a flat uint16 or uint32 array.
///
/// A raw file needs its `format`, "R16_UINT" or "R32_UINT". A file must be smaller than 2 GiB.
#[pyfunction]
#[pyo3(signature = (path, format=None))]
fn read_indices<'py>(path: &Object<'py>, format: Optional<'_, 'py>) -> PyResult<Object<'py>> {
    let (py, path) = (path.py(), Path::new(path)?);
    let mut reader = IndexReader::new(format.map(format_of).transpose()?).map_err(value_error)?;
    let array = PyByteArray::new(py, &[]);
    path.stream(|piece| {
        path.blame(py.detach(|| reader.feed(piece)))?;
        drain(reader.bytes_mut(), &array)
    })?;
    let mut indices = path.blame(reader.finish())?;
    drain(&mut indices.bytes, &array)?;
    py.import("numpy")?
        .call_method1("frombuffer", (array, arrays::dtype(py, indices.scalar)))
}

/// The type that `array` stands for: its own if that is an index type, or else the narrower that
/// holds its values, of which -1 is a cut.
fn index_type(array: &Array<'_>) -> PyResult<Scalar> {
    match arrays::scalar_of(&array.dtype()) {
        Some(own @ (Scalar::U16 | Scalar::U32)) => return Ok(own),
        _ if array.is_empty() => return Ok(Scalar::U16),
        Some(Scalar::U8) => {
            return Err(type_error(
                "indices are bytes, which may be a raw buffer; pass numpy.frombuffer(it, numpy.uint16), or uint32",
            ));
        }
        _ if b"iu".contains(&array.dtype().kind()) => {}
        _ => {
            return Err(type_error(format_args!(
                "indices must be integers, not {}",
                array.dtype()
            )));
        }
    }
    let [lowest, highest] = ["min", "max"].map(|end| array.call_method0(end)?.extract::<i128>());
    match (lowest?, highest?) {
        (-1.., ..=0xFFFF) => Ok(Scalar::U16),
        (-1.., ..=0xFFFF_FFFF) => Ok(Scalar::U32),
        (lowest, highest) => Err(value_error(format_args!(
            "indices must be from 0 to 2**32 - 1, or -1 for a cut, and these are from {lowest} to {highest}"
        ))),
    }
}

fn triangles_of<'py, T: Index>(
    topology: Topology,
    array: &Array<'py>,
    scalar: Scalar,
) -> PyResult<Array<'py>> {
    let source = Buffer::of_array(array, "indices")?;
    let indices = source
        .bytes()
        .chunks_exact(size_of::<T>())
        .map(bytemuck::pod_read_unaligned::<T>);
    let count = topology.count(indices.clone()).map_err(value_error)?;
    let result = arrays::empty(array.py(), &[count, 3], scalar)?;
    let rows = arrays::data(&result).cast::<[T; 3]>();
    for (triangle, at) in topology.triangles(indices).zip(0..count) {
        // SAFETY: the new array has `count` rows of this type.
        unsafe { rows.add(at).write_unaligned(triangle) };
    }
    Ok(result)
}

/// The triangles of a "trianglelist", "trianglestrip" or "trianglefan", with shape (n, 3).
///
/// In a strip or a fan, an index of all ones starts another. All triangles are wound like the first,
/// and those of no area stay. Other integers than uint16 and uint32 become the narrower that fits.
#[pyfunction]
#[pyo3(signature = (indices, topology=None), text_signature = "(indices, topology='trianglelist')")]
fn triangles<'py>(indices: &Object<'py>, topology: Optional<'_, 'py>) -> PyResult<Array<'py>> {
    let topology = match topology {
        Some(name) => name
            .cast::<PyString>()
            .map_err(|_| wrong_type("topology", "a string", name))?
            .to_cow()?
            .parse()
            .map_err(value_error)?,
        None => Topology::TriangleList,
    };
    let (py, array) = (indices.py(), arrays::as_array(indices, "indices")?);
    if !matches!(
        (array.shape(), topology),
        ([_], _) | ([_, 3], Topology::TriangleList)
    ) {
        let shape = arrays::shape_text(array.shape());
        return Err(value_error(format_args!(
            "indices must have one axis, and their shape is {shape}"
        )));
    }
    let scalar = index_type(&array)?;
    let array = py
        .import("numpy")?
        .call_method1("ascontiguousarray", (array, arrays::dtype(py, scalar)))?
        .cast_into()?;
    match scalar {
        Scalar::U16 => triangles_of::<u16>(topology, &array, scalar),
        _ => triangles_of::<u32>(topology, &array, scalar),
    }
}
