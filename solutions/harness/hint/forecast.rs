//! How long a later case would take, going by those that have passed.

use super::evidence::Evidence;
use crate::judge::endless::{fixed_cost, is_tiny};
use crate::judge::{Row, Run, Verdict};
use crate::problem::{CaseEntry, GROWTH};
use std::time::Duration;

/// A shorter time, in seconds, is lost in the noise of starting a process.
const SHORTEST: f64 = 0.004;
/// A warning needs a case that took this many seconds, and a forecast of this many times the limit.
const SHORTEST_TO_WARN: f64 = 0.2;
const WELL_OVER: f64 = 1.6;
/// A slow search may take this many times as long as its growth so far would have it.
const LEEWAY: f64 = 4.0;

pub struct Forecast {
    pub n: usize,
    pub seconds: f64,
}

/// A case that has passed, and its CPU time in seconds, less start-up.
#[derive(Clone, Copy)]
struct Passed {
    n: usize,
    seconds: f64,
}

struct Series {
    passed: Vec<Passed>,
    start_up: f64,
}

impl Series {
    /// The cases up to the first failure. `None` unless each has a size and a CPU time.
    fn of(cases: &[CaseEntry], rows: &[Row]) -> Option<Series> {
        let mut passed = Vec::new();
        for (case, row) in cases.iter().zip(rows) {
            if row.verdict != Verdict::Accepted {
                break;
            }
            passed.push(Passed { n: case.n?, seconds: row.usage.cpu?.as_secs_f64() });
        }
        let start_up = fixed_cost(&rows[..passed.len()]).as_secs_f64();
        for case in &mut passed {
            case.seconds -= start_up;
        }
        Some(Series { passed, start_up })
    }

    fn noise(&self) -> f64 {
        SHORTEST + self.start_up / 2.0
    }

    /// For each step in n. `None` if the earlier case is lost in the noise, or is not smaller.
    fn growth(&self, earlier: Passed, later: Passed) -> Option<f64> {
        if earlier.seconds <= self.noise() || earlier.n >= later.n {
            return None;
        }
        Some((later.seconds / earlier.seconds).powf(1.0 / (later.n - earlier.n) as f64))
    }
}

/// While the judging lasts: the first later case that will be well over the limit.
///
/// It must not alarm a program that will pass, so it takes the lower of the last two growths.
pub fn time_limit_ahead(cases: &[CaseEntry], rows: &[Row], limit: Duration) -> Option<Forecast> {
    let series = Series::of(cases, rows)?;
    let [.., first, second, last] = series.passed[..] else { return None };
    let has_failed = series.passed.len() < rows.len();
    // Only a search that visits every solution grows by a factor, and its sizes come in a row.
    let are_in_a_row = last.n == first.n + 2;
    if has_failed || !are_in_a_row || last.seconds < SHORTEST_TO_WARN {
        return None;
    }
    let growth = series.growth(first, second)?.min(series.growth(second, last)?);
    for n in cases[rows.len()..].iter().filter_map(|case| case.n) {
        let seconds = last.seconds * growth.powf(n as f64 - last.n as f64);
        if seconds > WELL_OVER * limit.as_secs_f64() {
            return Some(Forecast { n, seconds });
        }
    }
    None
}

/// What the finished cases say of a time limit.
pub enum Trend {
    /// They were growing toward it. The forecast is for the largest case.
    Growing(Forecast),
    /// They were far too quick for a slow search to explain it.
    Jump,
    Unknown,
}

pub fn trend(evidence: &Evidence) -> Trend {
    // A race keeps no rows, and its TLE is a verdict only after such a jump or on a tiny board.
    let is_tiny = evidence.fault.run().is_some_and(|failed| is_tiny(failed.case.n()));
    if evidence.rows.is_empty() && !is_tiny {
        return Trend::Jump;
    }
    trend_of_the_rows(evidence).unwrap_or(Trend::Unknown)
}

fn trend_of_the_rows(evidence: &Evidence) -> Option<Trend> {
    let largest = evidence.cases.iter().filter_map(|case| case.n).max()?;
    let failed = evidence.fault.run()?;
    let failed_n = failed.case.n()?;
    let series = Series::of(evidence.cases, evidence.rows)?;
    let [.., earlier, last] = series.passed[..] else { return None };
    if earlier.n >= last.n || last.n >= failed_n {
        return None;
    }
    let growth = series.growth(earlier, last).unwrap_or(GROWTH).max(GROWTH);
    let at_failure = last.seconds.max(series.noise()) * growth.powf((failed_n - last.n) as f64);
    if LEEWAY * at_failure + series.start_up <= time_spent(failed) {
        return Some(Trend::Jump);
    }
    if last.seconds < series.noise() {
        return None;
    }
    let seconds =
        at_failure.max(time_spent(failed)) * growth.powf(largest as f64 - failed_n as f64);
    Some(Trend::Growing(Forecast { n: largest, seconds }))
}

/// The seconds of CPU time that it had when it was stopped.
pub fn time_spent(run: &Run) -> f64 {
    run.usage.cpu.unwrap_or_default().min(run.limits.cpu).as_secs_f64()
}
