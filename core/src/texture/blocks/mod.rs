//! The decoders of BC1 to BC7, as section 19.5 of the Direct3D 11.3 specification has them.
//!
//! A decoder turns a group of blocks, which lie side by side, into four rows of texels. BC1 to BC5
//! give each block 16 bytes of a vector: its palette fits there, and byte shuffles pick from it.
//! BC6H and BC7 give each block one 32-bit lane, and look up in tables whatever depends on its
//! mode. None has a branch, so mixed modes cost no more than one.

mod bc6h;
mod bc7;
mod bits;
mod colour;
mod palette;
mod partitions;
mod ramp;

use std::marker::PhantomData;

use self::bc6h::Bc6h;
use self::bc7::Bc7;
use self::colour::{ColourCodes, ColourFloats};
use self::palette::Divisor;
use self::ramp::{RampCodes, RampFloats};
use crate::codec::lanes::Lanes;
use crate::codec::{Body, SimdLevel, Stage, with_level};
use crate::format::{Channel, Format, Kind, Scheme};
use crate::memory::Line;

/// What a decoder gives for each channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Output {
    /// The nearest code of the plain format. BC6H gives four halves.
    Codes,
    /// The nearest float.
    Floats,
    /// As floats, the integers that [`denominator`] divides, or the codes of sRGB.
    Numerators,
}

/// Every value of a linear channel of BC1 to BC5 is an integer over this.
pub(super) fn denominator(scheme: Scheme, position: usize, is_signed: bool) -> u16 {
    match (scheme, position) {
        (Scheme::Bc4 | Scheme::Bc5, _) | (Scheme::Bc3 | Scheme::Rxgb, 3) => {
            ramp::denominator(is_signed)
        }
        (Scheme::Bc2, 3) => 15,
        _ => colour::DENOMINATORS[position],
    }
}

/// Decodes one group of blocks.
trait Decoder<S: Lanes>: Send + Sync + 'static {
    /// Bytes in a block.
    const BLOCK: usize;
    /// Bytes in a texel.
    const TEXEL: usize;
    /// Blocks in a group, which is at most [`BlockKernel::LARGEST_GROUP`].
    const GROUP: usize;

    /// Calls `put` with a row, a place among that row's vectors, and the vector.
    fn decode(&self, simd: S, blocks: &[u8], put: impl FnMut(usize, usize, S::u8s));
}

/// The loop around a decoder. Its destination's stride is the pitch of the four rows.
struct Strip<D>(PhantomData<D>);

impl<S: Lanes, D: Decoder<S>> Body<S> for Strip<D> {
    type State = D;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        decoder: &D,
        dst: *mut u8,
        pitch: isize,
        src: *const u8,
        _: isize,
        count: usize,
    ) {
        use fearless_simd::SimdBase;
        let (vector, last) = (4 * S::N, count - D::GROUP);
        for first in (0..count).step_by(D::GROUP) {
            // The last group overlaps the one before it.
            let first = first.min(last);
            let corner = dst.wrapping_add(first * 4 * D::TEXEL);
            // SAFETY: these are some of the caller's blocks.
            let blocks = unsafe {
                std::slice::from_raw_parts(src.add(first * D::BLOCK), D::GROUP * D::BLOCK)
            };
            decoder.decode(
                simd,
                blocks,
                #[inline(always)]
                |row, place, bytes| {
                    assert!(row < 4 && (place + 1) * vector <= D::GROUP * 4 * D::TEXEL);
                    // SAFETY: these bytes are texels of this group's blocks.
                    unsafe {
                        let to = corner.offset(row as isize * pitch).add(place * vector);
                        to.copy_from_nonoverlapping(bytes.as_slice().as_ptr(), vector);
                    }
                },
            );
        }
    }
}

/// One format's decoder, bound to a SIMD level.
pub(super) struct BlockKernel(Stage);

impl BlockKernel {
    /// The fewest blocks that every decoder can take.
    pub const LARGEST_GROUP: usize = 16;

    /// BC6H and BC7 give codes whatever the `output`.
    pub fn new(
        format: Format,
        scheme: Scheme,
        first: Channel,
        output: Output,
        level: SimdLevel,
    ) -> Self {
        let is_signed = first.kind == Kind::Snorm || format == const { Format::named("BC6H_SF16") };
        let divisors = std::array::from_fn(|position| match output {
            Output::Floats => Divisor::new(denominator(scheme, position, is_signed)),
            _ => Divisor::new(1),
        });
        let choice = Choice {
            scheme,
            output,
            is_signed,
            is_srgb: first.kind == Kind::Srgb,
            divisors,
        };
        Self(with_level!(level, |simd| choice.bind(simd)))
    }

    /// Decodes `count` blocks into the four rows of `rows`, each of which is tight.
    ///
    /// # Safety
    ///
    /// The blocks are readable and at least [`Self::LARGEST_GROUP`], the rows are writable, and
    /// no byte is in both.
    #[inline]
    pub unsafe fn run(&self, rows: Line, blocks: *const u8, count: usize) {
        // SAFETY: the caller's obligations are the same.
        unsafe { self.0.tight.run(rows, Line::new(blocks, 0), count) }
    }
}

struct Choice {
    scheme: Scheme,
    output: Output,
    is_signed: bool,
    is_srgb: bool,
    divisors: [Divisor; 4],
}

impl Choice {
    #[inline(never)]
    fn bind<S: Lanes>(&self, simd: S) -> Stage {
        #[inline(never)]
        fn stage<S: Lanes, D: Decoder<S>>(simd: S, make: impl FnOnce() -> D) -> Stage {
            Stage::of::<S, Strip<D>>(simd, [D::TEXEL, D::BLOCK], make())
        }
        let (is_signed, divisors) = (self.is_signed, self.divisors);
        let curve = self.is_srgb.then_some(self.output);
        match (self.scheme, self.output) {
            (Scheme::Bc1, Output::Codes) => stage(simd, || ColourCodes::<1>),
            (Scheme::Bc2, Output::Codes) => stage(simd, || ColourCodes::<2>),
            (Scheme::Bc3 | Scheme::Rxgb, Output::Codes) => stage(simd, || ColourCodes::<3>),
            (Scheme::Bc4, Output::Codes) => stage(simd, || RampCodes::<1>::new(is_signed)),
            (Scheme::Bc5, Output::Codes) => stage(simd, || RampCodes::<2>::new(is_signed)),
            (Scheme::Bc1, _) => stage(simd, || ColourFloats::<1>::new(divisors, curve)),
            (Scheme::Bc2, _) => stage(simd, || ColourFloats::<2>::new(divisors, curve)),
            (Scheme::Bc3 | Scheme::Rxgb, _) => {
                stage(simd, || ColourFloats::<3>::new(divisors, curve))
            }
            (Scheme::Bc4, _) => stage(simd, || RampFloats::<1>::new(is_signed, divisors[0])),
            (Scheme::Bc5, _) => stage(simd, || RampFloats::<2>::new(is_signed, divisors[0])),
            (Scheme::Bc6h, _) => stage(simd, || Bc6h::new(is_signed)),
            (Scheme::Bc7, _) => stage(simd, Bc7::new),
            (other, _) => unreachable!("{other:?} has no blocks"),
        }
    }
}
