//! The size of a race, if the user gives none.
//!
//! On a small board a time is mostly start-up and noise. So the race goes up from the boards of the
//! check, one n at a time.

use super::{Check, End, Entry, SizeResults};
use crate::language::LanguageId;
use crate::problem::GROWTH;
use std::time::Duration;

/// Beside a search of this length, the start of a runtime is small.
const LONG_ENOUGH: Duration = Duration::from_millis(50);
/// A warm call in Java has no such start in it.
const LONG_ENOUGH_IN_WARM_JAVA: Duration = Duration::from_millis(2);
/// node may compile a search again for a new size, which can take 30 ms.
const LONG_ENOUGH_IF_COMPILED_AGAIN: Duration = Duration::from_millis(100);
/// A program that starts at once has no runtime to start, so this many of its start-ups will do.
const ENOUGH_START_UPS: u32 = 4;
/// For the searches of one round. A race has at least six rounds, and the user waits for them all.
pub const LONGEST_ROUND: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy)]
pub struct ChosenSize {
    pub largest_of_the_site: usize,
    pub stop: Stop,
}

/// Why a race goes no higher.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    LongEnough,
    TooSlow,
    /// The contestant at this place does not pass the next size.
    Fails(usize),
    /// There is no published count for the next size, or no search that has passed this one.
    NothingToTry,
}

/// From the runs at one size. `None` says to try the next.
pub fn reason_to_stop(results: &SizeResults) -> Option<Stop> {
    let searches = results.timed_searches();
    if searches.is_empty() {
        return Some(Stop::NothingToTry);
    }
    if searches.iter().all(|entry| is_long_enough(entry)) {
        return Some(Stop::LongEnough);
    }
    // To stop now would give no answer, and a step costs most programs only a few start-ups.
    if searches.iter().all(|entry| entry.is_too_short()) {
        let is_slow_on_the_next = |entry: &&Entry| {
            let Check { largest_quick, end, .. } = entry.check;
            end == End::OutOfTime && largest_quick.is_some_and(|quick| quick <= results.n)
        };
        return searches.iter().any(is_slow_on_the_next).then_some(Stop::TooSlow);
    }
    let round: Duration = searches.iter().map(|entry| entry.parts().growing).sum();
    if round.mul_f64(GROWTH) > LONGEST_ROUND {
        return Some(Stop::TooSlow);
    }
    None
}

pub fn is_long_enough(entry: &Entry) -> bool {
    let searching = entry.median().unwrap_or_default().saturating_sub(entry.start_up_in_time());
    let start_up = entry.start_up_of_the_process().unwrap_or(LONG_ENOUGH);
    let is_warm = entry.runs().iter().any(|run| run.warm_up.is_some());
    let is_java =
        entry.submission.language().is_some_and(|language| language.id == LanguageId::Java);
    let enough = match (is_warm, is_java) {
        (false, _) => LONG_ENOUGH.min(ENOUGH_START_UPS * start_up),
        (true, true) => LONG_ENOUGH_IN_WARM_JAVA,
        (true, false) => LONG_ENOUGH_IF_COMPILED_AGAIN,
    };
    searching >= enough && !entry.is_too_short()
}
