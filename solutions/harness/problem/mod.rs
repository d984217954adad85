//! The problems, as data: limits, cases, checker, and what a driver has to call.

mod boards;
mod cases;
mod check;

pub use cases::{Case, LARGEST_PUBLISHED};
pub use check::Mistake;

pub struct Problem {
    pub name: &'static str,
    pub task: &'static str,
    /// The cases are n = 1 to this.
    pub max_n: usize,
    pub answer: Answer,
    /// The method of `Solution` to call. `None` asks for a whole program that reads stdin.
    pub method: Option<Method>,
    pub site: &'static Site,
}

/// What a solution gives back, which selects the checker.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Count,
    /// Every solution, in any order.
    Boards,
}

pub struct Method {
    pub name: &'static str,
    pub rust_name: &'static str,
}

pub struct Site {
    pub seconds: u64,
    pub memory_mb: u64,
    /// False if the site keeps its limits to itself, so that we had to choose.
    pub publishes_limits: bool,
    pub rust_flags: &'static [&'static str],
}

static BOJ: Site = Site {
    seconds: 10,
    memory_mb: 128,
    publishes_limits: true,
    rust_flags: &["--edition", "2021", "-O"],
};

static LEETCODE: Site = Site {
    seconds: 2,
    memory_mb: 256,
    publishes_limits: false,
    rust_flags: &["--edition", "2024", "-C", "opt-level=2"],
};

pub static PROBLEMS: [&Problem; 3] = [&BOJ_9663, &LEETCODE_51, &LEETCODE_52];

pub static BOJ_9663: Problem = Problem {
    name: "boj-9663",
    task:
        "Read n, and print in how many ways n queens fit on an n x n board with no two attacking.",
    max_n: 14,
    answer: Answer::Count,
    method: None,
    site: &BOJ,
};

static LEETCODE_51: Problem = Problem {
    name: "leetcode-51",
    task: "Return every n x n board of n queens with no two attacking, as rows of 'Q' and '.'.",
    max_n: 9,
    answer: Answer::Boards,
    method: Some(Method { name: "solveNQueens", rust_name: "solve_n_queens" }),
    site: &LEETCODE,
};

static LEETCODE_52: Problem = Problem {
    name: "leetcode-52",
    task: "Return in how many ways n queens fit on an n x n board with no two attacking.",
    max_n: 9,
    answer: Answer::Count,
    method: Some(Method { name: "totalNQueens", rust_name: "total_n_queens" }),
    site: &LEETCODE,
};

impl Problem {
    pub fn cases(&self) -> Vec<Case> {
        (1..=self.max_n).map(Case::published).collect()
    }

    pub fn suits(&self, approach: &n_queens::Approach) -> bool {
        self.answer != Answer::Boards || approach.can_list()
    }
}
