//! A normal and a tangent as one quaternion (x, y, z, w).
//!
//! The quaternion turns +z to the normal and +x to the tangent. Since q and -q are the same turn,
//! the sign of w is free to hold the handedness, as long as w is not stored as 0.

use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{read_planes, snorm_one, write_planes};
use super::wide::Wide;
use crate::codec::lanes::{Floats, Lanes, each};
use crate::vertex::VertexError;

/// Each normal of three floats and tangent of four become a unit quaternion in `dst`.
///
/// Neither need have length 1, and the tangent is made perpendicular to the normal. A normal with
/// no direction counts as +z, and a tangent with none of its own is replaced by some perpendicular.
/// w is negative if the tangent's is, and is at least one step of an SNORM channel of `bits`, from
/// 2 to 16, away from 0.
pub fn encode_tangent_frame(
    dst: &mut [impl FloatSlot],
    normals: &[impl Float32],
    tangents: &[impl Float32],
    bits: u32,
) -> Result<(), VertexError> {
    let step = 1.0 / snorm_one(bits)?;
    map_groups!([dst: [f32; 4]], [normals: 3, tangents: 4], |simd| {
        let frames = (read_planes(simd, normals), read_planes(simd, tangents));
        write_planes(simd, dst, quaternions(simd, frames, step))
    })
}

/// Each quaternion of `src`, of any length, becomes a unit normal of three floats, and a unit
/// tangent whose fourth float is -1 if w is negative and otherwise 1. A quaternion that is zero,
/// infinite or NaN gives +z and +x. Each number is within 4e-7 of the exact one.
pub fn decode_tangent_frame(
    normals: &mut [impl FloatSlot],
    tangents: &mut [impl FloatSlot],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    map_groups!([normals: [f32; 3], tangents: [f32; 4]], [src: 4], |simd| {
        let (normal, tangent) = frames(simd, read_planes(simd, src));
        write_planes(simd, normals, normal);
        write_planes(simd, tangents, tangent);
    })
}

/// Normals, and tangents with their handedness.
type Frames<S> = ([Floats<S>; 3], [Floats<S>; 4]);

#[inline(always)]
fn frames<S: Lanes>(simd: S, [x, y, z, w]: [Floats<S>; 4]) -> Frames<S> {
    const EXPONENT: u32 = f32::INFINITY.to_bits();
    let (zero, one) = (Floats::<S>::splat(simd, 0.0), Floats::<S>::splat(simd, 1.0));
    let handedness = w.simd_lt(0.0).select(-one, one);
    // Flipping the largest exponent gives a power of two that keeps the squares in range. For an
    // infinity or a NaN it gives 0, and so a square that is NaN.
    let mut largest = Floats::<S>::splat(simd, f32::MIN_POSITIVE);
    for number in [x, y, z, w] {
        largest = largest.max(Floats::<S>::from_bits(number.to_bits() & EXPONENT));
    }
    let scale = Floats::<S>::from_bits(largest.to_bits() ^ EXPONENT);
    let [x, y, z, w] = [x * scale, y * scale, z * scale, w * scale];
    let (xx_yy, zz_ww) = (x * x + y * y, z * z + w * w);
    let square = xx_yy + zz_ww;
    let (half, is_turn) = (square * 0.5, square.simd_gt(0.0));
    let normal = [
        (x * z + w * y) / half,
        (y * z - w * x) / half,
        (zz_ww - xx_yy) / square,
    ];
    let along = ((x * x + w * w) - (y * y + z * z)) / square;
    let tangent = [
        along,
        (x * y + w * z) / half,
        (x * z - w * y) / half,
        handedness,
    ];
    (
        choose::<S, 3>(is_turn, normal, [zero, zero, one]),
        choose::<S, 4>(is_turn, tangent, [one, zero, zero, one]),
    )
}

#[inline(always)]
fn choose<S: Lanes, const C: usize>(
    first: S::mask32s,
    a: [Floats<S>; C],
    b: [Floats<S>; C],
) -> [Floats<S>; C] {
    each(
        #[inline(always)]
        |index| first.select(a[index], b[index]),
    )
}

#[inline(always)]
fn quaternions<S: Lanes>(simd: S, (n, t): Frames<S>, step: f64) -> [Floats<S>; 4] {
    let normal = [Wide::new(n[0]), Wide::new(n[1]), Wide::new(n[2])];
    let (normal, bitangent) = two_axes(
        simd,
        normal,
        [Wide::new(t[0]), Wide::new(t[1]), Wide::new(t[2])],
    );
    let [x, y, z, w] = unit_with_w(simd, turn(normal, bitangent), step);
    let [x, y, z, w] = [x.rounded(), y.rounded(), z.rounded(), w.rounded()];
    choose::<S, 4>(t[3].simd_lt(0.0), [-x, -y, -z, -w], [x, y, z, w])
}

/// The normal and the bitangent at some lengths, each followed by its squared length. The cross
/// product's terms are exact, so a tangent that is nearly parallel loses nothing.
#[inline(always)]
fn two_axes<S: Lanes>(simd: S, n: [Wide<S>; 3], t: [Wide<S>; 3]) -> ([Wide<S>; 4], [Wide<S>; 4]) {
    /// The squared sine below which float32 cannot tell a tangent from the normal.
    const PARALLEL: f64 = 1e-13;
    let (zero, one, square) = (
        Wide::splat(simd, 0.0),
        Wide::splat(simd, 1.0),
        Wide::dot(n, n),
    );
    let normal @ [x, y, z, square] =
        (square.has_direction()).choose([n[0], n[1], n[2], square], [zero, zero, one, one]);
    let [bx, by, bz] = [
        y.mul_add(t[2], -z * t[1]),
        z.mul_add(t[0], -x * t[2]),
        x.mul_add(t[1], -y * t[0]),
    ];
    let across = bx * bx + by * by + bz * bz;
    let stand_in = x.abs().simd_lt(z.abs()).choose(
        [zero, z, -y, z.mul_add(z, y * y)],
        [-y, x, zero, x.mul_add(x, y * y)],
    );
    let is_usable = (square * Wide::splat(simd, PARALLEL) * Wide::dot(t, t)).simd_lt(across);
    (normal, is_usable.choose([bx, by, bz, across], stand_in))
}

/// The quaternion of a frame at some length, and the square of that length.
///
/// The three axes are brought to one length, which takes no division and stays within the range
/// of `f64`. Each row is then the quaternion times one of its own components, and the row of a
/// large component loses nothing to cancellation.
#[inline(always)]
fn turn<S: Lanes>(n: [Wide<S>; 4], b: [Wide<S>; 4]) -> ([Wide<S>; 4], Wide<S>) {
    let (for_b, for_n) = (n[3].sqrt(), b[3].sqrt());
    let t = [
        b[1] * n[2] - b[2] * n[1],
        b[2] * n[0] - b[0] * n[2],
        b[0] * n[1] - b[1] * n[0],
    ];
    let n = [n[0] * for_n, n[1] * for_n, n[2] * for_n];
    let b = [b[0] * for_b, b[1] * for_b, b[2] * for_b];
    let (xy, xz, yz) = (t[1] + b[0], n[0] + t[2], b[2] + n[1]);
    let (wx, wy, wz) = (b[2] - n[1], n[0] - t[2], t[1] - b[0]);
    let (length, is_down) = (for_b * for_n, n[2].is_negative());
    let lean = is_down.select(t[0] - b[1], t[0] + b[1]);
    let (own, is_back) = (length + n[2].abs() + lean.abs(), lean.is_negative());
    let row = is_down.choose(
        is_back.choose([xy, own, yz, wy], [own, xy, xz, wx]),
        is_back.choose([xz, yz, own, wz], [wx, wy, wz, own]),
    );
    (row, (length + length) * (own + own))
}

/// The same turn at length 1, with w of at least `step`.
#[inline(always)]
fn unit_with_w<S: Lanes>(
    simd: S,
    ([x, y, z, w], square): ([Wide<S>; 4], Wide<S>),
    step: f64,
) -> [Wide<S>; 4] {
    let is_near_zero = (w * w).simd_lt(square * Wide::splat(simd, step * step));
    let without_w = (square - w * w) * Wide::splat(simd, 1.0 / (1.0 - step * step));
    let scale = is_near_zero.select(without_w, square).sqrt().recip();
    let scale = w.is_negative().select(-scale, scale);
    let w = is_near_zero.select(Wide::splat(simd, step), w * scale);
    [x * scale, y * scale, z * scale, w]
}
