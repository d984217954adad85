//! How a report quotes a tool or a program: with the user's lines, and saying what it leaves out.

use crate::common::judging::{judge_edited, judge_text};
use crate::common::{edit, has_language, queens, source, submission};

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn messages_keep_the_lines_of_the_user_and_hide_ours() {
    for (file, edit, place) in [
        ("leetcode-51/AC.py", ("print(queens)", "queens[n]"), "mine.py\", line 10"),
        ("leetcode-51/AC.java", ("new char[n]", "new char[0]"), "mine.java:19)"),
        ("leetcode-51/AC.java", ("// No imports", "oops // No imports"), "mine.java:1:"),
        ("leetcode-51/AC.js", ("let boards = [[]]", "let boards = null"), "mine.js:7"),
        ("leetcode-51/AC.go", ("make([]string, n)", "make([]string, 0)"), "mine.go:12"),
        ("leetcode-51/AC.cpp", ("rows.pop_back()", "rows.pop()"), "mine.cpp:13:"),
    ] {
        let Some(output) = judge_edited(file, &[edit]) else { continue };
        let output = output.exits(1).says(place).omits("river").omits("import java");
        // Only the arrays without a place have a known cause.
        let (_, replacement) = edit;
        if replacement.contains('0') {
            output.hints("its array is too short, or");
        } else {
            output.omits("hint");
        }
    }
}

#[test]
fn a_missing_import_is_shown_without_a_line_of_the_driver() {
    let text = source("leetcode-52/AC.rs") + "type Lines = HashSet<u8>;";
    judge_text("a.rs", text, &[]).gets("CE").says("use std::collections::HashSet;").omits(" +  ");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_name_that_std_has_too_is_shown_without_the_headers_or_our_options() {
    if has_language("cpp") {
        let text =
            "#include <algorithm>\nusing namespace std;\nint count;\nint main() { count++; }";
        let output = judge_text("a.cpp", text, &[]).gets("CE").omits("/include/").omits("-Wno-");
        output.hints("line 3: the name `count` clashes with `std::count`");
    }
}

#[test]
fn a_long_list_is_cut_between_solutions() {
    if has_language("py") {
        queens(&["judge", &submission("leetcode-51/AC-sets.py"), "--case=6"])
            .says("\"]\n             and 1 more board\n");
    }
}

#[test]
fn a_long_list_before_a_count_is_not_taken_for_the_answer() {
    let command = format!("actor say [[{:0300}]] say 0", 1);
    queens(&["judge", "--cmd", &command, "--case=1"]).gets("WA").omits("more board");
}

#[test]
fn debug_prints_that_are_left_out_are_counted() {
    if has_language("py") {
        for (lines, note) in [(152, "[52 lines left out;"), (9100, "[9,000 lines left out;")] {
            let prints = format!("print(*range({lines}), sep='\\n'); return place(n, 0");
            let text = edit(&source("leetcode-52/AC.py"), "return place(n, 0", &prints);
            judge_text("a.py", text, &["--case=4"]).says(note).says("`queens run ");
        }
    }
}
