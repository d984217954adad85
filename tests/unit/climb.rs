//! The way up and down the sizes of a race, on made-up times.

use super::comparison::{at, timed};
use super::made_up::file;
use crate::compare::climb::{time_best_size, Course};
use crate::compare::{Entry, Outcome, SizeResults};
use crate::error::Result;
use crate::submission::Submission;
use std::time::Duration;

/// Starting takes a millisecond, so the first is too short to rank, and the second long enough.
const SHORT: Run = Run::Takes(1.5);
const LONG: Run = Run::Takes(20.0);

#[derive(Clone, Copy)]
enum Run {
    /// In milliseconds.
    Takes(f64),
    TimesOut,
    Fails,
}

/// One program, whose run at each n may go otherwise in the trial than in the timed rounds.
struct MadeUp<'a> {
    program: &'a Submission,
    in_a_trial: fn(usize) -> Run,
    when_timed: fn(usize) -> Run,
    steps: Vec<String>,
}

impl<'a> MadeUp<'a> {
    fn results(&self, n: usize, run: Run) -> SizeResults<'a> {
        let without_a_time = |outcome| Entry { outcome, ..timed(self.program, &[]) };
        let entry = match run {
            Run::Takes(time) => timed(self.program, &[time]),
            Run::TimesOut => without_a_time(Outcome::TimedOut { limit: Duration::from_secs(10) }),
            Run::Fails => without_a_time(Outcome::Unavailable("made up".into())),
        };
        at(n, vec![entry])
    }
}

impl<'a> Course<'a> for MadeUp<'a> {
    fn largest_of_the_site(&self) -> usize {
        10
    }

    fn try_next(&mut self, below: &SizeResults<'a>) -> Result<Option<SizeResults<'a>>> {
        let n = below.n + 1;
        self.steps.push(format!("try {n}"));
        Ok((n <= 12).then(|| self.results(n, (self.in_a_trial)(n))))
    }

    fn time(&mut self, tried: &SizeResults<'a>) -> Result<SizeResults<'a>> {
        self.steps.push(format!("time {}", tried.n));
        Ok(self.results(tried.n, (self.when_timed)(tried.n)))
    }
}

/// The steps of a climb from n = 9, and where and why it ends.
fn climb(in_a_trial: fn(usize) -> Run, when_timed: fn(usize) -> Run) -> String {
    let program = file("a.rs", "");
    let mut course = MadeUp { program: &program, in_a_trial, when_timed, steps: Vec::new() };
    let first = course.results(9, in_a_trial(9));
    let (results, stop) = time_best_size(&mut course, first).unwrap();
    format!("{}: {stop:?} at {}", course.steps.join(", "), results.n)
}

/// Too short below this size, and from there on `run`.
fn from(size: usize, run: Run, n: usize) -> Run {
    if n < size {
        SHORT
    } else {
        run
    }
}

#[test]
fn it_climbs_until_the_times_are_long_enough() {
    let run = |n| from(11, LONG, n);
    assert_eq!(climb(run, run), "try 10, try 11, time 11: LongEnough at 11");
    assert_eq!(
        climb(|_| SHORT, |_| SHORT),
        "try 10, try 11, try 12, try 13, time 12: NothingToTry at 12"
    );
}

#[test]
fn a_trial_that_goes_wrong_keeps_it_at_the_size_before() {
    assert_eq!(climb(|n| from(10, Run::TimesOut, n), |_| SHORT), "try 10, time 9: TooSlow at 9");
    let beyond_the_site = climb(|n| from(11, Run::Fails, n), |_| SHORT);
    assert_eq!(beyond_the_site, "try 10, try 11, time 10: Fails(0) at 10");
}

#[test]
fn timed_rounds_that_go_wrong_make_it_step_back() {
    let twice = climb(|n| from(11, LONG, n), |n| from(10, Run::TimesOut, n));
    assert_eq!(twice, "try 10, try 11, time 11, time 10, time 9: TooSlow at 9");
    let beyond_the_site = climb(|n| from(11, LONG, n), |n| from(11, Run::Fails, n));
    assert_eq!(beyond_the_site, "try 10, try 11, time 11, time 10: Fails(0) at 10");
}

#[test]
fn it_steps_back_neither_from_a_verdict_nor_from_the_first_size() {
    assert_eq!(climb(|n| from(10, LONG, n), |_| Run::Fails), "try 10, time 10: LongEnough at 10");
    assert_eq!(climb(|_| LONG, |_| Run::TimesOut), "time 9: LongEnough at 9");
}

#[test]
fn timed_rounds_that_are_too_short_make_it_climb_again() {
    let steps = climb(|_| LONG, |n| from(11, LONG, n));
    assert_eq!(steps, "time 9, try 10, time 10, try 11, time 11: LongEnough at 11");
}

#[test]
fn a_second_climb_that_gets_no_higher_times_nothing_twice() {
    let in_a_trial = |n| if n == 9 { LONG } else { Run::TimesOut };
    assert_eq!(climb(in_a_trial, |_| SHORT), "time 9, try 10: TooSlow at 9");
}
