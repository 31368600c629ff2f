//! Cutting and swizzling put each byte where the oracle does, and joining restores the image.

use dxpack_core::Format;
use dxpack_core::tiling::*;
use proptest::prelude::*;

use crate::oracle::Oracle;
use crate::{RGBA8, desc, seeded};

const FORMATS: [&str; 7] = [
    "R8_UINT",
    "R16_UINT",
    "R32_UINT",
    "R32G32_UINT",
    "R32G32B32A32_UINT",
    "BC1_UNORM",
    "BC7_UNORM",
];
const LAYOUTS: [TileLayout; 2] = [TileLayout::Linear, TileLayout::StandardSwizzle];
const MARGIN: usize = 192;
const UNTOUCHED: u8 = 0xEE;

/// A tiling that packs nothing, so that images smaller than a tile are covered too.
fn unpacked(resource: Resource) -> Tiling {
    let tiling = Tiling::new(
        resource,
        Support {
            tier: None,
            extended_samples: true,
        },
    )
    .unwrap();
    tiling.with_device(desc(1, 0, 0, 0), None).unwrap()
}

/// `padding` follows each row and each slice. Both destinations begin `skew` bytes past a cache line.
fn check(tiling: &Tiling, region: TileRegion, layout: TileLayout, padding: usize, skew: usize) {
    let size = tiling.image_size(0).unwrap();
    let (row_bytes, rows, depth) = (
        size.row_bytes as usize,
        size.rows as usize,
        size.depth as usize,
    );
    let row_pitch = row_bytes + padding;
    let slice_pitch = row_pitch * rows + padding;
    let copy = tiling
        .copy(
            region,
            layout,
            Pitches {
                row: Some(row_pitch),
                slice: Some(slice_pitch),
            },
        )
        .unwrap();
    assert_eq!(copy.image_len(), slice_pitch * depth - 2 * padding);
    let image: Vec<u8> = (0..copy.image_len() as u64)
        .map(|at| (at.wrapping_mul(at).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as u8)
        .collect();

    let oracle = Oracle::new(tiling, layout);
    let (element, [width, height, layers]) = (oracle.element, oracle.tile);
    let (mut expected_tiles, mut expected_image) =
        (vec![0; copy.tiles_len()], vec![UNTOUCHED; image.len()]);
    for index in 0..width * height * layers {
        let local = [
            index % width,
            index / width % height,
            index / width / height,
        ];
        let offset = oracle.offset(local);
        for (bytes, tile) in expected_tiles
            .chunks_mut(TILE_BYTES)
            .zip(tiling.region_tiles(region).unwrap())
        {
            let x = (tile.x as usize * width + local[0]) * element;
            let (y, z) = (
                tile.y as usize * height + local[1],
                tile.z as usize * layers + local[2],
            );
            if x < row_bytes && y < rows && z < depth {
                let at = z * slice_pitch + y * row_pitch + x;
                bytes[offset..offset + element].copy_from_slice(&image[at..at + element]);
                expected_image[at..at + element].copy_from_slice(&image[at..at + element]);
            }
        }
    }

    let guarded = |bytes: &[u8], skew| {
        [
            &vec![UNTOUCHED; skew],
            bytes,
            &vec![UNTOUCHED; MARGIN - skew],
        ]
        .concat()
    };
    for streaming in [false, true] {
        let mut tiles = vec![UNTOUCHED; copy.tiles_len() + MARGIN];
        let mut joined = vec![UNTOUCHED; image.len() + MARGIN];
        let [in_tiles, in_image] =
            [&tiles, &joined].map(|buffer| buffer.as_ptr().align_offset(64) + skew);
        let copy = copy.clone().with_streaming(streaming);
        copy.cut(&mut tiles[in_tiles..], &image).unwrap();
        copy.join(&mut joined[in_image..], &expected_tiles).unwrap();
        let job = format!("{layout:?}, streaming {streaming}, {tiling}");
        assert!(
            tiles == guarded(&expected_tiles, in_tiles),
            "tiles of {job}"
        );
        assert!(
            joined == guarded(&expected_image, in_image),
            "image of {job}"
        );
    }
}

prop_compose! {
    /// From a sliver to a little over two tiles on each axis, often within a texel of a tile's edge.
    fn tilings()(
        format in prop::sample::select(&FORMATS[..]),
        kind in 0..8,
        samples in prop::sample::select(&[2, 4, 8, 16][..]),
        sizes in prop::array::uniform3((0..3u32, prop_oneof![0..2u32, Just(u32::MAX), any::<u32>()])),
    ) -> Tiling {
        let format = Format::named(format);
        let samples = if kind == 0 && format.texel().is_ok() { samples } else { 1 };
        let dimension = if kind > 4 { Dimension::Texture3D } else { Dimension::Texture2D };
        let shape = tile_shape(format, dimension, samples).unwrap();
        let tile = [shape.width_in_texels, shape.height_in_texels, shape.depth_in_texels];
        let [width, height, depth] = [0, 1, 2].map(|axis| (sizes[axis].0 * tile[axis] + sizes[axis].1 % tile[axis]).max(1));
        unpacked(match dimension {
            Dimension::Texture3D => Resource::texture_3d(format, width, height, depth),
            _ => Resource::texture_2d(format, width, height).with_samples(samples),
        })
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_region_at_awkward_sizes(
        tiling in tilings(),
        layout in prop::sample::select(&LAYOUTS[..]),
        (kind, first, more) in (0..3, any::<u32>(), any::<[u32; 3]>()),
        (padding, skew) in (prop_oneof![Just(0), 0..70usize], prop_oneof![Just(0), Just(16), 0..64usize]),
    ) {
        let (total, size) = (tiling.total_tiles(), tiling.subresource(0).unwrap().size());
        let start = tiling.tile_coordinate(first % total).unwrap();
        let from = [start.x, start.y, start.z];
        let region = match kind {
            0 => tiling.subresource_region(0).unwrap(),
            1 => TileRegion::run(start, 1 + more[0] % (total - first % total)),
            _ => TileRegion::boxed(start, [0, 1, 2].map(|axis| 1 + more[axis] % (size[axis] - from[axis]))),
        };
        let layout = if tiling.resource().samples > 1 { TileLayout::Linear } else { layout };
        check(&tiling, region, layout, padding, skew);
    }
}

#[test]
fn every_pattern() {
    for format in FORMATS.map(Format::named) {
        for resource in [
            Resource::texture_2d(format, 523, 261),
            Resource::texture_3d(format, 131, 65, 17),
        ] {
            let tiling = unpacked(resource);
            let region = tiling.subresource_region(0).unwrap();
            // Rows that streaming stores can write in place, and rows that they cannot.
            let to_whole_units =
                tiling.image_size(0).unwrap().row_bytes.wrapping_neg() as usize % 16;
            for (padding, skew) in [(to_whole_units, 0), (to_whole_units, 16), (0, 3)] {
                check(&tiling, region, TileLayout::StandardSwizzle, padding, skew);
            }
        }
    }
}

#[test]
fn rows_of_several_segments() {
    let flat = [1280, 1283].map(|width| Resource::texture_2d(RGBA8, width, 130));
    let solid = [1280, 1283].map(|width| Resource::texture_3d(RGBA8, width, 6, 3));
    for tiling in flat.into_iter().chain(solid).map(unpacked) {
        for layout in LAYOUTS {
            check(
                &tiling,
                tiling.subresource_region(0).unwrap(),
                layout,
                0,
                16,
            );
        }
    }
}

#[test]
fn rows_wider_than_a_segment() {
    let texture = Resource::texture_2d(Format::named("R32G32B32A32_UINT"), 37, 18);
    let tiling = unpacked(texture.with_samples(16));
    check(
        &tiling,
        tiling.subresource_region(0).unwrap(),
        TileLayout::Linear,
        5,
        16,
    );
}

#[test]
fn buffers() {
    for bytes in [1, 65536, 200_001] {
        let tiling = unpacked(Resource::buffer(bytes));
        check(
            &tiling,
            tiling.subresource_region(0).unwrap(),
            TileLayout::Linear,
            0,
            1,
        );
    }
}

#[test]
fn a_later_mip_of_a_later_slice() {
    let tiling = Tiling::new(Resource::cube(RGBA8, 512).with_mip_levels(3), 1).unwrap();
    let region = tiling
        .subresource_region(tiling.subresource_index(2, 5).unwrap())
        .unwrap();
    let image: Vec<u8> = (0..TILE_BYTES).map(|at| (at % 251) as u8).collect();
    let mut tile = vec![0; TILE_BYTES];
    tiling
        .copy(region, TileLayout::Linear, Pitches::TIGHT)
        .unwrap()
        .cut(&mut tile, &image)
        .unwrap();
    assert!(tile == image);
}
