//! All that is known of a failure, and the means to learn more.

use super::words::Words;
use crate::error::{Error, Result};
use crate::judge::{Failure, Fault, Program, Row, Run, Submission};
use crate::language::LanguageId;
use crate::problem::{Case, CaseEntry, Problem};
use crate::process::{Exit, Limit, Limits};
use std::time::{Duration, Instant};

/// For all the reruns behind one failure's hints.
const TIME_FOR_RERUNS: Duration = Duration::from_millis(2800);

pub struct Evidence<'a> {
    pub submission: &'a Submission,
    /// The user's source, which is empty for a command.
    pub text: &'a str,
    pub words: Words,
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub fault: &'a Fault,
    pub cases: &'a [CaseEntry],
    /// The cases that have run, in the order of `cases`.
    pub rows: &'a [Row],
    deadline: Instant,
}

impl<'a> Evidence<'a> {
    pub fn new(
        submission: &'a Submission,
        program: &'a Program,
        fault: &'a Fault,
        cases: &'a [CaseEntry],
        rows: &'a [Row],
    ) -> Evidence<'a> {
        let (text, words, problem) = (submission.text(), Words::of(submission), program.problem);
        let deadline = Instant::now() + TIME_FOR_RERUNS;
        Evidence { submission, text, words, problem, program, fault, cases, rows, deadline }
    }

    pub fn language(&self) -> Option<LanguageId> {
        Some(self.submission.language()?.id)
    }

    /// The message of the compiler, the sanitizer or the crash.
    pub fn said(&self) -> &str {
        match self.fault {
            Fault::Compile(error) => &error.message,
            Fault::Run(run) => match &run.failure {
                Some(Failure::Caught(caught)) => &caught.what,
                _ => &run.end_of_stderr,
            },
        }
    }

    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.said().contains(phrase))
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.fault.run()?.failure.as_ref()
    }

    /// Whether its only fault is its exit status.
    pub fn only_status_is_wrong(&self) -> bool {
        let is_right = |run: &Run| self.problem.checker.check(&run.case, &run.answer).is_ok();
        matches!(self.failure(), Some(Failure::Crashed(Exit::Status(0..=255))))
            && self.said().is_empty()
            && self.fault.run().is_some_and(is_right)
    }

    /// Runs the program within the user's limits and the time that is left. `None` if there is
    /// none left, or if an ordinary run was stopped for its time.
    pub fn rerun(&self, case: Case, is_strict: bool) -> Result<Option<Run>> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        let (Some(failed), false) = (self.fault.run(), left.is_zero()) else { return Ok(None) };
        let limits = Limits { wall: failed.limits.wall.min(left), ..failed.limits };
        match self.program.run(case, limits, is_strict) {
            Ok(Run { failure: Some(Failure::Over(Limit::Cpu | Limit::Wall)), .. })
                if !is_strict =>
            {
                Ok(None)
            }
            Ok(run) => Ok(Some(run)),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            // The verdict stands, with fewer hints.
            Err(_) => Ok(None),
        }
    }
}
