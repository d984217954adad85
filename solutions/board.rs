//! Keep, for every square, the number of queens that attack it.
//!
//! Placing a queen adds 1 down its column and both diagonals, and taking it back subtracts 1. A
//! count is needed, not a flag, since a square may stay under attack from another queen.
//!
//! ```text
//!     . Q . .
//!     . . . Q     the next queen goes on a 0
//!     0 1 1 2
//!     0 2 0 1
//! ```
//!
//! Time: O(1) to check a square, O(n) to place a queen. Space: O(n^2).

pub const MAX_N: usize = 18;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    Search { n, queens: [0; MAX_N], attacks: [[0; MAX_N]; MAX_N] }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    attacks: [[i8; MAX_N]; MAX_N],
}

impl Search {
    /// Counts the ways to fill `row` and the rows below it.
    fn place(&mut self, row: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
        if row == self.n {
            return visit(&self.queens[..row]).then_some(1);
        }
        let mut total = 0;
        for column in 0..self.n {
            if self.attacks[row][column] == 0 {
                self.queens[row] = column;
                self.add_attacks(row, column, 1);
                total += self.place(row + 1, visit)?;
                self.add_attacks(row, column, -1);
            }
        }
        Some(total)
    }

    /// The rows above are already filled, so only those below need to know.
    fn add_attacks(&mut self, row: usize, column: usize, change: i8) {
        for distance in 1..self.n - row {
            let below = &mut self.attacks[row + distance];
            below[column] += change;
            if column >= distance {
                below[column - distance] += change;
            }
            if column + distance < self.n {
                below[column + distance] += change;
            }
        }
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
