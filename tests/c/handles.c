// Converters and vertex plans. tests/c/host has what their runs do to memory.

#include "check.h"

static void converters(void) {
    DxpackConverter *decoder, *encoder, *between = NULL;
    const DxpackConvertOptions bgr = {.flags = DXPACK_SWIZZLE(B, G, R, NONE) | DXPACK_SRC_8IN32};
    const DxpackConvertOptions big = {.flags = DXPACK_DST_BIG_ENDIAN};
    CHECK_OK(dxpack_converter_create(&decoder, 0, DXPACK_INT32, DXPACK_FORMAT_UBYTE4, 0, &bgr));
    CHECK_OK(dxpack_converter_create(&encoder, DXPACK_FORMAT_R16_UINT, 0, 0, DXPACK_INT32, &big));

    uint8_t records[9] = {1, 2, 3, 4, 9, 5, 6, 7, 8}, packed[4];
    int32_t values[6];
    CHECK_OK(dxpack_converter_run(decoder, values, sizeof values, 0, records, 9, 5, 2));
    CHECK_ARRAY(values, 2, 3, 4, 6, 7, 8);
    CHECK_OK(dxpack_converter_run(encoder, packed, 4, 0, values, sizeof values, 12, 2));
    CHECK_ARRAY(packed, 0, 2, 0, 6);
    const DxpackImage dst = {values, sizeof values, 0, DXPACK_INT32, 1, 2, 0, 0, 0, 0};
    const DxpackImage src = {records, 9, DXPACK_FORMAT_UBYTE4, 0, 1, 2, 0, 0, -5, 0};
    CHECK_OK(dxpack_converter_run_image(decoder, &dst, &src));
    CHECK_ARRAY(values, 6, 7, 8, 2, 3, 4);

    values[1] = 65536;
    CHECK_FAILS(dxpack_converter_run(encoder, packed, 4, 0, values, sizeof values, 0, 2), DXPACK_ERROR_OUT_OF_RANGE, "index 1");
    CHECK_ARRAY(packed, 0, 2, 0, 6);
    CHECK_FAILS(dxpack_converter_run_image(encoder, &dst, &src), DXPACK_ERROR_INVALID_ARGUMENT, "not the converter's");
    CHECK_FAILS(dxpack_converter_create(&between, 0, DXPACK_FLOAT32, 0, DXPACK_FLOAT64, NULL), DXPACK_ERROR_INVALID_ARGUMENT, "format");
    CHECK_FAILS(dxpack_converter_create(&between, 0, DXPACK_FLOAT32, DXPACK_FORMAT_UBYTE4, 0, &big), DXPACK_ERROR_INVALID_ARGUMENT, "flags");
    CHECK(between == NULL);
    CHECK_OK(dxpack_converter_destroy(between));
    CHECK_OK(dxpack_converter_destroy(decoder));
    CHECK_OK(dxpack_converter_destroy(encoder));
}

static void vertex_plans(void) {
    DxpackElement layout[] = {{"NORMAL", 0, DXPACK_FORMAT_DEC3N, 0, 0, 12, 0, 0, 0, 0}, {"BLENDINDICES", 0, DXPACK_FORMAT_UBYTE4, 4, 0, 12, 0, 0, 0, 0}};
    char name[] = "NORMAL";
    const DxpackAttribute attributes[] = {{name, NULL, 0, DXPACK_FLOAT32, {0}}, {"BLENDINDICES", NULL, 0, DXPACK_UINT16, {0}}};
    DxpackVertexPlan *decode, *encode, *update, *transcode;
    CHECK_FAILS(dxpack_vertex_plan_create(&decode, 0, attributes, 2, layout, 2, 0), DXPACK_ERROR_INVALID_ARGUMENT, "operation");
    CHECK_OK(dxpack_vertex_plan_create(&decode, DXPACK_VERTICES_DECODE, attributes, 2, layout, 2, 0));
    CHECK_OK(dxpack_vertex_plan_create(&encode, DXPACK_VERTICES_ENCODE, attributes, 2, layout, 2, 0));
    CHECK_OK(dxpack_vertex_plan_create(&update, DXPACK_VERTICES_UPDATE, attributes, 2, layout, 2, DXPACK_OVERFLOW_CLAMP));
    CHECK_OK(dxpack_vertex_plan_create_transcode(&transcode, layout, 2, 0, NULL, layout, 2, 0, NULL, DXPACK_DST_8IN32));
    // A plan keeps nothing that it was given.
    memset(layout, 0, sizeof layout);
    name[0] = 0;

    uint32_t vertex[3] = {0xDFF00200, 0x04030201, 0xAAAAAAAA}, made[3] = {9, 9, 9};
    float normal[3];
    uint16_t bones[4];
    const DxpackBuffer arrays[] = {{normal, sizeof normal}, {bones, sizeof bones}}, old = {vertex, 12}, new = {made, 12};
    CHECK_OK(dxpack_vertex_plan_run(decode, arrays, 2, &old, 1, 1));
    CHECK_ARRAY(normal, -1, 0, 1);
    CHECK_ARRAY(bones, 1, 2, 3, 4);
    CHECK_OK(dxpack_vertex_plan_run(encode, &new, 1, arrays, 2, 1));
    CHECK_ARRAY(made, 0x1FF00201, 0x04030201, 0);
    bones[0] = 300;
    CHECK_FAILS(dxpack_vertex_plan_run(encode, &new, 1, arrays, 2, 1), DXPACK_ERROR_OUT_OF_RANGE, "300");
    CHECK_OK(dxpack_vertex_plan_run(update, &old, 1, arrays, 2, 1));
    CHECK_ARRAY(vertex, 0xDFF00200, 0x040302FF, 0xAAAAAAAA);
    CHECK_OK(dxpack_vertex_plan_run(transcode, &new, 1, &old, 1, 1));
    CHECK_EQUAL(made[1], 0xFF020304);

    CHECK_FAILS(dxpack_vertex_plan_run(decode, arrays, 1, &old, 1, 1), DXPACK_ERROR_INVALID_ARGUMENT, "2");
    CHECK_FAILS(dxpack_vertex_plan_run(decode, arrays, 2, &old, 1, 2), DXPACK_ERROR_BUFFER_TOO_SMALL, "12");
    CHECK_FAILS(dxpack_vertex_plan_run(transcode, &old, 1, &old, 1, 1), DXPACK_ERROR_OVERLAP, "overlap");
    const DxpackBuffer missing = {NULL, 12};
    CHECK_FAILS(dxpack_vertex_plan_run(transcode, &missing, 1, &old, 1, 1), DXPACK_ERROR_NULL_POINTER, "null");
    DxpackVertexPlan *plans[] = {decode, encode, update, transcode, NULL};
    for (size_t i = 0; i < COUNT_OF(plans); i++) CHECK_OK(dxpack_vertex_plan_destroy(plans[i]));
}

int main(void) {
    converters();
    vertex_plans();
    return 0;
}
