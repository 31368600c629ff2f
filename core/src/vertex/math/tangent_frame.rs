//! A normal and a tangent as one quaternion (x, y, z, w).
//!
//! The quaternion turns +z to the normal and +x to the tangent. Since q and -q are the same turn,
//! the sign of w is free to hold the handedness, as long as w is not stored as 0.

use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{
    choose, dot, has_direction, in_doubles, read_planes, snorm_one, write_planes,
};
use crate::codec::lanes::{Doubles, Floats, Lanes, each};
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
        choose(is_turn, normal, [zero, zero, one]),
        choose(is_turn, tangent, [one, zero, zero, one]),
    )
}

#[inline(always)]
fn quaternions<S: Lanes>(simd: S, (n, t): Frames<S>, step: f64) -> [Floats<S>; 4] {
    let [x, y, z, w] = in_doubles(
        simd,
        [n[0], n[1], n[2], t[0], t[1], t[2]],
        #[inline(always)]
        |[nx, ny, nz, tx, ty, tz]| {
            let (normal, bitangent) = two_axes(simd, [nx, ny, nz], [tx, ty, tz]);
            let (turn, square) = turn::<S>(normal, bitangent);
            unit_with_w(simd, turn, square, step)
        },
    );
    choose(t[3].simd_lt(0.0), [-x, -y, -z, -w], [x, y, z, w])
}

/// A vector and its squared length.
type Measured<S> = ([Doubles<S>; 3], Doubles<S>);

/// The normal and the bitangent, at some lengths. The cross product's terms are exact, so a
/// tangent that is nearly parallel loses nothing.
#[inline(always)]
fn two_axes<S: Lanes>(
    simd: S,
    normal: [Doubles<S>; 3],
    t: [Doubles<S>; 3],
) -> (Measured<S>, Measured<S>) {
    /// The squared sine below which float32 cannot tell a tangent from the normal.
    const PARALLEL: f64 = 1e-13;
    let (zero, one) = (
        Doubles::<S>::splat(simd, 0.0),
        Doubles::<S>::splat(simd, 1.0),
    );
    let square = dot::<S>(normal, normal);
    let [x, y, z, square] = choose(
        has_direction::<S>(square),
        [normal[0], normal[1], normal[2], square],
        [zero, zero, one, one],
    );
    let b = cross::<S>([x, y, z], t);
    let across = b[0] * b[0] + b[1] * b[1] + b[2] * b[2];
    let stand_in = choose(
        x.abs().simd_lt(z.abs()),
        [zero, z, -y, z.mul_add(z, y * y)],
        [-y, x, zero, x.mul_add(x, y * y)],
    );
    let is_usable = across.simd_gt(square * PARALLEL * dot::<S>(t, t));
    let [bx, by, bz, across] = choose(is_usable, [b[0], b[1], b[2], across], stand_in);
    (([x, y, z], square), ([bx, by, bz], across))
}

#[inline(always)]
fn cross<S: Lanes>(a: [Doubles<S>; 3], b: [Doubles<S>; 3]) -> [Doubles<S>; 3] {
    each(
        #[inline(always)]
        |axis| a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3],
    )
}

/// The quaternion of a frame at some length, and the square of that length.
///
/// The three axes are brought to one length, which takes no division and stays within the range
/// of `f64`. Each row is then the quaternion times one of its own components, and the row of a
/// large component loses nothing to cancellation.
#[inline(always)]
fn turn<S: Lanes>(normal: Measured<S>, bitangent: Measured<S>) -> ([Doubles<S>; 4], Doubles<S>) {
    let (for_b, for_n) = (normal.1.sqrt(), bitangent.1.sqrt());
    let (n, b, length) = (normal.0, bitangent.0, for_b * for_n);
    let t = cross::<S>(b, n);
    let n = [n[0] * for_n, n[1] * for_n, n[2] * for_n];
    let b = [b[0] * for_b, b[1] * for_b, b[2] * for_b];
    let (xy, xz, yz) = (t[1] + b[0], n[0] + t[2], b[2] + n[1]);
    let (wx, wy, wz) = (b[2] - n[1], n[0] - t[2], t[1] - b[0]);
    let is_down = n[2].simd_lt(0.0);
    let lean = is_down.select(t[0] - b[1], t[0] + b[1]);
    let (own, is_back) = (length + n[2].abs() + lean.abs(), lean.simd_lt(0.0));
    let row = choose(
        is_down,
        choose(is_back, [xy, own, yz, wy], [own, xy, xz, wx]),
        choose(is_back, [xz, yz, own, wz], [wx, wy, wz, own]),
    );
    (row, length * 4.0 * own)
}

/// The same turn at length 1, with w of at least `step`.
#[inline(always)]
fn unit_with_w<S: Lanes>(
    simd: S,
    [x, y, z, w]: [Doubles<S>; 4],
    square: Doubles<S>,
    step: f64,
) -> [Doubles<S>; 4] {
    let is_near_zero = (w * w).simd_lt(square * (step * step));
    let without_w = (square - w * w) * (1.0 / (1.0 - step * step));
    let scale = is_near_zero.select(without_w, square).sqrt().recip();
    let scale = w.simd_lt(0.0).select(-scale, scale);
    let w = is_near_zero.select(Doubles::<S>::splat(simd, step), w * scale);
    [x * scale, y * scale, z * scale, w]
}
