//! Moving data that is larger than the CPU's caches.

#[cfg(target_arch = "x86")]
use std::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;

/// Bytes read and written from which a job is taken not to fit in the last-level cache, so that
/// streaming stores pay: they spare the read of each line that is about to be overwritten.
pub(crate) const STREAMING_THRESHOLD: usize = 24 << 20;

/// Bytes in a cache line.
pub(crate) const LINE: usize = 64;

/// How far ahead a job that is larger than the cache asks for its source.
pub(crate) const PREFETCH_DISTANCE: usize = 2048;

/// Copies `src` to `dst`, past the cache where the CPU can. Call [`stream_fence`] after the last.
///
/// # Panics
///
/// If the lengths differ.
#[inline]
pub(crate) fn stream_copy(dst: &mut [u8], src: &[u8]) {
    assert_eq!(dst.len(), src.len());
    // SAFETY: the two are separate slices of this length.
    unsafe { stream_bytes(dst.as_mut_ptr(), src.as_ptr(), src.len()) }
}

/// [`stream_copy`] for a destination that may be uninitialised.
///
/// # Safety
///
/// As [`std::ptr::copy_nonoverlapping`].
#[inline]
pub(crate) unsafe fn stream_bytes(dst: *mut u8, src: *const u8, len: usize) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    // SAFETY: the caller's obligations are the same, `copy_vectors` aligns each store, and SSE2
    // is in every x86 target.
    unsafe {
        #[target_feature(enable = "avx")]
        unsafe fn with_avx(dst: *mut u8, src: *const u8, len: usize) {
            // SAFETY: as above, and the CPU has AVX.
            unsafe {
                copy_vectors(dst, src, len, |to, from| {
                    arch::_mm256_stream_si256(to, from)
                })
            }
        }
        if is_x86_feature_detected!("avx") {
            with_avx(dst, src, len);
        } else {
            copy_vectors(dst, src, len, |to, from| arch::_mm_stream_si128(to, from));
        }
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    // SAFETY: the caller's obligations are the same.
    unsafe {
        dst.copy_from_nonoverlapping(src, len);
    }
}

/// [`stream_copy`] for one line's worth at a multiple of 16, inlined: looking for ragged ends
/// would take longer than these four stores.
#[inline(always)]
pub(crate) fn stream_aligned_line(dst: &mut [u8; LINE], src: &[u8]) {
    assert!(dst.as_ptr().addr().is_multiple_of(16) && src.len() == LINE);
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    for (to, from) in dst
        .as_chunks_mut::<16>()
        .0
        .iter_mut()
        .zip(src.as_chunks::<16>().0)
    {
        // SAFETY: `to` is 16 aligned bytes, and SSE2 is in every x86 target.
        unsafe { arch::_mm_stream_si128(to.as_mut_ptr().cast(), bytemuck::cast(*from)) };
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    dst.copy_from_slice(src);
}

/// Copies through `store` wherever `dst` has an aligned vector.
///
/// # Safety
///
/// As [`stream_bytes`].
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
unsafe fn copy_vectors<V>(dst: *mut u8, src: *const u8, len: usize, store: impl Fn(*mut V, V)) {
    let head = (dst.addr().wrapping_neg() % size_of::<V>()).min(len);
    let tail = len - (len - head) % size_of::<V>();
    // SAFETY: the head, the vectors and the tail all lie within `len`.
    unsafe {
        for at in (head..tail).step_by(size_of::<V>()) {
            store(dst.add(at).cast(), src.add(at).cast::<V>().read_unaligned());
        }
        if (head, tail) != (0, len) {
            dst.copy_from_nonoverlapping(src, head);
            (dst.add(tail)).copy_from_nonoverlapping(src.add(tail), len - tail);
        }
    }
}

/// Orders earlier streaming stores before whatever follows, as other threads see them.
#[inline]
pub(crate) fn stream_fence() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[allow(
        unused_unsafe,
        reason = "the intrinsic is safe only in newer compilers"
    )]
    // SAFETY: SSE is in every x86 target.
    unsafe {
        arch::_mm_sfence();
    }
}

/// Asks for the cache line at `address`, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch(address: *const u8) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[allow(
        unused_unsafe,
        reason = "the intrinsic is safe only in newer compilers"
    )]
    // SAFETY: a prefetch is a hint, and never faults.
    unsafe {
        arch::_mm_prefetch::<{ arch::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let _ = address;
}
