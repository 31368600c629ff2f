// DirectXMath's side of the 62 stream functions: inlined loops, with constant and with free strides.
#include <cstring>

#include "../c/packed_vectors.h"
#include "harness.hpp"
// After the standard headers, which its sal.h would break.
#include <DirectXPackedVector.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

using namespace DirectX;
using namespace DirectX::PackedVector;

namespace {

template <class T> T* at(const void* base, size_t offset) {
    return reinterpret_cast<T*>(uintptr_t(base) + offset);
}

#define LOOP(name, ...)                                                                               \
    {PEER_BUILD, name,                                                                                \
     [](void* __restrict dst, [[maybe_unused]] size_t dst_stride, const void* __restrict src,         \
        [[maybe_unused]] size_t src_stride, size_t count) __attribute__((flatten)) { __VA_ARGS__; }},

#define LOAD(Name, Type, Floats, dst_stride, src_stride) \
    for (size_t i = 0; i < count; ++i)                   \
    XMStoreFloat##Floats(at<XMFLOAT##Floats>(dst, i * dst_stride), XMLoad##Name(at<Type>(src, i * src_stride)))

#define STORE(Name, Type, Floats, dst_stride, src_stride) \
    for (size_t i = 0; i < count; ++i)                    \
    XMStore##Name(at<Type>(dst, i * dst_stride), XMLoadFloat##Floats(at<XMFLOAT##Floats>(src, i * src_stride)))

#define LOOPS(Name, Type, Id, Size, Floats)                                            \
    LOOP("Load" #Name, LOAD(Name, Type, Floats, sizeof(float[Floats]), sizeof(Type)))  \
    LOOP("Store" #Name, STORE(Name, Type, Floats, sizeof(Type), sizeof(float[Floats]))) \
    LOOP("Load" #Name " strided", LOAD(Name, Type, Floats, dst_stride, src_stride))    \
    LOOP("Store" #Name " strided", STORE(Name, Type, Floats, dst_stride, src_stride))

#define HALF_STREAMS(Floats)                                                                                          \
    LOOP("LoadHalf" #Floats, XMConvertHalfToFloatStream(at<float>(dst, 0), 4, at<HALF>(src, 0), 2, Floats * count))   \
    LOOP("StoreHalf" #Floats, XMConvertFloatToHalfStream(at<HALF>(dst, 0), 2, at<float>(src, 0), 4, Floats * count))

const bench::PeerLoop loops[] = {PACKED_VECTORS(LOOPS) HALF_STREAMS(2) HALF_STREAMS(4)};

}  // namespace
