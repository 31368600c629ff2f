// The packed vectors, the catalogue and the conversions.

#include "../../c/packed_vectors.h"
#include "probe.hpp"

static void probe_stream(Prober& prober, const Export& function, size_t to, size_t from) {
    prober.sweep(function, [&](size_t count, size_t gap) -> Arguments {
        const auto stride = [&](size_t element) { return gap == 0 ? size(element).refused(DXPACK_ERROR_STRIDE_TOO_SMALL) : length(element + gap); };
        return {out(to, to + gap, count), stride(to), in(span(from, from + gap, count)).apart(), stride(from), length(count)};
    });
}

static void probe_vector(Prober& prober, const Export& load, const Export& store, uint32_t format, size_t bytes) {
    prober.probe(load, {out(16), in(bytes).apart()});
    prober.probe(store, {out(bytes), in(16).apart()});
    for (uint32_t flags : {0, DXPACK_ROUND_DIRECTXMATH}) {
        prober.probe(EXPORT(dxpack_load_vector), {out(16), size(16), in(bytes).apart(), size(bytes), format_id(format), choice(flags)});
        prober.probe(EXPORT(dxpack_store_vector), {out(bytes), size(bytes), format_id(format), in(16).apart(), size(16), choice(flags)});
    }
}

// One side of a conversion: the bytes in an element, and its format or value type.
struct Side {
    size_t element;
    uint32_t kind;
    Argument (*argument)(uint32_t) = format_id;
};

static void probe_run(Prober& prober, const Export& function, Side to, Side from, const Argument& how) {
    prober.sweep(function, [&](size_t count, size_t gap) -> Arguments {
        const size_t dst_stride = to.element + gap, src_stride = from.element + gap;
        const size_t dst_size = span(to.element, dst_stride, count), src_size = span(from.element, src_stride, count);
        return {out(to.element, dst_stride, count), size(dst_size), length(dst_stride), to.argument(to.kind),
                in(src_size).apart(), size(src_size), length(src_stride), from.argument(from.kind), length(count), how};
    });
}

static void probe_volume(Prober& prober, const Export& function, Side to, Side from, const Argument& how) {
    constexpr size_t height = 3, depth = 2;
    prober.sweep(function, [&](size_t width, size_t gap) -> Arguments {
        const size_t dst_row = width * to.element, dst_pitch = dst_row + gap;
        const size_t src_row = width * from.element, src_pitch = src_row + gap;
        const size_t dst_size = span(dst_row, dst_pitch, height * depth), src_size = span(src_row, src_pitch, height * depth);
        return {out(dst_row, dst_pitch, height * depth), size(dst_size), length(dst_pitch), length(height * dst_pitch), to.argument(to.kind),
                in(src_size).apart(), size(src_size), length(src_pitch), length(height * src_pitch), from.argument(from.kind),
                length(width), length(height), length(depth), how};
    });
}

struct Convertible {
    uint32_t id;
    DxpackFormatInfo info;
};

static std::vector<Convertible> convertible_formats() {
    std::vector<uint32_t> ids(256);
    uint32_t count;
    CHECK_OK(dxpack_formats(ids.data(), ids.size(), &count));
    ids.resize(count);
    for (const char* name : {"R16G16B16_FLOAT", "R8G8B8_SNORM", "R11G11B10_SNORM", "R10G10B10X2_UNORM"})
        CHECK_OK(dxpack_format_from_name(&ids.emplace_back(), name));

    std::vector<Convertible> formats;
    for (uint32_t id : ids) {
        DxpackFormatInfo info;
        CHECK_OK(dxpack_format_info(&info, id));
        if (info.channels) formats.push_back({id, info});
    }
    return formats;
}

constexpr uint32_t CLAMP = DXPACK_OVERFLOW_CLAMP;
constexpr DxpackConvertOptions SCALED = {sizeof SCALED, CLAMP | DXPACK_SWIZZLE(B, G, R, A), 0, 0, {0.5, 0.5}, {0.5}};

static void probe_formats(Prober& prober) {
    const Argument defaults = copy(DxpackOptions{}).optional();
    const Argument staged = copy(DxpackOptions{4, DXPACK_BIG_ENDIAN | DXPACK_FLIP, {2, 2, 2, 2}, {}}).optional();
    Side previous = {4, DXPACK_FORMAT_D3DCOLOR};
    for (const auto& [id, info] : convertible_formats()) {
        const Side packed = {info.size, id}, floats = {4 * info.channels, F32, choice};
        probe_run(prober, EXPORT(dxpack_decode), floats, packed, defaults);
        probe_run(prober, EXPORT(dxpack_encode), packed, floats, defaults);
        // Some pairs are refused whatever their values, and halves convert to anything.
        if (dxpack_convert(nullptr, 0, 0, id, nullptr, 0, 0, previous.kind, 0, CLAMP) != DXPACK_OK) previous = {8, DXPACK_FORMAT_XMHALF4};
        probe_run(prober, EXPORT(dxpack_convert), packed, previous, choice(CLAMP));
        previous = packed;
        if (id % 8 != 2) continue;
        const Side doubles = {32, DXPACK_FLOAT64, choice};
        probe_volume(prober, EXPORT(dxpack_decode_image), doubles, packed, staged);
        probe_volume(prober, EXPORT(dxpack_encode_image), packed, doubles, staged);
        probe_volume(prober, EXPORT(dxpack_convert_image), {4, DXPACK_FORMAT_D3DCOLOR}, packed, choice(CLAMP | DXPACK_FLIP));
        probe_run(prober, EXPORT(dxpack_convert_with), {4, DXPACK_FORMAT_D3DCOLOR}, packed, copy(SCALED).optional().or_refused(DXPACK_ERROR_OUT_OF_RANGE));
        // Without these options, a format may give more channels than the stride holds.
        const auto narrowing = [](DxpackOptions options) { return copy(options).optional().or_refused(DXPACK_ERROR_STRIDE_TOO_SMALL); };
        probe_run(prober, EXPORT(dxpack_decode), {12, F32, choice}, packed, narrowing({0, DXPACK_SWIZZLE(A, ONE, R, NONE), {}, {}}));
        probe_run(prober, EXPORT(dxpack_decode), {4, F32, choice}, packed, narrowing({1, 0, {}, {}}));
        probe_run(prober, EXPORT(dxpack_encode), packed, floats, copy(DxpackOptions{0, DXPACK_OVERFLOW_ERROR, {}, {}}).optional());
        if (info.size % 4) continue;
        probe_run(prober, EXPORT(dxpack_decode), floats, packed, copy(DxpackOptions{0, DXPACK_8IN32, {}, {}}).optional());
        probe_run(prober, EXPORT(dxpack_encode), packed, floats, copy(DxpackOptions{0, DXPACK_8IN16, {}, {}}).optional());
    }
    const Side codes = {4, DXPACK_UINT8, choice}, word = {4, DXPACK_FORMAT_XMUDEC4};
    probe_run(prober, EXPORT(dxpack_encode), {4, DXPACK_FORMAT_XMBYTE4}, codes, defaults);
    probe_run(prober, EXPORT(dxpack_decode), {32, DXPACK_INT64, choice}, word, defaults);
}

static void probe_converters(Prober& prober) {
    const uint32_t format = DXPACK_FORMAT_XMFLOAT3PK;
    const Argument options = copy(DxpackConvertOptions{}).optional();
    prober.probe_create(EXPORT(dxpack_converter_create), EXPORT(dxpack_converter_destroy), {choice(0), choice(F32), format_id(format), choice(0), options});
    DxpackConverter* converter;
    CHECK_OK(dxpack_converter_create(&converter, 0, F32, format, 0, nullptr));
    prober.sweep(EXPORT(dxpack_converter_run), [&](size_t count, size_t gap) -> Arguments {
        const size_t dst_size = span(12, 12 + gap, count), src_size = span(4, 4 + gap, count);
        return {handle(converter), out(12, 12 + gap, count), size(dst_size), length(12 + gap), in(src_size).apart(), size(src_size), length(4 + gap), length(count)};
    });

    // The buffers that images point to end at guard pages, and with gaps they begin at them.
    const Fenced texels(2, 4 * PAGE);
    const auto image = [&](size_t index, size_t element, size_t width, size_t gap) {
        const size_t stride = element + gap, row = span(element, stride, width), pitch = width * stride + gap, bytes = width ? span(row, pitch, 6) : 0;
        const ptrdiff_t step = static_cast<ptrdiff_t>(pitch) * (index == gap % 3 ? -1 : 1);
        return copy(DxpackImage{gap == 1 ? texels.start(index) : texels.end(index) - bytes, bytes, index ? format : 0, index ? 0 : F32, width, 3, 2, stride, step, -3 * step});
    };
    prober.sweep(EXPORT(dxpack_image_convert), [&](size_t width, size_t gap) -> Arguments {
        return {image(0, 12, width % 100, gap), image(1, 4, width % 100, gap), options};
    });
    prober.sweep(EXPORT(dxpack_converter_run_image), [&](size_t width, size_t gap) -> Arguments {
        return {handle(converter), image(0, 12, width % 100, gap), image(1, 4, width % 100, gap)};
    });
    CHECK_OK(dxpack_converter_destroy(converter));
}

static void probe_catalogue(Prober& prober) {
    for (const Export& function : {EXPORT(dxpack_last_error), EXPORT(dxpack_version), EXPORT(dxpack_simd_level)})
        prober.probe(function, {out(16), length(16)});
    prober.probe(EXPORT(dxpack_status_name), {out(10), size(10), plain(DXPACK_OK)});
    prober.probe(EXPORT(dxpack_format_from_name), {out(4), text("R10G11B11_SNORM")});
    prober.probe(EXPORT(dxpack_format_from_decltype), {out(4), format_id(14)});
    prober.probe(EXPORT(dxpack_format_from_d3dformat), {out(4), format_id(21)});
    prober.probe(EXPORT(dxpack_format_from_api), {out(4), choice(DXPACK_API_VULKAN), format_id(64)});
    prober.probe(EXPORT(dxpack_format_in_api), {out(sizeof(DxpackApiFormat)), format_id(26), choice(DXPACK_API_METAL)});
    prober.probe(EXPORT(dxpack_format_info), {out(sizeof(DxpackFormatInfo)), format_id(26)});
    prober.probe(EXPORT(dxpack_format_name), {out(6), size(6), format_id(DXPACK_FORMAT_DEC3N)});
    prober.probe(EXPORT(dxpack_format_describe), {out(DXPACK_TEXT_SIZE), length(DXPACK_TEXT_SIZE), format_id(26)});
    uint32_t count;
    CHECK_OK(dxpack_formats(nullptr, 0, &count));
    prober.probe(EXPORT(dxpack_formats), {out(4 * count), size(count), out(4).optional()});
}

void probe_conversions(Prober& prober) {
#define PROBE(suffix, type, format, bytes, channels) IN_ROUNDING(suffix, format, bytes, channels) IN_ROUNDING(suffix##Compat, format, bytes, channels)
#define IN_ROUNDING(suffix, format, bytes, channels)                                                    \
    probe_vector(prober, EXPORT(XMLoad##suffix), EXPORT(XMStore##suffix), DXPACK_FORMAT_##format, bytes); \
    probe_stream(prober, EXPORT(XMLoad##suffix##Stream), 4 * channels, bytes);                          \
    probe_stream(prober, EXPORT(XMStore##suffix##Stream), bytes, 4 * channels);
    PACKED_VECTORS(PROBE)
    probe_stream(prober, EXPORT(XMConvertHalfToFloatStream), 4, 2);
    probe_stream(prober, EXPORT(XMConvertFloatToHalfStream), 2, 4);
    probe_catalogue(prober);
    probe_formats(prober);
    probe_converters(prober);
}

// Here a guard page follows, and then precedes, every element.
void check_gaps_are_not_read() {
    constexpr size_t count = 70;
    const Fenced packed(count, PAGE), values(count, PAGE);
    const size_t stride = packed.step();
    for (const auto& [id, info] : convertible_formats()) {
        const size_t floats = 4 * info.channels;
        const size_t packed_size = span(info.size, stride, count), values_size = span(floats, stride, count);
        for (const auto& [element, value] : {std::pair(packed.start(0), values.start(0)), {packed.end(0) - info.size, values.end(0) - floats}}) {
            CHECK_OK(dxpack_decode(value, values_size, stride, F32, element, packed_size, stride, id, count, nullptr));
            CHECK_OK(dxpack_encode(element, packed_size, stride, id, value, values_size, stride, F32, count, nullptr));
        }
    }
}
