//! The list of problems.

use super::style::BOLD;
use super::Style;
use crate::problem::{Problem, PROBLEMS};
use crate::wording::wrap;

pub fn list(style: Style) -> String {
    let entry = |problem: &&Problem| {
        let limits = format!("{}; {}", problem.bounds, problem.describe_limits(None));
        let lines = [problem.task, &limits, &problem.languages()];
        let lines = lines.map(|line| wrap(line, "  ")).join("\n");
        format!("{}\n{lines}\n", style.paint(BOLD, problem.name))
    };
    PROBLEMS.iter().map(entry).collect::<Vec<_>>().join("\n")
}
