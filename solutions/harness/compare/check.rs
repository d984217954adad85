//! What the check before a race has shown of a program that passed it.

use super::{size::LONGEST_ROUND, LARGEST_CHECKED};
use crate::judge::endless::{fixed_cost, Parts};
use crate::judge::{Judgement, Row, Verdict};
use crate::problem::CaseEntry;
use std::time::Duration;

/// A `--cmd` has no check, and so gets the default.
#[derive(Clone, Copy, Default)]
pub struct Check {
    pub fixed_cost: Duration,
    /// The largest n that it passed without keeping us waiting.
    pub largest_quick: Option<usize>,
    pub largest_passed: Option<usize>,
    pub end: End,
}

/// Why a check went no further.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum End {
    #[default]
    LastCase,
    OutOfTime,
    OutOfMemory,
}

impl Check {
    /// `None` if it has failed. To need much memory on a large board is like being slow there: it
    /// ends the check, and the program may still race on a smaller one.
    pub fn of(cases: &[CaseEntry], judgement: &Judgement) -> Option<Check> {
        let mut rows = &judgement.rows[..];
        let mut end = if rows.len() < cases.len() { End::OutOfTime } else { End::LastCase };
        if let Some(fault) = &judgement.fault {
            let run = fault.run()?;
            let is_large = run.case.n() > Some(LARGEST_CHECKED) && run.ran_after.is_none();
            if run.verdict() != Verdict::MemoryLimit || !is_large {
                return None;
            }
            rows = &rows[..rows.len() - 1];
            end = End::OutOfMemory;
        }
        let fixed_cost = fixed_cost(rows);
        // No smaller board would shorten a fixed cost.
        let is_quick = |row: &Row| Parts::of(row.time(), fixed_cost).growing <= LONGEST_ROUND;
        let largest_quick = rows.iter().rposition(is_quick).and_then(|place| cases[place].n);
        let largest_passed = cases[..rows.len()].last().and_then(|case| case.n);
        Some(Check { fixed_cost, largest_quick, largest_passed, end })
    }

    /// Whether the other got further in the same time than to the board on which this one was stopped.
    pub fn is_far_behind(&self, other: &Check) -> bool {
        match (self.largest_passed, other.largest_passed) {
            (Some(own), Some(others)) => self.end == End::OutOfTime && others > own + 1,
            _ => false,
        }
    }
}
