//! Programs and runs that never were.

use crate::hint::{diagnose, Evidence, Suspect};
use crate::judge::{Failure, Fault, Row, Run};
use crate::language::{Language, Mode};
use crate::problem::{Case, Problem, PROBLEMS};
use crate::process::{Limits, Usage};
use crate::submission::Submission;
use crate::view::{diagnosis, failure, Style};
use std::cell::Cell;
use std::time::Duration;

pub fn problem(name: &str) -> &'static Problem {
    PROBLEMS.iter().find(|problem| problem.name == name).unwrap()
}

pub fn file(name: &str, text: &str) -> Submission {
    let language = Language::of_file(name.as_ref()).unwrap();
    Submission::File {
        path: name.into(),
        language,
        source: text.to_owned().into(),
        has_twin: false,
    }
}

pub fn usage(wall: f64, cpu: f64) -> Usage {
    let cpu = Some(Duration::from_secs_f64(cpu));
    Usage { wall: Duration::from_secs_f64(wall), cpu, peak_kb: Some(1000), ..Usage::default() }
}

/// What a program does on one case.
#[derive(Default)]
pub struct Outcome {
    pub answer: String,
    pub usage: Usage,
    pub stderr: String,
    /// Without one, the limits and the checker decide.
    pub failure: Option<Failure>,
}

pub fn answer(answer: impl ToString) -> Outcome {
    Outcome { answer: answer.to_string(), ..Outcome::default() }
}

pub fn run(problem: &Problem, case: Case, limits: Limits, outcome: Outcome) -> Run {
    let Outcome { answer, usage, stderr, failure } = outcome;
    let failure = failure
        .or(limits.exceeded_by(usage).map(Failure::Over))
        .or_else(|| problem.checker.check(&case, &answer).err().map(Failure::Wrong));
    Run {
        count: problem.checker.count_in(&answer),
        case,
        limits,
        usage,
        call: None,
        writing: None,
        warm_up: None,
        failure,
        ran_after: None,
        answer,
        end_of_debug_prints: String::new(),
        end_of_stderr: stderr,
        lost_lines: Default::default(),
    }
}

pub struct MadeUp<'a> {
    pub problem: &'static Problem,
    /// By n, which is 0 for a board.
    pub outcome: &'a dyn Fn(usize) -> Outcome,
    /// What its build with checks does, and what the compiler says there.
    pub checked: Option<&'static dyn Fn(usize) -> Outcome>,
    pub warnings: &'static str,
    pub runs: Cell<usize>,
}

impl Suspect for MadeUp<'_> {
    fn problem(&self) -> &'static Problem {
        self.problem
    }

    fn warnings(&self) -> &str {
        self.warnings
    }

    fn run(&self, case: Case, limits: Limits, mode: Mode) -> Option<Run> {
        if mode != Mode::Usual {
            return None;
        }
        self.runs.set(self.runs.get() + 1);
        let outcome = (self.outcome)(case.n().unwrap_or(0));
        Some(run(self.problem, case, limits, outcome))
    }

    fn with_checks(&self, _submission: &Submission) -> Option<Box<dyn Suspect>> {
        let outcome = self.checked?;
        Some(Box::new(MadeUp {
            warnings: self.warnings,
            ..MadeUp::new(self.problem.name, outcome)
        }))
    }
}

impl<'a> MadeUp<'a> {
    pub fn new(name: &str, outcome: &'a dyn Fn(usize) -> Outcome) -> MadeUp<'a> {
        MadeUp { problem: problem(name), outcome, checked: None, warnings: "", runs: Cell::new(0) }
    }

    /// What the judge would say of its first failure.
    pub fn report(&self, submission: &Submission) -> String {
        let cases = self.problem.cases();
        let limits = self.problem.limits(submission.language());
        let mut rows = Vec::new();
        for case in &cases {
            let run = self.run(case.load(self.problem).unwrap(), limits, Mode::Usual).unwrap();
            rows.push(Row::of(&run));
            if run.failure.is_some() {
                let fault = Fault::Run(Box::new(run));
                let hints = diagnose(&Evidence::new(submission, self, &fault, &cases, &rows));
                let report = failure::explain(submission, self.problem, &fault, Style::PLAIN)
                    + &diagnosis::text(&hints, submission.text(), self.problem, Style::PLAIN);
                // At a terminal the hints are wrapped.
                return report.split_whitespace().collect::<Vec<_>>().join(" ");
            }
        }
        panic!("it passes every case");
    }
}

#[track_caller]
pub fn assert_says(text: &str, wanted: &[&str], unwanted: &[&str]) {
    for phrase in wanted {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
    for phrase in unwanted {
        assert!(!text.contains(phrase), "{phrase:?} in:\n{text}");
    }
}
