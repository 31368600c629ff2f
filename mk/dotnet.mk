# The C# package, and the programs that use it from a local feed.

TESTS += test-dotnet
BENCHES += bench-dotnet
.PHONY: nupkg test-dotnet bench-dotnet

HAS_DOTNET = $(shell command -v dotnet)

# With the host's library only. `make dist` packs every platform's.
nupkg: library
	rm -rf build/dotnet/runtimes
	install -D -t build/dotnet/runtimes/linux-$(if $(filter aarch64,$(shell uname -m)),arm64,x64)/native $(LIBRARY_DIR)/libdxpack.so
	tests/dotnet/pack.sh build/dotnet/runtimes

test-dotnet: $(if $(HAS_DOTNET),nupkg)
	$(if $(HAS_DOTNET),tests/dotnet/test.sh,@. tests/cpp/skip.sh; skip dotnet)

bench-dotnet: $(if $(HAS_DOTNET),nupkg)
	mkdir -p build/bench
	$(if $(HAS_DOTNET),tests/dotnet/bench.sh > build/bench/dotnet.tsv,@. tests/cpp/skip.sh; skip dotnet)
