//! Checks the contestants, runs them in rounds, and checks every run.

pub mod agreement;
mod check;
pub mod climb;
mod contestant;
mod course;
mod difference;
mod measure;
mod results;
mod rounds;
pub mod size;
mod timing;
pub mod warming;
mod work;

pub use check::{Check, End};
pub use difference::{Difference, Doubt, Precision};
pub use measure::choose_measure;
pub use results::{Entry, Outcome, SizeResults};
pub use rounds::Rounds;
pub use size::{ChosenSize, Stop};
pub use timing::{Clock, Measure, Scope, Statistics, Timing};
pub use warming::Warming;
pub use work::Work;

use crate::error::Result;
use crate::judge::{built_in, Plan, Program};
use crate::language::Mode;
use crate::problem::{Case, CaseEntry, Problem};
use crate::process::Limits;
use crate::submission::Submission;
use contestant::{Attempt, Contestant};
use std::time::Duration;

/// Not a limit to compete under. It only keeps a runaway program from hurting the machine.
const MEMORY_GUARD_MB: u64 = 2048;
/// The wall time for one run, unless the user gives another.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);
/// The user's programs are judged on all cases, while the time lasts. Ours are many, and are judged
/// up to n = 9. In a race of smaller boards that may end earlier, but not below n = 7.
const LARGEST_CHECKED: usize = 9;
const LARGEST_ALWAYS_CHECKED: usize = 7;
/// For a problem with few small cases. In each of ours, these include an odd size.
const FEWEST_CHECKED: usize = 3;

/// What a race is about to do with one contestant.
#[derive(Clone, Copy)]
pub enum Step {
    Building,
    Checking,
    Trying { n: usize },
    Timing { n: usize, round: usize, last_round: usize },
}

pub struct Race<'a> {
    problem: &'static Problem,
    contestants: Vec<Contestant<'a>>,
    /// Programs that do nothing: our own binary, and a starter in each language that we build.
    /// They run in the planned rounds, to learn what merely starting costs.
    empty_programs: Vec<Program>,
    are_built_in: bool,
    announce: &'a dyn Fn(Step, &Submission),
}

impl<'a> Race<'a> {
    /// Builds the contestants.
    pub fn new(
        problem: &'static Problem,
        submissions: &'a [Submission],
        time_limit: Option<Duration>,
        announce: &'a dyn Fn(Step, &Submission),
    ) -> Result<Race<'a>> {
        // Cargo's build starts and weighs otherwise than rustc's, so it is for everyone or no one.
        let is_built_in = |submission| built_in::approach(submission, problem).is_some();
        let mut race = Race {
            problem,
            contestants: Vec::new(),
            empty_programs: vec![Program::built_in(&n_queens::APPROACHES[0])?],
            are_built_in: submissions.iter().all(is_built_in),
            announce,
        };
        for submission in submissions {
            announce(Step::Building, submission);
            race.enter(submission, time_limit)?;
        }
        Ok(race)
    }

    fn enter(&mut self, submission: &'a Submission, time_limit: Option<Duration>) -> Result<()> {
        let plan = Plan::usual(self.problem, submission.language());
        let built = match (submission, built_in::approach(submission, self.problem)) {
            // A mistyped command is refused before anything has been timed.
            (Submission::Command(_), _) => Ok(Program::build(submission, self.problem, plan)?),
            (_, Some(approach)) if self.are_built_in => Program::built_in(approach),
            _ => Program::build(submission, self.problem, plan),
        };
        let wall = time_limit.unwrap_or(USUAL_TIME_LIMIT);
        let limits = Limits { stack_kb: plan.stack_kb, ..Limits::on_wall(wall, MEMORY_GUARD_MB) };
        let of_the_site = self.problem.limits(submission.language()).cpu;
        let time_for_a_verdict = time_limit.map_or(of_the_site, |given| given.min(of_the_site));
        let mut contestant = Contestant::new(submission, built, limits, time_for_a_verdict)?;
        if let Some(language) = contestant.program.as_ref().and_then(Program::language) {
            let is_its_own = |empty: &Program| empty.language() == Some(language);
            let known = self.empty_programs.iter().position(is_its_own);
            contestant.empty_program = known.unwrap_or(self.empty_programs.len());
            if known.is_none() {
                self.empty_programs.push(Program::starter(language, self.problem, plan, true)?);
            }
        }
        self.contestants.push(contestant);
        Ok(())
    }

    /// Each contestant's, unless it cannot be run.
    pub fn programs(&self) -> impl Iterator<Item = Option<&Program>> {
        self.contestants.iter().map(|contestant| contestant.program.as_ref())
    }

    /// A command may know only the size that it is timed at, so it is left out.
    pub fn check(&mut self, largest_raced: usize) -> Result<()> {
        for contestant in &mut self.contestants {
            let cases = match contestant.submission {
                Submission::Command(_) => continue,
                other if other.is_users() => self.problem.cases(),
                _ => small_cases(self.problem, largest_raced),
            };
            (self.announce)(Step::Checking, contestant.submission);
            contestant.check(cases)?;
        }
        Ok(())
    }

    /// Whether the contestant at this place is judged under the user's limit, and not the site's.
    pub fn has_shorter_limit(&self, place: usize) -> bool {
        let Contestant { submission, time_for_a_verdict, .. } = self.contestants[place];
        time_for_a_verdict < self.problem.limits(submission.language()).cpu
    }

    /// Times everyone on one n of a range, or on the one that the user gave.
    pub fn time_size(&mut self, n: usize, case: &Case, rounds: Rounds) -> Result<SizeResults<'a>> {
        let tried = self.trial_round(n, case, |contestant, _| contestant.limits)?;
        let results = self.time_after(tried, case, rounds)?;
        for (contestant, entry) in self.contestants.iter_mut().zip(&results.entries) {
            contestant.drop_out_after(&entry.outcome, n);
        }
        Ok(results)
    }

    /// One round, whose times do not count, and which settles whether anyone is warmed up.
    /// `limits_of` is given each contestant and its place.
    fn trial_round(
        &self,
        n: usize,
        case: &Case,
        limits_of: impl Fn(&Contestant, usize) -> Limits,
    ) -> Result<SizeResults<'a>> {
        let submissions: Vec<&Submission> = self.submissions().collect();
        let warming = Warming::planned(self.problem, &submissions, n);
        let results = self.untimed_round(self.no_results_yet(n, warming), case, &limits_of)?;
        match results.entries.iter().position(|entry| warming.is_prevented_by(entry, n)) {
            Some(place) => {
                let cold = self.no_results_yet(n, Warming::Prevented(place));
                self.untimed_round(cold, case, &limits_of)
            }
            None => Ok(results),
        }
    }

    fn untimed_round(
        &self,
        mut results: SizeResults<'a>,
        case: &Case,
        limits_of: impl Fn(&Contestant, usize) -> Limits,
    ) -> Result<SizeResults<'a>> {
        let n = results.n;
        for (place, contestant) in self.contestants.iter().enumerate() {
            let limits = limits_of(contestant, place);
            self.run_once(place, Step::Trying { n }, case, limits, &mut results)?;
        }
        self.run_empty_programs(&mut results)?;
        choose_measure(std::slice::from_mut(&mut results));
        Ok(results)
    }

    fn time_after(
        &self,
        tried: SizeResults<'a>,
        case: &Case,
        rounds: Rounds,
    ) -> Result<SizeResults<'a>> {
        let mut results = tried;
        let everyone: Vec<usize> = (0..self.contestants.len()).collect();
        results.forget_times();
        for round in 1..=rounds.planned {
            self.run_empty_programs(&mut results)?;
            let step = Step::Timing { n: results.n, round, last_round: rounds.planned };
            self.run_round(&everyone, step, case, &mut results)?;
        }
        choose_measure(std::slice::from_mut(&mut results));
        self.add_rounds(rounds, case, &mut results)?;
        Ok(results)
    }

    /// Only those whom the closing sentences name take part.
    fn add_rounds(&self, rounds: Rounds, case: &Case, results: &mut SizeResults) -> Result<()> {
        let named = results.places_of_the_named();
        let mut done = rounds.planned;
        loop {
            let runs = named.iter().flat_map(|&place| results.entries[place].runs());
            let spent: Duration = runs.map(|run| run.process.wall).sum();
            if !rounds.go_on(done, spent, &results.differences_of_challengers()) {
                return Ok(());
            }
            let last_round = done + rounds.planned;
            for round in done + 1..=last_round {
                let step = Step::Timing { n: results.n, round, last_round };
                self.run_round(&named, step, case, results)?;
            }
            choose_measure(std::slice::from_mut(results));
            done = last_round;
        }
    }

    fn submissions(&self) -> impl Iterator<Item = &Submission> {
        self.contestants.iter().map(|contestant| contestant.submission)
    }

    fn no_results_yet(&self, n: usize, warming: Warming) -> SizeResults<'a> {
        let names_language = Submission::are_mixed(self.submissions());
        let mut entries = Vec::new();
        for contestant in &self.contestants {
            entries.push(Entry {
                submission: contestant.submission,
                names_language,
                check: contestant.check,
                outcome: contestant.absence(n).unwrap_or(Outcome::Timed(Vec::new())),
                measure: Measure::default(),
                works_outside_its_call: false,
                empty_runs: Vec::new(),
                work: None,
            });
        }
        SizeResults {
            n,
            chosen: None,
            warming,
            shows_work: false,
            are_built_in: self.are_built_in,
            has_sanitizers: self.programs().flatten().any(|program| program.is_sanitized),
            entries,
        }
    }

    /// Runs those at these places once each, so that a slow spell of the machine hits them alike.
    fn run_round(
        &self,
        places: &[usize],
        step: Step,
        case: &Case,
        results: &mut SizeResults,
    ) -> Result<()> {
        for &place in places {
            self.run_once(place, step, case, self.contestants[place].limits, results)?;
        }
        Ok(())
    }

    fn run_once(
        &self,
        place: usize,
        step: Step,
        case: &Case,
        limits: Limits,
        results: &mut SizeResults,
    ) -> Result<()> {
        let entry = &mut results.entries[place];
        let Outcome::Timed(runs) = &mut entry.outcome else { return Ok(()) };
        (self.announce)(step, entry.submission);
        match self.contestants[place].run(case, limits, results.warming)? {
            Attempt::Passed(timing) => runs.push(*timing),
            Attempt::Ended(outcome) => entry.outcome = outcome,
        }
        Ok(())
    }

    fn run_empty_programs(&self, results: &mut SizeResults) -> Result<()> {
        for (place, program) in self.empty_programs.iter().enumerate() {
            let Some(timing) = run_empty(program)? else { continue };
            for (contestant, entry) in self.contestants.iter().zip(&mut results.entries) {
                if contestant.empty_program == place {
                    entry.empty_runs.push(timing);
                }
            }
        }
        Ok(())
    }

    pub fn count_work(&mut self, results: &mut SizeResults) -> Result<()> {
        let Some(case) = &self.problem.case_of_size(results.n) else { return Ok(()) };
        results.shows_work = true;
        for (contestant, entry) in self.contestants.iter_mut().zip(&mut results.entries) {
            if entry.median().is_some() {
                entry.work = contestant.count_work(case)?;
            }
        }
        Ok(())
    }
}

fn small_cases(problem: &Problem, largest_raced: usize) -> Vec<CaseEntry> {
    let largest = largest_raced.clamp(LARGEST_ALWAYS_CHECKED, LARGEST_CHECKED);
    let mut cases = problem.cases();
    let small = cases.iter().filter(|case| case.n.is_some_and(|n| n <= largest)).count();
    cases.truncate(small.max(FEWEST_CHECKED));
    cases
}

/// `None` if it gives no answer, which leaves the start-up unknown.
fn run_empty(empty: &Program) -> Result<Option<Timing>> {
    if empty.compile_error.is_some() {
        return Ok(None);
    }
    let case = empty.problem.built_in_cases().remove(0);
    match empty.run(case, empty.problem.limits(empty.language()), Mode::Usual) {
        Ok(run) if !run.answer.is_empty() => Ok(Some(Timing::of(&run))),
        Err(error) if error.ends_the_command() => Err(error),
        _ => Ok(None),
    }
}
