#!/bin/bash
# Prints the benchmark's C# rows.
set -euo pipefail
source tests/dotnet/env.sh
build_consumer bench
cc -O2 -shared -fPIC tests/dotnet/bench/c_loops.c -o "$DOTNET_BUILD/bench/libc_loops.so"
dotnet "$DOTNET_BUILD/bench/Consumer.dll"
