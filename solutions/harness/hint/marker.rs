//! The end marker of an editor's plugin, if it stands in the middle of the solution.

use super::evidence::Evidence;
use super::{Finding, Kind};
use crate::judge::Verdict;
use crate::language::code::only_code;
use crate::language::outline::delimiters;
use crate::language::LanguageId::{Pypy, Python};
use crate::submission::Submission;

pub fn hint(evidence: &Evidence) -> Option<Finding> {
    let Submission::File { source, .. } = evidence.submission else { return None };
    if !source.goes_on_after_marker {
        return None;
    }
    let mut text = String::from(
        "the plugin's end marker comes after this line, and cuts the solution off: move the marker \
         below its last line",
    );
    if matches!(evidence.language()?, Python | Pypy) {
        let has_no_return = evidence.fault.run().is_some_and(|run| run.answer.trim() == "null");
        if !has_no_return && !evidence.says(&["expected an indented block", "was never closed"]) {
            return None;
        }
    } else {
        let code = only_code(evidence.text, delimiters(evidence.language()));
        let is_left_open = code.matches('{').count() > code.matches('}').count();
        if !is_left_open || evidence.fault.verdict() != Verdict::CompileError {
            return None;
        }
        // One plugin puts its markers inside a class of its own.
        text += ". If it stands there already, a `}` is missing above it";
    }
    Some(Kind::Obstacle.at(vec![evidence.text.trim_end().lines().count()], text))
}
