//! A board to solve.

use crate::board::{describe_attack, first_attack, Square};
use std::collections::HashMap;

pub const MAX_N: usize = 100_000_000;

pub struct Puzzle {
    pub n: usize,
    given: Vec<Square>,
    /// By row and by group of 64 columns, a bit for each blocked square.
    blocked: HashMap<Square, u64>,
}

impl Puzzle {
    pub fn new(n: usize) -> Puzzle {
        Puzzle { n, given: Vec::new(), blocked: HashMap::new() }
    }

    /// The squares must be on the board. One that is named twice counts once.
    pub fn give(&mut self, queens: Vec<Square>) {
        let earlier = std::mem::replace(&mut self.given, queens);
        self.given.extend(earlier);
        self.given.sort_unstable();
        self.given.dedup();
    }

    pub fn block(&mut self, (row, column): Square) {
        *self.blocked.entry((row, column / 64)).or_default() |= 1 << (column % 64);
    }

    pub fn given(&self) -> &[Square] {
        &self.given
    }

    pub fn is_blocked(&self, (row, column): Square) -> bool {
        !self.blocked.is_empty()
            && self
                .blocked
                .get(&(row, column / 64))
                .is_some_and(|bits| (bits >> (column % 64)) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    /// Why the given queens rule out every placement, if that needs no search.
    pub fn contradiction(&self) -> Option<String> {
        if let Some((row, column)) = self.given.iter().find(|&&queen| self.is_blocked(queen)) {
            return Some(format!("the queen at row {row}, column {column} is on a blocked square"));
        }
        first_attack(self.n, self.given.iter().copied()).map(|pair| describe_attack(pair, 0))
    }

    pub fn is_solved_by(&self, queens: &[u32]) -> bool {
        let squares = queens.iter().map(|&column| column as usize).enumerate();
        queens.len() == self.n
            && squares.clone().all(|square| square.1 < self.n && !self.is_blocked(square))
            && self.given.iter().all(|&(row, column)| queens[row] as usize == column)
            && first_attack(self.n, squares).is_none()
    }
}
