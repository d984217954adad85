//! The search of bitmask.rs on half of the first row: every solution has a mirror image.
//!
//! ```text
//!     . Q . .     . . Q .
//!     . . . Q     Q . . .     find the left one, and get the right one free
//!     Q . . .     . . . Q
//!     . . Q .     . Q . .
//! ```
//!
//! An odd board also has a middle column. A first queen there is its own mirror image, so what is
//! found below it is counted once. That covers n = 1 too.
//!
//! Time: half that of bitmask. Space: O(n).

pub const MAX_N: usize = 20;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    let mut search = Search { n, queens: [0; MAX_N], whole_row: (1 << n) - 1 };
    let mut total = 0;
    for column in 0..n.div_ceil(2) {
        let has_image = column != n - 1 - column;
        let mut visit_both = |queens: &[usize]| {
            let mut image = [0; MAX_N];
            for (mirrored, column) in image.iter_mut().zip(queens) {
                *mirrored = n - 1 - column;
            }
            visit(queens) && (!has_image || visit(&image[..n]))
        };
        search.queens[0] = column;
        let queen = 1 << column;
        let found = search.place(1, queen, queen >> 1, queen << 1, &mut visit_both)?;
        total += if has_image { 2 * found } else { found };
    }
    Some(total)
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
