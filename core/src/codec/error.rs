//! Why a conversion was refused.

use crate::format::{Format, FormatError};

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
    #[error("{length} bytes are not a whole number of {size}-byte elements: {} are left over", length % size)]
    LeftoverBytes { length: usize, size: usize },
    #[error(
        "the size overflows: {count} steps of {step} bytes, after {before} bytes, go past the limit of {} bytes",
        isize::MAX
    )]
    SizeOverflow {
        count: usize,
        step: usize,
        before: usize,
    },
    #[error(
        "the source and destination overlap; they may only be separate fields of records with one stride, or the same place with elements of one size"
    )]
    Overlap,
    #[error(
        "the value {value} at index {index}, channel {channel}, does not fit {format}, whose range there is {lowest} to {highest}"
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
        "the integer {value} at index {index}, channel {channel}, would be clamped, since {format} is normalized; pass floats, or if these are codes use convert, or the raw option (raw=True)"
    )]
    CodesAsValues {
        index: usize,
        channel: usize,
        value: i128,
        format: Format,
    },
}
