//! Give every line a number, and keep three lists of the lines that are taken.
//!
//! `column + row` is the same along a rising diagonal, and `column - row` along a falling one.
//! Adding `n` keeps that from going below zero.
//!
//! ```text
//!     column + row     column - row
//!       0  1  2          0  1  2
//!       1  2  3         -1  0  1
//!       2  3  4         -2 -1  0
//! ```
//!
//! Time: three searches of O(n) to check a square, O(1) to place a queen. Space: O(n).

pub const MAX_N: usize = 16;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    let (columns, rising, falling) = (Vec::new(), Vec::new(), Vec::new());
    Search { n, queens: [0; MAX_N], columns, rising, falling }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    columns: Vec<usize>,
    rising: Vec<usize>,
    falling: Vec<usize>,
}

impl Search {
    /// Counts the ways to fill `row` and the rows below it.
    fn place(&mut self, row: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
        if row == self.n {
            return visit(&self.queens[..row]).then_some(1);
        }
        let mut total = 0;
        for column in 0..self.n {
            let (rising, falling) = (column + row, self.n + column - row);
            if !(self.columns.contains(&column)
                || self.rising.contains(&rising)
                || self.falling.contains(&falling))
            {
                self.queens[row] = column;
                self.columns.push(column);
                self.rising.push(rising);
                self.falling.push(falling);
                total += self.place(row + 1, visit)?;
                self.columns.pop();
                self.rising.pop();
                self.falling.pop();
            }
        }
        Some(total)
    }
}

/// Reads n from stdin and prints its count. The same in every approach.
pub fn main() {
    use std::io::{stderr, stdin, stdout, Read, Write};
    let (mut input, mut bytes, mut text) = (stdin().take(4096), [0; 4096], String::new());
    while !text.contains('\n') {
        let Ok(size @ 1..) = input.read(&mut bytes) else { break };
        // Windows may add zero bytes (UTF-16) and a byte-order mark.
        text += &String::from_utf8_lossy(&bytes[..size]).replace('\0', "");
        text = text.trim_start_matches(['\u{FEFF}', '\u{FFFD}']).trim_start().into();
    }
    let Some(n @ 1..=MAX_N) = text.trim().parse().ok().filter(|_| input.limit() > 0) else {
        writeln!(stderr(), "error: {:?} is not one integer from 1 to {MAX_N}", text.trim()).ok();
        std::process::exit(2);
    };
    writeln!(stdout(), "{}", count(n)).unwrap_or_else(|_| std::process::exit(1));
}
