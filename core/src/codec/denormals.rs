//! Switches off flush-to-zero and denormals-are-zero, which engines often leave on.

use std::arch::asm;
use std::hint::black_box;

/// Runs `work` with IEEE denormals, and then puts the thread's floating-point mode back.
#[inline]
pub fn with_ieee_denormals<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(Control);

    impl Drop for Restore {
        fn drop(&mut self) {
            set_control(self.0);
        }
    }

    let control = control();
    let _restore = (control & FLUSH_BITS != 0).then(|| {
        set_control(control & !FLUSH_BITS);
        Restore(control)
    });
    // The compiler takes arithmetic to be independent of the mode, and might move it outside.
    black_box(black_box(work)())
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
type Control = u32;
/// FTZ and DAZ in MXCSR.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
const FLUSH_BITS: Control = 1 << 15 | 1 << 6;

#[cfg(target_arch = "aarch64")]
type Control = u64;
/// FZ in FPCR.
#[cfg(target_arch = "aarch64")]
const FLUSH_BITS: Control = 1 << 24;

#[inline]
fn control() -> Control {
    let mut control: Control = 0;
    // SAFETY: this only copies the control register into `control`.
    unsafe {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        asm!("stmxcsr [{}]", in(reg) &raw mut control, options(nostack, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        asm!("mrs {}, fpcr", inout(reg) control, options(nostack, preserves_flags));
    }
    control
}

fn set_control(control: Control) {
    // SAFETY: the mode is either the one that Rust assumes, or the one that the caller had.
    unsafe {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        asm!("ldmxcsr [{}]", in(reg) &raw const control, options(nostack));
        #[cfg(target_arch = "aarch64")]
        asm!("msr fpcr, {}", in(reg) control, options(nostack));
    }
}
