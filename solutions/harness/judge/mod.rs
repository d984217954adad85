//! Judges one submission on all its cases, and returns what happened.

mod answers;
pub mod built_in;
mod cache;
mod compiled;
pub mod endless;
mod messages;
mod other_version;
mod program;
mod run;
mod sanitizer;
mod toolchain;
pub mod warm_up;

pub use answers::AnswerFile;
pub use messages::{line_in, IN_THE_CALL};
pub use program::{CompileError, Plan, Program, COMPILE_TIME};
pub use run::{Failure, Run, Verdict};
#[cfg(test)]
pub use sanitizer::Caught;
pub use sanitizer::{Place, JUST_PAST_THE_END};

use crate::error::Result;
use crate::language::{Mode, Purpose};
use crate::problem::{Case, CaseEntry, Problem};
use crate::process::{Budget, Limit, Limits, Usage, ROOM_FOR_A_RUN};
use crate::submission::Submission;
use endless::{is_tiny, must_end_within, LONG_ON_A_TINY_BOARD};
use run::Execution;
use std::time::Duration;

/// How submissions are to be judged.
pub struct Judge {
    pub problem: &'static Problem,
    pub purpose: Purpose,
    pub cases: Vec<CaseEntry>,
    /// These two replace the site's limits and allowances.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub compile_time: Duration,
    pub shows_passed: bool,
    pub keeps_going: bool,
    /// The time for all but the tiny boards together. When it runs out the judging ends, with no failure.
    pub budget: Option<Budget>,
}

pub struct Judgement<'a> {
    pub submission: &'a Submission,
    pub limits: Limits,
    pub program: Program,
    pub rows: Vec<Row>,
    /// Only the first is kept, so that many failures take no more memory than one.
    pub fault: Option<Fault>,
    /// Empty unless the judge `shows_passed`.
    pub passed: Vec<Run>,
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

/// What a judging tells while it lasts.
pub enum Event<'a> {
    Building,
    /// One case, or else all of them in one process.
    Running(Option<&'a str>),
    /// It takes long on this tiny board. The run that gives the verdict follows.
    MayNeverEnd(&'a Case),
    /// The rows so far are final.
    Settled(&'a Judgement<'a>),
}

type Listener<'a> = &'a mut dyn FnMut(Event) -> Result<()>;

impl Judge {
    pub fn as_on_the_site(problem: &'static Problem, cases: Vec<CaseEntry>) -> Judge {
        Judge {
            problem,
            purpose: Purpose::Judging,
            cases,
            time_limit: None,
            memory_limit_mb: None,
            compile_time: COMPILE_TIME,
            shows_passed: false,
            keeps_going: false,
            budget: None,
        }
    }

    pub fn judge<'a>(&self, submission: &'a Submission, tell: Listener) -> Result<Judgement<'a>> {
        tell(Event::Building)?;
        self.judge_built(submission, self.build(submission)?, tell)
    }

    pub fn build(&self, submission: &Submission) -> Result<Program> {
        let stack_kb = self.limits_for(submission).stack_kb;
        let plan = Plan { purpose: self.purpose, stack_kb, time: self.compile_time };
        Program::build(submission, self.problem, plan)
    }

    /// Every check of a program goes through here, whichever command asks and whoever wrote it.
    pub fn judge_built<'a>(
        &self,
        submission: &'a Submission,
        program: Program,
        tell: Listener,
    ) -> Result<Judgement<'a>> {
        let limits = self.limits_for(submission);
        let fault = program.compile_fault()?;
        let mut judgement =
            Judgement { submission, limits, program, rows: Vec::new(), fault, passed: Vec::new() };
        if judgement.fault.is_none() {
            self.run_each_alone(&mut judgement, tell)?;
        }
        if let Some(first_sizes) = self.one_process_from(&judgement.program) {
            if judgement.fault.is_none() && judgement.rows.len() > 1 {
                tell(Event::Running(None))?;
                self.run_together(first_sizes, &mut judgement)?;
            }
        }
        tell(Event::Settled(&judgement))?;
        Ok(judgement)
    }

    fn limits_for(&self, submission: &Submission) -> Limits {
        let usual = self.problem.limits(submission.language());
        let memory_mb = self.memory_limit_mb.unwrap_or(usual.memory_kb / 1024);
        Limits::on_cpu(self.time_limit.unwrap_or(usual.cpu), memory_mb)
    }

    /// If the cases also run in one process, the sizes that come first there.
    fn one_process_from(&self, program: &Program) -> Option<[usize; 2]> {
        if program.answer_file.is_none() || self.cases.len() == 1 {
            return None;
        }
        self.problem.site.one_process_from
    }

    fn run_each_alone(&self, judgement: &mut Judgement, tell: Listener) -> Result<()> {
        let mut budget = self.budget;
        // A command may do more than search, and must not be run twice unasked.
        let mut is_watched =
            judgement.program.origin.is_some() && judgement.limits.cpu > LONG_ON_A_TINY_BOARD;
        for case in &self.cases {
            // The budget is for a search that is slow, and must not excuse one that never ends.
            let cap =
                budget.filter(|left| !must_end_within(left.cpu, &self.cases, &judgement.rows));
            if cap.is_some_and(Budget::is_spent) {
                break;
            }
            tell(Event::Running(Some(&case.name)))?;
            let limits = cap.map_or(judgement.limits, |left| left.cap(judgement.limits));
            let loaded = case.load(self.problem)?;
            let mut run = None;
            if is_watched && is_tiny(case.n) {
                run = judgement.program.judge_if_quick(loaded.clone(), limits)?;
                if run.is_none() {
                    tell(Event::MayNeverEnd(&loaded))?;
                    is_watched = false;
                }
            }
            let run = match run {
                Some(run) => run,
                None => judgement.program.judge_case(loaded, limits)?,
            };
            if cap.is_some_and(|left| has_spent(left, &run)) {
                break;
            }
            if !is_tiny(case.n) {
                budget = budget.map(|left| left.after(run.usage));
            }
            judgement.rows.push(Row::of(&run));
            if run.failure.is_some() {
                judgement.fault.get_or_insert(Fault::Run(Box::new(run)));
            } else if self.shows_passed {
                judgement.passed.push(run);
            }
            if self.one_process_from(&judgement.program).is_none() {
                tell(Event::Settled(judgement))?;
            }
            if judgement.fault.is_some() && !self.keeps_going {
                break;
            }
        }
        Ok(())
    }

    /// Runs the cases that have all passed alone as the site does, in one process.
    fn run_together(&self, first_sizes: [usize; 2], judgement: &mut Judgement) -> Result<()> {
        let size = |index: usize| self.cases[index].n.unwrap_or(0);
        let mut order: Vec<usize> = (0..judgement.rows.len()).collect();
        order.sort_by_key(|&index| {
            first_sizes.iter().position(|&first| first == size(index)).unwrap_or(first_sizes.len())
        });
        let sizes: Vec<usize> = order.iter().map(|&index| size(index)).collect();
        let input: String = sizes.iter().map(|n| format!("{n}\n")).collect();

        // Being as slow as they were alone is no failure.
        let alone: Duration = judgement.rows.iter().map(Row::time).sum();
        let waited: Duration = judgement.rows.iter().map(|row| row.usage.wall).sum();
        let Limits { cpu, wall, .. } = judgement.limits;
        let limits = Limits { cpu: cpu + 2 * alone, wall: wall + 2 * waited, ..judgement.limits };
        let mut execution = Execution::run(&judgement.program, Mode::Usual, &input, limits, 0)?;
        for (turn, &index) in order.iter().enumerate() {
            let case = self.cases[index].load(self.problem)?;
            let mut run = execution.judge_next(case, turn + 1 == order.len());
            if run.failure.is_none() {
                continue;
            }
            judgement.program.workspace.check_room(ROOM_FOR_A_RUN)?;
            run.ran_after = Some(sizes[..turn].into());
            let goes_on = self.keeps_going && run.verdict() == Verdict::WrongAnswer;
            let row = &mut judgement.rows[index];
            *row = Row {
                usage: if run.verdict() == Verdict::WrongAnswer { row.usage } else { run.usage },
                ..Row::of(&run)
            };
            judgement.fault.get_or_insert(Fault::Run(Box::new(run)));
            if !goes_on {
                break;
            }
        }
        Ok(())
    }
}

/// Whether it was the budget that stopped a run, and not a limit.
fn has_spent(left: Budget, run: &Run) -> bool {
    match run.failure {
        Some(Failure::Over(Limit::Cpu)) => run.limits.cpu == left.cpu,
        Some(Failure::Over(Limit::Wall)) => run.limits.wall == left.wall,
        _ => false,
    }
}

/// The two steps of every verdict. Each makes sure first that a failure is not this machine's.
impl Program {
    pub fn compile_fault(&self) -> Result<Option<Fault>> {
        let Some(error) = &self.compile_error else { return Ok(None) };
        toolchain::check_libraries(self, &error.message)?;
        if error.stopped.is_none() {
            toolchain::check_features(self, &error.message)?;
        }
        // A rustc that points into the source, or has a number for its error, is at work.
        let is_at_work = error.message.contains(" --> ") || error.message.contains(": error[E");
        let may_be_broken = error.stopped.is_none() && !is_at_work;
        if may_be_broken && self.use_up_first_try() {
            toolchain::check(self, None)?;
        }
        Ok(Some(Fault::Compile(error.clone())))
    }

    /// True only once. The tools are suspected only if a program fails at its first try.
    fn use_up_first_try(&self) -> bool {
        !self.has_run.replace(true)
    }

    /// Names the compiler, if the verdict may be its doing.
    pub fn note_on(&self, fault: &Fault) -> Option<String> {
        let origin = self.origin.as_ref()?;
        match fault.verdict() {
            Verdict::CompileError | Verdict::RuntimeError => origin.compiler_note.clone(),
            _ => None,
        }
    }

    /// `None` if it takes long for a tiny board.
    fn judge_if_quick(&self, case: Case, limits: Limits) -> Result<Option<Run>> {
        let run = self.judge_case(case, Limits { cpu: LONG_ON_A_TINY_BOARD, ..limits })?;
        let is_quick = run.usage.cpu.is_none_or(|cpu| cpu <= LONG_ON_A_TINY_BOARD);
        Ok(is_quick.then_some(Run { limits, ..run }))
    }

    pub fn judge_case(&self, case: Case, limits: Limits) -> Result<Run> {
        let run = self.run(case, limits, Mode::Usual)?;
        if matches!(run.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            self.workspace.check_room(ROOM_FOR_A_RUN)?;
        }
        if run.verdict() == Verdict::RuntimeError {
            toolchain::check_libraries(self, &run.end_of_stderr)?;
        }
        if self.use_up_first_try() && toolchain::gave_no_answer(&run) {
            toolchain::check(self, Some(limits))?;
        }
        Ok(run)
    }
}

impl Row {
    /// Its CPU time, if the system gives that.
    pub fn time(&self) -> Duration {
        self.usage.cpu.unwrap_or(self.usage.wall)
    }

    pub fn of(run: &Run) -> Row {
        let exceeded = match run.failure {
            Some(Failure::Over(limit)) => Some(limit),
            _ => None,
        };
        Row {
            case: run.case.name.clone(),
            verdict: run.verdict(),
            usage: run.usage,
            exceeded,
            passes_alone: run.ran_after.is_some(),
        }
    }
}

impl Judgement<'_> {
    pub fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Accepted, Fault::verdict)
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
