#!/bin/bash
# pack.sh RUNTIMES: packs capi/dotnet into build/dotnet/feed, with the libraries in RUNTIMES/*/native.
set -euo pipefail
source tests/dotnet/env.sh
# NuGet would keep using its copy of an earlier package with this version.
rm -rf "$DOTNET_BUILD/feed" "$NUGET_PACKAGES"
mkdir -p "$DOTNET_BUILD/feed"
dotnet pack capi/dotnet "${DOTNET_FLAGS[@]}" -p:NativeLibraries="$(realpath "$1")" \
    --artifacts-path "$DOTNET_BUILD/artifacts/package" --output "$DOTNET_BUILD/feed"
