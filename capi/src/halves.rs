//! DirectXMath's four half conversions.

use dxpack_core::Format;
use dxpack_core::codec::{Rounding, single};

use crate::streams::{Stream, run};

const HALF: Format = Format::named("R16_FLOAT");

/// The value of a half's bits, in [-65504, 65504]. Exact, with denormals and infinity; a NaN is
/// made quiet.
#[unsafe(no_mangle)]
pub extern "C" fn XMConvertHalfToFloat(value: u16) -> f32 {
    single::half_to_float(value)
}

/// The bits of the nearest half, with denormals. 65520 and above give infinity; a NaN keeps the
/// top of its payload and is made quiet.
#[unsafe(no_mangle)]
pub extern "C" fn XMConvertFloatToHalf(value: f32) -> u16 {
    single::float_to_half(value)
}

/// `count` times: reads 2 bytes every `src_stride` bytes and writes a float every `dst_stride`
/// bytes. Exact, as XMConvertHalfToFloat is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMConvertHalfToFloatStream(
    dst: *mut f32,
    dst_stride: usize,
    src: *const u16,
    src_stride: usize,
    count: usize,
) -> i32 {
    static STREAM: Stream = Stream::load(HALF, Rounding::Nearest);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        run(
            dst.cast(),
            dst_stride,
            src.cast(),
            src_stride,
            count,
            &STREAM,
        )
    }
}

/// `count` times: reads a float every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. Rounds to nearest, as XMConvertFloatToHalf does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMConvertFloatToHalfStream(
    dst: *mut u16,
    dst_stride: usize,
    src: *const f32,
    src_stride: usize,
    count: usize,
) -> i32 {
    static STREAM: Stream = Stream::store(HALF, Rounding::Nearest);
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {
        run(
            dst.cast(),
            dst_stride,
            src.cast(),
            src_stride,
            count,
            &STREAM,
        )
    }
}
