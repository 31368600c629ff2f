//! Other libraries' arrays, such as PyTorch's tensors, as NumPy arrays on the same memory.

use numpy::PyUntypedArrayMethods;
use numpy::npyffi::NPY_ARRAY_WRITEABLE;
use pyo3::exceptions::{PyException, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{
    IntoPyDict, PyByteArray, PyBytes, PyCapsule, PyFloat, PyInt, PyList, PyMemoryView, PyTuple,
};

use crate::arguments::Object;
use crate::arrays::{Array, is_writable};
use crate::error::type_error;

/// DLPack's devices whose memory the CPU can read: its own, and CUDA's and ROCm's pinned memory.
const HOST_DEVICES: [i32; 3] = [1, 3, 11];

/// `object`'s memory as an array, if it offers that through DLPack. An array on another device is
/// left to its `__array__`, if it has one, which may copy it to be read.
#[inline]
pub fn array_of<'py>(object: &Object<'py>, name: &str) -> PyResult<Option<Array<'py>>> {
    // A failed search for an attribute takes as long as a short call.
    let is_builtin = object.is_exact_instance_of::<PyBytes>()
        || object.is_exact_instance_of::<PyByteArray>()
        || object.is_exact_instance_of::<PyMemoryView>()
        || object.is_exact_instance_of::<PyList>()
        || object.is_exact_instance_of::<PyTuple>()
        || object.is_exact_instance_of::<PyInt>()
        || object.is_exact_instance_of::<PyFloat>();
    if is_builtin || !object.hasattr("__dlpack__")? {
        return Ok(None);
    }
    import(object).map_err(|error| explained(error, object.py(), name))
}

fn import<'py>(object: &Object<'py>) -> PyResult<Option<Array<'py>>> {
    if object.hasattr("__array__")? {
        let (device, _): (i32, Object<'_>) = object.call_method0("__dlpack_device__")?.extract()?;
        if !HOST_DEVICES.contains(&device) {
            return Ok(None);
        }
    }
    // PyTorch exports a lazily negated view as the numbers before their negation.
    if object.hasattr("is_neg")? && object.call_method0("is_neg")?.is_truthy()? {
        return Err(type_error("its negation is pending; call .resolve_neg()"));
    }
    let numpy = object.py().import("numpy")?;
    let array: Array<'py> = numpy.call_method1("from_dlpack", (object,))?.cast_into()?;
    // DLPack before 1.0 has no read-only flag, so NumPy marks all that it gets that way read-only.
    if !is_writable(&array) && !says_read_only(object)? {
        // SAFETY: the array object is alive, and nothing else has seen it.
        unsafe { (*array.as_array_ptr()).fields.flags |= NPY_ARRAY_WRITEABLE };
    }
    Ok(Some(array))
}

/// The start of a `DLManagedTensorVersioned`, which every version keeps.
#[repr(C)]
struct Versioned {
    _version: [u32; 2],
    _context_and_deleter: [*mut (); 2],
    flags: u64,
}

fn says_read_only(object: &Object<'_>) -> PyResult<bool> {
    const READ_ONLY: u64 = 1;
    let py = object.py();
    let newest = [("max_version", (1, 0))].into_py_dict(py)?;
    let capsule = match object.call_method("__dlpack__", (), Some(&newest)) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => return Ok(false),
        capsule => capsule?.cast_into::<PyCapsule>()?,
    };
    let tensor = capsule.pointer_checked(Some(c"dltensor_versioned"));
    // SAFETY: a capsule of that name holds this struct for as long as it lives.
    Ok(tensor
        .is_ok_and(|tensor| unsafe { tensor.cast::<Versioned>().as_ref() }.flags & READ_ONLY != 0))
}

#[cold]
fn explained(cause: PyErr, py: Python<'_>, name: &str) -> PyErr {
    if !cause.is_instance_of::<PyException>(py) {
        return cause;
    }
    let error = type_error!(
        "{name} cannot be shared through DLPack, which needs a plain array on the CPU, of a type that NumPy has: {}",
        cause.value(py)
    );
    error.set_cause(py, Some(cause));
    error
}
