//! The commonest slips, each beside a near miss that must not get its hint.

use super::hints::crash;
use super::made_up::{answer, assert_says, file, MadeUp, Outcome};
use crate::judge::{Caught, Failure, Place};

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
fn a_walk_off_the_board_is_not_laid_to_the_size_of_the_diagonals() {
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
