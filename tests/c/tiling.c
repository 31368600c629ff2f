// Tiled resources through the C interface, with hand-typed values.

#include "check.h"

#define TILE DXPACK_TILE_SIZE_IN_BYTES
#define RGBA8 DXPACK_FORMAT_R8G8B8A8_UNORM
#define LINEAR DXPACK_TILE_LAYOUT_LINEAR
#define SWIZZLE DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE

static const DxpackTiledResourceCoordinate origin = {0, 0, 0, 0};

static DxpackResourceDesc texture(uint32_t format, uint32_t width, uint32_t height,
                                  uint16_t slices, uint16_t mips) {
    DxpackResourceDesc desc = {
        DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, width, height, slices, mips, format, {1, 0}, 0, 0};
    return desc;
}

static DxpackTiling tiled(DxpackResourceDesc desc, uint32_t tier) {
    DxpackTiling tiling;
    CHECK_OK(dxpack_tiling(&tiling, &desc, tier, 0));
    return tiling;
}

static void test_array_with_tails(void) {
    DxpackTiling tiling = tiled(texture(RGBA8, 512, 512, 4, 0), 4);
    CHECK(tiling.Resource.MipLevels == 10 && tiling.NumSubresources == 40);
    CHECK(tiling.PackedMipDesc.NumStandardMips == 3 && tiling.PackedMipDesc.NumPackedMips == 7);
    CHECK_EQUAL(tiling.PackedMipDesc.NumTilesForPackedMips, 1);
    CHECK_EQUAL(tiling.PackedMipDesc.StartTileIndexInOverallResource, 21);
    CHECK(tiling.NumTilesForEntireResource == 88 && tiling.TileShape.WidthInTexels == 128);
    CHECK(!tiling.Exact && tiling.Basis == DXPACK_BASIS_ESTIMATED);

    DxpackSubresourceTiling entries[3];
    uint32_t count;
    CHECK_OK(dxpack_tiling_subresources(entries, 3, &count, &tiling, 9));
    CHECK(count == 3 && entries[0].StartTileIndexInOverallResource == DXPACK_PACKED_TILE);
    CHECK(entries[2].HeightInTiles == 2 && entries[2].StartTileIndexInOverallResource == 38);
    CHECK_OK(dxpack_tiling_subresources(entries, 3, &count, &tiling, 39));
    CHECK(count == 1 && entries[1].StartTileIndexInOverallResource == 22);
    CHECK_OK(dxpack_tiling_subresources(entries, 3, &count, &tiling, UINT32_MAX));
    CHECK_EQUAL(count, 0);

    DxpackPackedMipDesc device = {4, 6, 2, 22};
    CHECK_FAILS(dxpack_tiling_with_device(&tiling, &tiling, &device, 95),
                DXPACK_ERROR_INVALID_ARGUMENT, "96 tiles in all");
    CHECK_OK(dxpack_tiling_with_device(&tiling, &tiling, &device, 0));
    CHECK(tiling.Exact && tiling.Basis == DXPACK_BASIS_DEVICE);
    uint32_t first;
    CHECK_OK(dxpack_tile_range(&first, &count, &tiling, 1, DXPACK_TILES_OF_SLICE));
    CHECK(first == 24 && count == 24);
    CHECK_OK(dxpack_tile_range(&first, &count, &tiling, 1, DXPACK_TILES_OF_STANDARD_MIPS));
    CHECK(first == 24 && count == 22);
    CHECK_OK(dxpack_tile_range(&first, &count, &tiling, 1, DXPACK_TILES_OF_TAIL));
    CHECK(first == 46 && count == 2);
    CHECK_FAILS(dxpack_tile_range(&first, &count, &tiling, 1, 3), DXPACK_ERROR_INVALID_ARGUMENT,
                "part is 3");
}

static void test_other_resources(void) {
    DxpackResourceDesc desc = texture(DXPACK_FORMAT_UNKNOWN, 0, 1, 1, 1);
    desc.Dimension = DXPACK_RESOURCE_DIMENSION_BUFFER;
    desc.Width = (1ull << 32) + 1;
    DxpackTiling tiling = tiled(desc, 1);
    CHECK(tiling.NumTilesForEntireResource == 65537 && tiling.Basis == DXPACK_BASIS_SPECIFIED);

    desc = texture(RGBA8, 64, 64, 32, 1);
    desc.Dimension = DXPACK_RESOURCE_DIMENSION_TEXTURE3D;
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 2, 0), DXPACK_ERROR_INVALID_RESOURCE, "tier 3");
    CHECK_EQUAL(tiled(desc, 3).NumTilesForEntireResource, 8);

    desc = texture(RGBA8, 64, 64, 1, 1);
    desc.SampleDesc.Count = 8;
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 2, 0), DXPACK_ERROR_INVALID_RESOURCE, "1 or 4");
    CHECK_OK(dxpack_tiling(&tiling, &desc, 2, DXPACK_TILING_EXTENDED_SAMPLES));
    CHECK_EQUAL(tiling.NumTilesForEntireResource, 2);

    DxpackTileShape shape;
    CHECK_OK(dxpack_tile_shape(&shape, DXPACK_FORMAT_BC1_UNORM,
                               DXPACK_RESOURCE_DIMENSION_TEXTURE3D, 1));
    CHECK(shape.WidthInTexels == 128 && shape.HeightInTexels == 64 && shape.DepthInTexels == 16);
}

static void test_the_longest_table_fits(void) {
    DxpackTiling tiling = tiled(texture(DXPACK_FORMAT_R32G32B32A32_TYPELESS, 16384, 16384, 2048, 0), 4);
    char text[2048];
    uint32_t size;
    CHECK_OK(dxpack_tiling_text(NULL, 0, &size, &tiling));
    CHECK_OK(dxpack_tiling_text(text, sizeof text, NULL, &tiling));
    CHECK(size == strlen(text) + 1);
    CHECK(strstr(text, "\ntail") && strstr(text, "an estimate"));
}

static void test_queries(void) {
    DxpackTiling tiling = tiled(texture(RGBA8, 512, 512, 1, 10), 2);
    DxpackTiledResourceCoordinate tile, tiles[4];
    DxpackTileRegionSize size;
    uint32_t index;
    CHECK_OK(dxpack_tile_coordinate(&tile, &tiling, 18));
    CHECK(tile.X == 0 && tile.Y == 1 && tile.Z == 0 && tile.Subresource == 1);
    CHECK_OK(dxpack_tile_index(&index, &tiling, &tile));
    CHECK_EQUAL(index, 18);
    CHECK_FAILS(dxpack_tile_coordinate(&tile, &tiling, 22), DXPACK_ERROR_OUT_OF_RANGE, "tile 22");

    const DxpackTiledResourceCoordinate feedback[] = {{0, 1, 0, 1}, {0, 0, 0, 9}, {4, 0, 0, 0}};
    uint32_t indices[3] = {0, 0, 99};
    CHECK_FAILS(dxpack_tile_indices(indices, 3, &tiling, feedback, 3), DXPACK_ERROR_OUT_OF_RANGE, "entry 2 of the tiles: tile column 4");
    CHECK_EQUAL(indices[0], 0);
    CHECK_OK(dxpack_tile_indices(indices, 3, &tiling, feedback, 2));
    CHECK_ARRAY(indices, 18, 21, 99);

    DxpackBox texels = {255, 100, 0, 257, 129, 1};
    CHECK_OK(dxpack_tiles_touching(&tile, &size, &tiling, 0, &texels));
    CHECK(tile.X == 1 && tile.Y == 0 && size.NumTiles == 4 && size.UseBox && size.Height == 2);
    CHECK_FAILS(dxpack_region_tiles(tiles, 3, &tiling, &tile, &size),
                DXPACK_ERROR_BUFFER_TOO_SMALL, "needs 4");
    CHECK_OK(dxpack_region_tiles(tiles, 4, &tiling, &tile, &size));
    CHECK(tiles[1].X == 2 && tiles[1].Y == 0 && tiles[2].X == 1 && tiles[2].Y == 1);
    CHECK_OK(dxpack_tiles_touching(&tile, &size, &tiling, 7, NULL));
    CHECK(tile.Subresource == 7 && size.NumTiles == 1 && !size.UseBox);

    tiling.PackedMipDesc.NumTilesForPackedMips = 2;
    CHECK_FAILS(dxpack_tile_index(&index, &tiling, &tile), DXPACK_ERROR_INVALID_ARGUMENT, "edited");
}

enum { PITCH = 803, IMAGE = 129 * PITCH + 800 };
static unsigned char image[IMAGE], back[IMAGE], tiles[4 * TILE];

static void test_copies(void) {
    DxpackTiling tiling = tiled(texture(RGBA8, 200, 130, 1, 2), 2);
    for (size_t at = 0; at < IMAGE; at++) image[at] = at % PITCH < 800 ? 1 + at % 251 : 0;
    const uint32_t layouts[] = {LINEAR, SWIZZLE};
    const size_t place_of_5_9[] = {4628, 404};
    for (size_t i = 0; i < 2; i++) {
        memset(tiles, 0xEE, sizeof tiles);
        memset(back, 0, sizeof back);
        CHECK_OK(dxpack_cut_tiles(tiles, sizeof tiles, image, IMAGE, PITCH, 0, &tiling, &origin,
                                  NULL, layouts[i]));
        CHECK(memcmp(tiles + place_of_5_9[i], image + 9 * PITCH + 5 * 4, 4) == 0);
        CHECK_EQUAL(tiles[sizeof tiles - 1], 0);
        CHECK_OK(dxpack_join_tiles(back, IMAGE, PITCH, 0, tiles, sizeof tiles, &tiling, &origin,
                                   NULL, layouts[i]));
        CHECK(memcmp(back, image, IMAGE) == 0);
    }

    DxpackTiledResourceCoordinate corner = {1, 1, 0, 0};
    DxpackTileRegionSize one = {1, 0, 0, 0, 0};
    CHECK_OK(dxpack_cut_tiles(tiles, TILE, image, IMAGE, PITCH, 0, &tiling, &corner, &one, LINEAR));
    CHECK(memcmp(tiles + 512, image + 129 * PITCH + 512, 288) == 0);
    const size_t page = 128 * PITCH + 512;
    CHECK_OK(dxpack_cut_page(tiles + TILE, TILE, image + page, IMAGE - page, PITCH, 0, &tiling, &corner, LINEAR));
    CHECK(memcmp(tiles + TILE, tiles, TILE) == 0);
    // Rows of 288 bytes need their pitch, since that of a whole tile is the default.
    CHECK_FAILS(dxpack_cut_page(tiles, TILE, image, 2 * 288, 0, 0, &tiling, &corner, LINEAR), DXPACK_ERROR_BUFFER_TOO_SMALL, "800 are needed");
}

static void test_refused_copies_write_nothing(void) {
    DxpackTiling tiling = tiled(texture(RGBA8, 200, 130, 1, 2), 2);
    DxpackTiledResourceCoordinate packed = {0, 0, 0, 1}, corner = {1, 1, 0, 0};
    memset(tiles, 0xEE, sizeof tiles);
#define CUT(dst_size, src, src_size, pitch, start, layout) \
    dxpack_cut_tiles(tiles, dst_size, src, src_size, pitch, 0, &tiling, start, NULL, layout)
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE, 0, &packed, LINEAR), DXPACK_ERROR_INVALID_ARGUMENT, "is packed");
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE, 0, &corner, LINEAR), DXPACK_ERROR_INVALID_ARGUMENT, "null size");
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE, 0, &origin, 2), DXPACK_ERROR_INVALID_ARGUMENT, "layout is 2");
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE, 799, &origin, LINEAR), DXPACK_ERROR_STRIDE_TOO_SMALL, "800");
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE, SIZE_MAX, &origin, LINEAR), DXPACK_ERROR_SIZE_OVERFLOW, "pitch");
    CHECK_FAILS(CUT(SIZE_MAX, image, IMAGE, 0, &origin, LINEAR), DXPACK_ERROR_SIZE_OVERFLOW, "dst");
    CHECK_FAILS(CUT(4 * TILE - 1, image, IMAGE, 0, &origin, LINEAR), DXPACK_ERROR_BUFFER_TOO_SMALL, "262144");
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE - 1, PITCH, &origin, LINEAR), DXPACK_ERROR_BUFFER_TOO_SMALL, "104387");
    CHECK_FAILS(CUT(4 * TILE, tiles + 1, IMAGE, 0, &origin, LINEAR), DXPACK_ERROR_OVERLAP, "overlap");
    CHECK_FAILS(CUT(4 * TILE, NULL, IMAGE, 0, &origin, LINEAR), DXPACK_ERROR_NULL_POINTER, "src");
    CHECK_FAILS(CUT(4 * TILE, image, IMAGE, 0, NULL, LINEAR), DXPACK_ERROR_NULL_POINTER, "start");
    for (size_t at = 0; at < sizeof tiles; at++) CHECK(tiles[at] == 0xEE);
}

static void test_refused_resources(void) {
    DxpackTiling tiling;
    DxpackResourceDesc desc = texture(DXPACK_FORMAT_R32G32B32_FLOAT, 256, 256, 1, 1);
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 2, 0), DXPACK_ERROR_UNSUPPORTED_FORMAT, "96-bit");
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 2, 2), DXPACK_ERROR_INVALID_ARGUMENT, "flags is 2");
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 0, 0), DXPACK_ERROR_INVALID_RESOURCE, "tier is 0");
    CHECK_FAILS(dxpack_tiling(NULL, &desc, 2, 0), DXPACK_ERROR_NULL_POINTER, "dst");
    CHECK_FAILS(dxpack_tiling(&tiling, NULL, 2, 0), DXPACK_ERROR_NULL_POINTER, "resource");
    desc.Format = 150;
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 2, 0), DXPACK_ERROR_UNKNOWN_FORMAT, "150");
    desc.Dimension = 0;
    CHECK_FAILS(dxpack_tiling(&tiling, &desc, 2, 0), DXPACK_ERROR_INVALID_ARGUMENT, "dimension");
}

static void test_footprints(void) {
    DxpackResourceDesc desc = texture(DXPACK_FORMAT_D24_UNORM_S8_UINT, 10, 2, 1, 1);
    DxpackPlacedSubresourceFootprint layouts[2];
    uint32_t rows[2], views[2];
    uint64_t row_sizes[2], total, base = 1ull << 32;
    CHECK_OK(dxpack_copyable_footprints(layouts, rows, row_sizes, views, &total, &desc, 0, 2, &base));
    CHECK(layouts[1].Offset == base + 1024 && layouts[1].Footprint.RowPitch == 512);
    CHECK_EQUAL(layouts[0].Footprint.Format, DXPACK_FORMAT_R32_TYPELESS);
    CHECK(views[0] == DXPACK_FORMAT_R24_UNORM_X8_TYPELESS && views[1] == DXPACK_FORMAT_R8_UINT);
    CHECK(rows[1] == 2 && row_sizes[0] == 40 && row_sizes[1] == 10 && total == 1546);
    CHECK_OK(dxpack_copyable_footprints(NULL, NULL, NULL, NULL, &total, &desc, 1, 1, NULL));
    CHECK_EQUAL(total, 522);
    CHECK_FAILS(dxpack_copyable_footprints(layouts, NULL, NULL, NULL, &total, &desc, 1, 2, NULL),
                DXPACK_ERROR_OUT_OF_RANGE, "subresource 2");
    CHECK_EQUAL(total, 522);
}

static void test_a_tiler(void) {
    static uint8_t image[256][1024], joined[256][1024], tile[TILE];
    DxpackTiling tiling = tiled(texture(RGBA8, 512, 512, 4, 0), 4);
    DxpackTiler *tiler = NULL;
    tiling.NumTilesForEntireResource++;
    CHECK_FAILS(dxpack_tiler_create(&tiler, &tiling), DXPACK_ERROR_INVALID_ARGUMENT, "edited");
    CHECK(tiler == NULL);
    tiling.NumTilesForEntireResource--;
    CHECK_OK(dxpack_tiler_create(&tiler, &tiling));
    memset(&tiling, 0, sizeof tiling);

    // Mip 1 of slice 1 is the 2x2 tiles from 38.
    const DxpackBox texels = {130, 128, 0, 131, 129, 1};
    DxpackTiledResourceCoordinate start, found;
    DxpackTileRegionSize size;
    DxpackSubresourceTiling mips[2];
    uint32_t index, count;
    CHECK_OK(dxpack_tiler_subresources(tiler, mips, 2, &count, 11));
    CHECK(count == 2 && mips[0].WidthInTiles == 2 && mips[0].StartTileIndexInOverallResource == 38);
    CHECK_OK(dxpack_tiler_tiles_touching(tiler, &start, &size, 11, &texels));
    CHECK_OK(dxpack_tiler_region_tiles(tiler, &found, 1, &start, &size));
    CHECK_OK(dxpack_tiler_tile_index(tiler, &index, &found));
    CHECK_EQUAL(index, 41);
    CHECK_OK(dxpack_tiler_tile_coordinate(tiler, &found, 40));
    CHECK(found.X == 0 && found.Y == 1 && found.Subresource == 11);
    CHECK_OK(dxpack_tiler_tile_range(tiler, &index, &count, 1, DXPACK_TILES_OF_TAIL));
    CHECK(index == 43 && count == 1);

    image[129][512 + 3] = 7;
    CHECK_OK(dxpack_tiler_cut(tiler, tile, TILE, image, sizeof image, 0, 0, &start, &size, SWIZZLE));
    CHECK_EQUAL(tile[16 + 3], 7);
    CHECK_OK(dxpack_tiler_join(tiler, joined, sizeof joined, 0, 0, tile, TILE, &start, &size, SWIZZLE));
    CHECK(memcmp(joined, image, sizeof image) == 0);
    CHECK_FAILS(dxpack_tiler_tile_index(NULL, &index, &found), DXPACK_ERROR_NULL_POINTER, "tiler");
    CHECK_OK(dxpack_tiler_destroy(tiler));
    CHECK_OK(dxpack_tiler_destroy(NULL));
}

int main(void) {
    test_array_with_tails();
    test_other_resources();
    test_the_longest_table_fits();
    test_queries();
    test_copies();
    test_refused_copies_write_nothing();
    test_refused_resources();
    test_footprints();
    test_a_tiler();
    return 0;
}
