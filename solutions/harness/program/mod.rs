//! Turns a submission into something that can be run.

mod messages;
mod sanitizer;

use crate::error::{refuse, Context, Result};
use crate::language::{Language, Order};
use crate::problem::Problem;
use crate::process::{self, shell, Captured, Exit, Invocation, Limit, Limits, Workspace};
use crate::submission::{export::export, starter::starter, Source, Submission};
use messages::Messages;
use n_queens::Approach;
use std::path::PathBuf;
use std::time::Duration;

pub const COMPILE_TIME: Duration = Duration::from_secs(30);

pub struct Program {
    pub invocation: Invocation,
    /// Holds the program's folder, and beside it the input.
    pub workspace: Workspace,
    /// Where a driver puts the answers. Without one, the answer is what the program prints.
    pub answer_file: Option<PathBuf>,
    pub uses_shell: bool,
    /// If this is set, there is nothing to run.
    pub compile_error: Option<CompileError>,
    /// Where the judging differs from what the user may think.
    pub notes: Vec<String>,
    /// Only for a program that we built from source.
    pub origin: Option<Origin>,
}

pub struct Origin {
    pub compiler: PathBuf,
    /// What the compiler said, in its own words.
    pub warnings: String,
    text: String,
    messages: Messages,
}

/// A memory error that AddressSanitizer caught.
pub struct BadAccess {
    pub what: String,
    /// The user's file and line, and the code there.
    pub place: Option<String>,
}

#[derive(Clone)]
pub struct CompileError {
    /// Set if the compiler was stopped, with the limits that it had.
    pub stopped: Option<(Limit, Limits)>,
    pub message: String,
}

/// What a program is built for.
#[derive(Clone, Copy)]
pub struct Build {
    pub problem: &'static Problem,
    pub compile_time: Duration,
    pub stack_kb: u64,
}

impl Build {
    /// A solution of ours is built from its export, as the site would build it.
    pub fn program(self, submission: &Submission) -> Result<Program> {
        match submission {
            Submission::Ours(ours) => {
                let file = format!("{}.{}", ours.name, ours.language.extensions[0]);
                self.compile(ours.language, &export(*ours, self.problem).into(), file)
            }
            Submission::File { language, source, path, .. } => {
                self.compile(language, source, path.display().to_string())
            }
            Submission::Command(command) => Program::from_command(command),
        }
    }

    /// Its time limit is never the user's shorter one.
    pub fn starter(self, language: &Language) -> Result<Program> {
        let build = Build { compile_time: self.compile_time.max(COMPILE_TIME), ..self };
        let file = format!("starter.{}", language.extensions[0]);
        build.compile(language, &starter(self.problem, language).into(), file)
    }

    /// Messages call the file `shown_as`.
    fn compile(self, language: &Language, source: &Source, shown_as: String) -> Result<Program> {
        let Build { problem, compile_time, stack_kb } = self;
        problem.insist_on(language)?;
        let mut program = Program::ready(Invocation::default())?;
        let order = Order {
            source,
            signature: language.signature(problem),
            flags: problem.site.terms(language).flags,
            has_prelude: problem.site.has_prelude,
            is_sanitized: problem.site.is_sanitized,
            stack_kb,
            workspace: &program.workspace,
        };
        let recipe = (language.recipe)(&order)?;
        let messages = Messages {
            folder: order.folder().display().to_string(),
            file: order.file(language.extensions[0]),
            shown_as,
            injected: recipe.injected,
            traces: language.traces,
        };
        program.invocation = recipe.run;
        program.notes = source.note.iter().cloned().chain(recipe.notes).collect();
        if problem.method.is_some() {
            let answers = program.workspace.path().join("queens-answers");
            program.invocation.arguments.push(answers.clone().into());
            program.answer_file = Some(answers);
        }

        let (compiled, limits) = program.workspace.run_tool(&recipe.compile, compile_time)?;
        let said = compiled.stderr.start() + &compiled.stdout.start();
        let (exit, compiler) = (compiled.report.exit, recipe.compile.program);
        if exit != Exit::Status(0) {
            let stopped = limits.exceeded_by(compiled.report.usage).map(|limit| (limit, limits));
            let was_too_loud = compiled.stderr.overflowed || compiled.stdout.overflowed;
            if let Some(death) = death(exit, &said).filter(|_| stopped.is_none() && !was_too_loud) {
                refuse!("cannot compile with '{}': {death}", compiler.display());
            }
            program.compile_error = Some(CompileError { stopped, message: messages.tidy(&said) });
        }
        program.origin =
            Some(Origin { compiler, warnings: said, text: source.text.clone(), messages });
        Ok(program)
    }
}

/// How a compiler was killed, or a program that it had started, if one was.
fn death(exit: Exit, said: &str) -> Option<String> {
    // A message about the source has its place before the first space.
    let is_from_tool = |line: &&str| {
        line.split(' ').next().is_some_and(|it| it.ends_with(':') && it.matches(':').count() == 1)
    };
    let phrases = ["signal terminated program", "failed due to signal", ": signal: "];
    match exit {
        // A shell script tells of a signal by adding 128 to it.
        Exit::Status(0..=128) => {
            let mut lines = said.lines().filter(is_from_tool);
            lines.find(|line| phrases.iter().any(|it| line.contains(it))).map(Into::into)
        }
        _ => Some(format!("it {}", process::describe(exit))),
    }
}

impl Program {
    /// An approach as Cargo built it into this binary, which needs no compiler.
    pub fn built_in(approach: &Approach) -> Result<Program> {
        let queens = std::env::current_exe().or_cannot("find the queens binary")?;
        Program::ready(Invocation::new(queens, &["run", approach.name()]))
    }

    /// Plain words are run directly, so that no shell is timed along with them.
    fn from_command(command: &str) -> Result<Program> {
        let is_plain = |text: &str| text.chars().all(|c| c == ' ' || process::is_plain(c));
        let words: Vec<&str> = command.split_whitespace().collect();
        match process::find_program(words[0]) {
            Some(program) if is_plain(command) => {
                Program::ready(Invocation::new(program, &words[1..]))
            }
            None if is_plain(command) && !shell::knows(words[0]) => {
                refuse!("cannot run --cmd: {}: command not found", words[0])
            }
            _ => Ok(Program { uses_shell: true, ..Program::ready(shell::invocation(command))? }),
        }
    }

    fn ready(invocation: Invocation) -> Result<Program> {
        let workspace = Workspace::new()?;
        Ok(Program {
            invocation,
            workspace,
            answer_file: None,
            uses_shell: false,
            compile_error: None,
            notes: Vec::new(),
            origin: None,
        })
    }

    /// What is worth showing of stderr, and the sanitizer's report if it holds one.
    pub fn read_stderr(&self, stderr: &Captured) -> (String, Option<BadAccess>) {
        let end = stderr.end();
        let Some(Origin { text, messages, .. }) = &self.origin else { return (end, None) };
        let Some(report) = sanitizer::read(&end, &messages.file) else {
            return (messages.crash(&stderr.start(), &end), None);
        };
        let place = report.line.and_then(|line| {
            let code = text.lines().nth(line.checked_sub(1)?)?.trim();
            Some(format!("{}:{line}: {code}", messages.shown_as))
        });
        (messages.tidy(&end[..report.start]), Some(BadAccess { what: report.what, place }))
    }
}
