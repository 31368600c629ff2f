//! Why a layout was refused, or its buffers could not be read or written.

use crate::codec::CodecError;
use crate::memory::Stopped;

/// A description that cannot be read or expressed, or buffers and arrays that do not fit a layout.
/// `element` is the element's name, such as `TEXCOORD1`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the messages describe the variants and their fields"
)]
pub enum VertexError {
    #[error("{what} is {value}, and the limit is {limit}")]
    PastLimit {
        what: &'static str,
        value: usize,
        limit: usize,
    },
    #[error("FVF code {code:#x} {reason}")]
    InvalidFvf { code: u32, reason: &'static str },
    #[error("{flag:?} {reason}")]
    FvfSpelling { flag: String, reason: &'static str },
    #[error("unknown {what} {name:?}")]
    UnknownName { what: &'static str, name: String },
    #[error(
        "the declaration has {length} bytes, which ends within an 8-byte element and before any terminator"
    )]
    TruncatedDeclaration { length: usize },
    #[error(
        "the declaration is in the other byte order, as its {sign} shows; read it with the right byteorder"
    )]
    SwappedDeclaration { sign: String },
    #[error(
        "the buffer of slot {slot} is the text of a .fmt file or a dump, and not vertices; give the binary .buf or .vb file"
    )]
    TextAsBuffer { slot: u32 },
    #[error("line {line}: {reason}")]
    FmtLine { line: usize, reason: String },
    #[error("the dump {0}")]
    Dump(String),
    #[error("the .fmt text {0}")]
    FmtFile(String),
    #[error("{target} cannot hold {element}: {reason}")]
    Inexpressible {
        target: &'static str,
        element: String,
        reason: String,
    },
    #[error("the layout has no attribute {key}; it has {known}")]
    UnknownAttribute { key: String, known: String },
    #[error("{key} is ambiguous: it could mean {first} or {second}")]
    AmbiguousAttribute {
        key: String,
        first: String,
        second: String,
    },
    #[error("{element}: {reason}")]
    Element { element: String, reason: String },
    #[error("{element}: {error}")]
    Codec { element: String, error: CodecError },
    #[error("{element} is in slot {slot}, and no buffer was given for that slot")]
    MissingBuffer { element: String, slot: u32 },
    #[error("slot {slot} {reason}")]
    Slot { slot: u32, reason: &'static str },
    #[error(
        "the buffer of slot {slot} is too short: {count} vertices of stride {stride} need {needed} bytes, and it has {length}"
    )]
    ShortBuffer {
        slot: u32,
        count: usize,
        stride: usize,
        needed: u128,
        length: usize,
    },
    #[error(
        "the buffer of slot {slot} is short or has another stride: its {length} bytes are {count} vertices of stride {stride} and {left} bytes left over; give a count to read part of it",
        count = length / stride,
        left = length % stride
    )]
    LeftoverBytes {
        slot: u32,
        stride: usize,
        length: usize,
    },
    #[error("lengths differ: {first} has {first_count} vertices, and {second} has {second_count}")]
    UnequalLengths {
        first: String,
        first_count: usize,
        second: String,
        second_count: usize,
    },
    #[error(
        "{first} and {second} overlap, and their new values conflict at vertex {vertex}; if one is an input that the mesh does not use, drop it with `without`"
    )]
    Conflict {
        first: String,
        second: String,
        vertex: usize,
    },
    #[error(
        "{element} is in a slot of stride 0, which has one entry for all vertices, and vertex {vertex} differs from vertex 0; give the slot a stride"
    )]
    VaryingConstant { element: String, vertex: usize },
    #[error("the weights of vertex {vertex} are {weights:?}; they need a positive, finite sum")]
    UnusableWeights { vertex: usize, weights: Vec<f32> },
    #[error("vertex {vertex} has an infinity or a NaN, which no range holds")]
    NotFinite { vertex: usize },
    #[error("{0}")]
    InvalidArgument(String),
    #[error(
        "the target has no {element}, so it would be dropped; add it, or allow missing elements"
    )]
    DroppedElement { element: String },
    #[error(
        "{element}: its channel {channel} would be dropped, and vertex {vertex} differs there from vertex 0; give the target that channel, or allow missing elements"
    )]
    DroppedChannel {
        element: String,
        channel: usize,
        vertex: usize,
    },
    #[error("{first} and {second} overlap")]
    Overlap { first: String, second: String },
    #[error("{buffer} has {length} bytes, and needs {needed}")]
    ShortArray {
        buffer: String,
        needed: u128,
        length: usize,
    },
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl VertexError {
    pub(super) fn check_limit(what: &'static str, value: usize, limit: usize) -> Result<(), Self> {
        if value > limit {
            return Err(Self::PastLimit { what, value, limit });
        }
        Ok(())
    }
}

/// The start of a text that may be of any length, for a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
