//! Moving data that is larger than the CPU's caches.

#[cfg(target_arch = "x86")]
use std::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;
use std::marker::PhantomData;

/// Bytes read and written from which a job is taken not to fit in the last-level cache, so that
/// streaming stores pay: they spare the read of each line that is about to be overwritten.
pub(crate) const STREAMING_THRESHOLD: usize = 24 << 20;

/// Bytes in a cache line.
pub const CACHE_LINE: usize = 64;

/// How far ahead a job that is larger than the cache asks for its source.
pub(crate) const PREFETCH_DISTANCE: usize = 2048;

/// Bytes in one streaming store, which must start at a multiple of this.
pub(crate) const STORE: usize = 16;

/// Runs `work`, and then orders its streaming stores before whatever follows, as other threads see
/// them. A panic does not skip that.
#[inline(always)]
pub(crate) fn fenced(work: impl FnOnce(Streamer<'_>)) {
    let _fence = Fence;
    work(Streamer(PhantomData));
}

/// [`fenced`] if the job `streams`. Otherwise `work` has no streamer.
#[inline(always)]
pub(crate) fn fenced_if(streams: bool, work: impl FnOnce(Option<Streamer<'_>>)) {
    let _fence = streams.then(|| Fence);
    work(streams.then_some(Streamer(PhantomData)));
}

struct Fence;

impl Drop for Fence {
    #[inline]
    fn drop(&mut self) {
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
}

/// The right to write past the cache. It can leave neither [`fenced`] nor its thread.
#[derive(Clone, Copy)]
pub(crate) struct Streamer<'a>(PhantomData<*const &'a Fence>);

impl Streamer<'_> {
    /// For a kernel, whose signature has no room for its caller's streamer.
    ///
    /// # Safety
    ///
    /// The caller holds one.
    #[inline(always)]
    pub unsafe fn of_caller() -> Self {
        Self(PhantomData)
    }

    /// Copies [`STORE`] bytes.
    ///
    /// # Safety
    ///
    /// As [`std::ptr::copy_nonoverlapping`], and `dst` is a multiple of [`STORE`].
    #[inline(always)]
    pub unsafe fn store(self, dst: *mut u8, src: *const u8) {
        // SAFETY: the caller's obligations are the same, and SSE2 is in every x86 target.
        unsafe {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            arch::_mm_stream_si128(dst.cast(), arch::_mm_loadu_si128(src.cast()));
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            dst.copy_from_nonoverlapping(src, STORE);
        }
    }

    /// Copies `len` bytes, and meanwhile asks for as many from `ahead`, which need not be valid.
    ///
    /// # Safety
    ///
    /// As [`std::ptr::copy_nonoverlapping`].
    #[inline(always)]
    pub unsafe fn copy(self, dst: *mut u8, src: *const u8, len: usize, ahead: *const u8) {
        let (mut at, mut end) = (0, len);
        // SAFETY: everything lies within `len`, and each store is at a multiple of its size.
        unsafe {
            if !(dst.addr() | len).is_multiple_of(STORE) {
                // A line that gets both kinds of store costs as much as dozens that get one.
                at = (dst.addr().wrapping_neg() % CACHE_LINE).min(len);
                end = len - (len - at) % CACHE_LINE;
                dst.copy_from_nonoverlapping(src, at);
                (dst.add(end)).copy_from_nonoverlapping(src.add(end), len - end);
            }
            let store = |at| self.store(dst.add(at), src.add(at));
            while at + CACHE_LINE <= end {
                prefetch(ahead.wrapping_add(at));
                (0..CACHE_LINE / STORE).for_each(|unit| store(at + unit * STORE));
                at += CACHE_LINE;
            }
            (at..end).step_by(STORE).for_each(store);
        }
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
