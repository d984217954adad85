//! An exact search on a board with given queens and blocked squares.
//!
//! Every row and every column, or *line*, needs one queen. Each line keeps its free squares as
//! bits, and the search repeats two steps:
//!
//! 1. A line with one free square gets its queen there. A line with none is a dead end.
//! 2. Otherwise guess a square, in a line that has few. If that fails, rule the square out.
//!
//! ```text
//!     . Q . .     . Q . .     . Q . .     The given queen leaves row 1 a single free square (o).
//!     . . . o     . . . Q     . . . Q     That leaves one to row 2, and so on: this board needs
//!     o . o .     o . . .     Q . . .     no guess at all.
//!     o . o o     o . o .     . . o .
//! ```
//!
//! A line gains weight at each dead end that it causes, and guesses go to the line with the most
//! weight for its free squares. So the search moves to the hard part of the board, and fails early.
//! That rule is the "dom/wdeg" of Boussemart, Hemery, Lecoutre and Sais (2004).
//!
//! Time: exponential at worst, as the problem is NP-complete. Space: O(n^3).

use std::ops::BitAnd;

pub const MAX_N: usize = 64;

/// Row r is line r, and column c is line `MAX_N + c`.
const LINES: usize = 2 * MAX_N;

/// One bad guess can hide an easy placement for hours. So the search first makes this many tries,
/// each of a few dead ends. They differ, because the weights carry over.
const SHORT_TRIES: usize = 60;
const SHORT_TRY: u64 = 50;

/// A row and a column, both from 0.
type Square = (usize, usize);

/// How many placements were found, and the queens as they stood at the end.
type Found = (u64, Vec<usize>);

fn search(n: usize, given: &[Square], is_blocked: impl Fn(Square) -> bool, wanted: u64) -> Found {
    assert!((1..=MAX_N).contains(&n), "n must be from 1 to {}", MAX_N);
    // A given queen needs no more than this: her square is the only one left in her row.
    let is_attacked = |square| given.iter().any(|&queen| queen != square && attacks(queen, square));
    let mut squares = vec![Vec::new(); LINES];
    for square in (0..n).flat_map(|row| (0..n).map(move |column| (row, column))) {
        if !is_blocked(square) && !is_attacked(square) {
            lines_of(square).iter().for_each(|&line| squares[line].push(square));
        }
    }
    // The narrower the sets, the more lines one vector instruction takes.
    match squares.iter().map(Vec::len).max() {
        Some(..=31) => Search::<u32>::run(n, squares, wanted),
        Some(..=63) => Search::<u64>::run(n, squares, wanted),
        _ => Search::<u128>::run(n, squares, wanted),
    }
}

fn attacks((row, column): Square, (other_row, other_column): Square) -> bool {
    let (down, across) = (row.abs_diff(other_row), column.abs_diff(other_column));
    down == 0 || across == 0 || down == across
}

fn lines_of((row, column): Square) -> [usize; 2] {
    [row, MAX_N + column]
}

/// The free squares of a line. Bit i stands for the i-th of those that were free at the start.
/// A line that has its queen is 0.
trait Set: Copy + PartialEq + BitAnd<Output = Self> {
    /// The top bit, which says that the line still needs a queen.
    const OPEN: Self;
    const FILLED: Self;
    fn open_with(squares: u64) -> Self;
    fn first(self) -> usize;
    fn without_first(self) -> Self;
    fn bits(self) -> u32;
}

macro_rules! sets {
    ($($integer:ty),*) => {$(
        impl Set for $integer {
            const OPEN: Self = 1 << (Self::BITS - 1);
            const FILLED: Self = 0;
            fn open_with(squares: u64) -> Self {
                Self::OPEN | squares as Self
            }
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
            fn bits(self) -> u32 {
                self.count_ones()
            }
        }
    )*};
}
sets!(u32, u64, u128);

/// It is copied before each guess, so there is nothing to undo.
type Board<S> = [S; LINES];

enum Step {
    DeadEnd,
    Solved,
    Guess(Square),
}

struct Search<S> {
    /// By line, the squares that its bits stand for.
    squares: Vec<Vec<Square>>,
    /// By square, what a queen there leaves of each line.
    spared: Vec<Board<S>>,
    weights: [f32; LINES],
    queens: Vec<usize>,
    wanted: u64,
    found: u64,
    dead_ends_left: u64,
}

impl<S: Set> Search<S> {
    fn run(n: usize, squares: Vec<Vec<Square>>, wanted: u64) -> Found {
        let board_with = |is_free: &dyn Fn(Square) -> bool| {
            let add = |bits: u64, &square: &Square| (bits << 1) | u64::from(is_free(square));
            std::array::from_fn(|line| match line % MAX_N < n {
                true => S::open_with(squares[line].iter().rev().fold(0, add)),
                false => S::FILLED,
            })
        };
        let board = board_with(&|_| true);
        let mut spared = vec![board; n * n];
        for &queen in squares[..n].iter().flatten() {
            let spared = &mut spared[queen.0 * n + queen.1];
            *spared = board_with(&|square| !attacks(queen, square));
            lines_of(queen).iter().for_each(|&line| spared[line] = S::FILLED);
        }
        let (weights, queens) = ([1.0; LINES], vec![0; n]);
        let mut search =
            Search { squares, spared, weights, queens, wanted, found: 0, dead_ends_left: 0 };
        let short_tries = if wanted == 1 { SHORT_TRIES } else { 0 };
        for patience in (0..short_tries).map(|_| SHORT_TRY).chain([u64::MAX]) {
            search.dead_ends_left = patience;
            if search.solve(board).is_some() || search.found > 0 {
                break;
            }
        }
        (search.found, search.queens)
    }

    /// Finds every way to fill the board. `None` says that it stopped early.
    fn solve(&mut self, mut board: Board<S>) -> Option<()> {
        loop {
            let square = match self.advance_quickly(&mut board) {
                Step::DeadEnd => {
                    self.dead_ends_left -= 1;
                    return (self.dead_ends_left > 0).then_some(());
                }
                Step::Solved => {
                    self.found += 1;
                    return (self.found < self.wanted).then_some(());
                }
                Step::Guess(square) => square,
            };
            let mut guess = board;
            self.place(&mut guess, square);
            self.solve(guess)?;
            self.rule_out(&mut board, square);
        }
    }

    /// `advance`, compiled for wider vectors if the processor has them.
    fn advance_quickly(&mut self, board: &mut Board<S>) -> Step {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            unsafe fn with_avx2<S: Set>(search: &mut Search<S>, board: &mut Board<S>) -> Step {
                search.advance(board)
            }
            // SAFETY: the processor has AVX2.
            return unsafe { with_avx2(self, board) };
        }
        self.advance(board)
    }

    /// Places the queens that are forced, and then picks a guess.
    ///
    /// To find the best line, each line gets a rank with its own number in the low bits. A loop for
    /// the best rank has no branch, and so becomes a few vector instructions.
    #[inline(always)]
    fn advance(&mut self, board: &mut Board<S>) -> Step {
        loop {
            let mut urgent = 0;
            for (line, &free) in (0..LINES as u32).zip(board.iter()) {
                let (has_none, has_one) = (free == S::OPEN, free.without_first() == S::OPEN);
                let urgency = 2 * u32::from(has_none) + u32::from(has_one);
                urgent = urgent.max(urgency * LINES as u32 + line);
            }
            let line = urgent as usize % LINES;
            match urgent as usize / LINES {
                0 => break,
                1 => self.place(board, self.squares[line][board[line].first()]),
                _ => {
                    self.weights[line] += 1.0;
                    return Step::DeadEnd;
                }
            }
        }
        let mut best = 0;
        for (line, &free) in board.iter().enumerate() {
            // A filled line gets a negative score. The bits of a positive one sort as it does.
            let score = self.weights[line] / (free.bits() as i32 - 1) as f32;
            best = best.max((score.to_bits() as i32 & -(LINES as i32)) + line as i32);
        }
        let line = best as usize % LINES;
        match best {
            0 => Step::Solved,
            _ => Step::Guess(self.squares[line][board[line].first()]),
        }
    }

    #[inline(always)]
    fn place(&mut self, board: &mut Board<S>, (row, column): Square) {
        self.queens[row] = column;
        let spared = &self.spared[row * self.queens.len() + column];
        for (free, &spared) in board.iter_mut().zip(spared) {
            *free = *free & spared;
        }
    }

    fn rule_out(&self, board: &mut Board<S>, square: Square) {
        for line in lines_of(square) {
            let bit = self.squares[line].iter().take_while(|&&other| other != square).count();
            board[line] = board[line] & S::open_with(!(1 << bit));
        }
    }
}

// ---- Counting ----

/// Counts the placements. Panics unless `n` is in `1..=MAX_N`.
pub fn count(n: usize, given: &[Square], is_blocked: impl Fn(Square) -> bool) -> u64 {
    search(n, given, is_blocked, u64::MAX).0
}

// ---- Finding one ----

/// The column of each row's queen, or `None` if there is no placement.
/// Panics unless `n` is in `1..=MAX_N`.
pub fn find(n: usize, given: &[Square], is_blocked: impl Fn(Square) -> bool) -> Option<Vec<usize>> {
    let (found, queens) = search(n, given, is_blocked, 1);
    (found > 0).then_some(queens)
}
