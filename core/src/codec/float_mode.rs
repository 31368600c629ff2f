//! Gives a job the floating-point mode that it needs, whatever the host has set: rounding to
//! nearest, no traps, and denormals as the job asks.

use std::arch::asm;
use std::hint::black_box;

/// What a job needs of flush-to-zero and denormals-are-zero, which engines often leave on.
/// Of two needs, the greater serves both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Denormals {
    /// They change nothing, so the host's choice stands.
    #[default]
    Either,
    /// They change nothing, but Intel's CPUs take 100 cycles over each one that meets a multiply.
    Flushed,
    /// Its results depend on them.
    Kept,
}

/// From this many elements, two changes of mode are a small part of a job.
const FLUSH_FROM: usize = 2048;

impl Denormals {
    /// What is worth asking for in a job of `count` elements, since a change of mode takes time.
    #[inline(always)]
    pub fn for_count(self, count: usize) -> Self {
        match self {
            Self::Flushed if count < FLUSH_FROM => Self::Either,
            _ => self,
        }
    }
}

/// Runs `work` in that mode, and then puts the thread's own back.
#[inline(always)]
pub(crate) fn with_float_mode<T>(denormals: Denormals, work: impl FnOnce() -> T) -> T {
    struct Restore(Control);

    impl Drop for Restore {
        #[inline(always)]
        fn drop(&mut self) {
            set_control(self.0);
        }
    }

    let own = control();
    let flush = match denormals {
        Denormals::Flushed if CAN_FLUSH => FLUSH_BITS,
        Denormals::Kept => 0,
        _ => own & FLUSH_BITS,
    };
    let wanted = own & !MODE_BITS | DEFAULT_MODE | flush;
    let _restore = (wanted != own).then(|| {
        set_control(wanted);
        Restore(own)
    });
    // The compiler takes arithmetic to be independent of the mode, and might move it outside.
    let mut work = work;
    black_box(&mut work);
    black_box(work())
}

/// The first 32-bit CPUs with SSE2 fault if denormals-are-zero is set, and AArch64 has no need.
const CAN_FLUSH: bool = cfg!(target_arch = "x86_64");

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use mxcsr::*;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod mxcsr {
    pub type Control = u32;
    /// MXCSR's flush-to-zero and denormals-are-zero.
    pub const FLUSH_BITS: Control = 1 << 15 | 1 << 6;
    /// Those, the rounding (bits 13 and 14) and the masks of the traps (7 to 12).
    pub const MODE_BITS: Control = 0xFFC0;
    /// Every trap masked, and rounding to nearest.
    pub const DEFAULT_MODE: Control = 0x1F80;
}

#[cfg(target_arch = "aarch64")]
use fpcr::*;
#[cfg(target_arch = "aarch64")]
mod fpcr {
    pub type Control = u64;
    /// FPCR's flush-to-zero.
    pub const FLUSH_BITS: Control = 1 << 24;
    /// That, the rounding (bits 22 and 23), the default NaN (25), Arm's alternative half (26), and
    /// the traps (8 to 12, and 15).
    pub const MODE_BITS: Control = 0x07C0_9F00;
    pub const DEFAULT_MODE: Control = 0;
}

#[inline(always)]
fn control() -> Control {
    let mut control: Control = DEFAULT_MODE;
    // SAFETY: this only copies the control register into `control`.
    unsafe {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        asm!("stmxcsr [{}]", in(reg) &raw mut control, options(nostack, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        asm!("mrs {}, fpcr", inout(reg) control, options(nostack, preserves_flags));
    }
    control
}

#[inline(always)]
fn set_control(control: Control) {
    // SAFETY: the mode is the caller's own, or one in which the job gives the results that Rust's
    // default mode would.
    unsafe {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        asm!("ldmxcsr [{}]", in(reg) &raw const control, options(nostack));
        #[cfg(target_arch = "aarch64")]
        asm!("msr fpcr, {}", in(reg) control, options(nostack));
    }
}
