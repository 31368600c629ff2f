//! Whole-byte channels, as one flat run of numbers with no transposing.

use fearless_simd::prelude::*;

use super::Kernel;
use crate::codec::lanes::{Ints, Lanes, each, read, read_codes, write, write_codes};
use crate::codec::rules::small_float::Half;
use crate::codec::rules::{Load, Store};

/// Codes of `SIZE` bytes to floats.
#[derive(Clone, Copy)]
pub(super) struct FlatLoad<R, const SIZE: usize, const SIGNED: bool>(pub R);

impl<S: Lanes, R: Load<S>, const SIZE: usize, const SIGNED: bool> Kernel<S>
    for FlatLoad<R, SIZE, SIGNED>
{
    const UNROLLED: bool = true;
    const DST_SIZE: usize = 4;
    const SRC_SIZE: usize = SIZE;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<K, _>(
            #[inline(always)]
            |k| {
                let codes = read_codes::<S, SIZE, SIGNED>(simd, &src[k * S::N * SIZE..]);
                write::<S>(self.0.load(simd, codes), &mut dst[k * S::N * 4..], S::N * 4);
            },
        );
    }
}

/// Floats to codes of `SIZE` bytes.
#[derive(Clone, Copy)]
pub(super) struct FlatStore<R, const SIZE: usize>(pub R);

impl<S: Lanes, R: Store<S>, const SIZE: usize> Kernel<S> for FlatStore<R, SIZE> {
    const UNROLLED: bool = true;
    const DST_SIZE: usize = SIZE;
    const SRC_SIZE: usize = 4;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        let codes: [Ints<S>; K] = each(
            #[inline(always)]
            |k| self.0.store(simd, read(simd, &src[k * S::N * 4..])),
        );
        write_codes::<S, SIZE, K>(simd, codes, dst);
    }
}

/// Halves to floats, by the CPU's instruction if it has one.
#[derive(Clone, Copy)]
pub(super) struct HalfLoad;

impl<S: Lanes> Kernel<S> for HalfLoad {
    const UNROLLED: bool = true;
    const DST_SIZE: usize = 4;
    const SRC_SIZE: usize = 2;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<K, _>(
            #[inline(always)]
            |k| {
                let halves = &src[k * S::N * 2..];
                let values = match simd.load_halves(halves) {
                    Some(values) => values,
                    None => Half.load(simd, simd.widen::<2, false>(halves)),
                };
                write::<S>(values.to_bytes(), &mut dst[k * S::N * 4..], S::N * 4);
            },
        );
    }
}

/// Floats to halves, by the CPU's instruction if it has one.
#[derive(Clone, Copy)]
pub(super) struct HalfStore;

impl<S: Lanes> Kernel<S> for HalfStore {
    const UNROLLED: bool = true;
    const DST_SIZE: usize = 2;
    const SRC_SIZE: usize = 4;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        let stored: [bool; K] = each(
            #[inline(always)]
            |k| simd.store_halves(read(simd, &src[k * S::N * 4..]), &mut dst[k * S::N * 2..]),
        );
        if !stored[0] {
            FlatStore::<_, 2>(Half).convert::<K>(simd, dst, src);
        }
    }
}
