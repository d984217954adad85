//! A line that is parsed with its newline still on it.

use super::counts::{are_constant, Count};
use super::evidence::Evidence;
use super::{Finding, Kind};
use crate::language::LanguageId;

/// A file with one of these may have taken the newline off.
const TRIMMING: [&str; 18] = [
    "trim",
    "trim_end",
    "trim_right",
    "trim_ascii",
    "trim_ascii_end",
    "trim_matches",
    "trim_end_matches",
    "strip_suffix",
    "split_whitespace",
    "split_ascii_whitespace",
    "lines",
    "replace",
    "Trim",
    "TrimSpace",
    "TrimRight",
    "TrimSuffix",
    "Fields",
    "Replace",
];
/// Go and Java quote the text that they cannot parse, and Rust does not.
const QUOTING: [&str; 2] = ["parsing \"", "For input string: \""];
const IN_RUST: &str = "ParseIntError { kind: InvalidDigit }";

pub fn hint(evidence: &Evidence, counts: &[Count]) -> Option<Finding> {
    // Trimming mends nothing unless the input is one number.
    let n = evidence.fault.run()?.case.n()?;
    let remedy = match evidence.language()? {
        LanguageId::Rust => "line.trim().parse()",
        LanguageId::Go => "strconv.Atoi(strings.TrimSpace(line))",
        LanguageId::Java => "Integer.parseInt(line.trim())",
        _ => return None,
    };
    let lines = evidence.crash_line().into_iter().collect();
    let cause = format!("the line that was read still ends in a newline: write `{remedy}`");
    let quotes_a_newline = QUOTING
        .iter()
        .any(|opening| evidence.says(&[&format!("{opening}{n}\\n\""), &format!("{opening}{n}\n")]));
    if quotes_a_newline {
        return Some(Kind::Obstacle.at(lines, cause));
    }
    let words = &evidence.words;
    let keeps_the_newline = words.has_any(&["read_line", "read_to_string", "ReadString"]);
    if !keeps_the_newline || words.has_any(&TRIMMING) {
        return None;
    }
    if evidence.says(&[IN_RUST]) && !evidence.has_passed() {
        let text = format!(
            "what is parsed is not a number, and nothing is trimmed; check whether {cause}"
        );
        return Some(Kind::Lead.at(lines, text));
    }
    // If the error is dropped, n is 0 whatever the input is.
    let ignores_n = are_constant(counts);
    let parses = words.has_any(&["Atoi", "ParseInt", "parse unwrap_or", "parse unwrap_or_default"]);
    (ignores_n && parses)
        .then(|| Kind::Lead.says(format!("n may fail to parse; check whether {cause}")))
}
