//! Tells a broken toolchain from a broken solution.
//!
//! A stub `javac` fails just as a real one does on a bad file. So when a solution fails before it has
//! shown a sign of life, the starter is tried the same way. If that fails too, the tool is to blame.

use super::{run, Failure, Fault};
use crate::error::{refuse, Result};
use crate::language::Language;
use crate::process;
use crate::program::Build;

/// `fault` is of the build or of the first run.
pub fn check(build: Build, language: Option<&Language>, fault: &Fault) -> Result<()> {
    let Some(language) = language.filter(|_| is_lifeless(fault)) else { return Ok(()) };
    let problem = build.problem;
    let program = build.starter(language)?;
    let Some(origin) = &program.origin else { return Ok(()) };

    let (tool, said, otherwise) = if let Some(error) = &program.compile_error {
        (&origin.compiler, error.message.clone(), "it fails without a word".into())
    } else {
        let case = problem.cases()[0].load(problem)?;
        let run = run(&program, problem, case, problem.limits(Some(language)))?;
        let otherwise = match run.failure {
            Some(Failure::Crashed(exit)) => format!("it {}", process::describe(exit)),
            _ => "it gives no answer".into(),
        };
        let said = [&run.end_of_stderr, &run.end_of_debug_prints, &run.answer]
            .map(String::as_str)
            .join("\n");
        if run.failure.is_none() || !is_lifeless(&Fault::Run(Box::new(run))) {
            return Ok(());
        }
        let is_native = program.invocation.program.starts_with(program.workspace.path());
        (if is_native { &origin.compiler } else { &program.invocation.program }, said, otherwise)
    };
    let mut lines = said
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("Picked up"));
    let cause = lines.next().unwrap_or(&otherwise);
    refuse!("'{}' does not work, even on our starter: {cause}", tool.display())
}

fn is_lifeless(fault: &Fault) -> bool {
    match fault {
        Fault::Compile(error) => error.stopped.is_none(),
        Fault::Run(run) => match run.failure {
            Some(Failure::Crashed(_) | Failure::NeverReturned) => true,
            Some(Failure::Wrong(_)) => {
                !run.answer.contains(|c: char| c.is_ascii_digit() || c == '[')
            }
            _ => false,
        },
    }
}
