//! Moving data that is larger than the CPU's caches.

#[cfg(target_arch = "x86")]
use std::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;

/// Bytes read and written from which a job is taken not to fit in the last-level cache, so that
/// streaming stores pay: they spare the read of each line that is about to be overwritten.
pub const STREAMING_THRESHOLD: usize = 24 << 20;

/// Bytes in a cache line.
pub const LINE: usize = 64;

/// Copies `src` to `dst`, past the cache where the CPU can. Call [`stream_fence`] after the last.
///
/// # Panics
///
/// If the lengths differ.
#[inline]
pub fn stream_copy(dst: &mut [u8], src: &[u8]) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if is_x86_feature_detected!("avx") {
        #[target_feature(enable = "avx")]
        fn with_avx(dst: &mut [u8], src: &[u8]) {
            // SAFETY: `to` is an aligned, exclusive reference.
            copy_vectors(dst, src, |to, vector| unsafe {
                arch::_mm256_stream_si256(to, vector)
            });
        }
        // SAFETY: the CPU has AVX.
        unsafe { with_avx(dst, src) };
    } else {
        // SAFETY: `to` is an aligned, exclusive reference, and SSE2 is in every x86 target.
        copy_vectors(dst, src, |to, vector| unsafe {
            arch::_mm_stream_si128(to, vector)
        });
    }
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    dst.copy_from_slice(src);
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
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
fn copy_vectors<V: bytemuck::Pod>(dst: &mut [u8], src: &[u8], store: impl Fn(&mut V, V)) {
    assert_eq!(dst.len(), src.len());
    let (head, body, tail) = bytemuck::pod_align_to_mut::<u8, V>(dst);
    let (src_head, src_rest) = src.split_at(head.len());
    let (src_body, src_tail) = src_rest.split_at(size_of_val(body));
    for (to, from) in body.iter_mut().zip(src_body.chunks_exact(size_of::<V>())) {
        store(to, bytemuck::pod_read_unaligned(from));
    }
    if !(head.is_empty() && tail.is_empty()) {
        head.copy_from_slice(src_head);
        tail.copy_from_slice(src_tail);
    }
}

/// Orders earlier streaming stores before whatever follows, as other threads see them.
#[inline]
pub fn stream_fence() {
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
pub fn prefetch(address: *const u8) {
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
