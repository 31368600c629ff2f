#!/bin/bash
# Installs the .NET SDK from conda-forge, once, and prints the folder to put on PATH.
set -euo pipefail
source "$(dirname "$0")/../cross/env.sh"
conda_env dotnet dotnet-sdk=10
# This SDK would download the reference assembly of netstandard2.1, which an older one carries.
pack=lib/dotnet/packs/NETStandard.Library.Ref
if [ ! -e "$DXPACK_TOOLS/dotnet/$pack" ]; then
    conda_env dotnet-older --no-deps dotnet-sdk=6
    mv "$DXPACK_TOOLS/dotnet-older/$pack" "$DXPACK_TOOLS/dotnet/$pack"
    rm -r "$DXPACK_TOOLS/dotnet-older"
fi
echo "$DXPACK_TOOLS/dotnet/lib/dotnet"
