//! Keep the attacked squares of the current row as bits, and find all the free ones at once.
//!
//! Bit c stands for column c. One row down, a diagonal has moved one column, which is a shift.
//! The masks are passed by value, so there is nothing to undo.
//!
//! ```text
//!     . Q . .     columns  . x . .
//!                 rising   x . . .     moves toward column 0
//!                 falling  . . x .     moves away from it
//!                 free     . . . o     the only square to try in the second row
//! ```
//!
//! Time: O(1) to place a queen, and attacked squares are never looked at. Space: O(n).

pub const MAX_N: usize = 20;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    Search { n, queens: [0; MAX_N], whole_row: (1 << n) - 1 }.place(0, 0, 0, 0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    whole_row: u32,
}

impl Search {
    /// Counts the ways to fill `row` and the rows below it.
    fn place(
        &mut self,
        row: usize,
        columns: u32,
        rising: u32,
        falling: u32,
        visit: &mut impl FnMut(&[usize]) -> bool,
    ) -> Option<u64> {
        if row == self.n {
            return visit(&self.queens[..row]).then_some(1);
        }
        let mut total = 0;
        let mut free = self.whole_row & !(columns | rising | falling);
        while free != 0 {
            let queen = free & free.wrapping_neg(); // The lowest bit that is set.
            free ^= queen;
            self.queens[row] = queen.trailing_zeros() as usize;
            let (rising, falling) = ((rising | queen) >> 1, (falling | queen) << 1);
            total += self.place(row + 1, columns | queen, rising, falling, visit)?;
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
