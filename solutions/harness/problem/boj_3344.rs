//! BOJ 3344: one placement on a huge board.

use super::{checker, site, Cases, Goal, Problem};

pub static PROBLEM: Problem = Problem {
    name: "boj-3344",
    task: "Read n, and print any placement of n queens: for each row one line, with the \
        column of its queen from 1.",
    bounds: "n is 8, 26, 213, 2012, 99991 or 99999",
    site: &site::BOJ,
    seconds: 1,
    memory_mb: 128,
    goal: Goal::FindOne,
    method: None,
    cases: Cases::Sizes(&[8, 26, 213, 2012, 99_991, 99_999]),
    checker: &checker::Placement { has_given_queens: false },
    main: Some(include_str!("../../problems/boj_3344.rs")),
    is_solved_by: |name| name == "construct",
};
