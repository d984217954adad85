//! Solves a board with given queens and blocked squares, by whichever method suits it.

#[path = "../../placing/complete.rs"]
mod complete;
#[path = "../../placing/construct.rs"]
mod construct;
mod grid;
mod param;
mod puzzle;
#[path = "../../placing/repair.rs"]
mod repair;

pub use puzzle::{Puzzle, MAX_N};

use crate::error::{refuse, Context, Result};
use std::sync::{mpsc::channel, Arc};
use std::time::Duration;

pub enum Answer {
    /// The column of each row's queen.
    Found(Vec<u32>),
    Counted(u64),
    /// With the reason.
    Impossible(String),
    GaveUp(Option<Duration>),
}

/// Reads a grid or a CSPLib file. An error says where the fault is.
pub fn read(text: &str) -> std::result::Result<Puzzle, String> {
    if text.contains("letting") {
        param::read(text)
    } else {
        grid::read(text)
    }
}

/// With a time limit of the user's, the local search starts again and again until that is over.
pub fn place(puzzle: &Arc<Puzzle>, time_limit: Option<Duration>) -> Result<Answer> {
    let last_seed = if time_limit.is_some() { u64::MAX } else { 0 };
    within(time_limit, puzzle, move |puzzle| {
        let (n, is_blocked) = (puzzle.n, |square| puzzle.is_blocked(square));
        let given = puzzle.given();
        let queens: Option<Vec<u32>> = if puzzle.is_empty() {
            construct::find(n).map(|queens| queens.map(|column| column as u32).collect())
        } else if n <= complete::MAX_N {
            let queens = complete::find(n, given, is_blocked);
            queens.map(|queens| queens.into_iter().map(|column| column as u32).collect())
        } else {
            match (0..=last_seed).find_map(|seed| repair::find(n, given, is_blocked, seed)) {
                None => return Ok(Answer::GaveUp(None)),
                found => found,
            }
        };
        match queens {
            Some(queens) if puzzle.is_solved_by(&queens) => Ok(Answer::Found(queens)),
            Some(_) => {
                refuse!("the placement that was found is not legal, which is a bug in queens")
            }
            None => Ok(Answer::Impossible("this board has no placement".into())),
        }
    })
}

pub fn count(puzzle: &Arc<Puzzle>, time_limit: Option<Duration>) -> Result<Answer> {
    within(time_limit, puzzle, |puzzle| {
        let n = puzzle.n;
        if n > complete::MAX_N {
            refuse!("--count takes boards up to n = {}, not {n}", complete::MAX_N);
        }
        let fastest = n_queens::find("simd").filter(|_| puzzle.is_empty());
        let count = fastest.and_then(|counter| counter.count(n).ok());
        let search = || complete::count(n, puzzle.given(), |square| puzzle.is_blocked(square));
        Ok(Answer::Counted(count.unwrap_or_else(search)))
    })
}

/// A job that runs out of time is left behind, and ends with the process. So no method has to
/// watch the clock.
fn within(
    time_limit: Option<Duration>,
    puzzle: &Arc<Puzzle>,
    job: impl FnOnce(&Puzzle) -> Result<Answer> + Send + 'static,
) -> Result<Answer> {
    if let Some(reason) = puzzle.contradiction() {
        return Ok(Answer::Impossible(reason));
    }
    let usual = Duration::from_secs(60 + puzzle.n as u64 / 1_000_000);
    let (limit, (finish, finished)) = (time_limit.unwrap_or(usual), channel());
    let puzzle = puzzle.clone();
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    thread.spawn(move || finish.send(job(&puzzle)).ok()).or_cannot("start the search")?;
    finished.recv_timeout(limit).unwrap_or(Ok(Answer::GaveUp(Some(limit))))
}
