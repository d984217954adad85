//! The dense join: tests every pair of placements of two quarters, and counts in bulk.

use super::cells::{Job, Shape, Window};
use super::lines::Parity::{Even, Odd};
use super::lines::{Colour, Half};
use super::quarters::{Placements, Searches, MAX_GROUPS, MAX_SIDE, MOST_KEPT};
use super::vector::{add_tile, Lanes, Vector, CHUNK, LANES, LANE_BITS, TILE, ZERO};
use std::collections::BTreeMap;

/// The half of each bundle.
fn owners(starts: &[usize]) -> Vec<u16> {
    let mut owners = Vec::new();
    (0..).zip(&starts[1..]).for_each(|(half, &end)| owners.resize(end, half));
    owners
}

/// The slot of a table that is never written. Nothing fits it, so it pads a chunk.
const EMPTY_SLOT: u8 = u8::MAX;

/// A quarter in even columns, in chunks.
struct Listed {
    rows: Vec<usize>,
    side: usize,
    groups: usize,
    /// For each chunk and group, where each placement's two queens are in that group's table.
    slots: Vec<[u8; CHUNK]>,
    /// The first chunk of each half, and the half of each chunk.
    starts: Vec<usize>,
    owners: Vec<u16>,
}

impl Listed {
    fn new(placements: Placements) -> Listed {
        let (starts, side) = (placements.bundle(CHUNK), placements.side);
        let (owners, groups) = (owners(&starts), placements.rows.len().div_ceil(2).max(1));
        let mut slots = vec![[EMPTY_SLOT; CHUNK]; owners.len() * groups];
        placements.deal(&starts, CHUNK, |place, queens| {
            let chunk = &mut slots[place / CHUNK * groups..][..groups];
            for (group, two_queens) in chunk.iter_mut().zip(queens.to_le_bytes()) {
                group[place % CHUNK] = (two_queens >> 4) * side as u8 + (two_queens & 15);
            }
        });
        Listed { rows: placements.rows, side, groups, slots, starts, owners }
    }
}

/// A quarter in odd columns. A half takes as many lanes as its placements fill, and each `LANES`
/// lanes make a *block*: a vector for each rising diagonal, and then for each falling one.
struct Sliced {
    side: usize,
    blocks: Vec<Lanes>,
    /// The first lane of each half, and the half of each lane.
    starts: Vec<usize>,
    owners: Vec<u16>,
}

impl Sliced {
    fn new(placements: Placements) -> Sliced {
        let (starts, side) = (placements.bundle(LANE_BITS), placements.side);
        let (owners, size) = (owners(&starts), Sliced::block_size(side));
        let mut blocks = vec![ZERO; owners.len().div_ceil(LANES) * size];
        placements.deal(&starts, LANE_BITS, |place, queens| {
            let (lane, bit) = (place / LANE_BITS, 1 << (place % LANE_BITS));
            let block = &mut blocks[lane / LANES * size..][..size];
            block[size - 1].0[lane % LANES] |= bit;
            for (depth, &row) in placements.rows.iter().enumerate() {
                let column = (queens >> (4 * depth)) as usize & 15;
                block[column + row].0[lane % LANES] |= bit;
                block[size / 2 + side + column - row].0[lane % LANES] |= bit;
            }
        });
        // So far a bit means "takes this diagonal". Turn that round.
        for block in blocks.chunks_mut(size) {
            let all = std::mem::replace(&mut block[size - 1], ZERO);
            for diagonal in block {
                diagonal.0 = std::array::from_fn(|lane| all.0[lane] & !diagonal.0[lane]);
            }
        }
        Sliced { side, blocks, starts, owners }
    }

    /// The last vector of each direction is for no diagonal, and so has every placement.
    fn block_size(side: usize) -> usize {
        2 * (2 * side + 1)
    }
}

/// For two rows and one block: for each choice of two queens, the placements that fit both.
/// It has a slot for every `u8`, which spares a check on each index. The 20 after those keep the
/// tables from competing for the same places in the cache.
type Table = [Lanes; TABLE];
const TABLE: usize = 256 + 20;
const TILES_AT_ONCE: usize = 8;

/// Two quarters of one colour, and where they lie on the board.
pub struct Join<'a> {
    listed: &'a Listed,
    sliced: &'a Sliced,
    /// These two are as in `Shape`.
    rows_below: isize,
    is_crowded: bool,
    window: &'a Window,
}

/// Working memory.
#[derive(Default)]
pub struct Scratch {
    tables: Vec<Table>,
    /// For filling the tables: what each rising and falling diagonal of the listed quarter leaves
    /// free, and what each queen on a group's first row does.
    free: [[Lanes; 2 * MAX_SIDE]; 2],
    firsts: [Lanes; MAX_SIDE],
    /// Some tiles of counts, with rows and columns swapped.
    sideways: [[Lanes; TILE]; TILES_AT_ONCE],
    /// For each even half, how many pairs fit in each lane of the block.
    counts: Vec<Lanes>,
}

// These are all inlined, so that they are compiled with the instructions of each kernel.
impl Join<'_> {
    /// Fills `tallies` with a row for each odd half of the window. A row has a tally for each even
    /// half, and is padded to whole tiles.
    #[inline(always)]
    pub fn run<V: Vector>(&self, scratch: &mut Scratch, tallies: &mut Vec<u16>) {
        let [evens, odds] = &self.window.halves;
        let (length, size) =
            (evens.len().next_multiple_of(TILE), Sliced::block_size(self.sliced.side));
        tallies.clear();
        tallies.resize(odds.len() * length, 0);
        let lanes = self.sliced.starts[odds.start]..self.sliced.starts[odds.end];
        scratch.tables.resize_with(scratch.tables.len().max(self.listed.groups), || [ZERO; TABLE]);
        for block in lanes.start / LANES..lanes.end.div_ceil(LANES) {
            self.fill::<V>(&self.sliced.blocks[block * size..][..size], scratch);
            scratch.counts.clear();
            scratch.counts.resize(length, ZERO);
            // With the number of groups constant, the compiler unrolls the whole hot loop.
            const _: () = assert!(MAX_GROUPS <= 6, "each number of groups needs an arm below");
            match self.listed.groups {
                1 => self.sweep::<V, 1>(scratch),
                2 => self.sweep::<V, 2>(scratch),
                3 => self.sweep::<V, 3>(scratch),
                4 => self.sweep::<V, 4>(scratch),
                5 => self.sweep::<V, 5>(scratch),
                _ => self.sweep::<V, MAX_GROUPS>(scratch),
            }
            self.add_up::<V>(block, scratch, tallies);
        }
    }

    /// Fills the table of each group for one block.
    #[inline(always)]
    fn fill<V: Vector>(&self, block: &[Lanes], scratch: &mut Scratch) {
        let Scratch { tables, free, firsts, .. } = scratch;
        let (Listed { rows, side, .. }, all) = (self.listed, 2 * self.sliced.side);
        // The same side, but now the compiler knows its bound.
        let side = MAX_SIDE.min(*side);

        // First find each diagonal of the listed quarter in the block. Odd columns lie one board
        // column to the right of the even ones. A diagonal that misses the block leaves it free.
        let last_row = rows.last().map_or(0, |&row| row);
        let shifts = [
            (self.rows_below - 1) / 2,
            (all as isize - self.rows_below - 1) / 2 - last_row as isize,
        ];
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

    /// The hot loop: tests every listed placement against the block that is in the tables.
    #[inline(always)]
    fn sweep<V: Vector, const GROUPS: usize>(&self, Scratch { tables, counts, .. }: &mut Scratch) {
        let (Listed { slots, starts, owners, .. }, evens) = (self.listed, &self.window.halves[0]);
        let (first, end) = (starts[evens.start], starts[evens.end]);
        let (tables, counts) = (&tables[..GROUPS], &mut counts[..]);
        for (chunk, &half) in slots[first * GROUPS..].chunks_exact(GROUPS).zip(&owners[first..end])
        {
            let mut fits = [V::load(&Lanes([u16::MAX; LANES])); CHUNK];
            for group in 0..GROUPS {
                for (fits, &slot) in fits.iter_mut().zip(&chunk[group]) {
                    *fits = fits.and(V::load(&tables[group][usize::from(slot)]));
                }
            }
            if !(self.is_crowded && fits[0].or(fits[1]).or(fits[2].or(fits[3])).is_zero()) {
                let count = &mut counts[usize::from(half) - evens.start];
                V::count_bits(fits).saturating_add(V::load(count)).store(count);
            }
        }
    }

    /// Adds each lane's counts to the tallies of its odd half. They are turned sideways first, so
    /// that one addition serves a whole tile.
    #[inline(always)]
    fn add_up<V: Vector>(&self, block: usize, scratch: &mut Scratch, tallies: &mut [u16]) {
        let Scratch { counts, sideways, .. } = scratch;
        let (odds, length) = (&self.window.halves[1], counts.len());
        for (batch, counts) in counts.chunks(TILES_AT_ONCE * TILE).enumerate() {
            for (turned, tile) in sideways.iter_mut().zip(counts.chunks_exact(TILE)) {
                let mut vectors = [V::load(&ZERO); TILE];
                vectors.iter_mut().zip(tile).for_each(|(vector, lanes)| *vector = V::load(lanes));
                // Three perfect shuffles of eight rows turn them into columns.
                for _ in 0..3 {
                    let before = vectors;
                    for row in 0..TILE / 2 {
                        [vectors[2 * row], vectors[2 * row + 1]] =
                            before[row].interleave(before[row + TILE / 2]);
                    }
                }
                vectors.iter().zip(turned).for_each(|(vector, lanes)| vector.store(lanes));
            }
            for (lane, &half) in self.sliced.owners[block * LANES..].iter().take(LANES).enumerate()
            {
                if odds.contains(&usize::from(half)) {
                    let row = &mut tallies[(usize::from(half) - odds.start) * length..][..length];
                    for (tile, turned) in
                        row[batch * TILES_AT_ONCE * TILE..].chunks_exact_mut(TILE).zip(&*sideways)
                    {
                        add_tile(tile, &turned[lane % TILE].0[lane / TILE * TILE..][..TILE]);
                    }
                }
            }
        }
    }
}

/// The quarters that a thread has made for one split, by their rows and their colour.
#[derive(Default)]
pub struct Quarters {
    odd_queens: usize,
    listed: BTreeMap<(Half, Colour), Listed>,
    sliced: BTreeMap<(Half, Colour), Sliced>,
    searches: Searches,
}

impl Quarters {
    pub fn join<'a>(&'a mut self, Job { split, window, .. }: &Job<'a>, shape: Shape) -> Join<'a> {
        if self.searches.placements > MOST_KEPT || self.odd_queens != split.odd_queens {
            *self = Quarters { odd_queens: split.odd_queens, ..Quarters::default() };
        }
        let Quarters { listed, sliced, searches, .. } = self;
        let [even, odd] = shape.quarters.map(|rows| (rows, shape.colour));
        let list = || Listed::new(searches.placements(split, shape, Even));
        let listed = listed.entry(even).or_insert_with(list);
        let slice = || Sliced::new(searches.placements(split, shape, Odd));
        let sliced = sliced.entry(odd).or_insert_with(slice);
        Join {
            listed,
            sliced,
            window,
            rows_below: shape.rows_below,
            is_crowded: shape.is_crowded(split.n),
        }
    }
}
