//! What gets pasted: compiled by bare `rustc` as a judge would, and run on every case.

use crate::common::json::{texts, Json};
use crate::common::{check_boards, columns, published, queens, run, Folder};
use n_queens::APPROACHES;
use std::env::consts::EXE_SUFFIX;

/// Any warning fails.
fn compile(folder: &Folder, source: &str, flags: &[&str]) -> String {
    let (file, program) =
        (folder.write("Main.rs", source), folder.path(&format!("Main{EXE_SUFFIX}")));
    let output = run(assert_cmd::Command::new("rustc").args([&file, "-o", &program]).args(flags));
    assert_eq!(output.exits(0).stderr, "");
    program
}

#[test]
fn the_boj_export_is_the_file_and_suits_every_edition() {
    for approach in APPROACHES {
        let export = queens(&["export", approach.name()]).exits(0).stdout;
        assert_eq!(export, approach.source());
        for edition in ["2018", "2021", "2024"] {
            compile(&Folder::new(), &export, &["--edition", edition, "--emit=metadata"]);
        }
    }
}

/// The judge builds each export with BOJ's `rustc` line. The last two cases take most of the time, and
/// approaches.rs runs the same files on those.
#[test]
fn every_boj_export_passes() {
    let cases = Folder::of_cases(&Vec::from_iter(1..=12));
    let results =
        queens(&["judge", "--cases", &cases.path(""), "--format", "json"]).exits(0).results();
    assert_eq!(texts(&results, "name"), APPROACHES.iter().map(|it| it.name()).collect::<Vec<_>>());
    for result in &results {
        assert_eq!(texts(result["cases"].list(), "verdict"), ["AC"; 12]);
    }
}

/// The answers for n = 1 to 9, from a caller that is independent of our driver.
fn leetcode_answers(name: &str, problem: &str, signature: &str, method: &str) -> Vec<Json> {
    let export = queens(&["export", name, "--problem", problem]).exits(0).says(signature).stdout;
    assert!(!export.contains("fn main") && !export.contains("struct Solution"));
    let main = format!(
        "fn main() {{ for n in 1..=9 {{ println!(\"{{:?}}\", Solution::{method}(n)); }} }}"
    );
    let folder = Folder::new();
    let source = format!("struct Solution;\n{export}\n{main}");
    let program = compile(&folder, &source, &["--edition", "2024", "-C", "opt-level=2"]);
    let answers: Vec<Json> = run(&mut assert_cmd::Command::new(program))
        .exits(0)
        .stdout
        .lines()
        .map(Json::parse)
        .collect();
    assert_eq!(answers.len(), 9);
    answers
}

#[test]
fn every_leetcode_52_export_passes_every_case() {
    let signature = "pub fn total_n_queens(n: i32) -> i32 {";
    for approach in APPROACHES {
        for (n, answer) in
            (1..).zip(leetcode_answers(approach.name(), "leetcode-52", signature, "total_n_queens"))
        {
            assert_eq!(answer.number() as u64, published::count(n), "{}", approach.name());
        }
    }
}

#[test]
fn every_leetcode_51_export_passes_every_case() {
    let signature = "pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {";
    for approach in APPROACHES.iter().filter(|approach| approach.can_list()) {
        for (n, answer) in
            (1..).zip(leetcode_answers(approach.name(), "leetcode-51", signature, "solve_n_queens"))
        {
            let boards: Vec<_> = answer.list().iter().map(columns).collect();
            assert_eq!(
                check_boards(n, &boards, published::count(n)),
                Ok(()),
                "{}",
                approach.name()
            );
        }
    }
}

#[test]
fn an_approach_that_cannot_list_names_those_that_can() {
    let able: Vec<&str> =
        APPROACHES.iter().filter(|it| it.can_list()).map(|it| it.name()).collect();
    let promised =
        ["board", "lists", "scan", "positions", "sets", "flags", "bitmask", "mirror", "links"];
    assert!(promised.iter().all(|name| able.contains(name)));
    for command in ["export", "judge"] {
        for name in ["symmetry", "colorsplit", "simd", "table"] {
            queens(&[command, name, "--problem", "leetcode-51"]).refuses(&able.join(", "));
        }
    }
}
