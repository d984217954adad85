//! Turns a submission into something that can be run.

use crate::error::{refuse, Context, Result};
use crate::language::{Language, Order, LANGUAGES};
use crate::problem::Problem;
use crate::process::{self, shell, Exit, Invocation, Limit, Limits, OutputLimits, Workspace};
use crate::submission::{export::export, Submission};
use n_queens::Approach;
use std::path::PathBuf;
use std::time::Duration;

pub const COMPILE_TIME: Duration = Duration::from_secs(30);
const COMPILE_MEMORY_MB: u64 = 2048;
const COMPILE_OUTPUT: OutputLimits = OutputLimits { answer: None, debug: 16 << 20 };

pub struct Program {
    pub invocation: Invocation,
    /// Holds the program's folder, and beside it the input.
    workspace: Workspace,
    /// Where a driver puts the answers. Without one, the answer is what the program prints.
    pub answer_file: Option<PathBuf>,
    pub uses_shell: bool,
    /// If this is set, there is nothing to run.
    pub compile_error: Option<CompileError>,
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
}

impl Build {
    /// A solution of ours is built from its export, as the site would build it.
    pub fn program(self, submission: &Submission) -> Result<Program> {
        match submission {
            Submission::Ours(ours) => self.compile(ours.language, &export(*ours, self.problem)?),
            Submission::File { language, text, .. } => self.compile(language, text),
            Submission::Command(command) => Program::from_command(command),
        }
    }

    fn compile(self, language: &Language, text: &str) -> Result<Program> {
        let Build { problem, compile_time } = self;
        if !problem.takes(language) {
            let taken = LANGUAGES.iter().filter(|it| problem.takes(it)).map(|it| it.name);
            refuse!(
                "{} takes {}, but not {}",
                problem.name,
                Vec::from_iter(taken).join(", "),
                language.name
            );
        }
        let mut program = Program::ready(Invocation::default())?;
        let order = Order {
            text,
            signature: language.signature(problem),
            flags: problem.site.terms(language).flags,
            has_prelude: problem.site.has_prelude,
            workspace: &program.workspace,
        };
        let recipe = (language.recipe)(&order)?;
        program.invocation = recipe.run;
        if problem.method.is_some() {
            let answers = program.workspace.path().join("queens-answers");
            program.invocation.arguments.push(answers.clone().into());
            program.answer_file = Some(answers);
        }

        let limits = Limits::on_wall(compile_time, COMPILE_MEMORY_MB);
        let compiled = process::run(&recipe.compile, &program.input("")?, limits, COMPILE_OUTPUT)?;
        if compiled.report.exit != Exit::Status(0) {
            let stopped = limits.exceeded_by(compiled.report.usage).map(|limit| (limit, limits));
            let message = compiled.stderr.start() + &compiled.stdout.start();
            program.compile_error = Some(CompileError { stopped, message });
        }
        Ok(program)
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
        })
    }

    /// Stores the text for stdin, under a name that no program would think of opening.
    pub fn input(&self, text: &str) -> Result<PathBuf> {
        self.workspace.write("queens-stdin", text)
    }
}
