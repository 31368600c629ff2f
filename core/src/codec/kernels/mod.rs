//! Loops that apply a rule to contiguous memory.
//!
//! Kernels belong to storage families, not to formats: their shifts, masks and scales are vectors
//! made when a conversion is prepared. So a format parsed from a name is as fast as a listed one.

mod affine;
mod build;
mod bytes;
mod cast;
mod flat;
mod remap;
mod words;

pub(super) use build::build;

use super::lanes::{Lanes, read};
use crate::cache::{LINE, prefetch};

/// One step of a prepared conversion, bound to a SIMD level.
pub(super) trait Stage: Send + Sync {
    /// Converts the tightly packed elements that are all of `src` into all of `dst`.
    fn run(&self, dst: &mut [u8], src: &[u8]);

    /// [`Self::run`] with prefetches and streaming stores, for a `dst` that starts a cache line
    /// and a multiple of [`STREAMED_ELEMENTS`]. Does nothing, and says so, if it has no such loop.
    fn stream(&self, _dst: &mut [u8], _src: &[u8]) -> bool {
        false
    }
}

/// Elements that make whole steps of every kernel's main loop.
pub(super) const STREAMED_ELEMENTS: usize = 64;

/// How far ahead a job that is larger than the cache asks for its source.
pub(super) const PREFETCH_DISTANCE: usize = 2048;

/// Converts a fixed number of units, which are numbers or words, per call.
trait Kernel<S: Lanes>: Copy + Send + Sync + 'static {
    /// Bytes written for each unit.
    const DST_SIZE: usize;
    /// Bytes read for each unit.
    const SRC_SIZE: usize;
    /// Units in a group.
    const GROUP: usize = S::N;
    /// Whether the main loop should take four groups at a time.
    const UNROLLED: bool = false;

    /// Converts `K` groups, 1 or 4.
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]);
}

/// The most bytes in any kernel's group.
const LARGEST_GROUP: usize = 256;

/// Units from which it pays to start the main loop on a cache line.
const ALIGN_FROM: usize = 2048;

/// A kernel run over any number of units.
struct Sweep<S, K> {
    simd: S,
    kernel: K,
}

impl<S: Lanes, K: Kernel<S>> Sweep<S, K> {
    const DST_GROUP: usize = K::GROUP * K::DST_SIZE;
    const SRC_GROUP: usize = K::GROUP * K::SRC_SIZE;

    /// Converts `GROUPS` groups at a time, and says how many groups it did.
    #[inline(always)]
    fn whole_groups<const GROUPS: usize>(simd: S, kernel: &K, dst: &mut [u8], src: &[u8]) -> usize {
        let runs = src.len() / (GROUPS * Self::SRC_GROUP);
        let to = dst[..runs * GROUPS * Self::DST_GROUP].chunks_exact_mut(GROUPS * Self::DST_GROUP);
        for (to, from) in to.zip(src.chunks_exact(GROUPS * Self::SRC_GROUP)) {
            kernel.convert::<GROUPS>(simd, to, from);
        }
        runs * GROUPS
    }

    #[inline(always)]
    fn stream_groups<const GROUPS: usize>(simd: S, kernel: &K, dst: &mut [u8], src: &[u8]) {
        let (written, vector) = (GROUPS * Self::DST_GROUP, 4 * S::N);
        for (to, from) in dst
            .chunks_exact_mut(written)
            .zip(src.chunks_exact(GROUPS * Self::SRC_GROUP))
        {
            for line in (0..from.len()).step_by(LINE) {
                prefetch(from.as_ptr().wrapping_add(line + PREFETCH_DISTANCE));
            }
            if !written.is_multiple_of(vector) {
                kernel.convert::<GROUPS>(simd, to, from);
                continue;
            }
            // The compiler keeps this in registers.
            let mut held = [0; LARGEST_GROUP];
            kernel.convert::<GROUPS>(simd, &mut held[..written], from);
            for at in (0..written).step_by(vector) {
                simd.stream(read(simd, &held[at..]), &mut to[at..]);
            }
        }
    }
}

impl<S: Lanes, K: Kernel<S>> Stage for Sweep<S, K> {
    fn stream(&self, dst: &mut [u8], src: &[u8]) -> bool {
        // Scale and bias has groups of three vectors, which do not divide every run.
        if const { S::STREAMS && K::GROUP.is_power_of_two() } {
            self.simd.vectorize(
                #[inline(always)]
                move || {
                    let (simd, kernel) = (self.simd, self.kernel);
                    if K::UNROLLED {
                        Self::stream_groups::<4>(simd, &kernel, dst, src);
                    } else {
                        Self::stream_groups::<1>(simd, &kernel, dst, src);
                    }
                },
            );
            return true;
        }
        false
    }

    fn run(&self, dst: &mut [u8], src: &[u8]) {
        if src.len() < Self::SRC_GROUP {
            return run_padded(self, dst, src, Self::DST_GROUP, Self::SRC_GROUP);
        }
        if K::GROUP.is_power_of_two()
            && src.len() >= ALIGN_FROM * K::SRC_SIZE
            && run_aligned(self, dst, src, K::DST_SIZE, K::SRC_SIZE)
        {
            return;
        }
        self.simd.vectorize(
            #[inline(always)]
            move || {
                // A local copy lets the constants stay in registers across the stores.
                let (simd, kernel) = (self.simd, self.kernel);
                let groups = if K::UNROLLED {
                    Self::whole_groups::<4>(simd, &kernel, dst, src)
                } else {
                    Self::whole_groups::<1>(simd, &kernel, dst, src)
                };
                let (mut done, units) = (groups * K::GROUP, src.len() / K::SRC_SIZE);
                // The last group overlaps the one before it, rather than run past the end.
                while done < units {
                    let start = done.min(units - K::GROUP);
                    let to = &mut dst[start * K::DST_SIZE..][..Self::DST_GROUP];
                    kernel.convert::<1>(simd, to, &src[start * K::SRC_SIZE..][..Self::SRC_GROUP]);
                    done += K::GROUP;
                }
            },
        );
    }
}

/// Runs `stage` on copies that are as long as one group.
#[inline(never)]
fn run_padded(stage: &dyn Stage, dst: &mut [u8], src: &[u8], dst_group: usize, src_group: usize) {
    let (mut to, mut from) = ([0; LARGEST_GROUP], [0; LARGEST_GROUP]);
    from[..src.len()].copy_from_slice(src);
    stage.run(&mut to[..dst_group], &from[..src_group]);
    dst.copy_from_slice(&to[..dst.len()]);
}

/// Runs `stage` in two parts, so that the wider side of the second starts a cache line: `malloc`
/// aligns to 16 bytes, and a vector that straddles two lines costs two accesses. It does nothing,
/// and says so, if there is no need or no way.
#[inline(never)]
fn run_aligned(
    stage: &dyn Stage,
    dst: &mut [u8],
    src: &[u8],
    dst_size: usize,
    src_size: usize,
) -> bool {
    let (address, size) = if dst_size >= src_size {
        (dst.as_ptr().addr(), dst_size)
    } else {
        (src.as_ptr().addr(), src_size)
    };
    // Single numbers go in fours, so that each channel keeps its lanes.
    let step = if size == 4 { 4 } else { 1 };
    let starts_line = |units: &usize| (address + units * size).is_multiple_of(LINE);
    let Some(units @ 1..) = (0..16).step_by(step).find(starts_line) else {
        return false;
    };
    let ((dst_head, dst), (src_head, src)) = (
        dst.split_at_mut(units * dst_size),
        src.split_at(units * src_size),
    );
    stage.run(dst_head, src_head);
    stage.run(dst, src);
    true
}
