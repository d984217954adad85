//! All that is known of a failure, and the means to learn more.

use crate::judge::{line_in, Failure, Fault, Plan, Program, Row, Run, Verdict};
use crate::language::outline::Statement;
use crate::language::words::{contains_any, Words};
use crate::language::{LanguageId, Mode, Options, Purpose};
use crate::problem::{Case, CaseEntry, Problem};
use crate::process::{Budget, Exit, Limits};
use crate::submission::Submission;
use std::cell::Cell;
use std::time::Duration;

/// For a series of reruns.
const BUDGET: Budget = Budget { cpu: Duration::from_millis(2800), wall: Duration::from_secs(30) };

/// The program that failed. The tests of the hints make one up.
pub trait Suspect {
    fn problem(&self) -> &'static Problem;
    /// What its compiler said.
    fn warnings(&self) -> &str;
    /// `None` if it has no such mode, and after an error or Ctrl-C.
    fn run(&self, case: Case, limits: Limits, mode: Mode) -> Option<Run>;
    /// For C and C++: a second build, with more warnings and with checks on indices.
    fn with_checks(&self, submission: &Submission) -> Option<Box<dyn Suspect>>;
}

impl Suspect for Program {
    fn problem(&self) -> &'static Problem {
        self.problem
    }

    fn warnings(&self) -> &str {
        self.origin.as_ref().map_or("", |origin| &origin.warnings)
    }

    fn run(&self, case: Case, limits: Limits, mode: Mode) -> Option<Run> {
        self.invocation_for(mode)?;
        Program::run(self, case, limits, mode).ok()
    }

    fn with_checks(&self, submission: &Submission) -> Option<Box<dyn Suspect>> {
        if !matches!(submission.language()?.id, LanguageId::C | LanguageId::Cpp) {
            return None;
        }
        let plan = Plan { purpose: Purpose::FindingFaults, ..self.origin.as_ref()?.plan };
        let checked = Program::build(submission, self.problem, plan).ok()?;
        if checked.compile_error.is_some() {
            return None;
        }
        Some(Box::new(checked))
    }
}

pub struct Evidence<'a> {
    pub submission: &'a Submission,
    /// The user's source, which is empty for a command.
    pub text: &'a str,
    pub words: Words,
    pub statements: Vec<Statement>,
    pub problem: &'static Problem,
    pub program: &'a dyn Suspect,
    pub fault: &'a Fault,
    pub cases: &'a [CaseEntry],
    /// The cases that have run, in the order of `cases`.
    pub rows: &'a [Row],
    budget: Cell<Budget>,
}

impl<'a> Evidence<'a> {
    pub fn new(
        submission: &'a Submission,
        program: &'a dyn Suspect,
        fault: &'a Fault,
        cases: &'a [CaseEntry],
        rows: &'a [Row],
    ) -> Evidence<'a> {
        Evidence {
            submission,
            text: submission.text(),
            words: submission.words(),
            statements: submission.statements(),
            problem: program.problem(),
            program,
            fault,
            cases,
            rows,
            budget: Cell::new(BUDGET),
        }
    }

    pub fn language(&self) -> Option<LanguageId> {
        Some(self.submission.language()?.id)
    }

    /// How the site treats its language.
    pub fn options(&self) -> Option<Options> {
        self.problem.require(self.submission.language()?).ok()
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
        contains_any(self.said(), phrases)
    }

    /// The user's line that a crash or a sanitizer names.
    pub fn crash_line(&self) -> Option<usize> {
        match self.fault.run().and_then(|run| run.failure.as_ref()) {
            Some(Failure::Caught(caught)) => caught.line(),
            _ => line_in(self.said(), &self.submission.file_name()),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.rows.iter().any(|row| row.verdict == Verdict::Accepted)
    }

    /// Whether its only fault is its exit status.
    pub fn only_status_is_wrong(&self) -> bool {
        let Some(run) = self.fault.run() else { return false };
        matches!(run.failure, Some(Failure::Crashed(Exit::Status(0..=255))))
            && run.end_of_stderr.is_empty()
            && self.problem.checker.check(&run.case, &run.answer).is_ok()
    }

    pub fn renew_budget(&self) {
        self.budget.set(BUDGET);
    }

    /// Runs it, or another build of it, within the user's limits and the time that is left.
    /// `None` if there is none left, or if any but a strict run was stopped for its time.
    pub fn rerun(&self, program: &dyn Suspect, case: Case, mode: Mode) -> Option<Run> {
        let left = self.budget.take();
        if left.is_spent() {
            return None;
        }
        let failed = self.fault.run()?;
        let run = program.run(case, left.cap(failed.limits), mode)?;
        self.budget.set(left.after(run.usage));
        if mode != Mode::Strict && run.verdict() == Verdict::TimeLimit {
            return None;
        }
        Some(run)
    }
}
