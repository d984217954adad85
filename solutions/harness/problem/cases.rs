//! Test cases.

use super::{folder, Problem};
use crate::error::Result;
use std::path::PathBuf;

/// Line n holds n, the count, and the count without symmetric images.
const PUBLISHED: &str = include_str!("../../../inputs/counts.txt");
pub const LARGEST_PUBLISHED: usize = 27;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    /// What the problem's checker needs to know of the right answer.
    pub expected: String,
}

impl Case {
    /// The case that counts the solutions, for one n from 1 to `LARGEST_PUBLISHED`.
    pub fn published(n: usize) -> Case {
        Case::of_size(n, published(n, 1).to_string())
    }

    pub(super) fn of_size(n: usize, expected: String) -> Case {
        Case { name: format!("{n:02}"), input: format!("{n}\n"), expected }
    }

    /// The input, if it is one number. LeetCode writes it as `n = 4`.
    pub fn n(&self) -> Option<usize> {
        let n: u32 = self.input.trim().trim_start_matches(['n', '=', ' ']).parse().ok()?;
        (n > 0).then_some(n as usize)
    }
}

fn published(n: usize, column: usize) -> u64 {
    let figure = PUBLISHED.lines().nth(n).and_then(|line| line.split_whitespace().nth(column));
    figure.and_then(|figure| figure.parse().ok()).expect("n has published figures")
}

/// A case that waits for its turn. The user's files stay on disk until then, as they may be large.
pub struct Listed {
    pub name: String,
    pub n: Option<usize>,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    BuiltIn(Case),
    Files([PathBuf; 2]),
}

impl From<Case> for Listed {
    fn from(case: Case) -> Listed {
        Listed { name: case.name.clone(), n: case.n(), origin: Origin::BuiltIn(case) }
    }
}

impl Listed {
    pub fn load(&self, problem: &Problem) -> Result<Case> {
        match &self.origin {
            Origin::BuiltIn(case) => Ok(case.clone()),
            Origin::Files(pair) => folder::read_pair(&self.name, pair, problem),
        }
    }
}
