#!/bin/sh
# install.sh BUILD_DIR PREFIX: installs the libraries that cargo left in BUILD_DIR, with their
# headers, a pkg-config file and a CMake package. The result can be moved anywhere.
# CC is a compiler for their platform, and LINKER, if set, is another that links the shared library.
set -eu
built=$1 prefix=$2
here=$(dirname "$0") lib=$prefix/lib
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$here/../../Cargo.toml")
# The oldest version whose programs link and run with this one.
abi=0.1

mkdir -p "$prefix/include" "$lib/pkgconfig" "$lib/cmake/dxpack"
cp -R "$here/../../include/." "$prefix/include"
"$here/static-library.sh" "$built/libdxpack.a" "$lib/libdxpack.a"
system_libraries='-pthread -lm -ldl' drop_unused=-Wl,--gc-sections
if [ -e "$built/dxpack.dll" ]; then
    system_libraries='-lntdll -luserenv -lws2_32 -ldbghelp'
    mkdir -p "$prefix/bin"
    cp "$built/dxpack.dll" "$prefix/bin"
    cp "$built/libdxpack.dll.a" "$lib"
elif [ -e "$built/libdxpack.dylib" ]; then
    drop_unused=-Wl,-dead_strip
    install -m 755 "$built/libdxpack.dylib" "$lib/libdxpack.$abi.dylib"
    "${INSTALL_NAME_TOOL:-install_name_tool}" -id "@rpath/libdxpack.$abi.dylib" "$lib/libdxpack.$abi.dylib"
    ln -sf "libdxpack.$abi.dylib" "$lib/libdxpack.dylib"
else
    # Cargo's own libdxpack.so has no soname, so that programs can run against it where it lies.
    # shellcheck disable=SC2086
    ${LINKER:-${CC:-cc}} -shared -o "$lib/libdxpack.so.$version" "-Wl,-soname,libdxpack.so.$abi" \
        -Wl,--gc-sections,--strip-debug,-z,relro,-z,now "-Wl,--version-script,$here/exports.map" \
        -Wl,--whole-archive "$built/libdxpack.a" -Wl,--no-whole-archive $system_libraries
    ln -sf "libdxpack.so.$version" "$lib/libdxpack.so.$abi"
    ln -sf "libdxpack.so.$abi" "$lib/libdxpack.so"
fi

fill_in() {
    sed "s/@VERSION@/$version/; s/@ABI@/$abi/g; s/@SYSTEM_LIBRARIES@/$system_libraries/; s/@DROP_UNUSED@/$drop_unused/" \
        "$1" >"$2/$(basename "$1")"
}
fill_in "$here/dxpack.pc" "$lib/pkgconfig"
for file in "$here"/*.cmake; do fill_in "$file" "$lib/cmake/dxpack"; done
