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

use super::lanes::Lanes;

/// One step of a prepared conversion, bound to a SIMD level.
pub(super) trait Stage: Send + Sync {
    /// Converts the tightly packed elements that are all of `src` into all of `dst`.
    fn run(&self, dst: &mut [u8], src: &[u8]);
}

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
}

impl<S: Lanes, K: Kernel<S>> Stage for Sweep<S, K> {
    fn run(&self, dst: &mut [u8], src: &[u8]) {
        if src.len() < Self::SRC_GROUP {
            return run_padded(self, dst, src, Self::DST_GROUP, Self::SRC_GROUP);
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
