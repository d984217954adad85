//! Tells a program that may never end from one that is only slow. Neither guess is a verdict.

use super::Row;
use crate::problem::CaseEntry;
use std::time::Duration;

/// Up to this n, a usual search takes next to no time in any language.
const LARGEST_TINY: usize = 5;
/// With more CPU time than this on such a board, a program may never end.
pub const LONG_ON_A_TINY_BOARD: Duration = Duration::from_secs(1);
/// Trying every square of every row takes 20 times as long on the next board. This is twice that.
pub const STEEPEST_GROWTH: u32 = 40;

pub fn is_tiny(n: Option<usize>) -> bool {
    n.is_some_and(|n| n <= LARGEST_TINY)
}

/// The time of a run, by whether it grows with the board.
#[derive(Clone, Copy)]
pub struct Parts {
    fixed: Duration,
    pub growing: Duration,
}

/// What a program takes whatever the board is: its start-up, and any table that it makes first.
pub fn fixed_cost(rows: &[Row]) -> Duration {
    rows.iter().map(Row::time).min().unwrap_or_default()
}

impl Parts {
    pub fn of(time: Duration, fixed_cost: Duration) -> Parts {
        Parts { fixed: fixed_cost, growing: time.saturating_sub(fixed_cost) }
    }

    /// Whether being slow could not keep the next board from ending within `time`.
    pub fn next_must_end_within(self, time: Duration) -> bool {
        self.fixed + STEEPEST_GROWTH * self.growing < time
    }
}

/// Whether being slow could not keep the case after these rows from ending within `time`.
pub(super) fn must_end_within(time: Duration, cases: &[CaseEntry], rows: &[Row]) -> bool {
    let n = cases[rows.len()].n;
    if is_tiny(n) {
        return true;
    }
    // It takes two cases to tell a search from its fixed cost.
    let [.., _, last] = rows else { return false };
    let follows_it = cases[rows.len() - 1].n.is_some_and(|smaller| n == Some(smaller + 1));
    follows_it && Parts::of(last.time(), fixed_cost(rows)).next_must_end_within(time)
}
