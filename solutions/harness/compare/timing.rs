//! The time that a run is ranked by.
//!
//! A busy machine makes a program queue for a core, which is no fault of the program's. Its CPU time
//! leaves that out, and we add the time that it slept. With several threads there is no such sum,
//! and only the wall clock tells how long the user waits.

use crate::judge::{warm_up::WarmUp, Run};
use crate::process::{self, Usage};
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub process: Usage,
    /// Only a method has these two.
    pub call: Option<Usage>,
    pub writing: Option<Usage>,
    pub warm_up: Option<WarmUp>,
}

/// It is the same for everyone in a table, at all its sizes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Measure {
    pub scope: Scope,
    pub clock: Clock,
}

/// The part of a run that counts.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scope {
    #[default]
    Process,
    Call,
    /// The process of a method, less its language's start-up and our writing of the answer.
    NetProcess,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clock {
    /// With the time asleep added.
    #[default]
    Cpu,
    Wall,
}

impl Timing {
    pub fn of(run: &Run) -> Timing {
        Timing { process: run.usage, call: run.call, writing: run.writing, warm_up: run.warm_up }
    }

    /// Without its warm-up.
    pub fn process_time(&self, clock: Clock) -> Duration {
        let warm_up = self.warm_up.map(|warm_up| warm_up.usage).unwrap_or_default();
        let wall = self.process.wall.saturating_sub(warm_up.wall);
        let cpu = self.process.cpu.map(|cpu| cpu.saturating_sub(warm_up.cpu.unwrap_or_default()));
        self.read(Usage { wall, cpu, ..self.process }, clock)
    }

    pub fn call_time(&self, clock: Clock) -> Option<Duration> {
        Some(self.read(self.call?, clock))
    }

    /// What the process took for neither the call nor our writing of the answer.
    pub fn time_outside_the_call(&self, clock: Clock) -> Duration {
        let call = self.call_time(clock).unwrap_or_default();
        let writing = self.writing.unwrap_or_default();
        let writing = match clock {
            Clock::Cpu => writing.cpu.unwrap_or(writing.wall),
            Clock::Wall => writing.wall,
        };
        self.process_time(clock).saturating_sub(call + writing)
    }

    fn read(&self, part: Usage, clock: Clock) -> Duration {
        let samples = self.process.samples;
        // A method that sleeps does so all through its warm-up. A rare sleep is its runtime's.
        let is_rare = self.warm_up.is_some() && 10 * samples.idle < samples.taken;
        let idle = if is_rare { 0 } else { samples.idle };
        let asleep = self.process.wall * idle / samples.taken.max(1);
        match (clock, part.cpu) {
            (Clock::Cpu, Some(cpu)) => part.wall.min(cpu + asleep),
            _ => part.wall,
        }
    }

    /// The part whose clocks show how the processor was used.
    fn part(&self, scope: Scope) -> Usage {
        match (scope, self.call) {
            (Scope::Call, Some(call)) => call,
            _ => self.process,
        }
    }

    pub fn has_slept(&self, scope: Scope) -> bool {
        let part = self.part(scope);
        part.cpu.is_some_and(|cpu| self.read(part, Clock::Cpu) > cpu.mul_f64(1.1))
    }

    pub fn is_parallel(&self, scope: Scope) -> bool {
        let Usage { wall, cpu, .. } = self.part(scope);
        let samples = self.process.samples;
        // On a busy machine the threads may never run at once, but they queue at once.
        cpu.is_none_or(|cpu| cpu > wall.mul_f64(1.25) + process::CPU_TIME_STEP)
            || 4 * samples.parallel > 3 * samples.taken
    }

    /// Whether it spent much of its time off the processor, and was not seen to sleep.
    pub fn was_held_up(&self, scope: Scope) -> bool {
        let Usage { wall, cpu, .. } = self.part(scope);
        let is_late = cpu.is_some_and(|cpu| wall > cpu.mul_f64(1.25) + process::CPU_TIME_STEP);
        is_late && !self.has_slept(scope)
    }
}

/// `None` if there are no times.
pub fn median(times: impl IntoIterator<Item = Duration>) -> Option<Duration> {
    Some(Statistics::of(times)?.median)
}

pub struct Statistics {
    pub min: Duration,
    pub median: Duration,
    pub max: Duration,
}

impl Statistics {
    /// `None` if there are no times.
    pub fn of(times: impl IntoIterator<Item = Duration>) -> Option<Statistics> {
        let mut times: Vec<Duration> = times.into_iter().collect();
        times.sort();
        let last = times.len().checked_sub(1)?;
        let median = (times[last / 2] + times[last.div_ceil(2)]) / 2;
        Some(Statistics { min: times[0], median, max: times[last] })
    }
}
