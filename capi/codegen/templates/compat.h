// Takes the place of Microsoft's header when this folder comes first on the include path. Code written
// for that header builds unedited, and gets the bits of DirectXMath's x64 build on every CPU. Link the
// dxpack library, which has all the arithmetic.

#ifndef DXPACK_COMPAT_H
#define DXPACK_COMPAT_H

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
#include <cstring>
#include <type_traits>
#pragma pop_macro("__in")
#pragma pop_macro("__out")
#pragma pop_macro("__null")
#pragma pop_macro("__valid")

#include "../dxpack.h"

// The structs are members of this very namespace, so that forward declarations of them still hold.
#define DXPACK_ROUNDED(name, form) ::dxpack::c::name##Compat##form
#define DXPACK_OPEN_NAMESPACES namespace DirectX { namespace PackedVector {
#define DXPACK_CLOSE_NAMESPACES } }

@PACKED_VECTORS@
#endif  // DXPACK_COMPAT_H
