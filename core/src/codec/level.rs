//! Which instruction set runs the kernels.

use std::fmt;
use std::sync::Arc;
use std::sync::LazyLock;

use fearless_simd::{Level, Simd};

use super::kernels::{Stage, build};
use super::step::Step;

/// An instruction set that this CPU has. Every level gives the same bits.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel(Level);

/// Evaluates `$body` with the token of `$level` in `$simd`, and its name in `$name`.
macro_rules! with_level {
    ($level:expr, |$simd:pat_param, $name:pat_param| $body:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2($simd) => {
                let $name = "sse2";
                $body
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2($simd) => {
                let $name = "sse4.2";
                $body
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2($simd) => {
                let $name = "avx2";
                $body
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512($simd) => {
                let $name = "avx512";
                $body
            }
            #[cfg(target_arch = "aarch64")]
            Level::Neon($simd) => {
                let $name = "neon";
                $body
            }
            _ => unreachable!("every supported target has SSE2 or NEON"),
        }
    };
}

impl SimdLevel {
    /// The widest level of this CPU, capped by the environment variable `DXPACK_SIMD`, which is
    /// read once: `sse2`, `sse4.2`, `avx2` or `avx512`.
    pub fn current() -> Self {
        static CURRENT: LazyLock<SimdLevel> = LazyLock::new(|| {
            let cap = std::env::var("DXPACK_SIMD").unwrap_or_default();
            let capped = SimdLevel::available()
                .into_iter()
                .find(|level| level.name().eq_ignore_ascii_case(cap.trim()));
            capped.unwrap_or(SimdLevel(Level::new()))
        });
        *CURRENT
    }

    /// Every level of this CPU, narrowest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// `sse2`, `sse4.2`, `avx2`, `avx512` or `neon`.
    pub fn name(self) -> &'static str {
        with_level!(self.0, |_, name| name)
    }

    /// Runs `work`, which should be `#[inline(always)]`, compiled for this level.
    #[inline(always)]
    pub fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        with_level!(self.0, |simd, _| simd.vectorize(work))
    }

    pub(super) fn build(self, step: &Step) -> Arc<dyn Stage> {
        with_level!(self.0, |simd, _| build(simd, step))
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
