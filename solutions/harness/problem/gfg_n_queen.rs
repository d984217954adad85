//! GeeksforGeeks' N-Queen Problem: every solution as positions, from a method.

use super::{any_lister, checker, site, Cases, Goal, Method, Problem, Returns};

pub static PROBLEM: Problem = Problem {
    name: "gfg-n-queen",
    task: "Return every placement of n queens, in any order, each as the columns of its \
        queens, row by row and counted from 1.",
    bounds: "1 <= n <= 10",
    site: &site::GEEKSFORGEEKS,
    seconds: 2,
    memory_mb: 256,
    goal: Goal::List,
    method: Some(Method { name: "nQueen", returns: Returns::Positions }),
    cases: Cases::CountsUpTo(10),
    checker: &checker::POSITIONS,
    main: None,
    is_solved_by: any_lister,
};
