# The HSP module. The scripts run wherever OpenHSP's hspcmp and hsp3cl are on PATH.

TESTS += test-hsp
.PHONY: test-hsp

test-hsp: library
	CC="$(CC)" python3 tests/hsp/check_module.py $(LIBRARY_DIR)
	tests/hsp/run.sh $(LIBRARY_DIR)
