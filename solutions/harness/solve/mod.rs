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
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Up to this n the exact search is the faster way even on an easy board.
const SMALL: usize = 64;
/// The local search solves most larger boards within this time, and always in the same way.
const HEAD_START: Duration = Duration::from_millis(40);

/// One way to an answer. `None` says that it gave up.
type Method = Box<dyn FnOnce(&Puzzle) -> Option<Answer> + Send>;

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
    if let Some(reason) = puzzle.contradiction() {
        return Ok(Answer::Impossible(reason));
    }
    let mut methods: Vec<Method> = Vec::new();
    if puzzle.is_empty() {
        methods.push(Box::new(|puzzle| Some(exact_answer(construct::find(puzzle.n)))));
    } else {
        let can_be_exact = puzzle.open_rows() <= complete::MOST_OPEN_ROWS;
        let last_seed = if time_limit.is_some() { u64::MAX } else { 0 };
        // Neither wins on every board, so where both apply they run side by side.
        if puzzle.n > SMALL {
            methods.push(Box::new(move |puzzle| search_locally(puzzle, last_seed)));
        }
        if can_be_exact {
            methods.push(Box::new(search_exactly));
        }
    }
    match first_answer(puzzle, time_limit, methods)? {
        Answer::Found(queens) if !puzzle.is_solved_by(&queens) => {
            refuse!("the placement that was found is not legal, which is a bug in queens")
        }
        answer => Ok(answer),
    }
}

fn search_locally(puzzle: &Puzzle, last_seed: u64) -> Option<Answer> {
    if let Some(reason) = puzzle.dead_line() {
        return Some(Answer::Impossible(reason));
    }
    // On a huge board, a call for every square that is tried would nearly double the time.
    let has_blocks = puzzle.has_blocks();
    let is_blocked = move |square| has_blocks && puzzle.is_blocked(square);
    let search = |seed| repair::find(puzzle.n, puzzle.given(), is_blocked, seed);
    (0..=last_seed).find_map(search).map(Answer::Found)
}

fn search_exactly(puzzle: &Puzzle) -> Option<Answer> {
    if let Some(reason) = puzzle.dead_line() {
        return Some(Answer::Impossible(reason));
    }
    Some(exact_answer(complete::find(puzzle.n, puzzle.given(), |square| puzzle.is_blocked(square))))
}

fn exact_answer(queens: Option<impl IntoIterator<Item = usize>>) -> Answer {
    match queens {
        Some(queens) => Answer::Found(queens.into_iter().map(|column| column as u32).collect()),
        None => Answer::Impossible("this board has no placement".into()),
    }
}

pub fn count(puzzle: &Arc<Puzzle>, time_limit: Option<Duration>) -> Result<Answer> {
    if let Some(reason) = puzzle.contradiction().or_else(|| puzzle.dead_line()) {
        return Ok(Answer::Impossible(reason));
    }
    let (open, most) = (puzzle.open_rows(), complete::MOST_OPEN_ROWS);
    if open > most {
        refuse!("--count takes boards with up to {most} rows that have no queen, not {open}");
    }
    let count = |puzzle: &Puzzle| {
        let fastest = if puzzle.is_empty() { n_queens::find("simd") } else { None };
        let count = fastest.and_then(|counter| counter.count(puzzle.n).ok());
        let search =
            || complete::count(puzzle.n, puzzle.given(), |square| puzzle.is_blocked(square));
        Some(Answer::Counted(count.unwrap_or_else(search)))
    };
    first_answer(puzzle, time_limit, vec![Box::new(count)])
}

/// A method that loses or runs out of time is left behind, and ends with the process. So none has
/// to watch the clock.
fn first_answer(
    puzzle: &Arc<Puzzle>,
    time_limit: Option<Duration>,
    methods: Vec<Method>,
) -> Result<Answer> {
    let limit = time_limit.unwrap_or(Duration::from_secs(60 + puzzle.n as u64 / 1_000_000));
    let (start, (finish, finished)) = (Instant::now(), channel());
    for (earlier, method) in methods.into_iter().enumerate() {
        if earlier > 0 {
            if let Ok(answer) = finished.recv_timeout(HEAD_START.min(limit / 2)) {
                return Ok(answer);
            }
        }
        let (puzzle, finish) = (puzzle.clone(), finish.clone());
        let job = move || method(&puzzle).map(|answer| finish.send(answer).ok());
        std::thread::Builder::new().stack_size(8 << 20).spawn(job).or_cannot("start the search")?;
    }
    drop(finish);
    Ok(match finished.recv_timeout(limit.saturating_sub(start.elapsed())) {
        Ok(answer) => answer,
        Err(RecvTimeoutError::Timeout) => Answer::GaveUp(Some(limit)),
        Err(RecvTimeoutError::Disconnected) => Answer::GaveUp(None),
    })
}
