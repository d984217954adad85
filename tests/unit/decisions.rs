//! The three questions of a race, on made-up times: go on, which size, and do they agree?

use super::comparison::{at, with_runs};
use super::made_up::{file, usage};
use crate::compare::agreement::{spends_it_elsewhere, Split};
use crate::compare::size::reason_to_stop;
use crate::compare::{Check, Difference, Doubt, Entry, Precision, Rounds, Stop, Timing};
use std::time::Duration;

const GROWING: Rounds = Rounds { planned: 5, may_grow: true };
const NOISY: Difference = Difference::Unknown(Doubt::Noisy { rounds_needed: 50 });
const TIE: Difference = Difference::Tie { bound: 1.02 };

fn clear(is_settled: bool) -> Difference {
    Difference::Clear { ratio: 2.0, is_faster: true, precision: Precision::Steady, is_settled }
}

#[test]
fn rounds_are_added_only_while_they_can_help() {
    let goes_on = |differences: &[Difference]| GROWING.go_on(5, Duration::ZERO, differences);
    assert!(goes_on(&[NOISY]) && goes_on(&[clear(false)]) && goes_on(&[TIE, NOISY]));
    assert!(!goes_on(&[]) && !goes_on(&[TIE, clear(true)]));
    assert!(!goes_on(&[Difference::Unknown(Doubt::Short)]));
    assert!(!Rounds { may_grow: false, ..GROWING }.go_on(5, Duration::ZERO, &[NOISY]));
}

#[test]
fn rounds_are_added_only_while_they_are_cheap() {
    let goes_on = |done, seconds| GROWING.go_on(done, Duration::from_secs(seconds), &[NOISY]);
    assert!(goes_on(5, 22) && !goes_on(5, 23));
    assert!(goes_on(35, 39) && !goes_on(40, 8) && goes_on(40, 7));
    assert!(goes_on(95, 1) && !goes_on(100, 1));
}

/// In milliseconds.
fn run(call: f64, process: f64) -> Timing {
    let busy_for = |time: f64| usage(time / 1000.0, time / 1000.0);
    Timing { process: busy_for(process), call: Some(busy_for(call)), ..Timing::default() }
}

fn whole_program(process: f64) -> Timing {
    Timing { call: None, ..run(0.0, process) }
}

/// For a race in which each program has had one run, and starting takes this many milliseconds.
fn stop_after(runs: &[Timing], start_up: f64) -> Option<Stop> {
    let mine = file("a.rs", "");
    let entry = |&timing: &Timing| Entry {
        empty_runs: vec![run(0.001, start_up)],
        check: Check { fixed_cost: Duration::from_secs_f64(start_up / 1000.0), ..Check::default() },
        ..with_runs(&mine, &[timing])
    };
    reason_to_stop(&at(9, runs.iter().map(entry).collect()))
}

#[test]
fn the_size_grows_until_the_faster_search_is_long_enough() {
    assert_eq!(stop_after(&[run(10.0, 70.0), run(60.0, 120.0)], 60.0), None);
    assert_eq!(stop_after(&[run(55.0, 115.0), run(60.0, 120.0)], 60.0), Some(Stop::LongEnough));
    assert_eq!(stop_after(&[], 60.0), Some(Stop::NothingToTry));
    assert_eq!(stop_after(&[whole_program(60.0)], 20.0), None);
    assert_eq!(stop_after(&[whole_program(75.0)], 20.0), Some(Stop::LongEnough));
}

#[test]
fn a_program_that_starts_at_once_needs_no_long_search() {
    assert_eq!(stop_after(&[whole_program(4.0)], 1.0), None);
    assert_eq!(stop_after(&[whole_program(6.0)], 1.0), Some(Stop::LongEnough));
}

#[test]
fn a_time_that_is_too_short_to_rank_is_never_long_enough() {
    assert_eq!(stop_after(&[whole_program(180.0)], 100.0), None);
    assert_eq!(stop_after(&[whole_program(290.0); 3], 150.0), None);
}

#[test]
fn the_size_stops_before_the_slowest_makes_the_user_wait() {
    assert_eq!(stop_after(&[run(1.0, 20.0), run(300.0, 320.0)], 19.0), Some(Stop::TooSlow));
    assert_eq!(stop_after(&[21.0, 320.0].map(whole_program), 20.0), Some(Stop::TooSlow));
    // A slow start does not grow with the board, and waiting for a child does.
    assert_eq!(stop_after(&[run(1.0, 320.0); 5], 319.0), None);
    assert_eq!(stop_after(&[whole_program(320.0); 5], 319.0), None);
    let waits_for_a_child = Timing { call: Some(usage(0.3, 0.001)), ..run(0.0, 320.0) };
    assert_eq!(stop_after(&[run(1.0, 20.0), waits_for_a_child], 19.0), Some(Stop::TooSlow));
}

#[test]
fn work_that_is_done_first_is_not_taken_for_growth() {
    let mine = file("a.rs", "");
    let check = Check { fixed_cost: Duration::from_millis(1500), ..Check::default() };
    let table = Entry { check, ..with_runs(&mine, &[whole_program(1510.0)]) };
    assert_eq!(reason_to_stop(&at(9, vec![table, with_runs(&mine, &[whole_program(1.5)])])), None);
}

/// Only Linux shows who queues for a core.
#[cfg(target_os = "linux")]
#[test]
fn a_busy_machine_chooses_the_same_size() {
    let queued =
        Timing { process: usage(0.48, 0.12), call: Some(usage(0.16, 0.04)), ..Timing::default() };
    assert_eq!(stop_after(&[queued, queued], 80.0), None);
}

/// In milliseconds. Start-up takes 50.
fn split(call: u64, outside: &[u64]) -> Split {
    let each = |time: &dyn Fn(u64) -> u64| {
        outside.iter().map(|&rest| Duration::from_millis(time(rest))).collect()
    };
    Split {
        calls: each(&|_| call),
        outside: each(&|rest| rest),
        processes: each(&|rest| 50 + call + rest),
    }
}

#[test]
fn a_saving_that_is_spent_elsewhere_is_found() {
    let plain = split(400, &[0; 5]);
    assert!(spends_it_elsewhere(&split(10, &[380, 400, 395, 410, 390]), &plain));
    assert!(spends_it_elsewhere(&split(405, &[300; 5]), &plain));
}

#[test]
fn noise_a_small_share_and_a_slower_call_leave_the_call_to_decide() {
    let plain = split(400, &[20; 5]);
    for other in [
        split(100, &[60; 5]),
        split(400, &[0, 90, 10, 80, 70]),
        split(400, &[30; 5]),
        split(800, &[500; 5]),
        split(10, &[400; 2]),
    ] {
        assert!(!spends_it_elsewhere(&other, &plain));
    }
}
