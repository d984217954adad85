//! Has a driver call a method on a smaller board first, so that its runtime has compiled the search.
//!
//! The variable holds that board, and the CPU and wall time in nanoseconds that are enough. The
//! driver makes at least two calls. Before its usual lines, it writes one with the wall and CPU time
//! of the whole warm-up, and the wall time of its fastest call.

use crate::process::{Usage, Variable};
use std::time::Duration;

pub const WARM_UP_TIME: Duration = Duration::from_millis(300);
/// For a method that waits, and for a busy machine.
pub const LONGEST_WARM_UP: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
pub struct WarmUp {
    pub usage: Usage,
    pub fastest_call: Duration,
}

pub(super) fn variable(board: usize) -> Variable {
    let plan = format!("{board} {} {}", WARM_UP_TIME.as_nanos(), LONGEST_WARM_UP.as_nanos());
    ("QUEENS_WARM_UP", plan.into())
}

impl WarmUp {
    pub(super) fn from_line(line: &str) -> Option<WarmUp> {
        let mut times =
            line.split_whitespace().map(|word| word.parse().ok().map(Duration::from_nanos));
        let wall = times.next()??;
        let cpu = times.next()?;
        let fastest_call = times.next()??;
        Some(WarmUp { usage: Usage { wall, cpu, ..Usage::default() }, fastest_call })
    }
}
