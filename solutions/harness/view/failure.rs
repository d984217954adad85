//! Explains a failure, so that the user can mend it.

use super::style::BOLD;
use super::{boards, labels, Style};
use crate::judge::{CompileError, Failure, Fault, Place, Run};
use crate::problem::{Goal, Problem};
use crate::process::{self, Limit};
use crate::submission::{Submission, STDIN};
use crate::wording;
use std::ffi::OsString;

const LINES_OF_OUTPUT: usize = 10;
const LINES_OF_COMPILER: usize = 40;
const LONGEST_LINE: usize = 200;
/// A larger board would not fit a line.
const LARGEST_DRAWING: usize = 20;
const LABEL_WIDTH: usize = 11;

pub fn explain(submission: &Submission, problem: &Problem, fault: &Fault, style: Style) -> String {
    match fault {
        Fault::Compile(error) => compile(submission, error, style),
        Fault::Run(failed) => run(submission, problem, failed, style),
    }
}

fn run(submission: &Submission, problem: &Problem, run: &Run, style: Style) -> String {
    let Some(failure) = &run.failure else { return String::new() };
    let name = labels::label(submission);
    let case = labels::printable(&run.case.name);
    let title = format!("{name}: {} on case {case}", labels::verdict(run.verdict()).code);
    let fields = [
        field("why", why(run).lines().map(String::from).collect()),
        field("", drawing(failure, style)),
        field("at", place(failure)),
        field("state", run.ran_after.as_deref().map(kept_state).unwrap_or_default()),
        exchange(submission, problem, run, LINES_OF_OUTPUT),
    ];
    format!("{}\n{}", style.paint(BOLD, &title), fields.concat())
}

/// Such as "n = 4", or "case 07" if the input is more than a size.
pub fn case_label(n: Option<usize>, name: &str) -> String {
    match n {
        Some(n) => format!("n = {n}"),
        None => format!("case {name}"),
    }
}

/// What a run was given, and what it answered and printed.
pub fn exchange(
    submission: &Submission,
    problem: &Problem,
    run: &Run,
    most_lines: usize,
) -> String {
    let excerpts = Excerpts { submission, most_lines };
    let wants_boards = problem.goal == Goal::List && problem.method.is_some();
    let actual = match first_boards(run) {
        Some(boards) if wants_boards => boards,
        _ => excerpts.start(&run.answer, run.lost_lines.answer),
    };
    let fields = [
        field("input", nothing_if_empty(start(&run.case.input, LINES_OF_OUTPUT))),
        field("expected", start(&problem.checker.describe(&run.case), LINES_OF_OUTPUT)),
        field("actual", nothing_if_empty(actual)),
        field("printed", excerpts.end(&run.end_of_debug_prints, run.lost_lines.debug_prints)),
        field("stderr", excerpts.end(&run.end_of_stderr, run.lost_lines.stderr)),
    ];
    fields.concat()
}

fn nothing_if_empty(lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() {
        vec!["(nothing)".into()]
    } else {
        lines
    }
}

/// Cuts what a program printed, and says how to see the rest. `lost` lines are gone already.
struct Excerpts<'a> {
    submission: &'a Submission,
    most_lines: usize,
}

impl Excerpts<'_> {
    fn start(&self, text: &str, lost: usize) -> Vec<String> {
        let mut lines = text.trim_end().lines();
        let mut shown: Vec<String> = lines.by_ref().take(self.most_lines).map(tidy).collect();
        shown.extend(self.left_out(lines.count() + lost));
        shown
    }

    fn end(&self, text: &str, lost: usize) -> Vec<String> {
        let lines: Vec<&str> = text.trim_end().lines().collect();
        if lines.is_empty() {
            return Vec::new();
        }
        let (earlier, last) = lines.split_at(lines.len().saturating_sub(self.most_lines));
        let note = self.left_out(lost + earlier.len());
        note.into_iter().chain(last.iter().copied().map(tidy)).collect()
    }

    fn left_out(&self, lines: usize) -> Option<String> {
        if lines == 0 {
            return None;
        }
        let how = match self.submission {
            Submission::Command(_) => "run the command by itself".into(),
            Submission::File { path, .. } if path.as_os_str() == STDIN => {
                "save it for `queens run`".into()
            }
            other => {
                let name = command_line(&[other.bare_name().into()]);
                format!("give this input to `queens run {name}`")
            }
        };
        Some(format!("[{} left out; to see all, {how}]", wording::amount(lines as u64, "line")))
    }
}

/// A list that is too long for a line is cut between two boards, since a board is made of dots too.
fn first_boards(run: &Run) -> Option<Vec<String>> {
    if run.answer.len() <= LONGEST_LINE || !run.answer.starts_with("[[") {
        return None;
    }
    let boards = run.count?;
    let ends: Vec<usize> = run.answer.match_indices(']').map(|(end, _)| end).collect();
    let shown = ends.iter().filter(|&&end| end < LONGEST_LINE).count().min(boards as usize).max(1);
    let mut lines = vec![labels::printable(&run.answer[..=*ends.get(shown - 1)?])];
    let more = boards.saturating_sub(shown as u64);
    if more > 0 {
        lines.push(format!("and {}", wording::amount(more, "more board")));
    }
    Some(lines)
}

fn compile(submission: &Submission, error: &CompileError, style: Style) -> String {
    let title = format!("{}: CE", labels::label(submission));
    let why = match error.stopped {
        None => "it does not compile".into(),
        Some((Limit::Memory, limits)) => {
            format!("the compiler used more than {} MB", limits.memory_kb / 1024)
        }
        Some((_, limits)) => {
            format!("the compiler was stopped after {}", wording::limit(limits.wall))
        }
    };
    let message = field("compiler", start(&error.message, LINES_OF_COMPILER));
    format!("{}\n{}{message}", style.paint(BOLD, &title), field("why", vec![why]))
}

/// The command that gives the same failure again.
pub fn reproduce(command: &[OsString]) -> String {
    field("reproduce", vec![command_line(command)])
}

pub fn command_line(words: &[OsString]) -> String {
    let quoted: Vec<String> = words.iter().map(|word| process::shell::quote(word)).collect();
    labels::printable(&process::shell::command_line(&quoted))
}

fn why(run: &Run) -> String {
    let Some(failure) = &run.failure else { return String::new() };
    let Run { usage, limits, .. } = run;
    match failure {
        Failure::Wrong(wrong) => labels::printable(&wrong.why),
        Failure::Over(Limit::Cpu) => {
            format!("its CPU time passed the limit of {}", wording::limit(limits.cpu))
        }
        Failure::Over(Limit::Wall) => format!(
            "the wall clock passed its backstop of {} (CPU time: {});\n{}",
            wording::limit(limits.wall),
            wording::time(usage.cpu),
            if cfg!(target_os = "linux") {
                "is it waiting?"
            } else {
                "is it waiting, or is the machine busy?"
            }
        ),
        Failure::Over(Limit::Memory) => {
            format!(
                "it used {}, over the limit of {} MB",
                wording::memory(usage.peak_kb),
                limits.memory_kb / 1024
            )
        }
        Failure::TooMuchOutput => "it wrote far more than any answer needs".into(),
        Failure::Crashed(exit) => format!("it {}", process::describe(*exit)),
        Failure::Caught(caught) => tidy(&caught.what),
        Failure::NeverReturned => "it exited before the method returned".into(),
    }
}

fn place(failure: &Failure) -> Vec<String> {
    let Failure::Caught(caught) = failure else { return Vec::new() };
    vec![tidy(match &caught.place {
        Place::Line { quote, .. } => quote,
        Place::Answer => "no line of yours: it is in reading or freeing what you returned",
        Place::Unknown => "unknown: the optimiser has merged lines, or Clang lacks llvm-symbolizer",
    })]
}

fn kept_state(sizes: &[usize]) -> Vec<String> {
    let before: Vec<String> = sizes.iter().map(usize::to_string).collect();
    let mut lines = vec![
        "it passes alone, but the site runs all cases in one process,".into(),
        "so state is kept between cases".into(),
    ];
    if !before.is_empty() {
        lines.push(tidy(&format!("this one ran after n = {}", before.join(", "))));
    }
    lines
}

/// The board that a failure is about, if there is one.
fn drawing(failure: &Failure, style: Style) -> Vec<String> {
    match failure {
        Failure::Wrong(mistake) if (1..=LARGEST_DRAWING).contains(&mistake.queens.len()) => {
            boards::diagram(&mistake.queens, &mistake.marked, mistake.first, style)
        }
        _ => Vec::new(),
    }
}

pub(super) fn field(label: &str, lines: Vec<String>) -> String {
    let mut text = String::new();
    for (number, line) in lines.iter().enumerate() {
        let label = if number == 0 { label } else { "" };
        text += format!("  {label:LABEL_WIDTH$}{line}").trim_end();
        text.push('\n');
    }
    text
}

fn start(text: &str, most: usize) -> Vec<String> {
    let mut lines = text.trim_end().lines();
    let mut shown: Vec<String> = lines.by_ref().take(most).map(tidy).collect();
    if lines.next().is_some() {
        shown.push("...".into());
    }
    shown
}

fn tidy(line: &str) -> String {
    labels::printable(&wording::shorten(line, LONGEST_LINE).replace('\t', "    "))
}
