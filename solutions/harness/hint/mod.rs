//! From a failure to advice. A wrong hint is worse than none, so each one waits for its evidence.
//!
//! Each module gathers findings of its own. `rank` alone decides which of them are shown.

pub mod boards;
pub mod catalogue;
pub mod counts;
mod crashes;
mod evidence;
pub mod forecast;
mod indices;
mod input;
mod languages;
mod marker;
mod marks;
mod names;
mod output;
pub mod searches;
mod sharing;
mod signs;
mod speed;
mod tools;
mod unreached;
pub mod variants;

pub use counts::Count;
pub use evidence::Evidence;
#[cfg(test)]
pub use evidence::Suspect;

use crate::language::outline::{recursions, Statement};
use crate::language::LanguageId;
use crate::submission::starter::is_unchanged;

const MOST_OF_A_KIND: usize = 4;

#[derive(Default)]
pub struct Diagnosis {
    /// In the order of their kinds.
    pub findings: Vec<Finding>,
    /// The program's counts beside the right ones. Empty unless some are wrong.
    pub counts: Vec<Count>,
    /// Whether the counts are wrong, and there is no finding at all.
    pub is_unexplained: bool,
}

#[derive(PartialEq)]
pub struct Finding {
    pub kind: Kind,
    /// The user's lines that it is about, if we know them.
    pub lines: Vec<usize>,
    /// A command in it stands in backticks.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The search is not run on the input, or its result does not arrive. Nothing else can be told.
    Obstacle,
    /// A compiler, a sanitizer or a crash names a fault.
    Fact,
    /// Lines that a traced run never reached.
    Unreached,
    /// What a run showed: in its output, its crash or its time.
    Symptom,
    /// A faulty search of ours gives the same counts.
    Guess,
    /// Something to check, which we read in the source, and which the counts or a crash agree with.
    Lead,
}

impl Kind {
    fn at(self, lines: Vec<usize>, text: impl Into<String>) -> Finding {
        Finding { kind: self, lines, text: text.into() }
    }

    fn says(self, text: impl Into<String>) -> Finding {
        self.at(Vec::new(), text)
    }
}

/// May run the program again, to test a suspicion.
pub fn diagnose(evidence: &Evidence) -> Diagnosis {
    let mut findings = match marker::hint(evidence).or_else(|| names::hint(evidence)) {
        Some(finding) => vec![finding],
        None => languages::hints(evidence),
    };
    // These are all obstacles, past which reruns would only cost time.
    if !findings.is_empty() {
        return rank(findings, Vec::new());
    }
    let runs = counts::rerun(evidence);
    let counts = counts::table(evidence, &runs);
    if is_unchanged(evidence.submission, evidence.problem) {
        return Diagnosis { counts, ..Diagnosis::default() };
    }
    findings.extend(output::hint(evidence, &runs));
    findings.extend(crashes::hint(evidence).or_else(|| indices::hint(evidence)));
    findings.extend(input::hint(evidence, &counts));
    let facts = tools::of_checked_build(evidence, &runs);
    // Beside a fault, a time limit says nothing about the search unless its times were growing.
    if facts.is_empty() || matches!(forecast::trend(evidence), forecast::Trend::Growing(_)) {
        findings.extend(speed::hints(evidence));
    }
    findings.extend(boards::hints(evidence, &runs));
    findings.extend(facts);
    findings.extend(counts::hints(evidence, &runs, &counts));
    findings.extend(unreached::hint(evidence, &runs));
    if counts::die_early(&counts) {
        if let Some(language) = evidence.language() {
            let mut leads = read_source(&evidence.statements, language);
            // The catalogue may have said more of the same line.
            leads.retain(|lead| !findings.iter().any(|other| is_same_lead(other, lead)));
            findings.extend(leads);
        }
    }
    rank(findings, counts)
}

fn is_same_lead(one: &Finding, other: &Finding) -> bool {
    one.kind == Kind::Lead && !one.lines.is_empty() && other.lines.starts_with(&one.lines)
}

fn rank(mut findings: Vec<Finding>, mut counts: Vec<Count>) -> Diagnosis {
    let has = |kind| findings.iter().any(|finding| finding.kind == kind);
    let mut last_shown = Kind::Lead;
    if has(Kind::Obstacle) {
        last_shown = Kind::Obstacle;
        counts.clear();
    } else if has(Kind::Fact) {
        last_shown = Kind::Symptom;
    } else if has(Kind::Guess) {
        last_shown = Kind::Guess;
    }
    findings.retain(|finding| finding.kind <= last_shown);
    findings.sort_by_key(|finding| finding.kind);
    let mut shown: Vec<Finding> = Vec::new();
    for finding in findings {
        let of_its_kind = shown.iter().filter(|other| other.kind == finding.kind).count();
        let has_room = of_its_kind < MOST_OF_A_KIND || finding.kind == Kind::Symptom;
        if has_room && !shown.contains(&finding) {
            shown.push(finding);
        }
    }
    Diagnosis { is_unexplained: shown.is_empty() && !counts.is_empty(), findings: shown, counts }
}

/// Each of these faults makes a search die early.
pub fn read_source(statements: &[Statement], language: LanguageId) -> Vec<Finding> {
    let mut leads = Vec::new();
    leads.extend(sharing::shared_rows(statements, language));
    for recursion in recursions(statements) {
        leads.extend(sharing::shared_variable(&recursion, language));
        leads.extend(marks::never_undone(statements, &recursion));
        leads.extend(marks::undone_elsewhere(&recursion));
    }
    leads
}
