//! Programmers 12952: the count, from a function.

use super::{any_counter, checker, site, Cases, Goal, Method, Problem, Returns};

pub static PROBLEM: Problem = Problem {
    name: "programmers-12952",
    task: "Return in how many ways n queens fit on an n x n board with no two attacking.",
    bounds: "1 <= n <= 12",
    site: &site::PROGRAMMERS,
    seconds: 10,
    memory_mb: 256,
    goal: Goal::Count,
    method: Some(Method { name: "solution", returns: Returns::Count }),
    cases: Cases::CountsUpTo(12),
    checker: &checker::Lines,
    main: None,
    is_solved_by: any_counter,
};
