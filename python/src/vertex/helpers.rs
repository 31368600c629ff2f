//! Texture transforms and skin weights.

use dxpack_core::Scalar;
use dxpack_core::vertex::{self, TextureTransform};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use super::vectors::Vectors;
use crate::arguments::{Object, Optional, optional};
use crate::arrays::{Array, shape_text};
use crate::error::value_error;
use crate::values::numbers;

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
pub fn transform_texcoords<'py>(
    coordinates: &Object<'py>,
    matrix: &Object<'py>,
    count: Optional<'_, 'py>,
    projected: bool,
) -> PyResult<Array<'py>> {
    let coordinates = Vectors::new(coordinates, "coordinates", None)?;
    let matrix = numbers(matrix, "matrix")?;
    if matrix.shape() != [4, 4] {
        let shape = shape_text(matrix.shape());
        return Err(value_error!("matrix must have shape (4, 4), not {shape}"));
    }
    let components = coordinates.components;
    let count = optional(count, "count")?.unwrap_or(components.clamp(2, 4) as u32);
    let flags = count | (u32::from(projected) * TextureTransform::PROJECTED);
    let rows = matrix.call_method0("tolist")?.extract()?;
    let transform = TextureTransform::new(rows, flags).map_err(value_error)?;
    let outputs = (transform.output_components(components)).map_err(value_error)?;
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
pub fn quantize_weights<'py>(
    weights: &Object<'py>,
    total: Optional<'_, 'py>,
) -> PyResult<Array<'py>> {
    let weights = Vectors::new(weights, "weights", None)?;
    let total = optional(total, "total")?.unwrap_or(255);
    let influences = weights.components;
    match total {
        ..=255 => weights.map(influences, Scalar::U8, |dst, src| {
            vertex::quantize_weights(dst.as_chunks_mut::<1>().0, src, influences, total)
        }),
        _ => weights.map(influences, Scalar::U16, |dst, src| {
            vertex::quantize_weights(dst.as_chunks_mut::<2>().0, src, influences, total)
        }),
    }
}
