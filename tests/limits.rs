//! Programs that misbehave: too slow, too large, or too loud.

use crate::common::json::Json;
use crate::common::{queens, Folder, Output, QUEENS};

pub fn judge(command: &str, arguments: &[&str]) -> Output {
    queens(&[&["judge", "--cmd", command, "--case", "8"], arguments].concat())
}

fn only_case(command: &str, arguments: &[&str]) -> Json {
    judge(command, &[arguments, &["--format", "json"]].concat()).results()[0]["cases"].list()[0]
        .clone()
}

fn is_under_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINEPREFIX").is_some()
}

#[test]
fn the_report_says_which_clock_decided() {
    let limit = ["--time-limit", "0.05"];
    let mut programs = vec![("actor sleep 100", "by the wall clock", "wall")];
    // Under Wine, the CPU time of every program reads 0.
    if !is_under_wine() {
        programs.push(("actor spin", "by CPU time", "cpu"));
    }
    for (command, words, clock) in programs {
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let report = judge(command, &limit).gets("TLE").says(words).stdout;
                let (explanation, _) = report.split_once("  reproduce").unwrap();
                assert!(explanation.lines().all(|line| line.len() <= 80), "{report}");
            });
            assert_eq!(only_case(command, &limit)["clock"].text(), clock);
        });
    }
}

#[test]
fn waiting_is_not_cpu_time() {
    judge("actor sleep 0.3 say 92", &["--time-limit", "0.2"]).exits(0);
}

#[test]
fn both_streams_are_drained() {
    let folder = Folder::new();
    let blank = format!("\"{}\"", folder.write("blank", "\n".repeat(300_000)));
    judge(&format!("actor complain {blank} say 92 show {blank} complain {blank}"), &[]).exits(0);
}

#[test]
fn endless_printing_is_ole_with_a_short_excerpt() {
    let folder = Folder::new();
    let one_line = format!("actor show \"{}\"", folder.write("line", vec![0; 2 << 20]));
    for command in ["actor flood", "actor flood-stderr", &one_line] {
        assert!(judge(command, &[]).gets("OLE").stdout.len() < 3000);
    }
}

#[test]
fn a_tiny_program_is_not_charged_the_memory_of_the_judge() {
    // The judge holds this case, several times over, while it runs the small one.
    let cases = Folder::of_cases(&[8]);
    cases.write("9.in", " ".repeat(40 << 20));
    cases.write("9.out", "92");
    let output =
        queens(&["judge", "--cmd", "actor say 92", "--cases", &cases.path(""), "--format", "json"])
            .exits(0);
    for case in output.results()[0]["cases"].list() {
        assert!((1.0..20_000.0).contains(&case["peak_kb"].number()), "{case:?}");
    }
}

#[test]
fn an_abort_is_a_runtime_error_and_not_mle() {
    judge("actor crash", &[]).gets("RE");
    judge("actor say 92 exit 3", &[]).gets("RE").says("status 3");
}

#[test]
fn runaway_allocation_is_stopped_even_in_a_child() {
    let case = only_case("actor in-a-child hoard", &["--memory-limit", "32"]);
    assert_eq!(case["verdict"].text(), "MLE");
    assert!((32_768.0..1_000_000.0).contains(&case["peak_kb"].number()), "{case:?}");
}

#[test]
fn a_command_that_does_not_exist_is_a_usage_error() {
    judge("no-such-program x", &["--format", "json"]).refuses("no-such-program");
    // Wine's cmd.exe says nothing of a missing command, and exits with status 0.
    if !is_under_wine() {
        judge("no-such-program \"for the shell\"", &["--format", "json"])
            .refuses("no-such-program");
    }
}

/// The judge is judged, which is the simplest way to weigh it.
#[test]
fn the_memory_of_the_judge_follows_its_largest_case() {
    let (many, large) = (Folder::new(), Folder::new());
    for name in (0..60).flat_map(|case| [format!("{case}.in"), format!("{case}.out")]) {
        many.write(&name, "1");
    }
    for name in ["a.in", "a.out"] {
        large.write(name, "1\n".repeat(5 << 20));
    }
    for (program, cases, then, result, most_mb) in [
        ("flood", many, "||", "passed 0 of 60", "30"),
        ("repeat-input", large, "&&", "passed 1 of 1", "90"),
    ] {
        let inner = format!(
            "\"{QUEENS}\" judge --cmd \"actor {program}\" --keep-going --cases \"{}\" >\"{}\"",
            cases.0.display(),
            cases.path("report")
        );
        let limits = ["--memory-limit", most_mb, "--time-limit", "60"];
        judge(&format!("{inner} {then} actor say 92"), &limits).gets("AC");
        let report = std::fs::read_to_string(cases.path("report")).unwrap();
        assert!(report.contains(result), "{report}");
    }
}
