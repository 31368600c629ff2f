//! Memory for results. Touching fresh pages costs more than converting, so it is kept down.

use std::ptr::{null, slice_from_raw_parts_mut};

use dxpack_core::Scalar;
use dxpack_core::memory::CACHE_LINE;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arrays::{self, Array};

/// So many vertices and channels, of one type.
type Attribute = ([usize; 2], Scalar);

/// Arrays to fill. One channel gets no axis.
pub fn new_arrays<'py>(py: Python<'py>, shapes: &[Attribute]) -> PyResult<Vec<Array<'py>>> {
    let axes = |shape: &[usize; 2]| 1 + usize::from(shape[1] > 1);
    let size = |([count, channels], scalar): &Attribute| {
        (*count as u128 * (channels * scalar.size()) as u128).next_multiple_of(CACHE_LINE as u128)
    };
    let total: u128 = shapes.iter().map(size).sum();
    // glibc keeps one freed block of this size for the next call, but gives several smaller ones
    // back to the system.
    if shapes.len() < 2 || !(128 << 10..=16 << 20).contains(&total) {
        let empty = |(shape, scalar): &Attribute| arrays::empty(py, &shape[..axes(shape)], *scalar);
        return shapes.iter().map(empty).collect();
    }
    let block = arrays::empty(py, &[total as usize + CACHE_LINE], Scalar::U8)?;
    let mut offset = arrays::data(&block).addr().wrapping_neg() % CACHE_LINE;
    let view = |array @ (shape, scalar): &Attribute| {
        let view = arrays::over(&block, offset, &shape[..axes(shape)], *scalar);
        offset += size(array) as usize;
        view
    };
    shapes.iter().map(view).collect()
}

/// A buffer whose bytes the caller must write. `None` is a size that overflowed.
pub fn new_buffer(
    py: Python<'_>,
    size: Option<usize>,
) -> PyResult<(Bound<'_, PyByteArray>, *mut [u8])> {
    let size = size.and_then(|size| isize::try_from(size).ok());
    let size = size.ok_or_else(|| PyMemoryError::new_err("the buffer would be too large"))?;
    // SAFETY: with a null source the call only allocates. It gives a new bytearray, or null with an error set.
    let buffer: Bound<'_, PyByteArray> =
        unsafe { arrays::owned(py, pyo3::ffi::PyByteArray_FromStringAndSize(null(), size)) }?;
    let bytes = slice_from_raw_parts_mut(buffer.data(), buffer.len());
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(bytes);
    Ok((buffer, bytes))
}

/// NumPy does this for its own large arrays, and Python does not.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(bytes: *mut [u8]) {
    const HUGE_PAGE: usize = 2 << 20;
    // From Linux's <sys/mman.h>.
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, length: usize, advice: i32) -> i32;
    }
    let skipped = bytes.addr().wrapping_neg() % HUGE_PAGE;
    let length = bytes.len().saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within the buffer, and this advice never changes its contents.
        unsafe { madvise(bytes.cast::<u8>().add(skipped), length, MADV_HUGEPAGE) };
    }
}
