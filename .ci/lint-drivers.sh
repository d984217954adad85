#!/usr/bin/env bash
# Lints the right sample submissions, and each driver around one of them. $1 is a scratch folder.
set -euo pipefail

drivers="$PWD/solutions/harness/language/drivers"
submissions="$PWD/tests/submissions"
warnings=(-Wall -Wextra -Werror -fsyntax-only)

python_files=("$drivers/driver.py" "$submissions"/*/AC*.py)
ruff check --no-cache "${python_files[@]}"
ruff format --no-cache --check --line-length 100 "${python_files[@]}"
mypy --strict --cache-dir "$1/mypy" "$drivers/driver.py"

cd "$1"
clippy() { clippy-driver --edition 2024 --emit metadata -D warnings "$1"; }
java_lint() { javac -encoding UTF-8 -Xlint:all -Werror -d classes "$@"; }
fill_in() { sed "s/QUEENS_METHOD/$2/; s/QUEENS_ANSWER/$3/" "$drivers/$1" >"$1"; }

clippy "$submissions/boj-9663/AC.rs"
gcc "${warnings[@]}" "$submissions/boj-9663/AC.c"
g++ "${warnings[@]}" "$submissions/boj-9663/AC.cpp"
java_lint "$submissions/boj-9663/AC.java"

cp "$submissions/leetcode-52/AC.rs" Solution.rs
fill_in driver.rs total_n_queens i32
clippy driver.rs

cp "$submissions/leetcode-51/AC.rs" Solution.rs
fill_in driver.rs solve_n_queens 'Vec<Vec<String>>'
clippy driver.rs

cp "$submissions/leetcode-51/AC.cpp" Solution.cpp
fill_in driver.cpp solveNQueens 'vector<vector<string>>'
g++ -std=gnu++20 "${warnings[@]}" driver.cpp

cat <(echo 'import java.util.*;') "$submissions/leetcode-51/AC.java" >Solution.java
fill_in QueensDriver.java solveNQueens 'List<List<String>>'
java_lint QueensDriver.java Solution.java
