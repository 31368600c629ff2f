//! Written by capi/codegen. Do not edit: run `make generate`.

#![allow(dead_code, clippy::excessive_precision, reason = "C reads these, as doubles")]

pub const DXPACK_VERSION_MAJOR: u32 = 0;
pub const DXPACK_VERSION_MINOR: u32 = 1;
pub const DXPACK_VERSION_PATCH: u32 = 0;
/// The largest finite 11-bit float: x and y of XMFLOAT3PK.
pub const DXPACK_MAX_F11: f32 = 65024.0;
/// The largest finite 10-bit float: z of XMFLOAT3PK.
pub const DXPACK_MAX_F10: f32 = 64512.0;
/// The largest finite half.
pub const DXPACK_MAX_HALF: f32 = 65504.0;
/// The largest channel of XMFLOAT3SE.
pub const DXPACK_MAX_SHARED_EXPONENT: f32 = 65408.0;
/// 2^-14, the smallest normal float of 10, 11 or 16 bits.
pub const DXPACK_MIN_NORMAL_SMALL_FLOAT: f32 = 6.103515625e-5;
