//! Turns a solution of ours into the text to paste into a judge.

use super::Ours;
use crate::language::{indent, RUST};
use crate::problem::Problem;

/// The solution must fit the problem.
pub fn export(ours: Ours, problem: &Problem) -> String {
    let Ours { name, language, source } = ours;
    if let Some((header, rest)) = problem.main.and_then(|main| main.split_once("#[path")) {
        let main = rest.split_once("mod search;").map_or(rest, |(_, main)| main).trim_start();
        return format!("{header}{main}\n{}", as_module("search", source));
    }
    let Some(signature) = language.signature(problem) else { return source.into() };
    let method = signature.around(&signature.returned.from_ours.replace("NAME", name));
    if language == RUST {
        format!("{method}\n{}", as_module(name, source))
    } else {
        format!("{}\n\n{method}", without_main(source))
    }
}

/// In a module, the file's `//!` header is legal after the judge's own code.
fn as_module(name: &str, source: &str) -> String {
    format!("#[allow(dead_code)]\nmod {name} {{\n{}}}\n", indent(without_main(source), "    "))
}

/// The text up to the blank line before `main`, so that the comment on it goes too.
fn without_main(source: &str) -> &str {
    let cut = source.find(" main(").and_then(|start| source[..start].rfind("\n\n"));
    source[..cut.unwrap_or(source.len())].trim_end()
}
