// dxpack.hpp with its default rounding, and its wrappers over the rest of the library.

#include <array>
#include <utility>

#include <dxpack.hpp>

#include "../c/check.h"

using namespace dxpack;

static void packed_vectors() {
    const XMXDECN4 normal(0.25f, 0.25f, 0.25f, 0.9f);
    CHECK(normal.x == 128 && normal.y == 128 && normal.z == 128 && normal.w == 3);
    CHECK_EQUAL(XMVectorGetW(XMLoadXDecN4(&normal)), 1);

    const float colours[2][3] = {{1, 2, 0.5f}, {2, 1, 0.5f}};
    XMFLOAT3PK packed[2];
    CHECK_OK(XMStoreFloat3PKStream(packed, sizeof packed[0], colours[0], sizeof colours[0], 2));
    CHECK(packed[0] == 0x702003C0 && packed[1] == 0x701E0400);

    HALF half;
    CHECK(XMConvertFloatToHalfStream(&half, 1, colours[0], 4, 1) == nullptr);
    CHECK(last_error().find("stride") != std::string::npos);

    std::vector<float> floats(99, 2.0f);
    HALF* const halves = reinterpret_cast<HALF*>(floats.data());
    CHECK(XMConvertFloatToHalfStream(halves, 2, floats.data(), 4, 99) == halves);
    memcpy(&half, halves + 98, 2);
    CHECK_EQUAL(half, 0x4000);
}

static void conversions() {
    const std::vector<uint32_t> words = {0x702003C0, 0x701E0400};
    std::vector<double> values(6);
    decode(values, 0, words, 0, format_from_name(std::string("XMFLOAT3PK")), 2);
    CHECK((values == std::vector<double>{1, 2, 0.5, 2, 1, 0.5}));

    std::array<uint8_t, 3> bytes;
    const int16_t codes[3] = {-1, 2, 3};
    encode(bytes, 0, format_from_name("R8G8B8_SNORM"), codes, 0, 1, DxpackOptions{0, DXPACK_RAW, {}, {}});
    CHECK((bytes == std::array<uint8_t, 3>{255, 2, 3}));

    uint16_t halves[3];
    const void* untyped = words.data();
    decode({halves, sizeof halves, DXPACK_FLOAT16}, 0, {untyped, 4}, 0, DXPACK_FORMAT_XMFLOAT3PK, 1);
    CHECK_EQUAL(halves[1], 0x4000);

    try {
        decode({values.data(), 5}, 0, words, 0, DXPACK_FORMAT_XMFLOAT3PK, 2);
        CHECK(!"a short buffer throws");
    } catch (const DxpackError& error) {
        CHECK_EQUAL(error.status(), DXPACK_ERROR_BUFFER_TOO_SMALL);
        CHECK(strstr(error.what(), "40 bytes, but 48"));
    }
    CHECK(formats().size() > 140 && format_name(87) == "B8G8R8A8_UNORM" && format_info(26).channels == 3);
}

static void vectors_as_values() {
    struct Float4 { float x, y, z, w; };
    const uint32_t words[2] = {0x702003C0, 0x701E0400};
    std::vector<Float4> structs(2);
    decode(structs, 0, words, 0, DXPACK_FORMAT_XMFLOAT3PK, 2);
    CHECK(structs[0].w == 1 && structs[1].x == 2 && structs[1].z == 0.5f);
    float rows[2][4];
    decode(rows, 0, words, 0, DXPACK_FORMAT_XMFLOAT3PK, 2);
    CHECK_ARRAY(rows[1], 2, 1, 0.5, 1);
    std::vector<std::array<uint8_t, 3>> firsts(2);
    decode(firsts, 0, words, 0, DXPACK_FORMAT_UBYTE4, 2);
    CHECK_ARRAY(firsts[1], 0, 4, 0x1E);
    uint32_t back[2];
    encode(back, 0, DXPACK_FORMAT_XMFLOAT3PK, std::as_const(structs), 0, 2);
    CHECK_ARRAY(back, 0x702003C0, 0x701E0400);
    CHECK_THROWS(decode(rows, 0, words, 0, DXPACK_FORMAT_XMFLOAT3PK, 2, DxpackOptions{3, 0, {}, {}}), DXPACK_ERROR_INVALID_ARGUMENT, "channels");

    using dxpack_args::Matrix;
    static_assert(!std::is_convertible<float, Matrix>::value && !std::is_convertible<float (&)[4], Matrix>::value, "too few floats");
    static_assert(std::is_convertible<float*, Matrix>::value && std::is_convertible<std::array<float, 16>, Matrix>::value, "16 floats");
    const float shift[4][4] = {{1}, {0, 1}, {0.5f, 0, 1}};
    float uv[2] = {1, 2};
    transform_texcoords(uv, uv, 2, 1, shift, DXPACK_TTFF_COUNT2);
    CHECK_ARRAY(uv, 1.5, 2);
}

static void vertices() {
    const std::vector<DxpackElement> layout = layout_from_fvf(fvf_from_text("XYZ | DIFFUSE"));
    const uint32_t vertex[4] = {0, 0, 0, 0xFF0000FF};
    std::array<float, 4> colour;
    attribute_decode(colour, vertex, layout, "COLOR", 1);
    CHECK((colour == std::array<float, 4>{0, 0, 1, 1}));
    CHECK_EQUAL(layout_find(layout, "COLOR"), 1);
    CHECK_EQUAL(layout_to_fvf(layout_from_declaration(layout_to_declaration(layout))), 0x42);

    // This text is longer than the first guess at its size.
    const std::vector<DxpackElement> wide = layout_from_fvf(DXPACK_FVF_XYZ | DXPACK_FVF_TEX8);
    const std::string file = layout_to_fmt(wide, {});
    CHECK(file.size() > DXPACK_TEXT_SIZE && layout_from_fmt(file, 0).size() == 9);

    const std::string bones = "stride: 8\nprefix: K\366rper\nelement[0]:\n SemanticName: BLENDINDICES\n Format: R8_UINT # eight\n AlignedByteOffset: 0\n";
    CHECK_EQUAL(layout_from_fmt(bones, 1)[0].repeat, 8);
    CHECK(layout_to_fmt(layout_from_fmt(bones, 1), bones).find("K\366rper") != std::string::npos);
    const uint8_t big[] = {0, 0, 0, 12, 4, 0, 10, 0};
    CHECK_EQUAL(layout_from_declaration_bytes(big, DXPACK_BIG_ENDIAN)[0].offset, 12);
    CHECK(format_name(format_from_name("DXGI_FORMAT_R5G6B5_UNORM")) == "DXGI_FORMAT_R5G6B5_UNORM");

    const float down[3] = {0, 0, -1};
    float folded[2], back[3];
    encode_octahedral(folded, down, 1);
    decode_octahedral(back, folded, 1);
    CHECK_EQUAL(back[2], -1);
}

static void images() {
    uint8_t texel[4];
    uint8_t rows[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    const uint32_t flags = DXPACK_SWIZZLE(B, R, NONE, NONE) | DXPACK_FLIP | DXPACK_8IN16;
    decode_image(texel, 0, 0, rows, 0, 0, DXPACK_FORMAT_UBYTE4, 1, 2, 1, DxpackOptions{0, flags, {}, {}});
    CHECK_ARRAY(texel, 8, 6, 4, 2);
    image_convert(DxpackImage{texel, 4, DXPACK_FORMAT_R8G8_UINT, 0, 1, 2, 1, 0, 0, 0}, DxpackImage{rows, 8, DXPACK_FORMAT_UBYTE4, 0, 1, 2, 1, 0, -4, 0});
    CHECK_ARRAY(texel, 5, 6, 1, 2);
}

static void handles() {
    static_assert(!std::is_copy_constructible<Converter>::value && !std::is_copy_assignable<VertexPlan>::value, "one owner");
    static_assert(std::is_nothrow_move_constructible<Converter>::value && std::is_nothrow_move_assignable<VertexPlan>::value, "it moves");
    Converter made(0, DXPACK_FLOAT32, DXPACK_FORMAT_XMFLOAT3PK, 0), converter;
    converter = std::move(made);
    CHECK(converter && !made && !made.get());
    uint32_t words[2] = {0x702003C0, 0x701E0400};
    float values[6];
    converter.run(values, 0, words, 0, 2);
    CHECK_ARRAY(values, 1, 2, 0.5, 2, 1, 0.5);
    converter.run_image(DxpackImage{values, 24, 0, DXPACK_FLOAT32, 1, 2, 1, 0, 0, 0}, DxpackImage{words, 8, DXPACK_FORMAT_XMFLOAT3PK, 0, 1, 2, 1, 0, -4, 0});
    CHECK_ARRAY(values, 2, 1, 0.5, 1, 2, 0.5);
    CHECK_THROWS(made.run(values, 0, words, 0, 2), DXPACK_ERROR_NULL_POINTER, "converter");
    CHECK_THROWS(Converter(0, DXPACK_FLOAT32, 150, 0), DXPACK_ERROR_UNKNOWN_FORMAT, "150");

    const std::vector<DxpackElement> layout = layout_from_fvf(DXPACK_FVF_XYZ | DXPACK_FVF_DIFFUSE);
    uint32_t vertex[4] = {0x40000000, 0, 0, 0xFF0000FF}, swapped[4];
    float position[3], colour[4];
    std::vector<VertexPlan> plans;
    plans.push_back(VertexPlan(DXPACK_VERTICES_DECODE, {{"POSITION", nullptr, 0, DXPACK_FLOAT32, {}}, {"COLOR", nullptr, 0, DXPACK_FLOAT32, {}}}, layout));
    plans.push_back(VertexPlan::create_transcode(layout, 0, nullptr, layout, 0, nullptr, DXPACK_DST_BIG_ENDIAN));
    plans[0].run({{position, sizeof position}, {colour, sizeof colour}}, {{vertex, sizeof vertex}}, 1);
    CHECK_ARRAY(position, 2, 0, 0);
    CHECK_ARRAY(colour, 0, 0, 1, 1);
    plans[1].run({{swapped, sizeof swapped}}, {{vertex, sizeof vertex}}, 1);
    CHECK_ARRAY(swapped, 0x40, 0, 0, 0xFF0000FF);
}

static void tiles() {
    const DxpackResourceDesc desc = {DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, 512, 512, 64, 0, DXPACK_FORMAT_R8G8B8A8_UNORM, {1, 0}, 0, 0};
    const DxpackTiling tiled = tiling(desc, 4);
    CHECK_EQUAL(tiled.PackedMipDesc.NumPackedMips, 7);
    CHECK_EQUAL(tiling_subresources(tiled, 0).size(), 640);
    CHECK_EQUAL(tile_index(tiled, tile_coordinate(tiled, 30)), 30);
    const Tiler tiler(tiled);
    CHECK_EQUAL(tiler.subresources(0).size(), 640);
    CHECK_EQUAL(tiler.tile_index(tiler.tile_coordinate(30)), 30);
    uint32_t indices[2];
    tiler.tile_indices(indices, {{1, 0, 0, 0}, {0, 0, 0, 10}});
    CHECK_ARRAY(indices, 1, 22);

    DxpackPlacedSubresourceFootprint layout;
    copyable_footprints(&layout, nullptr, nullptr, nullptr, nullptr, desc, 0, 1, 0);
    CHECK_EQUAL(layout.Offset, 0);
    copyable_footprints(&layout, nullptr, nullptr, nullptr, nullptr, desc, 0, 1, 512);
    CHECK_EQUAL(layout.Offset, 512);
}

int main() {
    packed_vectors();
    conversions();
    vectors_as_values();
    vertices();
    images();
    handles();
    tiles();
}
