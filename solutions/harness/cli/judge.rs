//! `queens judge`

use super::{explain, print, status_of_verdicts, values, Arguments, Command};
use crate::error::{refuse, Result};
use crate::judge::{self, Judgement, Verdict};
use crate::language::Language;
use crate::problem::{Case, Problem};
use crate::process::Limits;
use crate::program::{Program, COMPILE_TIME};
use crate::submission::Submission;
use crate::view::judgement::{self as report, CaseTable};
use crate::view::{failure, json, Progress, Style};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub(super) static COMMAND: Command = Command {
    name: "judge",
    summary: "Judge your solution, or ours, as the site would",
    help: "\
Usage: queens judge [NAME|FILE...] [--cmd 'COMMAND'] [OPTIONS]

A FILE is .rs, .c, .cpp, .java or .py, written as you would type it into the site. With nothing
named, every approach that fits the problem is judged. This is not a sandbox: the code runs as you.

Options:
  --problem PROBLEM        boj-9663 (the default), leetcode-51 or leetcode-52
  --cmd 'COMMAND'          Judge a command line that reads n and prints the answer; may be repeated
  --cases DIR              Use the .in/.out pairs in DIR
  --case NAME              Run only this case
  --time-limit SECONDS     CPU time for each case, with no allowance added
  --memory-limit MB        Memory for each case, with no allowance added
  --compile-limit SECONDS  Time for the compiler (default 30)
  --keep-going             Go on after a failing case
  --format FORMAT          table (the default) or json

Example:
  queens judge solution.py --problem leetcode-51
",
    options: &[
        "--problem",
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
const MOST_MEMORY_MB: usize = 1 << 20;

struct Trial<'a> {
    arguments: &'a Arguments,
    problem: &'static Problem,
    cases: Vec<Case>,
    time_limit: Option<Duration>,
    memory_limit_mb: Option<usize>,
    compile_limit: Duration,
    as_table: bool,
    style: Style,
}

fn run(arguments: &Arguments) -> Result<bool> {
    let trial = Trial::new(arguments)?;
    let problem = trial.problem;
    let mut submissions = arguments.submissions()?;
    if submissions.is_empty() {
        let fitting = n_queens::APPROACHES.iter().filter(|approach| problem.suits(approach));
        submissions.extend(fitting.map(Submission::Approach));
    }
    // All at once, so that a missing compiler is reported before anything is judged.
    let programs = submissions.iter().map(|submission| Program::prepare(submission, problem));
    let programs: Vec<Program> = programs.collect::<Result<_>>()?;

    let mut judgements = Vec::new();
    for (submission, program) in submissions.iter().zip(programs) {
        judgements.push(trial.judge(submission, &program)?);
        trial.show(if submissions.len() > 1 { "\n" } else { "" })?;
    }
    if !trial.as_table {
        print(&json::judgements(&judgements, problem))?;
    } else if judgements.len() > 1 {
        print(&report::summary(&judgements, trial.style))?;
    }
    Ok(judgements.iter().all(|judgement| judgement.verdict() == Verdict::Accepted))
}

impl Trial<'_> {
    fn new(arguments: &Arguments) -> Result<Trial<'_>> {
        let problem = values::problem(arguments.value("--problem"))?;
        let as_table = arguments.format(&[("table", true), ("json", false)])?;
        Ok(Trial {
            arguments,
            problem,
            cases: cases(arguments, problem)?,
            time_limit: arguments.seconds("--time-limit")?,
            memory_limit_mb: arguments.integer("--memory-limit", 1..=MOST_MEMORY_MB)?,
            compile_limit: arguments.seconds("--compile-limit")?.unwrap_or(COMPILE_TIME),
            as_table,
            style: if as_table { Style::of_stdout() } else { Style::PLAIN },
        })
    }

    fn judge<'a>(&self, submission: &'a Submission, program: &Program) -> Result<Judgement<'a>> {
        let (time, memory_mb) = Language::limits(submission.language(), self.problem.site);
        let memory_mb = self.memory_limit_mb.map_or(memory_mb, |limit| limit as u64);
        let limits = Limits::on_cpu(self.time_limit.unwrap_or(time), memory_mb);
        self.show(&report::title(submission, self.problem, limits, self.style))?;
        explain(&report::clashes(submission, self.problem), false)?;

        let progress = Progress::start();
        progress.building(submission);
        let compile_error = program.compile(self.compile_limit)?;
        drop(progress);

        let mut judgement = Judgement { submission, compile_error, runs: Vec::new() };
        if judgement.compile_error.is_none() {
            let table = CaseTable::new(&self.cases, self.style);
            self.show(&table.header())?;
            for case in &self.cases {
                let run = judge::run(program, self.problem, case, limits)?;
                self.show(&table.line(&run))?;
                let must_stop = run.failure.is_some() && !self.arguments.has("--keep-going");
                judgement.runs.push(run);
                if must_stop {
                    break;
                }
            }
        }
        self.explain_failure(&judgement)?;
        self.show(&report::conclusion(&judgement, self.cases.len(), self.style))?;
        Ok(judgement)
    }

    fn explain_failure(&self, judgement: &Judgement) -> Result<()> {
        let (submission, failed_run) = (judgement.submission, judgement.first_failure());
        let explanation = match (&judgement.compile_error, failed_run) {
            (Some(error), _) => failure::compile(submission, error, self.style),
            (_, Some(run)) => failure::run(submission, self.problem, run, self.style),
            _ => return Ok(()),
        };
        let reproduce =
            failure::reproduce(&self.command_for(submission, failed_run.map(|run| &run.case)));
        let hint = report::other_problem(submission, self.problem, self.style);
        explain(&format!("\n{explanation}{reproduce}{hint}\n"), self.as_table)
    }

    /// The command line that judges one submission on one case, under the same limits.
    fn command_for(&self, submission: &Submission, case: Option<&Case>) -> Vec<OsString> {
        let mut command =
            vec![std::env::args_os().next().unwrap_or("queens".into()), COMMAND.name.into()];
        match submission {
            Submission::Approach(approach) => command.push(approach.name().into()),
            Submission::Command(line) => command.extend(["--cmd".into(), line.into()]),
            Submission::File { path, .. } => {
                let looks_like_option = path.to_string_lossy().starts_with('-');
                command.push(Path::new(if looks_like_option { "." } else { "" }).join(path).into());
            }
        }
        for option in REPRODUCED {
            command.extend(
                self.arguments
                    .value(option)
                    .into_iter()
                    .flat_map(|value| [option.into(), value.into()]),
            );
        }
        command.extend(case.into_iter().flat_map(|case| ["--case".into(), (&case.name).into()]));
        command
    }

    fn show(&self, text: &str) -> Result<()> {
        if self.as_table {
            print(text)?;
        }
        Ok(())
    }
}

fn cases(arguments: &Arguments, problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = match arguments.value("--cases") {
        Some(folder) => Case::from_folder(Path::new(folder), problem)?,
        None => problem.cases(),
    };
    let Some(wanted) = arguments.value("--case").map(|word| word.to_string_lossy()) else {
        return Ok(cases);
    };
    // `--case 8` finds the case 08, unless there is a case 8.
    let find = |name: &str| cases.iter().position(|case| case.name == name);
    match find(&wanted).or_else(|| find(&format!("0{wanted}"))) {
        Some(index) => Ok(vec![cases.swap_remove(index)]),
        None => refuse!(
            "there is no case '{wanted}'; they go from {} to {}",
            cases[0].name,
            cases[cases.len() - 1].name
        ),
    }
}
