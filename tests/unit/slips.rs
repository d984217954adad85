//! The commonest slips, each beside a near miss that must not get its hint.

use super::hints::crash;
use super::made_up::{answer, assert_says, file, problem, MadeUp, Outcome};
use crate::hint::{diagnose, Evidence};
use crate::judge::{Caught, CompileError, Failure, Fault, Place};

const NEGATIVE: &str = "needs n - 1 added";
const TOO_SHORT: &str = "2n - 1";

fn after_a_sanitizer(code: &str, what: &str) -> String {
    let outcome = |_| {
        let place = Place::Line { number: 2, quote: String::new() };
        Outcome {
            failure: Some(Failure::Caught(Caught { what: what.into(), place })),
            ..answer("")
        }
    };
    let text = format!("class Solution {{ int totalNQueens(int n) {{\n{code};\n}} }};");
    MadeUp::new("leetcode-52", &outcome).report(&file("a.cpp", &text))
}

#[test]
fn a_sanitizer_tells_the_side_of_a_bad_index_or_both_are_named() {
    let report = |what| after_a_sanitizer("taken[row - column] = 1", what);
    for negative in [
        "UndefinedBehaviorSanitizer: addition of unsigned offset to ... overflowed to ...",
        "UndefinedBehaviorSanitizer: index 18446744073709551615 out of bounds for type 'bool[20]'",
    ] {
        assert_says(&report(negative), &["line 2: an index is negative", NEGATIVE], &[TOO_SHORT]);
    }
    for too_large in [
        "AddressSanitizer: heap-buffer-overflow, just past its end",
        "UndefinedBehaviorSanitizer: index 9 out of bounds for type 'bool[9]'",
    ] {
        assert_says(
            &report(too_large),
            &["line 2: an index is past the end", TOO_SHORT],
            &[NEGATIVE],
        );
    }
    assert_says(&report("AddressSanitizer: heap-buffer-overflow"), &[NEGATIVE, TOO_SHORT], &[]);
    assert_says(&report("AddressSanitizer: heap-use-after-free"), &[], &["hint"]);
}

#[test]
fn a_walk_over_the_edge_is_not_laid_to_the_size_of_the_diagonals() {
    let what = "AddressSanitizer: heap-buffer-overflow, just past its end";
    assert_says(&after_a_sanitizer("board[row][n] = 1", what), &["goes too far"], &[TOO_SHORT]);
}

/// For a whole program that crashes in its second line.
fn after_a_crash(name: &str, text: &str, message: &str) -> String {
    let outcome = |_| crash(&format!("{message}\n at {name}:2"));
    MadeUp::new("boj-9663", &outcome).report(&file(name, text))
}

#[test]
fn a_crash_tells_the_side_of_a_bad_index() {
    for (name, negative, too_large) in [
        (
            "a.java",
            "Exception: Index -1 out of bounds for length 4",
            "Exception: Index 4 out of bounds for length 4",
        ),
        ("a.go", "index out of range [-1]", "index out of range [4] with length 4"),
        (
            "a.rs",
            "index out of bounds: the len is 4 but the index is 18446744073709551615",
            "index out of bounds: the len is 4 but the index is 4",
        ),
        (
            "a.cpp",
            "__n (which is 18446744073709551615) >= this->size()",
            "__n (which is 4) >= this->size()",
        ),
    ] {
        let report =
            |message| after_a_crash(name, "class Main; void main();\ntaken[line] = 1;", message);
        assert_says(&report(negative), &["line 2", NEGATIVE], &[TOO_SHORT]);
        assert_says(&report(too_large), &["line 2", TOO_SHORT], &[NEGATIVE]);
    }
}

#[test]
fn a_parse_error_is_blamed_on_a_newline_only_if_trimming_could_mend_it() {
    let rust = |parsed: &str, kind: &str| {
        let text =
            format!("fn main() {{ stdin().read_line(&mut line);\nlet n = {parsed}.parse(); }}");
        after_a_crash("a.rs", &text, &format!("ParseIntError {{ kind: {kind} }}"))
    };
    assert_says(
        &rust("line", "InvalidDigit"),
        &["line 2", "ends in a newline", "line.trim()"],
        &[],
    );
    assert_says(&rust("(line.trim().to_owned() + \"x\")", "InvalidDigit"), &[], &["hint"]);
    assert_says(&rust("other", "Empty"), &[], &["hint"]);
    let whole = "class Main; void main();";
    for (name, newline, other) in [
        (
            "a.go",
            r#"strconv.Atoi: parsing "1\n": invalid syntax"#,
            r#"strconv.Atoi: parsing "n=1\n""#,
        ),
        ("a.java", "For input string: \"1\n\"", "For input string: \"1x\""),
    ] {
        assert_says(&after_a_crash(name, whole, newline), &["ends in a newline"], &[]);
        assert_says(&after_a_crash(name, whole, other), &[], &["hint"]);
    }
}

#[test]
fn a_parse_error_that_is_dropped_shows_in_counts_that_ignore_n() {
    let report = |parsed: &str, count: &dyn Fn(usize) -> usize| {
        let text = format!(
            "func main() {{\nline, _ := in.ReadString(10)\nn, _ := strconv.Atoi({parsed})\n}}"
        );
        MadeUp::new("boj-9663", &|n| answer(count(n))).report(&file("a.go", &text))
    };
    assert_says(&report("line", &|_| 1), &["strings.TrimSpace"], &[]);
    assert_says(&report("strings.TrimSpace(line)", &|_| 1), &[], &["newline"]);
    assert_says(&report("line[:len(line)-1]", &|n| 3 * n), &[], &["newline"]);
}

#[test]
fn a_count_in_quotes_is_text() {
    let report = |returned: &str| {
        MadeUp::new("leetcode-52", &|_| answer(returned)).report(&file("a.js", "totalNQueens"))
    };
    assert_says(&report(r#""1""#), &["returns text, where the site wants a number"], &[]);
    assert_says(&report(r#""<function count>""#), &[], &["returns text"]);
}

#[test]
fn a_row_of_46_characters_shows_swapped_arguments() {
    let causes =
        |row: String| crate::hint::boards::causes(&format!(r#"[["Q{row}"]]"#), 5, true).concat();
    assert_says(&causes("\u{5}".repeat(45)), &["string(n, '.')"], &["other symbols"]);
    assert_says(&causes("\0".repeat(4)), &["other symbols"], &["swapped"]);
    assert_says(&causes(".".repeat(45)), &["too long"], &["swapped"]);
}

#[test]
fn an_end_marker_is_blamed_only_if_it_cuts_the_solution_off() {
    let report = |name: &str, text: &str, error: &str| {
        let submission = file(name, text).sent_for(problem("leetcode-52"));
        let fault = Fault::Compile(CompileError { stopped: None, message: error.into() });
        let program = MadeUp::new("leetcode-52", &|_| answer(""));
        let diagnosis = diagnose(&Evidence::new(&submission, &program, &fault, &[], &[]));
        diagnosis
            .findings
            .iter()
            .map(|hint| format!("{:?} {}", hint.lines, hint.text))
            .collect::<String>()
    };
    let python =
        "# @lc code=start\nclass Solution:\n  def totalNQueens(self, n):\n# @lc code=end\n";
    let no_block = "IndentationError: expected an indented block";
    assert_says(
        &report("a.py", &format!("{python}    return 1"), no_block),
        &["[3]", "end marker"],
        &[],
    );
    assert_says(&report("a.py", &format!("{python}print(1)"), no_block), &[], &["end marker"]);
    let java =
        "// @lc code=start\nclass Solution { int totalNQueens(int n) { }\n// @lc code=end\n}";
    assert_says(&report("a.java", java, "error"), &["[2]", "end marker", "`}` is missing"], &[]);
    assert_says(&report("a.java", &java.replace("{ }", "{ } }"), "error"), &[], &["end marker"]);
}

#[test]
fn a_mask_that_is_changed_in_the_loop_is_told_from_one_that_is_taken_back() {
    let report = |before: &str, after: &str, last: u64| {
        let text = format!(
            "def go(columns):\n  while free(columns):\n    {before}\n    total += go(columns)\n    {after}\ninput()"
        );
        let counts = [1, 0, 0, 0, 1, 0, 0, last];
        MadeUp::new("boj-9663", &|n| answer(counts[n - 1])).report(&file("a.py", &text))
    };
    for change in ["columns |= bit", "columns = columns | bit"] {
        for last in [0, 3] {
            let report = report(change, "", last);
            assert_says(&report, &["line 3", "pass a new mask"], &["undo every"]);
            assert_eq!(report.matches("hint").count(), 1, "{report}");
        }
    }
    assert_says(&report("columns |= bit", "columns ^= bit", 0), &[], &["new mask"]);
}

#[test]
fn counts_that_are_nearly_those_of_a_slip_do_not_name_it() {
    use crate::hint::searches::Board;
    use crate::hint::variants::{in_all_masks, marks_from_n_on_lost, negative_marks_lost};
    for (search, hint) in [
        (in_all_masks as fn(Board) -> u64, "joined by `&`"),
        (negative_marks_lost, "row - column is negative"),
        (marks_from_n_on_lost, "from index n on"),
    ] {
        let report = |surplus: u64| {
            let outcome = |n: usize| match n {
                5 => answer(search(Board::empty(5)) + surplus),
                // The larger sizes would take long, and add nothing.
                7.. => crash(""),
                _ => answer(search(Board::empty(n as i32))),
            };
            MadeUp::new("boj-9663", &outcome).report(&file("a.js", "readFileSync(0)"))
        };
        assert_says(&report(0), &[hint], &[]);
        assert_says(&report(1), &[], &[hint]);
    }
}
