//! The body of every `XM*Stream` export.

use std::ptr::null_mut;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

use dxpack_core::codec::{CodecError, Converter, Options, Request, Rounding, Task};
use dxpack_core::{Format, Scalar};

use crate::status::guard;

/// One export's conversion, prepared at its first call and then kept for good.
pub(crate) struct Stream {
    task: Task,
    rounding: Rounding,
    converter: AtomicPtr<Converter>,
}

impl Stream {
    pub(crate) const fn load(format: Format, rounding: Rounding) -> Self {
        Self::new(Task::Decode(format, Some(Scalar::F32)), rounding)
    }

    pub(crate) const fn store(format: Format, rounding: Rounding) -> Self {
        Self::new(Task::Encode(format, Scalar::F32), rounding)
    }

    const fn new(task: Task, rounding: Rounding) -> Self {
        Self {
            task,
            rounding,
            converter: AtomicPtr::new(null_mut()),
        }
    }

    #[inline(always)]
    fn get(&self) -> Option<&Converter> {
        // SAFETY: it is null, or a converter that is never freed or changed.
        unsafe { self.converter.load(Acquire).as_ref() }
    }

    /// Threads that race here each make one, and the first to finish wins. A lock would hang a
    /// child that was forked meanwhile.
    #[cold]
    fn prepare(&self) -> Result<&Converter, CodecError> {
        let own = Box::into_raw(Box::new(Converter::new(&Request::new(
            self.task,
            &Options {
                rounding: self.rounding,
                ..Options::DEFAULT
            },
        ))?));
        if self
            .converter
            .compare_exchange(null_mut(), own, AcqRel, Acquire)
            .is_err()
        {
            // SAFETY: nobody else has seen it.
            drop(unsafe { Box::from_raw(own) });
        }
        Ok(self.get().expect("one thread has won"))
    }
}

/// All the exports share this one copy. It has their convention and their arguments first, so
/// each of them is an address and a jump.
///
/// # Safety
///
/// Each pointer is null, or valid for `count` elements at its stride.
#[inline(never)]
pub(crate) unsafe extern "C" fn run(
    dst: *mut u8,
    dst_stride: usize,
    src: *const u8,
    src_stride: usize,
    count: usize,
    stream: &Stream,
) -> i32 {
    // SAFETY: the caller vouches for the elements, and the core checks the rest.
    unsafe {
        if let Some(converter) = stream.get()
            && let Some(status) =
                converter.try_short_stream(dst, dst_stride, src, src_stride, count)
        {
            return status;
        }
        run_any(dst, dst_stride, src, src_stride, count, stream)
    }
}

/// Everything but the short path, out of line so that [`run`] need keep no registers.
///
/// # Safety
///
/// As [`run`].
#[inline(never)]
unsafe extern "C" fn run_any(
    dst: *mut u8,
    dst_stride: usize,
    src: *const u8,
    src_stride: usize,
    count: usize,
    stream: &Stream,
) -> i32 {
    guard(|| {
        let converter = stream.get().map_or_else(|| stream.prepare(), Ok)?;
        // SAFETY: the caller vouches for the elements, and the core checks the rest.
        Ok(unsafe { converter.run_stream(dst, dst_stride, src, src_stride, count) }?)
    })
}
