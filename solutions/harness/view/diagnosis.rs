//! The facts of a failure, the program's counts beside the right ones, and the hints.

use super::failure::field;
use super::style::YELLOW;
use super::table::{Align, Cell, Table};
use super::{labels, Style};
use crate::hint::{counts::are_constant, Count, Diagnosis, Finding, Kind};
use crate::problem::{Input, Problem};
use crate::process::terminal;
use crate::wording::{shorten, wrap_to, PAGE_WIDTH};
use std::io::{stdout, IsTerminal};

const LABEL: &str = "hint: ";

const CHECKLIST: &str = "\
No cause was found. These are not findings, only the usual things to check:
- Is every mark undone after the recursive call?
- Is each row of the board a list of its own?
- Are both diagonals checked, at their full length?
- Is one mask passed on as `(mask | bit) << 1`, and the other with `>> 1`?
- Does each row get exactly one queen?
- Does the result get back to the caller?
`queens trace 4` shows a right search, step by step.";
const LONGEST_QUOTE: usize = 66;
const MOST_LINES: usize = 4;

/// `source` is the user's.
pub fn text(diagnosis: &Diagnosis, source: &str, problem: &Problem, style: Style) -> String {
    let Diagnosis { findings, counts, is_unexplained } = diagnosis;
    // A pipe gets each hint on one line.
    let width = if stdout().is_terminal() {
        terminal::size().map_or(PAGE_WIDTH, |(_, width)| width)
    } else {
        usize::MAX
    };
    let paragraph = |start: &str, text: &str| {
        let margin = " ".repeat(start.len());
        let lines = wrap_to(&labels::printable(text), &margin, width);
        let start = start.replace(LABEL.trim_end(), &style.paint(YELLOW, LABEL.trim_end()));
        format!("{start}{}\n", lines.trim_start())
    };
    let hint = |finding: &Finding| {
        let shown = &finding.lines[..finding.lines.len().min(MOST_LINES)];
        paragraph(LABEL, &(place(shown, finding.lines.len()) + &finding.text))
            + &quotes(shown, source)
    };
    let of_kinds =
        |kinds: &'static [Kind]| findings.iter().filter(|finding| kinds.contains(&finding.kind));
    let mut text: String =
        of_kinds(&[Kind::Obstacle, Kind::Fact, Kind::Unreached]).map(hint).collect();
    if !counts.is_empty() {
        text += &field("counts", table(counts, problem).lines().map(String::from).collect());
        text += &paragraph(&" ".repeat(13), meaning(counts, problem));
    }
    text.extend(of_kinds(&[Kind::Symptom, Kind::Lead]).map(hint));
    match &of_kinds(&[Kind::Guess]).collect::<Vec<_>>()[..] {
        [] => {}
        [guess] => text += &paragraph(LABEL, &format!("going by these counts, {}", guess.text)),
        guesses => {
            text += &paragraph(
                LABEL,
                "each of these mistakes gives these counts, the likeliest first:",
            );
            for (number, guess) in (1..).zip(guesses) {
                text += &paragraph(&format!("      {number}. "), &guess.text);
            }
        }
    }
    if *is_unexplained {
        text += &CHECKLIST.lines().map(|line| format!("  {line}\n")).collect::<String>();
    }
    text
}

/// Such as "lines 3, 4 and 9: ".
fn place(shown: &[usize], in_all: usize) -> String {
    let mut numbers: Vec<String> = shown.iter().map(usize::to_string).collect();
    if in_all > shown.len() {
        numbers.push(format!("{} more", in_all - shown.len()));
    }
    match &numbers[..] {
        [] => String::new(),
        [only] => format!("line {only}: "),
        [others @ .., last] => format!("lines {} and {last}: ", others.join(", ")),
    }
}

/// Indentation is left out, unless the file mixes tabs and spaces in it. A tab then shows as `\t`.
fn quotes(lines: &[usize], source: &str) -> String {
    let is_mixed =
        source.contains("\n  ") && ["\n\t", " \t"].iter().any(|tab| source.contains(tab));
    let mut quotes = String::new();
    for &line in lines {
        let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let code = if is_mixed { code.trim_end() } else { code.trim() };
        quotes += &format!("{line:9} | {}\n", labels::printable(&shorten(code, LONGEST_QUOTE)));
    }
    quotes
}

fn table(counts: &[Count], problem: &Problem) -> String {
    let sizes: Vec<String> = counts.iter().map(|count| count.size.to_string()).collect();
    let mut columns =
        vec![(if problem.input == Input::Blocked { "free squares" } else { "n" }, Align::Left)];
    columns.extend(sizes.iter().map(|size| (size.as_str(), Align::Right)));
    let mut table = Table::new(&columns);
    let row = |title: &str, pick: fn(&Count) -> u64| {
        let figures = counts.iter().map(|count| Cell::from(pick(count).to_string()));
        [Cell::from(title)].into_iter().chain(figures).collect()
    };
    table.push(row("yours", |count| count.found));
    table.push(row("right", |count| count.right));
    table.text(Style::PLAIN)
}

fn meaning(counts: &[Count], problem: &Problem) -> &'static str {
    let is_constant = are_constant(counts);
    let too_few = counts.iter().any(|count| count.found < count.right);
    let too_many = counts.iter().any(|count| count.found > count.right);
    match (too_few, too_many) {
        _ if is_constant && problem.input == Input::Blocked => {
            "The count is the same whatever the board is."
        }
        _ if is_constant => "The count is the same whatever n is.",
        (true, false) => "Too few: legal squares are rejected, or solutions are dropped.",
        (false, true) => "Too many: attacks are missed, or something is counted too often.",
        _ => {
            "Too few on some boards and too many on others: the search follows other \
             rules than a queen's."
        }
    }
}
