//! BOJ 30243: complete a board on which some rows have their queen.

use super::{checker, site, Cases, Goal, Problem};

pub static PROBLEM: Problem = Problem {
    name: "boj-30243",
    task: "Read n, and the column of each row's queen from 1, or 0 for an empty row. Print \
        any completion in the same form on one line, or -1 if there is none.",
    bounds: "1 <= n <= 30",
    site: &site::BOJ,
    seconds: 5,
    memory_mb: 512,
    goal: Goal::FindOne,
    method: None,
    cases: Cases::Written(include_str!("../../../inputs/boj-30243.txt")),
    checker: &checker::Placement { has_given_queens: true },
    main: Some(include_str!("../../problems/boj_30243.rs")),
    is_solved_by: |name| name == "complete",
};
