//! Turns an approach into the text to paste into a judge.

use crate::error::{refuse, Result};
use crate::language::Language;
use crate::problem::{Answer, Problem};
use n_queens::{Approach, APPROACHES};

/// Where the `main` that ends every approach begins.
const START_OF_MAIN: &str = "\n/// Reads n from stdin";

const COUNT_BODY: &str = "NAME::count(n as usize) as i32";
const BOARDS_BODY: &str = "\
let n = n as usize;
let row = |&column: &usize| \".\".repeat(column) + \"Q\" + &\".\".repeat(n - 1 - column);
let mut boards = Vec::new();
NAME::solutions(n, &mut |queens: &[usize]| {
    boards.push(queens.iter().map(row).collect());
    true
});
boards";

pub fn export(approach: &Approach, problem: &Problem) -> Result<String> {
    let name = approach.name();
    if !problem.suits(approach) {
        let able = APPROACHES.iter().filter(|other| problem.suits(other)).map(Approach::name);
        let able = able.collect::<Vec<_>>().join(", ");
        refuse!("{name} cannot list boards, which {} needs; these can: {able}", problem.name);
    }
    let Some(method) = &problem.method else { return Ok(approach.source().into()) };

    let source = approach.source();
    let without_main = source.split_once(START_OF_MAIN).map_or(source, |(before, _)| before);
    let body = match problem.answer {
        Answer::Count => COUNT_BODY,
        Answer::Boards => BOARDS_BODY,
    };
    let (method, answer) = (method.rust_name, Language::Rust.answer_type(problem.answer));
    let (body, module) = (indent(&body.replace("NAME", name), 8), indent(without_main, 4));
    // In a module, the approach's `//!` header is legal after the judge's own code.
    Ok(format!(
        "impl Solution {{\n    pub fn {method}(n: i32) -> {answer} {{\n{body}    }}\n}}\n\n\
         #[allow(dead_code)]\nmod {name} {{\n{module}}}\n"
    ))
}

fn indent(text: &str, spaces: usize) -> String {
    text.lines().map(|line| format!("{:spaces$}{line}", "").trim_end().to_owned() + "\n").collect()
}
