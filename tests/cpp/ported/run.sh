#!/bin/sh
# run.sh 'DIRECTXMATH_FLAGS' FLAGS...: builds main.cpp as it is on Microsoft's header and on ours, and
# ported to dxpack.hpp with and without DirectXMath. With DXPACK_DIRECTXMATH_ROUNDING, all must print the same.
set -eu
directxmath=$1
shift
out=build/cpp/ported
mkdir -p $out
sed 's/<DirectXPackedVector.h>/<dxpack.hpp>/; s/namespace DirectX::PackedVector/namespace dxpack/' \
    tests/cpp/ported/main.cpp >$out/ported.cpp

# run NAME SOURCE FLAGS...
run() {
    name=$out/$1
    shift
    ${CXX:-c++} -std=c++17 -o "$name" "$@"
    "$name" >"$name.txt"
}
run with $out/ported.cpp -DDXPACK_DIRECTXMATH_ROUNDING $directxmath "$@"
run without $out/ported.cpp -DDXPACK_DIRECTXMATH_ROUNDING "$@"
diff $out/with.txt $out/without.txt
run compat tests/cpp/ported/main.cpp -Iinclude/compat $directxmath "$@"
diff $out/with.txt $out/compat.txt
run mixed tests/cpp/ported/mixed.cpp $directxmath "$@"
run mixed tests/cpp/ported/mixed.cpp -Iinclude/compat $directxmath "$@"
# Only DirectXMath's x64 build has these bits.
if [ "$(uname -m)" = x86_64 ]; then
    run original tests/cpp/ported/main.cpp -w $directxmath
    diff $out/original.txt $out/with.txt
fi
