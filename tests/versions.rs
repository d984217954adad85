//! The versions of a language that a site has, and the notes on which to pick.

use crate::common::judging::{judge_edited, judge_on_cses, judge_on_luogu, judge_text};
use crate::common::{edit, export, has_language, queens, skip, source, submission};

#[test]
fn rust_is_held_to_the_library_of_the_site() {
    let output = queens(&["judge", &submission("cses-1624/CE-newer-std.rs"), "--problem=1624"]);
    if output.stdout.contains("it is unchecked whether") {
        return skip("a test of the site's Rust, since clippy is missing");
    }
    output.gets("CE").says("`is_multiple_of` needs Rust 1.87").says("CE-newer-std.rs:3:");
}

#[test]
fn rust_that_needs_more_than_1_73_passes_on_boj_with_a_note() {
    let output =
        queens(&["judge", &submission("cses-1624/CE-newer-std.rs"), "--case=8"]).gets("AC");
    if output.stdout.contains("it is unchecked whether") {
        return skip("a test of the site's Rust, since clippy is missing");
    }
    output.says("submit it as Rust 2024; we cannot confirm");
}

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn each_site_has_its_own_rust() {
    let with = |file: &str, code: &str| {
        let text = format!("#![allow(clippy::all)]\n{}{code}", source(file));
        judge_text("a.rs", text, &[])
    };
    let of_1_82 = "fn newer() { std::iter::repeat_n(0, 1).count(); }";
    with("boj-9663/AC.rs", of_1_82).gets("AC").says("submit it as Rust 2024").omits("confirm");
    with("boj-9663/AC.rs", &format!("{of_1_82} fn gen() {{}}")).gets("AC").omits("submit it");
    let chain = "fn chain(n: Option<u8>) { if let Some(n) = n && n > 0 {} }";
    with("boj-9663/AC.rs", chain).gets("AC").says("submit it as Rust 2024").says("cannot confirm");
    let of_1_87 = "fn newer() -> bool { 4u32.is_multiple_of(2) }";
    with("leetcode-52/AC.rs", of_1_87).gets("AC").omits("needs Rust");
    let of_1_89 = "fn newer(file: std::fs::File) { file.lock().ok(); }";
    with("leetcode-52/AC.rs", of_1_89).gets("CE").says("`lock` needs Rust 1.89");
    with("leetcode-52/AC.rs", "fn gen() {}").gets("CE");
    let for_luogu = export(&["--problem=1219"]).stdout;
    judge_on_luogu("a.rs", &(for_luogu.clone() + chain)).gets("AC");
    judge_on_luogu("a.rs", &(for_luogu + of_1_89)).gets("CE").says("`lock` needs Rust 1.89");
}

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn only_a_trait_of_the_file_excuses_a_newer_method() {
    // Each of these compiles or not, and none gives the answer.
    for (code, verdict) in [
        ("trait Root { fn isqrt(self) -> u32; }\nfn root(n: u32) -> u32 { n.isqrt() }", "WA"),
        ("fn isqrt(n: u32) -> u32 { n.isqrt() }", "CE"),
        ("// fn isqrt\nfn root(n: u32) -> u32 { n.isqrt() }", "CE"),
    ] {
        judge_on_cses("a.rs", &format!("{code}\nfn main() {{ print!(\"0\") }}")).gets(verdict);
    }
}

#[test]
fn rust_2018_passes_on_boj_with_a_note() {
    let older = "fn main() {\n    for _ in [1].into_iter().map(|it| *it) {}";
    let text = edit(&source("boj-9663/AC.rs"), "fn main() {", older);
    judge_text("a.rs", text, &[]).gets("AC").says("submit it as Rust 2018");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn code_from_before_cpp20_passes_with_a_note() {
    let older = ("int main", "int concept;\nint main");
    judge_edited("boj-9663/AC.cpp", &[older])
        .map(|output| output.gets("AC").says("submit it as C++17"));
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn code_from_before_cpp17_passes_on_boj_with_a_note() {
    let older = ("int main() {", "using namespace std;\nint size;\nint main() {\n size = 1;");
    judge_edited("boj-9663/AC.cpp", &[older])
        .map(|output| output.gets("AC").says("submit it as C++14"));
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn java_on_boj_is_11_or_15() {
    let with = |member: &str| {
        let members = format!("class Main {{ {member}");
        judge_edited("boj-9663/AC.java", &[("class Main {", &members)])
    };
    let switch = "int f(int n) { return switch (n) { default -> 1; }; }";
    with(switch).map(|output| output.gets("AC").says("submit it as Java 15"));
    with(&format!("{switch} Oops oops;"))
        .map(|output| output.gets("CE").omits("switch expr").omits("newest Java"));
    with("record Masks(int columns) {}").map(|output| output.gets("CE").says("newest Java is 15"));
    with("Object all = java.util.stream.Stream.of(1).toList();")
        .map(|output| output.gets("CE").says("newest Java is 15"));
}

#[cfg(unix)]
#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn previews_are_turned_on_for_leetcode_only_in_java_25() {
    if has_language("java") {
        let judge = |version: u32, problem: &str| {
            // The stub plays a JDK of this version, and tells its options as an error.
            let javac = format!(
                r#"[ "$1" != -version ] || exec echo javac {version}
                grep -qs 'Your search' Solution.java || {{ echo "Solution.java:1: error: $1 $2 $3"; exit 1; }}"#
            );
            let arguments = ["judge", &submission("leetcode-51/AC.java"), "--problem", problem];
            crate::common::stubs::with_stub("javac", &javac, &arguments).gets("CE")
        };
        judge(25, "51").says("error: --enable-preview --release 25");
        judge(21, "51").omits("--enable-preview");
        judge(25, "gfg-n-queen").omits("--enable-preview");
    }
}

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn only_boj_has_the_old_node() {
    let newer = ("var solve", "structuredClone([1].toSorted());\nvar solve");
    judge_edited("leetcode-51/AC.js", &[newer]).map(|output| output.gets("AC"));
    if has_language("js") {
        for code in ["structuredClone(1);", "require('readline/promises');"] {
            judge_text("a.js", source("boj-9663/AC.js") + code, &[]).gets("RE").says("node 16");
        }
    }
}
