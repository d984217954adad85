//! Counts the calls to `put`, in the second module that build.rs makes of an approach.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// Not local to a thread, since an approach may start threads of its own.
static CALLS: AtomicU64 = AtomicU64::new(0);
static TURN: Mutex<()> = Mutex::new(());

pub fn add() {
    CALLS.fetch_add(1, Relaxed);
}

pub fn calls_during(search: impl FnOnce()) -> u64 {
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    CALLS.store(0, Relaxed);
    search();
    CALLS.load(Relaxed)
}
