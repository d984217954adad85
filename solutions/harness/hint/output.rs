//! The mistakes that show in the form of an answer.

use super::evidence::Evidence;
use super::searches::Board;
use super::{Finding, Kind};
use crate::judge::{Run, Verdict};
use crate::language::outline::last_name;
use crate::language::Returns;
use crate::problem::Goal;
use crate::wording::shorten;

pub fn hint(evidence: &Evidence, runs: &[(Board, Run)]) -> Option<Finding> {
    let run = evidence.fault.run().filter(|run| run.verdict() == Verdict::WrongAnswer)?;
    if let Some(method) = &evidence.problem.method {
        return returned(evidence, run, method.returns).map(|text| Kind::Obstacle.says(text));
    }
    if let Some(finding) = character(run) {
        return Some(finding);
    }
    let symptom = printed(evidence, run).map(String::from).or_else(|| extra_text(evidence, run));
    let runs: Vec<&Run> = runs.iter().map(|(_, run)| run).chain([run]).collect();
    let symptom = symptom.or_else(|| more_than_one_number(evidence, &runs));
    let symptom = symptom.map(|text| Kind::Symptom.says(text));
    boards_for_count(evidence, &runs).or(symptom).or_else(|| digits_run_together(&runs))
}

fn character(run: &Run) -> Option<Finding> {
    let count: u32 = run.case.expected.trim().parse().ok()?;
    let character = char::from_u32(count)?;
    if run.answer.trim() != character.to_string() {
        return None;
    }
    Some(Kind::Obstacle.says(format!(
        "it writes the character whose code is {count}, in place of that number: turn the count \
         into text first"
    )))
}

/// Whether it prints a number that is above all the ways to put n queens on n x n squares.
pub fn is_beyond_any_search(run: &Run) -> bool {
    let n = run.case.n().unwrap_or(0) as f64;
    let digits = run.answer.trim().trim_end_matches("...");
    if n <= 3.0 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    digits.parse().is_ok_and(|number: f64| number > (n * n).powf(n))
}

fn digits_run_together(runs: &[&Run]) -> Option<Finding> {
    let run = runs.iter().find(|run| is_beyond_any_search(run))?;
    Some(Kind::Lead.says(format!(
        "at n = {} it prints {}, which no search could count: more than the count may be printed",
        run.case.n()?,
        shorten(run.answer.trim(), 30)
    )))
}

fn printed(evidence: &Evidence, run: &Run) -> Option<&'static str> {
    let answer = run.answer.trim();
    let expected = run.case.expected.trim();
    Some(match answer {
        "" if evidence.words.has_any(&["BufferedWriter", "PrintWriter", "NewWriter"])
            && !evidence.words.has_any(&["flush", "Flush", "bw close"]) =>
        {
            "nothing is printed; check that you flush the buffered writer before the end"
        }
        "" if evidence.text.is_empty() => return None,
        "" => {
            "nothing is printed for this input: the line that prints is missing or is not \
             reached, or its buffer is not flushed"
        }
        "None" | "undefined" => {
            "it prints what a function without `return` gives: return the count from it, \
             or print the variable that holds the count"
        }
        "NaN" => {
            "NaN comes from adding `undefined`: the count has no first value, or a call \
             returns nothing"
        }
        "True" | "False" | "true" | "false" => {
            "it prints whether there is a solution, where the problem asks for the answer \
             itself"
        }
        _ if answer == expected => {
            "the answer is right, but a space or an empty line stands before it"
        }
        _ if answer.strip_suffix(".0") == Some(expected) => {
            "the count is printed as a decimal: keep it an integer, as with // for /"
        }
        _ => return None,
    })
}

/// Whether the right count stands on a line of its own, or ends the output.
fn has_the_count(run: &Run) -> bool {
    let expected = run.case.expected.trim();
    last_name(&run.answer) == expected || run.answer.lines().any(|line| line.trim() == expected)
}

/// Where one number is wanted, it prints as many lines for each solution as for any other.
fn boards_for_count(evidence: &Evidence, runs: &[&Run]) -> Option<Finding> {
    let mut telling = 0;
    for run in runs.iter().filter(|run| !run.answer.ends_with("...")) {
        let lines = run.answer.lines().filter(|line| !line.trim().is_empty()).count();
        let solutions: usize = run.case.expected.trim().parse().ok()?;
        if !lines.is_multiple_of(solutions) {
            return None;
        }
        if solutions > 1 && lines > 0 && !has_the_count(run) {
            telling += 1;
        }
    }
    if telling < 2 || evidence.problem.goal != Goal::Count {
        return None;
    }
    let text = "it prints something for each solution, such as its board, and not the count: \
        count the solutions, and print that one number after the search";
    Some(Kind::Obstacle.says(text))
}

fn more_than_one_number(evidence: &Evidence, runs: &[&Run]) -> Option<String> {
    let is_wordy = |run: &&&Run| {
        let is_number =
            !run.answer.trim().contains(|c: char| c.is_whitespace() || c.is_alphabetic());
        !is_number && run.verdict() == Verdict::WrongAnswer && !run.answer.ends_with("...")
    };
    // On the largest board, a right count is least likely to be there by chance.
    let wordy = runs.iter().filter(is_wordy).max_by_key(|run| run.case.n())?;
    let board = wordy.case.n().map(|n| format!(" at n = {n}")).unwrap_or_default();
    let text = if has_the_count(wordy) {
        "more is printed than the count: print it once, after the search, and nothing else".into()
    } else {
        format!("the output{board} is not what the site wants, which is one number: the count")
    };
    (evidence.problem.goal == Goal::Count && wordy.case.expected.trim().parse::<u64>().is_ok())
        .then_some(text)
}

/// The output starts with a string from the source, such as a prompt.
fn extra_text(evidence: &Evidence, run: &Run) -> Option<String> {
    let start = run.answer.trim_start().split(|c: char| c == '\n' || c.is_ascii_digit()).next()?;
    let start = start.trim_end_matches([' ', '-']);
    let stands_after = |code: &str| {
        let is_quoted = |quote: &char| evidence.text.contains(&format!("{code}{quote}{start}"));
        !start.is_empty() && ['"', '\''].iter().any(is_quoted)
    };
    Some(if stands_after("input(") {
        "the prompt of input(...) is part of the output: call input() with nothing in it".into()
    } else if stands_after("") {
        let start = shorten(start, 40);
        format!("\"{start}\" is part of the output: print only the answer, with no prompt or label")
    } else {
        return None;
    })
}

fn returned(evidence: &Evidence, run: &Run, returns: Returns) -> Option<String> {
    let printed = &run.end_of_debug_prints;
    let has_printed = match returns {
        Returns::Count => printed.split_whitespace().next_back() == Some(run.case.expected.trim()),
        Returns::Boards => printed.contains('Q'),
        Returns::Positions => printed.contains('['),
    };
    let noun = if returns == Returns::Count { "the count" } else { "the boards" };
    match run.answer.trim() {
        // One that has passed a case does return its answers.
        "null" | "undefined" | "[]" | "0" if has_printed && !evidence.has_passed() => {
            Some(format!("return {noun}; what the method prints is not judged"))
        }
        "null" | "undefined" => Some(format!("the method ends without returning {noun}")),
        answer if answer.starts_with('[') && returns == Returns::Count => {
            Some("the method returns a list, where the site wants a number: the count".into())
        }
        answer if is_a_number_in_quotes(answer) && returns == Returns::Count => Some(
            "the method returns text, where the site wants a number: return the count itself"
                .into(),
        ),
        "true" | "false" => {
            Some(format!("the method returns whether there is a solution, not {noun}"))
        }
        _ => None,
    }
}

/// Python's driver also puts quotes round an object that JSON does not have.
fn is_a_number_in_quotes(answer: &str) -> bool {
    answer.starts_with('"') && answer.trim_matches('"').parse::<u64>().is_ok()
}
