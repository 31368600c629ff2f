#!/bin/bash
# Installs the .NET SDK from conda-forge, once, and prints the folder to put on PATH.
set -euo pipefail
source "$(dirname "$0")/../cross/env.sh"
conda_env dotnet dotnet-sdk=10
echo "$DXPACK_TOOLS/dotnet/lib/dotnet"
