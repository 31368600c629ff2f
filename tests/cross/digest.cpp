// Prints checksums of the library's output for every format, textures, vertex buffers and tiles.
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

// Each is one of the hard floats, or lies a little above it, where only a double can.
static void encode_doubles(uint32_t format, size_t size, DxpackOptions options) {
    std::vector<uint64_t> doubles;
    for (uint64_t bits : floats) {
        const uint64_t exponent = bits >> 23 & 0xFF;
        doubles.push_back(bits >> 31 << 63 | (exponent == 0xFF ? 0x7FF : exponent + 896) << 52 | (bits & 0x7FFFFF) << 29 | doubles.size() % 3);
    }
    Bytes elements(COUNT * size);
    require(dxpack_encode(elements.data(), elements.size(), 0, format, doubles.data(), 8 * doubles.size(), 0, DXPACK_FLOAT64, COUNT, &options));
    print_checksum(elements);
}

// Noise is out of most ranges.
static void convert(uint32_t to, size_t size, uint32_t from, DxpackConvertOptions options = {}) {
    Bytes elements(COUNT * size);
    options.flags |= DXPACK_OVERFLOW_CLAMP;
    require(dxpack_convert_with(elements.data(), elements.size(), 0, to, packed.data(), 4 * packed.size(), 0, from, COUNT, &options));
    print_checksum(elements);
}

static void decode_flipped(uint32_t format, uint32_t flags) {
    constexpr size_t WIDTH = 37, HEIGHT = 3;
    Bytes values(WIDTH * HEIGHT * 12);
    const DxpackOptions options = {0, DXPACK_FLIP | DXPACK_SWIZZLE(B, ONE, R, NONE) | flags, {}, {}};
    require(dxpack_decode_image(values.data(), values.size(), 0, 0, DXPACK_FLOAT32, packed.data(), 4 * packed.size(), 1024, 0, format, WIDTH, HEIGHT, 1, &options));
    print_checksum(values);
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
    encode_doubles(format, info.size, {});
    encode_doubles(format, info.size, {4, 0, {3, 3, 3, 3}, {0.25f, 0.25f, 0.25f, 0.25f}});
    decode(format, DXPACK_FLOAT64, 8, 0, {1, 0, {3, 3, 3, 3}, {0.25f, 0.25f, 0.25f, 0.25f}});
    convert(DXPACK_FORMAT_R10G10B10A2_UNORM, 4, format, {0, DXPACK_SWIZZLE(A, B, G, R) | DXPACK_DST_8IN16, 0, 0, {0.3, 0.3, 0.3, 0.3}, {0.5, 0.5, 0.5, 0.5}});
    decode_flipped(format, info.size % 4 ? 0 : DXPACK_8IN32);
    float vector[4];
    if (dxpack_load_vector(vector, sizeof vector, packed.data(), 8, format, 0) == DXPACK_OK) {
        decode(format, DXPACK_FLOAT32, 4 * info.channels, 0, {0, DXPACK_ROUND_DIRECTXMATH, {}, {}});
        encode(format, info.size, {0, DXPACK_ROUND_DIRECTXMATH, {}, {}});
    }
    std::printf("\n");
}

// Noise as blocks or video: floats, the plain format's codes upside down, and a preview.
static void digest_image(uint32_t format) {
    constexpr size_t WIDTH = 133, HEIGHT = 18;
    DxpackFormatInfo info;
    uint32_t plain;
    char name[DXPACK_TEXT_SIZE];
    if (dxpack_format_plain(&plain, format) != DXPACK_OK || plain == format) return;
    require(dxpack_format_info(&info, plain));
    require(dxpack_format_name(name, sizeof name, format));
    Bytes values(WIDTH * HEIGHT * 4 * info.channels), texels(WIDTH * HEIGHT * info.size), shown(WIDTH * HEIGHT * 4);
    const size_t size = 4 * packed.size();
    require(dxpack_decode_image(values.data(), values.size(), 0, 0, DXPACK_FLOAT32, packed.data(), size, 0, 0, format, WIDTH, HEIGHT, 1, nullptr));
    require(dxpack_convert_image(texels.data(), texels.size(), 0, 0, plain, packed.data(), size, 0, 0, format, WIDTH, HEIGHT, 1, DXPACK_FLIP));
    require(dxpack_preview_image(shown.data(), shown.size(), packed.data(), size, 0, format, WIDTH, HEIGHT, 1));
    std::printf("%s", name);
    for (const Bytes *bytes : {&values, &texels, &shown}) print_checksum(*bytes);
    std::printf("\n");
}

// A DDS file with mips that are made here. Block compression is a search, so it is left out.
static void digest_texture() {
    const DxpackTextureDesc top = {DXPACK_FORMAT_BC3_UNORM_SRGB, 37, 20, 1, 1, 2, 0, 0, 0}, chain = {DXPACK_FORMAT_XMHALF4, 37, 20, 1, 0, 2, 0, 0, 0};
    uint64_t size;
    require(dxpack_texture_size(&size, &chain));
    Bytes file(DXPACK_DDS_MAX_HEADER_SIZE + size_t(size));
    require(dxpack_dds_write_header(file.data(), file.size(), nullptr, &chain, 0));
    require(dxpack_texture_convert(&file[DXPACK_DDS_MAX_HEADER_SIZE], size_t(size), &chain, packed.data(), 4 * packed.size(), &top, nullptr));
    std::printf("texture");
    print_checksum(file);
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

    DxpackElement modern[4];
    DxpackVertexPlan *plan;
    uint32_t count;
    require(dxpack_layout_for_d3d12(modern, 4, &count, layout, 4));
    require(dxpack_vertex_plan_create_transcode(&plan, modern, 4, 0, nullptr, layout, 4, 0, nullptr, 0));
    Bytes transcoded(modern[0].stride * COUNT);
    const DxpackBuffer dst = {transcoded.data(), transcoded.size()}, src = {buffer.data(), buffer.size()};
    require(dxpack_vertex_plan_run(plan, &dst, 1, &src, 1, COUNT));
    require(dxpack_vertex_plan_destroy(plan));
    print_checksum(transcoded);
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
    for (uint32_t at = 0; at < count; at++) digest_image(formats[at]);
    digest_texture();
    digest_vertices();
    digest_tiles();
}
