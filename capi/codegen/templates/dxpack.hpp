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

@PACKED_VECTORS@
// So that `using namespace DirectX` compiles without DirectXMath.
namespace DirectX {}

namespace dxpack {

using namespace PackedVector;
@LIBRARY@
}  // namespace dxpack

#endif  // DXPACK_HPP
