//! Directions as points on an octahedron that is unfolded into a square.
//!
//! A direction is scaled until |x| + |y| + |z| is 1. In the upper half, its x and y are the point.
//! The lower half is mirrored outward across the edges of that diamond, into the square's corners.

use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{
    choose, dot, has_direction, in_doubles, read_planes, snorm_one, write_planes,
};
use crate::codec::lanes::{Doubles, Floats, Lanes, each};
use crate::vertex::VertexError;

/// Three floats for each direction of `src`, of any length, become two from -1 to 1 in `dst`.
/// A vector with no direction (zero, infinite or NaN) becomes (0, 0), which is +z.
pub fn encode_octahedral(
    dst: &mut [impl FloatSlot],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    map_groups!([dst: [f32; 2]], [src: 3], |simd| {
        write_planes(simd, dst, points(simd, read_planes(simd, src), None))
    })
}

/// [`encode_octahedral`] for SNORM channels of `bits`, from 2 to 16. Each point is the value of a
/// code: the one, of the four around the exact point, that decodes nearest to the direction.
pub fn encode_best_octahedral(
    dst: &mut [impl FloatSlot],
    src: &[impl Float32],
    bits: u32,
) -> Result<(), VertexError> {
    let one = snorm_one(bits)?;
    map_groups!([dst: [f32; 2]], [src: 3], |simd| {
        write_planes(simd, dst, points(simd, read_planes(simd, src), Some(one)))
    })
}

/// Two floats for each point of `src` become a unit vector of three in `dst`.
/// Coordinates are clamped to -1 to 1, and NaN counts as 0.
pub fn decode_octahedral(
    dst: &mut [impl FloatSlot],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    map_groups!([dst: [f32; 3]], [src: 2], |simd| {
        write_planes(simd, dst, directions(simd, read_planes(simd, src)))
    })
}

/// The points of directions. Given the code of `one`, they are those of the best codes.
#[inline(always)]
fn points<S: Lanes>(simd: S, directions: [Floats<S>; 3], one: Option<f64>) -> [Floats<S>; 2] {
    in_doubles(
        simd,
        directions,
        #[inline(always)]
        |[x, y, z]| {
            // In f64, no finite length overflows or vanishes.
            let length = x.abs() + y.abs() + z.abs();
            let scale = length.recip();
            let mut point = fold::<S>([x * scale, y * scale], z);
            if let Some(one) = one {
                point = best_point::<S>([x.abs(), y.abs(), z], point, one);
            }
            let centre = [Doubles::<S>::splat(simd, 0.0); 2];
            choose(has_direction::<S>(length), point, centre)
        },
    )
}

/// The best corner of the cell that holds a point, found in the quadrant where x and y are
/// positive. Cosines are compared as fractions of their squares, with no root and no division.
#[inline(always)]
fn best_point<S: Lanes>(
    direction: [Doubles<S>; 3],
    point: [Doubles<S>; 2],
    one: f64,
) -> [Doubles<S>; 2] {
    /// Adding this rounds to a whole number, where SSE2 has no instruction for it.
    const WHOLE: f64 = (3u64 << 51) as f64;
    let [i, j] = each(
        #[inline(always)]
        |axis| (point[axis].abs() * one - 0.5 + WHOLE - WHOLE).min(one - 1.0),
    );
    let mut best = corner::<S>(direction, i, j, one);
    for (i, j) in [(i + 1.0, j), (i, j + 1.0), (i + 1.0, j + 1.0)] {
        let other = corner::<S>(direction, i, j, one);
        let is_better = (other[2] * best[3]).simd_gt(best[2] * other[3]);
        best = choose(is_better, other, best);
    }
    // Adding 0 turns -0 into 0.
    each(
        #[inline(always)]
        |axis| best[axis].copysign(point[axis]) * (1.0 / one) + 0.0,
    )
}

/// Two codes, and the numerator and denominator of their signed, squared cosine to `direction`.
#[inline(always)]
fn corner<S: Lanes>(
    direction: [Doubles<S>; 3],
    i: Doubles<S>,
    j: Doubles<S>,
    one: f64,
) -> [Doubles<S>; 4] {
    let decoded = [i.min(-j + one), j.min(-i + one), -i + one - j];
    let along = dot::<S>(direction, decoded);
    [i, j, along * along.abs(), dot::<S>(decoded, decoded)]
}

#[inline(always)]
fn directions<S: Lanes>(simd: S, [u, v]: [Floats<S>; 2]) -> [Floats<S>; 3] {
    let zero = Floats::<S>::splat(simd, 0.0);
    let (u, v) = (u.is_nan().select(zero, u), v.is_nan().select(zero, v));
    in_doubles(
        simd,
        [u.max(-1.0).min(1.0), v.max(-1.0).min(1.0)],
        #[inline(always)]
        |[u, v]| {
            let z = -u.abs() + 1.0 - v.abs();
            let [x, y] = fold::<S>([u, v], z);
            let scale = (x * x + y * y + z * z).sqrt().recip();
            [x * scale, y * scale, z * scale]
        },
    )
}

/// Where z is negative, mirrors a point across the edge between the two halves. A coordinate of
/// zero counts as positive: a sign of 0 would put -z at the centre, where +z is.
#[inline(always)]
fn fold<S: Lanes>(point: [Doubles<S>; 2], z: Doubles<S>) -> [Doubles<S>; 2] {
    let mirrored = each(
        #[inline(always)]
        |axis| {
            let distance = -point[1 - axis].abs() + 1.0;
            point[axis].simd_lt(0.0).select(-distance, distance)
        },
    );
    choose(z.simd_lt(0.0), mirrored, point)
}
