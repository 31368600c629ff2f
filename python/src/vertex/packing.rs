//! Bounding boxes, normals and tangent frames in few bits.

use std::mem::MaybeUninit;

use dxpack_core::Scalar;
use dxpack_core::memory::Crew;
use dxpack_core::vertex;
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyEllipsis;

use super::vectors::{Vectors, map_all};
use crate::arguments::{Object, Optional, optional};
use crate::arrays::Array;
use crate::error::{value_error, vertex_error};
use crate::format::format_of;
use crate::threads::Threads;
use crate::values::numbers;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fit_range, module)?)?;
    module.add_function(wrap_pyfunction!(encode_octahedral, module)?)?;
    module.add_function(wrap_pyfunction!(decode_octahedral, module)?)?;
    module.add_function(wrap_pyfunction!(reconstruct_z, module)?)?;
    module.add_function(wrap_pyfunction!(encode_tangent_frame, module)?)?;
    module.add_function(wrap_pyfunction!(decode_tangent_frame, module)?)
}

fn floats(bytes: &mut [MaybeUninit<u8>]) -> &mut [[MaybeUninit<u8>; 4]] {
    bytes.as_chunks_mut().0
}

/// The (scale, bias) with which values of shape (..., channels) fill the range of a format.
///
/// Each is an array with a number for each channel of the values, to pass to both `encode` and
/// `decode`. An axis of zero extent stores code 0. An infinity or a NaN is a ValueError.
#[pyfunction]
fn fit_range<'py>(
    values: &Object<'py>,
    format: &Object<'py>,
) -> PyResult<(Object<'py>, Object<'py>)> {
    let (py, format) = (values.py(), format_of(format)?);
    let mut values = numbers(values, "values")?.into_any();
    // As in `encode`, the values of a one-channel format have no axis of channels.
    if format.decoded().map_err(value_error)?.channels().len() == 1 {
        values = values.get_item((PyEllipsis::get(py), py.None()))?;
    }
    let values = Vectors::new(&values, "values", None)?;
    let (src, items, mut fitted) = (values.view(), values.items, None);
    let work = |crew: &dyn Crew| {
        // SAFETY: the array is alive.
        fitted = Some(unsafe { vertex::fit_view(&src, items, format, crew) }?);
        Ok(())
    };
    Threads::default().run(
        py,
        src.count().saturating_mul(src.size()),
        work,
        vertex_error,
    )?;
    let (scaling, scalar) = fitted.expect("the job has run");
    let (axes, (scale, bias)) = (..values.components, scaling.to_floats());
    let arrays = match scalar {
        Scalar::F32 => [scale, bias].map(|all| PyArray1::from_slice(py, &all[axes]).into_any()),
        _ => {
            [scaling.scale, scaling.bias].map(|all| PyArray1::from_slice(py, &all[axes]).into_any())
        }
    };
    Ok(arrays.into())
}

/// Maps directions of shape (..., 3), of any length, to float32 points of shape (..., 2) from -1 to 1.
///
/// Store the points in an SNORM format. Given the `bits` of its channels, from 2 to 16, each point
/// is the value of the best of the four codes around it, which plain rounding may miss. A vector
/// with no direction gives (0, 0), which is +z.
#[pyfunction]
#[pyo3(signature = (normals, bits=None))]
fn encode_octahedral<'py>(normals: &Object<'py>, bits: Optional<'_, 'py>) -> PyResult<Array<'py>> {
    let bits = optional(bits, "bits")?;
    Vectors::new(normals, "normals", Some(3))?.map(2, Scalar::F32, |dst, src| match bits {
        Some(bits) => vertex::encode_best_octahedral(floats(dst), src, bits),
        None => vertex::encode_octahedral(floats(dst), src),
    })
}

/// Maps points of shape (..., 2) back to float32 unit vectors of shape (..., 3).
///
/// Floats are clamped to -1 to 1. Integers beyond that are refused, since they are codes.
#[pyfunction]
fn decode_octahedral<'py>(points: &Object<'py>) -> PyResult<Array<'py>> {
    let points = Vectors::new(points, "points", Some(2))?;
    let refuse_codes = points.refusing_codes("points");
    points.map(3, Scalar::F32, |dst, src| {
        refuse_codes(src)?;
        vertex::decode_octahedral(floats(dst), src)
    })
}

/// Completes the x and y of normals, of shape (..., 2), to float32 vectors of shape (..., 3).
///
/// z is the root of 1 - x * x - y * y, or 0 where there is none. Integers beyond -1 to 1 are
/// refused, since they are codes.
#[pyfunction]
fn reconstruct_z<'py>(xy: &Object<'py>) -> PyResult<Array<'py>> {
    let xy = Vectors::new(xy, "xy", Some(2))?;
    let refuse_codes = xy.refusing_codes("x and y");
    xy.map(3, Scalar::F32, |dst, src| {
        refuse_codes(src)?;
        vertex::reconstruct_z(floats(dst), src)
    })
}

/// Turns normals of shape (..., 3) and tangents of shape (..., 4) into float32 quaternions (..., 4).
///
/// A quaternion (x, y, z, w) turns +z to the normal and +x to the tangent, which is first made
/// perpendicular. w has the sign of the tangent's w, the handedness, and is kept one step of an
/// SNORM channel of `bits` away from 0. `bits` is from 2 to 16, and 16 by default.
#[pyfunction]
#[pyo3(signature = (normals, tangents, bits=None))]
fn encode_tangent_frame<'py>(
    normals: &Object<'py>,
    tangents: &Object<'py>,
    bits: Optional<'_, 'py>,
) -> PyResult<Array<'py>> {
    let bits = optional(bits, "bits")?.unwrap_or(16);
    let normals = Vectors::new(normals, "normals", Some(3))?;
    let tangents = Vectors::new(tangents, "tangents", Some(4))?;
    let [quaternions] = map_all(
        [&normals, &tangents],
        [4],
        Scalar::F32,
        |[dst], [normals, tangents]| {
            vertex::encode_tangent_frame(floats(dst), normals, tangents, bits)
        },
    )?;
    Ok(quaternions)
}

/// Turns quaternions of shape (..., 4), of any length, into float32 (normals, tangents).
///
/// The normals have shape (..., 3), and the tangents (..., 4) with a handedness of 1 or -1 last.
/// Integers beyond -1 to 1 are refused, since they are codes.
#[pyfunction]
fn decode_tangent_frame<'py>(quaternions: &Object<'py>) -> PyResult<(Array<'py>, Array<'py>)> {
    let quaternions = Vectors::new(quaternions, "quaternions", Some(4))?;
    let refuse_codes = quaternions.refusing_codes("the numbers of a quaternion");
    let frames = map_all(
        [&quaternions],
        [3, 4],
        Scalar::F32,
        |[normals, tangents], [src]| {
            refuse_codes(src)?;
            vertex::decode_tangent_frame(floats(normals), floats(tangents), src)
        },
    )?;
    Ok(frames.into())
}
