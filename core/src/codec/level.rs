//! Which instruction set runs the kernels, and the entry points that are compiled for it.
//!
//! `fearless_simd` finds the CPU's level behind a lock, which a forked child can inherit while it
//! is held. So the levels' features are listed here, and found without one.

use std::fmt;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use fearless_simd::{Level, Simd};

use super::kernels::{Body, Entry, Stage, build};
use super::lanes::Lanes;
use super::step::Step;
use crate::memory::in_own_frame;

/// An instruction set that this CPU has. Every level gives the same bits.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(pub(crate) Level);

/// A SIMD level that loops can be compiled for.
pub(crate) trait Compiled: Simd {
    /// `B`'s loop with this level's instructions. Its last argument points to a `B::State`.
    fn entry<B: Body<Self>>(self) -> Entry;
}

macro_rules! levels {
    ($module:ident, $detected:ident, $($level:ident $name:literal [$($feature:tt)*])*) => {
        $(impl Compiled for fearless_simd::$module::$level {
            fn entry<B: Body<Self>>(self) -> Entry {
                $(#[target_feature(enable = $feature)])*
                unsafe extern "C" fn compiled<B: Body<fearless_simd::$module::$level>>(
                    dst: *mut u8,
                    dst_stride: isize,
                    src: *const u8,
                    src_stride: isize,
                    count: usize,
                    state: &B::State,
                ) -> i32 {
                    let simd = fearless_simd::$module::$level::assume_supported();
                    // SAFETY: the obligations of an entry's caller are those of the body's.
                    unsafe { B::run(simd, state, dst, dst_stride, src, src_stride, count) };
                    0
                }
                type Typed<T> =
                    unsafe extern "C" fn(*mut u8, isize, *const u8, isize, usize, &T) -> i32;
                // SAFETY: a reference is passed as a pointer is, and `self` proves the features.
                unsafe { std::mem::transmute::<Typed<B::State>, Entry>(compiled::<B>) }
            }
        })*

        /// The name of each level, narrowest first, with a test for it.
        const LEVELS: &[(&str, fn() -> Option<Level>)] = &[$(($name, || {
            if !($(std::arch::$detected!($feature))&&*) {
                return None;
            }
            // SAFETY: every feature of the level has just been found.
            let token = unsafe { fearless_simd::$module::$level::assume_supported() };
            Some(Level::$level(token))
        })),*];

        /// The level at this place in [`LEVELS`].
        ///
        /// # Safety
        ///
        /// Its test has passed.
        #[inline]
        unsafe fn level_at(place: usize) -> Level {
            let mut places = 0..;
            $(if places.next() == Some(place) {
                // SAFETY: the caller has found this level's features.
                let token = unsafe { fearless_simd::$module::$level::assume_supported() };
                return Level::$level(token);
            })*
            unreachable!("there is no level at {place}")
        }
    };
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
levels!(x86, is_x86_feature_detected,
    Sse2 "sse2" ["fxsr" "sse" "sse2"]
    Sse4_2 "sse4.2" ["fxsr" "sse4.2" "cmpxchg16b" "popcnt"]
    Avx2 "avx2" ["avx2" "bmi1" "bmi2" "cmpxchg16b" "f16c" "fma" "fxsr" "lzcnt" "movbe" "popcnt" "xsave"]
    Avx512 "avx512" [
        "adx" "aes" "avx512bitalg" "avx512bw" "avx512cd" "avx512dq" "avx512f" "avx512ifma"
        "avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni" "avx512vpopcntdq" "bmi1" "bmi2"
        "cmpxchg16b" "fma" "fxsr" "gfni" "lzcnt" "movbe" "pclmulqdq" "popcnt" "rdrand" "rdseed"
        "sha" "vaes" "vpclmulqdq" "xsave" "xsavec" "xsaveopt" "xsaves"
    ]
);
#[cfg(target_arch = "aarch64")]
levels!(aarch64, is_aarch64_feature_detected, Neon "neon" ["neon"]);

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(super) type Baseline = fearless_simd::x86::Sse2;
#[cfg(target_arch = "aarch64")]
pub(super) type Baseline = fearless_simd::aarch64::Neon;

/// The level that every CPU has.
#[inline(always)]
pub(super) fn baseline() -> Baseline {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let token = Level::baseline().as_sse2();
    #[cfg(target_arch = "aarch64")]
    let token = Level::baseline().as_neon();
    token.expect("every supported target has SSE2 or NEON")
}

/// Evaluates `$body` with the token of a [`SimdLevel`] in `$simd`.
macro_rules! with_level {
    ($level:expr, |$simd:pat_param| $body:expr) => {
        match $level.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse2($simd) => $body,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse4_2($simd) => $body,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx2($simd) => $body,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512($simd) => $body,
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon($simd) => $body,
            _ => unreachable!("every supported target has SSE2 or NEON"),
        }
    };
}
pub(crate) use with_level;

impl SimdLevel {
    /// The widest level of this CPU, capped by the environment variable `DXPACK_SIMD`, which is
    /// read once: `sse2`, `sse4.2`, `avx2` or `avx512`.
    #[inline]
    pub fn current() -> Self {
        // Threads that race to fill this all find the same.
        static PLACE: AtomicU8 = AtomicU8::new(u8::MAX);
        if PLACE.load(Relaxed) == u8::MAX {
            PLACE.store(Self::choose() as u8, Relaxed);
        }
        // SAFETY: `choose` gives only a level whose test has passed.
        Self(unsafe { level_at(PLACE.load(Relaxed).into()) })
    }

    #[cold]
    fn choose() -> usize {
        let cap = std::env::var("DXPACK_SIMD").unwrap_or_default();
        let mut places = (0..LEVELS.len()).filter(|&place| LEVELS[place].1().is_some());
        let is_cap = |place: &usize| LEVELS[*place].0.eq_ignore_ascii_case(cap.trim());
        let chosen = places.clone().find(is_cap).or(places.next_back());
        chosen.expect("every supported target has SSE2 or NEON")
    }

    /// Every level of this CPU, narrowest first.
    pub fn available() -> Vec<Self> {
        LEVELS
            .iter()
            .filter_map(|level| level.1())
            .map(Self)
            .collect()
    }

    /// `sse2`, `sse4.2`, `avx2`, `avx512` or `neon`.
    pub fn name(self) -> &'static str {
        let own = Some(std::mem::discriminant(&self.0));
        let mut levels = LEVELS.iter();
        let found = levels.find(|level| level.1().as_ref().map(std::mem::discriminant) == own);
        found.map_or("", |level| level.0)
    }

    /// The level whose loops do this one's arithmetic.
    pub(crate) fn for_arithmetic(self) -> Self {
        fn borrows<S: Lanes>(_: S) -> bool {
            S::BORROWS_ARITHMETIC
        }
        if with_level!(self, |simd| borrows(simd)) {
            return Self(baseline().level());
        }
        self
    }

    /// Runs `work`, which should be `#[inline(always)]`, compiled for this level.
    #[inline(always)]
    pub fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        #[inline(always)]
        fn at<S: Lanes, T>(simd: S, work: impl FnOnce() -> T) -> T {
            if const { S::BORROWS_ARITHMETIC } {
                return at(baseline(), work);
            }
            in_own_frame(|| simd.vectorize(work))
        }
        with_level!(self, |simd| at(simd, work))
    }

    pub(super) fn build(self, steps: &[Step]) -> Vec<Stage> {
        with_level!(self, |simd| build(simd, steps))
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
