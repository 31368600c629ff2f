//! A normal and a tangent as one quaternion (x, y, z, w).
//!
//! The quaternion turns +z to the normal and +x to the tangent. Since q and -q are the same turn,
//! the sign of w is free to hold the handedness, as long as w is not stored as 0.

use bytemuck::{cast_slice, cast_slice_mut};

use super::vectors::{Float32, check_vectors, choose, dot, has_direction, snorm_one, vectorized};
use crate::vertex::VertexError;

/// Vectors of floats that need no alignment.
type Vectors<const N: usize> = [[[u8; 4]; N]];

/// Each normal of three floats and tangent of four become a unit quaternion in `dst`.
///
/// Neither need have length 1, and the tangent is made perpendicular to the normal. A normal with
/// no direction counts as +z, and a tangent with none of its own is replaced by some perpendicular.
/// w is negative if the tangent's is, and is at least one step of an SNORM channel of `bits`, from
/// 2 to 16, away from 0.
pub fn encode_tangent_frame(
    dst: &mut [impl Float32],
    normals: &[impl Float32],
    tangents: &[impl Float32],
    bits: u32,
) -> Result<(), VertexError> {
    let step = 1.0 / snorm_one(bits)?;
    check_vectors((dst.len(), 4), (normals.len(), 3))?;
    check_vectors((dst.len(), 4), (tangents.len(), 4))?;
    let dst: &mut Vectors<4> = cast_slice_mut(dst);
    let (normals, tangents): (&Vectors<3>, &Vectors<4>) =
        (cast_slice(normals), cast_slice(tangents));
    vectorized(
        #[inline(always)]
        || {
            for ((dst, normal), tangent) in dst.iter_mut().zip(normals).zip(tangents) {
                let [x, y, z, handedness] = tangent.map(load);
                let (normal, tangent) = orthonormal(normal.map(load), [x, y, z]);
                let sign = if handedness < 0.0 { -1.0 } else { 1.0 };
                *dst = unit_with_w(turn(normal, tangent), step).map(|c| store(c * sign));
            }
        },
    );
    Ok(())
}

/// Each quaternion of `src`, of any length, becomes a unit normal of three floats, and a unit
/// tangent whose fourth float is -1 if w is negative and otherwise 1. A quaternion that is zero,
/// infinite or NaN gives +z and +x.
pub fn decode_tangent_frame(
    normals: &mut [impl Float32],
    tangents: &mut [impl Float32],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    check_vectors((normals.len(), 3), (src.len(), 4))?;
    check_vectors((tangents.len(), 4), (src.len(), 4))?;
    let src: &Vectors<4> = cast_slice(src);
    let (normals, tangents): (&mut Vectors<3>, &mut Vectors<4>) =
        (cast_slice_mut(normals), cast_slice_mut(tangents));
    vectorized(
        #[inline(always)]
        || {
            for ((normal, tangent), src) in normals.iter_mut().zip(tangents).zip(src) {
                let [x, y, z, w] = src.map(load);
                let square = dot([x, y, z], [x, y, z]) + w * w;
                let (is_turn, s) = (has_direction(square), 2.0 / square);
                let from_z = [
                    s * (x * z + w * y),
                    s * (y * z - w * x),
                    1.0 - s * (x * x + y * y),
                ];
                let from_x = [
                    1.0 - s * (y * y + z * z),
                    s * (x * y + w * z),
                    s * (x * z - w * y),
                    if w < 0.0 { -1.0 } else { 1.0 },
                ];
                *normal = choose(is_turn, from_z, [0.0, 0.0, 1.0]).map(store);
                *tangent = choose(is_turn, from_x, [1.0, 0.0, 0.0, 1.0]).map(store);
            }
        },
    );
    Ok(())
}

#[inline(always)]
fn load(bytes: [u8; 4]) -> f64 {
    f32::from_ne_bytes(bytes).into()
}

#[inline(always)]
fn store(number: f64) -> [u8; 4] {
    (number as f32).to_ne_bytes()
}

/// Both are normalized last, so that the two roots overlap and share one division. No product
/// of float32 numbers here leaves the range of `f64`.
#[inline(always)]
fn orthonormal(normal: [f64; 3], tangent: [f64; 3]) -> ([f64; 3], [f64; 3]) {
    /// The squared sine below which float32 cannot tell a tangent from the normal.
    const PARALLEL: f64 = 1e-13;
    let normal @ [x, y, z] = choose(has_direction(dot(normal, normal)), normal, [0.0, 0.0, 1.0]);
    let (square, along) = (dot(normal, normal), dot(normal, tangent));
    let across = [
        tangent[0] * square - along * x,
        tangent[1] * square - along * y,
        tangent[2] * square - along * z,
    ];
    let is_usable = dot(across, across) > PARALLEL * square * square * dot(tangent, tangent);
    let stand_in = choose(4.0 * y * y < square, [z, 0.0, -x], [y, -x, 0.0]);
    let across = choose(is_usable, across, stand_in);
    let (normal_length, across_length) = (square.sqrt(), dot(across, across).sqrt());
    let inverse = 1.0 / (normal_length * across_length);
    let (for_normal, for_across) = (inverse * across_length, inverse * normal_length);
    (
        [x * for_normal, y * for_normal, z * for_normal],
        [
            across[0] * for_across,
            across[1] * for_across,
            across[2] * for_across,
        ],
    )
}

/// The quaternion of a frame, at some length. Each row is the quaternion times four times one of
/// its own components, and the row of the largest component loses nothing to cancellation.
#[inline(always)]
fn turn(n: [f64; 3], t: [f64; 3]) -> [f64; 4] {
    let b = [
        n[1] * t[2] - n[2] * t[1],
        n[2] * t[0] - n[0] * t[2],
        n[0] * t[1] - n[1] * t[0],
    ];
    let (xy, xz, yz) = (t[1] + b[0], n[0] + t[2], b[2] + n[1]);
    let (wx, wy, wz) = (b[2] - n[1], n[0] - t[2], t[1] - b[0]);
    let by_x = [1.0 + t[0] - b[1] - n[2], xy, xz, wx];
    let by_y = [xy, 1.0 - t[0] + b[1] - n[2], yz, wy];
    let by_z = [xz, yz, 1.0 - t[0] - b[1] + n[2], wz];
    let by_w = [wx, wy, wz, 1.0 + t[0] + b[1] + n[2]];
    choose(
        n[2] < 0.0,
        choose(t[0] > b[1], by_x, by_y),
        choose(t[0] < -b[1], by_z, by_w),
    )
}

/// The same turn at length 1, with w of at least `step`.
#[inline(always)]
fn unit_with_w([x, y, z, w]: [f64; 4], step: f64) -> [f64; 4] {
    let (axis, floor) = (dot([x, y, z], [x, y, z]), step * step);
    let is_near_zero = w * w < floor * (axis + w * w);
    let [share, square] = choose(is_near_zero, [1.0 - floor, axis], [1.0, axis + w * w]);
    let scale = (share / square).sqrt();
    let scale = if w < 0.0 { -scale } else { scale };
    let w = if is_near_zero { step } else { w * scale };
    [x * scale, y * scale, z * scale, w]
}
