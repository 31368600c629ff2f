//! Directions as points on an octahedron that is unfolded into a square.
//!
//! A direction is scaled until |x| + |y| + |z| is 1. In the upper half, its x and y are the point.
//! The lower half is mirrored outward across the edges of that diamond, into the square's corners.

use super::vectors::{Float32, choose, dot, has_direction, map_vectors, snorm_one};
use crate::vertex::VertexError;

/// Three floats for each direction of `src`, of any length, become two from -1 to 1 in `dst`.
/// A vector with no direction (zero, infinite or NaN) becomes (0, 0), which is +z.
pub fn encode_octahedral(
    dst: &mut [impl Float32],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    map_vectors(
        dst,
        src,
        #[inline(always)]
        |vector: [f32; 3]| unfold(vector.map(f64::from)).map(|c| c as f32),
    )
}

/// [`encode_octahedral`] for SNORM channels of `bits`, from 2 to 16. Each point is the value of a
/// code: the one, of the four around the exact point, that decodes nearest to the direction.
pub fn encode_best_octahedral(
    dst: &mut [impl Float32],
    src: &[impl Float32],
    bits: u32,
) -> Result<(), VertexError> {
    let one = snorm_one(bits)?;
    let step = 1.0 / one;
    map_vectors(
        dst,
        src,
        #[inline(always)]
        move |vector: [f32; 3]| {
            let [x, y, z] = vector.map(f64::from);
            let [u, v] = unfold([x, y, z]);
            let direction = [x.abs(), y.abs(), z];
            let [i, j] = best_codes(direction, [u.abs() * one, v.abs() * one], one);
            // Adding 0 turns -0 into 0.
            [i.copysign(u), j.copysign(v)].map(|code| (code * step + 0.0) as f32)
        },
    )
}

/// The point of a direction. In f64, no finite length overflows or vanishes.
#[inline(always)]
fn unfold([x, y, z]: [f64; 3]) -> [f64; 2] {
    let length = x.abs() + y.abs() + z.abs();
    let scale = 1.0 / length;
    let (u, v) = (x * scale, y * scale);
    let point = choose(z < 0.0, [fold(u, v), fold(v, u)], [u, v]);
    choose(has_direction(length), point, [0.0; 2])
}

/// The best corner of the cell that holds `exact`, in the quadrant where x and y are positive.
/// Cosines are compared as fractions of their squares, which takes no root and no division.
#[inline(always)]
fn best_codes(direction: [f64; 3], exact: [f64; 2], one: f64) -> [f64; 2] {
    /// Adding this rounds to a whole number, where SSE2 has no instruction for it.
    const WHOLE: f64 = (3u64 << 51) as f64;
    let [i, j] = exact.map(|code| {
        let below = (code - 0.5 + WHOLE) - WHOLE;
        if below < one { below } else { one - 1.0 }
    });
    let mut best = corner(direction, i, j, one);
    for (across, down) in [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let other = corner(direction, i + across, j + down, one);
        best = choose(other[2] * best[3] > best[2] * other[3], other, best);
    }
    [best[0], best[1]]
}

/// Two codes, and the numerator and denominator of their signed, squared cosine to `direction`.
#[inline(always)]
fn corner(direction: [f64; 3], i: f64, j: f64, one: f64) -> [f64; 4] {
    let z = one - i - j;
    let decoded = choose(z < 0.0, [one - j, one - i, z], [i, j, z]);
    let along = dot(direction, decoded);
    [i, j, along * along.abs(), dot(decoded, decoded)]
}

/// Two floats for each point of `src` become a unit vector of three in `dst`.
/// Coordinates are clamped to -1 to 1, and NaN counts as 0.
pub fn decode_octahedral(
    dst: &mut [impl Float32],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    map_vectors(
        dst,
        src,
        #[inline(always)]
        |point: [f32; 2]| {
            let [u, v] = point.map(|c| {
                if c.is_nan() {
                    0.0
                } else {
                    f64::from(c.clamp(-1.0, 1.0))
                }
            });
            let z = 1.0 - u.abs() - v.abs();
            let [x, y] = if z < 0.0 {
                [fold(u, v), fold(v, u)]
            } else {
                [u, v]
            };
            let scale = 1.0 / (x * x + y * y + z * z).sqrt();
            [x, y, z].map(|c| (c * scale) as f32)
        },
    )
}

/// Mirrors a coordinate across the edge between the two halves. Zero counts as positive: a sign
/// of 0 would put -z at the centre, where +z is.
#[inline(always)]
fn fold(own: f64, other: f64) -> f64 {
    let distance = 1.0 - other.abs();
    if own < 0.0 { -distance } else { distance }
}
