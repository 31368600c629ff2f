//! Why a conversion was refused.

use crate::format::{Format, FormatError};
use crate::memory::Stopped;

/// A conversion that was refused. Nothing has been written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the messages describe the variants and their fields"
)]
pub enum CodecError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("{0}")]
    InvalidOption(String),
    #[error("the {buffer} is a null pointer")]
    NullPointer { buffer: &'static str },
    #[error(
        "the {buffer} has a {step} of {given} bytes, less than the {needed} that {spans} takes"
    )]
    StrideTooSmall {
        buffer: &'static str,
        step: &'static str,
        spans: &'static str,
        given: usize,
        needed: usize,
    },
    #[error("the {buffer} has {given} bytes, but {needed} are needed")]
    BufferTooSmall {
        buffer: &'static str,
        given: usize,
        needed: usize,
    },
    #[error("{length} bytes are not a whole number of {size}-byte elements: {} are left over", length.checked_rem(*size).unwrap_or(*length))]
    LeftoverBytes { length: usize, size: usize },
    #[error(
        "the size overflows: {count} times {step} bytes, after {before} bytes, is past the limit of {} bytes",
        isize::MAX
    )]
    SizeOverflow {
        count: usize,
        step: usize,
        before: usize,
    },
    #[error(
        "the source and destination overlap; they may only be separate fields of records with one stride, or start at the same place with the destination's elements no larger and no further apart, and neither may be in blocks"
    )]
    Overlap,
    #[error(
        "the value {value} at index {index}, channel {channel}, does not fit {format}, whose range there is {lowest} to {highest}; {WAYS_OUT}"
    )]
    ValueOutOfRange {
        index: usize,
        channel: usize,
        value: i128,
        format: Format,
        lowest: i64,
        highest: i64,
    },
    #[error(
        "the integer {value} at index {index}, channel {channel}, would be clamped, since {format} is normalized; if these are codes, use the raw option; otherwise {WAYS_OUT}"
    )]
    CodesAsValues {
        index: usize,
        channel: usize,
        value: i128,
        format: Format,
    },
    #[error("the value {value} at index {index}, channel {channel}, {fate}; {WAYS_OUT}")]
    ValueLost {
        index: usize,
        channel: usize,
        value: String,
        fate: String,
    },
    #[error("the word at index {index} is {value}, which does not fit the {} bits of {format}", 8 * format.size())]
    WordOutOfRange {
        index: usize,
        value: i128,
        format: Format,
    },
    #[error(
        "{src} is normalized and {dst} holds integers, so next to nothing of each value would arrive; use the raw option to carry the codes over, or give a scale"
    )]
    ValuesAsCodes { src: String, dst: String },
    #[error(
        "dxpack decodes {0}, but has no encoder for it; it encodes BC1 to BC5, BC7, and every format with one texel in each element"
    )]
    NoEncoder(Format),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

const WAYS_OUT: &str = "give a scale and bias that make it fit, or ask for overflow to clamp";

impl CodecError {
    /// The same, where `count` channels come before those that were converted.
    pub(crate) fn after_channels(mut self, count: usize) -> Self {
        if let Self::ValueOutOfRange { channel, .. }
        | Self::CodesAsValues { channel, .. }
        | Self::ValueLost { channel, .. } = &mut self
        {
            *channel += count;
        }
        self
    }

    /// The element and the channel of a value that was refused because it would be lost.
    pub fn lost_at(&self) -> Option<(usize, usize)> {
        match *self {
            Self::ValueOutOfRange { index, channel, .. }
            | Self::CodesAsValues { index, channel, .. }
            | Self::ValueLost { index, channel, .. } => Some((index, channel)),
            _ => None,
        }
    }
}
