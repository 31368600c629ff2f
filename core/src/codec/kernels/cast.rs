//! Plain loops, which the compiler vectorizes for each SIMD level: casts of integers that a float
//! cannot hold, and luminance.

use std::marker::PhantomData;
use std::ops::{Add, Mul, Sub};

use super::{Body, Stage};
use crate::codec::lanes::Lanes;
use crate::codec::step::Affine;
use crate::format::Scalar;

/// Maps each `From` of a tight run to a `To`. Its state says how many an element has.
struct Mapped<From, To, F>(PhantomData<(From, To, F)>);

impl<S, From, To, F: Fn(From) -> To + Send + Sync + 'static> Body<S> for Mapped<From, To, F> {
    type State = (usize, F);

    #[inline(always)]
    unsafe fn run(
        _: S,
        (units, map): &(usize, F),
        dst: *mut u8,
        _: isize,
        src: *const u8,
        _: isize,
        count: usize,
    ) {
        let (dst, src) = (dst.cast::<To>(), src.cast::<From>());
        for index in 0..count * units {
            // SAFETY: the caller's elements are this many numbers, for which any bits are valid.
            unsafe {
                dst.add(index)
                    .write_unaligned(map(src.add(index).read_unaligned()))
            };
        }
    }
}

fn mapped<S: Lanes, From, To, F: Fn(From) -> To + Send + Sync + 'static>(
    simd: S,
    sizes: [usize; 2],
    map: F,
) -> Stage {
    Stage::of::<S, Mapped<From, To, F>>(simd, sizes, (sizes[1] / size_of::<From>(), map))
}

/// Integers saturate.
#[inline(never)]
pub(super) fn cast<S: Lanes>(simd: S, sizes: [usize; 2], from: Scalar, to: Scalar) -> Stage {
    use Scalar::{F32, F64, I32, I64, U32, U64};
    const SIGNED: (i64, i64) = (i32::MIN as i64, i32::MAX as i64);
    match (from, to) {
        (I64, F32) => mapped(simd, sizes, |x: i64| x as f32),
        (U64, F32) => mapped(simd, sizes, |x: u64| x as f32),
        (I64, F64) => mapped(simd, sizes, |x: i64| x as f64),
        (U64, F64) => mapped(simd, sizes, |x: u64| x as f64),
        (I64, I32) => mapped(simd, sizes, |x: i64| x.clamp(SIGNED.0, SIGNED.1) as i32),
        (I64, U32) => mapped(simd, sizes, |x: i64| x.clamp(0, u32::MAX.into()) as u32),
        (U64, I32) => mapped(simd, sizes, |x: u64| x.min(i32::MAX as u64) as i32),
        (U64, U32) => mapped(simd, sizes, |x: u64| x.min(u32::MAX.into()) as u32),
        (U32, I32) => mapped(simd, sizes, |x: u32| x.min(i32::MAX as u32)),
        (I32, U32) => mapped(simd, sizes, |x: i32| x.max(0)),
        (U32, I64 | U64) => mapped(simd, sizes, |x: u32| u64::from(x)),
        (I32, I64 | U64) => mapped(simd, sizes, |x: i32| i64::from(x)),
        _ => unreachable!("no plan casts {from} to {to}"),
    }
}

pub(super) fn clamp_stencil<S: Lanes>(simd: S, sizes: [usize; 2]) -> Stage {
    mapped(simd, sizes, |[depth, stencil]: [u32; 2]| {
        [depth, stencil.min(255)]
    })
}

/// Rec. 709's weights, in the form that keeps every grey as it is.
#[inline(always)]
fn weigh<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>>(
    [red, green, blue, _]: [T; 4],
    [of_red, of_blue]: [T; 2],
) -> T {
    green + of_red * (red - green) + of_blue * (blue - green)
}

/// Red, green, blue and alpha to luminance, with alpha if the destination has room for it.
/// An infinite channel counts as the largest number, so that white stays white.
#[inline(never)]
pub(super) fn luminance<S: Lanes>(
    simd: S,
    sizes: [usize; 2],
    scalar: Scalar,
    scaling: &[Affine],
) -> Stage {
    let scaling = <[Affine; 4]>::try_from(scaling).ok();
    macro_rules! stage {
        ($float:ty) => {
            match scaling {
                None => stage!($float, |colour: [$float; 4]| colour),
                Some(scaling) => stage!($float, move |colour: [$float; 4]| {
                    let unscaled = |at: usize| {
                        (colour[at] - scaling[at].bias as $float) / scaling[at].scale as $float
                    };
                    [unscaled(0), unscaled(1), unscaled(2), unscaled(3)]
                }),
            }
        };
        ($float:ty, $unscale:expr) => {{
            let unscale = $unscale;
            let finite = |x: $float| x.clamp(<$float>::MIN / 4.0, <$float>::MAX / 4.0);
            let of = move |[r, g, b, a]: [$float; 4]| {
                let sum = weigh([finite(r), finite(g), finite(b), a], [0.2126, 0.0722]);
                // Which of several NaNs a sum keeps depends on the instruction set.
                if sum.is_nan() { <$float>::NAN } else { sum }
            };
            if sizes[0] == scalar.size() {
                mapped(simd, sizes, move |colour| of(unscale(colour)))
            } else {
                mapped(simd, sizes, move |colour| {
                    let colour = unscale(colour);
                    [of(colour), colour[3]]
                })
            }
        }};
    }
    if scalar == Scalar::F64 {
        stage!(f64)
    } else {
        stage!(f32)
    }
}
