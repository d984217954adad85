//! Finds the layouts of one quarter.
//!
//! From here on rows and columns are a quarter's own: the board's, halved, with its first row as 0.

use super::cells::{Shape, Split};
use super::lines::{may_have_room, members, of_colour, reversed, width, Colour, Half, Parity};
use super::mirror::smaller_image;
use super::MAX_N;
use std::collections::BTreeMap;
use std::ops::Range;

pub const MAX_SIDE: usize = MAX_N / 2;
/// A quarter's rows are taken two by two, and each such group gets a table.
pub const MAX_GROUPS: usize = 6;
const _: () =
    assert!(!may_have_room(MAX_N, 4 * MAX_GROUPS + 1), "a quarter may have too many rows");

/// A layout is a `u64`: four bits for each queen's column, and from this bit on, all its columns.
const COLUMNS: usize = 8 * MAX_GROUPS;

/// The layouts of a quarter, to be sorted by their columns.
pub struct Layouts<'a> {
    pub rows: Vec<usize>,
    pub side: usize,
    pub found: &'a [u64],
    /// By number, the sets of columns that are wanted.
    pub wanted: Vec<Option<Half>>,
}

impl Layouts<'_> {
    /// Packs them into bundles of `size` with the same columns. Returns the first bundle of each
    /// wanted half, and last the number of bundles.
    pub fn bundle(&self, size: usize) -> Vec<usize> {
        let mut layouts = vec![0usize; 1 << self.side];
        self.found.iter().for_each(|&queens| layouts[columns_of(queens)] += 1);
        let mut starts = vec![0];
        for (index, &half) in self.wanted.iter().enumerate() {
            starts.push(starts[index] + half.map_or(0, |it| layouts[it as usize].div_ceil(size)));
        }
        starts
    }

    /// Gives `visit` each wanted layout with its place, where bundle b starts at `b * size`.
    pub fn deal(&self, starts: &[usize], size: usize, mut visit: impl FnMut(usize, u64)) {
        let mut next = vec![None; 1 << self.side];
        for (&half, start) in self.wanted.iter().zip(starts) {
            let Some(half) = half else { continue };
            next[half as usize] = Some(start * size);
        }
        for &queens in self.found {
            if let Some(place) = &mut next[columns_of(queens)] {
                visit(*place, queens);
                *place += 1;
            }
        }
    }
}

pub fn column_of(queens: u64, depth: usize) -> usize {
    (queens >> (4 * depth)) as usize & 15
}

pub fn columns_of(queens: u64) -> usize {
    (queens >> COLUMNS) as usize
}

/// Shows `visit` each way to fill the rows.
pub fn search(rows: &[usize], side: usize, visit: &mut impl FnMut(u64)) {
    let Some(&row) = rows.first() else { return visit(0) };
    // As in mirror.rs, the left half of the first row gives the right half too.
    let last_columns = (0..rows.len()).map(|depth| (side as u64 - 1) << (4 * depth)).sum::<u64>();
    for column in 0..side.div_ceil(2) {
        let queens = (1 << (COLUMNS + column)) | column as u64;
        let diagonals = [1 << (column + row), 1 << (column + MAX_SIDE - row)];
        place(rows, 1, side, queens, diagonals, &mut |queens| {
            visit(queens);
            if 2 * column + 1 < side {
                let columns = u64::from(reversed(columns_of(queens) as Half, side));
                visit((columns << COLUMNS) | (last_columns - queens % (1 << COLUMNS)));
            }
        });
    }
}

/// Backtracking as in colorsplit.rs, from the row `rows[depth]` on.
fn place(
    rows: &[usize],
    depth: usize,
    side: usize,
    queens: u64,
    [rising, falling]: [u64; 2],
    visit: &mut impl FnMut(u64),
) {
    let Some(&row) = rows.get(depth) else { return visit(queens) };
    let taken = (queens >> COLUMNS) | (rising >> row) | (falling >> (MAX_SIDE - row));
    let mut free = !taken & ((1 << side) - 1);
    while free != 0 {
        let queen = free & free.wrapping_neg(); // The lowest bit that is set.
        free ^= queen;
        let queens =
            queens | (queen << COLUMNS) | (u64::from(queen.trailing_zeros()) << (4 * depth));
        if depth + 1 == rows.len() {
            visit(queens); // Most calls would be for this alone.
        } else {
            let diagonals = [rising | (queen << row), falling | (queen << (MAX_SIDE - row))];
            place(rows, depth + 1, side, queens, diagonals, visit);
        }
    }
}

/// By number, the colour's own columns. `None` for a half that the joins leave out.
fn counted_halves(split: &Split, colour: Colour, columns: Parity) -> Vec<Option<Half>> {
    let side = width(split.n, columns);
    let own = split.halves[columns as usize].iter().map(|&half| of_colour(colour, half, side));
    own.map(|half| smaller_image(split, columns, half).is_none().then_some(half)).collect()
}

/// For each set of columns of a colour, its place in `wanted`, if it is counted.
pub fn numbering(
    split: &Split,
    colour: Colour,
    columns: Parity,
    wanted: Range<usize>,
) -> Vec<Option<u16>> {
    let mut numbers = vec![None; 1 << width(split.n, columns)];
    for (number, &half) in (0..).zip(&counted_halves(split, colour, columns)[wanted]) {
        let Some(half) = half else { continue };
        numbers[half as usize] = Some(number);
    }
    numbers
}

/// How many layouts a thread keeps for reuse. Each takes about 16 bytes, in all its forms.
pub const MOST_KEPT: usize = 8 << 20;

/// The searches that a thread has made, by their rows and their side.
#[derive(Default)]
pub struct Searches {
    found: BTreeMap<(Half, usize), Vec<u64>>,
    pub layouts: usize,
}

impl Searches {
    pub fn layouts(&mut self, split: &Split, shape: Shape, columns: Parity) -> Layouts<'_> {
        // Only on an even board can one search serve the columns of both parities.
        if self.layouts > MOST_KEPT || !split.slides() {
            self.found.clear();
        }
        let (half, side) = (shape.quarters[columns as usize], width(split.n, columns));
        let (rows, layouts): (Vec<usize>, _) = (members(half).collect(), &mut self.layouts);
        let found = self.found.entry((half, side)).or_insert_with(|| {
            let mut found = Vec::new();
            search(&rows, side, &mut |queens| found.push(queens));
            *layouts += found.len();
            found
        });
        Layouts { rows, side, found, wanted: counted_halves(split, shape.colour, columns) }
    }
}
