# The fuzz targets, for Linux. `make fuzz-fmt_files` runs one, and FUZZ_SECONDS is the time for each.

FUZZ_SECONDS ?= 600
FUZZ_DIR := build/fuzz
FUZZ_RUNS := $(patsubst tests/fuzz/src/bin/%.rs,fuzz-%,$(wildcard tests/fuzz/src/bin/*.rs))
FUZZ_HOST = $(shell rustc --print host-tuple)
FUZZ_COVERAGE := -Cpasses=sancov-module \
	$(addprefix -Cllvm-args=-sanitizer-coverage-,level=4 inline-8bit-counters pc-table trace-compares)

LINTS += lint-fuzz
.PHONY: fuzz fuzz-build lint-fuzz $(FUZZ_RUNS)

fuzz: $(FUZZ_RUNS)

# Naming the target keeps the coverage flags away from build scripts.
fuzz-build:
	RUSTFLAGS="$(FUZZ_COVERAGE)" cargo build --release --manifest-path tests/fuzz/Cargo.toml \
		--target $(FUZZ_HOST) --target-dir $(FUZZ_DIR)

# New inputs go to the first folder, so the seeds stay as they are.
$(FUZZ_RUNS): fuzz-%: fuzz-build
	@mkdir -p $(FUZZ_DIR)/corpus/$*
	$(FUZZ_DIR)/$(FUZZ_HOST)/release/$* $(FUZZ_DIR)/corpus/$* tests/fuzz/seeds/$* \
		-max_total_time=$(FUZZ_SECONDS) -timeout=30 -malloc_limit_mb=256 \
		-artifact_prefix=$(FUZZ_DIR)/$*- -verbosity=0 -print_final_stats=1

lint-fuzz:
	cargo fmt --manifest-path tests/fuzz/Cargo.toml --check
	CXXFLAGS="-O0 -g0" cargo clippy --manifest-path tests/fuzz/Cargo.toml --target-dir build/lint -- -D warnings
