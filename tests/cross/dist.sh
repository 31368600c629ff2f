#!/bin/bash
# Fills dist/ with a C SDK archive and a wheel for each platform, the NuGet package and the sdist.
set -euo pipefail
source tests/cross/env.sh
PATH=$PATH:$(tests/dotnet/install-sdk.sh)
version=$(cargo pkgid -p dxpack-capi | sed 's/.*[@#]//')
stage=$PWD/build/dist
rm -rf dist "$stage"
mkdir -p dist "$stage"

# These builds have their own linkers, so they stay apart from the everyday ones.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/build/dist-target}
export MACOSX_DEPLOYMENT_TARGET=11.0 INSTALL_NAME_TOOL
INSTALL_NAME_TOOL=$(llvm-config --bindir)/llvm-install-name-tool
for target in "${!ZIG_TARGETS[@]}"; do set_for_target "$target" LINKER "$(zig_cc "$target")"; done

# add_msvc_libraries ARCH PREFIX: an import library for the DLL, and the static library.
add_msvc_libraries() {
    local target=$1-pc-windows-msvc machine=i386:x86-64
    [ "$1" = i686 ] && machine=i386
    gendef - "$2/bin/dxpack.dll" >"$stage/dxpack.def"
    llvm-dlltool -m "$machine" -d "$stage/dxpack.def" -l "$2/lib/dxpack.dll.lib"
    cp "$CARGO_TARGET_DIR/$target/release/dxpack.lib" "$2/lib"
}

# platform TARGET RUNTIME: makes the target's archive and wheel, and stages its library under NuGet's name for it.
platform() {
    local target=$1 name=dxpack-$version-$1 arch=${1%%-*} wheel_options=()
    local prefix=$stage/$name native=$stage/runtimes/$2/native built=$CARGO_TARGET_DIR/$1/release
    install -D -m 644 -t "$prefix/share/doc/dxpack" LICENSE docs/*.md tests/hsp/sample.hsp
    mkdir -p "$native"
    case $target in
    *windows*)
        CC=$arch-w64-mingw32-gcc capi/package/install.sh "$built" "$prefix"
        add_msvc_libraries "$arch" "$prefix"
        cp "$prefix/bin/dxpack.dll" "$native"
        (cd "$stage" && zip -qr - "$name") >"dist/$name.zip"
        ;;
    *linux*)
        CC=$arch-linux-gnu-gcc LINKER=$(zig_cc "$target") capi/package/install.sh "$built" "$prefix"
        cp -L "$prefix/lib/libdxpack.so" "$native"
        wheel_options=(--compatibility manylinux2014)
        ;;
    *darwin*)
        CC=$(zig_cc "$target") capi/package/install.sh "$built" "$prefix"
        cp -L "$prefix/lib/libdxpack.dylib" "$native"
        ;;
    esac
    [[ $target == *windows* ]] || tar -czf "dist/$name.tar.gz" --owner=0 --group=0 -C "$stage" "$name"
    maturin build --release --locked --out dist --target "$target" "${wheel_options[@]}"
}

# One command builds the targets side by side. MSVC's static library needs no linker, but its DLL would.
library=(--release --locked -p dxpack-capi)
cargo build "${library[@]}" --target={x86_64,aarch64}-{unknown-linux-gnu,apple-darwin} --target={x86_64,i686}-pc-windows-gnu
for arch in x86_64 i686; do cargo rustc "${library[@]}" --target=$arch-pc-windows-msvc --crate-type staticlib; done

platform x86_64-unknown-linux-gnu linux-x64
platform aarch64-unknown-linux-gnu linux-arm64
platform x86_64-pc-windows-gnu win-x64
platform i686-pc-windows-gnu win-x86
platform aarch64-apple-darwin osx-arm64
platform x86_64-apple-darwin osx-x64

tests/dotnet/pack.sh "$stage/runtimes"
cp build/dotnet/feed/*.nupkg dist
maturin sdist --out dist
ls -l dist
