# The release files. This runs on Debian x86-64, and installs the tools that it lacks.

.PHONY: cross-tools dist

cross-tools:
	tests/cross/setup.sh

dist: cross-tools
	$(MAKE) $(VENV_READY)
	PATH="$(abspath $(VENV))/bin:$$PATH" tests/cross/dist.sh
