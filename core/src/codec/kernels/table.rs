//! Tables for 8-bit sRGB sources, whose rule would cost more than a look-up.
//!
//! A table starts as the value of every code. Each later stage that works number by number is
//! then run on the table itself and left out, so the result is exact by construction.

use std::array::from_fn;
use std::sync::Arc;

use fearless_simd::prelude::*;

use super::sweep::{Kernel, sweep};
use super::{Body, Entries, Stage};
use crate::codec::lanes::{Lanes, each, read, write};
use crate::codec::level::{Compiled, baseline};
use crate::codec::rules::srgb_curve::VALUES;
use crate::codec::step::Affine;
use crate::format::{Channel, Kind};
use crate::memory::Line;

/// One element for each code, which has that code in every channel.
pub(super) struct Table {
    bytes: Vec<u8>,
    channels: usize,
}

impl Table {
    /// Floats, or doubles if it has their scale and bias.
    pub fn new(channels: &[Channel], doubles: Option<&[Affine]>) -> Self {
        let mut bytes = Vec::new();
        for code in 0..=u8::MAX {
            for (index, channel) in channels.iter().enumerate() {
                let value = match channel.kind {
                    Kind::Srgb => VALUES[usize::from(code)],
                    _ => f64::from(code) / 255.0,
                };
                match doubles.map(|scaling| scaling.get(index)) {
                    None => bytes.extend((value as f32).to_le_bytes()),
                    Some(None) => bytes.extend(value.to_le_bytes()),
                    Some(Some(by)) => bytes.extend((value * by.scale + by.bias).to_le_bytes()),
                }
            }
        }
        Self {
            bytes,
            channels: channels.len(),
        }
    }

    /// Takes over the work of `stage`, which must treat each number by itself.
    pub fn absorb(&mut self, stage: &Stage) {
        assert_eq!(self.bytes.len(), 256 * stage.src_size);
        let mut result = vec![0; 256 * stage.dst_size];
        let dst = Line::new(result.as_mut_ptr(), stage.dst_size as isize);
        let src = Line::new(self.bytes.as_ptr(), stage.src_size as isize);
        // SAFETY: each vector holds 256 of its side's elements.
        unsafe { stage.tight.run(dst, src, 256) };
        self.bytes = result;
    }

    pub fn into_stage<S: Lanes>(self, simd: S) -> Stage {
        let size = self.bytes.len() / 256 / self.channels;
        let is_grey = |element: &[u8]| {
            let mut colours = element.chunks(size).take(3);
            colours.all(|colour| *colour == element[..size])
        };
        if const { S::PERMUTES_BYTES } && self.bytes.chunks(size * self.channels).all(is_grey) {
            match size {
                2 => return self.in_registers::<S, 2>(simd),
                4 => return self.in_registers::<S, 4>(simd),
                _ => {}
            }
        }
        // Wider levels would turn the loads into gather instructions, which are slower.
        let simd = baseline();
        macro_rules! by_channels {
            ($size:literal) => {
                match self.channels {
                    1 => self.stage::<_, $size, 1>(simd),
                    2 => self.stage::<_, $size, 2>(simd),
                    3 => self.stage::<_, $size, 3>(simd),
                    _ => self.stage::<_, $size, 4>(simd),
                }
            };
        }
        match size {
            1 => by_channels!(1),
            2 => by_channels!(2),
            4 => by_channels!(4),
            _ => by_channels!(8),
        }
    }

    fn in_registers<S: Lanes, const SIZE: usize>(&self, simd: S) -> Stage {
        let element = SIZE * self.channels;
        let plane = |at: usize| from_fn(|code| self.bytes[code * element + at]);
        sweep(simd, [element, self.channels], || {
            Permuted::<SIZE>(from_fn(|byte| [plane(byte), plane(element - SIZE + byte)]))
        })
    }

    fn stage<S: Compiled, const SIZE: usize, const C: usize>(&self, simd: S) -> Stage {
        let numbers = self.bytes.as_chunks::<SIZE>().0;
        let planes: Box<[u64]> = (0..256 * C)
            .map(|at| {
                let (channel, mut word) = (at / 256, [0; 8]);
                word[channel * SIZE % 8..][..SIZE]
                    .copy_from_slice(&numbers[at % 256 * C + channel]);
                u64::from_ne_bytes(word)
            })
            .collect();
        let entries = Entries::any_strides(simd.entry::<LookUp<SIZE, C>>());
        Stage::new([SIZE * C, C], entries, Arc::new(planes))
    }
}

/// A vector of codes to numbers of `SIZE` bytes, 2 or 4, one byte of them at a time. Each byte has
/// a table for the colours, and one for every fourth code, which is the same unless that is alpha.
#[repr(align(64))]
struct Permuted<const SIZE: usize>([[[u8; 256]; 2]; SIZE]);

impl<S: Lanes, const SIZE: usize> Kernel<S> for Permuted<SIZE> {
    const DST_SIZE: usize = SIZE;
    const SRC_SIZE: usize = 1;
    const GROUP: usize = 4 * S::N;

    #[inline(always)]
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]) {
        let (codes, vector) = (read(simd, src), 4 * S::N);
        let is_fourth = S::u8s::from_fn(
            simd,
            #[inline(always)]
            |lane| lane as u8 % 4,
        )
        .simd_eq(3);
        let planes: [S::u8s; SIZE] = each(
            #[inline(always)]
            |byte| {
                let [colour, fourth] = &self.0[byte];
                is_fourth.select(
                    simd.look_up_bytes(fourth, codes),
                    simd.look_up_bytes(colour, codes),
                )
            },
        );
        let (low, high) = (
            planes[0].interleave(planes[1]),
            planes[2 % SIZE].interleave(planes[3 % SIZE]),
        );
        each::<2, _>(
            #[inline(always)]
            |half| {
                let (low, high) = [(low.0, high.0), (low.1, high.1)][half];
                if SIZE == 2 {
                    return write::<S>(low, &mut dst[half * vector..], vector);
                }
                let numbers = low
                    .bitcast::<S::u16s>()
                    .interleave(high.bitcast::<S::u16s>());
                write::<S>(numbers.0, &mut dst[2 * half * vector..], vector);
                write::<S>(numbers.1, &mut dst[(2 * half + 1) * vector..], vector);
            },
        );
    }
}

/// `C` codes to `C` numbers of `SIZE` bytes. Its state has 256 numbers for each channel in turn,
/// each at its place within a word. Joining words takes fewer stores than writing each number.
struct LookUp<const SIZE: usize, const C: usize>;

impl<S, const SIZE: usize, const C: usize> Body<S> for LookUp<SIZE, C> {
    type State = Box<[u64]>;

    #[inline(always)]
    unsafe fn run(
        _: S,
        planes: &Self::State,
        mut dst: *mut u8,
        dst_stride: isize,
        mut src: *const u8,
        src_stride: isize,
        count: usize,
    ) {
        let planes = &planes[..256 * C];
        for _ in 0..count {
            // SAFETY: this is one of the caller's elements, on each side.
            unsafe {
                for first in (0..C).step_by(8 / SIZE) {
                    let channels = first..C.min(first + 8 / SIZE);
                    let number = |c: usize| planes[256 * c + usize::from(src.add(c).read())];
                    let word = channels
                        .clone()
                        .map(number)
                        .fold(0, |word, part| word | part);
                    let bytes = &word.to_ne_bytes()[..channels.len() * SIZE];
                    (dst.add(first * SIZE)).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
                }
            }
            (dst, src) = (
                dst.wrapping_offset(dst_stride),
                src.wrapping_offset(src_stride),
            );
        }
    }
}
