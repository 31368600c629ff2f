// dxpack_convert_image beside DirectXTex and image-dds, which tests/peers builds into a library.
#include <malloc.h>

#include <cmath>

#include "peers.hpp"
#include "samples.hpp"

namespace bench {
namespace {

const char* const PAIRS[][2] = {
    {"R16G16B16A16_FLOAT", "R11G11B10_FLOAT"},     {"R16G16B16A16_FLOAT", "R8G8B8A8_UNORM_SRGB"},
    {"R16G16B16A16_FLOAT", "R8G8B8A8_UNORM"},      {"R16G16B16A16_FLOAT", "R9G9B9E5_SHAREDEXP"},
    {"R10G10B10A2_UNORM", "R8G8B8A8_UNORM"},       {"B5G6R5_UNORM", "R8G8B8A8_UNORM"},
    {"B8G8R8A8_UNORM", "R8G8B8A8_UNORM"},          {"R16G16B16A16_UNORM", "R8G8B8A8_UNORM"},
    {"R11G11B10_FLOAT", "R16G16B16A16_FLOAT"},     {"R8G8B8A8_UNORM_SRGB", "R16G16B16A16_FLOAT"},
    {"R8G8B8A8_UNORM", "B5G6R5_UNORM"},            {"R32G32B32A32_FLOAT", "R16G16B16A16_FLOAT"},
};

std::vector<float> widened(const Format& format, const void* texels) {
    const DxpackOptions four{4, 0, {}, {}};
    std::vector<float> values(4 * SAMPLE);
    require(dxpack_decode(values.data(), 16 * SAMPLE, 0, DXPACK_FLOAT32, texels, SAMPLE * format.info.size, 0, format.id, SAMPLE, &four));
    return values;
}

/// A peer rounds in its own way, but must land within about one step of the coarsest format here.
bool is_close(const Format& format, const void* theirs, const Bytes& ours) {
    const std::vector<float> a = widened(format, theirs), b = widened(format, ours.data());
    for (size_t i = 0; i < a.size(); ++i) {
        if (!(std::abs(a[i] - b[i]) <= 0.034f * std::max(1.0f, b[i]))) return false;
    }
    return true;
}

void row(const Format& from, const Format& to, uint32_t width, uint32_t height) {
    const std::string group = "Format to format, " + std::to_string(width) + "x" + std::to_string(height);
    const std::string name = from.name + " to " + to.name;
    if (!selected(group, name)) return;
    // DirectXTex allocates every result. Keeping freed memory spares it the page faults.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);

    const Bytes sample = packed(from);
    const DxpackOptions four{4, 0, {}, {}};
    Bytes expected(SAMPLE * to.info.size);
    require(dxpack_encode(expected.data(), expected.size(), 0, to.id, widened(from, sample.data()).data(), 16 * SAMPLE, 0,
                          DXPACK_FLOAT32, SAMPLE, &four));
    const Run run(sample, expected, size_t(width) * height);
    const Surface dst{run.dst, run.count * run.dst_size, to.id}, src{run.src, run.count * run.src_size, from.id};

    const ImagePeer directxtex = peer("directxtex_convert"), image_dds = peer("image_dds_convert");
    const Work with_directxtex = [=] { directxtex({nullptr, 0, dst.format}, src, width, height); };
    const Work with_image_dds = [=] { image_dds(dst, src, width, height); };
    const Buffer theirs(dst.size);
    const Surface check{theirs.data(), dst.size, dst.format};
    bool peers_agree = directxtex(check, src, width, height) && is_close(to, theirs.data(), expected);
    Rivals rivals{{"the faster peer", 2, with_directxtex}};
    if (image_dds(check, src, width, height)) {
        peers_agree &= is_close(to, theirs.data(), expected);
        rivals.push_back({"the faster peer", 2, with_image_dds});
        rivals.push_back({"image-dds", 0, with_image_dds});
    }
    rivals.push_back({"DirectXTex", 0, with_directxtex});

    const Work ours = [=] {
        require(library->dxpack_convert_image(dst.texels, dst.size, 0, 0, dst.format, src.texels, src.size, 0, 0, src.format, width, height, 1, 0));
    };
    const bool is_srgb_in_cache = (from.is_srgb() || to.is_srgb()) && run.count == SAMPLE;
    measure(group, name, run.count, ours, rivals + run.limit(1 / 1.15), [&] { return peers_agree && run.correct(); },
            is_srgb_in_cache ? SRGB_TIMES_RELEASED : NO_SLOWER);
}

const Module module([] {
    for (const auto& [from, to] : PAIRS) row(Format(from), Format(to), 128, 128);
    for (const auto& [from, to] : PAIRS) row(Format(from), Format(to), 3840, 2160);
});

}  // namespace
}  // namespace bench
