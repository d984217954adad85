//! Runs a child under limits and measures it. All our calls to the system are in this folder.

mod attached;
mod capture;
mod environment;
mod limits;
pub mod memory;
mod workspace;

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod os;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod os;

pub use attached::{run_attached, Input};
pub use capture::{line_ends, Captured, EXCERPT_BYTES};
#[cfg(any(unix, test))]
pub use limits::ThreadSamples;
pub use limits::{Budget, Exit, Limit, Limits, Report, Usage};
pub use os::{
    create_private_folder, describe, die_if_interrupted, interrupted, is_bad_access, is_private,
    lost_its_reader, path_for_tools, shell, stack_ceiling, stdin_as_file, supervise_if_asked,
    terminal,
};
pub use workspace::{Workspace, ROOM_FOR_A_BUILD, ROOM_FOR_A_RUN};

use crate::error::{Context, Error, Result};
use capture::Capture;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

/// How often a running child is compared with its limits.
const TICK: Duration = Duration::from_millis(10);

/// After Ctrl-C, a verdict that is known still has this long to be written.
const GRACE_TICKS: u32 = 30;

/// A CPU time may be out by this much, since systems account for it in steps.
pub const CPU_TIME_STEP: Duration = Duration::from_millis(if cfg!(windows) { 32 } else { 2 });

/// A program and its arguments.
#[derive(Clone, Default)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Where it runs and keeps its temporary files. `None` is the user's own folder, with all the
    /// user's variables.
    pub folder: Option<PathBuf>,
    /// Variables to set, besides those that it inherits.
    pub environment: Vec<Variable>,
}

/// A name and a value.
pub type Variable = (&'static str, OsString);

pub struct Finished {
    pub report: Report,
    pub stdout: Captured,
    pub stderr: Captured,
}

/// How many bytes a child may write to each stream.
#[derive(Clone, Copy)]
pub struct OutputLimits {
    /// `Some` if stdout is the answer, and so is kept whole. Otherwise it counts as debug output.
    pub answer: Option<usize>,
    pub debug: usize,
}

/// Runs a child on the file `input`. When this returns, nothing that it started is running.
pub fn run(
    invocation: &Invocation,
    input: &Path,
    limits: Limits,
    output: OutputLimits,
) -> Result<Finished> {
    loop {
        let resumes = os::resumes();
        let finished = run_once(invocation, input, limits, output)?;
        // While Ctrl-Z holds us, nobody empties the child's pipes. That wait is not its fault.
        let was_held_up = os::resumes() != resumes
            && limits.exceeded_by(finished.report.usage) == Some(Limit::Wall);
        if !was_held_up {
            return Ok(finished);
        }
    }
}

fn run_once(
    invocation: &Invocation,
    input: &Path,
    limits: Limits,
    output: OutputLimits,
) -> Result<Finished> {
    let action = format!("run '{}'", invocation.program.display());
    let (mut child, stdout, stderr) = os::start(invocation, input, limits).or_cannot(&action)?;
    // Both streams are drained all along, or a full pipe would stall the child.
    let stdout =
        Capture::start(stdout, output.answer.unwrap_or(output.debug), output.answer.is_some());
    let stdout = stdout.or_cannot(&action)?;
    let stderr = Capture::start(stderr, output.debug, false).or_cannot(&action)?;
    let report = loop {
        if let Some(report) = child.wait(TICK).transpose() {
            break report;
        }
        if stdout.overflowed() || stderr.overflowed() || os::interrupted() {
            child.stop();
        }
    };
    if os::interrupted() {
        return Err(Error::Interrupted);
    }
    Ok(Finished {
        report: report.or_cannot(&action)?,
        stdout: stdout.finish(),
        stderr: stderr.finish(),
    })
}

/// Does a job that may block for ever, such as writing to a pager, and gives it up on Ctrl-C.
pub fn unless_interrupted<T: Send + 'static>(
    job: impl Fn() -> T + Clone + Send + 'static,
) -> Result<T> {
    let (finish, finished) = mpsc::channel();
    let on_thread = job.clone();
    if std::thread::Builder::new().spawn(move || finish.send(on_thread()).ok()).is_err() {
        return Ok(job());
    }
    let mut grace = GRACE_TICKS;
    while grace > 0 {
        if let Ok(result) = finished.recv_timeout(TICK) {
            return Ok(result);
        }
        if os::interrupted() {
            grace -= 1;
        }
    }
    Err(Error::Interrupted)
}

/// Programs for BOJ open `dev/stdin`, as they run in the root folder there.
pub fn link_stdin(folder: &Path) {
    if std::fs::create_dir(folder.join("dev")).is_ok() {
        #[cfg(unix)]
        std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin")).ok();
    }
}

/// Whether a shell takes this character as it is.
pub fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "-_./+:,@".contains(character)
}

/// Finds a program on PATH, or at the path given, as a shell would.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = if name.contains(std::path::is_separator) {
        vec![PathBuf::new()]
    } else {
        std::env::split_paths(&std::env::var_os("PATH")?).collect()
    };
    let found = folders.iter().find_map(|folder| os::executable(&folder.join(name)))?;
    std::path::absolute(found).ok()
}

impl Invocation {
    pub fn new(program: PathBuf, arguments: &[&str]) -> Invocation {
        Invocation {
            program,
            arguments: arguments.iter().map(Into::into).collect(),
            ..Default::default()
        }
    }

    /// Gives `command` its folder and its environment.
    fn surround(&self, command: &mut std::process::Command) {
        if let Some(folder) = &self.folder {
            command.env_clear().envs(environment::inherited());
            // A compiler that is killed cannot remove its temporary files, but we can.
            command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        command.envs(self.environment.iter().cloned());
    }
}
