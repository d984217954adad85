//! A program's counts on small boards, and the mistakes that give the same ones.
//!
//! One wrong count proves little, so all that we have must equal those of the faulty search.

use super::catalogue::{Mistake, CATALOGUE, FORMULAS};
use super::evidence::Evidence;
use super::searches::{Board, LARGEST};
use super::variants::right;
use super::{Finding, Kind, MOST_OF_A_KIND};
use crate::board::trace::Trace;
use crate::judge::{Failure, Run, Verdict};
use crate::language::outline::Statement;
use crate::language::{LanguageId, Mode};
use crate::problem::{published_count, Case, Goal, Input, LARGEST_PUBLISHED};
use crate::process;

/// Fewer counts than this fit too many things.
const FEWEST_COUNTS: usize = 4;

/// One column of the table.
pub struct Count {
    /// n, or on a board with blocked squares the number of free ones.
    pub size: u32,
    pub found: u64,
    pub right: u64,
    pub board: Board,
}

/// The program's runs on the small boards, as far as the time for reruns went.
pub fn rerun(evidence: &Evidence) -> Vec<(Board, Run)> {
    let mut runs = Vec::new();
    for board in boards_to_try(evidence) {
        let input = match evidence.problem.input {
            Input::Blocked => drawn(board),
            _ => format!("{}\n", board.n),
        };
        let case = Case { name: String::new(), input, expected: right(board).to_string() };
        let Some(run) = evidence.rerun(evidence.program, case, Mode::Usual) else { break };
        runs.push((board, run));
    }
    runs
}

/// Empty if the counts could tell nothing about this failure.
fn boards_to_try(evidence: &Evidence) -> Vec<Board> {
    let problem = evidence.problem;
    let Some(failed) = evidence.fault.run() else { return Vec::new() };
    if problem.goal == Goal::FindOne || failed.ran_after.is_some() {
        return Vec::new();
    }
    let is_wrong = failed.verdict() == Verdict::WrongAnswer;
    if is_wrong && problem.input == Input::Blocked {
        return blocked_boards();
    }
    // The user's own cases may ask for something else.
    let expected = problem.checker.count_in(&failed.case.expected);
    let asks_for_the_count =
        expected.is_some() && expected == failed.case.n().and_then(published_count);
    let crashes_at_one = failed.verdict() == Verdict::RuntimeError && failed.case.n() == Some(1);
    if asks_for_the_count && (is_wrong || crashes_at_one) {
        return (1..=LARGEST).map(Board::empty).collect();
    }
    Vec::new()
}

/// From a few free squares to all, so that a search that rejects too little ends on some of them.
pub fn blocked_boards() -> Vec<Board> {
    let mut solutions: Vec<Vec<usize>> = Vec::new();
    let mut keep = |trace: &Trace, _, _| {
        if trace.queens.len() == trace.n {
            solutions.push(trace.queens.clone());
        }
        Ok(true)
    };
    Trace::new(8).search(&mut keep).ok();
    // Only the squares of one solution in every `step` stay free.
    let leaving = |step: usize| {
        let is_used = |row: i32, column: i32| {
            solutions.iter().step_by(step).any(|queens| queens[row as usize] == column as usize)
        };
        Board::empty(8).without(|row, column| !is_used(row, column))
    };
    [92, 50, 35, 24, 17, 11, 1].map(leaving).into()
}

fn drawn(board: Board) -> String {
    let mut text = String::new();
    for row in 0..8 {
        for column in 0..8 {
            text.push(if board.is_open(row, column) { '.' } else { '*' });
        }
        text.push('\n');
    }
    text
}

/// The counts that can be read from these runs and from the one that failed. Empty if all are right.
pub fn table(evidence: &Evidence, runs: &[(Board, Run)]) -> Vec<Count> {
    let mut all: Vec<(Board, &Run)> = runs.iter().map(|(board, run)| (*board, run)).collect();
    if let Some(failed) = evidence.fault.run() {
        match failed.case.n() {
            Some(n) if !runs.is_empty() && n > runs.len() && n < LARGEST_PUBLISHED => {
                all.push((Board::empty(n as i32), failed));
            }
            _ => {}
        }
    }
    let mut counts = Vec::new();
    if all.iter().any(|(_, run)| super::output::is_beyond_any_search(run)) {
        return counts;
    }
    for (board, run) in all {
        let size = if evidence.problem.input == Input::Blocked {
            board.blocked.count_zeros()
        } else {
            board.n as u32
        };
        if !matches!(run.failure, None | Some(Failure::Wrong(_))) {
            continue;
        }
        if let Some(found) = count_of(run) {
            counts.push(Count { size, found, right: right(board), board });
        }
    }
    if counts.len() < 2 || counts.iter().all(|count| count.found == count.right) {
        counts.clear();
    }
    counts
}

/// Looks past the form of the answer, so that a wrong count shows beside a prompt or a bad board.
fn count_of(run: &Run) -> Option<u64> {
    if run.count.is_some() || run.answer.ends_with("...") {
        return run.count;
    }
    if let Some(listing) = super::boards::read(&run.answer) {
        return (!listing.is_flat).then_some(listing.boards.len() as u64);
    }
    let after_label = run.answer.trim_end().lines().next_back()?.rsplit(':').next()?;
    let mut numbers = after_label.split(|c: char| !c.is_ascii_digit() && c != '-');
    let number = numbers.find(|number| !number.is_empty())?.parse().ok()?;
    numbers.all(str::is_empty).then_some(number)
}

pub fn hints(evidence: &Evidence, runs: &[(Board, Run)], counts: &[Count]) -> Vec<Finding> {
    let mut findings = causes(counts, &evidence.statements);
    findings.extend(forgets_one(runs).map(|text| Kind::Symptom.says(text)));
    findings.extend(ignores_n(counts).map(|text| Kind::Guess.says(text)));
    findings.extend(outgrows_an_array(evidence, counts).map(|text| Kind::Lead.says(text)));
    findings
}

/// Whether the program gives the same count on every board.
pub fn are_constant(counts: &[Count]) -> bool {
    counts.len() > 2 && counts.iter().all(|count| count.found == counts[0].found)
}

/// Whether the counts are those of a search that soon finds every square taken. On the first
/// board such a search is still right, since it has no second queen to place there.
pub fn die_early(counts: &[Count]) -> bool {
    let [first, .., last] = counts else { return false };
    let are_few = counts.iter().all(|count| count.found <= count.right);
    are_few && first.found == first.right && 4 * last.found < last.right
}

/// Empty if no mistake fits, or too many do to name them all.
pub fn causes(counts: &[Count], statements: &[Statement]) -> Vec<Finding> {
    let mut mistakes = fitting(counts.iter().collect());
    if mistakes.is_empty() {
        // Programs often treat the smallest boards apart.
        let is_searched = |count: &&Count| count.board.n > 3 || count.found != count.right;
        mistakes = fitting(counts.iter().filter(is_searched).collect());
    }
    // A search that dies early, for any reason, counts only 0 and 1.
    let needs_sign = counts.iter().all(|count| count.found <= 1);
    let mut causes = Vec::new();
    for mistake in mistakes {
        if !needs_sign {
            causes.push(Kind::Guess.says(mistake.cause));
        } else if let Some(line) = mistake.sign.and_then(|sign| sign(statements)) {
            causes.push(Kind::Lead.at(vec![line], format!("check whether {}", mistake.cause)));
        }
    }
    if causes.len() > MOST_OF_A_KIND {
        causes.clear();
    }
    causes
}

pub fn fitting(counts: Vec<&Count>) -> Vec<&'static Mistake> {
    // A faulty search takes as long as its count is large.
    let is_quick = |count: &&Count| count.board.n <= LARGEST && count.found < 500_000;
    let small: Vec<&Count> = counts.iter().copied().filter(is_quick).collect();
    let fits = |mistake: &Mistake, counts: &[&Count]| {
        counts.len() >= FEWEST_COUNTS
            && !process::interrupted()
            && counts.iter().any(|count| count.found != count.right)
            && mistake
                .variants()
                .iter()
                .any(|variant| counts.iter().all(|count| variant(count.board) == count.found))
    };
    let searches = CATALOGUE.iter().filter(|mistake| fits(mistake, &small));
    let formulas = FORMULAS.iter().filter(|mistake| fits(mistake, &counts));
    searches.chain(formulas).collect()
}

fn ignores_n(counts: &[Count]) -> Option<String> {
    let always = counts.first()?.found;
    let n = (4..=LARGEST_PUBLISHED).find(|&n| published_count(n) == Some(always))?;
    let is_constant = counts.iter().all(|count| count.found == always && count.board.blocked == 0);
    if !is_constant || counts.len() < FEWEST_COUNTS {
        return None;
    }
    Some(format!("the search runs on a board of {n} whatever the input says"))
}

/// In C and C++ an index past the end of an array goes unnoticed.
fn outgrows_an_array(evidence: &Evidence, counts: &[Count]) -> Option<String> {
    let (last, small) = counts.split_last()?;
    let is_unchecked = matches!(evidence.language(), Some(LanguageId::C | LanguageId::Cpp));
    let fails_late = last.board.n > LARGEST && small.iter().all(|count| count.found == count.right);
    if !is_unchecked || !fails_late {
        return None;
    }
    let text =
        "only a larger board goes wrong; check whether an array is too small (the diagonals \
        need 2n - 1 places), a mask has too few bits, or a stored answer is mistyped";
    Some(text.into())
}

fn forgets_one(runs: &[(Board, Run)]) -> Option<String> {
    let [(Board { n: 1, .. }, first), rest @ ..] = runs else { return None };
    let is_right = |(board, run): &(Board, Run)| count_of(run) == Some(right(*board));
    let is_forgotten = count_of(first).is_none_or(|count| count == 0) && first.failure.is_some();
    if !is_forgotten || rest.len() < FEWEST_COUNTS || !rest.iter().all(is_right) {
        return None;
    }
    let last = runs.len();
    Some(format!(
        "n = 1 is forgotten: one queen on one square is a solution. The answers for 2 to {last} \
         are right"
    ))
}
