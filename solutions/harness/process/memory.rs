//! Makes memory that the system refuses an ordinary error. Rust's own answer is to abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static EXITS: AtomicBool = AtomicBool::new(false);

/// Only for a command that has no child and no temporary folder to clean up.
pub fn exit_if_refused(exits: bool) {
    EXITS.store(exits, Relaxed);
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() && EXITS.load(Relaxed) {
        let message = b"error: the system refuses the memory that this board needs\n";
        std::io::stderr().write_all(message).ok();
        std::process::exit(2);
    }
    block
}

// SAFETY: every call goes to the system's allocator as it is, and none unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(System.alloc(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(System.alloc_zeroed(layout))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(System.realloc(block, layout, size))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout)
    }
}
