//! Python 3, run by CPython.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, NO_TRACES};
use crate::error::Result;
use crate::submission::Source;

pub static LANGUAGE: Language = PYTHON;

pub(super) const PYTHON: Language = Language {
    name: "python",
    aliases: &["py", "python3", "py3", "cpython"],
    extensions: &["py"],
    delimiters: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
    counter: COUNTER,
    method: METHOD,
    function: METHOD,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0", from_ours: "" },
        Returned {
            kind: Returns::Boards,
            spelling: "List[List[str]]",
            nothing: "return []",
            from_ours: "",
        },
    ],
    traces: NO_TRACES,
    clashes: &[],
    // On Windows, `python3` is often only a link to the Store.
    recipe: |order| {
        recipe(order, if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })
    },
};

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

pub(super) fn recipe(order: &Order, interpreters: &[&str]) -> Result<Recipe> {
    let (python, file) = (tool(interpreters)?, order.file("py"));
    let driver = ("queens_driver.py", include_str!("drivers/queens_driver.py"));
    let main = order.write_files(&file, encoded(order.source), driver)?;
    Ok(Recipe {
        compile: order.invoke(python.clone(), &[&["-m", "py_compile", &file]]),
        run: order.invoke(python, &[order.flags, &[&main]]),
        ..Recipe::default()
    })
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
