//! Whether a file declares what the site calls, and nothing that the site declares itself.

use super::evidence::Evidence;
use super::words::Words;
use crate::judge::Submission;
use crate::language::LanguageId;
use crate::problem::Problem;

/// Any other hint would mislead until this one is followed.
pub fn hint(evidence: &Evidence) -> Option<String> {
    let Evidence { problem, words, .. } = evidence;
    let language = evidence.submission.language()?;
    if evidence.text.is_empty() {
        return None;
    }
    if let Some(other) = words.other_problem(problem).filter(|other| other.method.is_some()) {
        return Some(other_problem(other));
    }
    let (method, call) = (problem.method.as_ref(), problem.signature(language).map(|it| it.call));
    let (Some(method), Some(call)) = (method, call) else { return None };
    let name =
        if language.id == LanguageId::Rust { method.snake_name() } else { method.name.into() };
    if !words.has(&name) {
        if let (Some(typed), false) = (words.nearly(&name), method.name_is_common) {
            return Some(format!(
                "the method's name is misspelt: the site calls `{name}`, not `{typed}`"
            ));
        }
        if let Some(other) = words.other_problem(problem) {
            return Some(other_problem(other));
        }
    } else if !call.contains("Solution") || words.has("Solution") {
        return None;
    }
    let starter = format!("queens new {} --lang {}", problem.name, language.name);
    Some(format!("the file lacks what the site calls; `{starter}` shows the names"))
}

fn other_problem(other: &Problem) -> String {
    format!("this looks like a solution to {0}; judge it with `--problem {0}`", other.name)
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
