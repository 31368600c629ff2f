//! The ranges of the small floats.

/// The largest finite 11-bit float: x and y of `XMFLOAT3PK`.
pub const MAX_F11: f32 = 65024.0;
/// The largest finite 10-bit float: z of `XMFLOAT3PK`.
pub const MAX_F10: f32 = 64512.0;
/// The largest finite half.
pub const MAX_HALF: f32 = 65504.0;
/// The largest channel of `XMFLOAT3SE`.
pub const MAX_SHARED_EXPONENT: f32 = 65408.0;
/// 2^-14, the smallest normal half, 11-bit float and 10-bit float.
pub const MIN_NORMAL_SMALL_FLOAT: f32 = 1.0 / 16384.0;
