//! Whether the methods of a race are warmed up, which must be fair to all of them.
//!
//! Calls on a smaller board let a runtime compile the search. But they warm nothing in a program
//! that keeps its answers, and they hide a table that it makes on its first call. Beside such a
//! program, nobody is warmed up.

use super::{Entry, Timing};
use crate::judge::endless::STEEPEST_GROWTH;
use crate::problem::{published_count, Problem, GROWTH};
use crate::submission::Submission;
use std::time::Duration;

/// On a larger board, one call could take longer than a whole warm-up.
const LARGEST_BOARD: usize = 10;
/// A search places over 20 queens for each solution from n = 8 on. A copy of a board takes less.
const LEAST_FOR_A_SOLUTION: Duration = Duration::from_nanos(40);
/// A shorter call may owe most of its time to a cold cache of the processor.
const SHORTEST_TO_DOUBT: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Warming {
    /// Nobody needs it, or the site would not give it.
    None,
    On {
        board: usize,
    },
    /// By the contestant at this place.
    Prevented(usize),
}

impl Warming {
    /// What to try for a race at size n.
    pub fn planned(problem: &Problem, submissions: &[&Submission], n: usize) -> Warming {
        // Elsewhere a method may keep state and be right, and is cold on the site too.
        let has_one_process = problem.site.one_process_from.is_some();
        // With a command, whole processes race.
        let has_calls = submissions.iter().all(|one| one.language().is_some());
        if has_one_process && has_calls && n > 1 && submissions.iter().any(|one| needs_it(one)) {
            Warming::On { board: LARGEST_BOARD.min(n - 1) }
        } else {
            Warming::None
        }
    }

    /// The board on which this contestant warms up, if it does.
    pub fn board_for(self, submission: &Submission) -> Option<usize> {
        match self {
            Warming::On { board } if needs_it(submission) => Some(board),
            _ => None,
        }
    }

    /// Whether its trial run at size n shows that the warm-up did not search.
    pub fn is_prevented_by(self, entry: &Entry, n: usize) -> bool {
        let Some(board) = self.board_for(entry.submission) else { return false };
        entry.runs().iter().any(|run| !has_searched(run, board, n))
    }
}

pub fn needs_it(submission: &Submission) -> bool {
    submission.language().is_some_and(|language| language.needs_warm_up())
}

fn has_searched(run: &Timing, board: usize, n: usize) -> bool {
    // It has failed with a warm-up, and then passed without one.
    let (Some(warm_up), Some(call)) = (run.warm_up, run.call) else { return false };
    let solutions = published_count(board).unwrap_or(0) as u32;
    let is_a_lookup = warm_up.fastest_call < solutions * LEAST_FOR_A_SOLUTION;
    let most_growth = f64::from(STEEPEST_GROWTH) * GROWTH.powi((n - board - 1) as i32);
    let longest = warm_up.fastest_call.mul_f64(most_growth).max(SHORTEST_TO_DOUBT);
    let was_still_cold = call.cpu.unwrap_or(call.wall) > longest;
    !is_a_lookup && !was_still_cold
}
