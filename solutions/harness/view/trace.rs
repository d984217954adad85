//! The steps of a search.

use super::style::{BOLD, DIM, GREEN, YELLOW};
use super::{boards, Style};
use crate::board::trace::{Move, Trace};
use crate::wording;

pub const LEGEND: &str = "\
Each number is how many queens attack that square. The next queen goes on a 0.
Brackets mark the square that changed. Rows and columns count from 0.
";
pub const PROMPT: &str = "Enter: next step, q: quit";

pub fn erase_prompt() -> String {
    format!("\r{}\r", " ".repeat(PROMPT.len()))
}

pub fn step(trace: &Trace, step: Move, changed_column: usize, style: Style) -> String {
    let filled = trace.queens.len();
    let (action, changed_row) = match step {
        Move::Place => ("place a queen at", filled - 1),
        Move::TakeBack => ("take back the queen at", filled),
    };
    let result = match step {
        Move::Place if filled == trace.n => {
            style.paint(GREEN, &format!(": solution {}", trace.solutions))
        }
        Move::Place if (0..trace.n).all(|column| trace.attacks(filled, column) > 0) => {
            format!(": dead end, row {filled} has no 0")
        }
        _ => String::new(),
    };
    let board = boards::grid(trace.n, 0, |row, column| {
        let (symbol, colour) = match trace.queens.get(row) {
            Some(&queen) if queen == column => ("Q".into(), BOLD),
            Some(_) => (".".into(), DIM),
            None => match trace.attacks(row, column) {
                0 => ("0".into(), GREEN),
                attacks => (attacks.to_string(), DIM),
            },
        };
        if (row, column) == (changed_row, changed_column) {
            style.paint(YELLOW, &format!("[{symbol}]"))
        } else {
            style.paint(colour, &format!(" {symbol} "))
        }
    });
    let title =
        format!("Step {}: {action} row {changed_row}, column {changed_column}", trace.steps);
    format!("\n{}{result}\n{}\n", style.paint(BOLD, &title), board.join("\n"))
}

pub fn totals(trace: &Trace, is_complete: bool) -> String {
    let placements = wording::amount(trace.placements, "placement");
    let solutions = wording::amount(trace.solutions, "solution");
    format!(
        "\n{}: {placements}, {solutions}\n",
        if is_complete { "Total" } else { "Stopped after" }
    )
}
