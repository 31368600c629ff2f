// The functions that the rows time, as a table, so that one row can run on either of two libraries.
#pragma once

#include "../c/packed_vectors.h"
#include "dxpack.h"

#define TIMED_FUNCTIONS(X)                                                                                \
    X(dxpack_last_error) X(dxpack_format_from_name) X(dxpack_decode) X(dxpack_encode)                     \
    X(dxpack_decode_image) X(dxpack_encode_image) X(dxpack_convert_image) X(dxpack_cut_tiles)             \
    X(dxpack_join_tiles) X(dxpack_vertices_decode) X(dxpack_vertices_encode) X(dxpack_vertices_update)    \
    X(dxpack_vertices_transcode) X(dxpack_tile_index)

namespace bench {

using Stream = int32_t (*)(void* dst, size_t dst_stride, const void* src, size_t src_stride, size_t count);
using Single = int32_t (*)(void* dst, const void* src);

/// An XMLoad or XMStore function and its stream.
struct VectorFunction {
    Single single;
    Stream stream;
};

struct Library {
    /// Takes a handle of dlopen, or RTLD_DEFAULT for the library that is linked.
    explicit Library(void* handle);

    bool is_released;
#define FUNCTION(name) decltype(&dxpack::c::name) name;
#define VECTOR(Name, Type, Id, Size, Floats) VectorFunction Load##Name, Store##Name;
    TIMED_FUNCTIONS(FUNCTION)
    PACKED_VECTORS(VECTOR)
#undef FUNCTION
#undef VECTOR
};

/// Timed work calls dxpack through this. It is the linked library, except in the released one's turns.
extern const Library* library;

/// The library at the path in DXPACK_RELEASED, or null if that is unset or empty.
const Library* released_library();

}  // namespace bench
