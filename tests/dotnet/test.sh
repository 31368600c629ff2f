#!/bin/bash
# Runs the tests against both assemblies of the package in the local feed, and the guide's example.
set -euo pipefail
source tests/dotnet/env.sh
tests/cross/guide-block.sh csharp docs/csharp.md >"$DOTNET_BUILD/Guide.cs"
for program in current netstandard guide; do build_consumer $program; done
dotnet "$DOTNET_BUILD/current/Consumer.dll"
dotnet "$DOTNET_BUILD/netstandard/Consumer.dll"
dotnet "$DOTNET_BUILD/guide/Consumer.dll" | diff <(tests/cross/guide-block.sh text docs/csharp.md) -
