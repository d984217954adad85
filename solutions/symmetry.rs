//! The search of bitmask.rs, pruned with all eight symmetries of the square.
//!
//! Each edge of the board holds one queen. Turn and flip the board until the one nearest to a
//! corner is on the top edge, `gap` squares from the left. No other edge queen can then be nearer
//! to a corner, which rules out squares before the search starts. With `gap` = 2:
//!
//! ```text
//!     x x Q x x x x
//!     x . . . . . x
//!     . . . . . . .
//!     . . . . . . .
//!     . . . . . . .     both side columns need their queens by this row
//!     x . . . . . x
//!     x x . . . x x
//! ```
//!
//! A solution found so stands for eight, unless edge queens tie for nearest: with t of them, its
//! family is found t times as often, so it stands for 8 / t.
//!
//! Time: about a quarter that of bitmask. Space: O(n).

pub const MAX_N: usize = 20;

/// 8 / t is a whole number of thirds for each t from 1 to 4, so the search counts in thirds.
const THIRDS: u64 = 3;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    if n == 1 {
        // A single square is all four edges at once, and has no other image.
        return Search::new(n, 0).place(0, 0, 0, 0) / (8 * THIRDS);
    }
    let mut total = 0;
    // A queen in the corner stays there when rows and columns are swapped. Break that tie with the
    // next lines in: the queen of row 1 must be nearer to the corner than the queen of column 1.
    for column in 2..n {
        let mut search = Search::new(n, 0);
        search.allowed[1] = 1 << column;
        for row in 2..=column {
            search.allowed[row] &= !(1 << 1);
        }
        total += search.place(0, 0, 0, 0);
    }
    for gap in 1..n / 2 {
        total += Search::new(n, gap).place(0, 0, 0, 0);
    }
    total / THIRDS
}

struct Search {
    n: usize,
    gap: usize,
    /// The first and the last column.
    sides: u32,
    /// For each row, the squares that symmetry leaves, and the one that has the queen.
    allowed: [u32; MAX_N],
    queens: [u32; MAX_N],
}

impl Search {
    fn new(n: usize, gap: usize) -> Search {
        let sides = 1 | (1 << (n - 1));
        let mut allowed = [(1 << n) - 1; MAX_N];
        for near in 0..gap {
            allowed[near] &= !sides;
            allowed[n - 1 - near] &= !sides;
            allowed[n - 1] &= !((1 << near) | (1 << (n - 1 - near)));
        }
        allowed[0] = 1 << gap;
        Search { n, gap, sides, allowed, queens: [0; MAX_N] }
    }

    /// Counts, in thirds, the solutions that the ways to fill `row` and those below stand for.
    fn place(&mut self, row: usize, columns: u32, rising: u32, falling: u32) -> u64 {
        if row == self.n {
            return 8 * THIRDS / self.ties();
        }
        let mut total = 0;
        let mut free = self.allowed[row] & !(columns | rising | falling);
        if row == self.n - 1 - self.gap {
            // The last chance for the side columns.
            match self.sides & !columns {
                0 => {}
                open if open.is_power_of_two() => free &= open,
                _ => return 0,
            }
        }
        while free != 0 {
            let queen = free & free.wrapping_neg(); // The lowest bit that is set.
            free ^= queen;
            self.queens[row] = queen;
            let (rising, falling) = ((rising | queen) >> 1, (falling | queen) << 1);
            total += self.place(row + 1, columns | queen, rising, falling);
        }
        total
    }

    /// How many edge queens are exactly `gap` squares from a corner.
    fn ties(&self) -> u64 {
        if self.gap == 0 {
            return 1; // `count` has broken the corner's tie.
        }
        let (near, far) = (self.gap, self.n - 1 - self.gap);
        let bottom = self.queens[self.n - 1] & ((1 << near) | (1 << far));
        let others = [bottom, self.queens[near] & self.sides, self.queens[far] & self.sides];
        1 + others.iter().filter(|&&queen| queen != 0).count() as u64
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
