//! Our own solutions, as source.

use crate::language::{Language, RUST};
use n_queens::{Approach, APPROACHES};

#[derive(Clone, Copy)]
pub struct Ours {
    pub name: &'static str,
    pub language: &'static Language,
    pub source: &'static str,
    /// The same code, as Cargo built it into this binary.
    pub built_in: Option<&'static Approach>,
}

impl From<&'static Approach> for Ours {
    fn from(approach: &'static Approach) -> Ours {
        let (name, source) = (approach.name(), approach.source());
        Ours { name, language: RUST, source, built_in: Some(approach) }
    }
}

impl Ours {
    pub fn names() -> impl Iterator<Item = &'static str> {
        APPROACHES.iter().map(Approach::name)
    }
}
