//! Normals that are stored as their x and y.

use super::vectors::{Float32, map_vectors};
use crate::codec::unit_z;
use crate::vertex::VertexError;

/// Each x and y of `src` becomes x, y and z in `dst`, where z is the root of 1 - x² - y².
/// Where x and y are too long for that, or are not numbers, z is 0.
pub fn reconstruct_z(dst: &mut [impl Float32], src: &[impl Float32]) -> Result<(), VertexError> {
    map_vectors(
        dst,
        src,
        #[inline(always)]
        |[x, y]: [f32; 2]| [x, y, unit_z(x, y)],
    )
}
