//! `queens export`. tests/ours runs what it prints.

use crate::common::json::texts;
use crate::common::judging::judge_text;
use crate::common::{command, edit, export, queens, run, source, submission, Folder, Output};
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
#[ignore = "a sweep over sites, which .ci/run includes"]
fn each_boj_export_alone_suits_every_edition() {
    for approach in APPROACHES {
        let export = export(&[approach.name()]).stdout;
        for edition in ["2018", "2021", "2024"] {
            compile(&Folder::new(), &export, &["--edition", edition, "--emit=metadata"]);
        }
    }
}

/// The judge builds each export with BOJ's `rustc` line. The last two cases take most of the time, and
/// tests/approaches runs the same files on those.
#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn every_boj_export_passes() {
    let cases = Folder::of_cases(&Vec::from_iter(1..=12));
    let results =
        queens(&["judge", "--cases", &cases.path(""), "--format", "json"]).exits(0).results();
    assert_eq!(
        texts(&results, "name"),
        APPROACHES.iter().map(|approach| approach.name()).collect::<Vec<_>>()
    );
    for result in &results {
        assert_eq!(texts(result["cases"].list(), "verdict"), ["AC"; 12]);
    }
}

#[test]
fn an_approach_that_cannot_list_names_those_that_can() {
    let able: Vec<&str> = APPROACHES
        .iter()
        .filter(|approach| approach.can_list())
        .map(|approach| approach.name())
        .collect();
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
    let program = compile(&folder, &export(&[]).stdout, &["--edition", "2021"]);
    for input in [&b""[..], b"0\n", b"99\n", b"eight\n", b"\xFF\n"] {
        run(assert_cmd::Command::new(&program).write_stdin(input))
            .refuses("expected one integer from 1 to ");
    }
}

#[test]
fn an_export_has_only_what_its_problem_needs() {
    let export_of = |name: &str, problem: &str, language: &str| {
        export(&[name, "--problem", problem, "--lang", language])
    };
    let plain = "board scan positions lists sets flags bitmask mirror".split(' ');
    let plain = plain.map(|name| (name, "rust"));
    let ports = ["cpp", "java", "python"]
        .map(|language| [("flags", language), ("bitmask", language)])
        .concat();
    for (name, language) in plain.chain(ports) {
        let counting = export_of(name, "52", language).omits(" solutions(");
        let listing = export_of(name, "51", language).omits(" count(");
        for output in [counting, listing] {
            output.omits("visit_solutions").omits(" main(").omits(" ---- ");
        }
    }
}

#[test]
#[ignore = "a rule for our own text, which a right edit may break; .ci/run holds it"]
fn an_export_for_leetcode_is_short() {
    for (problem, most) in [("52", 35), ("51", 50)] {
        let text = export(&["bitmask", "--problem", problem]).omits("mod ").omits("allow(").stdout;
        let code =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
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
#[ignore = "a sweep over sites, which .ci/run includes"]
fn every_rust_export_passes_every_problem_that_it_fits() {
    for problem in ["leetcode-51", "leetcode-52", "luogu-p1219", "cses-1624", "3344", "30243"] {
        let judge = ["judge", "--problem", problem, "--time-limit", "60", "--format", "json"];
        let results = queens(&judge).exits(0).results();
        assert!(!results.is_empty());
        // With nothing named, every approach that fits is judged.
        let listing = APPROACHES
            .iter()
            .filter(|approach| approach.can_list())
            .map(|approach| approach.name());
        assert!(problem != "leetcode-51" || texts(&results, "name") == Vec::from_iter(listing));
    }
}

#[test]
fn a_file_is_exported_from_its_own_functions() {
    for problem in ["51", "52"] {
        let arguments = ["export", &submission("searches/levels.rs"), "--problem", problem];
        let export = queens(&arguments).exits(0).omits("fn main").omits("mod tests").stdout;
        assert!(export.starts_with("//! Breadth first"), "{export}");
        assert_eq!(judge_text("a.rs", export, &["--problem", problem]).gets("AC").stderr, "");
    }
}

#[test]
fn a_file_without_the_function_is_told_its_signature() {
    let file = submission("boj-9663/AC.rs");
    let export_for = |problem| queens(&["export", &file, "--problem", problem]);
    export_for("51").refuses("`fn solutions(n: usize) -> Vec<Vec<usize>>`; see \"Exporting it\"");
    export_for("52").refuses("`fn count(n: usize) -> u64`");
    let own_call = "impl Solution { pub fn total_n_queens(n: i32) -> i32 { count(n) } }";
    export_in(&Folder::new(), own_call, "52").reports("cannot find function `count`");
}

#[test]
#[ignore = "it must spend the whole two seconds, which .ci/run does"]
fn a_slow_program_is_printed_as_it_is_with_its_notes_and_how_far_it_passed() {
    // Each board takes four times as long as the one before, so n = 14 would take many minutes.
    let slow = "if let Ok(n) = input.trim().parse::<u32>() && n > 1 {
        (0..1000 * 4u64.pow(n + 2)).for_each(|step| { std::hint::black_box(step); });
    }
    println!";
    let text = edit(&source("boj-9663/AC.rs"), "println!", slow);
    let output = export_in(&Folder::new(), &text, "9663").exits(0);
    assert_eq!(output.stdout, text);
    assert!(output.stderr.contains("submit it as Rust 2024"), "{output:?}");
    assert!(output.stderr.contains("this export passed up to n = "), "{output:?}");
}

#[test]
#[ignore = "it must spend seconds of CPU time, which .ci/run does"]
fn an_endless_loop_is_refused() {
    let endless = format!("while std::hint::black_box(n) == 2 {{}} {COUNT}");
    let text = edit(&source("searches/masks.rs"), COUNT, &endless);
    let output = export_in(&Folder::new(), &text, "52").reports("fails at n = 2");
    output.reports("passed the limit of 2 s").reports("may never end");
}

#[test]
#[ignore = "it must spend seconds of CPU time, which .ci/run does"]
fn a_program_that_is_slow_at_a_tiny_n_is_printed() {
    let wait = "let start = std::time::Instant::now();
        while input.trim() == \"2\" && start.elapsed().as_millis() < 2500 {}
        println!";
    let text = edit(&source("boj-9663/AC.rs"), "println!", wait);
    assert_eq!(export_in(&Folder::new(), &text, "9663").exits(0).stdout, text);
}

#[test]
fn a_whole_program_that_is_wrong_on_odd_sizes_gets_the_report_and_the_hint_of_the_judge() {
    let output = queens(&["export", &submission("boj-9663/WA-no-middle-column.rs")]);
    output
        .reports("fails at n = 1")
        .reports("WA on case 01")
        .reports("hint: going by these counts");
}

#[test]
fn a_file_in_the_form_of_the_site_is_printed_as_it_is_for_its_own_problem() {
    let output = queens(&["export", &submission("leetcode-52/AC.rs")]).exits(0);
    assert_eq!(output.stdout, source("leetcode-52/AC.rs"));
    assert!(output.stderr.contains("the problem is leetcode-52"), "{output:?}");
}

#[test]
fn an_empty_file_is_said_to_be_empty() {
    export_in(&Folder::new(), "", "9663").refuses("the file is empty");
}

#[test]
fn without_a_temporary_folder_an_export_is_printed_with_a_note() {
    let folder = Folder::new();
    let mut export = command();
    export.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path("missing"))));
    let output = run(export.args(["export", "table"])).exits(0).says("fn main");
    assert!(output.stderr.contains("was not judged: cannot make a folder"), "{output:?}");
}

/// The stub builds a program that removes itself at n = 4.
#[cfg(unix)]
#[test]
fn an_error_in_the_middle_keeps_the_notes_and_how_far_it_passed() {
    let program = r#"read n; case $n in 1) echo 1;; 2 | 3) echo 0;; *) rm Main; echo 2;; esac"#;
    let rustc = format!("printf '#!/bin/sh\\n{program}' >Main; chmod +x Main");
    let stubs = [("rustc", rustc.as_str()), ("clippy-driver", "exit 1")];
    let arguments = ["export", &submission("boj-9663/AC.rs")];
    let notes = crate::common::stubs::with_stubs(&stubs, &arguments).exits(0).stderr;
    assert!(
        notes.contains("it is unchecked whether") && notes.contains("up to n = 4, and"),
        "{notes}"
    );
}

#[test]
fn without_its_tool_an_export_is_printed_with_a_note() {
    let output = export(&["flags", "--lang", "java"]).says("class Main");
    assert!(output.stderr.contains("was not judged: cannot find javac"), "{output:?}");
}

#[test]
fn the_notes_of_the_judge_reach_stderr() {
    let arguments = ["export", &submission("searches/masks.rs"), "--problem=52"];
    let output = crate::common::stubs::with_stub("clippy-driver", "exit 1", &arguments).exits(0);
    assert!(output.stderr.contains("it is unchecked whether"), "{output:?}");
}

const COUNT: &str = "place((1 << n) - 1, 0, 0, 0)";

fn export_in(folder: &Folder, text: &str, problem: &str) -> Output {
    folder.write("mine.rs", text);
    run(command().current_dir(&folder.0).args(["export", "mine.rs", "--problem", problem]))
}

/// Exports masks.rs with this in place of the body of its `count`, which is line 21.
fn export_with(body: &str) -> Output {
    export_in(&Folder::new(), &edit(&source("searches/masks.rs"), COUNT, body), "52")
}

#[test]
fn an_export_that_is_wrong_is_refused_with_the_size() {
    export_with(&format!("{COUNT} + u64::from(n == 2)"))
        .reports("fails at n = 2")
        .reports("expected   0\n  actual     1");
}

#[test]
fn an_export_that_keeps_its_total_is_refused() {
    let body = format!("static mut TOTAL: u64 = 0; unsafe {{ TOTAL += {COUNT}; TOTAL }}");
    export_with(&body).reports("fails at n = 1").reports("it passes alone");
}

#[test]
fn a_fault_of_an_export_is_at_the_line_of_the_user() {
    let keyword = format!("let match = {COUNT}; 0");
    export_with(&keyword)
        .reports("keyword `match`")
        .reports("mine.rs:21:")
        .reports("21 |     let match");
    export_with("[1, 1][n]").reports("index out of bounds").reports("at mine.rs:21");
}

#[test]
fn an_export_that_clashes_with_the_site_is_refused() {
    let text = source("searches/masks.rs") + "struct Solution;";
    export_in(&Folder::new(), &text, "52").reports("`Solution` is defined multiple times");
}

#[test]
fn the_compiler_infers_the_types_of_the_function() {
    let heading = "type Size = u8;\nfn count(\n    n: Size, // The board.\n) -> u64";
    let text = edit(&source("searches/masks.rs"), "fn count(n: usize) -> u64", heading);
    export_in(&Folder::new(), &text, "52").exits(0).says("type Size").omits("fn main");
}

#[test]
fn a_module_is_joined_or_refused() {
    let folder = Folder::new();
    let masks = source("searches/masks.rs");
    folder.write("helper/mod.rs", edit(&masks, "fn count", "pub fn count"));
    let text = "pub(crate) mod helper; // The search.\nuse helper::count;\n";
    export_in(&folder, text, "52").exits(0).says("pub(crate) mod helper {\nfn place");
    folder.write("helper/mod.rs", edit(&masks, "fn count", "\npub fn count() {}\nfn count"));
    export_in(&folder, text, "52").reports("mod.rs:22:");
    folder.write("helper/mod.rs", "mod deeper;");
    export_in(&folder, text, "9663").refuses("mine.rs:1: we join only `mod NAME;`");
}
