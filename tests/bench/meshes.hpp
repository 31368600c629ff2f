// The vertex layouts of the benchmark, described once for dxpack's side and DirectXMath's.
#pragma once

#include <cstddef>
#include <string>

// Calls X with what follows XMLoad and XMStore, its type, dxpack's format, and its size and channels.
#define ELEMENT_TYPES(X)                                                                              \
    X(Float2, XMFLOAT2, "FLOAT2", 8, 2) X(Float3, XMFLOAT3, "FLOAT3", 12, 3)                          \
    X(Float4, XMFLOAT4, "FLOAT4", 16, 4) X(Half2, XMHALF2, "FLOAT16_2", 4, 2)                         \
    X(Half4, XMHALF4, "FLOAT16_4", 8, 4) X(ShortN4, XMSHORTN4, "SHORT4N", 8, 4)                       \
    X(UShortN2, XMUSHORTN2, "USHORT2N", 4, 2) X(UShortN4, XMUSHORTN4, "USHORT4N", 8, 4)               \
    X(ByteN4, XMBYTEN4, "R8G8B8A8_SNORM", 4, 4) X(UByteN4, XMUBYTEN4, "UBYTE4N", 4, 4)                \
    X(UByte4, XMUBYTE4, "UBYTE4", 4, 4) X(Color, XMCOLOR, "D3DCOLOR", 4, 4)                           \
    X(XDecN4, XMXDECN4, "DEC3N", 4, 3) X(UDecN4, XMUDECN4, "R10G10B10A2_UNORM", 4, 4)

namespace bench {

#define NAME(Name, Type, format, size, channels) Name,
enum ElementType { ELEMENT_TYPES(NAME) };
#undef NAME

constexpr struct {
    const char* format;
    size_t size, channels;
} ELEMENTS[] = {
#define FACTS(Name, Type, format, size, channels) {format, size, channels},
    ELEMENT_TYPES(FACTS)
#undef FACTS
};

/// Whether some value of one type does not fit the other. No row turns signed codes into unsigned ones.
constexpr bool can_lose(ElementType from, ElementType to) { return from <= Half4 && to > Float4 && to != from; }

/// The ways to hold a mesh: an array of values for each attribute, the same values interleaved,
/// the game's own layout, and the layout that it is ported to.
enum class Form { Arrays, Floats, Packed, Ported };

struct Column {
    const char* semantic;
    ElementType packed, ported;

    constexpr ElementType type(Form form) const {
        if (form == Form::Ported) return ported;
        if (form == Form::Packed || packed == UByte4) return packed;  // Bone indices stay integers.
        return ElementType(Float2 + ELEMENTS[packed].channels - 2);
    }
};

struct Mesh {
    const char* name;
    bool held_back;  // Nobody tunes for it, so it shows whether tuning carries over.
    Column columns[7];

    constexpr size_t column_count() const {
        size_t count = 0;
        while (count < std::size(columns) && columns[count].semantic) ++count;
        return count;
    }
    /// The bytes that one vertex has in the columns before this one.
    constexpr size_t offset(Form form, size_t column) const {
        return column ? offset(form, column - 1) + ELEMENTS[columns[column - 1].type(form)].size : 0;
    }
    constexpr size_t vertex_size(Form form) const { return offset(form, column_count()); }

    /// Where a column lies in a buffer of `count` vertices. Arrays lie one after another.
    constexpr size_t start(Form form, size_t column, size_t count) const {
        return offset(form, column) * (form == Form::Arrays ? count : 1);
    }
    constexpr size_t stride(Form form, size_t column) const {
        return form == Form::Arrays ? ELEMENTS[columns[column].type(form)].size : vertex_size(form);
    }
};

// Packed, they have strides of 12, 20, 28, 40, 16 and 64 bytes.
constexpr Mesh MESHES[] = {
    {"particle", false, {{"POSITION", Half4, ShortN4}, {"COLOR", Color, UByteN4}}},
    {"prop", false,
     {{"POSITION", UShortN4, Half4}, {"NORMAL", UDecN4, UByteN4}, {"TANGENT", ByteN4, ShortN4}, {"TEXCOORD", Half2, UShortN2}}},
    {"building", false,
     {{"POSITION", Float3, Float3}, {"NORMAL", XDecN4, ShortN4}, {"TEXCOORD", Half2, Half2}, {"TANGENT", XDecN4, ShortN4},
      {"BINORMAL", XDecN4, ShortN4}}},
    {"skinned", false,
     {{"POSITION", Float3, Float3}, {"BLENDWEIGHT", UByteN4, UShortN4}, {"BLENDINDICES", UByte4, UByte4},
      {"NORMAL", Float3, XDecN4}, {"TEXCOORD", Float2, Half2}}},
    {"terrain", true, {{"POSITION", ShortN4, Half4}, {"NORMAL", ByteN4, ShortN4}, {"TEXCOORD", UShortN2, Half2}}},
    {"character", true,
     {{"POSITION", Float3, Float3}, {"NORMAL", Float3, XDecN4}, {"TANGENT", Float4, ByteN4}, {"COLOR", Color, UByteN4},
      {"TEXCOORD", Float2, Half2}, {"BLENDWEIGHT", UShortN4, UByteN4}, {"BLENDINDICES", UByte4, UByte4}}},
};

struct MeshJob {
    const char* name;
    Form from, to;
};

constexpr MeshJob MESH_JOBS[] = {
    {"decode", Form::Packed, Form::Arrays},
    {"encode", Form::Arrays, Form::Packed},
    {"transcode from floats", Form::Floats, Form::Packed},
    {"transcode from packed", Form::Packed, Form::Ported},
};

inline std::string row_name(const char* job, const Mesh& mesh) {
    return std::string(job) + ", " + mesh.name + ", stride " + std::to_string(mesh.vertex_size(Form::Packed)) +
           (mesh.held_back ? ", held back" : "");
}

}  // namespace bench
