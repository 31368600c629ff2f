#if defined(__has_include) && !defined(DXPACK_NO_DIRECTXMATH)
#if __has_include(<DirectXMath.h>)
#include <DirectXMath.h>
#endif
#endif

// Files with and without DirectXMath can share a program. The test is for XM_CALLCONV because
// MinGW's DirectXMath.h has no XMVECTOR.
#ifdef XM_CALLCONV
#define DXPACK_CALLCONV XM_CALLCONV
#define DXPACK_VECTOR_NAMESPACE directxmath_vector
#else
#define DXPACK_CALLCONV
#define DXPACK_VECTOR_NAMESPACE own_vector
#endif

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4127 4201)
#endif
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnested-anon-types"
#endif

// dxpack.hpp and compat/DirectXPackedVector.h both have this part.
#ifndef DXPACK_CALLS
#define DXPACK_CALLS
namespace dxpack {
namespace dxpack_calls {

template <class Vector, class C>
Vector load(int32_t(DXPACK_CDECL* call)(float*, const C*), const void* src) noexcept {
    assert(src);
    Vector vector = {};
    call(reinterpret_cast<float*>(&vector), static_cast<const C*>(src));
    return vector;
}

struct Floats { float x, y, z, w; };

template <class C>
void store(int32_t(DXPACK_CDECL* call)(C*, const float*), void* dst, const Floats& values) noexcept {
    assert(dst);
    call(static_cast<C*>(dst), reinterpret_cast<const float*>(&values));
}

template <class Vector>
Floats floats(const Vector& vector) noexcept {
    Floats values;
    std::memcpy(&values, &vector, sizeof values);
    return values;
}

template <class Dst, class Src>
int32_t stream(int32_t(DXPACK_CDECL* call)(Dst*, size_t, const Src*, size_t, size_t),
               void* dst, size_t dst_stride, const void* src, size_t src_stride, size_t count) noexcept {
    return call(static_cast<Dst*>(dst), dst_stride, static_cast<const Src*>(src), src_stride, count);
}

// How many of the members x, y, z and w a struct has, and their type. The first form that fits wins.
template <class T, size_t N>
struct Members {
    using Number = T;
    static constexpr size_t count = N;
};
template <class T> auto members(T* item, int, int, int) -> decltype(void(item->w), Members<decltype(item->x), 4>());
template <class T> auto members(T* item, int, int, long) -> decltype(void(item->z), Members<decltype(item->x), 3>());
template <class T> auto members(T* item, int, long, long) -> decltype(void(item->y), Members<decltype(item->x), 2>());
template <class T> Members<T, 0> members(T*, long, long, long);
template <class T> using MembersOf = decltype(members(static_cast<T*>(nullptr), 0, 0, 0));

// A batch's status, if `Value` is float or a struct such as XMFLOAT4 that has enough of them, and
// `Packed` has the size of `Own`.
template <class Value, size_t channels, class Packed, class Own>
using Status = typename std::enable_if<std::is_same<typename MembersOf<Value>::Number, float>::value &&
                                           (MembersOf<Value>::count == 0 || MembersOf<Value>::count >= channels) &&
                                           sizeof(Packed) == sizeof(Own), int32_t>::type;

}  // namespace dxpack_calls
}  // namespace dxpack
#endif  // DXPACK_CALLS

DXPACK_OPEN_NAMESPACES

using HALF = uint16_t;
@STRUCTS@
inline namespace DXPACK_VECTOR_NAMESPACE {

inline float XMConvertHalfToFloat(HALF value) noexcept { return ::dxpack::c::XMConvertHalfToFloat(value); }
inline HALF XMConvertFloatToHalf(float value) noexcept { return ::dxpack::c::XMConvertFloatToHalf(value); }

// These two give `dst`, or null if the arguments are refused.
inline float* XMConvertHalfToFloatStream(float* dst, size_t dst_stride, const HALF* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::c::XMConvertHalfToFloatStream(dst, dst_stride, src, src_stride, count) == DXPACK_OK ? dst : nullptr;
}
inline HALF* XMConvertFloatToHalfStream(HALF* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::c::XMConvertFloatToHalfStream(dst, dst_stride, src, src_stride, count) == DXPACK_OK ? dst : nullptr;
}

#ifdef XM_CALLCONV
using ::DirectX::FXMVECTOR;
using ::DirectX::XMVECTOR;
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
// Batches, with strides in bytes and one float for each channel. They give a status, as in C.
// The templates also take XMFLOAT2, 3 and 4, and any packed struct whose own namespace has its XMLoad
// function, as Microsoft's do.
@STREAMS@
}  // namespace DXPACK_VECTOR_NAMESPACE
DXPACK_CLOSE_NAMESPACES

#ifdef __clang__
#pragma clang diagnostic pop
#endif
#ifdef _MSC_VER
#pragma warning(pop)
#endif
#undef DXPACK_CALLCONV
#undef DXPACK_VECTOR_NAMESPACE
#undef DXPACK_ROUNDED
#undef DXPACK_OPEN_NAMESPACES
#undef DXPACK_CLOSE_NAMESPACES
