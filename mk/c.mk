# The C library: its generated files, its installation, and its C and C++ tests.

PREFIX ?= /usr/local
# PROFILE=debug builds sooner and runs slower. TARGET is a Rust triple, or empty for the host.
PROFILE = release
TARGET =
LIBRARY_DIR = $(abspath $(or $(CARGO_TARGET_DIR),target)/$(TARGET)/$(PROFILE))
STRICT = -Wall -Wextra -Wpedantic -Werror -Iinclude
LINK_DXPACK = -L$(LIBRARY_DIR) -Wl,-rpath,$(LIBRARY_DIR) -ldxpack -lm -pthread
C_TESTS = $(patsubst tests/c/%.c,test-c-%,$(wildcard tests/c/*.c))
CPP_TESTS = $(patsubst tests/cpp/%.cpp,test-cpp-%,$(wildcard tests/cpp/*.cpp))
HOST_TESTS = $(patsubst tests/c/host/%.c,test-host-%,$(wildcard tests/c/host/*.c))

TESTS += test-generated test-c test-host test-cpp test-safety test-headers test-install test-c-examples
.PHONY: library generate install test-generated test-c test-cpp test-headers test-install \
	test-c-examples test-ported test-safety test-asan test-host $(C_TESTS) $(HOST_TESTS) $(CPP_TESTS)

library:
	cargo build -p dxpack-capi --profile $(subst debug,dev,$(PROFILE)) $(TARGET:%=--target %)

generate:
	cargo run -q -p dxpack-codegen

install: library
	CC="$(if $(TARGET),$(subst -pc-windows-gnu,-w64-mingw32,$(subst -unknown,,$(TARGET)))-gcc,$(CC))" \
		capi/package/install.sh "$(LIBRARY_DIR)" "$(DESTDIR)$(PREFIX)"

test-generated:
	cargo run -q -p dxpack-codegen -- --check

test-c: $(C_TESTS)

$(C_TESTS): test-c-%: library
	@mkdir -p build/c
	$(CC) -std=c99 -O1 -g $(STRICT) $(SANITIZE) tests/c/$*.c -o build/c/$* $(LINK_DXPACK)
	build/c/$*

# DirectX-Headers keeps its stand-ins for the Windows headers in a folder of their own.
test-c-tiling_sdk: STRICT += -isystem /usr/include/wsl/stubs

# What the library does to its process, on Linux. Binding symbols at the start keeps the loader's
# own stack and heap out of the measurements.
test-host: $(HOST_TESTS)

$(HOST_TESTS): test-host-%: library
	@mkdir -p build/host
	$(CC) -std=c99 -O1 -g -D_GNU_SOURCE -DIS_RELEASE=$(if $(filter release,$(PROFILE)),1,0) $(STRICT) \
		tests/c/host/$*.c -o build/host/$* $(LINK_DXPACK)
	for level in sse2 avx2 avx512; do LD_BIND_NOW=1 DXPACK_SIMD=$$level build/host/$* || exit 1; done

test-cpp: $(CPP_TESTS) test-ported

$(CPP_TESTS): test-cpp-%: library
	@mkdir -p build/cpp
	$(CXX) -std=c++17 $(STRICT) $(SANITIZE) tests/cpp/$*.cpp -o build/cpp/$* $(LINK_DXPACK)
	build/cpp/$*

test-ported: library
	tests/cpp/ported/run.sh "$(DIRECTXMATH)" $(STRICT) $(LINK_DXPACK)

SAFETY_OBJECTS = $(patsubst tests/cpp/safety/%.cpp,$(LIBRARY_DIR)/safety/%.o,$(wildcard tests/cpp/safety/*.cpp))

$(SAFETY_OBJECTS): $(LIBRARY_DIR)/safety/%.o: tests/cpp/safety/%.cpp tests/cpp/safety/probe.hpp include/dxpack.h
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O1 $(STRICT) $(SANITIZE) -c $< -o $@

# Each instruction set has its own ends of loops.
test-safety: library $(SAFETY_OBJECTS)
	$(CXX) $(SANITIZE) $(SAFETY_OBJECTS) -o $(LIBRARY_DIR)/safety/run $(LINK_DXPACK)
	for level in sse2 sse4.2 avx2 avx512; do DXPACK_SIMD=$$level $(LIBRARY_DIR)/safety/run || exit 1; done

test-headers: library
	tests/cpp/headers.sh $(LIBRARY_DIR) $(DIRECTXMATH)

test-install: library
	tests/cpp/install.sh $(LIBRARY_DIR)

test-c-examples: library
	python3 tests/c/doc_examples.py $(STRICT) $(LINK_DXPACK)

# The C tests, with both them and the library under AddressSanitizer. It needs a build of its own,
# so `make test` leaves it out. RUSTC_BOOTSTRAP opens the sanitizer flag on stable Rust.
test-asan:
	RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zsanitizer=address -Zexternal-clangrt" CARGO_PROFILE_DEV_OPT_LEVEL=1 \
		CARGO_TARGET_DIR=build/asan $(MAKE) test-c test-safety PROFILE=debug \
		TARGET=$(shell rustc --print host-tuple) SANITIZE=-fsanitize=address
