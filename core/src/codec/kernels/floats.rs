//! Kernels that have interleaved floats on one side, where scale and bias are applied.

use std::arch::asm;

use super::sweep::{Kernel, NO_SIZES, Sizes};
use crate::codec::lanes::{Floats, Lanes, each, read, write};
use crate::codec::rules::PerLane;
use crate::codec::step::Affine;

/// The floats of one turn. Those beyond the turn's own are repeats, and are never used.
pub(super) type Vectors<S> = [Floats<S>; 4];

/// Turns units, which are codes or words, into floats.
pub(super) trait Loader<S: Lanes>: Send + Sync + 'static {
    /// Bytes in a unit.
    const SIZE: usize;
    /// Floats for each unit.
    const FLOATS: usize = 1;
    /// As [`Kernel::UNROLLED`].
    const UNROLLED: bool = true;
    /// As [`Kernel::GATHERS`].
    const STRIDED: Sizes = NO_SIZES;

    /// `K` times `N` units.
    fn load<const K: usize>(&self, simd: S, src: &[u8]) -> Vectors<S>;
}

/// The reverse of a [`Loader`].
pub(super) trait Storer<S: Lanes>: Send + Sync + 'static {
    const SIZE: usize;
    const FLOATS: usize = 1;
    const UNROLLED: bool = true;
    const STRIDED: Sizes = NO_SIZES;

    fn store<const K: usize>(&self, simd: S, values: Vectors<S>, dst: &mut [u8]);
}

#[derive(Clone, Copy, PartialEq)]
enum Scaled {
    No,
    Multiplied,
    Divided,
}

/// Scale and bias for three vectors, which hold whole elements whatever the number of channels.
#[derive(Clone, Copy)]
pub(super) struct LaneScaling<S: Lanes> {
    how: Scaled,
    scale: [Floats<S>; 3],
    bias: [Floats<S>; 3],
}

impl<S: Lanes> LaneScaling<S> {
    /// With no `channels`, it changes nothing.
    pub fn new(simd: S, channels: &[Affine], inverse: bool) -> Self {
        // Dividing by a power of two is multiplying by its reciprocal, which is quicker.
        let has_exact_reciprocal = |affine: &Affine| {
            let scale = affine.scale as f32;
            scale.to_bits() << 9 == 0 && scale.recip().is_normal()
        };
        let (how, channels) = match channels {
            [] => (Scaled::No, &[Affine::IDENTITY][..]),
            _ if inverse && !channels.iter().all(has_exact_reciprocal) => {
                (Scaled::Divided, channels)
            }
            _ => (Scaled::Multiplied, channels),
        };
        let spread = |of: &dyn Fn(Affine) -> f32| {
            std::array::from_fn(|vector| PerLane { channels, vector }.spread(simd, of))
        };
        Self {
            how,
            scale: spread(&|affine| match affine.scale as f32 {
                scale if inverse && how == Scaled::Multiplied => scale.recip(),
                scale => scale,
            }),
            bias: spread(&|affine| affine.bias as f32),
        }
    }

    /// Hides the answer in each turn, or else the compiler makes a copy of every loop for each.
    #[inline(always)]
    fn is(&self, wanted: Scaled) -> bool {
        let mut how = self.how as usize;
        // SAFETY: the assembly is empty.
        unsafe { asm!("/* {} */", inout(reg) how, options(nomem, nostack, preserves_flags)) };
        how == wanted as usize
    }

    /// `map` of each vector with its scale and bias. Only three channels differ by vector.
    #[inline(always)]
    fn apply(
        &self,
        floats: usize,
        values: Vectors<S>,
        map: impl Fn(Floats<S>, Floats<S>, Floats<S>) -> Floats<S>,
    ) -> Vectors<S> {
        each(
            #[inline(always)]
            |k| {
                let own = if floats == 3 { k % 3 } else { 0 };
                map(values[k], self.scale[own], self.bias[own])
            },
        )
    }
}

/// A loader, and then value * scale + bias, unfused.
pub(super) struct Loading<S: Lanes, L>(pub L, pub LaneScaling<S>);

impl<S: Lanes, L: Loader<S>> Kernel<S> for Loading<S, L> {
    const DST_SIZE: usize = 4 * L::FLOATS;
    const SRC_SIZE: usize = L::SIZE;
    const UNROLLED: bool = L::UNROLLED;
    const GATHERS: Sizes = L::STRIDED;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        let mut values = self.0.load::<K>(simd, src);
        if !self.1.is(Scaled::No) {
            keep_branch();
            values = self.1.apply(
                L::FLOATS,
                values,
                #[inline(always)]
                |value, scale, bias| value * scale + bias,
            );
        }
        each::<4, _>(
            #[inline(always)]
            |k| {
                if k < K * L::FLOATS {
                    write::<S>(values[k], &mut dst[k * S::N * 4..], S::N * 4);
                }
            },
        );
    }
}

/// (value - bias) / scale, and then a storer.
pub(super) struct Storing<S: Lanes, T>(pub T, pub LaneScaling<S>);

impl<S: Lanes, T: Storer<S>> Kernel<S> for Storing<S, T> {
    const DST_SIZE: usize = T::SIZE;
    const SRC_SIZE: usize = 4 * T::FLOATS;
    const UNROLLED: bool = T::UNROLLED;
    const SCATTERS: Sizes = T::STRIDED;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        let mut values: Vectors<S> = each(
            #[inline(always)]
            |k| read(simd, &src[k % (K * T::FLOATS) * S::N * 4..]),
        );
        if !self.1.is(Scaled::No) {
            keep_branch();
            values = if self.1.is(Scaled::Divided) {
                keep_branch();
                self.1.apply(
                    T::FLOATS,
                    values,
                    #[inline(always)]
                    |value, scale, bias| (value - bias) / scale,
                )
            } else {
                self.1.apply(
                    T::FLOATS,
                    values,
                    #[inline(always)]
                    |value, scale, bias| (value - bias) * scale,
                )
            };
        }
        self.0.store::<K>(simd, values, dst);
    }
}

/// Stops the compiler from computing both arms of a branch that is always predicted.
#[inline(always)]
pub(super) fn keep_branch() {
    // SAFETY: the assembly is empty.
    unsafe { asm!("", options(nomem, nostack, preserves_flags)) }
}
