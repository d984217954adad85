//! `queens show`

use super::{values, Arguments, Command, Status};
use crate::board::family::is_first_of_family;
use crate::error::Result;
use crate::process::terminal;
use crate::view::boards::{Gallery, Layout};
use crate::view::Style;
use std::io::{stdout, BufWriter, IsTerminal};

pub(super) static COMMAND: Command = Command {
    name: "show",
    summary: "Draw the solutions for one size",
    help: "\
Usage: queens show N [--unique] [--limit K] [--format boards|json]

N is from 1 to 20. Boards are shown as they are found.

Options:
  --unique         Keep one of each family of turned and flipped images
  --limit K        Stop after K boards
  --format FORMAT  boards (the default), or json in the form of leetcode-51

Example:
  queens show 8 --unique
",
    options: &["--limit", "--format"],
    switches: &["--unique"],
    run,
};

const USUAL_WIDTH: usize = 80;

fn run(arguments: &Arguments) -> Result<Status> {
    let search = values::approach("bitmask".as_ref())?;
    let n = values::integer("N", arguments.operand("N")?, 1..=search.max_n())?;
    let limit = arguments.integer("--limit", 1..=u32::MAX as usize)?.map(|limit| limit as u64);
    let boards = if stdout().is_terminal() {
        Layout::SideBySide(terminal::width().unwrap_or(USUAL_WIDTH))
    } else {
        Layout::Plain
    };
    let layout = arguments.format(&[("boards", boards), ("json", Layout::Json)])?;
    let only_unique = arguments.has("--unique");

    let mut gallery = Gallery::new(BufWriter::new(stdout().lock()), layout, Style::of_stdout());
    let mut written = Ok(());
    search.solutions(n, |queens| {
        if !only_unique || is_first_of_family(queens) {
            written = gallery.add(queens);
        }
        written.is_ok() && Some(gallery.shown) != limit
    })?;
    written?;
    gallery.finish(n)?;
    Ok(Status::Success)
}
