#include "library.hpp"

#include <dlfcn.h>

#include "harness.hpp"

namespace bench {
namespace {

template <class Function> void find(Function& function, void* handle, const char* name) {
    function = Function(dlsym(handle, name));
    if (!function) fail(dlerror());
}

const Library* open(const char* path) {
    if (!path || !*path) return nullptr;
    // Without these flags, its calls to its own functions would land in the linked library.
    void* handle = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND);
    if (!handle) fail(dlerror());
    return new Library(handle);
}

const Library linked(RTLD_DEFAULT);

}  // namespace

Library::Library(void* handle) : is_released(handle != RTLD_DEFAULT) {
#define FUNCTION(name) find(name, handle, #name);
#define BOTH_FORMS(name) find(name.single, handle, "XM" #name), find(name.stream, handle, "XM" #name "Stream");
#define VECTOR(Name, Type, Id, Size, Floats) BOTH_FORMS(Load##Name) BOTH_FORMS(Store##Name)
    TIMED_FUNCTIONS(FUNCTION)
    PACKED_VECTORS(VECTOR)
}

const Library* library = &linked;

const Library* released_library() {
    static const Library* released = open(std::getenv("DXPACK_RELEASED"));
    return released;
}

}  // namespace bench
