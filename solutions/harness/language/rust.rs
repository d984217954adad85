//! Rust.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, C_DELIMITERS};
use crate::error::Result;

pub static LANGUAGE: Language = Language {
    name: "rust",
    extensions: &["rs"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    method: METHOD,
    returns: &[
        Returned {
            kind: Returns::Count,
            spelling: "i32",
            nothing: "let _ = n;\n0",
            from_ours: "NAME::count(n as usize) as i32",
        },
        Returned {
            kind: Returns::Boards,
            spelling: "Vec<Vec<String>>",
            nothing: "let _ = n;\nVec::new()",
            from_ours: BOARDS,
        },
    ],
    clashes: &["struct Solution", "fn main"],
    recipe,
};

const COUNTER: &str = r#"fn count(n: usize) -> u64 {
    let _ = n; // Your search goes here.
    0
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_line(&mut input).unwrap();
    println!("{}", count(input.trim().parse().unwrap()));
}
"#;

const METHOD: Shape = Shape {
    declaration: "\
impl Solution {
    pub fn SNAKE_METHOD(n: i32) -> ANSWER {
        BODY
    }
}",
    call: "Solution::SNAKE_METHOD(n)",
};

const BOARDS: &str = "\
let n = n as usize;
let row = |&column: &usize| \".\".repeat(column) + \"Q\" + &\".\".repeat(n - 1 - column);
let mut boards = Vec::new();
NAME::solutions(n, &mut |queens: &[usize]| {
    boards.push(queens.iter().map(row).collect());
    true
});
boards";

fn recipe(order: &Order) -> Result<Recipe> {
    let driver = ("queens_driver.rs", include_str!("drivers/queens_driver.rs"));
    let main = order.write_files(&order.file("rs"), order.text, driver)?;
    Ok(order.native(tool(&["rustc"])?, &[&main], order.flags))
}
