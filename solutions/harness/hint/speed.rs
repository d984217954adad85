//! After a TLE: how far over the limit it is, and the steps to a search that fits.

use super::evidence::Evidence;
use super::forecast::{time_spent, trend, Forecast, Trend};
use super::signs::diagonal_arrays;
use super::{Finding, Kind};
use crate::judge::endless::{is_tiny, LONG_ON_A_TINY_BOARD};
use crate::judge::Failure;
use crate::language::outline::Statement;
use crate::language::{LanguageId, CPP, RUST};
use crate::problem::{Goal, Input};
use crate::process::Limit;
use crate::submission::export::export_named;
use crate::submission::Named;
use crate::wording;

/// How programs take the lowest bit of a mask, or shift a mask a row on, without the spaces.
const BIT_TRICKS: [&str; 10] =
    ["&-", "&(-", "&~(", "wrapping_neg", "lowestOneBit", "&^", ")<<1", ")>>1", "bit_length", "ctz"];

const AFTER_A_JUMP: &str = "the board before took far less time, and a usual search does not grow \
    so fast: a loop or the recursion may never end at this n";
const ON_A_TINY_BOARD: &str = "a usual search takes no time on so small a board: a loop or the \
    recursion may never end, or the program may search other boards than that of its input";

pub fn hints(evidence: &Evidence) -> Vec<Finding> {
    advice(evidence).into_iter().map(|text| Kind::Symptom.says(text)).collect()
}

fn advice(evidence: &Evidence) -> Vec<String> {
    let Some(failed) = evidence.fault.run() else { return Vec::new() };
    if !matches!(failed.failure, Some(Failure::Over(Limit::Cpu))) {
        return Vec::new();
    }
    // The time for one board follows no rule.
    if evidence.problem.goal == Goal::FindOne || evidence.problem.input == Input::Blocked {
        return pypy(evidence).into_iter().chain(our_solution(evidence)).collect();
    }
    let mut hints = Vec::new();
    match trend(evidence) {
        Trend::Growing(Forecast { n, seconds }) => {
            let time = wording::rough_time(seconds);
            let limit = wording::limit(failed.limits.cpu);
            hints.push(format!(
                "going by the finished cases, n = {n} would take about {time}; the limit is {limit}"
            ));
        }
        Trend::Jump => return vec![AFTER_A_JUMP.into()],
        Trend::Unknown if is_tiny(failed.case.n()) => {
            let is_long = time_spent(failed) >= LONG_ON_A_TINY_BOARD.as_secs_f64();
            if is_long && !evidence.text.is_empty() {
                hints.push(ON_A_TINY_BOARD.into());
            }
            return hints;
        }
        Trend::Unknown => {}
    }
    hints.extend(pypy(evidence));
    hints.extend(steps(evidence));
    hints
}

fn pypy(evidence: &Evidence) -> Option<String> {
    // The sites that want a whole program are those that have PyPy.
    if evidence.language() != Some(LanguageId::Python) || evidence.problem.method.is_some() {
        return None;
    }
    Some("submit it as PyPy, which needs no edit and runs such loops several times faster: `--lang pypy`".into())
}

/// For a problem that wants any one solution. A case that passed shows that the search ends.
fn our_solution(evidence: &Evidence) -> Option<String> {
    let may_end = evidence.has_passed() || evidence.cases.len() == 1;
    if !may_end || evidence.problem.goal != Goal::FindOne {
        return None;
    }
    let ours = Named::to_suggest(evidence.problem, None).ok()?;
    Some(step(evidence, ours, &format!("{} fits the site's limit", ours.name)))
}

/// From the nearest to the furthest, leaving out those that the program has taken.
fn steps(evidence: &Evidence) -> Vec<String> {
    let problem = evidence.problem;
    let code: String = evidence.statements.iter().map(Statement::squeezed).collect();
    let has_masks = BIT_TRICKS.iter().any(|trick| code.contains(trick));
    let has_flags =
        evidence.statements.iter().any(|statement| diagonal_arrays(statement).next().is_some());
    // Only a check against each earlier queen needs the distance between two.
    let has_loop = evidence.words.has_any(&["abs", "abs_diff", "Abs"]);
    if is_our_colour_split(evidence) {
        return Vec::new();
    }
    // C++ is the nearest to the languages that have no port.
    let languages = [evidence.submission.language(), Some(CPP), Some(RUST)];
    let advise = |name: &str, advice: &str| {
        let ours = languages
            .iter()
            .flatten()
            .find_map(|language| Named::find(name, language, problem).ok())?;
        Some(step(evidence, ours, advice))
    };
    let is_python = matches!(evidence.language(), Some(LanguageId::Python | LanguageId::Pypy));
    let mut steps = Vec::new();
    if has_loop && !has_masks && !has_flags {
        steps.extend(advise(
            "flags",
            "check a square without a loop, by a boolean for each column and diagonal",
        ));
    }
    if !has_masks {
        steps.extend(advise(
            "bitmask",
            "bit masks skip the attacked squares without a look at them",
        ));
    }
    if has_masks || is_python {
        steps.extend(advise(
            "colorsplit",
            "the colour split has far less to search than backtracking",
        ));
    }
    steps
}

/// Whether any other code splits the colours, we cannot tell.
fn is_our_colour_split(evidence: &Evidence) -> bool {
    let Some(language) = evidence.submission.language() else { return false };
    let Ok(named) = Named::find("colorsplit", language, evidence.problem) else { return false };
    export_named(named, evidence.problem).is_ok_and(|text| text.trim() == evidence.text.trim())
}

fn step(evidence: &Evidence, ours: &Named, advice: &str) -> String {
    let name = &ours.name;
    let language = ours.language.name;
    let problem = evidence.problem.name;
    format!("{advice}: `queens export {name} --lang {language} --problem {problem}`")
}
