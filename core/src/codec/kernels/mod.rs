//! Loops that apply a rule to contiguous memory.
//!
//! Kernels belong to storage families, not to formats: their shifts, masks and scales are vectors
//! made when a conversion is prepared. So a format parsed from a name is as fast as a listed one.

mod affine;
mod build;
mod cast;
mod flat;
mod remap;
mod words;

pub(super) use build::build;

use super::lanes::Lanes;

/// One step of a prepared conversion, bound to a SIMD level.
pub(super) trait Stage: Send + Sync {
    /// Converts `count` tightly packed elements, which are all of `dst` and `src`.
    fn run(&self, dst: &mut [u8], src: &[u8], count: usize);
}

/// Converts a fixed number of units, which are numbers or words, per call.
trait Kernel<S: Lanes>: Copy + Send + Sync + 'static {
    /// Units in a group.
    const GROUP: usize = S::N;
    /// Whether the main loop should take four groups at a time.
    const UNROLLED: bool = false;

    /// Bytes in a unit: written, and read.
    fn sizes(&self) -> (usize, usize);

    /// Converts `K` groups, 1 or 4.
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]);
}

/// The most bytes in any kernel's group.
const LARGEST_GROUP: usize = 256;

/// A kernel run over any number of elements.
struct Sweep<S, K> {
    simd: S,
    kernel: K,
    units_per_element: usize,
}

impl<S: Lanes, K: Kernel<S>> Sweep<S, K> {
    #[inline(always)]
    fn whole_groups<const GROUPS: usize>(simd: S, kernel: &K, mut dst: &mut [u8], mut src: &[u8]) {
        let (dst_size, src_size) = kernel.sizes();
        while let Some((to, dst_rest)) = dst.split_at_mut_checked(GROUPS * K::GROUP * dst_size)
            && let Some((from, src_rest)) = src.split_at_checked(GROUPS * K::GROUP * src_size)
        {
            kernel.convert::<GROUPS>(simd, to, from);
            (dst, src) = (dst_rest, src_rest);
        }
    }

    #[inline(never)]
    fn at_least_one_group(&self, dst: &mut [u8], src: &[u8], units: usize) {
        self.simd.vectorize(
            #[inline(always)]
            move || {
                // A local copy lets the constants stay in registers across the stores.
                let (simd, kernel) = (self.simd, self.kernel);
                let (dst_size, src_size) = kernel.sizes();
                let mut done = if K::UNROLLED {
                    Self::whole_groups::<4>(simd, &kernel, dst, src);
                    units - units % (4 * K::GROUP)
                } else {
                    Self::whole_groups::<1>(simd, &kernel, dst, src);
                    units - units % K::GROUP
                };
                // The last group overlaps the one before it, rather than run past the end.
                while done < units {
                    let start = done.min(units - K::GROUP);
                    let to = &mut dst[start * dst_size..][..K::GROUP * dst_size];
                    kernel.convert::<1>(simd, to, &src[start * src_size..][..K::GROUP * src_size]);
                    done += K::GROUP;
                }
            },
        );
    }
}

impl<S: Lanes, K: Kernel<S>> Stage for Sweep<S, K> {
    fn run(&self, dst: &mut [u8], src: &[u8], count: usize) {
        let units = count * self.units_per_element;
        if units >= K::GROUP {
            return self.at_least_one_group(dst, src, units);
        }
        let (dst_size, src_size) = self.kernel.sizes();
        padded(dst, src, &|dst, src| {
            self.at_least_one_group(
                &mut dst[..K::GROUP * dst_size],
                &src[..K::GROUP * src_size],
                K::GROUP,
            );
        });
    }
}

/// Runs `convert` on copies that are long enough for a whole group.
#[inline(never)]
fn padded(dst: &mut [u8], src: &[u8], convert: &dyn Fn(&mut [u8], &[u8])) {
    let (mut to, mut from) = ([0; LARGEST_GROUP], [0; LARGEST_GROUP]);
    from[..src.len()].copy_from_slice(src);
    convert(&mut to, &from);
    dst.copy_from_slice(&to[..dst.len()]);
}
