//! Tells a program that may never end from one that is only slow. Neither guess is a verdict.

use super::Row;
use crate::problem::CaseEntry;
use std::time::Duration;

/// Up to this n, a usual search takes next to no time in any language.
const LARGEST_TINY: usize = 5;
/// With more CPU time than this on such a board, a program may never end.
pub const LONG_ON_A_TINY_BOARD: Duration = Duration::from_secs(1);
/// Trying every square of every row takes 20 times as long on the next board. This is twice that.
const STEEPEST_GROWTH: u32 = 40;

pub fn is_tiny(n: Option<usize>) -> bool {
    n.is_some_and(|n| n <= LARGEST_TINY)
}

/// The most that a search can take on the next board, given its time and its start-up on this one.
pub fn most_for_the_next_board(time: Duration, start_up: Duration) -> Duration {
    start_up + STEEPEST_GROWTH * time.saturating_sub(start_up)
}

/// Whether being slow could not keep the case after these rows from ending within `time`.
pub(super) fn must_end_within(time: Duration, cases: &[CaseEntry], rows: &[Row]) -> bool {
    let n = cases[rows.len()].n;
    if is_tiny(n) {
        return true;
    }
    // It takes two cases to tell a search from its start-up.
    let [.., _, last] = rows else { return false };
    let follows_it = cases[rows.len() - 1].n.is_some_and(|smaller| n == Some(smaller + 1));
    let start_up = rows.iter().map(Row::time).min().unwrap_or_default();
    follows_it && most_for_the_next_board(last.time(), start_up) < time
}
