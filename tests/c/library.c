// The version, the SIMD level and the error text.

#include "check.h"

int main(void) {
    char text[DXPACK_TEXT_SIZE] = "x";
    CHECK_OK(dxpack_last_error(text, sizeof text));
    CHECK(strcmp(text, "") == 0);

    CHECK_FAILS(dxpack_version(text, 2), DXPACK_ERROR_BUFFER_TOO_SMALL, "room for 2, and needs");
    CHECK_FAILS(dxpack_version(NULL, 9), DXPACK_ERROR_NULL_POINTER, "dst is null");

    // Neither a success nor a bad request for the text replaces it.
    CHECK_OK(dxpack_version(text, sizeof text));
    CHECK_EQUAL(dxpack_last_error(NULL, 9), DXPACK_ERROR_NULL_POINTER);
    CHECK_EQUAL(dxpack_last_error(text, 0), DXPACK_ERROR_BUFFER_TOO_SMALL);
    CHECK_EQUAL(dxpack_last_error(text, SIZE_MAX), DXPACK_ERROR_SIZE_OVERFLOW);
    CHECK_OK(dxpack_last_error(text, 7));
    CHECK(strcmp(text, "dst is") == 0);

    CHECK_OK(dxpack_status_name(text, sizeof text, -5));
    CHECK(strcmp(text, "DXPACK_ERROR_OVERLAP") == 0);
    CHECK_FAILS(dxpack_status_name(text, sizeof text, 1), DXPACK_ERROR_INVALID_ARGUMENT, "1 is not a status");

    DxpackElement layout[1];
    CHECK_OK(dxpack_layout_from_fvf(layout, 1, NULL /* no count */, DXPACK_FVF_XYZ));
    CHECK_EQUAL(layout[0].format, DXPACK_FORMAT_R32G32B32_FLOAT);

    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", DXPACK_VERSION_MAJOR, DXPACK_VERSION_MINOR, DXPACK_VERSION_PATCH);
    CHECK_OK(dxpack_version(text, sizeof text));
    CHECK(strcmp(text, version) == 0);

    CHECK_OK(dxpack_simd_level(text, sizeof text));
    CHECK(text[0] && strstr("sse2 sse4.2 avx2 avx512 neon", text));
    return 0;
}
