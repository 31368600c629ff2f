//! Texture coordinate transforms, as the fixed-function pipeline does them.

use super::groups::{Float32, FloatSlot, map_groups};
use super::vectors::{read_planes, write_planes};
use super::wide::Wide;
use crate::codec::lanes::{Floats, Lanes, each};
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
        match components {
            1 => self.apply_from::<1>(dst, src, outputs),
            2 => self.apply_from::<2>(dst, src, outputs),
            3 => self.apply_from::<3>(dst, src, outputs),
            _ => self.apply_from::<4>(dst, src, outputs),
        }
    }

    fn apply_from<const IN: usize>(
        self,
        dst: &mut [impl FloatSlot],
        src: &[impl Float32],
        outputs: usize,
    ) -> Result<(), VertexError> {
        map_groups!([dst: [f32; outputs]], [src: IN], |simd| {
            let [u, v, t, w] = self.results::<_, IN>(simd, read_planes(simd, src), outputs);
            match outputs {
                1 => write_planes(simd, dst, [u]),
                2 => write_planes(simd, dst, [u, v]),
                3 => write_planes(simd, dst, [u, v, t]),
                _ => write_planes(simd, dst, [u, v, t, w]),
            }
        })
    }

    /// Those after the first `outputs` mean nothing.
    #[inline(always)]
    fn results<S: Lanes, const IN: usize>(
        &self,
        simd: S,
        input: [Floats<S>; IN],
        outputs: usize,
    ) -> [Floats<S>; 4] {
        each(
            #[inline(always)]
            |to| match (self.count, self.projected) {
                _ if to >= outputs => input[0],
                (0, true) => input[to % IN] / input[IN - 1],
                (0 | 1, _) => input[to % IN],
                (_, false) => self.column(simd, input, to).rounded(),
                (_, true) => {
                    (self.column(simd, input, to) / self.column(simd, input, outputs)).rounded()
                }
            },
        )
    }

    #[inline(always)]
    fn column<S: Lanes, const IN: usize>(
        &self,
        simd: S,
        input: [Floats<S>; IN],
        to: usize,
    ) -> Wide<S> {
        let translation = self.matrix.get(IN).map_or(0.0, |row| row[to]);
        let mut sum = Wide::splat(simd, translation.into());
        for (component, row) in input.into_iter().zip(&self.matrix) {
            sum = Wide::new(component).mul_add(Wide::splat(simd, row[to].into()), sum);
        }
        sum
    }
}
