//! The lists of approaches and of problems.

use super::table::{Align, Table};
use super::{labels, style::BOLD, Style};
use crate::judge::Submission;
use crate::problem::{Problem, PROBLEMS};
use crate::wording::wrap;

pub fn approaches(style: Style) -> String {
    let mut table = Table::new(&[
        ("approach", Align::Left),
        ("largest n", Align::Right),
        ("boards", Align::Left),
        ("idea", Align::Left),
    ]);
    for approach in n_queens::APPROACHES {
        table.push(vec![
            labels::label(&Submission::Bundled(approach.into())).into(),
            approach.max_n().to_string().into(),
            if approach.can_list() { "yes" } else { "no" }.into(),
            approach.idea().into(),
        ]);
    }
    table.text(style)
}

pub fn problems(style: Style) -> String {
    let entry = |problem: &&Problem| {
        let limits = format!("{}; {}", problem.bounds, problem.describe_limits(None));
        let lines = [problem.task, &limits, &problem.languages()];
        let lines = lines.map(|line| wrap(line, "  ")).join("\n");
        format!("{}\n{lines}\n", style.paint(BOLD, problem.name))
    };
    PROBLEMS.iter().map(entry).collect::<Vec<_>>().join("\n")
}
