//! The usual searches, each open to a few kinds of slip. The catalogue makes its faulty ones here.

/// A larger board would take too long with the worst of the slips.
pub const LARGEST: i32 = 8;

#[derive(Clone, Copy)]
pub struct Board {
    pub n: i32,
    /// Both are n, unless a loop has the wrong end.
    pub rows: i32,
    pub columns: i32,
    /// Bit `8 * row + column`.
    pub blocked: u64,
}

impl Board {
    pub fn empty(n: i32) -> Board {
        Board { n, rows: n, columns: n, blocked: 0 }
    }

    /// The same board, with more squares blocked.
    pub fn without(mut self, is_lost: impl Fn(i32, i32) -> bool) -> Board {
        for square in 0..64 {
            if is_lost(square / 8, square % 8) {
                self.blocked |= 1 << square;
            }
        }
        self
    }

    pub fn is_open(self, row: i32, column: i32) -> bool {
        row >= 8 || column >= 8 || (self.blocked >> (8 * row + column)) & 1 == 0
    }
}

/// An earlier queen, and the square that is checked against her.
#[derive(Clone, Copy)]
pub struct Pair {
    pub queen_row: i32,
    pub queen_column: i32,
    pub row: i32,
    pub column: i32,
    /// From the queen to the square.
    pub down: i32,
    pub right: i32,
}

impl Pair {
    pub fn shares_column(self) -> bool {
        self.right == 0
    }

    pub fn shares_diagonal(self) -> bool {
        self.right.abs() == self.down
    }

    pub fn attacks(self) -> bool {
        self.shares_column() || self.shares_diagonal()
    }
}

/// What can go wrong in the loop over the columns.
#[derive(Clone, Copy, PartialEq)]
pub enum Loop {
    Right,
    EndsAfterFirstChild,
    KeepsLastChild,
    EndsAtAttackedSquare,
    CountsEveryQueen,
    CountsDeadEnds,
}

/// The search that keeps each queen's column, and checks a square against each of them.
pub fn positions(board: Board, slip: Loop, attacks: &dyn Fn(Pair) -> bool, queens: &[i32]) -> u64 {
    let row = queens.len() as i32;
    if row == board.rows {
        return u64::from(slip != Loop::CountsEveryQueen);
    }
    let mut total = 0;
    for column in (0..board.columns).filter(|&column| board.is_open(row, column)) {
        let is_attacked = (0..).zip(queens).any(|(queen_row, &queen_column)| {
            let down = row - queen_row;
            let right = column - queen_column;
            attacks(Pair { queen_row, queen_column, row, column, down, right })
        });
        if is_attacked && slip == Loop::EndsAtAttackedSquare {
            break;
        } else if is_attacked {
            continue;
        }
        let found = positions(board, slip, attacks, &[queens, &[column]].concat());
        match slip {
            Loop::EndsAfterFirstChild => return found,
            Loop::KeepsLastChild => total = found,
            Loop::CountsEveryQueen => total += found + 1,
            _ => total += found,
        }
    }
    total.max(u64::from(slip == Loop::CountsDeadEnds))
}

/// The same search on an array that keeps what earlier branches left in it. Its check is given
/// the column, where the row is meant.
pub fn checking_row_column(board: Board, queens: &mut [i32], row: usize) -> u64 {
    if row == queens.len() {
        return 1;
    }
    let mut total = 0;
    for column in (0..queens.len()).filter(|&column| board.is_open(row as i32, column as i32)) {
        queens[row] = column as i32;
        let apart = |other: usize| queens[other].abs_diff(queens[column]) as usize;
        if (0..column).all(|other| apart(other) != 0 && apart(other) != column - other) {
            total += checking_row_column(board, queens, row + 1);
        }
    }
    total
}

/// A flag of one of several arrays: the array, and the index.
pub type Flag = (usize, i32);
/// From n, a row and a column.
pub type Flags<'a> = &'a dyn Fn(i32, i32, i32) -> Vec<Flag>;

/// The search that marks what a queen attacks: in arrays, in sets, or on a board.
#[derive(Clone, Copy)]
pub struct Marks<'a> {
    pub checked: Flags<'a>,
    pub marked: Flags<'a>,
    pub cleared: Flags<'a>,
    pub is_attacked: fn(&[bool]) -> bool,
    /// Whether the marks are cleared for an attacked square too.
    pub always_clears: bool,
    /// From the row and the column.
    pub next_row: fn(i32, i32) -> i32,
}

/// The column, and the rising and the falling diagonal.
pub fn lines(n: i32, row: i32, column: i32) -> Vec<Flag> {
    vec![(0, column), (1, row + column), (2, row - column + n - 1)]
}

impl<'a> Marks<'a> {
    pub fn using(flags: Flags<'a>) -> Marks<'a> {
        Marks {
            checked: flags,
            marked: flags,
            cleared: flags,
            is_attacked: |flags| flags.contains(&true),
            always_clears: false,
            next_row: |row, _| row + 1,
        }
    }

    pub fn count(self, board: Board) -> u64 {
        self.place(board, 0, &mut [0; LARGEST as usize])
    }

    fn place(self, board: Board, row: i32, arrays: &mut [u64; LARGEST as usize]) -> u64 {
        if row == board.n {
            return 1;
        }
        // A negative index gets a bit of its own, as it would in a set.
        let bit = |index: i32| 1 << (index + 16);
        let mut total = 0;
        for column in (0..board.n).filter(|&column| board.is_open(row, column)) {
            let checked = (self.checked)(board.n, row, column).into_iter();
            let seen: Vec<bool> =
                checked.map(|(array, index)| arrays[array] & bit(index) != 0).collect();
            let is_free = !(self.is_attacked)(&seen);
            if is_free {
                for (array, index) in (self.marked)(board.n, row, column) {
                    arrays[array] |= bit(index);
                }
                total += self.place(board, (self.next_row)(row, column), arrays);
            }
            if is_free || self.always_clears {
                for (array, index) in (self.cleared)(board.n, row, column) {
                    arrays[array] &= !bit(index);
                }
            }
        }
        total
    }
}

/// The squares that a queen attacks, each as a flag of its row's array.
pub fn attacked_squares(n: i32, row: i32, column: i32, rows: std::ops::Range<i32>) -> Vec<Flag> {
    let mut squares = Vec::new();
    for other in rows {
        let apart = (other - row).abs();
        for attacked in [column - apart, column, column + apart] {
            if (0..n).contains(&attacked) {
                squares.push((other as usize, attacked));
            }
        }
    }
    squares
}

/// The columns that the queens above attack in this row, as bits.
#[derive(Clone, Copy, Default)]
pub struct Masks {
    pub columns: u64,
    pub left: u64,
    pub right: u64,
}

/// The search with bit masks.
#[derive(Clone, Copy)]
pub struct Masking {
    pub taken: fn(Masks) -> u64,
    /// Whether the loop changes its own masks into those of the next row.
    pub changes_columns: bool,
    pub changes_diagonals: bool,
    /// Whether the base case is a full mask of columns, and not row n.
    pub ends_when_full: bool,
}

impl Masking {
    pub const RIGHT: Masking = Masking {
        taken: |masks| masks.columns | masks.left | masks.right,
        changes_columns: false,
        changes_diagonals: false,
        ends_when_full: false,
    };

    pub fn count(self, board: Board) -> u64 {
        self.place(board, 0, Masks::default())
    }

    fn place(self, board: Board, row: i32, mut masks: Masks) -> u64 {
        let is_full = masks.columns == (1 << board.n) - 1;
        if row == board.n || (self.ends_when_full && is_full) {
            return 1;
        }
        let taken = (self.taken)(masks);
        let mut total = 0;
        for column in (0..board.n).filter(|&column| board.is_open(row, column)) {
            let queen = 1 << column;
            if taken & queen == 0 {
                let next = Masks {
                    columns: masks.columns | queen,
                    left: (masks.left | queen) << 1,
                    right: (masks.right | queen) >> 1,
                };
                total += self.place(board, row + 1, next);
                if self.changes_columns {
                    masks.columns = next.columns;
                }
                if self.changes_diagonals {
                    masks = Masks { columns: masks.columns, ..next };
                }
            }
        }
        total
    }
}
