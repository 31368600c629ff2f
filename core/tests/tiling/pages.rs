//! One tile from one page, and tile indices in a batch.

use dxpack_core::Format;
use dxpack_core::tiling::*;

use crate::RGBA8;

/// Each tile's page, taken from within the mip and then as a tight copy, gives the mip's own tiles.
#[test]
fn a_page_gives_the_tile_that_its_mip_does() {
    for (resource, block) in [
        (Resource::texture_2d(RGBA8, 300, 130), 1),
        (
            Resource::texture_2d(Format::named("BC1_UNORM"), 516, 260),
            4,
        ),
        (Resource::texture_3d(RGBA8, 33, 40, 19), 1),
    ] {
        let tiling = Tiling::new(resource, 3).unwrap();
        let (size, shape) = (tiling.image_size(0).unwrap(), tiling.tile_shape());
        let [row, rows] = [size.row_bytes as usize, size.rows as usize];
        let [tile_rows, tile_depth] =
            [shape.height_in_texels / block, shape.depth_in_texels].map(|it| it as usize);
        let tile_row = TILE_BYTES / tile_rows / tile_depth;
        let mip: Vec<u8> = (0..size.bytes()).map(|at| (at % 251) as u8).collect();
        let region = tiling.subresource_region(0).unwrap();
        let cut = |copy: Result<TileCopy, _>, image: &[u8]| {
            let copy: TileCopy = copy.unwrap();
            let mut tiles = vec![0xEE; copy.tiles_len()];
            copy.cut(&mut tiles, image).unwrap();
            tiles
        };
        for layout in [TileLayout::Linear, TileLayout::StandardSwizzle] {
            let all = cut(tiling.copy(region, layout, Pitches::TIGHT), &mip);
            let tiles = tiling.region_tiles(region).unwrap();
            for (tile, expected) in tiles.zip(all.chunks(TILE_BYTES)) {
                let [x, y, z] = [tile.x, tile.y, tile.z].map(|it| it as usize);
                let corner = &mip[(z * tile_depth * rows + y * tile_rows) * row + x * tile_row..];
                let in_mip = Pitches {
                    row: Some(row),
                    slice: Some(row * rows),
                };
                assert!(cut(tiling.copy_page(tile, layout, in_mip), corner) == expected);

                let page: Vec<u8> = (0..TILE_BYTES)
                    .map(|at| {
                        let (line, column) = (at / tile_row, at % tile_row);
                        let from = (line / tile_rows * rows + line % tile_rows) * row + column;
                        corner.get(from).copied().unwrap_or(0xAA)
                    })
                    .collect();
                assert!(cut(tiling.copy_page(tile, layout, Pitches::TIGHT), &page) == expected);
            }
        }
    }
}

#[test]
fn a_page_is_refused_for_a_packed_mip_or_a_missing_tile() {
    let tiling = Tiling::new(Resource::texture_2d(RGBA8, 256, 256).with_mip_levels(9), 2).unwrap();
    let error = |x, subresource| {
        let tile = TileCoordinate::new([x, 0, 0], subresource);
        let copy = tiling.copy_page(tile, TileLayout::Linear, Pitches::TIGHT);
        copy.unwrap_err().to_string()
    };
    assert!(error(0, 2).contains("(mip 2) is packed"));
    assert_eq!(error(2, 0), "tile column 2 is out of range: there are 2");
}

#[test]
fn a_batch_gives_every_index_or_names_the_first_bad_entry() {
    let tiling = Tiling::new(Resource::texture_2d(RGBA8, 512, 256).with_mip_levels(10), 2).unwrap();
    let tile = |x, y, subresource| TileCoordinate::new([x, y, 0], subresource);
    let mut tiles = vec![tile(3, 1, 0), tile(0, 0, 9), tile(1, 0, 1), tile(0, 0, 0)];
    let indices = tiling.tile_indices(tiles.iter().copied()).unwrap();
    assert_eq!(indices.collect::<Vec<_>>(), [7, 10, 9, 0]);

    tiles[2].y = 1;
    let error = tiling.tile_indices(tiles.into_iter()).err().unwrap();
    let expected = "entry 2 of the tiles: tile row 1 is out of range: there are 1";
    assert_eq!(error.to_string(), expected);
}
