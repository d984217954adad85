//! LeetCode 51: every board, from a method.

use super::{any_lister, checker, site, Cases, Goal, Method, Problem, Returns};

pub static PROBLEM: Problem = Problem {
    name: "leetcode-51",
    task: "Return every n x n board of n queens with no two attacking, as rows of 'Q' and '.'.",
    bounds: "1 <= n <= 9",
    site: &site::LEETCODE,
    seconds: 2,
    memory_mb: 256,
    goal: Goal::List,
    method: Some(Method { name: "solveNQueens", returns: Returns::Boards }),
    cases: Cases::CountsUpTo(9),
    checker: &checker::BOARDS,
    main: None,
    is_solved_by: any_lister,
};
