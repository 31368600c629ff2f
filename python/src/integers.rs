//! Python's integers, alone or in lists.

use dxpack_core::Format;
use dxpack_core::codec::word_range;
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt};

use crate::arguments::Object;
use crate::arrays::{Array, Shape, item_text};
use crate::error::wrong_type;
use crate::values::{holds_only_integers, is_list};

/// An int, or nested lists of them, as the bytes of elements of `format`, and the lists' shape.
pub fn pack<'py>(object: &Object<'py>, format: Format) -> PyResult<(Bound<'py, PyBytes>, Shape)> {
    let (py, size, range) = (object.py(), format.size(), word_range(format));
    let word = |item: &Object<'py>, shape: &[usize], index: usize| {
        let place = || item_text("data", shape, index);
        if item.is_instance_of::<PyBool>()
            || !(item.is_instance_of::<PyInt>() || item.hasattr("__index__")?)
        {
            return Err(wrong_type(&place(), "an int", item));
        }
        let short = item.extract::<i64>().map(i128::from);
        let word = match short.or_else(|_| item.extract()) {
            Ok(word) => range.contains(&word).then_some(word as u128),
            Err(_) => item.extract().ok().filter(|_| size == size_of::<u128>()),
        };
        word.map(u128::to_le_bytes).ok_or_else(|| {
            let (place, bits) = (place(), 8 * size);
            value_error!("{place} is {item}, which does not fit the {bits} bits of {format}")
        })
    };
    if !is_list(object) {
        let bytes = PyBytes::new(py, &word(object, &[], 0)?[..size]);
        return Ok((bytes, Shape::new()));
    }
    let objects = as_objects(object)?;
    let items = objects.call_method0("ravel")?.try_iter()?.enumerate();
    let bytes = PyBytes::new_with(py, objects.len().saturating_mul(size), |bytes| {
        for ((index, item), element) in items.zip(bytes.chunks_exact_mut(size)) {
            element.copy_from_slice(&word(&item?, objects.shape(), index)?[..size]);
        }
        Ok(())
    })?;
    holds_only_integers(object, "data", 0)?;
    Ok((bytes, Shape::from_slice(objects.shape())))
}

/// Nested lists of integers as int64, or an error that names one that is too large.
pub fn as_int64<'py>(object: &Object<'py>, name: &str) -> PyResult<Array<'py>> {
    let objects = as_objects(object)?;
    for (index, item) in objects.call_method0("ravel")?.try_iter()?.enumerate() {
        let item = item?;
        // NumPy before 1.24 makes objects of ragged rows.
        if is_list(&item) {
            return Err(value_error!("{name} has rows of unequal length"));
        }
        if item.extract::<i64>().is_err() {
            let place = item_text(name, objects.shape(), index);
            return Err(value_error!(
                "{place} is {item}, which does not fit 64 bits with a sign"
            ));
        }
    }
    Ok(objects.call_method1("astype", ("int64",))?.cast_into()?)
}

fn as_objects<'py>(object: &Object<'py>) -> PyResult<Array<'py>> {
    let as_array = object.py().import("numpy")?.getattr("asarray")?;
    Ok(as_array.call1((object, "object"))?.cast_into()?)
}
