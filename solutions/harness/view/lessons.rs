//! What to learn next: the approaches of ours that are nearest above a program of the user's.

use super::{failure, labels};
use crate::compare::{Difference, Entry, SizeResults};
use crate::problem::Problem;
use crate::wording::wrap;

const MOST_LESSONS: usize = 2;

/// For the best of the user's programs that loses, at the largest size at which one does.
pub fn text(sizes: &[SizeResults], problem: &Problem) -> String {
    for results in sizes.iter().rev() {
        let ranking = results.ranking();
        for yours in ranking.iter().filter(|entry| entry.submission.is_users()) {
            let winners = ranking.iter().rev().filter(|ours| beats(ours, yours));
            let lessons: String =
                winners.filter_map(|ours| lesson(ours, problem)).take(MOST_LESSONS).collect();
            if !lessons.is_empty() {
                let name = labels::entry_label(yours, usize::MAX);
                let title = format!("To learn next, from the nearest of ours that beat {name}:");
                return format!("\n{}\n{lessons}", wrap(&title, ""));
            }
        }
    }
    String::new()
}

fn beats(ours: &Entry, yours: &Entry) -> bool {
    if ours.submission.is_users() || ours.submission.is_lookup() || ours.median().is_none() {
        return false;
    }
    yours.has_timed_out()
        || matches!(ours.difference_from(yours), Some(Difference::Clear { is_faster: true, .. }))
}

fn lesson(ours: &Entry, problem: &Problem) -> Option<String> {
    let approach = ours.submission.named()?.approach()?;
    let language = ours.submission.language()?.name;
    let words =
        ["queens", "export", approach.name(), "--lang", language, "--problem", problem.name];
    let command = failure::command_line(&words.map(Into::into));
    Some(format!("\n{}: {}\n    {command}\n", approach.name(), approach.idea()))
}
