// The library that tests/peers builds, which has DirectXTex, image-dds and bcdec_rs.
#pragma once

#include <dlfcn.h>

#include "harness.hpp"

namespace bench {

struct Surface {
    void* texels;
    size_t size;
    uint32_t format;
};
using ImagePeer = bool (*)(Surface dst, Surface src, uint32_t width, uint32_t height);

/// Loaded on demand, so that the other rows need no build of DirectXTex.
inline ImagePeer peer(const char* function) {
    void* library = dlopen("libdxpack_peers.so", RTLD_NOW);
    void* address = library ? dlsym(library, function) : nullptr;
    if (!address) fail(std::string(dlerror()) + "; run make bench-peers");
    return ImagePeer(address);
}

}  // namespace bench
