//! Runs a real race at the sizes that `climb` asks for.

use super::climb::{self, Course};
use super::contestant::Contestant;
use super::{ChosenSize, Entry, Race, Rounds, SizeResults, LARGEST_CHECKED};
use crate::error::Result;
use crate::problem::Case;
use crate::process::Limits;
use std::collections::BTreeMap;
use std::time::Duration;

/// Beyond the site's bounds, a run that takes this long shows that the board is too large.
const LONGEST_TRIAL: Duration = Duration::from_secs(5);

struct RealCourse<'r, 'a> {
    race: &'r mut Race<'a>,
    rounds: Rounds,
    /// Those that have been tried, by n.
    cases: BTreeMap<usize, Case>,
}

impl<'a> Race<'a> {
    /// Times everyone at a size that can tell them apart.
    pub fn time_best_size(&mut self, rounds: Rounds) -> Result<SizeResults<'a>> {
        let (n, case) = self.first_size()?;
        let first = self.trial_round(n, &case, |contestant, _| contestant.limits)?;
        // There is no smaller size to go back to.
        self.drop_out_if(&first, |entry| entry.runs().is_empty());
        let mut course = RealCourse { race: self, rounds, cases: [(n, case)].into() };
        let (results, stop) = climb::time_best_size(&mut course, first)?;
        let chosen = ChosenSize { largest_of_the_site: course.largest_of_the_site(), stop };
        Ok(SizeResults { chosen: Some(chosen), ..results })
    }

    /// The largest of the small boards that was quick for everyone in the check.
    fn first_size(&self) -> Result<(usize, Case)> {
        let quick = self.contestants.iter().filter_map(|one| one.check.largest_quick).min();
        let quick = quick.map(|n| n.min(LARGEST_CHECKED));
        let cases = self.problem.cases();
        let entry = cases.iter().find(|case| case.n == quick).unwrap_or(&cases[0]);
        Ok((entry.n.unwrap_or(0), entry.load(self.problem)?))
    }

    fn drop_out_if(&mut self, results: &SizeResults, test: fn(&Entry) -> bool) {
        for (contestant, entry) in self.contestants.iter_mut().zip(&results.entries) {
            if test(entry) {
                contestant.drop_out(entry.outcome.clone());
            }
        }
    }
}

impl<'a> Course<'a> for RealCourse<'_, 'a> {
    fn largest_of_the_site(&self) -> usize {
        self.race.problem.largest_size()
    }

    fn try_next(&mut self, below: &SizeResults<'a>) -> Result<Option<SizeResults<'a>>> {
        let n = below.n + 1;
        let Some(case) = self.race.problem.case_of_size(n) else { return Ok(None) };
        let is_on_the_site = n <= self.largest_of_the_site();
        let results = self.race.trial_round(n, &case, |contestant, place| {
            limits_for_a_step(contestant, &below.entries[place], is_on_the_site)
        })?;
        self.cases.insert(n, case);
        self.drop_out_after_verdicts(&results);
        Ok(Some(results))
    }

    fn time(&mut self, tried: &SizeResults<'a>) -> Result<SizeResults<'a>> {
        let fresh = self.race.no_results_yet(tried.n, tried.warming);
        let results = self.race.time_after(fresh, &self.cases[&tried.n], self.rounds)?;
        self.drop_out_after_verdicts(&results);
        Ok(results)
    }
}

impl RealCourse<'_, '_> {
    /// The others go on without one who fails within the site's bounds.
    fn drop_out_after_verdicts(&mut self, results: &SizeResults) {
        if results.n <= self.largest_of_the_site() {
            self.race
                .drop_out_if(results, |entry| entry.runs().is_empty() && !entry.has_timed_out());
        }
    }
}

/// `before` has its run on the board below. If no slowness could take it from there to the judge's
/// limit, it runs under that limit, so that an endless loop is a verdict.
fn limits_for_a_step(contestant: &Contestant, before: &Entry, is_on_the_site: bool) -> Limits {
    let limits = contestant.limits;
    if !is_on_the_site {
        return Limits { wall: limits.wall.min(LONGEST_TRIAL), ..limits };
    }
    if !before.parts().next_must_end_within(contestant.time_for_a_verdict) {
        return limits;
    }
    let Limits { cpu, wall, .. } = Limits::on_cpu(contestant.time_for_a_verdict, 0);
    Limits { cpu, wall, ..limits }
}
