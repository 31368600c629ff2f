//! The scale and bias that spread a bounding box over a format's codes.

use std::ops::{Add, Mul};

use bytemuck::{Pod, cast_slice, pod_read_unaligned};

use super::groups::{Float32, check_vectors, first_aligned, group_starts};
use crate::Format;
use crate::codec::{Denormals, SimdLevel, with_float_mode};
use crate::format::{Channel, Kind};
use crate::vertex::VertexError;

/// A scale and bias for [`Options`](crate::codec::Options). Spare channels have 1 and 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "value = loaded * scale + bias")]
pub struct Scaling {
    pub scale: [f64; 4],
    pub bias: [f64; 4],
}

impl Scaling {
    /// The scale and the bias as floats, whatever the caller's floating-point mode.
    pub fn to_floats(&self) -> ([f32; 4], [f32; 4]) {
        let narrow = |numbers: [f64; 4]| numbers.map(|number| number as f32);
        with_float_mode(Denormals::Kept, || (narrow(self.scale), narrow(self.bias)))
    }
}

/// The scale and bias with which vectors of `components` floats fill the range of `format`.
///
/// Each is exact in `f32`, and rounded so that no value falls outside. An axis of zero extent gets
/// a scale of 1 and stores code 0. A float channel's range is -1 to 1, or 0 to 1 without a sign.
/// An infinity or a NaN is an error.
pub fn fit_range(
    src: &[impl Float32],
    components: usize,
    format: Format,
) -> Result<Scaling, VertexError> {
    let reaches = Reaches::new(format, components)?;
    reaches.fit(&Bounds::of::<f32>(cast_slice(src), components)?, true)
}

/// [`fit_range`] for doubles, which are scaled in `f64` and so need not round the result.
///
/// ```
/// # use dxpack_core::{Format, vertex::fit_range_f64};
/// let fitted = fit_range_f64(&[0.1, 1.1], 1, Format::named("R16_UNORM"))?;
/// assert_eq!((fitted.scale[0], fitted.bias[0]), (1.0, 0.1));
/// # Ok::<(), dxpack_core::vertex::VertexError>(())
/// ```
pub fn fit_range_f64(
    src: &[f64],
    components: usize,
    format: Format,
) -> Result<Scaling, VertexError> {
    let reaches = Reaches::new(format, components)?;
    reaches.fit(&Bounds::of::<f64>(cast_slice(src), components)?, false)
}

/// `f32` or `f64`.
pub(super) trait Real:
    Pod + PartialOrd + From<f32> + Into<f64> + Add<Output = Self> + Mul<Output = Self>
{
}
impl Real for f32 {}
impl Real for f64 {}

/// A multiple of every number of components, so that each lane stays on one axis.
const LANES: usize = 48;

/// The lowest and highest number on each axis.
#[derive(Clone, Copy)]
pub(super) struct Bounds([(f64, f64); 4]);

impl Bounds {
    pub const EMPTY: Self = Self([(f64::INFINITY, f64::NEG_INFINITY); 4]);

    pub fn of<T: Real>(bytes: &[u8], components: usize) -> Result<Self, VertexError> {
        let (size, numbers) = (size_of::<T>(), bytes.len() / size_of::<T>());
        check_vectors((numbers, components), (numbers, components))?;
        let mut repeated = [0; LANES * size_of::<f64>()];
        let groups = match numbers {
            0 => return Ok(Self::EMPTY),
            LANES.. => bytes,
            _ => {
                for again in repeated.chunks_mut(bytes.len()) {
                    again.copy_from_slice(&bytes[..again.len()]);
                }
                &repeated[..LANES * size]
            }
        };
        with_float_mode(Denormals::Kept, || {
            let found = SimdLevel::current().vectorize(
                #[inline(always)]
                || Self::of_groups::<T>(groups, components),
            );
            found.ok_or_else(|| {
                let mut numbers = bytes.chunks_exact(size).map(pod_read_unaligned::<T>);
                let first = numbers.position(|number| !number.into().is_finite());
                let vertex = first.unwrap_or(0) / components;
                VertexError::NotFinite { vertex }
            })
        })
    }

    /// The bounds of at least [`LANES`] numbers, if all are finite.
    #[inline(always)]
    fn of_groups<T: Real>(bytes: &[u8], components: usize) -> Option<Self> {
        let size = components * size_of::<T>();
        let [mut low, mut high] = [f32::INFINITY, f32::NEG_INFINITY].map(|end| [end.into(); LANES]);
        // This stays 0 until it meets an infinity or a NaN. A longer one would not fit in AVX2.
        let mut probe = [T::zeroed(); 16];
        let aligned = first_aligned(bytes.as_ptr(), size);
        for first in group_starts(bytes.len() / size, aligned, LANES / components) {
            let group: [T; LANES] =
                pod_read_unaligned(&bytes[first * size..][..size_of::<[T; LANES]>()]);
            for lane in 0..LANES {
                (low[lane], high[lane]) =
                    wider((low[lane], high[lane]), (group[lane], group[lane]));
            }
            for third in group.as_chunks::<16>().0 {
                (0..16).for_each(|lane| probe[lane] = probe[lane] + third[lane] * T::zeroed());
            }
        }
        // References would keep the lanes in memory throughout the loop.
        Self::of_lanes([low, high], probe, components)
    }

    #[inline(never)]
    fn of_lanes<T: Real>(
        [low, high]: [[T; LANES]; 2],
        probe: [T; 16],
        components: usize,
    ) -> Option<Self> {
        let mut bounds = Self::EMPTY;
        for (axis, own) in bounds.0.iter_mut().enumerate().take(components) {
            let lanes = (axis..LANES)
                .step_by(components)
                .map(|lane| (low[lane], high[lane]));
            *own = lanes
                .reduce(wider)
                .map(|(low, high)| (low.into(), high.into()))?;
        }
        (probe == [T::zeroed(); 16]).then_some(bounds)
    }

    pub fn join(&mut self, other: &Self) {
        (0..4).for_each(|axis| self.0[axis] = wider(self.0[axis], other.0[axis]));
    }
}

/// The span that holds two spans.
#[inline(always)]
fn wider<T: Real>(a: (T, T), b: (T, T)) -> (T, T) {
    let low = if a.0 < b.0 { a.0 } else { b.0 };
    (low, if a.1 > b.1 { a.1 } else { b.1 })
}

/// For each axis, the highest value that its channel loads, and whether it also loads the negative.
pub(super) struct Reaches([Option<(f64, bool)>; 4]);

impl Reaches {
    pub fn new(format: Format, components: usize) -> Result<Self, VertexError> {
        let invalid = VertexError::InvalidArgument;
        let texel = format
            .decoded()
            .map_err(|error| invalid(error.to_string()))?;
        let channels = texel.channels();
        if !(1..=channels.len()).contains(&components) {
            return Err(invalid(format!(
                "{format} holds 1 to {} numbers of each vector, and not {components}",
                channels.len()
            )));
        }
        let mut reaches = [None; 4];
        for (slot, channel) in reaches.iter_mut().zip(&channels[..components]) {
            *slot = Some(reach(channel).ok_or_else(|| {
                invalid(format!(
                    "a range is fitted to UNORM, SNORM, UINT, SINT or FLOAT channels, and {format} is {}",
                    channel.kind.name()
                ))
            })?);
        }
        Ok(Self(reaches))
    }

    /// `in_floats` says that the store will compute (value - bias) / scale in `f32`.
    pub fn fit(&self, bounds: &Bounds, in_floats: bool) -> Result<Scaling, VertexError> {
        let nearest = |exact: f64| {
            if in_floats {
                (exact as f32).into()
            } else {
                exact
            }
        };
        let above = |exact: f64| match nearest(exact) {
            rounded if rounded < exact => (rounded as f32).next_up().into(),
            rounded => rounded,
        };
        with_float_mode(Denormals::Kept, || {
            let (mut scale, mut bias) = ([1.0; 4], [0.0; 4]);
            for (axis, (reach, &(low, high))) in self.0.iter().zip(&bounds.0).enumerate() {
                let Some((top, is_signed)) = reach.filter(|_| low <= high) else {
                    continue;
                };
                // Adding 0 turns -0 into 0, whichever of the two the lanes kept.
                bias[axis] = 0.0
                    + if is_signed {
                        nearest((low + high) / 2.0)
                    } else {
                        low
                    };
                let extent = above((high - bias[axis]).max(bias[axis] - low));
                if low < high {
                    scale[axis] = above(extent / top).max(f32::MIN_POSITIVE.into());
                }
                if extent.max(bias[axis].abs()) > f32::MAX.into() {
                    return Err(VertexError::InvalidArgument(format!(
                        "axis {axis} runs from {low:e} to {high:e}, which needs a scale or bias beyond float32"
                    )));
                }
            }
            Ok(Scaling { scale, bias })
        })
    }
}

fn reach(channel: &Channel) -> Option<(f64, bool)> {
    let is_signed = channel.kind.is_signed();
    match channel.kind {
        Kind::Unorm | Kind::Snorm => Some((1.0, is_signed)),
        Kind::Float => Some((1.0, channel.width >= 16)),
        Kind::Uint | Kind::Sint => {
            // As a float, the top code of 32 bits would round up and out of the channel.
            let spare = channel.width.saturating_sub(24);
            let top = (*channel.codes().end() as u32) >> spare << spare;
            (top > 0).then_some((top.into(), is_signed))
        }
        Kind::Srgb | Kind::XrBias | Kind::SharedExponent => None,
    }
}
