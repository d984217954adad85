#!/usr/bin/env bash
# Judges the sample submissions for BOJ and LeetCode under three sets of tools.
#
# Under the site's own versions, a file gets the verdict in its name. Under the system's and under
# the newest, it gets the same, or no verdict, or a note that names the version. $1 is a scratch folder.
set -euo pipefail

# shellcheck source=.ci/tools.sh
source .ci/tools.sh
cargo build --quiet --locked
queens="$PWD/target/debug/queens"
scratch=$1

# The larger boards take long, and show nothing more.
mkdir -p "$scratch/cases"
cp inputs/0[1248].{in,out} "$scratch/cases"

# Judges the file $2 for the problem $1, with the folders $3 first on PATH. If $4 is `exactly`,
# nothing excuses another verdict than the one in its name.
check() {
    local expected report verdict time_limit=20
    expected=$(basename "$2" | grep -o '^[A-Z]*')
    [[ $expected != TLE ]] || time_limit=0.2
    report=$(PATH="$3$PATH" "$queens" judge "$2" --problem "$1" --cases "$scratch/cases" \
        --time-limit "$time_limit" 2>&1) || true
    verdict=$(tail -n 1 <<<"$report" | cut -d ' ' -f 1)
    [[ $verdict != "$expected" ]] || return 0
    if [[ $4 == exactly ]] || ! grep -qE "^error: no verdict: |^note: .*(version may|site's version)" <<<"$report"; then
        printf 'error: %s must get %s with PATH=%s...:\n%s\n' "$2" "$expected" "$3" "$report" >&2
        return 1
    fi
    echo "$2: '$verdict' with PATH=$3..., and the report says why"
}

# Checks each sample for the problem $1, whose site has the tools in the folders $2.
check_all() {
    local file
    for file in tests/submissions/{,versions/}"$1"/*; do
        check "$1" "$file" "$2" exactly
        check "$1" "$file" '' or-excused
        check "$1" "$file" "$NEWEST_TOOLS:" or-excused
    done
}

# Under the newest tools, the report on the file $1 for BOJ must have the note $2.
check_note() {
    local report
    report=$(PATH="$NEWEST_TOOLS:$PATH" "$queens" judge "tests/submissions/versions/boj-9663/$1" --case 4) || true
    if ! grep -q "^note: .*$2" <<<"$report"; then
        printf "error: %s must get a note with '%s':\n%s\n" "$1" "$2" "$report" >&2
        return 1
    fi
}

check_note AC-no-cstdint.cpp "which is newer than the site's"
check_note RE-type-not-imported.py 'List., which is never imported'
check_all boj-9663 "$OLD_RUST:$BOJ_TOOLS:" &
boj=$!
check_all leetcode-51 "$LEETCODE_TOOLS:"
check_all leetcode-52 "$LEETCODE_TOOLS:"
wait "$boj"
