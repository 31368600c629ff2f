#!/bin/sh
# install.sh LIBRARY_DIR: installs the library, moves it, and links a program in each supported way.
set -eu
. tests/cpp/skip.sh
scratch=$PWD/build/install consumer=$PWD/tests/cpp/consumer
rm -rf "$scratch"
capi/package/install.sh "$1" "$scratch/first place"
prefix=$scratch/moved
mv "$scratch/first place" "$prefix"

readelf -d "$prefix/lib/libdxpack.so" | grep -q 'soname: \[libdxpack\.so\.[0-9]'
symbols() { nm -D --defined-only "$1" | cut -d' ' -f3; }
[ "$(symbols "$prefix/lib/libdxpack.so")" = "$(symbols "$1/libdxpack.so")" ]
# nm would report embedded bitcode in place of the machine code.
globals() { readelf -sW "$1" | awk '$5 ~ /GLOBAL|WEAK/ && $7 != "UND" { print $8 }' | sort; }
[ "$(globals "$prefix/lib/libdxpack.a")" = "$(symbols "$1/libdxpack.so" | sort)" ]

# Whether a file has anything of textures or of the dds crate.
has_textures() { readelf -sW "$1" | c++filt | grep -Eq 'dxpack_core::texture|\bdds::'; }
has_textures "$prefix/lib/libdxpack.a"
only_xm() {
    "$1"
    if has_textures "$1"; then echo "$1 has linked texture code" && exit 1; fi
}

if command -v pkg-config >/dev/null; then
    export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    ${CXX:-c++} "$consumer/main.cpp" $(pkg-config --cflags --libs dxpack) -o "$scratch/main"
    LD_LIBRARY_PATH=$prefix/lib "$scratch/main"
    ${CXX:-c++} "$consumer/ported.cpp" -I"$prefix/include/compat" -static $(pkg-config --static --cflags --libs dxpack) -o "$scratch/ported"
    only_xm "$scratch/ported"
else
    skip pkg-config
fi

with_cmake() {
    build=$scratch/$1
    shift
    cmake -S "$consumer" -B "$build" "$@" >/dev/null
    cmake --build "$build" >/dev/null
    with_shared=$("$build/shared")
    with_static=$("$build/static")
    [ "$with_static" = "$with_shared" ]
    if nm --defined-only -g "$build/static" | grep -w -e cbrtf -e rust_eh_personality; then exit 1; fi
    only_xm "$build/ported"
    "$build/ported_shared"
    cmake --install "$build" --prefix "$build/game" >/dev/null
    [ "$(env -u LD_LIBRARY_PATH "$build/game/bin/shared")" = "$with_shared" ]
}
if command -v cmake >/dev/null; then
    with_cmake find_package -DCMAKE_PREFIX_PATH="$prefix"
    with_cmake fetch_content -DDXPACK_SOURCE="$PWD" \
        -DDXPACK_TARGET_DIR="$(dirname "$1")" -DDXPACK_RUST_PROFILE="$(basename "$1")"
    # With a system that it does not know, it stops and does not build for the host.
    cmake -S . -B "$scratch/unknown" -DCMAKE_SYSTEM_NAME=FreeBSD 2>&1 | grep -q 'Set DXPACK_RUST_TARGET\|cannot tell'
else
    skip cmake
fi
