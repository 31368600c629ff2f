# Each file in mk/ adds its own targets, and appends to TESTS and LINTS.
VENV := .venv
PYTHON := $(VENV)/bin/python
.DEFAULT_GOAL := build

.PHONY: build test test-rust lint lint-rust

build:
	cargo build --release

include $(wildcard mk/*.mk)

test: test-rust $(TESTS)

test-rust:
	cargo test --workspace --exclude dxpack-python

lint: lint-rust $(LINTS)

lint-rust:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
