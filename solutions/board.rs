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
