//! Texture coordinate transforms, as the fixed-function pipeline does them.

use bytemuck::cast_slice;
use fearless_simd::prelude::*;

use super::groups::{Float32, FloatSlot, Formula, Unwritten, map_groups, unwritten};
use super::vectors::{in_doubles, read_planes, write_planes};
use crate::codec::lanes::{Doubles, Lanes, each};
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
        let (dst, src) = ([unwritten(dst)], [cast_slice(src)]);
        macro_rules! by_shape {
            ($($in:literal)*) => {
                match (components, outputs) {
                    _ if self.count < 2 && !self.projected => map_groups(dst, src, Skip::<1, 1>),
                    (2, _) if self.count == 0 => map_groups(dst, src, Skip::<2, 1>),
                    (3, _) if self.count == 0 => map_groups(dst, src, Skip::<3, 2>),
                    _ if self.count == 0 => map_groups(dst, src, Skip::<4, 3>),
                    $(($in, 1) => map_groups(dst, src, Multiply::<$in, 1>(*self)),
                    ($in, 2) => map_groups(dst, src, Multiply::<$in, 2>(*self)),
                    ($in, 3) => map_groups(dst, src, Multiply::<$in, 3>(*self)),
                    ($in, _) => map_groups(dst, src, Multiply::<$in, 4>(*self)),)*
                    _ => unreachable!("the components have been checked"),
                }
            };
        }
        by_shape!(1 2 3 4)
    }
}

/// Skips the matrix. A component that is dropped divides the others.
#[derive(Clone, Copy)]
struct Skip<const IN: usize, const OUT: usize>;

impl<const IN: usize, const OUT: usize> Formula<1, 1> for Skip<IN, OUT> {
    fn components(self) -> ([usize; 1], [usize; 1]) {
        ([OUT], [IN])
    }

    #[inline(always)]
    fn apply<S: Lanes>(self, simd: S, [dst]: [&mut Unwritten; 1], [src]: [&[u8]; 1]) {
        let input = read_planes::<S, IN>(simd, src);
        let output = each(
            #[inline(always)]
            |to| {
                if OUT < IN {
                    input[to] / input[IN - 1]
                } else {
                    input[to]
                }
            },
        );
        write_planes::<S, OUT>(simd, dst, output);
    }
}

#[derive(Clone, Copy)]
struct Multiply<const IN: usize, const OUT: usize>(TextureTransform);

impl<const IN: usize, const OUT: usize> Formula<1, 1> for Multiply<IN, OUT> {
    fn components(self) -> ([usize; 1], [usize; 1]) {
        ([OUT], [IN])
    }

    #[inline(always)]
    fn apply<S: Lanes>(self, simd: S, [dst]: [&mut Unwritten; 1], [src]: [&[u8]; 1]) {
        let output = in_doubles(
            simd,
            read_planes::<S, IN>(simd, src),
            #[inline(always)]
            |input| {
                each(
                    #[inline(always)]
                    |to| match self.column(simd, input, to) {
                        sum if OUT < 4 && self.0.projected => sum / self.column(simd, input, OUT),
                        sum => sum,
                    },
                )
            },
        );
        write_planes::<S, OUT>(simd, dst, output);
    }
}

impl<const IN: usize, const OUT: usize> Multiply<IN, OUT> {
    #[inline(always)]
    fn column<S: Lanes>(&self, simd: S, input: [Doubles<S>; IN], to: usize) -> Doubles<S> {
        let translation = self.0.matrix.get(IN).map_or(0.0, |row| row[to]);
        let mut sum = Doubles::<S>::splat(simd, translation.into());
        for (component, row) in input.into_iter().zip(self.0.matrix) {
            sum = component.mul_add(f64::from(row[to]), sum);
        }
        sum
    }
}
