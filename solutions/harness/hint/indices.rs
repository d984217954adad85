//! Why an index was out of range.

use super::evidence::Evidence;
use super::signs::diagonal_arrays;
use super::{Finding, Kind};
use crate::judge::{Failure, Place, JUST_PAST_THE_END};
use crate::language::outline::{last_name, Statement};
use crate::language::words::contains_any;
use std::collections::HashSet;

/// How runtimes and sanitizers say that an index is negative. As an unsigned number, it is huge.
const NEGATIVE: [&str; 10] = [
    "Exception: Index -",
    "out of range: -",
    "out of range [-",
    "Sanitizer: index -",
    "Sanitizer: index 1844674407",
    "Sanitizer: index 42949672",
    "addition of unsigned offset",
    "the index is 1844674407",
    "the index is 42949672",
    "(which is 1844674407",
];
/// How they say that one is too large, unless it is negative.
const PAST_THE_END: [&str; 6] = [
    "out of bounds for length",
    "] with length",
    "index out of bounds: the len is",
    "out of bounds for type",
    "(which is ",
    JUST_PAST_THE_END,
];
/// Nobody gives the diagonals no place at all.
const EMPTY: [&str; 2] = ["length 0", "the len is 0"];
/// AddressSanitizer goes by the nearest block, which need not be the one that was indexed.
const EITHER_SIDE: [&str; 2] = ["buffer-overflow", "buffer-underflow"];
/// Python says this for both sides, but counts a small negative index from the end.
const IN_PYTHON: &str = "IndexError";

#[derive(Clone, Copy, PartialEq)]
pub enum BadIndex {
    Negative,
    PastTheEnd,
    Either,
}

impl BadIndex {
    /// From the message of a crash or a sanitizer.
    pub fn of(said: &str) -> Option<BadIndex> {
        if contains_any(said, &NEGATIVE) {
            Some(BadIndex::Negative)
        } else if contains_any(said, &PAST_THE_END) {
            Some(BadIndex::PastTheEnd)
        } else {
            contains_any(said, &EITHER_SIDE).then_some(BadIndex::Either)
        }
    }

    /// What can make such an index in this line of the user's.
    pub fn causes(self, evidence: &Evidence, line: Option<usize>) -> String {
        let negative =
            "row - column needs n - 1 added to it, and a walk along a diagonal must stop \
            at the edge of the board";
        let is_on_a_board =
            on_the_line(evidence, line).any(|statement| statement.code.contains("]["));
        let size = if is_on_a_board || evidence.says(&EMPTY) {
            ""
        } else {
            " (one for the diagonals needs 2n - 1 places)"
        };
        let too_large =
            format!("its array is too short{size}, or a loop or the recursion goes too far");
        match self {
            BadIndex::Negative => negative.into(),
            BadIndex::PastTheEnd => too_large,
            BadIndex::Either => {
                format!("if it is below 0, {negative}; if it is past the end, {too_large}")
            }
        }
    }
}

pub fn hint(evidence: &Evidence) -> Option<Finding> {
    let line = evidence.crash_line();
    let index = BadIndex::of(evidence.said());
    if let Some(finding) = line.and_then(|line| removal_by_index(evidence, line)) {
        return Some(finding);
    }
    if index == Some(BadIndex::PastTheEnd) || evidence.says(&[IN_PYTHON]) {
        if let Some(finding) = line.and_then(|line| short_diagonals(evidence, line)) {
            return Some(finding);
        }
    }
    let index = index?;
    // There the index is our driver's.
    let failure = &evidence.fault.run()?.failure;
    if matches!(failure, Some(Failure::Caught(caught)) if caught.place == Place::Answer) {
        return None;
    }
    let fault = match index {
        BadIndex::Negative => "an index is negative",
        BadIndex::PastTheEnd => "an index is past the end",
        BadIndex::Either => "an index is out of range",
    };
    let text = format!("{fault}: {}", index.causes(evidence, line));
    Some(Kind::Symptom.at(line.into_iter().collect(), text))
}

fn on_the_line<'a>(
    evidence: &'a Evidence,
    line: Option<usize>,
) -> impl Iterator<Item = &'a Statement> {
    evidence.statements.iter().filter(move |statement| Some(statement.line) == line)
}

/// In Java, the frames above the user's own say which method of the library was called.
fn removal_by_index(evidence: &Evidence, line: usize) -> Option<Finding> {
    let own_frame = format!(":{line})");
    let mut callees = evidence.said().lines().take_while(|frame| !frame.contains(&own_frame));
    let is_in_remove =
        callees.any(|frame| frame.contains("java.util.") && frame.contains(".remove("));
    if !is_in_remove || !evidence.says(&["IndexOutOfBounds"]) {
        return None;
    }
    let text = "given an int, `remove` removes by index, and this index is out of range. To remove \
        by value, write `remove(Integer.valueOf(x))`; to remove the last item, give it `size() - 1`";
    Some(Kind::Fact.at(vec![line], text))
}

fn short_diagonals(evidence: &Evidence, line: usize) -> Option<Finding> {
    let arrays: HashSet<&str> =
        on_the_line(evidence, Some(line)).flat_map(diagonal_arrays).collect();
    for (target, value) in evidence.statements.iter().flat_map(Statement::assignments) {
        let array = last_name(target);
        if arrays.contains(array) && has_size_n(value) {
            let text = format!(
                "an index is out of range; check the size of `{array}`, since the diagonals need \
                 2n - 1 places"
            );
            return Some(Kind::Lead.at(vec![line], text));
        }
    }
    None
}

/// Whether n stands in it once, and is neither multiplied nor shifted.
fn has_size_n(value: &str) -> bool {
    let words = value.split(|symbol: char| !symbol.is_alphanumeric());
    let sizes = words.filter(|word| word.eq_ignore_ascii_case("n")).count();
    sizes == 1 && !value.contains(['2', '3', '4', '<'])
}
