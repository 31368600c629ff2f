// Nothing is lost or misread without an error, and each way out gives the right value.

#include <math.h>

#include "check.h"

#define APPEND DXPACK_APPEND_ALIGNED_ELEMENT
#define CLAMP DXPACK_OVERFLOW_CLAMP
#define LOST DXPACK_ERROR_OUT_OF_RANGE
#define CONVERT(dst, to, src, from, count, flags) \
    dxpack_convert(dst, sizeof(dst), 0, DXPACK_FORMAT_##to, src, sizeof(src), 0, DXPACK_FORMAT_##from, count, flags)
#define CONVERT_WITH(dst, to, src, from, options) \
    dxpack_convert_with(dst, sizeof(dst), 0, DXPACK_FORMAT_##to, src, sizeof(src), 0, DXPACK_FORMAT_##from, 1, options)
#define TRANSCODE(dst, to, src, from, count, flags) \
    dxpack_vertices_transcode(dst, sizeof(dst), to, COUNT_OF(to), 0, NULL, src, sizeof(src), from, COUNT_OF(from), 0, NULL, count, flags)
#define ELEMENT(semantic, format) {semantic, 0, DXPACK_FORMAT_##format, APPEND, 0, 0, 0, 0, 0, 0}

static void codes_and_values(void) {
    const uint8_t codes[4] = {10, 128, 200, 255};
    uint8_t result[4] = {7, 7, 7, 7};
    CHECK_FAILS(CONVERT(result, R8G8B8A8_UNORM, codes, R8G8B8A8_UINT, 1, 0), LOST, "DXPACK_RAW");
    CHECK_FAILS(CONVERT(result, R8G8B8A8_UINT, codes, R8G8B8A8_UNORM, 1, 0), LOST, "DXPACK_RAW");
    CHECK_ARRAY(result, 7, 7, 7, 7);
    CHECK_OK(CONVERT(result, R8G8B8A8_UNORM, codes, R8G8B8A8_UINT, 1, DXPACK_RAW));
    CHECK_ARRAY(result, 10, 128, 200, 255);
    CHECK_OK(CONVERT(result, R8G8B8A8_UNORM, codes, R8G8B8A8_UINT, 1, CLAMP));
    CHECK_ARRAY(result, 255, 255, 255, 255);
    CHECK_OK(CONVERT(result, R8G8B8A8_UINT, codes, R8G8B8A8_UNORM, 1, DXPACK_RAW));
    CHECK_ARRAY(result, 10, 128, 200, 255);
    const DxpackConvertOptions percent = {.scale = {100, 100, 100, 100}};
    CHECK_OK(CONVERT_WITH(result, R8G8B8A8_UINT, codes, R8G8B8A8_UNORM, &percent));
    CHECK_ARRAY(result, 4, 50, 78, 100);
}

static void ranges(void) {
    const uint32_t indices[2] = {1, 70000};
    uint16_t narrow[2] = {7, 7};
    CHECK_FAILS(CONVERT(narrow, INDEX16, indices, INDEX32, 2, 0), LOST, "70000 at index 1");
    CHECK(last_error_has("DXPACK_OVERFLOW_CLAMP"));
    CHECK_ARRAY(narrow, 7, 7);
    CHECK_OK(CONVERT(narrow, INDEX16, indices, INDEX32, 2, CLAMP));
    CHECK_ARRAY(narrow, 1, 65535);

    const uint8_t bump[2] = {0xC0, 0x40};
    const DxpackConvertOptions halve = {.scale = {0.5, 0.5, 0.5, 0.5}, .bias = {0.5, 0.5, 0.5, 0.5}};
    uint8_t texel[4];
    CHECK_FAILS(CONVERT(texel, R8G8B8A8_UNORM, bump, V8U8, 1, 0), LOST, "scale and bias");
    CHECK_OK(CONVERT_WITH(texel, R8G8B8A8_UNORM, bump, V8U8, &halve));
    CHECK_ARRAY(texel, 63, 192, 0, 255);

    const float bright[1] = {2};
    const DxpackOptions strict = {.flags = DXPACK_OVERFLOW_ERROR}, both = {.flags = DXPACK_OVERFLOW_ERROR | CLAMP};
    CHECK_OK(ENCODE(texel, DXPACK_FORMAT_R8_UNORM, bright, DXPACK_FLOAT32, NULL));
    CHECK_EQUAL(texel[0], 255);
    CHECK_FAILS(ENCODE(texel, DXPACK_FORMAT_R8_UNORM, bright, DXPACK_FLOAT32, &strict), LOST, "index 0");
    CHECK_FAILS(CONVERT(texel, R8_UNORM, bright, R32_FLOAT, 1, DXPACK_OVERFLOW_ERROR), LOST, "index 0");
    CHECK_FAILS(ENCODE(texel, DXPACK_FORMAT_R8_UNORM, bright, DXPACK_FLOAT32, &both), DXPACK_ERROR_INVALID_ARGUMENT, "more than one");
}

static void single_channels(void) {
    const uint8_t bytes[2] = {7, 200}, green[4] = {0, 255, 0, 255};
    uint8_t result[4] = {0};
    CHECK_OK(CONVERT(result, R8_UNORM, bytes, A8_UNORM, 2, 0));
    CHECK_ARRAY(result, 7, 200);
    CHECK_OK(CONVERT(result, L8, green, R8G8B8A8_UNORM, 1, 0));
    CHECK_EQUAL(result[0], 182);
    uint32_t stencil;
    CHECK_OK(dxpack_format_from_name(&stencil, "S8_UINT"));
    CHECK_OK(dxpack_convert(result, 2, 0, DXPACK_FORMAT_R8_UINT, bytes, 2, 0, stencil, 2, 0));
    CHECK_ARRAY(result, 7, 200);
    CHECK_FAILS(CONVERT(result, R8G8_UNORM, bytes, A8_UNORM, 1, 0), DXPACK_ERROR_INVALID_ARGUMENT, "no channel");
}

static void doubles(void) {
    const double values[2] = {0.3, 0.9}, huge[3] = {1e39, 0, 0};
    uint8_t codes[2];
    CHECK_OK(ENCODE(codes, DXPACK_FORMAT_R8G8_UNORM, values, DXPACK_FLOAT64, NULL));
    CHECK_ARRAY(codes, 76, 230);
    const uint8_t fifth = 51;
    double value;
    CHECK_OK(DECODE(value, DXPACK_FLOAT64, fifth, DXPACK_FORMAT_R8_UNORM, NULL));
    CHECK_EQUAL(value, 0.2);
    uint32_t word;
    CHECK_OK(ENCODE(word, DXPACK_FORMAT_R11G11B10_FLOAT, huge, DXPACK_FLOAT64, NULL));
    CHECK_EQUAL(word, 0x7BF);
}

static void options_left_out(void) {
    const uint8_t texel[4] = {1, 2, 3, 4}, console[4] = {0x80, 0xFF, 0, 0};
    const DxpackOptions three_scales = {.scale = {2, 2, 2}}, big = {.flags = DXPACK_BIG_ENDIAN};
    float values[4];
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, texel, DXPACK_FORMAT_UBYTE4, &three_scales));
    CHECK_ARRAY(values, 2, 4, 6, 4);
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, console, DXPACK_FORMAT_D3DCOLOR, &big));
    CHECK_ARRAY(values, 1, 0, 0, (float)(128 / 255.0));
}

static void vertices_from_values(void) {
    const DxpackElement bones[] = {ELEMENT("BLENDINDICES", UBYTE4)}, place[] = {ELEMENT("POSITION", SHORT4N)};
    const DxpackElement weights[] = {ELEMENT("BLENDWEIGHT", UBYTE4N)}, colour[] = {ELEMENT("COLOR", R8G8B8A8_UNORM)};
    float far_bone[4] = {300}, not_a_number[4] = {NAN}, halves[4] = {0.5f, 0.5f};
    uint8_t codes[3] = {1, 2, 3};
    const DxpackAttribute bone = {"BLENDINDICES", far_bone, 16, DXPACK_FLOAT32, {0}}, position = {"POSITION", not_a_number, 16, DXPACK_FLOAT32, {0}};
    const DxpackAttribute weight = {"BLENDWEIGHT", halves, 16, DXPACK_FLOAT32, {0}}, rgb = {"COLOR", codes, 3, DXPACK_UINT8, {3, DXPACK_RAW, {0}, {0}}};
    for (int updates = 0; updates < 2; updates++) {
        uint8_t vertex[8] = {7, 7, 7, 7, 7, 7, 7, 7};
#define STORE(attribute, layout, flags) (updates ? dxpack_vertices_update : dxpack_vertices_encode)(vertex, 8, &attribute, 1, layout, 1, 1, flags)
        CHECK_FAILS(STORE(bone, bones, 0), LOST, "BLENDINDICES0: the value 300");
        CHECK_FAILS(STORE(position, place, 0), LOST, "NaN");
        CHECK_ARRAY(vertex, 7, 7, 7, 7, 7, 7, 7, 7);
        CHECK_OK(STORE(bone, bones, CLAMP));
        CHECK_ARRAY(vertex, 255, 0, 0, 0);
        CHECK_OK(STORE(weight, weights, 0));
        CHECK_ARRAY(vertex, 128, 127, 0, 0);
        CHECK_OK(STORE(rgb, colour, 0));
        CHECK_ARRAY(vertex, 1, 2, 3, updates ? 0 : 255);
    }
}

static void no_bone_is_invented(void) {
    const DxpackElement layout[] = {ELEMENT("BLENDWEIGHT", R8G8_UNORM), ELEMENT("BLENDINDICES", R8G8_UINT)};
    const uint8_t vertex[4] = {51, 204, 5, 6};
    const DxpackOptions four = {.channels = 4};
    double values[4];
    CHECK_OK(dxpack_attribute_decode(values, 32, DXPACK_FLOAT64, vertex, 4, layout, 2, "BLENDWEIGHT", 1, &four));
    CHECK_ARRAY(values, 0.2, 0.8, 0, 0);
    CHECK_OK(dxpack_attribute_decode(values, 32, DXPACK_FLOAT64, vertex, 4, layout, 2, "BLENDINDICES", 1, &four));
    CHECK_ARRAY(values, 5, 6, 0, 0);
}

static void transcoded_values(void) {
    const DxpackElement float3[] = {ELEMENT("POSITION", FLOAT3)}, short4n[] = {ELEMENT("POSITION", SHORT4N)};
    const float position[3] = {5, -300, 0.5f};
    int16_t packed[4] = {7};
    CHECK_FAILS(TRANSCODE(packed, short4n, position, float3, 1, 0), LOST, "POSITION0");
    CHECK_EQUAL(packed[0], 7);
    CHECK_OK(TRANSCODE(packed, short4n, position, float3, 1, CLAMP));
    CHECK_ARRAY(packed, 32767, -32767, 16384, 32767);

    const DxpackElement wide[] = {ELEMENT("TEXCOORD", R16G16_UINT)}, narrow[] = {ELEMENT("TEXCOORD", R8G8_UINT)};
    const DxpackOptions biased = {.bias = {1, 1, 1, 1}};
    const uint16_t numbers[2] = {300, 1};
    uint8_t bytes[4];
    CHECK_FAILS(dxpack_vertices_transcode(bytes, 4, narrow, 1, 0, &biased, numbers, 4, wide, 1, 0, NULL, 1, 0), LOST, "TEXCOORD0");

    const DxpackElement float4[] = {ELEMENT("BLENDWEIGHT", FLOAT4)}, ubyte4n[] = {ELEMENT("BLENDWEIGHT", UBYTE4N)};
    const float halves[4] = {0.5f, 0.5f};
    CHECK_OK(TRANSCODE(bytes, ubyte4n, halves, float4, 1, 0));
    CHECK_ARRAY(bytes, 128, 127, 0, 0);
}

static void transcoded_channels(void) {
    const DxpackElement normal3[] = {ELEMENT("NORMAL", FLOAT3)}, normal2[] = {ELEMENT("NORMAL", R8G8_SNORM)};
    const DxpackElement weights4[] = {ELEMENT("BLENDWEIGHT", FLOAT4)}, weights3[] = {ELEMENT("BLENDWEIGHT", FLOAT3)};
    const DxpackElement both[] = {ELEMENT("NORMAL", FLOAT3), ELEMENT("PSIZE", FLOAT1)};
    const float normals[6] = {1, 0, 0, 0, 0, 1}, flat[6] = {1, 0, 0, 0, -1, 0}, weights[8] = {1, 0, 0, 0, 0.5f, 0, 0, 0.5f};
    int8_t result[24];
    CHECK_FAILS(TRANSCODE(result, normal2, normals, normal3, 2, 0), LOST, "DXPACK_KEEP_MISSING");
    CHECK_FAILS(TRANSCODE(result, weights3, weights, weights4, 2, 0), LOST, "channel 3");
    CHECK_FAILS(TRANSCODE(result, normal3, weights, both, 2, 0), DXPACK_ERROR_NOT_FOUND, "PSIZE0");
    CHECK_OK(TRANSCODE(result, normal2, flat, normal3, 2, 0));
    CHECK_ARRAY(result, 127, 0, 0, -127);
    CHECK_OK(TRANSCODE(result, normal2, normals, normal3, 2, DXPACK_KEEP_MISSING));
    CHECK_ARRAY(result, 127, 0, 0, 0);
}

// The first bytes of `stored` must be those of the vertex that Direct3D 12 gets.
static void check_arrives(DxpackElement old, const uint8_t stored[4], const uint8_t *expected, size_t size) {
    const DxpackOptions scaled = {.scale = {2, 2, 2, 2}};
    DxpackElement new;
    CHECK_OK(dxpack_layout_for_d3d12(&new, 1, &(uint32_t){0}, &old, 1));
    for (int scales = 0; scales < 2; scales++) {
        const DxpackOptions *options = scales ? &scaled : NULL;
        uint8_t result[16] = {0};
        CHECK_OK(dxpack_vertices_transcode(result, 16, &new, 1, 0, options, stored, 4, &old, 1, 0, options, 1, 0));
        for (size_t i = 0; i < size; i++) CHECK_EQUAL(result[i], expected[i]);
    }
}

static void for_direct3d_12(void) {
    uint32_t bgr;
    CHECK_OK(dxpack_format_from_name(&bgr, "B8G8R8_UNORM"));
    check_arrives((DxpackElement)ELEMENT("COLOR", A8_UNORM), (const uint8_t[4]){200}, (const uint8_t[]){200}, 1);
    check_arrives((DxpackElement)ELEMENT("COLOR", A8L8), (const uint8_t[4]){7, 200}, (const uint8_t[]){7, 200}, 2);
    const char fmt[] = "stride: 8\nelement[0]:\nSemanticName: A\nFormat: R32_FLOAT\nAlignedByteOffset: 0\n"
                       "element[1]:\nSemanticName: B\nFormat: R32_MYSTERY\nAlignedByteOffset: 4\n";
    DxpackElement old[2], new[2];
    uint32_t count;
    CHECK_OK(dxpack_layout_from_fmt(old, 2, &count, fmt, sizeof fmt - 1, DXPACK_LOWEST_SLOT));
    CHECK_FAILS(dxpack_layout_for_d3d12(new, 2, &count, old, 2), DXPACK_ERROR_INVALID_LAYOUT, "B0");
    CHECK_OK(dxpack_layout_for_d3d12(new, 2, &count, old, 1));
    check_arrives((DxpackElement){.semantic = "BLENDINDICES", .format = bgr}, (const uint8_t[4]){3, 2, 1}, (const uint8_t[]){3, 2, 1}, 3);
}

int main(void) {
    codes_and_values();
    ranges();
    single_channels();
    doubles();
    options_left_out();
    vertices_from_values();
    no_bone_is_invented();
    transcoded_values();
    transcoded_channels();
    for_direct3d_12();
    return 0;
}
