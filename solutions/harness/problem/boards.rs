//! Checks a list of boards in LeetCode 51's form: `[[".Q..","...Q","Q...","..Q."], ...]`.
//!
//! Boards that are legal, distinct and as many as published are all the solutions. So no verdict
//! depends on a search of ours.

use super::Mistake;
use crate::board::first_attack;
use std::collections::HashMap;

/// The queens' columns on each board, and that board's place in the list.
type Boards = HashMap<Vec<usize>, usize>;

pub fn check(text: &str, n: usize, expected_count: &str) -> Result<(), Mistake> {
    let boards = read(text, n)?;
    if boards.len().to_string() == expected_count {
        return Ok(());
    }
    Err(Mistake::WrongTotal { found: boards.len(), missing: first_missing(&boards, n) })
}

/// Reads a list in which every board must be legal and distinct.
pub fn read(mut text: &str, n: usize) -> Result<Boards, Mistake> {
    let listed = list(&mut text, |text| list(text, string));
    let listed = listed.filter(|_| text.trim().is_empty()).ok_or(Mistake::NotBoards)?;
    let mut boards = Boards::new();
    for (board, rows) in listed.iter().enumerate() {
        let queens = read_board(board, rows, n)?;
        if let Some(first) = boards.insert(queens.clone(), board) {
            return Err(Mistake::Duplicate { board, first, queens });
        }
    }
    Ok(boards)
}

fn read_board(board: usize, rows: &[&str], n: usize) -> Result<Vec<usize>, Mistake> {
    if rows.len() != n {
        return Err(Mistake::WrongHeight { board, rows: rows.len() });
    }
    let mut queens = Vec::new();
    for (row, &text) in rows.iter().enumerate() {
        let is_well_formed = text.len() == n && text.trim_matches('.') == "Q";
        let column = text.find('Q').filter(|_| is_well_formed);
        queens.push(column.ok_or_else(|| Mistake::MalformedRow {
            board,
            row,
            text: text.into(),
        })?);
    }
    match first_attack(n, queens.iter().copied().enumerate()) {
        Some(pair) => Err(Mistake::Attack { board, queens, pair }),
        None => Ok(queens),
    }
}

/// An example for the explanation, if the board is small enough to search.
fn first_missing(boards: &Boards, n: usize) -> Option<Vec<usize>> {
    let mut missing = None;
    let keep_looking = |queens: &[usize]| {
        missing = (!boards.contains_key(queens)).then(|| queens.to_vec());
        missing.is_none()
    };
    n_queens::find("bitmask")?.solutions(n, keep_looking).ok()?;
    missing
}

/// Takes a JSON list off the front of `text`.
fn list<'a, T>(text: &mut &'a str, item: fn(&mut &'a str) -> Option<T>) -> Option<Vec<T>> {
    take(text, '[')?;
    let mut items = Vec::new();
    while take(text, ']').is_none() {
        if !items.is_empty() {
            take(text, ',')?;
        }
        items.push(item(text)?);
    }
    Some(items)
}

/// Takes a JSON string off the front of `text`. A legal row has no escapes, so they stay as they are.
fn string<'a>(text: &mut &'a str) -> Option<&'a str> {
    take(text, '"')?;
    let (inside, rest) = text.split_once('"')?;
    *text = rest;
    Some(inside)
}

fn take(text: &mut &str, symbol: char) -> Option<()> {
    *text = text.trim_start().strip_prefix(symbol)?;
    Some(())
}
