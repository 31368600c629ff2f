# The C library, its generated files and its tests.

# PROFILE=debug builds sooner and runs slower.
PROFILE ?= release
LIBRARY_DIR = $(abspath $(or $(CARGO_TARGET_DIR),target)/$(PROFILE))
STRICT = -Wall -Wextra -Wpedantic -Werror -Iinclude
LINK_DXPACK = -L$(LIBRARY_DIR) -Wl,-rpath,$(LIBRARY_DIR) -ldxpack -lm -pthread
C_TESTS = $(patsubst tests/c/%.c,test-c-%,$(wildcard tests/c/*.c))

TESTS += test-generated test-c
.PHONY: library generate test-generated test-c $(C_TESTS)

library:
	cargo build -p dxpack-capi --profile $(subst debug,dev,$(PROFILE))

generate:
	cargo run -q -p dxpack-codegen

test-generated:
	cargo run -q -p dxpack-codegen -- --check

test-c: $(C_TESTS)

$(C_TESTS): test-c-%: library
	@mkdir -p build/c
	$(CC) -std=c99 -O1 -g $(STRICT) tests/c/$*.c -o build/c/$* $(LINK_DXPACK)
	build/c/$*
