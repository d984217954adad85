#!/usr/bin/env bash
# Uses the Windows build of queens with the Windows tools, under Wine. $1 is a scratch folder.
set -euo pipefail

# shellcheck source=.ci/windows/wine.sh
source .ci/windows/wine.sh
install_windows_tools
start_wine
windows_cargo build --quiet --bin queens
exe="$PWD/target/windows/debug/queens.exe"
samples="$PWD/tests/submissions"

# A user's name is in the paths of both the files and the temporary folder.
home=$(mktemp -d "$1/홍 길동.XXXX")
mkdir "$home/cases"
cp inputs/0[148].{in,out} "$home/cases"
cp solutions/{flags,bitmask}.rs "$samples/boj-9663/AC-by-platform.js" "$home"
wine rustc --edition=2021 -o "$home/actor.exe" tests/common/actor/main.rs </dev/null 2>&1 | cat
temporary='C:\임시 폴더'
mkdir -p "$WINEPREFIX/drive_c/임시 폴더"
for name in TMP TEMP; do
    wine reg add 'HKCU\Environment' /v $name /d "$temporary" /f >/dev/null
done
cd "$home"

queens() { wine "$exe" "$@"; }

# The status of queens with the arguments from $3 on must be $1, and its output must match $2.
expect() {
    local status=0
    echo 8 | queens "${@:3}" 2>&1 | cat >output || status=$?
    if ((status != $1)) || ! grep -qE "$2" output; then
        echo "error: queens ${*:3}: expected status $1 and '$2', got $status and:" >&2
        cat output >&2
        return 1
    fi
}

# As the > of PowerShell 5 does: in UTF-16, with a byte-order mark and CRLF.
save_as() { { printf '\xFF\xFE' && sed 's/$/\r/' | iconv -t UTF-16LE; } >"$1"; }

# Judges a right program and a starter for the problem $1, in the language with the extension $2.
judge_both() {
    cp "$samples/$1/AC.$2" "정답 1.$2"
    expect 0 '^AC \(' judge "정답 1.$2" --problem "$1" --cases cases
    queens new "$1" --lang "$2" </dev/null | save_as "시작 2.$2"
    expect 1 '^WA \(' judge "시작 2.$2" --cases cases
}
for extension in rs cpp java js; do judge_both boj-9663 $extension; done
for extension in py go cpp; do judge_both leetcode-51 $extension; done
judge_both leetcode-52 c
expect 0 '^AC \(' judge AC-by-platform.js --cases cases

expect 1 '^RE \(' judge --case 8 --cmd './actor.exe crash'
expect 1 '^OLE \(' judge --case 8 --cmd './actor.exe flood'
expect 1 'TLE .*by the wall clock' judge --case 8 --time-limit 0.2 --cmd './actor.exe sleep 100'
expect 2 'command not found' judge --case 8 --cmd no-such-program

# Another program's copy of the C++ library comes first on PATH.
mkdir other
$MINGW-gcc -shared -x c - -o other/libstdc++-6.dll <<<'int nothing;'
WINEPATH="Z:$home/other;$WINEPATH" expect 0 '^AC \(' judge "정답 1.cpp" --case 4

expect 0 '^bitmask.rs +AC' compare flags.rs bitmask.rs -n 8 --runs 1
expect 0 '^flags.rs +AC .* 2,056 ' compare flags.rs table -n 8 --runs 1 --work
queens export bitmask --lang python </dev/null | save_as main.py
expect 0 '^92' run main.py
expect 0 '^92' run flags.rs
echo 8 | save_as input.txt
queens run main.py <input.txt 2>&1 | grep '^92' >/dev/null
expect 0 'fn total_n_queens' export flags.rs --problem 52
echo "Windows: ok"
