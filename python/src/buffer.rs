//! The bytes of any buffer, without a copy.

use std::ops::{Deref, Range};
use std::ptr::slice_from_raw_parts_mut;

use dxpack_core::vertex;
use numpy::{PY_ARRAY_API, PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView};

use crate::arguments::Object;
use crate::arrays::{self, Array};
use crate::error::wrong_type;

/// The bytes of `bytes`, a `bytearray`, `memoryview` or `mmap`, or a contiguous array.
/// While it lives, its owner cannot be resized or closed.
pub struct Buffer<'py> {
    owner: Object<'py>,
    bytes: *mut [u8],
}

/// The addresses of buffers, for a job that runs without the GIL.
pub struct Addresses<T>(pub T);

// SAFETY: they are only addresses, and everything that follows them is unsafe.
unsafe impl Sync for Addresses<*mut [u8]> {}
// SAFETY: as above.
unsafe impl Sync for Addresses<Vec<vertex::Buffer<*mut [u8]>>> {}

impl<T> Deref for Addresses<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<'py> Buffer<'py> {
    /// A buffer to read. Errors call it `name`.
    pub fn readable(object: &Object<'py>, name: &str) -> PyResult<Self> {
        let Ok(bytes) = object.cast_exact::<PyBytes>() else {
            return Self::of_array(&view(object, name)?, name);
        };
        let (owner, bytes) = (object.clone(), (&raw const *bytes.as_bytes()).cast_mut());
        Ok(Self { owner, bytes })
    }

    /// A buffer to write. Errors call it `name`.
    pub fn writable(object: &Object<'py>, name: &str) -> PyResult<Self> {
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
    pub fn into_owner(self) -> Object<'py> {
        self.owner
    }

    /// A uint8 array on the first bytes of its owner.
    pub fn shaped(&self, shape: &[usize]) -> PyResult<Array<'py>> {
        arrays::over(&self.owner, 0, shape, dxpack_core::Scalar::U8)
    }

    /// Its number of bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Its bytes, for calls that check overlap themselves.
    pub fn raw(&self) -> *mut [u8] {
        self.bytes
    }

    /// The addresses of its bytes.
    pub fn span(&self) -> Range<usize> {
        self.bytes.addr()..self.bytes.addr() + self.size()
    }

    /// Whether it has a byte at one of these addresses.
    pub fn meets(&self, span: &Range<usize>) -> bool {
        self.span().start.max(span.start) < self.span().end.min(span.end)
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
    type_error!("{name} holds Python objects, and must hold bytes or numbers")
}

fn not_contiguous(name: &str) -> PyErr {
    value_error!(
        "{name} is not contiguous, so it is no flat buffer of bytes; use numpy.ascontiguousarray"
    )
}

/// Any buffer as an array. Python 3.10's stable ABI has no buffer protocol, so NumPy holds it.
fn view<'py>(object: &Object<'py>, name: &str) -> PyResult<Array<'py>> {
    if let Some(array) = arrays::existing_array(object, name)? {
        return Ok(array.into_owned());
    }
    let py = object.py();
    let memory = match PyMemoryView::from(object) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => {
            let wanted = "bytes-like, an mmap or a contiguous array on the CPU";
            return Err(wrong_type(name, wanted, object));
        }
        memory => memory?,
    };
    // In a buffer's format, field names stand between colons and O is a pointer to an object.
    let format: String = memory.getattr("format")?.extract()?;
    let mut codes = format.split(':').step_by(2);
    if codes.any(|codes| codes.contains('O')) {
        return Err(holds_objects(name));
    }
    let values = match format.trim_start_matches(['@', '=', '<', '>', '!']) {
        "d" => Some("doubles"),
        "q" | "l" if memory.getattr("itemsize")?.eq(8)? => Some("64-bit integers"),
        _ => None,
    };
    if let Some(values) = values {
        return Err(type_error!(
            "{name} holds {values}, which are values and not packed bytes; encode them, or if its bytes are the buffer, pass numpy.frombuffer(it, numpy.uint8)"
        ));
    }
    // SAFETY: the call takes over the dtype's reference, and returns a new array that holds
    // `memory`, or null with an error set. A count of -1 asks for every byte.
    unsafe {
        let bytes = numpy::dtype::<u8>(py).into_dtype_ptr();
        let array = PY_ARRAY_API.PyArray_FromBuffer(py, memory.as_ptr(), bytes, -1, 0);
        arrays::owned(py, array).map_err(|_| not_contiguous(name))
    }
}
