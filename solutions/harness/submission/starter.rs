//! Files to fill in. Each compiles as it is, and gives a wrong answer.

use crate::language::Language;
use crate::problem::Problem;
use crate::wording::wrap;

pub fn starter(problem: &Problem, language: &Language) -> String {
    let file = format!("solution.{}", language.extensions[0]);
    let is_plain = Language::of_file(file.as_ref()) == Some(language);
    let flag = if is_plain { String::new() } else { format!(" --lang {}", language.name) };
    let header = [
        format!("{}: {}", problem.name, problem.bounds),
        problem.task.into(),
        format!("Limits: {}.", problem.describe_limits(Some(language))),
    ];
    let comment = language.comment();
    let header = header.map(|line| wrap(&line, &format!("{comment} ")) + "\n").concat();
    let code = match language.signature(problem) {
        None if problem.main.is_some() => language.reader.into(),
        None => language.counter.into(),
        Some(signature) => {
            let nothing = signature.returned.nothing;
            signature.around(&format!("{comment} Your search goes here.\n{nothing}"))
        }
    };
    format!(
        "{header}{comment} Check it: queens judge {file} --problem {}{flag}\n\n{code}",
        problem.name
    )
}
