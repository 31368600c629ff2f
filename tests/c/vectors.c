// The packed vectors: hand-typed values, and agreement between the three ways to each format.

#include <math.h>

#include "check.h"
#include "packed_vectors.h"

#define CHECK_LOAD(suffix, type, word, ...)                \
    do {                                                   \
        const type packed = {word};                        \
        const float expected[4] = {__VA_ARGS__};           \
        float values[4];                                   \
        CHECK_OK(XMLoad##suffix(values, &packed));         \
        for (int i = 0; i < 4; i++) CHECK_EQUAL(values[i], expected[i]); \
    } while (0)

#define CHECK_STORE(suffix, type, word, ...)               \
    do {                                                   \
        const type expected = {word};                      \
        const float values[4] = {__VA_ARGS__};             \
        type packed;                                       \
        CHECK_OK(XMStore##suffix(&packed, values));        \
        CHECK(!memcmp(&packed, &expected, sizeof packed)); \
    } while (0)

static void known_values(void) {
    CHECK_LOAD(Float3PK, XMFLOAT3PK, 0x702003C0, 1, 2, 0.5f, 0);
    CHECK_LOAD(Float3PK, XMFLOAT3PK, 0xF7FDFFBF, DXPACK_MAX_F11, 65024, DXPACK_MAX_F10, 0);
    CHECK_LOAD(Float3PK, XMFLOAT3PK, 0x40, DXPACK_MIN_NORMAL_SMALL_FLOAT, 0, 0, 0);
    CHECK_LOAD(Float3SE, XMFLOAT3SE, 0x89818180, 3, 1.5f, 0.75f, 1);
    CHECK_LOAD(XDecN4, XMXDECN4, 0x1FF00201, -1, 0, 1, 0);
    CHECK_LOAD(UDecN4_XR, XMUDECN4, 0xC00DF980, 0, 1, -384.0f / 510, 1);
    CHECK_LOAD(UNibble4, XMUNIBBLE4, 0xF00F, 15, 0, 0, 15);
    CHECK_LOAD(U565, XMU565, 0xF800, 0, 0, 31, 0);
    CHECK_LOAD(ByteN4, XMBYTEN4, 0x007F8180, -1, -1, 1, 0);
    CHECK_LOAD(Color, XMCOLOR, 0x00FF0033, 1, 0, 0.2f, 0);
    CHECK_LOAD(Half2, XMHALF2, 0xC0003C00, 1, -2, 0, 0);

    CHECK_STORE(Float3PK, XMFLOAT3PK, 0x702003C0, 1, 2, 0.5f, 9);
    CHECK_STORE(Float3PK, XMFLOAT3PK, 0, 0x1.8p-46f, 0x1.8p-46f, 0x1.8p-46f, 0);
    CHECK_STORE(Float3SE, XMFLOAT3SE, 0x89818180, 3, 1.5f, 0.75f, 0);
    CHECK_STORE(ByteN4, XMBYTEN4, 0x81818181, -1, -1, -1, -1);
    CHECK_STORE(UByteN4, XMUBYTEN4, 0xFF8000FF, 2, -1, 0.5f, 1);
    CHECK_STORE(Short4, XMSHORT4, 0x000200007FFF8000, -1e9f, 1e9f, NAN, 2.5f);

    const float quarter[4] = {0.25f, 0.25f, 0.25f, 0.9f};
    XMXDECN4 normal;
    CHECK_OK(XMStoreXDecN4(&normal, quarter));
    CHECK(normal.x == 128 && normal.y == 128 && normal.z == 128 && normal.w == 3);
    CHECK_OK(dxpack_store_vector(&normal, 4, DXPACK_FORMAT_XMXDECN4, quarter, 16, DXPACK_ROUND_DIRECTXMATH));
    CHECK(normal.x == 128 && normal.y == 127 && normal.z == 127 && normal.w == 2);

    const XMFLOAT3PK colour = {0x702003C0};
    CHECK(colour.xe == 15 && colour.ye == 16 && colour.ze == 14 && !colour.xm && !colour.ym && !colour.zm);
}

static void halves(void) {
    const float floats[4] = {1, 65519.996f, 65520, -0x1p-24f};
    const uint16_t expected[4] = {0x3C00, 0x7BFF, 0x7C00, 0x8001};
    const float rounded[4] = {1, DXPACK_MAX_HALF, INFINITY, -0x1p-24f};
    uint16_t packed[8];
    float loaded[4];
    CHECK_OK(XMConvertFloatToHalfStream(packed, 4, floats, 4, 4));
    CHECK_OK(XMConvertHalfToFloatStream(loaded, 4, packed, 4, 4));
    for (int i = 0; i < 4; i++) {
        CHECK_EQUAL(XMConvertFloatToHalf(floats[i]), expected[i]);
        CHECK_EQUAL(XMConvertHalfToFloat(expected[i]), rounded[i]);
        CHECK_EQUAL(packed[2 * i], expected[i]);
        CHECK_EQUAL(loaded[i], rounded[i]);
    }
}

enum { COUNT = 2000 };
static uint64_t words[COUNT];
static float values[COUNT][4];

static void fill_with_noise(void) {
    uint64_t state = 1;
    for (int i = 0; i < COUNT; i++) {
        for (int channel = 0; channel < 4; channel++) {
            state = state * 6364136223846793005u + 1442695040888963407u;
            values[i][channel] = ldexpf((float)(int32_t)(state >> 32), i % 40 - 52);
            if (i % 5 == 0) memcpy(&values[i][channel], (char *)&state + 3, 4);
        }
        words[i] = state ^ state >> 29;
    }
}

// Single calls by format give what the batch gives, under either rounding.
static void by_format(uint32_t format, size_t size, size_t channels, uint32_t flags, float loaded[][4], uint64_t *stored) {
    const DxpackOptions options = {0, flags, {0}, {0}};
    CHECK_OK(dxpack_decode(loaded, sizeof values, 16, DXPACK_FLOAT32, words, sizeof words, 8, format, COUNT, &options));
    CHECK_OK(dxpack_encode(stored, sizeof words, 8, format, values, sizeof values, 16, DXPACK_FLOAT32, COUNT, &options));
    for (int i = 0; i < COUNT; i++) {
        float vector[4];
        uint64_t word;
        CHECK_OK(dxpack_load_vector(vector, sizeof vector, &words[i], size, format, flags));
        CHECK_OK(dxpack_store_vector(&word, size, format, values[i], sizeof values[i], flags));
        CHECK(!memcmp(vector, loaded[i], 4 * channels) && !memcmp(&word, &stored[i], size));
    }
}

#define CHECK_AGREEMENT(suffix, type, format, size, channels)                                   \
    CHECK_EQUAL(sizeof(type), size);                                                            \
    by_format(DXPACK_FORMAT_##format, size, channels, DXPACK_ROUND_DIRECTXMATH, loaded, stored); \
    by_format(DXPACK_FORMAT_##format, size, channels, 0, loaded, stored);                       \
    CHECK_OK(XMLoad##suffix##Stream(streamed[0], 16, (const type *)words, 8, COUNT));           \
    CHECK_OK(XMStore##suffix##Stream((type *)streamed_words, 8, values[0], 16, COUNT));         \
    for (int i = 0; i < COUNT; i++) {                                                           \
        float vector[4];                                                                        \
        type word;                                                                              \
        CHECK_OK(XMLoad##suffix(vector, (const type *)&words[i]));                              \
        CHECK_OK(XMStore##suffix(&word, values[i]));                                            \
        CHECK(!memcmp(vector, loaded[i], 4 * channels) && !memcmp(vector, streamed[i], 4 * channels)); \
        CHECK(!memcmp(&word, &stored[i], size) && !memcmp(&word, &streamed_words[i], size));    \
    }

static void every_pair_agrees(void) {
    static float loaded[COUNT][4], streamed[COUNT][4];
    static uint64_t stored[COUNT], streamed_words[COUNT];
    fill_with_noise();
    PACKED_VECTORS(CHECK_AGREEMENT)
}

static void overlaps(void) {
    struct {
        float position[3];
        XMFLOAT3PK packed;
    } records[2] = {{{1, 2, 0.5f}, {0}}, {{2, 1, 0.5f}, {0}}};
    CHECK_OK(XMStoreFloat3PKStream(&records[0].packed, 16, records[0].position, 16, 2));
    CHECK(records[0].packed.v == 0x702003C0 && records[1].packed.v == 0x701E0400);

    // Four floats from `position` reach into `packed`.
    CHECK_FAILS(XMLoadFloat3PK(records[0].position, &records[0].packed), DXPACK_ERROR_OVERLAP, "overlap");
    CHECK_OK(XMLoadFloat3PK(records[1].position, &records[0].packed));
    CHECK_FAILS(XMLoadFloat3PKStream(records[0].position, 11, &records[0].packed, 16, 2),
                DXPACK_ERROR_STRIDE_TOO_SMALL, "11 bytes, less than the 12");
    CHECK_FAILS(dxpack_load_vector(records[1].position, 16, records, 4, DXPACK_FORMAT_DEC3N, 0),
                DXPACK_ERROR_UNSUPPORTED_FORMAT, "DEC3N is not");
}

int main(void) {
    known_values();
    halves();
    every_pair_agrees();
    overlaps();
    return 0;
}
