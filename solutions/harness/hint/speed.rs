//! After a TLE: how far over the limit it is, and what would fit.

use super::Evidence;
use crate::judge::Bundled;
use crate::judge::{Failure, Verdict};
use crate::language::LanguageId;
use crate::process::Limit;
use crate::wording;

/// A backtracking search takes about this many times longer for each step in n.
const USUAL_GROWTH: f64 = 6.0;
/// A shorter time, in seconds, is lost in the noise of starting a process.
const SHORTEST: f64 = 0.004;

pub fn hints(evidence: &Evidence) -> Option<Vec<String>> {
    let Evidence { problem, submission, .. } = *evidence;
    let Some(Failure::Over(Limit::Cpu)) = evidence.failure() else { return None };
    let failed = evidence.fault.run()?;
    let mut hints = Vec::new();
    let is_a_count = problem.checker.count_in(&failed.case.expected).is_some();
    if is_a_count {
        let largest = evidence.cases.iter().filter_map(|case| case.n).max()?;
        let time = wording::rough_time(forecast(evidence, largest)?);
        let limit = wording::limit(failed.limits.cpu);
        hints.push(format!("going by the finished cases, n = {largest} would take about {time}; the limit is {limit}"));
    } else {
        // The time for one placement follows no rule. A case that passed shows that the search ends.
        evidence.rows.iter().find(|row| row.verdict == Verdict::Accepted)?;
    }

    let language = submission.language();
    let is_other = |ours: &Bundled| submission.approach().is_none_or(|it| it.name() != ours.name);
    if let Some(ours) = Bundled::to_suggest(problem, language).filter(is_other) {
        let (name, language) = (ours.name, ours.language.name);
        let command = format!("queens export {name} --lang {language} --problem {}", problem.name);
        hints.push(format!("{name} fits the site's limit: {command}"));
    }
    if is_a_count && language.is_some_and(|language| language.id == LanguageId::Python) {
        hints.push(
            "PyPy runs such loops several times faster, if the site offers it: --lang pypy".into(),
        );
    }
    Some(hints)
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
