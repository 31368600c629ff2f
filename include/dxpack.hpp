// Written by capi/codegen. Do not edit: run `make generate`.

// dxpack for C++11 and later. dxpack::PackedVector has DirectXPackedVector.h's names and nothing else,
// and dxpack has those and the rest of the library. These stores give the nearest code. To keep the
// bytes of code written for Microsoft's header, use compat/DirectXPackedVector.h.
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
#include <array>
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

// Each rounding has a namespace of its own, so that files which choose differently can share a program.
#ifdef DXPACK_DIRECTXMATH_ROUNDING
#define DXPACK_ROUNDED(name, form) ::dxpack::c::name##Compat##form
#define DXPACK_ROUNDING_NAMESPACE directxmath_rounding
#else
#define DXPACK_ROUNDED(name, form) ::dxpack::c::name##form
#define DXPACK_ROUNDING_NAMESPACE nearest_rounding
#endif
#define DXPACK_OPEN_NAMESPACES namespace dxpack { namespace PackedVector { inline namespace DXPACK_ROUNDING_NAMESPACE {
#define DXPACK_CLOSE_NAMESPACES } } }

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

// 8 bytes of R16G16B16A16_FLOAT: x, y, z, w in [-65504, 65504].
struct XMHALF4 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x;
            uint16_t y;
            uint16_t z;
            uint16_t w;
        };
        uint64_t v;
    };

    XMHALF4() = default;
    explicit constexpr XMHALF4(uint64_t packed) noexcept : v(packed) {}
    constexpr XMHALF4(uint16_t x_, uint16_t y_, uint16_t z_, uint16_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMHALF4(const uint16_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMHALF4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreHalf4, ), this, {x_, y_, z_, w_});
    }
    explicit XMHALF4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreHalf4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMHALF4& operator=(uint64_t packed) noexcept { v = packed; return *this; }
};

// 8 bytes of R16G16B16A16_UNORM: x, y, z, w in [0, 1].
struct XMUSHORTN4 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x;
            uint16_t y;
            uint16_t z;
            uint16_t w;
        };
        uint64_t v;
    };

    XMUSHORTN4() = default;
    explicit constexpr XMUSHORTN4(uint64_t packed) noexcept : v(packed) {}
    constexpr XMUSHORTN4(uint16_t x_, uint16_t y_, uint16_t z_, uint16_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMUSHORTN4(const uint16_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMUSHORTN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShortN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUSHORTN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShortN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMUSHORTN4& operator=(uint64_t packed) noexcept { v = packed; return *this; }
};

// 8 bytes of R16G16B16A16_UINT: x, y, z, w in [0, 65535].
struct XMUSHORT4 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x;
            uint16_t y;
            uint16_t z;
            uint16_t w;
        };
        uint64_t v;
    };

    XMUSHORT4() = default;
    explicit constexpr XMUSHORT4(uint64_t packed) noexcept : v(packed) {}
    constexpr XMUSHORT4(uint16_t x_, uint16_t y_, uint16_t z_, uint16_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMUSHORT4(const uint16_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMUSHORT4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShort4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUSHORT4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShort4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMUSHORT4& operator=(uint64_t packed) noexcept { v = packed; return *this; }
};

// 8 bytes of R16G16B16A16_SNORM: x, y, z, w in [-1, 1].
struct XMSHORTN4 {
    union {
        DXPACK_EXTENSION struct {
            int16_t x;
            int16_t y;
            int16_t z;
            int16_t w;
        };
        uint64_t v;
    };

    XMSHORTN4() = default;
    explicit constexpr XMSHORTN4(uint64_t packed) noexcept : v(packed) {}
    constexpr XMSHORTN4(int16_t x_, int16_t y_, int16_t z_, int16_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMSHORTN4(const int16_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMSHORTN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShortN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMSHORTN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShortN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMSHORTN4& operator=(uint64_t packed) noexcept { v = packed; return *this; }
};

// 8 bytes of R16G16B16A16_SINT: x, y, z, w in [-32768, 32767].
struct XMSHORT4 {
    union {
        DXPACK_EXTENSION struct {
            int16_t x;
            int16_t y;
            int16_t z;
            int16_t w;
        };
        uint64_t v;
    };

    XMSHORT4() = default;
    explicit constexpr XMSHORT4(uint64_t packed) noexcept : v(packed) {}
    constexpr XMSHORT4(int16_t x_, int16_t y_, int16_t z_, int16_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMSHORT4(const int16_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMSHORT4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShort4, ), this, {x_, y_, z_, w_});
    }
    explicit XMSHORT4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShort4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMSHORT4& operator=(uint64_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R10G10B10A2_UNORM: x, y, z, w in [0, 1].
struct XMUDECN4 {
    union {
        DXPACK_EXTENSION struct {
            uint32_t x : 10;
            uint32_t y : 10;
            uint32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMUDECN4() = default;
    explicit constexpr XMUDECN4(uint32_t packed) noexcept : v(packed) {}
    XMUDECN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDecN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUDECN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDecN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return v; }
    XMUDECN4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R10G10B10A2_UINT: x, y, z in [0, 1023]; w in [0, 3].
struct XMUDEC4 {
    union {
        DXPACK_EXTENSION struct {
            uint32_t x : 10;
            uint32_t y : 10;
            uint32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMUDEC4() = default;
    explicit constexpr XMUDEC4(uint32_t packed) noexcept : v(packed) {}
    XMUDEC4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDec4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUDEC4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDec4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return v; }
    XMUDEC4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R11G11B10_FLOAT: x, y in [0, 65024]; z in [0, 64512].
struct XMFLOAT3PK {
    union {
        DXPACK_EXTENSION struct {
            uint32_t xm : 6;
            uint32_t xe : 5;
            uint32_t ym : 6;
            uint32_t ye : 5;
            uint32_t zm : 5;
            uint32_t ze : 5;
        };
        uint32_t v;
    };

    XMFLOAT3PK() = default;
    explicit constexpr XMFLOAT3PK(uint32_t packed) noexcept : v(packed) {}
    XMFLOAT3PK(float x_, float y_, float z_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreFloat3PK, ), this, {x_, y_, z_, 0.0f});
    }
    explicit XMFLOAT3PK(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreFloat3PK, ), this, {array[0], array[1], array[2], 0.0f});
    }
    operator uint32_t() const noexcept { return v; }
    XMFLOAT3PK& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R8G8B8A8_UNORM: x, y, z, w in [0, 1].
struct XMUBYTEN4 {
    union {
        DXPACK_EXTENSION struct {
            uint8_t x;
            uint8_t y;
            uint8_t z;
            uint8_t w;
        };
        uint32_t v;
    };

    XMUBYTEN4() = default;
    explicit constexpr XMUBYTEN4(uint32_t packed) noexcept : v(packed) {}
    constexpr XMUBYTEN4(uint8_t x_, uint8_t y_, uint8_t z_, uint8_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMUBYTEN4(const uint8_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMUBYTEN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByteN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUBYTEN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByteN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMUBYTEN4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R8G8B8A8_UINT: x, y, z, w in [0, 255].
struct XMUBYTE4 {
    union {
        DXPACK_EXTENSION struct {
            uint8_t x;
            uint8_t y;
            uint8_t z;
            uint8_t w;
        };
        uint32_t v;
    };

    XMUBYTE4() = default;
    explicit constexpr XMUBYTE4(uint32_t packed) noexcept : v(packed) {}
    constexpr XMUBYTE4(uint8_t x_, uint8_t y_, uint8_t z_, uint8_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMUBYTE4(const uint8_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMUBYTE4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByte4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUBYTE4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByte4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMUBYTE4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R8G8B8A8_SNORM: x, y, z, w in [-1, 1].
struct XMBYTEN4 {
    union {
        DXPACK_EXTENSION struct {
            int8_t x;
            int8_t y;
            int8_t z;
            int8_t w;
        };
        uint32_t v;
    };

    XMBYTEN4() = default;
    explicit constexpr XMBYTEN4(uint32_t packed) noexcept : v(packed) {}
    constexpr XMBYTEN4(int8_t x_, int8_t y_, int8_t z_, int8_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMBYTEN4(const int8_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMBYTEN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByteN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMBYTEN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByteN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMBYTEN4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R8G8B8A8_SINT: x, y, z, w in [-128, 127].
struct XMBYTE4 {
    union {
        DXPACK_EXTENSION struct {
            int8_t x;
            int8_t y;
            int8_t z;
            int8_t w;
        };
        uint32_t v;
    };

    XMBYTE4() = default;
    explicit constexpr XMBYTE4(uint32_t packed) noexcept : v(packed) {}
    constexpr XMBYTE4(int8_t x_, int8_t y_, int8_t z_, int8_t w_) noexcept : x(x_), y(y_), z(z_), w(w_) {}
    explicit XMBYTE4(const int8_t* array) noexcept : x(array[0]), y(array[1]), z(array[2]), w(array[3]) {}
    XMBYTE4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByte4, ), this, {x_, y_, z_, w_});
    }
    explicit XMBYTE4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByte4, ), this, {array[0], array[1], array[2], array[3]});
    }
    XMBYTE4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R16G16_FLOAT: x, y in [-65504, 65504].
struct XMHALF2 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x;
            uint16_t y;
        };
        uint32_t v;
    };

    XMHALF2() = default;
    explicit constexpr XMHALF2(uint32_t packed) noexcept : v(packed) {}
    constexpr XMHALF2(uint16_t x_, uint16_t y_) noexcept : x(x_), y(y_) {}
    explicit XMHALF2(const uint16_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMHALF2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreHalf2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMHALF2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreHalf2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMHALF2& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R16G16_UNORM: x, y in [0, 1].
struct XMUSHORTN2 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x;
            uint16_t y;
        };
        uint32_t v;
    };

    XMUSHORTN2() = default;
    explicit constexpr XMUSHORTN2(uint32_t packed) noexcept : v(packed) {}
    constexpr XMUSHORTN2(uint16_t x_, uint16_t y_) noexcept : x(x_), y(y_) {}
    explicit XMUSHORTN2(const uint16_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMUSHORTN2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShortN2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMUSHORTN2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShortN2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMUSHORTN2& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R16G16_UINT: x, y in [0, 65535].
struct XMUSHORT2 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x;
            uint16_t y;
        };
        uint32_t v;
    };

    XMUSHORT2() = default;
    explicit constexpr XMUSHORT2(uint32_t packed) noexcept : v(packed) {}
    constexpr XMUSHORT2(uint16_t x_, uint16_t y_) noexcept : x(x_), y(y_) {}
    explicit XMUSHORT2(const uint16_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMUSHORT2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShort2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMUSHORT2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShort2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMUSHORT2& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R16G16_SNORM: x, y in [-1, 1].
struct XMSHORTN2 {
    union {
        DXPACK_EXTENSION struct {
            int16_t x;
            int16_t y;
        };
        uint32_t v;
    };

    XMSHORTN2() = default;
    explicit constexpr XMSHORTN2(uint32_t packed) noexcept : v(packed) {}
    constexpr XMSHORTN2(int16_t x_, int16_t y_) noexcept : x(x_), y(y_) {}
    explicit XMSHORTN2(const int16_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMSHORTN2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShortN2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMSHORTN2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShortN2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMSHORTN2& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R16G16_SINT: x, y in [-32768, 32767].
struct XMSHORT2 {
    union {
        DXPACK_EXTENSION struct {
            int16_t x;
            int16_t y;
        };
        uint32_t v;
    };

    XMSHORT2() = default;
    explicit constexpr XMSHORT2(uint32_t packed) noexcept : v(packed) {}
    constexpr XMSHORT2(int16_t x_, int16_t y_) noexcept : x(x_), y(y_) {}
    explicit XMSHORT2(const int16_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMSHORT2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShort2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMSHORT2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShort2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMSHORT2& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of R8G8_UNORM: x, y in [0, 1].
struct XMUBYTEN2 {
    union {
        DXPACK_EXTENSION struct {
            uint8_t x;
            uint8_t y;
        };
        uint16_t v;
    };

    XMUBYTEN2() = default;
    explicit constexpr XMUBYTEN2(uint16_t packed) noexcept : v(packed) {}
    constexpr XMUBYTEN2(uint8_t x_, uint8_t y_) noexcept : x(x_), y(y_) {}
    explicit XMUBYTEN2(const uint8_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMUBYTEN2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByteN2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMUBYTEN2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByteN2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMUBYTEN2& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of R8G8_UINT: x, y in [0, 255].
struct XMUBYTE2 {
    union {
        DXPACK_EXTENSION struct {
            uint8_t x;
            uint8_t y;
        };
        uint16_t v;
    };

    XMUBYTE2() = default;
    explicit constexpr XMUBYTE2(uint16_t packed) noexcept : v(packed) {}
    constexpr XMUBYTE2(uint8_t x_, uint8_t y_) noexcept : x(x_), y(y_) {}
    explicit XMUBYTE2(const uint8_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMUBYTE2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByte2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMUBYTE2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByte2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMUBYTE2& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of R8G8_SNORM: x, y in [-1, 1].
struct XMBYTEN2 {
    union {
        DXPACK_EXTENSION struct {
            int8_t x;
            int8_t y;
        };
        uint16_t v;
    };

    XMBYTEN2() = default;
    explicit constexpr XMBYTEN2(uint16_t packed) noexcept : v(packed) {}
    constexpr XMBYTEN2(int8_t x_, int8_t y_) noexcept : x(x_), y(y_) {}
    explicit XMBYTEN2(const int8_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMBYTEN2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByteN2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMBYTEN2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByteN2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMBYTEN2& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of R8G8_SINT: x, y in [-128, 127].
struct XMBYTE2 {
    union {
        DXPACK_EXTENSION struct {
            int8_t x;
            int8_t y;
        };
        uint16_t v;
    };

    XMBYTE2() = default;
    explicit constexpr XMBYTE2(uint16_t packed) noexcept : v(packed) {}
    constexpr XMBYTE2(int8_t x_, int8_t y_) noexcept : x(x_), y(y_) {}
    explicit XMBYTE2(const int8_t* array) noexcept : x(array[0]), y(array[1]) {}
    XMBYTE2(float x_, float y_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByte2, ), this, {x_, y_, 0.0f, 0.0f});
    }
    explicit XMBYTE2(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByte2, ), this, {array[0], array[1], 0.0f, 0.0f});
    }
    XMBYTE2& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of R9G9B9E5_SHAREDEXP: x, y, z in [0, 65408].
struct XMFLOAT3SE {
    union {
        DXPACK_EXTENSION struct {
            uint32_t xm : 9;
            uint32_t ym : 9;
            uint32_t zm : 9;
            uint32_t e : 5;
        };
        uint32_t v;
    };

    XMFLOAT3SE() = default;
    explicit constexpr XMFLOAT3SE(uint32_t packed) noexcept : v(packed) {}
    XMFLOAT3SE(float x_, float y_, float z_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreFloat3SE, ), this, {x_, y_, z_, 0.0f});
    }
    explicit XMFLOAT3SE(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreFloat3SE, ), this, {array[0], array[1], array[2], 0.0f});
    }
    operator uint32_t() const noexcept { return v; }
    XMFLOAT3SE& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of B8G8R8A8_UNORM: r, g, b, a in [0, 1].
struct XMCOLOR {
    union {
        DXPACK_EXTENSION struct {
            uint8_t b;
            uint8_t g;
            uint8_t r;
            uint8_t a;
        };
        uint32_t c;
    };

    XMCOLOR() = default;
    constexpr XMCOLOR(uint32_t packed) noexcept : c(packed) {}
    XMCOLOR(float r_, float g_, float b_, float a_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreColor, ), this, {r_, g_, b_, a_});
    }
    explicit XMCOLOR(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreColor, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return c; }
    XMCOLOR& operator=(uint32_t packed) noexcept { c = packed; return *this; }
};

// 4 bytes of R10G10B10_SNORM_A2_UNORM: x, y, z in [-1, 1]; w in [0, 1].
struct XMXDECN4 {
    union {
        DXPACK_EXTENSION struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMXDECN4() = default;
    explicit constexpr XMXDECN4(uint32_t packed) noexcept : v(packed) {}
    XMXDECN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreXDecN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMXDECN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreXDecN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return v; }
    XMXDECN4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of XMU565: x in [0, 31]; y in [0, 63]; z in [0, 31].
struct XMU565 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x : 5;
            uint16_t y : 6;
            uint16_t z : 5;
        };
        uint16_t v;
    };

    XMU565() = default;
    explicit constexpr XMU565(uint16_t packed) noexcept : v(packed) {}
    constexpr XMU565(uint8_t x_, uint8_t y_, uint8_t z_) noexcept : x(x_ & 31), y(y_ & 63), z(z_ & 31) {}
    explicit XMU565(const uint8_t* array) noexcept : x(array[0] & 31), y(array[1] & 63), z(array[2] & 31) {}
    XMU565(float x_, float y_, float z_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreU565, ), this, {x_, y_, z_, 0.0f});
    }
    explicit XMU565(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreU565, ), this, {array[0], array[1], array[2], 0.0f});
    }
    operator uint16_t() const noexcept { return v; }
    XMU565& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of XMU555: x, y, z in [0, 31]; w in [0, 1].
struct XMU555 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x : 5;
            uint16_t y : 5;
            uint16_t z : 5;
            uint16_t w : 1;
        };
        uint16_t v;
    };

    XMU555() = default;
    explicit constexpr XMU555(uint16_t packed) noexcept : v(packed) {}
    constexpr XMU555(uint8_t x_, uint8_t y_, uint8_t z_, bool w_) noexcept : x(x_ & 31), y(y_ & 31), z(z_ & 31), w(w_) {}
    XMU555(const uint8_t* array, bool w_) noexcept : x(array[0] & 31), y(array[1] & 31), z(array[2] & 31), w(w_) {}
    XMU555(float x_, float y_, float z_, bool w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreU555, ), this, {x_, y_, z_, w_ ? 1.0f : 0.0f});
    }
    XMU555(const float* array, bool w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreU555, ), this, {array[0], array[1], array[2], w_ ? 1.0f : 0.0f});
    }
    operator uint16_t() const noexcept { return v; }
    XMU555& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 2 bytes of XMUNIBBLE4: x, y, z, w in [0, 15].
struct XMUNIBBLE4 {
    union {
        DXPACK_EXTENSION struct {
            uint16_t x : 4;
            uint16_t y : 4;
            uint16_t z : 4;
            uint16_t w : 4;
        };
        uint16_t v;
    };

    XMUNIBBLE4() = default;
    explicit constexpr XMUNIBBLE4(uint16_t packed) noexcept : v(packed) {}
    constexpr XMUNIBBLE4(uint8_t x_, uint8_t y_, uint8_t z_, uint8_t w_) noexcept : x(x_ & 15), y(y_ & 15), z(z_ & 15), w(w_ & 15) {}
    explicit XMUNIBBLE4(const uint8_t* array) noexcept : x(array[0] & 15), y(array[1] & 15), z(array[2] & 15), w(array[3] & 15) {}
    XMUNIBBLE4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUNibble4, ), this, {x_, y_, z_, w_});
    }
    explicit XMUNIBBLE4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUNibble4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint16_t() const noexcept { return v; }
    XMUNIBBLE4& operator=(uint16_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of XMXDEC4: x, y, z in [-512, 511]; w in [0, 3].
struct XMXDEC4 {
    union {
        DXPACK_EXTENSION struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            uint32_t w : 2;
        };
        uint32_t v;
    };

    XMXDEC4() = default;
    explicit constexpr XMXDEC4(uint32_t packed) noexcept : v(packed) {}
    XMXDEC4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreXDec4, ), this, {x_, y_, z_, w_});
    }
    explicit XMXDEC4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreXDec4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return v; }
    XMXDEC4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of XMDECN4: x, y, z, w in [-1, 1].
struct XMDECN4 {
    union {
        DXPACK_EXTENSION struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            int32_t w : 2;
        };
        uint32_t v;
    };

    XMDECN4() = default;
    explicit constexpr XMDECN4(uint32_t packed) noexcept : v(packed) {}
    XMDECN4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreDecN4, ), this, {x_, y_, z_, w_});
    }
    explicit XMDECN4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreDecN4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return v; }
    XMDECN4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

// 4 bytes of XMDEC4: x, y, z in [-512, 511]; w in [-2, 1].
struct XMDEC4 {
    union {
        DXPACK_EXTENSION struct {
            int32_t x : 10;
            int32_t y : 10;
            int32_t z : 10;
            int32_t w : 2;
        };
        uint32_t v;
    };

    XMDEC4() = default;
    explicit constexpr XMDEC4(uint32_t packed) noexcept : v(packed) {}
    XMDEC4(float x_, float y_, float z_, float w_) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreDec4, ), this, {x_, y_, z_, w_});
    }
    explicit XMDEC4(const float* array) noexcept {
        ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreDec4, ), this, {array[0], array[1], array[2], array[3]});
    }
    operator uint32_t() const noexcept { return v; }
    XMDEC4& operator=(uint32_t packed) noexcept { v = packed; return *this; }
};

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

inline XMVECTOR DXPACK_CALLCONV XMLoadHalf4(const XMHALF4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadHalf4, ), src);
}
inline void DXPACK_CALLCONV XMStoreHalf4(XMHALF4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreHalf4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUShortN4(const XMUSHORTN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUShortN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUShortN4(XMUSHORTN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShortN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUShort4(const XMUSHORT4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUShort4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUShort4(XMUSHORT4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShort4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadShortN4(const XMSHORTN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadShortN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreShortN4(XMSHORTN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShortN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadShort4(const XMSHORT4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadShort4, ), src);
}
inline void DXPACK_CALLCONV XMStoreShort4(XMSHORT4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShort4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUDecN4(const XMUDECN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUDecN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUDecN4(XMUDECN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDecN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUDec4(const XMUDEC4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUDec4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUDec4(XMUDEC4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDec4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadFloat3PK(const XMFLOAT3PK* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadFloat3PK, ), src);
}
inline void DXPACK_CALLCONV XMStoreFloat3PK(XMFLOAT3PK* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreFloat3PK, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUByteN4(const XMUBYTEN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUByteN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUByteN4(XMUBYTEN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByteN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUByte4(const XMUBYTE4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUByte4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUByte4(XMUBYTE4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByte4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadByteN4(const XMBYTEN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadByteN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreByteN4(XMBYTEN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByteN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadByte4(const XMBYTE4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadByte4, ), src);
}
inline void DXPACK_CALLCONV XMStoreByte4(XMBYTE4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByte4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadHalf2(const XMHALF2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadHalf2, ), src);
}
inline void DXPACK_CALLCONV XMStoreHalf2(XMHALF2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreHalf2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUShortN2(const XMUSHORTN2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUShortN2, ), src);
}
inline void DXPACK_CALLCONV XMStoreUShortN2(XMUSHORTN2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShortN2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUShort2(const XMUSHORT2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUShort2, ), src);
}
inline void DXPACK_CALLCONV XMStoreUShort2(XMUSHORT2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUShort2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadShortN2(const XMSHORTN2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadShortN2, ), src);
}
inline void DXPACK_CALLCONV XMStoreShortN2(XMSHORTN2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShortN2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadShort2(const XMSHORT2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadShort2, ), src);
}
inline void DXPACK_CALLCONV XMStoreShort2(XMSHORT2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreShort2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUByteN2(const XMUBYTEN2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUByteN2, ), src);
}
inline void DXPACK_CALLCONV XMStoreUByteN2(XMUBYTEN2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByteN2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUByte2(const XMUBYTE2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUByte2, ), src);
}
inline void DXPACK_CALLCONV XMStoreUByte2(XMUBYTE2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUByte2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadByteN2(const XMBYTEN2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadByteN2, ), src);
}
inline void DXPACK_CALLCONV XMStoreByteN2(XMBYTEN2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByteN2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadByte2(const XMBYTE2* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadByte2, ), src);
}
inline void DXPACK_CALLCONV XMStoreByte2(XMBYTE2* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreByte2, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadFloat3SE(const XMFLOAT3SE* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadFloat3SE, ), src);
}
inline void DXPACK_CALLCONV XMStoreFloat3SE(XMFLOAT3SE* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreFloat3SE, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadColor(const XMCOLOR* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadColor, ), src);
}
inline void DXPACK_CALLCONV XMStoreColor(XMCOLOR* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreColor, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUDecN4_XR(const XMUDECN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUDecN4_XR, ), src);
}
inline void DXPACK_CALLCONV XMStoreUDecN4_XR(XMUDECN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUDecN4_XR, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadXDecN4(const XMXDECN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadXDecN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreXDecN4(XMXDECN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreXDecN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadU565(const XMU565* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadU565, ), src);
}
inline void DXPACK_CALLCONV XMStoreU565(XMU565* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreU565, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadU555(const XMU555* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadU555, ), src);
}
inline void DXPACK_CALLCONV XMStoreU555(XMU555* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreU555, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadUNibble4(const XMUNIBBLE4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadUNibble4, ), src);
}
inline void DXPACK_CALLCONV XMStoreUNibble4(XMUNIBBLE4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreUNibble4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadXDec4(const XMXDEC4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadXDec4, ), src);
}
inline void DXPACK_CALLCONV XMStoreXDec4(XMXDEC4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreXDec4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadDecN4(const XMDECN4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadDecN4, ), src);
}
inline void DXPACK_CALLCONV XMStoreDecN4(XMDECN4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreDecN4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}
inline XMVECTOR DXPACK_CALLCONV XMLoadDec4(const XMDEC4* src) noexcept {
    return ::dxpack::dxpack_calls::load<XMVECTOR>(DXPACK_ROUNDED(XMLoadDec4, ), src);
}
inline void DXPACK_CALLCONV XMStoreDec4(XMDEC4* dst, FXMVECTOR vector) noexcept {
    ::dxpack::dxpack_calls::store(DXPACK_ROUNDED(XMStoreDec4, ), dst, ::dxpack::dxpack_calls::floats(vector));
}

// Batches, with strides in bytes and one float for each channel. They give a status, as in C.
// The templates also take XMFLOAT2, 3 and 4, and any packed struct whose own namespace has its XMLoad
// function, as Microsoft's do.
inline int32_t XMLoadHalf4Stream(float* dst, size_t dst_stride, const XMHALF4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadHalf4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadHalf4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMHALF4>
XMLoadHalf4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadHalf4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreHalf4Stream(XMHALF4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreHalf4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadHalf4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMHALF4>
XMStoreHalf4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreHalf4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUShortN4Stream(float* dst, size_t dst_stride, const XMUSHORTN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShortN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUSHORTN4>
XMLoadUShortN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUShortN4Stream(XMUSHORTN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShortN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUSHORTN4>
XMStoreUShortN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUShort4Stream(float* dst, size_t dst_stride, const XMUSHORT4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShort4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShort4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUSHORT4>
XMLoadUShort4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShort4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUShort4Stream(XMUSHORT4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShort4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShort4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUSHORT4>
XMStoreUShort4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShort4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadShortN4Stream(float* dst, size_t dst_stride, const XMSHORTN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShortN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMSHORTN4>
XMLoadShortN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreShortN4Stream(XMSHORTN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShortN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMSHORTN4>
XMStoreShortN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShortN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadShort4Stream(float* dst, size_t dst_stride, const XMSHORT4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShort4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShort4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMSHORT4>
XMLoadShort4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShort4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreShort4Stream(XMSHORT4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShort4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShort4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMSHORT4>
XMStoreShort4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShort4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUDecN4Stream(float* dst, size_t dst_stride, const XMUDECN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUDecN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUDECN4>
XMLoadUDecN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUDecN4Stream(XMUDECN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUDecN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUDECN4>
XMStoreUDecN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUDec4Stream(float* dst, size_t dst_stride, const XMUDEC4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUDec4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUDec4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUDEC4>
XMLoadUDec4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUDec4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUDec4Stream(XMUDEC4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUDec4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUDec4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUDEC4>
XMStoreUDec4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUDec4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadFloat3PKStream(float* dst, size_t dst_stride, const XMFLOAT3PK* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadFloat3PK, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadFloat3PK(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 3, Packed, XMFLOAT3PK>
XMLoadFloat3PKStream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadFloat3PK, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreFloat3PKStream(XMFLOAT3PK* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreFloat3PK, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadFloat3PK(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 3, Packed, XMFLOAT3PK>
XMStoreFloat3PKStream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreFloat3PK, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUByteN4Stream(float* dst, size_t dst_stride, const XMUBYTEN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByteN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUBYTEN4>
XMLoadUByteN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUByteN4Stream(XMUBYTEN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByteN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUBYTEN4>
XMStoreUByteN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUByte4Stream(float* dst, size_t dst_stride, const XMUBYTE4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByte4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByte4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUBYTE4>
XMLoadUByte4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByte4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUByte4Stream(XMUBYTE4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByte4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByte4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUBYTE4>
XMStoreUByte4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByte4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadByteN4Stream(float* dst, size_t dst_stride, const XMBYTEN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByteN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMBYTEN4>
XMLoadByteN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreByteN4Stream(XMBYTEN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByteN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMBYTEN4>
XMStoreByteN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByteN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadByte4Stream(float* dst, size_t dst_stride, const XMBYTE4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByte4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByte4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMBYTE4>
XMLoadByte4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByte4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreByte4Stream(XMBYTE4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByte4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByte4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMBYTE4>
XMStoreByte4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByte4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadHalf2Stream(float* dst, size_t dst_stride, const XMHALF2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadHalf2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadHalf2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMHALF2>
XMLoadHalf2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadHalf2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreHalf2Stream(XMHALF2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreHalf2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadHalf2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMHALF2>
XMStoreHalf2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreHalf2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUShortN2Stream(float* dst, size_t dst_stride, const XMUSHORTN2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShortN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUSHORTN2>
XMLoadUShortN2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUShortN2Stream(XMUSHORTN2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShortN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUSHORTN2>
XMStoreUShortN2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUShort2Stream(float* dst, size_t dst_stride, const XMUSHORT2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShort2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShort2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUSHORT2>
XMLoadUShort2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUShort2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUShort2Stream(XMUSHORT2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShort2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUShort2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUSHORT2>
XMStoreUShort2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUShort2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadShortN2Stream(float* dst, size_t dst_stride, const XMSHORTN2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShortN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMSHORTN2>
XMLoadShortN2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreShortN2Stream(XMSHORTN2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShortN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMSHORTN2>
XMStoreShortN2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShortN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadShort2Stream(float* dst, size_t dst_stride, const XMSHORT2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShort2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShort2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMSHORT2>
XMLoadShort2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadShort2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreShort2Stream(XMSHORT2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShort2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadShort2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMSHORT2>
XMStoreShort2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreShort2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUByteN2Stream(float* dst, size_t dst_stride, const XMUBYTEN2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByteN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUBYTEN2>
XMLoadUByteN2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUByteN2Stream(XMUBYTEN2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByteN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUBYTEN2>
XMStoreUByteN2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUByte2Stream(float* dst, size_t dst_stride, const XMUBYTE2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByte2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByte2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUBYTE2>
XMLoadUByte2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUByte2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUByte2Stream(XMUBYTE2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByte2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUByte2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMUBYTE2>
XMStoreUByte2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUByte2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadByteN2Stream(float* dst, size_t dst_stride, const XMBYTEN2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByteN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMBYTEN2>
XMLoadByteN2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreByteN2Stream(XMBYTEN2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByteN2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMBYTEN2>
XMStoreByteN2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByteN2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadByte2Stream(float* dst, size_t dst_stride, const XMBYTE2* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByte2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByte2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMBYTE2>
XMLoadByte2Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadByte2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreByte2Stream(XMBYTE2* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByte2, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadByte2(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 2, Packed, XMBYTE2>
XMStoreByte2Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreByte2, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadFloat3SEStream(float* dst, size_t dst_stride, const XMFLOAT3SE* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadFloat3SE, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadFloat3SE(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 3, Packed, XMFLOAT3SE>
XMLoadFloat3SEStream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadFloat3SE, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreFloat3SEStream(XMFLOAT3SE* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreFloat3SE, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadFloat3SE(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 3, Packed, XMFLOAT3SE>
XMStoreFloat3SEStream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreFloat3SE, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadColorStream(float* dst, size_t dst_stride, const XMCOLOR* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadColor, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadColor(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMCOLOR>
XMLoadColorStream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadColor, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreColorStream(XMCOLOR* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreColor, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadColor(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMCOLOR>
XMStoreColorStream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreColor, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUDecN4_XRStream(float* dst, size_t dst_stride, const XMUDECN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUDecN4_XR, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUDecN4_XR(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUDECN4>
XMLoadUDecN4_XRStream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUDecN4_XR, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUDecN4_XRStream(XMUDECN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUDecN4_XR, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUDecN4_XR(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUDECN4>
XMStoreUDecN4_XRStream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUDecN4_XR, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadXDecN4Stream(float* dst, size_t dst_stride, const XMXDECN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadXDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadXDecN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMXDECN4>
XMLoadXDecN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadXDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreXDecN4Stream(XMXDECN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreXDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadXDecN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMXDECN4>
XMStoreXDecN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreXDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadU565Stream(float* dst, size_t dst_stride, const XMU565* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadU565, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadU565(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 3, Packed, XMU565>
XMLoadU565Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadU565, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreU565Stream(XMU565* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreU565, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadU565(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 3, Packed, XMU565>
XMStoreU565Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreU565, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadU555Stream(float* dst, size_t dst_stride, const XMU555* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadU555, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadU555(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMU555>
XMLoadU555Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadU555, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreU555Stream(XMU555* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreU555, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadU555(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMU555>
XMStoreU555Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreU555, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadUNibble4Stream(float* dst, size_t dst_stride, const XMUNIBBLE4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUNibble4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUNibble4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUNIBBLE4>
XMLoadUNibble4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadUNibble4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreUNibble4Stream(XMUNIBBLE4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUNibble4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadUNibble4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMUNIBBLE4>
XMStoreUNibble4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreUNibble4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadXDec4Stream(float* dst, size_t dst_stride, const XMXDEC4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadXDec4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadXDec4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMXDEC4>
XMLoadXDec4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadXDec4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreXDec4Stream(XMXDEC4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreXDec4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadXDec4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMXDEC4>
XMStoreXDec4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreXDec4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadDecN4Stream(float* dst, size_t dst_stride, const XMDECN4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadDecN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMDECN4>
XMLoadDecN4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreDecN4Stream(XMDECN4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadDecN4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMDECN4>
XMStoreDecN4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreDecN4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMLoadDec4Stream(float* dst, size_t dst_stride, const XMDEC4* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadDec4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadDec4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMDEC4>
XMLoadDec4Stream(Value* dst, size_t dst_stride, const Packed* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMLoadDec4, Stream), dst, dst_stride, src, src_stride, count);
}
inline int32_t XMStoreDec4Stream(XMDEC4* dst, size_t dst_stride, const float* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreDec4, Stream), dst, dst_stride, src, src_stride, count);
}
template <class Value, class Packed, class = decltype(void(XMLoadDec4(static_cast<const Packed*>(nullptr))))>
::dxpack::dxpack_calls::Status<Value, 4, Packed, XMDEC4>
XMStoreDec4Stream(Packed* dst, size_t dst_stride, const Value* src, size_t src_stride, size_t count) noexcept {
    return ::dxpack::dxpack_calls::stream(DXPACK_ROUNDED(XMStoreDec4, Stream), dst, dst_stride, src, src_stride, count);
}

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

// So that `using namespace DirectX` compiles without DirectXMath.
namespace DirectX {}

namespace dxpack {

using namespace PackedVector;

// The rest of the library, as dxpack.h declares it.
using c::DxpackConverter;
using c::DxpackTiler;
using c::DxpackVertexPlan;
using c::DxpackApiFormat;
using c::DxpackFormatInfo;
using c::DxpackOptions;
using c::DxpackImage;
using c::DxpackConvertOptions;
using c::DxpackAttribute;
using c::DxpackElement;
using c::DxpackVertexElement9;
using c::DxpackInputElementDesc;
using c::DxpackBuffer;
using c::DxpackTextureDesc;
using c::DxpackDdsHeader;
using c::DxpackSubresource;
using c::DxpackSampleDesc;
using c::DxpackResourceDesc;
using c::DxpackPackedMipDesc;
using c::DxpackTileShape;
using c::DxpackTiling;
using c::DxpackTiledResourceCoordinate;
using c::DxpackTileRegionSize;
using c::DxpackSubresourceFootprint;
using c::DxpackPlacedSubresourceFootprint;
using c::DxpackSubresourceTiling;
using c::DxpackBox;
using c::dxpack_last_error;
using c::dxpack_status_name;
using c::dxpack_version;
using c::dxpack_simd_level;
using c::dxpack_format_from_name;
using c::dxpack_format_from_decltype;
using c::dxpack_format_from_d3dformat;
using c::dxpack_format_from_api;
using c::dxpack_format_in_api;
using c::dxpack_formats;
using c::dxpack_format_info;
using c::dxpack_format_name;
using c::dxpack_format_describe;
using c::dxpack_decode;
using c::dxpack_encode;
using c::dxpack_convert;
using c::dxpack_decode_image;
using c::dxpack_encode_image;
using c::dxpack_convert_image;
using c::dxpack_image_convert;
using c::dxpack_convert_with;
using c::dxpack_converter_create;
using c::dxpack_converter_run;
using c::dxpack_converter_run_image;
using c::dxpack_converter_destroy;
using c::dxpack_load_vector;
using c::dxpack_store_vector;
using c::dxpack_vertices_decode;
using c::dxpack_vertices_encode;
using c::dxpack_vertices_update;
using c::dxpack_attribute_decode;
using c::dxpack_attribute_update;
using c::dxpack_vertices_transcode;
using c::dxpack_layout_from_declaration;
using c::dxpack_layout_from_declaration_bytes;
using c::dxpack_layout_to_declaration;
using c::dxpack_layout_from_input_elements;
using c::dxpack_layout_to_input_elements;
using c::dxpack_layout_from_fmt;
using c::dxpack_layout_to_fmt;
using c::dxpack_fmt_value;
using c::dxpack_layout_from_dump;
using c::dxpack_vertices_from_dump;
using c::dxpack_indices_from_file;
using c::dxpack_triangles;
using c::dxpack_layout_renamed;
using c::dxpack_layout_remapped;
using c::dxpack_layout_without;
using c::dxpack_layout_with_element;
using c::dxpack_layout_packed;
using c::dxpack_fmt_with_value;
using c::dxpack_fvf_texcoord_size;
using c::dxpack_fvf_vertex_size;
using c::dxpack_fvf_from_text;
using c::dxpack_fvf_to_text;
using c::dxpack_layout_from_fvf;
using c::dxpack_layout_to_fvf;
using c::dxpack_transform_texcoords;
using c::dxpack_encode_octahedral;
using c::dxpack_decode_octahedral;
using c::dxpack_quantize_weights;
using c::dxpack_layout_from_elements;
using c::dxpack_layout_for_d3d12;
using c::dxpack_layout_find;
using c::dxpack_layout_describe;
using c::dxpack_layout_check;
using c::dxpack_fit_range;
using c::dxpack_encode_best_octahedral;
using c::dxpack_reconstruct_z;
using c::dxpack_encode_tangent_frame;
using c::dxpack_decode_tangent_frame;
using c::dxpack_vertex_plan_create;
using c::dxpack_vertex_plan_create_transcode;
using c::dxpack_vertex_plan_run;
using c::dxpack_vertex_plan_destroy;
using c::dxpack_dds_read_header;
using c::dxpack_dds_write_header;
using c::dxpack_texture_size;
using c::dxpack_texture_subresource;
using c::dxpack_texture_convert;
using c::dxpack_preview_image;
using c::dxpack_format_plain;
using c::dxpack_cut_tiles;
using c::dxpack_tiler_cut;
using c::dxpack_cut_page;
using c::dxpack_tiler_cut_page;
using c::dxpack_join_tiles;
using c::dxpack_tiler_join;
using c::dxpack_copyable_footprints;
using c::dxpack_tiling;
using c::dxpack_tiling_with_device;
using c::dxpack_tiling_subresources;
using c::dxpack_tiler_subresources;
using c::dxpack_tiling_text;
using c::dxpack_tile_shape;
using c::dxpack_tile_index;
using c::dxpack_tiler_tile_index;
using c::dxpack_tile_indices;
using c::dxpack_tiler_tile_indices;
using c::dxpack_tile_coordinate;
using c::dxpack_tiler_tile_coordinate;
using c::dxpack_tile_range;
using c::dxpack_tiler_tile_range;
using c::dxpack_tiles_touching;
using c::dxpack_tiler_tiles_touching;
using c::dxpack_region_tiles;
using c::dxpack_tiler_region_tiles;
using c::dxpack_tiler_create;
using c::dxpack_tiler_destroy;

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)

// What the functions below throw: the status, and the text of dxpack_last_error.
class DxpackError : public std::runtime_error {
public:
    DxpackError(int32_t status, const char* text) : std::runtime_error(text), status_(status) {}
    int32_t status() const noexcept { return status_; }

private:
    int32_t status_;
};

// Arguments convert to these by themselves.
namespace dxpack_args {

// A contiguous container, an array, {pointer, number of items}, or {void pointer, number of bytes}.
template <class Void>
struct Bytes {
    Void* data;
    size_t size;
    Bytes(Void* start, size_t bytes) : data(start), size(bytes) {}
    template <class T, size_t item_size = sizeof(typename std::enable_if<!std::is_void<T>::value, T>::type)>
    Bytes(T* start, size_t count) : data(start), size(count > SIZE_MAX / item_size ? SIZE_MAX : count * item_size) {}
    template <class T, size_t N>
    Bytes(T (&array)[N]) : Bytes(&array[0], N) {}
    template <class Items, class = decltype(std::declval<Items&>().data())>
    Bytes(Items&& items) : Bytes(items.data(), items.size()) {}
};

// The same for items of one type.
template <class T>
struct Span {
    T* data;
    size_t size;
    Span() : data(nullptr), size(0) {}
    Span(T* start, size_t count) : data(start), size(count) {}
    template <size_t N>
    Span(T (&array)[N]) : data(array), size(N) {}
    template <class Items, class = decltype(std::declval<Items&>().data())>
    Span(Items&& items) : data(items.data()), size(items.size()) {}
    // A list in braces lasts until the end of the call that it is written in.
    Span(std::initializer_list<typename std::remove_const<T>::type> items) : Span(items.begin(), items.size()) {}
    size_t bytes() const { return Bytes<const void>(data, size).size; }
};

template <class T>
constexpr uint32_t value_type() {
    static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "pass numbers, structs or arrays of up to four, or {void pointer, bytes, value type}");
    return std::is_floating_point<T>::value ? (sizeof(T) == 4 ? DXPACK_FLOAT32 : DXPACK_FLOAT64)
           : sizeof(T) == 1                 ? (std::is_signed<T>::value ? DXPACK_INT8 : DXPACK_UINT8)
           : sizeof(T) == 2                 ? (std::is_signed<T>::value ? DXPACK_INT16 : DXPACK_UINT16)
           : sizeof(T) == 4                 ? (std::is_signed<T>::value ? DXPACK_INT32 : DXPACK_UINT32)
                                            : (std::is_signed<T>::value ? DXPACK_INT64 : DXPACK_UINT64);
}

// The numbers in an item, and how many channels they make, or 0 if the item does not say.
// The narrow members of a packed vector are codes, so only structs such as XMFLOAT4 and XMINT2 count.
template <class T>
struct Item {
    using Members = dxpack_calls::MembersOf<T>;
    static constexpr size_t size = sizeof(typename Members::Number);
    static constexpr uint32_t channels = size >= 4 && size * Members::count == sizeof(T) ? Members::count : 0;
    using Number = typename std::conditional<channels != 0, typename Members::Number, T>::type;
};
template <class T, size_t N>
struct Item<T[N]> {
    using Number = typename Item<T>::Number;
    static constexpr uint32_t channels = std::is_arithmetic<T>::value && N <= 4 ? N : Item<T>::channels;
};
template <class T, size_t N>
struct Item<std::array<T, N>> : Item<T[N]> {};
template <class T>
using ItemOf = Item<typename std::remove_cv<T>::type>;

// The same for numbers or vectors of them, whose type it passes on, or {void pointer, number of bytes, value type}.
template <class Void>
struct Values : Bytes<Void> {
    uint32_t type, channels;
    Values(Void* start, size_t bytes, uint32_t given_type) : Bytes<Void>(start, bytes), type(given_type), channels(0) {}
    template <class T>
    Values(T* start, size_t count)
        : Bytes<Void>(start, count), type(value_type<typename ItemOf<T>::Number>()), channels(ItemOf<T>::channels) {}
    template <class T, size_t N>
    Values(T (&array)[N]) : Values(&array[0], N) {}
    template <class Items, class = decltype(std::declval<Items&>().data())>
    Values(Items&& items) : Values(items.data(), items.size()) {}
};

// The caller's options, with as many channels as an item of the values has. They last for the call.
template <class Options>
const Options* with_channels(const Options* given, uint32_t channels, Options&& options = Options()) {
    if (!channels) return given;
    if (given) options = *given;
    if (options.channels && options.channels != channels)
        throw DxpackError(DXPACK_ERROR_INVALID_ARGUMENT, "the options ask for other channels than an item of the values has; pass {pointer to a number, count}");
    options.channels = channels;
    return &options;
}

// 16 floats: an array, a struct such as XMFLOAT4X4 or D3DMATRIX, or a pointer to the first.
struct Matrix {
    const float* data;
    template <class T, typename std::enable_if<std::is_same<typename ItemOf<T>::Number, float>::value && sizeof(T) == 64, int>::type = 0>
    Matrix(const T& floats) : data(reinterpret_cast<const float*>(&floats)) {}
    template <class T, typename std::enable_if<std::is_same<decltype(T::_44), float>::value && sizeof(T) == 64, long>::type = 0>
    Matrix(const T& matrix) : data(reinterpret_cast<const float*>(&matrix)) {}
    template <class T, typename std::enable_if<std::is_pointer<T>::value, char>::type = 0>
    Matrix(const T& pointer) : data(pointer) {}
};

// A 64-bit number that C takes by pointer: the number, that pointer, or nullptr where dxpack.h allows it.
struct Optional64 {
    uint64_t value;
    bool is_given;
    template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
    Optional64(T number) : value(static_cast<uint64_t>(number)), is_given(true) {}
    Optional64(const uint64_t* pointer) : value(pointer ? *pointer : 0), is_given(pointer != nullptr) {}
    Optional64(std::nullptr_t) : value(0), is_given(false) {}
    const uint64_t* get() const { return is_given ? &value : nullptr; }
};

// A struct, a pointer, or nullptr where dxpack.h allows it.
template <class T>
struct In {
    const T* data;
    In(const T& value) : data(&value) {}
    In(const T* pointer) : data(pointer) {}
    In(std::nullptr_t) : data(nullptr) {}
};

// A C string or a std::string.
struct Text {
    const char* data;
    Text(const char* text) : data(text) {}
    Text(const std::string& text) : data(text.c_str()) {}
};

inline void require(int32_t status) {
    if (status == DXPACK_OK) return;
    char text[DXPACK_TEXT_SIZE];
    c::dxpack_last_error(text, sizeof text);
    throw DxpackError(status, text);
}

// Calls `fill(dst, capacity, &count)` with more and more room, until some is left over.
template <class T, class Fill>
std::vector<T> collect(Fill fill) {
    for (std::vector<T> items(64);; items.resize(items.size() * 8)) {
        uint32_t count = 0;
        const int32_t status = fill(items.data(), items.size(), &count);
        if (status == DXPACK_ERROR_BUFFER_TOO_SMALL) continue;
        require(status);
        if (count == items.size()) continue;
        items.resize(count);
        return items;
    }
}

template <class Fill>
std::string collect_text(Fill fill) {
    std::vector<char> text(DXPACK_TEXT_SIZE);
    uint32_t count = 0;
    int32_t status = fill(text.data(), text.size(), &count);
    if (status == DXPACK_ERROR_BUFFER_TOO_SMALL) {
        require(fill(nullptr, 0, &count));
        text.resize(count);
        status = fill(text.data(), text.size(), &count);
    }
    require(status);
    return text.data();
}

// The one owner of a handle.
template <class Handle, int32_t(DXPACK_CDECL* destroy)(Handle*)>
class Owner {
public:
    Owner(Owner&& other) noexcept : handle_(other.handle_) { other.handle_ = nullptr; }
    Owner& operator=(Owner&& other) noexcept {
        Owner taken(std::move(other));
        std::swap(handle_, taken.handle_);
        return *this;
    }
    // For the functions of dxpack.h. It is null if this is empty.
    const Handle* get() const noexcept { return handle_; }
    explicit operator bool() const noexcept { return handle_ != nullptr; }

protected:
    Owner() = default;
    ~Owner() { destroy(handle_); }
    Handle* handle_ = nullptr;
};

}  // namespace dxpack_args

// Each dxpack_* function without its prefix. Buffers bring their lengths, values bring their type,
// a result is returned, and a failure is thrown.
inline std::string last_error() {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t*) { return c::dxpack_last_error(dst, room); });
}
inline std::string status_name(int32_t status) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t*) { return c::dxpack_status_name(dst, room, status); });
}
inline std::string version() {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t*) { return c::dxpack_version(dst, room); });
}
inline std::string simd_level() {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t*) { return c::dxpack_simd_level(dst, room); });
}
inline uint32_t format_from_name(dxpack_args::Text name) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_format_from_name(&dst, name.data));
    return dst;
}
inline uint32_t format_from_decltype(uint32_t decl_type) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_format_from_decltype(&dst, decl_type));
    return dst;
}
inline uint32_t format_from_d3dformat(uint32_t d3d_format) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_format_from_d3dformat(&dst, d3d_format));
    return dst;
}
inline uint32_t format_from_api(uint32_t api, uint32_t number) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_format_from_api(&dst, api, number));
    return dst;
}
inline DxpackApiFormat format_in_api(uint32_t format, uint32_t api) {
    DxpackApiFormat dst;
    dxpack_args::require(c::dxpack_format_in_api(&dst, format, api));
    return dst;
}
inline std::vector<uint32_t> formats() {
    return dxpack_args::collect<uint32_t>([&](uint32_t* dst, size_t room, uint32_t* count) { return c::dxpack_formats(dst, room, count); });
}
inline DxpackFormatInfo format_info(uint32_t format) {
    DxpackFormatInfo dst;
    dxpack_args::require(c::dxpack_format_info(&dst, format));
    return dst;
}
inline std::string format_name(uint32_t format) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t*) { return c::dxpack_format_name(dst, room, format); });
}
inline std::string format_describe(uint32_t format) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t*) { return c::dxpack_format_describe(dst, room, format); });
}
inline void decode(dxpack_args::Values<void> dst, size_t dst_stride, dxpack_args::Bytes<const void> src, size_t src_stride, uint32_t src_format, size_t count, dxpack_args::In<DxpackOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_decode(dst.data, dst.size, dst_stride, dst.type, src.data, src.size, src_stride, src_format, count, dxpack_args::with_channels(options.data, dst.channels)));
}
inline void encode(dxpack_args::Bytes<void> dst, size_t dst_stride, uint32_t dst_format, dxpack_args::Values<const void> src, size_t src_stride, size_t count, dxpack_args::In<DxpackOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_encode(dst.data, dst.size, dst_stride, dst_format, src.data, src.size, src_stride, src.type, count, dxpack_args::with_channels(options.data, src.channels)));
}
inline void convert(dxpack_args::Bytes<void> dst, size_t dst_stride, uint32_t dst_format, dxpack_args::Bytes<const void> src, size_t src_stride, uint32_t src_format, size_t count, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_convert(dst.data, dst.size, dst_stride, dst_format, src.data, src.size, src_stride, src_format, count, flags));
}
inline void decode_image(dxpack_args::Values<void> dst, size_t dst_row_pitch, size_t dst_slice_pitch, dxpack_args::Bytes<const void> src, size_t src_row_pitch, size_t src_slice_pitch, uint32_t src_format, size_t width, size_t height, size_t depth, dxpack_args::In<DxpackOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_decode_image(dst.data, dst.size, dst_row_pitch, dst_slice_pitch, dst.type, src.data, src.size, src_row_pitch, src_slice_pitch, src_format, width, height, depth, dxpack_args::with_channels(options.data, dst.channels)));
}
inline void encode_image(dxpack_args::Bytes<void> dst, size_t dst_row_pitch, size_t dst_slice_pitch, uint32_t dst_format, dxpack_args::Values<const void> src, size_t src_row_pitch, size_t src_slice_pitch, size_t width, size_t height, size_t depth, dxpack_args::In<DxpackOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_encode_image(dst.data, dst.size, dst_row_pitch, dst_slice_pitch, dst_format, src.data, src.size, src_row_pitch, src_slice_pitch, src.type, width, height, depth, dxpack_args::with_channels(options.data, src.channels)));
}
inline void convert_image(dxpack_args::Bytes<void> dst, size_t dst_row_pitch, size_t dst_slice_pitch, uint32_t dst_format, dxpack_args::Bytes<const void> src, size_t src_row_pitch, size_t src_slice_pitch, uint32_t src_format, size_t width, size_t height, size_t depth, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_convert_image(dst.data, dst.size, dst_row_pitch, dst_slice_pitch, dst_format, src.data, src.size, src_row_pitch, src_slice_pitch, src_format, width, height, depth, flags));
}
inline void image_convert(dxpack_args::In<DxpackImage> dst, dxpack_args::In<DxpackImage> src, dxpack_args::In<DxpackConvertOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_image_convert(dst.data, src.data, options.data));
}
inline void convert_with(dxpack_args::Bytes<void> dst, size_t dst_stride, uint32_t dst_format, dxpack_args::Bytes<const void> src, size_t src_stride, uint32_t src_format, size_t count, dxpack_args::In<DxpackConvertOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_convert_with(dst.data, dst.size, dst_stride, dst_format, src.data, src.size, src_stride, src_format, count, options.data));
}
inline void vertices_decode(dxpack_args::Span<const DxpackAttribute> attributes, dxpack_args::Bytes<const void> src, dxpack_args::Span<const DxpackElement> layout, size_t count, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_vertices_decode(attributes.data, attributes.size, src.data, src.size, layout.data, layout.size, count, flags));
}
inline void vertices_encode(dxpack_args::Bytes<void> dst, dxpack_args::Span<const DxpackAttribute> attributes, dxpack_args::Span<const DxpackElement> layout, size_t count, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_vertices_encode(dst.data, dst.size, attributes.data, attributes.size, layout.data, layout.size, count, flags));
}
inline void vertices_update(dxpack_args::Bytes<void> dst, dxpack_args::Span<const DxpackAttribute> attributes, dxpack_args::Span<const DxpackElement> layout, size_t count, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_vertices_update(dst.data, dst.size, attributes.data, attributes.size, layout.data, layout.size, count, flags));
}
inline void attribute_decode(dxpack_args::Values<void> dst, dxpack_args::Bytes<const void> src, dxpack_args::Span<const DxpackElement> layout, dxpack_args::Text name, size_t count, dxpack_args::In<DxpackOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_attribute_decode(dst.data, dst.size, dst.type, src.data, src.size, layout.data, layout.size, name.data, count, dxpack_args::with_channels(options.data, dst.channels)));
}
inline void attribute_update(dxpack_args::Bytes<void> dst, dxpack_args::Values<const void> src, dxpack_args::Span<const DxpackElement> layout, dxpack_args::Text name, size_t count, dxpack_args::In<DxpackOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_attribute_update(dst.data, dst.size, src.data, src.size, src.type, layout.data, layout.size, name.data, count, dxpack_args::with_channels(options.data, src.channels)));
}
inline void vertices_transcode(dxpack_args::Bytes<void> dst, dxpack_args::Span<const DxpackElement> dst_layout, uint32_t dst_slot, dxpack_args::In<DxpackOptions> dst_options, dxpack_args::Bytes<const void> src, dxpack_args::Span<const DxpackElement> src_layout, uint32_t src_slot, dxpack_args::In<DxpackOptions> src_options, size_t count, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_vertices_transcode(dst.data, dst.size, dst_layout.data, dst_layout.size, dst_slot, dst_options.data, src.data, src.size, src_layout.data, src_layout.size, src_slot, src_options.data, count, flags));
}
inline std::vector<DxpackElement> layout_from_declaration(dxpack_args::Span<const DxpackVertexElement9> src) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_declaration(dst, room, count, src.data, src.size); });
}
inline std::vector<DxpackElement> layout_from_declaration_bytes(dxpack_args::Bytes<const void> src, uint32_t flags = 0) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_declaration_bytes(dst, room, count, src.data, src.size, flags); });
}
inline std::vector<DxpackVertexElement9> layout_to_declaration(dxpack_args::Span<const DxpackElement> layout) {
    return dxpack_args::collect<DxpackVertexElement9>([&](DxpackVertexElement9* dst, size_t room, uint32_t* count) { return c::dxpack_layout_to_declaration(dst, room, count, layout.data, layout.size); });
}
inline std::vector<DxpackElement> layout_from_input_elements(dxpack_args::Span<const DxpackInputElementDesc> src) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_input_elements(dst, room, count, src.data, src.size); });
}
inline std::vector<DxpackInputElementDesc> layout_to_input_elements(dxpack_args::Span<const DxpackElement> layout) {
    return dxpack_args::collect<DxpackInputElementDesc>([&](DxpackInputElementDesc* dst, size_t room, uint32_t* count) { return c::dxpack_layout_to_input_elements(dst, room, count, layout.data, layout.size); });
}
inline std::vector<DxpackElement> layout_from_fmt(dxpack_args::Span<const char> file, uint32_t slot) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_fmt(dst, room, count, file.data, file.bytes(), slot); });
}
inline std::string layout_to_fmt(dxpack_args::Span<const DxpackElement> layout, dxpack_args::Span<const char> file) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_layout_to_fmt(dst, room, count, layout.data, layout.size, file.data, file.bytes()); });
}
inline std::string fmt_value(dxpack_args::Span<const char> file, dxpack_args::Text key) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_fmt_value(dst, room, count, file.data, file.bytes(), key.data); });
}
inline std::vector<DxpackElement> layout_from_dump(dxpack_args::Span<const char> file) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_dump(dst, room, count, file.data, file.bytes()); });
}
inline std::vector<uint8_t> vertices_from_dump(dxpack_args::Span<const char> file, uint32_t slot) {
    return dxpack_args::collect<uint8_t>([&](uint8_t* dst, size_t room, uint32_t* count) { return c::dxpack_vertices_from_dump(dst, room, count, file.data, file.bytes(), slot); });
}
inline std::vector<uint8_t> indices_from_file(uint32_t* value_type, dxpack_args::Span<const char> file, uint32_t format) {
    return dxpack_args::collect<uint8_t>([&](uint8_t* dst, size_t room, uint32_t* count) { return c::dxpack_indices_from_file(dst, room, count, value_type, file.data, file.bytes(), format); });
}
inline std::vector<uint32_t> triangles(dxpack_args::Values<const void> src, uint32_t topology) {
    return dxpack_args::collect<uint32_t>([&](uint32_t* dst, size_t room, uint32_t* count) { return c::dxpack_triangles(dst, room, count, src.data, src.size, src.type, topology); });
}
inline std::vector<DxpackElement> layout_renamed(dxpack_args::Span<const DxpackElement> layout, dxpack_args::Text name, dxpack_args::Text new_name) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_renamed(dst, room, count, layout.data, layout.size, name.data, new_name.data); });
}
inline std::vector<DxpackElement> layout_remapped(dxpack_args::Span<const DxpackElement> layout, dxpack_args::Span<const char> file) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_remapped(dst, room, count, layout.data, layout.size, file.data, file.bytes()); });
}
inline std::vector<DxpackElement> layout_without(dxpack_args::Span<const DxpackElement> layout, dxpack_args::Text name) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_without(dst, room, count, layout.data, layout.size, name.data); });
}
inline std::vector<DxpackElement> layout_with_element(dxpack_args::Span<const DxpackElement> layout, dxpack_args::In<DxpackElement> element) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_with_element(dst, room, count, layout.data, layout.size, element.data); });
}
inline std::vector<DxpackElement> layout_packed(dxpack_args::Span<const DxpackElement> layout) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_packed(dst, room, count, layout.data, layout.size); });
}
inline std::string fmt_with_value(dxpack_args::Span<const char> file, dxpack_args::Text key, dxpack_args::Text value) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_fmt_with_value(dst, room, count, file.data, file.bytes(), key.data, value.data); });
}
inline uint32_t fvf_texcoord_size(uint32_t floats, uint32_t set) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_fvf_texcoord_size(&dst, floats, set));
    return dst;
}
inline uint32_t fvf_vertex_size(uint32_t fvf) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_fvf_vertex_size(&dst, fvf));
    return dst;
}
inline uint32_t fvf_from_text(dxpack_args::Text spelling) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_fvf_from_text(&dst, spelling.data));
    return dst;
}
inline std::string fvf_to_text(uint32_t fvf) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_fvf_to_text(dst, room, count, fvf); });
}
inline std::vector<DxpackElement> layout_from_fvf(uint32_t fvf) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_fvf(dst, room, count, fvf); });
}
inline uint32_t layout_to_fvf(dxpack_args::Span<const DxpackElement> layout) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_layout_to_fvf(&dst, layout.data, layout.size));
    return dst;
}
inline void transform_texcoords(dxpack_args::Span<float> dst, dxpack_args::Span<const float> src, uint32_t components, size_t count, dxpack_args::Matrix matrix, uint32_t flags = 0) {
    dxpack_args::require(c::dxpack_transform_texcoords(dst.data, dst.bytes(), src.data, src.bytes(), components, count, matrix.data, flags));
}
inline void encode_octahedral(dxpack_args::Span<float> dst, dxpack_args::Span<const float> src, size_t count) {
    dxpack_args::require(c::dxpack_encode_octahedral(dst.data, dst.bytes(), src.data, src.bytes(), count));
}
inline void decode_octahedral(dxpack_args::Span<float> dst, dxpack_args::Span<const float> src, size_t count) {
    dxpack_args::require(c::dxpack_decode_octahedral(dst.data, dst.bytes(), src.data, src.bytes(), count));
}
inline void quantize_weights(dxpack_args::Values<void> dst, dxpack_args::Span<const float> src, uint32_t influences, size_t count, uint32_t total) {
    dxpack_args::require(c::dxpack_quantize_weights(dst.data, dst.size, dst.type, src.data, src.bytes(), influences, count, total));
}
inline std::vector<DxpackElement> layout_from_elements(dxpack_args::Span<const DxpackElement> layout) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_from_elements(dst, room, count, layout.data, layout.size); });
}
inline std::vector<DxpackElement> layout_for_d3d12(dxpack_args::Span<const DxpackElement> layout) {
    return dxpack_args::collect<DxpackElement>([&](DxpackElement* dst, size_t room, uint32_t* count) { return c::dxpack_layout_for_d3d12(dst, room, count, layout.data, layout.size); });
}
inline uint32_t layout_find(dxpack_args::Span<const DxpackElement> layout, dxpack_args::Text name) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_layout_find(&dst, layout.data, layout.size, name.data));
    return dst;
}
inline std::string layout_describe(dxpack_args::Span<const DxpackElement> layout) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_layout_describe(dst, room, count, layout.data, layout.size); });
}
inline std::string layout_check(uint32_t* errors, dxpack_args::Span<const DxpackElement> layout, uint32_t device) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_layout_check(dst, room, count, errors, layout.data, layout.size, device); });
}
inline void fit_range(dxpack_args::Span<float> scale, dxpack_args::Span<float> bias, dxpack_args::Span<const float> src, uint32_t components, size_t count, uint32_t format) {
    dxpack_args::require(c::dxpack_fit_range(scale.data, scale.bytes(), bias.data, bias.bytes(), src.data, src.bytes(), components, count, format));
}
inline void encode_best_octahedral(dxpack_args::Span<float> dst, dxpack_args::Span<const float> src, size_t count, uint32_t bits) {
    dxpack_args::require(c::dxpack_encode_best_octahedral(dst.data, dst.bytes(), src.data, src.bytes(), count, bits));
}
inline void reconstruct_z(dxpack_args::Span<float> dst, dxpack_args::Span<const float> src, size_t count) {
    dxpack_args::require(c::dxpack_reconstruct_z(dst.data, dst.bytes(), src.data, src.bytes(), count));
}
inline void encode_tangent_frame(dxpack_args::Span<float> dst, dxpack_args::Span<const float> normals, dxpack_args::Span<const float> tangents, size_t count, uint32_t bits) {
    dxpack_args::require(c::dxpack_encode_tangent_frame(dst.data, dst.bytes(), normals.data, normals.bytes(), tangents.data, tangents.bytes(), count, bits));
}
inline void decode_tangent_frame(dxpack_args::Span<float> normals, dxpack_args::Span<float> tangents, dxpack_args::Span<const float> src, size_t count) {
    dxpack_args::require(c::dxpack_decode_tangent_frame(normals.data, normals.bytes(), tangents.data, tangents.bytes(), src.data, src.bytes(), count));
}
inline DxpackDdsHeader dds_read_header(dxpack_args::Bytes<const void> src, dxpack_args::Optional64 file_size) {
    DxpackDdsHeader dst;
    dxpack_args::require(c::dxpack_dds_read_header(&dst, src.data, src.size, file_size.get()));
    return dst;
}
inline std::vector<uint8_t> dds_write_header(dxpack_args::In<DxpackTextureDesc> texture, uint32_t flags = 0) {
    return dxpack_args::collect<uint8_t>([&](uint8_t* dst, size_t room, uint32_t* count) { return c::dxpack_dds_write_header(dst, room, count, texture.data, flags); });
}
inline uint64_t texture_size(dxpack_args::In<DxpackTextureDesc> texture) {
    uint64_t dst;
    dxpack_args::require(c::dxpack_texture_size(&dst, texture.data));
    return dst;
}
inline DxpackSubresource texture_subresource(dxpack_args::In<DxpackTextureDesc> texture, uint32_t mip, uint32_t layer) {
    DxpackSubresource dst;
    dxpack_args::require(c::dxpack_texture_subresource(&dst, texture.data, mip, layer));
    return dst;
}
inline void texture_convert(dxpack_args::Bytes<void> dst, dxpack_args::In<DxpackTextureDesc> dst_texture, dxpack_args::Bytes<const void> src, dxpack_args::In<DxpackTextureDesc> src_texture, dxpack_args::In<DxpackConvertOptions> options = nullptr) {
    dxpack_args::require(c::dxpack_texture_convert(dst.data, dst.size, dst_texture.data, src.data, src.size, src_texture.data, options.data));
}
inline void preview_image(dxpack_args::Bytes<void> dst, dxpack_args::Bytes<const void> src, size_t src_row_pitch, uint32_t src_format, size_t width, size_t height, size_t depth) {
    dxpack_args::require(c::dxpack_preview_image(dst.data, dst.size, src.data, src.size, src_row_pitch, src_format, width, height, depth));
}
inline uint32_t format_plain(uint32_t format) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_format_plain(&dst, format));
    return dst;
}
inline void cut_tiles(dxpack_args::Bytes<void> dst, dxpack_args::Bytes<const void> src, size_t src_row_pitch, size_t src_slice_pitch, dxpack_args::In<DxpackTiling> tiling, dxpack_args::In<DxpackTiledResourceCoordinate> start, dxpack_args::In<DxpackTileRegionSize> size, uint32_t layout) {
    dxpack_args::require(c::dxpack_cut_tiles(dst.data, dst.size, src.data, src.size, src_row_pitch, src_slice_pitch, tiling.data, start.data, size.data, layout));
}
inline void cut_page(dxpack_args::Bytes<void> dst, dxpack_args::Bytes<const void> src, size_t src_row_pitch, size_t src_slice_pitch, dxpack_args::In<DxpackTiling> tiling, dxpack_args::In<DxpackTiledResourceCoordinate> tile, uint32_t layout) {
    dxpack_args::require(c::dxpack_cut_page(dst.data, dst.size, src.data, src.size, src_row_pitch, src_slice_pitch, tiling.data, tile.data, layout));
}
inline void join_tiles(dxpack_args::Bytes<void> dst, size_t dst_row_pitch, size_t dst_slice_pitch, dxpack_args::Bytes<const void> src, dxpack_args::In<DxpackTiling> tiling, dxpack_args::In<DxpackTiledResourceCoordinate> start, dxpack_args::In<DxpackTileRegionSize> size, uint32_t layout) {
    dxpack_args::require(c::dxpack_join_tiles(dst.data, dst.size, dst_row_pitch, dst_slice_pitch, src.data, src.size, tiling.data, start.data, size.data, layout));
}
inline void copyable_footprints(DxpackPlacedSubresourceFootprint* layouts, uint32_t* num_rows, uint64_t* row_sizes, uint32_t* view_formats, uint64_t* total_bytes, dxpack_args::In<DxpackResourceDesc> resource, uint32_t first, uint32_t count, dxpack_args::Optional64 base_offset) {
    dxpack_args::require(c::dxpack_copyable_footprints(layouts, num_rows, row_sizes, view_formats, total_bytes, resource.data, first, count, base_offset.get()));
}
inline DxpackTiling tiling(dxpack_args::In<DxpackResourceDesc> resource, uint32_t tier, uint32_t flags = 0) {
    DxpackTiling dst;
    dxpack_args::require(c::dxpack_tiling(&dst, resource.data, tier, flags));
    return dst;
}
inline DxpackTiling tiling_with_device(dxpack_args::In<DxpackTiling> tiling, dxpack_args::In<DxpackPackedMipDesc> packed_mip_desc, uint32_t total_tiles) {
    DxpackTiling dst;
    dxpack_args::require(c::dxpack_tiling_with_device(&dst, tiling.data, packed_mip_desc.data, total_tiles));
    return dst;
}
inline std::vector<DxpackSubresourceTiling> tiling_subresources(dxpack_args::In<DxpackTiling> tiling, uint32_t first) {
    return dxpack_args::collect<DxpackSubresourceTiling>([&](DxpackSubresourceTiling* dst, size_t room, uint32_t* count) { return c::dxpack_tiling_subresources(dst, room, count, tiling.data, first); });
}
inline std::string tiling_text(dxpack_args::In<DxpackTiling> tiling) {
    return dxpack_args::collect_text([&](char* dst, size_t room, uint32_t* count) { return c::dxpack_tiling_text(dst, room, count, tiling.data); });
}
inline DxpackTileShape tile_shape(uint32_t format, uint32_t dimension, uint32_t samples) {
    DxpackTileShape dst;
    dxpack_args::require(c::dxpack_tile_shape(&dst, format, dimension, samples));
    return dst;
}
inline uint32_t tile_index(dxpack_args::In<DxpackTiling> tiling, dxpack_args::In<DxpackTiledResourceCoordinate> tile) {
    uint32_t dst;
    dxpack_args::require(c::dxpack_tile_index(&dst, tiling.data, tile.data));
    return dst;
}
inline void tile_indices(dxpack_args::Span<uint32_t> dst, dxpack_args::In<DxpackTiling> tiling, dxpack_args::Span<const DxpackTiledResourceCoordinate> tiles) {
    dxpack_args::require(c::dxpack_tile_indices(dst.data, dst.size, tiling.data, tiles.data, tiles.size));
}
inline DxpackTiledResourceCoordinate tile_coordinate(dxpack_args::In<DxpackTiling> tiling, uint32_t index) {
    DxpackTiledResourceCoordinate dst;
    dxpack_args::require(c::dxpack_tile_coordinate(&dst, tiling.data, index));
    return dst;
}
inline void tile_range(uint32_t* first, uint32_t* count, dxpack_args::In<DxpackTiling> tiling, uint32_t slice, uint32_t part) {
    dxpack_args::require(c::dxpack_tile_range(first, count, tiling.data, slice, part));
}
inline void tiles_touching(DxpackTiledResourceCoordinate* start, DxpackTileRegionSize* size, dxpack_args::In<DxpackTiling> tiling, uint32_t subresource, dxpack_args::In<DxpackBox> texels) {
    dxpack_args::require(c::dxpack_tiles_touching(start, size, tiling.data, subresource, texels.data));
}
inline void region_tiles(dxpack_args::Span<DxpackTiledResourceCoordinate> dst, dxpack_args::In<DxpackTiling> tiling, dxpack_args::In<DxpackTiledResourceCoordinate> start, dxpack_args::In<DxpackTileRegionSize> size) {
    dxpack_args::require(c::dxpack_region_tiles(dst.data, dst.size, tiling.data, start.data, size.data));
}

// Owns a DxpackConverter. It can be moved but not copied, and is empty by default.
class Converter : public dxpack_args::Owner<DxpackConverter, c::dxpack_converter_destroy> {
public:
    Converter() = default;
    explicit Converter(uint32_t dst_format, uint32_t dst_type, uint32_t src_format, uint32_t src_type, dxpack_args::In<DxpackConvertOptions> options = nullptr) {
        dxpack_args::require(c::dxpack_converter_create(&handle_, dst_format, dst_type, src_format, src_type, options.data));
    }
    void run(dxpack_args::Bytes<void> dst, size_t dst_stride, dxpack_args::Bytes<const void> src, size_t src_stride, size_t count) const {
        dxpack_args::require(c::dxpack_converter_run(handle_, dst.data, dst.size, dst_stride, src.data, src.size, src_stride, count));
    }
    void run_image(dxpack_args::In<DxpackImage> dst, dxpack_args::In<DxpackImage> src) const {
        dxpack_args::require(c::dxpack_converter_run_image(handle_, dst.data, src.data));
    }
};

// Owns a DxpackVertexPlan. It can be moved but not copied, and is empty by default.
class VertexPlan : public dxpack_args::Owner<DxpackVertexPlan, c::dxpack_vertex_plan_destroy> {
public:
    VertexPlan() = default;
    explicit VertexPlan(uint32_t operation, dxpack_args::Span<const DxpackAttribute> attributes, dxpack_args::Span<const DxpackElement> layout, uint32_t flags = 0) {
        dxpack_args::require(c::dxpack_vertex_plan_create(&handle_, operation, attributes.data, attributes.size, layout.data, layout.size, flags));
    }
    static VertexPlan create_transcode(dxpack_args::Span<const DxpackElement> dst_layout, uint32_t dst_slot, dxpack_args::In<DxpackOptions> dst_options, dxpack_args::Span<const DxpackElement> src_layout, uint32_t src_slot, dxpack_args::In<DxpackOptions> src_options, uint32_t flags = 0) {
        VertexPlan made;
        dxpack_args::require(c::dxpack_vertex_plan_create_transcode(&made.handle_, dst_layout.data, dst_layout.size, dst_slot, dst_options.data, src_layout.data, src_layout.size, src_slot, src_options.data, flags));
        return made;
    }
    void run(dxpack_args::Span<const DxpackBuffer> dst, dxpack_args::Span<const DxpackBuffer> src, size_t count) const {
        dxpack_args::require(c::dxpack_vertex_plan_run(handle_, dst.data, dst.size, src.data, src.size, count));
    }
};

// Owns a DxpackTiler. It can be moved but not copied, and is empty by default.
class Tiler : public dxpack_args::Owner<DxpackTiler, c::dxpack_tiler_destroy> {
public:
    Tiler() = default;
    void cut(dxpack_args::Bytes<void> dst, dxpack_args::Bytes<const void> src, size_t src_row_pitch, size_t src_slice_pitch, dxpack_args::In<DxpackTiledResourceCoordinate> start, dxpack_args::In<DxpackTileRegionSize> size, uint32_t layout) const {
        dxpack_args::require(c::dxpack_tiler_cut(handle_, dst.data, dst.size, src.data, src.size, src_row_pitch, src_slice_pitch, start.data, size.data, layout));
    }
    void cut_page(dxpack_args::Bytes<void> dst, dxpack_args::Bytes<const void> src, size_t src_row_pitch, size_t src_slice_pitch, dxpack_args::In<DxpackTiledResourceCoordinate> tile, uint32_t layout) const {
        dxpack_args::require(c::dxpack_tiler_cut_page(handle_, dst.data, dst.size, src.data, src.size, src_row_pitch, src_slice_pitch, tile.data, layout));
    }
    void join(dxpack_args::Bytes<void> dst, size_t dst_row_pitch, size_t dst_slice_pitch, dxpack_args::Bytes<const void> src, dxpack_args::In<DxpackTiledResourceCoordinate> start, dxpack_args::In<DxpackTileRegionSize> size, uint32_t layout) const {
        dxpack_args::require(c::dxpack_tiler_join(handle_, dst.data, dst.size, dst_row_pitch, dst_slice_pitch, src.data, src.size, start.data, size.data, layout));
    }
    std::vector<DxpackSubresourceTiling> subresources(uint32_t first) const {
        return dxpack_args::collect<DxpackSubresourceTiling>([&](DxpackSubresourceTiling* dst, size_t room, uint32_t* count) { return c::dxpack_tiler_subresources(handle_, dst, room, count, first); });
    }
    uint32_t tile_index(dxpack_args::In<DxpackTiledResourceCoordinate> tile) const {
        uint32_t dst;
        dxpack_args::require(c::dxpack_tiler_tile_index(handle_, &dst, tile.data));
        return dst;
    }
    void tile_indices(dxpack_args::Span<uint32_t> dst, dxpack_args::Span<const DxpackTiledResourceCoordinate> tiles) const {
        dxpack_args::require(c::dxpack_tiler_tile_indices(handle_, dst.data, dst.size, tiles.data, tiles.size));
    }
    DxpackTiledResourceCoordinate tile_coordinate(uint32_t index) const {
        DxpackTiledResourceCoordinate dst;
        dxpack_args::require(c::dxpack_tiler_tile_coordinate(handle_, &dst, index));
        return dst;
    }
    void tile_range(uint32_t* first, uint32_t* count, uint32_t slice, uint32_t part) const {
        dxpack_args::require(c::dxpack_tiler_tile_range(handle_, first, count, slice, part));
    }
    void tiles_touching(DxpackTiledResourceCoordinate* start, DxpackTileRegionSize* size, uint32_t subresource, dxpack_args::In<DxpackBox> texels) const {
        dxpack_args::require(c::dxpack_tiler_tiles_touching(handle_, start, size, subresource, texels.data));
    }
    void region_tiles(dxpack_args::Span<DxpackTiledResourceCoordinate> dst, dxpack_args::In<DxpackTiledResourceCoordinate> start, dxpack_args::In<DxpackTileRegionSize> size) const {
        dxpack_args::require(c::dxpack_tiler_region_tiles(handle_, dst.data, dst.size, start.data, size.data));
    }
    explicit Tiler(dxpack_args::In<DxpackTiling> tiling) {
        dxpack_args::require(c::dxpack_tiler_create(&handle_, tiling.data));
    }
};

#endif  // exceptions

}  // namespace dxpack

#endif  // DXPACK_HPP
