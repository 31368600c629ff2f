# Sourced by the cross-platform scripts: where the tools live, and how cargo finds them.
export DXPACK_TOOLS=${DXPACK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dxpack}

CROSS_TARGETS=(x86_64-pc-windows-gnu i686-pc-windows-gnu aarch64-unknown-linux-gnu)
RUST_VERSION=$(rustc --version | cut -d' ' -f2)
SYSROOT=$DXPACK_TOOLS/sysroot-$RUST_VERSION

export WINEPREFIX=$DXPACK_TOOLS/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mshtml,winemenubuilder.exe,winedbg.exe='
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc

has_rustup_std() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

for target in "${CROSS_TARGETS[@]}"; do
    has_rustup_std "$target" ||
        export "CARGO_TARGET_$(tr a-z- A-Z_ <<<"$target")_RUSTFLAGS=--sysroot $SYSROOT"
done

# conda_env NAME ARGS...: installs conda-forge packages in $DXPACK_TOOLS/NAME, once.
conda_env() {
    local prefix=$DXPACK_TOOLS/$1
    shift
    [ -e "$prefix/.complete" ] && return
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2
    touch "$prefix/.complete"
}
