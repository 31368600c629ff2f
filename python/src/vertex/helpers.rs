//! FVF codes, texture transforms and skin weights.

use dxpack_core::Scalar;
use dxpack_core::vertex::{self, Fvf, TextureTransform};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::vectors::Vectors;
use crate::arguments::{Optional, optional, unsigned};
use crate::arrays::{Array, shape_text};
use crate::error::value_error;
use crate::values::numbers;

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fvf_code, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_constants, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_spelling, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_texcoord_size, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_vertex_size, module)?)?;
    module.add_function(wrap_pyfunction!(transform_texcoords, module)?)?;
    module.add_function(wrap_pyfunction!(quantize_weights, module)?)
}

/// The FVF code that a number or a spelling means.
#[pyfunction]
fn fvf_code(code: &Bound<'_, PyAny>) -> PyResult<u32> {
    match code.cast::<PyString>() {
        Ok(text) => Ok(text.to_cow()?.parse::<Fvf>().map_err(value_error)?.0),
        Err(_) => unsigned(code, "an FVF code"),
    }
}

/// The D3DFVF constants, by name.
#[pyfunction]
fn fvf_constants() -> Vec<(String, u32)> {
    Fvf::constants()
}

/// A code as its flags.
#[pyfunction]
fn fvf_spelling(code: u32) -> String {
    Fvf(code).to_string()
}

/// D3DFVF_TEXCOORDSIZEn(index), where n is `floats`.
#[pyfunction]
fn fvf_texcoord_size(floats: u32, index: &Bound<'_, PyAny>) -> PyResult<u32> {
    Ok(Fvf::texcoord_size(floats, unsigned(index, "index")?)
        .map_err(value_error)?
        .0)
}

/// The bytes in a vertex of a code.
#[pyfunction]
fn fvf_vertex_size(code: u32) -> PyResult<usize> {
    Fvf(code).vertex_size().map_err(value_error)
}

/// Transforms texture coordinates as Direct3D 9's fixed-function pipeline does.
///
/// `coordinates` has shape (..., 1 to 4). Each is padded with a 1 and then zeros, so (u, v) takes
/// its translation from the third row, and multiplies the 4 by 4 `matrix` as a row vector.
/// `count` is the n of D3DTTFF_COUNTn, by default the number of components but at least 2. With
/// `projected`, the first n - 1 results are divided by the last, which is dropped. A count of 0 or
/// 1 passes the coordinates through, except that 0 with `projected` divides them by their last
/// component. Inputs and results are float32.
#[pyfunction]
#[pyo3(signature = (coordinates, matrix, count=None, projected=false))]
fn transform_texcoords<'py>(
    coordinates: &Bound<'py, PyAny>,
    matrix: &Bound<'py, PyAny>,
    count: Optional<'_, 'py>,
    projected: bool,
) -> PyResult<Array<'py>> {
    let (coordinates, matrix) = (
        Vectors::new(coordinates, "coordinates", None)?,
        numbers(matrix, "matrix")?,
    );
    if matrix.shape() != [4, 4] {
        let shape = shape_text(matrix.shape());
        return Err(value_error(format_args!(
            "matrix must have shape (4, 4), not {shape}"
        )));
    }
    let components = coordinates.components;
    let count = optional(count, "count")?.unwrap_or(components.clamp(2, 4) as u32);
    let flags = count
        | if projected {
            TextureTransform::PROJECTED
        } else {
            0
        };
    let transform = TextureTransform::new(matrix.call_method0("tolist")?.extract()?, flags)
        .map_err(value_error)?;
    let outputs = transform
        .output_components(components)
        .map_err(value_error)?;
    coordinates.map(outputs, Scalar::F32, |dst, src| {
        transform.apply(dst.as_chunks_mut::<4>().0, src, components)
    })
}

/// Turns skin weights of shape (..., 1 to 32) into integers whose sum is exactly `total`.
///
/// `total` is 255 by default. The result is uint8 up to 255, and uint16 up to 65535; store it with
/// raw=True. Each integer is less than 1 from its share, and a zero stays zero. Negative weights
/// and NaN count as 0. A vertex without a positive, finite sum is a ValueError.
#[pyfunction]
#[pyo3(signature = (weights, total=None))]
fn quantize_weights<'py>(
    weights: &Bound<'py, PyAny>,
    total: Optional<'_, 'py>,
) -> PyResult<Array<'py>> {
    let (weights, total) = (
        Vectors::new(weights, "weights", None)?,
        optional(total, "total")?.unwrap_or(255),
    );
    let influences = weights.components;
    match total {
        ..=255 => weights.map(influences, Scalar::U8, |dst, src| {
            vertex::quantize_weights(dst, src, influences, total)
        }),
        _ => weights.map(influences, Scalar::U16, |dst, src| {
            vertex::quantize_weights(dst.as_chunks_mut::<2>().0, src, influences, total)
        }),
    }
}
