//! Who is warmed up in a race, on made-up times.

use super::comparison::{at, with_runs};
use super::made_up::{assert_says, file, problem, usage};
use crate::compare::{SizeResults, Timing, Warming};
use crate::judge::warm_up::WarmUp;
use crate::submission::Submission;
use crate::view::footnotes;
use std::time::Duration;

const ON_TEN: Warming = Warming::On { board: 10 };

/// In milliseconds. The process takes 100 besides its call and its warm-up.
fn run(call: f64, warm_up: f64, fastest_call: f64) -> Timing {
    let busy_for = |time: f64| usage(time / 1000.0, time / 1000.0);
    let fastest_call = Duration::from_secs_f64(fastest_call / 1000.0);
    Timing {
        process: busy_for(100.0 + call + warm_up),
        call: Some(busy_for(call)),
        writing: None,
        warm_up: Some(WarmUp { usage: busy_for(warm_up), fastest_call }),
    }
}

#[test]
fn only_a_site_with_one_process_warms_up_and_only_at_a_smaller_n() {
    let [java, python] = ["a.java", "a.py"].map(|name| file(name, ""));
    let command = Submission::Command("other".into());
    let board = |name, programs: &[&Submission], n| {
        Warming::planned(problem(name), programs, n).board_for(programs[0])
    };
    assert_eq!(
        [1, 2, 9, 13].map(|n| board("leetcode-51", &[&java], n)),
        [None, Some(1), Some(8), Some(10)]
    );
    assert_eq!(board("leetcode-51", &[&python, &java], 9), None);
    assert_eq!(board("leetcode-51", &[&java, &command], 9), None);
    assert_eq!(board("programmers-12952", &[&java], 9), None);
    assert_eq!(board("boj-9663", &[&java], 9), None);
}

#[test]
fn a_warm_up_that_does_not_search_is_found() {
    let java = file("a.java", "");
    let prevents = |timing| ON_TEN.is_prevented_by(&with_runs(&java, &[timing]), 11);
    assert!(!prevents(run(2.7, 300.0, 0.5)));
    let table = run(0.02, 300.0, 0.005);
    let cache_that_draws_its_boards = run(20.0, 300.0, 0.1);
    let passes_only_cold = Timing { warm_up: None, ..run(60.0, 0.0, 0.0) };
    assert!(prevents(table) && prevents(cache_that_draws_its_boards) && prevents(passes_only_cold));
}

#[test]
fn a_longer_warm_up_is_held_against_nobody_and_the_report_says_who_had_one() {
    let [slow, fast] = ["a.java", "b.java"].map(|name| file(name, ""));
    let entries = vec![
        with_runs(&slow, &[run(12.0, 300.0, 2.5); 5]),
        with_runs(&fast, &[run(3.0, 600.0, 0.5); 5]),
    ];
    let notes =
        |warming| footnotes::markdown(&[SizeResults { warming, ..at(11, entries.clone()) }]);
    assert_says(&notes(ON_TEN), &["of the call alone", "as a warm-up"], &["elsewhere", "Nobody"]);
    assert_says(
        &notes(Warming::Prevented(1)),
        &["Nobody was warmed up, since b.java may keep"],
        &[],
    );
    assert_says(&notes(Warming::None), &["Nobody was warmed up. ", "can hide a difference"], &[]);
}
