#include "mesh_data.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace bench {
namespace {

Format format_of(ElementType type) { return Format(ELEMENTS[type].format); }

bool is_weights(const Column& column) { return !std::strcmp(column.semantic, "BLENDWEIGHT"); }

/// One to four bones share the weight. Multiples of 1/4096 add up with no rounding.
void fill_weights(float* weights, std::minstd_rand& random) {
    uint32_t left = 4096;
    for (uint32_t bone = 0, last = random() % 4; bone < 4; ++bone) {
        const uint32_t share = bone < last ? left / 2 + random() % (left / 2 + 1) : left;
        weights[bone] = float(share) / 4096;
        left -= share;
    }
}

Bytes column_sample(const Column& column, std::minstd_rand& random) {
    Bytes bytes(SAMPLE * ELEMENTS[column.type(Form::Arrays)].size);
    std::vector<float> values(bytes.size() / sizeof(float));
    if (column.packed == UByte4) {
        for (uint8_t& bone : bytes) bone = uint8_t(random() % 200);
        return bytes;
    }
    if (is_weights(column)) {
        for (size_t i = 0; i < SAMPLE; ++i) fill_weights(&values[4 * i], random);
    } else {
        const auto is_unsigned = [](ElementType type) { return format_of(type).info.kinds[0] == DXPACK_KIND_UNORM; };
        std::uniform_real_distribution<float> spread(is_unsigned(column.packed) || is_unsigned(column.ported) ? 0 : -1, 1);
        for (float& value : values) value = spread(random);
    }
    std::memcpy(bytes.data(), values.data(), bytes.size());
    return bytes;
}

/// The distance between neighbouring values of a channel, or the largest one between -1 and 1.
float step(const DxpackFormatInfo& info, size_t channel) {
    const int width = info.widths[channel];
    switch (info.kinds[channel]) {
        case DXPACK_KIND_UNORM: return 1 / (std::ldexp(1.0f, width) - 1);
        case DXPACK_KIND_SNORM: return 1 / (std::ldexp(1.0f, width - 1) - 1);
        case DXPACK_KIND_FLOAT: return std::ldexp(1.0f, width == 16 ? -11 : -23);
        default: return 0;
    }
}

/// The values of up to SAMPLE vertices of a column.
std::vector<float> column_values(const MeshData& data, size_t column, size_t first) {
    const size_t count = std::min(SAMPLE, data.count - first), stride = data.mesh.stride(data.form, column);
    const size_t start = data.mesh.start(data.form, column, data.count) + first * stride;
    std::vector<float> values(count * ELEMENTS[data.mesh.columns[column].type(data.form)].channels);
    require(dxpack_decode(values.data(), values.size() * sizeof(float), 0, DXPACK_FLOAT32, data.bytes.data() + start,
                          data.bytes.size() - start, stride, data.layout[column].format, count, nullptr));
    return values;
}

}  // namespace

MeshData::MeshData(const Mesh& mesh, Form form, size_t count)
    : mesh(mesh), form(form), count(count), bytes(count * mesh.vertex_size(form)), layout(mesh.column_count()) {
    spoil();
    for (size_t i = 0; i < layout.size(); ++i) {
        const Column& column = mesh.columns[i];
        const Format format = format_of(column.type(form));
        std::strcpy(layout[i].semantic, column.semantic);
        layout[i].format = format.id;
        layout[i].offset = uint32_t(mesh.offset(form, i));
        if (form != Form::Arrays) continue;
        attributes.push_back({column.semantic, bytes.data() + mesh.start(form, i, count), count * format.info.size, format.info.value_type, {}});
    }
}

MeshData MeshData::random(const Mesh& mesh, size_t count, uint32_t seed) {
    MeshData arrays(mesh, Form::Arrays, count);
    std::minstd_rand random(seed);
    for (size_t i = 0; i < arrays.attributes.size(); ++i) {
        const Bytes sample = column_sample(mesh.columns[i], random);
        const DxpackAttribute& array = arrays.attributes[i];
        for (size_t at = 0; at < array.size; at += sample.size()) {
            std::memcpy(static_cast<uint8_t*>(array.values) + at, sample.data(), std::min(sample.size(), array.size - at));
        }
    }
    return arrays;
}

MeshData MeshData::as(Form other) const {
    MeshData result(mesh, other, count);
    for (size_t i = 0; i < layout.size(); ++i) {
        const size_t to = mesh.start(other, i, count), from = mesh.start(form, i, count);
        require(dxpack_convert(result.bytes.data() + to, result.bytes.size() - to, mesh.stride(other, i), result.layout[i].format,
                               bytes.data() + from, bytes.size() - from, mesh.stride(form, i), layout[i].format, count, 0));
    }
    return result;
}

bool MeshData::matches(const MeshData& expected, int steps) const {
    if (!std::memcmp(bytes.data(), expected.bytes.data(), bytes.size())) return true;
    for (size_t column = 0; column < layout.size(); ++column) {
        const DxpackFormatInfo info = format_of(mesh.columns[column].type(form)).info;
        const bool may_keep_sum = is_weights(mesh.columns[column]) && info.kinds[0] == DXPACK_KIND_UNORM;
        float allowed[4];
        for (size_t i = 0; i < info.channels; ++i) allowed[i] = 1.1f * step(info, i) * float(std::max(steps, int(may_keep_sum)));
        for (size_t first = 0; first < count; first += SAMPLE) {
            const std::vector<float> got = column_values(*this, column, first), wanted = column_values(expected, column, first);
            for (size_t at = 0; at < got.size(); at += info.channels) {
                for (size_t i = 0; i < info.channels; ++i) {
                    if (!(std::abs(got[at + i] - wanted[at + i]) <= allowed[i])) return false;
                }
            }
        }
    }
    return true;
}

void MeshData::spoil() const { std::memset(bytes.data(), 0xA5, bytes.size()); }

}  // namespace bench
