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
//! Only the k rows and columns without a given queen take part, so n may be as large as it likes.
//!
//! Time: exponential in k at worst, as the problem is NP-complete. Space: O(n + k^3).

use std::collections::HashMap;
use std::ops::BitAnd;

/// How many rows may be without a given queen.
pub const MOST_OPEN_ROWS: usize = 128;

/// One bad guess can hide an easy solution for hours. So the search first makes this many tries,
/// each of a few dead ends. They differ, because the weights carry over.
const SHORT_TRIES: usize = 60;
const SHORT_TRY: u64 = 50;

/// A row and a column, both from 0.
type Square = (usize, usize);

/// How many solutions were found, and the queens that the search had placed at its end.
type Found = (u64, Vec<Square>);

/// A square that is free at the start.
#[derive(Clone, Copy)]
struct Candidate {
    square: Square,
    /// Which of the open rows and of the open columns it is in.
    open: [usize; 2],
}

/// Stops once it has found `wanted` solutions. It calls `step` before each guess.
fn search(
    n: usize,
    given: &[Square],
    is_blocked: impl Fn(Square) -> bool,
    wanted: u64,
    step: &dyn Fn(),
) -> Found {
    let mut is_taken = vec![false; 6 * n];
    for &queen in given {
        if is_blocked(queen) || lines_through(n, queen).iter().any(|&line| is_taken[line]) {
            return (0, Vec::new());
        }
        for line in lines_through(n, queen) {
            is_taken[line] = true;
        }
    }
    let rows: Vec<usize> = (0..n).filter(|&row| !is_taken[row]).collect();
    let columns: Vec<usize> = (0..n).filter(|&column| !is_taken[n + column]).collect();
    assert!(rows.len() <= MOST_OPEN_ROWS, "at most {} rows may be open", MOST_OPEN_ROWS);

    let (mut candidates, mut sizes) = (Vec::new(), [[0; MOST_OPEN_ROWS]; 2]);
    for (open_row, &row) in rows.iter().enumerate() {
        for (open_column, &column) in columns.iter().enumerate() {
            let square = (row, column);
            if !is_blocked(square) && !lines_through(n, square).iter().any(|&line| is_taken[line]) {
                candidates.push(Candidate { square, open: [open_row, open_column] });
                sizes[0][open_row] += 1;
                sizes[1][open_column] += 1;
            }
        }
    }
    // The fewer and the narrower the sets, the fewer vector instructions a step takes.
    let run = match (rows.len(), sizes.iter().flatten().max()) {
        (..=31, _) => Search::<u32, 64>::run,
        (..=64, Some(..=31)) => Search::<u32, 128>::run,
        (..=64, Some(..=63)) => Search::<u64, 128>::run,
        (_, Some(..=31)) => Search::<u32, 256>::run,
        (_, Some(..=63)) => Search::<u64, 256>::run,
        _ => Search::<Wide, 256>::run,
    };
    run(n, rows.len(), candidates, wanted, step)
}

/// Numbers the rows, the columns and both kinds of diagonal, one after another.
fn lines_through(n: usize, (row, column): Square) -> [usize; 4] {
    [row, n + column, 2 * n + row + column, 5 * n + row - column]
}

/// The free squares of a line. Bit i stands for the i-th of those that were free at the start.
/// One more bit says that the line still needs a queen, so a line that has her is all zeros.
trait BitSet: Copy + PartialEq + BitAnd<Output = Self> {
    const OPEN: Self;
    const FILLED: Self;
    fn with(self, bit: usize) -> Self;
    fn without(self, bit: usize) -> Self;
    fn first(self) -> usize;
    fn without_first(self) -> Self;
    /// How many squares it has, or -1 if it is filled.
    fn size(self) -> i32;
}

macro_rules! sets {
    ($($integer:ty),*) => {$(
        impl BitSet for $integer {
            const OPEN: Self = 1 << (Self::BITS - 1);
            const FILLED: Self = 0;
            fn with(self, bit: usize) -> Self {
                self | (1 << bit)
            }
            fn without(self, bit: usize) -> Self {
                self & !(1 << bit)
            }
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
            fn size(self) -> i32 {
                self.count_ones() as i32 - 1
            }
        }
    )*};
}
sets!(u32, u64);

/// 128 squares leave no bit of an integer to spare, so whether the line is open stands apart.
#[derive(Clone, Copy, PartialEq)]
struct Wide(u128, bool);

impl BitAnd for Wide {
    type Output = Wide;
    fn bitand(self, other: Wide) -> Wide {
        Wide(self.0 & other.0, self.1 && other.1)
    }
}

impl BitSet for Wide {
    const OPEN: Wide = Wide(0, true);
    const FILLED: Wide = Wide(0, false);
    fn with(self, bit: usize) -> Wide {
        Wide(self.0 | (1 << bit), self.1)
    }
    fn without(self, bit: usize) -> Wide {
        Wide(self.0 & !(1 << bit), self.1)
    }
    fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }
    fn without_first(self) -> Wide {
        Wide(self.0 & self.0.wrapping_sub(1), self.1 && self.0 != 0)
    }
    fn size(self) -> i32 {
        self.0.count_ones() as i32 - i32::from(!self.1)
    }
}

enum Step {
    DeadEnd,
    Solved,
    /// A candidate, by its number.
    Guess(usize),
}

/// A board is a set for each line: the open rows in its first half, and the columns in its second.
/// It is copied before each guess, so there is nothing to undo.
struct Search<S, const LINES: usize> {
    /// By line, the candidates that its bits stand for.
    members: Vec<Vec<usize>>,
    /// By candidate, its two lines, each with its bit there.
    places: Vec<[(usize, usize); 2]>,
    /// By candidate, what a queen there leaves of each line.
    spared: Vec<[S; LINES]>,
    weights: [f32; LINES],
    /// By open row, the candidate that has its queen.
    queens: Vec<usize>,
    wanted: u64,
    found: u64,
    dead_ends_left: u64,
}

impl<S: BitSet, const LINES: usize> Search<S, LINES> {
    fn run(
        n: usize,
        open_rows: usize,
        candidates: Vec<Candidate>,
        wanted: u64,
        step: &dyn Fn(),
    ) -> Found {
        let mut board = [S::FILLED; LINES];
        board[..open_rows].fill(S::OPEN);
        board[LINES / 2..][..open_rows].fill(S::OPEN);
        let (mut members, mut places) = (vec![Vec::new(); LINES], Vec::new());
        let mut on_line: HashMap<usize, Vec<usize>> = HashMap::new();
        for (number, candidate) in candidates.iter().enumerate() {
            let lines = [candidate.open[0], LINES / 2 + candidate.open[1]];
            places.push(lines.map(|line| (line, members[line].len())));
            for (line, bit) in places[number] {
                board[line] = board[line].with(bit);
                members[line].push(number);
            }
            for line in lines_through(n, candidate.square) {
                on_line.entry(line).or_default().push(number);
            }
        }
        let mut spared = vec![board; candidates.len()];
        for (number, candidate) in candidates.iter().enumerate() {
            for line in lines_through(n, candidate.square) {
                for &attacked in &on_line[&line] {
                    rule_out(&mut spared[number], places[attacked]);
                }
            }
            for (line, _) in places[number] {
                spared[number][line] = S::FILLED;
            }
        }

        let (weights, queens) = ([1.0; LINES], vec![0; open_rows]);
        let mut search = Search {
            members,
            places,
            spared,
            weights,
            queens,
            wanted,
            found: 0,
            dead_ends_left: 0,
        };
        let short_tries = if wanted == 1 { SHORT_TRIES } else { 0 };
        for patience in (0..short_tries).map(|_| SHORT_TRY).chain([u64::MAX]) {
            search.dead_ends_left = patience;
            if search.solve(board, step).is_some() || search.found > 0 {
                break;
            }
        }
        let queens = search.queens.iter().filter_map(|&number| candidates.get(number));
        (search.found, queens.map(|candidate| candidate.square).collect())
    }

    /// Finds every way to fill the board. `None` says that it stopped early.
    fn solve(&mut self, mut board: [S; LINES], step: &dyn Fn()) -> Option<()> {
        loop {
            let candidate = match self.advance_quickly(&mut board) {
                Step::DeadEnd => {
                    self.dead_ends_left -= 1;
                    return (self.dead_ends_left > 0).then_some(());
                }
                Step::Solved => {
                    self.found += 1;
                    return (self.found < self.wanted).then_some(());
                }
                Step::Guess(candidate) => candidate,
            };
            step();
            let mut guess = board;
            self.place(&mut guess, candidate);
            self.solve(guess, step)?;
            rule_out(&mut board, self.places[candidate]);
        }
    }

    /// `advance`, compiled for wider vectors if the processor has them.
    fn advance_quickly(&mut self, board: &mut [S; LINES]) -> Step {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            unsafe fn with_avx2<S: BitSet, const LINES: usize>(
                search: &mut Search<S, LINES>,
                board: &mut [S; LINES],
            ) -> Step {
                search.advance(board)
            }
            // SAFETY: the processor has AVX2.
            return unsafe { with_avx2(self, board) };
        }
        self.advance(board)
    }

    /// Places the queens that are forced, and then picks a guess.
    ///
    /// Both steps look for the best line. A loop that remembers where it saw the largest value has
    /// a branch, while a loop for the largest value alone becomes a few vector instructions. So
    /// each line gets a rank, `value * LINES + line`, and the largest rank tells both.
    #[inline(always)]
    fn advance(&mut self, board: &mut [S; LINES]) -> Step {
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
                1 => self.place(board, self.members[line][board[line].first()]),
                _ => {
                    self.weights[line] += 1.0;
                    return Step::DeadEnd;
                }
            }
        }
        let mut best = 0;
        for (line, &free) in board.iter().enumerate() {
            let score = self.weights[line] / free.size() as f32;
            // A float is stored as its sign, its exponent and its digits, in that order. So read
            // as integers, positive floats sort as before, and a filled line's is still negative.
            // The lowest digits hardly matter, and make way for the line.
            let value = score.to_bits() as i32 & !(LINES as i32 - 1);
            best = best.max(value + line as i32);
        }
        let line = best as usize % LINES;
        match best {
            0 => Step::Solved,
            _ => Step::Guess(self.members[line][board[line].first()]),
        }
    }

    #[inline(always)]
    fn place(&mut self, board: &mut [S; LINES], candidate: usize) {
        let [(open_row, _), _] = self.places[candidate];
        self.queens[open_row] = candidate;
        for (free, &spared) in board.iter_mut().zip(&self.spared[candidate]) {
            *free = *free & spared;
        }
    }
}

/// Takes a square out of its row and its column.
fn rule_out<S: BitSet>(board: &mut [S], places: [(usize, usize); 2]) {
    for (line, bit) in places {
        board[line] = board[line].without(bit);
    }
}

// ---- Counting ----

/// Counts the solutions.
/// The given queens are distinct, on the board, and leave at most `MOST_OPEN_ROWS` rows open.
pub fn count(n: usize, given: &[Square], is_blocked: impl Fn(Square) -> bool) -> u64 {
    search(n, given, is_blocked, u64::MAX, &|| {}).0
}

// ---- Finding one ----

/// The column of each row's queen, or `None` if there is no solution.
/// The given queens are distinct, on the board, and leave at most `MOST_OPEN_ROWS` rows open.
pub fn find(n: usize, given: &[Square], is_blocked: impl Fn(Square) -> bool) -> Option<Vec<usize>> {
    find_in_steps(n, given, is_blocked, &|| {})
}

/// The same, with a call to `step` before each guess.
pub fn find_in_steps(
    n: usize,
    given: &[Square],
    is_blocked: impl Fn(Square) -> bool,
    step: &dyn Fn(),
) -> Option<Vec<usize>> {
    let (found, placed) = search(n, given, is_blocked, 1, step);
    let mut queens = vec![0; n];
    for &(row, column) in given.iter().chain(&placed) {
        queens[row] = column;
    }
    (found > 0).then_some(queens)
}
