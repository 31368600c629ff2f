// Decoding, encoding and converting: each option and value type, and images.

#include "check.h"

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

static void picking_channels(void) {
    const uint8_t texel[4] = {1, 2, 3, 4};
    uint8_t picked[4] = {9, 9, 9, 9};
    const DxpackOptions two = {.channels = 2}, bgr = {.flags = DXPACK_SWIZZLE(B, G, R, NONE)};
    CHECK_OK(DECODE(picked, DXPACK_UINT8, texel, DXPACK_FORMAT_UBYTE4, &two));
    CHECK_ARRAY(picked, 1, 2, 9, 9);
    CHECK_OK(DECODE(picked, DXPACK_UINT8, texel, DXPACK_FORMAT_UBYTE4, &bgr));
    CHECK_ARRAY(picked, 3, 2, 1, 9);
    CHECK_OK(dxpack_convert(picked, 4, 0, DXPACK_FORMAT_UBYTE4N, texel, 4, 0, DXPACK_FORMAT_UBYTE4N, 1, DXPACK_SWIZZLE(A, G, ZERO, ONE)));
    CHECK_ARRAY(picked, 4, 2, 0, 255);

    const DxpackOptions gap = {.flags = DXPACK_SWIZZLE(R, NONE, B, NONE)};
    CHECK_FAILS(DECODE(picked, DXPACK_UINT8, texel, DXPACK_FORMAT_UBYTE4, &gap), DXPACK_ERROR_INVALID_ARGUMENT, "swizzle");
    CHECK_FAILS(ENCODE(picked, DXPACK_FORMAT_UBYTE4, texel, DXPACK_UINT8, &bgr), DXPACK_ERROR_INVALID_ARGUMENT, "swizzle");
}

static void byte_orders(void) {
    const uint8_t bytes[4] = {1, 2, 3, 4};
    uint8_t result[4];
    const DxpackOptions in16 = {.flags = DXPACK_8IN16}, in32 = {.flags = DXPACK_8IN32}, both = {.flags = DXPACK_8IN16 | DXPACK_8IN32};
    CHECK_OK(DECODE(result, DXPACK_UINT8, bytes, DXPACK_FORMAT_UBYTE4, &in16));
    CHECK_ARRAY(result, 2, 1, 4, 3);
    CHECK_OK(ENCODE(result, DXPACK_FORMAT_UBYTE4, bytes, DXPACK_UINT8, &in32));
    CHECK_ARRAY(result, 4, 3, 2, 1);
    CHECK_OK(dxpack_convert(result, 4, 0, DXPACK_FORMAT_UBYTE4, bytes, 4, 0, DXPACK_FORMAT_UBYTE4, 1, DXPACK_SRC_8IN32 | DXPACK_DST_8IN16));
    CHECK_ARRAY(result, 3, 4, 1, 2);
    CHECK_FAILS(DECODE(result, DXPACK_UINT8, bytes, DXPACK_FORMAT_UBYTE4, &both), DXPACK_ERROR_INVALID_ARGUMENT, "more than one byte order");
}

static void flipping(void) {
    const uint32_t r8 = DXPACK_FORMAT_R8_UINT;
    const uint8_t rows[5] = {1, 2, 9, 3, 4};
    uint8_t tight[4], padded[5] = {7, 7, 7, 7, 7};
    const DxpackOptions flip = {.flags = DXPACK_FLIP};
    CHECK_OK(dxpack_decode_image(tight, 4, 0, 0, DXPACK_UINT8, rows, 5, 3, 0, r8, 2, 2, 1, &flip));
    CHECK_ARRAY(tight, 3, 4, 1, 2);
    CHECK_OK(dxpack_encode_image(padded, 5, 3, 0, r8, tight, 4, 0, 0, DXPACK_UINT8, 2, 2, 1, &flip));
    CHECK_ARRAY(padded, 1, 2, 7, 3, 4);
    CHECK_OK(dxpack_convert_image(padded, 5, 3, 0, r8, rows, 5, 3, 0, r8, 2, 2, 1, DXPACK_FLIP));
    CHECK_ARRAY(padded, 3, 4, 7, 1, 2);
    CHECK_FAILS(DECODE(tight, DXPACK_UINT8, rows, r8, &flip), DXPACK_ERROR_INVALID_ARGUMENT, "flags");
}

static void image_structs(void) {
    uint8_t volume[] = {1, 2, 9, 3, 4, 9, 9, 5, 6, 9, 7, 8};
    float values[8];
    DxpackImage src = {volume, sizeof volume, DXPACK_FORMAT_R8_UINT, 0, 2, 2, 2, 0, -3, 7};
    DxpackImage dst = {values, sizeof values, 0, DXPACK_FLOAT32, 2, 2, 2, 0, 0, 0};
    CHECK_OK(dxpack_image_convert(&dst, &src, NULL));
    CHECK_ARRAY(values, 3, 4, 1, 2, 7, 8, 5, 6);
    src.row_pitch = 3, src.slice_pitch = -7;
    struct { DxpackConvertOptions known; uint32_t later[2]; } options = {{.struct_size = sizeof options, .scale = {10}}, {0}};
    CHECK_OK(dxpack_image_convert(&dst, &src, &options.known));
    CHECK_ARRAY(values, 50, 60, 70, 80, 10, 20, 30, 40);
    src.slice_pitch = 7;
    CHECK_OK(dxpack_image_convert(&src, &dst, &options.known));
    CHECK_ARRAY(volume, 5, 6, 9, 7, 8, 9, 9, 1, 2, 9, 3, 4);

    options.later[1] = 1;
    CHECK_FAILS(dxpack_image_convert(&dst, &src, &options.known), DXPACK_ERROR_INVALID_ARGUMENT, "struct_size");
    src.row_pitch = PTRDIFF_MIN;
    CHECK_FAILS(dxpack_image_convert(&dst, &src, NULL), DXPACK_ERROR_SIZE_OVERFLOW, "overflows");
    dst.width = 1;
    CHECK_FAILS(dxpack_image_convert(&dst, &src, NULL), DXPACK_ERROR_INVALID_ARGUMENT, "extent");
    dst.format = DXPACK_FORMAT_R8_UINT;
    CHECK_FAILS(dxpack_image_convert(&dst, &src, NULL), DXPACK_ERROR_INVALID_ARGUMENT, "not both");
}

static void narrowing_in_place(void) {
    enum { COUNT = 1001 };
    static float floats[COUNT];
    for (int i = 0; i < COUNT; i++) floats[i] = 1024 + i;
    CHECK_OK(XMConvertFloatToHalfStream((uint16_t *)(void *)floats, 2, floats, 4, COUNT));
    for (int i = 0; i < COUNT; i++) {
        uint16_t half;
        memcpy(&half, (char *)floats + 2 * i, 2);
        CHECK_EQUAL(half, 0x6400 + i);
    }
    CHECK_FAILS(XMConvertHalfToFloatStream(floats, 4, (uint16_t *)(void *)floats, 2, COUNT), DXPACK_ERROR_OVERLAP, "overlap");
}

static void refusals(void) {
    const int32_t codes[4] = {0, 1, 256, 3};
    const DxpackOptions directxmath = {0, DXPACK_ROUND_DIRECTXMATH, {0}, {0}};
    const DxpackOptions for_convert = {0, DXPACK_SRC_BIG_ENDIAN, {0}, {0}};
    uint32_t word = 7;
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_UBYTE4, codes, DXPACK_INT32, NULL), DXPACK_ERROR_OUT_OF_RANGE, "256");
    CHECK_FAILS(ENCODE(word, DXPACK_FORMAT_UBYTE4N, codes, DXPACK_INT32, NULL), DXPACK_ERROR_OUT_OF_RANGE, "DXPACK_RAW");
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
    picking_channels();
    byte_orders();
    flipping();
    image_structs();
    narrowing_in_place();
    refusals();
    return 0;
}
