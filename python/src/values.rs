//! Unpacked values: what `encode` accepts, and where `decode` writes.

use dxpack_core::codec::{Items, Options};
use dxpack_core::format::Kind;
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PyTuple};

use crate::arguments::Object;
use crate::arrays::{self, Array, Shape, shape_text};
use crate::error::{value_error, wrong_type};
use crate::integers;

/// NumPy's limit. It ends the search of a list that holds itself.
const MAX_AXES: usize = 64;

/// Whether it is a list or a tuple.
pub fn is_list(object: &Object<'_>) -> bool {
    object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>()
}

/// An array, list or number as an array for which [`arrays::scalar_of`] has an answer.
pub fn numbers<'py>(object: &Object<'py>, name: &str) -> PyResult<Array<'py>> {
    Ok(typed_numbers(object, name)?.0)
}

#[inline]
pub fn typed_numbers<'py>(object: &Object<'py>, name: &str) -> PyResult<(Array<'py>, Scalar)> {
    let mut array = arrays::as_array(object, name)?;
    if !array.is(object) && (is_list(object) || object.is_instance_of::<PyInt>()) {
        // NumPy makes floats or objects of very large integers, and floats would saturate unseen.
        if holds_only_integers(object, name, 0)? && matches!(array.dtype().kind(), b'f' | b'O') {
            array = integers::as_int64(object, name)?;
        }
    }
    let dtype = array.dtype();
    match arrays::scalar_of(&dtype) {
        Some(scalar) => Ok((array, scalar)),
        None if array.ndim() == 0 && !array.is(object) => {
            Err(wrong_type(name, "floats or integers", object))
        }
        None => Err(type_error!(
            "{name} must be float16, float32, float64 or integers, not {dtype}"
        )),
    }
}

/// Looks through nested lists, and refuses a masked array among them.
pub fn holds_only_integers(object: &Object<'_>, name: &str, depth: usize) -> PyResult<bool> {
    if object.is_instance_of::<PyFloat>() || depth > MAX_AXES {
        Ok(false)
    } else if object.is_instance_of::<PyInt>() {
        Ok(true)
    } else if is_list(object) {
        (object.try_iter()?).try_fold(true, |all, item| {
            Ok(holds_only_integers(&item?, name, depth + 1)? && all)
        })
    } else {
        Ok(b"iu".contains(&arrays::as_array(object, name)?.dtype().kind()))
    }
}

/// The values to encode.
pub struct Values<'py> {
    pub array: Array<'py>,
    /// The type that the values are taken as.
    pub scalar: Scalar,
    /// The array's own items, if they differ from that.
    pub items: Option<Items>,
    /// Numbers in one element.
    pub channels: usize,
    /// The shape without the channel axis.
    pub batch: Shape,
}

impl<'py> Values<'py> {
    /// Reads the shape against the format, and notes in `options` if three channels go into four.
    #[inline]
    pub fn new(
        object: &Object<'py>,
        format: Format,
        options: &mut Options,
        dtype: Option<Scalar>,
    ) -> PyResult<Self> {
        let mut channels = options.value_channels(format).map_err(value_error)?;
        let (array, own) = typed_numbers(object, "values")?;
        let scalar = match dtype {
            Some(float) if float.kind() == Kind::Float => float,
            Some(integer) if own.kind() == Kind::Float => {
                return Err(type_error!(
                    "dtype is the type of the values, which are {own} and not {integer}"
                ));
            }
            _ => own,
        };
        let items = Items {
            scalar: own,
            swapped: arrays::is_swapped(&array.dtype()),
        };
        let has_four = || format.decoded().is_ok_and(|it| it.channels().len() == 4);
        let batch = match array.shape() {
            shape if channels == 1 || shape == [0] => shape,
            [batch @ .., last] if *last == channels => batch,
            [batch @ .., 3] if has_four() => {
                (channels, options.channels) = (3, Some(3));
                batch
            }
            shape => {
                let shape = wrong_shape(shape, shape.last());
                return Err(value_error!(
                    "{format} takes values of shape (..., {channels}), one for each of its channels, not {shape}"
                ));
            }
        };
        Ok(Self {
            batch: Shape::from_slice(batch),
            items: (items.swapped || own != scalar).then_some(items),
            array,
            scalar,
            channels,
        })
    }
}

/// The shape of values that are refused, and the way out if they have four `channels`.
pub fn wrong_shape(shape: &[usize], channels: Option<&usize>) -> String {
    match channels {
        Some(4) => shape_text(shape) + "; pass channels=4 to pick them out of four",
        _ => shape_text(shape),
    }
}

/// The `out` of a decode, and its number type.
pub fn output<'py>(out: &Object<'py>, dtype: Option<Scalar>) -> PyResult<(Array<'py>, Scalar)> {
    let array = arrays::existing_array(out, "out")?
        .ok_or_else(|| wrong_type("out", "an array on the CPU", out))?;
    let (array, scalar) = typed_numbers(&array, "out")?;
    arrays::check_writable(&array, "out")?;
    if let Some(dtype) = dtype.filter(|&dtype| dtype != scalar) {
        return Err(type_error!("out is {scalar}, but dtype is {dtype}"));
    }
    Ok((array, scalar))
}

/// Refuses an `out` whose shape is not the result's.
pub fn check_shape(out: &Array<'_>, shape: &[usize]) -> PyResult<()> {
    if out.shape() != shape {
        let [out, shape] = [out.shape(), shape].map(shape_text);
        return Err(value_error!(
            "out has shape {out}, but the result has shape {shape}"
        ));
    }
    Ok(())
}
