//! Mark the queens on a board, and check a square by looking for one that attacks it.
//!
//! Rows are filled from the top, so an attacker can only be above: straight up, or on one of the
//! two diagonals.
//!
//! ```text
//!     . Q | .
//!     \ . | Q     three walks from the square marked ?
//!     . \ | /
//!     . . ? .
//! ```
//!
//! Time: three walks of O(n) to check a square, O(1) to place a queen. Space: O(n^2).

pub const MAX_N: usize = 18;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    Search { n, queens: [0; MAX_N], has_queen: [[false; MAX_N]; MAX_N] }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    has_queen: [[bool; MAX_N]; MAX_N],
}

impl Search {
    /// Counts the ways to fill `row` and the rows below it.
    fn place(&mut self, row: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
        if row == self.n {
            return visit(&self.queens[..row]).then_some(1);
        }
        let mut total = 0;
        for column in 0..self.n {
            if self.is_free(row, column) {
                self.queens[row] = column;
                self.has_queen[row][column] = true;
                total += self.place(row + 1, visit)?;
                self.has_queen[row][column] = false;
            }
        }
        Some(total)
    }

    fn is_free(&self, row: usize, column: usize) -> bool {
        let rows_above = || self.has_queen[..row].iter().rev();
        !(rows_above().any(|above| above[column])
            || rows_above().zip((0..column).rev()).any(|(above, left)| above[left])
            || rows_above().zip(column + 1..self.n).any(|(above, right)| above[right]))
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
