//! Hints about a faulty search. The programs in tests/submissions/mistakes are model-written.

use crate::common::judging::{judge_edited, judge_text};
use crate::common::{edit, has_language, names_in, queens, source, submission, Folder};

/// A file in tests/submissions/mistakes, its problem, and what its hints must say.
const MISTAKES: &[(&str, &str, &[&str])] = &[
    ("abs-index.py", "9663", &["abs(row - column)", "Too few"]),
    ("and-for-or.py", "9663", &["`and` for `or`", "Too many"]),
    ("attacks-itself.py", "9663", &["compared with herself", "the same whatever n is"]),
    ("board-not-copied.py", "51", &["store a copy"]),
    ("break-for-continue.py", "51", &["write `continue`"]),
    ("count-by-value.java", "9663", &["passed by value"]),
    ("endless-recursion.java", "9663", &["the recursion never ends"]),
    ("ends-a-row-early.py", "9663", &["ends a row early"]),
    ("every-order.py", "9663", &["every order"]),
    ("first-row-only.py", "9663", &["after the first queen"]),
    ("flags-for-counts.py", "9663", &["another queen still attacks"]),
    ("leading-space.py", "9663", &["a space or an empty line"]),
    ("misses-the-edge.py", "52", &["stops before the edge"]),
    ("misspelt-name.js", "52", &["not `totalNqueens`"]),
    ("negative-index.cpp", "52", &["line 12: an index is ", "needs n - 1 added"]),
    ("negative-index.py", "9663", &["wraps round"]),
    ("neighbours-only.js", "52", &["only against the row above"]),
    ("never-reached.py", "9663", &["lines 12 and 23: this code never ran"]),
    ("no-flush.java", "9663", &["flush the buffered"]),
    ("no-trim.rs", "9663", &["line 4: ", "still ends in a newline"]),
    ("no-undo.py", "9663", &["line 14: check that", "undo every mark"]),
    ("one-array-twice.py", "9663", &["share their marks"]),
    ("one-digit.java", "9663", &["first character of n"]),
    ("package-and-name.java", "9663", &["remove the `package` line", "must be called Main"]),
    ("previous-row-only.py", "9663", &["only the queen in the row above"]),
    ("prints-none.py", "9663", &["without `return`"]),
    ("removes-by-index.java", "52", &["line 23: given an int, `remove` removes by index"]),
    ("returns-in-loop.py", "9663", &["after the first recursive call"]),
    ("rows-not-joined.py", "51", &["join it"]),
    ("rows-shared.py", "51", &["the rows are one list"]),
    ("shifts-only-the-bit.py", "9663", &["line 7: check whether a mask lacks its brackets"]),
    ("short-diagonals.cpp", "52", &["line 12: an index is past the end", "2n - 1 places"]),
    ("starts-at-row-1.py", "9663", &["row 0 is skipped"]),
    ("uninitialised.cpp", "gfg-n-queen", &["memory is read before it is initialised"]),
];

fn check(is_wanted: impl Fn(&str) -> bool) {
    for (file, problem, phrases) in MISTAKES {
        if is_wanted(file) && has_language(file.rsplit('.').next().unwrap()) {
            let file = submission(&format!("mistakes/{file}"));
            let output = queens(&["judge", &file, "--problem", problem]).exits(1);
            phrases.iter().fold(output, |output, phrase| output.says(phrase));
        }
    }
}

#[test]
fn a_mistake_gets_its_cause() {
    let listed: Vec<&str> = MISTAKES.iter().map(|mistake| mistake.0).collect();
    assert_eq!(names_in(submission("mistakes").as_ref()), listed);
    check(|file| ["rows-shared.py", "never-reached.py"].contains(&file));
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn every_mistake_gets_its_cause() {
    check(|_| true);
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_classic_wrong_counts_are_recognised() {
    let marks = "columns[column] || rising[column + row] || falling[n + column - row]";
    let undo = "columns[column] = rising[column + row] = falling[n + column - row] = false;";
    let doubled = ("return total;", "return 2 * total;");
    for (edits, hint) in [
        (&[(marks, "columns[column]")][..], "neither diagonal"),
        (&[(marks, "columns[column] || rising[column + row]")], "one diagonal is never checked"),
        (&[(undo, "")], "undo every mark"),
        (&[(undo, "columns[column] = rising[column + row] = false;")], "undo every mark"),
        (&[("column < n;", "column < (row ? n : (n + 1) / 2);"), doubled], "doubles too much"),
        (&[("column < n;", "column < (row ? n : n / 2);"), doubled], "leaves out the middle"),
        (&[("return total;", "return n < 4 ? 0 : total;")], "n = 1 is forgotten"),
        (&[("return total;", "return (total + 7) / 8 + (n == 7);")], "distinct solutions"),
    ] {
        judge_edited("leetcode-52/AC.c", edits).map(|output| output.gets("WA").hints(hint));
    }
}

#[test]
fn blocked_squares_have_their_own_counts() {
    if has_language("py") {
        queens(&["judge", &submission("cses-1624/WA-ignores-blocks.py"), "--problem=1624"])
            .says("free squares")
            .hints("the blocked squares have no effect")
            .omits("character of n");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_count_that_fails_only_at_a_larger_n_points_to_fixed_sizes() {
    if has_language("c") {
        let folder = Folder::new();
        let text = edit(&source("leetcode-52/AC.c"), "return total;", "return total - (n == 9);");
        queens(&["judge", &folder.write("a.c", text), "--problem=52"]).hints("array is too small");
    }
}

#[test]
fn a_command_is_run_again_for_its_counts() {
    queens(&["judge", "--cmd", "echo 7"]).says("yours  7  7").says("queens trace 4").omits("hint");
}

/// Its check of the queen's own row, its guards and its helper never run, and that is right.
const CAREFUL: &str = "
def show(board):
    print(board)

def is_free(board, row, column):
    if row < 0 or column >= len(board):
        return False
    for other in range(len(board)):
        if board[row][other]:
            return False
        if board[other][column]:
            return False
    return True

def search(board, row):
    if row == len(board):
        return 1
    total = 0
    for column in range(len(board)):
        if is_free(board, row, column):
            board[row][column] = 1
            total += search(board, row + 1)
            board[row][column] = 0
    return total

try:
    n = int(input())
except ValueError:
    n = 8
if not 1 <= n <= 14:
    print('out of range')
print(search([[0] * n for _ in range(n)], 0))
";

#[test]
fn lines_that_a_right_program_skips_too_are_not_shown() {
    if has_language("py") {
        judge_text("a.py", CAREFUL, &[]).hints("neither diagonal").omits("never ran");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_traced_program_leaves_nothing_in_a_folder_that_it_enters() {
    if has_language("py") {
        let elsewhere = Folder::new();
        let enter = format!("import os; os.chdir({:?})\n", elsewhere.path(""));
        judge_text("a.py", enter + &source("mistakes/never-reached.py"), &[]).hints("never ran");
        assert_eq!(names_in(&elsewhere.0), [""; 0]);
    }
}
