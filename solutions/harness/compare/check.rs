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
}

impl Check {
    /// `rows` are those of the first `cases`.
    pub fn of(cases: &[CaseEntry], rows: &[Row]) -> Check {
        let fixed_cost = fixed_cost(rows);
        // No smaller board would shorten a fixed cost.
        let is_quick = |row: &Row| Parts::of(row.time(), fixed_cost).growing <= LONGEST_ROUND;
        let largest_quick = rows.iter().rposition(is_quick).and_then(|place| cases[place].n);
        Check { fixed_cost, largest_quick }
    }
}
