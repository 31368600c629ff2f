//! Why a texture or a DDS file was refused.

use bytemuck::Zeroable;

use crate::codec::CodecError;
use crate::format::FormatError;

/// A texture that cannot be read, made or written. Nothing has been written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the messages describe the variants and their fields"
)]
pub enum TextureError {
    #[error(transparent)]
    Codec(#[from] CodecError),
    #[error("mip {mip} of layer {layer}: {error}")]
    InSubresource {
        mip: u32,
        layer: u32,
        error: CodecError,
    },
    #[error("this is not a DDS file: it starts with \"{}\", and not with \"DDS \"", .0.escape_ascii())]
    NotDds(Vec<u8>),
    #[error("the file is too short: it has {length} bytes, and its header needs {needed}")]
    FileTooShort { length: u64, needed: u64 },
    #[error("the texture's data is too short: it has {length} bytes, and needs {needed}")]
    DataTooShort { length: u64, needed: u64 },
    #[error("the {name} is {value}, but must be from 1 to {limit}")]
    PastLimit {
        name: &'static str,
        value: u64,
        limit: u32,
    },
    #[error("there is no {name} {index}: the texture has {count}")]
    NoSubresource {
        name: &'static str,
        index: u32,
        count: u32,
    },
    #[error("there is not enough memory for this texture")]
    OutOfMemory,
    #[error("{0}")]
    UnknownPixelFormat(String),
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Inexpressible(String),
}

impl From<FormatError> for TextureError {
    fn from(error: FormatError) -> Self {
        Self::Codec(error.into())
    }
}

/// Room for a whole image or texture, which may be more than the machine has.
pub(super) fn zeroed<T: Zeroable>(count: impl TryInto<usize>) -> Result<Vec<T>, TextureError> {
    let count = count.try_into().ok();
    count
        .and_then(|count| bytemuck::try_zeroed_vec(count).ok())
        .ok_or(TextureError::OutOfMemory)
}
