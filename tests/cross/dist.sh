#!/bin/bash
# Fills dist/ with a C SDK archive for each platform, the NuGet package, the wheels and the sdist.
set -euo pipefail
source tests/cross/env.sh
PATH=$PATH:$(tests/dotnet/install-sdk.sh)
version=$(cargo pkgid -p dxpack-capi | sed 's/.*[@#]//')
stage=$PWD/build/dist
rm -rf dist "$stage"
mkdir -p dist "$stage"

# sdk TARGET RUNTIME: makes the target's archive, and stages its library under NuGet's name for it.
sdk() {
    local target=$1 name=dxpack-$version-$1
    local prefix=$stage/$name native=$stage/runtimes/$2/native
    "$MAKE" install PREFIX="$prefix" TARGET="${target#x86_64-unknown-linux-gnu}"
    install -D -m 644 -t "$prefix/share/doc/dxpack" LICENSE docs/*.md tests/hsp/sample.hsp
    mkdir -p "$native"
    if [[ $target == *windows* ]]; then
        # MSVC's lib.exe makes its own import library from this.
        gendef - "$prefix/bin/dxpack.dll" >"$prefix/lib/dxpack.def"
        cp "$prefix/bin/dxpack.dll" "$native"
        (cd "$stage" && zip -qr - "$name") >"dist/$name.zip"
    else
        cp -L "$prefix/lib/libdxpack.so" "$native"
        tar -czf "dist/$name.tar.gz" --owner=0 --group=0 -C "$stage" "$name"
    fi
}

sdk x86_64-unknown-linux-gnu linux-x64
sdk aarch64-unknown-linux-gnu linux-arm64
sdk x86_64-pc-windows-gnu win-x64
sdk i686-pc-windows-gnu win-x86

tests/dotnet/pack.sh "$stage/runtimes"
cp build/dotnet/feed/*.nupkg dist

maturin build --release --out dist
maturin build --release --out dist --target x86_64-pc-windows-gnu
maturin sdist --out dist
ls -l dist
