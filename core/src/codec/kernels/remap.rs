//! Moves bytes within elements: swizzles, byte order, and channels added or dropped.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::Stage;
use crate::codec::lanes::{Lanes, read, write};
use crate::codec::step::{Byte, ByteMap};

const BLOCK: usize = 16;

/// Shuffles as many whole elements as fit in a 16-byte block.
pub(super) struct Remap<S: Lanes> {
    simd: S,
    map: ByteMap,
    elements_per_block: usize,
    from: u8x16<S>,
    keep: u8x16<S>,
    constants: u8x16<S>,
}

impl<S: Lanes> Remap<S> {
    pub fn new(simd: S, map: &ByteMap) -> Self {
        let elements_per_block = BLOCK / map.src_size.max(map.bytes.len());
        let (mut from, mut keep, mut constants) = ([0; BLOCK], [0; BLOCK], [0; BLOCK]);
        for element in 0..elements_per_block {
            for (index, byte) in (element * map.bytes.len()..).zip(&map.bytes) {
                match *byte {
                    Byte::From(at) => {
                        (from[index], keep[index]) = ((element * map.src_size) as u8 + at, 0xFF)
                    }
                    Byte::Constant(value) => constants[index] = value,
                }
            }
        }
        let [from, keep, constants] = [from, keep, constants].map(|bytes| bytes.simd_into(simd));
        Self {
            simd,
            map: map.clone(),
            elements_per_block,
            from,
            keep,
            constants,
        }
    }
}

impl<S: Lanes> Stage for Remap<S> {
    fn run(&self, mut dst: &mut [u8], mut src: &[u8]) {
        self.simd.vectorize(
            #[inline(always)]
            move || {
                let Self {
                    simd,
                    from,
                    keep,
                    constants,
                    ..
                } = *self;
                let (dst_size, src_size) = (self.map.bytes.len(), self.map.src_size);
                let (dst_step, src_step) = (
                    self.elements_per_block * dst_size,
                    self.elements_per_block * src_size,
                );
                if (dst_step, src_step) == (BLOCK, BLOCK) {
                    let [from, keep, constants] = [
                        S::u8s::block_splat(from),
                        S::u8s::block_splat(keep),
                        S::u8s::block_splat(constants),
                    ];
                    let whole = src.len() - src.len() % (4 * S::N);
                    for (to, bytes) in dst
                        .chunks_exact_mut(4 * S::N)
                        .zip(src.chunks_exact(4 * S::N))
                    {
                        let bytes: S::u8s = read(simd, bytes);
                        write::<S>(
                            (bytes.swizzle_dyn_within_blocks(from) & keep | constants).to_bytes(),
                            to,
                            4 * S::N,
                        );
                    }
                    (dst, src) = (&mut dst[whole..], &src[whole..]);
                }
                // A block's spare bytes fall on later elements, and the next block overwrites them.
                while dst.len() >= BLOCK && src.len() >= BLOCK {
                    let bytes = u8x16::from_slice(simd, &src[..BLOCK]);
                    (bytes.swizzle_dyn_within_blocks(from) & keep | constants)
                        .store_slice(&mut dst[..BLOCK]);
                    (dst, src) = (&mut dst[dst_step.min(BLOCK)..], &src[src_step.min(BLOCK)..]);
                }
                while !src.is_empty() {
                    for (to, byte) in dst.iter_mut().zip(&self.map.bytes) {
                        *to = match *byte {
                            Byte::From(at) => src[usize::from(at)],
                            Byte::Constant(value) => value,
                        };
                    }
                    (dst, src) = (&mut dst[dst_size..], &src[src_size..]);
                }
            },
        );
    }
}
