//! Min-conflicts local search, for given queens and blocked squares on a large board.
//!
//! Every row gets a column of its own, so only the diagonals can clash. First each row takes a
//! random column that fits, if it finds one soon. That leaves a handful of queens in conflict,
//! even among millions. Each of those then swaps columns with the row that removes most conflicts:
//!
//! ```text
//!     . Q . .     . Q . .
//!     Q . . .     . . . Q     rows 1 and 2 swap their columns,
//!     . . . Q     Q . . .     and both conflicts are gone
//!     . . Q .     . . Q .
//! ```
//!
//! It can never prove that there is no solution. It can only give up.
//!
//! Time: O(n) expected, on a board with room to spare. Space: 12 bytes for each queen.
//! The ideas are those of Minton and others (1990), and of Sosic and Gu (1994).

/// A row and a column, both from 0.
type Square = (usize, usize);

/// How many columns a row tries at the start.
const TRIES: usize = 128;
/// How many swaps are compared for each one that is made.
const PARTNERS: usize = 256;
/// It gives up after this many swaps, and one more for every 100 rows.
const SWAPS: usize = 400_000;
/// A swap for the worse is made once in this many times. Without it, the search would stick.
const PATIENCE: usize = 64;
const NO_QUEEN: u32 = u32::MAX;

/// The column of each row's queen, or `None` if it gave up. The same seed gives the same result.
/// The given queens must be on free squares and not attack each other, and n must fit a `u32`.
pub fn find(
    n: usize,
    given: &[Square],
    is_blocked: impl Fn(Square) -> bool,
    seed: u64,
) -> Option<Vec<u32>> {
    let (queens, rising, falling) = (vec![NO_QUEEN; n], vec![0; 2 * n], vec![0; 2 * n]);
    let mut board = Board { n, queens, rising, falling, is_blocked };
    let mut random = Random(seed);
    let mut columns: Vec<u32> = (0..n as u32).collect();
    for &(row, column) in given {
        board.place((row, column));
        columns[column] = NO_QUEEN;
    }
    columns.retain(|&column| column != NO_QUEEN);
    let suspects = board.fill(columns, &mut random);

    let mut rows: Vec<u32> = (0..n as u32).collect();
    given.iter().for_each(|&(row, _)| rows[row] = NO_QUEEN);
    rows.retain(|&row| row != NO_QUEEN);
    board.repair(suspects, &rows, &mut random).then_some(board.queens)
}

struct Board<F> {
    n: usize,
    queens: Vec<u32>,
    /// How many queens each diagonal has.
    rising: Vec<u8>,
    falling: Vec<u8>,
    is_blocked: F,
}

impl<F: Fn(Square) -> bool> Board<F> {
    /// Gives each empty row one of `columns`. Returns the rows for which none fitted.
    fn fill(&mut self, mut columns: Vec<u32>, random: &mut Random) -> Vec<usize> {
        for last in 1..columns.len() {
            columns.swap(last, random.below(last + 1));
        }
        let mut suspects = Vec::new();
        for row in 0..self.n {
            if self.queens[row] != NO_QUEEN {
                continue;
            }
            // The order is random already, and the end of the list is in the processor's cache.
            let mut fitting = None;
            for index in (columns.len().saturating_sub(TRIES)..columns.len()).rev() {
                if self.conflicts((row, columns[index] as usize)) == 0 {
                    fitting = Some(index);
                    break;
                }
            }
            suspects.extend(fitting.is_none().then_some(row));
            let column = columns.swap_remove(fitting.unwrap_or(columns.len() - 1));
            self.place((row, column as usize));
        }
        suspects
    }

    /// Every conflict has a queen among the `suspects`. Only `rows` may move.
    fn repair(&mut self, mut suspects: Vec<usize>, rows: &[u32], random: &mut Random) -> bool {
        let mut swaps_left = SWAPS + self.n / 100;
        while !suspects.is_empty() && swaps_left > 0 {
            let row = suspects.swap_remove(random.below(suspects.len()));
            if self.conflicts_of(row) > 0 {
                let partner = self.best_partner(row, rows, random);
                self.swap(row, partner);
                suspects.push(row);
                suspects.extend((partner != row).then_some(partner));
                swaps_left -= 1;
            }
        }
        suspects.is_empty()
    }

    /// The best of some random rows. It is `row` itself if no swap is to be made.
    fn best_partner(&self, row: usize, rows: &[u32], random: &mut Random) -> usize {
        let allows_worse = random.below(PATIENCE) == 0;
        let mut best = (if allows_worse { i32::MAX } else { self.conflicts_of(row) + 1 }, row);
        for _ in 0..PARTNERS.min(rows.len()) {
            let other = rows[random.below(rows.len())] as usize;
            let after = self.conflicts((row, self.column(other)))
                + self.conflicts((other, self.column(row)));
            let change = after - self.conflicts_of(other);
            if other != row && change < best.0 {
                best = (change, other);
                if after == 0 {
                    break;
                }
            }
        }
        best.1
    }

    /// How many queens are on a square's diagonals. Being blocked counts as one more.
    fn conflicts(&self, (row, column): Square) -> i32 {
        let (rising, falling) = (self.rising[column + row], self.falling[self.n + column - row]);
        i32::from(rising) + i32::from(falling) + i32::from((self.is_blocked)((row, column)))
    }

    /// A queen is on both of her own diagonals, which is no conflict.
    fn conflicts_of(&self, row: usize) -> i32 {
        self.conflicts((row, self.column(row))) - 2
    }

    fn column(&self, row: usize) -> usize {
        self.queens[row] as usize
    }

    fn swap(&mut self, row: usize, other: usize) {
        for (row, column) in [(row, self.column(other)), (other, self.column(row))] {
            let old = self.column(row);
            self.rising[old + row] -= 1;
            self.falling[self.n + old - row] -= 1;
            self.place((row, column));
        }
    }

    fn place(&mut self, (row, column): Square) {
        self.queens[row] = column as u32;
        self.rising[column + row] += 1;
        self.falling[self.n + column - row] += 1;
    }
}

/// A linear congruential generator, with Knuth's MMIX constants. Its high bits are the good ones.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }
}
