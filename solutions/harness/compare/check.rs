//! What the check before a race has shown of a program that passed it.

use super::size::LONGEST_ROUND;
use crate::judge::endless::{fixed_cost, Parts};
use crate::judge::Row;
use crate::problem::CaseEntry;
use std::time::Duration;

/// A `--cmd` has no check, and so gets the default.
#[derive(Clone, Copy, Default)]
pub struct Check {
    pub fixed_cost: Duration,
    /// The largest n that it passed without keeping us waiting.
    pub largest_quick: Option<usize>,
    pub largest_passed: Option<usize>,
    /// Whether its time ran out before its cases did.
    pub is_cut_short: bool,
}

impl Check {
    /// `rows` are those of the first `cases`.
    pub fn of(cases: &[CaseEntry], rows: &[Row]) -> Check {
        let fixed_cost = fixed_cost(rows);
        // No smaller board would shorten a fixed cost.
        let is_quick = |row: &Row| Parts::of(row.time(), fixed_cost).growing <= LONGEST_ROUND;
        let largest_quick = rows.iter().rposition(is_quick).and_then(|place| cases[place].n);
        let largest_passed = cases[..rows.len()].last().and_then(|case| case.n);
        Check { fixed_cost, largest_quick, largest_passed, is_cut_short: rows.len() < cases.len() }
    }

    /// Whether the other got further in the same time than to the board on which this one was stopped.
    pub fn is_far_behind(&self, other: &Check) -> bool {
        match (self.largest_passed, other.largest_passed) {
            (Some(own), Some(others)) => self.is_cut_short && others > own + 1,
            _ => false,
        }
    }
}
