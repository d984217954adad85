//! Which problems a file's code could be for. Only its text is read: whether it passes one is no
//! evidence that it was meant for it.

use super::Submission;
use crate::language::code::only_code;
use crate::language::outline::{
    delimiters, first_name, functions_named, required_parameters, Statement,
};
use crate::language::words::Words;
use crate::language::LanguageId::{Cpp, Go, Java, JavaScript, Pypy, Python, Rust, C};
use crate::language::{Language, Method, Signature};
use crate::problem::{Goal, Problem, BOJ_9663, PROBLEMS};

/// Words that stand in a row only where a program reads stdin.
const READING: [&str; 12] = [
    "sys stdin",
    "import stdin",
    "stdin readline",
    "process stdin",
    "os Stdin",
    "System in",
    "scanf",
    "getchar",
    "fmt Scan",
    "fmt Scanf",
    "fmt Scanln",
    "FileDescriptor in",
];
const STDIN_READERS: [&str; 2] = ["input", "stdin"];
/// These read whatever they are given, which is stdin only if they are told so.
const FILE_READERS: [&str; 8] =
    ["open", "read", "readFile", "readFileSync", "readSync", "fgets", "fscanf", "createInterface"];
/// These make `cin` faster, and read nothing. Many methods have them.
const SETTINGS_OF_CIN: [&str; 3] = ["tie", "sync_with_stdio", "exceptions"];
const PRINTING: [&str; 3] = ["print", "console log", "stdout"];

/// `boj-9663` stands for every problem that wants a whole program. Empty if nothing shows.
pub fn problems_for(file: &Submission) -> Vec<&'static Problem> {
    let Some(code) = Code::of(file) else { return Vec::new() };
    let mut problems = code.problems_of_its_methods();
    if !code.reads_stdin() {
        if code.runs_a_common_method(&problems) {
            problems.insert(0, &BOJ_9663);
        }
        return problems;
    }
    problems.retain(|problem| !has_common_method(problem));
    if problems.is_empty() || code.stands_alone() {
        if !code.may_also_be_a_method() {
            problems.clear();
        }
        problems.insert(0, &BOJ_9663);
    }
    problems
}

/// The problems whose method the file has, whether or not it is a whole program as well.
pub fn problems_of_its_methods(file: &Submission) -> Vec<&'static Problem> {
    Code::of(file).map(|code| code.problems_of_its_methods()).unwrap_or_default()
}

fn has_common_method(problem: &Problem) -> bool {
    problem.method.as_ref().is_some_and(|method| method.name_is_common)
}

struct Code<'a> {
    text: &'a str,
    language: &'static Language,
    words: Words,
    statements: Vec<Statement>,
}

impl Code<'_> {
    fn of(file: &Submission) -> Option<Code<'_>> {
        let language = file.language()?;
        Some(Code {
            text: file.text(),
            language,
            words: file.words(),
            statements: file.statements(),
        })
    }

    fn is_script(&self) -> bool {
        matches!(self.language.id, Python | Pypy | JavaScript)
    }

    fn reads_stdin(&self) -> bool {
        if !self.is_script() && !self.words.has("main") {
            return false;
        }
        self.words.has_any(&READING)
            || self.reads_cin()
            || STDIN_READERS.iter().any(|name| !self.arguments_of(name).is_empty())
            || FILE_READERS.iter().any(|name| self.gives_stdin_to(name))
    }

    fn reads_cin(&self) -> bool {
        let mut uses = self.statements.iter().flat_map(|statement| statement.uses("cin"));
        uses.any(|(_, after)| {
            let member =
                after.trim_start().strip_prefix('.').map(|rest| first_name(rest.trim_start()));
            !member.is_some_and(|member| SETTINGS_OF_CIN.contains(&member))
        })
    }

    /// For each call of a function that is not the file's own, what follows the opening bracket.
    fn arguments_of<'a>(&'a self, function: &'a str) -> Vec<&'a str> {
        if !functions_named(&self.statements, function).is_empty() {
            return Vec::new();
        }
        let uses = self.statements.iter().flat_map(|statement| statement.uses(function));
        uses.filter_map(|(_, after)| after.strip_prefix('(')).collect()
    }

    /// By its number, which is 0, by its name, or by its path.
    fn gives_stdin_to(&self, function: &str) -> bool {
        self.arguments_of(function).into_iter().any(|arguments| {
            ["0", "STDIN_FILENO"].contains(&first_name(arguments.trim_start()))
                || self.words.has("stdin")
                || self.has_string("dev/stdin")
        })
    }

    fn has_string(&self, part: &str) -> bool {
        let code = only_code(self.text, delimiters(Some(self.language.id)));
        self.text.match_indices(part).any(|(start, _)| code[start..].starts_with('"'))
    }

    /// A program that reads nothing may still call a `solution(8)` of its own, and print the result.
    fn runs_a_common_method(&self, problems: &[&Problem]) -> bool {
        let runs = self.words.has("main") || (self.is_script() && self.words.has_any(&PRINTING));
        let is_called = |method: &Method| {
            let mentions =
                self.statements.iter().filter(|statement| statement.mentions(method.name));
            method.name_is_common && mentions.count() > 1
        };
        runs && problems.iter().filter_map(|problem| problem.method.as_ref()).any(is_called)
    }

    /// If a file with a site's method cannot be built alone, its `main` only tries the method out.
    fn stands_alone(&self) -> bool {
        match self.language.id {
            // BOJ wants the class Main.
            Java => self.words.has("class Main"),
            Rust => !self.words.has("impl Solution") || self.words.has("struct Solution"),
            C | Cpp | Go => self.words.has_any(&["include", "package"]),
            Python | Pypy | JavaScript => true,
        }
    }

    /// Whether the site could call its method without running the code that reads.
    fn may_also_be_a_method(&self) -> bool {
        match self.language.id {
            Python | Pypy => self.words.has("Solution") && self.words.has("__name__"),
            Java => self.words.has("Solution") && !self.words.has("public class Main"),
            _ => false,
        }
    }

    /// Those whose method is declared as the site calls it, or else is at least mentioned.
    fn problems_of_its_methods(&self) -> Vec<&'static Problem> {
        let mut declared = Vec::new();
        let mut mentioned = Vec::new();
        for &problem in PROBLEMS {
            let Some(method) = &problem.method else { continue };
            let Some(signature) = problem.signature(self.language) else { continue };
            let name = method.name_in(self.language);
            // The method that lists is a common helper of the one that counts, but never the reverse.
            let is_no_helper = !method.name_is_common && problem.goal == Goal::Count;
            if (is_no_helper && self.has_something_like(&name)) || self.declares(method, &signature)
            {
                declared.push(problem);
            } else if !method.name_is_common && self.words.has(&name) {
                mentioned.push(problem);
            }
        }
        if declared.is_empty() {
            mentioned
        } else {
            declared
        }
    }

    /// The name itself, or a function whose name is a misspelling of it.
    fn has_something_like(&self, name: &str) -> bool {
        let is_function = |typed| !functions_named(&self.statements, typed).is_empty();
        self.words.has(name) || self.words.nearly(name).is_some_and(is_function)
    }

    fn declares(&self, method: &Method, signature: &Signature) -> bool {
        let name = method.name_in(self.language);
        let wanted = required_parameters(&signature.heading, &name);
        functions_named(&self.statements, &name).into_iter().any(|place| {
            let head = &self.statements[place];
            let is_in_class =
                head.mentions("self") || (signature.is_in_class() && self.words.has("Solution"));
            let is_in_its_place = !method.name_is_common || is_in_class == signature.is_in_class();
            required_parameters(&head.code, &name) == wanted && is_in_its_place
        })
    }
}
