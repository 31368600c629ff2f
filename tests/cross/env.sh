# Sourced by the cross-platform scripts: where the tools live, and how cargo finds them.
export DXPACK_TOOLS=${DXPACK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dxpack}

CROSS_TARGETS=({x86_64,i686}-pc-windows-{gnu,msvc} aarch64-unknown-linux-gnu {aarch64,x86_64}-apple-darwin)
# Zig's name for each target that it links, with the oldest glibc or macOS to run on.
declare -A ZIG_TARGETS=(
    [x86_64-unknown-linux-gnu]=x86_64-linux-gnu.2.17 [aarch64-unknown-linux-gnu]=aarch64-linux-gnu.2.17
    [x86_64-apple-darwin]=x86_64-macos.11.0 [aarch64-apple-darwin]=aarch64-macos.11.0
)
RUST_VERSION=$(rustc --version | cut -d' ' -f2)
SYSROOT=$DXPACK_TOOLS/sysroot-$RUST_VERSION

export WINEPREFIX=$DXPACK_TOOLS/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mshtml,winemenubuilder.exe,winedbg.exe='

has_rustup_std() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

zig_cc() { echo "$DXPACK_TOOLS/zig/bin/$1-cc"; }

# set_for_target TARGET SETTING VALUE
set_for_target() { export "CARGO_TARGET_$(tr a-z- A-Z_ <<<"$1")_$2=$3"; }

for target in "${CROSS_TARGETS[@]}"; do
    has_rustup_std "$target" || set_for_target "$target" RUSTFLAGS "--sysroot $SYSROOT"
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
