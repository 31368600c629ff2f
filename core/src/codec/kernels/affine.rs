//! Scale and bias, on interleaved floats.

use fearless_simd::prelude::*;

use super::Kernel;
use crate::codec::lanes::{Floats, Lanes, each, read, write};
use crate::codec::rules::PerLane;
use crate::codec::step::Affine;

/// value * scale + bias, unfused; or its inverse.
#[derive(Clone, Copy)]
pub(super) struct ScaleAndBias<S: Lanes, const INVERSE: bool, const DIVIDE: bool> {
    scale: [Floats<S>; 3],
    bias: [Floats<S>; 3],
}

impl<S: Lanes, const INVERSE: bool, const DIVIDE: bool> ScaleAndBias<S, INVERSE, DIVIDE> {
    #[inline(always)]
    pub fn new(simd: S, channels: &[Affine]) -> Self {
        let scale = |affine: Affine| {
            if INVERSE && !DIVIDE {
                affine.scale.recip()
            } else {
                affine.scale
            }
        };
        Self {
            scale: each(
                #[inline(always)]
                |vector| PerLane { channels, vector }.spread(simd, scale),
            ),
            bias: each(
                #[inline(always)]
                |vector| PerLane { channels, vector }.spread(simd, |affine| affine.bias),
            ),
        }
    }
}

impl<S: Lanes, const INVERSE: bool, const DIVIDE: bool> Kernel<S>
    for ScaleAndBias<S, INVERSE, DIVIDE>
{
    /// Three vectors hold whole elements, whatever the number of channels.
    const GROUP: usize = 3 * S::N;
    const DST_SIZE: usize = 4;
    const SRC_SIZE: usize = 4;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<3, _>(
            #[inline(always)]
            |k| {
                let values: Floats<S> = read(simd, &src[k * S::N * 4..]);
                let values = match (INVERSE, DIVIDE) {
                    (false, _) => values * self.scale[k] + self.bias[k],
                    (true, false) => (values - self.bias[k]) * self.scale[k],
                    (true, true) => (values - self.bias[k]) / self.scale[k],
                };
                write::<S>(values.to_bytes(), &mut dst[k * S::N * 4..], S::N * 4);
            },
        );
    }
}
