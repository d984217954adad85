//! The sieve's hot loops: test some entries against one block, and tally each pair that fits.

use super::tables::{Table, BLOCK};
use super::vector::{Vector, Words};

/// How many entries are tested at a time.
pub const BATCH: usize = 64;
/// One less than `BATCH` may be waiting when as many again are tested.
const ROOM: usize = 2 * BATCH;

/// An entry is a listed layout as a `u64`. From the bottom it has a byte for each group, which is
/// its slot in that table, then its central diagonals, and from this bit on the number of its half
/// within the piece.
pub const NUMBER_SHIFT: usize = 56;

/// Where the tallies of a piece are, and how far apart for the halves of each quarter.
pub struct Tallies<'a> {
    pub tallies: &'a mut [u16],
    pub list_step: usize,
    pub tree_step: usize,
}

/// The entries that fit something in a block, each with the layouts that it fits.
///
/// Whether an entry fits, and how often, is as good as random, so a branch on it would often be
/// mispredicted. Instead each result is stored at the end of a list, which grows by 0 or 1.
pub struct Batch {
    fits: [Words; ROOM],
    entries: [u64; ROOM],
    pub len: usize,
}

impl Batch {
    pub const EMPTY: Batch = Batch { fits: [Words([0; 8]); ROOM], entries: [0; ROOM], len: 0 };

    #[inline(always)]
    pub fn sweep<V: Vector, const GROUPS: usize>(&mut self, entries: &[u64], tables: &[Table]) {
        let tables = &tables[..GROUPS];
        let mut len = self.len;
        for &entry in entries {
            let slots = entry.to_le_bytes();
            let mut fits = V::load(&tables[0][usize::from(slots[0])]);
            for group in 1..GROUPS {
                fits = fits.and(V::load(&tables[group][usize::from(slots[group])]));
            }
            // The remainder changes nothing, but spares a check on the index.
            self.fits[len % ROOM] = fits.words();
            self.entries[len % ROOM] = entry;
            len += usize::from(!fits.is_zero());
        }
        self.len = len;
    }

    /// Each pass takes one partner from every entry that still has one.
    #[inline(always)]
    pub fn tally<V: Vector>(&mut self, numbers: &[u16; BLOCK], tallies: &mut Tallies) {
        let mut len = std::mem::take(&mut self.len);
        let mut notes = [Note::default(); ROOM];
        for (index, note) in notes[..len].iter_mut().enumerate() {
            let row = (self.entries[index] >> NUMBER_SHIFT) as usize * tallies.list_step;
            *note = Note::new(row, index, V::words_in_use(&self.fits[index]));
        }
        while len > 0 {
            let mut left = 0;
            for place in 0..len {
                let mut note = notes[place % ROOM];
                let word = note.first_word();
                let partners = &mut self.fits[note.index()].0[word];
                let partner = 64 * word + partners.trailing_zeros() as usize % 64;
                let cell = note.row() + usize::from(numbers[partner]) * tallies.tree_step;
                tallies.tallies[cell] = tallies.tallies[cell].saturating_add(1);
                *partners &= partners.wrapping_sub(1);
                note.0 &= note.0 - u64::from(*partners == 0); // Drops the word once it is empty.
                notes[left % ROOM] = note;
                left += usize::from(note.has_words());
            }
            len = left;
        }
    }
}

/// An entry that still has partners, packed into one register: where its row of tallies starts,
/// its index in the batch, and a bit for each word of its `fits` that is not zero.
#[derive(Clone, Copy, Default)]
struct Note(u64);

impl Note {
    fn new(row: usize, index: usize, words: u8) -> Note {
        Note(((row as u64) << 32) | ((index as u64) << 8) | u64::from(words))
    }
    fn row(self) -> usize {
        (self.0 >> 32) as usize
    }
    fn index(self) -> usize {
        (self.0 >> 8) as usize % ROOM
    }
    fn first_word(self) -> usize {
        self.0.trailing_zeros() as usize % 8
    }
    fn has_words(self) -> bool {
        self.0 as u8 != 0
    }
}
