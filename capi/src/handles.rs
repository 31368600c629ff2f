//! Prepared jobs that the caller owns. A handle is a boxed value.

use crate::buffers::Out;
use crate::status::{DXPACK_OK, Failure, Outcome, guard};

/// The body of every export that makes a handle.
pub(crate) unsafe fn create<T>(
    name: &str,
    handle: *mut *mut T,
    make: impl FnOnce() -> Outcome<T>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        let handle = unsafe { Out::new(name, handle) }?;
        handle.write(Box::into_raw(Box::new(make()?)));
        Ok(())
    })
}

/// What a handle from [`create`] stands for.
#[inline]
pub(crate) unsafe fn borrow<'a, T>(name: &str, handle: *const T) -> Outcome<&'a T> {
    // SAFETY: the caller vouches that it is null or alive.
    unsafe { handle.as_ref() }.ok_or_else(|| Failure::null(name))
}

/// The body of every export that frees a handle from [`create`], or null.
pub(crate) unsafe fn destroy<T>(handle: *mut T) -> i32 {
    if !handle.is_null() {
        // SAFETY: the caller vouches that it is alive, and gives it up.
        drop(unsafe { Box::from_raw(handle) });
    }
    DXPACK_OK
}
