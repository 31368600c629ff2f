//! The arithmetic of each kind of channel, written once for every vector width.
//!
//! A rule turns codes into floats or back, lane by lane, and knows nothing of memory. No rule
//! computes with a denormal whose value matters, so flush-to-zero changes no result.

pub(super) mod directxmath;
pub(super) mod doubles;
pub(super) mod fixed;
pub(super) mod rescale;
pub(super) mod shared_exponent;
pub(super) mod small_float;
pub(super) mod srgb;
pub(super) mod srgb_curve;
pub(super) mod unit_vector;

use fearless_simd::prelude::*;

use super::lanes::{Floats, Ints, Lanes, each};

/// Codes to floats.
pub(super) trait Load<S: Lanes>: Copy + Send + Sync + 'static {
    fn load(&self, simd: S, codes: Ints<S>) -> Floats<S>;
}

/// Floats to codes. The bits above a code's width are left undefined.
pub(super) trait Store<S: Lanes>: Copy + Send + Sync + 'static {
    fn store(&self, simd: S, values: Floats<S>) -> Ints<S>;
}

/// 1.5 * 2^23. Adding it rounds a float within 2^22 of zero to the nearest integer, ties to even,
/// and leaves that integer in the low bits.
pub(super) const ROUNDER: f32 = 12_582_912.0;

/// [`ROUNDER`] for doubles: 1.5 * 2^52.
pub(super) const DOUBLE_ROUNDER: f64 = (3u64 << 51) as f64;

/// 2^`exponent`, for a normal float.
#[inline(always)]
pub(super) const fn power_of_two(exponent: i32) -> f32 {
    f32::from_bits(((127 + exponent) as u32) << 23)
}

/// The constants of up to four channels, repeated across interleaved vectors.
#[derive(Clone, Copy)]
pub(super) struct PerLane<'a, T> {
    pub channels: &'a [T],
    /// Which vector of a run: with three channels, each starts on a different one.
    pub vector: usize,
}

impl<'a, T: Copy> PerLane<'a, T> {
    #[inline(always)]
    pub fn new(channels: &'a [T]) -> Self {
        Self {
            channels,
            vector: 0,
        }
    }

    #[inline(always)]
    pub fn spread<S: Lanes, V: SimdBase<S>>(
        self,
        simd: S,
        constant: impl Fn(T) -> V::Element,
    ) -> V {
        let (channels, last) = (self.channels, self.channels.len() - 1);
        let constants = each::<4, _>(
            #[inline(always)]
            |index| constant(channels[index.min(last)]),
        );
        if last == 2 {
            let first = self.vector * V::LEN;
            let rotated = each::<3, _>(
                #[inline(always)]
                |index| constants[(first + index) % 3],
            );
            return V::from_fn(
                simd,
                #[inline(always)]
                |lane| rotated[lane % 3],
            );
        }
        let block = each::<4, _>(
            #[inline(always)]
            |index| constants[index & last],
        );
        V::from_fn(
            simd,
            #[inline(always)]
            |lane| block[lane % 4],
        )
    }
}
