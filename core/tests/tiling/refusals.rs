//! Each broken rule gives an error that names it.

use dxpack_core::Format;
use dxpack_core::tiling::*;

use crate::{RGBA8, desc, refused, texture};

fn square() -> Resource {
    Resource::texture_2d(RGBA8, 512, 512)
}

#[test]
fn resources() {
    let named = |format| texture(format, 512, 512);
    for (resource, tier, words) in [
        (named("R32G32B32_FLOAT"), 4, "96-bit"),
        (named("NV12"), 4, "video"),
        (named("P8"), 4, "palette"),
        (named("R1_UNORM"), 4, "1-bit"),
        (named("G8R8_G8B8_UNORM"), 4, "4:2:2"),
        (named("R24_UNORM_X8_TYPELESS"), 4, "stencil"),
        (named("DEC3N"), 4, "no DXGI_FORMAT"),
        (named("UNKNOWN"), 4, "format with a size"),
        (Resource::texture_1d(RGBA8, 16384), 4, "1D textures"),
        (Resource::texture_3d(RGBA8, 64, 64, 64), 2, "need tier 3"),
        (
            Resource::texture_3d(RGBA8, 64, 64, 2049),
            3,
            "depth is 2049, but must be from 1 to 2048",
        ),
        (
            Resource::texture_3d(RGBA8, 64, 64, 64).with_array_size(2),
            4,
            "array size is 2, but must be 1",
        ),
        (Resource::texture_2d(RGBA8, 0, 1), 2, "width is 0"),
        (
            Resource::texture_2d(RGBA8, 1, 16385),
            2,
            "height is 16385, but must be from 1 to 16384",
        ),
        (Resource::buffer(u64::MAX), 2, "for a buffer"),
        (
            Resource {
                format: RGBA8,
                ..Resource::buffer(4)
            },
            2,
            "must be UNKNOWN",
        ),
        (square().with_array_size(2049), 2, "from 1 to 2048"),
        (
            square().with_mip_levels(11),
            2,
            "full chain of 512x512 has 10",
        ),
        (
            square().with_samples(4).with_mip_levels(2),
            2,
            "mip count is 2",
        ),
        (square().with_samples(8), 2, "1 or 4 samples"),
        (square().with_samples(3), 2, "only 1, 2, 4, 8 and 16"),
        (named("R32G32B32A32_UINT").with_samples(4), 2, "128-bit"),
        (named("BC1_UNORM").with_samples(4), 2, "block-compressed"),
        (
            Resource::cube(RGBA8, 512).with_mip_levels(0),
            3,
            "needs tier 4",
        ),
        (Resource::cube(RGBA8, 192), 1, "whole number of tiles"),
        (square(), 0, "tier is 0"),
        (square(), 5, "tier is 5"),
    ] {
        refused(Tiling::new(resource, tier), words);
    }
}

#[test]
fn no_format_panics() {
    let tiled = |&format: &Format| Tiling::new(Resource { format, ..square() }, 2).is_ok();
    // DXGI 1 to 99 less 4 of 96 bits, 8 with stencil and 3 packed ones; 115 to 117, and 189 to 191.
    assert_eq!(Format::all().filter(tiled).count(), 90);
    for format in Format::all() {
        let found = Resource { format, ..square() }.footprints(0, None, 0);
        assert_eq!(
            found.is_ok(),
            format.dxgi().is_some() && format.grid(1, 1).is_some(),
            "{format}"
        );
    }
}

#[test]
fn device_descriptions() {
    let tiling = Tiling::new(square().with_mip_levels(10).with_array_size(2), 4).unwrap();
    for (given, total, words) in [
        (desc(3, 6, 1, 21), None, "add up to 10"),
        (desc(2, 8, 2, 20), None, "at least 3"),
        (desc(3, 7, 0, 21), None, "tile count of at least 1"),
        (desc(3, 7, 1, 20), None, "start at 21"),
        (desc(10, 0, 1, 28), None, "must be 0"),
        (desc(3, 7, 3, 42), None, "equal tails"),
        (desc(3, 7, u32::MAX, 21), None, "32 bits"),
        (desc(3, 7, 1, 21), Some(45), "44 tiles in all"),
    ] {
        refused(tiling.with_device(given, total), words);
    }
    let buffer = Tiling::new(Resource::buffer(1), 1).unwrap();
    assert!(buffer.with_device(desc(1, 0, 0, 0), Some(1)).is_ok());
    refused(buffer.with_device(desc(0, 1, 1, 0), None), "no packed mips");
}

#[test]
fn queries() {
    let tiling = Tiling::new(square().with_mip_levels(10), 2).unwrap();
    let tile = |x, y, subresource| TileCoordinate::new([x, y, 0], subresource);
    refused(
        tiling.tile_index(tile(4, 0, 0)),
        "tile column 4 is out of range: there are 4",
    );
    refused(tiling.tile_index(tile(1, 0, 3)), "tail tile 1");
    refused(tiling.tile_index(tile(0, 0, 10)), "subresource 10");
    refused(tiling.tile_coordinate(22), "tile 22");
    refused(tiling.tail_tiles(1), "slice 1");
    refused(
        tiling.tiles_touching(1, TexelBox::rectangle(0, 0, 257, 1)),
        "which is 256x256",
    );
    refused(
        tiling.tiles_touching(0, TexelBox::rectangle(9, 9, 0, 1)),
        "non-empty",
    );
    for (region, words) in [
        (TileRegion::run(tile(0, 0, 0), 0), "no tiles"),
        (TileRegion::run(tile(1, 0, 0), u32::MAX), "ends after 21"),
        (TileRegion::boxed(tile(3, 0, 0), [2, 1, 1]), "room for 1x4"),
        (
            TileRegion::boxed(tile(1, 1, 0), [u32::MAX; 3]),
            "room for 3x3",
        ),
        (TileRegion::boxed(tile(0, 0, 3), [1; 3]), "no box"),
        (
            TileRegion {
                num_tiles: 3,
                ..TileRegion::boxed(tile(0, 0, 0), [2, 2, 1])
            },
            "volume",
        ),
    ] {
        refused(tiling.region_tiles(region), words);
    }
    refused(square().footprints(1, None, 0), "subresource 1");
    refused(square().footprints(0, Some(u32::MAX), 0), "out of range");
    refused(
        Resource::buffer(1 << 32).footprints(0, None, 0),
        "for a footprint",
    );
}

#[test]
fn copies() {
    let copy = |resource, subresource, layout, row, slice| {
        let tiling = Tiling::new(resource, 4)?;
        tiling.copy(
            tiling.subresource_region(subresource)?,
            layout,
            Pitches { row, slice },
        )
    };
    let (linear, swizzle) = (TileLayout::Linear, TileLayout::StandardSwizzle);
    let volume = Resource::texture_3d(RGBA8, 32, 32, 16);
    refused(
        copy(square().with_mip_levels(0), 3, linear, None, None),
        "up to the hardware",
    );
    refused(
        copy(square(), 0, linear, Some(2047), None),
        "2047 bytes, but must be at least 2048",
    );
    refused(
        copy(square(), 0, linear, Some(usize::MAX), None),
        "holds at most",
    );
    refused(
        copy(square(), 0, linear, Some(usize::MAX / 4), None),
        "holds at most",
    );
    refused(copy(volume, 0, linear, None, Some(4095)), "at least 4096");
    refused(
        copy(square().with_samples(4), 0, swizzle, None, None),
        "multisampled",
    );
    refused(
        copy(texture("D32_FLOAT", 128, 128), 0, swizzle, None, None),
        "depth formats",
    );
    refused(
        copy(Resource::buffer(9), 0, swizzle, None, None),
        "2D and 3D",
    );

    let array = Tiling::new(square().with_array_size(2), 2).unwrap();
    let start = TileCoordinate::default();
    for region in [
        TileRegion::run(start, 17),
        TileRegion::boxed(start, [1, 1, 2]),
    ] {
        refused(
            array.copy(region, linear, Pitches::TIGHT),
            "leaves the subresource",
        );
    }

    let job = copy(volume, 0, linear, None, None).unwrap();
    let mut short = vec![1; 65535];
    refused(
        job.cut(&mut short, &vec![0; 65536]),
        "tile buffer has 65535 bytes, but 65536",
    );
    refused(
        job.join(&mut short, &vec![0; 65536]),
        "image buffer has 65535 bytes, but 65536",
    );
    assert_eq!(short, vec![1; 65535]);
}
