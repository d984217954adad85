//! What to learn next: the approaches of ours that beat a program of the user's.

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
            let mut winners = ranking.clone();
            winners.retain(|ours| beats(ours, yours));
            // Their times may be too short to order them.
            winners.sort_by_key(|ours| place_in_the_guide(ours));
            let lessons: String = winners
                .iter()
                .filter_map(|ours| lesson(ours, problem))
                .take(MOST_LESSONS)
                .collect();
            if !lessons.is_empty() {
                let name = labels::entry_label(yours, usize::MAX);
                let title = format!("To learn next, from those of ours that beat {name}:");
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
        || yours.check.is_far_behind(&ours.check)
        || matches!(ours.difference_from(yours), Some(Difference::Clear { is_faster: true, .. }))
}

fn place_in_the_guide(ours: &Entry) -> Option<usize> {
    let name = &ours.submission.named()?.name;
    n_queens::APPROACHES.iter().position(|approach| approach.name() == name)
}

fn lesson(ours: &Entry, problem: &Problem) -> Option<String> {
    let approach = ours.submission.named()?.approach()?;
    let language = ours.submission.language()?.name;
    let words =
        ["queens", "export", approach.name(), "--lang", language, "--problem", problem.name];
    let command = failure::command_line(&words.map(Into::into));
    Some(format!("\n{}: {}\n    {command}\n", approach.name(), approach.idea()))
}
