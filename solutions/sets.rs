//! Keep the lines in three hash sets, so that a check needs no search.
//!
//! As in lists.rs, `column + row` names a rising diagonal and `n + column - row` a falling one.
//!
//! ```text
//!     . Q . .     columns = {1, 3}
//!     . . . Q     rising  = {1, 4}
//!     . . ? .     falling = {5, 6}     ? has 2 + 2 = 4, which is taken
//! ```
//!
//! Time: O(1) expected to check a square or place a queen, with a large constant. Space: O(n).

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

pub const MAX_N: usize = 18;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    let (columns, rising, falling) = (Lines::default(), Lines::default(), Lines::default());
    Search { n, queens: [0; MAX_N], columns, rising, falling }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    columns: Lines,
    rising: Lines,
    falling: Lines,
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
                self.columns.insert(column);
                self.rising.insert(rising);
                self.falling.insert(falling);
                total += self.place(row + 1, visit)?;
                self.columns.remove(&column);
                self.rising.remove(&rising);
                self.falling.remove(&falling);
            }
        }
        Some(total)
    }
}

type Lines = HashSet<usize, BuildHasherDefault<Multiply>>;

/// Rust's default hash resists hostile keys, and would take most of the time. Ours are harmless.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    fn write_usize(&mut self, key: usize) {
        // 2^64 divided by the golden ratio: it spreads small keys over all the bits.
        self.0 = (self.0 ^ key as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0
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
