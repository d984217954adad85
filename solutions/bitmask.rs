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
