//! Direct3D's packed data, read and written exactly and fast, without Direct3D.

pub mod cache;
pub mod codec;
pub mod format;
pub mod tiling;
pub mod vertex;

pub use codec::{CodecError, Converter};
pub use format::{Format, FormatError, Scalar};
