//! LeetCode 52: the count, from a method.

use super::{any_counter, checker, site, Cases, Goal, Method, Problem, Returns};

pub static PROBLEM: Problem = Problem {
    name: "leetcode-52",
    task: "Return in how many ways n queens fit on an n x n board with no two attacking.",
    bounds: "1 <= n <= 9",
    site: &site::LEETCODE,
    seconds: 2,
    memory_mb: 256,
    goal: Goal::Count,
    method: Some(Method { name: "totalNQueens", returns: Returns::Count }),
    cases: Cases::CountsUpTo(9),
    checker: &checker::Lines,
    main: None,
    is_solved_by: any_counter,
};
