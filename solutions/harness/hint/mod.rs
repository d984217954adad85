//! From a failure to advice. A wrong hint is worse than none, so each one waits for its evidence.
//! The hints that belong to one language are in that language's file.

mod counts;
mod speed;

use crate::error::Result;
use crate::judge::{self, Failure, Fault, Row, Run, Verdict};
use crate::problem::{Listed, Problem};
use crate::process::{Exit, Variable};
use crate::program::Program;
use crate::submission::{tokens::Tokens, Submission};
use crate::wording::shorten;

/// All that is known of a failure.
pub struct Evidence<'a> {
    pub submission: &'a Submission,
    /// The submission's, read once for all the hints.
    pub tokens: Option<Tokens<'a>>,
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub fault: &'a Fault,
    pub cases: &'a [Listed],
    /// The cases that have run, in the order of `cases`.
    pub rows: &'a [Row],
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
/// These open a file, and go on without a word if they cannot.
const QUIET_OPENINGS: [&str; 4] = ["ifstream", "fopen", "os Open", "ReadFile"];
const STDIN_WORDS: [&str; 8] =
    ["cin", "scanf", "getchar", "stdin", "Stdin", "fmt Scan", "Scanf", "Scanln"];

/// May run the program again, to test a suspicion.
pub fn hints(evidence: &Evidence) -> Result<Vec<String>> {
    let of_language =
        || evidence.submission.language().and_then(|language| (language.hint)(evidence));
    let found = other_problem(evidence)
        .or_else(|| kept_state(evidence))
        .or_else(of_language)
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

impl Evidence<'_> {
    /// The user's source, which is empty for a command.
    pub fn text(&self) -> &str {
        match self.submission {
            Submission::File { source, .. } => &source.text,
            _ => "",
        }
    }

    /// Whether the source has these words in a row, outside its comments and strings.
    pub fn has(&self, phrase: &str) -> bool {
        self.tokens.as_ref().is_some_and(|tokens| tokens.has(phrase))
    }

    /// The message of the compiler, or else of the crash.
    pub fn said(&self) -> &str {
        match self.fault {
            Fault::Compile(error) => &error.message,
            Fault::Run(run) => &run.end_of_stderr,
        }
    }

    /// The first of these phrases that is in that message.
    pub fn says<'p>(&self, phrases: &[&'p str]) -> Option<&'p str> {
        phrases.iter().copied().find(|phrase| self.said().contains(phrase))
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.fault.run()?.failure.as_ref()
    }

    /// Whether its only fault is its exit status.
    pub fn only_status_is_wrong(&self) -> bool {
        let is_right = |run: &Run| self.problem.checker.check(&run.case, &run.answer).is_ok();
        matches!(self.failure(), Some(Failure::Crashed(Exit::Status(0..=255))))
            && self.said().is_empty()
            && self.fault.run().is_some_and(is_right)
    }

    /// The verdict on the failed case, with one more variable in the environment.
    pub fn verdict_with(&self, variable: Variable) -> Option<Verdict> {
        let failed = self.fault.run()?;
        let case = self.cases.iter().find(|it| it.name == failed.case.name)?;
        let case = case.load(self.problem).ok()?;
        let run = judge::run_with(self.program, &[variable], self.problem, case, failed.limits);
        Some(run.ok()?.verdict())
    }
}

/// For a failure that comes from this machine, and perhaps not from the file.
pub fn site_may_accept(because: &str) -> String {
    format!("the site may accept this file: {because}")
}

fn other_problem(evidence: &Evidence) -> Option<String> {
    let name = evidence.tokens.as_ref()?.other_problem(evidence.problem)?.name;
    Some(format!("this looks like a solution to {name}; judge it with --problem {name}"))
}

fn kept_state(evidence: &Evidence) -> Option<String> {
    evidence.fault.run()?.kept_state.as_ref()?;
    let hint = "a global, a static field or a class attribute keeps its value from the last case; \
        reset it at the start of the method, or make it a local variable";
    Some(hint.into())
}

fn missing_method(evidence: &Evidence) -> Option<String> {
    let (problem, tokens) = (evidence.problem, evidence.tokens.as_ref()?);
    let language = evidence.submission.language()?;
    let call = language.signature(problem)?.call;
    let lacks_class = call.contains("Solution") && !tokens.has("Solution");
    (lacks_class || !tokens.fits(problem)).then(|| {
        let starter = format!("queens new {} --lang {}", problem.name, language.name);
        format!("the file lacks what the site calls; `{starter}` shows the names")
    })
}

fn reads_a_file(evidence: &Evidence) -> Option<String> {
    evidence
        .fault
        .run()
        .filter(|_| !evidence.text().is_empty() && evidence.problem.method.is_none())?;
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| evidence.has(phrase));
    let reads_stdin = evidence.text().contains("/dev/stdin")
        || (has_any(&STDIN_WORDS) && !evidence.has("ifstream cin"));
    (evidence.says(&NO_SUCH_FILE).is_some() || (has_any(&QUIET_OPENINGS) && !reads_stdin))
        .then(|| "the site has no input file: read from stdin".into())
}

/// The output starts with a string from the source, such as a prompt.
fn extra_text(evidence: &Evidence) -> Option<String> {
    let run = evidence.fault.run().filter(|run| run.verdict() == Verdict::WrongAnswer)?;
    let start = run.answer.trim_start().split(|c: char| c == '\n' || c.is_ascii_digit()).next()?;
    let start = start.trim_end_matches([' ', '-']);
    let stands_after = |code: &str| {
        ['"', '\''].iter().any(|quote| evidence.text().contains(&format!("{code}{quote}{start}")))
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
    let has_printed = returns.is_printed(&run.end_of_debug_prints, &run.case);
    match run.answer.trim() {
        "null" | "undefined" | "[]" | "0" if has_printed && !has_passed => {
            Some(format!("return {}; what the method prints is not judged", returns.noun()))
        }
        "null" | "undefined" => {
            Some(format!("the method ends without returning {}", returns.noun()))
        }
        _ => None,
    }
}
