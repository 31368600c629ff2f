//! Skin weights as integers with an exact sum.

use bytemuck::{Pod, cast_slice};

use super::VertexError;
use super::vectors::{Float32, check_vectors, vectorized};

/// The most weights for one vertex.
pub const MAX_INFLUENCES: usize = 32;

/// A quantized weight: a `u8`, a `u16`, or the two bytes of one, which need no alignment.
pub trait WeightCode: Pod {}
impl WeightCode for u8 {}
impl WeightCode for u16 {}
impl WeightCode for [u8; 2] {}

/// Turns each vertex's `influences` weights into integers whose sum is exactly `total`, such as
/// 255 for `R8G8B8A8_UNORM`.
///
/// Weights are scaled to that sum and rounded down, and the largest remainders get what is left,
/// the earlier first. So each result is less than 1 from its share, and a zero stays zero.
/// Negative weights and NaN count as 0. A vertex with no positive weight, or an infinite one, is
/// an error, and nothing is written.
pub fn quantize_weights<T: WeightCode>(
    dst: &mut [T],
    src: &[impl Float32],
    influences: usize,
    total: u32,
) -> Result<(), VertexError> {
    let invalid = |reason| Err(VertexError::InvalidArgument(reason));
    if !(1..=MAX_INFLUENCES).contains(&influences) {
        return invalid(format!(
            "a vertex has 1 to {MAX_INFLUENCES} weights, not {influences}"
        ));
    }
    let highest = u32::MAX >> (32 - 8 * size_of::<T>());
    if !(1..=highest).contains(&total) {
        return invalid(format!("the total is 1 to {highest}, not {total}"));
    }
    let src: &[[u8; 4]] = cast_slice(src);
    check_vectors((dst.len(), influences), (src.len(), influences))?;
    let unusable = vectorized(
        #[inline(always)]
        || {
            with_known_size!(n = influences, [4], {
                let is_unusable = |row: &[[u8; 4]]| !(sum(row) > 0.0 && sum(row) < f64::INFINITY);
                let unusable = src.chunks_exact(n).position(is_unusable);
                if unusable.is_none() {
                    for (dst, src) in dst.chunks_mut(LANES * n).zip(src.chunks(LANES * n)) {
                        quantize_group(dst, src, n, total);
                    }
                }
                unusable
            })
        },
    );
    match unusable {
        Some(vertex) => invalid(format!(
            "the weights of vertex {vertex} are {:?}; they need a positive, finite sum",
            Vec::from_iter(
                src[vertex * influences..][..influences]
                    .iter()
                    .map(|&w| f32::from_ne_bytes(w))
            )
        )),
        None => Ok(()),
    }
}

/// Vertices that are worked on side by side, so that each step is a vector operation.
const LANES: usize = 32;

#[inline(always)]
fn positive(weight: [u8; 4]) -> f64 {
    let weight = f32::from_ne_bytes(weight);
    if weight > 0.0 { weight.into() } else { 0.0 }
}

#[inline(always)]
fn sum(row: &[[u8; 4]]) -> f64 {
    row.iter().fold(0.0, |sum, &weight| sum + positive(weight))
}

#[inline(always)]
fn quantize_group<T: WeightCode>(dst: &mut [T], src: &[[u8; 4]], n: usize, total: u32) {
    /// Adding this leaves a share in the low bits, as fixed point with 32 bits of fraction.
    const FIXED_POINT: f64 = (1 << 20) as f64;
    let mut scales = [0.0; LANES];
    for (scale, row) in scales.iter_mut().zip(src.chunks_exact(n)) {
        *scale = f64::from(total) / sum(row);
    }
    let mut left = [total; LANES];
    let (mut floors, mut remainders) = (
        [[0u32; LANES]; MAX_INFLUENCES],
        [[0u32; LANES]; MAX_INFLUENCES],
    );
    for bone in 0..n {
        for (lane, row) in src.chunks_exact(n).enumerate().take(LANES) {
            let share = (positive(row[bone]) * scales[lane] + FIXED_POINT).to_bits();
            floors[bone][lane] = (share >> 32) as u32 & 0xF_FFFF;
            remainders[bone][lane] = share as u32;
            left[lane] -= floors[bone][lane];
        }
    }
    for bone in 0..n {
        let mut ahead = [0; LANES];
        for other in 0..n {
            for lane in 0..LANES {
                let (own, theirs) = (remainders[bone][lane], remainders[other][lane]);
                ahead[lane] += u32::from(if other < bone {
                    theirs >= own
                } else {
                    theirs > own
                });
            }
        }
        for (lane, row) in dst.chunks_exact_mut(n).enumerate().take(LANES) {
            let code = floors[bone][lane] + u32::from(ahead[lane] < left[lane]);
            row[bone] = bytemuck::pod_read_unaligned(&code.to_le_bytes()[..size_of::<T>()]);
        }
    }
}
