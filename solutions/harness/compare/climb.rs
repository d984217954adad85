//! Finds the size of a race, if the user gives none.
//!
//! 1. Climb, one n and one trial round at a time, until `size` gives a reason to stop.
//! 2. Time the race there. If that size turns out not to suit someone, step back and time again.
//! 3. If the timed rounds show that a time is too short after all, climb again.

use super::size::{self, Stop};
use super::{Entry, SizeResults};
use crate::error::Result;

/// What a climb asks of a race. The tests make one up.
pub trait Course<'a> {
    fn largest_of_the_site(&self) -> usize;
    /// One trial round on the board after that of `below`. `None` if there is no such case.
    fn try_next(&mut self, below: &SizeResults<'a>) -> Result<Option<SizeResults<'a>>>;
    /// All the timed rounds, on a board that has been tried.
    fn time(&mut self, tried: &SizeResults<'a>) -> Result<SizeResults<'a>>;
}

/// The latest results at the size where a race stands, and at those that it can go back to.
struct Ladder<'a> {
    top: SizeResults<'a>,
    below: Vec<SizeResults<'a>>,
}

/// `first` is the trial round at the smallest size. Returns the timed rounds, and why they are there.
pub fn time_best_size<'a>(
    course: &mut impl Course<'a>,
    first: SizeResults<'a>,
) -> Result<(SizeResults<'a>, Stop)> {
    let mut ladder = Ladder { top: first, below: Vec::new() };
    let mut stop = climb(course, &mut ladder)?;
    loop {
        if let Some(reason) = time_or_step_back(course, &mut ladder)? {
            return Ok((ladder.top, reason));
        }
        // A trial round does not show whether the process must decide, which needs longer times.
        let was_misled =
            stop == Stop::LongEnough && ladder.top.entries.iter().any(Entry::is_too_short);
        if !was_misled {
            return Ok((ladder.top, stop));
        }
        let timed_at = ladder.top.n;
        stop = climb(course, &mut ladder)?;
        if ladder.top.n == timed_at {
            return Ok((ladder.top, stop));
        }
    }
}

/// Goes up until there is a reason to stop.
fn climb<'a>(course: &mut impl Course<'a>, ladder: &mut Ladder<'a>) -> Result<Stop> {
    loop {
        if let Some(stop) = size::reason_to_stop(&ladder.top) {
            return Ok(stop);
        }
        let Some(next) = course.try_next(&ladder.top)? else { return Ok(Stop::NothingToTry) };
        if let Some(stop) = reason_to_go_back(&ladder.top, &next, course.largest_of_the_site()) {
            return Ok(stop);
        }
        ladder.below.push(std::mem::replace(&mut ladder.top, next));
    }
}

/// Leaves timed rounds at the top of the ladder. If it had to step back for that, it returns why.
fn time_or_step_back<'a>(
    course: &mut impl Course<'a>,
    ladder: &mut Ladder<'a>,
) -> Result<Option<Stop>> {
    let mut stop = None;
    loop {
        let timed = course.time(&ladder.top)?;
        let reason = reason_to_go_back(&ladder.top, &timed, course.largest_of_the_site());
        let Some(lower) = ladder.below.pop_if(|_| reason.is_some()) else {
            ladder.top = timed;
            return Ok(stop);
        };
        ladder.top = lower;
        stop = reason;
    }
}

/// Whether someone who had a time `before` has none `now`, and no verdict either. Being slow is no
/// verdict, and nor is a failure beyond the site's bounds.
fn reason_to_go_back(before: &SizeResults, now: &SizeResults, largest: usize) -> Option<Stop> {
    for (place, entry) in now.entries.iter().enumerate() {
        if before.entries[place].runs().is_empty() {
            continue;
        }
        if entry.has_timed_out() {
            return Some(Stop::TooSlow);
        }
        if entry.runs().is_empty() && now.n > largest {
            return Some(Stop::Fails(place));
        }
    }
    None
}
