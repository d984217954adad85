//! Solves a board with given queens and blocked squares, by whichever method suits it.

#[path = "../../placing/complete.rs"]
mod complete;
#[path = "../../placing/construct.rs"]
mod construct;
mod grid;
mod param;
mod puzzle;
mod race;
#[path = "../../placing/repair.rs"]
mod repair;

pub use puzzle::{Puzzle, MAX_N};

use crate::error::{refuse, Context, Result};
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

/// Up to this n the exact search is the faster way even on an easy board.
const SMALL: usize = 64;
/// How many squares `--count` looks at for a dead line, before it refuses a board that is too open.
const QUICK_LOOKS: u64 = 2_000_000;

/// The work of each step, for the race: by measurement, about its time in nanoseconds.
const WORK_OF_LOOK: u64 = 2;
const WORK_OF_LOOK_WITH_BLOCKS: u64 = 20;
const WORK_OF_GUESS: u64 = 1000;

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
    if text.contains("letting") || text.contains("diags") {
        param::read(text)
    } else {
        grid::read(text)
    }
}

/// With a time limit of the user's, the local search starts again and again until that is over.
pub fn place(puzzle: &Arc<Puzzle>, time_limit: Option<Duration>) -> Result<Answer> {
    let last_seed = if time_limit.is_some() { u64::MAX } else { 0 };
    within(time_limit, puzzle, move |puzzle| match find(puzzle, last_seed)? {
        Some(Answer::Found(queens)) if !puzzle.is_solved_by(&queens) => {
            refuse!("the solution that was found is not legal, which is a bug in queens")
        }
        answer => Ok(answer.unwrap_or(Answer::GaveUp(None))),
    })
}

fn find(puzzle: &Arc<Puzzle>, last_seed: u64) -> Result<Option<Answer>> {
    if let Some(reason) = puzzle.contradiction().or_else(|| puzzle.dead_line(u64::MAX)) {
        return Ok(Some(Answer::Impossible(reason)));
    }
    let is_blocked = |square| puzzle.is_blocked(square);
    if puzzle.is_empty() {
        Ok(Some(exact_answer(construct::find(puzzle.n))))
    } else if puzzle.n <= SMALL {
        Ok(Some(exact_answer(complete::find(puzzle.n, puzzle.given(), is_blocked))))
    } else if puzzle.open_rows() > complete::MOST_OPEN_ROWS {
        Ok(search_locally(puzzle, last_seed, || {}))
    } else {
        // Neither method wins on every board.
        let look = if puzzle.has_blocks() { WORK_OF_LOOK_WITH_BLOCKS } else { WORK_OF_LOOK };
        let local: race::Method =
            Box::new(move |puzzle, work| search_locally(puzzle, last_seed, || work.add(look)));
        race::run(puzzle, local, Box::new(search_exactly)).or_cannot("start the search")
    }
}

/// It calls `step` for each square that it looks at.
fn search_locally(puzzle: &Puzzle, last_seed: u64, step: impl Fn()) -> Option<Answer> {
    // On a huge board, a call for every square that is tried would nearly double the time.
    let has_blocks = puzzle.has_blocks();
    let step = &step;
    let is_blocked = move |square| {
        step();
        has_blocks && puzzle.is_blocked(square)
    };
    let search = |seed| repair::find(puzzle.n, puzzle.given(), is_blocked, seed);
    (0..=last_seed).find_map(search).map(Answer::Found)
}

fn search_exactly(puzzle: &Puzzle, work: &race::Work) -> Option<Answer> {
    let is_blocked = |square| puzzle.is_blocked(square);
    let step = || work.add(WORK_OF_GUESS);
    Some(exact_answer(complete::find_in_steps(puzzle.n, puzzle.given(), is_blocked, &step)))
}

fn exact_answer(queens: Option<impl IntoIterator<Item = usize>>) -> Answer {
    match queens {
        Some(queens) => Answer::Found(queens.into_iter().map(|column| column as u32).collect()),
        None => Answer::Impossible("this board has no solution".into()),
    }
}

pub fn count(puzzle: &Arc<Puzzle>, time_limit: Option<Duration>) -> Result<Answer> {
    within(time_limit, puzzle, |puzzle| {
        if let Some(reason) = puzzle.contradiction().or_else(|| puzzle.dead_line(QUICK_LOOKS)) {
            return Ok(Answer::Impossible(reason));
        }
        let open = puzzle.open_rows();
        let most = complete::MOST_OPEN_ROWS;
        if open > most {
            refuse!("--count takes boards with up to {most} rows that have no queen, not {open}");
        }
        let fastest = if puzzle.is_empty() { n_queens::find("simd") } else { None };
        let count = fastest.and_then(|counter| counter.count(puzzle.n).ok());
        let search =
            || complete::count(puzzle.n, puzzle.given(), |square| puzzle.is_blocked(square));
        Ok(Answer::Counted(count.unwrap_or_else(search)))
    })
}

/// A job that runs out of time is left behind, and ends with the process. So none has to watch the
/// clock.
fn within(
    time_limit: Option<Duration>,
    puzzle: &Arc<Puzzle>,
    job: impl FnOnce(&Arc<Puzzle>) -> Result<Answer> + Send + 'static,
) -> Result<Answer> {
    let limit = time_limit.unwrap_or(Duration::from_secs(60 + puzzle.n as u64 / 1_000_000));
    let (finish, finished) = channel();
    let puzzle = puzzle.clone();
    spawn(move || finish.send(job(&puzzle)).ok()).or_cannot("start the search")?;
    match finished.recv_timeout(limit) {
        Ok(answer) => answer,
        Err(RecvTimeoutError::Timeout) => Ok(Answer::GaveUp(Some(limit))),
        Err(RecvTimeoutError::Disconnected) => {
            refuse!("the search crashed, which is a bug in queens")
        }
    }
}

fn spawn<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
) -> std::io::Result<JoinHandle<T>> {
    std::thread::Builder::new().stack_size(8 << 20).spawn(job)
}

#[cfg(test)]
mod tests {
    use super::{within, Arc, Puzzle};

    #[test]
    fn a_crash_is_an_error_and_not_giving_up() {
        assert!(within(None, &Arc::new(Puzzle::new(1)), |_| panic!("on purpose")).is_err());
    }
}
