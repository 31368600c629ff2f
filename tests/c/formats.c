// Format ids, look-up and descriptions.

#include "check.h"

static uint32_t named(const char *name) {
    uint32_t format;
    CHECK_OK(dxpack_format_from_name(&format, name));
    return format;
}

static DxpackFormatInfo info_of(uint32_t format) {
    DxpackFormatInfo info;
    CHECK_OK(dxpack_format_info(&info, format));
    return info;
}

// Programs store these numbers.
static void ids_are_fixed(void) {
    const char *unnumbered[] = {"XMU565", "XMU555", "XMUNIBBLE4", "XMXDEC4", "XMDECN4", "XMDEC4"};
    for (uint32_t i = 0; i < COUNT_OF(unnumbered); i++) CHECK_EQUAL(named(unnumbered[i]), 0x3000 + i);
    CHECK_EQUAL(named("dxgi_format_r11g11b10_float"), 26);
    CHECK_EQUAL(named("D3DDECLTYPE_DEC3N"), 0x100E);
    CHECK_EQUAL(named("D3DFMT_L8"), 0x2032);
    CHECK_EQUAL(named("DXT2"), 0x32545844);
    CHECK_EQUAL(DXPACK_FORMAT_D3DCOLOR, 87);
}

static void every_listed_format_parses_back(void) {
    uint32_t formats[256], count = 0;
    CHECK_OK(dxpack_formats(NULL, 0, &count));
    CHECK(count > 140);
    CHECK_OK(dxpack_formats(formats, count, NULL));
    for (uint32_t i = 0; i < count; i++) {
        char text[DXPACK_TEXT_SIZE];
        CHECK_OK(dxpack_format_describe(text, sizeof text, formats[i]));
        CHECK_OK(dxpack_format_name(text, sizeof text, formats[i]));
        CHECK_EQUAL(named(text), formats[i]);

        const DxpackFormatInfo info = info_of(formats[i]);
        uint32_t found = formats[i];
        if (info.dxgi_format >= 0) CHECK_EQUAL(info.dxgi_format, found);
        if (info.directxmath[0]) CHECK_EQUAL(named(info.directxmath), found);
        if (info.decl_type >= 0) CHECK_OK(dxpack_format_from_decltype(&found, (uint32_t)info.decl_type));
        CHECK_EQUAL(found, formats[i]);
        if (info.d3d_format >= 0) CHECK_OK(dxpack_format_from_d3dformat(&found, (uint32_t)info.d3d_format));
        CHECK_EQUAL(found, formats[i]);
    }
}

static void descriptions(void) {
    DxpackFormatInfo info = info_of(named("d3dcolor"));
    CHECK(info.size == 4 && info.channels == 4 && info.value_type == DXPACK_FLOAT32);
    CHECK(info.dxgi_format == 87 && info.decl_type == 4 && info.d3d_format == 21);
    CHECK(info.kinds[0] == DXPACK_KIND_UNORM && info.offsets[0] == 16 && info.widths[0] == 8);
    CHECK(!strcmp(info.directxmath, "XMCOLOR"));

    info = info_of(DXPACK_FORMAT_UDEC3);
    CHECK(info.dxgi_format == -1 && info.channels == 3 && info.value_type == DXPACK_UINT16 && !info.kinds[3]);
    info = info_of(DXPACK_FORMAT_BC7_UNORM);
    CHECK(info.size == 16 && info.block_width == 4 && info.block_height == 4 && info.channels == 0);

    char text[DXPACK_TEXT_SIZE];
    CHECK_OK(dxpack_format_describe(text, sizeof text, DXPACK_FORMAT_DEC3N));
    CHECK(strstr(text, "29..20") && strstr(text, "DEC3N (14)"));
    CHECK_OK(dxpack_format_describe(text, sizeof text, named("R32G32B32X32_SINT")));
}

static void other_apis(void) {
    uint32_t format;
    DxpackApiFormat found;
    CHECK_OK(dxpack_format_from_api(&format, DXPACK_API_VULKAN, 4));
    CHECK_EQUAL(format, DXPACK_FORMAT_B5G6R5_UNORM);
    CHECK_OK(dxpack_format_in_api(&found, format, DXPACK_API_OPENGL));
    CHECK(found.number == 0x8D62 && strcmp(found.name, "GL_RGB565") == 0);
    CHECK_OK(dxpack_format_in_api(&found, format, DXPACK_API_WEBGPU));
    CHECK(found.number == -1 && found.name[0] == 0);
    CHECK_OK(dxpack_format_in_api(&found, named("rgba8unorm"), DXPACK_API_WEBGPU_VERTEX));
    CHECK(strcmp(found.name, "unorm8x4") == 0);
    CHECK_EQUAL(named("VK_FORMAT_R5G5B5A1_UNORM_PACK16"), 0x4006);
    CHECK_EQUAL(named("R4G4_UNORM"), 190);
    CHECK_EQUAL(named("SAMPLER_FEEDBACK_MIN_MIP_OPAQUE"), 0x5000 + 189);
    CHECK_FAILS(dxpack_format_from_api(&format, DXPACK_API_VULKAN, 147), DXPACK_ERROR_UNKNOWN_FORMAT, "VkFormat");
    CHECK_FAILS(dxpack_format_from_api(&format, DXPACK_API_METAL, 70), DXPACK_ERROR_INVALID_ARGUMENT, "api must be");
}

static void refusals(void) {
    uint32_t format = 7;
    CHECK_FAILS(dxpack_format_from_name(&format, "XMFLOAT3PQ"), DXPACK_ERROR_UNKNOWN_FORMAT, "XMFLOAT3PK");
    CHECK_FAILS(dxpack_format_from_name(&format, "R8\xFF"), DXPACK_ERROR_INVALID_TEXT, "UTF-8");
    CHECK_FAILS(dxpack_format_from_decltype(&format, 18), DXPACK_ERROR_UNKNOWN_FORMAT, "D3DDECLTYPE");
    CHECK_EQUAL(format, 7);
}

static void parsed_ids_last_and_are_bounded(void) {
    const uint32_t first = named("R11G11B10_SNORM");
    CHECK_EQUAL(info_of(first).widths[1], 11);

    int32_t status = DXPACK_OK;
    for (int i = 0; i < 6 * 10 * 10 * 10 && status == DXPACK_OK; i++) {
        const char *orders[] = {"RGB", "RBG", "GRB", "GBR", "BRG", "BGR"};
        const char *order = orders[i / 1000];
        const int x = 1 + i % 10, y = 1 + i / 10 % 10, z = 1 + i / 100 % 10;
        char name[64];
        uint32_t format;
        snprintf(name, sizeof name, "%c%d%c%d%c%dX%d_UNORM", order[0], x, order[1], y, order[2], z, 32 - x - y - z);
        status = dxpack_format_from_name(&format, name);
    }
    CHECK_FAILS(status, DXPACK_ERROR_LIMIT_EXCEEDED, "4096");
    CHECK_EQUAL(named("r11g11b10_snorm"), first);
}

int main(void) {
    ids_are_fixed();
    every_listed_format_parses_back();
    descriptions();
    other_apis();
    refusals();
    parsed_ids_last_and_are_bounded();
    return 0;
}
