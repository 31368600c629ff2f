// Cutting, joining and swizzling, beside plain copies of the image's bytes.
#include <cstring>
#include <random>

#include "harness.hpp"
#include "library.hpp"

using namespace dxpack::c;

namespace {

struct Job {
    const char *group, *name;
    uint32_t format, texel_bytes, width, height;
    uint16_t depth;   // 0 for a 2D texture.
    size_t skew;      // Bytes past a cache line. `malloc` tends to give 16.
    bool has_target;  // 80% of a copy for cutting, and 60% for swizzling.
};

constexpr uint32_t RGBA8 = DXPACK_FORMAT_R8G8B8A8_UNORM;
constexpr const char* STATED = "Tiles, 4096x4096 RGBA8";
constexpr const char* LARGE = "Tiles, other images of 32 to 64 MB";
constexpr const char* SMALL = "Tiles, images of 64 KB to 4 MB";

constexpr Job JOBS[] = {
    {STATED, "aligned", RGBA8, 4, 4096, 4096, 0, 0, true},
    {STATED, "16 bytes past a cache line", RGBA8, 4, 4096, 4096, 0, 16, true},
    {LARGE, "3839x2161 RGBA8", RGBA8, 4, 3839, 2161, 0, 16, false},
    {LARGE, "7680x4320 R8", DXPACK_FORMAT_R8_UNORM, 1, 7680, 4320, 0, 16, false},
    {LARGE, "8192x8192 BC7", DXPACK_FORMAT_BC7_UNORM, 1, 8192, 8192, 0, 16, false},
    {LARGE, "200x180x160 RGBA16", DXPACK_FORMAT_R16G16B16A16_FLOAT, 8, 200, 180, 160, 16, false},
    {SMALL, "128x128 RGBA8", RGBA8, 4, 128, 128, 0, 16, false},
    {SMALL, "1000x750 RGBA8", RGBA8, 4, 1000, 750, 0, 16, false},
    {SMALL, "64x64x64 RGBA8", RGBA8, 4, 64, 64, 64, 16, false},
};

void layout_rows(const Job& job, uint32_t layout, const char* forth, const char* back, double target) {
    const std::string cut_name = forth + std::string(", ") + job.name, join_name = back + std::string(", ") + job.name;
    if (!bench::selected(job.group, cut_name) && !bench::selected(job.group, join_name)) return;
    const uint32_t dimension = job.depth ? DXPACK_RESOURCE_DIMENSION_TEXTURE3D : DXPACK_RESOURCE_DIMENSION_TEXTURE2D;
    const uint16_t depth = job.depth ? job.depth : 1;
    const DxpackResourceDesc desc{dimension, 0, job.width, job.height, depth, 1, job.format, {1, 0}, 0, 0};
    const DxpackTiledResourceCoordinate start{};
    DxpackTiling tiling;
    bench::require(dxpack_tiling(&tiling, &desc, 3, 0));

    const size_t texels = size_t{job.width} * job.height * depth, size = texels * job.texel_bytes;
    const size_t tiles_size = size_t{tiling.NumTilesForEntireResource} * DXPACK_TILE_SIZE_IN_BYTES;
    bench::Buffer image_buffer(size + 64), tile_buffer(tiles_size + 64), joined_buffer(size + 64);
    image_buffer.randomize();
    uint8_t *image = image_buffer.data() + job.skew, *tiles = tile_buffer.data() + job.skew, *joined = joined_buffer.data() + job.skew;

    const auto cut = [&] {
        bench::require(bench::library->dxpack_cut_tiles(tiles, tiles_size, image, size, 0, 0, &tiling, &start, nullptr, layout));
    };
    const auto join = [&] {
        bench::require(bench::library->dxpack_join_tiles(joined, size, 0, 0, tiles, tiles_size, &tiling, &start, nullptr, layout));
    };
    const auto round_trips = [&] {
        std::memset(joined, 0, size);
        cut();
        join();
        return std::memcmp(joined, image, size) == 0;
    };
    // The plain copy is the faster of `memcpy` and the copy limit's loops.
    const auto plain_copy = [&](const bench::Buffer& dst, const bench::Buffer& src) {
        const double wanted = job.has_target ? target : 0;
        const bench::Rivals loops = bench::copy_limit(wanted, dst.data(), 1, src.data(), 1, size);
        return loops + bench::Rivals{{loops[0].name, wanted, [&dst, &src, size] { std::memcpy(dst.data(), src.data(), size); }}};
    };
    bench::measure(job.group, cut_name, texels, cut, plain_copy(tile_buffer, image_buffer), round_trips);
    bench::measure(job.group, join_name, texels, join, plain_copy(joined_buffer, tile_buffer), round_trips);
}

/// Random tiles of every mip and slice. The released library has only the call for one.
void feedback_row() {
    const std::string group = "Tiles, a feedback buffer", name = "indices of 4,096 tiles";
    if (!bench::selected(group, name)) return;
    const DxpackResourceDesc desc{DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, 2048, 2048, 6, 12, RGBA8, {1, 0}, 0, 0};
    DxpackTiling tiling;
    bench::require(dxpack_tiling(&tiling, &desc, 4, 0));
    std::mt19937 random;
    std::vector<DxpackTiledResourceCoordinate> tiles(4096);
    std::vector<uint32_t> expected(tiles.size()), indices(tiles.size());
    for (size_t i = 0; i < tiles.size(); i++) {
        expected[i] = random() % tiling.NumTilesForEntireResource;
        bench::require(dxpack_tile_coordinate(&tiles[i], &tiling, expected[i]));
    }
    const auto work = [&] {
        if (!bench::library->is_released) return bench::require(dxpack_tile_indices(indices.data(), indices.size(), &tiling, tiles.data(), tiles.size()));
        for (size_t i = 0; i < tiles.size(); i++) bench::require(bench::library->dxpack_tile_index(&indices[i], &tiling, &tiles[i]));
    };
    bench::measure(group, name, tiles.size(), work, {}, [&] { return indices == expected; }, 20);
}

void page_row(uint32_t layout, const char* name) {
    const std::string group = "Tiles, one page";
    if (!bench::selected(group, name)) return;
    const DxpackResourceDesc desc{DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, 128, 128, 1, 1, RGBA8, {1, 0}, 0, 0};
    const DxpackTiledResourceCoordinate start{};
    constexpr size_t size = DXPACK_TILE_SIZE_IN_BYTES;
    DxpackTiling tiling;
    bench::require(dxpack_tiling(&tiling, &desc, 2, 0));
    bench::Buffer page(size), tile(size), expected(size);
    page.randomize();
    bench::require(dxpack_cut_tiles(expected.data(), size, page.data(), size, 0, 0, &tiling, &start, nullptr, layout));
    const auto work = [&] { bench::require(dxpack_cut_page(tile.data(), size, page.data(), size, 0, 0, &tiling, &start, layout)); };
    bench::measure(group, name, 128 * 128, work, {{"memcpy", 0, [&] { std::memcpy(tile.data(), page.data(), size); }}},
                   [&] { return std::memcmp(tile.data(), expected.data(), size) == 0; }, bench::NOT_RELEASED);
}

void rows() {
    feedback_row();
    page_row(DXPACK_TILE_LAYOUT_LINEAR, "cut a page");
    page_row(DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE, "swizzle a page");
    for (const Job& job : JOBS) {
        layout_rows(job, DXPACK_TILE_LAYOUT_LINEAR, "cut", "join", 0.8);
        layout_rows(job, DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE, "swizzle", "unswizzle", 0.6);
    }
}

bench::Module module(rows);

}  // namespace
