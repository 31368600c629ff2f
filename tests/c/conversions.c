// Decoding, encoding and converting: each option and value type, and images.

#include "check.h"

#define CHECK_ARRAY(actual, ...)                                                            \
    do {                                                                                    \
        const double expected[] = {__VA_ARGS__};                                            \
        for (size_t i = 0; i < COUNT_OF(expected); i++) CHECK_EQUAL((actual)[i], expected[i]); \
    } while (0)

// One element, from and to whole variables.
#define DECODE(dst, type, src, format, options) \
    dxpack_decode(&(dst), sizeof(dst), 0, type, &(src), sizeof(src), 0, format, 1, options)
#define ENCODE(dst, format, src, type, options) \
    dxpack_encode(&(dst), sizeof(dst), 0, format, &(src), sizeof(src), 0, type, 1, options)

#define CHECK_ROUND_TRIP(c_type, type, format, word, ...)         \
    do {                                                          \
        const uint32_t packed = word;                             \
        uint32_t again = 0;                                       \
        c_type values[4];                                         \
        CHECK_OK(DECODE(values, type, packed, format, NULL));     \
        CHECK_ARRAY(values, __VA_ARGS__);                         \
        CHECK_OK(ENCODE(again, format, values, type, NULL));      \
        CHECK_EQUAL(again, packed);                               \
    } while (0)

static void value_types(void) {
    const uint32_t colour = DXPACK_FORMAT_XMFLOAT3PK, u8 = DXPACK_FORMAT_UBYTE4, i8 = DXPACK_FORMAT_XMBYTE4;
    CHECK_ROUND_TRIP(float, DXPACK_FLOAT32, colour, 0x702003C0, 1, 2, 0.5);
    CHECK_ROUND_TRIP(double, DXPACK_FLOAT64, colour, 0x702003C0, 1, 2, 0.5);
    CHECK_ROUND_TRIP(uint16_t, DXPACK_FLOAT16, colour, 0x702003C0, 0x3C00, 0x4000, 0x3800);
    CHECK_ROUND_TRIP(uint8_t, DXPACK_UINT8, u8, 0xFF030201, 1, 2, 3, 255);
    CHECK_ROUND_TRIP(uint16_t, DXPACK_UINT16, u8, 0xFF030201, 1, 2, 3, 255);
    CHECK_ROUND_TRIP(uint32_t, DXPACK_UINT32, u8, 0xFF030201, 1, 2, 3, 255);
    CHECK_ROUND_TRIP(uint64_t, DXPACK_UINT64, u8, 0xFF030201, 1, 2, 3, 255);
    CHECK_ROUND_TRIP(int8_t, DXPACK_INT8, i8, 0xFF030201, 1, 2, 3, -1);
    CHECK_ROUND_TRIP(int16_t, DXPACK_INT16, i8, 0xFF030201, 1, 2, 3, -1);
    CHECK_ROUND_TRIP(int32_t, DXPACK_INT32, i8, 0xFF030201, 1, 2, 3, -1);
    CHECK_ROUND_TRIP(int64_t, DXPACK_INT64, i8, 0xFF030201, 1, 2, 3, -1);
    CHECK_ROUND_TRIP(double, DXPACK_FLOAT64, DXPACK_FORMAT_R32_UINT, 0xFFFFFFFF, 4294967295.0);

    // By way of a float this would be 65520, and then infinity.
    const double almost = 65519.999;
    uint16_t half = 0;
    CHECK_OK(ENCODE(half, DXPACK_FORMAT_R16_FLOAT, almost, DXPACK_FLOAT64, NULL));
    CHECK_EQUAL(half, 0x7BFF);
}

static void options(void) {
    const uint32_t normal = 0x1FF00201, colour = 0x00FF00FF;
    uint32_t word = 0;
    float values[4];
    const DxpackOptions four = {4, 0, {0}, {0}}, three = {3, 0, {0}, {0}};
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, normal, DXPACK_FORMAT_DEC3N, &four));
    CHECK_ARRAY(values, -1, 0, 1, 1);
    values[3] = 0;
    CHECK_OK(ENCODE(word, DXPACK_FORMAT_XMXDECN4, values, DXPACK_FLOAT32, &three));
    CHECK_EQUAL(word, 0xDFF00201);

    const DxpackOptions x2bias = {0, 0, {2, 2, 2, 1}, {-1, -1, -1, 0}}, bias_only = {0, 0, {0}, {5, 0, 0, 0}};
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, colour, DXPACK_FORMAT_UBYTE4N, &x2bias));
    CHECK_ARRAY(values, 1, -1, 1, 0);
    CHECK_OK(ENCODE(word, DXPACK_FORMAT_UBYTE4N, values, DXPACK_FLOAT32, &x2bias));
    CHECK_EQUAL(word, colour);
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, colour, DXPACK_FORMAT_UBYTE4N, &bias_only));
    CHECK_ARRAY(values, 6, 0, 1, 0);

    int32_t codes[3];
    const DxpackOptions raw = {0, DXPACK_RAW, {0}, {0}};
    word = 0x20E1C003;
    CHECK_OK(DECODE(codes, DXPACK_INT32, word, DXPACK_FORMAT_DEC3N, &raw));
    CHECK_ARRAY(codes, 3, 112, -498);

    const uint8_t console[4] = {0x00, 0x20, 0x0B, 0xFF};
    const DxpackOptions big = {0, DXPACK_BIG_ENDIAN, {0}, {0}};
    uint32_t parsed;
    CHECK_OK(dxpack_format_from_name(&parsed, "R11G11B10_SNORM"));
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, console, parsed, &big));
    CHECK_ARRAY(values, 1, -1, 0);
}

static void converting(void) {
    uint8_t texel[4] = {1, 2, 3, 4};
    CHECK_OK(dxpack_convert(texel, 4, 0, DXPACK_FORMAT_R8G8B8A8_UNORM, texel, 4, 0, DXPACK_FORMAT_D3DCOLOR, 1, 0));
    CHECK_ARRAY(texel, 3, 2, 1, 4);

    const uint8_t red[2] = {0xF8, 0x00};
    CHECK_OK(dxpack_convert(texel, 4, 0, DXPACK_FORMAT_R16G16_FLOAT, red, 2, 0, DXPACK_FORMAT_B5G6R5_UNORM, 1, DXPACK_SRC_BIG_ENDIAN));
    CHECK_ARRAY(texel, 0x00, 0x3C, 0, 0);
    CHECK_OK(dxpack_convert(texel, 4, 0, DXPACK_FORMAT_R16G16_UINT, red, 2, 0, DXPACK_FORMAT_R16_UINT, 1, DXPACK_DST_BIG_ENDIAN));
    CHECK_ARRAY(texel, 0x00, 0xF8, 0, 0);
}

static void images(void) {
    // One texel across and two down at a pitch of 8: the last row has no padding.
    uint8_t padded[12] = {255, 0, 0, 255, 7, 7, 7, 7, 0, 51, 0, 0};
    const uint32_t rgba = DXPACK_FORMAT_R8G8B8A8_UNORM;
    float values[8];
    CHECK_OK(dxpack_decode_image(values, sizeof values, 0, 0, DXPACK_FLOAT32, padded, 12, 8, 0, rgba, 1, 2, 1, NULL));
    CHECK_ARRAY(values, 1, 0, 0, 1, 0, 0.2f, 0, 0);
    CHECK_OK(dxpack_encode_image(padded, 12, 8, 0, DXPACK_FORMAT_D3DCOLOR, values, sizeof values, 0, 0, DXPACK_FLOAT32, 1, 2, 1, NULL));
    CHECK_ARRAY(padded, 0, 0, 255, 255, 7, 7, 7, 7, 0, 51, 0, 0);

    const uint8_t volume[] = {1, 2, 9, 3, 4, 9, 9, 5, 6, 9, 7, 8};
    uint16_t tight[8];
    CHECK_OK(dxpack_convert_image(tight, sizeof tight, 0, 0, DXPACK_FORMAT_R16_UINT, volume, sizeof volume, 3, 7, DXPACK_FORMAT_R8_UINT, 2, 2, 2, 0));
    CHECK_ARRAY(tight, 1, 2, 3, 4, 5, 6, 7, 8);

    CHECK_FAILS(dxpack_decode_image(values, sizeof values, 0, 0, DXPACK_FLOAT32, padded, 11, 8, 0, rgba, 1, 2, 1, NULL),
                DXPACK_ERROR_BUFFER_TOO_SMALL, "11 bytes, but 12");
    CHECK_FAILS(dxpack_decode_image(values, sizeof values, 0, 0, DXPACK_FLOAT32, padded, 12, 3, 0, rgba, 1, 2, 1, NULL),
                DXPACK_ERROR_STRIDE_TOO_SMALL, "3 bytes, less than the 4");
    CHECK_FAILS(dxpack_decode_image(values, sizeof values, 0, 0, DXPACK_FLOAT32, padded, 12, SIZE_MAX / 2 + 1, 0, rgba, 1, 3, 1, NULL),
                DXPACK_ERROR_SIZE_OVERFLOW, "overflows");
}

static void refusals(void) {
    const int32_t codes[4] = {0, 1, 256, 3};
    const DxpackOptions directxmath = {0, DXPACK_ROUND_DIRECTXMATH, {0}, {0}};
    const DxpackOptions for_convert = {0, DXPACK_SRC_BIG_ENDIAN, {0}, {0}};
    uint32_t word = 7;
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_UBYTE4, codes, DXPACK_INT32, NULL), DXPACK_ERROR_OUT_OF_RANGE, "256");
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_UBYTE4N, codes, DXPACK_INT32, NULL), DXPACK_ERROR_OUT_OF_RANGE, "raw");
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_BC1_UNORM, codes, DXPACK_FLOAT32, NULL), DXPACK_ERROR_UNSUPPORTED_FORMAT, "block-compressed");
    CHECK_FAILS(ENCODE(word, 150, codes, DXPACK_FLOAT32, NULL), DXPACK_ERROR_UNKNOWN_FORMAT, "150");
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_UBYTE4, codes, 0, NULL), DXPACK_ERROR_INVALID_ARGUMENT, "value type");
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_DEC3N, codes, DXPACK_FLOAT32, &directxmath), DXPACK_ERROR_INVALID_ARGUMENT, "DEC3N");
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_DEC3N, codes, DXPACK_FLOAT32, &for_convert), DXPACK_ERROR_INVALID_ARGUMENT, "flags");
    CHECK_EQUAL(word, 7);
}

int main(void) {
    value_types();
    options();
    converting();
    images();
    refusals();
    return 0;
}
