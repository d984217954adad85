//! Sorts the layouts of a quarter into a tree, by the diagonals that they take.
//!
//! ```text
//!     all --+-- take \ 7 --+-- and / 6 ---- block, block     Only a partner that leaves \ 7 and
//!           |              +-- the others - block            / 6 free can fit the first two
//!           +-- take / 5 ------------------ block            blocks.
//!           +-- the others ---------------- block
//! ```
//!
//! A branch gets only whole blocks, and the rest stay behind, so nothing is padded.

use super::lines::members;
use super::quarters::{column_of, columns_of, search};
use super::tables::{Blocks, BLOCK};

/// A larger quarter makes several trees, since sorting takes much memory.
const LARGEST_TREE: usize = 2 << 20;

/// The central diagonals of a quarter, which most layouts take. There are `span` each way.
#[derive(Clone, Copy)]
pub struct Centre {
    /// The first `column + row`, and the first `column - row`.
    firsts: [isize; 2],
    span: usize,
}

impl Centre {
    pub fn new(rows: &[usize], side: usize, span: usize) -> Centre {
        let mean_row = rows.iter().sum::<usize>() as f64 / rows.len().max(1) as f64;
        let first_column = (side as f64 - span as f64) / 2.0;
        let firsts = [first_column + mean_row, first_column - mean_row];
        Centre { firsts: firsts.map(|first| first.round() as isize), span }
    }

    /// A bit for each central diagonal through a square, after `shifts` are added to its own.
    pub fn through(self, row: usize, column: usize, shifts: [isize; 2]) -> u32 {
        let diagonals = [(column + row) as isize, column as isize - row as isize];
        let mut bits = 0;
        for direction in 0..2 {
            let place = diagonals[direction] + shifts[direction] - self.firsts[direction];
            if (0..self.span as isize).contains(&place) {
                bits |= 1 << (direction * self.span + place as usize);
            }
        }
        bits
    }
}

/// The tree, in the order in which it is walked. Each depth has its own list of partners.
pub enum Step {
    /// Makes the list of the next depth, from the partners that leave these diagonals free.
    Narrow {
        depth: usize,
        diagonals: u32,
    },
    Sweep {
        depth: usize,
        block: usize,
    },
}

pub struct Tree {
    pub steps: Vec<Step>,
    pub blocks: Blocks,
    /// By block, the number of each layout's half.
    pub numbers: Vec<[u16; BLOCK]>,
}

#[derive(Clone, Copy)]
struct Layout {
    queens: u64,
    diagonals: u32,
    /// That of its half.
    number: u16,
}

/// The trees of the layouts whose columns have a number.
pub fn plant(rows: &[usize], side: usize, centre: Centre, numbers: &[Option<u16>]) -> Vec<Tree> {
    let (mut trees, mut layouts) = (Vec::new(), Vec::new());
    let of_row = |&row| std::array::from_fn(|column| centre.through(row, column, [0, 0]));
    let through: Vec<[u32; 16]> = rows.iter().map(of_row).collect();
    search(rows, side, &mut |queens| {
        let Some(number) = numbers[columns_of(queens)] else { return };
        let mut diagonals = 0;
        for (depth, row) in through.iter().enumerate() {
            diagonals |= row[column_of(queens, depth)];
        }
        layouts.push(Layout { queens, diagonals, number });
        if layouts.len() == LARGEST_TREE {
            trees.push(Tree::new(rows, side, &mut layouts));
            layouts.clear();
        }
    });
    trees.push(Tree::new(rows, side, &mut layouts));
    trees
}

impl Tree {
    fn new(rows: &[usize], side: usize, layouts: &mut [Layout]) -> Tree {
        // The partners are much like these layouts, so a busy diagonal rules out many of them.
        let mut grower = Grower { busy: takers(layouts), steps: Vec::new(), blocks: 0 };
        grower.grow(layouts, grower.busy, 0, 0);
        let mut blocks = Blocks::new(side, layouts.len());
        let mut numbers = vec![[0; BLOCK]; grower.blocks];
        for (place, layout) in layouts.iter().enumerate() {
            blocks.set(place, rows, layout.queens);
            numbers[place / BLOCK][place % BLOCK] = layout.number;
        }
        Tree { steps: grower.steps, blocks: blocks.finish(), numbers }
    }
}

/// For each central diagonal, how many of the layouts take it.
fn takers(layouts: &[Layout]) -> [usize; 32] {
    let mut takers = [0u32; 32];
    for layout in layouts {
        for (diagonal, takers) in takers.iter_mut().enumerate() {
            *takers += (layout.diagonals >> diagonal) & 1;
        }
    }
    takers.map(|takers| takers as usize)
}

struct Grower {
    busy: [usize; 32],
    steps: Vec<Step>,
    blocks: usize,
}

impl Grower {
    /// Sorts some layouts and adds their steps. `counts` are their `takers`, and the list of
    /// partners has been narrowed by the diagonals `used`.
    fn grow(
        &mut self,
        mut layouts: &mut [Layout],
        mut counts: [usize; 32],
        depth: usize,
        used: u32,
    ) {
        loop {
            let choices = members(!used).filter(|&diagonal| counts[diagonal] >= BLOCK);
            let Some(diagonal) = choices.max_by_key(|&it| counts[it] * self.busy[it]) else {
                break;
            };
            let mut taking = 0;
            for index in 0..layouts.len() {
                let takes = (layouts[index].diagonals >> diagonal) & 1;
                layouts.swap(taking, index);
                taking += takes as usize;
            }
            let (branch, others) = layouts.split_at_mut(taking / BLOCK * BLOCK);
            let in_branch = takers(branch);
            let mut shared = 0;
            for diagonal in 0..32 {
                shared |= u32::from(in_branch[diagonal] == branch.len()) << diagonal;
                counts[diagonal] -= in_branch[diagonal];
            }
            self.steps.push(Step::Narrow { depth, diagonals: shared });
            self.grow(branch, in_branch, depth + 1, shared);
            layouts = others;
        }
        for _ in layouts.chunks(BLOCK) {
            self.steps.push(Step::Sweep { depth, block: self.blocks });
            self.blocks += 1;
        }
    }
}
