//! The sentence that ends a comparison: who is faster and by how much, a tie, or why we cannot tell.

use super::labels;
use crate::compare::{Difference, Doubt, Entry, Precision, SizeResults};
use crate::wording;

pub struct Answer {
    pub sentence: String,
    /// If we cannot tell.
    pub doubt: Option<Doubt>,
}

/// One for each challenger.
pub fn answers(results: &SizeResults) -> Vec<Answer> {
    let Some(baseline) = results.baseline() else { return Vec::new() };
    let answer = |entry| {
        let of_the_check = results.chosen.and_then(|_| answer_of_the_check(entry, baseline));
        of_the_check.unwrap_or_else(|| answer_of_the_race(entry, baseline))
    };
    results.challengers().into_iter().map(answer).collect()
}

/// If we chose the size and cannot tell there, the check may still have shown who is faster.
fn answer_of_the_check(one: &Entry, other: &Entry) -> Option<Answer> {
    let Difference::Unknown(_) = one.difference_from(other)? else { return None };
    let (slow, fast) =
        if one.check.is_far_behind(&other.check) { (one, other) } else { (other, one) };
    if !slow.check.is_far_behind(&fast.check) {
        return None;
    }
    let sentence = format!(
        "These times cannot tell them apart, but {} is far slower than {}: in the time of the check \
         it got only to n = {}, and the other to n = {}.",
        labels::entry_label(slow, usize::MAX),
        labels::entry_label(fast, usize::MAX),
        slow.check.largest_passed?,
        fast.check.largest_passed?
    );
    Some(Answer { sentence, doubt: None })
}

fn answer_of_the_race(entry: &Entry, baseline: &Entry) -> Answer {
    let name = labels::entry_label(entry, usize::MAX);
    let other = labels::entry_label(baseline, usize::MAX);
    let runs = wording::amount(entry.runs().len() as u64, "run");
    let sentence = match entry.difference_from(baseline) {
        None => {
            let what = match entry.verdict() {
                Some(_) => format!("got {}", labels::code(entry.verdict())),
                None => "did not run".into(),
            };
            format!("{name} {what}, so it has no time to compare with that of {other}.")
        }
        Some(Difference::Clear { ratio, is_faster, precision, .. }) => {
            let about = match precision {
                Precision::Steady => "",
                Precision::Rough => "about ",
                Precision::AtLeast => "at least ",
            };
            let ratio = wording::ratio(ratio);
            let (faster, slower) = if is_faster { (name, other) } else { (other, name) };
            format!("{faster} is {about}{ratio} times as fast as {slower}.")
        }
        Some(Difference::Tie { bound }) => {
            let percent = (100.0 * (bound - 1.0)).ceil().max(1.0);
            format!(
                "There is no clear difference between {name} and {other}: {runs} show that they \
                 are within {percent}% of each other."
            )
        }
        Some(Difference::Unknown(doubt)) => {
            let why = match doubt {
                Doubt::Short => "the times are too short".into(),
                Doubt::Few => "there are too few runs".into(),
                Doubt::Noisy { .. } => format!("the times are too noisy for {runs}"),
            };
            let sentence = format!("We cannot tell whether {name} or {other} is faster: {why}.");
            return Answer { sentence, doubt: Some(doubt) };
        }
    };
    Answer { sentence, doubt: None }
}

/// Follows the sentence, if no command could do better.
pub fn why_no_command(doubt: Doubt, results: &SizeResults) -> &'static str {
    match doubt {
        // The note on the size has said why.
        Doubt::Short if results.chosen.is_some_and(|size| results.n < size.largest_of_the_site) => {
            ""
        }
        Doubt::Short => " The site has no larger board, so there it hardly matters.",
        Doubt::Few | Doubt::Noisy { .. } => {
            " Enough runs would take too long, so try again when the machine is quieter."
        }
    }
}
