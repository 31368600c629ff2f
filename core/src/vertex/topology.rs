//! Indices to triangles.

use std::str::FromStr;

use super::VertexError;
use super::error::excerpt;

/// `u16` or `u32`.
pub trait Index: bytemuck::Pod + Eq {
    /// All ones, which ends a strip or a fan and starts another.
    const CUT: Self;
}

impl Index for u16 {
    const CUT: Self = Self::MAX;
}

impl Index for u32 {
    const CUT: Self = Self::MAX;
}

/// How indices make triangles. It parses from names such as `trianglestrip` and
/// `D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// Each three indices are a triangle.
    TriangleList,
    /// Each index makes a triangle with the two before it.
    TriangleStrip,
    /// Each index makes a triangle with the one before it and the first.
    TriangleFan,
}

impl FromStr for Topology {
    type Err = VertexError;

    fn from_str(name: &str) -> Result<Self, VertexError> {
        let word = name.to_ascii_lowercase().replace(['_', '-', ' '], "");
        match word.split_once("triangle") {
            Some((_, "list")) => Ok(Self::TriangleList),
            Some((_, "strip")) => Ok(Self::TriangleStrip),
            Some((_, "fan")) => Ok(Self::TriangleFan),
            _ => Err(VertexError::InvalidArgument(format!(
                "the topology must be trianglelist, trianglestrip or trianglefan, not {:?}",
                excerpt(name)
            ))),
        }
    }
}

impl Topology {
    /// The number of triangles in `indices`. A list must have whole ones.
    pub fn count<T: Index>(
        self,
        indices: impl ExactSizeIterator<Item = T>,
    ) -> Result<usize, VertexError> {
        match (self, indices.len()) {
            (Self::TriangleList, length) if length.is_multiple_of(3) => Ok(length / 3),
            (Self::TriangleList, length) => Err(VertexError::InvalidArgument(format!(
                "a triangle list has three indices for each triangle, and this one has {length}"
            ))),
            _ => Ok(self.triangles(indices).count()),
        }
    }

    /// The triangles that Direct3D would draw, all wound like the first, and with those of no area.
    ///
    /// ```
    /// use dxpack_core::vertex::Topology;
    ///
    /// let strip = Topology::TriangleStrip.triangles([0u16, 1, 2, 3, 0xFFFF, 4, 5, 6]);
    /// assert!(strip.eq([[0, 1, 2], [1, 3, 2], [4, 5, 6]]));
    /// ```
    pub fn triangles<T: Index>(
        self,
        indices: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = [T; 3]> {
        let (mut first, mut older, mut newer, mut seen) = (T::CUT, T::CUT, T::CUT, 0usize);
        indices.into_iter().filter_map(move |index| {
            if index == T::CUT && self != Self::TriangleList {
                seen = 0;
                return None;
            }
            let triangle = match self {
                _ if seen < 2 => None,
                Self::TriangleFan => Some([first, newer, index]),
                Self::TriangleStrip if seen % 2 == 1 => Some([older, index, newer]),
                _ => Some([older, newer, index]),
            };
            first = if seen == 0 { index } else { first };
            (older, newer) = (newer, index);
            seen = if self == Self::TriangleList && seen == 2 {
                0
            } else {
                seen + 1
            };
            triangle
        })
    }
}
