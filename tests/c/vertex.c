// Vertex layouts and buffers through the C interface.

#include "check.h"

#define APPEND DXPACK_APPEND_ALIGNED_ELEMENT

static DxpackAttribute attribute(const char *name, void *values, size_t size, uint32_t type) {
    DxpackAttribute made = {name, values, size, type, {0, 0, {0}, {0}}};
    return made;
}

static void test_fvf(void) {
    const uint32_t fvf = DXPACK_FVF_XYZ | DXPACK_FVF_NORMAL | DXPACK_FVF_DIFFUSE | DXPACK_FVF_TEX2 |
                         DXPACK_FVF_TEXCOORDSIZE2(0) | DXPACK_FVF_TEXCOORDSIZE1(1);
    DxpackElement layout[15];
    DxpackVertexElement9 declaration[16];
    char text[DXPACK_TEXT_SIZE];
    uint32_t count, number;
    CHECK_OK(dxpack_layout_from_fvf(NULL, 0, &count, fvf));
    CHECK_FAILS(dxpack_layout_from_fvf(layout, 4, &count, fvf), DXPACK_ERROR_BUFFER_TOO_SMALL, "needs 5");
    CHECK_OK(dxpack_layout_from_fvf(layout, COUNT_OF(layout), &count, fvf));
    CHECK(count == 5 && layout[3].offset == 28 && layout[4].offset == 36 && layout[4].stride == 40);
    CHECK_OK(dxpack_layout_find(&number, layout, count, "texcoord1"));
    CHECK_EQUAL(layout[number].format, DXPACK_FORMAT_R32_FLOAT);

    CHECK_OK(dxpack_layout_to_declaration(declaration, 16, &number, layout, count));
    CHECK(number == 6 && declaration[5].Stream == 0xFF && declaration[5].Type == DXPACK_DECLTYPE_UNUSED);
    CHECK(declaration[2].Type == DXPACK_DECLTYPE_D3DCOLOR && declaration[2].Usage == DXPACK_DECLUSAGE_COLOR);
    CHECK_OK(dxpack_layout_from_declaration(layout, 15, &count, declaration, 16));
    CHECK_OK(dxpack_layout_to_fvf(&number, layout, count));
    CHECK_EQUAL(number, 0xC0252);

    CHECK_OK(dxpack_fvf_to_text(text, sizeof text, NULL, fvf));
    CHECK(!strcmp(text, "XYZ | NORMAL | DIFFUSE | TEX2 | TEXCOORDSIZE2(0) | TEXCOORDSIZE1(1)"));
    CHECK_OK(dxpack_fvf_vertex_size(&number, DXPACK_FVF_XYZB5));
    CHECK_EQUAL(number, 32);
    CHECK_OK(dxpack_fvf_texcoord_size(&number, 1, 7));
    CHECK_EQUAL(number, DXPACK_FVF_TEXCOORDSIZE1(7));
    CHECK_FAILS(dxpack_layout_from_fvf(layout, 15, &count, 1), DXPACK_ERROR_INVALID_LAYOUT, "reserved");
}

// The header's constants are literals, so they are compared with what the library parses.
#define CHECK_FLAG(flag) (CHECK_OK(dxpack_fvf_from_text(&code, #flag)), CHECK_EQUAL(code, DXPACK_FVF_##flag))

static void test_fvf_constants(void) {
    uint32_t code;
    CHECK_FLAG(XYZ), CHECK_FLAG(XYZRHW), CHECK_FLAG(XYZW), CHECK_FLAG(XYZB1), CHECK_FLAG(XYZB2);
    CHECK_FLAG(XYZB3), CHECK_FLAG(XYZB4), CHECK_FLAG(XYZB5), CHECK_FLAG(NORMAL), CHECK_FLAG(PSIZE);
    CHECK_FLAG(DIFFUSE), CHECK_FLAG(SPECULAR), CHECK_FLAG(LASTBETA_UBYTE4), CHECK_FLAG(LASTBETA_D3DCOLOR);
    CHECK_FLAG(TEX0), CHECK_FLAG(TEX1), CHECK_FLAG(TEX2), CHECK_FLAG(TEX3), CHECK_FLAG(TEX4);
    CHECK_FLAG(TEX5), CHECK_FLAG(TEX6), CHECK_FLAG(TEX7), CHECK_FLAG(TEX8), CHECK_FLAG(TEXCOORDSIZE1(7));
    CHECK_FLAG(TEXCOORDSIZE2(1)), CHECK_FLAG(TEXCOORDSIZE3(2)), CHECK_FLAG(TEXCOORDSIZE4(0));
}

static void test_input_elements(void) {
    DxpackInputElementDesc descs[] = {
        {"POSITION", 0, 6, 0, APPEND, 0, 0}, {"COLOR", 0, 28, 1, APPEND, 1, 2},
        {"NORMAL", 0, 6, 0, APPEND, 0, 0}, {"TEXCOORD", 0, 34, 1, APPEND, 1, 2}};
    DxpackElement layout[4];
    char text[DXPACK_TEXT_SIZE];
    uint32_t count, errors;
    CHECK_OK(dxpack_layout_from_input_elements(layout, 4, &count, descs, 4));
    CHECK(layout[2].offset == 12 && layout[2].stride == 24 && layout[3].offset == 4 && layout[3].stride == 8);
    CHECK_OK(dxpack_layout_to_input_elements(descs, 4, &count, layout, 4));
    CHECK(!strcmp(descs[3].SemanticName, "TEXCOORD") && descs[3].AlignedByteOffset == 4);
    CHECK_OK(dxpack_layout_describe(text, sizeof text, NULL, layout, 4));
    CHECK(strstr(text, "slot 1: stride 8, per instance, step rate 2"));

    descs[0].AlignedByteOffset = 2;
    CHECK_FAILS(dxpack_layout_from_input_elements(layout, 4, &count, descs, 4), DXPACK_ERROR_INVALID_LAYOUT, "POSITION0");
    layout[2].format = DXPACK_FORMAT_DEC3N;
    CHECK_FAILS(dxpack_layout_to_input_elements(descs, 4, &count, layout, 4), DXPACK_ERROR_INEXPRESSIBLE, "DEC3N");
    CHECK_OK(dxpack_layout_check(text, sizeof text, NULL, &errors, layout, 4, DXPACK_DEVICE_D3D12));
    CHECK(errors == 1 && !strcmp(text, "error: NORMAL0: DEC3N has no DXGI format\n"));
    layout[2].stride = 32;
    CHECK_FAILS(dxpack_layout_from_elements(layout, 4, &count, layout, 4), DXPACK_ERROR_INVALID_LAYOUT, "two strides");
}

static void test_fmt(void) {
    const char file[] = "stride: 8\r\nvertex count: 3\r\nelement[0]:\r\n SemanticName: NORMAL\r\n"
                        " Format: R32_UINT\r\n AlignedByteOffset: 4\r\n ByteWidth: 4\r\n";
    DxpackElement layout[1];
    char text[DXPACK_TEXT_SIZE];
    uint32_t count;
    CHECK_OK(dxpack_layout_from_fmt(layout, 1, &count, file, strlen(file), DXPACK_LOWEST_SLOT));
    layout[0].format = DXPACK_FORMAT_DEC3N;
    CHECK_OK(dxpack_layout_to_fmt(text, sizeof text, NULL, layout, 1, file, strlen(file)));
    CHECK(strstr(text, "  Format: R32_UINT\n") && strstr(text, "  RealFormat: R10G10B10X2_SNORM\n") && strstr(text, "  ByteWidth: 4\n"));
    CHECK_OK(dxpack_fmt_value(text, sizeof text, NULL, file, strlen(file), "vertex count"));
    CHECK(!strcmp(text, "3"));
    CHECK_FAILS(dxpack_layout_from_fmt(layout, 1, &count, "\nstride 8", 9, 0), DXPACK_ERROR_INVALID_TEXT, "line 2");
}

static void test_real_fmt(void) {
    const char file[] = "stride: 16\nprefix: K\366rper\nelement[0]:\n SemanticName: BLENDINDICES\n Format: R8_UINT # eight\n"
                        " AlignedByteOffset: 0\n RemappedSemanticName: BONES\n"
                        "element[1]:\n SemanticName: GR\326SSE\n Format: R33_ODD\n AlignedByteOffset: 8\n";
    DxpackElement layout[2];
    char text[DXPACK_TEXT_SIZE];
    uint8_t bones[8];
    uint32_t count;
    CHECK_OK(dxpack_layout_from_fmt(layout, 2, &count, file, strlen(file), 1));
    CHECK(layout[0].repeat == 8 && layout[0].stride == 16 && !strcmp(layout[1].semantic, "GR\326SSE"));
    CHECK_OK(dxpack_layout_to_fmt(text, sizeof text, NULL, layout, 2, file, strlen(file)));
    CHECK(strstr(text, "prefix: K\366rper\n") && strstr(text, "SemanticIndex: 0\n  RemappedSemanticName: BONES\n"));
    CHECK(strstr(text, "GR\326SSE") && strstr(text, "Format: R33_ODD\n") && !strstr(text, "FormatRepeat"));
    CHECK_OK(dxpack_fmt_value(text, sizeof text, NULL, file, strlen(file), "prefix"));
    CHECK(!strcmp(text, "K\366rper"));
    CHECK_FAILS(dxpack_attribute_decode(bones, 8, DXPACK_UINT8, file, sizeof file, layout, 2, "BLENDINDICES", 1, NULL),
                DXPACK_ERROR_INVALID_ARGUMENT, "text");
}

static void test_descriptions_that_mislead(void) {
    const uint8_t big[] = {0, 0, 0, 12, 4, 0, 10, 0, 0, 0xFF, 0, 0, 17, 0, 0, 0};
    const DxpackInputElementDesc descs[] = {{"A", 0, 16, 0, 0, 0, 0}, {"A", 0, 16, 0, 8, 0, 0}, {"B", 0, 189, 0, 0, 0, 0}};
    DxpackElement layout[2];
    uint32_t count, format;
    CHECK_FAILS(dxpack_layout_from_declaration(layout, 2, &count, (const DxpackVertexElement9 *)(const void *)big, 64),
                DXPACK_ERROR_INVALID_LAYOUT, "DXPACK_BIG_ENDIAN");
    CHECK_OK(dxpack_layout_from_declaration_bytes(layout, 2, &count, big, sizeof big, DXPACK_BIG_ENDIAN));
    CHECK(count == 1 && layout[0].offset == 12 && layout[0].stride == 16);
    layout[0].format = DXPACK_FORMAT_A8L8;
    CHECK_OK(dxpack_layout_for_d3d12(layout + 1, 1, &count, layout, 1));
    CHECK_EQUAL(layout[1].format, DXPACK_FORMAT_R8G8_UNORM);
    CHECK_FAILS(dxpack_layout_from_input_elements(layout, 2, &count, descs, 2), DXPACK_ERROR_INVALID_LAYOUT, "same semantic");
    CHECK_FAILS(dxpack_layout_from_input_elements(layout, 2, &count, descs + 2, 1), DXPACK_ERROR_INVALID_LAYOUT, "Xbox");
    CHECK_FAILS(dxpack_format_from_name(&format, "R5G6B5_UNORM"), DXPACK_ERROR_UNKNOWN_FORMAT, "DXGI_FORMAT_R5G6B5_UNORM");
}

static const DxpackElement skinned[] = {
    {"NORMAL", 0, DXPACK_FORMAT_DEC3N, APPEND, 0, 12, 0, 0, 0, 0},
    {"BLENDINDICES", 0, DXPACK_FORMAT_R8_UINT, APPEND, 0, 0, 6, 0, 0, 0}};

static void test_buffers(void) {
    uint32_t vertex[3] = {0xDFF00200, 0x04030201, 0xAAAA0605}, made[3] = {9, 9, 9};
    float normal[3];
    double wide[3];
    uint8_t bones[6];
    DxpackAttribute both[2];
    both[0] = attribute("normal", normal, sizeof normal, DXPACK_FLOAT32);
    both[1] = attribute("BLENDINDICES0", bones, sizeof bones, DXPACK_UINT8);
    CHECK_OK(dxpack_vertices_decode(both, 2, vertex, 10, skinned, 2, 1, 0));
    CHECK(normal[0] == -1 && normal[1] == 0 && normal[2] == 1 && bones[0] == 1 && bones[5] == 6);
    CHECK_OK(dxpack_vertices_encode(made, sizeof made, both, 2, skinned, 2, 1, 0));
    CHECK(made[0] == 0x1FF00201 && made[1] == 0x04030201 && made[2] == 0x0605);
    normal[2] = 0;
    CHECK_OK(dxpack_vertices_update(vertex, sizeof vertex, both, 2, skinned, 2, 1, 0));
    CHECK(vertex[0] == 0xC0000200 && vertex[2] == 0xAAAA0605);

    CHECK_OK(dxpack_attribute_decode(wide, sizeof wide, DXPACK_FLOAT64, vertex, 12, skinned, 2, "NORMAL", 1, NULL));
    wide[1] = 1;
    CHECK_OK(dxpack_attribute_update(vertex, 12, wide, sizeof wide, DXPACK_FLOAT64, skinned, 2, "NORMAL", 1, NULL));
    CHECK_EQUAL(vertex[0], 0xC007FE00);

    CHECK_FAILS(dxpack_vertices_update(vertex, 9, both, 2, skinned, 2, 1, 0), DXPACK_ERROR_BUFFER_TOO_SMALL, "need 10 bytes");
    CHECK_FAILS(dxpack_vertices_update(vertex, 12, both, 2, skinned, 2, SIZE_MAX, 0), DXPACK_ERROR_BUFFER_TOO_SMALL, "too short");
    CHECK_FAILS(dxpack_vertices_update(vertex, 12, both, 2, skinned, SIZE_MAX, 1, 0), DXPACK_ERROR_LIMIT_EXCEEDED, "1024");
    CHECK_FAILS(dxpack_vertices_update(vertex, 12, both, 2, skinned, 2, 1, DXPACK_FLIP), DXPACK_ERROR_INVALID_ARGUMENT, "flags");
    CHECK_FAILS(dxpack_vertices_update(NULL, 12, both, 2, skinned, 2, 1, 0), DXPACK_ERROR_NULL_POINTER, "dst");
    both[1].size = 5;
    CHECK_FAILS(dxpack_vertices_update(vertex, 12, both, 2, skinned, 2, 1, 0), DXPACK_ERROR_BUFFER_TOO_SMALL, "BLENDINDICES0");
    both[1] = attribute("BLENDINDICES", vertex, 6, DXPACK_UINT8);
    CHECK_FAILS(dxpack_vertices_update(vertex, 12, both, 2, skinned, 2, 1, 0), DXPACK_ERROR_OVERLAP, "overlap");
    both[1].name = "TANGENT";
    CHECK_FAILS(dxpack_vertices_update(vertex, 12, both, 2, skinned, 2, 1, 0), DXPACK_ERROR_NOT_FOUND, "TANGENT");
    CHECK_EQUAL(vertex[0], 0xC007FE00);
}

static void test_transcode(void) {
    const uint32_t vertex[3] = {0x1FF00201, 0, 0};
    DxpackElement target[1];
    int16_t result[4];
    uint32_t count;
    CHECK_OK(dxpack_layout_for_d3d12(target, 1, &count, skinned, 1));
    CHECK_EQUAL(target[0].format, DXPACK_FORMAT_R16G16B16A16_SNORM);
    CHECK_OK(dxpack_vertices_transcode(result, 8, target, 1, 0, NULL, vertex, 12, skinned, 2, 0, NULL, 1, DXPACK_KEEP_MISSING));
    CHECK(result[0] == -32767 && result[1] == 0 && result[2] == 32767 && result[3] == 32767);
}

static void test_helpers(void) {
    const float matrix[16] = {2, 0, 0, 0, 0, 3, 0, 0, 10, 20, 4, 0}, down[3] = {0, 0, -1}, halves[4] = {0.5f, 0.5f};
    float uv[2] = {1, 2}, normal[3];
    uint8_t weights[4];
    CHECK_OK(dxpack_transform_texcoords(uv, 8, uv, 8, 2, 1, matrix, DXPACK_TTFF_COUNT3 | DXPACK_TTFF_PROJECTED));
    CHECK(uv[0] == 3 && uv[1] == 6.5f);
    CHECK_OK(dxpack_transform_texcoords(uv, 8, (const float[]){1, 2, 4}, 12, 3, 1, matrix, DXPACK_TTFF_PROJECTED));
    CHECK(uv[0] == 0.25f && uv[1] == 0.5f);
    CHECK_FAILS(dxpack_transform_texcoords(normal, 8, uv, 8, 2, 1, matrix, 3), DXPACK_ERROR_BUFFER_TOO_SMALL, "needs 12");
    CHECK_OK(dxpack_encode_octahedral(uv, 8, down, 12, 1));
    CHECK_OK(dxpack_decode_octahedral(normal, 12, uv, 8, 1));
    CHECK(normal[0] == 0 && normal[1] == 0 && normal[2] == -1);
    CHECK_OK(dxpack_quantize_weights(weights, 4, DXPACK_UINT8, halves, 16, 4, 1, 255));
    CHECK(weights[0] == 128 && weights[1] == 127 && weights[2] == 0 && weights[3] == 0);
}

static void test_packing(void) {
    const float box[6] = {-1, 5, 2, 3, 5, 10}, up[3] = {0, 0, 2}, mirrored[4] = {1, 0, 0, -1}, xy[2] = {1, 1};
    DxpackOptions fitted = {.channels = 3};
    uint16_t codes[8];
    float normal[3], tangent[4], turn[4], point[2];
    CHECK_OK(dxpack_fit_range(fitted.scale, 16, fitted.bias, 16, box, sizeof box, 3, 2, DXPACK_FORMAT_USHORT4N));
    CHECK(fitted.scale[0] == 4 && fitted.scale[1] == 1 && fitted.bias[0] == -1 && fitted.bias[1] == 5);
    CHECK_OK(dxpack_encode(codes, sizeof codes, 0, DXPACK_FORMAT_USHORT4N, box, sizeof box, 0, DXPACK_FLOAT32, 2, &fitted));
    CHECK(codes[0] == 0 && codes[1] == 0 && codes[4] == 65535 && codes[5] == 0 && codes[6] == 65535);
    CHECK_FAILS(dxpack_fit_range(normal, 12, normal, 12, box, sizeof box, 3, 2, DXPACK_FORMAT_DEC3N), DXPACK_ERROR_OVERLAP, "scale and bias");
    CHECK_OK(dxpack_reconstruct_z(normal, 12, xy, 8, 1));
    CHECK(normal[0] == 1 && normal[1] == 1 && normal[2] == 0);
    CHECK_OK(dxpack_encode_best_octahedral(point, 8, (const float[]){-9, 1, 1}, 12, 1, 2));
    CHECK(point[0] == -1 && point[1] == 0);
    CHECK_FAILS(dxpack_encode_best_octahedral(point, 8, up, 12, 1, 17), DXPACK_ERROR_INVALID_ARGUMENT, "2 to 16");
    CHECK_OK(dxpack_encode_tangent_frame(turn, 16, up, 12, mirrored, 16, 1, 16));
    CHECK(turn[0] == 0 && turn[1] == 0 && turn[2] == 0 && turn[3] == -1);
    CHECK_OK(dxpack_decode_tangent_frame(normal, 12, tangent, 16, turn, 16, 1));
    CHECK(normal[2] == 1 && tangent[0] == 1 && tangent[3] == -1);
}

static void test_real_mesh(void) {
    enum { DECLARATION = 128, FIRST = 30552, COUNT = 11002, SIZE = 28 * COUNT };
    static float values[5][3 * COUNT];
    static unsigned char encoded[SIZE];
    size_t size;
    unsigned char *file = read_corpus("data/sdkmesh/Squid.sdkmesh", &size);
    DxpackElement layout[5];
    DxpackAttribute all[5];
    uint32_t count;
    CHECK_OK(dxpack_layout_from_declaration(layout, 5, &count, (const DxpackVertexElement9 *)(file + DECLARATION), 32));
    for (int i = 0; i < 5; i++) all[i] = attribute(layout[i].semantic, values[i], sizeof values[i], DXPACK_FLOAT32);
    CHECK_OK(dxpack_vertices_decode(all, 5, file + FIRST, SIZE, layout, count, COUNT, 0));
    CHECK(values[1][2] == (float)(-498 / 511.0) && values[2][0] == (float)0.14343262);
    CHECK_OK(dxpack_vertices_encode(encoded, SIZE, all, 5, layout, count, COUNT, 0));
    CHECK(!memcmp(encoded, file + FIRST, SIZE));
    free(file);
}

int main(void) {
    test_fvf();
    test_fvf_constants();
    test_input_elements();
    test_fmt();
    test_real_fmt();
    test_descriptions_that_mislead();
    test_buffers();
    test_transcode();
    test_helpers();
    test_packing();
    test_real_mesh();
    return 0;
}
