//! From a failure to advice. A wrong hint is worse than none, so each one waits for its evidence.

mod boards;
mod catalogue;
mod counts;
mod crashes;
mod evidence;
mod languages;
mod names;
mod output;
mod searches;
mod speed;
mod variants;
mod words;

pub use counts::Count;
pub use evidence::Evidence;
#[cfg(test)]
pub use evidence::Suspect;
pub use names::{clashes, written_for};

use crate::judge::submission::starter::is_unchanged;
use crate::judge::Verdict;

#[derive(Default)]
pub struct Diagnosis {
    /// The program's counts beside the right ones. Empty unless some are wrong.
    pub counts: Vec<Count>,
    /// The mistakes that give those counts, the likeliest first.
    pub causes: Vec<&'static str>,
    /// Whether mistakes that we do not know could well give them too.
    pub may_be_other: bool,
    /// Each is about another fault. A command in one stands in backticks.
    pub hints: Vec<String>,
}

/// May run the program again, to test a suspicion.
pub fn diagnose(evidence: &Evidence) -> Diagnosis {
    if let Some(hint) = names::hint(evidence) {
        return Diagnosis { hints: vec![hint], ..Diagnosis::default() };
    }
    let mut hints = languages::hints(evidence);
    let is_method = evidence.problem.method.is_some();
    let of_output = output::hint(evidence);
    // These counts say nothing of the search: the input is not read, or the result not returned.
    let is_cut_off = !hints.is_empty() || (is_method && of_output.is_some());
    if hints.is_empty() {
        hints.extend(crashes::hint(evidence));
        hints.extend(of_output);
    }
    if hints.is_empty() && evidence.fault.verdict() == Verdict::TimeLimit {
        hints = speed::hints(evidence);
    }
    let runs = counts::rerun(evidence);
    let counts = counts::table(evidence, &runs);
    if is_cut_off || is_unchanged(evidence.submission, evidence.problem) {
        return Diagnosis { counts, hints, ..Diagnosis::default() };
    }
    hints.extend(counts::forgets_one(&runs));
    hints.extend(boards::hints(evidence, &runs));
    let causes = counts::causes(&counts);
    if causes.is_empty() {
        hints.extend(counts::outgrows_an_array(evidence, &counts));
    }
    Diagnosis { may_be_other: counts::say_little(&counts), causes, counts, hints }
}
