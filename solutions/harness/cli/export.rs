//! `queens export`

use super::export_check::Export;
use super::selection::{is_file, tell_if_edited};
use super::{succeed_with, values, which_problem, Arguments, Command, Status};
use crate::error::{refuse, Result};
use crate::language::{items, Language, RUST};
use crate::problem::Problem;
use crate::submission::export::{export_rust, Root};
use crate::submission::written_for::problems_of_its_methods;
use crate::submission::{clashes::clashes, named, Named, Submission};
use std::path::Path;

pub(super) static COMMAND: Command = Command {
    name: "export",
    summary: "Print an approach as one file to paste into a judge",
    help: "\
Usage: queens export [NAME|FILE] [--problem PROBLEM] [--lang LANGUAGE]

Without a NAME, it prints a solution that is fast enough for the PROBLEM.
A FILE is your own Rust program. For leetcode-52 it needs a function `count(n)`,
and for leetcode-51 `solutions(n)`, which gives the column of each row's queen.
A FILE that has the site's form already is printed as it is.
Every export is first judged for about two seconds, from the smallest case up.
One that fails is not printed: the judge's report goes to stderr, with status 2.

Options:
  --problem PROBLEM  Default: the one that FILE is for, or boj-9663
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
    let given_problem = arguments.value("--problem")?;
    let problem = values::problem(given_problem)?;
    let language = arguments.value("--lang")?.map(values::language).transpose()?;
    let export = match arguments.optional_operand()? {
        Some(word) if is_file(word)? => {
            let path = Path::new(word);
            let file = read_rust_file(path, language)?;
            let problem =
                if given_problem.is_some() { problem } else { which_problem::problem(&[&file])? };
            export_of_file(path, file, problem)?
        }
        Some(name) => {
            let language = language.unwrap_or(Named::usual_language(problem));
            export_of_named(Named::find(values::our_name(name)?, language, problem)?, problem)?
        }
        None => export_of_named(Named::to_suggest(problem, language)?, problem)?,
    };
    export.check()?;
    succeed_with(export.submission.text())
}

fn export_of_named(named: &'static Named, problem: &'static Problem) -> Result<Export<'static>> {
    tell_if_edited(named)?;
    let submission = Submission::from_named(named, named.language, problem)?;
    Ok(Export { submission, problem, made_from: named.file.as_deref(), has_our_method: false })
}

/// With its modules joined in.
fn read_rust_file(path: &Path, language: Option<&Language>) -> Result<Submission> {
    let name = path.display();
    if !RUST.claims(path) || language.is_some_and(|language| language != RUST) {
        refuse!("cannot export '{name}': a FILE must be a .rs file, and it stays in Rust");
    }
    let text = named::read(path)?;
    if text.trim().is_empty() {
        refuse!("cannot export '{name}': the file is empty; a shell empties the file after `>` before we can read it");
    }
    Ok(Submission::from_text(path, RUST, text))
}

fn export_of_file<'a>(
    path: &'a Path,
    file: Submission,
    problem: &'static Problem,
) -> Result<Export<'a>> {
    problem.require(RUST)?;
    if !problem.solved_by.is_empty() {
        refuse!("{} takes no FILE; these fit it: {}", problem.name, problem.solved_by.join(", "));
    }
    let sent = file.clone().sent_for(problem);
    let has_the_form = has_the_form_of_the_site(&sent, problem);
    let submission = if has_the_form {
        sent
    } else {
        Submission::from_text(path, RUST, export_rust(file.text(), problem))
    };
    Ok(Export {
        submission,
        problem,
        made_from: Some(path),
        has_our_method: !has_the_form && problem.method.is_some(),
    })
}

/// A file that has the method and also clashes with the site is cut, if it has what that needs.
fn has_the_form_of_the_site(file: &Submission, problem: &Problem) -> bool {
    let has_method = problems_of_its_methods(file).iter().any(|other| other.name == problem.name);
    let root = format!("fn {}", Root::of(problem).name);
    let can_be_cut = items::declared(file.text(), &root).is_some();
    has_method && (clashes(file, problem).is_empty() || !can_be_cut)
}
