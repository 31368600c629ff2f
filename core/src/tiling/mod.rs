//! Tiled resources without a GPU: how a resource falls into 64 KB tiles, which mips are packed,
//! the bytes of each tile, and the footprints of a copy to or from a buffer.
//!
//! ```
//! use dxpack_core::Format;
//! use dxpack_core::tiling::{Pitches, Resource, TILE_BYTES, TileLayout, Tiling};
//!
//! let texture = Resource::texture_2d(Format::named("R8G8B8A8_UNORM"), 512, 512).with_mip_levels(10);
//! let tiling = Tiling::new(texture, 2)?;
//! assert_eq!(tiling.packed_mip_desc().num_standard_mips, 3);
//! assert_eq!(tiling.tail_tiles(0)?, 21..22);
//! assert!(!tiling.is_exact()); // The size of the tail is up to the hardware.
//!
//! let mip_1 = vec![7; 256 * 256 * 4];
//! let mut tiles = vec![0; 4 * TILE_BYTES];
//! let copy = tiling.copy(tiling.subresource_region(1)?, TileLayout::Linear, Pitches::TIGHT)?;
//! copy.cut(&mut tiles, &mip_1)?;
//! # Ok::<(), dxpack_core::tiling::TilingError>(())
//! ```

mod copy;
mod cut;
mod device;
mod display;
mod error;
mod footprint;
mod image_box;
mod join;
mod layout;
mod pattern;
mod query;
mod resource;
mod shape;
mod strided;
mod structs;

pub use copy::{Pitches, TileCopy};
pub use error::TilingError;
pub use footprint::{Footprint, Footprints};
pub use layout::{Basis, Support, Tiling};
pub use pattern::TileLayout;
pub use resource::{Dimension, ImageSize, Resource};
pub use shape::tile_shape;
pub use strided::StridedCut;
pub use structs::{
    PackedMipDesc, SubresourceTiling, TexelBox, TileCoordinate, TileRegion, TileShape,
};

/// Bytes in every tile.
pub const TILE_BYTES: usize = 65536;

/// The start that a packed subresource reports, as `D3D11_PACKED_TILE`.
pub const PACKED_TILE: u32 = u32::MAX;
