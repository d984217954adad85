//! The lists of approaches and of problems.

use super::table::{Align, Cell, Table};
use super::{labels, style::BOLD, Style};
use crate::judge::Submission;
use crate::problem::{Problem, PROBLEMS};
use crate::wording::{wrap, wrap_to, PAGE_WIDTH};
use n_queens::{Approach, APPROACHES};

pub fn approaches(style: Style) -> String {
    let mut table = Table::new(&[
        ("approach", Align::Left),
        ("largest n", Align::Right),
        ("boards", Align::Left),
        ("idea", Align::Left),
    ]);
    let label = |approach: &'static Approach| labels::label(&Submission::Bundled(approach.into()));
    let longest = APPROACHES.iter().map(|approach| labels::width(&label(approach))).max();
    let room = PAGE_WIDTH.saturating_sub(longest.unwrap_or(0) + "  largest n  boards  ".len());
    for approach in APPROACHES {
        let mut cells = [
            label(approach),
            approach.max_n().to_string(),
            if approach.can_list() { "yes" } else { "no" }.into(),
        ];
        // A long idea goes on below, beside empty cells.
        for line in wrap_to(approach.idea(), "", room).split('\n') {
            let mut row = Vec::from(std::mem::take(&mut cells).map(Cell::from));
            row.push(line.into());
            table.push(row);
        }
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
