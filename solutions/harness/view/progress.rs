//! One line on stderr that is drawn over and over. It shows only on a terminal.

use super::labels;
use crate::compare::Step;
use crate::judge::Event;
use crate::process::terminal;
use crate::submission::Submission;
use crate::wording;
use std::io::{stderr, IsTerminal, Write};
use std::sync::mpsc::{channel, RecvTimeoutError, Sender};
use std::sync::Mutex;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How often a line with a time in it is drawn.
const PAUSE: Duration = Duration::from_millis(250);
/// A line that wraps cannot be drawn over.
const LONGEST_NAME: usize = 24;

pub struct Progress {
    is_shown: bool,
    start: Instant,
    last_drawn: Mutex<Instant>,
    /// The thread that draws a running clock, which stops when the sender is dropped.
    clock: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start() -> Progress {
        let is_shown = stderr().is_terminal() && terminal::enable_escapes();
        let start = Instant::now();
        Progress { is_shown, start, last_drawn: Mutex::new(start), clock: None }
    }

    pub fn follow(&mut self, submission: &Submission, event: &Event) {
        match event {
            Event::Building => self.racing(Step::Building, submission),
            Event::Running(case) => self.running(*case),
            Event::MayNeverEnd(_) | Event::Settled(_) => self.clear(),
        }
    }

    pub fn racing(&self, step: Step, submission: &Submission) {
        let name = labels::short_label(submission, false, LONGEST_NAME);
        self.draw(&match step {
            Step::Building => format!("building {name}"),
            Step::Checking => format!("checking {name}"),
            Step::Trying { n } => format!("n = {n}, trial run: {name}"),
            Step::Timing { n, round, last_round } => {
                format!("n = {n}, run {round} of {last_round}: {name}")
            }
        });
    }

    pub fn counting(&self, fraction_done: f64) {
        let Ok(mut last_drawn) = self.last_drawn.try_lock() else { return };
        if last_drawn.elapsed() >= PAUSE && fraction_done > 0.0 {
            *last_drawn = Instant::now();
            let left = self.start.elapsed().as_secs_f64() * (1.0 / fraction_done - 1.0);
            self.draw(&format!(
                "{:.1}% done, about {} left",
                100.0 * fraction_done,
                wording::rough_time(left)
            ));
        }
    }

    /// Shows the case, or that all run together, and a clock that runs until `clear`.
    fn running(&mut self, case: Option<&str>) {
        self.clear();
        if !self.is_shown {
            return;
        }
        let name =
            |case| format!("case {}", wording::shorten(&labels::printable(case), LONGEST_NAME));
        let case = case.map_or("all cases in one process".into(), name);
        let (stop, stopped) = channel();
        let start = Instant::now();
        let tick = move || {
            while stopped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                draw(&format!("running {case}: {:.1} s", start.elapsed().as_secs_f64()));
            }
        };
        self.clock = std::thread::Builder::new().spawn(tick).ok().map(|thread| (stop, thread));
    }

    pub fn clear(&mut self) {
        if let Some((stop, thread)) = self.clock.take() {
            drop(stop);
            thread.join().ok();
        }
        self.erase();
    }

    /// For a line that has no running clock.
    pub fn erase(&self) {
        self.draw("");
    }

    fn draw(&self, line: &str) {
        if self.is_shown {
            draw(line);
        }
    }
}

fn draw(line: &str) {
    stderr().write_all(format!("\r\x1b[K{line}").as_bytes()).ok();
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
