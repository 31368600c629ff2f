// DXPACK_ROUND_DIRECTXMATH against the real DirectXMath, built for SSE2, on hard inputs.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <vector>

#include "../c/packed_vectors.h"
#include "dxpack.h"
// After the standard headers, which its sal.h would break.
#include <DirectXPackedVector.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace {

namespace ours = dxpack::c;
namespace theirs = DirectX::PackedVector;
using DirectX::XMFLOAT4;

constexpr size_t COUNT = 1 << 20;

struct PackedVector {
    const char* name;
    void (*load)(XMFLOAT4* dst, const void* src);
    void (*store)(void* dst, const XMFLOAT4* src);
};

#define PACKED_VECTOR(Name, Type, Id, Size, Floats)                                                            \
    {"XM" #Name,                                                                                               \
     [](XMFLOAT4* dst, const void* src) { XMStoreFloat4(dst, XMLoad##Name(static_cast<const theirs::Type*>(src))); }, \
     [](void* dst, const XMFLOAT4* src) { XMStore##Name(static_cast<theirs::Type*>(dst), XMLoadFloat4(src)); }},

const PackedVector PACKED[] = {PACKED_VECTORS(PACKED_VECTOR)};

std::mt19937_64 random_bits;

uint32_t bits_of(float value) {
    uint32_t bits;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

float float_of(uint32_t bits) {
    float value;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

void require(bool holds, const char* what, const char* name, size_t index) {
    if (holds) return;
    std::fprintf(stderr, "%s: %s, at element %zu\n", name, what, index);
    std::exit(1);
}

/// A float within three of where some rounding turns: at a code, halfway to the next, or a power of
/// two of a step short of it, as a store that keeps fraction bits does. Or a special one, or any.
float hard_value(float at_code, float at_next) {
    const float SPECIALS[] = {0, 1, 0.5f, 0x1p-14f, 0x1p-20f, 0x1p-25f, 0x1p-45f, 0x1p-126f, 32768, 64512,
                              65024, 65408, 65520, 0x1p31f, 0x1p32f, INFINITY, NAN};
    const uint64_t random = random_bits();
    const uint32_t choice = uint32_t(random >> 40);
    const double step = double(at_next) - at_code;
    float value;
    switch (random >> 32 & 7) {
        case 0: return float_of(uint32_t(random));
        case 1: value = SPECIALS[choice / 2 % std::size(SPECIALS)] * (choice % 2 ? -1 : 1); break;
        case 2: value = at_code; break;
        case 3: value = float(at_next - std::ldexp(step, -int(choice % 26))); break;
        case 4: value = float(at_code + step * choice * 0x1p-24); break;
        default: value = float(at_code + step / 2);
    }
    return float_of(bits_of(value) + uint32_t(random) % 7 - 3);
}

void compare(const PackedVector& vector) {
    uint32_t format;
    ours::DxpackFormatInfo info;
    require(!ours::dxpack_format_from_name(&format, vector.name) && !ours::dxpack_format_info(&info, format), "unknown", vector.name, 0);
    const ours::DxpackOptions options{0, DXPACK_ROUND_DIRECTXMATH, {}, {}};
    const bool is_float3pk = format == DXPACK_FORMAT_XMFLOAT3PK;
    uint64_t one_in_each_channel = 0;
    for (uint32_t c = 0; c < info.channels; ++c) one_in_each_channel |= uint64_t(1) << info.offsets[c];

    // Each element has a whole word to itself, since some of DirectXMath's loads read past their type.
    std::vector<uint64_t> words(COUNT), stored(COUNT);
    std::vector<XMFLOAT4> values(COUNT);
    for (uint64_t& word : words) word = random_bits();
    int32_t status = ours::dxpack_decode(values.data(), 16 * COUNT, 16, DXPACK_FLOAT32, words.data(), 8 * COUNT, 8, format, COUNT, &options);
    require(status == DXPACK_OK, "decoding failed", vector.name, 0);
    for (size_t i = 0; i < COUNT; ++i) {
        XMFLOAT4 at_code, at_next;
        const uint64_t next = words[i] + one_in_each_channel;
        vector.load(&at_code, &words[i]);
        vector.load(&at_next, &next);
        for (uint32_t c = 0; c < info.channels; ++c) {
            float &value = (&values[i].x)[c], expected = (&at_code.x)[c];
            const bool both_nan = std::isnan(value) && std::isnan(expected);
            require(both_nan || bits_of(value) == bits_of(expected), "the load differs", vector.name, i);
            value = hard_value(expected, (&at_next.x)[c]);
        }
    }

    status = ours::dxpack_encode(stored.data(), 8 * COUNT, 8, format, values.data(), 16 * COUNT, 16, DXPACK_FLOAT32, COUNT, &options);
    require(status == DXPACK_OK, "encoding failed", vector.name, 0);
    for (size_t i = 0; i < COUNT; ++i) {
        // There DirectXMath shifts by 32 or more, which is undefined. dxpack stores 0.
        if (is_float3pk && values[i].z < 0x1p-45f) values[i].z = 0;
        uint64_t expected = 0;
        vector.store(&expected, &values[i]);
        if (stored[i] != expected) {
            std::fprintf(stderr, "(%a, %a, %a, %a) gives %#lx, and DirectXMath %#lx\n", values[i].x, values[i].y, values[i].z, values[i].w, stored[i], expected);
        }
        require(stored[i] == expected, "the store differs", vector.name, i);
    }
}

}  // namespace

int main() {
    for (const PackedVector& vector : PACKED) compare(vector);
    char level[DXPACK_TEXT_SIZE];
    ours::dxpack_simd_level(level, sizeof level);
    std::printf("%zu loads and stores in each of %zu formats equal DirectXMath %d's, at %s\n", COUNT, std::size(PACKED), DIRECTX_MATH_VERSION, level);
}
