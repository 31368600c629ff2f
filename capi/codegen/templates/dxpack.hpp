// dxpack for C++11 and later. A program written for DirectXPackedVector.h includes this instead,
// and says `using namespace dxpack` for `using namespace DirectX::PackedVector`.
//
// Define before the include:
// - DXPACK_DIRECTXMATH_ROUNDING, for the bits of DirectXMath's x64 build instead of the nearest.
// - DXPACK_NO_DIRECTXMATH, to keep this header from including <DirectXMath.h> where it finds one.
//
// All the arithmetic is in the library. dxpack.h gives each function's range and rounding.

#ifndef DXPACK_HPP
#define DXPACK_HPP

// The sal.h that DirectXMath needs outside Windows defines names that libstdc++ uses.
#pragma push_macro("__in")
#pragma push_macro("__out")
#pragma push_macro("__null")
#pragma push_macro("__valid")
#ifdef __GNUC__
#undef __in
#undef __out
#undef __null
#undef __valid
#endif
#include <cassert>
#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>
#pragma pop_macro("__in")
#pragma pop_macro("__out")
#pragma pop_macro("__null")
#pragma pop_macro("__valid")

#include "dxpack.h"

#if defined(__has_include) && !defined(DXPACK_NO_DIRECTXMATH)
#if __has_include(<DirectXMath.h>)
#include <DirectXMath.h>
#endif
#endif

// Each choice has a namespace of its own, so that files which choose differently can share a
// program. The test is for XM_CALLCONV because MinGW's DirectXMath.h has no XMVECTOR.
#ifdef XM_CALLCONV
#define DXPACK_CALLCONV XM_CALLCONV
#define DXPACK_VECTOR_NAMESPACE directxmath_vector
#else
#define DXPACK_CALLCONV
#define DXPACK_VECTOR_NAMESPACE own_vector
#endif
#ifdef DXPACK_DIRECTXMATH_ROUNDING
#define DXPACK_ROUNDING_FLAG DXPACK_ROUND_DIRECTXMATH
#define DXPACK_ROUNDING_NAMESPACE directxmath_rounding
#else
#define DXPACK_ROUNDING_FLAG 0
#define DXPACK_ROUNDING_NAMESPACE nearest_rounding
#endif

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4127 4201)
#endif

// So that `using namespace DirectX` compiles without DirectXMath.
namespace DirectX {}

namespace dxpack {

using HALF = uint16_t;

inline float XMConvertHalfToFloat(HALF value) noexcept { return c::XMConvertHalfToFloat(value); }
inline HALF XMConvertFloatToHalf(float value) noexcept { return c::XMConvertFloatToHalf(value); }

// These two give `dst`, or null if the arguments are refused.
inline float* XMConvertHalfToFloatStream(float* dst, size_t dst_stride, const HALF* src, size_t src_stride, size_t count) noexcept {
    return c::XMConvertHalfToFloatStream(dst, dst_stride, src, src_stride, count) == DXPACK_OK ? dst : nullptr;
}
inline HALF* XMConvertFloatToHalfStream(HALF* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return c::XMConvertFloatToHalfStream(dst, dst_stride, src, src_stride, count) == DXPACK_OK ? dst : nullptr;
}

inline namespace DXPACK_ROUNDING_NAMESPACE {

// Each of these takes the export that rounds to nearest, and the format for the other rounding.
namespace dxpack_calls {

template <class Vector, class C>
Vector load(int32_t (*nearest)(float*, const C*), uint32_t format, const void* src) noexcept {
    assert(src);
    Vector vector = {};
    float* dst = reinterpret_cast<float*>(&vector);
    if (DXPACK_ROUNDING_FLAG) c::dxpack_load_vector(dst, sizeof vector, src, sizeof(C), format, DXPACK_ROUNDING_FLAG);
    else nearest(dst, static_cast<const C*>(src));
    return vector;
}

struct Floats { float x, y, z, w; };

template <class C>
void store(int32_t (*nearest)(C*, const float*), uint32_t format, void* dst, Floats values) noexcept {
    assert(dst);
    const float* src = reinterpret_cast<const float*>(&values);
    if (DXPACK_ROUNDING_FLAG) c::dxpack_store_vector(dst, sizeof(C), format, src, sizeof values, DXPACK_ROUNDING_FLAG);
    else nearest(static_cast<C*>(dst), src);
}

template <class Vector>
Floats floats(const Vector& vector) noexcept {
    Floats values;
    std::memcpy(&values, &vector, sizeof values);
    return values;
}

inline size_t span(size_t size, size_t stride, size_t count) noexcept { return count ? (count - 1) * stride + size : 0; }

// A stride of 0 goes to `nearest`, which refuses it.
template <size_t channels, class C>
int32_t load_stream(int32_t (*nearest)(float*, size_t, const C*, size_t, size_t), uint32_t format,
                    float* dst, size_t dst_stride, const void* src, size_t src_stride, size_t count) noexcept {
    if (!DXPACK_ROUNDING_FLAG || !dst_stride || !src_stride) return nearest(dst, dst_stride, static_cast<const C*>(src), src_stride, count);
    const c::DxpackOptions options = {0, DXPACK_ROUNDING_FLAG, {}, {}};
    return c::dxpack_decode(dst, span(sizeof(float[channels]), dst_stride, count), dst_stride, DXPACK_FLOAT32,
                            src, span(sizeof(C), src_stride, count), src_stride, format, count, &options);
}

template <size_t channels, class C>
int32_t store_stream(int32_t (*nearest)(C*, size_t, const float*, size_t, size_t), uint32_t format,
                     void* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    if (!DXPACK_ROUNDING_FLAG || !dst_stride || !src_stride) return nearest(static_cast<C*>(dst), dst_stride, src, src_stride, count);
    const c::DxpackOptions options = {0, DXPACK_ROUNDING_FLAG, {}, {}};
    return c::dxpack_encode(dst, span(sizeof(C), dst_stride, count), dst_stride, format,
                            src, span(sizeof(float[channels]), src_stride, count), src_stride, DXPACK_FLOAT32, count, &options);
}

}  // namespace dxpack_calls
@STRUCTS@
// Batches, with strides in bytes and one float for each channel. They give a status, as in C.
@STREAMS@
inline namespace DXPACK_VECTOR_NAMESPACE {

#ifdef XM_CALLCONV
using DirectX::FXMVECTOR;
using DirectX::XMVECTOR;
#else
struct alignas(16) XMVECTOR {
    float vector4_f32[4];
    float& operator[](size_t index) noexcept { return vector4_f32[index]; }
    float operator[](size_t index) const noexcept { return vector4_f32[index]; }
};
using FXMVECTOR = const XMVECTOR&;

inline XMVECTOR XMVectorSet(float x, float y, float z, float w) noexcept { return {{x, y, z, w}}; }
inline float XMVectorGetX(FXMVECTOR vector) noexcept { return vector[0]; }
inline float XMVectorGetY(FXMVECTOR vector) noexcept { return vector[1]; }
inline float XMVectorGetZ(FXMVECTOR vector) noexcept { return vector[2]; }
inline float XMVectorGetW(FXMVECTOR vector) noexcept { return vector[3]; }
#endif

@VECTORS@
}  // namespace DXPACK_VECTOR_NAMESPACE
}  // namespace DXPACK_ROUNDING_NAMESPACE
@LIBRARY@
}  // namespace dxpack

#ifdef _MSC_VER
#pragma warning(pop)
#endif

#endif  // DXPACK_HPP
