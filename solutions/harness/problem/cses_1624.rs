//! CSES 1624: the count on a chessboard with blocked squares.

use super::{checker, site, Cases, Goal, Problem};

pub static PROBLEM: Problem = Problem {
    name: "cses-1624",
    task: "Read 8 rows of 8 squares, '.' free and '*' blocked. Print in how many ways 8 \
        queens fit on the free squares. Attacks pass over blocked squares.",
    bounds: "n = 8",
    site: &site::CSES,
    seconds: 1,
    memory_mb: 512,
    goal: Goal::Count,
    method: None,
    cases: Cases::Written(include_str!("../../../inputs/cses-1624.txt")),
    checker: &checker::Lines,
    main: Some(include_str!("../../problems/cses_1624.rs")),
    is_solved_by: |name| name == "complete",
};
