//! The vector loop that tells whether all numbers lie within their channels' bounds.
//!
//! The bounds are laid out as the numbers are, element after element, so a vector of numbers is
//! compared with the vector of bounds at the same place in a period. Nothing is transposed.
//! A NaN fails both comparisons.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::SimdLevel;
use super::kernels::{Body, Stage};
use super::lanes::{Lanes, read};
use super::level::with_level;
use crate::format::Scalar;
use crate::memory::Line;

/// Bytes that are whole elements of every size, and whole vectors of every width.
const PERIOD: usize = 192;

/// The lowest and the highest safe number at each byte of a period, and for one vector more.
type Bounds = [[u8; PERIOD + 64]; 2];

pub(super) struct Filter(Stage);

impl Filter {
    /// For elements of one number for each channel, whose lowest and highest are given as bytes.
    pub fn new(scalar: Scalar, ranges: &[[[u8; 8]; 2]], level: SimdLevel) -> Self {
        let mut bounds: Bounds = [[0; _]; 2];
        for (end, bytes) in bounds.iter_mut().enumerate() {
            let numbers = bytes.chunks_exact_mut(scalar.size());
            for (number, range) in numbers.zip(ranges.iter().cycle()) {
                number.copy_from_slice(&range[end][..scalar.size()]);
            }
        }
        let size = scalar.size() * ranges.len();
        Self(with_level!(level, |simd| build(
            simd, scalar, size, &bounds
        )))
    }

    /// Bytes in an element.
    pub fn size(&self) -> usize {
        self.0.src_size
    }

    /// Whether all are within bounds. It may say no to fewer than 64 bytes or 16 elements, and to a stride that it
    /// has no loop for.
    ///
    /// # Safety
    ///
    /// The elements are readable.
    #[inline(always)]
    pub unsafe fn passes(&self, numbers: Line, count: usize) -> bool {
        let mut passes = false;
        let answer = Line::new((&raw mut passes).cast(), 1);
        if let Some(call) = self.0.between(answer, numbers) {
            // SAFETY: the loop reads the caller's numbers, and may write one `bool`.
            unsafe { call.run(answer, numbers, count) };
        }
        passes
    }
}

fn build<S: Lanes>(simd: S, scalar: Scalar, size: usize, bounds: &Bounds) -> Stage {
    macro_rules! stage {
        ($vector:ident) => {
            Stage::of::<S, Adjacent<S::$vector>>(simd, [1, size], *bounds)
        };
    }
    match scalar {
        Scalar::U8 => stage!(u8s),
        Scalar::I8 => stage!(i8s),
        Scalar::U16 => stage!(u16s),
        Scalar::I16 => stage!(i16s),
        Scalar::U32 => stage!(u32s),
        Scalar::I32 => stage!(i32s),
        Scalar::U64 => stage!(u64s),
        Scalar::I64 => stage!(i64s),
        Scalar::F64 => stage!(f64s),
        Scalar::F32 | Scalar::F16 => match size {
            8 => stage!(f32s).gathering::<S, Gathered<8>>(simd),
            12 => stage!(f32s).gathering::<S, Gathered<12>>(simd),
            16 => stage!(f32s).gathering::<S, Gathered<16>>(simd),
            _ => stage!(f32s),
        },
    }
}

#[inline(always)]
fn within<S: Lanes, V: SimdBase<S>>(numbers: V, low: V, high: V) -> V::Mask {
    numbers.simd_ge(low) & numbers.simd_le(high)
}

/// Compares vectors of type `V` with their bounds.
struct Adjacent<V>(PhantomData<V>);

impl<S: Lanes, V: SimdBase<S, ByteVector = S::u8s>> Body<S> for Adjacent<V> {
    type State = Bounds;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        bounds: &Bounds,
        dst: *mut u8,
        _: isize,
        src: *const u8,
        size: isize,
        count: usize,
    ) {
        let (vector, len) = (4 * S::N, count * size as usize);
        // SAFETY: the caller's elements are tight.
        let bytes = unsafe { std::slice::from_raw_parts(src, len) };
        macro_rules! compare {
            ($bytes:expr, $at:expr) => {
                within::<S, V>(
                    read(simd, $bytes),
                    read(simd, &bounds[0][$at..]),
                    read(simd, &bounds[1][$at..]),
                )
            };
        }
        let Some(last) = len.checked_sub(vector) else {
            return;
        };
        let (periods, rest) = bytes.as_chunks::<PERIOD>();
        let mut all = compare!(&bytes[last..], last % PERIOD);
        for period in periods {
            for k in 0..PERIOD / vector {
                all &= compare!(&period[k * vector..], k * vector);
            }
        }
        for k in 0..rest.len() / vector {
            all &= compare!(&rest[k * vector..], k * vector);
        }
        // SAFETY: the destination is one byte.
        unsafe { dst.write(all.all_true().into()) };
    }
}

/// The same for floats, in `N` or more elements of `SIZE` bytes with gaps between them.
struct Gathered<const SIZE: usize>;

impl<S: Lanes, const SIZE: usize> Body<S> for Gathered<SIZE> {
    type State = Bounds;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        bounds: &Bounds,
        dst: *mut u8,
        _: isize,
        src: *const u8,
        stride: isize,
        count: usize,
    ) {
        let (vectors, Some(last)) = (SIZE.next_power_of_two() / 4, count.checked_sub(S::N)) else {
            return;
        };
        macro_rules! gather {
            ($next:expr, $stride:expr) => {
                // SAFETY: these are some of the caller's elements, or the bounds of one.
                unsafe { simd.gather::<SIZE>($next, $stride, S::N / vectors) }.bitcast()
            };
        }
        let low: S::f32s = gather!(&mut bounds[0].as_ptr(), 0);
        let high: S::f32s = gather!(&mut bounds[1].as_ptr(), 0);
        for first in (0..count).step_by(S::N) {
            let mut next = src.wrapping_offset(first.min(last) as isize * stride);
            let mut all = within(gather!(&mut next, stride), low, high);
            for _ in 1..vectors {
                all &= within(gather!(&mut next, stride), low, high);
            }
            // With a branch, no turn waits for the result of the one before.
            if all.any_false() {
                return;
            }
        }
        // SAFETY: the destination is one byte.
        unsafe { dst.write(true.into()) };
    }
}
