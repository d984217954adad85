//! From a failure to advice. A wrong hint is worse than none, so each one waits for its evidence.

mod counts;
mod languages;
mod speed;
mod words;

use crate::error::Result;
use crate::judge::{Failure, Fault, Program, Row, Run, Submission, Verdict};
use crate::language::{LanguageId, Returns};
use crate::problem::{CaseEntry, Problem};
use crate::process::{Exit, Variable};
use crate::wording::shorten;
use words::Words;

/// All that is known of a failure.
struct Evidence<'a> {
    submission: &'a Submission,
    /// The user's source, which is empty for a command.
    text: &'a str,
    words: Words<'a>,
    problem: &'static Problem,
    program: &'a Program,
    fault: &'a Fault,
    cases: &'a [CaseEntry],
    /// The cases that have run, in the order of `cases`.
    rows: &'a [Row],
}

/// How runtimes say that a file is missing.
const NO_SUCH_FILE: [&str; 6] = [
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
    "no such file or directory",
];

/// May run the program again, to test a suspicion.
pub fn hints(
    submission: &Submission,
    program: &Program,
    fault: &Fault,
    cases: &[CaseEntry],
    rows: &[Row],
) -> Result<Vec<String>> {
    let (text, words, problem) = (submission.text(), Words::of(submission), program.problem);
    let evidence = &Evidence { submission, text, words, problem, program, fault, cases, rows };
    let found = other_problem(evidence)
        .or_else(|| kept_state(evidence))
        .or_else(|| languages::hint(evidence))
        .or_else(|| missing_method(evidence))
        .or_else(|| reads_a_file(evidence))
        .or_else(|| extra_text(evidence))
        .or_else(|| bad_status(evidence))
        .or_else(|| prints_the_answer(evidence));
    Ok(match (found, evidence.fault.verdict()) {
        (Some(hint), _) => vec![hint],
        (None, Verdict::TimeLimit) => speed::hints(evidence).unwrap_or_default(),
        (None, _) => counts::hint(evidence)?.into_iter().collect(),
    })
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

impl Evidence<'_> {
    /// Whether the source has these words in a row, outside its comments and strings.
    fn has(&self, phrase: &str) -> bool {
        self.words.has(phrase)
    }

    /// The message of the compiler, the sanitizer or the crash.
    fn said(&self) -> &str {
        match self.fault {
            Fault::Compile(error) => &error.message,
            Fault::Run(run) => match &run.failure {
                Some(Failure::Caught(caught)) => &caught.what,
                _ => &run.end_of_stderr,
            },
        }
    }

    /// The first of these phrases that is in that message.
    fn says<'p>(&self, phrases: &[&'p str]) -> Option<&'p str> {
        phrases.iter().copied().find(|phrase| self.said().contains(phrase))
    }

    fn failure(&self) -> Option<&Failure> {
        self.fault.run()?.failure.as_ref()
    }

    /// Whether its only fault is its exit status.
    fn only_status_is_wrong(&self) -> bool {
        let is_right = |run: &Run| self.problem.checker.check(&run.case, &run.answer).is_ok();
        matches!(self.failure(), Some(Failure::Crashed(Exit::Status(0..=255))))
            && self.said().is_empty()
            && self.fault.run().is_some_and(is_right)
    }

    /// The verdict on the failed case, with one more variable in the environment.
    fn verdict_with(&self, variable: Variable) -> Option<Verdict> {
        let failed = self.fault.run()?;
        let case = self.cases.iter().find(|it| it.name == failed.case.name)?;
        let case = case.load(self.problem).ok()?;
        let run = self.program.run(case, failed.limits, &[variable]);
        Some(run.ok()?.verdict())
    }
}

/// For a failure that comes from this machine, and perhaps not from the file.
fn site_may_accept(because: &str) -> String {
    format!("the site may accept this file: {because}")
}

fn other_problem(evidence: &Evidence) -> Option<String> {
    let name = evidence.words.other_problem(evidence.problem)?.name;
    Some(format!("this looks like a solution to {name}; judge it with --problem {name}"))
}

fn kept_state(evidence: &Evidence) -> Option<String> {
    evidence.fault.run()?.ran_after.as_ref()?;
    let hint = "a global, a static field or a class attribute keeps its value from the last case; \
        reset it at the start of the method, or make it a local variable";
    Some(hint.into())
}

fn missing_method(evidence: &Evidence) -> Option<String> {
    let (problem, words) = (evidence.problem, &evidence.words);
    let language = evidence.submission.language()?;
    let call = problem.signature(language)?.call;
    if evidence.text.is_empty() {
        return None;
    }
    let lacks_class = call.contains("Solution") && !words.has("Solution");
    (lacks_class || !words.fits(problem)).then(|| {
        let starter = format!("queens new {} --lang {}", problem.name, language.name);
        format!("the file lacks what the site calls; `{starter}` shows the names")
    })
}

fn reads_a_file(evidence: &Evidence) -> Option<String> {
    evidence.fault.run()?;
    if evidence.text.is_empty() || evidence.problem.method.is_some() {
        return None;
    }
    evidence.says(&NO_SUCH_FILE)?;
    Some("the site has no input file: read from stdin".into())
}

/// The output starts with a string from the source, such as a prompt.
fn extra_text(evidence: &Evidence) -> Option<String> {
    let run = evidence.fault.run().filter(|run| run.verdict() == Verdict::WrongAnswer)?;
    let start = run.answer.trim_start().split(|c: char| c == '\n' || c.is_ascii_digit()).next()?;
    let start = start.trim_end_matches([' ', '-']);
    let stands_after = |code: &str| {
        ['"', '\''].iter().any(|quote| evidence.text.contains(&format!("{code}{quote}{start}")))
    };
    if evidence.problem.method.is_some() || start.is_empty() || !stands_after("") {
        return None;
    }
    Some(if stands_after("input(") {
        "the prompt of input(...) is part of the output: call input() with nothing in it".into()
    } else {
        let start = shorten(start, 40);
        format!("\"{start}\" is part of the output: print only the answer, with no prompt or label")
    })
}

fn bad_status(evidence: &Evidence) -> Option<String> {
    let hint = "the output is right, but the program must exit with status 0";
    evidence.only_status_is_wrong().then(|| hint.into())
}

fn prints_the_answer(evidence: &Evidence) -> Option<String> {
    let returns = evidence.problem.method.as_ref()?.returns;
    let run = evidence.fault.run().filter(|run| run.verdict() == Verdict::WrongAnswer)?;
    // One that has passed a case does return its answers.
    let has_passed = evidence.rows.iter().any(|row| row.verdict == Verdict::Accepted);
    let printed = &run.end_of_debug_prints;
    let has_printed = match returns {
        Returns::Count => printed.split_whitespace().next_back() == Some(run.case.expected.trim()),
        Returns::Boards => printed.contains('Q'),
        Returns::Positions => printed.contains('['),
    };
    let noun = if returns == Returns::Count { "the count" } else { "the boards" };
    match run.answer.trim() {
        "null" | "undefined" | "[]" | "0" if has_printed && !has_passed => {
            Some(format!("return {noun}; what the method prints is not judged"))
        }
        "null" | "undefined" => Some(format!("the method ends without returning {noun}")),
        _ => None,
    }
}
