# Runs the files of `make dist` on other platforms. It is too slow for `make test`.

.PHONY: test-cross

test-cross: dist
	tests/cross/test.sh
