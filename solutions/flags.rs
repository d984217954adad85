//! Keep one boolean for each column and each diagonal.
//!
//! The numbers of the lines are small, so they can index an array and need no hashing. Adding `n`
//! keeps `column - row` from going below zero.
//!
//! ```text
//!     . Q . .     index    0 1 2 3 4 5 6 7
//!     . . . Q     columns  . x . x
//!                 rising   . x . . x . . .     column + row
//!                 falling  . . . . . x x .     n + column - row
//! ```
//!
//! Time: O(1) to check a square or place a queen. Space: O(n).

pub const MAX_N: usize = 18;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    let (columns, diagonals) = ([false; MAX_N], [false; 2 * MAX_N]);
    Search { n, queens: [0; MAX_N], columns, rising: diagonals, falling: diagonals }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    columns: [bool; MAX_N],
    rising: [bool; 2 * MAX_N],
    falling: [bool; 2 * MAX_N],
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
            // `|` reads all three flags, which is cheaper than the extra branches of `||`.
            if !(self.columns[column] | self.rising[rising] | self.falling[falling]) {
                self.queens[row] = column;
                self.columns[column] = true;
                self.rising[rising] = true;
                self.falling[falling] = true;
                total += self.place(row + 1, visit)?;
                self.columns[column] = false;
                self.rising[rising] = false;
                self.falling[falling] = false;
            }
        }
        Some(total)
    }
}

/// Reads n from stdin and prints its count. The same in every approach.
pub fn main() {
    use std::io::{stderr, stdin, stdout, Read, Write};
    let (mut input, mut size, mut text) = ([0; 4096], 0, String::new());
    // Reading ends with the first line of text, so Enter is enough at a terminal.
    while size < input.len() && !text.trim_start().contains('\n') {
        let Ok(more @ 1..) = stdin().read(&mut input[size..]) else { break };
        size += more;
        // Without its byte-order mark and its zero bytes, UTF-16 reads as ASCII.
        let bytes = input[..size].iter().skip_while(|byte| b"\xEF\xBB\xBF\xFE\xFF".contains(byte));
        text = bytes.filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
    }
    let cause = match text.trim().parse::<i128>() {
        _ if size == input.len() => "is too long",
        Ok(n) if (1..=MAX_N as i128).contains(&n) => {
            std::process::exit(writeln!(stdout(), "{}", count(n as usize)).map_or(1, |()| 0))
        }
        _ if text.trim().is_empty() => "is empty",
        _ if text.split_whitespace().count() > 1 => "has more than one value",
        Err(error) if *error.kind() == std::num::IntErrorKind::InvalidDigit => "is not an integer",
        _ => "is out of range",
    };
    writeln!(stderr(), "error: the input {cause}; expected one integer from 1 to {MAX_N}").ok();
    std::process::exit(2);
}
