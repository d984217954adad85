//! One run of a program on one case, and its verdict.

use crate::error::{refuse, Result};
use crate::problem::{Case, Mistake, Problem};
use crate::process::{self, shell, Exit, Finished, Limit, Limits, OutputLimits, Usage};
use crate::program::Program;
use std::io::Read;
use std::path::Path;

/// How much longer than the right answer an answer may be.
const SPARE_OUTPUT: usize = 1 << 20;
const DEBUG_OUTPUT: usize = 64 << 20;
/// However large the right answer, we keep no more than this in memory.
const LARGEST_ANSWER: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

pub enum Failure {
    Wrong(Mistake),
    Over(Limit),
    TooMuchOutput,
    Crashed(Exit),
    /// The process ended before the driver got an answer.
    NeverReturned,
}

pub struct Run {
    pub case: Case,
    pub limits: Limits,
    pub usage: Usage,
    pub failure: Option<Failure>,
    /// The rest is kept only to explain a failure.
    pub answer: String,
    pub end_of_debug_prints: String,
    pub end_of_stderr: String,
}

impl Run {
    pub fn verdict(&self) -> Verdict {
        match self.failure {
            None => Verdict::Accepted,
            Some(Failure::Wrong(_)) => Verdict::WrongAnswer,
            Some(Failure::Over(Limit::Cpu | Limit::Wall)) => Verdict::TimeLimit,
            Some(Failure::Over(Limit::Memory)) => Verdict::MemoryLimit,
            Some(Failure::TooMuchOutput) => Verdict::OutputLimit,
            Some(Failure::Crashed(_) | Failure::NeverReturned) => Verdict::RuntimeError,
        }
    }
}

pub fn run(program: &Program, problem: &Problem, case: Case, limits: Limits) -> Result<Run> {
    let input = program.input(&case.input)?;
    let room = room_for_answer(problem, &case);
    let printed_answer = program.answer_file.is_none().then_some(room);
    let output = OutputLimits { answer: printed_answer, debug: DEBUG_OUTPUT };
    let Finished { report, stdout, stderr } =
        process::run(&program.invocation, &input, limits, output)?;
    let complaints = stderr.end();
    if let Some(cause) = shell::not_found(report.exit, &complaints).filter(|_| program.uses_shell) {
        refuse!("cannot run --cmd: {cause}");
    }
    let (answer, end_of_debug_prints) = match &program.answer_file {
        Some(path) => (take_file(path, room + 1), stdout.end()),
        None => (Some(stdout.start()), String::new()),
    };

    let overflowed = stdout.overflowed || stderr.overflowed;
    let failure = match (limits.exceeded_by(report.usage), &answer) {
        _ if overflowed => Some(Failure::TooMuchOutput),
        // Endless printing in a slow language runs out of time before it fills the allowance.
        (Some(Limit::Cpu | Limit::Wall), _) if stdout.size + stderr.size > room => {
            Some(Failure::TooMuchOutput)
        }
        // A stack that overflows has filled the memory on its way.
        (Some(Limit::Memory), _) if process::is_bad_access(report.exit) => {
            Some(Failure::Crashed(report.exit))
        }
        (Some(limit), _) => Some(Failure::Over(limit)),
        _ if report.exit != Exit::Status(0) => Some(Failure::Crashed(report.exit)),
        (_, None) => Some(Failure::NeverReturned),
        (_, Some(answer)) if answer.len() > room => Some(Failure::TooMuchOutput),
        (_, Some(answer)) => problem.checker.check(&case, answer).err().map(Failure::Wrong),
    };
    let answer = answer.filter(|_| failure.is_some()).unwrap_or_default();
    let (usage, end_of_stderr) = (report.usage, stderr.end());
    Ok(Run { case, limits, usage, failure, answer, end_of_debug_prints, end_of_stderr })
}

/// In bytes. Twice the right answer leaves room for any layout of it.
fn room_for_answer(problem: &Problem, case: &Case) -> usize {
    2 * problem.checker.answer_size(case).min(LARGEST_ANSWER / 2) + SPARE_OUTPUT
}

/// Reads the start of a file and removes it, so that the next case cannot find a stale answer.
fn take_file(path: &Path, most_bytes: usize) -> Option<String> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).ok()?.take(most_bytes as u64).read_to_end(&mut bytes);
    std::fs::remove_file(path).ok();
    read.ok().map(|_| String::from_utf8_lossy(&bytes).into_owned())
}
