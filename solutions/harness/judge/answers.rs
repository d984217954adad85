//! Reads the file in which a driver leaves what a method returned.

use super::warm_up::WarmUp;
use crate::files::text;
use crate::process::Usage;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::time::Duration;

const LONGEST_LINE_OF_TIMES: usize = 100;

pub struct AnswerFile {
    /// `None` if the program ended before its driver had made the file.
    lines: Option<BufReader<File>>,
}

/// A driver writes these three lines for each case. Each is `None` if it did not get that far.
#[derive(Default)]
pub struct Returned {
    pub call: Option<Usage>,
    pub answer: Option<String>,
    pub writing: Option<Usage>,
}

impl AnswerFile {
    pub fn open(path: &Path) -> AnswerFile {
        AnswerFile { lines: File::open(path).ok().map(BufReader::new) }
    }

    /// Only if one was asked for, and before the first case.
    pub fn warm_up(&mut self) -> Option<WarmUp> {
        WarmUp::from_line(&self.next_line(LONGEST_LINE_OF_TIMES)?)
    }

    /// An answer of more than `room` bytes is cut just after them.
    pub fn next_case(&mut self, room: usize) -> Returned {
        let call = self.next_times();
        let answer = self.next_line(room);
        let writing = self.next_times();
        Returned { call, answer, writing }
    }

    fn next_times(&mut self) -> Option<Usage> {
        let line = self.next_line(LONGEST_LINE_OF_TIMES)?;
        let (wall, cpu) = line.trim().split_once(' ')?;
        // Java's driver writes -1 if the call started threads, whose time it cannot add up.
        let cpu = cpu.parse().ok().map(Duration::from_nanos);
        Some(Usage { wall: Duration::from_nanos(wall.parse().ok()?), cpu, ..Usage::default() })
    }

    /// `None` if the line is missing or was cut short.
    fn next_line(&mut self, room: usize) -> Option<String> {
        let mut line = Vec::new();
        self.lines.as_mut()?.take(room as u64 + 1).read_until(b'\n', &mut line).ok()?;
        if !line.ends_with(b"\n") && line.len() <= room {
            return None;
        }
        Some(text::from_utf8(line))
    }
}
