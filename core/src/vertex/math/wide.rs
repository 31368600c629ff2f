//! A register of floats as doubles. Each step is taken in both halves before the next, which
//! hides much of the wait for roots and divisions.

use std::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;

use crate::codec::lanes::{Doubles, Floats, Lanes, each};

#[derive(Clone, Copy)]
pub(super) struct Wide<S: Lanes>(Doubles<S>, Doubles<S>);

/// A condition in each lane.
#[derive(Clone, Copy)]
pub(super) struct Test<S: Lanes>(S::mask64s, S::mask64s);

macro_rules! in_both_halves {
    ($($visibility:vis $name:ident($($other:ident),*) -> $result:ident;)*) => {$(
        #[inline(always)]
        $visibility fn $name(self, $($other: Self),*) -> $result<S> {
            $result(self.0.$name($($other.0),*), self.1.$name($($other.1),*))
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $name:ident($($other:ident)?))*) => {$(
        impl<S: Lanes> $operator for Wide<S> {
            type Output = Self;
            in_both_halves!($name($($other)?) -> Wide;);
        }
    )*};
}
operators!(Add add(b) Sub sub(b) Mul mul(b) Div div(b) Neg neg());

impl<S: Lanes> Wide<S> {
    #[inline(always)]
    pub fn new(floats: Floats<S>) -> Self {
        let (low, high) = floats.widen();
        Self(low, high)
    }

    #[inline(always)]
    pub fn splat(simd: S, number: f64) -> Self {
        Self(number.simd_into(simd), number.simd_into(simd))
    }

    #[inline(always)]
    pub fn rounded(self) -> Floats<S> {
        self.0.narrow(self.1)
    }

    // The product of two floats is exact, so `mul_add` on one gives the same bits whether or not
    // the CPU fuses it. It must be used on no other.
    in_both_halves! {
        pub abs() -> Wide; pub sqrt() -> Wide; pub recip() -> Wide; pub min(b) -> Wide;
        pub copysign(b) -> Wide; pub mul_add(b, c) -> Wide; pub simd_lt(b) -> Test;
    }

    /// The dot product of vectors whose numbers have no more bits than a float.
    #[inline(always)]
    pub fn dot(a: [Self; 3], b: [Self; 3]) -> Self {
        a[2].mul_add(b[2], a[1].mul_add(b[1], a[0] * b[0]))
    }

    #[inline(always)]
    pub fn is_negative(self) -> Test<S> {
        Test(self.0.simd_lt(0.0), self.1.simd_lt(0.0))
    }

    /// Whether a vector of this length, or squared length, can be normalized.
    #[inline(always)]
    pub fn has_direction(self) -> Test<S> {
        let (low, high) = (self.0.simd_gt(0.0), self.1.simd_gt(0.0));
        Test(
            low & self.0.simd_lt(f64::INFINITY),
            high & self.1.simd_lt(f64::INFINITY),
        )
    }
}

impl<S: Lanes> Test<S> {
    #[inline(always)]
    pub fn select(self, a: Wide<S>, b: Wide<S>) -> Wide<S> {
        Wide(self.0.select(a.0, b.0), self.1.select(a.1, b.1))
    }

    #[inline(always)]
    pub fn choose<const C: usize>(self, a: [Wide<S>; C], b: [Wide<S>; C]) -> [Wide<S>; C] {
        each(
            #[inline(always)]
            |index| self.select(a[index], b[index]),
        )
    }
}
