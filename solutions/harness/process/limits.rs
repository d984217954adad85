//! What a child may use, and what it did use.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Memory,
    Cpu,
    Wall,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Status(i32),
    #[cfg_attr(windows, allow(dead_code))]
    Signal(i32),
}

/// What a child and its descendants used. A figure that the system does not give is `None`.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: Duration,
    pub cpu: Option<Duration>,
    pub peak_kb: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Report {
    pub exit: Exit,
    pub usage: Usage,
}

impl Limits {
    /// CPU time decides. The wall clock is a backstop for a child that sleeps, and is generous so
    /// that a busy machine is no TLE.
    pub fn on_cpu(cpu: Duration, memory_mb: u64) -> Limits {
        Limits { cpu, wall: 2 * cpu + Duration::from_secs(1), memory_kb: memory_mb * 1024 }
    }

    /// The wall clock alone decides, however many cores are busy.
    pub fn on_wall(wall: Duration, memory_mb: u64) -> Limits {
        Limits { cpu: Duration::from_micros(u64::MAX), wall, memory_kb: memory_mb * 1024 }
    }

    pub fn exceeded_by(self, usage: Usage) -> Option<Limit> {
        if usage.peak_kb > Some(self.memory_kb) {
            Some(Limit::Memory)
        } else if usage.cpu > Some(self.cpu) {
            Some(Limit::Cpu)
        } else if usage.wall > self.wall {
            Some(Limit::Wall)
        } else {
            None
        }
    }
}
