#!/bin/sh
# static-library.sh SOURCE RESULT: copies cargo's static library, without the global names that are
# not ours. Those would replace the program's own cbrtf and fmodf, and clash with other Rust libraries.
# CC is a compiler for the library's platform.
set -eu
source=$1 result=$2 cc=${CC:-cc}
tool() {
    name=$1
    shift
    "$($cc "-print-prog-name=$name")" "$@"
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

case $($cc -dumpmachine) in
*darwin* | *macos*)
    cp "$source" "$result"
    exit
    ;;
esac
# Tools would read the names in the embedded bitcode, and not those of the machine code.
tool objcopy -R .llvmbc -R .llvmcmd "$source" "$scratch/whole.a"
case $($cc -dumpmachine) in
*mingw* | *windows*)
    # ld cannot merge these objects, so the names get our prefix. Imports (type I) keep theirs.
    tool nm -g --defined-only "$scratch/whole.a" 2>/dev/null | awk '
        $2 == "I" { imported[$3] }
        NF == 3 && $3 !~ /^_?(dxpack_|XM|hsp_)/ { foreign[$3] }
        END {
            for (name in foreign)
                if (!(name in imported || ("__imp_" name) in imported)) print name, "dxpack_private_" name
        }' >"$scratch/names"
    tool objcopy "--redefine-syms=$scratch/names" "$scratch/whole.a" "$result"
    ;;
*)
    tool ld -r --force-group-allocation --whole-archive "$scratch/whole.a" -o "$scratch/dxpack.o"
    tool objcopy -w -G 'dxpack_*' -G 'XM*' -G 'hsp_*' "$scratch/dxpack.o"
    rm -f "$result"
    tool ar crsD "$result" "$scratch/dxpack.o"
    ;;
esac
