//! What a race has found for one n, and who ranks where.

use super::agreement::Split;
use super::difference::TooShort;
use super::timing::median;
use super::{
    Check, ChosenSize, Clock, Difference, Doubt, Measure, Scope, Statistics, Timing, Warming, Work,
};
use crate::error::{Error, Result};
use crate::judge::endless::Parts;
use crate::judge::{Fault, Verdict};
use crate::submission::Submission;
use std::rc::Rc;
use std::time::Duration;

/// Ratios are to this approach, where it has a time.
const YARDSTICK: &str = "bitmask";
/// Reading the clocks takes about a microsecond, and a cold cache several.
const SHORTEST_RANKED: Duration = Duration::from_micros(20);

/// The results for one n, in the order in which the contestants were given.
#[derive(Clone)]
pub struct SizeResults<'a> {
    pub n: usize,
    /// Why the race is at this n, if that was our choice.
    pub chosen: Option<ChosenSize>,
    pub warming: Warming,
    /// Whether the placements were counted.
    pub shows_work: bool,
    /// Whether they ran as Cargo built them, and not as the site would.
    pub are_built_in: bool,
    /// Whether the site builds one of them with sanitizers.
    pub has_sanitizers: bool,
    pub entries: Vec<Entry<'a>>,
}

#[derive(Clone)]
pub struct Entry<'a> {
    pub submission: &'a Submission,
    /// Whether others are in another language.
    pub names_language: bool,
    pub check: Check,
    pub outcome: Outcome,
    pub measure: Measure,
    /// Whether its process spends what its call saves on another's.
    pub works_outside_its_call: bool,
    /// The runs of a program in its language that does nothing.
    pub empty_runs: Vec<Timing>,
    /// Counted only on request, and only if it has a time.
    pub work: Option<Work>,
}

#[derive(Clone)]
pub enum Outcome {
    Timed(Vec<Timing>),
    /// At this size, or on a small case before the race.
    Failed(Rc<Fault>),
    /// Being slow is a result of the race, not a fault.
    TimedOut {
        limit: Duration,
    },
    /// Its tools do not work, for this reason.
    Unavailable(String),
    TooLarge {
        max_n: usize,
    },
    TimedOutEarlier {
        n: usize,
    },
}

impl Outcome {
    /// Turns the error of one contestant into a value, so that the race can go on.
    pub(super) fn of_error(error: Error) -> Result<Outcome> {
        if error.ends_the_command() {
            return Err(error);
        }
        Ok(Outcome::Unavailable(error.to_string()))
    }
}

impl Entry<'_> {
    /// Whether the two are one entry. The same file may take part twice.
    pub fn is(&self, other: &Entry) -> bool {
        std::ptr::eq(self.submission, other.submission)
    }

    /// `None` if it was skipped.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.outcome {
            Outcome::Timed(_) => Some(Verdict::Accepted),
            Outcome::Failed(fault) => Some(fault.verdict()),
            Outcome::TimedOut { .. } => Some(Verdict::TimeLimit),
            Outcome::Unavailable(_)
            | Outcome::TooLarge { .. }
            | Outcome::TimedOutEarlier { .. } => None,
        }
    }

    /// Whether it passed the race's own limit at this size, which is no verdict.
    pub fn has_timed_out(&self) -> bool {
        matches!(self.outcome, Outcome::TimedOut { .. })
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            Outcome::Failed(fault) => Some(fault),
            _ => None,
        }
    }

    /// The n at which it failed, unless it does not even compile.
    pub fn failed_at(&self) -> Option<usize> {
        self.fault()?.run()?.case.n()
    }

    /// Empty unless it has a time.
    pub fn runs(&self) -> &[Timing] {
        match &self.outcome {
            Outcome::Timed(runs) => runs,
            _ => &[],
        }
    }

    pub fn statistics(&self, pick: impl Fn(&Timing) -> Option<Duration>) -> Option<Statistics> {
        Statistics::of(self.runs().iter().filter_map(pick))
    }

    /// Those that it is ranked by.
    pub fn times(&self) -> Vec<Duration> {
        self.times_in(self.measure.scope)
    }

    fn times_in(&self, scope: Scope) -> Vec<Duration> {
        let Split { calls, outside, processes } = self.split(self.measure.clock);
        match scope {
            Scope::Process => processes,
            Scope::Call => calls,
            Scope::NetProcess => {
                calls.iter().zip(outside).map(|(&call, rest)| call + rest).collect()
            }
        }
    }

    pub(super) fn split(&self, clock: Clock) -> Split {
        let start_up = self.empty_time(Scope::NetProcess, clock).unwrap_or_default();
        let outside = |run: &Timing| run.time_outside_the_call(clock).saturating_sub(start_up);
        Split {
            calls: self.runs().iter().filter_map(|run| run.call_time(clock)).collect(),
            outside: self.runs().iter().map(outside).collect(),
            processes: self.runs().iter().map(|run| run.process_time(clock)).collect(),
        }
    }

    /// What a program or a call that does nothing takes.
    pub fn start_up(&self) -> Option<Duration> {
        self.empty_time(self.measure.scope, self.measure.clock)
    }

    /// What a process that does nothing takes, whichever time is ranked.
    pub fn start_up_of_the_process(&self) -> Option<Duration> {
        self.empty_time(Scope::Process, self.measure.clock)
    }

    fn empty_time(&self, scope: Scope, clock: Clock) -> Option<Duration> {
        median(self.empty_runs.iter().filter_map(|run| match scope {
            Scope::Process => Some(run.process_time(clock)),
            Scope::Call => run.call_time(clock),
            Scope::NetProcess => Some(run.time_outside_the_call(clock)),
        }))
    }

    /// How much of its ranked time is start-up.
    pub fn start_up_in_time(&self) -> Duration {
        match self.measure.scope {
            Scope::NetProcess => Duration::ZERO,
            Scope::Process | Scope::Call => self.start_up().unwrap_or_default(),
        }
    }

    /// Of the time of its process.
    pub fn parts(&self) -> Parts {
        let whole = median(self.times_in(Scope::Process)).unwrap_or_default();
        Parts::of(whole, self.check.fixed_cost)
    }

    pub fn peak_kb(&self) -> Option<u64> {
        self.runs().iter().filter_map(|run| run.process.peak_kb).max()
    }

    /// Whether it is a search, and most of its runs pass the test.
    pub fn mostly(&self, test: fn(&Timing, Scope) -> bool, scope: Scope) -> bool {
        let passing = self.runs().iter().filter(|run| test(run, scope)).count();
        2 * passing > self.runs().len() && !self.submission.is_lookup()
    }

    /// Sorts the searches from the fastest, then those without a time, and last the lookups.
    pub fn rank(&self) -> impl Ord {
        (
            self.submission.is_lookup(),
            self.median().unwrap_or(Duration::MAX),
            self.verdict().is_none(),
        )
    }

    /// Sorts those with a figure from the fewest placements, and the others as `rank` does.
    pub fn rank_by_work(&self) -> impl Ord {
        (self.placements().unwrap_or(u64::MAX), self.rank())
    }

    /// Whether it takes less than starting does, so that its time is mostly noise. The size, the
    /// table and the closing sentence all ask this.
    pub fn is_too_short(&self) -> bool {
        self.is_too_short_in(self.measure.scope)
    }

    fn is_too_short_in(&self, scope: Scope) -> bool {
        match (median(self.times_in(scope)), self.shortest_ranked_in(scope)) {
            (Some(time), Some(shortest)) => time < shortest && !self.submission.is_lookup(),
            _ => false,
        }
    }

    pub fn shortest_ranked(&self) -> Option<Duration> {
        self.shortest_ranked_in(self.measure.scope)
    }

    fn shortest_ranked_in(&self, scope: Scope) -> Option<Duration> {
        let start_up = self.empty_time(scope, self.measure.clock)?;
        // Those times have lost their start-up already.
        let shortest = if scope == Scope::NetProcess { start_up } else { 2 * start_up };
        Some(shortest.max(SHORTEST_RANKED))
    }

    pub fn placements(&self) -> Option<u64> {
        match self.work? {
            Work::Placements(placements) => Some(placements),
            Work::Unknown(_) => None,
        }
    }

    /// Only then is a process evidence against a call. Each runtime has threads and costs of its own.
    pub fn shares_a_runtime_with(&self, other: &Entry) -> bool {
        self.submission.language() == other.submission.language()
    }

    /// What decides between the two. It is the table's, unless that mixes languages.
    fn scope_beside(&self, other: &Entry) -> Scope {
        let is_in_doubt = self.works_outside_its_call || other.works_outside_its_call;
        if is_in_doubt && self.shares_a_runtime_with(other) {
            Scope::NetProcess
        } else {
            self.measure.scope
        }
    }

    /// `None` unless both have a time.
    pub fn difference_from(&self, baseline: &Entry) -> Option<Difference> {
        let scope = self.scope_beside(baseline);
        let is_short = self.is_too_short_in(scope);
        let too_short = match (is_short, baseline.is_too_short_in(scope)) {
            (false, false) => TooShort::Neither,
            (true, true) => TooShort::Both,
            _ => TooShort::One,
        };
        let difference = self.difference_in(scope, baseline, too_short)?;
        let Difference::Clear { is_faster, .. } = difference else { return Some(difference) };
        // A whole program that is slower by its start-up is slower all the same.
        let is_slow_to_start = scope == Scope::Process && is_faster != is_short;
        if too_short == TooShort::Neither || is_slow_to_start {
            return Some(difference);
        }
        if is_faster != is_short {
            return Some(Difference::Unknown(Doubt::Short));
        }
        Some(difference.bounded_by(self.difference_in(Scope::Process, baseline, too_short)?))
    }

    fn difference_in(
        &self,
        scope: Scope,
        baseline: &Entry,
        too_short: TooShort,
    ) -> Option<Difference> {
        let speed = self.speed_in(scope, baseline)?;
        Some(Difference::between(
            &baseline.times_in(scope),
            &self.times_in(scope),
            speed,
            too_short,
        ))
    }

    /// The baseline's time over its own.
    pub fn speed_over(&self, baseline: &Entry) -> Option<f64> {
        self.speed_in(self.scope_beside(baseline), baseline)
    }

    fn speed_in(&self, scope: Scope, baseline: &Entry) -> Option<f64> {
        Some(median(baseline.times_in(scope))?.div_duration_f64(median(self.times_in(scope))?))
    }

    pub fn median(&self) -> Option<Duration> {
        median(self.times())
    }
}

impl<'a> SizeResults<'a> {
    pub fn measure(&self) -> Measure {
        self.entries[0].measure
    }

    pub fn ranking(&self) -> Vec<&Entry<'a>> {
        let mut ranking: Vec<&Entry> = self.entries.iter().collect();
        ranking.sort_by_key(|entry| entry.rank());
        ranking
    }

    /// Those that have a time, and are no lookup.
    pub fn timed_searches(&self) -> Vec<&Entry<'a>> {
        let is_timed_search =
            |entry: &&Entry| entry.median().is_some() && !entry.submission.is_lookup();
        self.entries.iter().filter(is_timed_search).collect()
    }

    /// Whom ratios are to: the yardstick, or else the first search with a time.
    pub fn baseline(&self) -> Option<&Entry<'a>> {
        let mut timed = self.timed_searches().into_iter();
        let is_yardstick =
            |entry: &&Entry| entry.submission.named().is_some_and(|named| named.name == YARDSTICK);
        timed.clone().find(is_yardstick).or(timed.next())
    }

    /// Those whom the user most likely wants compared with the baseline: their own programs, or
    /// else the fastest of the others.
    pub fn challengers(&self) -> Vec<&Entry<'a>> {
        let Some(baseline) = self.baseline() else { return Vec::new() };
        let mut others = self.ranking();
        others.retain(|entry| !entry.is(baseline) && !entry.submission.is_lookup());
        if others.iter().any(|entry| entry.submission.is_users()) {
            others.retain(|entry| entry.submission.is_users());
        } else {
            others.truncate(1);
        }
        others
    }

    /// Where the baseline and the challengers stand among the entries.
    pub fn places_of_the_named(&self) -> Vec<usize> {
        let mut named = self.challengers();
        named.extend(self.baseline());
        let is_named = |place: &usize| named.iter().any(|entry| entry.is(&self.entries[*place]));
        (0..self.entries.len()).filter(is_named).collect()
    }

    /// Keeps what went wrong in a trial round, and no more.
    pub fn forget_times(&mut self) {
        for entry in &mut self.entries {
            if let Outcome::Timed(runs) = &mut entry.outcome {
                runs.clear();
            }
            entry.empty_runs.clear();
        }
    }

    /// What the closing sentences are about.
    pub fn differences_of_challengers(&self) -> Vec<Difference> {
        let Some(baseline) = self.baseline() else { return Vec::new() };
        self.challengers().iter().filter_map(|entry| entry.difference_from(baseline)).collect()
    }
}
