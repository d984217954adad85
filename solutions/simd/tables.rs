//! Bit slices, and the tables that are made from them. Both joins use these.

use super::quarters::{column_of, MAX_SIDE};
use super::vector::{Lanes, Vector, LANES, LANE_BITS, ZERO};

/// How many layouts a vector has a bit for.
pub const BLOCK: usize = LANES * LANE_BITS;

/// Layouts stored sideways. Each block of them has a vector for each rising diagonal, and then
/// for each falling one. The last of each direction is for no diagonal, and so has every layout.
pub struct Blocks {
    side: usize,
    vectors: Vec<Lanes>,
}

impl Blocks {
    pub fn new(side: usize, places: usize) -> Blocks {
        Blocks { side, vectors: vec![ZERO; places.div_ceil(BLOCK) * Blocks::size(side)] }
    }

    fn size(side: usize) -> usize {
        2 * (2 * side + 1)
    }

    /// Until `finish`, a bit means "takes this diagonal".
    #[inline(always)]
    pub fn set(&mut self, place: usize, rows: &[usize], queens: u64) {
        let (side, size) = (self.side, Blocks::size(self.side));
        let (lane, bit) = (place / LANE_BITS % LANES, 1 << (place % LANE_BITS));
        let block = &mut self.vectors[place / BLOCK * size..][..size];
        block[size - 1].0[lane] |= bit;
        for (depth, &row) in rows.iter().enumerate() {
            let column = column_of(queens, depth);
            block[column + row].0[lane] |= bit;
            block[size / 2 + side + column - row].0[lane] |= bit;
        }
    }

    /// Turns the bits round, to mean "leaves this diagonal free".
    pub fn finish(mut self) -> Blocks {
        for block in self.vectors.chunks_mut(Blocks::size(self.side)) {
            let all = std::mem::replace(&mut block[block.len() - 1], ZERO);
            for diagonal in block {
                diagonal.0 = std::array::from_fn(|lane| all.0[lane] & !diagonal.0[lane]);
            }
        }
        self
    }
}

/// For two rows and one block: for each choice of two queens, the layouts that fit both.
/// It has a slot for every `u8`, which spares a check on each index. The 20 after those keep the
/// tables from competing for the same places in the cache.
pub type Table = [Lanes; TABLE];
const TABLE: usize = 256 + 20;

/// Where a table has the two queens whose columns are in this byte of a layout.
pub fn slot(two_queens: u8, side: usize) -> u8 {
    (two_queens >> 4) * side as u8 + (two_queens & 15)
}

/// A listed quarter's rows are taken two by two.
pub fn groups(rows: &[usize]) -> usize {
    rows.len().div_ceil(2).max(1)
}

/// A listed quarter, and where it lies beside a sliced one.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rows: &'a [usize],
    pub side: usize,
    /// What its `column + row` and its `column - row` need added, to be those of the other.
    pub shifts: [isize; 2],
}

#[derive(Default)]
pub struct Tables {
    /// One for each group.
    pub tables: Vec<Table>,
    /// For filling them: what each rising and falling diagonal of the listed quarter leaves free,
    /// and what each queen on a group's first row does.
    free: [[Lanes; 2 * MAX_SIDE]; 2],
    firsts: [Lanes; MAX_SIDE],
}

impl Tables {
    /// Fills the table of each group for one block.
    #[inline(always)]
    pub fn fill<V: Vector>(&mut self, listed: Position, blocks: &Blocks, block: usize) {
        let Tables { tables, free, firsts } = self;
        let (rows, all, size) = (listed.rows, 2 * blocks.side, Blocks::size(blocks.side));
        let block = &blocks.vectors[block * size..][..size];
        // The same side, but now the compiler knows its bound.
        let side = MAX_SIDE.min(listed.side);
        if tables.len() < groups(rows) {
            tables.resize(groups(rows), [ZERO; TABLE]);
        }

        // First find each diagonal of the listed quarter in the block. One that misses the block
        // leaves it free.
        let last_row = rows.last().map_or(0, |&row| row);
        let [rising, falling] = listed.shifts;
        let shifts = [rising, falling + blocks.side as isize - last_row as isize];
        for ((free, block), shift) in free.iter_mut().zip(block.chunks_exact(all + 1)).zip(shifts) {
            for (diagonal, free) in free[..side + last_row].iter_mut().enumerate() {
                V::load(&block[diagonal.wrapping_add_signed(shift).min(all)]).store(free);
            }
        }

        let diagonals =
            |row: usize| free[0][row..][..side].iter().zip(&free[1][last_row - row..][..side]);
        tables[0][0] = block[all]; // For a quarter with no rows.
        for (table, rows) in tables.iter_mut().zip(rows.chunks(2)) {
            for (column, (rising, falling)) in diagonals(rows[0]).enumerate() {
                let first = V::load(rising).and(V::load(falling));
                first.store(&mut firsts[column]);
                first.store(&mut table[column]);
            }
            let Some(&row) = rows.get(1) else { continue };
            for (column, (rising, falling)) in diagonals(row).enumerate() {
                let second = V::load(rising).and(V::load(falling));
                for (slot, first) in table[column * side..][..side].iter_mut().zip(&*firsts) {
                    second.and(V::load(first)).store(slot);
                }
            }
        }
    }
}
