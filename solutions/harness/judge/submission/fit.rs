//! Which problems a file's code could be for. Only its text is read: whether it passes one is no
//! evidence that it was meant for it.

use super::Submission;
use crate::language::outline::{functions_named, required_parameters, Statement};
use crate::language::words::Words;
use crate::language::LanguageId::{Cpp, Go, Java, JavaScript, Pypy, Python, Rust, C};
use crate::language::{items, Language};
use crate::problem::{Goal, Problem, BOJ_9663, PROBLEMS};

/// A program reads stdin if it has one of these, or calls one of `READERS` that is not its own.
const READING: &str = "sys stdin,import stdin,stdin readline,process stdin,os Stdin,System in,cin,\
    scanf,getchar,fgets,readFileSync,createInterface,fmt Scan,fmt Scanf,fmt Scanln";
const READERS: [&str; 4] = ["input", "stdin", "open", "read"];
const PRINTING: [&str; 3] = ["print", "console log", "stdout"];

/// `boj-9663` stands for every problem that wants a whole program. Empty if nothing shows.
pub fn problems_for(file: &Submission) -> Vec<&'static Problem> {
    let Some(language) = file.language() else { return Vec::new() };
    let words = file.words();
    let statements = file.statements();
    let mut fitting = methods_in(&words, &statements, language);
    let is_script = matches!(language.id, Python | Pypy | JavaScript);
    let is_common =
        |problem: &&Problem| problem.method.as_ref().is_some_and(|it| it.name_is_common);
    let mut readers = READERS.iter().filter(|name| functions_named(&statements, name).is_empty());
    let is_call = readers.any(|name| statements.iter().any(|it| it.calls(name)));
    let reads = is_call || READING.split(',').any(|it| words.has(it));
    let reads = reads && (is_script || words.has("main"));
    if reads {
        fitting.retain(|problem| !is_common(problem));
    }
    let is_program = match language.id {
        _ if !reads => {
            let is_called = |problem: &&Problem| {
                let name = problem.method.as_ref().map_or("", |method| method.name);
                statements.iter().filter(|it| it.mentions(name)).count() > 1
            };
            let runs = words.has("main") || (is_script && words.has_any(&PRINTING));
            runs && fitting.iter().filter(|it| is_common(it)).any(is_called)
        }
        // BOJ wants the class Main.
        Java => fitting.is_empty() || words.has("class Main"),
        // Without these it cannot be built alone, so its `main` is only for trying the method out.
        Rust => !words.has("impl Solution") || words.has("struct Solution"),
        C | Cpp | Go => fitting.is_empty() || words.has_any(&["include", "package"]),
        _ => true,
    };
    if is_program {
        // A site that calls a method has its own `main`, and reads the input itself.
        let may_be_both = match language.id {
            Python | Pypy => words.has("Solution") && words.has("__name__"),
            Java => words.has("Solution") && !words.has("public class Main"),
            _ => false,
        };
        fitting.retain(|_| may_be_both || !reads);
        fitting.insert(0, &BOJ_9663);
    }
    fitting
}

/// The problems whose method is declared as the site calls it, or else is at least mentioned.
fn methods_in(
    words: &Words,
    statements: &[Statement],
    language: &Language,
) -> Vec<&'static Problem> {
    let mut declared = Vec::new();
    let mut mentioned = Vec::new();
    for &problem in PROBLEMS {
        let (Some(method), Some(signature)) = (&problem.method, problem.signature(language)) else {
            continue;
        };
        let name = method.name_in(language);
        let fits = |head: &Statement| {
            let is_in_class =
                head.mentions("self") || signature.is_in_class() && words.has("Solution");
            required_parameters(&head.code, &name) == required_parameters(&signature.heading, &name)
                && (!method.name_is_common || is_in_class == signature.is_in_class())
        };
        // The method that lists is a common helper of the one that counts, but never the reverse.
        let is_no_helper = !method.name_is_common && problem.goal == Goal::Count;
        let typed = words.nearly(&name).filter(|_| is_no_helper).unwrap_or(&name);
        let heads = functions_named(statements, typed);
        let is_there = words.has(&name) || !heads.is_empty();
        if (is_no_helper && is_there) || heads.iter().any(|&head| fits(&statements[head])) {
            declared.push(problem);
        } else if !method.name_is_common && words.has(&name) {
            mentioned.push(problem);
        }
    }
    if declared.is_empty() {
        mentioned
    } else {
        declared
    }
}

/// What the file declares that the site will declare again.
pub fn clashes(submission: &Submission, problem: &Problem) -> Vec<&'static str> {
    let (Some(language), Some(method)) = (submission.language(), &problem.method) else {
        return Vec::new();
    };
    let words = submission.words();
    // A file without the method has a greater need than to lose its `main`.
    let mut clashes = match language.id {
        _ if !words.has(&method.name_in(language)) => vec![],
        Rust => vec!["struct Solution", "use crate::Solution", "use super::Solution", "fn main"],
        C | Cpp => vec!["int main"],
        Go => vec!["package", "func main"],
        _ => vec![],
    };
    clashes.retain(|item| match language.id {
        Rust => items::declared(submission.text(), item).is_some(),
        _ => words.has(item),
    });
    clashes
}
