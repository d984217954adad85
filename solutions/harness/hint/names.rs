//! Whether a file declares what the site calls, and nothing that the site declares itself.

use super::evidence::Evidence;
use super::words::Words;
use crate::judge::Submission;
use crate::language::{Language, LanguageId, Method};
use crate::problem::Problem;

/// Any other hint would mislead until this one is followed.
pub fn hint(evidence: &Evidence) -> Option<String> {
    let Evidence { problem, words, .. } = evidence;
    let language = evidence.submission.language()?;
    if evidence.text.is_empty() {
        return None;
    }
    if let Some(other) = written_for(evidence.submission, problem) {
        let name = other.name;
        return Some(format!(
            "this looks like a solution to {name}; judge it with `--problem {name}`"
        ));
    }
    let method = problem.method.as_ref()?;
    let call = problem.signature(language)?.call;
    let name = method.name_in(language);
    if !words.has(&name) {
        if let Some(typed) = misspelling(words, method, language) {
            return Some(format!(
                "the method's name is misspelt: the site calls `{name}`, not `{typed}`"
            ));
        }
    } else if !call.contains("Solution") || words.has("Solution") {
        return None;
    }
    let starter = format!("queens new {} --lang {}", problem.name, language.name);
    Some(format!("the file lacks what the site calls; `{starter}` shows the names"))
}

fn misspelling<'a>(words: &'a Words, method: &Method, language: &Language) -> Option<&'a str> {
    words.nearly(&method.name_in(language)).filter(|_| !method.name_is_common)
}

/// The problem that a file was written for, if its words show that this is not `problem`.
pub fn written_for(submission: &Submission, problem: &Problem) -> Option<&'static Problem> {
    let language = submission.language()?;
    let words = Words::of(submission);
    let other = words.other_problem(problem).filter(|other| other.takes(language))?;
    if other.method.is_some() {
        return Some(other);
    }
    // A word such as `input` is weaker evidence than a method's name with a slip in it.
    misspelling(&words, problem.method.as_ref()?, language).is_none().then_some(other)
}

/// What the file declares that the site will declare again.
pub fn clashes(submission: &Submission, problem: &Problem) -> Vec<&'static str> {
    let mut clashes = match submission.language().map(|language| language.id) {
        _ if problem.method.is_none() => vec![],
        Some(LanguageId::Rust) => vec!["struct Solution", "fn main"],
        Some(LanguageId::C | LanguageId::Cpp) => vec!["int main"],
        Some(LanguageId::Go) => vec!["package", "func main"],
        _ => vec![],
    };
    let words = Words::of(submission);
    clashes.retain(|item| words.has(item));
    clashes
}
