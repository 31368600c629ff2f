# The benchmark, for x86-64 Linux. Each target in BENCHES writes its rows to build/bench/*.tsv.

BENCHES += bench-c
.PHONY: bench bench-released bench-c bench-peers bench-report

BENCH_DIR := build/bench
BENCH_CXX = $(CXX) -std=c++17 -O2 -DNDEBUG -Wall -Wextra -MMD -Iinclude
PEER_BUILDS := sse2 $(if $(shell grep -swm1 avx2 /proc/cpuinfo),avx2) host
PEER_ARCH_sse2 := x86-64
PEER_ARCH_avx2 := x86-64-v3
PEER_ARCH_host := native
PEER_SOURCES := $(wildcard tests/bench/*.peer.cpp)
BENCH_OBJECTS := \
	$(patsubst tests/bench/%.cpp,$(BENCH_DIR)/%.o,$(filter-out $(PEER_SOURCES),$(wildcard tests/bench/*.cpp))) \
	$(foreach build,$(PEER_BUILDS),$(PEER_SOURCES:tests/bench/%.peer.cpp=$(BENCH_DIR)/%.$(build).o))

# The released commit is a rival in every row, unless the history lacks it. Set these two to use
# a build from elsewhere, or to nothing to leave the rival out.
RELEASED_COMMIT := $(shell git rev-parse --quiet --verify '6094855^{commit}' 2>/dev/null)
RELEASED_DIR := $(abspath build/released)
export DXPACK_RELEASED ?= $(if $(RELEASED_COMMIT),$(RELEASED_DIR)/libdxpack.so)
export DXPACK_RELEASED_PYTHON ?= $(if $(RELEASED_COMMIT),$(RELEASED_DIR)/python)

bench:
	rm -f $(BENCH_DIR)/*.tsv
	$(MAKE) -j1 $(BENCHES) bench-report

bench-report:
	python3 tests/bench/report.py $(BENCH_DIR) docs/performance.md

bench-released: $(DXPACK_RELEASED) $(DXPACK_RELEASED_PYTHON)

$(RELEASED_DIR)/source:
	rm -rf $@.part && mkdir -p $@.part
	git archive $(RELEASED_COMMIT) | tar -x -C $@.part
	mv $@.part $@

$(RELEASED_DIR)/libdxpack.so: | $(RELEASED_DIR)/source
	cd $| && cargo build --release --locked -p dxpack-capi --target-dir target
	cp $|/target/release/libdxpack.so $@

$(RELEASED_DIR)/python: | $(RELEASED_DIR)/source $(VENV)/ready
	cd $(RELEASED_DIR)/source && PATH="$(abspath $(VENV))/bin:$$PATH" maturin build --quiet --release --target-dir target --out wheel
	$(PYTHON) -m zipfile --extract $(RELEASED_DIR)/source/wheel/*.whl $@

bench-python: $(DXPACK_RELEASED_PYTHON)

bench-c: library bench-peers $(BENCH_DIR)/bench $(DXPACK_RELEASED)
	$(BENCH_DIR)/bench > $(BENCH_DIR)/c.tsv
	for level in $(filter-out host,$(PEER_BUILDS)); do \
		DXPACK_SIMD=$$level $(BENCH_DIR)/bench capped >> $(BENCH_DIR)/c.tsv || exit 1; done

bench-peers:
	CXXFLAGS="-march=native -DNDEBUG" RUSTFLAGS=-Ctarget-cpu=native \
		cargo build --release --locked --manifest-path tests/peers/Cargo.toml --target-dir build/peers

# It finds libdxpack.so when it runs, so a change there needs no new build of the benchmark.
$(BENCH_DIR)/bench: $(BENCH_OBJECTS) $(BENCH_DIR)/libempty.so | library
	$(CXX) $(BENCH_OBJECTS) -o $@ $(LINK_DXPACK) -L$(BENCH_DIR) -lempty -ldl \
		-Wl,-rpath,$(abspath $(BENCH_DIR)):$(abspath build/peers/release)

$(BENCH_DIR)/libempty.so: tests/bench/empty.c | $(BENCH_DIR)/
	$(CC) -O2 -shared -fPIC $< -o $@

$(BENCH_DIR)/copy_limit.o: BENCH_CXX += -O3 -march=native
$(BENCH_DIR)/%.o: tests/bench/%.cpp | $(BENCH_DIR)/
	$(BENCH_CXX) -c $< -o $@

# Each build has DirectXMath in a namespace of its own, or the linker would keep only one.
define PEER_RULE
$(BENCH_DIR)/%.$(1).o: tests/bench/%.peer.cpp | $(BENCH_DIR)/
	$$(BENCH_CXX) -O3 -march=$(PEER_ARCH_$(1)) -DDirectX=DirectX_$(1) -DPEER_BUILD='"$(1)"' $$(DIRECTXMATH) -c $$< -o $$@
endef
$(foreach build,$(PEER_BUILDS),$(eval $(call PEER_RULE,$(build))))

$(BENCH_DIR)/:
	mkdir -p $@

-include $(BENCH_OBJECTS:.o=.d)
