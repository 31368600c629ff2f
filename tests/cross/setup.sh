#!/bin/bash
# Installs what `make test-cross` and `make dist` need on Debian x86-64. Finished steps are skipped.
set -euo pipefail
here=$(dirname "$0")
source "$here/env.sh"
mkdir -p "$DXPACK_TOOLS"

install_debian_packages() {
    local packages=(
        {gcc,g++}-mingw-w64-{x86-64,i686}-win32 wine wine64 wine32:i386
        mingw-w64-tools qemu-user {gcc,g++}-aarch64-linux-gnu libc6-dev-arm64-cross zip unzip
        bochs bochs-term bochsbios vgabios isolinux syslinux-common genisoimage cpio
        clang clang-tools lld llvm cmake python3-venv
    )
    dpkg -s "${packages[@]}" &>/dev/null && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$EUID" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" dpkg --add-architecture i386
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" apt-get install -q -y --no-install-recommends "${packages[@]}"
}

# For a target that `rustup target add` has not installed.
build_std() {
    local target=$1 lib=$SYSROOT/lib/rustlib/$1/lib
    if has_rustup_std "$target" || [ -e "$lib/.complete" ]; then return; fi
    conda_env "rust-src-$RUST_VERSION" --no-deps "rust-src=$RUST_VERSION"
    local source=$DXPACK_TOOLS/rust-src-$RUST_VERSION/lib/rustlib/src/rust/library
    local crate=$DXPACK_TOOLS/empty-$target
    rm -rf "$crate" "$lib"
    mkdir -p "$lib"
    cargo new -q --lib --name empty --vcs none "$crate"
    # Link-time optimization needs the bitcode. The last variable is internal to cargo: check it
    # when the toolchain changes.
    RUSTFLAGS=-Cembed-bitcode=yes RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$source" \
        cargo build --release --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" \
        -Zbuild-std=std,test --target "$target"
    cp "$crate/target/$target"/release/deps/lib*.{rlib,rmeta} "$lib"
    rm -r "$lib"/libempty* "$crate"
    if [[ $target == *windows-gnu ]]; then
        for object in rsbegin rsend; do
            RUSTC_BOOTSTRAP=1 rustc --target "$target" -O --emit=obj \
                "$source/rtstartup/$object.rs" -o "$lib/$object.o"
        done
    fi
    touch "$lib/.complete"
}

# Zig links against an old glibc, and for macOS without Apple's SDK. cargo-zigbuild adapts Rust's
# arguments for it. Each wrapper is its target's C compiler, so the C library and the wheel share a build.
install_zig() {
    local home=$DXPACK_TOOLS/zig
    if [ ! -e "$home/.complete" ]; then
        python3 -m venv "$home"
        "$home/bin/pip" install -q --disable-pip-version-check --no-compile ziglang==0.15.2 cargo-zigbuild
        touch "$home/.complete"
    fi
    for target in "${!ZIG_TARGETS[@]}"; do
        printf '#!/bin/sh\nPATH="%s:$PATH" exec cargo-zigbuild zig cc -- -target %s "$@"\n' \
            "$home/bin" "${ZIG_TARGETS[$target]}" >"$(zig_cc "$target")"
        chmod +x "$(zig_cc "$target")"
    done
}

make_wine_prefix() {
    [ -e "$WINEPREFIX/.complete" ] && return
    WINEDLLOVERRIDES="mscoree,$WINEDLLOVERRIDES" wineboot -i
    for pair in x86_64:system32 i686:syswow64; do
        "${pair%:*}-w64-mingw32-gcc" -shared -O2 "$here/process_prng.c" -Wl,--kill-at -ladvapi32 \
            -o "$WINEPREFIX/drive_c/windows/${pair#*:}/bcryptprimitives.dll"
    done
    touch "$WINEPREFIX/.complete"
}

# For the emulated AVX-512 machine. The package is unpacked, not installed.
fetch_kernel() (
    [ -e "$DXPACK_TOOLS/kernel/vmlinuz" ] && exit
    mkdir -p "$DXPACK_TOOLS/kernel"
    cd "$DXPACK_TOOLS/kernel"
    apt-get download -q "$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ { print $2; exit }')"
    dpkg-deb --fsys-tarfile linux-image-*.deb | tar -xO --wildcards './boot/vmlinuz-*' >unpacked
    mv unpacked vmlinuz
    rm linux-image-*.deb
)

install_debian_packages
fetch_kernel
install_zig
for target in "${CROSS_TARGETS[@]}"; do build_std "$target"; done
make_wine_prefix
CONDA_OVERRIDE_WIN=10 conda_env python-windows --platform win-64 --no-pyc python=3.11
CONDA_OVERRIDE_WIN=10 conda_env dotnet-windows --platform win-64 --no-deps dotnet-runtime=10
conda_env python-oldest python=3.10 pip
conda_env python-newest python pip
conda_env actionlint actionlint
