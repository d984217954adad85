//! Judges one submission on all its cases, and returns what happened.

mod run;
pub mod toolchain;

pub use run::{run, run_with, Failure, KeptState, Run, Verdict};

use crate::error::Result;
use crate::hint::{hints, Evidence};
use crate::problem::{Listed, Problem};
use crate::process::{Limit, Limits, Usage};
use crate::program::{Build, CompileError, Program};
use crate::submission::Submission;
use run::Session;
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
    pub notes: Vec<String>,
    pub rows: Vec<Row>,
    /// Only the first is kept, so that many failures take no more memory than one.
    pub fault: Option<Fault>,
    pub hints: Vec<String>,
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
    pub passes_alone: bool,
}

/// What a trial tells while it lasts.
pub enum Event<'a> {
    Building,
    /// One case, or else all of them in one process.
    Running(Option<&'a str>),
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
        let build = Build {
            problem: self.problem,
            compile_time: self.compile_time,
            stack_kb: limits.stack_kb,
        };
        let program = build.program(submission)?;
        let fault = program.compile_error.clone().map(Fault::Compile);
        let check_tools = |fault: &Fault| toolchain::check(build, submission.language(), fault);
        fault.iter().try_for_each(check_tools)?;
        let mut judgement = Judgement {
            submission,
            limits,
            notes: program.notes.clone(),
            rows: Vec::new(),
            fault,
            hints: Vec::new(),
        };
        let first_sizes = self
            .problem
            .site
            .one_process_from
            .filter(|_| program.answer_file.is_some() && self.cases.len() > 1);
        for case in self.cases.iter().filter(|_| program.compile_error.is_none()) {
            tell(Event::Running(Some(&case.name)))?;
            let run = run(&program, self.problem, case.load(self.problem)?, limits)?;
            judgement.rows.push(Row::of(&run));
            judgement.note_failure(run);
            if judgement.rows.len() == 1 {
                judgement.fault.iter().try_for_each(check_tools)?;
            }
            if first_sizes.is_none() {
                tell(Event::Settled(&judgement))?;
            }
            if judgement.fault.is_some() && !self.keeps_going {
                break;
            }
        }
        if let (Some(first_sizes), None) = (first_sizes, &judgement.fault) {
            tell(Event::Running(None))?;
            self.run_together(&program, first_sizes, &mut judgement)?;
        }
        tell(Event::Settled(&judgement))?;
        if let Some(fault) = &judgement.fault {
            let (problem, program, cases, rows) =
                (self.problem, &program, &self.cases, &judgement.rows);
            judgement.hints = hints(&Evidence {
                submission,
                tokens: submission.tokens(),
                problem,
                program,
                fault,
                cases,
                rows,
            })?;
        }
        Ok(judgement)
    }

    /// Runs the cases that have all passed alone as the site does, in one process.
    fn run_together(
        &self,
        program: &Program,
        first_sizes: [usize; 2],
        judgement: &mut Judgement,
    ) -> Result<()> {
        let size = |index: usize| self.cases[index].n.unwrap_or(0);
        let mut order: Vec<usize> = (0..self.cases.len()).collect();
        order.sort_by_key(|&index| first_sizes.map(|first| size(index) != first));
        let sizes: Vec<usize> = order.iter().map(|&index| size(index)).collect();
        let input: String = sizes.iter().map(|n| format!("{n}\n")).collect();

        // Being as slow as they were alone is no failure.
        let alone: Duration =
            judgement.rows.iter().map(|row| row.usage.cpu.unwrap_or(row.usage.wall)).sum();
        let waited: Duration = judgement.rows.iter().map(|row| row.usage.wall).sum();
        let Limits { cpu, wall, .. } = judgement.limits;
        let limits = Limits { cpu: cpu + 2 * alone, wall: wall + 2 * waited, ..judgement.limits };
        let mut session = Session::hold(program, &[], &input, limits, 0)?;
        for (turn, &index) in order.iter().enumerate() {
            let case = self.cases[index].load(self.problem)?;
            let mut run = session.judge_next(self.problem, case, turn + 1 == order.len());
            if run.failure.is_none() {
                continue;
            }
            run.kept_state = Some(KeptState { after: sizes[..turn].into() });
            let goes_on = self.keeps_going && run.verdict() == Verdict::WrongAnswer;
            let row = &mut judgement.rows[index];
            *row = Row {
                usage: if run.verdict() == Verdict::WrongAnswer { row.usage } else { run.usage },
                ..Row::of(&run)
            };
            judgement.note_failure(run);
            if !goes_on {
                break;
            }
        }
        Ok(())
    }
}

impl Row {
    fn of(run: &Run) -> Row {
        let exceeded = match run.failure {
            Some(Failure::Over(limit)) => Some(limit),
            _ => None,
        };
        Row {
            case: run.case.name.clone(),
            verdict: run.verdict(),
            usage: run.usage,
            exceeded,
            passes_alone: run.kept_state.is_some(),
        }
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
