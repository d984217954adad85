//! Recognises the classic wrong counts.
//!
//! One wrong count proves little. So the program is run on all the small boards, and its counts
//! must equal those of a search that has the same bug.

use super::Evidence;
use crate::board::Square;
use crate::error::Result;
use crate::judge::{Failure, Verdict};
use crate::problem::{published_count, published_families};
use crate::process::Limits;
use std::time::Duration;

const LARGEST: usize = 7;
/// For each small board.
const PATIENCE: Duration = Duration::from_secs(2);

/// The kinds of line, as bits.
const COLUMN: u8 = 1;
const RISING: u8 = 2;
const FALLING: u8 = 4;
const ALL: u8 = COLUMN | RISING | FALLING;

pub fn hint(evidence: &Evidence) -> Result<Option<String>> {
    let Evidence { problem, program, .. } = *evidence;
    let Some(failed) = evidence.fault.run() else { return Ok(None) };
    let right = problem.checker.count_in(&failed.case.expected);
    let is_of_interest = failed.verdict() == Verdict::WrongAnswer || failed.case.n() == Some(1);
    if !is_of_interest || right.is_none() || right != failed.case.n().and_then(published_count) {
        return Ok(None);
    }
    let limits = Limits { cpu: PATIENCE, wall: 2 * PATIENCE, ..failed.limits };
    let (mut counts, mut failing) = (Vec::new(), Vec::new());
    for (n, case) in (1..=LARGEST).filter_map(|n| Some((n, problem.case_of_size(n)?))) {
        let run = program.run(case, limits, &[])?;
        failing.extend(run.failure.is_some().then_some(n));
        match (&run.failure, run.count) {
            (None | Some(Failure::Wrong(_)), Some(count)) => counts.push((n, count)),
            _ if n == 1 => {}
            _ => return Ok(None),
        }
    }
    if failing == [1] && failed.case.n() == Some(1) {
        let hint = format!("n = 1 is forgotten: one queen on one square is a solution. The answers for 2 to {LARGEST} are right");
        return Ok(Some(hint));
    }
    Ok(if failing.is_empty() { None } else { explain(&counts).map(String::from) })
}

fn explain(counts: &[(usize, u64)]) -> Option<&'static str> {
    // Programs often treat n = 1 apart. And zeros alone could come from anything.
    let match_with = |count: &dyn Fn(usize) -> u64| {
        counts.iter().all(|&(n, found)| found == count(n) || (n, found) == (1, 1))
            && counts.iter().any(|&(n, found)| n > 1 && found > 0)
    };
    let right = |n| published_count(n).unwrap_or(0);
    let skipping = |lines: u8| Search { checked: ALL ^ lines, ..Search::RIGHT };
    let matches = |search: Search| match_with(&|n| search.count(n, n));
    let leaves_marks = |kept: u8| {
        [false, true]
            .iter()
            .any(|&looks_only_up| matches(Search { kept, looks_only_up, checked: ALL }))
    };
    Some(if matches(skipping(RISING | FALLING)) {
        "the counts are n!, which means that neither diagonal is checked"
    } else if matches(skipping(RISING)) {
        "the counts are those with one diagonal never checked: test both row + column and row - column"
    } else if matches(skipping(COLUMN)) {
        "the counts are those with the columns never checked"
    } else if match_with(&|n| 2 * Search::RIGHT.count(n, n.div_ceil(2)))
        || match_with(&|n| right(n) * (1 + n as u64 % 2))
    {
        "the mirror shortcut doubles too much on an odd n: the middle column is its own mirror image, so count it once"
    } else if match_with(&|n| 2 * Search::RIGHT.count(n, n / 2)) {
        "the mirror shortcut leaves out the middle column of an odd n: count it once"
    } else if match_with(&|n| published_families(n).unwrap_or(0)) {
        "these are the counts of distinct solutions; the problem counts turned and mirrored boards too"
    } else if match_with(&|n| right(n).min(1)) {
        "the search stops at its first solution: it must go on, and find them all"
    } else if (1..=ALL).any(leaves_marks) {
        "solutions are missing, just as when a queen's marks stay: is every mark undone after the recursive call?"
    } else {
        return None;
    })
}

/// Row-by-row backtracking, with bugs to order.
#[derive(Clone, Copy)]
struct Search {
    checked: u8,
    /// The lines that stay marked when a queen is taken back.
    kept: u8,
    /// As a search does that scans its board upward.
    looks_only_up: bool,
}

impl Search {
    const RIGHT: Search = Search { checked: ALL, kept: 0, looks_only_up: false };

    /// The first row tries only `first_columns` columns.
    fn count(self, n: usize, first_columns: usize) -> u64 {
        self.place(n, 0, first_columns, &mut Vec::new())
    }

    fn place(self, n: usize, row: usize, columns: usize, marks: &mut Vec<(Square, u8)>) -> u64 {
        if row == n {
            return 1;
        }
        let mut total = 0;
        for column in 0..columns {
            let blocks = |&(square, lines): &(Square, u8)| {
                lines & shared_lines(square, (row, column)) != 0
                    && (square.0 < row || !self.looks_only_up)
            };
            if !marks.iter().any(blocks) {
                let place = marks.len();
                marks.push(((row, column), self.checked));
                total += self.place(n, row + 1, n, marks);
                marks[place].1 = self.kept;
                marks.retain(|&(_, lines)| lines != 0);
            }
        }
        total
    }
}

fn shared_lines((row, column): Square, (other_row, other_column): Square) -> u8 {
    let line = |kind: u8, is_shared: bool| if is_shared { kind } else { 0 };
    line(COLUMN, column == other_column)
        | line(RISING, row + column == other_row + other_column)
        | line(FALLING, row + other_column == other_row + column)
}
