# Sourced by test.sh: the release files work as packages, for users who have no Rust.

# with_msvc_abi ARCH CLANG_TARGET: links against MSVC's import library, with each default calling convention.
with_msvc_abi() {
    local sdk llvm convention
    sdk=$(sdk "$1-pc-windows-gnu") llvm=$(llvm-config --bindir)
    for convention in /Gd /Gv /Gz; do
        "$llvm/clang-cl" "--target=$2" /nologo /c /W4 /WX /GS- /Zl -Xclang -ffreestanding $convention "/I$sdk/include" \
            "/Fo$work/msvc.obj" -- tests/cross/msvc.cpp
        "$llvm/lld-link" /nologo /entry:start /subsystem:console /nodefaultlib /safeseh:no "/out:$sdk/bin/msvc.exe" \
            "$work/msvc.obj" "$sdk/lib/dxpack.dll.lib" "$("$1-w64-mingw32-gcc" -print-file-name=libkernel32.a)"
        windows "$sdk/bin/msvc.exe"
    done
    llvm-readobj --symbols "$sdk/lib/dxpack.lib" | grep -c 'Name: _\?XMStoreXDecN4$' >/dev/null
    echo "clang-cl links and runs against the import library on $1"
}

# with_cmake TARGET OPTIONS...: builds the sample project against the target's SDK, with no cargo on the path.
with_cmake() {
    local target=$1
    shift
    PATH=/usr/bin:/bin cmake -S tests/cpp/consumer -B "$work/cmake-$target" -DCMAKE_PREFIX_PATH="$(sdk "$target")" "$@" >/dev/null
    PATH=/usr/bin:/bin cmake --build "$work/cmake-$target" >/dev/null
}

check_glibc() {
    local newest
    newest=$(readelf -V "$@" | grep -o 'GLIBC_[0-9.]*' | sort -uV | tail -1)
    [ "$(printf '%s\n' "$newest" GLIBC_2.17 | sort -V | tail -1)" = GLIBC_2.17 ] || { echo "a file needs $newest"; return 1; }
    echo "the Linux libraries and wheels need $newest"
}

# Nothing here can run a macOS program, but one can be linked.
link_for_macos() {
    local sdk library
    sdk=$(sdk "$1")
    for library in libdxpack.dylib libdxpack.a; do
        "$(zig_cc "$1")" "-I$sdk/include" tests/c/library.c "$sdk/lib/$library" -o "$work/macos"
    done
    llvm-objdump --macho --dylib-id "$sdk/lib/libdxpack.dylib" | grep -c '^@rpath/libdxpack\.' >/dev/null
    echo "a program links on $1"
}

with_msvc_abi x86_64 x86_64-pc-windows-msvc
with_msvc_abi i686 i686-pc-windows-msvc

with_cmake x86_64-unknown-linux-gnu
for program in shared static ported ported_shared; do "$work/cmake-x86_64-unknown-linux-gnu/$program" >/dev/null; done
with_cmake x86_64-pc-windows-gnu -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
cp "$(sdk x86_64-pc-windows-gnu)/bin/dxpack.dll" "$work/cmake-x86_64-pc-windows-gnu"
for program in shared static ported ported_shared; do windows "$work/cmake-x86_64-pc-windows-gnu/$program.exe" >/dev/null; done
echo "find_package works on Linux and with MinGW"

cmake -S . -B "$work/toolchain" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc >/dev/null
grep -rq -e '--locked .*--target aarch64-unknown-linux-gnu' "$work/toolchain/CMakeFiles/dxpack_cargo.dir"

mkdir "$work/extensions"
for wheel in dist/*manylinux*.whl; do unzip -qj "$wheel" '*.so' -d "$work/extensions/${wheel##*/}"; done
check_glibc "$work"/dxpack-*-linux-gnu/lib/libdxpack.so "$work"/extensions/*/*.so
link_for_macos aarch64-apple-darwin
link_for_macos x86_64-apple-darwin

"$DXPACK_TOOLS/actionlint/bin/actionlint" .github/workflows/*.yml
