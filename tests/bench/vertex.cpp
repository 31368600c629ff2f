// Vertex buffers of five attributes, beside a DirectXMath loop for each attribute.
#include <cstring>

#include "samples.hpp"

namespace bench {
namespace {

struct Column {
    const char *semantic, *format;
    uint32_t type;
    size_t row_size;
};

struct Mesh {
    std::string name;
    size_t stride, row_size;
    Column columns[5];
};

const Mesh MESHES[] = {
    {"packed", 28, 56,
     {{"POSITION", "FLOAT3", DXPACK_FLOAT32, 12}, {"NORMAL", "DEC3N", DXPACK_FLOAT32, 12},
      {"TEXCOORD", "FLOAT16_2", DXPACK_FLOAT32, 8}, {"TANGENT", "DEC3N", DXPACK_FLOAT32, 12},
      {"BINORMAL", "DEC3N", DXPACK_FLOAT32, 12}}},
    {"skinned", 40, 52,
     {{"POSITION", "FLOAT3", DXPACK_FLOAT32, 12}, {"BLENDWEIGHT", "UBYTE4N", DXPACK_FLOAT32, 16},
      {"BLENDINDICES", "UBYTE4", DXPACK_UINT8, 4}, {"NORMAL", "FLOAT3", DXPACK_FLOAT32, 12},
      {"TEXCOORD", "FLOAT2", DXPACK_FLOAT32, 8}}},
};

void mesh_rows(const Mesh& mesh, const std::string& group, size_t count) {
    const std::string decode = "decode " + mesh.name, encode = "encode " + mesh.name;
    if (!selected(group, decode) && !selected(group, encode)) return;

    // The expected bytes on both sides come from the strided calls, one attribute at a time.
    const Buffer vertices(count * mesh.stride), values(count * mesh.row_size);
    const Buffer decoded(values.size()), encoded(vertices.size());
    DxpackElement layout[5] = {};
    DxpackAttribute sources[5], results[5];
    for (size_t i = 0, offset = 0, start = 0; i < 5; ++i) {
        const Column& column = mesh.columns[i];
        const Format format(column.format);
        const Bytes sample = packed(format);
        const size_t size = sample.size() / SAMPLE, length = count * column.row_size;
        for (size_t vertex = 0; vertex < count; ++vertex) {
            std::memcpy(vertices.data() + vertex * mesh.stride + offset, &sample[(vertex + i) % SAMPLE * size], size);
        }
        require(dxpack_decode(values.data() + start, length, 0, column.type, vertices.data() + offset,
                              vertices.size() - offset, mesh.stride, format.id, count, nullptr));
        std::strcpy(layout[i].semantic, column.semantic);
        layout[i].format = format.id;
        layout[i].offset = uint32_t(offset);
        sources[i] = {column.semantic, values.data() + start, length, column.type, {}};
        results[i] = {column.semantic, decoded.data() + start, length, column.type, {}};
        offset += size;
        start += length;
    }

    const auto same = [](const Buffer& a, const Buffer& b) { return !std::memcmp(a.data(), b.data(), a.size()); };
    measure(group, decode, count,
            [&] { require(dxpack_vertices_decode(results, 5, vertices.data(), vertices.size(), layout, 5, count, 0)); },
            directxmath(3, decode, decoded.data(), 0, vertices.data(), mesh.stride, count) +
                copy_limit(0.87, decoded.data(), mesh.row_size, vertices.data(), mesh.stride, count),
            [&] { return same(decoded, values); });
    measure(group, encode, count,
            [&] { require(dxpack_vertices_encode(encoded.data(), encoded.size(), sources, 5, layout, 5, count, 0)); },
            directxmath(3, encode, encoded.data(), mesh.stride, values.data(), 0, count) +
                copy_limit(0.87, encoded.data(), mesh.stride, values.data(), mesh.row_size, count),
            [&] { return same(encoded, vertices); });
}

void rows() {
    for (const Mesh& mesh : MESHES) {
        mesh_rows(mesh, "Vertex buffers, 11,000", 11000);
        mesh_rows(mesh, "Vertex buffers, 4 million", 4000000);
    }
}

Module module(rows);

}  // namespace
}  // namespace bench
