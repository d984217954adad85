//! The mistakes that are one language's own.

use super::{site_may_accept, Evidence};
use crate::judge::Verdict;
use crate::language::LanguageId;

pub fn hint(evidence: &Evidence) -> Option<String> {
    let hint = match evidence.submission.language()?.id {
        LanguageId::C | LanguageId::Cpp => c_family(evidence),
        LanguageId::Java => java(evidence),
        LanguageId::Python | LanguageId::Pypy => python(evidence),
        LanguageId::Go => go(evidence),
        _ => None,
    };
    hint.or_else(|| missing_library(evidence))
}

/// Libraries that LeetCode has, and how a compiler or a runtime misses each.
const EXTRAS: [(&str, &str); 6] = [
    ("uthash", "UT_hash_handle"),
    ("lodash", ": _ is not defined"),
    ("sortedcontainers", "No module named 'sortedcontainers'"),
    ("the crate rand", " `rand`"),
    ("the crate regex", " `regex`"),
    ("the crate itertools", " `itertools`"),
];

fn missing_library(evidence: &Evidence) -> Option<String> {
    let first_error = evidence.said().lines().find(|line| line.to_lowercase().contains("error"))?;
    let (name, _) = EXTRAS.iter().find(|(_, message)| first_error.contains(message))?;
    let is_a_variable =
        first_error.contains("cannot find value") || first_error.contains("function `");
    let because = format!("it has {name}, which is not installed here");
    (evidence.problem.site.has_extras && !is_a_variable).then(|| site_may_accept(&because))
}

/// How a compiler quotes a part of C++20 or C++23 that it lacks.
const NEWER_CPP: [&str; 5] = [
    "before 'this'",
    "'format' is not a",
    "'println' is not a",
    " format: No such",
    " print: No such",
];

fn c_family(evidence: &Evidence) -> Option<String> {
    let first_error = evidence.said().lines().find(|line| line.contains("error: "));
    if first_error.is_some_and(|error| NEWER_CPP.iter().any(|part| error.contains(part))) {
        return Some(site_may_accept("it uses a part of C++23 or C++20 that this compiler lacks"));
    }
    if evidence.only_status_is_wrong() {
        let remedy = "declare it as `int main`, and end it with `return 0;`";
        return Some(format!("the output is right, but main must return 0: {remedy}"));
    }
    if evidence.says(&["main' must return 'int'"]).is_some() {
        return Some("main must return 0: declare it as `int main`".into());
    }
    evidence.fault.run()?;
    if evidence.has("freopen") && always_reopens(evidence.text) {
        let remedy = "read stdin, or put freopen between `#ifndef ONLINE_JUDGE` and `#endif`";
        return Some(format!("the site has no files of yours: {remedy}"));
    }
    missing_return(evidence)
}

fn missing_return(evidence: &Evidence) -> Option<String> {
    let origin = evidence.program.origin.as_ref()?;
    let is_cpp = origin.language.id == LanguageId::Cpp;
    // Under the sanitizer, C++ says so if the end of such a function is reached.
    let is_watched = is_cpp && evidence.problem.require(origin.language).ok()?.is_sanitized;
    if is_watched && !evidence.said().contains("without returning a value") {
        return None;
    }
    let mut function = "";
    for line in origin.warnings.lines() {
        if let Some((_, heading)) = line.split_once("function '") {
            let heading = heading.split(['(', '\'']).next().unwrap_or_default();
            function = heading.rsplit([' ', ':']).next().unwrap_or_default();
        }
        // In C, a missing value does no harm until it is used, as the method's is.
        let is_method = evidence.problem.method.as_ref().is_some_and(|it| it.name == function);
        let is_warning = line.contains("non-void") && line.contains("[-Wreturn-type]");
        if is_warning && !function.ends_with("main") && (is_cpp || is_method) {
            let number = line.split(": ").next()?.rsplit(':').nth(1)?;
            return Some(format!(
                "the compiler warns that a function ends without `return`, at line {number}"
            ));
        }
    }
    None
}

/// Whether a `freopen` stands outside every `#if`, and no test for the file comes before it.
fn always_reopens(text: &str) -> bool {
    let mut depth = 0;
    for line in text.lines().filter_map(|line| line.split("//").next()).map(str::trim) {
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        if ["fopen", "getenv", "access(", "/dev/stdin", "NULL, \"r"]
            .iter()
            .any(|it| line.contains(it))
        {
            return false;
        }
        if depth == 0 && line.contains("freopen") && !line.starts_with('#') {
            return true;
        }
    }
    false
}

/// Java 21 gave these to every list, and the last to `StringBuilder`.
const NEWER_JAVA: &str = "getFirst getLast addFirst addLast removeFirst removeLast reversed repeat";
/// Overrides the site's flags, so that garbage is collected early.
const SMALL_HEAP: (&str, &str) = ("_JAVA_OPTIONS", "-Xms32m -Xmn16m");

fn java(evidence: &Evidence) -> Option<String> {
    let verdict = evidence.fault.verdict();
    let is_misnamed =
        evidence.says(&["ClassNotFoundException: Main", "should be declared in a file"]);
    let lacks_newer = |pair: &[&str]| {
        NEWER_JAVA.split(' ').any(|name| pair[0].contains(&format!("method {name}(")))
            && ["List<", "Stack<", "StringBuilder"].iter().any(|kind| pair[1].contains(kind))
    };
    if evidence.has("package") && matches!(verdict, Verdict::RuntimeError | Verdict::CompileError) {
        Some("remove the `package` line".into())
    } else if is_misnamed.is_some() && evidence.problem.method.is_none() {
        Some("the class that holds main must be called Main, and no other may be public".into())
    } else if evidence.said().lines().collect::<Vec<_>>().windows(2).any(lacks_newer) {
        Some(site_may_accept("it needs Java 21, and this compiler is older"))
    } else if verdict == Verdict::MemoryLimit {
        let hint = "under the site's JVM flags garbage counts as memory: do not copy a list, \
            or make any new object, at each step; change one list and undo the change";
        let with_less_garbage = evidence.verdict_with(SMALL_HEAP)?;
        matches!(with_less_garbage, Verdict::Accepted | Verdict::TimeLimit).then(|| hint.into())
    } else {
        None
    }
}

/// What Python 3 says of Python 2.
const PYTHON_2: [&str; 3] =
    ["name 'xrange' is not", "name 'raw_input' is not", "Missing parentheses in call to 'print'"];

fn python(evidence: &Evidence) -> Option<String> {
    evidence.says(&PYTHON_2)?;
    let remedy = "this is Python 2, and we run Python 3: write range, input and print(...)";
    let elsewhere = site_may_accept("it still offers Python 2");
    Some(if evidence.problem.site.has_extras {
        format!("{remedy}; {elsewhere}")
    } else {
        remedy.into()
    })
}

fn go(evidence: &Evidence) -> Option<String> {
    evidence.says(&["exactly one main package"])?;
    Some("the first line must be `package main`".into())
}
