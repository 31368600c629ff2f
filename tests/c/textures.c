// Block formats and DDS files, from C.

#include "check.h"

static const uint8_t RED_THEN_BLUE[8] = {0, 0xF8, 0x1F, 0, 0xE4, 0, 0, 0};

static void decodes_blocks(void) {
    uint8_t texels[2][4][4];
    const DxpackImage dst = {texels, sizeof texels, DXPACK_FORMAT_D3DCOLOR, 0, 4, 2, 1, 0, 0, 0};
    const DxpackImage src = {(void *)RED_THEN_BLUE, 8, DXPACK_FORMAT_DXT1, 0, 4, 2, 1, 0, -8, 0};
    CHECK_OK(dxpack_image_convert(&dst, &src, NULL));
    CHECK_ARRAY(texels[0][2], 0, 0, 255, 255);
    CHECK_ARRAY(texels[1][2], 85, 0, 170, 255);

    float values[4];
    uint32_t plain;
    CHECK_FAILS(DECODE(values, DXPACK_FLOAT32, RED_THEN_BLUE, DXPACK_FORMAT_DXT1, NULL), DXPACK_ERROR_UNSUPPORTED_FORMAT, "width and height");
    CHECK_OK(dxpack_format_plain(&plain, DXPACK_FORMAT_ATI2));
    CHECK_EQUAL(plain, DXPACK_FORMAT_R8G8_UNORM);
}

static void encodes_blocks(void) {
    const float greys[4] = {0, 1, 1, 0};
    const DxpackOptions fast = {0, DXPACK_QUALITY_FAST, {0}, {0}}, both = {0, DXPACK_QUALITY_FAST | DXPACK_QUALITY_HIGH, {0}, {0}};
    uint8_t block[16], shown[16];
#define ENCODE_GREYS(format, options) dxpack_encode_image(block, 16, 0, 0, format, greys, 16, 0, 0, DXPACK_FLOAT32, 2, 2, 1, options)
    CHECK_OK(ENCODE_GREYS(DXPACK_FORMAT_BC4_UNORM, &fast));
    CHECK_OK(dxpack_preview_image(shown, 16, block, 8, 0, DXPACK_FORMAT_BC4_UNORM, 2, 2, 1));
    CHECK_ARRAY(shown, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 0, 255);
    CHECK_FAILS(ENCODE_GREYS(DXPACK_FORMAT_BC4_UNORM, &both), DXPACK_ERROR_INVALID_ARGUMENT, "more than one");
    CHECK_FAILS(ENCODE_GREYS(DXPACK_FORMAT_BC6H_UF16, NULL), DXPACK_ERROR_UNSUPPORTED_FORMAT, "no encoder");
}

static void makes_mips(void) {
    const uint8_t top[4] = {0, 10, 20, 50};
    const DxpackTextureDesc src = {DXPACK_FORMAT_L8, 2, 2, 0, 1, 0, 0, 0, 0}, dst = {DXPACK_FORMAT_R8_UNORM, 2, 2, 0, 0, 0, 0, 0, 0};
    uint8_t chain[5];
    CHECK_FAILS(dxpack_texture_convert(chain, 4, &dst, top, 4, &src, NULL), DXPACK_ERROR_BUFFER_TOO_SMALL, "needs 5");
    CHECK_OK(dxpack_texture_convert(chain, 5, &dst, top, 4, &src, NULL));
    CHECK_ARRAY(chain, 0, 10, 20, 50, 20);
}

static void reads_and_writes_a_real_cube(void) {
    size_t size;
    unsigned char *file = read_corpus("data/textures/testcube8888mip.dds", &size);
    const uint64_t length = size, cut_short = size - 5;
    DxpackDdsHeader header, again;
    DxpackSubresource place;
    CHECK_OK(dxpack_dds_read_header(&header, file, size, NULL));
    CHECK(header.data_offset == 128 && header.texture.is_cube && header.texture.array_size == 6 && header.texture.mip_levels == 6);
    CHECK_OK(dxpack_texture_subresource(&place, &header.texture, 2, 1));
    CHECK(place.offset == 5460 + 5120 && place.size == 256 && place.row_pitch == 32 && place.width == 8);
    CHECK_FAILS(dxpack_texture_subresource(&place, &header.texture, 0, 6), DXPACK_ERROR_OUT_OF_RANGE, "no layer 6");
    CHECK_FAILS(dxpack_dds_read_header(&again, file, 148, &cut_short), DXPACK_ERROR_INVALID_FILE, "32883 bytes");

    uint8_t written[DXPACK_DDS_MAX_HEADER_SIZE];
    uint32_t count;
    CHECK_OK(dxpack_dds_write_header(written, sizeof written, &count, &header.texture, 0));
    CHECK_OK(dxpack_dds_read_header(&again, written, count, &length));
    CHECK(memcmp(&again, &header, sizeof header) == 0);
    free(file);
}

int main(void) {
    decodes_blocks();
    encodes_blocks();
    makes_mips();
    reads_and_writes_a_real_cube();
    return 0;
}
