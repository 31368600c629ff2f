//! Directions as points on an octahedron that is unfolded into a square.
//!
//! A direction is scaled until |x| + |y| + |z| is 1. In the upper half, its x and y are the point.
//! The lower half is mirrored outward across the edges of that diamond, into the square's corners.

use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{read_planes, snorm_one, write_planes};
use super::wide::Wide;
use crate::codec::lanes::{Floats, Lanes};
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
fn points<S: Lanes>(simd: S, [x, y, z]: [Floats<S>; 3], one: Option<f64>) -> [Floats<S>; 2] {
    // In f64, no finite length overflows or vanishes.
    let [x, y, z] = [Wide::new(x), Wide::new(y), Wide::new(z)];
    let length = x.abs() + y.abs() + z.abs();
    let scale = length.recip();
    let mut point = fold(simd, [x * scale, y * scale], z);
    if let Some(one) = one {
        point = best_point(simd, [x.abs(), y.abs(), z], point, one);
    }
    let [u, v] = (length.has_direction()).choose(point, [Wide::splat(simd, 0.0); 2]);
    [u.rounded(), v.rounded()]
}

/// The best corner of the cell that holds a point, found in the quadrant where x and y are
/// positive. Cosines are compared as fractions of their squares, with no root and no division.
#[inline(always)]
fn best_point<S: Lanes>(
    simd: S,
    direction: [Wide<S>; 3],
    [u, v]: [Wide<S>; 2],
    one: f64,
) -> [Wide<S>; 2] {
    // Adding `whole` rounds to a whole number, where SSE2 has no instruction for it.
    let (half, whole) = (
        Wide::splat(simd, 0.5),
        Wide::splat(simd, (3u64 << 51) as f64),
    );
    let (next, step) = (Wide::splat(simd, 1.0), Wide::splat(simd, 1.0 / one));
    let (zero, one) = (Wide::splat(simd, 0.0), Wide::splat(simd, one));
    let i = (u.abs() * one - half + whole - whole).min(one - next);
    let j = (v.abs() * one - half + whole - whole).min(one - next);
    let mut best = corner(direction, i, j, one);
    for (i, j) in [(i + next, j), (i, j + next), (i + next, j + next)] {
        let other = corner(direction, i, j, one);
        best = ((best[2] * other[3]).simd_lt(other[2] * best[3])).choose(other, best);
    }
    // Adding 0 turns -0 into 0.
    [
        best[0].copysign(u) * step + zero,
        best[1].copysign(v) * step + zero,
    ]
}

/// Two codes, and the numerator and denominator of their signed, squared cosine to `direction`.
#[inline(always)]
fn corner<S: Lanes>(direction: [Wide<S>; 3], i: Wide<S>, j: Wide<S>, one: Wide<S>) -> [Wide<S>; 4] {
    let decoded = [i.min(one - j), j.min(one - i), one - i - j];
    let along = Wide::dot(direction, decoded);
    [i, j, along * along.abs(), Wide::dot(decoded, decoded)]
}

#[inline(always)]
fn directions<S: Lanes>(simd: S, [u, v]: [Floats<S>; 2]) -> [Floats<S>; 3] {
    let zero = Floats::<S>::splat(simd, 0.0);
    let u = Wide::new(u.is_nan().select(zero, u.max(-1.0).min(1.0)));
    let v = Wide::new(v.is_nan().select(zero, v.max(-1.0).min(1.0)));
    let z = Wide::splat(simd, 1.0) - u.abs() - v.abs();
    let [x, y] = fold(simd, [u, v], z);
    let scale = (x * x + y * y + z * z).sqrt().recip();
    [
        (x * scale).rounded(),
        (y * scale).rounded(),
        (z * scale).rounded(),
    ]
}

/// Where z is negative, mirrors a point across the edge between the two halves. A coordinate of
/// zero counts as positive: a sign of 0 would put -z at the centre, where +z is.
#[inline(always)]
fn fold<S: Lanes>(simd: S, [u, v]: [Wide<S>; 2], z: Wide<S>) -> [Wide<S>; 2] {
    let one = Wide::splat(simd, 1.0);
    let (across, down) = (one - v.abs(), one - u.abs());
    let mirrored = [
        u.is_negative().select(-across, across),
        v.is_negative().select(-down, down),
    ];
    z.is_negative().choose(mirrored, [u, v])
}
