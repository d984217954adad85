//! `queens run`

use super::selection::Selection;
use super::{complain, explain, print, Arguments, Command, Status, Stream};
use crate::error::{refuse, Context, Result};
use crate::files::text;
use crate::judge::{built_in, AnswerFile, Plan, Program};
use crate::language::Purpose;
use crate::problem::{read_argument, Problem, ARGUMENT_FORM};
use crate::process::{self, Exit, Input, Workspace};
use crate::submission::{Submission, STDIN};
use crate::view::{failure, Style};
use std::fs::File;
use std::io::{stdin, IsTerminal, Write};
use std::path::Path;

pub(super) static COMMAND: Command = Command {
    name: "run",
    summary: "Run one program on stdin, with no check and no limit",
    help: "\
Usage: queens run NAME|FILE [--problem PROBLEM] [--lang LANGUAGE]

A NAME is run as the binary queens-NAME is; `queens list` has the names. A FILE
runs in your current folder with your variables, and is not held to the site's
version. A whole program reads stdin itself, and finds the files beside it. For
a method, stdin holds its argument, as `4` or `n = 4`.

Options:
  --problem PROBLEM  Default: the one that FILE is for, or boj-9663
  --lang LANGUAGE    Override a FILE's extension, or pick a NAME's port

Example:
  echo 8 | queens run bitmask
",
    options: &["--problem", "--lang"],
    switches: &[],
    run,
};

const NO_LIMIT: usize = isize::MAX as usize;

fn run(arguments: &Arguments) -> Result<Status> {
    if arguments.operand("NAME or FILE")? == STDIN {
        refuse!("`queens run` reads n from stdin, so it cannot read the program from there too");
    }
    // Only one program runs, so only one language may be given.
    arguments.value("--lang")?;
    let selection = Selection::new(arguments)?;
    let problem = selection.problem;
    let submission = selection.given()?.remove(0);
    let (input, _folder) = input(problem)?;
    let plan = Plan { purpose: Purpose::Running, ..Plan::usual(problem, submission.language()) };
    if let Some(approach) = built_in::approach(&submission, problem) {
        let exit = process::run_attached(&built_in::invocation(approach)?, input, plan.stack_kb)?;
        return Ok(status_of(exit, &submission));
    }
    let program = Program::build(&submission, problem, plan)?;
    if let Some(fault) = program.compile_fault()? {
        explain(&failure::explain(&submission, problem, &fault, Style::PLAIN), Stream::Stderr)?;
        return Ok(Status::Failure);
    }
    let exit = process::run_attached(&program.invocation, input, plan.stack_kb)?;
    match (exit, &program.answer_file) {
        (Exit::Status(0), Some(file)) => print_what_was_returned(file),
        _ => Ok(status_of(exit, &submission)),
    }
}

/// What the program is to read, and the folder that holds it if that is a copy.
fn input(problem: &Problem) -> Result<(Input, Option<Workspace>)> {
    if problem.method.is_some() {
        let n = argument()?;
        let feed = move |pipe: &mut dyn Write| {
            writeln!(pipe, "{n}").ok();
            Ok(())
        };
        return Ok((Input::Feed(Box::new(feed)), None));
    }
    if stdin().is_terminal() {
        return Ok((Input::OurStdin, None));
    }
    let Some(mut file) = process::stdin_as_file() else {
        return Ok((Input::Feed(Box::new(text::pass_on_stdin)), None));
    };
    if text::seek_utf8_text(&mut file).or_cannot("read stdin")? {
        return Ok((Input::OurStdin, None));
    }
    let folder = Workspace::new()?;
    let copy = folder.input(&text::decode(text::read_stream("stdin", Ok(file))?))?;
    Ok((Input::File(File::open(copy).or_cannot("read our copy of stdin")?), Some(folder)))
}

fn print_what_was_returned(answer_file: &Path) -> Result<Status> {
    let Some(answer) = AnswerFile::open(answer_file).next_case(NO_LIMIT).answer else {
        complain("the method did not return: the program exited before that");
        return Ok(Status::Failure);
    };
    print(&format!("{}\n", answer.trim_end()))?;
    Ok(Status::Success)
}

/// It is read before anything is built, while Ctrl-C still ends us at once.
fn argument() -> Result<usize> {
    let mut input = String::new();
    if stdin().is_terminal() {
        stdin().read_line(&mut input).or_cannot("read stdin")?;
    } else {
        input = text::decode(text::read_stream("stdin", Ok(stdin()))?);
    }
    match read_argument(&input) {
        Some(n) => Ok(n),
        None => refuse!("for a method, stdin {ARGUMENT_FORM}"),
    }
}

fn status_of(exit: Exit, submission: &Submission) -> Status {
    // A reader that goes away has all that it wants, as with `| head`.
    if exit == Exit::Status(0) || process::lost_its_reader(exit) {
        return Status::Success;
    }
    // So our approaches refuse bad input, after a line of their own.
    if exit == Exit::Status(2) && submission.named().is_some() {
        return Status::NoAnswer;
    }
    complain(&format!("the program {}", process::describe(exit)));
    Status::Failure
}
