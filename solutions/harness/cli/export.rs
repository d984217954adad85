//! `queens export`

use super::{succeed_with, values, Arguments, Command, Status};
use crate::error::Result;
use crate::submission::export::export;

pub(super) static COMMAND: Command = Command {
    name: "export",
    summary: "Print an approach as one file to paste into a judge",
    help: "\
Usage: queens export NAME [--problem PROBLEM]

Options:
  --problem PROBLEM  boj-9663 (the default), leetcode-51 or leetcode-52

Example:
  queens export bitmask --problem leetcode-51
",
    options: &["--problem"],
    switches: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let approach = values::approach(arguments.operand("NAME")?)?;
    succeed_with(&export(approach.into(), values::problem(arguments.value("--problem"))?)?)
}
