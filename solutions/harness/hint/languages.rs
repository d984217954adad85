//! The mistakes that are one language's own.

use super::{site_may_accept, Evidence};
use crate::judge::Verdict;
use crate::language::LanguageId;

pub fn hint(evidence: &Evidence) -> Option<String> {
    match evidence.submission.language()?.id {
        LanguageId::Rust => rust(evidence),
        LanguageId::C => c(evidence),
        LanguageId::Cpp => cpp(evidence),
        LanguageId::Java => java(evidence),
        LanguageId::Python | LanguageId::Pypy => python(evidence),
        LanguageId::Go => go(evidence),
        _ => javascript(evidence),
    }
}

fn rust(evidence: &Evidence) -> Option<String> {
    let is_missing = |name: &&str| {
        let kinds = ["import", "crate", "module", "crate for"];
        kinds.iter().any(|kind| evidence.said().contains(&format!("{kind} `{name}`")))
    };
    let name = ["rand", "regex", "itertools"].into_iter().find(is_missing)?;
    let because = format!("it has the crate {name}, and we build with the standard library alone");
    evidence.problem.site.has_extras.then(|| site_may_accept(&because))
}

fn c(evidence: &Evidence) -> Option<String> {
    if evidence.problem.site.has_extras && evidence.says(&["UT_hash_handle"]).is_some() {
        return Some(site_may_accept("it includes uthash, and we do not"));
    }
    // In C, a missing value does no harm until it is used.
    let is_used = |function: &str| {
        let uses = ["= ", "=", "return ", ", ", "+ ", "if (", "if("];
        evidence.problem.method.as_ref().is_some_and(|method| method.name == function)
            || uses.iter().any(|code| evidence.text.contains(&format!("{code}{function}(")))
    };
    c_family(evidence, is_used)
}

/// How a compiler quotes a part of C++20 or C++23 that it lacks.
const NEWER_CPP: [&str; 16] = [
    "before 'this'",
    "'format'",
    "'println'",
    "'print' is not a member",
    "'flat_set'",
    "'flat_map'",
    "'fold_left'",
    "'to' is not a member",
    "'iota' is not a member of 'std::ranges",
    "'contains' is not a member",
    "'enumerate' is not a member",
    "'zip' is not a member",
    " format: No such file",
    " print: No such file",
    " generator: No such file",
    " flat_set: No such file",
];

fn cpp(evidence: &Evidence) -> Option<String> {
    let first_error = evidence.said().lines().find(|line| line.contains("error: "));
    if first_error.is_some_and(|error| NEWER_CPP.iter().any(|part| error.contains(part))) {
        return Some(site_may_accept("it uses a part of C++23 or C++20 that this compiler lacks, being older than the site's"));
    }
    let language = evidence.submission.language()?;
    let is_sanitized = evidence.problem.require(language).ok()?.is_sanitized;
    // The sanitizer says so if the end of such a function is reached. Otherwise we cannot know.
    c_family(evidence, |_| !is_sanitized)
}

/// `matters` says whether it could do harm that the function of this name returns nothing.
fn c_family(evidence: &Evidence, matters: impl Fn(&str) -> bool) -> Option<String> {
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
    let ends_without_return = |message: &str| {
        let number = message.split(": ").next()?.rsplit(':').nth(1)?;
        Some(format!(
            "the compiler's check warns that a function ends without `return`, at line {number}"
        ))
    };
    if let Some(caught) =
        evidence.said().lines().find(|line| line.contains("without returning a value"))
    {
        return ends_without_return(caught);
    }
    let mut function = "";
    for line in evidence.program.origin.as_ref()?.warnings.lines() {
        if let Some((_, heading)) = line.split_once("function '") {
            let heading = heading.split(['(', '\'']).next().unwrap_or_default();
            function = heading.rsplit([' ', ':']).next().unwrap_or_default();
        }
        let is_warning = line.contains("non-void") && line.contains("[-Wreturn-type]");
        if is_warning && !function.ends_with("main") && matters(function) {
            return ends_without_return(line);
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
const NEWER_JAVA: [&str; 8] = [
    "getFirst",
    "getLast",
    "addFirst",
    "addLast",
    "removeFirst",
    "removeLast",
    "reversed",
    "repeat",
];
/// Overrides the site's flags, so that garbage is collected early.
const SMALL_HEAP: (&str, &str) = ("_JAVA_OPTIONS", "-Xms32m -Xmn16m");

fn java(evidence: &Evidence) -> Option<String> {
    let verdict = evidence.fault.verdict();
    let is_misnamed =
        evidence.says(&["ClassNotFoundException: Main", "should be declared in a file"]);
    let lacks_newer = |pair: &[&str]| {
        NEWER_JAVA.iter().any(|name| pair[0].contains(&format!("method {name}(")))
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
const PYTHON_2: [&str; 7] = [
    "name 'xrange' is not",
    "name 'raw_input' is not",
    "Missing parentheses in call to 'print'",
    "no attribute 'iteritems'",
    "no attribute 'itervalues'",
    "no attribute 'has_key'",
    "'sys' has no attribute 'maxint'",
];
const NEWER_PYTHON: [&str; 3] =
    ["'int' object has no attribute 'bit_count'", "'pairwise'", "'batched'"];

fn python(evidence: &Evidence) -> Option<String> {
    let has_extras = evidence.problem.site.has_extras;
    if evidence.says(&PYTHON_2).is_some() {
        let remedy = "this is Python 2, and we run Python 3: write range, input and print(...)";
        let elsewhere = site_may_accept("it still offers Python 2");
        Some(if has_extras { format!("{remedy}; {elsewhere}") } else { remedy.into() })
    } else if has_extras && evidence.says(&["No module named 'sortedcontainers'"]).is_some() {
        Some(site_may_accept("it has sortedcontainers, which is not installed here"))
    } else {
        evidence.says(&NEWER_PYTHON).filter(|_| has_extras)?;
        Some(site_may_accept("this Python is older than the site's"))
    }
}

/// What a compiler from before Go 1.22 says of newer code.
const NEWER_GO: [&str; 6] = [
    "undefined: min\n",
    "undefined: max\n",
    "undefined: clear\n",
    "package slices is not in",
    "package maps is not in",
    "package cmp is not in",
];

fn go(evidence: &Evidence) -> Option<String> {
    if evidence.says(&["exactly one main package"]).is_some() {
        return Some("the first line must be `package main`".into());
    }
    let ranges_over_number = |line: &str| {
        line.contains("cannot range over")
            && (line.ends_with(" int)") || line.contains("untyped int"))
    };
    (evidence.says(&NEWER_GO).is_some() || evidence.said().lines().any(ranges_over_number))
        .then(|| site_may_accept("it needs Go 1.22, and this compiler is older"))
}

fn javascript(evidence: &Evidence) -> Option<String> {
    if evidence.problem.site.has_extras && evidence.says(&[": _ is not defined"]).is_some() {
        return Some(site_may_accept("it loads lodash as `_`, and we do not"));
    }
    evidence.says(&[".toSorted is not a", ".toReversed is not a", ".toSpliced is not a"])?;
    Some(site_may_accept("this node is older than version 20"))
}
