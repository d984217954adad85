//! The mistakes that show in a program's counts, the likeliest first.
//!
//! Each has a search with that mistake in it, from which its counts are worked out. A test makes
//! sure that those with the same counts are few enough to be shown together.

use super::searches::{
    attacked_squares, is_safe, lines, positions, stale, Board, Flag, Loop, Marks, Pair, Undo,
};
use crate::problem::{published_count, published_families};

pub struct Mistake {
    pub cause: &'static str,
    /// In how many ways it can be made.
    pub variants: usize,
    /// What a program that makes it in one of those ways counts.
    pub count: fn(Board, usize) -> u64,
}

const fn mistake(cause: &'static str, variants: usize, count: fn(Board, usize) -> u64) -> Mistake {
    Mistake { cause, variants, count }
}

pub fn right(board: Board) -> u64 {
    match published_count(board.n as usize) {
        Some(count) if board.blocked == 0 => count,
        _ => checking(board, Pair::attacks),
    }
}

fn checking(board: Board, attacks: impl Fn(Pair) -> bool) -> u64 {
    positions(board, Loop::Right, &attacks)
}

fn looping(board: Board, slip: Loop) -> u64 {
    positions(board, slip, &Pair::attacks)
}

/// Three arrays, with this index for the falling diagonal, which is kept in array `array`.
fn indexing(board: Board, array: usize, index: impl Fn(i32, i32) -> i32) -> u64 {
    Marks::using(&|_, row, column| {
        vec![(0, column), (1, row + column), (array, index(row, column))]
    })
    .count(board)
}

/// Those of `flags` whose bit is set in `choice`.
fn some_of(flags: Vec<Flag>, choice: usize) -> Vec<Flag> {
    flags.into_iter().filter(|(array, _)| (choice >> array) & 1 == 1).collect()
}

fn bit(choice: usize, place: usize) -> bool {
    (choice >> place) & 1 == 1
}

pub static CATALOGUE: &[Mistake] = &[
    // The loop and the undoing.
    mistake(
        "a queen is not wholly taken back: undo every mark after the recursive call, at \
         the index where it was made",
        11,
        |board, way| match way {
            0..7 => Marks {
                cleared: &|n, row, column| some_of(lines(n, row, column), way),
                ..Marks::using(&lines)
            }
            .count(board),
            7 => Marks { undo: Undo::OnReturn, ..Marks::using(&lines) }.count(board),
            // A board that is scanned upward, and an attack board.
            8 => {
                let above = |n, row, column| attacked_squares(n, row, column, 0..row);
                let marked = |_, row, column| vec![(row as usize, column)];
                Marks { marked: &marked, cleared: &|_, _, _| vec![], ..Marks::using(&above) }
                    .count(board)
            }
            _ => {
                let offset = 2 * (way as i32 - 9) - 1;
                let cleared = |n, row, column| {
                    vec![(0, column), (1, row + column), (2, row - column + n - 1 + offset)]
                };
                Marks { cleared: &cleared, ..Marks::using(&lines) }.count(board)
            }
        },
    ),
    mistake(
        "a `return` or `break` ends the loop after the first recursive call, so the other \
         columns are never tried",
        1,
        |board, _| looping(board, Loop::EndsAfterFirstChild),
    ),
    mistake(
        "the recursive call's result replaces the total: write `+=`, not `=`",
        1,
        |board, _| looping(board, Loop::KeepsLastChild),
    ),
    mistake(
        "the loop ends at the first attacked square: write `continue`, not `break` or \
         `return`",
        1,
        |board, _| looping(board, Loop::EndsAtAttackedSquare),
    ),
    mistake(
        "two kinds of line share their marks, or all the rows are one list: give each its \
         own array or set",
        5,
        |board, way| match way {
            0..3 => indexing(board, 1, |row, column| row - column + [0, board.n - 1, board.n][way]),
            3 => Marks::using(&|_, row, column| {
                vec![(0, column), (0, row + column), (0, row - column)]
            })
            .count(board),
            _ => checking(board, |pair| pair.right.abs() <= pair.row),
        },
    ),
    mistake(
        "squares are ruled out by the wrong comparison or index: queens share a diagonal \
         when they are as many rows as columns apart, only the rows above count, and a \
         mask is shifted as `(mask | bit) << 1`",
        8,
        |board, way| match way {
            0 => checking(board, |it| {
                it.shares_column()
                    || (it.row - it.column).abs() == (it.queen_row - it.queen_column).abs()
            }),
            1 => checking(board, |it| it.right.abs() <= 1),
            2 => checking(board, |it| it.shares_column() || it.right.abs() == it.down - 1),
            3 => checking(board, |it| it.shares_column() || it.right.abs() == it.down + 1),
            4 => checking(board, |it| it.shares_column() || it.right.abs() == it.row),
            5 => checking(board, |it| it.right.abs() <= it.down),
            // An empty row below holds -1, which is taken for a queen.
            6 => right(board.without(|row, column| row + column + 1 < board.n)),
            _ => looping(board, Loop::StartsAtLastColumn),
        },
    ),
    mistake(
        "the loop's variable is global or shared, so the recursive call runs it to its \
         end: declare it in the loop",
        1,
        |board, _| looping(board, Loop::EndsAfterFirstChild),
    ),
    mistake(
        "the check reads what an earlier branch left in the array: store the queen before \
         she is checked, and look only at the rows above",
        2,
        |board, way| {
            stale(board, &|queens, row, column| {
                let before = is_safe(queens, row, 0..row);
                if way == 1 || before {
                    queens[row] = column;
                }
                [before, is_safe(queens, row, 0..queens.len())][way]
            })
        },
    ),
    // Nothing is ever counted.
    mistake(
        "the check rejects every square: the queen is compared with herself, or the \
         check's result is reversed or never returned",
        1,
        |board, _| right(board.without(|_, _| true)),
    ),
    mistake(
        "what the search finds is lost: the count is passed by value or is a local copy, \
         or the recursive call's result is dropped",
        1,
        |_, _| 0,
    ),
    mistake(
        "the base case is never reached, as a column is left out or it waits for the \
         wrong row, or it adds nothing",
        1,
        |board, _| checking(Board { columns: board.n - 1, ..board }, Pair::attacks),
    ),
    mistake("the search is never called, or is called only after the answer is taken", 1, |_, _| 0),
    // The check misses attacks.
    mistake(
        "one diagonal is never checked or marked: both row + column and row - column \
         matter, so compare distances with abs",
        2,
        |board, way| {
            checking(board, |pair| pair.shares_column() || pair.right == [1, -1][way] * pair.down)
        },
    ),
    mistake(
        "neither diagonal has any effect: the tests are missing, wrongly joined by `and`, \
         or the masks are never shifted",
        1,
        |board, _| checking(board, Pair::shares_column),
    ),
    mistake("the column is never checked or marked", 3, |board, way| match way {
        0 => checking(board, Pair::shares_diagonal),
        1 => checking(board, |pair| pair.right == pair.down),
        _ => checking(board, |pair| {
            pair.shares_diagonal() || (pair.shares_column() && pair.down == 1)
        }),
    }),
    mistake(
        "the tests are joined the wrong way: a square is attacked if its column `or` \
         either diagonal is taken",
        5,
        |board, way| {
            let joins: [fn(&[bool]) -> bool; 4] = [
                |taken| taken[0] && taken[1] && taken[2],
                |taken| taken[0] || (taken[1] && taken[2]),
                |taken| (taken[0] && taken[1]) || taken[2],
                |taken| taken[0] && (taken[1] || taken[2]),
            ];
            match joins.get(way) {
                Some(&is_attacked) => Marks { is_attacked, ..Marks::using(&lines) }.count(board),
                None => checking(board, |pair| pair.shares_column() && pair.shares_diagonal()),
            }
        },
    ),
    mistake(
        "no square is ever rejected: the check's result is ignored, or the queen is not \
         recorded at the time of the recursive call",
        1,
        |board, _| checking(board, |_| false),
    ),
    mistake(
        "only the queen in the row above is checked, or each queen's result overwrites \
         the one before",
        1,
        |board, _| checking(board, |pair| pair.down == 1 && pair.attacks()),
    ),
    mistake(
        "the diagonals are checked only against the row above, though they reach across \
         the whole board",
        1,
        |board, _| {
            checking(board, |pair| {
                pair.shares_column() || (pair.down == 1 && pair.shares_diagonal())
            })
        },
    ),
    mistake(
        "the check returns inside its loop, after the first queen: say that a square is \
         free only after the loop",
        1,
        |board, _| checking(board, |pair| pair.queen_row == 0 && pair.attacks()),
    ),
    mistake(
        "the check skips the row just above: its loop ends one early, or starts one too \
         far away",
        3,
        |board, way| {
            checking(board, |pair| {
                pair.attacks()
                    && (pair.down > 1 || [false, pair.shares_column(), pair.shares_diagonal()][way])
            })
        },
    ),
    mistake(
        "a loop of the check stops before the edge, and misses a queen in row 0 or in an \
         outer column: look for `> 0` where `>= 0` is meant, or a start at 1",
        32,
        |board, way| {
            checking(board, |pair| {
                let (top, left, right) =
                    (pair.queen_row == 0, pair.queen_column == 0, pair.queen_column == board.n - 1);
                let is_missed = match pair.right {
                    0 => top && bit(way, 0),
                    1.. => (top && bit(way, 1)) || (left && bit(way, 2)),
                    _ => (top && bit(way, 3)) || (right && bit(way, 4)),
                };
                pair.attacks() && !is_missed
            })
        },
    ),
    mistake(
        "a queen's attack is not marked as far as the edge of the board: look for `> 0` \
         where `>= 0` is meant, or an end at n - 1",
        8,
        |board, way| {
            checking(board, |pair| {
                let is_outer = (pair.column == 0 && bit(way, 0))
                    || (pair.column == board.n - 1 && bit(way, 1));
                let is_missed =
                    (is_outer && !pair.shares_column()) || (pair.row == board.n - 1 && bit(way, 2));
                pair.attacks() && !is_missed
            })
        },
    ),
    mistake(
        "one loop follows both diagonals, and stops as soon as either leaves the board",
        4,
        |board, way| {
            checking(board, |pair| {
                let from = if bit(way, 0) { pair.column } else { pair.queen_column };
                let is_reached = pair.down <= from.min(board.n - 1 - from);
                pair.attacks() && (is_reached || (pair.shares_column() && bit(way, 1)))
            })
        },
    ),
    mistake(
        "one diagonal is marked or checked only where the other leaves the board: write \
         two `if`s, not `else if`",
        2,
        |board, way| {
            checking(board, |pair| {
                let from = [pair.queen_column, board.n - 1 - pair.column][way];
                pair.attacks() && (pair.right <= 0 || from < pair.down)
            })
        },
    ),
    mistake(
        "the row and the column are mixed up: the check is given one where the other is \
         meant",
        4,
        |board, way| match way {
            0 => stale(board, &|queens, row, column| {
                queens[row] = column;
                is_safe(queens, column as usize, 0..column as usize)
            }),
            1 => checking(board, |pair| pair.queen_column == pair.row || pair.shares_diagonal()),
            2 => checking(board, |pair| pair.queen_row == pair.column || pair.shares_diagonal()),
            _ => {
                let checked = |n, row, column| {
                    vec![(0, row), lines(n, row, column)[1], lines(n, row, column)[2]]
                };
                Marks { checked: &checked, ..Marks::using(&lines) }.count(board)
            }
        },
    ),
    // The indices and the marks.
    mistake("taking a queen back clears every mark, not only her own", 1, |board, _| {
        let all = |n: i32, _, _| {
            (0..3).flat_map(|array| (0..2 * n).map(move |index| (array, index))).collect()
        };
        Marks { cleared: &all, ..Marks::using(&lines) }.count(board)
    }),
    mistake(
        "abs(row - column) gives two diagonals one number: use row - column + n - 1",
        1,
        |board, _| indexing(board, 2, |row, column| (row - column).abs()),
    ),
    mistake(
        "a negative index or a remainder wraps round, so two diagonals share a place: use \
         row - column + n - 1 in 2n - 1 places, and stop a walk at column 0",
        2,
        |board, way| {
            checking(board, |pair| {
                let wraps = |right: i32| (right - pair.down) % board.n == 0;
                pair.attacks() || wraps(pair.right) || (way == 1 && wraps(-pair.right))
            })
        },
    ),
    mistake("a diagonal is checked at another index than it is marked at", 3, |board, way| {
        let checked = |n, row, column| {
            let falling = [row - column + n, row - column + n - 2, column - row + n - 1][way];
            vec![(0, column), (1, row + column), (2, falling)]
        };
        Marks { checked: &checked, ..Marks::using(&lines) }.count(board)
    }),
    mistake(
        "taking a queen back clears squares that another queen still attacks: count the \
         attacks on a square, with += 1 and -= 1",
        2,
        |board, way| {
            let attacked = |n, row, column| attacked_squares(n, row, column, [row + 1, 0][way]..n);
            Marks {
                checked: &|_, row, column| vec![(row as usize, column)],
                ..Marks::using(&attacked)
            }
            .count(board)
        },
    ),
    mistake(
        "the marks are cleared even for a square that got no queen: the undoing belongs \
         inside the `if`",
        1,
        |board, _| Marks { undo: Undo::OutsideIf, ..Marks::using(&lines) }.count(board),
    ),
    // The rows, the columns and the base case.
    mistake(
        "the search ends a row early: the base case is n when rows count from 0, and n + \
         1 when they count from 1",
        2,
        |board, way| {
            let board = Board { rows: board.n - 1, ..board };
            // Rows from 1, with a 0 in the unused place that the check takes for a queen.
            checking(
                if way == 1 { board.without(|row, column| row == column) } else { board },
                Pair::attacks,
            )
        },
    ),
    mistake(
        "row 0 is skipped, but the check still sees a queen there: start the search and \
         the check at the same row",
        2,
        |board, way| {
            right(board.without(
                |row, column| if way == 0 { row == 0 && column > 0 } else { row == column },
            ))
        },
    ),
    mistake("the first queen is tried in one column only", 1, |board, _| {
        right(board.without(|row, column| row == 0 && column > 0))
    }),
    mistake("the loop tries n + 1 columns: write `< n`, not `<= n`", 1, |board, _| {
        checking(Board { columns: board.n + 1, ..board }, Pair::attacks)
    }),
    mistake(
        "the recursive call is given the column + 1, where the row + 1 is meant",
        1,
        |board, _| Marks { next_row: |_, column| column + 1, ..Marks::using(&lines) }.count(board),
    ),
    mistake(
        "every queen that is placed is counted, not only a full board: count in the base \
         case alone",
        2,
        |board, way| looping(board, Loop::CountsEveryQueen) + way as u64,
    ),
    mistake("the total of each call starts at 1, not 0", 1, |board, _| {
        looping(board, Loop::CountsEveryQueen) + 1
    }),
    mistake("a dead end is counted as a solution", 1, |board, _| {
        looping(board, Loop::CountsDeadEnds)
    }),
    // The mirror, and the blocked squares.
    mistake(
        "the mirror shortcut doubles too much on an odd n: the middle column is its own \
         mirror image, so count it once",
        2,
        |board, way| match way {
            0 => 2 * right(board.without(|row, column| row == 0 && 2 * column >= board.n)),
            _ => right(board) * (1 + board.n as u64 % 2),
        },
    ),
    mistake(
        "the mirror shortcut leaves out the middle column of an odd n: count it once",
        1,
        |board, _| 2 * right(board.without(|row, column| row == 0 && column >= board.n / 2)),
    ),
    mistake(
        "only half of the first row is searched, and the mirror images are not added",
        2,
        |board, way| {
            right(board.without(|row, column| row == 0 && column >= (board.n + way as i32) / 2))
        },
    ),
    mistake(
        "the blocked squares have no effect: they are never tested, or for another symbol \
         than '*'",
        1,
        |board, _| right(Board { blocked: 0, ..board }),
    ),
];

/// These need no search, and so can be tried at any n.
pub static FORMULAS: &[Mistake] = &[
    mistake(
        "the search stops at its first solution, or says only whether there is one: it \
         must go on, and find them all",
        1,
        |board, _| right(board).min(1),
    ),
    mistake(
        "each board is counted once for every order of its queens: fill the rows in \
         order, one for each call",
        1,
        |board, _| (1..=board.n as u64).fold(right(board), u64::saturating_mul),
    ),
    mistake("the whole search is run once for each column: call it once", 1, |board, _| {
        right(board) * board.n as u64
    }),
    mistake(
        "each solution is counted twice: the search runs twice, counts in two places, or \
         doubles without halving the first row",
        1,
        |board, _| 2 * right(board),
    ),
    mistake(
        "the count is set to 1 at each solution, as by `=+ 1`, where 1 should be added",
        1,
        |board, _| right(board).min(1),
    ),
    mistake("the count starts at 1, or 1 is added to it", 1, |board, _| right(board) + 1),
    mistake(
        "these are the counts of distinct solutions; the problem counts turned and \
         mirrored boards too",
        1,
        |board, _| published_families(board.n as usize).unwrap_or(0),
    ),
    mistake("the board is one size off: 1 is added to n, or taken from it", 2, |board, way| {
        right(Board::empty(board.n + [1, -1][way]))
    }),
    mistake("the search runs on a board of 8 whatever the input says", 1, |_, _| {
        right(Board::empty(8))
    }),
    mistake(
        "the search ends at once: it sees n = 0, as when the input is read too late or \
         into a local n that hides the global one; or it starts at row n",
        1,
        |_, _| right(Board::empty(0)),
    ),
    mistake(
        "n is given as the answer, or the number of queens, in place of the count",
        1,
        |board, _| board.n as u64,
    ),
    mistake(
        "only the first character of n is read: read the whole line, and parse it as a \
         number",
        1,
        |board, _| right(Board::empty(if board.n < 10 { board.n } else { board.n / 10 })),
    ),
    mistake(
        "the count overflows its type, which has 8 or 16 bits: use a wider one",
        2,
        |board, way| right(board) % [1 << 8, 1 << 16][way],
    ),
    mistake(
        "the mask of a full row has one bit, or none: write `(1 << n) - 1`, with its \
         brackets",
        1,
        |_, _| 1,
    ),
];
