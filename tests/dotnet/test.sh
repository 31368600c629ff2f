#!/bin/bash
# Runs the tests against each assembly of the package in the local feed, and the guide's example.
set -euo pipefail
source tests/dotnet/env.sh
tests/cross/guide-block.sh csharp docs/csharp.md >"$DOTNET_BUILD/Guide.cs"
for program in current netstandard2.{0,1} guide; do build_consumer $program; done
for program in current netstandard2.{0,1}; do dotnet "$DOTNET_BUILD/$program/Consumer.dll"; done
dotnet "$DOTNET_BUILD/guide/Consumer.dll" | diff <(tests/cross/guide-block.sh text docs/csharp.md) -

# What the package gives a .NET Framework project to copy.
copied() {
    dotnet msbuild "$NUGET_PACKAGES"/dxpack/*/build/Dxpack.targets -getItem:None -p:TargetFrameworkIdentifier=.NETFramework "$@"
}
[[ $(copied) == *runtimes/win-x64/native/dxpack.dll* && $(copied -p:Prefer32Bit=true) == *runtimes/win-x86/native/dxpack.dll* ]]
