// dxpack_decode and dxpack_encode: every format, each option, and images.
#include <cstring>

#include "samples.hpp"

namespace bench {
namespace {

struct ValueType {
    uint32_t id;
    size_t size;
};
constexpr ValueType FLOAT32{DXPACK_FLOAT32, 4}, FLOAT16{DXPACK_FLOAT16, 2};

struct Job {
    bool decodes;
    Format format;
    DxpackOptions options{};
    ValueType type = FLOAT32;

    std::string name() const { return (decodes ? "decode " : "encode ") + format.name; }

    void call(void* dst, size_t dst_size, const void* src, size_t src_size, size_t count) const {
        const uint32_t id = format.id_in_library();
        require(decodes ? library->dxpack_decode(dst, count * dst_size, 0, type.id, src, count * src_size, 0, id, count, &options)
                        : library->dxpack_encode(dst, count * dst_size, 0, id, src, count * src_size, 0, type.id, count, &options));
    }

    Work work(const Run& run) const {
        return [this, &run] { call(run.dst, run.dst_size, run.src, run.src_size, run.count); };
    }
};

/// A job's sample, and what comes of it in calls too short for any main loop or streaming store.
struct Sample {
    explicit Sample(const Job& job) {
        const bool has_exponent = job.options.flags & DXPACK_RAW && job.format.info.kinds[0] == DXPACK_KIND_SHARED_EXPONENT;
        const uint32_t channels = has_exponent ? 4 : job.options.channels ? job.options.channels : job.format.info.channels;
        const size_t packed_size = job.format.info.size, values_size = channels * job.type.size;
        src = packed(job.format);
        if (!job.decodes) {
            Bytes values(SAMPLE * values_size);
            DxpackOptions options = job.options;
            options.flags &= ~uint32_t(DXPACK_BIG_ENDIAN);
            Job{true, job.format, options, job.type}.call(values.data(), values_size, src.data(), packed_size, SAMPLE);
            src = values;
        }
        const size_t src_size = src.size() / SAMPLE, dst_size = job.decodes ? values_size : packed_size;
        expected.resize(SAMPLE * dst_size);
        for (size_t i = 0; i < SAMPLE; i += 2) job.call(&expected[i * dst_size], dst_size, &src[i * src_size], src_size, 2);
    }
    Bytes src, expected;
};

void beside_limit(const std::string& group, const std::string& name, const Job& job, size_t count, double wanted) {
    if (!selected(group, name)) return;
    const Sample sample(job);
    const Run run(sample.src, sample.expected, count);
    measure(group, name, count, job.work(run), run.limit(wanted), [&] { return run.correct(); });
}

void beside_plain(const std::string& group, const std::string& name, const Job& job, const Job& plain, double wanted = 1 / 1.5,
                  size_t count = SAMPLE, double times_released = NO_SLOWER) {
    if (!selected(group, name)) return;
    const Sample sample(job), usual(plain);
    const Run run(sample.src, sample.expected, count), other(usual.src, usual.expected, count, {}, {}, 1);
    measure(group, name, count, job.work(run), {{"the plain case", wanted, plain.work(other)}}, [&] { return run.correct(); }, times_released);
}

void srgb(bool decodes) {
    for (const std::string plain : {"R8G8B8A8_UNORM", "B8G8R8A8_UNORM", "B8G8R8X8_UNORM"}) {
        for (const auto& [type, word] : {std::pair(FLOAT32, " float32"), {FLOAT16, " float16"}}) {
            const Job job{decodes, Format(plain + "_SRGB"), {}, type}, linear{decodes, Format(plain), {}, type};
            beside_plain("sRGB curve, 16,384 elements", job.name() + word, job, linear, 0, SAMPLE, SRGB_TIMES_RELEASED);
            beside_plain("sRGB curve, 16M elements", job.name() + word, job, linear, 0.5, LARGE);
        }
    }
}

void every_format(bool decodes) {
    uint32_t ids[256], count;
    require(dxpack_formats(ids, 256, &count));
    for (uint32_t i = 0; i < count; ++i) {
        char name[DXPACK_TEXT_SIZE];
        require(dxpack_format_name(name, sizeof name, ids[i]));
        const Job job{decodes, Format(name)};
        if (!job.format.info.channels) continue;
        beside_limit("Every format, 16 elements", job.name(), job, 16, 0);
        beside_limit("Every format, 1,000 elements", job.name(), job, 1000, 0);
        beside_limit("Every format, 16,384 elements", job.name(), job, SAMPLE, 0);
        beside_limit("Every format, 16M elements", job.name(), job, LARGE, 0.85);
    }
}

void options(bool decodes) {
#define NAME(Name, Type, Id, Size, Floats) "XM" #Name,
    for (const char* name : {PACKED_VECTORS(NAME)}) {
        const Job plain{decodes, Format(name)};
        const auto with = [&](DxpackOptions options, ValueType type = FLOAT32) { return Job{decodes, plain.format, options, type}; };
        beside_plain("Option: big-endian", plain.name(), with({0, DXPACK_BIG_ENDIAN, {}, {}}), plain);
        beside_plain("Option: scale and bias", plain.name(), with({0, 0, {2, 3, 0.7f, 2}, {-1, -1, 0.1f, 0}}), plain, decodes ? 0.7 : 0.5);
        beside_plain("Option: directxmath rounding", plain.name(), with({0, DXPACK_ROUND_DIRECTXMATH, {}, {}}), plain);

        // These change the number of bytes, so they have no plain case to match.
        const auto other = [&](const char* option, const Job& job) {
            beside_limit("Option: value types and channels", job.name() + option, job, SAMPLE, 0);
        };
        other(" float64", with({}, {DXPACK_FLOAT64, 8}));
        other(" float16", with({}, FLOAT16));
        other(" raw int32", with({0, DXPACK_RAW, {}, {}}, {DXPACK_INT32, 4}));
        if (plain.format.info.channels < 4) other(" four channels", with({4, 0, {}, {}}));
        if (const uint32_t own = plain.format.info.value_type; own != DXPACK_FLOAT32) {
            other(" integers", with({}, {own, own == DXPACK_UINT8 || own == DXPACK_INT8 ? 1u : 2u}));
        }
    }
}

void parsed_names(bool decodes) {
    const char* const nearest[][2] = {
        {"R16G16B16_FLOAT", "R16G16B16A16_FLOAT"}, {"R8G8B8_SNORM", "R8G8B8A8_SNORM"}, {"R11G11B10_SNORM", "DEC3N"},
        {"R10G11B11_SNORM", "DEC3N"}, {"R10G10B10X2_UNORM", "DEC3N"}, {"B10G11R11_FLOAT", "R11G11B10_FLOAT"},
    };
    for (const auto& [parsed, listed] : nearest) {
        const Job job{decodes, Format(parsed)};
        beside_plain("A format parsed from a name", job.name(), job, {decodes, Format(listed)});
    }
}

/// The packed side has rows padded to 256 bytes, as a GPU readback does.
void image(const Job& job, size_t width, size_t height) {
    const std::string group = "Images with a row pitch";
    const std::string name = job.name() + " " + std::to_string(width) + "x" + std::to_string(height);
    if (!selected(group, name)) return;
    const Sample sample(job);
    const Run run(sample.src, sample.expected, width * height);
    const size_t row = width * job.format.info.size, pitch = (row + 255) / 256 * 256;
    const Buffer rows(height * pitch);
    if (job.decodes) {
        for (size_t y = 0; y < height; ++y) std::memcpy(rows.data() + y * pitch, run.src + y * row, row);
    }
    const Work pitched = [&] {
        require(job.decodes ? library->dxpack_decode_image(run.dst, run.count * run.dst_size, 0, 0, job.type.id, rows.data(), rows.size(),
                                                           pitch, 0, job.format.id, width, height, 1, nullptr)
                            : library->dxpack_encode_image(rows.data(), rows.size(), pitch, 0, job.format.id, run.src,
                                                           run.count * run.src_size, 0, 0, job.type.id, width, height, 1, nullptr));
    };
    measure(group, name, run.count, pitched, {{"one long row", 0, job.work(run)}}, [&] {
        for (size_t y = 0; y < height && !job.decodes; ++y) std::memcpy(run.dst + y * row, rows.data() + y * pitch, row);
        return run.correct();
    });
}

void images(bool decodes) {
    for (const char* name : {"R11G11B10_FLOAT", "R16G16B16A16_FLOAT", "B8G8R8A8_UNORM", "B5G6R5_UNORM"}) {
        image({decodes, Format(name)}, 100, 100);
        image({decodes, Format(name)}, 3000, 2000);
    }
}

const Module module([] {
    for (auto rows : {every_format, srgb, options, parsed_names, images}) {
        rows(true);
        rows(false);
    }
});

}  // namespace
}  // namespace bench
