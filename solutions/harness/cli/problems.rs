//! `queens problems`

use super::{succeed_with, Arguments, Command, Status};
use crate::error::Result;
use crate::view::{lists, Style};

pub(super) static COMMAND: Command = Command {
    name: "problems",
    summary: "List the judge problems, with their limits and languages",
    help: "\
Usage: queens problems

Some sites allow more for a slower language. A starter from `queens new` has
the limits for its own language.

Example:
  queens problems
",
    options: &[],
    switches: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    arguments.at_most(0)?;
    succeed_with(&lists::problems(Style::of_stdout()))
}
