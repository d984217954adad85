//! A tool that cannot run is our trouble, and never the user's verdict.

use crate::common::stubs::{versions_of, with_stub, with_stubs};
use crate::common::{
    command, has_language, names_in, run, source, submission, Folder, Output, QUEENS,
};

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_broken_tool_is_named() {
    for (tool, script, extension) in [
        ("javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1", "java"),
        ("java", "echo 'Error occurred during initialization of VM'; exit 1", "java"),
        ("python3", "echo 'Python was not found' >&2; exit 49", "py"),
        ("g++", "kill -KILL $$", "cpp"),
    ] {
        if has_language(extension) {
            let file = submission(&format!("boj-9663/AC.{extension}"));
            with_stub(tool, script, &["judge", &file]).refuses(&format!("/{tool}'"));
        }
    }
}

/// Whatever the real compiler can do, a stub plays an older one for the user's file.
#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn what_needs_a_newer_tool_or_a_library_gets_no_verdict() {
    let java = "Solution.java:3: error: cannot find symbol
        symbol: method reversed()\nlocation: variable rows of type List<String>";
    for (tool, extension, error) in [
        ("javac", "java", java),
        ("g++", "cpp", "Solution.cpp:1:9: error: expected identifier before 'this'"),
        ("gcc", "c", "Solution.c:3:5: error: unknown type name 'UT_hash_handle'"),
        ("go", "go", "./Solution.go:3:9: cannot range over n (variable of type int)"),
        ("go", "go", "Solution.go:2:8: package slices is not in GOROOT"),
        ("go", "go", "Solution.go:1:8: no module provides package github.com/emirpasic/gods/sets"),
        ("node", "js", "ReferenceError: _ is not defined"),
        ("python3", "py", "ModuleNotFoundError: No module named 'sortedcontainers'"),
    ] {
        if has_language(extension) {
            let comment = if extension == "py" { "#" } else { "//" };
            let text = format!(
                "{comment} (this auto\n\n\n{}",
                source(&format!("leetcode-51/AC.{extension}"))
            );
            rejected_by(tool, "1.1", error, extension, &text).refuses("no verdict: the site has ");
        }
    }
}

/// The end of a stub, which runs the Clang that the judge would have taken.
fn real_clang() -> String {
    let has_19 = versions_of("clang++").iter().any(|name| name == "clang++-19");
    format!("PATH=${{PATH#*:}} exec {} \"$@\"", if has_19 { "clang++-19" } else { "clang++" })
}

/// Judges a method with a tool that tells this version, and gives this error for all but a starter.
fn rejected_by(tool: &str, version: &str, error: &str, extension: &str, text: &str) -> Output {
    let script = format!(
        "case $1 in -I) exit;; version | -version | --version) echo {version}; exit;; esac
        grep -qs 'Your search' Solution.* || ! ls Solution.* >/dev/null 2>&1 || {{ echo \"{error}\" >&2; exit 1; }}
        PATH=${{PATH#*:}} exec {tool} \"$@\""
    );
    let folder = Folder::new();
    let file = folder.write(&format!("a.{extension}"), text);
    with_stubs(&[(tool, &script), ("clang++", "exit 1")], &["judge", &file, "--problem=51"])
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn only_a_tool_that_is_older_than_the_sites_is_blamed() {
    if has_language("go") {
        let judge =
            |version, error| rejected_by("go", version, error, "go", &source("leetcode-51/AC.go"));
        judge("1.23.1", "Solution.go:2:8: package slices is not in GOROOT")
            .gets("CE")
            .omits("older");
        judge("1.19.8", "Solution.go:2:8: undefined: max")
            .gets("CE")
            .says("Go 1.19.8, which is older");
        // A hint explains this one.
        judge("1.19.8", "found packages main and solution").gets("CE").omits("older");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_cause_may_stand_below_a_heading() {
    if has_language("java") {
        let small_heap = "PATH=${PATH#*:} _JAVA_OPTIONS=-Xmx512m exec java \"$@\"";
        with_stub("java", small_heap, &["judge", &submission("boj-9663/AC.java")])
            .refuses("heap size");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn clang_builds_for_leetcode_if_it_works() {
    if !has_language("cpp") || !has_language("clang") {
        return;
    }
    let folder = Folder::new();
    let solution = |name: &str, statement: &str| {
        let method = format!("int totalNQueens(int n) {{\n{statement}\nreturn 1; }}");
        folder.write(name, format!("class Solution {{ public: {method} }};"))
    };
    let judge = |file: &str, clang: &str| {
        let script = format!("{clang}\n{}", real_clang());
        with_stub("clang++", &script, &["judge", file, "--case=1"])
    };
    let before =
        solution("a.cpp", "string row(n, '.'); int at = -n; if (row[at] == 'Q') return 0;");
    judge(&before, "").gets("RE").says("a.cpp:2:").says("built with Clang");
    for lack in ["*-fsanitize*", "*.cpp*"] {
        let broken = format!("case \"$*\" in {lack}) exit 1;; esac");
        judge(&before, &broken).gets("AC").says("no Clang works here");
    }
    let rejecting = |version| {
        format!("case \"$*\" in --version) echo clang version {version}.0.1; exit;; *queens_driver.cpp*) grep -q 'Your search' Solution.cpp || exit 1;; esac")
    };
    let right = solution("b.cpp", "");
    judge(&right, &rejecting(14)).gets("AC").says("built with GCC");
    judge(&right, &rejecting(19)).gets("CE").says("built with Clang");
    judge(&solution("c.cpp", "int row[n] = {0};"), "").gets("CE").says("built with Clang");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_sanitizers_are_set_up_for_this_machine() {
    if !cfg!(target_os = "linux") || !has_language("c") {
        return;
    }
    // The stub plays a runtime that cannot start at a random address.
    let script = "case \"$*\" in *-no-pie*) ;; *-fsanitize=address*) exit 1;; esac
        PATH=${PATH#*:} exec gcc \"$@\"";
    let arguments = ["judge", &submission("leetcode-52/AC.c"), "--problem=52"];
    with_stub("gcc", script, &arguments).gets("AC").omits("without the sanitizers");
    let folder = Folder::new();
    let method = "int totalNQueens(int n) { puts(getenv(\"ASAN_SYMBOLIZER_PATH\")); return 0; }";
    let arguments = ["judge", &folder.write("a.c", method), "--problem=52", "--case=1"];
    with_stub("llvm-symbolizer", "", &arguments).gets("WA").says("/llvm-symbolizer\n");
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn no_room_to_write_is_no_verdict() {
    if has_language("py") {
        let script = "trap '' XFSZ; ulimit -f 32; exec \"$0\" judge \"$1\" --problem 51 --case 9";
        let arguments = ["-c", script, QUEENS, &submission("leetcode-51/AC-sets.py")];
        run(assert_cmd::Command::new("sh").args(arguments)).refuses("cannot write in");
    }
}

/// A limit on the size of files leaves room for the source, but not for the binary.
#[test]
fn too_little_room_for_the_linker_is_not_blamed_on_rustc() {
    let script = "trap '' XFSZ; ulimit -f 2048; exec \"$0\" judge \"$1\"";
    let arguments = ["-c", script, QUEENS, &submission("boj-9663/WA.rs")];
    if cfg!(target_os = "linux") {
        run(assert_cmd::Command::new("sh").args(arguments)).refuses("temporary folder is full");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_first_build_of_the_go_library_is_not_charged() {
    if has_language("go") {
        let marks = Folder::new();
        let script = format!(
            "[ -e '{0}' ] || {{ touch '{0}'; sleep 7; }}; PATH=${{PATH#*:}} exec go \"$@\"",
            marks.path("warm")
        );
        let file = submission("boj-9663/AC.go");
        with_stub("go", &script, &["judge", &file, "--case=8", "--compile-limit=6"]).gets("AC");
    }
}

#[test]
fn a_compiler_that_waits_gives_no_verdict() {
    let arguments = ["judge", &submission("boj-9663/AC.rs"), "--compile-limit=0.2"];
    with_stub("rustc", "sleep 100", &arguments).refuses("did not finish within 0.2 s");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_slow_jdk_gives_the_right_verdict_or_none() {
    if has_language("java") {
        let file = submission("cses-1624/AC-any-class.java");
        let judge = |tool: &str, seconds: u32, limit: &str| {
            let script = format!("sleep {seconds}; PATH=${{PATH#*:}} exec {tool} \"$@\"");
            with_stub(tool, &script, &["judge", &file, "--problem=1624", "--case=1", limit])
        };
        judge("javac", 100, "--compile-limit=1").refuses("did not finish within 1 s");
        judge("java", 100, "--time-limit=0.5").refuses("even on our starter: it takes over 2 s");
        judge("javac", 1, "--compile-limit=60").gets("AC");
    }
}

#[test]
fn a_limit_on_files_leaves_nothing_behind() {
    let temporary = Folder::new();
    let script = "ulimit -f 1; exec \"$0\" judge flags";
    let mut shell = assert_cmd::Command::new("sh");
    run(shell.args(["-c", script, QUEENS]).env("TMPDIR", &temporary.0)).exits(2);
    assert_eq!(names_in(&temporary.0), [""; 0]);
}

#[test]
fn a_linked_temporary_folder_stays_out_of_the_messages() {
    if has_language("py") {
        let folder = Folder::new();
        std::fs::create_dir(folder.path("real")).unwrap();
        std::os::unix::fs::symlink("real", folder.path("link")).unwrap();
        folder.write("mine.py", "print(1 / 0)");
        let mut judge = command();
        judge.current_dir(&folder.0).env("TMPDIR", folder.path("link"));
        run(judge.args(["judge", "mine.py"])).gets("RE").says("File \"mine.py\", line 1");
    }
}

const SIZED_ARRAY: &str =
    "class Solution { public: int totalNQueens(int n) {\nint row[n] = {0};\nreturn 1 + row[0]; } };";

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn leetcode_rejects_a_sized_array_with_values_whichever_compiler_is_here() {
    if has_language("cpp") && has_language("clang") {
        let folder = Folder::new();
        let arguments = ["judge", &folder.write("a.cpp", SIZED_ARRAY), "--case=1"];
        let broken = ("clang++", "exit 1");
        let clang = real_clang();
        let versioned = ("clang++-19", clang.as_str());
        with_stubs(&[broken, versioned], &arguments).gets("CE").says("built with Clang");
        let only_gcc = [broken, ("clang++-19", "exit 1")];
        with_stubs(&only_gcc, &arguments).gets("CE").says("a.cpp:2:").says("variable-sized");
        folder.write("a.cpp", SIZED_ARRAY.replace(" = {0};", "; row[0] = 0;"));
        with_stubs(&only_gcc, &arguments).gets("AC");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn where_gcc_is_clang_a_real_one_is_used_or_the_difference_is_said() {
    if !cfg!(target_os = "linux") || !has_language("cpp") || !has_language("clang") {
        return;
    }
    let folder = Folder::new();
    let program =
        "#include <cstdio>\nint main() { int n = getchar(); int a[n] = {1}; printf(\"%d\", *a); }";
    let arguments = ["judge", &folder.write("a.cpp", program), "--case=1"];
    let clang = real_clang();
    let mac = ("g++", clang.as_str());
    with_stubs(&[mac, ("g++-30", "PATH=${PATH#*:} exec g++ \"$@\"")], &arguments).gets("AC");
    with_stubs(&[mac, ("g++-30", mac.1)], &arguments).gets("CE").says("may accept this file");

    // From version 16 on, this is an error unless a flag allows it.
    let strict = "exec clang -Werror=implicit-function-declaration \"$@\"";
    let program = "#include <stdio.h>\nmain() { printf(\"%d\", abs(-1)); return 0; }";
    let arguments = ["judge", &folder.write("a.c", program), "--case=1"];
    with_stubs(&[("gcc", strict), ("gcc-30", strict)], &arguments).gets("AC");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_clang_of_apple_alone_gives_a_plain_ce() {
    if has_language("clang") {
        let version = "[ \"$1\" != --version ] || exec echo Apple clang version 17.0.0";
        let apple = format!("{version}\n{}", real_clang());
        let folder = Folder::new();
        let file = folder.write("a.cpp", "int solution(int n) { return n }");
        let output = with_stubs(&[("g++", &apple), ("clang++", &apple)], &["judge", &file]);
        output.gets("CE").omits("built with GCC").omits("older");
    }
}

/// The stub plays MinGW-w64 8.1.
#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_library_that_breaks_from_cpp17_on_is_not_blamed_on_the_file() {
    if has_language("cpp") {
        let folder = Folder::new();
        let header = "#if __cplusplus >= 201703L\n#error no match for operator!=\n#endif
            #include <iostream>\n#include <vector>\n";
        folder.write("bits/stdc++.h", header);
        let mingw = format!(
            "case \"$*\" in --version) exec echo g++ 8.1.0;; *-fsanitize* | *++2[03b]*) exit 1;; esac
            PATH=${{PATH#*:}} exec g++ -isystem '{}' \"$@\"",
            folder.path("")
        );
        let judge = |text: &str| {
            let arguments = ["judge", &folder.write("a.cpp", text), "--case=1"];
            with_stubs(&[("g++", &mingw), ("clang++", "exit 1")], &arguments)
        };
        let whole = "#include <bits/stdc++.h>\nint main() { std::cout << 1; }";
        judge(whole).gets("AC").omits("note");
        judge(&whole.replace("1;", "one;")).gets("CE").says("'one'").omits("operator!=");
        judge("class Solution { public: int totalNQueens(int n) { return n; } };").gets("AC");
    }
}

/// The stub plays GCC 4.9.
#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn an_old_gcc_gets_only_options_that_it_knows() {
    for (tool, extension) in [("gcc", "c"), ("g++", "cpp")] {
        let script = format!(
            "case \"$*\" in --version) exec echo {tool} 4.9.2;; *-Wno-error=* | *++2* | *++17*) exit 1;; esac
            case \"{tool} $*\" in *-std=*) ;; g++*) set -- -std=gnu++98 \"$@\";; esac
            PATH=${{PATH#*:}} exec {tool} \"$@\""
        );
        if has_language(extension) {
            let file = submission(&format!("boj-9663/AC.{extension}"));
            with_stub(tool, &script, &["judge", &file, "--case=8"]).gets("AC").omits("note");
        }
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_sanitizer_that_hangs_is_tried_once() {
    if has_language("c") {
        let marks = Folder::new();
        let script = format!(
            "case \"$*\" in *-fsanitize=address*)
                echo >>'{}'; printf '#!/bin/sh\\nwhile :; do :; done' >Main; chmod +x Main; exit
            esac
            PATH=${{PATH#*:}} exec gcc \"$@\"",
            marks.path("trials")
        );
        let file = submission("leetcode-52/AC.c");
        with_stub("gcc", &script, &["judge", &file, &file]).exits(0).says("without the sanitizers");
        assert_eq!(std::fs::read_to_string(marks.path("trials")).unwrap(), "\n");
    }
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_saved_settings_of_go_are_not_used() {
    if has_language("go") {
        let settings = Folder::new();
        settings.write("go/env", "GOFLAGS=-mod=vendor\nGOARCH=mips\n");
        let arguments = ["judge", &submission("boj-9663/AC.go"), "--case=8"];
        run(command().args(arguments).env("XDG_CONFIG_HOME", &settings.0)).gets("AC");
    }
}
