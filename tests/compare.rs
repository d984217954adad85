//! `queens compare`, with real processes. tests/unit has its statistics, on given timings.

use crate::common::json::{texts, Json};
use crate::common::programs::{binary, feed};
use crate::common::{
    command, edit, export, has_language, published, queens, races, repeating, run, source,
    submission, Folder,
};
use n_queens::APPROACHES;

#[test]
fn by_default_every_approach_is_checked() {
    let results = queens(&["compare", "-n9", "--runs", "1", "--format", "json"]).results();
    assert_eq!(results.len(), APPROACHES.len());
    for (result, approach) in results.iter().zip(APPROACHES) {
        assert_eq!(
            result.keys()[..7],
            ["name", "n", "verdict", "runs", "wall_s", "cpu_s", "peak_kb"]
        );
        assert_eq!(result.keys().contains(&"lookup"), approach.is_lookup());
        assert_eq!((result["name"].text(), result["n"].number()), (approach.name(), 9.0));
        // A wrong count is for tests/approaches to report.
        if result["verdict"].text() != "AC" {
            assert_ne!(feed(&binary(approach), "9").stdout.trim(), published::count(9).to_string());
        }
    }
}

#[test]
fn a_result_has_the_figures_of_its_runs() {
    let result =
        &queens(&["compare", "simd", "-n12", "--runs=2", "--format=json"]).exits(0).results()[0];
    assert_eq!((result["verdict"].text(), result["runs"].number()), ("AC", 2.0));
    let walls = ["min", "median", "max"].map(|key| result["wall_s"][key].number());
    assert!(walls[0] > 0.0 && walls.is_sorted() && result["peak_kb"].number() > 0.0);
}

#[test]
fn a_range_includes_both_ends() {
    let results = queens(&["compare", "simd", "-n", "4..6", "--format=json"]).exits(0).results();
    assert_eq!(
        results.iter().map(|result| result["n"].number()).collect::<Vec<_>>(),
        [4.0, 5.0, 6.0]
    );
}

#[test]
fn the_ranking_is_plain_when_piped_and_has_the_lookup_apart() {
    let output =
        queens(&["compare", "table", "simd", "colorsplit", "-n", "8", "--runs=3"]).exits(0);
    assert!(!output.stdout.contains('\x1b') && output.stderr.is_empty());
    output.says("spread").says("speed vs simd").says(" baseline").says("\n\ntable (lookup)  AC");
}

#[test]
fn markdown_has_rows_and_columns() {
    let output = queens(&["compare", "simd", "table", "-n", "8", "--format", "markdown"]).exits(0);
    let output = output
        .says("| speed vs simd |")
        .says("| --- | --- | ---: |")
        .says("| table (lookup) | AC |");
    let rows: Vec<&str> = output.stdout.lines().filter(|line| line.starts_with('|')).collect();
    assert!(rows.len() == 4 && rows.iter().all(|row| row.matches('|').count() == 9));
}

#[test]
fn too_slow_and_too_large_are_shown_but_do_not_fail() {
    // Nobody here has to finish within the limit, so a busy machine changes nothing.
    let line = "compare colorsplit lists -n 23..24 --time-limit 0.5 --runs 1 --format json";
    let results = queens(&Vec::from_iter(line.split(' '))).exits(0).results();
    assert_eq!(texts(&results, "verdict"), ["TLE", "skipped", "skipped", "skipped"]);
    let lookup = queens(&["compare", "lists", "table", "-n23..24", "--runs=1", "--format=json"]);
    assert_eq!(texts(&lookup.exits(0).results(), "verdict"), ["skipped", "AC", "skipped", "AC"]);
    assert_eq!([&results[0]["wall_s"]["median"], &results[1]["cpu_s"]], [&Json::Null; 2]);
}

fn names_in_a_race(arguments: &[&str]) -> Vec<String> {
    // The limit keeps the check of a file short.
    let race = ["compare", "-n6", "--runs=1", "--time-limit=0.4", "--format=json"];
    let results = queens(&[&race, arguments].concat()).exits(0).results();
    texts(&results, "name").into_iter().map(String::from).collect()
}

#[test]
fn one_rust_file_races_all_of_ours_that_fit() {
    // Only two fit this problem, which keeps the builds few.
    let folder = Folder::new();
    let file = folder.write("mine.rs", export(&["--problem=1219"]).stdout);
    assert_eq!(names_in_a_race(&[&file, "--problem=1219"]), [&file, "flags", "bitmask"]);
}

#[test]
fn one_file_in_another_language_races_our_ports() {
    if has_language("py") {
        let names = names_in_a_race(&[&submission("boj-9663/AC.py")]);
        assert_eq!(names[1..], ["flags (python)", "bitmask (python)", "colorsplit (python)"]);
    }
}

#[test]
fn beside_a_file_a_name_is_its_port_unless_a_language_is_given() {
    if has_language("py") {
        let file = submission("boj-9663/AC.py");
        assert_eq!(
            names_in_a_race(&[&file, "bitmask", "table"])[1..],
            ["bitmask (python)", "table"]
        );
        assert_eq!(names_in_a_race(&[&file, "bitmask", "--lang=rust"])[1..], ["bitmask"]);
    }
}

#[test]
fn two_files_race_alone_and_the_output_ends_with_the_answer() {
    let folder = Folder::new();
    for name in ["before.rs", "after.rs"] {
        folder.write(name, source("searches/masks.rs"));
    }
    let line = ["compare", "before.rs", "after.rs", "-n8", "--runs=2"];
    let output = run(command().current_dir(&folder.0).args(line)).exits(0);
    let output = output.says("speed vs before.rs").omits("bitmask").fits_the_page();
    let output = output.says("We cannot tell whether after.rs or before.rs is faster");
    assert_eq!(output.stdout.lines().last(), Some("    queens compare before.rs after.rs"));
}

#[test]
fn a_command_that_comes_first_is_the_baseline() {
    let file = submission("searches/masks.rs");
    queens(&["compare", "--cmd", "echo 92", &file, "-n8", "--runs=1"]).says("speed vs echo 92");
}

#[test]
fn a_name_beside_a_file_is_built_as_the_file_is() {
    let line = ["compare", "flags", &submission("boj-9663/AC.rs"), "-n8"];
    let output = run(command().args(line).env("PATH", "")).exits(2);
    assert!(output.stderr.contains("flags: cannot find rustc"), "{output:?}");
}

#[test]
fn a_program_that_fails_a_small_case_gets_no_time_and_the_others_race() {
    let wrong = submission("boj-9663/WA-no-middle-column.rs");
    let output = queens(&["compare", &wrong, "table", "bitmask", "-n8", "--runs=1"]).exits(1);
    let output = output.says("WA       at n = 1").says(" --case 01\n").says(" baseline");
    output.tells("got WA, so it has no time to compare");
}

#[test]
fn a_method_is_checked_in_one_process_before_it_is_timed() {
    let keeps_its_total = "use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
        static TOTAL: AtomicI32 = AtomicI32::new(0);
        impl Solution { pub fn total_n_queens(n: i32) -> i32 {
            TOTAL.fetch_add(COUNTS[n as usize - 1], Relaxed);
            TOTAL.load(Relaxed)
        } }";
    let folder = Folder::new();
    let file = folder.write("a.rs", counts_up_to(9) + keeps_its_total);
    let output = queens(&["compare", &file, "table", "-n4..5", "--format=json"]).exits(1);
    assert_eq!(texts(&output.results(), "verdict"), ["WA", "AC", "WA", "AC"]);
    assert!(output.stderr.contains("passes alone"), "{output:?}");
}

/// Rust for a program that needs no search.
fn counts_up_to(largest: usize) -> String {
    let counts: Vec<u64> = (1..=largest).map(published::count).collect();
    format!("const COUNTS: &[i32] = &{counts:?};\n")
}

#[test]
fn a_file_that_does_not_compile_fails_the_command() {
    let folder = Folder::new();
    let file = folder.write("mine.rs", "fn main() { oops }");
    queens(&["compare", &file, "table", "-n", "6"])
        .exits(1)
        .says("CE")
        .says("cannot find value `oops`");
}

#[test]
fn every_timed_run_is_checked() {
    let folder = Folder::new();
    let log = folder.path("log");
    let wrong_in_the_end = format!("actor append x \"{log}\" exit-if-size \"{log}\" 4 say 92");
    let arguments = [
        "compare",
        "--cmd=echo 92",
        "--cmd",
        &wrong_in_the_end,
        "--cmd",
        "actor",
        "-n",
        "8",
        "--runs",
        "3",
    ];
    let results = queens(&[&arguments[..], &["--format", "json"]].concat()).exits(1).results();
    assert_eq!(texts(&results, "verdict"), ["AC", "WA", "WA"]);
}

#[test]
fn runs_are_warmed_up_and_interleaved() {
    let folder = Folder::new();
    let [a, b] =
        ["a", "b"].map(|mark| format!("actor append {mark} \"{}\" say 92", folder.path("log")));
    queens(&["compare", "--cmd", &a, "--cmd", &b, "-n", "8", "--runs", "2"]).exits(0);
    assert_eq!(std::fs::read_to_string(folder.path("log")).unwrap(), "ababab");
}

#[test]
fn a_name_stays_text_in_every_format() {
    let command = "actor say 92 stop \"<b>|\\*\x1b[2J\"";
    let compare = |format| {
        queens(&[
            "compare",
            "--cmd=echo 92",
            "--cmd",
            command,
            "-n8",
            "--runs=1",
            "--format",
            format,
        ])
        .exits(0)
    };
    assert_eq!(compare("json").results()[1]["name"].text(), command);
    compare("markdown").says(r#"| actor say 92 stop "\<b\>\|\\\*\\u{1b}\[2J" | AC |"#);
    assert!(!compare("table").stdout.contains('\x1b'));
}

#[test]
fn a_range_is_one_overview_that_fits_the_page() {
    let output = queens(&["compare", "simd", "colorsplit", "table", "-n", "2..10", "--runs", "1"])
        .exits(0)
        .fits_the_page();
    let ending = output.stdout.strip_prefix("Median time\n").unwrap();
    let starts = ["approach", "simd  ", "colorsplit  ", "table (lookup)"];
    let rows = ending.lines().filter(|line| starts.iter().any(|start| line.starts_with(start)));
    let overview: String = rows.map(|row| format!("{row}\n")).collect();
    assert_eq!(overview.matches("n = ").count(), 9);
    assert_eq!(overview.matches(" ms").count() + overview.matches(" s\n").count(), 9 * 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_sleeps_is_named() {
    queens(&["compare", "table", "--cmd", "sleep 0.1; echo 92", "-n8", "--runs=1"])
        .exits(0)
        .says("plus the wall time asleep in sleep");
}

/// The driver's clock must lie inside the process's, whatever the method prints. No processor
/// makes the 2,056 placements of n = 8 in a microsecond, so a dead clock reads less than that.
fn check_the_clock(extension: &str, text: &str) {
    let folder = Folder::new();
    let file = folder.write(&format!("a.{extension}"), text);
    let race = ["compare", &file, "--lang=rust", "bitmask", "-n8", "--runs=1", "--format=json"];
    let result = &queens(&race).exits(0).results()[0];
    assert_eq!(result["call_s"].keys(), ["min", "median", "max"]);
    let call = result["call_s"]["median"].number();
    assert!(call > 1e-6 && call < result["wall_s"]["median"].number(), "{result:?}");
}

#[test]
fn a_method_has_the_time_of_its_call() {
    if has_language("py") {
        let forgery = "print('9999999999 9999999999'); return count(n)";
        check_the_clock("py", &edit(&repeating::method("py", 1), "return count(n)", forgery));
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn every_driver_times_the_call() {
    for extension in repeating::EXTENSIONS.into_iter().filter(|extension| has_language(extension)) {
        check_the_clock(extension, &repeating::method(extension, 2));
    }
}

#[test]
fn a_method_races_at_the_size_that_is_given() {
    let file = submission("leetcode-52/AC.rs");
    let output = queens(&["compare", &file, "table", "--problem=52", "-n9", "--runs=1"]);
    output.exits(0).says("n = 9, ").says(" baseline").omits("We chose");
}

#[test]
fn methods_race_at_the_last_size_that_all_pass() {
    let lookup =
        "impl Solution { pub fn total_n_queens(n: i32) -> i32 { COUNTS[n as usize - 1] } }";
    let folder = Folder::new();
    let file = folder.write("a.rs", counts_up_to(11) + lookup);
    let output = queens(&["compare", &file, "table", "--runs=1", "--format=json"]).exits(0);
    let results = output.results();
    assert_eq!((texts(&results, "verdict"), results[0]["n"].number()), (vec!["AC"; 2], 11.0));
    assert!(output.stderr.contains("does not pass n = 12") && output.stderr.contains("`-n 9`"));
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn work_at_import_is_not_missed() {
    if has_language("py") {
        let folder = Folder::new();
        let bits = folder.write("bits.py", races::bits("py"));
        let table = folder.write("table.py", races::table_at_import());
        let output = queens(&["compare", &bits, &table, "--format=json"]).exits(0);
        assert!(output.stderr.contains("The call does not decide"), "{output:?}");
    }
}

#[test]
fn the_advice_stays_within_the_bounds_of_the_problem() {
    let lookup = format!("--cmd=echo {}", published::count(14));
    queens(&["compare", &lookup, &lookup, "-n14", "--runs=1"])
        .exits(0)
        .omits("-n 16")
        .omits("--runs");
}
