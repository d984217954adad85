//! The mistakes that show in the boards that a method returns.

use super::evidence::Evidence;
use super::searches::Board;
use super::{Finding, Kind};
use crate::judge::Run;
use crate::language::Returns;

/// An answer, read without asking that it be right.
#[derive(Default)]
pub struct Listing {
    /// Each row is a string, a number, or the items of a list run together.
    pub boards: Vec<Vec<String>>,
    /// Whether strings or numbers stand where boards should.
    pub is_flat: bool,
    rows_are_lists: bool,
    /// Whether whole rows, or lists, stand where the squares of a row should.
    is_too_deep: bool,
}

pub fn read(answer: &str) -> Option<Listing> {
    let answer = answer.trim().strip_prefix('[')?.strip_suffix(']')?;
    let mut listing = Listing::default();
    let mut depth = 0;
    let mut is_quoted = false;
    let mut row: Option<String> = None;
    let mut quoted_length = 0;
    for character in answer.chars() {
        quoted_length = if is_quoted && character != '"' { quoted_length + 1 } else { 0 };
        if depth > 2 || (depth == 2 && quoted_length > 1) {
            listing.is_too_deep = true;
        }
        match character {
            '"' => {
                is_quoted = !is_quoted;
                row.get_or_insert_default();
            }
            '[' if !is_quoted => {
                depth += 1;
                if depth == 1 {
                    listing.boards.push(Vec::new());
                } else if depth > 1 {
                    listing.rows_are_lists = true;
                }
            }
            ']' | ',' if !is_quoted => {
                if depth == 1 {
                    if let Some(board) = listing.boards.last_mut() {
                        board.extend(row.take());
                    }
                }
                if character == ']' {
                    depth -= 1;
                }
            }
            ' ' if !is_quoted => {}
            _ => row.get_or_insert_default().push(character),
        }
        if depth == 0 && row.is_some() {
            listing.is_flat = true;
        }
    }
    Some(listing)
}

/// What a test is given: a listing for this n, which has at least two solutions.
struct Seen<'a> {
    n: usize,
    listing: &'a Listing,
    /// Whether a row should be a string of `Q` and `.`, and not a number.
    is_drawn: bool,
}

impl Seen<'_> {
    fn every_board(&self, test: impl Fn(&[String]) -> bool) -> bool {
        !self.listing.boards.is_empty() && self.listing.boards.iter().all(|board| test(board))
    }

    fn any_row(&self, test: impl Fn(&str) -> bool) -> bool {
        self.listing.boards.iter().flatten().any(|row| test(row))
    }

    fn are_alike(&self) -> bool {
        self.listing.boards.len() > 1 && self.every_board(|board| board == self.listing.boards[0])
    }

    fn have_alike_rows(&self) -> bool {
        self.every_board(|board| board.len() > 1 && board.iter().all(|row| *row == board[0]))
    }

    /// As `string('.', n)` makes them: as long as the code of '.', and full of the code n.
    fn has_swapped_arguments(&self) -> bool {
        self.any_row(|row| row.len() == usize::from(b'.') && row.contains(char::from(self.n as u8)))
    }

    fn has_queens(&self) -> bool {
        self.any_row(|row| row.contains('Q'))
    }
}

fn is_square(symbol: char) -> bool {
    symbol == 'Q' || symbol == '.'
}

type Test = fn(&Seen) -> bool;

const MISTAKES: &[(&str, Test)] = &[
    (
        "all the boards are alike, as when the one that the search goes on changing is \
         stored: store a copy",
        |seen| {
            seen.are_alike()
                && !seen.any_row(|row| row.contains(['@', ',']))
                && !(seen.have_alike_rows() && seen.has_queens())
        },
    ),
    (
        "no board has a queen: if the boards are copies already, no 'Q' is written to \
         them, or it is removed before the recursive call",
        |seen| {
            seen.is_drawn
                && seen.every_board(|board| {
                    !board.is_empty()
                        && board.iter().all(|row| row.chars().all(|square| square == '.'))
                })
        },
    ),
    (
        "every row of a board is alike, as when the rows are one list: make each row \
         anew, not with [row] * n or fill(row)",
        |seen| seen.is_drawn && seen.has_queens() && seen.have_alike_rows(),
    ),
    (
        "a row has several queens: an old one is never cleared. Put the '.' back after \
         the recursive call, or start each row from dots",
        |seen| {
            !seen.have_alike_rows()
                && seen.any_row(|row| row.len() == seen.n && row.matches('Q').count() > 1)
        },
    ),
    (
        "the last row has no queen: the board is stored a row early, or the loop that \
         draws it ends too soon",
        |seen| {
            let lacks_last = |board: &[String]| match board.get(seen.n - 1) {
                Some(last) => {
                    board.len() == seen.n
                        && seen.is_drawn
                        && !last.contains('Q')
                        && board[0].contains('Q')
                }
                None => board.len() == seen.n - 1,
            };
            seen.every_board(lacks_last)
        },
    ),
    ("each row is a list of characters: join it into one string", |seen| {
        seen.is_drawn && seen.listing.rows_are_lists
    }),
    (
        "a row is a list or an array turned into text, with its commas or as its address: \
         make a string of its characters instead",
        |seen| seen.any_row(|row| row.contains([',', '@'])),
    ),
    (
        "a board has too many rows: its list is not shortened after the recursive call, \
         or not started anew for each solution",
        |seen| seen.listing.boards.iter().any(|board| board.len() > seen.n + 1),
    ),
    ("a row is too long: its text is not started anew, or the queen is added to n dots", |seen| {
        seen.is_drawn && seen.any_row(|row| row.len() > seen.n && row.chars().all(is_square))
    }),
    (
        "a row has 46 characters, which is the code of '.', so the arguments that make it are \
         swapped: write `string(n, '.')`",
        |seen| seen.has_swapped_arguments(),
    ),
    ("the rows have other symbols than 'Q' and '.': set every empty square to '.'", |seen| {
        let is_strange = |row: &str| row.len() >= seen.n && !row.chars().all(is_square);
        seen.is_drawn
            && !seen.has_swapped_arguments()
            && seen.any_row(|row| is_strange(row) && !row.contains([',', '@']))
    }),
    ("each row is the number of a column: draw it as a string of 'Q' and '.'", |seen| {
        seen.is_drawn
            && seen.every_board(|board| {
                board.len() == seen.n
                    && board.iter().all(|row| row.len() == 1 && row != "." && row != "Q")
            })
    }),
    ("the columns count from 0, and the site counts from 1", |seen| {
        let has = |board: &[String], column: usize| board.contains(&column.to_string());
        !seen.is_drawn && seen.every_board(|board| (0..seen.n).all(|column| has(board, column)))
    }),
];

pub fn hints(evidence: &Evidence, runs: &[(Board, Run)]) -> Vec<Finding> {
    let is_drawn = match evidence.problem.method.as_ref().map(|method| method.returns) {
        None | Some(Returns::Count) => return Vec::new(),
        Some(returns) => returns == Returns::Boards,
    };
    // n = 5 is the first with enough boards to show each mistake.
    let Some((board, Run { answer, .. })) = runs.get(4).or(runs.get(3)) else { return Vec::new() };
    let n = board.n as usize;
    let symptoms = causes(answer, n, is_drawn).into_iter().map(|text| Kind::Symptom.says(text));
    symptoms.chain(outer_form(answer, n, is_drawn).map(|text| Kind::Obstacle.says(text))).collect()
}

fn outer_form(answer: &str, n: usize, is_drawn: bool) -> Option<String> {
    let listing = read(answer)?;
    let is_one_row = |board: &Vec<String>| {
        board.len() == n && board.iter().all(|item| item == "Q" || item == ".")
    };
    let found = if listing.is_too_deep || (listing.rows_are_lists && !is_drawn) {
        "it has a level of lists too many, as when a pair of results is returned"
    } else if listing.is_flat {
        "it is a flat list, or has something else beside its boards"
    } else if !listing.boards.is_empty() && listing.boards.iter().all(is_one_row) {
        "it is a list of rows"
    } else {
        return None;
    };
    Some(format!(
        "the result is not a list of boards, each a list with one item for each row: {found}"
    ))
}

pub fn causes(answer: &str, n: usize, is_drawn: bool) -> Vec<String> {
    let Some(listing) = &read(answer) else { return Vec::new() };
    let seen = Seen { n, listing, is_drawn };
    MISTAKES.iter().filter(|(_, test)| test(&seen)).map(|(cause, _)| cause.to_string()).collect()
}
