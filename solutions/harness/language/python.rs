//! Python 3, run by CPython.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape};
use crate::error::Result;

pub static LANGUAGE: Language = Language {
    name: "python",
    extensions: &["py"],
    delimiters: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
    counter: COUNTER,
    method: METHOD,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0", from_ours: "" },
        Returned {
            kind: Returns::Boards,
            spelling: "List[List[str]]",
            nothing: "return []",
            from_ours: "",
        },
    ],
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
    let main = order.write_files(&file, order.text, driver)?;
    Ok(Recipe {
        compile: order.invoke(python.clone(), &[&["-m", "py_compile", &file]]),
        run: order.invoke(python, &[order.flags, &[&main]]),
    })
}
