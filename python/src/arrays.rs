//! NumPy arrays of any number type: taking them in, and making new ones.

use std::borrow::Cow;
use std::ffi::c_int;
use std::ptr::null_mut;

use dxpack_core::Scalar;
use dxpack_core::codec::Items;
use dxpack_core::memory::{Axis, View};
use numpy::npyffi::{NPY_ARRAY_WRITEABLE, NpyTypes, get_type_object};
use numpy::{PY_ARRAY_API, PyArrayDescr, PyArrayDescrMethods};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyMemoryView};
use smallvec::SmallVec;

use crate::arguments::Object;
use crate::dlpack;

/// An array of any type and shape.
pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// The lengths of an array's axes.
pub type Shape = SmallVec<[usize; 4]>;

/// The number of elements in a shape, or `usize::MAX` if that is less.
#[inline]
pub fn count_of(shape: &[usize]) -> usize {
    shape.iter().copied().fold(1, usize::saturating_mul)
}

/// `object` if it is an array, or its memory if it has DLPack. A masked array is refused, since its
/// mask would be lost.
pub fn existing_array<'a, 'py>(
    object: &'a Object<'py>,
    name: &str,
) -> PyResult<Option<Cow<'a, Array<'py>>>> {
    if let Ok(array) = object.cast_exact() {
        return Ok(Some(Cow::Borrowed(array)));
    }
    let Ok(array) = object.cast() else {
        return Ok(dlpack::array_of(object, name)?.map(Cow::Owned));
    };
    // Only a program that has imported `numpy.ma` can have one.
    let modules = object.py().import("sys")?.getattr("modules")?;
    if let Some(module) = modules.cast::<PyDict>()?.get_item("numpy.ma")?
        && object.is_instance(&module.getattr("MaskedArray")?)?
    {
        return Err(type_error!(
            "{name} is a masked array, and packed data has no mask; pass .filled(value) or .data"
        ));
    }
    Ok(Some(Cow::Borrowed(array)))
}

/// `numpy.asarray(object)`, but a masked array is refused.
#[pyfunction]
pub fn as_array<'py>(object: &Object<'py>, name: &str) -> PyResult<Array<'py>> {
    if let Some(array) = existing_array(object, name)? {
        return Ok(array.into_owned());
    }
    let (py, object) = (object.py(), object.as_ptr());
    // SAFETY: with no dtype, limits or flags this is `numpy.asarray`.
    unsafe {
        let array = PY_ARRAY_API.PyArray_FromAny(py, object, null_mut(), 0, 0, 0, null_mut());
        owned(py, array)
    }
}

/// What a call to a C API has made.
///
/// # Safety
///
/// `made` is a new reference to a `T`, or null with an error set.
#[inline]
pub unsafe fn owned<T>(py: Python<'_>, made: *mut pyo3::ffi::PyObject) -> PyResult<Bound<'_, T>> {
    // SAFETY: the caller's obligations are the same.
    unsafe { Ok(Bound::from_owned_ptr_or_err(py, made)?.cast_into_unchecked()) }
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
    match scalar {
        Scalar::F16 => numpy::dtype::<half::f16>(py),
        Scalar::F32 => numpy::dtype::<f32>(py),
        Scalar::F64 => numpy::dtype::<f64>(py),
        Scalar::U8 => numpy::dtype::<u8>(py),
        Scalar::I8 => numpy::dtype::<i8>(py),
        Scalar::U16 => numpy::dtype::<u16>(py),
        Scalar::I16 => numpy::dtype::<i16>(py),
        Scalar::U32 => numpy::dtype::<u32>(py),
        Scalar::I32 => numpy::dtype::<i32>(py),
        Scalar::U64 => numpy::dtype::<u64>(py),
        Scalar::I64 => numpy::dtype::<i64>(py),
    }
}

/// A new contiguous array, which the caller must fill.
#[inline]
pub fn empty<'py>(py: Python<'py>, shape: &[usize], scalar: Scalar) -> PyResult<Array<'py>> {
    let (axes, lengths) = lengths(shape)?;
    // SAFETY: the call reads the lengths and takes over the dtype's reference.
    unsafe {
        let class = get_type_object(py, NpyTypes::PyArray_Type);
        let dtype = dtype(py, scalar).into_dtype_ptr();
        let (strides, data, base) = (null_mut(), null_mut(), null_mut());
        let array = PY_ARRAY_API
            .PyArray_NewFromDescr(py, class, dtype, axes, lengths, strides, data, 0, base);
        owned(py, array)
    }
}

/// A new array of `length` bytes, all 0.
pub fn zeros(py: Python<'_>, length: usize) -> PyResult<Array<'_>> {
    let (axes, lengths) = lengths(std::slice::from_ref(&length))?;
    let bytes = dtype(py, Scalar::U8).into_dtype_ptr();
    // SAFETY: as in `empty`.
    unsafe { owned(py, PY_ARRAY_API.PyArray_Zeros(py, axes, lengths, bytes, 0)) }
}

/// A shape as NumPy's C API reads it.
#[inline]
fn lengths(shape: &[usize]) -> PyResult<(c_int, *mut isize)> {
    match shape.iter().find(|&&length| length > isize::MAX as usize) {
        Some(length) => Err(value_error!("an array cannot have {length} items")),
        None => Ok((shape.len() as c_int, shape.as_ptr().cast_mut().cast())),
    }
}

/// An array on the bytes of the contiguous `owner`, from `offset` on.
pub fn over<'py>(
    owner: &Object<'py>,
    offset: usize,
    shape: &[usize],
    scalar: Scalar,
) -> PyResult<Array<'py>> {
    let (py, class) = (owner.py(), owner.py().get_type::<PyUntypedArray>());
    let array = class.call1((shape, dtype(py, scalar), owner, offset))?;
    Ok(array.cast_into()?)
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
    let items = if has_item_axis { axes.next() } else { None };
    let items = items.unwrap_or(Axis::new(1, 0));
    View::new(data(array), items.length * item_size, axes).with_items(items)
}

/// An array's items, if they are numbers whose bytes are swapped.
#[inline]
pub fn swapped_items(array: &Array<'_>) -> Option<Items> {
    let dtype = Some(array.dtype()).filter(is_swapped)?;
    let (scalar, swapped) = (scalar_of(&dtype)?, true);
    Some(Items { scalar, swapped })
}

/// Whether its items may be written.
pub fn is_writable(array: &Array<'_>) -> bool {
    // SAFETY: the array object is alive.
    unsafe { (*array.as_array_ptr()).fields.flags & NPY_ARRAY_WRITEABLE != 0 }
}

/// Refuses an array that is read-only.
pub fn check_writable(array: &Array<'_>, name: &str) -> PyResult<()> {
    if !is_writable(array) {
        return Err(value_error!("{name} is read-only"));
    }
    Ok(())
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
    match shape {
        [] => name.to_owned(),
        _ => format!("{name}{place:?}"),
    }
}

/// NumPy's scalars and strided memory views are buffers too, but they are not flat runs of bytes.
pub fn is_array_like(object: &Object<'_>) -> PyResult<bool> {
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
    match array.dtype() {
        dtype if dtype.has_fields() => dtype.getattr("isnative")?.is_truthy(),
        dtype => Ok(!is_swapped(&dtype)),
    }
}

/// The error for an array whose bytes are not the packed data that it stands for.
pub fn holds_values(name: &str, array: &Array<'_>) -> PyErr {
    type_error!(
        "{name} is {}, whose items are values and not packed bytes; encode them, or if its bytes are the buffer, pass .view(numpy.uint8)",
        array.dtype()
    )
}

/// The error for a byte-swapped array whose items do not line up with the elements.
pub fn swapped_unevenly(name: &str, array: &Array<'_>) -> PyErr {
    value_error!(
        "{name} is byte-swapped ({}), but not in the units of its elements; pass byteorder",
        array.dtype()
    )
}
