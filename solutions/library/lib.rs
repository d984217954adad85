//! The registry of N-Queens approaches.
//!
//! ```
//! let bitmask = n_queens::find("bitmask").unwrap();
//! assert_eq!(bitmask.count(8), Ok(92));
//!
//! let mut first = Vec::new();
//! bitmask.solutions(4, |columns| {
//!     first = columns.to_vec();
//!     false // Stop here.
//! })?;
//! assert_eq!(first, [1, 3, 0, 2]);
//! # Ok::<(), n_queens::Error>(())
//! ```

mod joined;
mod reader;
mod walk;

use std::fmt;
use std::num::NonZeroUsize;
use walk::Visit;

/// Makes a module of each approach's file, and gives it an entry in `APPROACHES`.
///
/// The file is included, so that it need make nothing public for our sake. The word after its name
/// is the macro of `walk` that fits its search.
macro_rules! registry {
    ($($name:ident: $shape:ident, $idea:literal;)*) => {
        $(#[allow(dead_code, reason = "its `main` is for a judge")]
        mod $name {
            include!(concat!("../", stringify!($name), ".rs"));

            pub(super) const APPROACH: crate::Approach = crate::Approach {
                name: stringify!($name),
                idea: $idea,
                max_n: MAX_N,
                source: include_str!(concat!("../", stringify!($name), ".rs")),
                count,
                kind: crate::walk::$shape!(),
            };
        })*

        /// Every approach: first the backtracking searches, then those that count in bulk.
        pub static APPROACHES: &[Approach] = &[$($name::APPROACH),*];
    };
}

registry! {
    board: squares, "Count the attacks on every square";
    scan: squares, "Look up the column and both diagonals";
    positions: squares, "Check a square against each earlier queen";
    lists: squares, "Three lists of taken lines, each searched";
    sets: squares, "Three hash sets";
    flags: squares, "Three boolean arrays";
    bitmask: masks, "Three bit masks, lowest free bit first";
    mirror: mirrored, "bitmask on half of the first row";
    symmetry: pruned, "bitmask, pruned with all eight symmetries";
    links: linked, "Dancing Links, most constrained line first";
    colorsplit: halves, "Count light and dark queens apart; multiply";
    simd: unwalked, "The colour split on bit-sliced vectors";
    table: lookup, "A lookup of published answers, not a search";
}

#[derive(Debug)]
enum Kind {
    /// The function shows each solution to a visitor, and returns how many queens it placed.
    Lists(fn(usize, Visit) -> u64),
    /// The function returns how many queens the count places.
    Counts(Option<fn(usize) -> u64>),
    Lookup,
}

/// One way to solve N-Queens.
#[derive(Debug)]
pub struct Approach {
    name: &'static str,
    idea: &'static str,
    max_n: usize,
    source: &'static str,
    count: fn(usize) -> u64,
    kind: Kind,
}

/// The approach with this name.
pub fn find(name: &str) -> Option<&'static Approach> {
    APPROACHES.iter().find(|approach| approach.name == name)
}

impl Approach {
    /// The name, as in `solutions/NAME.rs`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The idea, in a few words.
    pub fn idea(&self) -> &'static str {
        self.idea
    }

    /// The largest n that it takes. The smallest is 1.
    pub fn max_n(&self) -> usize {
        self.max_n
    }

    /// Its text, which is a whole program.
    pub fn source(&self) -> &'static str {
        if self.name == "simd" {
            return joined::simd();
        }
        self.source
    }

    /// Whether it reads stored answers instead of searching.
    pub fn is_lookup(&self) -> bool {
        matches!(self.kind, Kind::Lookup)
    }

    /// Whether [`solutions`](Self::solutions) works.
    pub fn can_list(&self) -> bool {
        matches!(self.kind, Kind::Lists(_))
    }

    /// Counts the solutions. Fails unless `n` is in `1..=max_n()`.
    pub fn count(&self, n: usize) -> Result<u64, Error> {
        check_size(n, self.max_n)?;
        Ok((self.count)(n))
    }

    /// Shows `visit` each solution, as the column of each row's queen, until it returns false.
    /// Fails unless the approach can list and `n` is in `1..=max_n()`.
    pub fn solutions(
        &self,
        n: usize,
        mut visit: impl FnMut(&[usize]) -> bool,
    ) -> Result<(), Error> {
        let Kind::Lists(solutions) = self.kind else { return Err(Error::CannotList) };
        check_size(n, self.max_n)?;
        solutions(n, &mut visit);
        Ok(())
    }

    /// How many queens its search places, if it places them one by one. Only for `queens compare`.
    #[doc(hidden)]
    pub fn placements(&self, n: usize) -> Option<u64> {
        check_size(n, self.max_n).ok()?;
        match self.kind {
            Kind::Lists(solutions) => Some(solutions(n, &mut |_| true)),
            Kind::Counts(placements) => Some(placements?(n)),
            Kind::Lookup => None,
        }
    }

    /// Reads n from stdin and prints its count, or ends the process. Only for our binaries.
    #[doc(hidden)]
    pub fn run_main(&self) {
        reader::answer_stdin(self.max_n, self.count)
    }
}

/// Counts part `part` of `parts` with `simd`. The parts, from 1 to `parts`, add up to the count.
///
/// `threads` defaults to one a core. `progress` is told the fraction done, from any thread.
/// Fails if `n` is too large for `simd` or 0, or if there is no such part.
pub fn count_part(
    n: usize,
    part: usize,
    parts: usize,
    threads: Option<NonZeroUsize>,
    progress: impl Fn(f64) + Sync,
) -> Result<u64, Error> {
    check_size(n, simd::MAX_N)?;
    if !(1..=parts).contains(&part) {
        return Err(Error::NoSuchPart);
    }
    let (threads, progress) = (threads.map(usize::from), &progress);
    let share = simd::Share { part: part - 1, parts, threads, progress, ..simd::Share::whole() };
    Ok(simd::count_share(n, &share))
}

fn check_size(n: usize, max_n: usize) -> Result<(), Error> {
    if (1..=max_n).contains(&n) {
        Ok(())
    } else {
        Err(Error::SizeOutOfRange { max_n })
    }
}

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// n is 0 or above `max_n`.
    SizeOutOfRange { max_n: usize },
    /// The approach counts without building each solution.
    CannotList,
    /// The part is 0 or above the number of parts.
    NoSuchPart,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::SizeOutOfRange { max_n } => write!(out, "n must be from 1 to {max_n}"),
            Error::CannotList => write!(out, "this approach counts solutions without listing them"),
            Error::NoSuchPart => write!(out, "the part must be from 1 to the number of parts"),
        }
    }
}

impl std::error::Error for Error {}
