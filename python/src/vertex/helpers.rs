//! FVF codes, texture transforms, octahedral normals and skin weights.

use dxpack_core::Scalar;
use dxpack_core::codec::Items;
use dxpack_core::format::Kind;
use dxpack_core::memory::Crew;
use dxpack_core::vertex::{self, Fvf, TextureTransform, VertexError};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Optional, optional, unsigned};
use crate::arrays::{self, Array, shape_text};
use crate::error::{value_error, vertex_error};
use crate::threads::Threads;
use crate::values::{numbers, typed_numbers};

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fvf_code, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_constants, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_spelling, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_texcoord_size, module)?)?;
    module.add_function(wrap_pyfunction!(fvf_vertex_size, module)?)?;
    module.add_function(wrap_pyfunction!(transform_texcoords, module)?)?;
    module.add_function(wrap_pyfunction!(encode_octahedral, module)?)?;
    module.add_function(wrap_pyfunction!(decode_octahedral, module)?)?;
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

/// Vectors whose components are on the last axis.
struct Vectors<'py> {
    array: Array<'py>,
    items: Items,
    components: usize,
}

impl<'py> Vectors<'py> {
    fn new(object: &Bound<'py, PyAny>, name: &str, components: Option<usize>) -> PyResult<Self> {
        let (array, scalar) = typed_numbers(object, name)?;
        let last = array.shape().last().copied();
        let Some(components) = last.filter(|&last| components.is_none_or(|wanted| wanted == last))
        else {
            let wanted = components.map_or("components".to_owned(), |n| n.to_string());
            let shape = shape_text(array.shape());
            return Err(value_error(format_args!(
                "{name} must have shape (..., {wanted}), not {shape}"
            )));
        };
        let items = arrays::swapped_items(&array).unwrap_or(Items {
            scalar,
            swapped: false,
        });
        Ok(Self {
            array,
            items,
            components,
        })
    }

    /// A new array with `components` numbers for each vector, which `fill` writes.
    fn map(
        &self,
        components: usize,
        scalar: Scalar,
        fill: impl Fn(&mut [u8], &[[u8; 4]]) -> Result<(), VertexError> + Sync,
    ) -> PyResult<Array<'py>> {
        let (py, batch) = (
            self.array.py(),
            &self.array.shape()[..self.array.ndim() - 1],
        );
        let result = arrays::empty(py, &[batch, &[components]].concat(), scalar)?;
        let (dst, items) = (arrays::view_of(&result, scalar.size(), true), self.items);
        let src = arrays::view_of(&self.array, items.scalar.size(), true);
        let bytes = src.count().saturating_mul(src.size() + dst.size());
        // SAFETY: both arrays are alive, and the result is new and contiguous.
        let work = |crew: &dyn Crew| unsafe { vertex::map_view(&dst, &src, items, crew, &fill) };
        Threads::default().run(py, bytes, work, vertex_error)?;
        Ok(result)
    }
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

/// Maps directions of shape (..., 3), of any length, to float32 points of shape (..., 2) from -1 to 1.
///
/// Store the points in an SNORM format. A vector with no direction gives (0, 0), which is +z.
#[pyfunction]
fn encode_octahedral<'py>(normals: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    let encode =
        |dst: &mut [u8], src: &[_]| vertex::encode_octahedral(dst.as_chunks_mut::<4>().0, src);
    Vectors::new(normals, "normals", Some(3))?.map(2, Scalar::F32, encode)
}

/// Maps points of shape (..., 2) back to float32 unit vectors of shape (..., 3).
///
/// Floats are clamped to -1 to 1. Integers beyond that are refused, since they are codes.
#[pyfunction]
fn decode_octahedral<'py>(points: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    let points = Vectors::new(points, "points", Some(2))?;
    let are_integers = points.items.scalar.kind() != Kind::Float;
    points.map(3, Scalar::F32, |dst, src| {
        if are_integers && src.iter().any(|&n| f32::from_ne_bytes(n).abs() > 1.0) {
            let reason = "points are from -1 to 1, and these integers are codes; decode them first";
            return Err(VertexError::InvalidArgument(reason.to_owned()));
        }
        vertex::decode_octahedral(dst.as_chunks_mut::<4>().0, src)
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
