//! `queens judge` and `queens new`, on source files.

use crate::common::json::texts;
use crate::common::{
    encodings, has_language, in_repository, names_in, queens, run, Folder, Output, QUEENS,
};

const PROBLEMS: [&str; 3] = ["boj-9663", "leetcode-51", "leetcode-52"];

fn submission(name: &str) -> String {
    in_repository("tests/submissions").join(name).to_str().unwrap().into()
}

fn source(name: &str) -> String {
    std::fs::read_to_string(submission(name)).unwrap()
}

/// Judges a text saved under a name, on a few small cases.
fn judge_text(name: &str, text: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let folder = Folder::of_cases(&[1, 2, 4, 8]);
    let file = folder.write(name, text);
    queens(&[&["judge", &file, "--cases", &folder.path("")], arguments].concat())
}

/// A file in tests/submissions/PROBLEM/ starts with the verdict that it must get.
#[test]
fn every_submission_gets_the_verdict_in_its_name() {
    let mut verdicts = std::collections::BTreeSet::new();
    for problem in PROBLEMS {
        for name in names_in(submission(problem).as_ref()) {
            if !has_language(name.rsplit('.').next().unwrap()) {
                continue;
            }
            let verdict = name.split(['-', '.']).next().unwrap().to_owned();
            let time_limit = if verdict == "TLE" { "0.2" } else { "20" };
            let arguments = ["--problem", problem, "--time-limit", time_limit, "--format", "json"];
            let output = judge_text(&name, source(&format!("{problem}/{name}")), &arguments);
            assert_eq!(
                output.results()[0]["verdict"].text(),
                verdict,
                "{problem}/{name}: {output:?}"
            );
            output.exits(i32::from(verdict != "AC"));
            verdicts.insert(verdict);
        }
    }
    assert_eq!(Vec::from_iter(verdicts), ["AC", "CE", "MLE", "OLE", "RE", "TLE", "WA"]);
}

#[test]
fn every_starter_compiles_and_does_not_pass() {
    for (language, extension) in
        [("rust", "rs"), ("cpp", "cpp"), ("java", "java"), ("python", "py")]
    {
        for problem in PROBLEMS.iter().filter(|_| has_language(extension)) {
            let starter =
                queens(&["new", problem, "--lang", language]).exits(0).says("Limits: ").stdout;
            let output =
                judge_text(&format!("starter.{extension}"), starter, &["--problem", problem]);
            assert_eq!(output.exits(1).says("WA on case 1").stderr, "");
        }
    }
}

#[test]
fn json_has_the_promised_keys() {
    let arguments = ["judge", "table", "bitmask", "--problem", "leetcode-52", "--format", "json"];
    let results = queens(&arguments).exits(0).results();
    assert_eq!(results[0].keys(), ["name", "problem", "verdict", "cases", "lookup"]);
    assert_eq!(results[1].keys(), ["name", "problem", "verdict", "cases"]);
    let cases = results[1]["cases"].list();
    assert_eq!(texts(cases, "case"), ["01", "02", "03", "04", "05", "06", "07", "08", "09"]);
    assert_eq!(cases[0].keys(), ["case", "verdict", "wall_s", "cpu_s", "peak_kb"]);
}

#[test]
fn with_nothing_named_every_approach_that_fits_is_judged() {
    let results =
        queens(&["judge", "--problem", "leetcode-51", "--format", "json"]).exits(0).results();
    let listing = n_queens::APPROACHES.iter().filter(|it| it.can_list()).map(|it| it.name());
    assert_eq!(texts(&results, "name"), listing.collect::<Vec<_>>());
}

#[test]
fn a_failure_teaches_and_stops_the_run_unless_told_otherwise() {
    let wrong = submission("boj-9663/WA.rs");
    let output = queens(&["judge", &wrong]).exits(1).says("passed 3 of 14").says("--case 04");
    assert!(!output
        .says("input      4\n  expected   2\n  actual     0\n")
        .stdout
        .contains("\n05 "));
    let results =
        judge_text("a.rs", source("boj-9663/WA.rs"), &["--keep-going", "--format=json"]).results();
    assert_eq!(texts(results[0]["cases"].list(), "verdict"), ["AC", "AC", "WA", "WA"]);

    queens(&["judge", &submission("boj-9663/RE.rs")])
        .says("status 101")
        .says("index out of bounds");
    assert!(!queens(&["judge", &submission("boj-9663/OLE.rs")])
        .says("OLE")
        .stdout
        .contains("stderr"));
    queens(&["judge", &submission("boj-9663/CE.rs")]).says("mismatched types").says("reproduce");
}

#[test]
fn a_source_is_read_however_it_was_saved() {
    for text in encodings(&source("boj-9663/AC.rs")) {
        judge_text("a.rs", text, &[]).exits(0);
    }
}

#[test]
fn any_file_name_will_do() {
    for name in ["9663 - N-Queen.rs", "$(exit 1); it's & 퀸.RS"] {
        judge_text(name, source("boj-9663/AC.rs"), &[]).exits(0).says(name);
    }
}

#[test]
fn allowances_apply_unless_a_flag_sets_the_limit() {
    for (extension, limits) in
        [("py", "32 s of CPU time, 288 MB"), ("java", "21 s of CPU time, 272 MB")]
    {
        if has_language(extension) {
            let file = submission(&format!("boj-9663/AC.{extension}"));
            queens(&["judge", &file, "--case", "8"]).exits(0).says(limits);
            let flags = ["--time-limit", "9", "--memory-limit", "200"];
            queens(&[&["judge", &file, "--case", "8"], &flags[..]].concat())
                .says("9 s of CPU time, 200 MB");
        }
    }
}

#[test]
fn a_rust_file_with_its_own_struct_is_judged_with_a_warning() {
    let solution = source("leetcode-52/AC.rs");
    let judge = |extra: &str| {
        judge_text("a.rs", format!("{extra}\n{solution}"), &["--problem", "leetcode-52"])
    };
    let warnings = judge("pub struct  Solution {}\nfn main() {}").exits(0).stderr;
    assert!(warnings.contains("remove `struct Solution`") && warnings.contains("remove `fn main`"));
    let only_mentioned =
        "// struct Solution;\nconst A: (char, &str) = ('\"', \"\\\" struct Solution\");";
    assert_eq!(judge(only_mentioned).exits(0).stderr, "");
}

#[test]
fn a_file_for_another_problem_is_recognised() {
    for (written_for, judged_as) in
        [(0, 1), (1, 2), (2, 0)].map(|(a, b)| (PROBLEMS[a], PROBLEMS[b]))
    {
        queens(&["judge", &submission(&format!("{written_for}/AC.rs")), "--problem", judged_as])
            .exits(1)
            .says(&format!("looks like a solution to {written_for}"));
    }
}

#[test]
fn a_method_that_exits_leaves_no_stale_answer() {
    let solution = "impl Solution { pub fn total_n_queens(n: i32) -> i32 { if n > 2 { std::process::exit(0) } 2 - n } }";
    let folder = Folder::new();
    queens(&["judge", &folder.write("a.rs", solution), "--problem", "leetcode-52"])
        .says("RE on case 03")
        .says("before the method returned");
}

#[test]
fn a_missing_compiler_is_a_usage_error() {
    for (name, tool) in [
        ("AC.rs", "rustc"),
        ("AC.c", "gcc"),
        ("AC.cpp", "g++"),
        ("AC.java", "javac"),
        ("AC.py", "python"),
    ] {
        let file = submission(&format!("boj-9663/{name}"));
        run(assert_cmd::Command::new(QUEENS).args(["judge", &file]).env("PATH", "")).refuses(tool);
    }
    queens(&["judge", &submission("boj-9663/AC.c"), "--problem", "leetcode-52"]).refuses("not C");
}

#[test]
fn compiling_has_a_time_limit_and_the_folder_is_always_removed() {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let endless = "#![allow(long_running_const_eval)] const _: () = loop {}; fn main() {}";
    let judge = |file: &str, limit: &str| {
        let mut command = assert_cmd::Command::new(QUEENS);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, &temporary.0)));
        run(command.args(["judge", file, "--case", "4", "--compile-limit", limit]))
    };
    judge(&folder.write("a.rs", endless), "0.5").exits(1).says("CE").says("stopped after 0.5 s");
    judge(&submission("boj-9663/WA.rs"), "60").exits(1).says("WA");
    assert_eq!((names_in(&temporary.0), names_in(&folder.0)), (vec![], vec!["a.rs".into()]));
}
