//! What a tool says of its own version, and the errors that only an older one gives.

use super::request::version_of;
use super::words::contains_any;
use super::LanguageId;
use crate::error::Result;
use crate::process::Workspace;
use std::path::Path;
use std::time::Duration;

/// A compiler or an interpreter of this machine.
pub struct Tool {
    pub name: &'static str,
    pub version: String,
}

/// Something that a language gained in one version of a tool.
pub struct Feature {
    pub tool: &'static str,
    pub since: &'static str,
    /// Given the first error, with the lines that explain it, and the line of code that it is about.
    /// It must be false for every slip, since that fails on the site too.
    is_missed: fn(&str, &str) -> bool,
}

static FEATURES: [Feature; 8] = [
    Feature {
        tool: "Java",
        since: "16",
        is_missed: |error, _| error.contains("records are a preview"),
    },
    Feature { tool: "Java", since: "21", is_missed: misses_java_21_syntax },
    Feature { tool: "Java", since: "21", is_missed: misses_java_21_method },
    Feature { tool: "Java", since: "25", is_missed: misses_java_25 },
    Feature { tool: "Go", since: "1.21", is_missed: misses_go_1_21 },
    Feature { tool: "Go", since: "1.22", is_missed: misses_range_over_a_number },
    Feature {
        tool: "Go",
        since: "1.23",
        is_missed: |error, _| error.contains("package iter is not in"),
    },
    Feature { tool: "GCC", since: "14", is_missed: misses_this_as_a_parameter },
];

impl Tool {
    /// `None` if the compiler tells no version that we can compare.
    pub fn ask(
        language: LanguageId,
        compiler: &Path,
        workspace: &Workspace,
        time: Duration,
    ) -> Result<Option<Tool>> {
        let word = match language {
            LanguageId::Go => "version",
            LanguageId::Java => "-version",
            _ => "--version",
        };
        Ok(Tool::of(language, &version_of(workspace, compiler, word, time)?))
    }

    /// From what the tool prints when it is asked for its version.
    pub fn of(language: LanguageId, answer: &str) -> Option<Tool> {
        let name = match language {
            // Apple counts in its own way: its 17 is LLVM's 19.
            LanguageId::C | LanguageId::Cpp if answer.starts_with("Apple") => return None,
            LanguageId::C | LanguageId::Cpp if answer.contains("clang") => "Clang",
            LanguageId::C | LanguageId::Cpp => "GCC",
            LanguageId::Java => "Java",
            LanguageId::Go => "Go",
            LanguageId::Rust => "Rust",
            LanguageId::Python | LanguageId::Pypy => "Python",
            LanguageId::JavaScript => "node",
        };
        let pieces = answer.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
        let mut numbers = pieces.filter(|piece| piece.starts_with(char::is_numeric));
        // The tool's own name may have a number in it, as `g++-12` does.
        let dotted = numbers.clone().find(|number| number.contains('.'));
        Some(Tool { name, version: dotted.or(numbers.next())?.into() })
    }

    /// The feature that an error is about, if this tool is too old to have it.
    pub fn missed_feature(&self, error: &str, code: &str) -> Option<&'static Feature> {
        FEATURES.iter().find(|feature| {
            feature.tool == self.name
                && is_older(&self.version, feature.since)
                && (feature.is_missed)(error, code)
        })
    }
}

/// Only as many parts count as both have, so 21.0.7 is neither older nor newer than 21.
pub fn is_older(version: &str, other: &str) -> bool {
    let parts =
        |text: &str| -> Vec<u32> { text.split('.').map_while(|part| part.parse().ok()).collect() };
    for (part, other_part) in parts(version).into_iter().zip(parts(other)) {
        if part != other_part {
            return part < other_part;
        }
    }
    false
}

fn misses_java_21_syntax(error: &str, _code: &str) -> bool {
    contains_any(error, &["patterns in switch statements are", "record patterns are"])
}

/// With its previews, as LeetCode has it.
fn misses_java_25(error: &str, code: &str) -> bool {
    // Of all the previews since Java 21, only string templates were withdrawn.
    let was_a_preview = error.contains(" a preview ") && !error.to_lowercase().contains("template");
    // An unnamed variable cannot be read in any version.
    let is_unnamed = contains_any(error, &["'_' is a keyword", "'_' used as an identifier"]);
    let is_primitive_pattern = error.contains("unexpected type") && code.contains(" instanceof ");
    let is_console =
        error.contains("variable IO") && contains_any(code, &["IO.print", "IO.readln"]);
    (was_a_preview || is_unnamed || is_primitive_pattern || is_console) && !code.contains("_++")
}

fn misses_java_21_method(error: &str, _code: &str) -> bool {
    let calls =
        |methods: &[&str]| methods.iter().any(|method| error.contains(&format!("method {method}")));

    let location = error.split_once("location:").map_or("", |(_, location)| location);
    let is_on = |types: &[&str]| types.iter().any(|name| location.contains(&format!(" {name}")));
    let of_ordered =
        ["getFirst()", "getLast()", "removeFirst()", "removeLast()", "addFirst(", "addLast("];
    let is_on_array = location.lines().next().is_some_and(|line| line.ends_with("[]"));
    let is_ordered = is_on(&["List<", "ArrayList<", "Stack<", "Vector<", "LinkedHashSet<"]);
    let is_deque = is_on(&["Deque<", "ArrayDeque<", "LinkedList<"]);
    let is_newer = (is_ordered && calls(&of_ordered))
        || ((is_ordered || is_deque) && calls(&["reversed()"]))
        || (is_on(&["StringBuilder"]) && calls(&["repeat(String,int)", "repeat(char,int)"]));
    is_newer && !is_on_array
}

fn misses_go_1_21(error: &str, code: &str) -> bool {
    // Without its brackets, such a name is a variable that was never declared.
    let is_called = |name: &&str| {
        error.contains(&format!("undefined: {name}\n")) && code.contains(&format!("{name}("))
    };
    let packages = ["package slices is not in", "package maps is not in", "package cmp is not in"];
    ["min", "max", "clear"].iter().any(is_called) || contains_any(error, &packages)
}

/// No version gives two values for each step of such a loop.
fn misses_range_over_a_number(error: &str, code: &str) -> bool {
    let variables = code.split("range").next().unwrap_or_default();
    error.contains("cannot range over")
        && contains_any(error, &["of type int", "of type uint", "untyped int"])
        && !variables.contains(',')
}

fn misses_this_as_a_parameter(error: &str, code: &str) -> bool {
    error.contains("expected identifier before 'this'") && code.contains("(this ")
}
