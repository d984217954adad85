//! Starts a child on Windows, in a job object that measures and kills its whole family.

mod job;
mod memory;
pub mod shell;
pub mod terminal;

use super::{Exit, Invocation, Limits, Report, Usage};
use job::Job;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const CREATE_SUSPENDED: u32 = 4;
const FILE_TYPE_DISK: u32 = 1;
const LONGEST_PATH: usize = 32_768;

#[link(name = "kernel32")]
extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn GetFileType(file: RawHandle) -> u32;
    fn GetShortPathNameW(long: *const u16, short: *mut u16, room: u32) -> u32;
}

pub struct Child {
    process: std::process::Child,
    job: Job,
    start: Instant,
    limits: Limits,
    peak_kb: Option<u64>,
}

pub fn start(
    invocation: &Invocation,
    input: &Path,
    limits: Limits,
) -> io::Result<(Child, ChildStdout, ChildStderr)> {
    let mut command = Command::new(&invocation.program);
    for argument in &invocation.arguments {
        // cmd.exe has quoting rules of its own.
        if invocation.program == Path::new(shell::PROGRAM) {
            command.raw_arg(argument);
        } else {
            command.arg(argument);
        }
    }
    command.stdin(std::fs::File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    invocation.surround(&mut command);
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
    Ok((Child { process, job, start, limits, peak_kb: None }, stdout, stderr))
}

impl Child {
    /// Returns `None` if the child is still running after `timeout`.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<Report>> {
        job::wait(&self.process, timeout);
        let status = self.process.try_wait()?;
        let wall = self.start.elapsed();
        self.peak_kb = self.peak_kb.max(memory::peak_kb(&self.process, &self.job.members()));
        let usage = Usage { wall, cpu: self.job.cpu(), peak_kb: self.peak_kb, ..Usage::default() };
        if status.is_some() || self.limits.must_stop(usage) {
            self.stop();
        }
        Ok(status.map(|status| Report { exit: exit_of(status), usage }))
    }

    pub fn stop(&mut self) {
        self.job.kill();
    }
}

pub fn exit_of(status: std::process::ExitStatus) -> Exit {
    Exit::Status(status.code().unwrap_or(1))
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

/// Only the linker can give a program more stack.
pub fn stack_ceiling() -> u64 {
    0
}

pub fn raise_stack(_kb: u64) {}

/// The console sends Ctrl-C to them all.
pub fn kill_descendants() {}

/// Windows has no Ctrl-Z.
pub fn resumes() -> i32 {
    0
}

/// Windows has no death by signal, so the exit status has to tell.
pub fn die_if_interrupted() {}

/// The job object does all that the supervisor does on Unix.
pub fn supervise_if_asked() {}

const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// How a child ended, as the end of a sentence. On Windows a crash is a status too.
pub fn describe(exit: Exit) -> String {
    let (Exit::Status(status) | Exit::Signal(status)) = exit;
    let crash = match status as u32 {
        ACCESS_VIOLATION => "bad memory access",
        STACK_OVERFLOW => "stack overflow",
        0xC000_001D => "illegal instruction",
        0xC000_0094 => "division by zero",
        0xC000_0135 => "a DLL is missing",
        0xC000_0374 => "damaged heap",
        0xC000_0409 => "abort or overrun buffer",
        0xC000_0000..=0xCFFF_FFFF => "unhandled exception",
        _ => return format!("exited with status {status}"),
    };
    format!("crashed with code {status:#X} ({crash})")
}

pub fn is_bad_access(exit: Exit) -> bool {
    [ACCESS_VIOLATION, STACK_OVERFLOW].map(|code| Exit::Status(code as i32)).contains(&exit)
}

/// Windows does not end a program for that.
pub fn lost_its_reader(_exit: Exit) -> bool {
    false
}

/// `None` for a pipe or a terminal. The file shares its position with stdin.
pub fn stdin_as_file() -> Option<File> {
    let file = File::from(io::stdin().as_handle().try_clone_to_owned().ok()?);
    // SAFETY: the handle is open, and the call touches no memory.
    let kind = unsafe { GetFileType(file.as_raw_handle()) };
    (kind == FILE_TYPE_DISK).then_some(file)
}

/// The file that runs when `path` is typed, with or without its extension.
pub fn executable(path: &Path) -> Option<PathBuf> {
    let endings = ["exe", "com", "bat", "cmd"];
    let extension = path.extension().unwrap_or_default();
    let is_complete = endings.iter().any(|ending| extension.eq_ignore_ascii_case(ending));
    if is_complete && path.is_file() {
        return Some(path.into());
    }
    let completed = endings.map(|ending| PathBuf::from(format!("{}.{ending}", path.display())));
    completed.into_iter().find(|file| file.is_file())
}

/// The folders in a user's profile are.
pub fn is_private(_folder: &Path) -> bool {
    true
}

/// GCC and Java can open only a path that fits the system's code page, which a user's name may not.
/// The short form of a path always fits.
pub fn path_for_tools(folder: &Path) -> io::Result<PathBuf> {
    let folder = std::path::absolute(folder)?;
    if folder.as_os_str().is_ascii() {
        return Ok(folder);
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = vec![0; LONGEST_PATH];
    // SAFETY: `long` ends with a 0, and `short` has the room that we state.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), LONGEST_PATH as u32) };
    match length as usize {
        length @ 1..LONGEST_PATH => Ok(OsString::from_wide(&short[..length]).into()),
        _ => Ok(folder),
    }
}

/// A user's temporary folder is private already.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir(path)
}
