//! `queens new`

use super::{succeed_with, values, Arguments, Command, Status};
use crate::error::Result;
use crate::language::RUST;
use crate::submission::starter::starter;

pub(super) static COMMAND: Command = Command {
    name: "new",
    summary: "Print a starter file to fill in",
    help: "\
Usage: queens new [PROBLEM] [--lang LANGUAGE]

PROBLEM is boj-9663 (the default), leetcode-51 or leetcode-52.

Options:
  --lang LANGUAGE  rust (the default), cpp, java or python

Example:
  queens new leetcode-51 --lang python > solution.py
",
    options: &["--lang"],
    switches: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let problem = values::problem(arguments.optional_operand()?)?;
    let language = arguments.value("--lang").map_or(Ok(RUST), values::language)?;
    succeed_with(&starter(problem, language))
}
