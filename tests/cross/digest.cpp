// Prints checksums of the library's output for every format, vertex buffers and tiles.
// Every platform must print the same lines, and so must digest.py.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <dxpack.h>

using namespace dxpack::c;
using Bytes = std::vector<uint8_t>;
using Words = std::vector<uint32_t>;

// Enough for several blocks, and odd, so that every vector width has a tail.
constexpr size_t COUNT = 2053;

static void require(int32_t status) {
    if (status == DXPACK_OK) return;
    char text[DXPACK_TEXT_SIZE];
    dxpack_last_error(text, sizeof text);
    std::printf("failed: %s\n", text);
    std::exit(1);
}

// CRC-32, which Python has in zlib.
static void print_checksum(const Bytes &bytes) {
    static const auto table = [] {
        std::array<uint32_t, 256> entries{};
        for (uint32_t byte = 0; byte < 256; byte++) {
            entries[byte] = byte;
            for (int bit = 0; bit < 8; bit++) entries[byte] = entries[byte] >> 1 ^ (entries[byte] & 1) * 0xEDB88320u;
        }
        return entries;
    }();
    uint32_t sum = ~0u;
    for (uint8_t byte : bytes) sum = sum >> 8 ^ table[(sum ^ byte) & 0xFF];
    std::printf(" %08x", unsigned(~sum));
}

static Words noise(size_t count) {
    Words words(count);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t word = (index + 1) * 0x9E3779B1u;
        word = (word ^ word >> 15) * 0x85EBCA6Bu;
        words[index] = word ^ word >> 13;
    }
    return words;
}

// The bits of floats from each range where rounding is hard: the bits to keep, and the bits to set.
static Words hard_floats(Words words) {
    const uint32_t ranges[][2] = {
        {0xFFFFFFFF, 0},           // anything
        {0x83FFFFFF, 0x3C000000},  // from 1/128 to 2, either sign
        {0x01FFFFFF, 0x3E000000},  // from 1/8 to 2
        {0x87FFFFFF, 0x40000000},  // from 2 to 2^17
        {0x87FFF000, 0x38000000},  // ties between halves
        {0x83FF0000, 0x40000000},  // ties between integers
        {0x07FFFFFF, 0x30000000},  // denormals of small floats
        {0x80400001, 0x7F800000},  // infinities and NaNs
        {0x80400001, 0},           // zeros and denormals
    };
    for (uint32_t &word : words) {
        const uint32_t *range = ranges[word % 9];
        word = (word & range[0]) | range[1];
    }
    return words;
}

static const Words packed = noise(1 << 18), floats = hard_floats(noise(4 * COUNT));

static void decode(uint32_t format, uint32_t type, size_t row_size, size_t stride, DxpackOptions options) {
    Bytes values(COUNT * row_size);
    require(dxpack_decode(values.data(), values.size(), 0, type, packed.data(), 4 * packed.size(), stride, format, COUNT, &options));
    print_checksum(values);
}

static void encode(uint32_t format, size_t size, DxpackOptions options) {
    Bytes elements(COUNT * size);
    require(dxpack_encode(elements.data(), elements.size(), 0, format, floats.data(), 4 * floats.size(), 0, DXPACK_FLOAT32, COUNT, &options));
    print_checksum(elements);
}

static void convert(uint32_t to, size_t size, uint32_t from) {
    Bytes elements(COUNT * size);
    require(dxpack_convert(elements.data(), elements.size(), 0, to, packed.data(), 4 * packed.size(), 0, from, COUNT, 0));
    print_checksum(elements);
}

static void digest_format(uint32_t format) {
    DxpackFormatInfo info;
    char name[DXPACK_TEXT_SIZE];
    require(dxpack_format_info(&info, format));
    require(dxpack_format_name(name, sizeof name, format));
    if (info.channels == 0) return;
    std::printf("%s", name);
    decode(format, DXPACK_FLOAT32, 4 * info.channels, 0, {});
    decode(format, DXPACK_FLOAT64, 8 * info.channels, 0, {});
    decode(format, DXPACK_FLOAT32, 16, 19, {4, DXPACK_BIG_ENDIAN, {3, 3, 3, 3}, {0.1f, 0.1f, 0.1f, 0.1f}});
    encode(format, info.size, {});
    encode(format, info.size, {4, DXPACK_BIG_ENDIAN, {3, 3, 3, 3}, {0.1f, 0.1f, 0.1f, 0.1f}});
    convert(DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB, 4, format);
    convert(format, info.size, DXPACK_FORMAT_R16G16B16A16_FLOAT);
    float vector[4];
    if (dxpack_load_vector(vector, sizeof vector, packed.data(), 8, format, 0) == DXPACK_OK) {
        decode(format, DXPACK_FLOAT32, 4 * info.channels, 0, {0, DXPACK_ROUND_DIRECTXMATH, {}, {}});
        encode(format, info.size, {0, DXPACK_ROUND_DIRECTXMATH, {}, {}});
    }
    std::printf("\n");
}

static void digest_vertices() {
    const DxpackElement layout[] = {
        {"POSITION", 0, DXPACK_FORMAT_R32G32B32_FLOAT, 0, 0, 24, 0, 0, 0, 0},
        {"NORMAL", 0, DXPACK_FORMAT_DEC3N, 12, 0, 24, 0, 0, 0, 0},
        {"TEXCOORD", 0, DXPACK_FORMAT_FLOAT16_2, 16, 0, 24, 0, 0, 0, 0},
        {"COLOR", 0, DXPACK_FORMAT_D3DCOLOR, 20, 0, 24, 0, 0, 0, 0},
    };
    Bytes arrays[] = {Bytes(12 * COUNT), Bytes(12 * COUNT), Bytes(8 * COUNT), Bytes(16 * COUNT)}, buffer(24 * COUNT);
    DxpackAttribute attributes[4];
    for (int at = 0; at < 4; at++) attributes[at] = {layout[at].semantic, arrays[at].data(), arrays[at].size(), DXPACK_FLOAT32, {}};
    require(dxpack_vertices_decode(attributes, 4, packed.data(), buffer.size(), layout, 4, COUNT, 0));
    require(dxpack_vertices_encode(buffer.data(), buffer.size(), attributes, 4, layout, 4, COUNT, 0));
    std::printf("vertices");
    for (const Bytes &array : arrays) print_checksum(array);
    print_checksum(buffer);
    std::printf("\n");
}

static void digest_tiles() {
    std::printf("tiles");
    for (uint32_t format : {DXPACK_FORMAT_R8_UNORM, DXPACK_FORMAT_R16_UNORM, DXPACK_FORMAT_R32_FLOAT, DXPACK_FORMAT_R32G32_FLOAT}) {
        const DxpackResourceDesc resource = {DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, 257, 256, 1, 1, format, {1, 0}, 0, 0};
        const DxpackTiledResourceCoordinate origin = {};
        DxpackTiling tiling;
        require(dxpack_tiling(&tiling, &resource, 2, 0));
        for (uint32_t layout : {DXPACK_TILE_LAYOUT_LINEAR, DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE}) {
            Bytes tiles(tiling.NumTilesForEntireResource * DXPACK_TILE_SIZE_IN_BYTES);
            require(dxpack_cut_tiles(tiles.data(), tiles.size(), packed.data(), 4 * packed.size(), 0, 0, &tiling, &origin, nullptr, layout));
            print_checksum(tiles);
        }
    }
    std::printf("\n");
}

int main() {
    char level[DXPACK_TEXT_SIZE];
    require(dxpack_simd_level(level, sizeof level));
    std::printf("level %s\n", level);
    uint32_t formats[256], count;
    require(dxpack_formats(formats, 256, &count));
    for (uint32_t at = 0; at < count; at++) digest_format(formats[at]);
    digest_vertices();
    digest_tiles();
}
