//! What is said during a judging and after a failure, whichever command has asked for it.

use super::{explain, note, Stream};
use crate::error::Result;
use crate::hint::{diagnose, Evidence};
use crate::judge::endless::LONG_ON_A_TINY_BOARD;
use crate::judge::{Event, Fault, Program, Row};
use crate::problem::CaseEntry;
use crate::submission::{starter::is_unchanged, Submission};
use crate::view::{diagnosis, failure, judgement, Progress};
use crate::wording;

pub struct FailureReport<'a> {
    pub submission: &'a Submission,
    pub program: &'a Program,
    pub fault: &'a Fault,
    pub cases: &'a [CaseEntry],
    /// The cases that have run, in the order of `cases`.
    pub rows: &'a [Row],
    /// The line with the command that shows it again. It may be empty.
    pub reproduce: String,
}

impl FailureReport<'_> {
    pub fn write_to(&self, stream: Stream) -> Result<()> {
        let FailureReport { submission, program, fault, cases, rows, reproduce } = self;
        let style = stream.style();
        let explanation = failure::explain(submission, program.problem, fault, style);
        let note = judgement::notes(program.note_on(fault).as_slice());
        // This is known already, and the reruns for the hints may take seconds.
        explain(&format!("{explanation}{reproduce}{note}"), stream)?;
        let diagnosis = diagnose(&Evidence::new(submission, *program, fault, cases, rows));
        let mut hints = diagnosis::text(&diagnosis, submission.text(), program.problem, style);
        if diagnosis.findings.is_empty() && !is_unchanged(submission, program.problem) {
            hints += &judgement::notes(program.note_on_the_version(fault).as_slice());
        }
        explain(&hints, stream)
    }
}

pub fn show_progress(
    progress: &mut Progress,
    submission: &Submission,
    event: &Event,
) -> Result<()> {
    progress.follow(submission, event);
    if let Event::MayNeverEnd(case) = event {
        let board = failure::case_label(case.n(), &case.name);
        let time = wording::limit(LONG_ON_A_TINY_BOARD);
        note(&format!(
            "{board} has taken over {time}, which is long for so small a board: a loop or the \
             recursion may never end; Ctrl-C stops the wait"
        ))?;
        progress.follow(submission, &Event::Running(Some(&case.name)));
    }
    Ok(())
}
