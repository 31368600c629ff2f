//! Texture coordinate transforms, as the fixed-function pipeline does them.

use super::vectors::{Float32, map_vectors};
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
        dst: &mut [impl Float32],
        src: &[impl Float32],
        components: usize,
    ) -> Result<(), VertexError> {
        let outputs = self.output_components(components)?;
        match components {
            _ if self.count < 2 && !self.projected => map_vectors(dst, src, |same: [f32; 1]| same),
            2 if self.count == 0 => map_vectors(dst, src, |[u, w]| [u / w]),
            3 if self.count == 0 => map_vectors(dst, src, |[u, v, w]| [u / w, v / w]),
            4 if self.count == 0 => map_vectors(dst, src, |[u, v, t, w]| [u / w, v / w, t / w]),
            1 => self.apply_from::<1>(dst, src, outputs),
            2 => self.apply_from::<2>(dst, src, outputs),
            3 => self.apply_from::<3>(dst, src, outputs),
            _ => self.apply_from::<4>(dst, src, outputs),
        }
    }

    fn apply_from<const IN: usize>(
        &self,
        dst: &mut [impl Float32],
        src: &[impl Float32],
        outputs: usize,
    ) -> Result<(), VertexError> {
        match outputs {
            1 => self.apply_sized::<IN, 1>(dst, src),
            2 => self.apply_sized::<IN, 2>(dst, src),
            3 => self.apply_sized::<IN, 3>(dst, src),
            _ => self.apply_sized::<IN, 4>(dst, src),
        }
    }

    fn apply_sized<const IN: usize, const OUT: usize>(
        &self,
        dst: &mut [impl Float32],
        src: &[impl Float32],
    ) -> Result<(), VertexError> {
        let Self {
            matrix, projected, ..
        } = *self;
        map_vectors(
            dst,
            src,
            #[inline(always)]
            move |input: [f32; IN]| {
                let column = |to: usize| {
                    let term = |from: usize| f64::from(input[from]) * f64::from(matrix[from][to]);
                    let translation = matrix.get(IN).map_or(0.0, |row| row[to]);
                    (0..IN).fold(f64::from(translation), |sum, from| sum + term(from))
                };
                let mut output: [f64; OUT] = std::array::from_fn(column);
                if OUT < 4 && projected {
                    let divisor = column(OUT);
                    output = output.map(|x| x / divisor);
                }
                output.map(|x| x as f32)
            },
        )
    }
}
