//! Arrays of short vectors, as the arithmetic helpers take and give them.

use std::mem::MaybeUninit;

use dxpack_core::Scalar;
use dxpack_core::codec::Items;
use dxpack_core::format::Kind;
use dxpack_core::memory::{Crew, View};
use dxpack_core::vertex::{self, VertexError};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::arrays::{self, Array, Shape, shape_text};
use crate::error::{value_error, vertex_error};
use crate::threads::Threads;
use crate::values::typed_numbers;

type Outcome = Result<(), VertexError>;

/// Vectors whose components are on the last axis.
pub(super) struct Vectors<'py> {
    array: Array<'py>,
    pub items: Items,
    pub components: usize,
}

impl<'py> Vectors<'py> {
    pub fn new(
        object: &Bound<'py, PyAny>,
        name: &str,
        components: Option<usize>,
    ) -> PyResult<Self> {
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

    /// The shape without the axis of components.
    pub fn batch(&self) -> &[usize] {
        &self.array.shape()[..self.array.ndim() - 1]
    }

    pub fn view(&self) -> View {
        arrays::view_of(&self.array, self.items.scalar.size(), true)
    }

    /// A check for blocks of these vectors, whose numbers are from -1 to 1: it refuses integers
    /// beyond that.
    pub fn refusing_codes(&self, name: &'static str) -> impl Fn(&[[u8; 4]]) -> Outcome + use<> {
        let are_integers = self.items.scalar.kind() != Kind::Float;
        move |block| {
            if are_integers && block.iter().any(|&n| f32::from_ne_bytes(n).abs() > 1.0) {
                return Err(VertexError::InvalidArgument(format!(
                    "{name} are from -1 to 1, and these integers are codes; decode them first"
                )));
            }
            Ok(())
        }
    }

    /// A new array with `components` numbers for each vector, which `fill` writes.
    pub fn map(
        &self,
        components: usize,
        scalar: Scalar,
        fill: impl Fn(&mut [MaybeUninit<u8>], &[[u8; 4]]) -> Outcome + Sync,
    ) -> PyResult<Array<'py>> {
        let [result] = map_all([self], [components], scalar, |[dst], [src]| fill(dst, src))?;
        Ok(result)
    }
}

/// [`Vectors::map`] from several arrays, which must have one batch shape, to several.
pub(super) fn map_all<'py, const D: usize, const S: usize>(
    sources: [&Vectors<'py>; S],
    components: [usize; D],
    scalar: Scalar,
    fill: impl Fn([&mut [MaybeUninit<u8>]; D], [&[[u8; 4]]; S]) -> Outcome + Sync,
) -> PyResult<[Array<'py>; D]> {
    let (py, batch) = (sources[0].array.py(), sources[0].batch());
    if let Some(other) = sources.iter().find(|other| other.batch() != batch) {
        return Err(value_error(format_args!(
            "the shapes {} and {} must be the same before their last axes",
            shape_text(sources[0].array.shape()),
            shape_text(other.array.shape())
        )));
    }
    let mut results = components.map(|_| sources[0].array.clone());
    for (result, last) in results.iter_mut().zip(components) {
        let shape: Shape = batch.iter().copied().chain([last]).collect();
        *result = arrays::empty(py, &shape, scalar)?;
    }
    let dsts = (results.each_ref()).map(|result| arrays::view_of(result, scalar.size(), true));
    let srcs = sources.map(|source| (source.view(), source.items));
    let sizes = srcs.iter().map(|src| &src.0).chain(&dsts).map(View::size);
    let bytes = arrays::count_of(batch).saturating_mul(sizes.sum());
    // SAFETY: the arrays are alive and of one count, and the results are new and contiguous.
    let work = |crew: &dyn Crew| unsafe { vertex::map_views(&dsts, &srcs, crew, &fill) };
    Threads::default().run(py, bytes, work, vertex_error)?;
    Ok(results)
}
