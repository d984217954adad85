//! Keep only the column of each earlier queen, and check a square against each of them.
//!
//! Two queens share a diagonal when they are as many columns apart as rows, so no board is needed.
//!
//! ```text
//!     . Q . .     queens = [1, 3]
//!     . . . Q
//!     . . ? .     1 row and 1 column from the second queen: attacked
//! ```
//!
//! Time: one pass of O(n) to check a square, O(1) to place a queen. Space: O(n).

pub const MAX_N: usize = 18;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    Search { n, queens: [0; MAX_N] }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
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
                total += self.place(row + 1, visit)?;
            }
        }
        Some(total)
    }

    fn is_free(&self, row: usize, column: usize) -> bool {
        self.queens[..row].iter().enumerate().all(|(queen_row, &queen_column)| {
            let columns_apart = column.abs_diff(queen_column);
            columns_apart != 0 && columns_apart != row - queen_row
        })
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
