//! BOJ 9663: the count, from a whole program.

use super::{any_counter, checker, site, Cases, Goal, Problem};

pub static PROBLEM: Problem = Problem {
    name: "boj-9663",
    task:
        "Read n, and print in how many ways n queens fit on an n x n board with no two attacking.",
    bounds: "1 <= n <= 14",
    site: &site::BOJ,
    seconds: 10,
    memory_mb: 128,
    goal: Goal::Count,
    method: None,
    cases: Cases::CountsUpTo(14),
    checker: &checker::Lines,
    main: None,
    is_solved_by: any_counter,
};
