#!/usr/bin/env bash
# Stands in for MSVC's linker, with rust-lld and mingw's libraries. The result is only for Wine.
set -euo pipefail

mingw=x86_64-w64-mingw32
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
library() { "$mingw-gcc" -print-file-name="$1"; }

# What MSVC's runtime would supply.
printf 'LIBRARY vcruntime140.dll\nEXPORTS\n__CxxFrameHandler3\n_CxxThrowException\n' >"$work/runtime.def"
"$mingw-dlltool" -d "$work/runtime.def" -l "$work/runtime.a"
"$mingw-gcc" -c -x assembler - -o "$work/runtime.o" <<'END'
.globl __chkstk, _fltused, "??_7type_info@@6B@"
__chkstk: jmp ___chkstk_ms
.data
_fltused: .long 0
"??_7type_info@@6B@": .quad 0
END

arguments=(/entry:mainCRTStartup /subsystem:console /alternatename:__image_base__=__ImageBase)
for argument in "$@" {mingw32,mingwex,msvcrt,kernel32,gcc}.lib; do
    case $argument in
    /defaultlib:* | /NATVIS:* | /DEBUG | /PDBALTPATH*) ;;
    */*) arguments+=("$argument") ;;
    *.lib) arguments+=("$(library "lib${argument%.lib}.a")") ;;
    *) arguments+=("$argument") ;;
    esac
done
"$(rustc --print sysroot)/lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld" -flavor link -lldmingw \
    "${arguments[@]}" "$(library crt2.o)" "$work/runtime.o" "$work/runtime.a"
