//! For a problem that wants every solution, in any order.
//!
//! Boards that are legal, distinct and as many as published are all the solutions. So no verdict
//! depends on a search of ours.

use super::{json, Case, Checker, WrongAnswer};
use crate::board::first_attack;
use crate::wording::{amount, shorten};
use std::collections::HashMap;

/// How the boards are written.
pub struct Listing {
    items: &'static str,
    item: json::Item,
    /// The number of the first row and column.
    first: usize,
    /// The queen's column on a row of a board of size n, or else what the row should be.
    column: fn(&str, usize) -> Result<usize, String>,
}

/// `[[".Q..","...Q","Q...","..Q."], ...]`
pub static BOARDS: Listing = Listing {
    items: "strings",
    item: json::string,
    first: 0,
    column: |row, n| match row.find('Q') {
        Some(column) if row.len() == n && row.trim_matches('.') == "Q" => Ok(column),
        _ => Err(format!(
            "\"{}\" should be one Q and {}",
            shorten(row, 30),
            amount(n as u64 - 1, "dot")
        )),
    },
};

/// `[[2,4,1,3], ...]`
pub static POSITIONS: Listing = Listing {
    items: "numbers",
    item: json::number,
    first: 1,
    column: |number, n| match number.parse::<usize>() {
        Ok(column) if (1..=n).contains(&column) => Ok(column - 1),
        _ => Err(format!("{} should be a position from 1 to {n}", shorten(number, 30))),
    },
};

/// The queens' columns on each board, and that board's place in the list.
type Boards = HashMap<Box<[u16]>, usize>;

fn key(queens: &[usize]) -> Box<[u16]> {
    queens.iter().map(|&column| column as u16).collect()
}

impl Checker for Listing {
    fn check(&self, case: &Case, answer: &str) -> Result<(), WrongAnswer> {
        let n = case.n().unwrap_or(0);
        let boards = self.read(answer, n)?;
        if boards.len().to_string() == case.expected {
            return Ok(());
        }
        let has = format!("the answer has {}", amount(boards.len() as u64, "legal board"));
        Err(match first_missing(&boards, n) {
            Some(queens) => {
                let why = format!("solutions are missing: {has}, and lacks this one");
                WrongAnswer { queens, first: self.first, ..why.into() }
            }
            None => format!("{has}, which is not the expected number").into(),
        })
    }

    fn describe(&self, case: &Case) -> String {
        amount(case.expected.parse().unwrap_or(0), "board") + ", in any order"
    }

    fn count_in(&self, answer: &str) -> Option<u64> {
        let mut boards = 0;
        let list = json::each_list(answer, self.item, 0, |_, _| boards += 1);
        list.map(|()| boards).or_else(|| answer.trim().parse().ok())
    }

    fn answer_size(&self, case: &Case) -> usize {
        let board = (case.n().unwrap_or(0) + 4).saturating_pow(2);
        board.saturating_mul(case.expected.parse().unwrap_or(0))
    }

    fn read_expected(&self, case: &mut Case) -> Result<(), String> {
        let n = case.n().unwrap_or(0);
        let listed = || self.read(&case.expected, n).ok().map(|boards| boards.len());
        let fault = || format!("must hold a count, or a JSON list of legal boards for n = {n}");
        let count = case.expected.trim().parse().ok().or_else(listed).ok_or_else(fault)?;
        case.expected = count.to_string();
        Ok(())
    }
}

impl Listing {
    /// Reads a list in which every board must be legal and distinct.
    fn read(&self, text: &str, n: usize) -> Result<Boards, WrongAnswer> {
        let mut boards = Boards::new();
        let mut first_fault = None;
        let list = json::each_list(text, self.item, n, |height, rows| {
            if first_fault.is_none() {
                first_fault = self.add(&mut boards, n, height, rows).err();
            }
        });
        if list.is_none() {
            let why = format!("the answer is not a list of boards, each a list of {}", self.items);
            return Err(why.into());
        }
        match first_fault {
            Some(fault) => Err(fault),
            None => Ok(boards),
        }
    }

    fn add(
        &self,
        boards: &mut Boards,
        n: usize,
        height: usize,
        rows: &[&str],
    ) -> Result<(), WrongAnswer> {
        let board = format!("boards[{}]", boards.len());
        if height != n {
            return Err(format!("{board} has {}, not {n}", amount(height as u64, "row")).into());
        }
        let mut queens = Vec::new();
        for (row, text) in (self.first..).zip(rows) {
            let malformed = |fault| format!("row {row} of {board} is malformed: {fault}");
            queens.push((self.column)(text, n).map_err(malformed)?);
        }
        if let Some(pair) = first_attack(n, queens.iter().copied().enumerate()) {
            return Err(WrongAnswer::attack(&format!("in {board}, "), queens, pair, self.first));
        }
        match boards.insert(key(&queens), boards.len()) {
            Some(twin) => Err(WrongAnswer {
                queens,
                first: self.first,
                ..format!("{board} is a duplicate of boards[{twin}]").into()
            }),
            None => Ok(()),
        }
    }
}

/// An example for the explanation, if the board is small enough to search.
fn first_missing(boards: &Boards, n: usize) -> Option<Vec<usize>> {
    let mut missing = None;
    let keep_looking = |queens: &[usize]| {
        if !boards.contains_key(&key(queens)) {
            missing = Some(queens.to_vec());
        }
        missing.is_none()
    };
    n_queens::find("bitmask")?.solutions(n, keep_looking).ok()?;
    missing
}
