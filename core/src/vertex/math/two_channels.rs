//! Normals that are stored as their x and y.

use bytemuck::cast_slice;

use super::groups::{Float32, FloatSlot, Formula, Unwritten, map_groups, unwritten};
use super::vectors::{read_planes, write_planes};
use crate::codec::lanes::Lanes;
use crate::codec::unit_z;
use crate::vertex::VertexError;

/// Each x and y of `src` becomes x, y and z in `dst`, where z is the root of 1 - x² - y², to less
/// than an ulp. Where x and y are too long for that, or are not numbers, z is 0.
pub fn reconstruct_z(dst: &mut [impl FloatSlot], src: &[impl Float32]) -> Result<(), VertexError> {
    map_groups([unwritten(dst)], [cast_slice(src)], AddZ)
}

#[derive(Clone, Copy)]
struct AddZ;

impl Formula<1, 1> for AddZ {
    fn components(self) -> ([usize; 1], [usize; 1]) {
        ([3], [2])
    }

    #[inline(always)]
    fn apply<S: Lanes>(self, simd: S, [dst]: [&mut Unwritten; 1], [src]: [&[u8]; 1]) {
        let [x, y] = read_planes(simd, src);
        let mut z = x;
        for lane in 0..S::N {
            z[lane] = unit_z(x[lane], y[lane]);
        }
        write_planes(simd, dst, [x, y, z]);
    }
}
