// DirectXMath's side of the vertex rows: one inlined loop for each attribute.
// The arrays of values lie one after another in a single buffer.
#include <cstring>

#include "harness.hpp"
// After the standard headers, which its sal.h would break.
#include <DirectXPackedVector.h>

using namespace DirectX;
using namespace DirectX::PackedVector;

namespace {

/// Walks the elements of a vertex, and the arrays that go with them.
template <bool Writes> struct Walk {
    uintptr_t vertices, values;
    size_t stride, count;

    template <class Packed, class Value, class Load, class Store> void next(Load load, Store store) {
        const size_t stride = this->stride, count = this->count;
        auto* __restrict array = reinterpret_cast<Value*>(values);
        auto* __restrict bytes = reinterpret_cast<char*>(vertices);
        for (size_t i = 0; i < count; ++i) {
            auto* element = reinterpret_cast<Packed*>(bytes + i * stride);
            if constexpr (Writes) store(element, array + i); else load(array + i, element);
        }
        vertices += sizeof(Packed);
        values += sizeof(Value) * count;
    }

    template <class Same> void copy() {
        const auto copy = [](Same* to, const Same* from) { *to = *from; };
        next<Same, Same>(copy, copy);
    }
};

#define CONVERT(Name, Packed, Floats)                                                        \
    template next<Packed, XMFLOAT##Floats>(                                                  \
        [](auto* to, const Packed* from) { XMStoreFloat##Floats(to, XMLoad##Name(from)); }, \
        [](Packed* to, const auto* from) { XMStore##Name(to, XMLoadFloat##Floats(from)); })

template <bool Writes> __attribute__((flatten)) void packed(Walk<Writes> walk) {
    walk.template copy<XMFLOAT3>();
    walk.CONVERT(XDecN4, XMXDECN4, 3);
    walk.CONVERT(Half2, XMHALF2, 2);
    walk.CONVERT(XDecN4, XMXDECN4, 3);
    walk.CONVERT(XDecN4, XMXDECN4, 3);
}

template <bool Writes> __attribute__((flatten)) void skinned(Walk<Writes> walk) {
    walk.template copy<XMFLOAT3>();
    walk.CONVERT(UByteN4, XMUBYTEN4, 4);
    walk.template copy<uint32_t>();
    walk.template copy<XMFLOAT3>();
    walk.template copy<XMFLOAT2>();
}

#define LOOPS(mesh)                                                                                \
    {PEER_BUILD, "decode " #mesh,                                                                  \
     [](void* dst, size_t, const void* src, size_t stride, size_t count) {                         \
         mesh<false>({uintptr_t(src), uintptr_t(dst), stride, count});                             \
     }},                                                                                           \
    {PEER_BUILD, "encode " #mesh, [](void* dst, size_t stride, const void* src, size_t, size_t count) { \
         mesh<true>({uintptr_t(dst), uintptr_t(src), stride, count});                              \
     }}

const bench::PeerLoop loops[] = {LOOPS(packed), LOOPS(skinned)};

}  // namespace
