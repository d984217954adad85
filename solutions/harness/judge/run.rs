//! One run of a program on one case, and its verdict.

use super::answers::{AnswerFile, Returned};
use super::warm_up::{self, WarmUp};
use super::{program::Program, sanitizer::Caught};
use crate::error::{refuse, Result};
use crate::files::text;
use crate::language::Mode;
use crate::problem::{Case, Problem, WrongAnswer};
use crate::process::{
    self, line_ends, shell, Exit, Finished, Limit, Limits, OutputLimits, Usage, EXCERPT_BYTES,
};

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
    Wrong(WrongAnswer),
    Over(Limit),
    TooMuchOutput,
    Crashed(Exit),
    Caught(Caught),
    /// The process ended before the driver got an answer.
    NeverReturned,
}

/// Its texts are excerpts, kept only to be shown.
pub struct Run {
    pub case: Case,
    pub limits: Limits,
    pub usage: Usage,
    /// The wall and CPU time of the call alone, if a driver made one.
    pub call: Option<Usage>,
    /// The same for the driver's writing of the answer.
    pub writing: Option<Usage>,
    pub warm_up: Option<WarmUp>,
    pub failure: Option<Failure>,
    /// If the case passed alone and failed in one process with others, the sizes before it.
    pub ran_after: Option<Vec<usize>>,
    pub answer: String,
    /// How many solutions the answer claims.
    pub count: Option<u64>,
    pub end_of_debug_prints: String,
    pub end_of_stderr: String,
    pub lost_lines: LostLines,
}

/// How many lines each excerpt lacks.
#[derive(Default)]
pub struct LostLines {
    pub answer: usize,
    pub debug_prints: usize,
    pub stderr: usize,
}

impl Run {
    pub fn verdict(&self) -> Verdict {
        match self.failure {
            None => Verdict::Accepted,
            Some(Failure::Wrong(_)) => Verdict::WrongAnswer,
            Some(Failure::Over(Limit::Cpu | Limit::Wall)) => Verdict::TimeLimit,
            Some(Failure::Over(Limit::Memory)) => Verdict::MemoryLimit,
            Some(Failure::TooMuchOutput) => Verdict::OutputLimit,
            Some(Failure::Crashed(_) | Failure::Caught(_) | Failure::NeverReturned) => {
                Verdict::RuntimeError
            }
        }
    }
}

impl Program {
    pub fn run(&self, case: Case, limits: Limits, mode: Mode) -> Result<Run> {
        let room = room_for_answer(self.problem, &case);
        Ok(Execution::run(self, mode, &case.input, limits, room)?.judge_next(case, true))
    }
}

/// One process that has ended, and the answers that it left.
pub(super) struct Execution<'a> {
    program: &'a Program,
    limits: Limits,
    finished: Finished,
    /// Without a driver, the answer is what the program prints.
    answers: Option<AnswerFile>,
    warm_up: Option<WarmUp>,
}

impl<'a> Execution<'a> {
    /// `room` is how much the program may print, if what it prints is its answer.
    pub(super) fn run(
        program: &'a Program,
        mode: Mode,
        input: &str,
        limits: Limits,
        room: usize,
    ) -> Result<Self> {
        let answer_file = program.answer_file.as_ref();
        // So that an earlier case's answer cannot be taken for this one's.
        if let Some(file) = answer_file {
            std::fs::remove_file(file).ok();
        }
        let output =
            OutputLimits { answer: answer_file.is_none().then_some(room), debug: DEBUG_OUTPUT };
        let mut invocation = program.invocation_for(mode).unwrap_or(&program.invocation).clone();
        if let Mode::WarmedOn(board) = mode {
            invocation.environment.push(warm_up::variable(board));
        }
        let finished = process::run(&invocation, &program.workspace.input(input)?, limits, output)?;
        limits.check_not_starved(finished.report.usage)?;
        if program.uses_shell {
            if let Some(cause) = shell::not_found(finished.report.exit, &finished.stderr.end()) {
                refuse!("cannot run --cmd: {cause}");
            }
        }
        let mut answers = answer_file.map(|path| AnswerFile::open(path));
        let warm_up = match (mode, &mut answers) {
            (Mode::WarmedOn(_), Some(file)) => file.warm_up(),
            _ => None,
        };
        Ok(Execution { program, limits, finished, answers, warm_up })
    }

    /// How the process ended is held against the last case, or the first that has no answer.
    pub(super) fn judge_next(&mut self, case: Case, is_last: bool) -> Run {
        let problem = self.program.problem;
        let room = room_for_answer(problem, &case);
        let Returned { call, answer, writing } = self.next_answer(room);
        let mut end_of_debug_prints = String::new();
        if self.answers.is_some() {
            end_of_debug_prints = self.finished.stdout.end();
        }
        let (end_of_stderr, caught) = match &self.program.origin {
            Some(origin) => origin.messages.read_stderr(&self.finished.stderr),
            None => (self.finished.stderr.end(), None),
        };
        let bad_ending = if is_last || answer.is_none() {
            caught.map(Failure::Caught).or_else(|| self.bad_ending(room, &end_of_stderr))
        } else {
            None
        };
        let failure = bad_ending.or_else(|| match &answer {
            None => Some(Failure::NeverReturned),
            Some(answer) if answer.len() > room => Some(Failure::TooMuchOutput),
            Some(answer) => problem.checker.check(&case, answer).err().map(Failure::Wrong),
        });
        let whole = answer.as_deref().unwrap_or_default();
        let start = excerpt(whole);
        let lost_lines = LostLines {
            answer: line_ends(whole.trim_end().as_bytes())
                .saturating_sub(line_ends(start.as_bytes())),
            debug_prints: self.finished.stdout.lost_lines(),
            stderr: self.finished.stderr.lost_lines(),
        };
        Run {
            case: Case { input: excerpt(&case.input), expected: excerpt(&case.expected), ..case },
            limits: self.limits,
            usage: self.finished.report.usage,
            call,
            writing,
            warm_up: self.warm_up,
            failure,
            ran_after: None,
            count: answer.as_deref().and_then(|answer| problem.checker.count_in(answer)),
            answer: start,
            lost_lines,
            end_of_debug_prints,
            end_of_stderr,
        }
    }

    fn next_answer(&mut self, room: usize) -> Returned {
        if let Some(file) = &mut self.answers {
            return file.next_case(room);
        }
        let printed = text::from_utf8(self.finished.stdout.take_whole());
        Returned { answer: Some(printed), ..Returned::default() }
    }

    fn bad_ending(&self, room: usize, crash: &str) -> Option<Failure> {
        let Finished { report, stdout, stderr } = &self.finished;
        let has_overflowed = process::is_bad_access(report.exit)
            || crash.contains("overflowed its stack")
            || crash.contains("StackOverflowError");
        match self.limits.exceeded_by(report.usage) {
            _ if stdout.overflowed || stderr.overflowed => Some(Failure::TooMuchOutput),
            // Endless printing in a slow language runs out of time before it fills the allowance.
            Some(Limit::Cpu | Limit::Wall) if stdout.size + stderr.size > room => {
                Some(Failure::TooMuchOutput)
            }
            // A stack that overflows has filled the memory on its way.
            Some(Limit::Memory) if has_overflowed => Some(Failure::Crashed(report.exit)),
            Some(limit) => Some(Failure::Over(limit)),
            None => (report.exit != Exit::Status(0)).then_some(Failure::Crashed(report.exit)),
        }
    }
}

/// In bytes. Twice the right answer leaves room for any layout of it.
fn room_for_answer(problem: &Problem, case: &Case) -> usize {
    2 * problem.checker.answer_size(case).min(LARGEST_ANSWER / 2) + SPARE_OUTPUT
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_BYTES) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}
