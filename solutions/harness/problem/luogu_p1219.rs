//! Luogu P1219: the first three solutions and the count.

use super::{checker, site, Cases, Goal, Problem};

pub static PROBLEM: Problem = Problem {
    name: "luogu-p1219",
    task: "Read n. Print the first three placements in lexicographic order, one a line, as \
        the column of each row's queen from 1. Then print the number of placements.",
    bounds: "6 <= n <= 13",
    site: &site::LUOGU,
    seconds: 1,
    memory_mb: 125,
    goal: Goal::List,
    method: None,
    cases: Cases::Written(include_str!("../../../inputs/luogu-p1219.txt")),
    checker: &checker::Lines,
    main: Some(include_str!("../../problems/luogu_p1219.rs")),
    // The others are too slow, or meet the boards in another order.
    is_solved_by: |name| ["flags", "bitmask"].contains(&name),
};
