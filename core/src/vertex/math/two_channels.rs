//! Normals that are stored as their x and y.

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{read_planes, write_planes};
use crate::codec::lanes::{Floats, Lanes};
use crate::codec::unit_z;
use crate::vertex::VertexError;

/// Each x and y of `src` becomes x, y and z in `dst`, where z is the root of 1 - x² - y², to
/// within two ulps. Where x and y are too long for that, or are not numbers, z is 0.
pub fn reconstruct_z(dst: &mut [impl FloatSlot], src: &[impl Float32]) -> Result<(), VertexError> {
    map_groups!([dst: [f32; 3]], [src: 2], |simd| {
        write_planes(simd, dst, with_z(simd, read_planes(simd, src)))
    })
}

#[inline(always)]
fn with_z<S: Lanes>(_: S, [x, y]: [Floats<S>; 2]) -> [Floats<S>; 3] {
    let mut z = x;
    for lane in 0..S::N {
        z[lane] = unit_z(x[lane], y[lane], S::FUSED);
    }
    [x, y, z]
}
