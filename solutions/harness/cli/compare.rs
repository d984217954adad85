//! `queens compare`

use super::next_command::{self, may_choose_size, USUAL_SIZE};
use super::report::FailureReport;
use super::selection::Selection;
use super::{
    complain, explain, note, print, reproduce, status_of_verdicts, values, Arguments, Command,
    Status, Stream,
};
use crate::compare::{choose_measure, Outcome, Race, Rounds, SizeResults};
use crate::error::{refuse, Result};
use crate::files::destination::Destination;
use crate::judge::{Run, Verdict};
use crate::language::Language;
use crate::problem::{Case, Input, Problem, LARGEST_PUBLISHED};
use crate::submission::Submission;
use crate::view::{
    answer, chart, comparison, footnotes, json, judgement, lessons, markdown, overview, Progress,
    Style,
};
use crate::wording::wrap;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;

pub(super) static COMMAND: Command = Command {
    name: "compare",
    summary: "Check and time approaches against each other",
    help: "\
Usage: queens compare [NAME|FILE...] [--cmd 'COMMAND'] [OPTIONS]

A FILE or a COMMAND is your own solution. Two or more of them race each other,
and the first is the baseline. A single one races ours, unless you give a NAME.
A FILE is first judged for about two seconds, and a NAME on the small cases.
Runs are interleaved, and each is checked. A whole program is timed as a
process, and a method by its call.

Options:
  -n N, -n FROM..TO     The size, or a range with both ends included
                        (default: one that is long enough to rank, and quick;
                        12 with a --cmd, or if you name nobody)
  --problem PROBLEM     Default: the one that FILE is for, or boj-9663
  --lang LANGUAGE       Override a FILE's extension, or race a NAME's port;
                        may be repeated
  --cmd 'COMMAND'       Race a command line; may be repeated
  --work                Count the calls to each `put`: the queens it places
  --runs K              Timed runs for each size (default 5, and more if
                        they are needed and cheap)
  --time-limit SECONDS  Stop a run then, and skip larger sizes (default 10)
  --format FORMAT       table (the default), markdown or json
  --svg FILE            Also write a chart

{problems}
{languages}

Example:
  queens compare before.rs after.rs
  queens compare bitmask colorsplit simd -n 10..14 --svg chart.svg
",
    options: &["-n", "--runs", "--time-limit", "--cmd", "--problem", "--lang", "--format", "--svg"],
    switches: &["--work"],
    run: |arguments| status_of_verdicts(run(arguments)),
};

const DEFAULT_RUNS: usize = 5;
const MOST_RUNS: usize = 100_000;
const AFTER_A_TIME_OUT: &str = "A smaller board can give everyone a time. Try:";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Table,
    Markdown,
    Json,
}

fn run(arguments: &Arguments) -> Result<Status> {
    let selection = Selection::new(arguments)?;
    let problem = selection.problem;
    let cases = cases(arguments, problem)?;
    let runs = arguments.integer("--runs", 1..=MOST_RUNS)?;
    let rounds = Rounds {
        planned: runs.unwrap_or(DEFAULT_RUNS),
        may_grow: runs.is_none() && cases.len() == 1,
    };
    let time_limit = arguments.seconds("--time-limit")?;
    let format = arguments.format(&[
        ("table", Format::Table),
        ("markdown", Format::Markdown),
        ("json", Format::Json),
    ])?;
    let mut submissions = selection.given()?;
    submissions.extend(selection.opponents()?);
    let chart_file = arguments.value("--svg")?.map(chart_file).transpose()?;

    let progress = Progress::start();
    let announce = |step, submission: &Submission| progress.racing(step, submission);
    let mut race = Race::new(problem, &submissions, time_limit, &announce)?;
    progress.erase();
    for (submission, program) in submissions.iter().zip(race.programs()) {
        for text in program.iter().flat_map(|program| &program.notes) {
            note(&format!("{}: {text}", submission.name()))?;
        }
    }
    race.check(cases.last().map_or(0, |(n, _)| *n))?;
    let chooses_size = !arguments.has("-n") && may_choose_size(problem, arguments);
    let mut sizes = Vec::new();
    for (n, case) in cases {
        let mut results = if chooses_size {
            race.time_best_size(rounds)?
        } else {
            race.time_size(n, &case, rounds)?
        };
        if arguments.has("--work") {
            race.count_work(&mut results)?;
        }
        sizes.push(results);
    }
    choose_measure(&mut sizes);
    progress.erase();
    print_results(&sizes, problem, arguments, format)?;
    let stream = if format == Format::Table { Stream::Stdout } else { Stream::Stderr };
    let status = explain_faults(&race, &sizes, arguments, stream)?;
    if format == Format::Table {
        print(&lessons::text(&sizes, problem))?;
    }
    if let Some(chart_file) = chart_file {
        chart_file.write(&chart::chart(&sizes))?;
    }
    Ok(status)
}

fn print_results(
    sizes: &[SizeResults],
    problem: &Problem,
    arguments: &Arguments,
    format: Format,
) -> Result<()> {
    let style = Style::of_stdout();
    let mut text = match (format, sizes) {
        (Format::Table, [results]) => {
            comparison::text(results, style) + &footnotes::text(sizes, style)
        }
        (Format::Table, _) => overview::text(sizes, style) + &footnotes::text(sizes, style),
        (Format::Markdown, [results]) => {
            comparison::markdown(results) + &footnotes::markdown(sizes)
        }
        (Format::Markdown, _) => overview::markdown(sizes) + &footnotes::markdown(sizes),
        (Format::Json, _) => {
            let mut notes = footnotes::missing_placements(sizes);
            notes.extend(footnotes::on_the_check(sizes));
            notes.extend(footnotes::on_the_size(sizes));
            // Of the times, only `call_s` depends on the clock that was chosen.
            if problem.method.is_some() {
                notes.extend(footnotes::on_the_clock(sizes));
            }
            if let Some(command) = next_command::after_a_time_out(sizes, problem, arguments) {
                notes.push(format!("{AFTER_A_TIME_OUT} {command}"));
            }
            explain(&judgement::notes(&notes), Stream::Stderr)?;
            return print(&json::comparison(sizes, problem));
        }
    };
    if let [results] = sizes {
        for answer::Answer { mut sentence, doubt } in answer::answers(results) {
            let mut command = None;
            if let Some(doubt) = doubt {
                command = next_command::after(doubt, results, problem, arguments);
                sentence += if command.is_some() {
                    " Try:"
                } else {
                    answer::why_no_command(doubt, results)
                };
            }
            let sentence =
                if format == Format::Table { wrap(&sentence, "") } else { markdown(&sentence) };
            text += &format!("\n{sentence}\n");
            if let Some(command) = command {
                // In Markdown, these spaces make it code.
                text += &format!("\n    {command}\n");
            }
        }
    }
    if let Some(command) = next_command::after_a_time_out(sizes, problem, arguments) {
        text += &format!("\n{AFTER_A_TIME_OUT}\n\n    {command}\n");
    }
    print(&text)
}

/// Explains each contestant's first fault.
fn explain_faults(
    race: &Race,
    sizes: &[SizeResults],
    arguments: &Arguments,
    stream: Stream,
) -> Result<Status> {
    let mut all_were_judged = true;
    let mut all_passed = true;
    for (place, program) in race.programs().enumerate() {
        let last = &sizes[sizes.len() - 1].entries[place];
        let submission = last.submission;
        if let Outcome::Unavailable(cause) = &last.outcome {
            complain(&format!("{}: {cause}", submission.name()));
            all_were_judged = false;
        }
        let fault = sizes.iter().find_map(|results| results.entries[place].fault());
        let (Some(fault), Some(program)) = (fault, program) else { continue };
        let problem = program.problem;
        // A race may go beyond the cases that the judge has.
        let is_a_case = |run: &Run| problem.cases().iter().any(|case| case.name == run.case.name);
        let mut reproduce = String::new();
        if fault.run().is_none_or(is_a_case) {
            let needs_limit =
                fault.verdict() == Verdict::TimeLimit && race.has_shorter_limit(place);
            let kept: &[&str] =
                if needs_limit { &["--problem", "--time-limit"] } else { &["--problem"] };
            reproduce = reproduce::line(arguments, kept, submission, fault);
        }
        explain("\n", stream)?;
        FailureReport { submission, program, fault, cases: &[], rows: &[], reproduce }
            .write_to(stream)?;
        all_passed = false;
    }
    Ok(Status::of_verdicts(all_were_judged, all_passed))
}

/// Each size to race on, with its case.
fn cases(arguments: &Arguments, problem: &Problem) -> Result<Vec<(usize, Case)>> {
    let own_sizes: Vec<usize> = problem.cases().iter().filter_map(|case| case.n).collect();
    let usual = own_sizes.iter().copied().rfind(|&n| n <= USUAL_SIZE);
    let (Input::Size, Some(usual)) = (problem.input, usual) else {
        refuse!("the input of {} is not a size; `queens judge` times its cases", problem.name);
    };
    let largest = own_sizes.into_iter().fold(LARGEST_PUBLISHED, usize::max);
    let sizes = match arguments.value("-n")? {
        Some(word) => range(word, largest)?,
        None => usual..=usual,
    };
    let mut cases = Vec::new();
    for n in sizes {
        let Some(case) = problem.case_of_size(n) else {
            refuse!("{} has no case with n = {n}: {}", problem.name, problem.bounds);
        };
        cases.push((n, case));
    }
    Ok(cases)
}

fn range(word: &OsStr, largest: usize) -> Result<RangeInclusive<usize>> {
    let text = word.to_string_lossy();
    let (from, to) = text.split_once("..=").or(text.split_once("..")).unwrap_or((&text, &text));
    let size = |end: &str| values::integer("-n", end.as_ref(), 1..=largest);
    match (size(from), size(to)) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        _ => refuse!(
            "-n must be a size from 1 to {largest} or a rising range such as 8..14, not '{text}'"
        ),
    }
}

fn chart_file(word: &OsStr) -> Result<Destination> {
    if word == "-" {
        refuse!("--svg takes the name of a file, such as chart.svg; it cannot write to stdout");
    }
    let destination = Destination::check(Path::new(word), "chart", chart::is_chart)?;
    // An easy slip is `--svg mine.rs`, with the chart's name forgotten.
    if Language::of_file(&destination.path).is_some() {
        refuse!("--svg would write a chart into the source file '{}'", word.display());
    }
    if destination.path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg"))
    {
        refuse!("--svg writes only SVG, so '{}' must end in .svg", word.display());
    }
    Ok(destination)
}
