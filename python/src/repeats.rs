//! Short calls with no options, on input that is shaped like an earlier call's.
//!
//! NumPy's input rules take longer than a short conversion. So the core's cache keeps what they
//! decided, and a call that repeats the question takes the answer. No rule is stated here.

use std::ptr::slice_from_raw_parts;

use dxpack_core::codec::{Converter, cached};
use dxpack_core::memory::Line;
use dxpack_core::{Format, Scalar};
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::Object;
use crate::arrays::{self, Array};
use crate::threads::DETACH_BYTES;

/// All that the rules look at, but for the number of elements.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    format: Format,
    decodes: bool,
    /// The type of an array's items, or `None` for `bytes`.
    scalar: Option<Scalar>,
    /// The length of a second axis, or 0 if there is none.
    row: usize,
}

/// What the rules decided: the converter, and the type and shape of the result.
struct Answer {
    converter: Converter,
    scalar: Scalar,
    /// The length of the result's second axis, or 0 if there is none.
    row: usize,
}

/// A call whose input is `bytes`, or a plain contiguous array with one or two axes.
pub struct PlainCall {
    question: Question,
    bytes: *const [u8],
}

impl PlainCall {
    #[inline]
    pub fn new(input: &Object<'_>, format: Format, decodes: bool) -> Option<Self> {
        let (scalar, row, bytes) = if let Ok(array) = input.cast_exact::<PyUntypedArray>() {
            let dtype = array.dtype();
            let scalar = arrays::scalar_of(&dtype)
                .filter(|_| array.is_c_contiguous() && !arrays::is_swapped(&dtype))?;
            let length = array.len() * dtype.itemsize();
            let bytes = slice_from_raw_parts(arrays::data(array), length);
            (Some(scalar), row_of(array)?, bytes)
        } else {
            let bytes = input.cast_exact::<PyBytes>().ok()?.as_bytes();
            (None, 0, std::ptr::from_ref(bytes))
        };
        let question = Question {
            format,
            decodes,
            scalar,
            row,
        };
        Some(Self { question, bytes })
    }

    /// The result, or `None` if the rules must decide, as they must for every error.
    ///
    /// # Safety
    ///
    /// The input is alive.
    #[inline]
    pub unsafe fn repeat<'py>(&self, py: Python<'py>) -> Option<Object<'py>> {
        let is_asked = |known: &(Question, Answer)| known.0 == self.question;
        let known = cached(is_asked, || Err(())).ok()?;
        let answer @ Answer { converter, .. } = &known.1;
        let (read, count) = (self.bytes.len(), self.bytes.len() / converter.src_size());
        let written = count * converter.dst_size();
        if count * converter.src_size() != read || read + written >= DETACH_BYTES {
            return None;
        }
        let shape = &[count, answer.row][..1 + usize::from(answer.row > 0)];
        let result = arrays::empty(py, shape, answer.scalar).ok()?;
        let dst = Line::new(arrays::data(&result), converter.dst_size() as isize);
        let src = Line::new(self.bytes.cast(), converter.src_size() as isize);
        // SAFETY: the caller vouches for the input, and the result is new.
        unsafe { converter.try_line(dst, src, count) }.then(|| result.into_any())
    }

    /// Keeps what the rules decided, if the result has one row for each element.
    pub fn remember(&self, converter: &Converter, result: &Object<'_>) -> Option<()> {
        let (result, count) = (result.cast().ok()?, self.bytes.len() / converter.src_size());
        let row = row_of(result).filter(|_| count > 1 && result.shape()[0] == count)?;
        let answer = Answer {
            converter: converter.clone(),
            scalar: arrays::scalar_of(&result.dtype())?,
            row,
        };
        let is_asked = |known: &(Question, Answer)| known.0 == self.question;
        let kept = cached(is_asked, || Ok::<_, ()>((self.question, answer)));
        kept.map(drop).ok()
    }
}

#[inline]
fn row_of(array: &Array<'_>) -> Option<usize> {
    match *array.shape() {
        [_] => Some(0),
        [_, row] if row > 0 => Some(row),
        _ => None,
    }
}
