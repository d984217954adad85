//! Starts a child on Windows, in a job object that measures and kills its whole family.

mod job;
pub mod terminal;

use super::{Exit, Invocation, Limits, Report, Usage};
use job::Job;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{ChildStderr, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const SHELL: &str = "cmd.exe";
const CREATE_SUSPENDED: u32 = 4;

#[link(name = "kernel32")]
extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

pub struct Child {
    process: std::process::Child,
    job: Job,
    start: Instant,
    limits: Limits,
}

pub fn start(
    invocation: &Invocation,
    input: &Path,
    limits: Limits,
) -> io::Result<(Child, ChildStdout, ChildStderr)> {
    let mut command = Command::new(&invocation.program);
    for argument in &invocation.arguments {
        // cmd.exe has quoting rules of its own.
        if invocation.program == Path::new(SHELL) {
            command.raw_arg(argument);
        } else {
            command.arg(argument);
        }
    }
    command.stdin(std::fs::File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    invocation.enter_folder(&mut command);
    let job = Job::new()?;
    // Suspended, so that it cannot start anything before it is in the job.
    let mut process = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    let start = Instant::now();
    if let Err(error) = job.adopt_and_resume(&process) {
        process.kill().ok();
        return Err(error);
    }
    let stdout = process.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
    let stderr = process.stderr.take().ok_or(ErrorKind::BrokenPipe)?;
    Ok((Child { process, job, start, limits }, stdout, stderr))
}

impl Child {
    /// Returns `None` if the child is still running after `timeout`.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<Report>> {
        job::wait(&self.process, timeout);
        let status = self.process.try_wait()?;
        let wall = self.start.elapsed();
        let usage = Usage { wall, cpu: self.job.cpu(), peak_kb: self.job.peak_kb() };
        if status.is_some() || self.limits.must_stop(usage) {
            self.stop();
        }
        Ok(status.map(|status| Report { exit: Exit::Status(status.code().unwrap_or(1)), usage }))
    }

    pub fn stop(&mut self) {
        self.job.kill();
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch_signals() {
    extern "system" fn note(_event: u32) -> i32 {
        INTERRUPTED.store(true, Relaxed);
        1
    }
    // SAFETY: the handler has the signature that Windows calls, and lives for ever.
    unsafe { SetConsoleCtrlHandler(note, 1) };
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Windows has no Ctrl-Z.
pub fn resumes() -> i32 {
    0
}

/// Windows has no death by signal, so the exit status has to tell.
pub fn die_if_interrupted() {}

/// The job object does all that the supervisor does on Unix.
pub fn supervise_if_asked() {}

pub fn signal_name(_number: i32) -> Option<&'static str> {
    None
}

/// Runs a command line that the user wrote for the shell.
pub fn shell(command: &str) -> Invocation {
    let arguments = vec!["/S".into(), "/C".into(), format!("\"{command}\"").into()];
    Invocation { program: SHELL.into(), arguments, folder: None }
}

/// The shell's exit status when there is no such command.
pub const COMMAND_NOT_FOUND: i32 = 9009;

/// An argument as the user would have to type it into PowerShell.
pub fn quote(argument: &OsStr) -> String {
    let text = argument.to_string_lossy();
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || r"-_./\:".contains(c)) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', "''"))
}

pub fn can_execute(path: &Path) -> bool {
    path.is_file()
}

/// A user's temporary folder is private already.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir(path)
}
