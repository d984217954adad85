//! `queens judge`

use super::report::{show_progress, FailureReport};
use super::reproduce;
use super::selection::Selection;
use super::{
    complain, explain, note, print, status_of_verdicts, Arguments, Command, Status, Stream,
};
use crate::error::{refuse, Result};
use crate::hint::forecast::{time_limit_ahead, Forecast};
use crate::judge::{Event, Fault, Judge, Judgement, Verdict, COMPILE_TIME};
use crate::problem::{CaseEntry, Problem};
use crate::process;
use crate::submission::{clashes::clashes, Submission};
use crate::view::judgement::{self as report, CaseTable};
use crate::view::{failure, json, Progress, Style};
use crate::wording;
use std::path::Path;

pub(super) static COMMAND: Command = Command {
    name: "judge",
    summary: "Judge your solution, or ours, as the site would",
    help: "\
Usage: queens judge [NAME|FILE...] [--cmd 'COMMAND'] [OPTIONS]

A FILE is written as you would type it into the site. The FILE - is read from
stdin, and needs --lang. With nothing named, every approach that fits is judged.
This is not a sandbox: the code runs as you.

Options:
  --problem PROBLEM        Default: the one that FILE is for, or boj-9663
  --lang LANGUAGE          Override a FILE's extension, or pick a NAME's port
  --cmd 'COMMAND'          Judge a command that reads stdin; may be repeated
  --cases DIR              Use the .in/.out pairs in DIR
  --case NAME              Run only this case, and show what was printed;
                           may be repeated
  --time-limit SECONDS     CPU time for each case, with no allowance added
  --memory-limit MB        Memory for each case, with no allowance added
  --compile-limit SECONDS  Time for the compiler (default 30)
  --keep-going             Go on after a failing case
  --format FORMAT          table (the default) or json

{problems}
{languages}

Example:
  queens judge solution.py --problem leetcode-51
",
    options: &[
        "--problem",
        "--lang",
        "--cmd",
        "--cases",
        "--case",
        "--time-limit",
        "--memory-limit",
        "--compile-limit",
        "--format",
    ],
    switches: &["--keep-going"],
    run: |arguments| status_of_verdicts(run(arguments)),
};

/// The options that a failure depends on, apart from the submission and the case.
const REPRODUCED: [&str; 5] =
    ["--problem", "--cases", "--time-limit", "--memory-limit", "--compile-limit"];
/// Who asks for one case wants to read its debug prints.
const LINES_OF_ONE_CASE: usize = 100;
const MOST_MEMORY_MB: usize = 1 << 20;

fn run(arguments: &Arguments) -> Result<Status> {
    let selection = Selection::new(arguments)?;
    let problem = selection.problem;
    let as_table = arguments.format(&[("table", true), ("json", false)])?;
    let stream = if as_table { Stream::Stdout } else { Stream::Stderr };
    let cases = cases(arguments, problem)?;
    let time_limit = arguments.seconds("--time-limit")?;
    let memory_limit_mb = arguments.integer("--memory-limit", 1..=MOST_MEMORY_MB)?;
    let judge = Judge {
        time_limit,
        memory_limit_mb: memory_limit_mb.map(|mb| mb as u64),
        compile_time: arguments.seconds("--compile-limit")?.unwrap_or(COMPILE_TIME),
        shows_passed: arguments.has("--case"),
        keeps_going: arguments.has("--keep-going"),
        ..Judge::as_on_the_site(problem, cases)
    };
    let mut submissions = selection.given()?;
    if submissions.is_empty() {
        submissions = selection.all_named()?;
    }

    let style = stream.style();
    let reporter = Reporter { arguments, judge: &judge, stream, style };
    let mut judgements = Vec::new();
    for submission in &submissions {
        match reporter.follow(submission) {
            Ok(judgement) => judgements.push(judgement),
            // One submission's trouble is no reason to lose the verdicts of the others.
            Err(error) if submissions.len() > 1 && !error.ends_the_command() => {
                complain(&format!("{}: {error}", submission.name()));
                continue;
            }
            Err(error) => return Err(error),
        }
        reporter.show(if submissions.len() > 1 { "\n" } else { "" })?;
        if process::interrupted() {
            break;
        }
    }
    if !as_table {
        print(&json::judgements(&judgements, problem))?;
    } else if judgements.len() > 1 {
        print(&report::summary(&judgements, style))?;
    }
    let all_passed = judgements.iter().all(|judgement| judgement.verdict() == Verdict::Accepted);
    Ok(Status::of_verdicts(judgements.len() == submissions.len(), all_passed))
}

/// Prints what the judge finds, as it goes.
struct Reporter<'a> {
    arguments: &'a Arguments,
    judge: &'a Judge,
    stream: Stream,
    style: Style,
}

impl Reporter<'_> {
    fn follow<'a>(&self, submission: &'a Submission) -> Result<Judgement<'a>> {
        let table = CaseTable::new(&self.judge.cases, self.style);
        let mut progress = Progress::start();
        let mut is_introduced = false;
        let mut rows_shown = 0;
        let mut has_warned = false;
        let judgement = self.judge.judge(submission, &mut |event| {
            show_progress(&mut progress, submission, &event)?;
            let Event::Settled(judgement) = event else { return Ok(()) };
            if !is_introduced {
                self.introduce(judgement, &table)?;
                is_introduced = true;
            }
            for row in &judgement.rows[rows_shown..] {
                self.show(&table.line(row))?;
            }
            rows_shown = judgement.rows.len();
            if !has_warned {
                has_warned = self.warn_of_time_limit(judgement)?;
            }
            Ok(())
        })?;
        for run in &judgement.passed {
            let exchange =
                failure::exchange(submission, self.judge.problem, run, LINES_OF_ONE_CASE);
            explain(&format!("\n{exchange}"), self.stream)?;
        }
        if let Some(fault) = &judgement.fault {
            self.explain_fault(&judgement, fault)?;
        } else if !judgement.passed.is_empty() {
            explain("\n", self.stream)?;
        }
        explain(&report::notes(report::narrow_pass(&judgement).as_slice()), self.stream)?;
        self.show(&report::conclusion(&judgement, self.judge.cases.len(), self.style))?;
        Ok(judgement)
    }

    /// Returns whether there was one to warn of.
    fn warn_of_time_limit(&self, judgement: &Judgement) -> Result<bool> {
        let limit = judgement.limits.cpu;
        let Some(Forecast { n, seconds }) =
            time_limit_ahead(&self.judge.cases, &judgement.rows, limit)
        else {
            return Ok(false);
        };
        let time = wording::rough_time(seconds);
        let limit = wording::limit(limit);
        note(&format!("if the time keeps growing so, n = {n} will take about {time}, and the limit is {limit}; Ctrl-C stops the wait"))?;
        Ok(true)
    }

    fn introduce(&self, judgement: &Judgement, table: &CaseTable) -> Result<()> {
        let submission = judgement.submission;
        let problem = self.judge.problem;
        self.show(&report::title(submission, problem, judgement.limits, self.style))?;
        explain(&report::notes(&judgement.program.notes), self.stream)?;
        explain(&report::clashes(submission, &clashes(submission, problem)), Stream::Stderr)?;
        if !judgement.rows.is_empty() {
            self.show(&table.header())?;
        }
        Ok(())
    }

    fn explain_fault(&self, judgement: &Judgement, fault: &Fault) -> Result<()> {
        let submission = judgement.submission;
        let report = FailureReport {
            submission,
            program: &judgement.program,
            fault,
            cases: &self.judge.cases,
            rows: &judgement.rows,
            reproduce: reproduce::line(self.arguments, &REPRODUCED, submission, fault),
        };
        explain("\n", self.stream)?;
        report.write_to(self.stream)?;
        explain("\n", self.stream)
    }

    fn show(&self, text: &str) -> Result<()> {
        if self.stream == Stream::Stdout {
            print(text)?;
        }
        Ok(())
    }
}

fn cases(arguments: &Arguments, problem: &Problem) -> Result<Vec<CaseEntry>> {
    let mut cases = match arguments.value("--cases")? {
        Some(folder) => problem.cases_in(Path::new(folder))?,
        None => problem.cases(),
    };
    let mut wanted = Vec::new();
    for word in arguments.values("--case") {
        let name = word.to_string_lossy();
        // `--case 8` finds the case 08, unless there is a case 8.
        let find = |name: &str| cases.iter().find(|case| case.name == name);
        let Some(case) = find(&name).or_else(|| find(&format!("0{name}"))) else {
            let last = &cases[cases.len() - 1];
            refuse!("there is no case '{name}'; they go from {} to {}", cases[0].name, last.name);
        };
        wanted.push(case.name.clone());
    }
    cases.retain(|case| wanted.is_empty() || wanted.contains(&case.name));
    Ok(cases)
}
