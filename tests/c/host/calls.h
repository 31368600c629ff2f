// Every kind of call, on finite values that are in range. Each kind adds what it wrote to `digest`.
// Its buffers are static, and it does no arithmetic on floats, so that any stack use or trap is the library's.

#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"
#include "../packed_vectors.h"

enum { MOST = 700, VERTEX_SIZE = 40 };

static float floats[4 * MOST], float_results[4 * MOST];
static double doubles[4 * MOST];
static uint64_t packed[5 * MOST], results[5 * MOST];
static uint64_t digest;
static char text[4096];

// It makes no call of the library. Every value is from 0 to 1, with zeros and halves among them.
static inline void fill_values(void) {
    for (int i = 0; i < 4 * MOST; i++) {
        doubles[i] = i % 12 < 2 ? 0.5 : i % 12 < 4 ? 0 : (i * 37 % 100 + 1) / 101.0;
        floats[i] = (float)doubles[i];
    }
}

static inline void keep(const void *start, size_t size) {
    for (size_t i = 0; i < size; i++) digest = (digest ^ ((const unsigned char *)start)[i]) * 0x100000001B3u;
}

#define WHOLE(array) array, sizeof array

static void single_vectors(size_t count) {
#define CALL_SINGLES(suffix, type, format, size, channels)                                                                   \
    CHECK_OK(XMStore##suffix((type *)packed, floats + 4 * count));                                                           \
    CHECK_OK(XMLoad##suffix(float_results, (const type *)packed));                                                           \
    CHECK_OK(dxpack_store_vector(packed + 1, size, DXPACK_FORMAT_##format, floats + 4 * count, 16, DXPACK_ROUND_DIRECTXMATH)); \
    CHECK_OK(dxpack_load_vector(float_results + 4, 16, packed + 1, size, DXPACK_FORMAT_##format, DXPACK_ROUND_DIRECTXMATH)); \
    keep(packed, size), keep(packed + 1, size), keep(float_results, 32);
    count %= MOST;
    PACKED_VECTORS(CALL_SINGLES)
    float_results[0] = XMConvertHalfToFloat(XMConvertFloatToHalf(floats[count]));
    keep(float_results, 4);
}

static void streams(size_t count) {
#define CALL_STREAMS(suffix, type, format, size, channels)                                                        \
    for (size_t gap = 0; gap <= 4; gap += 4) {                                                                    \
        CHECK_OK(XMStore##suffix##Stream((type *)packed, size + gap, floats, gap ? 16 : 4 * channels, count));    \
        CHECK_OK(XMLoad##suffix##Stream(float_results, 4 * channels, (const type *)packed, size + gap, count));   \
        keep(float_results, 4 * channels * count);                                                                \
    }
    PACKED_VECTORS(CALL_STREAMS)
    CHECK_OK(XMConvertFloatToHalfStream((uint16_t *)packed, 2, floats, 4, count));
    CHECK_OK(XMConvertHalfToFloatStream(float_results, 4, (uint16_t *)packed, 2, count));
    keep(float_results, 4 * count);
}

static inline void round_trip(uint32_t format, uint32_t type, const DxpackOptions *options, size_t count) {
    const int is_wide = type == DXPACK_FLOAT64;
    CHECK_OK(dxpack_encode(WHOLE(packed), 0, format, is_wide ? (void *)doubles : floats, sizeof floats << is_wide, 0, type, count, options));
    CHECK_OK(dxpack_decode(WHOLE(results), 0, type, WHOLE(packed), 0, format, count, options));
    keep(results, count * (16 << is_wide));
}

static void directxmath_batches(size_t count) {
    static const DxpackOptions options = {4, DXPACK_ROUND_DIRECTXMATH, {0}, {0}};
#define CALL_BATCHES(suffix, type, format, size, channels) round_trip(DXPACK_FORMAT_##format, DXPACK_FLOAT32, &options, count);
    PACKED_VECTORS(CALL_BATCHES)
}

static void srgb(size_t count) {
    static const DxpackOptions options = {.channels = 4};
    round_trip(DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB, DXPACK_FLOAT32, &options, count);
    round_trip(DXPACK_FORMAT_B8G8R8A8_UNORM_SRGB, DXPACK_FLOAT64, &options, count);
    CHECK_OK(dxpack_convert(WHOLE(results), 0, DXPACK_FORMAT_XMHALF4, WHOLE(packed), 0, DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB, count, 0));
    keep(results, 8 * count);
}

static void every_format(size_t count) {
    static const DxpackOptions plain = {.channels = 4}, scaled = {4, DXPACK_OVERFLOW_ERROR | DXPACK_BIG_ENDIAN, {2, 2, 2, 2}, {-1, -1, -1, -1}};
    static const DxpackConvertOptions halved = {.flags = DXPACK_SWIZZLE(B, G, R, A) | DXPACK_OVERFLOW_ERROR, .scale = {0.3, 0.3, 0.3, 0.3}, .bias = {0.1}};
    static uint32_t ids[256], total;
    static DxpackFormatInfo info;
    CHECK_OK(dxpack_formats(ids, 256, &total));
    for (uint32_t i = 0; i < total; i++) {
        CHECK_OK(dxpack_format_info(&info, ids[i]));
        if (!info.channels) continue;
        round_trip(ids[i], DXPACK_FLOAT32, &scaled, count);
        round_trip(ids[i], DXPACK_FLOAT64, &scaled, count);
        round_trip(ids[i], DXPACK_FLOAT64, &plain, count);
        round_trip(ids[i], DXPACK_FLOAT32, &plain, count);
        CHECK_OK(dxpack_convert_with(WHOLE(results), 0, DXPACK_FORMAT_XMUDECN4, WHOLE(packed), 0, ids[i], count, &halved));
        keep(results, 4 * count);
    }
}

static void images(size_t count) {
    static const DxpackOptions flip = {.flags = DXPACK_FLIP};
    const size_t width = (count + 1) / 2, pitch = 4 * width + 12;
    CHECK_OK(dxpack_encode_image(WHOLE(packed), pitch, 0, DXPACK_FORMAT_XMFLOAT3SE, WHOLE(floats), 0, 0, DXPACK_FLOAT32, width, 2, 1, &flip));
    CHECK_OK(dxpack_convert_image(WHOLE(packed), pitch, 0, DXPACK_FORMAT_D3DCOLOR, WHOLE(packed), pitch, 0, DXPACK_FORMAT_XMFLOAT3SE, width, 2, 1, 0));
    const DxpackImage dst = {WHOLE(results), 0, DXPACK_FLOAT16, width, 2, 1, 0, 0, 0};
    const DxpackImage src = {WHOLE(packed), DXPACK_FORMAT_D3DCOLOR, 0, width, 2, 1, 0, -(ptrdiff_t)pitch, 0};
    DxpackConverter *converter;
    CHECK_OK(dxpack_image_convert(&dst, &src, NULL));
    CHECK_OK(dxpack_converter_create(&converter, 0, DXPACK_FLOAT16, DXPACK_FORMAT_D3DCOLOR, 0, NULL));
    CHECK_OK(dxpack_converter_run_image(converter, &dst, &src));
    CHECK_OK(dxpack_converter_destroy(converter));
    keep(results, 16 * width);
}

static const DxpackElement SKINNED[] = {
    {"POSITION", 0, DXPACK_FORMAT_SHORT4N, 0, 0, VERTEX_SIZE, 0, 0, 0, 0},
    {"NORMAL", 0, DXPACK_FORMAT_DEC3N, 8, 0, VERTEX_SIZE, 0, 0, 0, 0},
    {"BLENDWEIGHT", 0, DXPACK_FORMAT_UBYTE4N, 12, 0, VERTEX_SIZE, 0, 0, 0, 0},
    {"TEXCOORD", 0, DXPACK_FORMAT_FLOAT16_2, 16, 0, VERTEX_SIZE, 0, 0, 0, 0},
    {"TANGENT", 0, DXPACK_FORMAT_FLOAT3, 20, 0, VERTEX_SIZE, 0, 0, 0, 0},
};
static const DxpackAttribute SKINNED_VALUES[] = {
    {"POSITION", WHOLE(floats), DXPACK_FLOAT32, {0, 0, {2, 2, 2}, {-1, -1, -1}}},
    {"NORMAL", WHOLE(doubles), DXPACK_FLOAT64, {0}},
    {"BLENDWEIGHT", WHOLE(floats), DXPACK_FLOAT32, {0}},
    {"TEXCOORD", WHOLE(floats), DXPACK_FLOAT32, {0}},
    {"TANGENT", WHOLE(floats), DXPACK_FLOAT32, {0}},
};

static void vertices(size_t count) {
    static DxpackElement modern[5];
    static const DxpackOptions scales[5] = {{0, 0, {0.25f, 0.25f}, {0.125f}}};
    DxpackVertexPlan *plan;
    CHECK_OK(dxpack_vertices_encode(WHOLE(packed), SKINNED_VALUES, 5, SKINNED, 5, count, DXPACK_BIG_ENDIAN));
    CHECK_OK(dxpack_vertices_encode(WHOLE(packed), SKINNED_VALUES + 3, 2, SKINNED, 5, count, 0));
    CHECK_OK(dxpack_vertices_update(WHOLE(packed), SKINNED_VALUES, 5, SKINNED, 5, count, 0));
    keep(packed, VERTEX_SIZE * count);
    CHECK_OK(dxpack_attribute_decode(WHOLE(float_results), DXPACK_FLOAT32, WHOLE(packed), SKINNED, 5, "POSITION", count, scales));
    keep(float_results, 16 * count);
    CHECK_OK(dxpack_layout_for_d3d12(modern, 5, &(uint32_t){0}, SKINNED, 5));
    // Its vertices are larger.
    count = (count + 1) / 2;
    CHECK_OK(dxpack_vertices_transcode(WHOLE(results), modern, 5, 0, NULL, WHOLE(packed), SKINNED, 5, 0, scales, count, 0));
    keep(results, modern[0].stride * count);
    CHECK_OK(dxpack_vertex_plan_create_transcode(&plan, SKINNED, 5, 0, NULL, modern, 5, 0, NULL, 0));
    CHECK_OK(dxpack_vertex_plan_run(plan, &(DxpackBuffer){WHOLE(packed)}, 1, &(DxpackBuffer){WHOLE(results)}, 1, count));
    CHECK_OK(dxpack_vertex_plan_destroy(plan));
    keep(packed, VERTEX_SIZE * count);
}

// Weights that overlap another element have the plans with the most steps.
static void overlapping_weights(size_t count) {
    static const DxpackElement wide[] = {{"BLENDWEIGHT", 0, DXPACK_FORMAT_FLOAT4, 0, 0, 16, 0, 0, 0, 0}, {"COLOR", 0, DXPACK_FORMAT_FLOAT4, 0, 0, 16, 0, 0, 0, 0}};
    static const DxpackElement narrow[] = {{"BLENDWEIGHT", 0, DXPACK_FORMAT_XMUDECN4, 0, 0, 8, 0, 0, 0, 0}, {"COLOR", 0, DXPACK_FORMAT_XMUDECN4, 0, 0, 8, 0, 0, 0, 0}};
    static const DxpackElement bytes[] = {{"BLENDWEIGHT", 0, DXPACK_FORMAT_D3DCOLOR, 0, 0, 8, 0, 0, 0, 0}, {"COLOR", 0, DXPACK_FORMAT_XMUDECN4, 0, 0, 8, 0, 0, 0, 0}};
    CHECK_OK(dxpack_vertices_transcode(WHOLE(packed), narrow, 2, 0, NULL, WHOLE(floats), wide, 2, 0, NULL, count, 0));
    CHECK_OK(dxpack_vertices_transcode(WHOLE(results), bytes, 2, 0, NULL, WHOLE(packed), narrow, 1, 0, NULL, count, DXPACK_KEEP_MISSING));
    CHECK_OK(dxpack_attribute_update(WHOLE(packed), WHOLE(doubles), DXPACK_FLOAT64, bytes, 2, "BLENDWEIGHT", count, NULL));
    CHECK_OK(dxpack_attribute_update(WHOLE(packed), WHOLE(floats), DXPACK_FLOAT32, narrow, 2, "BLENDWEIGHT", count, NULL));
    keep(packed, 8 * count);
    static const DxpackOptions shrunk = {.scale = {0.01f}};
    CHECK_EQUAL(dxpack_attribute_update(WHOLE(packed), WHOLE(doubles), DXPACK_FLOAT64, narrow, 2, "COLOR", count, &shrunk), DXPACK_ERROR_OUT_OF_RANGE);
}

static void helpers(size_t count) {
    static const float matrix[16] = {2, 0, 0, 0, 0, 3, 0, 0, 10, 20, 4, 0};
    CHECK_OK(dxpack_quantize_weights(WHOLE(results), DXPACK_UINT8, WHOLE(floats), 4, count, 255));
    keep(results, 4 * count);
    CHECK_OK(dxpack_quantize_weights(WHOLE(results), DXPACK_UINT16, WHOLE(floats), 3, count, 65535));
    keep(results, 6 * count);
    static float scale[3], bias[3];
    CHECK_OK(dxpack_fit_range(WHOLE(scale), WHOLE(bias), WHOLE(floats), 3, count, DXPACK_FORMAT_SHORT4));
    keep(scale, sizeof scale);
    keep(bias, sizeof bias);
    CHECK_OK(dxpack_encode_best_octahedral(WHOLE(float_results), WHOLE(floats), count, 8));
    keep(float_results, 8 * count);
    CHECK_OK(dxpack_reconstruct_z(WHOLE(float_results), WHOLE(floats), count));
    keep(float_results, 12 * count);
    CHECK_OK(dxpack_encode_tangent_frame(WHOLE(float_results), WHOLE(floats), WHOLE(floats), count, 16));
    keep(float_results, 16 * count);
    CHECK_OK(dxpack_decode_tangent_frame((float*)results, sizeof results, WHOLE(float_results), WHOLE(floats), count));
    keep(results, 12 * count);
    CHECK_OK(dxpack_decode_octahedral(WHOLE(float_results), WHOLE(floats), count));
    keep(float_results, 12 * count);
    CHECK_OK(dxpack_encode_octahedral(WHOLE(float_results), WHOLE(floats), count));
    CHECK_OK(dxpack_transform_texcoords(WHOLE(float_results), WHOLE(float_results), 2, count, matrix, DXPACK_TTFF_COUNT3 | DXPACK_TTFF_PROJECTED));
    keep(float_results, 8 * count);
}

static void descriptions(size_t count) {
    static DxpackElement layout[16];
    static DxpackVertexElement9 declaration[16];
    static char file[4096];
    uint32_t number, length;
    CHECK_OK(dxpack_format_from_name(&number, "R11G11B10_SNORM"));
    CHECK_OK(dxpack_format_describe(WHOLE(text), number));
    CHECK_OK(dxpack_fvf_from_text(&number, "XYZ | NORMAL | TEX2"));
    CHECK_OK(dxpack_layout_from_fvf(layout, 16, &length, number));
    CHECK_OK(dxpack_layout_to_declaration(declaration, 16, &length, layout, length));
    CHECK_OK(dxpack_layout_from_declaration(layout, 16, &length, declaration, length));
    CHECK_OK(dxpack_layout_to_fmt(WHOLE(file), NULL, layout, length, NULL, 0));
    CHECK_OK(dxpack_layout_from_fmt(layout, 16, &length, file, strlen(file), 0));
    CHECK_OK(dxpack_layout_check(WHOLE(text), NULL, &number, layout, length, DXPACK_DEVICE_D3D12));
    CHECK_OK(dxpack_layout_describe(WHOLE(text), NULL, layout, length));
    keep(text, strlen(text));
    CHECK_OK(dxpack_layout_packed(layout, 16, &length, layout, length));
    static const char dump[] = "stride: 8\nelement[0]:\nSemanticName: A\nFormat: R32G32_FLOAT\nAlignedByteOffset: 0\n"
                               "vertex-data:\nvb0[0]+000 A: 0.1, 1.00000005960464477539062500000001e-40";
    CHECK_OK(dxpack_vertices_from_dump((uint8_t *)text, sizeof text, &length, dump, sizeof dump - 1, 0));
    keep(text, length);
    CHECK_OK(dxpack_indices_from_file((uint8_t *)text, sizeof text, &length, &number, "0 1 2", 5, DXPACK_FORMAT_R16_UINT));
    keep(text, length);
    // An error's text has a float in it.
    static const DxpackOptions strict = {0, DXPACK_OVERFLOW_ERROR, {0.01f}, {0}};
    CHECK_EQUAL(dxpack_encode(WHOLE(packed), 0, DXPACK_FORMAT_R8_UNORM, WHOLE(floats), 0, DXPACK_FLOAT32, count, &strict), DXPACK_ERROR_OUT_OF_RANGE);
    CHECK_OK(dxpack_last_error(WHOLE(text)));
}

static void tiles(size_t count) {
    static unsigned char image[3 * DXPACK_TILE_SIZE_IN_BYTES], cut[3 * DXPACK_TILE_SIZE_IN_BYTES];
    static DxpackTiling tiling;
    static const DxpackTiledResourceCoordinate origin;
    const DxpackResourceDesc desc = {DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, 128 + count % 200, 128, 1, 1, DXPACK_FORMAT_R32_FLOAT, {1, 0}, 0, 0};
    memcpy(image, floats, sizeof floats);
    CHECK_OK(dxpack_tiling(&tiling, &desc, 2, 0));
    CHECK_OK(dxpack_tiling_text(WHOLE(text), NULL, &tiling));
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t layout = i ? DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE : DXPACK_TILE_LAYOUT_LINEAR;
        CHECK_OK(dxpack_cut_tiles(WHOLE(cut), WHOLE(image), 0, 0, &tiling, &origin, NULL, layout));
        CHECK_OK(dxpack_join_tiles(WHOLE(image), 0, 0, WHOLE(cut), &tiling, &origin, NULL, layout));
        keep(cut, 4096), keep(image, 4096);
    }
}

static void textures(size_t count) {
    static const uint32_t formats[] = {DXPACK_FORMAT_DXT1, DXPACK_FORMAT_BC3_UNORM_SRGB, DXPACK_FORMAT_BC5S, DXPACK_FORMAT_BC7_UNORM,
                                       DXPACK_FORMAT_BC6H_UF16, DXPACK_FORMAT_NV12, DXPACK_FORMAT_CXV8U8};
    static const DxpackOptions options = {4, DXPACK_OVERFLOW_ERROR, {0}, {0}};
    const uint32_t width = (uint32_t)(count + 7) / 8;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (i < 4) CHECK_OK(dxpack_encode_image(WHOLE(packed), 0, 0, formats[i], WHOLE(floats), 0, 0, DXPACK_FLOAT32, width, 5, 1, &options));
        CHECK_OK(dxpack_decode_image(WHOLE(results), 0, 0, DXPACK_FLOAT64, WHOLE(packed), 0, 0, formats[i], width, 5, 1, &options));
        CHECK_OK(dxpack_decode_image(WHOLE(float_results), 0, 0, DXPACK_FLOAT32, WHOLE(packed), 0, 0, formats[i], width, 5, 1, &options));
        keep(results, 160 * width), keep(float_results, 80 * width);
        CHECK_OK(dxpack_preview_image(WHOLE(results), WHOLE(packed), 0, formats[i], width, 5, 1));
    }
    const DxpackTextureDesc top = {DXPACK_FORMAT_DXT1, width, 5, 1, 1, 1, 0, 0, 0}, chain = {DXPACK_FORMAT_BC7_UNORM_SRGB, width, 5, 1, 0, 1, 0, 0, 0};
    DxpackDdsHeader header;
    for (size_t i = 0; i < 2; i++) {
        DxpackTextureDesc floats_top = top;
        floats_top.format = i ? DXPACK_FORMAT_BC6H_UF16 : DXPACK_FORMAT_XMFLOAT3SE;
        CHECK_OK(dxpack_texture_convert(WHOLE(results), &chain, WHOLE(packed), &floats_top, NULL));
    }
    CHECK_OK(dxpack_texture_convert(WHOLE(results), &chain, WHOLE(packed), &top, NULL));
    keep(results, 8 * width);
    CHECK_OK(dxpack_dds_write_header((uint8_t *)results, sizeof results, NULL, &chain, 0));
    CHECK_OK(dxpack_dds_read_header(&header, WHOLE(results), NULL));
}

typedef struct {
    const char *name;
    void (*call)(size_t count);
} Kind;

#define KIND(call) {#call, call}
static const Kind KINDS[] = {KIND(single_vectors), KIND(streams), KIND(directxmath_batches), KIND(srgb), KIND(every_format), KIND(images),
                             KIND(vertices), KIND(overlapping_weights), KIND(helpers), KIND(descriptions), KIND(tiles), KIND(textures)};

// Runs `test` in a new process, where its calls are the first if this one has made none.
static inline void in_child(void (*test)(const Kind *), const Kind *kind) {
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        test(kind);
        fflush(stdout);
        _exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child);
    if (WIFSIGNALED(status)) fprintf(stderr, "%s: %s\n", kind->name, strsignal(WTERMSIG(status)));
    check_that(status == 0, kind->name, __FILE__, __LINE__);
}
