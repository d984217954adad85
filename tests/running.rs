//! `queens run` takes what the judge takes, and what the language's own tool takes.

use crate::common::{command, encodings, has_language, names_in, run, Folder, Output, QUEENS};
use std::fs::File;
use std::process::Command;

/// Runs the first of these files from the folder above them, and checks that it leaves nothing.
fn run_first(files: &[(&str, &str)]) -> Output {
    let folder = Folder::new();
    for (name, text) in files {
        folder.write(&format!("my code/{name}"), text);
    }
    let before = names_in(&folder.0.join("my code"));
    let (first, _) = files[0];
    let arguments = ["run", &format!("my code/{first}")];
    let mut queens = command();
    queens.current_dir(&folder.0).env_remove("RUST_BACKTRACE");
    let output = run(queens.args(arguments).write_stdin("4\n"));
    assert_eq!((names_in(&folder.0).len(), names_in(&folder.0.join("my code"))), (1, before));
    output
}

fn extension(name: &str) -> &str {
    name.rsplit('.').next().unwrap()
}

fn check_prints_8(files: &[(&str, &str)]) {
    let (first, _) = files[0];
    if has_language(extension(first)) {
        assert_eq!(run_first(files).exits(0).stdout.trim(), "8");
    }
}

#[test]
fn a_rust_program_has_the_stack_of_the_judge_and_finds_its_module() {
    let large = "mod helper;
        fn main() { let large = [helper::EIGHT; 30 << 20]; println!(\"{}\", std::hint::black_box(&large)[9]); }";
    check_prints_8(&[("n queens.rs", large), ("helper.rs", "pub const EIGHT: u8 = 8;")]);
}

#[test]
fn a_python_program_finds_the_file_beside_it() {
    let program = "from helper import twice\nprint(twice(int(input())))";
    check_prints_8(&[("a.py", program), ("helper.py", "def twice(n): return 2 * n")]);
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_program_in_any_language_finds_the_files_beside_it() {
    let c = "#include <stdio.h>\n#include \"helper.h\"\nint main() { printf(\"%d\", EIGHT); }";
    for name in ["a.c", "a.cpp"] {
        check_prints_8(&[(name, c), ("helper.h", "#define EIGHT 8")]);
    }
    let helper = ("helper.js", "exports.eight = 8;");
    check_prints_8(&[("a.js", "console.log(String(require('./helper').eight));"), helper]);
    let java = "public class Queens {
        public static void main(String[] a) { System.out.println(Helper.eight()); } }";
    let helper = "class Helper { static int eight() { return 8; } }";
    check_prints_8(&[("Queens.java", java), ("Helper.java", helper)]);
    let [java, helper] = [java, helper].map(|text| format!("package boj;\n{text}"));
    check_prints_8(&[("boj/Queens.java", &java), ("boj/Helper.java", &helper)]);
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn javascript_may_read_the_relative_path_that_the_judge_allows() {
    let program = "const input = require('fs').readFileSync('./dev/stdin');
        console.log(String(require('./helper').twice(input)));";
    check_prints_8(&[("a.js", program), ("helper.js", "exports.twice = (n) => 2 * n;")]);
}

#[test]
fn the_text_of_a_program_is_never_changed() {
    check_prints_8(&[("a.py", "print(len('dev/stdin') - 1)")]);
    check_prints_8(&[("a.rs", "fn main() { print!(\"{}\", \"dev/stdin\".len() - 1) }")]);
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn no_other_program_runs_in_its_place() {
    let go = "package main\nfunc main() { print(8) }";
    let java = "class Main { public static void main(String[] a) { System.out.print(8); } }";
    for files in [
        [("a.go", "package main\nfunc Main() {}"), ("other.go", go)],
        [("Helper.java", "class Helper { Main main; }"), ("Main.java", java)],
    ] {
        let [(first, _), _] = files;
        if has_language(extension(first)) {
            assert_eq!(run_first(&files).exits(1).stdout, "");
        }
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn an_error_in_a_second_file_names_that_file() {
    let java = "class Main { public static void main(String[] a) { Helper.eight(); } }";
    for files in [
        [("Main.java", java), ("Helper.java", "class Helper { static int eight() { return m; } }")],
        [("a.c", "#include \"helper.h\"\nint main() {}"), ("helper.h", "int eight = m;")],
        [("a.rs", "mod helper; fn main() {}"), ("helper.rs", "const EIGHT: u8 = m;")],
    ] {
        let [(first, _), (second, _)] = files;
        if has_language(extension(first)) {
            let report = run_first(&files).exits(1).stderr;
            assert!(report.contains(&format!("{second}:1")), "{report}");
        }
    }
}

/// For a test that sets the streams itself.
fn queens_run(folder: &Folder, name: &str, text: &str) -> Command {
    let mut queens = Command::new(QUEENS);
    queens.args(["run", &folder.write(name, text)]);
    queens.stdin(File::open(folder.write("input", "4\n")).unwrap());
    queens
}

#[test]
fn prints_keep_their_order() {
    let rust = "println!(\"a\"); eprintln!(\"b\"); println!(\"c\");";
    let python = "print('a', flush=True); print('b', file=sys.stderr); print('c')";
    let method = format!("class Solution:\n  def totalNQueens(self, n): {python}; return 2");
    for (name, text, ending) in [
        ("a.rs", format!("fn main() {{ {rust} }}"), "a b c"),
        ("a.py", format!("import sys; {python}"), "a b c"),
        ("a.py", method, "a b c 2"),
    ] {
        if has_language(extension(name)) {
            let folder = Folder::new();
            let both = File::create(folder.path("both")).unwrap();
            let mut queens = queens_run(&folder, name, &text);
            assert!(queens
                .stdout(both.try_clone().unwrap())
                .stderr(both)
                .status()
                .unwrap()
                .success());
            let printed = std::fs::read_to_string(folder.path("both")).unwrap();
            let words: Vec<&str> = printed.split_whitespace().collect();
            assert!(words.join(" ").ends_with(ending), "{printed}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_program_ends_without_a_word_when_its_reader_does() {
    use std::process::Stdio;
    let c = "#include <stdio.h>\nint main() { for (;;) puts(\"on\"); }";
    let cpp = "#include <cstdio>\nint main() { for (;;) std::fputs(\"on\", stderr); }";
    for (name, text) in [("a.c", c), ("a.cpp", cpp)] {
        if has_language(extension(name)) {
            let folder = Folder::new();
            let mut queens = queens_run(&folder, name, text);
            let mut child = queens.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            drop(child.stdout.take());
            if name == "a.cpp" {
                drop(child.stderr.take());
            }
            assert_eq!(Output::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
        }
    }
}

#[test]
fn a_file_on_stdin_stays_a_file_however_it_was_saved() {
    let python = "import os\nprint(2 * int(os.read(0, os.fstat(0).st_size)))";
    let node = "const fs = require('fs');
        console.log(String(fs.fstatSync(0).isFile() && 2 * fs.readFileSync(0, 'utf8')));";
    for (name, text) in [("a.py", python), ("a.js", node)] {
        if has_language(extension(name)) {
            for input in encodings("4\n") {
                let folder = Folder::new();
                let file = File::open(folder.write("saved", input)).unwrap();
                let output = queens_run(&folder, name, text).stdin(file).output().unwrap();
                assert_eq!(Output::from(output).exits(0).stdout.trim(), "8");
            }
        }
    }
}

#[test]
fn too_much_utf16_is_an_error() {
    let input = b"4\0".repeat(33 << 20);
    run(command().args(["run", "table"]).write_stdin(input)).refuses("larger than 64 MB");
}

#[test]
fn a_program_that_fails_gives_status_1() {
    for (name, text) in [("a.py", "exit(2)"), ("a.rs", "fn main() { std::process::exit(2) }")] {
        if has_language(extension(name)) {
            let report = run_first(&[(name, text)]).exits(1).stderr;
            assert_eq!(report.trim(), "error: the program exited with status 2");
        }
    }
}

fn check_the_trace(name: &str, text: &str, place: &str) {
    if has_language(extension(name)) {
        let trace = run_first(&[(name, text)]).stderr;
        assert!(trace.contains(&format!("my code/{name}{place}")), "{trace}");
        for ours in ["river", "/program/", "main.main", "Timed", &name.replace("a.", "Solution.")] {
            assert!(!trace.contains(ours), "{trace}");
        }
    }
}

#[test]
fn a_trace_names_only_the_file_of_the_user() {
    let method = "class Solution:\n  def totalNQueens(self, n):\n    return [1][n]";
    check_the_trace("a.py", method, "\", line 3");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_trace_names_only_the_file_of_the_user_in_any_language() {
    let rust = "impl Solution { pub fn total_n_queens(n: i32) -> i32 {\n[1][n as usize] } }";
    check_the_trace("a.rs", rust, ":2");
    let java = "class Solution { int totalNQueens(int n) {\nreturn new int[] {1}[n]; } }";
    check_the_trace("a.java", java, ":2");
    let java = "public class Main { public static void main(String[] a) {\na[4] = null; } }";
    check_the_trace("a.java", java, ":2");
    check_the_trace("a.js", "var totalNQueens = (n) =>\n[][n].length;", ":2");
    check_the_trace("a.go", "func totalNQueens(n int) int {\nreturn []int{1}[n]\n}", ":2");
    check_the_trace("a.c", "int totalNQueens(int n) {\nint a[1] = {1}; return a[n]; }", ":2");
}
