//! The mistakes that are one language's own.

use super::evidence::Evidence;
use super::{Finding, Kind};
use crate::judge::{line_in, Verdict};
use crate::language::outline::{functions_named, Statement};
use crate::language::LanguageId;
use crate::problem::PYTHON_2_ERRORS;

const TESTS_FOR_A_FILE: [&str; 5] = ["fopen", "getenv", "access(", "/dev/stdin", "NULL, \"r"];

pub fn hints(evidence: &Evidence) -> Vec<Finding> {
    if let Some(finding) = indentation(evidence)
        .or_else(|| never_set(evidence))
        .or_else(|| library(evidence))
        .or_else(|| clash_with_std(evidence))
        .or_else(|| unfit_main(evidence))
    {
        return vec![finding];
    }
    let mut hints = match evidence.language() {
        Some(LanguageId::C | LanguageId::Cpp) => c_family(evidence).into_iter().collect(),
        Some(LanguageId::Java) => java(evidence),
        Some(LanguageId::Python | LanguageId::Pypy) => python(evidence).into_iter().collect(),
        _ if evidence.says(&["exactly one main package", "found packages"]) => {
            vec!["the first line must be `package main`"]
        }
        _ => Vec::new(),
    };
    if hints.is_empty() && evidence.only_status_is_wrong() {
        hints.push("the output is right, but the program must exit with status 0");
    }
    hints.into_iter().map(|text| Kind::Obstacle.says(text)).collect()
}

fn c_family(evidence: &Evidence) -> Option<&'static str> {
    if evidence.only_status_is_wrong() || evidence.says(&["main' must return 'int'"]) {
        return Some("main must return 0: declare it as `int main`, and end it with `return 0;`");
    }
    if evidence.fault.run().is_none() || !evidence.words.has("freopen") {
        return None;
    }
    let has_guard = evidence.options()?.flags.contains(&"-DONLINE_JUDGE");
    if !always_reopens(evidence.text, has_guard) {
        return None;
    }
    Some(if has_guard {
        "the site has no files of yours: read stdin, or put freopen between \
         `#ifndef ONLINE_JUDGE` and `#endif`"
    } else {
        "the site has no files of yours, and does not define ONLINE_JUDGE: read stdin"
    })
}

/// Whether no `#if` can leave a `freopen` out, and no test for the file comes before it.
/// `has_guard` says whether the site defines ONLINE_JUDGE.
fn always_reopens(text: &str, has_guard: bool) -> bool {
    // For each `#if` that is open, whether it may leave its lines out.
    let mut conditions: Vec<bool> = Vec::new();
    for line in text.lines() {
        let code = line.split("//").next().unwrap_or_default().trim();
        if code.starts_with("#if") {
            conditions.push(has_guard || code != "#ifndef ONLINE_JUDGE");
        } else if code.starts_with("#endif") {
            conditions.pop();
        }
        if TESTS_FOR_A_FILE.iter().any(|test| code.contains(test)) {
            return false;
        }
        if !conditions.contains(&true) && code.contains("freopen") && !code.starts_with('#') {
            return true;
        }
    }
    false
}

fn java(evidence: &Evidence) -> Vec<&'static str> {
    let words = &evidence.words;
    let mut hints = Vec::new();
    if !matches!(evidence.fault.verdict(), Verdict::RuntimeError | Verdict::CompileError) {
        return hints;
    }
    if words.has("package") {
        hints.push("remove the `package` line");
    }
    if words.has("STR") && evidence.says(&["string templates", "illegal escape character"]) {
        hints.push("string templates were withdrawn in Java 23: join the parts with `+`");
    }
    let options = evidence.options();
    let needs_main = evidence.problem.method.is_none()
        && options.is_some_and(|options| !options.takes_any_class);
    let lacks_main = words.has("void main") && !words.has("class Main");
    if needs_main && (lacks_main || evidence.says(&["should be declared in a file"])) {
        hints.push("the class that holds main must be called Main, and no other may be public");
    }

    hints
}

/// Our launcher says the first of these, and Java's own says the others.
const NO_MAIN: [&str; 3] =
    ["no `public static void main", "Main method is not static", "Main method not found"];

fn unfit_main(evidence: &Evidence) -> Option<Finding> {
    if !evidence.says(&NO_MAIN) {
        return None;
    }
    let mains = functions_named(&evidence.statements, "main");
    let lines = mains.into_iter().map(|place| evidence.statements[place].line).collect();
    let text = "the site's Java starts a program only by the `public static void main(String[] \
        args)` of its main class";
    Some(Kind::Obstacle.at(lines, text))
}

/// After `using namespace std`, a global such as `count` has the name of something in there.
fn clash_with_std(evidence: &Evidence) -> Option<Finding> {
    let (_, rest) = evidence.said().split_once("error: reference to '")?;
    let (name, rest) = rest.split_once('\'')?;
    let candidates = evidence.program.warnings();
    let is_in_std = [format!("std::{name}("), format!("std::{name}'")]
        .iter()
        .any(|form| candidates.contains(form));
    if !rest.starts_with(" is ambiguous") || !is_in_std {
        return None;
    }
    // The compiler's note on the other candidate points to the user's declaration.
    let declaration = rest.lines().filter(|line| line.contains(": note: "));
    let file = evidence.submission.file_name();
    let lines = declaration.filter_map(|note| line_in(note, &file)).take(1).collect();
    let text = format!("the name `{name}` clashes with `std::{name}`, so rename it");
    Some(Kind::Obstacle.at(lines, text))
}

/// For this error Python's compiler quotes no line.
fn indentation(evidence: &Evidence) -> Option<Finding> {
    let (error, place) = evidence.said().split_once("Sorry: ")?.1.rsplit_once(", line ")?;
    let line = place.split(')').next()?.parse().ok()?;
    let text = if error.starts_with("TabError") {
        "tabs and spaces are mixed in the indentation: indent every line in the same way"
    } else {
        "the indentation does not fit the lines above"
    };
    Some(Kind::Obstacle.at(vec![line], text))
}

/// In Python, a name that is only added to is likely the wrong name.
fn never_set(evidence: &Evidence) -> Option<Finding> {
    let (_, message) = evidence.said().rsplit_once("UnboundLocalError")?;
    let name = message.split('\'').nth(1)?;
    let line = evidence.crash_line()?;
    if evidence.statements.iter().any(|statement| sets(statement, name)) {
        return None;
    }
    let text = format!(
        "`{name}` has no value here, and seems to be set nowhere else: check that it is the name \
         that you mean"
    );
    Some(Kind::Obstacle.at(vec![line], text))
}

/// By an assignment, by a loop, or as a parameter.
fn sets(statement: &Statement, name: &str) -> bool {
    let is_target = |(target, _): &(&str, &str)| target.split(':').next() == Some(name);
    let binds_names = statement.is_loop() || statement.code.starts_with("def ");
    statement.assignments().iter().any(is_target) || (binds_names && statement.mentions(name))
}

/// What Python, node and rustc say before the name of a library that they miss.
const NO_LIBRARY: [&str; 5] = [
    "No module named '",
    "Cannot find module '",
    "unlinked crate `",
    "missing crate `",
    "find crate for `",
];

fn library(evidence: &Evidence) -> Option<Finding> {
    let (_, rest) = NO_LIBRARY.iter().find_map(|phrase| evidence.said().split_once(phrase))?;
    let name = rest.split(['\'', '`']).next()?;
    // rustc says the same of `io` without its `use`, and then suggests the import.
    let is_standard = evidence.says(&[&format!("std::{name}")]);
    if is_standard || !evidence.options()?.lacks_packages {
        return None;
    }
    let text = format!("the site has only the standard library, and `{name}` is not in it");
    Some(Kind::Obstacle.says(text))
}

fn python(evidence: &Evidence) -> Option<&'static str> {
    if evidence.says(&["UnboundLocalError"]) {
        Some(
            "a function assigns to a name, which makes it local there: declare it \
             `global` or `nonlocal`, or give it a value first",
        )
    } else if evidence.says(PYTHON_2_ERRORS) {
        Some("this is Python 2, and we run Python 3: write range, input and print(...)")
    } else {
        None
    }
}
