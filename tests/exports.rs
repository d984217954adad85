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
#[ignore = "it builds many programs, so only .ci/run includes it"]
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
#[ignore = "it builds many programs, so only .ci/run includes it"]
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
#[ignore = "it builds many programs, so only .ci/run includes it"]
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

#[test]
fn a_pasted_file_refuses_a_bad_line() {
    let folder = Folder::new();
    let program = compile(&folder, &queens(&["export"]).exits(0).stdout, &["--edition", "2021"]);
    for input in [&b""[..], b"0\n", b"21\n", b"eight\n", b"\xFF\n"] {
        run(assert_cmd::Command::new(&program).write_stdin(input)).refuses("from 1 to 20");
    }
}

#[test]
fn an_export_has_only_what_its_problem_needs() {
    let export = |name: &str, problem: &str, language: &str| {
        queens(&["export", name, "--problem", problem, "--lang", language]).exits(0)
    };
    let plain = "board scan positions lists sets flags bitmask mirror".split(' ');
    let plain = plain.map(|name| (name, "rust"));
    let ports = ["cpp", "java", "python"].map(|it| [("flags", it), ("bitmask", it)]).concat();
    for (name, language) in plain.chain(ports) {
        let counting = export(name, "52", language).omits("found.").omits("solutions(");
        let listing = export(name, "51", language).omits("total").omits("count(");
        for output in [counting, listing] {
            output.omits("mod ").omits("allow(").omits("visit").omits("main").omits("----");
        }
    }
    for (problem, most) in [("52", 35), ("51", 50)] {
        let text = export("bitmask", problem, "rust").stdout;
        let code = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
        assert!(code.count() <= most, "{text}");
    }
}

#[test]
fn a_starter_is_judged_on_its_own_problem() {
    let folder = Folder::new();
    let start = |problem: &str| {
        folder.write(&format!("{problem}.rs"), queens(&["new", problem]).exits(0).stdout)
    };
    let (boards, count) = (start("51"), start("52"));
    let output = queens(&["judge", &boards]).gets("WA").says(" on leetcode-51 ");
    assert!(output.stderr.contains("the problem is leetcode-51, as the header"), "{output:?}");
    queens(&["judge", &boards, "--problem", "52"]).gets("CE").says(" on leetcode-52 ");
    queens(&["judge", &boards, &count]).refuses("give --problem");
}

#[test]
#[ignore = "it builds many programs, so only .ci/run includes it"]
fn every_rust_export_passes_every_problem_that_it_fits() {
    for problem in ["leetcode-51", "leetcode-52", "luogu-p1219", "cses-1624", "3344", "30243"] {
        let judge = ["judge", "--problem", problem, "--time-limit", "60", "--format", "json"];
        assert!(!queens(&judge).exits(0).results().is_empty());
    }
}
