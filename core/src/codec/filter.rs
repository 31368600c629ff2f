//! The vector loop that tells whether all numbers lie within their channels' bounds.
//!
//! The bounds are laid out as the numbers are, element after element, so a vector of numbers is
//! compared with the vector of bounds at the same place in a period. Nothing is transposed, and the
//! loop has no early exit: nearly all data passes. A NaN fails both comparisons.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::SimdLevel;
use super::kernels::{Body, Stage};
use super::lanes::{Lanes, each, read};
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

    /// Whether all are within bounds. It says no to less than one vector, and to a stride that it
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
            // SAFETY: the loop reads the caller's numbers, and writes one `bool`.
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
        let mut all = V::Mask::splat(simd, len >= vector);
        macro_rules! compare {
            ($bytes:expr, $at:expr) => {
                let (numbers, low, high): (V, V, V) = (
                    read(simd, $bytes),
                    read(simd, &bounds[0][$at..]),
                    read(simd, &bounds[1][$at..]),
                );
                all = all & numbers.simd_ge(low) & numbers.simd_le(high);
            };
        }
        let (periods, rest) = bytes.as_chunks::<PERIOD>();
        for period in periods {
            for k in 0..PERIOD / vector {
                compare!(&period[k * vector..], k * vector);
            }
        }
        for k in 0..rest.len() / vector {
            compare!(&rest[k * vector..], k * vector);
        }
        if len >= vector && !rest.len().is_multiple_of(vector) {
            compare!(&bytes[len - vector..], (len - vector) % PERIOD);
        }
        // SAFETY: the destination is one byte.
        unsafe { dst.write(all.all_true().into()) };
    }
}

/// The same for floats, in elements of `SIZE` bytes with gaps between them.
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
        let group = 4 * S::N / SIZE.next_power_of_two();
        let [low, high]: [S::f32s; 2] = each(
            #[inline(always)]
            // SAFETY: the bounds start with those of one element.
            |end| unsafe { simd.gather::<SIZE>(&mut bounds[end].as_ptr(), 0, group) }.bitcast(),
        );
        let mut all = S::mask32s::splat(simd, count >= group);
        // The last group overlaps the one before it.
        let (mut next, mut left) = (src, if count >= group { count } else { 0 });
        while left > 0 {
            next = next.wrapping_offset(group.saturating_sub(left) as isize * -stride);
            left = left.max(group);
            while left >= group {
                // SAFETY: these are some of the caller's elements.
                let numbers: S::f32s =
                    unsafe { simd.gather::<SIZE>(&mut next, stride, group) }.bitcast();
                all = all & numbers.simd_ge(low) & numbers.simd_le(high);
                left -= group;
            }
        }
        // SAFETY: the destination is one byte.
        unsafe { dst.write(all.all_true().into()) };
    }
}
