//! `queens run`

use super::{values, Arguments, Command, Status};
use crate::error::Result;

pub(super) static COMMAND: Command = Command {
    name: "run",
    summary: "Read n from stdin, and print its count with one approach",
    help: "\
Usage: queens run NAME

The same as the binary queens-NAME. `queens list` has the names.

Example:
  echo 8 | queens run bitmask
",
    options: &[],
    switches: &[],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    values::approach(arguments.operand("NAME")?)?.run_main();
    Ok(Status::Success)
}
