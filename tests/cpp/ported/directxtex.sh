#!/bin/sh
# directxtex.sh CRATE LINK_FLAGS...: builds the DirectXTex in that crate, unedited, on Microsoft's
# DirectXPackedVector.h and on ours. Both must convert to the same bytes.
set -eu
external=$1/external out=build/cpp/directxtex
includes="-isystem $external/DirectXMath/Inc -isystem $1/ffi/include -isystem $external/DirectXTex/DirectXTex
    -isystem $external/DirectX-Headers/include -isystem $external/DirectX-Headers/include/wsl/stubs"
shift
mkdir -p $out

sources=tests/cpp/ported/directxtex.cpp
for name in BC BC4BC5 BC6HBC7 DirectXTexCompress DirectXTexConvert DirectXTexImage DirectXTexMipmaps DirectXTexUtil; do
    sources="$sources $external/DirectXTex/DirectXTex/$name.cpp"
done

# run NAME FLAGS...
run() {
    name=$out/$1
    shift
    ${CXX:-c++} -std=c++17 -w -ffunction-sections -Wl,--gc-sections $includes $sources "$@" -o "$name"
    "$name" >"$name.txt"
}
run microsoft
run compat -Iinclude/compat "$@"
nm -u $out/compat | grep -q XMStoreUByteN4Compat
diff $out/microsoft.txt $out/compat.txt
echo "DirectXTex gives the same bytes in $(wc -l <$out/compat.txt) formats"
