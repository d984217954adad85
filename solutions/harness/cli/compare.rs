//! `queens compare`

use super::{complain, explain, print, status_of_verdicts, values, Arguments, Command, Status};
use crate::compare::{Heat, Outcome, Race};
use crate::error::{refuse, Result};
use crate::files::destination::Destination;
use crate::language::Language;
use crate::problem::{LARGEST_PUBLISHED, PROBLEMS};
use crate::submission::Submission;
use crate::view::{chart, comparison, failure, json, judgement, Progress, Style};
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

pub(super) static COMMAND: Command = Command {
    name: "compare",
    summary: "Check and time approaches against each other",
    help: "\
Usage: queens compare [NAME|FILE...] [--cmd 'COMMAND'] [OPTIONS]

A FILE or a COMMAND is your own program, which reads n and prints the count. With no NAME, all the
approaches take part. Runs are whole processes, warmed up and interleaved, and each one is checked.

Options:
  -n N, -n FROM..TO     The size, or a range with both ends included (default 12)
  --runs K              Timed runs for each size (default 5)
  --time-limit SECONDS  Stop a run after this long, and skip larger sizes (default 10)
  --cmd 'COMMAND'       Race a command line; may be repeated
  --format FORMAT       table (the default), markdown or json
  --svg FILE            Also write a chart

Example:
  queens compare bitmask colorsplit simd -n 10..14 --svg chart.svg
",
    options: &["-n", "--runs", "--time-limit", "--cmd", "--lang", "--format", "--svg"],
    switches: &[],
    run: |arguments| status_of_verdicts(run(arguments)),
};

const DEFAULT_SIZE: usize = 12;
const DEFAULT_RUNS: usize = 5;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);
const MOST_RUNS: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Table,
    Markdown,
    Json,
}

fn run(arguments: &Arguments) -> Result<Status> {
    let sizes = arguments.value("-n").map_or(Ok(DEFAULT_SIZE..=DEFAULT_SIZE), sizes)?;
    let runs = arguments.integer("--runs", 1..=MOST_RUNS)?.unwrap_or(DEFAULT_RUNS);
    let time_limit = arguments.seconds("--time-limit")?.unwrap_or(DEFAULT_TIME_LIMIT);
    let format = arguments.format(&[
        ("table", Format::Table),
        ("markdown", Format::Markdown),
        ("json", Format::Json),
    ])?;
    let mut submissions = arguments.submissions(PROBLEMS[0])?;
    if submissions.iter().all(|submission| submission.built_in().is_none()) {
        submissions.extend(n_queens::APPROACHES.iter().map(|it| Submission::Ours(it.into())));
    }
    let chart_file = arguments.value("--svg").map(chart_file).transpose()?;

    let (mut progress, style) = (Progress::start(), Style::of_stdout());
    let mut race =
        Race::new(PROBLEMS[0], &submissions, runs, time_limit, |it| progress.building(it))?;
    progress.clear();
    explain(&judgement::notes(&race.notes()), false)?;
    let mut heats = Vec::new();
    for n in sizes {
        let heat = race.heat(n, |round, it| progress.timing(n, round, runs, it))?;
        progress.clear();
        let gap = if heats.is_empty() { "" } else { "\n" };
        match format {
            Format::Table => print(&format!("{gap}{}", comparison::text(&heat, style)))?,
            Format::Markdown => print(&format!("{gap}{}", comparison::markdown(&heat)))?,
            Format::Json => {}
        }
        heats.push(heat);
    }
    if format == Format::Json {
        print(&json::comparison(&heats))?;
    }
    let status = explain_faults(&heats, format == Format::Table)?;
    if let Some(chart_file) = chart_file {
        chart_file.write(&chart::chart(&heats))?;
    }
    Ok(status)
}

/// Explains each contestant's first fault.
fn explain_faults(heats: &[Heat], beside_table: bool) -> Result<Status> {
    let style = if beside_table { Style::of_stdout() } else { Style::PLAIN };
    let (mut all_were_judged, mut all_passed) = (true, true);
    for contestant in 0..heats[0].entries.len() {
        let last = &heats[heats.len() - 1].entries[contestant];
        if let Outcome::Unavailable(cause) = &last.outcome {
            complain(&format!("{}: {cause}", last.submission.name()));
            all_were_judged = false;
        }
        let mut entries = heats.iter().map(|heat| &heat.entries[contestant]);
        let Some(entry) = entries.find(|entry| entry.is_faulty()) else { continue };
        let Outcome::Failed(fault) = &entry.outcome else { continue };
        let explanation = failure::explain(entry.submission, PROBLEMS[0], fault, style);
        let hint = judgement::other_problem(entry.submission, PROBLEMS[0], style);
        explain(&format!("\n{explanation}{hint}"), beside_table)?;
        all_passed = false;
    }
    Ok(Status::of_verdicts(all_were_judged, all_passed))
}

fn sizes(word: &OsStr) -> Result<RangeInclusive<usize>> {
    let text = word.to_string_lossy();
    let (from, to) = text.split_once("..=").or(text.split_once("..")).unwrap_or((&text, &text));
    let size = |end: &str| values::integer("-n", end.as_ref(), 1..=LARGEST_PUBLISHED);
    match (size(from), size(to)) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        _ => refuse!("-n must be a size from 1 to {LARGEST_PUBLISHED} or a rising range such as 8..14, not '{text}'"),
    }
}

fn chart_file(word: &OsStr) -> Result<Destination> {
    let destination = Destination::check(Path::new(word))?;
    // An easy slip is `--svg mine.rs`, with the chart's name forgotten.
    if Language::of_file(&destination.path).is_some() {
        refuse!("--svg would write a chart into the source file '{}'", word.display());
    }
    Ok(destination)
}
