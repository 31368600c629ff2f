//! Conversions on memory that comes from C or Python, where the two buffers may overlap.

use std::ptr::{slice_from_raw_parts, slice_from_raw_parts_mut};
use std::slice;

use super::geometry::Region;
use super::pipeline::Buffers;
use super::{CodecError, Converter, Extent, Placement};

/// Checked regions whose offsets are addresses.
struct Addressed {
    dst: Region,
    src: Region,
}

/// Moves `region` to the address space, which it must not run off the end of.
fn addressed(
    region: Region,
    buffer: *const [u8],
    name: &'static str,
) -> Result<Region, CodecError> {
    if buffer.is_null() {
        return Err(CodecError::NullPointer { buffer: name });
    }
    match buffer.addr().checked_add(region.end()) {
        Some(_) => Ok(region.at(buffer.addr() + region.offset)),
        None => Err(CodecError::SizeOverflow {
            count: 1,
            step: region.end(),
            before: buffer.addr(),
        }),
    }
}

impl Converter {
    /// `None` if there is nothing to convert, in which case the pointers may be null.
    ///
    /// # Safety
    ///
    /// As [`Self::run_raw`].
    unsafe fn check_addressed(
        &self,
        dst: *mut [u8],
        dst_at: Placement,
        src: *const [u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<Option<Addressed>, CodecError> {
        let (to, from) = self.regions(dst.len(), dst_at, src.len(), src_at, extent)?;
        if extent.is_empty() {
            return Ok(None);
        }
        let regions = Addressed {
            dst: addressed(to, dst, "destination")?,
            src: addressed(from, src, "source")?,
        };
        regions.dst.check_overlap(&regions.src, extent)?;
        // SAFETY: the caller vouches for the source, which reaches at least this far.
        let values = unsafe { slice::from_raw_parts(src.cast(), from.end()) };
        self.check_region(values, &from, extent)?;
        Ok(Some(regions))
    }

    /// [`Self::run_at`] for buffers that may be null, or overlap as [`Self::run_within`] allows.
    ///
    /// # Safety
    ///
    /// Unless null, `src` must be readable and `dst` writable as far as their elements reach, and
    /// nothing else may write those elements, or read the destination's, during the call.
    pub unsafe fn run_raw(
        &self,
        dst: *mut [u8],
        dst_at: Placement,
        src: *const [u8],
        src_at: Placement,
        extent: Extent,
    ) -> Result<(), CodecError> {
        // SAFETY: the caller's obligations are the same.
        let Some(Addressed { dst: to, src: from }) =
            (unsafe { self.check_addressed(dst, dst_at, src, src_at, extent) })?
        else {
            return Ok(());
        };
        let (dst, src) = (dst.cast::<u8>(), src.cast::<u8>());
        if to.is_apart_from(&from) {
            // SAFETY: each slice covers one region, and the two have no byte in common.
            let buffers = unsafe {
                Buffers::Separate {
                    dst: slice::from_raw_parts_mut(dst.with_addr(to.offset), to.spans[3]),
                    src: slice::from_raw_parts(src.with_addr(from.offset), from.spans[3]),
                }
            };
            self.execute(buffers, &to.at(0), &from.at(0), extent);
        } else {
            let (start, end) = (to.offset.min(from.offset), to.end().max(from.end()));
            // SAFETY: regions that overlap lie in one allocation, and this is its only slice.
            let both = unsafe { slice::from_raw_parts_mut(dst.with_addr(start), end - start) };
            self.execute(
                Buffers::Shared(both),
                &to.at(to.offset - start),
                &from.at(from.offset - start),
                extent,
            );
        }
        Ok(())
    }

    /// Converts a short, tightly packed row with next to no overhead. If the job is anything
    /// else, or would be refused, it does nothing and returns `false`. It never panics.
    ///
    /// # Safety
    ///
    /// As [`Self::run_raw`].
    #[inline(always)]
    pub unsafe fn try_short_stream(
        &self,
        dst: *mut u8,
        dst_stride: usize,
        src: *const u8,
        src_stride: usize,
        count: usize,
    ) -> bool {
        let (dst_len, src_len) = (
            count.wrapping_mul(dst_stride),
            count.wrapping_mul(src_stride),
        );
        if let Some(direct) = &self.direct
            && (dst_stride, src_stride) == (self.dst_size(), self.src_size())
            && count < SHORT_STREAM_LIMIT
            && dst.addr().wrapping_sub(src.addr()) >= src_len
            && src.addr().wrapping_sub(dst.addr()) >= dst_len
            && !dst.is_null()
            && !src.is_null()
        {
            // SAFETY: the caller vouches for the elements, which are all of both slices.
            unsafe {
                direct.run(
                    slice::from_raw_parts_mut(dst, dst_len),
                    slice::from_raw_parts(src, src_len),
                )
            };
            return true;
        }
        false
    }

    /// [`Self::run_raw`] for one strided row in buffers of unknown length.
    ///
    /// # Safety
    ///
    /// As [`Self::run_raw`].
    #[inline]
    pub unsafe fn run_stream(
        &self,
        dst: *mut u8,
        dst_stride: usize,
        src: *const u8,
        src_stride: usize,
        count: usize,
    ) -> Result<(), CodecError> {
        // SAFETY: the caller's obligations are the same.
        if unsafe { self.try_short_stream(dst, dst_stride, src, src_stride, count) } {
            return Ok(());
        }
        let (dst, src) = (
            slice_from_raw_parts_mut(dst, usize::MAX),
            slice_from_raw_parts(src, usize::MAX),
        );
        let (dst_at, src_at) = (
            Placement::strided(0, dst_stride),
            Placement::strided(0, src_stride),
        );
        // SAFETY: as above.
        unsafe { self.run_raw(dst, dst_at, src, src_at, Extent::line(count)) }
    }
}

/// Few enough elements that no size overflows and streaming stores would not pay.
const SHORT_STREAM_LIMIT: usize = 1 << 16;
