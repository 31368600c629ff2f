//! Elements as they are.

use std::sync::Arc;

use super::sweep::{Kernel, Sizes, sweep};
use super::{Body, Entries, Stage};
use crate::codec::lanes::Lanes;
use crate::memory::copy_elements;
use crate::memory::streaming::{PREFETCH_DISTANCE, Streamer};

#[inline(never)]
pub(super) fn copy<S: Lanes>(simd: S, size: usize) -> Stage {
    let by_element = |entry| Stage::new([size; 2], Entries::any_strides(entry), Arc::new(size));
    let mut stage = match size {
        4 | 8 => sweep(simd, [size; 2], || InVectors),
        12 if const { S::LOADS_TRIPLES } => {
            let mut stage = sweep(simd, [size; 2], || Triples);
            stage.entries.scattering = Some(simd.entry::<Triples>());
            stage.entries.strided = stage.entries.scattering;
            stage
        }
        _ => by_element(simd.entry::<AnySize>()),
    };
    stage.entries.tight = simd.entry::<AtOnce<false>>();
    stage.entries.streaming = Some(simd.entry::<AtOnce<true>>());
    stage.tight.entry = stage.entries.tight;
    stage
}

/// Gathering and scattering vectors takes fewer loads or stores than moving each element.
struct InVectors;

impl<S: Lanes> Kernel<S> for InVectors {
    const DST_SIZE: usize = 1;
    const SRC_SIZE: usize = 1;
    const GROUP: usize = 4 * S::N;
    const GATHERS: Sizes = [4, 8];
    const SCATTERS: Sizes = [4, 8];

    #[inline(always)]
    fn convert<const K: usize>(&self, _: S, dst: &mut [u8], src: &[u8]) {
        dst.copy_from_slice(src);
    }
}

/// Tight elements, whose stride is their size.
struct AtOnce<const STREAMS: bool>;

impl<S, const STREAMS: bool> Body<S> for AtOnce<STREAMS> {
    type State = ();

    #[inline(always)]
    unsafe fn run(_: S, _: &(), dst: *mut u8, size: isize, src: *const u8, _: isize, count: usize) {
        // SAFETY: the elements are all of these bytes, and only the holder of a streamer asks for
        // the streaming entry.
        unsafe {
            if STREAMS {
                let ahead = src.wrapping_add(PREFETCH_DISTANCE);
                Streamer::of_caller().copy(dst, src, count * size as usize, ahead);
            } else {
                dst.copy_from_nonoverlapping(src, count * size as usize);
            }
        }
    }
}

/// Positions and normals, which are gathered in vectors and scattered one by one.
struct Triples;

impl<S: Lanes> Kernel<S> for Triples {
    const DST_SIZE: usize = 12;
    const SRC_SIZE: usize = 12;
    const GATHERS: Sizes = [12; 2];

    #[inline(always)]
    fn convert<const K: usize>(&self, _: S, dst: &mut [u8], src: &[u8]) {
        dst.copy_from_slice(src);
    }
}

impl<S: Lanes> Body<S> for Triples {
    type State = ();

    #[inline(always)]
    unsafe fn run(
        simd: S,
        _: &(),
        dst: *mut u8,
        dst_stride: isize,
        src: *const u8,
        src_stride: isize,
        count: usize,
    ) {
        for index in 0..count as isize {
            // SAFETY: this is one of the caller's elements, on each side.
            unsafe {
                let triple = simd.load_triple(src.offset(index * src_stride));
                simd.store_triple(triple, dst.offset(index * dst_stride));
            }
        }
    }
}

/// Its state is their size.
struct AnySize;

impl<S> Body<S> for AnySize {
    type State = usize;

    #[inline(always)]
    unsafe fn run(
        _: S,
        &size: &usize,
        dst: *mut u8,
        dst_stride: isize,
        src: *const u8,
        src_stride: isize,
        count: usize,
    ) {
        // SAFETY: the caller's obligations are the same.
        unsafe { copy_elements(dst, dst_stride, src, src_stride, count, size) }
    }
}
