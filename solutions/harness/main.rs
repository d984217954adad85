//! The `queens` command. README.md in this folder is its reference.
//!
//! Data goes one way: arguments -> program and problem -> process -> verdict -> statistics -> view.

mod board;
mod cli;
mod compare;
mod error;
mod files;
mod hint;
mod judge;
mod language;
mod problem;
mod process;
mod program;
mod solve;
mod submission;
mod view;
mod wording;

fn main() -> std::process::ExitCode {
    process::supervise_if_asked();
    let status = cli::main();
    process::die_if_interrupted();
    status
}
