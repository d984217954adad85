//! The checkers: is this answer right, and if not, why not?

use super::{boards, Answer, Case, Problem};
use crate::board::Square;

/// Boards are numbered from 0, in the order of the answer.
pub enum Mistake {
    Different,
    /// The right answer, and then more.
    Surplus,
    NotBoards,
    WrongHeight {
        board: usize,
        rows: usize,
    },
    MalformedRow {
        board: usize,
        row: usize,
        text: String,
    },
    Attack {
        board: usize,
        queens: Vec<usize>,
        pair: [Square; 2],
    },
    Duplicate {
        board: usize,
        first: usize,
        queens: Vec<usize>,
    },
    WrongTotal {
        found: usize,
        missing: Option<Vec<usize>>,
    },
}

impl Problem {
    pub fn check(&self, case: &Case, actual: &str) -> Result<(), Mistake> {
        match (self.answer, case.n()) {
            (Answer::Boards, Some(n)) => boards::check(actual, n, &case.expected),
            _ => check_lines(&case.expected, actual),
        }
    }
}

/// White space at the end of a line, or of the whole text, does not count.
fn check_lines(expected: &str, actual: &str) -> Result<(), Mistake> {
    let [expected, actual]: [Vec<&str>; 2] =
        [expected, actual].map(|text| text.trim_end().lines().map(str::trim_end).collect());
    if actual == expected {
        Ok(())
    } else if actual.starts_with(&expected) {
        Err(Mistake::Surplus)
    } else {
        Err(Mistake::Different)
    }
}
