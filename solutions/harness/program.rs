//! Turns an approach, a source file or a command line into something that can be run.

use crate::error::{Context, Result};
use crate::language::{Language, Recipe};
use crate::problem::Problem;
use crate::process::{self, Exit, Invocation, Limit, Limits, OutputLimits, Workspace};
use crate::submission::export::export;
use crate::submission::Submission;
use n_queens::Approach;
use std::path::PathBuf;
use std::time::Duration;

pub const COMPILE_TIME: Duration = Duration::from_secs(30);
const COMPILE_MEMORY_MB: u64 = 2048;
const COMPILE_OUTPUT: OutputLimits = OutputLimits { answer: None, debug: 16 << 20 };

pub struct Program {
    pub invocation: Invocation,
    /// Holds the program's files and its input.
    pub workspace: Workspace,
    /// Where a driver puts the answer. Without one, the answer is what the program prints.
    pub answer_file: Option<PathBuf>,
    pub uses_shell: bool,
    compiler: Option<Invocation>,
}

#[derive(Clone)]
pub struct CompileError {
    /// Set if the compiler was stopped, with the limits that it had.
    pub stopped: Option<(Limit, Limits)>,
    pub message: String,
}

impl Program {
    /// Finds the tools and writes the files. An approach becomes its export.
    pub fn prepare(submission: &Submission, problem: &Problem) -> Result<Program> {
        let (language, source) = match submission {
            Submission::Approach(approach) => (Language::Rust, &export(approach, problem)?),
            Submission::File { language, text, .. } => (*language, text),
            Submission::Command(command) => return Program::from_command(command),
        };
        let workspace = Workspace::new()?;
        let Recipe { files, compile, mut run } =
            language.recipe(source, problem, workspace.path())?;
        for (name, text) in files {
            workspace.write(&name, &text)?;
        }
        let answer_file = problem.method.as_ref().map(|_| workspace.path().join("answer.json"));
        run.arguments.extend(answer_file.clone().map(Into::into));
        Ok(Program {
            invocation: run,
            workspace,
            answer_file,
            uses_shell: false,
            compiler: Some(compile),
        })
    }

    /// An approach as Cargo built it into this binary, which needs no compiler.
    pub fn built_in(approach: &Approach) -> Result<Program> {
        let program = std::env::current_exe().or_cannot("find the queens binary")?;
        Program::ready(Invocation {
            program,
            arguments: vec!["run".into(), approach.name().into()],
            folder: None,
        })
    }

    /// Plain words are run directly, so that no shell is timed along with them.
    fn from_command(command: &str) -> Result<Program> {
        let is_plain = command.chars().all(|c| c == ' ' || process::is_plain(c));
        let mut words = command.split_whitespace();
        match words.next().filter(|_| is_plain).and_then(process::find_program) {
            Some(program) => Program::ready(Invocation {
                program,
                arguments: words.map(Into::into).collect(),
                folder: None,
            }),
            None => Ok(Program {
                uses_shell: true,
                ..Program::ready(process::shell::invocation(command))?
            }),
        }
    }

    fn ready(invocation: Invocation) -> Result<Program> {
        let workspace = Workspace::new()?;
        Ok(Program { invocation, workspace, answer_file: None, uses_shell: false, compiler: None })
    }

    /// Runs the compiler, if there is one. The program can be run once this gives `None`.
    pub fn compile(&self, time: Duration) -> Result<Option<CompileError>> {
        let Some(compiler) = &self.compiler else { return Ok(None) };
        let limits = Limits::on_wall(time, COMPILE_MEMORY_MB);
        let no_input = self.workspace.write("input.txt", "")?;
        let outcome = process::run(compiler, &no_input, limits, COMPILE_OUTPUT)?;
        if outcome.report.exit == Exit::Status(0) {
            return Ok(None);
        }
        let stopped = limits.exceeded_by(outcome.report.usage).map(|limit| (limit, limits));
        Ok(Some(CompileError {
            stopped,
            message: outcome.stderr.start() + &outcome.stdout.start(),
        }))
    }
}
