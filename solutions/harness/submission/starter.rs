//! Files to fill in. Each compiles as it is, and gives a wrong answer.

use crate::language::Language;
use crate::problem::Problem;

pub fn starter(problem: &Problem, language: &Language) -> String {
    let limits = problem.limits(Some(language));
    let (seconds, memory_mb) = (limits.cpu.as_secs(), limits.memory_kb / 1024);
    let whose = if problem.site.publishes_limits { "" } else { " (ours: the site publishes none)" };
    let file = format!("solution.{}", language.extensions[0]);
    let is_plain = Language::of_file(file.as_ref()) == Some(language);
    let flag = if is_plain { String::new() } else { format!(" --lang {}", language.name) };
    let header = [
        format!("{}: {}", problem.name, problem.bounds),
        problem.task.into(),
        format!("Limits: {seconds} s and {memory_mb} MB{whose}."),
        format!("Check it: queens judge {file} --problem {}{flag}", problem.name),
    ];
    let comment = language.comment();
    let header = header.map(|line| format!("{comment} {line}\n")).concat();
    let code = match language.signature(problem) {
        None => language.counter.into(),
        Some(signature) => {
            let nothing = signature.returned.nothing;
            signature.around(&format!("{comment} Your search goes here.\n{nothing}"))
        }
    };
    format!("{header}\n{code}")
}
