name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: rustup component add clippy rustfmt
      # The corpus of real files is not in the repository, so the tests that read it report a skip.
      - run: .ci/run
        env:
          DXPACK_NO_SKIP: '0'

  native:
    strategy:
      fail-fast: false
      matrix:
        # CMake chooses MSVC on Windows.
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - name: Rust
        run: cargo test --locked --workspace --exclude dxpack-python
      - name: C and C++
        run: |
          cmake -S tests/cpp/consumer -B build/native -DDXPACK_SOURCE="$GITHUB_WORKSPACE" -DDXPACK_TESTS=ON
          cmake --build build/native --config Release
          ctest --test-dir build/native --build-config Release --output-on-failure
      - name: Python
        run: |
          python -m pip install -r python/requirements-dev.txt .
          python -m pytest --quiet

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, native]
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: make test-cross
      - uses: softprops/action-gh-release@v2
        with:
          draft: true
          files: dist/*
