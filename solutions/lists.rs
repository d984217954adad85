//! Give every line a number, and keep three lists of the lines that are taken.
//!
//! `column + row` is the same along a rising diagonal, and `column - row` along a falling one.
//!
//! ```text
//!     column + row     column - row
//!       0  1  2          0  1  2
//!       1  2  3         -1  0  1
//!       2  3  4         -2 -1  0
//! ```
//!
//! Time: three searches of O(n) to check a square, O(1) to place a queen. Space: O(n).

pub const MAX_N: usize = 16;

/// Counts the solutions. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize) -> u64 {
    solutions(n, &mut |_| true).expect("nothing stops the search")
}

/// Shows `visit` each solution, as the column of each row's queen, and counts them.
/// Stops with `None` as soon as `visit` returns false.
pub fn solutions(n: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    let empty = List { lines: [UNUSED; MAX_N], length: 0 };
    Search { n, queens: [0; MAX_N], columns: empty, rising: empty, falling: empty }.place(0, visit)
}

struct Search {
    n: usize,
    queens: [usize; MAX_N],
    columns: List,
    rising: List,
    falling: List,
}

impl Search {
    /// Counts the ways to fill `row` and the rows below it.
    fn place(&mut self, row: usize, visit: &mut impl FnMut(&[usize]) -> bool) -> Option<u64> {
        if row == self.n {
            return visit(&self.queens[..row]).then_some(1);
        }
        let mut total = 0;
        for column in 0..self.n {
            let (rising, falling) = (column as i8 + row as i8, column as i8 - row as i8);
            // `|` searches all three lists, which is cheaper than the extra branches of `||`.
            if !(self.columns.contains(column as i8)
                | self.rising.contains(rising)
                | self.falling.contains(falling))
            {
                self.queens[row] = column;
                self.columns.push(column as i8);
                self.rising.push(rising);
                self.falling.push(falling);
                total += self.place(row + 1, visit)?;
                self.columns.pop();
                self.rising.pop();
                self.falling.pop();
            }
        }
        Some(total)
    }
}

/// No line has this number.
const UNUSED: u8 = 100;

#[derive(Clone, Copy)]
struct List {
    lines: [u8; MAX_N],
    length: usize,
}

impl List {
    /// Compares every slot, eight to a machine word. That is much faster than stopping at a match,
    /// which the processor cannot predict.
    fn contains(&self, line: i8) -> bool {
        let in_every_byte = |byte: u8| u128::from_ne_bytes([byte; MAX_N]);
        let lines = u128::from_ne_bytes(self.lines);
        let differences = lines ^ in_every_byte(line as u8);
        // A match leaves a zero byte, and only a zero byte gains its top bit when 1 is subtracted.
        differences.wrapping_sub(in_every_byte(1)) & !differences & in_every_byte(0x80) != 0
    }

    fn push(&mut self, line: i8) {
        self.lines[self.length] = line as u8;
        self.length += 1;
    }

    fn pop(&mut self) {
        self.length -= 1;
        self.lines[self.length] = UNUSED;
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
