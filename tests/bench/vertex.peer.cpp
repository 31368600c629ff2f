// DirectXMath's side of the vertex rows: one inlined loop for each attribute, with constant strides.
#include <cstring>
#include <utility>

#include "harness.hpp"
#include "meshes.hpp"
// After the standard headers, which its sal.h would break.
#include <DirectXPackedVector.h>

using namespace DirectX;
using namespace DirectX::PackedVector;

namespace bench {
namespace {

template <ElementType> struct Element;

#define ELEMENT(Name, Type, format, size, channels)                                                               \
    template <> struct Element<Name> {                                                                            \
        static XMVECTOR load(const char* src) { return XMLoad##Name(reinterpret_cast<const Type*>(src)); }        \
        static void store(char* dst, XMVECTOR value) { XMStore##Name(reinterpret_cast<Type*>(dst), value); }      \
    };
ELEMENT_TYPES(ELEMENT)

template <size_t MeshIndex, size_t JobIndex, size_t ColumnIndex>
void convert_column(char* __restrict dst, const char* __restrict src, size_t count) {
    constexpr Mesh mesh = MESHES[MeshIndex];
    constexpr MeshJob job = MESH_JOBS[JobIndex];
    constexpr ElementType to = mesh.columns[ColumnIndex].type(job.to), from = mesh.columns[ColumnIndex].type(job.from);
    constexpr size_t dst_stride = mesh.stride(job.to, ColumnIndex), src_stride = mesh.stride(job.from, ColumnIndex);
    constexpr size_t dst_offset = mesh.offset(job.to, ColumnIndex), src_offset = mesh.offset(job.from, ColumnIndex);
    dst += dst_offset * (job.to == Form::Arrays ? count : 1);
    src += src_offset * (job.from == Form::Arrays ? count : 1);
    for (size_t i = 0; i < count; ++i, dst += dst_stride, src += src_stride) {
        if constexpr (to == from) {
            std::memcpy(dst, src, ELEMENTS[to].size);
        } else if constexpr (ELEMENTS[to].channels > ELEMENTS[from].channels) {
            Element<to>::store(dst, XMVectorSetW(Element<from>::load(src), 1));
        } else {
            Element<to>::store(dst, Element<from>::load(src));
        }
    }
}

template <size_t MeshIndex, size_t JobIndex, size_t... Columns> void add_loop(std::index_sequence<Columns...>) {
    const Loop loop = [](void* dst, size_t, const void* src, size_t, size_t count) __attribute__((flatten)) {
        (convert_column<MeshIndex, JobIndex, Columns>(static_cast<char*>(dst), static_cast<const char*>(src), count), ...);
    };
    PeerLoop(PEER_BUILD, row_name(MESH_JOBS[JobIndex].name, MESHES[MeshIndex]).c_str(), loop);
}

template <size_t... Pair> bool add_loops(std::index_sequence<Pair...>) {
    constexpr size_t jobs = std::size(MESH_JOBS);
    (add_loop<Pair / jobs, Pair % jobs>(std::make_index_sequence<MESHES[Pair / jobs].column_count()>()), ...);
    return true;
}

const bool added = add_loops(std::make_index_sequence<std::size(MESHES) * std::size(MESH_JOBS)>());

}  // namespace
}  // namespace bench
