// The inputs and expected results of the vertex rows.
#pragma once

#include "meshes.hpp"
#include "samples.hpp"

namespace bench {

/// `count` vertices of a mesh in one form, and the C arguments that describe them.
struct MeshData {
    /// Stale bytes, to be written over.
    MeshData(const Mesh& mesh, Form form, size_t count);

    /// Random values that every form can hold, with weights that sum to exactly 1.
    static MeshData random(const Mesh& mesh, size_t count, uint32_t seed);

    /// The same vertices in another form, made by one dxpack_convert for each attribute.
    MeshData as(Form other) const;

    /// Whether every value is within `steps` codes of the expected one. Weights may always be one
    /// code off, which keeps their sum.
    bool matches(const MeshData& expected, int steps = 0) const;

    void spoil() const;

    const Mesh& mesh;
    Form form;
    size_t count;
    Buffer bytes;
    std::vector<DxpackElement> layout;
    std::vector<DxpackAttribute> attributes;  // Only for Form::Arrays.
};

}  // namespace bench
