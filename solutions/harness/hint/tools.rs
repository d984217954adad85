//! What the compiler and the sanitizers say of one of the user's lines.

use super::evidence::Evidence;
use super::indices::BadIndex;
use super::searches::Board;
use super::{Finding, Kind::Fact};
use crate::judge::{Failure, Run, Verdict};
use crate::language::{LanguageId, Mode};

const NO_RETURN: &str = "a function can end here without `return`, which C++ does not allow";

/// The words of GCC's and Clang's warnings that nearly always mean a bug, and what they mean.
const BUGS: [(&[&str], &str); 7] = [
    (&["[-Wunused-value]", "[-Wunused-comparison]"], "this has no effect"),
    (
        &["assignment used as truth value", "assignment as a condition"],
        "this condition assigns with `=`, where `==` compares",
    ),
    (&["[-Wuninitialized]"], "a variable is read before it has a value"),
    (&["[-Wempty-body]"], "a `;` ends this `if`, so it guards nothing"),
    (&["non-void function", "returning non-void"], NO_RETURN),
    (&["self-comparison"], "something is compared with itself"),
    (
        &[
            "expects argument of type 'int*'",
            "expects argument of type 'int *'",
            "specifies type 'int *'",
        ],
        "scanf needs the address of an int, as in `&n`",
    ),
];

/// For C and C++.
pub fn of_checked_build(evidence: &Evidence, runs: &[(Board, Run)]) -> Vec<Finding> {
    let Some(failed) = evidence.fault.run() else { return Vec::new() };
    let Some(checked) = evidence.program.with_checks(evidence.submission) else {
        return Vec::new();
    };
    let warnings = checked.warnings().lines();
    let mut facts: Vec<Finding> = warnings.filter_map(|line| warning(evidence, line)).collect();
    // A run that passed a limit would only do so again.
    let can_rerun = matches!(failed.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    // Where the site has the sanitizers, their report is the verdict.
    if can_rerun && evidence.options().is_some_and(|options| !options.is_sanitized) {
        evidence.renew_budget();
        for run in runs.iter().map(|(_, run)| run).chain([failed]) {
            let Some(rerun) = evidence.rerun(&*checked, run.case.clone(), Mode::Usual) else {
                break;
            };
            if rerun.verdict() == Verdict::RuntimeError {
                facts.extend(bad_index(evidence, &rerun));
                break;
            }
        }
    }
    facts
}

fn warning(evidence: &Evidence, said: &str) -> Option<Finding> {
    let (place, message) = said.split_once(": warning: ")?;
    let is_users =
        ["Main.", "Solution."].iter().any(|file| place.trim_start_matches("./").starts_with(file));
    if !is_users {
        return None;
    }
    let line: usize = place.split(':').nth(1)?.parse().ok()?;
    let (_, meaning) =
        BUGS.iter().find(|(phrases, _)| phrases.iter().any(|phrase| message.contains(phrase)))?;
    // `for (i; ...)` and `while (bit = free & -free)` are matters of style.
    let is_in_loop_head =
        evidence.statements.iter().any(|head| head.line == line && head.is_loop());
    let is_style = is_in_loop_head && !message.contains("uninitialized");
    // In C, a missing value does no harm until it is used.
    let is_harmless = *meaning == NO_RETURN && evidence.language() == Some(LanguageId::C);
    if is_style || is_harmless {
        return None;
    }
    Some(Fact.at(vec![line], format!("the compiler warns that {meaning}")))
}

fn bad_index(evidence: &Evidence, run: &Run) -> Option<Finding> {
    let Some(Failure::Caught(caught)) = &run.failure else { return None };
    let line = caught.line()?;
    let (_, what) = caught.what.split_once(": ")?;
    let index = BadIndex::of(&caught.what)?;
    let fault = if index == BadIndex::Negative { "below 0" } else { "out of range" };
    let board = run.case.n().map(|n| format!(" at n = {n}")).unwrap_or_default();
    let causes = index.causes(evidence, Some(line));
    Some(Fact.at(
        vec![line],
        format!("an index is {fault}{board}: {causes}. A sanitizer reports: {what}"),
    ))
}
