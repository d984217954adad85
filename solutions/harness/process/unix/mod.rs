//! Starts a child on Unix, by way of a supervisor: see supervisor.rs for why.

mod resources;
pub mod shell;
mod signals;
mod supervisor;
pub mod terminal;

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod family;

pub use resources::{raise_stack, stack_ceiling};
pub use signals::{
    catch_signals, describe, die_if_interrupted, interrupted, is_bad_access, lost_its_reader,
    resumes,
};
pub use supervisor::{exit_of, supervise_if_asked};

use super::{Invocation, Limits, Report};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdout, Command, Stdio};
use std::time::Duration;

pub struct Child {
    supervisor: std::process::Child,
    /// The report comes in here. Closing it, or our death, tells the supervisor to kill the child.
    socket: UnixStream,
    received: Vec<u8>,
}

pub fn start(
    invocation: &Invocation,
    input: &Path,
    limits: Limits,
) -> io::Result<(Child, ChildStdout, ChildStderr)> {
    let (socket, far_end) = UnixStream::pair()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(supervisor::arguments(invocation, input, limits));
    command.stdin(OwnedFd::from(far_end)).stdout(Stdio::piped()).stderr(Stdio::piped());
    invocation.surround(&mut command);
    // In a group of its own it outlives a signal to ours, and so can clean up.
    let mut supervisor = command.process_group(0).spawn()?;
    let stdout = supervisor.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
    let stderr = supervisor.stderr.take().ok_or(ErrorKind::BrokenPipe)?;
    Ok((Child { supervisor, socket, received: Vec::new() }, stdout, stderr))
}

impl Child {
    /// Returns `None` if the child is still running after `timeout`.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<Report>> {
        // macOS refuses this once the far end has closed, but then the read cannot block.
        self.socket.set_read_timeout(Some(timeout)).ok();
        match self.socket.read_to_end(&mut self.received) {
            Ok(_) => supervisor::parse_report(&String::from_utf8_lossy(&self.received)).map(Some),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn stop(&mut self) {
        self.socket.shutdown(std::net::Shutdown::Write).ok();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.stop();
        self.supervisor.wait().ok();
    }
}

/// Only Linux shows us those beyond our children.
pub fn kill_descendants() {
    if cfg!(target_os = "linux") {
        family::members(0).into_iter().for_each(signals::force_kill);
    }
}

/// `None` for a pipe or a terminal. The file shares its position with stdin.
pub fn stdin_as_file() -> Option<File> {
    let file = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
    file.metadata().ok()?.is_file().then_some(file)
}

/// The file that runs when `path` is typed.
pub fn executable(path: &Path) -> Option<PathBuf> {
    let file = path.metadata().ok()?;
    (file.is_file() && file.permissions().mode() & 0o111 != 0).then(|| path.into())
}

/// Whether it is the user's, and closed to everyone else.
pub fn is_private(folder: &Path) -> bool {
    extern "C" {
        fn geteuid() -> u32;
    }
    // SAFETY: the call touches no memory.
    let user = unsafe { geteuid() };
    folder.metadata().is_ok_and(|folder| folder.uid() == user && folder.mode() & 0o077 == 0)
}

/// Tools name the real path, which we must know to hide it.
pub fn path_for_tools(folder: &Path) -> io::Result<PathBuf> {
    folder.canonicalize()
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::DirBuilder::new().mode(0o700).create(path)
}
