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
