//! Reads the `.param` files of CSPLib's problems 79 and 80:
//!
//! ```text
//! letting n = 4
//! letting blocks = [[1,1], [1,2]]    $ from 1
//! letting init = [[3,2]]             $ the given queens, from 0
//! ```

use super::{Puzzle, MAX_N};
use crate::board::Square;
use crate::wording::shorten;

/// The words of a file, and each bracket, with the line that was reached.
struct Words<'a> {
    rest: &'a str,
    line: usize,
}

pub fn read(text: &str) -> Result<Puzzle, String> {
    // The squares may come before n, so they are read in a second pass.
    let mut words = Words { rest: text, line: 1 };
    while !matches!(words.next(), "n" | "") {}
    let Ok(n @ 1..=MAX_N) = words.next().parse() else {
        return Err(format!(
            "line {}: expected `letting n = N`, with N from 1 to {MAX_N}",
            words.line
        ));
    };
    let (mut puzzle, mut words) = (Puzzle::new(n), Words { rest: text, line: 1 });
    loop {
        match words.next() {
            "" => return Ok(puzzle),
            "language" => words.skip_line(),
            "letting" => match words.next() {
                "n" => words.expect(&n.to_string())?,
                "init" => puzzle.give(words.squares(n, 0)?),
                "blocks" => {
                    words.squares(n, 1)?.into_iter().for_each(|square| puzzle.block(square))
                }
                other => return Err(words.unexpected(other, "n, blocks or init")),
            },
            other => return Err(words.unexpected(other, "`letting`")),
        }
    }
}

impl<'a> Words<'a> {
    /// Empty at the end. Comments, commas, `=` and `be` only stand between words.
    fn next(&mut self) -> &'a str {
        let is_word = |c: char| c.is_alphanumeric() || "_-.".contains(c);
        while let Some(first) = self.rest.chars().next() {
            let word_end = || self.rest.find(|c| !is_word(c)).unwrap_or(self.rest.len());
            let (word, rest) =
                self.rest.split_at(if is_word(first) { word_end() } else { first.len_utf8() });
            self.rest = rest;
            match word {
                "\n" => self.line += 1,
                "$" => self.skip_line(),
                "," | "=" | "be" => {}
                _ if first.is_whitespace() => {}
                _ => return word,
            }
        }
        ""
    }

    fn skip_line(&mut self) {
        self.rest = self.rest.trim_start_matches(|c| c != '\n');
    }

    /// `first` is the number of the first row and column.
    fn squares(&mut self, n: usize, first: usize) -> Result<Vec<Square>, String> {
        self.expect("[")?;
        let mut squares = Vec::new();
        loop {
            match self.next() {
                "]" => return Ok(squares),
                "[" => squares.push((self.coordinate(n, first)?, self.coordinate(n, first)?)),
                other => return Err(self.unexpected(other, "[ or ]")),
            }
            self.expect("]")?;
        }
    }

    fn coordinate(&mut self, n: usize, first: usize) -> Result<usize, String> {
        let word = self.next();
        match word.parse::<usize>() {
            Ok(number) if (first..first + n).contains(&number) => Ok(number - first),
            _ => Err(self.unexpected(
                word,
                &format!("a square on the board, from {first} to {}", first + n - 1),
            )),
        }
    }

    fn expect(&mut self, wanted: &str) -> Result<(), String> {
        match self.next() {
            word if word == wanted => Ok(()),
            word => Err(self.unexpected(word, wanted)),
        }
    }

    fn unexpected(&self, word: &str, wanted: &str) -> String {
        let found =
            if word.is_empty() { "the end".into() } else { format!("'{}'", shorten(word, 30)) };
        format!("line {}: expected {wanted}, not {found}", self.line)
    }
}
