//! Keep the lines in three hash sets, so that a check needs no search.
//!
//! As in lists.rs, `column + row` names a rising diagonal and `column - row` a falling one. The
//! third set has the columns that are still open: looping over it saves most of the lookups.
//!
//! ```text
//!     . Q . .     open columns = {0, 2}
//!     . . . Q     rising       = {1, 4}
//!     . . ? .     falling      = {1, 2}     ? has 2 + 2 = 4, which is taken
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
    // Roomy sets have few collisions, and never grow during the search.
    let empty = || Lines::with_capacity_and_hasher(2 * n, Default::default());
    let (open_columns, rising, falling) = ((0..n as i8).collect(), empty(), empty());
    Search { n, queens: [0; MAX_N], open_columns, rising, falling }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    open_columns: Lines,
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
        // A copy, since the set changes during the loop.
        let mut candidates = [0; MAX_N];
        for (candidate, &column) in candidates.iter_mut().zip(&self.open_columns) {
            *candidate = column;
        }
        for &column in &candidates[..self.n - row] {
            let (rising, falling) = (column + row as i8, column - row as i8);
            if !(self.rising.contains(&rising) || self.falling.contains(&falling)) {
                self.queens[row] = column as usize;
                self.open_columns.remove(&column);
                self.rising.insert(rising);
                self.falling.insert(falling);
                total += self.place(row + 1, visit)?;
                self.open_columns.insert(column);
                self.rising.remove(&rising);
                self.falling.remove(&falling);
            }
        }
        Some(total)
    }
}

type Lines = HashSet<i8, BuildHasherDefault<Multiply>>;

/// Rust's default hash resists hostile keys, and would take most of the time. Ours are harmless.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            // 2^64 divided by the golden ratio: it spreads small keys over all the bits.
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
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
