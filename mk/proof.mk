# Evidence beyond `cargo test`: the real DirectXMath, and whole domains.

TESTS += test-directxmath test-directxtex
LINTS += lint-peers
.PHONY: test-directxmath test-directxtex test-exhaustive lint-peers peers

# Compiler flags that find DirectXMath, for use in a recipe.
DIRECTXMATH = $(shell python3 tests/peers/directxmath.py)

test-directxmath: library
ifeq ($(shell uname -m),x86_64)
	@mkdir -p build/peers
	$(CXX) -std=c++17 -O2 -march=x86-64 -fno-strict-aliasing -Wall -Wextra -Iinclude $(DIRECTXMATH) \
		tests/peers/differential.cpp -o build/peers/differential $(LINK_DXPACK)
	DXPACK_SIMD=sse2 build/peers/differential
	build/peers/differential
else
	@. tests/cpp/skip.sh; skip "An x86-64 CPU, for DirectXMath's SSE2 build,"
endif

test-directxtex: library
ifeq ($(shell uname -m),x86_64)
	tests/cpp/ported/directxtex.sh "$(shell python3 tests/peers/directxmath.py --crate)" $(LINK_DXPACK)
else
	@. tests/cpp/skip.sh; skip "An x86-64 CPU, for DirectXMath's SSE2 build,"
endif

# ONLY picks tests by a part of their name: `make test-exhaustive ONLY=snorm`.
test-exhaustive:
	cargo test --release -p dxpack-core --test codec -- --ignored --nocapture $(ONLY)

# DirectXTex for the Python tests, from the same unoptimized objects as its lint.
peers:
	CXXFLAGS="-O0 -g0" cargo build -q --locked --manifest-path tests/peers/Cargo.toml --target-dir build/lint

# Checking runs DirectXTex's build script, which is quickest with no optimization.
lint-peers:
	cargo fmt --check --manifest-path tests/peers/Cargo.toml
	CXXFLAGS="-O0 -g0" cargo clippy --locked --manifest-path tests/peers/Cargo.toml --target-dir build/lint -- -D warnings
