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
    let ours = match arguments.optional_operand()? {
        Some(name) => {
            let language = language.unwrap_or(Bundled::usual_language(problem));
            Bundled::find(values::our_name(name)?, language, problem)?
        }
        None => Bundled::to_suggest(problem, language)?,
    };
    succeed_with(&export(ours, problem)?)
}
