// Inputs for the conversion rows, and the buffers that they run in.
#pragma once

#include "harness.hpp"
#include "library.hpp"

namespace bench {

using namespace dxpack::c;
using Bytes = std::vector<uint8_t>;

constexpr size_t SAMPLE = 16384;  // Elements in a sample. Longer inputs repeat it.
constexpr size_t LARGE = 16u << 20;

/// The target against the released library for sRGB in cache.
constexpr double SRGB_TIMES_RELEASED = 1.7;

struct Format {
    explicit Format(const std::string& name);
    bool is_float() const;
    bool is_srgb() const { return name.find("_SRGB") != name.npos; }
    /// Each library hands out its own ids for the formats that no SDK lists.
    uint32_t id_in_library() const { return library->is_released ? released_id : id; }

    std::string name;
    uint32_t id, released_id = DXPACK_FORMAT_UNKNOWN;
    DxpackFormatInfo info;
};

enum class Input { Typical, Denormal, NaN, Random };

/// A sample of `channels` floats for each element, or of the format's own number.
Bytes floats(const Format& format, Input input = Input::Typical, uint32_t channels = 0);

/// A sample of packed elements.
Bytes packed(const Format& format, Input input = Input::Typical);

/// Where a sample's elements lie.
struct Spacing {
    size_t stride = 0;  // 0 is the element's size.
    size_t offset = 0;  // From the start of a cache line.
};

/// `count` elements of a sample laid out in a source buffer, and a destination of stale bytes.
/// All runs share one destination, and those with the same `slot` one source.
struct Run {
    Run(const Bytes& sample, const Bytes& expected, size_t count, Spacing dst = {}, Spacing src = {}, int slot = 0);

    /// Whether the destination holds the expected elements.
    bool correct() const;
    Rivals limit(Target wanted) const { return copy_limit(wanted, dst, dst_size, src, src_size, count); }

    const Bytes& expected;
    size_t count, dst_size, src_size, dst_stride, src_stride;
    uint8_t *dst, *src;
};

/// The SIMD level, after "capped at" if DXPACK_SIMD is set.
std::string simd_level();

}  // namespace bench
