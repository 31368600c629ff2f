#!/bin/bash
# run.sh LIBRARY_DIR: runs the scripts in OpenHSP. Set HSP_COMMON if its `common` folder is not
# beside hspcmp.
set -euo pipefail
# No registry has OpenHSP, so its absence is not a failure even under DXPACK_NO_SKIP=1.
if ! hash hspcmp hsp3cl 2>/dev/null; then
    echo "not run: the HSP scripts need hspcmp and hsp3cl on PATH"
    exit
fi
common=${HSP_COMMON:-$(dirname "$(realpath "$(command -v hspcmp)")")/common}
export LD_LIBRARY_PATH=$1
root=$PWD
rm -rf build/hsp
mkdir -p build/hsp
cp include/dxpack.as tests/hsp/*.hsp build/hsp
tests/cross/guide-block.sh hsp docs/hsp.md >build/hsp/guide.hsp
cd build/hsp

# Prints what the script does, without the runtime's complaint about GPIO.
run() {
    hspcmp -d -i -u "--compath=$common/" "$1.hsp" >"$1.log" || { cat "$1.log"; return 1; }
    hsp3cl "$1.ax" </dev/null 2>&1 | tr -d '\r' | sed '/^gpiod/d'
}

run calls
run sample | diff "$root/tests/hsp/sample.txt" -
run guide | diff <("$root/tests/cross/guide-block.sh" text "$root/docs/hsp.md") -
if run stops >stops.txt; then
    echo "stops.hsp did not stop"
    exit 1
fi
grep -q '^dxpack: .*nonsense' stops.txt
