// Through the C++ wrappers too, nothing is lost or misread without an exception.

#include <cmath>

#include <dxpack.hpp>

#include "../c/check.h"

using namespace dxpack;
using Bytes = std::vector<uint8_t>;
using Floats = std::vector<float>;
using Layout = std::vector<DxpackElement>;

#define CHECK_LOST(call, words) CHECK_THROWS(call, DXPACK_ERROR_OUT_OF_RANGE, words)

static Layout one(const char* semantic, const char* format) {
    DxpackElement element = {};
    strcpy(element.semantic, semantic);
    element.format = format_from_name(format);
    return layout_from_elements({element});
}

template <class Source>
static Bytes converted(const char* to, const Source& src, const char* from, DxpackConvertOptions options = {}) {
    const uint32_t dst_format = format_from_name(to), src_format = format_from_name(from);
    const size_t count = src.size() * sizeof src[0] / format_info(src_format).size;
    Bytes dst(count * format_info(dst_format).size);
    convert_with(dst, 0, dst_format, src, 0, src_format, count, options);
    return dst;
}

template <class Source>
static Bytes transcoded(const Layout& to, const Source& src, const Layout& from, size_t count = 1, const DxpackOptions* options = nullptr) {
    Bytes dst(count * to[0].stride);
    vertices_transcode(dst, to, 0, options, src, from, 0, nullptr, count);
    return dst;
}

static void conversions() {
    const Bytes codes = {10, 128, 200, 255}, two = {7, 200}, bump = {0xC0, 0x40};
    const DxpackConvertOptions raw = {0, DXPACK_RAW, 0, 0, {}, {}}, halve = {0, 0, 0, 0, {0.5, 0.5}, {0.5, 0.5}};
    CHECK_LOST(converted("UBYTE4N", codes, "UBYTE4"), "DXPACK_RAW");
    CHECK_LOST(converted("UBYTE4", codes, "UBYTE4N"), "DXPACK_RAW");
    CHECK(converted("UBYTE4N", codes, "UBYTE4", raw) == codes);
    CHECK_LOST(converted("INDEX16", std::vector<uint32_t>{1, 70000}, "INDEX32"), "index 1");
    CHECK_LOST(converted("UBYTE4N", bump, "V8U8"), "index 0");
    CHECK((converted("UBYTE4N", bump, "V8U8", halve) == Bytes{63, 192, 0, 255}));
    CHECK(converted("R8_UNORM", two, "A8_UNORM") == two && converted("R8_UINT", two, "S8_UINT") == two);
    CHECK(converted("L8", Bytes{0, 255, 0, 255}, "UBYTE4N") == Bytes{182});
}

static void values() {
    const double tenths[2] = {0.3, 0.9}, huge[3] = {1e39, 0, 0};
    uint8_t bytes[4];
    double fifth[1];
    float floats[4];
    encode(bytes, 0, DXPACK_FORMAT_R8_UNORM, tenths, 0, 2);
    CHECK_ARRAY(bytes, 76, 230);
    encode(bytes, 0, DXPACK_FORMAT_R11G11B10_FLOAT, huge, 0, 1);
    CHECK_ARRAY(bytes, 0xBF, 0x07, 0, 0);
    decode(fifth, 0, Bytes{51}, 0, DXPACK_FORMAT_R8_UNORM, 1);
    CHECK_ARRAY(fifth, 0.2);
    decode(floats, 0, Bytes{1, 2, 3, 4}, 0, DXPACK_FORMAT_UBYTE4, 1, DxpackOptions{0, 0, {2, 2, 2}, {}});
    CHECK_ARRAY(floats, 2, 4, 6, 4);
    decode(floats, 0, Bytes{0x80, 0xFF, 0, 0}, 0, DXPACK_FORMAT_D3DCOLOR, 1, DxpackOptions{0, DXPACK_BIG_ENDIAN, {}, {}});
    CHECK_ARRAY(floats, 1, 0, 0, 128.0f / 255);
}

static void vertices() {
    uint8_t vertex[8] = {}, rgb[3] = {1, 2, 3};
    CHECK_LOST(attribute_update(vertex, Floats{300, 0, 0, 0}, one("BLENDINDICES", "UBYTE4"), "BLENDINDICES", 1), "300");
    CHECK_LOST(attribute_update(vertex, Floats{NAN, 0, 0, 0}, one("POSITION", "SHORT4N"), "POSITION", 1), "NaN");
    vertices_encode(vertex, {{"COLOR", rgb, 3, DXPACK_UINT8, {3, DXPACK_RAW, {}, {}}}}, one("COLOR", "UBYTE4N"), 1);
    CHECK_ARRAY(vertex, 1, 2, 3, 255);
    int32_t bones[4];
    attribute_decode(bones, vertex, one("BLENDINDICES", "R8G8_UINT"), "BLENDINDICES", 1, DxpackOptions{4, 0, {}, {}});
    CHECK_ARRAY(bones, 1, 2, 0, 0);

    const Layout float3 = one("POSITION", "FLOAT3"), luminance = one("COLOR", "A8L8");
    const DxpackOptions biased = {0, 0, {}, {1, 1}};
    CHECK_LOST(transcoded(one("POSITION", "SHORT4N"), Floats{5, -300, 0.5f}, float3), "POSITION0");
    CHECK_LOST(transcoded(one("A", "R8G8_UINT"), std::vector<uint16_t>{300, 1}, one("A", "R16G16_UINT"), 1, &biased), "A0");
    CHECK_LOST(transcoded(one("POSITION", "R8G8_SNORM"), Floats{1, 0, 0, 0, 0, 1}, float3, 2), "DXPACK_KEEP_MISSING");
    CHECK_THROWS(transcoded(float3, Floats(4), layout_from_fvf(DXPACK_FVF_XYZ | DXPACK_FVF_PSIZE)), DXPACK_ERROR_NOT_FOUND, "PSIZE0");
    CHECK((transcoded(one("BLENDWEIGHT", "UBYTE4N"), Floats{0.5f, 0.5f, 0, 0}, one("BLENDWEIGHT", "FLOAT4")) == Bytes{128, 127, 0, 0}));
    CHECK_ARRAY(transcoded(layout_for_d3d12(luminance), Bytes{7, 200}, luminance), 7, 200);
}

int main() {
    conversions();
    values();
    vertices();
}
