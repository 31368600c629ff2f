//! Texture coordinate transforms, as the fixed-function pipeline does them.

use std::ops::Div;

use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{in_doubles, read_planes, write_planes};
use crate::codec::lanes::{Doubles, Floats, Lanes, each};
use crate::vertex::VertexError;

/// A texture stage's matrix and its `D3DTSS_TEXTURETRANSFORMFLAGS`.
///
/// A coordinate is padded with a 1 and then zeros, so (u, v) takes its translation from the third
/// row. Sums and the division are done in `f64` and rounded once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextureTransform {
    matrix: [[f32; 4]; 4],
    count: usize,
    projected: bool,
}

impl TextureTransform {
    /// `D3DTTFF_PROJECTED`.
    pub const PROJECTED: u32 = 256;

    /// A transform by the rows of `matrix`. `flags` is the n of `D3DTTFF_COUNTn`, with or without
    /// [`Self::PROJECTED`]. `DISABLE` (0) and `COUNT1` pass coordinates through, as drivers do.
    /// `PROJECTED` alone skips the matrix, and divides by the last component.
    pub fn new(matrix: [[f32; 4]; 4], flags: u32) -> Result<Self, VertexError> {
        let (count, projected) = (flags & !Self::PROJECTED, flags & Self::PROJECTED != 0);
        let reason = match count {
            5.. => format!("a texture transform's count is 0 to 4, not {count}"),
            1 if projected => {
                "a projected transform needs a count of 0 or 2 to 4, not 1".to_owned()
            }
            _ => {
                return Ok(Self {
                    matrix,
                    count: count as usize,
                    projected,
                });
            }
        };
        Err(VertexError::InvalidArgument(reason))
    }

    /// The components of a result, for coordinates of `components`. Projection uses up the last.
    pub fn output_components(&self, components: usize) -> Result<usize, VertexError> {
        match (components, self.count) {
            (1, 0) if self.projected => Err(VertexError::InvalidArgument(
                "a coordinate that is projected without a matrix has 2 to 4 components, not 1"
                    .to_owned(),
            )),
            (1..=4, ..2) => Ok(components - usize::from(self.projected)),
            (1..=4, count) => Ok(count - usize::from(self.projected)),
            _ => Err(VertexError::InvalidArgument(format!(
                "a texture coordinate has 1 to 4 components, not {components}"
            ))),
        }
    }

    /// Transforms coordinates of `components` floats each. A zero divisor gives infinity or NaN.
    pub fn apply(
        &self,
        dst: &mut [impl FloatSlot],
        src: &[impl Float32],
        components: usize,
    ) -> Result<(), VertexError> {
        let outputs = self.output_components(components)?;
        macro_rules! by_shape {
            ($($in:literal)*) => {
                match (components, outputs) {
                    _ if self.count < 2 && !self.projected => skip_matrix::<1, 1>(dst, src),
                    (2, _) if self.count == 0 => skip_matrix::<2, 1>(dst, src),
                    (3, _) if self.count == 0 => skip_matrix::<3, 2>(dst, src),
                    _ if self.count == 0 => skip_matrix::<4, 3>(dst, src),
                    $(($in, 1) => self.apply_sized::<$in, 1>(dst, src),
                    ($in, 2) => self.apply_sized::<$in, 2>(dst, src),
                    ($in, 3) => self.apply_sized::<$in, 3>(dst, src),
                    ($in, _) => self.apply_sized::<$in, 4>(dst, src),)*
                    _ => unreachable!("the components have been checked"),
                }
            };
        }
        by_shape!(1 2 3 4)
    }

    fn apply_sized<const IN: usize, const OUT: usize>(
        self,
        dst: &mut [impl FloatSlot],
        src: &[impl Float32],
    ) -> Result<(), VertexError> {
        map_groups!([dst: [f32; OUT]], [src: IN], |simd| {
            let output = self.multiply::<_, IN, OUT>(simd, read_planes(simd, src));
            write_planes(simd, dst, output)
        })
    }

    #[inline(always)]
    fn multiply<S: Lanes, const IN: usize, const OUT: usize>(
        &self,
        simd: S,
        input: [Floats<S>; IN],
    ) -> [Floats<S>; OUT] {
        let translation = self.matrix.get(IN).unwrap_or(&[0.0; 4]);
        in_doubles(
            simd,
            input,
            #[inline(always)]
            |input| {
                let mut sums: [_; 4] = each(
                    #[inline(always)]
                    |to| Doubles::<S>::splat(simd, translation[to].into()),
                );
                for (component, row) in input.into_iter().zip(&self.matrix) {
                    sums = each(
                        #[inline(always)]
                        |to| component.mul_add(f64::from(row[to]), sums[to]),
                    );
                }
                divided(sums, self.projected)
            },
        )
    }
}

fn skip_matrix<const IN: usize, const OUT: usize>(
    dst: &mut [impl FloatSlot],
    src: &[impl Float32],
) -> Result<(), VertexError> {
    map_groups!([dst: [f32; OUT]], [src: IN], |simd| {
        let input = read_planes::<_, IN>(simd, src);
        write_planes::<_, OUT>(simd, dst, divided(input, true))
    })
}

/// The first `OUT` components. If they are `projected`, and there is another, it divides them.
#[inline(always)]
fn divided<V: Copy + Div<Output = V>, const IN: usize, const OUT: usize>(
    components: [V; IN],
    projected: bool,
) -> [V; OUT] {
    each(
        #[inline(always)]
        |to| match components.get(OUT) {
            Some(&divisor) if projected => components[to] / divisor,
            _ => components[to],
        },
    )
}
