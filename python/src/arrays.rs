//! NumPy arrays of any number type: taking them in, and making new ones.

use std::borrow::Cow;
use std::ffi::c_int;
use std::ptr::null_mut;

use dxpack_core::Scalar;
use dxpack_core::codec::Items;
use dxpack_core::memory::{Axis, View};
use numpy::npyffi::{NPY_ARRAY_WRITEABLE, NPY_TYPES, NpyTypes, get_type_object};
use numpy::{PY_ARRAY_API, PyArrayDescr, PyArrayDescrMethods};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyMemoryView};
use smallvec::SmallVec;

use crate::dlpack;
use crate::error::{type_error, value_error};

/// An array of any type and shape.
pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// The lengths of an array's axes.
pub type Shape = SmallVec<[usize; 4]>;

/// The number of elements in a shape, or `usize::MAX` if that is less.
#[inline]
pub fn count_of(shape: &[usize]) -> usize {
    shape.iter().copied().fold(1, usize::saturating_mul)
}

/// Makes a missing NumPy an ImportError. It also fills the `numpy` crate's lazy tables now, so
/// that no call takes their lock, which a fork could catch held.
pub fn import_numpy(py: Python<'_>) -> PyResult<()> {
    py.import("numpy")?;
    let array = empty(py, &[0], Scalar::U32)?;
    let _ = (array.dtype().itemsize(), array.dtype().has_object());
    Ok(())
}

/// `object` if it is an array, or its memory if it has DLPack. A masked array is refused, since its
/// mask would be lost.
pub fn existing_array<'a, 'py>(
    object: &'a Bound<'py, PyAny>,
    name: &str,
) -> PyResult<Option<Cow<'a, Array<'py>>>> {
    if let Ok(array) = object.cast_exact() {
        return Ok(Some(Cow::Borrowed(array)));
    }
    let Ok(array) = object.cast() else {
        return Ok(dlpack::array_of(object, name)?.map(Cow::Owned));
    };
    // Only a program that has imported `numpy.ma` can have one.
    let modules = object
        .py()
        .import("sys")?
        .getattr("modules")?
        .cast_into::<PyDict>()?;
    if let Some(module) = modules.get_item("numpy.ma")?
        && object.is_instance(&module.getattr("MaskedArray")?)?
    {
        return Err(type_error(format_args!(
            "{name} is a masked array, and packed data has no mask; pass .filled(value) or .data"
        )));
    }
    Ok(Some(Cow::Borrowed(array)))
}

/// `numpy.asarray(object)`, but a masked array is refused.
pub fn as_array<'py>(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Array<'py>> {
    if let Some(array) = existing_array(object, name)? {
        return Ok(array.into_owned());
    }
    // SAFETY: with no dtype, limits or flags this is `numpy.asarray`. It returns a new reference
    // to an array, or null with an error set.
    unsafe {
        let array = PY_ARRAY_API.PyArray_FromAny(
            object.py(),
            object.as_ptr(),
            null_mut(),
            0,
            0,
            0,
            null_mut(),
        );
        Ok(Bound::from_owned_ptr_or_err(object.py(), array)?.cast_into_unchecked())
    }
}

/// The number type of a dtype, in either byte order. `None` for bool, complex, object and so on.
pub fn scalar_of(dtype: &Bound<'_, PyArrayDescr>) -> Option<Scalar> {
    match (dtype.kind(), dtype.itemsize()) {
        (b'f', 2) => Some(Scalar::F16),
        (b'f', 4) => Some(Scalar::F32),
        (b'f', 8) => Some(Scalar::F64),
        (kind @ (b'i' | b'u'), size @ ..=8) => Some(Scalar::integer(kind == b'i', 8 * size as u32)),
        _ => None,
    }
}

/// Whether a dtype's bytes are in the opposite order to the machine's.
pub fn is_swapped(dtype: &Bound<'_, PyArrayDescr>) -> bool {
    dtype.is_native_byteorder() == Some(false)
}

/// The dtype of a number type.
pub fn dtype(py: Python<'_>, scalar: Scalar) -> Bound<'_, PyArrayDescr> {
    let number = match scalar {
        Scalar::F16 => NPY_TYPES::NPY_HALF,
        Scalar::F32 => NPY_TYPES::NPY_FLOAT,
        Scalar::F64 => NPY_TYPES::NPY_DOUBLE,
        Scalar::U8 => NPY_TYPES::NPY_UBYTE,
        Scalar::I8 => NPY_TYPES::NPY_BYTE,
        Scalar::U16 => NPY_TYPES::NPY_USHORT,
        Scalar::I16 => NPY_TYPES::NPY_SHORT,
        // Which C type NumPy means by these depends on the platform.
        Scalar::U32 => return numpy::dtype::<u32>(py),
        Scalar::I32 => return numpy::dtype::<i32>(py),
        Scalar::U64 => return numpy::dtype::<u64>(py),
        Scalar::I64 => return numpy::dtype::<i64>(py),
    };
    // SAFETY: for a built-in type number, NumPy returns a new reference to its dtype.
    unsafe {
        let dtype = PY_ARRAY_API.PyArray_DescrFromType(py, number as c_int);
        Bound::from_owned_ptr(py, dtype.cast()).cast_into_unchecked()
    }
}

/// A new contiguous array, which the caller must fill.
pub fn empty<'py>(py: Python<'py>, shape: &[usize], scalar: Scalar) -> PyResult<Array<'py>> {
    if let Some(length) = shape.iter().find(|&&length| length > isize::MAX as usize) {
        return Err(too_long(*length));
    }
    // SAFETY: `shape` holds that many lengths, which fit `npy_intp` and are only read. The call
    // takes over the dtype's reference, and returns a new array or null with an error set.
    unsafe {
        let array = PY_ARRAY_API.PyArray_NewFromDescr(
            py,
            get_type_object(py, NpyTypes::PyArray_Type),
            dtype(py, scalar).into_dtype_ptr(),
            shape.len() as c_int,
            shape.as_ptr().cast_mut().cast(),
            null_mut(),
            null_mut(),
            0,
            null_mut(),
        );
        Ok(Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked())
    }
}

/// The address of an array's first item.
pub fn data(array: &Array<'_>) -> *mut u8 {
    // SAFETY: the array object is alive.
    unsafe { (*array.as_array_ptr()).fields.data.cast() }
}

/// An array's elements: its items of `item_size` bytes, or with `has_item_axis`, its last axis.
#[inline]
pub fn view_of(array: &Array<'_>, item_size: usize, has_item_axis: bool) -> View {
    let steps = array.shape().iter().zip(array.strides()).rev();
    let mut axes = steps.map(|(&length, &stride)| Axis::new(length, stride));
    let items = has_item_axis
        .then(|| axes.next())
        .flatten()
        .unwrap_or(Axis::new(1, 0));
    View::new(data(array), items.length * item_size, axes).with_items(items)
}

/// An array's items, if they are numbers whose bytes are swapped.
#[inline]
pub fn swapped_items(array: &Array<'_>) -> Option<Items> {
    let dtype = Some(array.dtype()).filter(is_swapped)?;
    scalar_of(&dtype).map(|scalar| Items {
        scalar,
        swapped: true,
    })
}

/// Whether its items may be written.
pub fn is_writable(array: &Array<'_>) -> bool {
    // SAFETY: the array object is alive.
    unsafe { (*array.as_array_ptr()).fields.flags & NPY_ARRAY_WRITEABLE != 0 }
}

/// Refuses an array that is read-only.
pub fn check_writable(array: &Array<'_>, name: &str) -> PyResult<()> {
    if !is_writable(array) {
        return Err(value_error(format_args!("{name} is read-only")));
    }
    Ok(())
}

/// A new array of `length` bytes, all 0.
pub fn zeros(py: Python<'_>, length: usize) -> PyResult<Array<'_>> {
    let length = isize::try_from(length).map_err(|_| too_long(length))?;
    // SAFETY: the call reads one length and takes over the dtype's reference. It returns a new
    // array, or null with an error set.
    unsafe {
        let bytes = dtype(py, Scalar::U8).into_dtype_ptr();
        let array = PY_ARRAY_API.PyArray_Zeros(py, 1, (&raw const length).cast_mut(), bytes, 0);
        Ok(Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked())
    }
}

fn too_long(length: usize) -> PyErr {
    value_error(format_args!("an array cannot have {length} items"))
}

/// A shape as Python prints it.
pub fn shape_text(shape: &[usize]) -> String {
    match shape {
        [length] => format!("({length},)"),
        _ => format!("{shape:?}").replace('[', "(").replace(']', ")"),
    }
}

/// How to write the item at a flat `index` of an array: `values[2, 0]`.
pub fn item_text(name: &str, shape: &[usize], mut index: usize) -> String {
    let mut place = vec![0; shape.len()];
    for (coordinate, length) in place.iter_mut().zip(shape).rev() {
        (*coordinate, index) = (index % length, index / length);
    }
    if shape.is_empty() {
        name.to_owned()
    } else {
        format!("{name}{place:?}")
    }
}

/// NumPy's scalars and strided memory views are buffers too, but they are not flat runs of bytes.
pub fn is_array_like(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    if object.is_instance_of::<PyBytes>() || object.is_instance_of::<PyByteArray>() {
        Ok(false)
    } else if object.is_instance_of::<PyMemoryView>() {
        Ok(!object.getattr("c_contiguous")?.is_truthy()?)
    } else {
        Ok(object.hasattr("__array__")? || object.hasattr("__array_interface__")?)
    }
}

/// Whether an array's bytes are in the machine's order, in every field if it has fields.
pub fn is_native(array: &Array<'_>) -> PyResult<bool> {
    let dtype = array.dtype();
    if dtype.has_fields() {
        dtype.getattr("isnative")?.is_truthy()
    } else {
        Ok(!is_swapped(&dtype))
    }
}

/// The error for an array whose bytes are not the packed data that it stands for.
pub fn holds_values(name: &str, array: &Array<'_>) -> PyErr {
    type_error(format_args!(
        "{name} is {}, whose items are values and not packed bytes; encode them, or if its bytes are the buffer, pass .view(numpy.uint8)",
        array.dtype()
    ))
}

/// The error for a byte-swapped array whose items do not line up with the elements.
pub fn swapped_unevenly(name: &str, array: &Array<'_>) -> PyErr {
    value_error(format_args!(
        "{name} is byte-swapped ({}), but not in the units of its elements; pass byteorder",
        array.dtype()
    ))
}
