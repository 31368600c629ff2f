//! Normals that are stored as their x and y.

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{read_planes, write_planes};
use crate::codec::unit_z;
use crate::vertex::VertexError;

/// Each x and y of `src` becomes x, y and z in `dst`, where z is the root of 1 - x² - y², to
/// within two ulps. Where x and y are too long for that, or are not numbers, z is 0.
pub fn reconstruct_z(dst: &mut [impl FloatSlot], src: &[impl Float32]) -> Result<(), VertexError> {
    map_groups!([dst: [f32; 3]], [src: 2], |simd| {
        let [x, y] = read_planes(simd, src);
        write_planes(simd, dst, [x, y, unit_z(simd, x, y)])
    })
}
