#!/usr/bin/env bash
# Lints every export, the right sample submissions, and each driver around one of them.
# $1 is a scratch folder, and $2 the oldest Python that our code must run on.
set -euo pipefail

old_python=$2
drivers="$PWD/solutions/harness/language/drivers"
ports="$PWD/solutions/ports"
submissions="$PWD/tests/submissions"
cargo build --quiet --locked
queens="$PWD/target/debug/queens"
cd "$1"

# Copies the driver $1, with the call $2 and the type $3, as the judge would.
fill_in() {
    sed "s/QUEENS_CALL/$2/; s/QUEENS_ANSWER/$3/; s/QUEENS_PRELUDE/1/; s/QUEENS_RETURNS_LIST/${4:-1}/
        s/QUEENS_STACK/1048576/" "$drivers/$1" >"$1"
}
# Runs the linter $1 on each of the other arguments by itself.
each() { for file in "${@:2}"; do "$1" "$file"; done; }

clippy() { clippy-driver --edition 2024 --emit metadata -D warnings "$1"; }
clippy_library() { clippy-driver --edition 2024 --crate-type lib --emit metadata -D warnings "$1"; }
type_check() { mypy --strict --no-error-summary "$1"; }
old_python() { "$old_python" "$1" <<<4 >/dev/null; }
c_lint() { gcc -std=gnu11 -Wall -Wextra -Werror -fsyntax-only "$1"; }
cpp_lint() { g++ -std=gnu++20 -Wall -Wextra -Werror -fsyntax-only "$1"; }
java_lint() { javac -encoding UTF-8 -Xlint:all -Werror -d classes "$@"; }

# Exports each of our solutions in the language $1, for every problem that it fits, to a folder of
# its own as the file $2. A method gets the text $3 before it, as on the site.
export_all() {
    local names problem name folder
    names=$("$queens" list | awk 'NR > 1 { print $1 }')
    for problem in $("$queens" problems | grep '^[a-z]'); do
        for name in $names construct complete; do
            # With no tool on PATH it is not judged, which the tests do.
            if ! PATH='' "$queens" export "$name" --problem "$problem" --lang "$1" >text 2>refusal; then
                grep -qE '^error: (.* does not fit |there is no |.* but not )' refusal && continue
                echo "error: the export of $name for $problem in $1 failed: $(<refusal)" >&2
                return 1
            fi
            folder="exports/$1-$problem-$name"
            mkdir -p "$folder"
            if [[ $problem == leetcode-* || $problem == gfg-* ]]; then printf '%b' "${3:-}"; fi |
                cat - text >"$folder/$2"
        done
    done
}
export_all rust main.rs 'pub struct Solution;\n'
export_all cpp main.cpp
export_all java Main.java
export_all python main.py

fill_in queens_driver.py 'solution.Solution().totalNQueens(n)' int
python_files=(queens_driver.py "$drivers"/{sitecustomize,queens_driver_*}.py "$ports"/*.py exports/*/main.py "$submissions"/*/AC*.py "$submissions"/races/*.py)
ruff check --no-cache "${python_files[@]}"
ruff format --no-cache --check --line-length 100 "${python_files[@]}"
ruff check --no-cache --target-version py314 "$submissions"/versions/*/AC*.py
each type_check queens_driver.py "$drivers"/{sitecustomize,queens_driver_*}.py exports/*/main.py
each old_python exports/*/main.py
for problem in boj-9663 leetcode-51 gfg-n-queen cses-1624; do
    "$queens" new "$problem" --lang python >starter.py
    old_python starter.py
done

each clippy exports/rust-[bc]*/main.rs exports/rust-luogu*/main.rs "$submissions"/bo*/AC*.rs
clippy "$submissions/../common/actor/main.rs"
each clippy_library exports/rust-leetcode*/main.rs
cp "$submissions/leetcode-51/AC.rs" Solution.rs
fill_in queens_driver.rs 'Solution::solve_n_queens(n)' 'Vec<Vec<String>>'
fill_in queens_driver_stack.rs '' ''
echo 'include!("queens_driver_stack.rs");' >>queens_driver.rs
{ echo '#[allow(dead_code)]' && cat "$drivers/queens_driver_counter.rs"; } >>queens_driver.rs
clippy queens_driver.rs

fill_in queens_driver_stack.c '' ''
each c_lint "$submissions"/bo*/AC*.c queens_driver_stack.c "$drivers/queens_driver_clock.c"
cp "$submissions/leetcode-51/AC.c" Solution.c
fill_in queens_driver.c solveNQueens '' 1
c_lint queens_driver.c
cp "$submissions/leetcode-52/AC.c" Solution.c
fill_in queens_driver.c totalNQueens '' 0
c_lint queens_driver.c

cp "$submissions/leetcode-51/AC.cpp" Solution.cpp
fill_in queens_driver.cpp 'QueensNew<Solution>()->solveNQueens(n)' 'vector<vector<string>>'
each cpp_lint "$ports"/*.cpp exports/*/main.cpp "$submissions"/bo*/AC*.cpp queens_driver.cpp

cp "$submissions/cses-1624/AC-any-class.java" Rooms.java
each java_lint "$ports"/*.java exports/*/Main.java Rooms.java "$submissions"/bo*/AC*.java "$submissions"/races/*.java "$drivers"/{Pair,QueensDriver{Launcher,Trace}}.java
cat <(echo 'import java.util.*;') "$submissions/leetcode-51/AC.java" >Solution.java
fill_in QueensDriver.java 'new Solution().solveNQueens(n)' 'List<List<String>>'
java_lint QueensDriver.java Solution.java

cat <(printf 'package main\n\nimport "strings"\n\n') "$submissions/leetcode-51/AC.go" >solution.go
fill_in queens_driver.go 'solveNQueens(n)' '[][]string'
cp "$drivers"/queens_driver_{stack,clock}.go .
go vet queens_driver.go queens_driver_{stack,clock}.go solution.go
go vet "$submissions/boj-9663/AC.go"
cat <(printf 'package main\n\n') "$submissions/leetcode-52/AC-own-bits.go" >bits.go
go vet bits.go
cat <(printf 'package main\n\n') "$submissions/versions/leetcode-52/AC-loop-variable.go" >loops.go
go vet loops.go
diff /dev/null <(gofmt -d ./*.go "$submissions/boj-9663/AC.go")

fill_in queens_driver.js 'solveNQueens(n)' ''
cp "$submissions"/boj-*/AC*.js "$drivers"/queens_driver_{streams,older_node}.js .
cat "$submissions/leetcode-51/AC.js" <(echo 'solveNQueens(4);') >method.js
cat "$submissions/races/bits.js" <(echo 'totalNQueens(4);') >race.js
cat "$submissions/versions/leetcode-52/AC-set-difference.js" <(echo 'totalNQueens(4);') >sets.js
oxlint --deny-warnings ./*.js
