//! A normal and a tangent as one quaternion (x, y, z, w).
//!
//! The quaternion turns +z to the normal and +x to the tangent. Since q and -q are the same turn,
//! the sign of w is free to hold the handedness, as long as w is not stored as 0.

use bytemuck::cast_slice;
use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, Formula, Unwritten, map_groups, unwritten};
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
    let srcs = [cast_slice(normals), cast_slice(tangents)];
    map_groups([unwritten(dst)], srcs, Encode { step })
}

/// Each quaternion of `src`, of any length, becomes a unit normal of three floats, and a unit
/// tangent whose fourth float is -1 if w is negative and otherwise 1. A quaternion that is zero,
/// infinite or NaN gives +z and +x.
pub fn decode_tangent_frame(
    normals: &mut [impl FloatSlot],
    tangents: &mut [impl FloatSlot],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    let dsts = [unwritten(normals), unwritten(tangents)];
    map_groups(dsts, [cast_slice(src)], Decode)
}

#[derive(Clone, Copy)]
struct Encode {
    step: f64,
}

impl Formula<1, 2> for Encode {
    fn components(self) -> ([usize; 1], [usize; 2]) {
        ([4], [3, 4])
    }

    #[inline(always)]
    fn apply<S: Lanes>(self, simd: S, [dst]: [&mut Unwritten; 1], srcs: [&[u8]; 2]) {
        let [nx, ny, nz] = read_planes(simd, srcs[0]);
        let [tx, ty, tz, handedness] = read_planes(simd, srcs[1]);
        let [x, y, z, w] = in_doubles(
            simd,
            [nx, ny, nz, tx, ty, tz],
            #[inline(always)]
            |[nx, ny, nz, tx, ty, tz]| {
                let (normal, bitangent) = two_axes(simd, [nx, ny, nz], [tx, ty, tz]);
                let (turn, square) = turn::<S>(normal, bitangent);
                unit_with_w(simd, turn, square, self.step)
            },
        );
        let signed = choose(handedness.simd_lt(0.0), [-x, -y, -z, -w], [x, y, z, w]);
        write_planes(simd, dst, signed);
    }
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

#[derive(Clone, Copy)]
struct Decode;

impl Formula<2, 1> for Decode {
    fn components(self) -> ([usize; 2], [usize; 1]) {
        ([3, 4], [4])
    }

    #[inline(always)]
    fn apply<S: Lanes>(self, simd: S, dsts: [&mut Unwritten; 2], [src]: [&[u8]; 1]) {
        let quaternion = read_planes(simd, src);
        let [nx, ny, nz, tx, ty, tz] = in_doubles(
            simd,
            quaternion,
            #[inline(always)]
            |[x, y, z, w]| {
                let (xx, ww, xz) = (x * x, w * w, x * z);
                let (xx_yy, zz_ww) = (y.mul_add(y, xx), z.mul_add(z, ww));
                let once = (xx_yy + zz_ww).recip();
                let twice = once + once;
                [
                    w.mul_add(y, xz) * twice,
                    y.mul_sub(z, w * x) * twice,
                    (zz_ww - xx_yy) * once,
                    (y.mul_add(-y, xx) + z.mul_add(-z, ww)) * once,
                    x.mul_add(y, w * z) * twice,
                    w.mul_add(-y, xz) * twice,
                ]
            },
        );
        let (zero, one) = (Floats::<S>::splat(simd, 0.0), Floats::<S>::splat(simd, 1.0));
        // A length of zero or infinity has multiplied the one by the other.
        let is_turn = nz.simd_eq(nz);
        let handedness = quaternion[3].simd_lt(0.0).select(-one, one);
        let normal = choose(is_turn, [nx, ny, nz], [zero, zero, one]);
        let tangent = choose(is_turn, [tx, ty, tz, handedness], [one, zero, zero, one]);
        write_planes(simd, dsts[0], normal);
        write_planes(simd, dsts[1], tangent);
    }
}
