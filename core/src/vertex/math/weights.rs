//! Skin weights as integers with an exact sum.

use bytemuck::{Pod, cast_slice};

use super::vectors::{Float32, check_vectors, vectorized};
use crate::vertex::VertexError;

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
                // Folding has no early exit, so it vectorizes.
                if src
                    .chunks_exact(n)
                    .fold(false, |any, row| any | is_unusable(row))
                {
                    return src.chunks_exact(n).position(is_unusable);
                }
                let mut scratch = [[[0; LANES]; MAX_INFLUENCES]; 2];
                for (dst, src) in dst.chunks_mut(LANES * n).zip(src.chunks(LANES * n)) {
                    quantize_group(dst, src, n, total, &mut scratch);
                }
                None
            })
        },
    );
    match unusable {
        Some(vertex) => {
            let weights = src[vertex * influences..][..influences].iter();
            let weights = weights.map(|&weight| f32::from_ne_bytes(weight)).collect();
            Err(VertexError::UnusableWeights { vertex, weights })
        }
        None => Ok(()),
    }
}

/// Vertices that are worked on side by side, so that each step is a vector operation.
const LANES: usize = 32;

#[inline(always)]
fn positive(weight: f32) -> f64 {
    f64::from(if weight > 0.0 { weight } else { 0.0 })
}

#[inline(always)]
fn is_unusable(row: &[[u8; 4]]) -> bool {
    let weights = row.iter().map(|&weight| f32::from_ne_bytes(weight));
    let has_weight = weights.clone().fold(false, |any, w| any | (w > 0.0));
    weights.fold(!has_weight, |any, w| any | (w == f32::INFINITY))
}

/// Quantizes up to [`LANES`] vertices. Spare lanes work on stale numbers, which are not kept.
#[inline(always)]
fn quantize_group<T: WeightCode>(
    dst: &mut [T],
    src: &[[u8; 4]],
    n: usize,
    total: u32,
    [codes, remainders]: &mut [[[u32; LANES]; MAX_INFLUENCES]; 2],
) {
    /// Adding this leaves a share in the low bits, as fixed point with 32 bits of fraction.
    const FIXED_POINT: f64 = (1 << 20) as f64;
    let (codes, remainders) = (&mut codes[..n], &mut remainders[..n]);
    for (lane, row) in (0..LANES).zip(src.chunks_exact(n)) {
        (0..n).for_each(|bone| codes[bone][lane] = u32::from_ne_bytes(row[bone]));
    }
    let mut sums = [0.0; LANES];
    for weights in codes.iter() {
        (0..LANES).for_each(|lane| sums[lane] += positive(f32::from_bits(weights[lane])));
    }
    sums.iter_mut()
        .for_each(|sum| *sum = f64::from(total) / *sum);
    let (scales, mut left) = (sums, [total; LANES]);
    for (codes, remainders) in codes.iter_mut().zip(remainders.iter_mut()) {
        for lane in 0..LANES {
            let share =
                (positive(f32::from_bits(codes[lane])) * scales[lane] + FIXED_POINT).to_bits();
            (codes[lane], remainders[lane]) = ((share >> 32) as u32 & 0xF_FFFF, share as u32);
            left[lane] = left[lane].wrapping_sub(codes[lane]);
        }
    }
    for (bone, own) in remainders.iter().enumerate() {
        let mut ahead = [0; LANES];
        for earlier in &remainders[..bone] {
            (0..LANES).for_each(|lane| ahead[lane] += u32::from(earlier[lane] >= own[lane]));
        }
        for later in &remainders[bone + 1..] {
            (0..LANES).for_each(|lane| ahead[lane] += u32::from(later[lane] > own[lane]));
        }
        (0..LANES).for_each(|lane| codes[bone][lane] += u32::from(ahead[lane] < left[lane]));
    }
    for (lane, row) in (0..LANES).zip(dst.chunks_exact_mut(n)) {
        for (code, codes) in row.iter_mut().zip(codes.iter()) {
            *code = bytemuck::pod_read_unaligned(&codes[lane].to_le_bytes()[..size_of::<T>()]);
        }
    }
}
