//! Images in any format, block-compressed and video too, and the DDS files that hold them.
//!
//! An [`ImageConverter`] is a [`Converter`](crate::Converter) for whole images. A [`Texture`] has
//! mips and layers of them.
//!
//! ```
//! use dxpack_core::Format;
//! use dxpack_core::texture::{Description, Texture};
//!
//! // One block of BC1, whose first colour is red.
//! let blocks = [0x00, 0xF8, 0, 0, 0, 0, 0, 0];
//! let file = Texture::new(Description::image(Format::named("DXT1"), 4, 4), blocks)?.to_dds()?;
//! assert_eq!(Texture::from_dds(&file)?.preview(0, 0)?, [255, 0, 0, 255].repeat(16));
//! # Ok::<(), dxpack_core::texture::TextureError>(())
//! ```

mod blocks;
mod converter;
mod dds_header;
mod dds_pixel_format;
mod description;
mod encoder;
mod error;
mod job;
mod mips;
mod plan;
mod preview;
mod reader;
mod rows;
mod whole;

pub use converter::ImageConverter;
pub use dds_header::{DdsHeader, HeaderKind};
pub use description::{AlphaMode, Description, Subresource};
pub use encoder::{Quality, staging_format};
pub use error::TextureError;
pub use preview::Preview;
pub use whole::Texture;
