//! The size arithmetic of the C entry points. The calls are in `c_calls.c`.
#![no_main]

use {dxpack_fuzz as _, dxpack_linkable as _};

unsafe extern "C" {
    fn make_one_call(input: *const u8, size: usize);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // SAFETY: it only reads the bytes that it is given.
    unsafe { make_one_call(input.as_ptr(), input.len()) }
});
