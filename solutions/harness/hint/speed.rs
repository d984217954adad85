//! After a TLE: how far over the limit it is, and the steps to a search that fits.

use super::evidence::Evidence;
use crate::judge::{Bundled, Failure, Verdict};
use crate::language::{LanguageId, LANGUAGES};
use crate::problem::{Goal, Input};
use crate::process::Limit;
use crate::wording;
use std::time::Duration;

/// A backtracking search takes about this many times longer for each step in n.
const USUAL_GROWTH: f64 = 6.0;
/// A shorter time, in seconds, is lost in the noise of starting a process.
const SHORTEST: f64 = 0.004;
/// Up to this n even a poor search ends within a second, in any language.
const SMALL: usize = 5;
/// How programs take the lowest bit of a mask, with the spaces left out.
const BIT_TRICKS: [&str; 6] = ["&-", "&(-", "&~(", "wrapping_neg", "lowestOneBit", "&^"];

pub fn hints(evidence: &Evidence) -> Vec<String> {
    let (Some(failed), Some(Failure::Over(Limit::Cpu))) =
        (evidence.fault.run(), evidence.failure())
    else {
        return Vec::new();
    };
    let (problem, n) = (evidence.problem, failed.case.n());
    if problem.goal == Goal::FindOne || problem.input == Input::Blocked {
        // The time for one board follows no rule. A case that passed shows that the search ends.
        let has_passed = evidence.rows.iter().any(|row| row.verdict == Verdict::Accepted);
        let ours = Bundled::to_suggest(problem, None);
        let is_wanted = (has_passed || evidence.cases.len() == 1) && problem.goal == Goal::FindOne;
        return match ours {
            Ok(ours) if is_wanted => {
                vec![step(evidence, ours, &format!("{} fits the site's limit", ours.name))]
            }
            _ => Vec::new(),
        };
    }
    let largest = evidence.cases.iter().filter_map(|case| case.n).max();
    let mut hints = Vec::new();
    if let Some((largest, time)) = largest.and_then(|it| Some((it, forecast(evidence, it)?))) {
        let (time, limit) = (wording::rough_time(time), wording::limit(failed.limits.cpu));
        hints.push(format!(
            "going by the finished cases, n = {largest} would take about {time}; the \
             limit is {limit}"
        ));
    } else if n.is_some_and(|n| n <= SMALL) {
        if failed.limits.cpu >= Duration::from_secs(1) && !evidence.text.is_empty() {
            hints.push(
                "a board this small takes no time, so a loop or the recursion never ends".into(),
            );
        }
        return hints;
    }
    hints.extend(steps(evidence));
    hints
}

/// From the nearest to the furthest, leaving out those that the program has taken.
fn steps(evidence: &Evidence) -> Vec<String> {
    let (problem, own) = (evidence.problem, evidence.submission.approach().map(|it| it.name()));
    let code = evidence.text.replace(' ', "");
    let has_masks = BIT_TRICKS.iter().any(|trick| code.contains(trick))
        || own.is_some_and(|name| ["bitmask", "mirror", "symmetry"].contains(&name));
    if own.is_some_and(|name| ["colorsplit", "simd", "table"].contains(&name)) {
        return Vec::new();
    }
    // C++ is the nearest to the languages that have no port.
    let nearest = LANGUAGES.iter().copied().filter(|it| it.id == LanguageId::Cpp);
    let languages: Vec<_> = evidence
        .submission
        .language()
        .into_iter()
        .chain(nearest)
        .chain(LANGUAGES.first().copied())
        .collect();
    let advise = |name: &str, advice: &str| {
        let ours =
            languages.iter().find_map(|language| Bundled::find(name, language, problem).ok())?;
        Some(step(evidence, ours, advice))
    };
    let mut steps = Vec::new();
    if !has_masks && own != Some("flags") {
        steps.extend(advise(
            "flags",
            "if checking a square takes a loop or a search, keep a boolean for each \
             column and diagonal instead",
        ));
    }
    if !has_masks {
        steps.extend(advise(
            "bitmask",
            "bit masks skip the attacked squares without looking at them",
        ));
    }
    let is_python = evidence.language() == Some(LanguageId::Python);
    if is_python && LANGUAGES.iter().any(|it| it.id == LanguageId::Pypy && problem.takes(it)) {
        steps.push(
            "PyPy runs such loops several times faster, if the site offers it: `--lang pypy`"
                .into(),
        );
    }
    if has_masks || is_python || evidence.language() == Some(LanguageId::Pypy) {
        steps.extend(advise(
            "colorsplit",
            "the colour split is another method, with far less to search",
        ));
    }
    steps
}

fn step(evidence: &Evidence, ours: Bundled, advice: &str) -> String {
    let (name, language, problem) = (ours.name, ours.language.name, evidence.problem.name);
    format!("{advice}: `queens export {name} --lang {language} --problem {problem}`")
}

/// In seconds. `None` unless the finished cases were growing toward the limit: an endless loop is
/// no slow search.
fn forecast(evidence: &Evidence, largest: usize) -> Option<f64> {
    let failed = evidence.fault.run()?;
    let (failed_n, limit) = (failed.case.n()? as f64, failed.limits.cpu.as_secs_f64());
    let finished = evidence.cases.iter().zip(evidence.rows);
    let finished: Vec<(f64, f64)> = finished
        .take_while(|(_, row)| row.verdict == Verdict::Accepted)
        .filter_map(|(case, row)| Some((case.n? as f64, row.usage.cpu?.as_secs_f64())))
        .collect();
    let [.., (earlier_n, earlier), (last_n, last)] = finished[..] else { return None };
    let start_up = finished.iter().map(|&(_, time)| time).fold(f64::MAX, f64::min);
    let (earlier, last, noise) = (earlier - start_up, last - start_up, SHORTEST + start_up / 2.0);
    if last < noise || earlier_n >= last_n || last_n >= failed_n {
        return None;
    }
    let measured = (last / earlier).powf(1.0 / (last_n - earlier_n));
    let growth = if earlier > noise { measured.max(USUAL_GROWTH - 1.0) } else { USUAL_GROWTH };
    let at_failure = last * growth.powf(failed_n - last_n);
    (4.0 * at_failure + start_up > limit)
        .then(|| at_failure.max(limit) * growth.powf(largest as f64 - failed_n))
}
