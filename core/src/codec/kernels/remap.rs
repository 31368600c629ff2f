//! Moves bytes: swizzles, byte order, and channels added or dropped.
//!
//! A map is repeated for as many elements as fit in 16 bytes. Applying it is then one byte shuffle,
//! a mask that clears the constant bytes, and an OR that sets them.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::sweep::{Kernel, Sizes, sweep};
use super::{Body, Stage};
use crate::codec::lanes::{Lanes, each, read, write};
use crate::codec::step::{Byte, ByteMap};

const BLOCK: usize = 16;

/// A shuffle of as many whole elements as fit in a 16-byte block.
struct Shuffle<V> {
    from: V,
    keep: V,
    constants: V,
}

impl<S: Lanes> Kernel<S> for Shuffle<S::u8s> {
    const DST_SIZE: usize = 1;
    const SRC_SIZE: usize = 1;
    const GROUP: usize = 4 * S::N;
    const UNROLLED: bool = true;
    const GATHERS: Sizes = [4, 8];
    const SCATTERS: Sizes = [4, 8];

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        each::<K, _>(
            #[inline(always)]
            |k| {
                let bytes: S::u8s = read(simd, &src[k * 4 * S::N..]);
                let moved = bytes.swizzle_dyn_within_blocks(self.from) & self.keep | self.constants;
                write::<S>(moved, &mut dst[k * 4 * S::N..], 4 * S::N);
            },
        );
    }
}

/// For elements that change size, or do not fill a block evenly.
struct Resize<S: Lanes> {
    map: ByteMap,
    elements_per_block: usize,
    /// Elements that have a block of bytes on both sides.
    reach: usize,
    shuffle: Shuffle<u8x16<S>>,
}

impl<S: Lanes> Body<S> for Resize<S> {
    type State = Self;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        state: &Self,
        mut dst: *mut u8,
        _: isize,
        mut src: *const u8,
        _: isize,
        mut count: usize,
    ) {
        let (dst_size, src_size) = (state.map.bytes.len(), state.map.src_size);
        let (step, shuffle) = (state.elements_per_block, &state.shuffle);
        // A block's spare bytes fall on later elements, and the next block overwrites them.
        while count >= state.reach {
            // SAFETY: at least a block of each side is left.
            unsafe {
                let bytes: u8x16<S> = src.cast::<[u8; BLOCK]>().read().simd_into(simd);
                let moved = bytes.swizzle_dyn_within_blocks(shuffle.from) & shuffle.keep;
                dst.cast::<[u8; BLOCK]>()
                    .write((moved | shuffle.constants).into());
                (dst, src) = (dst.add(step * dst_size), src.add(step * src_size));
            }
            count -= step;
        }
        for element in 0..count {
            for (index, byte) in state.map.bytes.iter().enumerate() {
                // SAFETY: both bytes lie within this element.
                unsafe {
                    dst.add(element * dst_size + index).write(match *byte {
                        Byte::From(at) => src.add(element * src_size + usize::from(at)).read(),
                        Byte::Constant(value) => value,
                    });
                }
            }
        }
    }
}

/// The stage that applies `map` to elements of `sizes`. If it keeps the size and divides a block,
/// the elements may have any other size: it is applied to their bytes as they come.
#[inline(never)]
pub(super) fn remap<S: Lanes>(simd: S, sizes: [usize; 2], map: &ByteMap) -> Stage {
    let (dst_size, src_size) = (map.bytes.len(), map.src_size);
    let elements_per_block = BLOCK / src_size.max(dst_size);
    let (mut from, mut keep, mut constants) = ([0; BLOCK], [0; BLOCK], [0; BLOCK]);
    for element in 0..elements_per_block {
        for (index, byte) in (element * dst_size..).zip(&map.bytes) {
            match *byte {
                Byte::From(at) => {
                    (from[index], keep[index]) = ((element * src_size) as u8 + at, 0xFF)
                }
                Byte::Constant(value) => constants[index] = value,
            }
        }
    }
    let block: [u8x16<S>; 3] = [from, keep, constants].map(|bytes| bytes.simd_into(simd));
    if dst_size == src_size && BLOCK.is_multiple_of(src_size) {
        let [from, keep, constants] = block.map(S::u8s::block_splat);
        return sweep(simd, sizes, || Shuffle {
            from,
            keep,
            constants,
        });
    }
    let [from, keep, constants] = block;
    let state = Resize {
        map: map.clone(),
        elements_per_block,
        reach: BLOCK.div_ceil(dst_size.min(src_size)),
        shuffle: Shuffle {
            from,
            keep,
            constants,
        },
    };
    Stage::of::<S, Resize<S>>(simd, sizes, state)
}
