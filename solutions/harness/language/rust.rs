//! Rust.

use super::order::tool;
use super::stack::{Remedy, WRAP_MAIN};
use super::{Language, Order, Recipe, Returned, Returns, Shape, Traces, C_DELIMITERS};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};

pub static LANGUAGE: Language = Language {
    name: "rust",
    aliases: &["rs"],
    extensions: &["rs"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: METHOD,
    returns: &[
        Returned { kind: Returns::Count, spelling: "i32", nothing: "let _ = n;\n0" },
        Returned {
            kind: Returns::Boards,
            spelling: "Vec<Vec<String>>",
            nothing: "let _ = n;\nVec::new()",
        },
    ],
    traces: Traces { openings: &[], noise: &["RUST_BACKTRACE"] },
    clashes: &["struct Solution", "fn main"],
    recipe,
    hint,
    when_slow: None,
};

const READER: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let _ = words; // Your search goes here.
    println!("0");
}
"#;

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

fn recipe(order: &Order) -> Result<Recipe> {
    let (mut text, mut driver) =
        (order.source.text.clone(), include_str!("drivers/queens_driver.rs").to_owned());
    let link_argument = match order.stack_remedy() {
        Remedy::Thread if !text.contains("no_main") => {
            order.write_stack_file(
                "queens_driver_stack.rs",
                include_str!("drivers/queens_driver_stack.rs"),
            )?;
            let has_main = if order.signature.is_some() { &mut driver } else { &mut text };
            *has_main += "\ninclude!(\"queens_driver_stack.rs\");\n";
            Some(WRAP_MAIN.into())
        }
        Remedy::Linker if cfg!(target_env = "msvc") => {
            Some(format!("/STACK:{}", order.stack_bytes()))
        }
        Remedy::Linker => Some(format!("-Wl,--stack,{}", order.stack_bytes())),
        _ => None,
    };
    let main = order.write_files(&order.file("rs"), text, ("queens_driver.rs", &driver))?;
    let mut recipe = order.native(tool(&["rustc"])?, &[&main], order.flags);
    recipe
        .compile
        .arguments
        .extend(link_argument.map(|it: String| format!("-Clink-arg={it}").into()));
    Ok(recipe)
}

fn hint(evidence: &Evidence) -> Option<String> {
    let is_missing = |name: &&str| {
        let kinds = ["import", "crate", "module", "crate for"];
        kinds.iter().any(|kind| evidence.said().contains(&format!("{kind} `{name}`")))
    };
    let name = ["rand", "regex", "itertools"].into_iter().find(is_missing)?;
    let because = format!("it has the crate {name}, and we build with the standard library alone");
    evidence.problem.site.has_extras.then(|| site_may_accept(&because))
}
