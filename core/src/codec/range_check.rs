//! Checks that integers fit their channels, before any of them is encoded.

use bytemuck::{Pod, pod_read_unaligned};

use super::CodecError;
use super::geometry::{Extent, Region};
use super::plan::{Conversion, Scaling};
use crate::format::{Format, Kind, Scalar};

/// Numbers scanned together: whole elements of any channel count, and whole vectors.
const RUN: usize = 96;

#[derive(Clone, Copy, Debug)]
struct Allowed {
    lowest: i128,
    highest: i128,
    is_normalized: bool,
}

/// What each channel of the values may hold.
#[derive(Clone, Debug)]
pub(super) struct RangeCheck {
    format: Format,
    scalar: Scalar,
    channels: Vec<Allowed>,
}

impl RangeCheck {
    /// `None` if nothing of type `scalar` could be refused.
    pub fn new(format: Format, scalar: Scalar, encoding: &Conversion) -> Option<Self> {
        if scalar.kind() == Kind::Float || !matches!(encoding.scaling, Scaling::None) {
            return None;
        }
        let (min, max) = encoding.src.first().codes().into_inner();
        let mut channels = vec![
            Allowed {
                lowest: min,
                highest: max,
                is_normalized: false
            };
            encoding.src.texel.channels().len()
        ];
        for channel in encoding.dst.texel.channels() {
            let Some(index) = encoding.src.texel.channel_at(channel.component.position()) else {
                continue;
            };
            let (lowest, highest) = match channel.kind {
                Kind::Float | Kind::SharedExponent => continue,
                Kind::Uint | Kind::Sint => channel.codes().into_inner(),
                _ => (-1, 1),
            };
            channels[index] = Allowed {
                lowest: lowest.max(min),
                highest: highest.min(max),
                is_normalized: !channel.kind.is_integer(),
            };
        }
        let refuses = channels
            .iter()
            .any(|allowed| (allowed.lowest, allowed.highest) != (min, max));
        refuses.then_some(Self {
            format,
            scalar,
            channels,
        })
    }

    pub fn run(&self, src: &[u8], region: &Region, extent: Extent) -> Result<(), CodecError> {
        if extent.is_empty() {
            return Ok(());
        }
        let scan = match self.scalar {
            Scalar::U8 => Self::scan::<u8>,
            Scalar::I8 => Self::scan::<i8>,
            Scalar::U16 => Self::scan::<u16>,
            Scalar::I16 => Self::scan::<i16>,
            Scalar::U32 => Self::scan::<u32>,
            Scalar::I32 => Self::scan::<i32>,
            Scalar::U64 => Self::scan::<u64>,
            _ => Self::scan::<i64>,
        };
        scan(self, src, region, extent)
    }

    fn scan<T: Pod + Ord + Into<i128> + TryFrom<i128>>(
        &self,
        src: &[u8],
        region: &Region,
        extent: Extent,
    ) -> Result<(), CodecError> {
        let bounds = |bound: fn(&Allowed) -> i128| {
            let mut by_channel = self
                .channels
                .iter()
                .cycle()
                .filter_map(|allowed| T::try_from(bound(allowed)).ok());
            std::array::from_fn::<T, RUN, _>(|_| by_channel.next().unwrap_or(T::zeroed()))
        };
        let (lowest, highest) = (
            bounds(|allowed| allowed.lowest),
            bounds(|allowed| allowed.highest),
        );
        let (size, stride) = (region.spans[0], region.steps[0]);
        let elements_per_run = if stride == size {
            RUN / self.channels.len()
        } else {
            1
        };
        for (row, start) in region.rows(extent).enumerate() {
            for first in (0..extent.width).step_by(elements_per_run) {
                let run = &src[start + first * stride..]
                    [..elements_per_run.min(extent.width - first) * size];
                let numbers = run
                    .chunks_exact(size_of::<T>())
                    .map(pod_read_unaligned::<T>);
                let mut misfits = numbers
                    .clone()
                    .zip(lowest.iter().zip(&highest))
                    .map(|(value, (&lowest, &highest))| (value < lowest) | (value > highest));
                // Folding has no early exit, so it vectorizes.
                if misfits.clone().fold(false, |any, misfit| any | misfit)
                    && let Some((at, value)) =
                        numbers.enumerate().find(|_| misfits.next() == Some(true))
                {
                    let count = self.channels.len();
                    return Err(self.refusal(
                        row * extent.width + first + at / count,
                        at % count,
                        value.into(),
                    ));
                }
            }
        }
        Ok(())
    }

    fn refusal(&self, index: usize, channel: usize, value: i128) -> CodecError {
        let (format, allowed) = (self.format, self.channels[channel]);
        if allowed.is_normalized {
            return CodecError::CodesAsValues {
                index,
                channel,
                value,
                format,
            };
        }
        CodecError::ValueOutOfRange {
            index,
            channel,
            value,
            format,
            lowest: allowed.lowest as i64,
            highest: allowed.highest as i64,
        }
    }
}
