//! Hints about the language, the output and the speed. tests/unit has their logic by itself.

use crate::common::judging::{has_sanitizers, judge_edited, judge_text};
use crate::common::{edit, export, has_language, queens, source, Folder};

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn each_mistake_gets_its_hint() {
    let copying = "long total = columns == all ? 1 : 0;\nfor (int copy = 0; copy < 600; copy++) garbage = new int[1 << 8];";
    for (file, edits, hint) in [
        ("boj-9663/AC.py", &[("input()", "input('Size (1-14): ')")][..], "prompt of input"),
        (
            "boj-9663/AC.c",
            &[("int n;", "int n;\nprintf(\"n? \");")],
            "\"n?\" is part of the output",
        ),
        (
            "boj-9663/AC.java",
            &[("import java", "package week3;\nimport java")],
            "remove the `package` line",
        ),
        ("boj-9663/AC.java", &[("class Main", "class Queens")], "must be called Main"),
        ("boj-9663/AC.java", &[("class Main", "public class Queens")], "must be called Main"),
        (
            "boj-9663/AC.java",
            &[
                ("long total = columns == all ? 1 : 0;", copying),
                ("class Main {", "class Main {\nstatic volatile int[] garbage;"),
            ],
            "garbage counts as memory",
        ),
        (
            "boj-9663/AC.py",
            &[("total = int", "total += int"), ("def place", "total = 0\ndef place")],
            "`global` or `nonlocal`",
        ),
        ("boj-9663/AC.py", &[("total = int", "total += int")], "line 2: `total` has no value"),
        (
            "boj-9663/AC.c",
            &[("open & -open;", "0;\nqueen == (open & -open);")],
            "line 7: the compiler warns",
        ),
        (
            "leetcode-52/AC.c",
            &[("total += row == n;", "if (row = n) total++;")],
            "line 4: the compiler warns",
        ),
        ("leetcode-52/RE-member-array.cpp", &[], "an index is negative"),
        (
            "boj-9663/AC.py",
            &[("input()) - 1, 0, 0, 0)", "input()) - 1, 0, 0, 0) / 1")],
            "as a decimal",
        ),
        ("boj-9663/AC.py", &[("print(place", "print(5)\nprint(place")], "print it once"),
        ("boj-9663/AC.py", &[("print(place", "print(0 < place")], "whether there is a solution"),
        ("boj-9663/AC.py", &[("print(place", "str(place")], "nothing is printed"),
        ("boj-9663/AC.go", &[("package main", "package queens")], "`package main`"),
        ("boj-9663/AC.c", &[("return 0;", "return 3;")], "main must return 0"),
        ("boj-9663/AC.cpp", &[("int main", "void main")], "main must return 0"),
        (
            "boj-9663/AC.c",
            &[("int n;", "int n;\nfreopen(\"input.txt\", \"r\", stdin);")],
            "#ifndef ONLINE_JUDGE",
        ),
        ("boj-9663/AC.py", &[("input()", "open('input.txt').read()")], "read from stdin"),
        ("boj-9663/AC.js", &[("/dev/stdin", "input.txt")], "read from stdin"),
        ("boj-9663/AC.cpp", &[("return total;", "")], "can end here without `return`"),
        ("boj-9663/AC.py", &[("input()", "raw_input()")], "this is Python 2"),
        (
            "boj-9663/AC.rs",
            &[("fn place", "use proconio::input;\nfn place")],
            "`proconio` is not in it",
        ),
        ("boj-9663/AC.js", &[("\"fs\"", "\"lodash\"")], "`lodash` is not in it"),
        (
            "boj-9663/AC.py",
            &[("print(place", "print(end=chr(1)); str(place")],
            "the character whose code is 1",
        ),
        ("leetcode-52/AC.py", &[("totalNQueens", "total")], "queens new leetcode-52 --lang python"),
        ("leetcode-51/AC.py", &[("return boards", "print(boards)")], "return the boards"),
    ] {
        judge_edited(file, edits).map(|output| output.exits(1).hints(hint));
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_failure_without_evidence_gets_no_hint() {
    let guarded = "int n;\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif";
    for (file, edits) in [
        ("leetcode-52/AC.c", &[("return total;", "return total + (n == 8);")][..]),
        ("boj-9663/AC.c", &[("int n;", guarded), ("return total;", "return total + 1;")]),
        ("boj-9663/MLE-heap.java", &[]),
    ] {
        judge_edited(file, edits).map(|output| output.exits(1).omits("hint"));
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn two_faults_get_both_hints() {
    if has_language("py") {
        let text = edit(&source("mistakes/abs-index.py"), "input()", "input('n: ')");
        judge_text("a.py", text, &[]).hints("the prompt of input").hints("abs(row - column)");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn endless_recursion_is_named_in_every_language() {
    for (extension, text) in [
        ("py", "def f(n): return f(n) + 1\nprint(f(1))"),
        ("py", "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n) + 1\nprint(f(1))"),
        ("js", "const f = (n) => f(n) + 1;\nconsole.log(f(1));"),
        (
            "go",
            "package main\nfunc f(n int) int { return f(n) + 1 }\nfunc main() { println(f(1)) }",
        ),
        ("c", "int f(int n) { volatile int k = n; return f(k) + k; }\nint main() { return f(1); }"),
        ("cpp", "volatile int k;\nvoid f() { k = 1; f(); }\nint main() { f(); }"),
        ("rs", "fn f(n: &u8) -> u8 { f(std::hint::black_box(&{ *n })) ^ n }\nfn main() { f(&1); }"),
    ] {
        if has_language(extension) {
            let output = judge_text(&format!("a.{extension}"), text, &["--time-limit", "3"]);
            // The optimiser makes a loop of the one in C++, which then only runs out of time.
            let hint =
                if extension == "cpp" { "recursion may never end" } else { "recursion never ends" };
            output.exits(1).hints(hint);
        }
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_leak_is_not_blamed_on_a_global() {
    if has_language("cpp") {
        let solution = export(&["flags", "--problem=gfg-n-queen", "--lang=cpp"]).stdout;
        let leak = "volatile char* lost = new char[100 << 20];
            for (int byte = 0; byte < 100 << 20; byte += 4096) lost[byte] = 1;
            return boards;";
        judge_text("a.cpp", edit(&solution, "return boards;", leak), &["--problem=gfg-n-queen"])
            .gets("MLE")
            .hints("never freed")
            .omits("global");
    }
}

#[test]
fn a_tab_among_spaces_is_shown() {
    if has_language("py") {
        judge_text("a.py", "if True:\n        x = 1\n\ty = 2\n", &[])
            .gets("CE")
            .hints("3 | \\ty = 2");
    }
}

#[test]
fn a_sanitizer_names_the_line_on_a_site_that_has_none() {
    if has_language("c") {
        let text = edit(&source("leetcode-52/AC.c"), "[n + column - row]", "[column - row]");
        let main = "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", totalNQueens(n) + 1); }";
        let headers = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
        let output = judge_text("a.c", format!("{headers}{text}{main}"), &[]).gets("WA");
        if has_sanitizers() {
            output.hints("line 9: an index is out of range");
        }
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_missing_return_is_named_after_a_time_limit_too() {
    if has_language("cpp") {
        let text =
            "int unused(int n) { if (n) return 1; }\nint main() { for (volatile int n;;) n = 1; }";
        let output = judge_text("a.cpp", text, &["--time-limit=0.2"]).gets("TLE");
        output.hints("line 1: the compiler warns that a function can end here without `return`");
    }
}

#[cfg(unix)]
#[test]
fn a_number_that_no_search_could_give_is_not_blamed_on_the_search() {
    let folder = Folder::of_cases(&[1, 2, 3, 4, 5, 6, 7, 8]);
    let marks = format!(
        "read n; c=$(cat '{}'$n.out); seq -s '' $c | tr -d '\\n'; echo $c",
        folder.path("")
    );
    queens(&["judge", "--cmd", &marks])
        .hints("more than the count may be printed")
        .omits("Too many");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_slow_search_gets_a_forecast_and_an_endless_loop_does_not() {
    if has_language("py") {
        let folder = Folder::new();
        let judge = |text: &str| {
            queens(&["judge", &folder.write("a.py", text), "--time-limit", "1"]).gets("TLE")
        };
        let slow = export(&["flags", "--lang", "python"]).stdout;
        judge(&slow)
            .hints("n = 14 would take about")
            .hints("queens export bitmask --lang python")
            .hints("queens export colorsplit --lang python")
            .hints("PyPy");
        let endless = "while whole_row == 31:\n        pass\n    while free:";
        judge(&edit(&source("boj-9663/AC.py"), "while free:", endless))
            .hints("may never end")
            .omits("export");
        let file = folder.write("b.py", slow);
        let single = queens(&["judge", &file, "--case", "14", "--time-limit", "0.5"]).gets("TLE");
        let steps = ["--lang pypy", "export bitmask", "export colorsplit"];
        assert!(steps.map(|step| single.stdout.find(step).unwrap()).is_sorted());
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_time_limit_is_foretold_once_and_the_judging_goes_on() {
    if has_language("py") {
        let folder = Folder::new();
        let slow = folder.write("a.py", export(&["flags", "--lang=python"]).stdout);
        let output = queens(&["judge", &slow, "--time-limit=3"]).gets("TLE");
        assert_eq!(output.stderr.matches("Ctrl-C stops the wait").count(), 1, "{output:?}");
        assert!(output.stderr.starts_with("note: if the time keeps growing so,"), "{output:?}");
    }
}

#[test]
#[ignore = "it must spend seconds of CPU time, which .ci/run does"]
fn a_long_run_at_a_tiny_n_is_told_at_once_and_may_still_pass() {
    if has_language("py") {
        let right = source("boj-9663/AC.py");
        let endless = edit(&right, "        free ^= queen\n", "");
        let output = judge_text("a.py", endless, &["--time-limit=1.5"]).gets("TLE");
        let output = output.says("passed the limit of 1.5 s");
        assert_eq!(output.stderr.lines().count(), 1, "{output:?}");
        assert!(
            output.stderr.starts_with("note: n = 1 ") && output.stderr.contains("may never end")
        );
        let work = "import time\nwhile time.process_time() < 1.2:\n    pass\n";
        let slow_to_start = work.to_owned() + &right;
        let output = judge_text("a.py", slow_to_start, &["--case=1"]).gets("AC");
        assert!(output.stderr.contains("may never end"), "{output:?}");
    }
}
