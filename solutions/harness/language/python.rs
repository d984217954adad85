//! Python 3, run by CPython.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, NO_TRACES};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};
use crate::process::Invocation;
use crate::submission::Source;
use std::path::PathBuf;

pub static LANGUAGE: Language = PYTHON;

pub(super) const PYTHON: Language = Language {
    name: "python",
    aliases: &["py", "python3", "py3", "cpython"],
    extensions: &["py"],
    delimiters: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0" },
        Returned { kind: Returns::Boards, spelling: "List[List[str]]", nothing: "return []" },
        Returned { kind: Returns::Positions, spelling: "List[List[int]]", nothing: "return []" },
    ],
    traces: NO_TRACES,
    clashes: &[],
    // On Windows, `python3` is often only a link to the Store.
    recipe: |order| {
        recipe(order, if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })
    },
    hint,
    when_slow: Some(
        "PyPy runs such loops several times faster, if the site offers it: --lang pypy",
    ),
};

const READER: &str = r"import sys

words = sys.stdin.read().split()
# Your search goes here.
print(0)
";

const COUNTER: &str = "\
def count(n: int) -> int:
    # Your search goes here.
    return 0


print(count(int(input())))
";

const METHOD: Shape = Shape {
    declaration: "\
class Solution:
    def METHOD(self, n: int) -> ANSWER:
        BODY",
    call: "solution.Solution().METHOD(n)",
};

const FUNCTION: Shape =
    Shape { declaration: "def METHOD(n: int) -> ANSWER:\n    BODY", call: "solution.METHOD(n)" };

pub(super) fn recipe(order: &Order, interpreters: &[&str]) -> Result<Recipe> {
    let (python, file) = (behind_shims(order, tool(interpreters)?)?, order.file("py"));
    let driver = ("queens_driver.py", include_str!("drivers/queens_driver.py"));
    let main = order.write_files(&file, encoded(order.source), driver)?;
    Ok(Recipe {
        compile: order.invoke(python.clone(), &[&["-m", "py_compile", &file]]),
        run: order.invoke(python, &[order.flags, &[&main]]),
        ..Recipe::default()
    })
}

/// A version manager such as pyenv puts a script on PATH, whose time would count as the user's.
fn behind_shims(order: &Order, python: PathBuf) -> Result<PathBuf> {
    let ask = Invocation::new(python.clone(), &["-I", "-c", "import sys; print(sys.executable)"]);
    let real = PathBuf::from(order.answer_of(&ask)?.trim_end());
    Ok(if real.is_absolute() && real.is_file() { real } else { python })
}

/// Python obeys a `coding:` comment on the first two lines, so that must agree with the bytes.
fn encoded(source: &Source) -> Vec<u8> {
    let is_declaration = |line: &str| {
        line.trim_start().starts_with('#')
            && ["coding:", "coding="].iter().any(|it| line.contains(it))
    };
    let Some(declaration) = source.text.lines().take(2).find(|line| is_declaration(line)) else {
        return source.text.clone().into();
    };
    match &source.older_encoding {
        Some(bytes) if !declaration.to_lowercase().contains("utf") => bytes.clone(),
        _ => source.text.replacen(declaration, "#", 1).into(),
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
const NEWER: [&str; 3] = ["'int' object has no attribute 'bit_count'", "'pairwise'", "'batched'"];

fn hint(evidence: &Evidence) -> Option<String> {
    let has_extras = evidence.problem.site.has_extras;
    if evidence.says(&PYTHON_2).is_some() {
        let remedy = "this is Python 2, and we run Python 3: write range, input and print(...)";
        let elsewhere = site_may_accept("it still offers Python 2");
        Some(if has_extras { format!("{remedy}; {elsewhere}") } else { remedy.into() })
    } else if has_extras && evidence.says(&["No module named 'sortedcontainers'"]).is_some() {
        Some(site_may_accept("it has sortedcontainers, which is not installed here"))
    } else {
        evidence.says(&NEWER).filter(|_| has_extras)?;
        Some(site_may_accept("this Python is older than the site's"))
    }
}
