//! The harness's logic, on made-up runs and timings.

// A binary has no items that a test could import, so this crate is the harness with its tests.
include!("../../solutions/harness/main.rs");

mod backstop;
mod catalogue;
mod climb;
mod comparison;
mod decisions;
mod forecast;
mod form;
mod hints;
mod items;
mod listings;
mod made_up;
mod newer;
#[path = "../common/random.rs"]
mod random;
mod readings;
mod report;
mod slips;
mod warming;
mod written_for;
