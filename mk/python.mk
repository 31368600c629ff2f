.PHONY: install-python develop-python test-python lint-python bench-python demo test-huge-file

TESTS += test-python
LINTS += lint-python
BENCHES += bench-python

# Depend on this file to have $(PYTHON) with NumPy and the development tools.
VENV_READY := $(VENV)/ready
MATURIN := $(PYTHON) -m maturin
PYTHON_PROFILE := release

$(VENV_READY): python/requirements-dev.txt
	python3 -m venv $(VENV)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	touch $@

install-python: $(VENV_READY)
	rm -rf build/wheel
	PATH="$(abspath $(VENV))/bin:$$PATH" $(MATURIN) build --quiet --profile $(PYTHON_PROFILE) --out build/wheel
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --force-reinstall --no-deps build/wheel/*.whl

# The same with a debug build, which is quicker to make.
develop-python:
	$(MAKE) install-python PYTHON_PROFILE=dev

test-python: install-python peers
	$(PYTHON) -m pytest --quiet

lint-python: $(VENV_READY)
	$(PYTHON) -m ruff check .
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m mypy

bench-python: install-python
	mkdir -p build/bench
	$(PYTHON) python/bench/run.py > build/bench/python.tsv

demo: build install-python
	$(PYTHON) python/examples/demo.py
	$(PYTHON) python/examples/demo_picture.py build/demo.png

# Not part of `make test`: it writes 7 GB.
test-huge-file: install-python
	$(PYTHON) python/bench/huge_file.py build
