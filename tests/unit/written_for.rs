//! Which problem a file is for, and what in it would clash with the site's own code.

use super::made_up::{file, problem};
use crate::submission::{clashes::clashes, written_for::problems_for};

const RUST_METHOD: &str = "impl Solution {\n    pub fn total_n_queens(n: i32) -> i32 { n }\n}\n";
const RUST_MAIN: &str = "fn main() { std::io::stdin().lines(); }\n";
const PYTHON_METHOD: &str = "class Solution:\n  def totalNQueens(self, n):\n    ";

fn problems(name: &str, text: &str) -> Vec<&'static str> {
    problems_for(&file(name, text)).iter().map(|problem| problem.name).collect()
}

#[test]
fn a_variable_does_not_make_a_method_into_a_program() {
    for (name, text) in [
        ("a.js", "var totalNQueens = function (input) { const stdin = input; };".into()),
        ("a.py", format!("{PYTHON_METHOD}input = stdin = n")),
        ("a.py", format!("{PYTHON_METHOD}open = 0; read = [0] * n")),
        ("a.py", format!("{PYTHON_METHOD}def input(row):\n      return input(row + 1)")),
        ("a.rs", format!("{RUST_METHOD}fn main() {{ let input = 4; }}")),
    ] {
        assert_eq!(problems(name, &text), ["leetcode-52"], "{text}");
    }
}

#[test]
fn a_program_that_names_the_method_is_still_a_program() {
    for (name, text) in [
        ("a.js", "function totalNQueens(n) { n }\nrequire('fs').readFileSync(0);".into()),
        ("a.py", format!("{PYTHON_METHOD}pass\nprint(input())")),
        ("a.py", format!("{PYTHON_METHOD}pass\nprint(*open(0))")),
        ("a.py", format!("from sys import stdin\n{PYTHON_METHOD}pass\nprint(next(stdin))")),
        ("a.rs", format!("struct Solution;\n{RUST_METHOD}{RUST_MAIN}")),
        ("a.c", "#include <stdio.h>\nint totalNQueens(int n) { n; }\nmain() { scanf(); }".into()),
    ] {
        assert_eq!(problems(name, &text), ["boj-9663"], "{text}");
    }
}

#[test]
fn a_main_that_cannot_be_built_alone_is_for_trying_the_method() {
    assert_eq!(problems("a.rs", &format!("{RUST_METHOD}{RUST_MAIN}")), ["leetcode-52"]);
    let cpp = "class Solution { int totalNQueens(int n) { n; } };\nint main() { cin >> n; }";
    assert_eq!(problems("a.cpp", cpp), ["leetcode-52"]);
}

#[test]
fn making_cin_faster_is_not_reading_it() {
    let with_main = |main: &str| {
        let text = format!(
            "#include <iostream>
            static bool fast = [] {{ std::cin.tie(nullptr); cin.sync_with_stdio(0); return true; }}();
            class Solution {{ int totalNQueens(int n) {{ n; }} }};
            int main() {{ {main} }}"
        );
        problems("a.cpp", &text)
    };
    assert_eq!(with_main("Solution().totalNQueens(4);"), ["leetcode-52"]);
    for reading in ["cin >> n;", "getline(cin, line);", "cin.get();"] {
        assert_eq!(with_main(reading), ["boj-9663"]);
    }
}

#[test]
fn a_main_that_calls_solution_and_reads_nothing_may_be_for_either_site() {
    let cpp = "int solution(int n) { return n; }\nint main() { return solution(4); }";
    assert_eq!(problems("a.cpp", cpp), ["boj-9663", "programmers-12952"]);
}

#[test]
fn only_the_top_level_can_clash() {
    let found = |code: &str| {
        clashes(&file("a.rs", &format!("{RUST_METHOD}{code}")), problem("leetcode-52"))
    };
    assert_eq!(found("use super::Solution;\nfn main() {}"), ["use super::Solution", "fn main"]);
    assert_eq!(found("#[cfg(test)]\nmod tests {\n    use super::Solution;\n}"), [""; 0]);
    assert_eq!(found("mod inner { use crate::Solution; }"), [""; 0]);
}

#[test]
fn opening_or_reading_a_file_is_not_reading_stdin() {
    let javascript = "var totalNQueens = (n) => n;\n// Not /dev/stdin.\nrequire('fs')";
    for (name, text) in [
        (
            "a.py",
            format!("{PYTHON_METHOD}pass\natexit.register(lambda: open('a', 'w').write('0'))"),
        ),
        ("a.py", format!("{PYTHON_METHOD}pass\nprint(open('cases.txt').read(10))")),
        ("a.js", format!("{javascript}.readFileSync('cases.txt');")),
        (
            "a.c",
            "#include <stdio.h>\nint totalNQueens(int n) { n; }\nmain() { fgets(a, 9, file); }"
                .into(),
        ),
    ] {
        assert_eq!(problems(name, &text), ["leetcode-52"], "{text}");
    }
    assert_eq!(
        problems("a.js", &format!("{javascript}.readFileSync('/dev/stdin');")),
        ["boj-9663"]
    );
}
