//! What `GetCopyableFootprints` returns.

use super::resource::depth_plane;
use super::{ImageSize, Resource, TilingError};
use crate::format::{Block, Format, Planes};

/// `D3D12_TEXTURE_DATA_PITCH_ALIGNMENT`. Planar formats take twice this.
const PITCH_ALIGNMENT: u64 = 256;
/// `D3D12_TEXTURE_DATA_PLACEMENT_ALIGNMENT`.
const PLACEMENT_ALIGNMENT: u64 = 512;

/// Where one subresource lies in an upload or readback buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// Its first byte.
    pub offset: u64,
    /// The format that Direct3D reports: the resource's, or a typeless one for a plane of
    /// depth, stencil, luma or chroma.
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
    /// The typed format that reads such a plane. Otherwise it is `format`.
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

/// One plane of a format. Most formats have only one.
struct Plane {
    format: Format,
    view_format: Format,
    block: Block,
    /// A mip's width and height are rounded up to multiples of these.
    rounding: [u32; 2],
    /// Then they are divided by these.
    shared: [u32; 2],
    /// Rows are spaced as if they were so many times as long.
    widening: u64,
}

impl Plane {
    /// Single texels of a format that Direct3D reports as typeless.
    fn typeless(format: &str, view_format: Format) -> Self {
        let format = Format::named(format);
        let block = Block {
            width: 1,
            height: 1,
            bytes: format.size() as u32,
        };
        Self {
            format,
            view_format,
            block,
            rounding: [1; 2],
            shared: [1; 2],
            widening: 1,
        }
    }
}

impl Resource {
    /// Its planes, or the rule that leaves it without any.
    fn planes(self) -> Result<Vec<Plane>, &'static str> {
        if let Some(Planes {
            bytes,
            across,
            down,
        }) = self.format.planes()
        {
            let (bits, rounding) = (8 * bytes, [across, down]);
            let plane = |fields: String| Plane {
                rounding,
                ..Plane::typeless(
                    &format!("{fields}_TYPELESS"),
                    Format::named(&format!("{fields}_UNORM")),
                )
            };
            // NV11's chroma has the pitch of its luma, although its rows are half as long.
            let chroma = Plane {
                shared: rounding,
                widening: (across / 2).into(),
                ..plane(format!("R{bits}G{bits}"))
            };
            return Ok(vec![plane(format!("R{bits}")), chroma]);
        }
        let (format, block) = (self.format, self.block()?);
        Ok(match depth_plane(format) {
            Some(depth) => vec![
                Plane::typeless("R32_TYPELESS", depth),
                Plane::typeless("R8_TYPELESS", const { Format::named("R8_UINT") }),
            ],
            None => {
                let rounding = [block.width, block.height];
                vec![Plane {
                    format,
                    view_format: format,
                    block,
                    rounding,
                    shared: [1; 2],
                    widening: 1,
                }]
            }
        })
    }

    /// The footprints of `count` subresources from `first`, or of all the rest for `None`.
    /// Subresources run through mips, then slices, then planes: depth or luma is plane 0, and stencil or chroma 1.
    /// As in Direct3D, `base_offset` is added to each offset unaligned, wrapping at 64 bits.
    pub fn footprints(
        self,
        first: u32,
        count: Option<u32>,
        base_offset: u64,
    ) -> Result<Footprints, TilingError> {
        let resource = self.checked()?;
        let format = resource.format;
        let planes = resource
            .planes()
            .map_err(|rule| TilingError::NoFootprints { format, rule })?;
        let widest = (1 << 32) - PITCH_ALIGNMENT;
        TilingError::check_limit("the width", resource.width, widest, "a footprint")?;
        let pitch_alignment = PITCH_ALIGNMENT * planes.len() as u64;
        let per_plane = resource.mip_levels * resource.array_size;
        let all = per_plane * planes.len() as u32;
        let end = count.map_or(all, |count| first.saturating_add(count));
        TilingError::check_index("subresource", first, all)?;
        TilingError::check_index("subresource", end.saturating_sub(1), all)?;

        let mut total_bytes: u64 = 0;
        let layouts = (first..end).map(|subresource| {
            let plane = &planes[(subresource / per_plane) as usize];
            let [width, height, depth] = resource.mip_extent(subresource % resource.mip_levels);
            let [width, height] = [(width, 0), (height, 1)].map(|(side, axis)| {
                side.next_multiple_of(plane.rounding[axis].into()) / u64::from(plane.shared[axis])
            });
            let ImageSize {
                row_bytes,
                rows,
                depth,
            } = ImageSize::new([width, height, depth], plane.block);
            let least_pitch = row_bytes * plane.widening;
            let row_pitch = least_pitch.next_multiple_of(pitch_alignment);
            let start = total_bytes.next_multiple_of(PLACEMENT_ALIGNMENT);
            total_bytes = start + u64::from(rows * depth - 1) * row_pitch + least_pitch;
            Footprint {
                offset: base_offset.wrapping_add(start),
                format: plane.format,
                width: width as u32,
                height: height as u32,
                depth,
                row_pitch: row_pitch as u32,
                num_rows: rows,
                row_bytes,
                view_format: plane.view_format,
            }
        });
        Ok(Footprints {
            layouts: layouts.collect(),
            total_bytes,
        })
    }
}
