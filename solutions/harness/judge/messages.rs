//! Makes what compilers and crashes say speak of the user's file, and not of our driver.

use super::sanitizer::{self, Caught, Place};
use crate::language::{words::contains_any, Traces};
use crate::process::Captured;
use std::path::{Path, MAIN_SEPARATOR};

/// Every file and function of ours has one of these in its name.
const OURS: [&str; 2] = ["queens_driver", "QueensDriver"];
/// Starts a line that is about the call to the solution.
pub const IN_THE_CALL: &str = "in the site's call: ";
/// Indented lines that do not belong to the line above.
const NEW_PLACES: [&str; 5] = ["File \"", "at ", "--> ", "::: ", "from "];
/// Lines of javac that explain an error, under the line that it echoes.
const DETAILS: [&str; 5] = ["symbol:", "location:", "required:", "found:", "reason:"];
const LINES_OF_TRACE: usize = 9;

pub struct Messages {
    /// Where the program is built.
    pub folder: String,
    /// What the file is called in that folder, and what the user calls it.
    pub file: String,
    pub shown_as: String,
    pub text: String,
    pub injected: String,
    pub traces: Traces,
}

/// Tidies a text line by line, and remembers what the earlier lines mean for the next.
struct Tidier<'a> {
    messages: &'a Messages,
    /// Whether the last line that named a place was left out, and so its echo of code is too.
    is_hiding: bool,
    /// How far the last line moved left. The caret under it must move too.
    shift: usize,
}

impl Tidier<'_> {
    /// What to show in place of a line, if anything.
    fn line(&mut self, line: &str) -> Option<String> {
        if is_ours(line) {
            self.is_hiding = true;
            return error_in_call(line);
        }
        // rustc would add a missing import to our driver, at a line that the user does not have.
        if self.is_hiding {
            if let Some(import) = suggested_import(line) {
                return Some(format!("    {import}"));
            }
        }
        if !is_echo(line) || starts_with_any(line, &NEW_PLACES) {
            self.is_hiding = false;
        }
        let is_noise = contains_any(line, self.messages.traces.noise);
        if is_noise || (self.is_hiding && !starts_with_any(line, &DETAILS)) {
            return None;
        }
        Some(self.messages.renamed(self.without_injected_code(line)))
    }

    fn without_injected_code<'a>(&mut self, line: &'a str) -> &'a str {
        let moved = line.strip_prefix(&" ".repeat(self.shift)).unwrap_or(line);
        let bare = moved.strip_prefix(&self.messages.injected).unwrap_or(moved);
        self.shift = moved.len() - bare.len();
        bare
    }
}

impl Messages {
    pub fn tidy(&self, text: &str) -> String {
        let mut tidier = Tidier { messages: self, is_hiding: false, shift: 0 };
        let mut tidied = String::new();
        for line in without_advice_for_us(&self.without_folder(text)).lines() {
            if is_detour_into_a_header(line) {
                tidier.is_hiding = true;
                continue;
            }
            let Some(shown) = tidier.line(line) else { continue };
            // Whatever else goes wrong in the driver follows from its first error.
            if shown.starts_with(IN_THE_CALL) && tidied.contains(IN_THE_CALL) {
                break;
            }
            tidied += &shown;
            tidied.push('\n');
        }
        tidied
    }

    /// What is worth showing of stderr, and the sanitizer's report if it holds one.
    pub fn read_stderr(&self, stderr: &Captured) -> (String, Option<Caught>) {
        let end = stderr.end();
        let Some((start, mut caught)) = sanitizer::read(&end, &self.file) else {
            return (self.crash(&stderr.start(), &end), None);
        };
        if let Place::Line { number, quote } = &mut caught.place {
            *quote = self.quote(*number);
        }
        (self.tidy(&end[..start]), Some(caught))
    }

    pub fn code(&self, line: usize) -> &str {
        self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim()
    }

    pub fn quote(&self, line: usize) -> String {
        format!("{}:{line}: {}", self.shown_as, self.code(line))
    }

    fn crash(&self, start: &str, end: &str) -> String {
        let opens = |line: &&str| self.traces.openings.iter().any(|start| line.starts_with(start));
        for text in [end, start].map(|text| self.without_folder(text)) {
            let report: Vec<&str> = text.lines().skip_while(|line| !opens(line)).collect();
            let report = self.tidy(&report.join("\n"));
            let mut lines = report.lines().filter(|line| !line.is_empty());
            let mut shown: Vec<&str> = lines.by_ref().take(LINES_OF_TRACE).collect();
            if lines.next().is_some() {
                shown.push("...");
            }
            if !shown.is_empty() {
                return shown.join("\n");
            }
        }
        self.tidy(end)
    }

    fn without_folder(&self, text: &str) -> String {
        let bare = text.replace(&format!("{}{MAIN_SEPARATOR}", self.folder), "");
        bare.replace(&format!("./{}", self.file), &self.file)
    }

    /// Only a whole name counts: `Main.c` is no part of `Main.class`.
    fn renamed(&self, line: &str) -> String {
        let mut pieces = line.split(&self.file);
        let mut renamed = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let is_whole = !piece.starts_with(char::is_alphanumeric)
                && !renamed.ends_with(char::is_alphanumeric);
            renamed += if is_whole { &self.shown_as } else { &self.file };
            renamed += piece;
        }
        renamed
    }
}

/// The line of `file` that a compiler or a crash names.
pub fn line_in(said: &str, file: &str) -> Option<usize> {
    // Python names the innermost call last, and the others name it first.
    let (_, after) =
        said.rsplit_once(&format!("{file}\", line ")).or(said.split_once(&format!("{file}:")))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Cuts each of rustc's messages about our driver down to its first line, in the form of GCC's.
fn without_advice_for_us(text: &str) -> String {
    let shorten = |message: &str| match message.lines().take(2).collect::<Vec<_>>()[..] {
        [title, place] if place.contains("--> queens_driver") => {
            format!("queens_driver.rs: {title}")
        }
        _ => message.into(),
    };
    text.split("\n\n").map(shorten).collect::<Vec<_>>().join("\n\n")
}

/// A C++ compiler lists every candidate in the library, each with the way to its header. The user's
/// own file has lost its folder by now, so only a header has a whole path.
fn is_detour_into_a_header(line: &str) -> bool {
    let way = line.strip_prefix("In file included").unwrap_or(line).trim_start();
    if let Some(place) = way.strip_prefix("from ") {
        return place.ends_with([':', ',']) && !place.contains(' ');
    }
    line.split_once(": note: ").is_some_and(|(place, _)| Path::new(place).is_absolute())
}

fn is_ours(line: &str) -> bool {
    OURS.iter().any(|name| line.contains(name)) && !line.starts_with("found packages")
}

/// rustc shows one as `3 + use std::collections::HashSet;`.
fn suggested_import(line: &str) -> Option<&str> {
    let (_, code) = line.split_once(" + ")?;
    code.trim().starts_with("use ").then_some(code.trim())
}

/// An echo of code is indented, or has a line number in its margin.
fn is_echo(line: &str) -> bool {
    let has_number =
        line.split_once('|').is_some_and(|(margin, _)| margin.trim().parse::<u32>().is_ok());
    line.starts_with(char::is_whitespace) || has_number || line == "..."
}

fn starts_with_any(line: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.trim_start().starts_with(start))
}

/// An error at a line of the driver means that the solution does not fit the call.
fn error_in_call(line: &str) -> Option<String> {
    let (place, error) = line.split_once(": ")?;
    let is_error = error.starts_with("error")
        || (place.contains(".go:") && !line.starts_with(char::is_whitespace));
    let is_clean = !OURS.iter().any(|name| error.contains(name));
    (is_error && is_clean).then(|| format!("{IN_THE_CALL}{error}"))
}
