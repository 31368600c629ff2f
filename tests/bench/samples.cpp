#include "samples.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace bench {
namespace {

Bytes random_bytes(size_t size) {
    Buffer buffer(size);
    buffer.randomize();
    return Bytes(buffer.data(), buffer.data() + size);
}

/// Spread over the channel's range; for a float, over that of an HDR image.
float typical(uint32_t kind, uint32_t width, float fraction) {
    switch (kind) {
        case DXPACK_KIND_FLOAT:
        case DXPACK_KIND_SHARED_EXPONENT: return 0.001f + 8 * fraction * fraction * fraction;
        case DXPACK_KIND_SNORM: return 2 * fraction - 1;
        case DXPACK_KIND_UINT: return fraction * (std::ldexp(1.0f, int(width)) - 1);
        case DXPACK_KIND_SINT: return (fraction - 0.5f) * (std::ldexp(1.0f, int(width)) - 2);
        default: return fraction;
    }
}

/// Memory that stays mapped from row to row, since first touch would take most of a run's time.
uint8_t* arena(int index, size_t size) {
    // An outgrown buffer is kept, because another run of the same row may point into it.
    static std::vector<Buffer> arenas[3];
    std::vector<Buffer>& buffers = arenas[index];
    if (buffers.empty() || buffers.back().size() < size) buffers.emplace_back(std::max<size_t>(size, 1u << 20));
    return buffers.back().data();
}

/// Visits a sample's bytes and their place in a buffer, in pieces as long as the stride allows.
template <class Visit> void for_each_piece(size_t size, size_t stride, size_t count, Visit visit) {
    const size_t step = stride == size ? SAMPLE : 1;
    for (size_t i = 0; i < count; i += step) visit(i * stride, i % SAMPLE * size, std::min(step, count - i) * size);
}

}  // namespace

Format::Format(const std::string& name) : name(name) {
    require(dxpack_format_from_name(&id, name.c_str()));
    require(dxpack_format_info(&info, id));
    if (const Library* released = released_library()) released->dxpack_format_from_name(&released_id, name.c_str());
}

bool Format::is_float() const {
    return info.kinds[0] == DXPACK_KIND_FLOAT || info.kinds[0] == DXPACK_KIND_SHARED_EXPONENT;
}

Bytes floats(const Format& format, Input input, uint32_t channels) {
    if (!channels) channels = format.info.channels;
    Bytes bytes = random_bytes(SAMPLE * channels * sizeof(float));
    if (input == Input::Random) return bytes;
    std::minstd_rand random;
    for (size_t i = 0; i < SAMPLE * channels; ++i) {
        const size_t channel = i % channels % format.info.channels;
        const float fraction = std::uniform_real_distribution<float>()(random);
        float value = typical(format.info.kinds[channel], format.info.widths[channel], fraction);
        // Denormal either as a float, or once it is stored in a small one.
        if (input == Input::Denormal) value = fraction * (random() % 2 ? 1e-38f : 6e-5f);
        if (input == Input::NaN && random() % 2) value = NAN;
        std::memcpy(&bytes[i * sizeof value], &value, sizeof value);
    }
    return bytes;
}

Bytes packed(const Format& format, Input input) {
    Bytes bytes = random_bytes(SAMPLE * format.info.size);
    if (input == Input::Random) return bytes;
    const Bytes values = floats(format, input);
    require(dxpack_encode(bytes.data(), bytes.size(), 0, format.id, values.data(), values.size(), 0, DXPACK_FLOAT32,
                          SAMPLE, nullptr));
    return bytes;
}

Run::Run(const Bytes& sample, const Bytes& expected, size_t count, Spacing to, Spacing from, int slot)
    : expected(expected), count(count), dst_size(expected.size() / SAMPLE), src_size(sample.size() / SAMPLE),
      dst_stride(to.stride ? to.stride : dst_size), src_stride(from.stride ? from.stride : src_size),
      dst(arena(2, to.offset + count * dst_stride) + to.offset),
      src(arena(slot, from.offset + count * src_stride) + from.offset) {
    std::memset(dst, 0xA5, count * dst_stride);
    for_each_piece(src_size, src_stride, count, [&](size_t at, size_t in_sample, size_t size) {
        std::memcpy(src + at, &sample[in_sample], size);
    });
}

bool Run::correct() const {
    bool same = true;
    for_each_piece(dst_size, dst_stride, count, [&](size_t at, size_t in_sample, size_t size) {
        same &= std::memcmp(dst + at, &expected[in_sample], size) == 0;
    });
    return same;
}

std::string simd_level() {
    char level[DXPACK_TEXT_SIZE];
    require(dxpack_simd_level(level, sizeof level));
    return std::string(std::getenv("DXPACK_SIMD") ? "capped at " : "") + level;
}

}  // namespace bench
