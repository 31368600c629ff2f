#!/bin/sh
# headers.sh LIBRARY_DIR DIRECTXMATH_FLAGS...: the headers declare what the library exports, compile
# strictly, and coexist with Microsoft's in either order.
set -eu
. tests/cpp/skip.sh
library=$1/libdxpack.so
shift
mkdir -p build/cpp

# hsp_* are forwarders that only dxpack.as declares.
nm -D --defined-only "$library" | cut -d' ' -f3 | grep -v '^hsp_' | sort >build/cpp/exported
sed -n 's/^[a-z0-9_]* DXPACK_CDECL \([A-Za-z0-9_]*\)(.*/\1/p' include/dxpack.h | sort >build/cpp/declared
diff build/cpp/declared build/cpp/exported

# compile 'COMPILER FLAGS' HEADER...
compile() {
    compiler=$1
    shift
    printf '#include <%s>\n' "$@" | $compiler -Wall -Wextra -Wpedantic -Werror -Iinclude -fsyntax-only - ||
        { echo "failed: $compiler with $*" && exit 1; }
}
# either_order 'COMPILER FLAGS' 'OURS' 'THEIRS'
either_order() {
    compile "$1" $2 $3
    compile "$1" $3 $2
}

cc="${CC:-cc} -xc -std=c99" cxx="${CXX:-c++} -xc++ -std=c++17"
compile "$cc" dxpack.h dxpack.h
compile "$cxx" dxpack.h
compile "$cxx -Wshadow -Wold-style-cast -fno-exceptions" dxpack.hpp dxpack.hpp
compat=compat/DirectXPackedVector.h
either_order "$cxx -Wconversion -Wsign-conversion $*" dxpack.hpp "$compat $compat"
if command -v clang >/dev/null; then
    compile 'clang -xc -std=c99 -Wconversion' dxpack.h
    compile "clang -xc++ -std=c++11 -Wconversion $*" dxpack.hpp $compat
else
    skip clang
fi
compile "${CXX:-c++} -xc++ -std=c++11 -DDXPACK_DIRECTXMATH_ROUNDING" dxpack.hpp
either_order "$cxx $*" 'dxpack.hpp dxpack.h' DirectXPackedVector.h

if command -v x86_64-w64-mingw32-g++ >/dev/null; then
    direct3d='d3d9.h d3d11_2.h d3d12.h'
    either_order 'x86_64-w64-mingw32-gcc -xc -std=c11' dxpack.h "$direct3d"
    either_order 'x86_64-w64-mingw32-g++ -xc++ -std=c++17' dxpack.hpp "$direct3d directxmath.h"
else
    skip 'MinGW, with its Direct3D headers,'
fi
