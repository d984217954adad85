//! Counts the calls to the `put` of a Rust file, in a build that is never timed.

use super::code::start_functions_with;

pub(super) const MODULE: &str = include_str!("drivers/queens_driver_counter.rs");

/// `None` if it has no `put`. The crate's root must also get `MODULE`.
pub fn with_counter(source: &str) -> Option<String> {
    let counting = start_functions_with(source, "put", "crate::queens_driver_counter::add();")?;
    // The main thread ends last, so its report is whole even if only other threads call `put`.
    let reporting = "crate::queens_driver_counter::report_at_end();";
    Some(start_functions_with(&counting, "main", reporting).unwrap_or(counting))
}

/// The total that such a build has told.
pub fn calls(stderr: &str) -> Option<u64> {
    stderr.lines().filter_map(|line| line.strip_prefix("calls to put: ")?.parse().ok()).max()
}
