//! What a site has and this machine may lack, and how the error of a tool here shows that.

use super::site::Site;
use crate::language::{code::only_code, outline::delimiters, LanguageId::Python};

/// Its name, and words of which one stands in the error.
pub type Extra = (&'static str, &'static [&'static str]);

/// What Python 3 says of Python 2.
pub const PYTHON_2: &[&str] = &[
    "name 'xrange' is not",
    "name 'raw_input' is not",
    "Missing parentheses in call to 'print'",
    "no attribute 'has_key'",
    "no attribute 'iteritems'",
    "no attribute 'itervalues'",
    "no attribute 'maxint'",
];

/// Python 2's `/` gives an int, and its `range` and `map` give lists. A learner of Python 3 gets
/// these errors too, so they count only in a file that began as LeetCode's starter for Python 2.
const MAYBE_PYTHON_2: &[&str] = &[
    "'float' object cannot be interpreted as an integer",
    "not float",
    "'range' object",
    "'range' and",
    "'map' object",
    "'filter' object",
    "name 'long' is not",
    "name 'unicode' is not",
];

pub const LEETCODE_LIBRARIES: &[Extra] = &[
    ("uthash", &["UT_hash_handle", "uthash.h"]),
    ("lodash", &[": _ is not defined", "module 'lodash'"]),
    ("sortedcontainers", &["No module named 'sortedcontainers'"]),
    ("the crates rand, regex and itertools", &[" `rand`", " `regex`", " `itertools`"]),
    ("emirpasic/gods", &["github.com/emirpasic/gods"]),
];

pub const NUMPY: &[Extra] = &[("NumPy", &["No module named 'numpy'"])];

pub const NEWER_TOOLS: &[Extra] = &[
    ("<format>", &["'format' file not found", "'format' is not a", " format: No such"]),
    ("<print>", &["'print' file not found", "'println' is not a", " print: No such"]),
    ("C++23's `this` as a parameter", &["before 'this'"]),
    ("Java 21", &["patterns in switch statements are", "record patterns are", "records are a"]),
    (
        "a newer Go",
        &["requires go1.", "undefined: min\n", "undefined: max\n", "undefined: clear\n"],
    ),
    ("Go's slices and maps", &["package slices is not in", "package maps is not in"]),
    ("Go's cmp and iter", &["package cmp is not in", "package iter is not in"]),
];

/// Java 21 gave these to every collection that has an order, and the last to `StringBuilder`.
const NEWER_JAVA: &str = "getFirst getLast addFirst addLast removeFirst removeLast reversed repeat";
const ORDERED: [&str; 6] =
    ["List<", "Stack<", "Vector<", "Deque<", "LinkedHashSet<", "StringBuilder"];

impl Site {
    /// What this machine lacks, if a failure comes from that, and the line of `said` that shows it.
    pub fn extra_in<'a>(&self, said: &'a str, source: &str) -> Option<(&'static str, &'a str)> {
        let lines: Vec<&str> = said.split_inclusive('\n').collect();
        let error = lines.iter().find(|it| it.to_lowercase().contains("error")).or(lines.first())?;
        // A variable of the user's may have the name of a crate.
        if self.extras.is_empty() || has_any(error, &["cannot find value", "function `"]) {
            return None;
        }
        for (symbol, location) in lines.iter().zip(&lines[1..]) {
            let is_newer =
                NEWER_JAVA.split(' ').any(|it| symbol.contains(&format!("method {it}(")));
            if is_newer && has_any(location, &ORDERED) {
                return Some(("Java 21", symbol));
            }
        }
        let is_number = has_any(error, &["of type int", "of type uint", "untyped int"]);
        if error.contains("cannot range over") && is_number {
            return Some(("a newer Go", error));
        }
        if self.has_python_2 && needs_python_2(error, source) {
            return Some(("Python 2", error));
        }
        let (extra, _) =
            self.extras.concat().into_iter().find(|(_, parts)| has_any(error, parts))?;
        Some((extra, error))
    }
}

fn needs_python_2(error: &str, source: &str) -> bool {
    let is_starter = source.contains("class Solution(object)");
    let is_old = has_any(error, PYTHON_2) || (is_starter && has_any(error, MAYBE_PYTHON_2));
    // Python 2 has no `->`, so a file with one fails on the site too.
    is_old && !only_code(source, delimiters(Some(Python))).contains("->")
}

fn has_any(line: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| line.contains(part))
}
