// Text dumps, index files, edited layouts and a stride of 0, through the C interface.

#include "check.h"

#define HEAD                                                                                    \
    "stride: 16\nelement[0]:\n SemanticName: ATTRIBUTE\n RemappedSemanticName: POSITION\n"      \
    " Format: R32G32B32_FLOAT\n AlignedByteOffset: 0\n"
#define FILE_OF(text) text, sizeof text - 1

static void test_dump(void) {
    const char dump[] = HEAD "vertex-data:\n\nvb0[0]+000 ATTRIBUTE: 1, 2.5, -3\n";
    const float expected[4] = {1, 2.5f, -3, 0};
    DxpackElement layout[1];
    uint8_t vertex[16];
    uint32_t count;
    CHECK_OK(dxpack_layout_from_dump(layout, 1, &count, FILE_OF(dump)));
    CHECK(count == 1 && layout[0].stride == 16);
    CHECK_OK(dxpack_vertices_from_dump(NULL, 0, &count, FILE_OF(dump), DXPACK_LOWEST_SLOT));
    CHECK_EQUAL(count, 16);
    CHECK_OK(dxpack_vertices_from_dump(vertex, 16, &count, FILE_OF(dump), 0));
    CHECK(!memcmp(vertex, expected, 16));
    CHECK_FAILS(dxpack_vertices_from_dump(vertex, 16, &count, FILE_OF(dump), 1), DXPACK_ERROR_NOT_FOUND, "slot 1");
    CHECK_FAILS(dxpack_vertices_from_dump(vertex, 16, &count, dump, sizeof dump - 6, 0), DXPACK_ERROR_INVALID_TEXT, "line 9");
}

static void test_indices(void) {
    const char dump[] = "topology: trianglestrip\nformat: DXGI_FORMAT_R16_UINT\n\n0\n1\n2\n3\n65535\n4\n5\n6\n";
    const uint32_t expected[9] = {0, 1, 2, 1, 3, 2, 4, 5, 6};
    uint8_t indices[16];
    uint32_t corners[9], count, type;
    CHECK_OK(dxpack_indices_from_file(indices, 16, &count, &type, FILE_OF(dump), 0));
    CHECK(count == 16 && type == DXPACK_UINT16);
    CHECK_OK(dxpack_triangles(corners, 9, &count, indices, 16, type, DXPACK_TOPOLOGY_TRIANGLESTRIP));
    CHECK(count == 9 && !memcmp(corners, expected, sizeof expected));
    CHECK_FAILS(dxpack_indices_from_file(indices, 16, &count, &type, "\1\0\2\0", 4, 0), DXPACK_ERROR_INVALID_ARGUMENT, "format");
}

static void test_edits(void) {
    const DxpackElement colour = {"COLOR", 0, DXPACK_FORMAT_D3DCOLOR, DXPACK_APPEND_ALIGNED_ELEMENT, 0, 0, 0, 0, 0, 0};
    DxpackElement layout[2];
    char text[DXPACK_TEXT_SIZE];
    uint32_t count;
    CHECK_OK(dxpack_layout_from_fmt(layout, 2, &count, FILE_OF(HEAD), 0));
    CHECK_OK(dxpack_layout_remapped(layout, 2, &count, layout, count, FILE_OF(HEAD)));
    CHECK_OK(dxpack_layout_with_element(layout, 2, &count, layout, count, &colour));
    CHECK(!strcmp(layout[0].semantic, "POSITION") && layout[1].offset == 16 && layout[0].stride == 20);
    CHECK_OK(dxpack_layout_renamed(layout, 2, &count, layout, count, "color", "TEXCOORD3"));
    CHECK_OK(dxpack_layout_without(layout, 2, &count, layout, count, "position"));
    CHECK(count == 1 && layout[0].index == 3 && layout[0].offset == 16);
    CHECK_OK(dxpack_layout_packed(layout, 2, &count, layout, count));
    CHECK(layout[0].offset == 0 && layout[0].stride == 4);
    CHECK_OK(dxpack_fmt_with_value(text, sizeof text, NULL, FILE_OF(HEAD), "format", "DXGI_FORMAT_R32_UINT"));
    CHECK(strstr(text, "\nformat: DXGI_FORMAT_R32_UINT\n") != NULL);
}

static void test_stride_zero(void) {
    const DxpackElement colour = {"COLOR", 0, DXPACK_FORMAT_R8G8B8A8_UNORM, 0, 0, DXPACK_STRIDE_ZERO, 0, 0, 0, 0};
    uint8_t red[4] = {255, 0, 0, 255};
    float values[3][4];
    CHECK_OK(dxpack_attribute_decode(values, sizeof values, DXPACK_FLOAT32, red, 4, &colour, 1, "COLOR", 3, NULL));
    CHECK(values[2][0] == 1 && values[2][1] == 0);
    values[2][1] = 1;
    CHECK_FAILS(dxpack_attribute_update(red, 4, values, sizeof values, DXPACK_FLOAT32, &colour, 1, "COLOR", 3, NULL),
                DXPACK_ERROR_CONFLICT, "vertex 2");
}

int main(void) {
    test_dump();
    test_indices();
    test_edits();
    test_stride_zero();
    return 0;
}
