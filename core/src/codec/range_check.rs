//! Checks that integers fit their channels, before any of them is encoded.

use bytemuck::{Pod, pod_read_unaligned};

use super::geometry::{Extent, Region};
use super::plan::{Conversion, Scaling};
use super::{CodecError, SimdLevel};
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
            let mut bounds = [T::zeroed(); RUN];
            for (channel, allowed) in self.channels.iter().enumerate() {
                // Bounds were narrowed to the type's range when the check was made.
                let bound = T::try_from(bound(allowed)).unwrap_or(T::zeroed());
                bounds[channel..]
                    .iter_mut()
                    .step_by(self.channels.len())
                    .for_each(|slot| *slot = bound);
            }
            bounds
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
        SimdLevel::current().vectorize(
            #[inline(always)]
            || {
                for (row, start) in region.rows(extent).enumerate() {
                    for first in (0..extent.width).step_by(elements_per_run) {
                        let run = &src[start + first * stride..]
                            [..elements_per_run.min(extent.width - first) * size];
                        let number = |at: usize| {
                            pod_read_unaligned::<T>(&run[at * size_of::<T>()..][..size_of::<T>()])
                        };
                        let misfits =
                            |at: usize| (number(at) < lowest[at]) | (number(at) > highest[at]);
                        // A whole run has a constant length and no early exit, so it vectorizes.
                        if run.len() == RUN * size_of::<T>()
                            && !(0..RUN).fold(false, |any, at| any | misfits(at))
                        {
                            continue;
                        }
                        if let Some(at) = (0..run.len() / size_of::<T>()).find(|&at| misfits(at)) {
                            let count = self.channels.len();
                            return Err(self.refusal(
                                row * extent.width + first + at / count,
                                at % count,
                                number(at).into(),
                            ));
                        }
                    }
                }
                Ok(())
            },
        )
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
