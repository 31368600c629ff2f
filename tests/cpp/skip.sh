# Sourced by the test scripts.

# skip WHAT: reports what is missing, which is a failure under DXPACK_NO_SKIP=1.
skip() {
    echo "skipped: $1 is missing"
    [ "${DXPACK_NO_SKIP:-}" != 1 ]
}
