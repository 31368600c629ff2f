// The block decoders beside bcdec_rs and image-dds.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

#include "peers.hpp"
#include "samples.hpp"

namespace bench {
namespace {

constexpr uint32_t SMALL = 512, BIG = 4096;

struct Case {
    const char *blocks, *plain;
    bool mixes_modes;
    double times_peer;
};

const Case CASES[] = {
    {"BC1_UNORM", "R8G8B8A8_UNORM", false, 6},     {"BC2_UNORM", "R8G8B8A8_UNORM", false, 6},
    {"BC3_UNORM", "R8G8B8A8_UNORM", false, 6},     {"BC4_UNORM", "R8_UNORM", false, 5},
    {"BC5_UNORM", "R8G8_UNORM", false, 5},         {"BC6H_UF16", "R16G16B16A16_FLOAT", false, 3},
    {"BC6H_UF16", "R16G16B16A16_FLOAT", true, 3},  {"BC7_UNORM", "R8G8B8A8_UNORM", false, 2},
    {"BC7_UNORM", "R8G8B8A8_UNORM", true, 2},
};

/// Smooth opaque colour, with some edges and grain.
std::vector<float> picture(uint32_t side) {
    std::minstd_rand random(1);
    std::vector<float> texels;
    for (uint32_t at = 0; at < side * side; ++at) {
        const double x = at % side, y = at / side, grain = double(random() % 100) / 1500;
        const double edge = std::sin(x / 9 + 3 * std::sin(y / 23)) > 0.6 ? 0.25 : 0;
        for (double wave : {x / 31, y / 17, (x + y) / 43}) texels.push_back(float(0.35 + 0.3 * std::sin(wave) + edge + grain));
        texels.push_back(1);
    }
    return texels;
}

/// The blocks of a square image, and its side. Only DirectXTex encodes BC6H, and it is slow.
std::pair<Bytes, uint32_t> sample(const Case& test, const Format& format) {
    const bool is_hdr = format.name == "BC6H_UF16";
    const uint32_t side = is_hdr && !test.mixes_modes ? 64 : SMALL;
    Bytes blocks(side * side / 16 * format.info.size);
    std::vector<float> texels = picture(side);
    const DxpackOptions options{4, DXPACK_QUALITY_FAST, {}, {}};
    if (test.mixes_modes) {
        std::minstd_rand random(1);
        for (uint8_t& byte : blocks) byte = uint8_t(random() >> 8);
        for (size_t at = 0; at < blocks.size(); at += 16) {
            const uint8_t hdr_modes[] = {0, 1, 2, 6, 10, 14, 18, 22, 26, 30, 3, 7, 11, 15};
            blocks[at] = uint8_t(is_hdr ? (blocks[at] & 0xE0) | hdr_modes[random() % 14] : (blocks[at] | 1) << random() % 8);
        }
    } else if (is_hdr) {
        const Surface floats{texels.data(), 4 * texels.size(), DXPACK_FORMAT_FLOAT4};
        if (!peer("directxtex_blocks")({blocks.data(), blocks.size(), format.id}, floats, side, side)) fail("DirectXTex cannot compress");
    } else {
        require(dxpack_encode_image(blocks.data(), blocks.size(), 0, 0, format.id, texels.data(), 4 * texels.size(), 0, 0, DXPACK_FLOAT32, side, side, 1, &options));
    }
    return {blocks, side};
}

/// Whether the first row is within two codes of bcdec_rs's, which widens endpoints first. Halves must be equal.
bool agrees(const Format& plain, const Buffer& ours, const Buffer& theirs, uint32_t width) {
    for (size_t x = 0; x < width; ++x) {
        if (plain.is_float() && std::memcmp(ours.data() + 8 * x, theirs.data() + 6 * x, 6)) return false;
        for (size_t at = x * plain.info.size; !plain.is_float() && at < (x + 1) * plain.info.size; ++at) {
            if (std::abs(ours.data()[at] - theirs.data()[at]) > 2) return false;
        }
    }
    return true;
}

void rows(const Case& test, uint32_t side) {
    const std::string size = std::to_string(side) + "x" + std::to_string(side), name = test.blocks + std::string(test.mixes_modes ? ", all modes" : "");
    const std::string to_plain = "Blocks, " + size, to_floats = "Blocks to floats, " + size;
    const bool has_floats = test.times_peer >= 5 && selected(to_floats, name);
    if (!selected(to_plain, name) && !has_floats) return;

    const Format format(test.blocks), plain(test.plain);
    const auto [tile, tile_side] = sample(test, format);
    const size_t count = size_t(side) * side, block = format.info.size, tile_row = tile_side / 4 * block;
    const Buffer src(count / 16 * block), dst(16 * count), theirs(12 * count);
    for (size_t at = 0; at < src.size(); at += tile_row) {
        std::memcpy(src.data() + at, &tile[at / (side / 4 * block) % (tile_side / 4) * tile_row], tile_row);
    }
    const Surface from{src.data(), src.size(), format.id}, to{dst.data(), dst.size(), plain.id};
    const auto convert = [&] { require(dxpack_convert_image(dst.data(), dst.size(), 0, 0, plain.id, src.data(), src.size(), 0, 0, format.id, side, side, 1, 0)); };
    const ImagePeer bcdec = peer("bcdec_blocks"), image_dds = peer("image_dds_blocks");
    if (!image_dds(to, from, side, side) || !bcdec({theirs.data(), theirs.size(), 0}, from, side, side)) fail("a peer cannot decode " + name);
    const Rivals peers{{"the faster peer", test.times_peer, [&] { bcdec(to, from, side, side); }},
                       {"the faster peer", test.times_peer, [&] { image_dds(to, from, side, side); }}};
    const auto limit = [&](double wanted, size_t texel) { return copy_limit(wanted, dst.data(), 16 * texel, src.data(), block, count / 16); };
    measure(to_plain, name, count, convert, peers + limit(side == BIG ? 0.85 : 0, plain.info.size), [&] { return agrees(plain, dst, theirs, side); }, NOT_RELEASED);
    if (!has_floats) return;

    convert();
    const Bytes codes(dst.data(), dst.data() + side * plain.info.size);
    const auto decode = [&] { require(dxpack_decode_image(dst.data(), dst.size(), 0, 0, DXPACK_FLOAT32, src.data(), src.size(), 0, 0, format.id, side, side, 1, nullptr)); };
    const auto is_near_codes = [&] {
        const float* value = dst.data<float>();
        return std::all_of(codes.begin(), codes.end(), [&](uint8_t code) { return std::abs(255 * *value++ - code) <= 0.501f; });
    };
    measure(to_floats, name, count, decode, limit(0.5, 4 * plain.info.channels), is_near_codes, NOT_RELEASED);
}

const Module module([] {
    for (uint32_t side : {SMALL, BIG}) {
        for (const Case& test : CASES) rows(test, side);
    }
});

}  // namespace
}  // namespace bench
