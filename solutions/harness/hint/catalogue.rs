//! The mistakes that show in a program's counts, the likeliest first.
//!
//! Each has a search with that mistake in it, from which its counts are worked out. A test makes
//! sure that those with the same counts are few enough to be shown together.

use super::marks;
use super::searches::{lines, Board, Loop, Marks, Pair};
use super::signs::{self, Sign};
use super::variants::*;
use crate::problem::published_families;

/// What a program counts if it makes a mistake in one particular way.
type Variant = fn(Board) -> u64;
type SetVariant = fn(Board, u32) -> u64;

pub struct Mistake {
    pub cause: &'static str,
    /// Counts of only 0 and 1 name this mistake only if the source has this sign.
    pub sign: Option<Sign>,
    variants: &'static [Variant],
    /// For a slip that can be made in any set of places: how many places, and its count for a set
    /// of them, as bits.
    sets: Option<(u32, SetVariant)>,
}

const fn mistake(cause: &'static str, variants: &'static [Variant]) -> Mistake {
    Mistake { cause, sign: None, variants, sets: None }
}

impl Mistake {
    const fn shown_by(self, sign: Sign) -> Mistake {
        Mistake { sign: Some(sign), ..self }
    }

    const fn or_any_set(self, places: u32, count: SetVariant) -> Mistake {
        Mistake { sets: Some((places, count)), ..self }
    }

    pub fn variants(&self) -> Vec<Box<dyn Fn(Board) -> u64>> {
        let mut all: Vec<Box<dyn Fn(Board) -> u64>> = Vec::new();
        for &variant in self.variants {
            all.push(Box::new(variant));
        }
        if let Some((places, count)) = self.sets {
            for set in 1..1 << places {
                all.push(Box::new(move |board| count(board, set)));
            }
        }
        all
    }
}

pub static CATALOGUE: &[Mistake] = &[
    // The loop and the undoing.
    mistake(
        "a queen is not wholly taken back: undo every mark after the recursive call, at the \
         index where it was made",
        &[undone_one_higher],
    ),
    mistake(
        "a mask is changed in the loop, and so keeps a queen for the later columns: pass a new \
         mask to the call, such as `columns | bit`, and leave your own as it is",
        &[],
    )
    .or_any_set(3, masks_changed_in_place)
    .shown_by(marks::changes_a_mask),
    mistake(
        "a `return` or `break` ends the loop after the first recursive call, so the other \
         columns are never tried",
        &[|board| looping(board, Loop::EndsAfterFirstChild)],
    )
    .shown_by(signs::leaves_after_call),
    mistake(
        "the recursive call's result replaces the total: write `+=`, not `=`",
        &[|board| looping(board, Loop::KeepsLastChild)],
    )
    .shown_by(signs::replaces_total),
    mistake(
        "the loop ends at the first attacked square: write `continue`, not `break` or \
         `return`",
        &[|board| looping(board, Loop::EndsAtAttackedSquare)],
    )
    .shown_by(signs::leaves_before_call),
    mistake(
        "two kinds of line share their marks, or all the rows are one list: give each its own \
         array, set or mask",
        &[diagonals_in_one_set, rows_are_one_list],
    )
    .shown_by(signs::shares_an_array),
    mistake(
        "squares are ruled out by the wrong comparison or index: queens share a diagonal when \
         they are as many rows as columns apart, and a mask gets the new bit before it is \
         shifted by one",
        &[compares_within_each_queen, one_column_too_near, compares_with_row],
    ),
    // Nothing is ever counted.
    mistake(
        "the check rejects every square: the queen is compared with herself, or the \
         check's result is reversed or never returned",
        &[|board| right(board.without(|_, _| true))],
    )
    .shown_by(signs::checks_own_row),
    mistake(
        "what the search finds is lost: the count is passed by value or is a local copy, \
         or the recursive call's result is dropped",
        &[|_| 0],
    )
    .shown_by(signs::loses_count),
    mistake(
        "a mask lacks its brackets: a shift binds tighter than `|`, so write \
         `(mask | bit) << 1`, and the same for `>>`",
        &[both_masks_stand_still, one_mask_stands_still],
    )
    .shown_by(signs::shifts_only_the_bit),
    // The check misses attacks.
    mistake(
        "one diagonal is never checked or marked, or both go the same way: one must go left \
         and the other right, as row + column and row - column do, or `<< 1` and `>> 1` for \
         masks",
        &[only_falling_checked, only_rising_checked],
    ),
    mistake(
        "neither diagonal has any effect: the tests are missing or wrongly joined by `and`, \
         or the masks are never shifted or never used",
        &[|board| checking(board, Pair::shares_column)],
    ),
    mistake(
        "the column is never checked or marked, or its mask is left out of the free squares",
        &[only_diagonals_checked, one_diagonal_alone_checked, column_checked_one_row_up],
    ),
    mistake(
        "the tests are joined the wrong way: a square is attacked if its column `or` \
         either diagonal is taken",
        &[column_or_both_diagonals, falling_or_both_others, column_and_a_diagonal],
    ),
    mistake(
        "the masks are joined by `&` where they need `|`, or their tests by `and` where they need \
         `or`: a square is taken if it is in any one of them",
        &[in_all_masks, in_columns_or_both_diagonals, in_one_diagonal_or_both_others],
    ),
    mistake(
        "no square is ever rejected, as when the check always gives the same result, its \
         result is ignored, it has `and` for `or` or `&` for `|`, or the queen is not \
         recorded before the call",
        &[|board| checking(board, |_| false)],
    ),
    mistake(
        "only the queen in the row above is checked, as when each queen's result or bit \
         overwrites those before",
        &[|board| checking(board, |pair| pair.down == 1 && pair.attacks())],
    ),
    mistake(
        "the diagonals are checked only against the row above, though they reach across the \
         whole board: a check must look at every earlier row, and a mask must keep its \
         earlier bits",
        &[|board| {
            checking(board, |pair| {
                pair.shares_column() || (pair.down == 1 && pair.shares_diagonal())
            })
        }],
    ),
    mistake(
        "only the first queen counts, as when the check returns inside its loop, after the \
         first queen: say that a square is free only after the loop",
        &[|board| checking(board, |pair| pair.queen_row == 0 && pair.attacks())],
    ),
    mistake(
        "the check skips the row just above: its loop ends one early or starts one too far \
         away, or a mask gets the new bit a row late",
        &[row_above_skipped, its_diagonals_skipped, its_column_skipped],
    ),
    mistake(
        "a loop of the check stops before the edge, and misses a queen in row 0 or in an \
         outer column: look for `> 0` where `>= 0` is meant, or a start at 1",
        &[],
    )
    .or_any_set(5, check_misses_edges),
    mistake(
        "a queen's attack is not marked as far as the edge of the board: look for `> 0` \
         where `>= 0` is meant, or an end at n - 1",
        &[],
    )
    .or_any_set(3, marking_misses_edges),
    mistake(
        "one loop follows both diagonals, and stops as soon as either leaves the board",
        &[check_stops_early, diagonal_check_stops_early],
    ),
    mistake(
        "one diagonal is marked or checked only where the other leaves the board: write \
         two `if`s, not `else if`",
        &[else_if_in_checking],
    ),
    mistake(
        "the row and the column are mixed up: the check is given one where the other is \
         meant",
        &[checks_the_queen_of_row_column, column_flag_read_at_row],
    ),
    // The indices and the marks.
    mistake(
        "taking a queen back clears every mark, not only her own",
        &[|board| {
            let all = |n: i32, _, _| {
                (0..3).flat_map(|array| (0..2 * n).map(move |index| (array, index))).collect()
            };
            Marks { cleared: &all, ..Marks::using(&lines) }.count(board)
        }],
    ),
    mistake(
        "abs(row - column) gives two diagonals one number: use row - column + n - 1",
        &[|board| indexing(board, 2, |row, column| (row - column).abs())],
    ),
    mistake(
        "a negative index or a remainder wraps round, so two diagonals share a place: use \
         row - column + n - 1 in 2n - 1 places, and stop a walk at column 0",
        &[one_diagonal_wraps, both_diagonals_wrap],
    ),
    mistake(
        "a diagonal is not kept where row - column is negative, as in a typed array of \
         JavaScript: add n - 1 to it",
        &[negative_marks_lost, mirrored_negative_marks_lost],
    ),
    mistake(
        "a diagonal is not kept from index n on, as in a typed array of JavaScript that is too \
         short: the diagonals need 2n - 1 places",
        &[marks_from_n_on_lost, higher_marks_from_n_on_lost],
    ),
    mistake(
        "a diagonal is checked at another index or bit than it is marked at",
        &[checked_one_higher, checked_one_lower, checked_mirrored],
    ),
    mistake(
        "taking a queen back clears squares that another queen still attacks: count the \
         attacks on a square, with += 1 and -= 1",
        &[flags_on_squares_below, flags_on_all_squares],
    ),
    mistake(
        "the marks are cleared even for a square that got no queen: the undoing belongs \
         inside the `if`",
        &[|board| Marks { always_clears: true, ..Marks::using(&lines) }.count(board)],
    ),
    // The rows, the columns and the base case.
    mistake(
        "the search ends a row early: the base case is n when rows count from 0, n + 1 when \
         they count from 1, or a mask of columns with all n bits set",
        &[last_row_left_out, rows_from_one_end_early],
    ),
    mistake(
        "row 0 is skipped, but the check still sees a queen there: start the search and \
         the check at the same row",
        &[first_queen_in_corner, unset_queen_above_corner],
    ),
    mistake("the first queen is tried in one column only", &[first_queen_in_corner]),
    mistake(
        "the search tries n + 1 columns: write `< n`, not `<= n`, and `(1 << n) - 1` for the \
         mask of a full row",
        &[|board| checking(Board { columns: board.n + 1, ..board }, Pair::attacks)],
    ),
    mistake(
        "the recursive call is given the column + 1, where the row + 1 is meant",
        &[|board| Marks { next_row: |_, column| column + 1, ..Marks::using(&lines) }.count(board)],
    ),
    mistake(
        "every queen that is placed is counted, not only a full board: count in the base \
         case alone",
        &[every_queen_counted, every_call_counted],
    ),
    mistake("the total of each call starts at 1, not 0", &[every_call_counted]),
    mistake("a dead end is counted as a solution", &[|board| looping(board, Loop::CountsDeadEnds)]),
    // The mirror, and the blocked squares.
    mistake(
        "the mirror shortcut doubles too much on an odd n: the middle column is its own \
         mirror image, so count it once",
        &[left_half_doubled, odd_board_doubled],
    ),
    mistake(
        "the mirror shortcut leaves out the middle column of an odd n: count it once",
        &[|board| 2 * right(board.without(|row, column| row == 0 && column >= board.n / 2))],
    ),
    mistake(
        "only half of the first row is searched, and the mirror images are not added",
        &[left_half_without_middle, left_half_with_middle],
    ),
    mistake(
        "the blocked squares have no effect: they are never tested, or for another symbol \
         than '*'",
        &[|board| right(Board { blocked: 0, ..board })],
    ),
];

/// These need no search, and so can be tried at any n.
pub static FORMULAS: &[Mistake] = &[
    mistake(
        "the search stops at its first solution, or says only whether there is one: it \
         must go on, and find them all",
        &[|board| right(board).min(1)],
    )
    .shown_by(signs::leaves_after_call),
    mistake(
        "each board is counted once for every order of its queens: fill the rows in \
         order, one for each call",
        &[|board| (1..=board.n as u64).fold(right(board), u64::saturating_mul)],
    ),
    mistake(
        "the whole search is run once for each column: call it once",
        &[|board| right(board) * board.n as u64],
    ),
    mistake(
        "each solution is counted twice: the search runs twice, counts in two places, or \
         doubles without halving the first row",
        &[|board| 2 * right(board)],
    ),
    mistake(
        "the count is set to 1 at each solution, as by `=+ 1`, where 1 should be added",
        &[|board| right(board).min(1)],
    )
    .shown_by(signs::sets_to_one),
    mistake("the count starts at 1, or 1 is added to it", &[|board| right(board) + 1]),
    mistake(
        "these are the counts of distinct solutions; the problem counts turned and \
         mirrored boards too",
        &[|board| published_families(board.n as usize).unwrap_or(0)],
    ),
    mistake(
        "the board is one size off: 1 is added to n, or taken from it",
        &[board_one_larger, board_one_smaller],
    ),
    mistake(
        "the search ends at once: it sees n = 0, as when the input is read too late or \
         into a local n that hides the global one; or it starts at row n",
        &[|_| right(Board::empty(0))],
    )
    .shown_by(signs::hides_n),
    mistake(
        "n is given as the answer, or the number of queens, in place of the count",
        &[|board| board.n as u64],
    ),
    mistake(
        "only the first character of n is read: read the whole line, and parse it as a \
         number",
        &[|board| right(if board.n < 10 { board } else { Board::empty(board.n / 10) })],
    ),
    mistake(
        "the count overflows its type, which has 8 or 16 bits: use a wider one",
        &[count_in_8_bits, count_in_16_bits],
    ),
    mistake(
        "the mask of a full row has one bit, or none: write `(1 << n) - 1`, with its \
         brackets",
        &[|_| 1],
    )
    .shown_by(signs::lacks_brackets),
];
