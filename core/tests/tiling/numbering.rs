//! Tiles are numbered without gap or overlap, whoever described the tail.

use dxpack_core::Format;
use dxpack_core::tiling::*;
use proptest::prelude::*;

use crate::{desc, seeded};

prop_compose! {
    fn estimates()(
        format in prop::sample::select(&["R8_UINT", "R16_UINT", "R32_UINT", "R32G32B32A32_UINT", "BC1_UNORM", "BC7_UNORM"][..]),
        (width, height, depth) in (1..1500u32, 1..1500u32, 1..80u32),
        (slices, mips, kind) in (1..5u32, 0..4u32, 0..4),
    ) -> Result<Tiling, TilingError> {
        let flat = Resource::texture_2d(Format::named(format), width, height).with_mip_levels(mips);
        match kind {
            0 => Tiling::new(flat, 1),
            1 => Tiling::new(Resource::texture_3d(flat.format, width / 8 + 1, height / 8 + 1, depth).with_mip_levels(mips), 3),
            _ => Tiling::new(flat.with_array_size(slices), 4),
        }
    }
}

/// The estimate, or a device that keeps more mips standard, pads its tails, or puts them last.
fn tilings() -> impl Strategy<Value = Tiling> {
    let devices = prop::option::of((0..3u8, 0..3u32, any::<bool>()));
    (estimates(), devices).prop_filter_map("too many mips", |(estimate, device)| {
        let estimate = estimate.ok()?;
        let (guess, resource) = (estimate.packed_mip_desc(), estimate.resource());
        let Some((more, padding, tails_last)) =
            device.filter(|(more, ..)| *more < guess.num_packed_mips)
        else {
            return Some(estimate);
        };
        let standard = guess.num_standard_mips + more;
        let unpacked = estimate
            .with_device(desc(resource.mip_levels as u8, 0, 0, 0), None)
            .unwrap();
        let start = unpacked
            .subresource(standard.into())
            .unwrap()
            .start_tile_index_in_overall_resource;
        let tail = guess.num_tiles_for_packed_mips + padding;
        let tails = if tails_last { resource.array_size } else { 1 };
        let given = desc(
            standard,
            guess.num_packed_mips - more,
            tail * tails,
            start * tails,
        );
        let device = estimate
            .with_device(given, Some((start + tail) * resource.array_size))
            .unwrap();
        assert_eq!(device.packed_mip_desc(), given);
        Some(device)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_index_names_one_tile(tiling in tilings()) {
        let (resource, packed) = (tiling.resource(), tiling.packed_mip_desc());
        let mut numbered = Vec::new();
        for (subresource, entry) in (0..).zip(tiling.subresources()) {
            let (mip, slice) = (subresource % resource.mip_levels, subresource / resource.mip_levels);
            if mip == u32::from(packed.num_standard_mips) {
                let tail = tiling.tail_tiles(slice).unwrap();
                numbered.extend(tail.zip((0..).map(|x| TileCoordinate::new([x, 0, 0], subresource))));
            }
            let [width, height, depth] = entry.size();
            let mut index = entry.start_tile_index_in_overall_resource;
            for z in 0..depth {
                for y in 0..height {
                    for x in 0..width {
                        prop_assert!(tiling.standard_tiles(slice).unwrap().contains(&index));
                        numbered.push((index, TileCoordinate::new([x, y, z], subresource)));
                        index += 1;
                    }
                }
            }
        }
        numbered.sort_by_key(|&(index, _)| index);
        prop_assert!(numbered.iter().map(|&(index, _)| index).eq(0..tiling.total_tiles()));
        for (index, tile) in numbered {
            prop_assert_eq!(tiling.tile_index(tile), Ok(index));
            prop_assert_eq!(tiling.tile_coordinate(index), Ok(tile));
        }
    }

    #[test]
    fn a_box_touches_the_tiles_of_its_corners(tiling in tilings(), corners: [[u32; 2]; 3]) {
        let (resource, shape) = (tiling.resource(), tiling.tile_shape());
        if tiling.packed_mip_desc().num_standard_mips == 0 {
            return Ok(());
        }
        let extent = [resource.width as u32, resource.height, resource.depth];
        let tile = [shape.width_in_texels, shape.height_in_texels, shape.depth_in_texels];
        let ends = [0, 1, 2].map(|axis| corners[axis].map(|corner| corner % extent[axis]));
        let (low, high) = (ends.map(|[a, b]| a.min(b)), ends.map(|[a, b]| a.max(b)));
        let ([left, top, front], [right, bottom, back]) = (low.map(u64::from), high.map(|end| u64::from(end) + 1));
        let region = tiling.tiles_touching(0, TexelBox { left, top, front, right, bottom, back }).unwrap();
        let tiles: Vec<_> = tiling.region_tiles(region).unwrap().collect();
        let holding = |texel: [u32; 3]| TileCoordinate::new([0, 1, 2].map(|axis| texel[axis] / tile[axis]), 0);
        prop_assert_eq!((tiles[0], tiles[tiles.len() - 1]), (holding(low), holding(high)));
    }
}
