//! Numbers that an `f32` cannot hold: doubles, and integers of 32 and 64 bits.
//!
//! These are plain loops, which the compiler vectorizes for each SIMD level.

use std::sync::Arc;

use bytemuck::{Pod, bytes_of, pod_read_unaligned};

use super::Stage;
use crate::codec::lanes::Lanes;
use crate::codec::rules::DOUBLE_ROUNDER;
use crate::codec::step::Narrowing;
use crate::format::Scalar;

struct Cast<S, F> {
    simd: S,
    each_number: F,
}

impl<S: Lanes, F: Fn(&mut [u8], &[u8]) + Send + Sync> Stage for Cast<S, F> {
    fn run(&self, dst: &mut [u8], src: &[u8]) {
        self.simd.vectorize(
            #[inline(always)]
            || (self.each_number)(dst, src),
        );
    }
}

fn stage<S: Lanes, From: Pod, To: Pod>(
    simd: S,
    cast: impl Fn(From) -> To + Send + Sync + 'static,
) -> Arc<dyn Stage> {
    fn shared<S: Lanes>(
        simd: S,
        each_number: impl Fn(&mut [u8], &[u8]) + Send + Sync + 'static,
    ) -> Arc<dyn Stage> {
        Arc::new(Cast { simd, each_number })
    }
    shared(
        simd,
        #[inline(always)]
        move |dst, src| {
            for (to, from) in dst
                .chunks_exact_mut(size_of::<To>())
                .zip(src.chunks_exact(size_of::<From>()))
            {
                to.copy_from_slice(bytes_of(&cast(pod_read_unaligned(from))));
            }
        },
    )
}

/// Truncates to an `f32`, and sets its last bit if anything was cut off. Rounding that to fewer
/// bits gives the same result as rounding the double itself.
#[inline(always)]
fn round_to_odd(value: f64) -> f32 {
    const CUT: u64 = (1 << 29) - 1;
    let bits = value.to_bits();
    // Adding the mask carries into the last kept bit exactly when a cut bit is set.
    f64::from_bits((bits | ((bits & CUT) + CUT)) & !CUT) as f32
}

/// Nearest integer, ties to even, with no library call. Values past 2^51 only saturate.
#[inline(always)]
fn round_to_integer(value: f64) -> f64 {
    value + DOUBLE_ROUNDER - DOUBLE_ROUNDER
}

/// The saturated 32-bit code nearest to `value`, and 0 for NaN.
#[inline(always)]
fn nearest_code(value: f64, lowest: f64, highest: f64) -> u32 {
    let value = if value.is_nan() { 0.0 } else { value };
    (value.clamp(lowest, highest) + DOUBLE_ROUNDER).to_bits() as u32
}

pub(super) fn build<S: Lanes>(
    simd: S,
    from: Scalar,
    to: Scalar,
    narrowing: Narrowing,
) -> Arc<dyn Stage> {
    use Scalar::{F32, F64, I32, I64, U32, U64};
    match (from, to, narrowing) {
        (F64, F32, Narrowing::Nearest) => stage(simd, |x: f64| x as f32),
        (F64, F32, Narrowing::ToOdd) => stage(simd, round_to_odd),
        (F64, F32, Narrowing::ToInteger) => stage(simd, |x: f64| round_to_integer(x) as f32),
        (F64, U32, _) => stage(simd, |x| nearest_code(x, 0.0, u32::MAX.into())),
        (F64, I32, _) => stage(simd, |x| nearest_code(x, i32::MIN.into(), i32::MAX.into())),
        (I64, F32, _) => stage(simd, |x: i64| x as f32),
        (U64, F32, _) => stage(simd, |x: u64| x as f32),
        // Encoding has checked that these fit.
        (I64 | U64, I32 | U32, _) => stage(simd, |x: u64| x as u32),
        (U32, I32, _) => stage(simd, |x: u32| x.min(i32::MAX as u32)),
        (I32, U32, _) => stage(simd, |x: i32| x.max(0)),
        (F32, F64, _) => stage(simd, |x: f32| f64::from(x)),
        (U32, F64, _) => stage(simd, |x: u32| f64::from(x)),
        (I32, F64, _) => stage(simd, |x: i32| f64::from(x)),
        (U32, I64 | U64, _) => stage(simd, |x: u32| u64::from(x)),
        (I32, I64 | U64, _) => stage(simd, |x: i32| i64::from(x)),
        _ => unreachable!("no plan casts {from} to {to}"),
    }
}
