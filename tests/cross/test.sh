#!/bin/bash
# Runs the files in dist/ on every platform that can be emulated here, and compares their digests.
set -euo pipefail
source tests/cross/env.sh
PATH=$PATH:$(tests/dotnet/install-sdk.sh)
root=$PWD work=$PWD/build/cross
rm -rf "$work"
mkdir -p "$work"
for archive in dist/*-{linux-gnu,darwin}.tar.gz; do tar -xzf "$archive" -C "$work"; done
for archive in dist/*-windows-gnu.zip; do unzip -q "$archive" -d "$work"; done

# Windows programs misbehave on a terminal or a file under Wine, so they get pipes.
windows() { wine "$@" </dev/null 2>&1 | tr -d '\r'; }
arm() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$@"; }
sdk() { echo "$work"/dxpack-*-"$1"; }

# build TARGET SOURCE: compiles a C or C++ program against the target's SDK, and prints its path.
build() {
    local sdk compiler=g++ flags
    sdk=$(sdk "$1")
    [[ $2 == *.c ]] && compiler=gcc
    case $1 in
    *windows*) compiler=${1%%-*}-w64-mingw32-$compiler flags=(-static "$sdk/lib/libdxpack.dll.a") ;;
    *) compiler=${1/-unknown/}-$compiler flags=("-L$sdk/lib" "-Wl,-rpath,$sdk/lib" -ldxpack -lm -pthread) ;;
    esac
    # The x87 unit would change signalling NaNs and keep extra precision in the test itself.
    [[ $1 == i686* ]] && flags+=(-msse2 -mfpmath=sse)
    mkdir -p "$sdk/bin"
    "$compiler" -O1 "-I$sdk/include" "$2" "${flags[@]}" -o "$sdk/bin/${2##*/}.exe"
    echo "$sdk/bin/${2##*/}.exe"
}

# digest NAME LEVEL COMMAND...: the first one is the reference. LEVEL is a pattern for the SIMD level.
digest() {
    local name=$1 level=$2 output=$work/$1.txt
    shift 2
    "$@" >"$output" || { tail "$output"; return 1; }
    grep -Eqx "level $level" "$output" || { echo "$name did not run at level $level"; return 1; }
    grep -v '^level ' "$output" >"$work/lines"
    [ -e "$work/reference" ] || cp "$work/lines" "$work/reference"
    diff <(${FILTER:-cat} <"$work/reference") <(${FILTER:-cat} <"$work/lines")
    printf '%-18s %-13s %s\n' "$name" "$(grep '^level ' "$output")" "${FILTER:-$(sha256sum <"$work/lines" | cut -c-16)}"
}

# Bochs 2.7 rounds two instructions wrongly: vcvtudq2ps above 2^31, and vcvtps2ph on ties.
# This blanks the checksums of decoding 32-bit UINT to float, and of encoding ties to half.
without_bochs_faults() {
    awk '$1 ~ /^R32(G32)?(B32)?(A32)?_UINT$/ { $2 = $4 = $13 = "" } $1 ~ /^R16(G16)?(B16)?(A16)?_FLOAT$/ { $5 = $9 = $10 = $15 = "" } 1'
}

# The C and C++ tests that need nothing but the library.
programs() {
    local target=$1 program
    shift
    for source in $(<tests/cpp/portable.txt); do
        program=$(build "$target" "$source")
        "$@" "$program"
    done
    echo "the C and C++ tests pass on $target"
}

# wheel NAME PYTHON NUMPY PACKAGE: runs from an empty folder, with nothing of the checkout on the path.
wheel() (
    "$DXPACK_TOOLS/$2/bin/python" -m venv "$work/$1"
    "$work/$1/bin/pip" install -q --disable-pip-version-check --no-compile "$3" "$4"
    cd "$(mktemp -d)"
    trap 'rmdir "$PWD"' EXIT
    digest "$1" '.+' "$work/$1/bin/python" -I "$root/tests/cross/digest.py"
    "$work/$1/bin/python" -c 'import sys, numpy; print("  Python", sys.version.split()[0], "and NumPy", numpy.__version__)'
)

linux=$(build x86_64-unknown-linux-gnu tests/cross/digest.cpp)
digest linux-x64 '.+' "$linux"
digest qemu-sse2 sse2 qemu-x86_64 -cpu qemu64 "$linux"
digest qemu-nehalem sse4.2 qemu-x86_64 -cpu Nehalem "$linux"
DXPACK_SIMD=avx2 digest linux-avx2 avx2 "$linux"
digest qemu-aarch64 neon arm "$(build aarch64-unknown-linux-gnu tests/cross/digest.cpp)"
digest windows-x64 '.+' windows "$(build x86_64-pc-windows-gnu tests/cross/digest.cpp)"
x86=$(build i686-pc-windows-gnu tests/cross/digest.cpp)
digest windows-x86 '.+' windows "$x86"
DXPACK_SIMD=sse2 digest windows-x86-sse2 sse2 windows "$x86"

host=$(sdk x86_64-unknown-linux-gnu)
g++ -O1 -static "-I$host/include" tests/cross/digest.cpp "$host/lib/libdxpack.a" -Wl,--gc-sections -s -o "$work/static"
FILTER=without_bochs_faults digest bochs-avx512 avx512 tests/cross/run-avx512.sh "$work/static"

wheel wheel-oldest python-oldest 'numpy==1.23.0' dist/*manylinux*x86_64.whl
wheel wheel-newest python-newest numpy dist/*manylinux*x86_64.whl
"$work/wheel-newest/bin/pip" install -q --disable-pip-version-check --no-compile --target "$work/wheel-windows" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: 'numpy<2' dist/*win_amd64.whl
PYTHONPATH=$work/wheel-windows digest wheel-windows '.+' windows "$DXPACK_TOOLS/python-windows/python.exe" tests/cross/digest.py

programs aarch64-unknown-linux-gnu arm
programs x86_64-pc-windows-gnu windows
programs i686-pc-windows-gnu windows
windows "$(build i686-pc-windows-gnu tests/cross/x87.c)"

source tests/cross/packages.sh

source tests/dotnet/env.sh
build_consumer current
unset DOTNET_ROOT
windows "$DXPACK_TOOLS/dotnet-windows/dotnet/dotnet.exe" "$DOTNET_BUILD/current/Consumer.dll"

# Last, since pip builds it from nothing. A debug build shows as well that no file is missing.
MATURIN_PEP517_ARGS='--profile dev' wheel sdist python-newest numpy dist/dxpack-*[0-9].tar.gz
