//! A tiling as a handle. Each query is written for it, and the queries that take a
//! `DxpackTiling` make one that lasts for the call.

use dxpack_core::tiling::Tiling;

use super::layout::DxpackTiling;
use crate::buffers::read;
use crate::handles::{borrow, create, destroy};
use crate::status::{DXPACK_OK, Outcome, guard};

/// A prepared tiling, which its calls need not check and work out again. Any number of threads may
/// use one at once, and a call that succeeds allocates nothing, takes no lock and reads no byte of
/// its destination.
pub struct DxpackTiler(Tiling);

/// The tiling behind a handle.
pub(super) unsafe fn tiling_of<'a>(tiler: *const DxpackTiler) -> Outcome<&'a Tiling> {
    // SAFETY: the caller vouches for the handle.
    Ok(&unsafe { borrow("tiler", tiler) }?.0)
}

/// The body of every query that takes a `DxpackTiling` in place of a handle.
pub(super) unsafe fn with_tiler(
    tiling: *const DxpackTiling,
    call: impl FnOnce(&DxpackTiler) -> i32,
) -> i32 {
    let mut status = DXPACK_OK;
    let made = guard(|| {
        // SAFETY: the caller keeps the crate's rule for pointers.
        status = call(&DxpackTiler(unsafe { read("tiling", tiling) }?.to_core()?));
        Ok(())
    });
    if made == DXPACK_OK { status } else { made }
}

/// Prepares `tiling`, which it does not keep. Free the result with dxpack_tiler_destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_create(
    tiler: *mut *mut DxpackTiler,
    tiling: *const DxpackTiling,
) -> i32 {
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        create("tiler", tiler, || {
            Ok(DxpackTiler(read("tiling", tiling)?.to_core()?))
        })
    }
}

/// Frees a tiler that no thread is using. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dxpack_tiler_destroy(tiler: *mut DxpackTiler) -> i32 {
    // SAFETY: the caller vouches for the handle.
    unsafe { destroy(tiler) }
}
