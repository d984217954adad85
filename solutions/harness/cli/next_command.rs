//! What to run after a race that cannot tell. Only a command that can answer is offered.

use super::arguments::{as_typed, Arguments, OPERAND};
use crate::compare::size::is_long_enough;
use crate::compare::{Doubt, Entry, SizeResults};
use crate::problem::{Goal, Problem};
use crate::view::failure;
use std::ffi::OsString;
use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_secs(300);
const MOST_ROUNDS: usize = 2000;
/// The size of a race that does not choose one.
pub const USUAL_SIZE: usize = 12;
/// Even a slow search in Python finishes this size within seconds.
const SMALL_SIZE: usize = 9;

/// Whether this race chooses its size, if it is given none.
pub fn may_choose_size(problem: &Problem, arguments: &Arguments) -> bool {
    // Its table is to mean the same everywhere.
    let is_plain = !arguments.has(OPERAND) && problem.method.is_none();
    // A command may know only one size, and the time to find one solution follows no rule.
    !is_plain && !arguments.has("--cmd") && problem.goal != Goal::FindOne
}

/// If someone has run out of time at the first size that the user gave.
pub fn after_a_time_out(
    sizes: &[SizeResults],
    problem: &Problem,
    arguments: &Arguments,
) -> Option<String> {
    let first = &sizes[0];
    // The time to find one solution follows no rule, so no other size is known to be better.
    let has_a_better_size = first.chosen.is_none() && problem.goal != Goal::FindOne;
    if !has_a_better_size || !first.entries.iter().any(Entry::has_timed_out) {
        return None;
    }
    let dropped = ["-n", "--time-limit"];
    if may_choose_size(problem, arguments) {
        return Some(command(arguments, &dropped, &[]));
    }
    let wanted =
        if first.n > USUAL_SIZE && !arguments.has("--cmd") { USUAL_SIZE } else { SMALL_SIZE };
    let sizes_of_the_site = problem.cases().into_iter().filter_map(|case| case.n);
    let n = sizes_of_the_site.filter(|&n| n <= wanted && n < first.n).max()?;
    Some(command(arguments, &dropped, &["-n", &n.to_string()]))
}

pub fn after(
    doubt: Doubt,
    results: &SizeResults,
    problem: &Problem,
    arguments: &Arguments,
) -> Option<String> {
    // Left to ourselves we choose a size, and add rounds while they help.
    let is_size_open = results.chosen.is_none() && may_choose_size(problem, arguments);
    if is_size_open && !results.timed_searches().into_iter().all(is_long_enough) {
        return Some(command(arguments, &["-n", "--runs"], &[]));
    }
    match doubt {
        Doubt::Few => Some(command(arguments, &["--runs"], &[])),
        // We have looked at the larger boards already.
        Doubt::Short if results.chosen.is_some() => None,
        Doubt::Short => {
            let n = larger_size(problem, results.n)?.to_string();
            Some(command(arguments, &["-n", "--runs"], &["-n", &n]))
        }
        Doubt::Noisy { rounds_needed } => {
            let walls = results
                .entries
                .iter()
                .filter_map(|entry| entry.statistics(|run| Some(run.process.wall)));
            let round: Duration = walls.map(|wall| wall.median).sum();
            if rounds_needed > MOST_ROUNDS || round * rounds_needed as u32 > LONGEST_WAIT {
                return None;
            }
            let runs = rounds_needed.to_string();
            Some(command(arguments, &["--runs"], &["--runs", &runs]))
        }
    }
}

/// A program need not be right beyond the site's bounds, so this stays within them.
fn larger_size(problem: &Problem, n: usize) -> Option<usize> {
    let cases = problem.cases();
    let larger: Vec<usize> =
        cases.iter().filter_map(|case| case.n).filter(|&size| size > n).collect();
    let wanted = USUAL_SIZE.max(n + 2);
    larger.iter().rfind(|&&size| size <= wanted).or(larger.first()).copied()
}

/// The user's own command, without some of its options and with some more words.
fn command(arguments: &Arguments, dropped: &[&str], added: &[&str]) -> String {
    let mut words: Vec<OsString> = vec!["queens".into(), "compare".into()];
    words.extend(added.iter().map(OsString::from));
    for (option, value) in &arguments.words {
        if !dropped.contains(option) {
            words.extend(as_typed(option, value));
        }
    }
    failure::command_line(&words)
}
