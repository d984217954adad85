//! What the site has and only this machine lacks gets no verdict.

use crate::common::judging::judge_text;
use crate::common::{edit, has_language, source};

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn a_data_structure_of_leetcode_gets_no_verdict() {
    if has_language("js") {
        let judge = |name: &str| {
            judge_text(
                "a.js",
                format!("var totalNQueens = (n) => new {name}();"),
                &["--problem=52"],
            )
        };
        for name in ["Queue", "Deque", "MinHeap", "(require('@datastructures-js/trie').Trie)"] {
            judge(name).refuses("datastructures-js").refuses("a.js:1:");
        }
        judge("MyQueue").gets("RE");
    }
}

#[test]
fn python_on_leetcode_needs_no_import_for_array_os_time_or_a_sorted_container() {
    if has_language("py") {
        let judge = |code: &str| {
            let method = format!("class Solution:\n  def totalNQueens(self, n): return {code}");
            judge_text("a.py", method, &["--problem=52", "--case=1"])
        };
        judge("len(os.sep) + (time.time() < 0) + len(array.array('i'))").gets("AC");
        // The tests of a Windows user run the Python that is there, which may have the package.
        let sorted = judge("len(SortedSet([n]))");
        if sorted.status != Some(0) {
            sorted.refuses("the site has sortedcontainers");
        }
    }
}

#[test]
fn python_2_gets_no_verdict_on_leetcode_and_is_ce_on_boj() {
    if has_language("py") {
        let text = edit(&source("leetcode-52/AC.py"), "in range", "in xrange");
        let output = judge_text("a.py", text, &["--problem=52"]);
        output.refuses("the site has Python 2").refuses("a.py:6: for queen in");
        judge_text("a.py", "print 1", &[]).gets("CE");
    }
}

#[test]
fn a_file_with_type_hints_cannot_be_python_2() {
    if has_language("py") {
        let text = "class Solution:\n  def totalNQueens(self, n: int) -> int:\n    xrange(n)";
        judge_text("a.py", text, &[]).gets("RE");
    }
}

#[test]
fn an_error_of_either_python_is_blamed_on_python_2_only_in_its_starter() {
    if has_language("py") {
        let text = "class Solution(object):\n  def totalNQueens(self, n):\n    range(n)[0] = 1";
        judge_text("a.py", text, &["--problem=52"]).refuses("the site has Python 2");
        judge_text("a.py", edit(text, "(object)", ""), &[]).gets("RE");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn c_on_leetcode_is_built_with_glib_or_gets_no_verdict() {
    use crate::common::{stubs::with_stub, Folder};
    if has_language("c") {
        let folder = Folder::new();
        folder.write("include/glib.h", "#pragma once\ntypedef int GQueue;");
        for header in ["#include <glib.h>\n", ""] {
            let text = format!("{header}int totalNQueens(int n) {{ GQueue one = n; return one; }}");
            let arguments = ["judge", &folder.write("a.c", text), "--problem=52", "--case=1"];
            with_stub("pkg-config", "exit 1", &arguments).refuses("the site has GLib");
            let installed = format!("echo -I{}", folder.path("include"));
            with_stub("pkg-config", &installed, &arguments).gets("AC");
        }
    }
}

#[test]
fn a_crate_of_leetcode_gets_no_verdict() {
    let text = source("leetcode-52/AC.rs") + "use itertools::Itertools;";
    judge_text("a.rs", text, &["--problem=52"]).refuses("the site has the crates");
}

#[test]
fn no_verdict_is_one_sentence_with_one_place() {
    if has_language("py") {
        let output = judge_text("a.py", "print 1", &["--problem=52"]).refuses("a.py:1: print 1\n");
        assert_eq!(
            (output.stderr.matches("a.py").count(), output.stderr.contains('?')),
            (1, false)
        );
    }
}
