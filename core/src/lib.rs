//! Direct3D's packed data, read and written exactly and fast, without Direct3D.
//!
//! ```
//! use dxpack_core::Format;
//!
//! let format: Format = "XMFLOAT3PK".parse()?;
//! let packed = format.encode(&[1.0f32, 2.0, 0.5])?;
//! assert_eq!(packed, 0x702003C0u32.to_le_bytes());
//! assert_eq!(format.decode::<f32>(&packed)?, [1.0, 2.0, 0.5]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | What it does |
//! | --- | --- |
//! | [`format`](mod@format) | Names, numbers and channel layouts |
//! | [`codec`] | Decoding, encoding and conversion, with strides and pitches |
//! | [`memory`] | Views of strided memory, and long jobs cut into parts |
//! | [`vertex`] | Declarations, FVF codes, input layouts and vertex buffers |
//! | [`texture`] | Images in any format, block-compressed too, and DDS files |
//! | [`tiling`] | Tile shapes, packed mips, tile copies and footprints |

pub mod codec;
pub mod format;
pub mod memory;
pub mod texture;
pub mod tiling;
pub mod vertex;

pub use codec::{CodecError, Converter};
pub use format::{Format, FormatError, Scalar};

/// Runs the Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct Manual;
