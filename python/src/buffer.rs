//! The bytes of any buffer, without a copy.

use std::ptr::slice_from_raw_parts_mut;

use numpy::{PY_ARRAY_API, PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView};

use crate::arrays::{self, Array};
use crate::error::{type_error, value_error, wrong_type};

/// The bytes of `bytes`, a `bytearray`, `memoryview` or `mmap`, or a contiguous array.
/// While it lives, its owner cannot be resized or closed.
pub struct Buffer<'py> {
    owner: Bound<'py, PyAny>,
    bytes: *mut [u8],
}

impl<'py> Buffer<'py> {
    /// A buffer to read. Errors call it `name`.
    pub fn readable(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Self> {
        if let Ok(bytes) = object.cast_exact::<PyBytes>() {
            return Ok(Self {
                owner: object.clone(),
                bytes: std::ptr::from_ref(bytes.as_bytes()).cast_mut(),
            });
        }
        Self::of_array(&view(object, name)?, name)
    }

    /// A buffer to write. Errors call it `name`.
    pub fn writable(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Self> {
        let array = view(object, name)?;
        arrays::check_writable(&array, name)?;
        Self::of_array(&array, name)
    }

    /// The bytes of an array, which must be contiguous.
    pub fn of_array(array: &Array<'py>, name: &str) -> PyResult<Self> {
        let dtype = array.dtype();
        if dtype.has_object() {
            return Err(holds_objects(name));
        }
        if !array.is_c_contiguous() {
            return Err(not_contiguous(name));
        }
        Ok(Self {
            owner: array.clone().into_any(),
            bytes: slice_from_raw_parts_mut(arrays::data(array), array.len() * dtype.itemsize()),
        })
    }

    /// The object that keeps the bytes alive.
    pub(crate) fn into_owner(self) -> Bound<'py, PyAny> {
        self.owner
    }

    /// Its number of bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Its bytes, for calls that check overlap themselves.
    pub fn raw(&self) -> *mut [u8] {
        self.bytes
    }

    /// Whether the two share a byte.
    pub fn overlaps(&self, other: &Buffer<'_>) -> bool {
        self.meets(other.bytes.addr()..other.bytes.addr() + other.size())
    }

    /// Whether it has a byte at one of these addresses.
    pub fn meets(&self, span: std::ops::Range<usize>) -> bool {
        self.bytes.addr().max(span.start) < (self.bytes.addr() + self.size()).min(span.end)
    }

    /// Only `length` of its bytes at most, from `offset` on, which is within it.
    pub fn narrow(&mut self, offset: usize, length: usize) {
        let start = self.bytes.cast::<u8>().wrapping_add(offset);
        self.bytes = slice_from_raw_parts_mut(start, length.min(self.size() - offset));
    }

    /// Its bytes.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the owner keeps them alive. As in NumPy, a program that writes to a buffer from
        // another thread during a call gets unspecified values.
        unsafe { &*self.bytes }
    }
}

fn holds_objects(name: &str) -> PyErr {
    type_error(format_args!(
        "{name} holds Python objects, and must hold bytes or numbers"
    ))
}

fn not_contiguous(name: &str) -> PyErr {
    value_error(format_args!(
        "{name} is not contiguous, so it is no flat buffer of bytes; use numpy.ascontiguousarray"
    ))
}

/// Any buffer as an array. Python 3.10's stable ABI has no buffer protocol, so NumPy holds it.
fn view<'py>(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Array<'py>> {
    if let Some(array) = arrays::existing_array(object, name)? {
        return Ok(array.into_owned());
    }
    let py = object.py();
    let memory = PyMemoryView::from(object).map_err(|error| {
        if error.is_instance_of::<pyo3::exceptions::PyTypeError>(py) {
            wrong_type(
                name,
                "bytes-like, an mmap or a contiguous array on the CPU",
                object,
            )
        } else {
            error
        }
    })?;
    // In a buffer's format, field names stand between colons and O is a pointer to an object.
    let format: String = memory.getattr("format")?.extract()?;
    if format
        .split(':')
        .step_by(2)
        .any(|codes| codes.contains('O'))
    {
        return Err(holds_objects(name));
    }
    let values = match format.trim_start_matches(['@', '=', '<', '>', '!']) {
        "d" => Some("doubles"),
        "q" | "l" if memory.getattr("itemsize")?.eq(8)? => Some("64-bit integers"),
        _ => None,
    };
    if let Some(values) = values {
        return Err(type_error(format_args!(
            "{name} holds {values}, which are values and not packed bytes; encode them, or if its bytes are the buffer, pass numpy.frombuffer(it, numpy.uint8)"
        )));
    }
    // SAFETY: the call takes over the dtype's reference, and returns a new array that holds
    // `memory`, or null with an error set. A count of -1 asks for every byte.
    unsafe {
        let bytes = numpy::dtype::<u8>(py).into_dtype_ptr();
        let array = PY_ARRAY_API.PyArray_FromBuffer(py, memory.as_ptr(), bytes, -1, 0);
        let array = Bound::from_owned_ptr_or_err(py, array).map_err(|_| not_contiguous(name))?;
        Ok(array.cast_into_unchecked())
    }
}
