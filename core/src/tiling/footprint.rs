//! What `GetCopyableFootprints` returns.

use super::resource::depth_plane;
use super::{ImageSize, Resource, TilingError};
use crate::format::{Block, Format};

/// `D3D12_TEXTURE_DATA_PITCH_ALIGNMENT`. Planar formats take twice this.
const PITCH_ALIGNMENT: u64 = 256;
/// `D3D12_TEXTURE_DATA_PLACEMENT_ALIGNMENT`.
const PLACEMENT_ALIGNMENT: u64 = 512;

/// Where one subresource lies in an upload or readback buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// Its first byte.
    pub offset: u64,
    /// The format that Direct3D reports: the resource's, or a typeless one for a depth or stencil
    /// plane.
    pub format: Format,
    /// Texels across, rounded up to whole blocks.
    pub width: u32,
    /// Texels down, rounded up to whole blocks.
    pub height: u32,
    /// Depth slices.
    pub depth: u32,
    /// Bytes from one row to the next.
    pub row_pitch: u32,
    /// Rows of texels or blocks in each depth slice.
    pub num_rows: u32,
    /// Bytes in a row, without padding.
    pub row_bytes: u64,
    /// The typed format that reads a depth or stencil plane. Otherwise it is `format`.
    pub view_format: Format,
}

impl Footprint {
    /// Bytes from one depth slice to the next.
    pub fn slice_pitch(&self) -> u64 {
        u64::from(self.row_pitch) * u64::from(self.num_rows)
    }
}

/// The footprints of consecutive subresources.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Footprints {
    /// One for each subresource.
    pub layouts: Vec<Footprint>,
    /// Bytes that they span, without the base offset and the padding of the last row.
    pub total_bytes: u64,
}

impl Resource {
    /// The footprints of `count` subresources from `first`, or of all the rest for `None`.
    /// Subresources run through mips, then slices, then planes: depth is plane 0, and stencil 1.
    /// As in Direct3D, `base_offset` is added to each offset unaligned, wrapping at 64 bits.
    pub fn footprints(
        self,
        first: u32,
        count: Option<u32>,
        base_offset: u64,
    ) -> Result<Footprints, TilingError> {
        let resource = self.checked()?;
        let format = resource.format;
        let block = resource
            .block()
            .map_err(|rule| TilingError::NoFootprints { format, rule })?;
        let widest = (1 << 32) - PITCH_ALIGNMENT;
        TilingError::check_limit("the width", resource.width, widest, "a footprint")?;
        let planes = match depth_plane(format) {
            Some(depth) => vec![
                (
                    const { Format::named("R32_TYPELESS") },
                    depth,
                    Block { bytes: 4, ..block },
                ),
                (
                    const { Format::named("R8_TYPELESS") },
                    const { Format::named("R8_UINT") },
                    Block { bytes: 1, ..block },
                ),
            ],
            None => vec![(format, format, block)],
        };
        let pitch_alignment = PITCH_ALIGNMENT * planes.len() as u64;
        let per_plane = resource.mip_levels * resource.array_size;
        let all = per_plane * planes.len() as u32;
        let end = count.map_or(all, |count| first.saturating_add(count));
        TilingError::check_index("subresource", first, all)?;
        TilingError::check_index("subresource", end.saturating_sub(1), all)?;

        let mut total_bytes: u64 = 0;
        let layouts = (first..end).map(|subresource| {
            let (format, view_format, block) = planes[(subresource / per_plane) as usize];
            let extent = resource.mip_extent(subresource % resource.mip_levels);
            let ImageSize {
                row_bytes,
                rows,
                depth,
            } = ImageSize::new(extent, block);
            let row_pitch = row_bytes.next_multiple_of(pitch_alignment);
            let start = total_bytes.next_multiple_of(PLACEMENT_ALIGNMENT);
            total_bytes = start + u64::from(rows * depth - 1) * row_pitch + row_bytes;
            Footprint {
                offset: base_offset.wrapping_add(start),
                format,
                width: (extent[0] as u32).next_multiple_of(block.width),
                height: rows * block.height,
                depth,
                row_pitch: row_pitch as u32,
                num_rows: rows,
                row_bytes,
                view_format,
            }
        });
        Ok(Footprints {
            layouts: layouts.collect(),
            total_bytes,
        })
    }
}
