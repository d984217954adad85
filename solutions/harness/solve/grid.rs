//! Reads a board that is drawn as text.

use super::Puzzle;
use crate::wording::amount;

pub fn read(text: &str) -> Result<Puzzle, String> {
    // A spreadsheet may write semicolons and quotes.
    let is_gap = |c: char| c.is_whitespace() || ",;\"".contains(c);
    // At a terminal, `queens show` ends with this line.
    let is_row = |line: &str| !line.chars().all(is_gap) && line.trim() != "1 solution shown.";
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| is_row(line)).peekable();
    let stated = |line: &str| line.trim_matches(is_gap).parse::<usize>().ok();
    let stated =
        lines.next_if(|(_, line)| stated(line).is_some()).and_then(|(_, line)| stated(line));
    let rows: Vec<(usize, &str)> = lines.collect();
    let squares = |line| str::chars(line).zip(1..).filter(|&(symbol, _)| !is_gap(symbol));
    let Some(&(_, first)) = rows.first() else { return Err("it has no rows of squares".into()) };

    let n = stated.unwrap_or(squares(first).count());
    let (mut puzzle, mut given) = (Puzzle::new(n), Vec::new());
    for (row, &(number, line)) in rows.iter().enumerate() {
        for (column, (symbol, place)) in squares(line).enumerate() {
            match symbol {
                '.' => {}
                'Q' | 'q' => given.push((row, column)),
                '*' | '#' | 'x' | 'X' => puzzle.block((row, column)),
                _ => {
                    let place = format!("line {number}, character {place}");
                    return Err(format!("{place}: '{symbol}' is not a square; use . Q * # or x"));
                }
            }
        }
        let length = squares(line).count();
        if length != n {
            return Err(format!(
                "line {number}: row {row} has {}, not {n}",
                amount(length as u64, "square")
            ));
        }
    }
    if rows.len() != n {
        let (number, _) = rows[n.min(rows.len() - 1)];
        return Err(format!(
            "line {number}: the board has {}, not {n}",
            amount(rows.len() as u64, "row")
        ));
    }
    puzzle.give(given);
    Ok(puzzle)
}
