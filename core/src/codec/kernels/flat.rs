//! Whole-byte channels, as one flat run of numbers with no transposing.

use super::floats::{Loader, Storer, Vectors};
use super::sweep::{NO_SIZES, Sizes};
use crate::codec::lanes::transpose::resize;
use crate::codec::lanes::{Floats, Ints, Lanes, each, read, read_codes, write, write_codes};
use crate::codec::rules::small_float::Half;
use crate::codec::rules::{Load, Store};

/// The sizes of the elements, of two or four codes of `size` bytes, that get a strided loop.
const fn strided_sizes(size: usize) -> Sizes {
    if size < 4 {
        [2 * size, 4 * size]
    } else {
        NO_SIZES
    }
}

/// Codes of `SIZE` bytes to floats.
pub(super) struct FlatLoad<R, const SIZE: usize, const SIGNED: bool>(pub R);

impl<S: Lanes, R: Load<S>, const SIZE: usize, const SIGNED: bool> Loader<S>
    for FlatLoad<R, SIZE, SIGNED>
{
    const SIZE: usize = SIZE;
    const STRIDED: Sizes = strided_sizes(SIZE);

    #[inline(always)]
    fn load<const K: usize>(&self, simd: S, src: &[u8]) -> Vectors<S> {
        resize(each::<K, _>(
            #[inline(always)]
            |k| {
                (self.0).load(
                    simd,
                    read_codes::<S, SIZE, SIGNED>(simd, &src[k * S::N * SIZE..]),
                )
            },
        ))
    }
}

/// Floats to codes of `SIZE` bytes.
pub(super) struct FlatStore<R, const SIZE: usize>(pub R);

impl<S: Lanes, R: Store<S>, const SIZE: usize> Storer<S> for FlatStore<R, SIZE> {
    const SIZE: usize = SIZE;
    const STRIDED: Sizes = strided_sizes(SIZE);

    #[inline(always)]
    fn store<const K: usize>(&self, simd: S, values: Vectors<S>, dst: &mut [u8]) {
        let codes: [Ints<S>; K] = each(
            #[inline(always)]
            |k| self.0.store(simd, values[k]),
        );
        write_codes::<S, SIZE, K>(simd, codes, dst);
    }
}

/// Halves, by the CPU's instructions if it has them.
pub(super) struct Halves;

impl<S: Lanes> Loader<S> for Halves {
    const SIZE: usize = 2;
    const STRIDED: Sizes = strided_sizes(2);

    #[inline(always)]
    fn load<const K: usize>(&self, simd: S, src: &[u8]) -> Vectors<S> {
        resize(each::<K, _>(
            #[inline(always)]
            |k| {
                let halves = &src[k * S::N * 2..];
                match simd.load_halves(halves) {
                    Some(values) => values,
                    None => Half.load(simd, simd.widen::<2, false>(halves)),
                }
            },
        ))
    }
}

impl<S: Lanes> Storer<S> for Halves {
    const SIZE: usize = 2;
    const STRIDED: Sizes = strided_sizes(2);

    #[inline(always)]
    fn store<const K: usize>(&self, simd: S, values: Vectors<S>, dst: &mut [u8]) {
        let stored: [bool; K] = each(
            #[inline(always)]
            |k| simd.store_halves(values[k], &mut dst[k * S::N * 2..]),
        );
        if !stored[0] {
            FlatStore::<_, 2>(Half).store::<K>(simd, values, dst);
        }
    }
}

/// Floats as they are, `C` to a unit, for a scale and bias that no other kernel can take on.
pub(super) struct Singles<const C: usize>;

impl<S: Lanes, const C: usize> Loader<S> for Singles<C> {
    const SIZE: usize = 4 * C;
    const FLOATS: usize = C;
    const UNROLLED: bool = C == 1;

    #[inline(always)]
    fn load<const K: usize>(&self, simd: S, src: &[u8]) -> Vectors<S> {
        each(
            #[inline(always)]
            |k| read::<S, Floats<S>>(simd, &src[k % (K * C) * S::N * 4..]),
        )
    }
}

impl<S: Lanes, const C: usize> Storer<S> for Singles<C> {
    const SIZE: usize = 4 * C;
    const FLOATS: usize = C;
    const UNROLLED: bool = C == 1;

    #[inline(always)]
    fn store<const K: usize>(&self, _: S, values: Vectors<S>, dst: &mut [u8]) {
        each::<4, _>(
            #[inline(always)]
            |k| {
                if k < K * C {
                    write::<S>(values[k], &mut dst[k * S::N * 4..], S::N * 4);
                }
            },
        );
    }
}
