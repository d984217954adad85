//! Lists the solutions of an approach, and counts the queens that it places on the way.
//!
//! An approach's own file only counts. Each macro below is expanded inside such a file, and walks
//! the same tree with that file's own operations. It gives the approach its `Kind`.

/// Is shown each solution, and says whether to go on.
pub type Visit<'a> = &'a mut dyn FnMut(&[usize]) -> bool;

/// What a walk keeps besides the approach's own state.
pub struct Walk<'a> {
    queens: Vec<usize>,
    visit: Visit<'a>,
    placements: u64,
    is_stopped: bool,
}

impl<'a> Walk<'a> {
    /// Runs `search`, and returns how many queens it placed.
    pub fn run(n: usize, visit: Visit<'a>, search: impl FnOnce(&mut Walk)) -> u64 {
        let mut walk = Walk { queens: vec![0; n], visit, placements: 0, is_stopped: false };
        search(&mut walk);
        walk.placements
    }

    /// Notes a queen. False if the visitor has had enough, so that she need not be placed.
    pub fn places(&mut self, row: usize, column: usize) -> bool {
        self.queens[row] = column;
        self.placements += 1;
        !self.is_stopped
    }

    pub fn found(&mut self) {
        self.is_stopped = !(self.visit)(&self.queens);
    }
}

/// For a `Board` that checks one square at a time.
macro_rules! squares {
    () => {{
        fn walk_from(row: usize, board: &mut Board, walk: &mut $crate::walk::Walk) {
            if row == board.n {
                return walk.found();
            }
            for column in 0..board.n {
                if board.is_free(row, column) && walk.places(row, column) {
                    board.put(row, column);
                    walk_from(row + 1, board, walk);
                    board.take_back(row, column);
                }
            }
        }
        $crate::Kind::Lists(|n, visit| {
            $crate::walk::Walk::run(n, visit, |walk| walk_from(0, &mut Board::new(n), walk))
        })
    }};
}

/// Walks with bit masks, where the first row has only the squares `$first_row`.
macro_rules! walk_masks {
    ($n:expr, $first_row:expr, $visit:expr) => {{
        fn walk_from(row: usize, n: usize, masks: Masks, free: u32, walk: &mut $crate::walk::Walk) {
            if row == n {
                return walk.found();
            }
            for column in $crate::walk::columns_of(free) {
                if walk.places(row, column) {
                    let masks = put(1 << column, masks);
                    walk_from(row + 1, n, masks, free_squares(n, masks), walk);
                }
            }
        }
        $crate::walk::Walk::run($n, $visit, |walk| walk_from(0, $n, (0, 0, 0), $first_row, walk))
    }};
}

macro_rules! masks {
    () => {
        $crate::Kind::Lists(|n, visit| $crate::walk::walk_masks!(n, (1 << n) - 1, visit))
    };
}

/// Half of the first row, and each solution with its mirror image.
macro_rules! mirrored {
    () => {
        $crate::Kind::Lists(|n, visit| {
            let mut visit_both = |queens: &[usize]| {
                let image: Vec<usize> = queens.iter().map(|column| n - 1 - column).collect();
                visit(queens) && (queens[0] == image[0] || visit(&image))
            };
            $crate::walk::walk_masks!(n, (1 << n.div_ceil(2)) - 1, &mut visit_both)
        })
    };
}

macro_rules! linked {
    () => {{
        fn walk_from(n: usize, board: &mut Board, walk: &mut $crate::walk::Walk) {
            let Some(line) = board.tightest_line() else { return walk.found() };
            board.cover(line);
            let mut node = board.nodes[line].next;
            while node != line {
                let first = node - node % LINES_OF_SQUARE;
                if walk.places(board.nodes[first].line, board.nodes[first + 1].line - n) {
                    board.put(node);
                    walk_from(n, board, walk);
                    board.take_back(node);
                }
                node = board.nodes[node].next;
            }
            board.uncover(line);
        }
        $crate::Kind::Lists(|n, visit| {
            $crate::walk::Walk::run(n, visit, |walk| walk_from(n, &mut Board::new(n), walk))
        })
    }};
}

/// For the searches that symmetry prunes.
macro_rules! pruned {
    () => {{
        fn placements(search: &Search, row: usize, columns: u32, rising: u32, falling: u32) -> u64 {
            if row == search.n {
                return 0;
            }
            let mut total = 0;
            let free = search.free_squares(row, columns, rising | falling);
            for column in $crate::walk::columns_of(free) {
                let queen = 1 << column;
                let (rising, falling) = ((rising | queen) >> 1, (falling | queen) << 1);
                total += 1 + placements(search, row + 1, columns | queen, rising, falling);
            }
            total
        }
        $crate::Kind::Counts(Some(|n| {
            searches(n).iter().map(|search| placements(search, 0, 0, 0, 0)).sum()
        }))
    }};
}

/// For the colour split. Each way to fill the first few rows of a half ends with one placement.
macro_rules! halves {
    () => {
        $crate::Kind::Counts(Some(|n| {
            let mut total = 0;
            for light in (0..1 << n).filter(|&rows| is_balanced(n, rows) && copies(n, rows) > 0) {
                for (rows, colour) in [(light, LIGHT), (complement(n, light), DARK)] {
                    let rows = rows_to_fill(n, rows, colour);
                    for filled in 1..=rows.len() {
                        place(n, &rows[..filled], 0, 0, 0, &mut |_| total += 1);
                    }
                }
            }
            total
        }))
    };
}

/// For a count that places no single queens.
macro_rules! unwalked {
    () => {
        $crate::Kind::Counts(None)
    };
}

macro_rules! lookup {
    () => {
        $crate::Kind::Lookup
    };
}

pub(crate) use {halves, linked, lookup, masks, mirrored, pruned, squares, unwalked, walk_masks};

/// The bits that are set, from the lowest.
pub fn columns_of(mut squares: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = squares.trailing_zeros() as usize;
        squares &= squares.checked_sub(1)?;
        Some(column)
    })
}
