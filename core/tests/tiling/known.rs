//! Hand-typed answers, which need no corpus.

use std::mem::offset_of;

use dxpack_core::Format;
use dxpack_core::tiling::*;

use crate::oracle::cut_position;
use crate::{RGBA8, desc, refused, texture};

fn chain() -> Resource {
    Resource::texture_2d(RGBA8, 512, 512).with_mip_levels(0)
}

#[test]
fn structs_have_the_sdk_layout() {
    assert_eq!(size_of::<PackedMipDesc>(), 12);
    assert_eq!(offset_of!(PackedMipDesc, num_packed_mips), 1);
    assert_eq!(offset_of!(PackedMipDesc, num_tiles_for_packed_mips), 4);
    assert_eq!(
        offset_of!(PackedMipDesc, start_tile_index_in_overall_resource),
        8
    );
    assert_eq!(
        (size_of::<TileShape>(), size_of::<SubresourceTiling>()),
        (12, 12)
    );
    assert_eq!(offset_of!(SubresourceTiling, depth_in_tiles), 6);
}

#[test]
fn packed_mips_and_totals() {
    let full = |format, width, height| texture(format, width, height).with_mip_levels(0);
    for (resource, tier, packed, total) in [
        (chain(), 2, desc(3, 7, 1, 21), 22),
        (chain().with_mip_levels(3), 1, desc(3, 0, 0, 0), 21),
        (chain().with_array_size(4), 4, desc(3, 7, 1, 21), 88),
        (full("BC7_UNORM", 4096, 4096), 2, desc(5, 8, 1, 341), 342),
        (full("R8_UNORM", 200, 200), 2, desc(0, 8, 1, 0), 1),
        (texture("R8_UNORM", 300, 256), 2, desc(1, 0, 0, 0), 2),
        (texture("R8_UNORM", 300, 256), 1, desc(0, 1, 2, 0), 2),
        (
            texture("R32_FLOAT", 256, 63).with_samples(4),
            2,
            desc(0, 1, 4, 0),
            4,
        ),
        (
            texture("R32_FLOAT", 256, 64).with_samples(4),
            1,
            desc(1, 0, 0, 0),
            4,
        ),
        (
            Resource::cube(RGBA8, 256).with_mip_levels(2),
            1,
            desc(2, 0, 0, 0),
            30,
        ),
        (
            Resource::texture_3d(RGBA8, 64, 64, 32).with_mip_levels(0),
            3,
            desc(2, 5, 1, 9),
            10,
        ),
        (Resource::buffer(65537), 1, desc(0, 0, 0, 0), 2),
        (
            Resource::buffer(Resource::MAX_BUFFER_BYTES),
            1,
            desc(0, 0, 0, 0),
            u32::MAX,
        ),
    ] {
        let tiling = Tiling::new(resource, tier).unwrap();
        assert_eq!(
            (tiling.packed_mip_desc(), tiling.total_tiles()),
            (packed, total),
            "{tiling}"
        );
        assert_eq!(tiling.is_exact(), packed.num_packed_mips == 0);
        let last = tiling.tile_coordinate(total - 1).unwrap();
        assert_eq!(tiling.tile_index(last), Ok(total - 1));
    }
}

#[test]
fn the_largest_texture_is_counted_in_32_bits() {
    let resource = texture("R32G32B32A32_FLOAT", 16384, 16384)
        .with_array_size(2048)
        .with_samples(16);
    let tiling = Tiling::new(
        resource,
        Support {
            tier: None,
            extended_samples: true,
        },
    )
    .unwrap();
    assert_eq!(tiling.total_tiles(), 1 << 31);
    assert_eq!(
        tiling.tile_coordinate((1 << 31) - 1),
        Ok(TileCoordinate::new([1023, 1023, 0], 2047))
    );
    assert_eq!(
        resource.footprints(0, None, 0).unwrap().total_bytes,
        1 << 43
    );
}

#[test]
fn without_a_tier_the_lowest_that_fits_is_taken() {
    let resources = [
        chain(),
        Resource::texture_3d(RGBA8, 64, 64, 64),
        chain().with_array_size(6),
    ];
    let tiers = resources.map(|resource| Tiling::new(resource, Support::default()).unwrap().tier());
    assert_eq!(tiers, [2, 3, 4]);
}

#[test]
fn a_device_replaces_the_estimate() {
    let estimate = Tiling::new(chain().with_array_size(2), 4).unwrap();
    let device = estimate.with_device(desc(4, 6, 3, 22), Some(50)).unwrap();
    assert_eq!(
        (estimate.basis(), device.basis()),
        (Basis::Estimated, Basis::Device)
    );
    assert!(device.is_exact());
    assert_eq!(
        device
            .subresource(13)
            .unwrap()
            .start_tile_index_in_overall_resource,
        46
    );
    assert_eq!(
        (device.slice_tiles(1), device.tail_tiles(1)),
        (Ok(25..50), Ok(47..50))
    );

    let tails_last = estimate.with_device(desc(3, 7, 4, 42), None).unwrap();
    assert_eq!(
        (tails_last.standard_tiles(1), tails_last.tail_tiles(1)),
        (Ok(21..42), Ok(44..46))
    );
    refused(tails_last.slice_tiles(1), "all tails last");

    let tiny = Tiling::new(texture("R8_UNORM", 8, 8).with_array_size(2), 4).unwrap();
    let total = |given| {
        tiny.with_device(desc(0, 1, 2, 0), given)
            .unwrap()
            .total_tiles()
    };
    assert_eq!([None, Some(4), Some(2)].map(total), [4, 4, 2]);
}

#[test]
fn texels_touch_tiles() {
    let tiling = Tiling::new(chain(), 2).unwrap();
    let region = tiling.tiles_touching(0, TexelBox::rectangle(127, 128, 130, 128));
    assert_eq!(
        region,
        Ok(TileRegion::boxed(
            TileCoordinate::new([0, 1, 0], 0),
            [3, 1, 1]
        ))
    );
    let tail = tiling
        .tiles_touching(5, TexelBox::rectangle(1, 1, 1, 1))
        .unwrap();
    assert_eq!((tiling.tile_index(tail.start), tail.num_tiles), (Ok(21), 1));
}

#[test]
fn bytes_land_where_the_patterns_say() {
    let tiling = Tiling::new(Resource::texture_2d(RGBA8, 200, 130), 2).unwrap();
    let place = |layout, x: usize, y: usize| cut_position(&tiling, layout, (y * 200 + x) * 4);
    assert_eq!(place(TileLayout::Linear, 5, 9), 4628);
    assert_eq!(place(TileLayout::Linear, 129, 128), 196612);
    assert_eq!(place(TileLayout::StandardSwizzle, 5, 9), 0b1_1001_0100);
    assert_eq!(place(TileLayout::StandardSwizzle, 128, 1), 65552);
}

#[test]
fn footprints_of_blocks_and_planes() {
    let row = |it: &Footprint| {
        (
            it.offset,
            it.width,
            it.height,
            it.row_pitch,
            it.num_rows,
            it.row_bytes,
        )
    };
    let blocks = texture("BC1_UNORM", 132, 12)
        .with_mip_levels(2)
        .footprints(0, None, 3)
        .unwrap();
    assert_eq!(row(&blocks.layouts[0]), (3, 132, 12, 512, 3, 264));
    assert_eq!(row(&blocks.layouts[1]), (1539, 68, 8, 256, 2, 136));
    assert_eq!(blocks.total_bytes, 1928);

    for (format, depth) in [
        ("D24_UNORM_S8_UINT", "R24_UNORM_X8_TYPELESS"),
        ("R32G8X24_TYPELESS", "R32_FLOAT"),
    ] {
        let planes = texture(format, 10, 2)
            .footprints(0, None, 0)
            .unwrap()
            .layouts;
        assert_eq!(
            [row(&planes[0]), row(&planes[1])],
            [(0, 10, 2, 512, 2, 40), (1024, 10, 2, 512, 2, 10)]
        );
        let formats = [
            planes[0].format,
            planes[0].view_format,
            planes[1].format,
            planes[1].view_format,
        ];
        assert_eq!(
            formats,
            ["R32_TYPELESS", depth, "R8_TYPELESS", "R8_UINT"].map(Format::named)
        );
    }
    let wrapped = chain().footprints(0, Some(2), u64::MAX).unwrap();
    assert_eq!(wrapped.layouts[1].offset, 512 * 512 * 4 - 1);
}

#[test]
fn printing_shows_mips_tiles_and_the_tail() {
    let tiling = Tiling::new(
        texture("R8_UNORM", 1024, 512)
            .with_mip_levels(3)
            .with_array_size(2),
        4,
    );
    let expected = "\
R8_UNORM 1024x512, 2 slices, tier 4, tiles of 256x256 texels
 mip  texels          tiles        indices
   0  1024x512        4x2          0-7
   1  512x256         2x1          8-9
   2  256x128         packed
tail                  1            10
The table shows slice 0. Each later slice adds 11 to the indices.
Total tiles: 22 (an estimate: a device may pack fewer mips, or need more tiles)";
    assert_eq!(tiling.unwrap().to_string(), expected);
}
