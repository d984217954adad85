//! The ways to make each mistake that has several, in the order of the catalogue. Of those that
//! give the same counts, as a walk from the queen and a walk to her do, one stands for all.

use super::searches::{
    attacked_squares, checking_row_column, lines, positions, Board, Loop, Marks, Masking, Masks,
    Pair,
};
use crate::problem::published_count;

pub fn right(board: Board) -> u64 {
    match published_count(board.n as usize) {
        Some(count) if board.blocked == 0 => count,
        _ => checking(board, Pair::attacks),
    }
}

pub fn checking(board: Board, attacks: impl Fn(Pair) -> bool) -> u64 {
    positions(board, Loop::Right, &attacks, &[])
}

pub fn looping(board: Board, slip: Loop) -> u64 {
    positions(board, slip, &Pair::attacks, &[])
}

/// Three arrays, with this index for the falling diagonal, which is kept in array `array`.
pub fn indexing(board: Board, array: usize, index: impl Fn(i32, i32) -> i32) -> u64 {
    Marks::using(&|_, row, column| {
        vec![(0, column), (1, row + column), (array, index(row, column))]
    })
    .count(board)
}

/// In `lines`, n only moves the index of the falling diagonal.
pub fn undone_one_higher(board: Board) -> u64 {
    Marks { cleared: &|n, row, column| lines(n + 1, row, column), ..Marks::using(&lines) }
        .count(board)
}

/// The places are the columns, the diagonals, and a base case that goes by the columns.
pub fn masks_changed_in_place(board: Board, places: u32) -> u64 {
    let has = |place: u32| (places >> place) & 1 == 1;
    Masking {
        changes_columns: has(0),
        changes_diagonals: has(1),
        ends_when_full: has(2),
        ..Masking::RIGHT
    }
    .count(board)
}

pub fn diagonals_in_one_set(board: Board) -> u64 {
    indexing(board, 1, |row, column| row - column)
}

pub fn rows_are_one_list(board: Board) -> u64 {
    checking(board, |pair| pair.right.abs() <= pair.row)
}

pub fn compares_within_each_queen(board: Board) -> u64 {
    checking(board, |pair| {
        pair.shares_column()
            || (pair.row - pair.column).abs() == (pair.queen_row - pair.queen_column).abs()
    })
}

pub fn one_column_too_near(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || pair.right.abs() == pair.down - 1)
}

pub fn compares_with_row(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || pair.right.abs() == pair.row)
}

/// Only the new bit is shifted, so it stays beside its queen's column in every later row.
pub fn both_masks_stand_still(board: Board) -> u64 {
    checking(board, |pair| pair.right.abs() <= 1)
}

pub fn one_mask_stands_still(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || pair.right == 1 || pair.right == -pair.down)
}

pub fn only_falling_checked(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || pair.right == pair.down)
}

pub fn only_rising_checked(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || pair.right == -pair.down)
}

pub fn only_diagonals_checked(board: Board) -> u64 {
    checking(board, Pair::shares_diagonal)
}

pub fn one_diagonal_alone_checked(board: Board) -> u64 {
    checking(board, |pair| pair.right == pair.down)
}

pub fn column_checked_one_row_up(board: Board) -> u64 {
    checking(board, |pair| pair.shares_diagonal() || (pair.shares_column() && pair.down == 1))
}

/// `is_attacked` is given the flags of the column, the rising and the falling diagonal.
fn joining(board: Board, is_attacked: fn(&[bool]) -> bool) -> u64 {
    Marks { is_attacked, ..Marks::using(&lines) }.count(board)
}

pub fn column_or_both_diagonals(board: Board) -> u64 {
    joining(board, |taken| taken[0] || (taken[1] && taken[2]))
}

pub fn falling_or_both_others(board: Board) -> u64 {
    joining(board, |taken| (taken[0] && taken[1]) || taken[2])
}

pub fn column_and_a_diagonal(board: Board) -> u64 {
    joining(board, |taken| taken[0] && (taken[1] || taken[2]))
}

fn joining_masks(board: Board, taken: fn(Masks) -> u64) -> u64 {
    Masking { taken, ..Masking::RIGHT }.count(board)
}

pub fn in_all_masks(board: Board) -> u64 {
    joining_masks(board, |masks| masks.columns & masks.left & masks.right)
}

pub fn in_columns_or_both_diagonals(board: Board) -> u64 {
    joining_masks(board, |masks| masks.columns | (masks.left & masks.right))
}

pub fn in_one_diagonal_or_both_others(board: Board) -> u64 {
    joining_masks(board, |masks| (masks.columns & masks.left) | masks.right)
}

pub fn row_above_skipped(board: Board) -> u64 {
    checking(board, |pair| pair.attacks() && pair.down > 1)
}

pub fn its_diagonals_skipped(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || (pair.shares_diagonal() && pair.down > 1))
}

pub fn its_column_skipped(board: Board) -> u64 {
    checking(board, |pair| pair.shares_diagonal() || (pair.shares_column() && pair.down > 1))
}

/// The places are the top for each of the three walks, and the side for each diagonal.
pub fn check_misses_edges(board: Board, places: u32) -> u64 {
    let misses = |place: u32| (places >> place) & 1 == 1;
    checking(board, |pair| {
        let is_top = pair.queen_row == 0;
        let is_missed = match pair.right {
            0 => is_top && misses(0),
            1.. => (is_top && misses(1)) || (pair.queen_column == 0 && misses(2)),
            _ => (is_top && misses(3)) || (pair.queen_column == board.n - 1 && misses(4)),
        };
        pair.attacks() && !is_missed
    })
}

/// The places are the left side, the right side and the bottom.
pub fn marking_misses_edges(board: Board, places: u32) -> u64 {
    let misses = |place: u32| (places >> place) & 1 == 1;
    checking(board, |pair| {
        let is_outer = (pair.column == 0 && misses(0)) || (pair.column == board.n - 1 && misses(1));
        let is_last = pair.row == board.n - 1 && misses(2);
        pair.attacks() && !(is_last || (is_outer && !pair.shares_column()))
    })
}

/// Whether a walk from the square gets as far as the queen, if it stops at the nearer side.
fn reaches(board: Board, pair: Pair) -> bool {
    pair.attacks() && pair.down <= pair.column.min(board.n - 1 - pair.column)
}

pub fn check_stops_early(board: Board) -> u64 {
    checking(board, |pair| reaches(board, pair))
}

pub fn diagonal_check_stops_early(board: Board) -> u64 {
    checking(board, |pair| pair.shares_column() || reaches(board, pair))
}

pub fn else_if_in_checking(board: Board) -> u64 {
    checking(board, |pair| {
        pair.attacks() && (pair.right <= 0 || board.n - 1 - pair.column < pair.down)
    })
}

pub fn checks_the_queen_of_row_column(board: Board) -> u64 {
    checking_row_column(board, &mut vec![0; board.n as usize], 0)
}

pub fn column_flag_read_at_row(board: Board) -> u64 {
    let checked = |n, row, column| vec![(0, row), (1, row + column), (2, row - column + n - 1)];
    Marks { checked: &checked, ..Marks::using(&lines) }.count(board)
}

pub fn one_diagonal_wraps(board: Board) -> u64 {
    checking(board, |pair| pair.attacks() || (pair.right - pair.down) % board.n == 0)
}

pub fn both_diagonals_wrap(board: Board) -> u64 {
    checking(board, |pair| {
        pair.attacks()
            || (pair.right - pair.down) % board.n == 0
            || (pair.right + pair.down) % board.n == 0
    })
}

/// Each diagonal is marked only if `is_kept` says so of the square. The rising one is asked first.
fn losing_marks(board: Board, is_kept: impl Fn(i32, i32) -> [bool; 2]) -> u64 {
    checking(board, |pair| {
        let [keeps_rising, keeps_falling] = is_kept(pair.row, pair.column);
        pair.shares_column()
            || (keeps_rising && pair.right == -pair.down)
            || (keeps_falling && pair.right == pair.down)
    })
}

pub fn negative_marks_lost(board: Board) -> u64 {
    losing_marks(board, |row, column| [true, row >= column])
}

pub fn mirrored_negative_marks_lost(board: Board) -> u64 {
    losing_marks(board, |row, column| [true, column >= row])
}

/// The falling diagonal is at row - column + n - 1.
pub fn marks_from_n_on_lost(board: Board) -> u64 {
    losing_marks(board, |row, column| [row + column < board.n, row <= column])
}

/// It is at row - column + n.
pub fn higher_marks_from_n_on_lost(board: Board) -> u64 {
    losing_marks(board, |row, column| [row + column < board.n, row < column])
}

pub fn checked_one_higher(board: Board) -> u64 {
    Marks { checked: &|n, row, column| lines(n + 1, row, column), ..Marks::using(&lines) }
        .count(board)
}

pub fn checked_one_lower(board: Board) -> u64 {
    Marks { checked: &|n, row, column| lines(n - 1, row, column), ..Marks::using(&lines) }
        .count(board)
}

pub fn checked_mirrored(board: Board) -> u64 {
    let checked = |n, row, column| vec![(0, column), (1, row + column), (2, column - row + n - 1)];
    Marks { checked: &checked, ..Marks::using(&lines) }.count(board)
}

pub fn flags_on_squares_below(board: Board) -> u64 {
    let attacked = |n, row, column| attacked_squares(n, row, column, row + 1..n);
    Marks { checked: &|_, row, column| vec![(row as usize, column)], ..Marks::using(&attacked) }
        .count(board)
}

pub fn flags_on_all_squares(board: Board) -> u64 {
    let attacked = |n, row, column| attacked_squares(n, row, column, 0..n);
    Marks { checked: &|_, row, column| vec![(row as usize, column)], ..Marks::using(&attacked) }
        .count(board)
}

pub fn last_row_left_out(board: Board) -> u64 {
    checking(Board { rows: board.n - 1, ..board }, Pair::attacks)
}

/// The unused place holds a 0, which the check takes for a queen.
pub fn rows_from_one_end_early(board: Board) -> u64 {
    last_row_left_out(board.without(|row, column| row == column))
}

pub fn first_queen_in_corner(board: Board) -> u64 {
    right(board.without(|row, column| row == 0 && column > 0))
}

pub fn unset_queen_above_corner(board: Board) -> u64 {
    right(board.without(|row, column| row == column))
}

pub fn every_queen_counted(board: Board) -> u64 {
    looping(board, Loop::CountsEveryQueen)
}

pub fn every_call_counted(board: Board) -> u64 {
    every_queen_counted(board) + 1
}

pub fn left_half_doubled(board: Board) -> u64 {
    2 * left_half_with_middle(board)
}

pub fn odd_board_doubled(board: Board) -> u64 {
    right(board) * (1 + board.n as u64 % 2)
}

pub fn left_half_without_middle(board: Board) -> u64 {
    right(board.without(|row, column| row == 0 && column >= board.n / 2))
}

pub fn left_half_with_middle(board: Board) -> u64 {
    right(board.without(|row, column| row == 0 && 2 * column >= board.n))
}

pub fn board_one_larger(board: Board) -> u64 {
    right(Board::empty(board.n + 1))
}

pub fn board_one_smaller(board: Board) -> u64 {
    right(Board::empty(board.n - 1))
}

pub fn count_in_8_bits(board: Board) -> u64 {
    right(board) % (1 << 8)
}

pub fn count_in_16_bits(board: Board) -> u64 {
    right(board) % (1 << 16)
}
