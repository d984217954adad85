//! Judges one submission on all its cases, and returns what happened.

mod run;

pub use run::{run, Failure, Run, Verdict};

use crate::error::Result;
use crate::problem::{Listed, Problem};
use crate::process::{Limit, Limits, Usage};
use crate::program::{Build, CompileError};
use crate::submission::Submission;
use std::time::Duration;

/// How submissions are to be judged.
pub struct Trial {
    pub problem: &'static Problem,
    pub cases: Vec<Listed>,
    /// These two replace the site's limits and allowances.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub compile_time: Duration,
    pub keeps_going: bool,
}

pub struct Judgement<'a> {
    pub submission: &'a Submission,
    pub limits: Limits,
    pub rows: Vec<Row>,
    /// Only the first is kept, so that many failures take no more memory than one.
    pub fault: Option<Fault>,
}

pub enum Fault {
    Compile(CompileError),
    Run(Box<Run>),
}

/// What is kept of every case.
pub struct Row {
    pub case: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub exceeded: Option<Limit>,
}

/// What a trial tells while it lasts.
pub enum Event<'a> {
    Building,
    Running(&'a str),
    /// The rows so far are final.
    Settled(&'a Judgement<'a>),
}

impl Trial {
    pub fn judge<'a>(
        &self,
        submission: &'a Submission,
        tell: &mut dyn FnMut(Event) -> Result<()>,
    ) -> Result<Judgement<'a>> {
        let usual = self.problem.limits(submission.language());
        let memory_mb = self.memory_limit_mb.unwrap_or(usual.memory_kb / 1024);
        let limits = Limits::on_cpu(self.time_limit.unwrap_or(usual.cpu), memory_mb);

        tell(Event::Building)?;
        let build = Build { problem: self.problem, compile_time: self.compile_time };
        let program = build.program(submission)?;
        let fault = program.compile_error.clone().map(Fault::Compile);
        let mut judgement = Judgement { submission, limits, rows: Vec::new(), fault };
        for case in self.cases.iter().filter(|_| program.compile_error.is_none()) {
            tell(Event::Running(&case.name))?;
            let run = run(&program, self.problem, case.load(self.problem)?, limits)?;
            judgement.rows.push(Row::of(&run));
            judgement.note_failure(run);
            tell(Event::Settled(&judgement))?;
            if judgement.fault.is_some() && !self.keeps_going {
                break;
            }
        }
        tell(Event::Settled(&judgement))?;
        Ok(judgement)
    }
}

impl Row {
    fn of(run: &Run) -> Row {
        let exceeded = match run.failure {
            Some(Failure::Over(limit)) => Some(limit),
            _ => None,
        };
        Row { case: run.case.name.clone(), verdict: run.verdict(), usage: run.usage, exceeded }
    }
}

impl Judgement<'_> {
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Accepted, Fault::verdict)
    }

    fn note_failure(&mut self, run: Run) {
        if run.failure.is_some() && self.fault.is_none() {
            self.fault = Some(Fault::Run(Box::new(run)));
        }
    }
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Fault::Compile(_) => Verdict::CompileError,
            Fault::Run(run) => run.verdict(),
        }
    }

    pub fn run(&self) -> Option<&Run> {
        match self {
            Fault::Compile(_) => None,
            Fault::Run(run) => Some(run),
        }
    }
}
