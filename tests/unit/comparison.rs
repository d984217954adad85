//! Statistics, tables and charts, from given timings.

use super::made_up::{assert_says, file, usage};
use super::random::Random;
use crate::compare::{
    choose_measure, Check, ChosenSize, End, Entry, Measure, Outcome, SizeResults, Statistics, Stop,
    Timing, Warming, Work,
};
use crate::language::{Language, RUST};
use crate::problem::{BOJ_9663, LEETCODE_51};
use crate::process::{ThreadSamples, Usage};
use crate::submission::{Named, Submission};
use crate::view::{answer, chart, comparison, footnotes, json, lessons, overview, Style};
use std::time::Duration;

/// In milliseconds.
fn run(wall: f64, cpu: f64) -> Timing {
    Timing { process: usage(wall / 1000.0, cpu / 1000.0), ..Timing::default() }
}

/// The same, where ten looks at its threads saw this.
fn seen(wall: f64, cpu: f64, idle: u32, parallel: u32) -> Timing {
    let process =
        Usage { samples: ThreadSamples { taken: 10, idle, parallel }, ..run(wall, cpu).process };
    Timing { process, ..Timing::default() }
}

/// Starting takes a millisecond, and an empty call a microsecond.
pub fn with_runs<'a>(submission: &'a Submission, runs: &[Timing]) -> Entry<'a> {
    Entry {
        submission,
        names_language: false,
        check: Check::default(),
        outcome: Outcome::Timed(runs.into()),
        measure: Measure::default(),
        works_outside_its_call: false,
        empty_runs: vec![Timing { call: Some(usage(1e-6, 1e-6)), ..run(1.0, 1.0) }],
        work: None,
    }
}

/// In milliseconds, all of them on the processor.
pub fn timed<'a>(submission: &'a Submission, times: &[f64]) -> Entry<'a> {
    with_runs(submission, &Vec::from_iter(times.iter().map(|&time| run(time, time))))
}

fn placing(placements: u64, entry: Entry) -> Entry {
    Entry { work: Some(Work::Placements(placements)), ..entry }
}

pub fn at(n: usize, entries: Vec<Entry>) -> SizeResults {
    let shows_work = entries.iter().any(|entry| entry.work.is_some());
    let mut results = SizeResults {
        n,
        chosen: None,
        warming: Warming::None,
        are_built_in: false,
        has_sanitizers: false,
        shows_work,
        entries,
    };
    choose_measure(std::slice::from_mut(&mut results));
    results
}

fn files<const N: usize>() -> [Submission; N] {
    std::array::from_fn(|index| file(&format!("{index}.rs"), ""))
}

/// With one space between cells.
fn rows(results: &SizeResults) -> Vec<String> {
    let table = comparison::text(results, Style::PLAIN);
    table.lines().skip(2).map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn statistics_are_of_all_the_runs() {
    let statistics = Statistics::of([9, 1, 3, 5].map(Duration::from_secs)).unwrap();
    assert_eq!(
        [statistics.min, statistics.median, statistics.max].map(|time| time.as_secs()),
        [1, 4, 9]
    );
}

#[test]
fn the_median_the_ranking_and_the_ratio_follow_the_times() {
    let [first, second] = files();
    let results = at(8, vec![timed(&first, &[3000.0, 500.0, 10.0]), timed(&second, &[50.0; 3])]);
    assert_eq!(
        rows(&results),
        [
            "1.rs AC 50.0 ms 50.0 ms 0% 1.0 MB cannot tell",
            "0.rs AC 500 ms 500 ms 598% 1.0 MB baseline"
        ]
    );
    let walls = r#""wall_s":{"min":0.010000000,"median":0.500000000,"max":3.000000000}"#;
    assert_says(&json::comparison(&[results], &BOJ_9663), &[walls], &["call_s"]);
}

#[test]
fn speed_is_against_the_yardstick_wherever_that_stands() {
    let [mine] = files();
    let bitmask =
        Submission::from_named(Named::find("bitmask", RUST, &BOJ_9663).unwrap(), RUST, &BOJ_9663)
            .unwrap();
    let results = at(8, vec![timed(&mine, &[5.0; 3]), timed(&bitmask, &[10.0; 3])]);
    assert_says(
        &comparison::text(&results, Style::PLAIN),
        &["speed vs bitmask", " 2.0x faster"],
        &[],
    );
}

#[test]
fn a_program_that_loses_is_shown_two_of_ours_in_the_order_of_the_guide() {
    let python = Language::of_file("a.py".as_ref()).unwrap();
    let port = |name| {
        Submission::from_named(Named::find(name, python, &BOJ_9663).unwrap(), python, &BOJ_9663)
    };
    let [flags, bitmask, colorsplit] =
        ["flags", "bitmask", "colorsplit"].map(|name| port(name).unwrap());
    let mine = file("mine.py", "");
    let lessons = |time: f64| {
        let times = [(&mine, time), (&flags, 80.0), (&bitmask, 40.0), (&colorsplit, 10.0)];
        let entries = times.map(|(program, time)| timed(program, &[time; 5]));
        lessons::text(&[at(10, entries.into())], &BOJ_9663)
    };
    let first = "flags: Three boolean arrays\n    queens export flags --lang python --problem boj-9663\n\nbitmask";
    assert_says(&lessons(400.0), &["beat mine.py", first], &["colorsplit"]);
    assert_says(&lessons(41.0), &["export colorsplit"], &["flags", "bitmask"]);
    assert_eq!(lessons(5.0), "");
    let by_chance = [(&mine, 400.0), (&flags, 1.1), (&bitmask, 1.2), (&colorsplit, 1.3)];
    let entries = by_chance.map(|(program, time)| timed(program, &[time; 5]));
    assert_says(&lessons::text(&[at(10, entries.into())], &BOJ_9663), &[first], &["colorsplit"]);
}

fn sentence(before: &[f64], after: &[f64]) -> String {
    let [old, new] = [file("before.rs", ""), file("after.rs", "")];
    answer::answers(&at(12, vec![timed(&old, before), timed(&new, after)])).remove(0).sentence
}

#[test]
fn the_sentence_says_who_is_faster_with_the_digits_that_the_runs_support() {
    let steady = [41.0, 40.5, 41.5, 41.2, 40.9];
    let noisy = [41.0, 33.0, 52.0, 36.0, 47.0];
    assert_eq!(sentence(&steady, &[10.0; 5]), "after.rs is 4.1 times as fast as before.rs.");
    assert_eq!(sentence(&[10.0; 5], &steady), "before.rs is 4.1 times as fast as after.rs.");
    assert_eq!(sentence(&noisy, &[10.0; 5]), "after.rs is about 4.1 times as fast as before.rs.");
}

#[test]
fn the_check_tells_who_is_far_slower_where_the_times_cannot() {
    let [slow, fast] = files();
    let report = |reached: usize| {
        let checked = |program, largest| Entry {
            check: Check { largest_passed: Some(largest), end: End::OutOfTime, ..Check::default() },
            ..timed(program, &[1.5; 5])
        };
        let mut results = at(4, vec![checked(&slow, 5), checked(&fast, reached)]);
        results.chosen = Some(ChosenSize { largest_of_the_site: 14, stop: Stop::TooSlow });
        answer::answers(&results).remove(0).sentence + &footnotes::markdown(&[results])
    };
    let how_far = "0.rs only up to n = 5, and 1.rs only up to n = 12";
    assert_says(&report(12), &["0.rs is far slower than 1.rs", how_far], &["We cannot tell"]);
    assert_says(&report(6), &["We cannot tell"], &["far slower"]);
}

#[test]
fn a_rough_ratio_needs_more_rounds_only_if_it_is_small() {
    let [slow, fast] = files();
    let needs_more = |time: f64| {
        let noisy = [41.0, 37.0, 47.0, 38.0, 45.0];
        let results = at(12, vec![timed(&slow, &noisy), timed(&fast, &[time; 5])]);
        results.differences_of_challengers()[0].needs_more_rounds()
    };
    assert!(needs_more(20.0) && !needs_more(5.0));
}

#[test]
fn only_a_small_bound_is_a_tie() {
    let steady = [41.0, 40.9, 41.1, 41.2, 40.9];
    assert_says(&sentence(&steady, &[41.0; 5]), &["no clear difference", "within 2%"], &[]);
    for (before, after, why) in [
        (&steady[..], &[41.0, 33.0, 52.0, 36.0, 47.0][..], "too noisy for 5 runs"),
        (&[41.0], &[10.0], "too few runs"),
        (&[1.9; 5], &[1.2; 5], "too short"),
        (&[1.99; 5], &[2.01; 5], "too short"),
    ] {
        assert_says(&sentence(before, after), &["cannot tell", why], &["no clear difference"]);
    }
}

#[test]
fn five_noisy_runs_that_do_not_overlap_are_enough() {
    let slow = [60.0, 240.0, 70.0, 200.0, 110.0];
    assert_says(
        &sentence(&slow, &[20.0, 15.0, 25.0, 18.0, 19.0]),
        &["about 5.8 times as fast"],
        &[],
    );
}

#[test]
fn a_ratio_to_a_time_that_is_too_short_is_only_a_bound() {
    assert_says(&sentence(&[1.5; 5], &[7.0; 5]), &["is at least 4.6 times as fast"], &[]);
}

/// The table, its footnotes and the chart, for two programs whose runs are all alike.
fn report(first: Timing, second: Timing) -> String {
    let [one, other] = files();
    let sizes = [at(12, vec![with_runs(&one, &[first; 5]), with_runs(&other, &[second; 5])])];
    let table = comparison::text(&sizes[0], Style::PLAIN);
    table + &footnotes::markdown(&sizes) + &chart::chart(&sizes)
}

#[cfg(target_os = "linux")]
#[test]
fn time_in_the_queue_for_a_core_does_not_count() {
    let busy = report(seen(104.0, 12.0, 0, 0), seen(90.0, 24.0, 0, 0));
    assert_says(&busy, &["2.0x slower", "by the CPU time", ">12.0 ms"], &[">104 ms", "warning"]);
}

#[cfg(target_os = "linux")]
#[test]
fn time_asleep_counts() {
    let busy = report(seen(104.0, 12.0, 0, 0), seen(60.0, 1.0, 10, 0));
    assert_says(&busy, &["5.0x slower", "plus the wall time asleep in 1.rs."], &[]);
}

#[test]
fn several_threads_are_rated_by_the_wall_clock() {
    let quiet = report(seen(100.0, 100.0, 0, 0), seen(50.0, 100.0, 0, 0));
    assert_says(&quiet, &["2.0x faster", "by the wall time", "threads ran in 1.rs."], &["warning"]);
    let busy = report(seen(400.0, 100.0, 0, 0), seen(200.0, 100.0, 0, 10));
    assert_says(&busy, &["2.0x faster", "\nwarning: ", ">warning: "], &[]);
}

#[test]
fn a_method_is_ranked_by_its_call_unless_someone_makes_none() {
    let calling = |call: f64| Timing { call: Some(usage(call, call)), ..run(50.0, 50.0) };
    let methods = report(calling(0.0003), calling(0.0009));
    assert_says(&methods, &["3.0x slower", "of the call alone", ">0.30 ms"], &["too short"]);
    assert_says(&report(calling(0.0003), run(50.0, 50.0)), &[" tie", "whole process"], &[]);
    let [mine] = files();
    let json = json::comparison(&[at(9, vec![with_runs(&mine, &[calling(0.002)])])], &LEETCODE_51);
    assert_says(&json, &[r#""wall_s":{"min":0.050"#, r#""call_s":{"min":0.002"#], &[]);
}

/// In how many of 200 seeded races a program with this much work is found to differ. The machine
/// drifts from round to round, each run is off by up to 8%, and one run in ten is disturbed.
fn races_with_a_difference(work: f64) -> usize {
    let mut random = Random(2026);
    let mut found = 0;
    for _ in 0..200 {
        let mut before = Vec::new();
        let mut after = Vec::new();
        for _ in 0..20 {
            let drift = 40.0 + random.below(20) as f64;
            for (times, work) in [(&mut before, 1.0), (&mut after, work)] {
                let noise = 0.92 + random.below(17) as f64 / 100.0;
                let disturbance = if random.below(10) == 0 { 1.5 } else { 1.0 };
                times.push(drift * work * noise * disturbance);
            }
        }
        found += usize::from(sentence(&before, &after).contains("times as fast"));
    }
    found
}

#[test]
fn the_same_code_is_hardly_ever_called_different() {
    assert!(races_with_a_difference(1.0) <= 6);
}

#[test]
fn a_fifth_more_work_is_mostly_found() {
    assert!(races_with_a_difference(1.2) >= 160);
}

#[test]
fn a_ranking_has_no_ratio_below_one_and_no_column_without_a_name() {
    let [fast, slow] = files();
    let results = at(8, vec![timed(&fast, &[10.0; 5]), timed(&slow, &[47.0; 5])]);
    assert_says(&comparison::markdown(&results), &["| 4.7x slower |", "| note |\n"], &["0.2x"]);
}

#[test]
fn a_time_near_start_up_is_flagged_and_has_no_time_each() {
    let [short, long] = files();
    let results =
        at(8, vec![placing(2056, timed(&short, &[1.9])), placing(1000, timed(&long, &[3.0]))]);
    assert_eq!(
        rows(&results),
        ["0.rs AC 1.90 ms 2,056 - baseline *", "1.rs AC 3.00 ms 1,000 2000 ns cannot tell"]
    );
    assert_says(&comparison::markdown(&results), &[r"| \* too short to rank |"], &[]);
    assert_says(&footnotes::markdown(&[results]), &[r"\* A time under twice"], &[]);
}

#[test]
fn a_range_has_each_footnote_and_warning_once() {
    let [short, waiting] = files();
    let sizes = [4, 5].map(|n| {
        at(n, vec![timed(&short, &[1.0]), with_runs(&waiting, &[seen(300.0, 9.0, 0, 10)])])
    });
    let mut text = footnotes::markdown(&sizes);
    text.extend(sizes.iter().map(|results| comparison::text(results, Style::PLAIN)));
    assert_eq!([text.matches("Start-up takes").count(), text.matches("warning").count()], [1, 1]);
    assert_says(&text, &["wall time is well above CPU time for 1.rs."], &[]);
}

#[test]
fn with_work_a_range_shows_the_queens_placed() {
    let [mine] = files();
    let sizes = [(8, 2056), (14, 27_358_552)]
        .map(|(n, placements)| at(n, vec![placing(placements, timed(&mine, &[5.0]))]));
    assert_says(
        &overview::text(&sizes, Style::PLAIN),
        &["Queens placed", "2,056  27,358,552"],
        &["ms"],
    );
    let too_short = [4, 5].map(|n| at(n, vec![placing(16, timed(&mine, &[1.0]))]));
    assert_eq!(footnotes::markdown(&too_short), "");
    assert_says(&chart::chart(&sizes), &["queens placed", ">1,000<", ">100 million<"], &[" ms<"]);
    assert_says(&chart::chart(&sizes[..1]), &["queens placed", ">2,056<"], &[" ms"]);
}

#[test]
fn lines_that_end_in_one_place_get_labels_that_do_not_collide() {
    let all: [_; 13] = files();
    let chart = chart::chart(
        &[4, 5].map(|n| at(n, all.iter().map(|submission| timed(submission, &[5.0])).collect())),
    );
    let labels = chart.lines().filter(|line| line.ends_with(".rs</text>"));
    let mut heights: Vec<f64> =
        labels.map(|line| line.split('"').nth(3).unwrap().parse().unwrap()).collect();
    heights.sort_by(f64::total_cmp);
    assert_eq!(heights.len(), all.len());
    assert!(heights.windows(2).all(|pair| pair[1] - pair[0] > 15.0), "{heights:?}");
}

#[test]
fn a_time_limit_shows_as_such() {
    let [slow, small] = files();
    let outcomes = [
        (17, Outcome::TimedOut { limit: Duration::from_millis(50) }),
        (18, Outcome::TimedOutEarlier { n: 17 }),
    ];
    let sizes = outcomes.map(|(n, outcome)| {
        let too_large = Entry { outcome: Outcome::TooLarge { max_n: 16 }, ..timed(&small, &[]) };
        at(n, vec![Entry { outcome, ..timed(&slow, &[]) }, too_large])
    });
    assert_eq!(rows(&sizes[0]), ["0.rs TLE over 0.05 s", "1.rs skipped largest n is 16"]);
    assert_eq!(rows(&sizes[1])[0], "0.rs skipped TLE at n = 17");
    assert_says(&chart::chart(&sizes[..1]), &[">TLE, over 0.05 s<"], &["NaN", "inf"]);
    assert_says(
        &chart::chart(&sizes),
        &[">0.rs TLE<", "1.rs (skipped at n = 17)"],
        &["NaN", "inf"],
    );
}

/// In milliseconds.
fn method(call: f64, writing: f64, process: f64) -> Timing {
    let part = |time: f64| Some(run(time, time).process);
    Timing { call: part(call), writing: part(writing), ..run(process, process) }
}

#[test]
fn the_process_decides_if_it_spends_what_the_call_saves() {
    let text = report(method(100.0, 0.0, 101.0), method(1.0, 0.0, 301.0));
    assert_says(
        &text,
        &["3.0x slower", "whole process", "spent elsewhere in 1.rs."],
        &["x faster"],
    );
}

#[test]
fn writing_the_answer_and_starting_up_are_held_against_nobody() {
    let text = report(method(100.0, 0.0, 101.0), method(50.0, 300.0, 351.0));
    assert_says(&text, &["2.0x faster", "of the call alone"], &["elsewhere"]);
    let [native, slow_to_start] = files();
    let java = Entry {
        empty_runs: vec![method(0.001, 0.0, 300.0)],
        ..with_runs(&slow_to_start, &[method(50.0, 0.0, 350.0); 5])
    };
    let results = at(12, vec![with_runs(&native, &[method(100.0, 0.0, 101.0); 5]), java]);
    assert_says(&comparison::text(&results, Style::PLAIN), &["2.0x faster"], &[]);
}

#[test]
fn a_call_that_is_too_short_claims_no_more_than_its_process() {
    let [plain, table] = files();
    let race = |process: f64| {
        let lookup = with_runs(&table, &[method(0.01, 0.0, process); 5]);
        at(9, vec![with_runs(&plain, &[method(100.0, 0.0, 101.0); 5]), lookup])
    };
    let results = race(15.0);
    assert_says(
        &answer::answers(&results)[0].sentence,
        &["1.rs is at least 6.7 times as fast"],
        &[],
    );
    assert_says(&comparison::text(&results, Style::PLAIN), &[">6.7x faster"], &[]);
    assert_says(&json::comparison(&[results], &LEETCODE_51), &[r#""ratio":6.700000000"#], &[]);
}

#[test]
fn across_languages_the_call_decides() {
    let [python, java, cheat] = ["a.py", "b.java", "c.py"].map(|name| file(name, ""));
    let mut entries = vec![
        with_runs(&python, &[method(80.0, 0.0, 81.0); 5]),
        with_runs(&java, &[method(40.0, 0.0, 301.0); 5]),
    ];
    assert_says(&rows(&at(11, entries.clone())).concat(), &["2.0x faster"], &[]);
    entries.push(with_runs(&cheat, &[method(1.0, 0.0, 241.0); 5]));
    let results = at(11, entries);
    assert_says(&rows(&results).concat(), &["2.0x faster", "3.0x slower"], &[]);
    assert_says(
        &footnotes::markdown(&[results]),
        &["within one language", "in c.py."],
        &["elsewhere in b.java", ", b.java"],
    );
}

#[test]
fn a_clock_that_reads_zero_gives_no_ratio() {
    let dead = method(0.0, 0.0, 1.0);
    for other in [method(2.0, 0.0, 3.0), dead] {
        assert_says(
            &report(dead, other),
            &["cannot tell"],
            &["x slower", "x faster", "NaN", "inf"],
        );
    }
}

#[test]
fn a_range_has_one_clock() {
    let [mine] = files();
    let mut sizes = [(14, seen(90.0, 20.0, 0, 0)), (15, seen(50.0, 100.0, 0, 10))]
        .map(|(n, timing)| at(n, vec![with_runs(&mine, &[timing])]));
    choose_measure(&mut sizes);
    assert_says(&overview::text(&sizes, Style::PLAIN), &["90.0 ms", "50.0 ms"], &[]);
    assert_says(&footnotes::markdown(&sizes), &["by the wall time"], &["by the CPU time"]);
}

#[test]
fn the_threads_of_a_runtime_are_not_laid_at_the_door_of_the_program() {
    let java = file("a.java", "");
    let sizes = [at(12, vec![with_runs(&java, &[seen(50.0, 100.0, 0, 10)])])];
    assert_says(&footnotes::markdown(&sizes), &["runtime"], &["a.java"]);
}

#[test]
fn json_says_how_each_row_compares_with_the_baseline() {
    let all: [_; 5] = files();
    let times = [[40.0; 5], [10.0; 5], [80.0; 5], [40.0; 5], [41.0, 33.0, 52.0, 36.0, 47.0]];
    let results = at(8, all.iter().zip(&times).map(|(file, times)| timed(file, times)).collect());
    let json = json::comparison(&[results], &BOJ_9663);
    let speeds: Vec<&str> =
        json.lines().filter_map(|row| Some(row.split_once(r#""speed":"#)?.1)).collect();
    let expected = [
        r#"{"outcome":"faster","ratio":4.000000000}},"#,
        r#"{"outcome":"slower","ratio":0.500000000}},"#,
        r#"{"outcome":"tie","ratio":1.000000000}},"#,
        r#"{"outcome":"unknown","ratio":null}}"#,
    ];
    assert_eq!(speeds, expected);
}
