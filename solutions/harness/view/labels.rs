//! Names and other people's text, made safe to show.

use super::style::{Colour, GREEN, RED, YELLOW};
use crate::judge::Verdict;
use crate::submission::Submission;
use crate::wording::shorten;

/// One line that a terminal shows and does not obey.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        let moves_text = matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let is_not_text = matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}');
        c.is_control() || moves_text || is_not_text
    };
    text.chars()
        .map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// How many columns `text` takes. East Asian characters take two.
pub fn width(text: &str) -> usize {
    let wide = [0x1100..=0x115F, 0x2E80..=0xD7A3, 0xF900..=0xFAFF, 0xFF01..=0xFF60];
    let is_wide = |&c: &char| wide.iter().any(|block| block.contains(&u32::from(c)));
    text.chars().count() + text.chars().filter(is_wide).count()
}

pub fn label(submission: &Submission) -> String {
    printable(&submission.name()) + if submission.is_lookup() { " (lookup)" } else { "" }
}

/// At most `columns` wide.
pub fn short_label(submission: &Submission, columns: usize) -> String {
    let label = label(submission);
    let mut tries = (5..=columns).rev().map(|most| shorten(&label, most));
    tries.find(|short| width(short) <= columns).unwrap_or_default()
}

/// The short name, the long name and the colour.
pub fn verdict(verdict: Verdict) -> (&'static str, &'static str, Colour) {
    match verdict {
        Verdict::Accepted => ("AC", "accepted", GREEN),
        Verdict::WrongAnswer => ("WA", "wrong answer", RED),
        Verdict::TimeLimit => ("TLE", "time limit exceeded", YELLOW),
        Verdict::MemoryLimit => ("MLE", "memory limit exceeded", RED),
        Verdict::OutputLimit => ("OLE", "output limit exceeded", RED),
        Verdict::RuntimeError => ("RE", "runtime error", RED),
        Verdict::CompileError => ("CE", "compile error", RED),
    }
}

/// The short name, where `None` is a run that was left out.
pub fn code(outcome: Option<Verdict>) -> &'static str {
    outcome.map_or("skipped", |outcome| verdict(outcome).0)
}
