//! Turns Ctrl-C and its kin into a flag, so that we can clean up before we die of them, and notes
//! when we wake from Ctrl-Z.

use super::super::Exit;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGQUIT: i32 = 3;
const SIGBUS: i32 = if cfg!(target_os = "macos") { 10 } else { 7 };
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGPIPE: i32 = 13;
const SIGTERM: i32 = 15;
const SIGXFSZ: i32 = 25;
const SIGCHLD: i32 = if cfg!(target_os = "macos") { 20 } else { 17 };
const SIGCONT: i32 = if cfg!(target_os = "macos") { 19 } else { 18 };
const DEFAULT_ACTION: usize = 0;
const IGNORE: usize = 1;

extern "C" {
    fn signal(number: i32, action: usize) -> usize;
    fn raise(number: i32) -> i32;
    fn kill(target: i32, number: i32) -> i32;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);
static RESUMES: AtomicI32 = AtomicI32::new(0);

/// Gets ready to run children.
pub fn catch_signals() {
    extern "C" fn count_resume(_number: i32) {
        RESUMES.fetch_add(1, Relaxed);
    }
    extern "C" fn do_nothing(_number: i32) {}
    // SAFETY: the handlers at most add to an atomic, which a signal handler may do.
    unsafe {
        // A write beyond `ulimit -f` then fails, where it would kill us before we clean up.
        signal(SIGXFSZ, do_nothing as extern "C" fn(i32) as usize);
        signal(SIGCONT, count_resume as extern "C" fn(i32) as usize);
        // If our parent left this ignored, the system would discard our children's results.
        signal(SIGCHLD, DEFAULT_ACTION);
    }

    extern "C" fn note(number: i32) {
        CAUGHT.store(number, Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic, which a signal handler may do.
        unsafe {
            // Under `nohup`, a signal is ignored on purpose.
            if signal(number, note as extern "C" fn(i32) as usize) == IGNORE {
                signal(number, IGNORE);
            }
        }
    }
}

pub fn interrupted() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// How often we have been woken after a stop.
pub fn resumes() -> i32 {
    RESUMES.load(Relaxed)
}

/// A shell stops its script only if it sees that we died of the signal.
pub fn die_if_interrupted() {
    if let number @ 1.. = CAUGHT.load(Relaxed) {
        // SAFETY: neither call touches our memory.
        unsafe {
            signal(number, DEFAULT_ACTION);
            raise(number);
        }
    }
}

/// Kills a process, or a whole group if `target` is negative.
pub fn force_kill(target: i32) {
    // SAFETY: the call touches no memory.
    unsafe { kill(target, SIGKILL) };
}

/// How a child ended, as the end of a sentence.
pub fn describe(exit: Exit) -> String {
    // Those without a constant have the same numbers on Linux and macOS.
    let (number, name) = match exit {
        Exit::Status(status) => return format!("exited with status {status}"),
        Exit::Signal(number @ 4) => (number, " (SIGILL, illegal instruction)"),
        Exit::Signal(number @ 5) => (number, " (SIGTRAP, a failed check or an unreachable place)"),
        Exit::Signal(SIGBUS) => (SIGBUS, " (SIGBUS, bad memory access or stack overflow)"),
        Exit::Signal(number @ 6) => (number, " (SIGABRT, abort or failed assertion)"),
        Exit::Signal(number @ 8) => (number, " (SIGFPE, division by zero)"),
        Exit::Signal(SIGKILL) => (SIGKILL, " (SIGKILL)"),
        Exit::Signal(SIGSEGV) => (SIGSEGV, " (SIGSEGV, bad memory access or stack overflow)"),
        Exit::Signal(number) => (number, ""),
    };
    format!("was killed by signal {number}{name}")
}

pub fn is_bad_access(exit: Exit) -> bool {
    matches!(exit, Exit::Signal(SIGSEGV | SIGBUS))
}

pub fn lost_its_reader(exit: Exit) -> bool {
    exit == Exit::Signal(SIGPIPE)
}
