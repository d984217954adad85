//! `queens export`

use super::{succeed_with, values, Arguments, Command, Status};
use crate::error::Result;
use crate::judge::submission::{export::export, Bundled};

pub(super) static COMMAND: Command = Command {
    name: "export",
    summary: "Print an approach as one file to paste into a judge",
    help: "\
Usage: queens export [NAME] [--problem PROBLEM] [--lang LANGUAGE]

Without a NAME, it prints a solution that is fast enough for the PROBLEM.

Options:
  --problem PROBLEM  The problem (default boj-9663)
  --lang LANGUAGE    A port: flags and bitmask come in cpp, java and python,
                     and colorsplit in python

{problems}

Example:
  queens export bitmask --problem leetcode-51 --lang python
",
    options: &["--problem", "--lang"],
    switches: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let problem = values::problem(arguments.value("--problem"))?;
    let language = arguments.value("--lang").map(values::language).transpose()?;
    let name = match Bundled::to_suggest(problem, language) {
        Some(ours) if arguments.operands.is_empty() => ours.name,
        _ => values::our_name(arguments.operand("NAME")?)?,
    };
    let ours = Bundled::find(name, language.unwrap_or(Bundled::usual_language(problem)), problem)?;
    succeed_with(&export(ours, problem)?)
}
