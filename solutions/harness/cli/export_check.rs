//! Judges an export before it is printed.

use super::report::{show_progress, FailureReport};
use super::{explain, note, Stream};
use crate::error::{refuse, Error, Result};
use crate::judge::{Event, Fault, Judge, Judgement, Verdict};
use crate::language::{Purpose, RUST};
use crate::problem::Problem;
use crate::process::Budget;
use crate::submission::aligned::align;
use crate::submission::export::Root;
use crate::submission::{clashes::clashes, Submission};
use crate::view::{failure, judgement as report, Progress};
use std::path::Path;
use std::time::Duration;

const BUDGET: Budget = Budget { cpu: Duration::from_secs(2), wall: Duration::from_secs(10) };

pub struct Export<'a> {
    /// What will be printed.
    pub submission: Submission,
    pub problem: &'static Problem,
    /// The file that it was made from, unless that is an installed copy.
    pub made_from: Option<&'a Path>,
    /// Whether it is a FILE to which we have added the site's method.
    pub has_our_method: bool,
}

impl Export<'_> {
    pub fn check(&self) -> Result<()> {
        let judge = Judge {
            purpose: Purpose::Pasting,
            budget: Some(BUDGET),
            ..Judge::as_on_the_site(self.problem, self.problem.cases())
        };
        let mut started = 0;
        let judgement = match self.judge(&judge, &mut started) {
            Ok(judgement) => judgement,
            Err(Error::NoVerdict(cause) | Error::Io(cause)) if started < 2 => {
                return note(&format!("this export was not judged: {cause}"));
            }
            Err(Error::NoVerdict(cause) | Error::Io(cause)) => {
                let reached = how_far(&judge, started - 1);
                return note(&format!("this export {reached}, and was judged no further: {cause}"));
            }
            Err(error) => return Err(error),
        };
        if let Some(fault) = &judgement.fault {
            return self.refuse(&judge, &judgement, fault);
        }
        if judgement.rows.len() < judge.cases.len() {
            let reached = how_far(&judge, judgement.rows.len());
            note(&format!("in the time that we give it, this export {reached}; `queens judge` runs every case"))?;
        }
        Ok(())
    }

    /// Tells the notes as soon as they are known, and counts the runs that have `started`, so that
    /// an error loses neither.
    fn judge(&self, judge: &Judge, started: &mut usize) -> Result<Judgement<'_>> {
        let mut progress = Progress::start();
        progress.follow(&self.submission, &Event::Building);
        let program = judge.build(&self.submission)?;
        progress.clear();
        explain(&report::notes(&program.notes), Stream::Stderr)?;
        judge.judge_built(&self.submission, program, &mut |event| {
            if matches!(event, Event::Running(_)) {
                *started += 1;
            }
            show_progress(&mut progress, &self.submission, &event)
        })
    }

    fn refuse(&self, judge: &Judge, judgement: &Judgement, fault: &Fault) -> Result<()> {
        let name = self.submission.bare_name();
        let Root { name: function, heading } = Root::of(self.problem);
        let is_missing = format!("cannot find function `{function}`");
        if self.has_our_method
            && matches!(fault, Fault::Compile(error) if error.message.contains(&is_missing))
        {
            refuse!(
                "cannot export '{name}' for {}: it needs `{heading}`; see \"Exporting it\" in solutions/README.md",
                self.problem.name
            );
        }
        explain(
            &report::clashes(&self.submission, &clashes(&self.submission, self.problem)),
            Stream::Stderr,
        )?;
        if !self.report_with_the_lines_of_the_file(judge, fault)? {
            write_report(judge, judgement, fault)?;
        }
        refuse!("the export of {name} for {} {}", self.problem.name, describe(fault))
    }

    /// Judges the same code again with other empty lines. False if there is no need, or if it does
    /// not fail as the export did.
    fn report_with_the_lines_of_the_file(&self, judge: &Judge, fault: &Fault) -> Result<bool> {
        // Such a report names no line, and is not worth a second wait.
        if fault.verdict() == Verdict::TimeLimit {
            return Ok(false);
        }
        let (Some(file), Some(language)) = (self.made_from, self.submission.language()) else {
            return Ok(false);
        };
        let aligned = align(self.submission.text(), file)?;
        if aligned.text == self.submission.text() && self.submission.named().is_none() {
            return Ok(false);
        }
        let submission = Submission::from_text(file, language, aligned.text);
        let judgement = match judge.judge(&submission, &mut |_| Ok(())) {
            Err(error) if !error.ends_the_command() => return Ok(false),
            other => other?,
        };
        let Some(again) =
            judgement.fault.as_ref().filter(|again| describe(again) == describe(fault))
        else {
            return Ok(false);
        };
        write_report(judge, &judgement, again)?;
        if let (Some(line), Fault::Compile(_)) = (aligned.first_added_line, fault) {
            let mut text = format!(
                "from line {line} on, this is code that the export adds to {}",
                file.display()
            );
            if language == RUST {
                text += &format!(", and it calls `{}`", Root::of(self.problem).heading);
            }
            note(&text)?;
        }
        Ok(true)
    }
}

fn write_report(judge: &Judge, judgement: &Judgement, fault: &Fault) -> Result<()> {
    let Judgement { submission, program, rows, .. } = judgement;
    let cases = &judge.cases;
    FailureReport { submission, program, fault, cases, rows, reproduce: String::new() }
        .write_to(Stream::Stderr)
}

/// Given how many cases have passed.
fn how_far(judge: &Judge, passed: usize) -> String {
    match judge.cases[..passed].last() {
        Some(case) => format!("passed up to {}", failure::case_label(case.n, &case.name)),
        None => "finished no case".into(),
    }
}

fn describe(fault: &Fault) -> String {
    let Some(run) = fault.run() else { return "does not compile".into() };
    format!("fails at {}", failure::case_label(run.case.n(), &run.case.name))
}
