//! Turns a submission into something that can be run.

use super::built_in;
use super::compiled::Compiled;
use super::messages::Messages;
use crate::error::{refuse, Context, Result};
use crate::files::source::Source;
use crate::language::original::Original;
use crate::language::{BuildRequest, Checked, Language, Mode, Options, Purpose, Tool, SANITIZE};
use crate::problem::{Problem, BOJ_9663};
use crate::process::{self, shell, Exit, Invocation, Limit, Limits, Workspace};
use crate::submission::{form, starter::starter, Submission};
use n_queens::Approach;
use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

pub const COMPILE_TIME: Duration = Duration::from_secs(30);

/// How a program is to be built.
#[derive(Clone, Copy)]
pub struct Plan {
    pub purpose: Purpose,
    pub stack_kb: u64,
    /// For the compiler.
    pub time: Duration,
}

impl Plan {
    pub fn usual(problem: &Problem, language: Option<&Language>) -> Plan {
        let stack_kb = problem.limits(language).stack_kb;
        Plan { purpose: Purpose::Judging, stack_kb, time: COMPILE_TIME }
    }
}

pub struct Program {
    pub problem: &'static Problem,
    pub invocation: Invocation,
    strict_invocation: Option<Invocation>,
    traced_invocation: Option<Invocation>,
    /// Holds the program's folder, and beside it the input.
    pub(super) workspace: Workspace,
    /// Where a driver puts the answers. Without one, the answer is what the program prints.
    pub answer_file: Option<PathBuf>,
    pub is_sanitized: bool,
    pub(super) uses_shell: bool,
    pub(super) has_run: Cell<bool>,
    /// If this is set, there is nothing to run.
    pub compile_error: Option<CompileError>,
    /// Where the judging differs from what the user may think.
    pub notes: Vec<String>,
    /// Only for a program that we built from source.
    pub origin: Option<Origin>,
}

pub struct Origin {
    pub language: &'static Language,
    pub plan: Plan,
    pub(super) compiler: PathBuf,
    pub(super) compiler_note: Option<String>,
    pub(super) options: Options,
    /// What the compiler said, in its own words.
    pub warnings: String,
    pub(super) messages: Messages,
}

#[derive(Clone)]
pub struct CompileError {
    /// Set if the compiler was stopped, with the limits that it had.
    pub stopped: Option<(Limit, Limits)>,
    pub message: String,
}

/// What is to be compiled.
struct Text<'a> {
    language: &'static Language,
    source: &'a Source,
    /// What messages call the file.
    shown_as: String,
    is_cacheable: bool,
    original: Option<Original>,
}

impl Program {
    pub fn build(
        submission: &Submission,
        problem: &'static Problem,
        plan: Plan,
    ) -> Result<Program> {
        let (language, source, path) = match submission {
            Submission::Command(command) => return Program::from_command(command, problem),
            Submission::Named { language, source, .. } => (language, source, None),
            Submission::File { language, source, path, .. } => (language, source, Some(path)),
        };
        let shown_as = submission.file_name();
        let is_running = plan.purpose == Purpose::Running;
        let original = is_running.then(|| Original::new(&shown_as, path, language));
        let is_cacheable = !submission.is_users();
        Program::compile(Text { language, source, shown_as, is_cacheable, original }, problem, plan)
    }

    pub fn starter(
        language: &'static Language,
        problem: &'static Problem,
        plan: Plan,
        is_cacheable: bool,
    ) -> Result<Program> {
        let source = &starter(problem, language).into();
        let shown_as = format!("starter.{}", language.extensions[0]);
        Program::compile(
            Text { language, source, shown_as, is_cacheable, original: None },
            problem,
            plan,
        )
    }

    /// An approach as Cargo built it into this binary, which needs no compiler.
    pub fn built_in(approach: &Approach) -> Result<Program> {
        Program::ready(built_in::invocation(approach)?, &BOJ_9663)
    }

    /// `None` unless we built it from source.
    pub fn language(&self) -> Option<&'static Language> {
        Some(self.origin.as_ref()?.language)
    }

    /// The compiler or the interpreter. It is asked only after a failure, since that takes time.
    pub(super) fn tool(&self) -> Result<Option<Tool>> {
        let Some(origin) = &self.origin else { return Ok(None) };
        Tool::ask(origin.language.id, &origin.compiler, &self.workspace, origin.plan.time)
    }

    /// `None` if its language has no such mode.
    pub fn invocation_for(&self, mode: Mode) -> Option<&Invocation> {
        match mode {
            Mode::Usual | Mode::WarmedOn(_) => Some(&self.invocation),
            Mode::Strict => self.strict_invocation.as_ref(),
            Mode::Traced => self.traced_invocation.as_ref(),
        }
    }

    fn compile(text: Text, problem: &'static Problem, plan: Plan) -> Result<Program> {
        let Text { language, source, shown_as, is_cacheable, original } = text;
        let mut options = problem.require(language)?;
        if plan.purpose == Purpose::Running {
            options = options.lenient();
        }
        let workspace = Workspace::new()?;
        let request = BuildRequest {
            source,
            signature: problem.signature(language),
            original: original.as_ref(),
            options,
            purpose: plan.purpose,
            stack_kb: plan.stack_kb,
            time: plan.time,
            workspace: &workspace,
            is_cacheable,
            written: Default::default(),
        };
        std::fs::create_dir(request.folder()).or_cannot("make a temporary folder")?;
        let Compiled { recipe, exit, said, stopped, site_check } =
            Compiled::first_that_works(language, &request)?;
        let messages = Messages {
            folder: request.folder().display().to_string(),
            file: recipe.file.unwrap_or(request.file(language.extensions[0])),
            shown_as,
            text: source.text.clone(),
            injected: recipe.injected,
            traces: language.traces,
        };
        let compiler = recipe.compile.program;
        let is_rejected = exit != Exit::Status(0);
        if problem.method.is_none() {
            process::link_stdin(&request.folder());
        }

        let mut program = Program::in_workspace(workspace, recipe.run, problem);
        program.strict_invocation = recipe.strict_run;
        program.traced_invocation = recipe.traced_run;
        program.complete_invocations(options, original.as_ref());
        program.is_sanitized = recipe.compile.arguments.contains(&SANITIZE.into());
        program.notes = source.note.iter().cloned().chain(recipe.notes).collect();
        if problem.site.refuses_html {
            program.notes.extend(form::notes(&source.text));
        }
        let mut error = is_rejected.then(|| said.clone());
        match site_check {
            Checked::Passes => {}
            Checked::Noted(note) => program.notes.push(note),
            Checked::Fails(message) => error = Some(message),
        }
        program.compile_error =
            error.map(|error| CompileError { stopped, message: messages.tidy(&error) });
        program.origin = Some(Origin {
            language,
            compiler,
            compiler_note: recipe.compiler_note,
            options,
            plan,
            warnings: said,
            messages,
        });
        Ok(program)
    }

    /// Adds what is the same in every language: the site's variables, and the file for the answers.
    fn complete_invocations(&mut self, options: Options, original: Option<&Original>) {
        if self.problem.method.is_some() {
            self.answer_file = Some(self.workspace.path().join("queens-answers"));
        }
        if let Some(original) = original {
            self.invocation.folder = None;
            // Our drivers call the file this in a trace.
            self.invocation.environment.push(("QUEENS_FILE", original.name.as_str().into()));
        }
        let reruns = self.strict_invocation.iter_mut().chain(&mut self.traced_invocation);
        for run in reruns.chain([&mut self.invocation]) {
            if let Some(file) = &self.answer_file {
                run.arguments.push(file.into());
            }
            for &(name, value) in options.variables {
                run.environment.push((name, value.into()));
            }
        }
    }

    /// Plain words are run directly, so that no shell is timed along with them.
    fn from_command(command: &str, problem: &'static Problem) -> Result<Program> {
        let is_plain = |text: &str| text.chars().all(|c| c == ' ' || process::is_plain(c));
        let words: Vec<&str> = command.split_whitespace().collect();
        match process::find_program(words[0]) {
            Some(program) if is_plain(command) => {
                Program::ready(Invocation::new(program, &words[1..]), problem)
            }
            None if is_plain(command) && !shell::knows(words[0]) => {
                refuse!("cannot run --cmd: {}: command not found", words[0])
            }
            _ => Ok(Program {
                uses_shell: true,
                ..Program::ready(shell::invocation(command), problem)?
            }),
        }
    }

    fn ready(invocation: Invocation, problem: &'static Problem) -> Result<Program> {
        Ok(Program::in_workspace(Workspace::new()?, invocation, problem))
    }

    fn in_workspace(
        workspace: Workspace,
        invocation: Invocation,
        problem: &'static Problem,
    ) -> Program {
        Program {
            problem,
            invocation,
            strict_invocation: None,
            traced_invocation: None,
            workspace,
            answer_file: None,
            is_sanitized: false,
            uses_shell: false,
            has_run: Cell::new(false),
            compile_error: None,
            notes: Vec::new(),
            origin: None,
        }
    }
}
