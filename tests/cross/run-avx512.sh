#!/bin/bash
# run-avx512.sh PROGRAM [ARGUMENT...]: runs a static x86-64 Linux program on an emulated Tiger Lake CPU.
# qemu has no AVX-512, so Bochs boots a Linux kernel whose only file besides init is the program.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
source "$here/env.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work"/{root,disc}
cp "$1" "$work/root/program"
shift
cd "$work"

cc -static -O1 "$here/init.c" -o root/init
(cd root && printf '%s\n' init program | cpio --quiet -o -H newc) >disc/initrd
cp "$DXPACK_TOOLS"/kernel/vmlinuz /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 disc
# Bochs 2.7 describes the four cleared features wrongly, on which Linux crashes or turns AVX off.
cat >disc/isolinux.cfg <<CONFIG
default vmlinuz initrd=initrd console=ttyS0,115200 quiet loglevel=0 clearcpuid=xsaves,xsavec,fsrm,pku mitigations=off cryptomgr.notests -- $*
CONFIG
genisoimage -quiet -o boot.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table disc

cat >bochsrc <<CONFIG
cpu: model=tigerlake, ips=200000000, reset_on_triple_fault=0
memory: guest=512, host=512
ata0-master: type=cdrom, path=boot.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=console
display_library: term
speaker: enabled=0
sound: driver=dummy
log: log
panic: action=fatal
CONFIG
# Debian's Bochs starts in its debugger and needs a terminal. It ends with an error even after a clean power-off.
printf 'continue\nquit\n' >debugger
TERM=vt100 timeout 900 script -qc 'bochs -q -f bochsrc -rc debugger' /dev/null </dev/null >screen || true
tr -d '\r' <console >output
grep -v '^exit status' output
grep -qx 'exit status 0' output
