//! Runs a child that writes to the user's own streams, with no limit and no measuring.

use super::{os, Exit, Invocation, TICK};
use crate::error::{Context, Error, Result};
use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;

/// What a child reads.
pub enum Input {
    OurStdin,
    File(File),
    /// It writes the input, on a thread that nobody waits for. If it fails, the child is stopped.
    Feed(Feed),
}

type Feed = Box<dyn FnOnce(&mut dyn Write) -> Result<()> + Send>;

/// Its stack may grow to at least `stack_kb`.
pub fn run_attached(invocation: &Invocation, input: Input, stack_kb: u64) -> Result<Exit> {
    let action = format!("run '{}'", invocation.program.display());
    os::catch_signals();
    os::raise_stack(stack_kb);
    let (stdin, feed) = match input {
        Input::OurStdin => (Stdio::inherit(), None),
        Input::File(file) => (file.into(), None),
        Input::Feed(feed) => (Stdio::piped(), Some(feed)),
    };
    let mut command = Command::new(&invocation.program);
    command.args(&invocation.arguments).stdin(stdin);
    invocation.surround(&mut command);
    let mut child = command.spawn().or_cannot(&action)?;
    let (fail, failure) = channel();
    if let (Some(mut pipe), Some(feed)) = (child.stdin.take(), feed) {
        // The pipe goes along with the error, or the child would take it for the end of its input.
        let job = move || feed(&mut pipe).map_err(|error| fail.send((error, pipe)).ok());
        std::thread::Builder::new().spawn(job).or_cannot(&action)?;
    }
    let (error, _open_pipe) = loop {
        if os::interrupted() {
            break (Error::Interrupted, None);
        }
        if let Ok((error, pipe)) = failure.try_recv() {
            break (error, Some(pipe));
        }
        if let Some(status) = child.try_wait().or_cannot(&action)? {
            return Ok(os::exit_of(status));
        }
        std::thread::sleep(TICK / 10);
    };
    os::kill_descendants();
    child.kill().ok();
    child.wait().ok();
    Err(error)
}
