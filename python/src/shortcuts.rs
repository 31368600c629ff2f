//! Small calls with no options, on an int or a plain row of elements. They skip the general rules,
//! which would take longer than the conversion, and give the same result.

use std::sync::OnceLock;

use dxpack_core::codec::{Converter, Options};
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescr, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

use crate::arrays;
use crate::error::value_error;
use crate::jobs::DETACH_BYTES;
use crate::packed::item_of;

type Outcome<'py> = Option<PyResult<Bound<'py, PyAny>>>;

/// A format's routes, made on first use. A format that cannot be converted has none.
#[derive(Default)]
pub struct Shortcuts(OnceLock<Option<Box<Routes>>>);

struct Routes {
    decode: Route,
    encode_float32: Route,
    encode_float64: Route,
}

/// From arrays of shape `(n, src_items)` to `(n, dst_items)`. A length of 1 is no axis.
struct Route {
    converter: Converter,
    src_dtype: Py<PyArrayDescr>,
    src_items: usize,
    dst_scalar: Scalar,
    dst_items: usize,
}

impl Shortcuts {
    /// `None` if the general rules must decide.
    #[inline]
    pub fn decode<'py>(&self, data: &Bound<'py, PyAny>, format: &Format) -> Outcome<'py> {
        let route = &self.routes(data.py(), format)?.decode;
        let size = route.converter.src_size();
        if let Ok(bytes) = data.cast_exact::<PyBytes>() {
            let bytes = Some(bytes.as_bytes()).filter(|bytes| bytes.len().is_multiple_of(size))?;
            // SAFETY: the bytes are that many elements.
            unsafe { route.run(data.py(), bytes.as_ptr(), Some(bytes.len() / size)) }
        } else if data.is_exact_instance_of::<PyInt>() {
            let word = data.extract::<u64>().ok()?.to_le_bytes();
            let (element, rest) = word.split_at_checked(size)?;
            if rest.iter().any(|&byte| byte != 0) {
                return None;
            }
            // SAFETY: the bytes are one element.
            unsafe { route.run(data.py(), element.as_ptr(), None) }
        } else {
            route.run_array(data)
        }
    }

    /// `None` if the general rules must decide.
    #[inline]
    pub fn encode<'py>(&self, values: &Bound<'py, PyAny>, format: &Format) -> Outcome<'py> {
        let routes = self.routes(values.py(), format)?;
        (routes.encode_float32.run_array(values))
            .or_else(|| routes.encode_float64.run_array(values))
    }

    #[inline]
    fn routes(&self, py: Python<'_>, format: &Format) -> Option<&Routes> {
        if self.0.get().is_none() {
            // Made outside the lock, since NumPy may let go of the GIL. A second copy is dropped.
            let _ = self.0.set(Routes::new(py, *format).map(Box::new));
        }
        self.0.get()?.as_deref()
    }
}

impl Routes {
    #[cold]
    fn new(py: Python<'_>, format: Format) -> Option<Self> {
        let (texel, options) = (format.texel().ok()?, Options::default());
        let route = |converter: Converter, src: Scalar, dst: Scalar| Route {
            src_dtype: arrays::dtype(py, src).unbind(),
            src_items: converter.src_size() / src.size(),
            dst_scalar: dst,
            dst_items: converter.dst_size() / dst.size(),
            converter,
        };
        let (item, value) = (item_of(texel), texel.value_type());
        let encode = |float| {
            Some(route(
                Converter::encoder(format, float, &options).ok()?,
                float,
                item,
            ))
        };
        Some(Self {
            decode: route(
                Converter::decoder(format, value, &options).ok()?,
                item,
                value,
            ),
            encode_float32: encode(Scalar::F32)?,
            encode_float64: encode(Scalar::F64)?,
        })
    }
}

impl Route {
    #[inline]
    fn run_array<'py>(&self, object: &Bound<'py, PyAny>) -> Outcome<'py> {
        let array = object.cast_exact::<PyUntypedArray>().ok()?;
        let count = match (array.shape(), self.src_items) {
            (&[count], 1) => count,
            (&[count, last], items @ 2..) if last == items => count,
            _ => return None,
        };
        if !array.is_c_contiguous() || !array.dtype().is(&self.src_dtype) {
            return None;
        }
        // SAFETY: the array is that many elements, side by side.
        unsafe { self.run(object.py(), arrays::data(array), Some(count)) }
    }

    /// # Safety
    ///
    /// `src` points to `batch` elements, or to one if there is no batch axis.
    #[inline]
    unsafe fn run<'py>(
        &self,
        py: Python<'py>,
        src: *const u8,
        batch: Option<usize>,
    ) -> Outcome<'py> {
        let count = batch.unwrap_or(1);
        let (dst_size, src_size) = (self.converter.dst_size(), self.converter.src_size());
        if count.saturating_mul(dst_size + src_size) >= DETACH_BYTES {
            return None;
        }
        let shape = &[count, self.dst_items][usize::from(batch.is_none())..self.dst_items.min(2)];
        Some(
            arrays::empty(py, shape, self.dst_scalar).and_then(|result| {
                let dst = arrays::data(&result);
                // SAFETY: the result is new and holds `count` elements, as `src` does.
                unsafe {
                    self.converter
                        .run_stream(dst, dst_size, src, src_size, count)
                }
                .map_err(value_error)?;
                Ok(result.into_any())
            }),
        )
    }
}
