//! Turns a solution of ours into the text to paste into a judge.

use super::Ours;
use crate::error::{refuse, Result};
use crate::language::indent;
use crate::problem::Problem;

pub fn export(ours: Ours, problem: &Problem) -> Result<String> {
    let Ours { name, language, source, .. } = ours;
    if !(problem.is_solved_by)(name) {
        let able: Vec<&str> = Ours::names().filter(|name| (problem.is_solved_by)(name)).collect();
        refuse!("{name} does not fit {}; these do: {}", problem.name, able.join(", "));
    }
    let Some(signature) = language.signature(problem) else { return Ok(source.into()) };
    let method = signature.around(&signature.returned.from_ours.replace("NAME", name));
    // In a module, the file's `//!` header is legal after the judge's own code.
    let module = indent(before_paragraph_with(source, "pub fn main("), "    ");
    Ok(format!("{method}\n#[allow(dead_code)]\nmod {name} {{\n{module}}}\n"))
}

/// The text up to the blank line before `code`, so that the comment on that code goes too.
fn before_paragraph_with<'a>(source: &'a str, code: &str) -> &'a str {
    let cut = source.find(code).and_then(|start| source[..start].rfind("\n\n"));
    source[..cut.unwrap_or(source.len())].trim_end()
}
