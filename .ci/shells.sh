#!/usr/bin/env bash
# Pastes each command of the README and the guide into bash, interactive zsh and PowerShell.
# $1 is a scratch folder.
set -euo pipefail

# shellcheck source=.ci/tools.sh
source .ci/tools.sh
cargo build --quiet --locked --bin queens
mkdir "$1/bin" "$1/clone"
cp target/debug/queens "$1/bin"
tar -c Cargo.* README.md solutions tests inputs benches | tar -xm -C "$1/clone"
export PATH="$1/bin:$PATH" CARGO_TARGET_DIR="$PWD/target/shells" DOTNET_ROOT="$SHELLS/../lib/dotnet"
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off
cd "$1/clone"

# The lines of the file $2 that stand in blocks of the language $1.
blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$2"; }

# What the guide has its reader do by hand.
cp solutions/flags.rs solutions/mine.rs
blocks toml solutions/README.md | sed -i '/^bin = \[$/r /dev/stdin' Cargo.toml

in_bash() { bash -c "$1" </dev/null; }
# Only on its stdin does zsh treat a line as one that was typed.
in_zsh() { "$SHELLS/zsh" -f -i <<<"$1"$'\nexit $?'; }
# An unknown command sets no status there, so it must stop the script.
in_powershell() {
    "$SHELLS/pwsh" -NoProfile -Command $'$ErrorActionPreference = "Stop"\n'"$1"$'\nexit $LASTEXITCODE' </dev/null
}

# Whether the command $1 has judged a starter, which gets WA until its search is written.
has_judged_a_starter() {
    local program command file _
    read -r program command file _ <<<"$1"
    [[ "$program $command" == 'queens judge' ]] && grep -qs 'Your search goes here' "$file" &&
        grep -q '^WA (wrong answer)' output
}

# The other steps install the program and run all the tests.
mapfile -t commands < <(
    cat README.md solutions/README.md | blocks sh /dev/stdin | grep -vE '^cargo (test|install .*)$'
)
((${#commands[@]} > 10))
for shell in bash zsh powershell; do
    if "in_$shell" no-such-command >output 2>&1; then
        echo "error: in $shell, an unknown command passes" >&2
        exit 1
    fi
    for command in "${commands[@]}"; do
        if ! "in_$shell" "$command" >output 2>&1 && ! has_judged_a_starter "$command"; then
            echo "error: in $shell: $command" >&2
            cat output >&2
            exit 1
        fi
    done
    echo "$shell: ${#commands[@]} commands ran"
done
