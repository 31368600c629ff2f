//! Python's integers, alone or in lists.

use dxpack_core::Format;
use dxpack_core::codec::word_range;
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt};

use crate::arguments::Object;
use crate::arrays::{Array, Shape, item_text};
use crate::error::{value_error, wrong_type};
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
        let word = match item
            .extract::<i64>()
            .map(i128::from)
            .or_else(|_| item.extract())
        {
            Ok(word) => range.contains(&word).then_some(word as u128),
            Err(_) => item.extract().ok().filter(|_| size == size_of::<u128>()),
        };
        word.map(u128::to_le_bytes).ok_or_else(|| {
            value_error(format_args!(
                "{} is {item}, which does not fit the {} bits of {format}",
                place(),
                8 * size
            ))
        })
    };
    if !is_list(object) {
        return Ok((
            PyBytes::new(py, &word(object, &[], 0)?[..size]),
            Shape::new(),
        ));
    }
    let objects = as_objects(object)?;
    let bytes = PyBytes::new_with(py, objects.len().saturating_mul(size), |bytes| {
        let items = objects
            .call_method0("ravel")?
            .try_iter()?
            .zip(bytes.chunks_exact_mut(size));
        items.enumerate().try_for_each(|(index, (item, element))| {
            element.copy_from_slice(&word(&item?, objects.shape(), index)?[..size]);
            Ok(())
        })
    })?;
    holds_only_integers(object, "data", 0)?;
    Ok((bytes, Shape::from_slice(objects.shape())))
}

/// Nested lists of integers as int64, or an error that names one that is too large.
pub fn as_int64<'py>(object: &Bound<'py, PyAny>, name: &str) -> PyResult<Array<'py>> {
    let objects = as_objects(object)?;
    for (index, item) in objects.call_method0("ravel")?.try_iter()?.enumerate() {
        let item = item?;
        // NumPy before 1.24 makes objects of ragged rows.
        if is_list(&item) {
            return Err(value_error(format_args!(
                "{name} has rows of unequal length"
            )));
        }
        if item.extract::<i64>().is_err() {
            let place = item_text(name, objects.shape(), index);
            return Err(value_error(format_args!(
                "{place} is {item}, which does not fit 64 bits with a sign"
            )));
        }
    }
    Ok(objects.call_method1("astype", ("int64",))?.cast_into()?)
}

fn as_objects<'py>(object: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    let numpy = object.py().import("numpy")?;
    Ok(numpy
        .call_method1("asarray", (object, "object"))?
        .cast_into()?)
}
