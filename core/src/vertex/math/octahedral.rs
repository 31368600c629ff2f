//! Directions as points on an octahedron that is unfolded into a square.

use super::vectors::{Float32, map_vectors};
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
        |vector: [f32; 3]| {
            // In f64, no finite length overflows or vanishes.
            let [x, y, z] = vector.map(f64::from);
            let length = x.abs() + y.abs() + z.abs();
            let scale = 1.0 / length;
            let (u, v) = (x * scale, y * scale);
            let folded = [fold(u, v), fold(v, u)];
            let point = if z < 0.0 { folded } else { [u, v] };
            let has_direction = length > 0.0 && length < f64::INFINITY;
            point.map(|c| if has_direction { c as f32 } else { 0.0 })
        },
    )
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
