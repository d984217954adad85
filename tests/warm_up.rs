//! The warm-up of a method in a race, with real runtimes.

use crate::common::json::texts;
use crate::common::{edit, has_language, queens, races, Folder, Output};

fn race(name: &str, text: &str, options: &[&str]) -> Output {
    let folder = Folder::new();
    let file = folder.write(name, text);
    let line = ["compare", &file, &file, "-n9", "--runs=1", "--format=json"];
    let output = queens(&[&line, options].concat()).exits(0);
    assert_eq!(texts(&output.results(), "verdict"), ["AC"; 2]);
    output
}

/// The method is wrong on a second call with n = 9, which the check never makes.
fn check_that_it_is_warmed_up(name: &str, text: &str, options: &[&str]) {
    let notes = race(name, text, options).stderr;
    assert!(notes.contains("as a warm-up") && !notes.contains("Nobody"), "{notes}");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_runtime_that_compiles_is_warmed_up_without_the_timed_size() {
    if has_language("java") {
        let once = "static int calls; public int totalNQueens(int n) { if (n == 9 && calls++ > 0) return 0;";
        let text = edit(&races::bits("java"), "public int totalNQueens(int n) {", once);
        check_that_it_is_warmed_up("a.java", &text, &[]);
    }
    if has_language("js") {
        let once = "let calls = 0; const search = totalNQueens;
            totalNQueens = (n) => (n === 9 && calls++ > 0 ? 0 : search(n));";
        check_that_it_is_warmed_up("a.js", &(races::bits("js") + once), &[]);
    }
    if has_language("pypy") {
        let once = "return 0 if n == 9 and next(CALLS) > 0 else count(n)";
        let text = edit(&races::bits("py"), "return count(n)", once) + "CALLS = itertools.count()";
        check_that_it_is_warmed_up("a.py", &text, &["--lang=pypy"]);
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_method_that_keeps_something_races_cold_and_keeps_its_verdict() {
    if has_language("js") {
        let tires = "let calls = 0; const search = totalNQueens;
            totalNQueens = (n) => { if (calls++ > 20) throw new Error(); return search(n); };";
        for text in [races::cached("js"), races::bits("js") + tires] {
            let notes = race("a.js", &text, &[]).stderr;
            assert!(notes.contains("Nobody was warmed up, since"), "{notes}");
        }
    }
}
