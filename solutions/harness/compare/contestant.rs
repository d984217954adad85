//! One program in a race: how it is checked, and how it is run.

use super::work::Counter;
use super::{Check, Clock, Outcome, Timing, Warming, Work};
use crate::error::Result;
use crate::judge::warm_up::LONGEST_WARM_UP;
use crate::judge::{Fault, Judge, Program, Run, Verdict};
use crate::language::Mode;
use crate::problem::{Case, CaseEntry};
use crate::process::{Budget, Limits};
use crate::submission::{Named, Submission};
use std::rc::Rc;
use std::time::Duration;

/// For the check of one program.
const BUDGET: Budget = Budget { cpu: Duration::from_secs(2), wall: Duration::from_secs(30) };

pub struct Contestant<'a> {
    pub submission: &'a Submission,
    pub limits: Limits,
    /// The site's limit on CPU time, or the user's own if that is less.
    pub time_for_a_verdict: Duration,
    pub check: Check,
    /// `None` if it cannot be built or judged here.
    pub program: Option<Program>,
    /// Its place in `Race::empty_programs`.
    pub empty_program: usize,
    /// Why it takes no further part.
    dropped_out: Option<Outcome>,
    /// Built when it is first needed.
    counter: Option<Counter>,
}

/// How one run went.
pub enum Attempt {
    Passed(Box<Timing>),
    /// It takes no further part at this size.
    Ended(Outcome),
}

impl<'a> Contestant<'a> {
    pub fn new(
        submission: &'a Submission,
        built: Result<Program>,
        limits: Limits,
        time_for_a_verdict: Duration,
    ) -> Result<Self> {
        let (program, dropped_out) = match built {
            Ok(program) => (Some(program), None),
            Err(error) => (None, Some(Outcome::of_error(error)?)),
        };
        Ok(Contestant {
            submission,
            limits,
            time_for_a_verdict,
            check: Check::default(),
            program,
            empty_program: 0,
            dropped_out,
            counter: None,
        })
    }

    /// Judges it on these cases as `queens judge` would. If it fails, it is never timed. If it is
    /// only slow, the check ends early.
    pub fn check(&mut self, cases: Vec<CaseEntry>) -> Result<()> {
        let Some(program) = self.program.take() else { return Ok(()) };
        let budget = Budget { cpu: BUDGET.cpu.min(self.time_for_a_verdict), ..BUDGET };
        let judge = Judge {
            time_limit: Some(self.time_for_a_verdict),
            budget: Some(budget),
            ..Judge::as_on_the_site(program.problem, cases)
        };
        match judge.judge_built(self.submission, program, &mut |_| Ok(())) {
            Ok(judgement) => {
                match Check::of(&judge.cases, &judgement) {
                    Some(check) => self.check = check,
                    None => {
                        self.dropped_out =
                            judgement.fault.map(|fault| Outcome::Failed(Rc::new(fault)))
                    }
                }
                self.program = Some(judgement.program);
            }
            Err(error) => self.dropped_out = Some(Outcome::of_error(error)?),
        }
        Ok(())
    }

    /// Why it does not run at this size, if it does not.
    pub fn absence(&self, n: usize) -> Option<Outcome> {
        let has_failed = matches!(self.dropped_out, Some(Outcome::Failed(_)));
        match self.submission.named().and_then(Named::max_n) {
            Some(max_n) if n > max_n && !has_failed => Some(Outcome::TooLarge { max_n }),
            _ => self.dropped_out.clone(),
        }
    }

    pub fn drop_out(&mut self, outcome: Outcome) {
        self.dropped_out = Some(outcome);
    }

    /// After some outcomes at one size, there is no use in trying a larger one.
    pub fn drop_out_after(&mut self, outcome: &Outcome, n: usize) {
        match outcome {
            Outcome::TimedOut { .. } => self.dropped_out = Some(Outcome::TimedOutEarlier { n }),
            Outcome::Unavailable(_) => self.dropped_out = Some(outcome.clone()),
            _ => {}
        }
    }

    pub fn run(&self, case: &Case, limits: Limits, warming: Warming) -> Result<Attempt> {
        let Some(program) = &self.program else {
            return Ok(Attempt::Ended(Outcome::Unavailable("it has no build".into())));
        };
        let run = match run_warm_or_cold(program, case, limits, warming.board_for(self.submission))
        {
            Ok(run) => run,
            Err(error) => return Ok(Attempt::Ended(Outcome::of_error(error)?)),
        };
        Ok(match run.verdict() {
            Verdict::Accepted => Attempt::Passed(Box::new(Timing::of(&run))),
            // A limit on wall time alone is the race's own, and no verdict.
            Verdict::TimeLimit if !limits.wall_is_backstop() => {
                Attempt::Ended(Outcome::TimedOut { limit: limits.wall })
            }
            _ => Attempt::Ended(Outcome::Failed(Rc::new(Fault::Run(Box::new(run))))),
        })
    }

    pub fn count_work(&mut self, case: &Case) -> Result<Option<Work>> {
        let Some(program) = &self.program else { return Ok(None) };
        let counter = match &self.counter {
            Some(counter) => counter,
            None => self.counter.insert(Counter::build(self.submission, program.problem)?),
        };
        counter.count(case.clone(), self.limits).map(Some)
    }
}

/// A run that fails with a warm-up is made again without one, since only that can give a verdict.
fn run_warm_or_cold(
    program: &Program,
    case: &Case,
    limits: Limits,
    board: Option<usize>,
) -> Result<Run> {
    if let Some(board) = board {
        let with_warm_up = Limits { wall: limits.wall + LONGEST_WARM_UP, ..limits };
        let run = program.run(case.clone(), with_warm_up, Mode::WarmedOn(board))?;
        if run.failure.is_none() && Timing::of(&run).process_time(Clock::Wall) <= limits.wall {
            return Ok(run);
        }
    }
    program.judge_case(case.clone(), limits)
}
