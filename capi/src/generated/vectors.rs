//! Written by capi/codegen. Do not edit: run `make generate`.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each block hands its caller's pointers to a function that asks the same of them"
)]
#![allow(clippy::upper_case_acronyms, reason = "the names are DirectXMath's")]

use dxpack_core::Format;
use dxpack_core::codec::Rounding::{DirectXMath, Nearest};

use crate::streams::{Stream, run};
use crate::vectors::{Calls, load, store};

/// 8 bytes of R16G16B16A16_FLOAT: x, y, z, w in [-65504, 65504].
#[repr(C)]
pub union XMHALF4 { pub v: u64 }

/// 8 bytes of R16G16B16A16_UNORM: x, y, z, w in [0, 1].
#[repr(C)]
pub union XMUSHORTN4 { pub v: u64 }

/// 8 bytes of R16G16B16A16_UINT: x, y, z, w in [0, 65535].
#[repr(C)]
pub union XMUSHORT4 { pub v: u64 }

/// 8 bytes of R16G16B16A16_SNORM: x, y, z, w in [-1, 1].
#[repr(C)]
pub union XMSHORTN4 { pub v: u64 }

/// 8 bytes of R16G16B16A16_SINT: x, y, z, w in [-32768, 32767].
#[repr(C)]
pub union XMSHORT4 { pub v: u64 }

/// 4 bytes of R10G10B10A2_UNORM: x, y, z, w in [0, 1].
#[repr(C)]
pub union XMUDECN4 { pub v: u32 }

/// 4 bytes of R10G10B10A2_UINT: x, y, z in [0, 1023]; w in [0, 3].
#[repr(C)]
pub union XMUDEC4 { pub v: u32 }

/// 4 bytes of R11G11B10_FLOAT: x, y in [0, 65024]; z in [0, 64512].
#[repr(C)]
pub union XMFLOAT3PK { pub v: u32 }

/// 4 bytes of R8G8B8A8_UNORM: x, y, z, w in [0, 1].
#[repr(C)]
pub union XMUBYTEN4 { pub v: u32 }

/// 4 bytes of R8G8B8A8_UINT: x, y, z, w in [0, 255].
#[repr(C)]
pub union XMUBYTE4 { pub v: u32 }

/// 4 bytes of R8G8B8A8_SNORM: x, y, z, w in [-1, 1].
#[repr(C)]
pub union XMBYTEN4 { pub v: u32 }

/// 4 bytes of R8G8B8A8_SINT: x, y, z, w in [-128, 127].
#[repr(C)]
pub union XMBYTE4 { pub v: u32 }

/// 4 bytes of R16G16_FLOAT: x, y in [-65504, 65504].
#[repr(C)]
pub union XMHALF2 { pub v: u32 }

/// 4 bytes of R16G16_UNORM: x, y in [0, 1].
#[repr(C)]
pub union XMUSHORTN2 { pub v: u32 }

/// 4 bytes of R16G16_UINT: x, y in [0, 65535].
#[repr(C)]
pub union XMUSHORT2 { pub v: u32 }

/// 4 bytes of R16G16_SNORM: x, y in [-1, 1].
#[repr(C)]
pub union XMSHORTN2 { pub v: u32 }

/// 4 bytes of R16G16_SINT: x, y in [-32768, 32767].
#[repr(C)]
pub union XMSHORT2 { pub v: u32 }

/// 2 bytes of R8G8_UNORM: x, y in [0, 1].
#[repr(C)]
pub union XMUBYTEN2 { pub v: u16 }

/// 2 bytes of R8G8_UINT: x, y in [0, 255].
#[repr(C)]
pub union XMUBYTE2 { pub v: u16 }

/// 2 bytes of R8G8_SNORM: x, y in [-1, 1].
#[repr(C)]
pub union XMBYTEN2 { pub v: u16 }

/// 2 bytes of R8G8_SINT: x, y in [-128, 127].
#[repr(C)]
pub union XMBYTE2 { pub v: u16 }

/// 4 bytes of R9G9B9E5_SHAREDEXP: x, y, z in [0, 65408].
#[repr(C)]
pub union XMFLOAT3SE { pub v: u32 }

/// 4 bytes of B8G8R8A8_UNORM: r, g, b, a in [0, 1].
#[repr(C)]
pub union XMCOLOR { pub c: u32 }

/// 4 bytes of R10G10B10_SNORM_A2_UNORM: x, y, z in [-1, 1]; w in [0, 1].
#[repr(C)]
pub union XMXDECN4 { pub v: u32 }

/// 2 bytes of XMU565: x in [0, 31]; y in [0, 63]; z in [0, 31].
#[repr(C)]
pub union XMU565 { pub v: u16 }

/// 2 bytes of XMU555: x, y, z in [0, 31]; w in [0, 1].
#[repr(C)]
pub union XMU555 { pub v: u16 }

/// 2 bytes of XMUNIBBLE4: x, y, z, w in [0, 15].
#[repr(C)]
pub union XMUNIBBLE4 { pub v: u16 }

/// 4 bytes of XMXDEC4: x, y, z in [-512, 511]; w in [0, 3].
#[repr(C)]
pub union XMXDEC4 { pub v: u32 }

/// 4 bytes of XMDECN4: x, y, z, w in [-1, 1].
#[repr(C)]
pub union XMDECN4 { pub v: u32 }

/// 4 bytes of XMDEC4: x, y, z in [-512, 511]; w in [-2, 1].
#[repr(C)]
pub union XMDEC4 { pub v: u32 }

const HALF4: Format = Format::named("XMHALF4");

/// Reads 8 bytes and writes 4 floats: x, y, z, w in [-65504, 65504]. Exact, with denormals,
/// infinity and NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf4(dst: *mut f32, src: *const XMHALF4) -> i32 { unsafe { load(HALF4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [-65504, 65504]. Exact, with denormals, infinity and NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf4Stream(dst: *mut f32, dst_stride: usize, src: *const XMHALF4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(HALF4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 8 bytes: x, y, z, w in [-65504, 65504]. Rounds to nearest, with
/// denormals. 65520 and above give infinity; NaN stays NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf4(dst: *mut XMHALF4, src: *const f32) -> i32 { unsafe { store(HALF4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
/// bytes. x, y, z, w in [-65504, 65504]. Rounds to nearest, with denormals. 65520 and above give
/// infinity; NaN stays NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf4Stream(dst: *mut XMHALF4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(HALF4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadHalf4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf4Compat(dst: *mut f32, src: *const XMHALF4) -> i32 { unsafe { load(HALF4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadHalf4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMHALF4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(HALF4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreHalf4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf4Compat(dst: *mut XMHALF4, src: *const f32) -> i32 { unsafe { store(HALF4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreHalf4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf4CompatStream(dst: *mut XMHALF4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(HALF4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const USHORTN4: Format = Format::named("XMUSHORTN4");

/// Reads 8 bytes and writes 4 floats: x, y, z, w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN4(dst: *mut f32, src: *const XMUSHORTN4) -> i32 { unsafe { load(USHORTN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORTN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORTN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 8 bytes: x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN4(dst: *mut XMUSHORTN4, src: *const f32) -> i32 { unsafe { store(USHORTN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
/// bytes. x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN4Stream(dst: *mut XMUSHORTN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORTN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUShortN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN4Compat(dst: *mut f32, src: *const XMUSHORTN4) -> i32 { unsafe { load(USHORTN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUShortN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORTN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORTN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUShortN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN4Compat(dst: *mut XMUSHORTN4, src: *const f32) -> i32 { unsafe { store(USHORTN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUShortN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN4CompatStream(dst: *mut XMUSHORTN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORTN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const USHORT4: Format = Format::named("XMUSHORT4");

/// Reads 8 bytes and writes 4 floats: x, y, z, w in [0, 65535]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort4(dst: *mut f32, src: *const XMUSHORT4) -> i32 { unsafe { load(USHORT4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [0, 65535]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORT4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORT4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 8 bytes: x, y, z, w in [0, 65535]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort4(dst: *mut XMUSHORT4, src: *const f32) -> i32 { unsafe { store(USHORT4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
/// bytes. x, y, z, w in [0, 65535]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort4Stream(dst: *mut XMUSHORT4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORT4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUShort4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort4Compat(dst: *mut f32, src: *const XMUSHORT4) -> i32 { unsafe { load(USHORT4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUShort4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORT4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORT4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUShort4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort4Compat(dst: *mut XMUSHORT4, src: *const f32) -> i32 { unsafe { store(USHORT4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUShort4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort4CompatStream(dst: *mut XMUSHORT4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORT4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const SHORTN4: Format = Format::named("XMSHORTN4");

/// Reads 8 bytes and writes 4 floats: x, y, z, w in [-1, 1]. Correctly rounded. The lowest code
/// reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN4(dst: *mut f32, src: *const XMSHORTN4) -> i32 { unsafe { load(SHORTN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [-1, 1]. Correctly rounded. The lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMSHORTN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORTN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 8 bytes: x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN4(dst: *mut XMSHORTN4, src: *const f32) -> i32 { unsafe { store(SHORTN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
/// bytes. x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN4Stream(dst: *mut XMSHORTN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORTN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadShortN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN4Compat(dst: *mut f32, src: *const XMSHORTN4) -> i32 { unsafe { load(SHORTN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadShortN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMSHORTN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORTN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreShortN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN4Compat(dst: *mut XMSHORTN4, src: *const f32) -> i32 { unsafe { store(SHORTN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreShortN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN4CompatStream(dst: *mut XMSHORTN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORTN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const SHORT4: Format = Format::named("XMSHORT4");

/// Reads 8 bytes and writes 4 floats: x, y, z, w in [-32768, 32767]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort4(dst: *mut f32, src: *const XMSHORT4) -> i32 { unsafe { load(SHORT4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [-32768, 32767]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort4Stream(dst: *mut f32, dst_stride: usize, src: *const XMSHORT4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORT4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 8 bytes: x, y, z, w in [-32768, 32767]. Clamps, and rounds to nearest.
/// NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort4(dst: *mut XMSHORT4, src: *const f32) -> i32 { unsafe { store(SHORT4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
/// bytes. x, y, z, w in [-32768, 32767]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort4Stream(dst: *mut XMSHORT4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORT4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadShort4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort4Compat(dst: *mut f32, src: *const XMSHORT4) -> i32 { unsafe { load(SHORT4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadShort4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMSHORT4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORT4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreShort4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort4Compat(dst: *mut XMSHORT4, src: *const f32) -> i32 { unsafe { store(SHORT4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreShort4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort4CompatStream(dst: *mut XMSHORT4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORT4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UDECN4: Format = Format::named("XMUDECN4");

/// Reads 4 bytes and writes 4 floats: x, y, z, w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4(dst: *mut f32, src: *const XMUDECN4) -> i32 { unsafe { load(UDECN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UDECN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4(dst: *mut XMUDECN4, src: *const f32) -> i32 { unsafe { store(UDECN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4Stream(dst: *mut XMUDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UDECN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUDecN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4Compat(dst: *mut f32, src: *const XMUDECN4) -> i32 { unsafe { load(UDECN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUDecN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UDECN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUDecN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4Compat(dst: *mut XMUDECN4, src: *const f32) -> i32 { unsafe { store(UDECN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUDecN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4CompatStream(dst: *mut XMUDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UDECN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UDEC4: Format = Format::named("XMUDEC4");

/// Reads 4 bytes and writes 4 floats: x, y, z in [0, 1023]; w in [0, 3]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDec4(dst: *mut f32, src: *const XMUDEC4) -> i32 { unsafe { load(UDEC4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z in [0, 1023]; w in [0, 3]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDec4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUDEC4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UDEC4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z in [0, 1023]; w in [0, 3]. Clamps, and rounds to
/// nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDec4(dst: *mut XMUDEC4, src: *const f32) -> i32 { unsafe { store(UDEC4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z in [0, 1023]; w in [0, 3]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDec4Stream(dst: *mut XMUDEC4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UDEC4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUDec4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDec4Compat(dst: *mut f32, src: *const XMUDEC4) -> i32 { unsafe { load(UDEC4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUDec4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDec4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUDEC4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UDEC4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUDec4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDec4Compat(dst: *mut XMUDEC4, src: *const f32) -> i32 { unsafe { store(UDEC4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUDec4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDec4CompatStream(dst: *mut XMUDEC4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UDEC4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const FLOAT3PK: Format = Format::named("XMFLOAT3PK");

/// Reads 4 bytes and writes 4 floats: x, y in [0, 65024]; z in [0, 64512]; w is 0. Exact, with
/// denormals, infinity and NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3PK(dst: *mut f32, src: *const XMFLOAT3PK) -> i32 { unsafe { load(FLOAT3PK, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 3 floats every `dst_stride`
/// bytes. x, y in [0, 65024]; z in [0, 64512]. Exact, with denormals, infinity and NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3PKStream(dst: *mut f32, dst_stride: usize, src: *const XMFLOAT3PK, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(FLOAT3PK, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y in [0, 65024]; z in [0, 64512]. Clamps, and rounds to
/// nearest, with denormals. Positive infinity and NaN are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3PK(dst: *mut XMFLOAT3PK, src: *const f32) -> i32 { unsafe { store(FLOAT3PK, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 3 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y in [0, 65024]; z in [0, 64512]. Clamps, and rounds to nearest, with denormals.
/// Positive infinity and NaN are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3PKStream(dst: *mut XMFLOAT3PK, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(FLOAT3PK, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadFloat3PK with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3PKCompat(dst: *mut f32, src: *const XMFLOAT3PK) -> i32 { unsafe { load(FLOAT3PK, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadFloat3PKStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3PKCompatStream(dst: *mut f32, dst_stride: usize, src: *const XMFLOAT3PK, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(FLOAT3PK, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreFloat3PK with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3PKCompat(dst: *mut XMFLOAT3PK, src: *const f32) -> i32 { unsafe { store(FLOAT3PK, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreFloat3PKStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3PKCompatStream(dst: *mut XMFLOAT3PK, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(FLOAT3PK, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UBYTEN4: Format = Format::named("XMUBYTEN4");

/// Reads 4 bytes and writes 4 floats: x, y, z, w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN4(dst: *mut f32, src: *const XMUBYTEN4) -> i32 { unsafe { load(UBYTEN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTEN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTEN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN4(dst: *mut XMUBYTEN4, src: *const f32) -> i32 { unsafe { store(UBYTEN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN4Stream(dst: *mut XMUBYTEN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTEN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUByteN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN4Compat(dst: *mut f32, src: *const XMUBYTEN4) -> i32 { unsafe { load(UBYTEN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUByteN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTEN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTEN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUByteN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN4Compat(dst: *mut XMUBYTEN4, src: *const f32) -> i32 { unsafe { store(UBYTEN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUByteN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN4CompatStream(dst: *mut XMUBYTEN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTEN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UBYTE4: Format = Format::named("XMUBYTE4");

/// Reads 4 bytes and writes 4 floats: x, y, z, w in [0, 255]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte4(dst: *mut f32, src: *const XMUBYTE4) -> i32 { unsafe { load(UBYTE4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [0, 255]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTE4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTE4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z, w in [0, 255]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte4(dst: *mut XMUBYTE4, src: *const f32) -> i32 { unsafe { store(UBYTE4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z, w in [0, 255]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte4Stream(dst: *mut XMUBYTE4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTE4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUByte4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte4Compat(dst: *mut f32, src: *const XMUBYTE4) -> i32 { unsafe { load(UBYTE4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUByte4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTE4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTE4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUByte4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte4Compat(dst: *mut XMUBYTE4, src: *const f32) -> i32 { unsafe { store(UBYTE4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUByte4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte4CompatStream(dst: *mut XMUBYTE4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTE4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const BYTEN4: Format = Format::named("XMBYTEN4");

/// Reads 4 bytes and writes 4 floats: x, y, z, w in [-1, 1]. Correctly rounded. The lowest code
/// reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN4(dst: *mut f32, src: *const XMBYTEN4) -> i32 { unsafe { load(BYTEN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [-1, 1]. Correctly rounded. The lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMBYTEN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTEN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN4(dst: *mut XMBYTEN4, src: *const f32) -> i32 { unsafe { store(BYTEN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN4Stream(dst: *mut XMBYTEN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTEN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadByteN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN4Compat(dst: *mut f32, src: *const XMBYTEN4) -> i32 { unsafe { load(BYTEN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadByteN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMBYTEN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTEN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreByteN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN4Compat(dst: *mut XMBYTEN4, src: *const f32) -> i32 { unsafe { store(BYTEN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreByteN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN4CompatStream(dst: *mut XMBYTEN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTEN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const BYTE4: Format = Format::named("XMBYTE4");

/// Reads 4 bytes and writes 4 floats: x, y, z, w in [-128, 127]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte4(dst: *mut f32, src: *const XMBYTE4) -> i32 { unsafe { load(BYTE4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [-128, 127]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte4Stream(dst: *mut f32, dst_stride: usize, src: *const XMBYTE4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTE4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z, w in [-128, 127]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte4(dst: *mut XMBYTE4, src: *const f32) -> i32 { unsafe { store(BYTE4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z, w in [-128, 127]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte4Stream(dst: *mut XMBYTE4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTE4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadByte4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte4Compat(dst: *mut f32, src: *const XMBYTE4) -> i32 { unsafe { load(BYTE4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadByte4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMBYTE4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTE4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreByte4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte4Compat(dst: *mut XMBYTE4, src: *const f32) -> i32 { unsafe { store(BYTE4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreByte4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte4CompatStream(dst: *mut XMBYTE4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTE4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const HALF2: Format = Format::named("XMHALF2");

/// Reads 4 bytes and writes 4 floats: x, y in [-65504, 65504]; z and w are 0. Exact, with
/// denormals, infinity and NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf2(dst: *mut f32, src: *const XMHALF2) -> i32 { unsafe { load(HALF2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [-65504, 65504]. Exact, with denormals, infinity and NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf2Stream(dst: *mut f32, dst_stride: usize, src: *const XMHALF2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(HALF2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y in [-65504, 65504]. Rounds to nearest, with denormals.
/// 65520 and above give infinity; NaN stays NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf2(dst: *mut XMHALF2, src: *const f32) -> i32 { unsafe { store(HALF2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y in [-65504, 65504]. Rounds to nearest, with denormals. 65520 and above give
/// infinity; NaN stays NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf2Stream(dst: *mut XMHALF2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(HALF2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadHalf2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf2Compat(dst: *mut f32, src: *const XMHALF2) -> i32 { unsafe { load(HALF2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadHalf2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadHalf2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMHALF2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(HALF2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreHalf2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf2Compat(dst: *mut XMHALF2, src: *const f32) -> i32 { unsafe { store(HALF2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreHalf2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreHalf2CompatStream(dst: *mut XMHALF2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(HALF2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const USHORTN2: Format = Format::named("XMUSHORTN2");

/// Reads 4 bytes and writes 4 floats: x, y in [0, 1]; z and w are 0. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN2(dst: *mut f32, src: *const XMUSHORTN2) -> i32 { unsafe { load(USHORTN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN2Stream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORTN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORTN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code
/// 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN2(dst: *mut XMUSHORTN2, src: *const f32) -> i32 { unsafe { store(USHORTN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN2Stream(dst: *mut XMUSHORTN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORTN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUShortN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN2Compat(dst: *mut f32, src: *const XMUSHORTN2) -> i32 { unsafe { load(USHORTN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUShortN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShortN2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORTN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORTN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUShortN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN2Compat(dst: *mut XMUSHORTN2, src: *const f32) -> i32 { unsafe { store(USHORTN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUShortN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShortN2CompatStream(dst: *mut XMUSHORTN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORTN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const USHORT2: Format = Format::named("XMUSHORT2");

/// Reads 4 bytes and writes 4 floats: x, y in [0, 65535]; z and w are 0. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort2(dst: *mut f32, src: *const XMUSHORT2) -> i32 { unsafe { load(USHORT2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [0, 65535]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort2Stream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORT2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORT2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y in [0, 65535]. Clamps, and rounds to nearest. NaN gives
/// code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort2(dst: *mut XMUSHORT2, src: *const f32) -> i32 { unsafe { store(USHORT2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y in [0, 65535]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort2Stream(dst: *mut XMUSHORT2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORT2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUShort2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort2Compat(dst: *mut f32, src: *const XMUSHORT2) -> i32 { unsafe { load(USHORT2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUShort2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUShort2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUSHORT2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(USHORT2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUShort2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort2Compat(dst: *mut XMUSHORT2, src: *const f32) -> i32 { unsafe { store(USHORT2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUShort2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUShort2CompatStream(dst: *mut XMUSHORT2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(USHORT2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const SHORTN2: Format = Format::named("XMSHORTN2");

/// Reads 4 bytes and writes 4 floats: x, y in [-1, 1]; z and w are 0. Correctly rounded. The lowest
/// code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN2(dst: *mut f32, src: *const XMSHORTN2) -> i32 { unsafe { load(SHORTN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [-1, 1]. Correctly rounded. The lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN2Stream(dst: *mut f32, dst_stride: usize, src: *const XMSHORTN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORTN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives
/// code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN2(dst: *mut XMSHORTN2, src: *const f32) -> i32 { unsafe { store(SHORTN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN2Stream(dst: *mut XMSHORTN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORTN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadShortN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN2Compat(dst: *mut f32, src: *const XMSHORTN2) -> i32 { unsafe { load(SHORTN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadShortN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShortN2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMSHORTN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORTN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreShortN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN2Compat(dst: *mut XMSHORTN2, src: *const f32) -> i32 { unsafe { store(SHORTN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreShortN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShortN2CompatStream(dst: *mut XMSHORTN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORTN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const SHORT2: Format = Format::named("XMSHORT2");

/// Reads 4 bytes and writes 4 floats: x, y in [-32768, 32767]; z and w are 0. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort2(dst: *mut f32, src: *const XMSHORT2) -> i32 { unsafe { load(SHORT2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [-32768, 32767]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort2Stream(dst: *mut f32, dst_stride: usize, src: *const XMSHORT2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORT2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y in [-32768, 32767]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort2(dst: *mut XMSHORT2, src: *const f32) -> i32 { unsafe { store(SHORT2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y in [-32768, 32767]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort2Stream(dst: *mut XMSHORT2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORT2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadShort2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort2Compat(dst: *mut f32, src: *const XMSHORT2) -> i32 { unsafe { load(SHORT2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadShort2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadShort2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMSHORT2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(SHORT2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreShort2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort2Compat(dst: *mut XMSHORT2, src: *const f32) -> i32 { unsafe { store(SHORT2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreShort2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreShort2CompatStream(dst: *mut XMSHORT2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(SHORT2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UBYTEN2: Format = Format::named("XMUBYTEN2");

/// Reads 2 bytes and writes 4 floats: x, y in [0, 1]; z and w are 0. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN2(dst: *mut f32, src: *const XMUBYTEN2) -> i32 { unsafe { load(UBYTEN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN2Stream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTEN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTEN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code
/// 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN2(dst: *mut XMUBYTEN2, src: *const f32) -> i32 { unsafe { store(UBYTEN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN2Stream(dst: *mut XMUBYTEN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTEN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUByteN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN2Compat(dst: *mut f32, src: *const XMUBYTEN2) -> i32 { unsafe { load(UBYTEN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUByteN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByteN2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTEN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTEN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUByteN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN2Compat(dst: *mut XMUBYTEN2, src: *const f32) -> i32 { unsafe { store(UBYTEN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUByteN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByteN2CompatStream(dst: *mut XMUBYTEN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTEN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UBYTE2: Format = Format::named("XMUBYTE2");

/// Reads 2 bytes and writes 4 floats: x, y in [0, 255]; z and w are 0. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte2(dst: *mut f32, src: *const XMUBYTE2) -> i32 { unsafe { load(UBYTE2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [0, 255]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte2Stream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTE2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTE2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x, y in [0, 255]. Clamps, and rounds to nearest. NaN gives
/// code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte2(dst: *mut XMUBYTE2, src: *const f32) -> i32 { unsafe { store(UBYTE2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x, y in [0, 255]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte2Stream(dst: *mut XMUBYTE2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTE2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUByte2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte2Compat(dst: *mut f32, src: *const XMUBYTE2) -> i32 { unsafe { load(UBYTE2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUByte2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUByte2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUBYTE2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UBYTE2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUByte2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte2Compat(dst: *mut XMUBYTE2, src: *const f32) -> i32 { unsafe { store(UBYTE2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUByte2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUByte2CompatStream(dst: *mut XMUBYTE2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UBYTE2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const BYTEN2: Format = Format::named("XMBYTEN2");

/// Reads 2 bytes and writes 4 floats: x, y in [-1, 1]; z and w are 0. Correctly rounded. The lowest
/// code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN2(dst: *mut f32, src: *const XMBYTEN2) -> i32 { unsafe { load(BYTEN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [-1, 1]. Correctly rounded. The lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN2Stream(dst: *mut f32, dst_stride: usize, src: *const XMBYTEN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTEN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives
/// code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN2(dst: *mut XMBYTEN2, src: *const f32) -> i32 { unsafe { store(BYTEN2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN2Stream(dst: *mut XMBYTEN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTEN2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadByteN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN2Compat(dst: *mut f32, src: *const XMBYTEN2) -> i32 { unsafe { load(BYTEN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadByteN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByteN2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMBYTEN2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTEN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreByteN2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN2Compat(dst: *mut XMBYTEN2, src: *const f32) -> i32 { unsafe { store(BYTEN2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreByteN2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByteN2CompatStream(dst: *mut XMBYTEN2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTEN2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const BYTE2: Format = Format::named("XMBYTE2");

/// Reads 2 bytes and writes 4 floats: x, y in [-128, 127]; z and w are 0. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte2(dst: *mut f32, src: *const XMBYTE2) -> i32 { unsafe { load(BYTE2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
/// bytes. x, y in [-128, 127]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte2Stream(dst: *mut f32, dst_stride: usize, src: *const XMBYTE2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTE2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x, y in [-128, 127]. Clamps, and rounds to nearest. NaN gives
/// code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte2(dst: *mut XMBYTE2, src: *const f32) -> i32 { unsafe { store(BYTE2, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x, y in [-128, 127]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte2Stream(dst: *mut XMBYTE2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTE2, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadByte2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte2Compat(dst: *mut f32, src: *const XMBYTE2) -> i32 { unsafe { load(BYTE2, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadByte2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadByte2CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMBYTE2, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(BYTE2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreByte2 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte2Compat(dst: *mut XMBYTE2, src: *const f32) -> i32 { unsafe { store(BYTE2, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreByte2Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreByte2CompatStream(dst: *mut XMBYTE2, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(BYTE2, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const FLOAT3SE: Format = Format::named("XMFLOAT3SE");

/// Reads 4 bytes and writes 4 floats: x, y, z in [0, 65408]; w is 1. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3SE(dst: *mut f32, src: *const XMFLOAT3SE) -> i32 { unsafe { load(FLOAT3SE, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 3 floats every `dst_stride`
/// bytes. x, y, z in [0, 65408]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3SEStream(dst: *mut f32, dst_stride: usize, src: *const XMFLOAT3SE, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(FLOAT3SE, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z in [0, 65408]. Clamps; the largest channel picks the
/// exponent, and mantissas round to nearest. NaN gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3SE(dst: *mut XMFLOAT3SE, src: *const f32) -> i32 { unsafe { store(FLOAT3SE, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 3 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z in [0, 65408]. Clamps; the largest channel picks the exponent, and mantissas
/// round to nearest. NaN gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3SEStream(dst: *mut XMFLOAT3SE, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(FLOAT3SE, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadFloat3SE with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3SECompat(dst: *mut f32, src: *const XMFLOAT3SE) -> i32 { unsafe { load(FLOAT3SE, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadFloat3SEStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadFloat3SECompatStream(dst: *mut f32, dst_stride: usize, src: *const XMFLOAT3SE, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(FLOAT3SE, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreFloat3SE with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3SECompat(dst: *mut XMFLOAT3SE, src: *const f32) -> i32 { unsafe { store(FLOAT3SE, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreFloat3SEStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreFloat3SECompatStream(dst: *mut XMFLOAT3SE, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(FLOAT3SE, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const COLOR: Format = Format::named("XMCOLOR");

/// Reads 4 bytes and writes 4 floats: r, g, b, a in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadColor(dst: *mut f32, src: *const XMCOLOR) -> i32 { unsafe { load(COLOR, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. r, g, b, a in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadColorStream(dst: *mut f32, dst_stride: usize, src: *const XMCOLOR, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(COLOR, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: r, g, b, a in [0, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreColor(dst: *mut XMCOLOR, src: *const f32) -> i32 { unsafe { store(COLOR, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. r, g, b, a in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreColorStream(dst: *mut XMCOLOR, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(COLOR, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadColor with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadColorCompat(dst: *mut f32, src: *const XMCOLOR) -> i32 { unsafe { load(COLOR, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadColorStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadColorCompatStream(dst: *mut f32, dst_stride: usize, src: *const XMCOLOR, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(COLOR, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreColor with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreColorCompat(dst: *mut XMCOLOR, src: *const f32) -> i32 { unsafe { store(COLOR, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreColorStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreColorCompatStream(dst: *mut XMCOLOR, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(COLOR, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UDECN4_XR: Format = Format::named("XMUDECN4_XR");

/// Reads 4 bytes and writes 4 floats: x, y, z in [-384/510, 639/510]; w in [0, 1]. Correctly
/// rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4_XR(dst: *mut f32, src: *const XMUDECN4) -> i32 { unsafe { load(UDECN4_XR, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z in [-384/510, 639/510]; w in [0, 1]. Correctly rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4_XRStream(dst: *mut f32, dst_stride: usize, src: *const XMUDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UDECN4_XR, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z in [-384/510, 639/510]; w in [0, 1]. Clamps, and
/// rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4_XR(dst: *mut XMUDECN4, src: *const f32) -> i32 { unsafe { store(UDECN4_XR, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z in [-384/510, 639/510]; w in [0, 1]. Clamps, and rounds to nearest. NaN gives
/// code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4_XRStream(dst: *mut XMUDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UDECN4_XR, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUDecN4_XR with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4_XRCompat(dst: *mut f32, src: *const XMUDECN4) -> i32 { unsafe { load(UDECN4_XR, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUDecN4_XRStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUDecN4_XRCompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UDECN4_XR, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUDecN4_XR with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4_XRCompat(dst: *mut XMUDECN4, src: *const f32) -> i32 { unsafe { store(UDECN4_XR, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUDecN4_XRStream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUDecN4_XRCompatStream(dst: *mut XMUDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UDECN4_XR, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const XDECN4: Format = Format::named("XMXDECN4");

/// Reads 4 bytes and writes 4 floats: x, y, z in [-1, 1]; w in [0, 1]. Correctly rounded. The
/// lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDecN4(dst: *mut f32, src: *const XMXDECN4) -> i32 { unsafe { load(XDECN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z in [-1, 1]; w in [0, 1]. Correctly rounded. The lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDecN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMXDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(XDECN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z in [-1, 1]; w in [0, 1]. Clamps, and rounds to
/// nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDecN4(dst: *mut XMXDECN4, src: *const f32) -> i32 { unsafe { store(XDECN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z in [-1, 1]; w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDecN4Stream(dst: *mut XMXDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(XDECN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadXDecN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDecN4Compat(dst: *mut f32, src: *const XMXDECN4) -> i32 { unsafe { load(XDECN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadXDecN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDecN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMXDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(XDECN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreXDecN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDecN4Compat(dst: *mut XMXDECN4, src: *const f32) -> i32 { unsafe { store(XDECN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreXDecN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDecN4CompatStream(dst: *mut XMXDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(XDECN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const U565: Format = Format::named("XMU565");

/// Reads 2 bytes and writes 4 floats: x in [0, 31]; y in [0, 63]; z in [0, 31]; w is 0. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU565(dst: *mut f32, src: *const XMU565) -> i32 { unsafe { load(U565, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 3 floats every `dst_stride`
/// bytes. x in [0, 31]; y in [0, 63]; z in [0, 31]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU565Stream(dst: *mut f32, dst_stride: usize, src: *const XMU565, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(U565, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x in [0, 31]; y in [0, 63]; z in [0, 31]. Clamps, and rounds
/// to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU565(dst: *mut XMU565, src: *const f32) -> i32 { unsafe { store(U565, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 3 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x in [0, 31]; y in [0, 63]; z in [0, 31]. Clamps, and rounds to nearest. NaN gives code
/// 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU565Stream(dst: *mut XMU565, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(U565, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadU565 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU565Compat(dst: *mut f32, src: *const XMU565) -> i32 { unsafe { load(U565, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadU565Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU565CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMU565, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(U565, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreU565 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU565Compat(dst: *mut XMU565, src: *const f32) -> i32 { unsafe { store(U565, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreU565Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU565CompatStream(dst: *mut XMU565, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(U565, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const U555: Format = Format::named("XMU555");

/// Reads 2 bytes and writes 4 floats: x, y, z in [0, 31]; w in [0, 1]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU555(dst: *mut f32, src: *const XMU555) -> i32 { unsafe { load(U555, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z in [0, 31]; w in [0, 1]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU555Stream(dst: *mut f32, dst_stride: usize, src: *const XMU555, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(U555, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x, y, z in [0, 31]; w in [0, 1]. Clamps, and rounds to
/// nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU555(dst: *mut XMU555, src: *const f32) -> i32 { unsafe { store(U555, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x, y, z in [0, 31]; w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU555Stream(dst: *mut XMU555, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(U555, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadU555 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU555Compat(dst: *mut f32, src: *const XMU555) -> i32 { unsafe { load(U555, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadU555Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadU555CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMU555, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(U555, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreU555 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU555Compat(dst: *mut XMU555, src: *const f32) -> i32 { unsafe { store(U555, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreU555Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreU555CompatStream(dst: *mut XMU555, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(U555, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const UNIBBLE4: Format = Format::named("XMUNIBBLE4");

/// Reads 2 bytes and writes 4 floats: x, y, z, w in [0, 15]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUNibble4(dst: *mut f32, src: *const XMUNIBBLE4) -> i32 { unsafe { load(UNIBBLE4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 2 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [0, 15]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUNibble4Stream(dst: *mut f32, dst_stride: usize, src: *const XMUNIBBLE4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UNIBBLE4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 2 bytes: x, y, z, w in [0, 15]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUNibble4(dst: *mut XMUNIBBLE4, src: *const f32) -> i32 { unsafe { store(UNIBBLE4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
/// bytes. x, y, z, w in [0, 15]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUNibble4Stream(dst: *mut XMUNIBBLE4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UNIBBLE4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadUNibble4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUNibble4Compat(dst: *mut f32, src: *const XMUNIBBLE4) -> i32 { unsafe { load(UNIBBLE4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadUNibble4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadUNibble4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMUNIBBLE4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(UNIBBLE4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreUNibble4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUNibble4Compat(dst: *mut XMUNIBBLE4, src: *const f32) -> i32 { unsafe { store(UNIBBLE4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreUNibble4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreUNibble4CompatStream(dst: *mut XMUNIBBLE4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(UNIBBLE4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const XDEC4: Format = Format::named("XMXDEC4");

/// Reads 4 bytes and writes 4 floats: x, y, z in [-512, 511]; w in [0, 3]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDec4(dst: *mut f32, src: *const XMXDEC4) -> i32 { unsafe { load(XDEC4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z in [-512, 511]; w in [0, 3]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDec4Stream(dst: *mut f32, dst_stride: usize, src: *const XMXDEC4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(XDEC4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z in [-512, 511]; w in [0, 3]. Clamps, and rounds to
/// nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDec4(dst: *mut XMXDEC4, src: *const f32) -> i32 { unsafe { store(XDEC4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z in [-512, 511]; w in [0, 3]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDec4Stream(dst: *mut XMXDEC4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(XDEC4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadXDec4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDec4Compat(dst: *mut f32, src: *const XMXDEC4) -> i32 { unsafe { load(XDEC4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadXDec4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadXDec4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMXDEC4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(XDEC4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreXDec4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDec4Compat(dst: *mut XMXDEC4, src: *const f32) -> i32 { unsafe { store(XDEC4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreXDec4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreXDec4CompatStream(dst: *mut XMXDEC4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(XDEC4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const DECN4: Format = Format::named("XMDECN4");

/// Reads 4 bytes and writes 4 floats: x, y, z, w in [-1, 1]. Correctly rounded. The lowest code
/// reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDecN4(dst: *mut f32, src: *const XMDECN4) -> i32 { unsafe { load(DECN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z, w in [-1, 1]. Correctly rounded. The lowest code reads as -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDecN4Stream(dst: *mut f32, dst_stride: usize, src: *const XMDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(DECN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN
/// gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDecN4(dst: *mut XMDECN4, src: *const f32) -> i32 { unsafe { store(DECN4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDecN4Stream(dst: *mut XMDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(DECN4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadDecN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDecN4Compat(dst: *mut f32, src: *const XMDECN4) -> i32 { unsafe { load(DECN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadDecN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDecN4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMDECN4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(DECN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreDecN4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDecN4Compat(dst: *mut XMDECN4, src: *const f32) -> i32 { unsafe { store(DECN4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreDecN4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDecN4CompatStream(dst: *mut XMDECN4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(DECN4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

const DEC4: Format = Format::named("XMDEC4");

/// Reads 4 bytes and writes 4 floats: x, y, z in [-512, 511]; w in [-2, 1]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDec4(dst: *mut f32, src: *const XMDEC4) -> i32 { unsafe { load(DEC4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
/// bytes. x, y, z in [-512, 511]; w in [-2, 1]. Exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDec4Stream(dst: *mut f32, dst_stride: usize, src: *const XMDEC4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(DEC4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// Reads 4 floats and writes 4 bytes: x, y, z in [-512, 511]; w in [-2, 1]. Clamps, and rounds to
/// nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDec4(dst: *mut XMDEC4, src: *const f32) -> i32 { unsafe { store(DEC4, Nearest, dst.cast(), src.cast()) } }

/// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
/// bytes. x, y, z in [-512, 511]; w in [-2, 1]. Clamps, and rounds to nearest. NaN gives code 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDec4Stream(dst: *mut XMDEC4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(DEC4, Nearest); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMLoadDec4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDec4Compat(dst: *mut f32, src: *const XMDEC4) -> i32 { unsafe { load(DEC4, DirectXMath, dst.cast(), src.cast()) } }

/// XMLoadDec4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMLoadDec4CompatStream(dst: *mut f32, dst_stride: usize, src: *const XMDEC4, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::load(DEC4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

/// XMStoreDec4 with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDec4Compat(dst: *mut XMDEC4, src: *const f32) -> i32 { unsafe { store(DEC4, DirectXMath, dst.cast(), src.cast()) } }

/// XMStoreDec4Stream with the bits of DirectXMath's x64 build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn XMStoreDec4CompatStream(dst: *mut XMDEC4, dst_stride: usize, src: *const f32, src_stride: usize, count: usize) -> i32 { static STREAM: Stream = Stream::store(DEC4, DirectXMath); unsafe { run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) } }

pub(crate) fn calls_of(id: u32) -> Option<&'static Calls> {
    Some(match id {
        10 => &Calls {
            size: 8,
            load: [|dst, src| unsafe { XMLoadHalf4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadHalf4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreHalf4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreHalf4Compat(dst.cast(), src.cast()) }],
        },
        11 => &Calls {
            size: 8,
            load: [|dst, src| unsafe { XMLoadUShortN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUShortN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUShortN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUShortN4Compat(dst.cast(), src.cast()) }],
        },
        12 => &Calls {
            size: 8,
            load: [|dst, src| unsafe { XMLoadUShort4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUShort4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUShort4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUShort4Compat(dst.cast(), src.cast()) }],
        },
        13 => &Calls {
            size: 8,
            load: [|dst, src| unsafe { XMLoadShortN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadShortN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreShortN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreShortN4Compat(dst.cast(), src.cast()) }],
        },
        14 => &Calls {
            size: 8,
            load: [|dst, src| unsafe { XMLoadShort4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadShort4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreShort4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreShort4Compat(dst.cast(), src.cast()) }],
        },
        24 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUDecN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUDecN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUDecN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUDecN4Compat(dst.cast(), src.cast()) }],
        },
        25 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUDec4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUDec4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUDec4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUDec4Compat(dst.cast(), src.cast()) }],
        },
        26 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadFloat3PK(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadFloat3PKCompat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreFloat3PK(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreFloat3PKCompat(dst.cast(), src.cast()) }],
        },
        28 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUByteN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUByteN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUByteN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUByteN4Compat(dst.cast(), src.cast()) }],
        },
        30 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUByte4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUByte4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUByte4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUByte4Compat(dst.cast(), src.cast()) }],
        },
        31 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadByteN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadByteN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreByteN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreByteN4Compat(dst.cast(), src.cast()) }],
        },
        32 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadByte4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadByte4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreByte4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreByte4Compat(dst.cast(), src.cast()) }],
        },
        34 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadHalf2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadHalf2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreHalf2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreHalf2Compat(dst.cast(), src.cast()) }],
        },
        35 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUShortN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUShortN2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUShortN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUShortN2Compat(dst.cast(), src.cast()) }],
        },
        36 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUShort2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUShort2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUShort2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUShort2Compat(dst.cast(), src.cast()) }],
        },
        37 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadShortN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadShortN2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreShortN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreShortN2Compat(dst.cast(), src.cast()) }],
        },
        38 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadShort2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadShort2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreShort2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreShort2Compat(dst.cast(), src.cast()) }],
        },
        49 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadUByteN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUByteN2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUByteN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUByteN2Compat(dst.cast(), src.cast()) }],
        },
        50 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadUByte2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUByte2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUByte2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUByte2Compat(dst.cast(), src.cast()) }],
        },
        51 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadByteN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadByteN2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreByteN2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreByteN2Compat(dst.cast(), src.cast()) }],
        },
        52 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadByte2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadByte2Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreByte2(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreByte2Compat(dst.cast(), src.cast()) }],
        },
        67 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadFloat3SE(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadFloat3SECompat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreFloat3SE(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreFloat3SECompat(dst.cast(), src.cast()) }],
        },
        87 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadColor(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadColorCompat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreColor(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreColorCompat(dst.cast(), src.cast()) }],
        },
        89 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadUDecN4_XR(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUDecN4_XRCompat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUDecN4_XR(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUDecN4_XRCompat(dst.cast(), src.cast()) }],
        },
        189 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadXDecN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadXDecN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreXDecN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreXDecN4Compat(dst.cast(), src.cast()) }],
        },
        12288 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadU565(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadU565Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreU565(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreU565Compat(dst.cast(), src.cast()) }],
        },
        12289 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadU555(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadU555Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreU555(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreU555Compat(dst.cast(), src.cast()) }],
        },
        12290 => &Calls {
            size: 2,
            load: [|dst, src| unsafe { XMLoadUNibble4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadUNibble4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreUNibble4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreUNibble4Compat(dst.cast(), src.cast()) }],
        },
        12291 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadXDec4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadXDec4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreXDec4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreXDec4Compat(dst.cast(), src.cast()) }],
        },
        12292 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadDecN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadDecN4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreDecN4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreDecN4Compat(dst.cast(), src.cast()) }],
        },
        12293 => &Calls {
            size: 4,
            load: [|dst, src| unsafe { XMLoadDec4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMLoadDec4Compat(dst.cast(), src.cast()) }],
            store: [|dst, src| unsafe { XMStoreDec4(dst.cast(), src.cast()) }, |dst, src| unsafe { XMStoreDec4Compat(dst.cast(), src.cast()) }],
        },
        _ => return None,
    })
}
