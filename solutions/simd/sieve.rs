//! The join for a crowded colour, where almost no pair fits: it tests only the pairs that might.
//!
//! One quarter is sorted into a tree (tree.rs), and the other is a list that is carried down it.
//! At each branch the list loses the placements that take that branch's diagonal, about half of
//! them. What reaches a block is tested as in the dense join. But the placements of a block have
//! all sorts of columns, so each pair that fits is tallied by itself.

use super::cells::{Job, Shape, Window};
use super::lines::Parity::{Even, Odd};
use super::lines::{members, width, Colour, Half};
use super::quarters::{columns_of, numbering, search, MAX_GROUPS};
use super::tables::{groups, slot, Position, Table, Tables, BLOCK};
use super::tree::{plant, Centre, Step, Tree};
use super::vector::{Vector, Words, TILE};
use std::collections::BTreeMap;

/// How many placements a thread keeps for reuse. Each takes about 10 bytes.
const MOST_KEPT: usize = 12 << 20;

/// The list goes down the tree in pieces, so that a piece and its tallies stay near the cache.
const MOST_HALVES: usize = 256;
const MOST_ENTRIES: usize = 200_000;
/// An entry of the list is a `u64`. From the bottom it has a byte for each group, which is its slot
/// in that table, then its central diagonals, and from this bit on its half within the piece.
const HALF: usize = 64 - MOST_HALVES.ilog2() as usize;

/// How many vectors with a pair that fits are collected before those pairs are tallied.
const BATCH: usize = 64;

/// What a thread keeps from one join to the next.
#[derive(Default)]
pub struct Sieve {
    /// The split that the quarters were made for, by its light queens on odd rows. A tree has only
    /// the halves of one window.
    made_for: (usize, Window),
    /// By rows, colour and span.
    trees: BTreeMap<(Half, Colour, usize), Vec<Tree>>,
    /// By rows and colour, the placements of each half.
    lists: BTreeMap<(Half, Colour), Vec<Vec<u64>>>,
    /// How many placements are in the trees, and how many in the lists.
    kept: [usize; 2],
    tables: Tables,
    /// By depth in the tree, the entries that got so far.
    entries: Vec<Vec<u64>>,
}

/// Where the tallies of a piece are, and how far apart for the halves of each quarter.
struct Tallies<'a> {
    tallies: &'a mut [u16],
    list_step: usize,
    tree_step: usize,
}

impl Sieve {
    /// Fills `tallies` as the dense join does.
    #[inline(always)]
    pub fn join<V: Vector>(
        &mut self,
        Job { split, window, .. }: &Job,
        shape: Shape,
        tallies: &mut Vec<u16>,
    ) {
        self.make_room(split.odd_queens, window);
        // Neighbouring jobs share their even rows, so the dearer form is made of that quarter.
        let [in_tree, in_list] =
            if shape.colour == Colour::Light { [Even, Odd] } else { [Odd, Even] };
        let [tree_half, list_half] = [in_tree, in_list].map(|it| shape.quarters[it as usize]);
        let [tree_rows, rows]: [Vec<usize>; 2] =
            [tree_half, list_half].map(|half| members(half).collect());
        let [tree_side, side] = [in_tree, in_list].map(|columns| width(split.n, columns));
        let span = ((HALF - 8 * groups(&rows)) / 2).min(16);
        let centre = Centre::new(&tree_rows, tree_side, span);

        let Sieve { trees, lists, kept, tables, entries, .. } = self;
        let trees = trees.entry((tree_half, shape.colour, span)).or_insert_with(|| {
            let numbers =
                numbering(split, shape.colour, in_tree, window.halves[in_tree as usize].clone());
            let trees = plant(&tree_rows, tree_side, centre, &numbers);
            kept[0] += trees.iter().map(|tree| tree.halves.len() * BLOCK).sum::<usize>();
            trees
        });
        let list = lists.entry((list_half, shape.colour)).or_insert_with(|| {
            let all = 0..split.halves[in_list as usize].len();
            let list = list(&rows, side, &numbering(split, shape.colour, in_list, all));
            kept[1] += list.iter().map(Vec::len).sum::<usize>();
            list
        });

        let [evens, odds] = &window.halves;
        let steps = [1, evens.len().next_multiple_of(TILE)];
        let [tree_step, list_step] = [in_tree, in_list].map(|columns| steps[columns as usize]);
        tallies.clear();
        tallies.resize(odds.len() * steps[1], 0);
        let position = Position { rows: &rows, side, shifts: shape.shifts(in_list) };
        let parts = entry_parts(position, centre);
        entries.resize(2 * span + 1, Vec::new());
        let halves = &list[window.halves[in_list as usize].clone()];
        let mut first = 0;
        for (half, placements) in halves.iter().enumerate() {
            entries[0].extend(placements.iter().map(|queens| {
                let (start, bytes) = (((half - first) as u64) << HALF, queens.to_le_bytes());
                parts
                    .iter()
                    .zip(bytes)
                    .fold(start, |entry, (part, byte)| entry | part[usize::from(byte)])
            }));
            let is_full = half + 1 - first == MOST_HALVES || entries[0].len() >= MOST_ENTRIES;
            if is_full || half + 1 == halves.len() {
                let tallies = &mut tallies[first * list_step..];
                for tree in trees.iter() {
                    walk::<V>(
                        tree,
                        position,
                        entries,
                        tables,
                        &mut Tallies { tallies, list_step, tree_step },
                    );
                }
                entries[0].clear();
                first = half + 1;
            }
        }
    }

    fn make_room(&mut self, odd_queens: usize, window: &Window) {
        let is_new_split = self.made_for.0 != odd_queens;
        let is_stale = is_new_split || self.made_for.1 != *window;
        if is_stale {
            self.made_for = (odd_queens, window.clone());
        }
        if is_new_split || self.kept[0] + self.kept[1] > MOST_KEPT {
            (self.lists, self.kept[1]) = (BTreeMap::new(), 0);
        }
        if is_stale || self.kept[0] > MOST_KEPT {
            (self.trees, self.kept[0]) = (BTreeMap::new(), 0);
        }
    }
}

/// The placements whose columns have a number, by that number.
fn list(rows: &[usize], side: usize, numbers: &[Option<u16>]) -> Vec<Vec<u64>> {
    let mut list = vec![Vec::new(); numbers.iter().flatten().count()];
    search(rows, side, &mut |queens| {
        if let Some(half) = numbers[columns_of(queens)] {
            list[usize::from(half)].push(queens);
        }
    });
    list.iter_mut().for_each(Vec::shrink_to_fit);
    list
}

/// For each group, and each byte of a placement there, what that adds to an entry. Groups that the
/// quarter lacks add nothing, and let the compiler unroll the loop over them.
fn entry_parts(listed: Position, centre: Centre) -> [[u64; 256]; MAX_GROUPS] {
    let mut parts = [[0; 256]; MAX_GROUPS];
    for (group, rows) in listed.rows.chunks(2).enumerate() {
        let mut through = [[0; 16]; 2];
        for (through, &row) in through.iter_mut().zip(rows) {
            *through = std::array::from_fn(|column| centre.through(row, column, listed.shifts));
        }
        for byte in 0..=u8::MAX {
            let diagonals = through[0][usize::from(byte & 15)] | through[1][usize::from(byte >> 4)];
            parts[group][usize::from(byte)] = (u64::from(slot(byte, listed.side)) << (8 * group))
                | (u64::from(diagonals) << (8 * groups(listed.rows)));
        }
    }
    parts
}

/// Carries `entries[0]` down the tree.
#[inline(always)]
fn walk<V: Vector>(
    tree: &Tree,
    listed: Position,
    entries: &mut [Vec<u64>],
    tables: &mut Tables,
    tallies: &mut Tallies,
) {
    let (mut lengths, groups) = ([entries[0].len(); 33], groups(listed.rows));
    let mut batch = Batch { fits: [Words::default(); 2 * BATCH], entries: [0; 2 * BATCH], len: 0 };
    for step in &tree.steps {
        match *step {
            Step::Narrow { depth, diagonals } => {
                let (above, below) = entries.split_at_mut(depth + 1);
                let (from, to) = (&above[depth][..lengths[depth]], &mut below[0]);
                to.resize(to.len().max(from.len()), 0);
                lengths[depth + 1] = V::keep(from, u64::from(diagonals) << (8 * groups), to);
            }
            Step::Sweep { depth, .. } if lengths[depth] == 0 => {}
            Step::Sweep { depth, block } => {
                tables.fill::<V>(listed, &tree.blocks, block);
                for some in entries[depth][..lengths[depth]].chunks(BATCH) {
                    // With the number of groups constant, the compiler unrolls the hot loop.
                    match groups {
                        1 => batch.sweep::<V, 1>(some, &tables.tables),
                        2 => batch.sweep::<V, 2>(some, &tables.tables),
                        3 => batch.sweep::<V, 3>(some, &tables.tables),
                        4 => batch.sweep::<V, 4>(some, &tables.tables),
                        5 => batch.sweep::<V, 5>(some, &tables.tables),
                        _ => batch.sweep::<V, MAX_GROUPS>(some, &tables.tables),
                    }
                    if batch.len >= BATCH {
                        batch.tally::<V>(&tree.halves[block], tallies);
                    }
                }
                batch.tally::<V>(&tree.halves[block], tallies);
            }
        }
    }
}

/// The entries that fit something in a block, each with the placements that it fits.
///
/// Whether an entry fits, and how often, is as good as random, so a branch on it would often be
/// mispredicted. Instead each result is stored at the end of a list, which grows by 0 or 1.
struct Batch {
    fits: [Words; 2 * BATCH],
    entries: [u64; 2 * BATCH],
    len: usize,
}

impl Batch {
    #[inline(always)]
    fn sweep<V: Vector, const GROUPS: usize>(&mut self, entries: &[u64], tables: &[Table]) {
        let (tables, mut len) = (&tables[..GROUPS], self.len);
        for &entry in entries {
            let slots = entry.to_le_bytes();
            let mut fits = V::load(&tables[0][usize::from(slots[0])]);
            for group in 1..GROUPS {
                fits = fits.and(V::load(&tables[group][usize::from(slots[group])]));
            }
            // The remainder changes nothing, but spares a check on the index.
            self.fits[len % (2 * BATCH)] = fits.words();
            self.entries[len % (2 * BATCH)] = entry;
            len += usize::from(!fits.is_zero());
        }
        self.len = len;
    }

    /// Each pass takes one partner from every entry that still has one.
    #[inline(always)]
    fn tally<V: Vector>(&mut self, halves: &[u16; BLOCK], tallies: &mut Tallies) {
        // A note has the place of a row of tallies, an index into `fits`, and its words with a bit.
        let (mut notes, mut len) = ([0u64; 2 * BATCH], std::mem::take(&mut self.len));
        for (index, note) in notes[..len].iter_mut().enumerate() {
            let row = (self.entries[index] >> HALF) * tallies.list_step as u64;
            *note =
                (row << 32) | ((index as u64) << 8) | u64::from(V::words_in_use(&self.fits[index]));
        }
        while len > 0 {
            let mut left = 0;
            for place in 0..len {
                let mut note = notes[place % (2 * BATCH)];
                let word = note.trailing_zeros() as usize % 8;
                let bits = &mut self.fits[(note >> 8) as usize % (2 * BATCH)].0[word];
                let half = usize::from(halves[64 * word + bits.trailing_zeros() as usize % 64]);
                let tally = &mut tallies.tallies[(note >> 32) as usize + half * tallies.tree_step];
                *tally = tally.saturating_add(1);
                *bits &= bits.wrapping_sub(1);
                note &= note - u64::from(*bits == 0);
                notes[left % (2 * BATCH)] = note;
                left += usize::from(note as u8 != 0);
            }
            len = left;
        }
    }
}
