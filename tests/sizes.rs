//! The size that a race chooses, and what it advises after a time limit.

use crate::common::json::texts;
use crate::common::{published, queens, Folder, Output};

/// Races a whole program that looks its answer up, after it has done `work`.
fn race(work: &str, options: &[&str]) -> Output {
    let counts: Vec<u64> = (1..=14).map(published::count).collect();
    let text = format!(
        "fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let n: usize = input.trim().parse().unwrap();
            {work}
            println!(\"{{}}\", {counts:?}[n - 1]);
        }}"
    );
    let folder = Folder::new();
    queens(&[&["compare", &folder.write("a.rs", text), "table", "--runs=1"], options].concat())
}

#[test]
fn a_quick_program_goes_beyond_the_site_and_failing_there_is_no_verdict() {
    race("", &[]).exits(0).tells("since").tells("does not pass n = 15").says("n = 14, median");
}

#[test]
fn a_failure_within_the_bounds_of_the_site_is_a_verdict() {
    race("assert!(n != 11);", &[]).exits(1).says("RE       at n = 11").says("RE on case 11");
}

#[test]
fn a_file_is_checked_beyond_the_size_of_the_race() {
    let output = race("if n == 13 { return println!(\"8176\"); }", &["-n10"]).exits(1);
    output.says("WA       at n = 13").says(" --case 13\n").omits("We checked");
}

#[test]
fn a_check_that_ends_early_says_how_far_it_went() {
    let slow = "(0..8u64.pow(n as u32)).for_each(|step| { std::hint::black_box(step); });";
    let output = race(slow, &["-n4", "--time-limit=0.5"]).exits(0);
    output.tells("only up to n").tells("`queens judge` runs every case");
}

#[test]
fn needing_much_memory_at_a_large_n_only_ends_the_check() {
    let hoard = "if n == 12 { std::hint::black_box(vec![1u8; 160 << 20]); }";
    race(hoard, &["-n8"]).exits(0).tells("up to n = 11 (then it passed the site's memory)");
}

#[test]
fn a_slow_program_gets_a_time_at_a_smaller_size() {
    let slow = "if n == 10 { std::thread::sleep(std::time::Duration::from_millis(300)) }";
    let output = race(slow, &["--format=json"]).exits(0);
    let results = output.results();
    assert_eq!(texts(&results, "verdict"), ["AC"; 2]);
    assert!(results[0]["n"].number() <= 10.0 && output.stderr.contains("We chose n = "));
}

#[test]
fn a_plain_race_and_one_with_a_command_stay_at_twelve() {
    let command = format!("--cmd=actor say {}", published::count(12));
    queens(&["compare", "table", &command, "--runs=1"]).says("n = 12, ").omits("We chose");
    queens(&["compare", "--problem=1219", "--runs=1"]).says("n = 12, ").omits("We chose");
}

#[test]
fn a_time_limit_at_a_given_size_gets_a_command_that_chooses_one() {
    let output = queens(&["compare", "colorsplit", "-n23", "--time-limit=0.3"]).exits(0);
    output.says("TLE").says("Try:\n\n    queens compare colorsplit\n");
}

#[test]
fn the_time_limit_bounds_the_check_and_an_endless_loop_there_is_a_verdict() {
    let endless = race("while std::hint::black_box(n) == 2 {}", &["--time-limit=0.1"]);
    endless.exits(1).says("TLE on case 02").says(" --time-limit 0.1 --case 02").omits("10 s");
}

#[test]
#[ignore = "it must wait for the time limit twice, which .ci/run does"]
fn an_endless_loop_at_a_larger_n_is_not_taken_for_a_slow_search() {
    for (n, option) in [(7, "-n12"), (11, "--format=table")] {
        let endless = format!("while std::hint::black_box(n) == {n} {{}}");
        race(&endless, &["--time-limit=2", option]).exits(1).says(&format!("TLE on case {n:02}"));
    }
}
