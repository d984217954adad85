//! Each site's limits, flags and environment.

use crate::common::judging::{judge_edited, judge_on_cses, judge_on_luogu};
use crate::common::{command, edit, has_language, queens, run, source, submission, Folder};
use std::ffi::OsStr;

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn allowances_apply_unless_an_option_gives_the_limit() {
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
fn boj_gives_go_and_rust_more() {
    queens(&["new", "--lang=go"]).says("12 s and 640 MB");
    queens(&["new", "--lang=rust"]).says("10 s and 144 MB");
}

#[test]
fn a_text_that_the_form_of_boj_may_refuse_gets_a_note_and_its_verdict() {
    let arrow = [("fn ", "/* --> */ fn ")];
    judge_edited("boj-9663/AC.rs", &arrow).map(|output| output.gets("AC").says("has `-->`"));
    judge_edited("leetcode-52/AC.py", &[("class ", "# -->\nclass ")])
        .map(|output| output.gets("AC").omits("form"));
}

#[test]
fn stdin_may_be_opened_by_a_relative_path() {
    judge_edited("boj-9663/AC.js", &[("/dev/stdin", "dev/stdin")]).map(|output| output.gets("AC"));
    // Windows has no such file, and only node is taught its name.
    if cfg!(unix) {
        let edit = ("input()", "open('./dev/stdin').read()");
        judge_edited("boj-9663/AC.py", &[edit]).map(|output| output.gets("AC"));
    }
}

#[cfg(unix)]
#[test]
fn javascript_sees_the_platform_of_the_site_only_when_it_is_judged() {
    if has_language("js") {
        let folder = Folder::new();
        let on_a_mac = folder
            .write("mac.js", "Object.defineProperty(process, 'platform', { value: 'darwin' });");
        let node = format!("PATH=${{PATH#*:}} exec node --require '{on_a_mac}' \"$@\"");
        let with_node =
            |arguments: &[&str]| crate::common::stubs::with_stub("node", &node, arguments);
        with_node(&["judge", &submission("boj-9663/AC-by-platform.js"), "--case=8"]).gets("AC");
        with_node(&["run", &folder.write("a.js", "console.log(process.platform);")]).says("darwin");
    }
}

#[cfg(unix)]
#[test]
fn the_stack_is_not_bound_by_the_shell() {
    let folder = Folder::new();
    let deep = "fn main() { let large = [1u8; 30 << 20]; println!(\"{}\", std::hint::black_box(&large)[9]); }";
    let script = ["-c", "ulimit -s 8192; exec \"$0\" judge \"$1\" --case 1", crate::common::QUEENS];
    run(assert_cmd::Command::new("sh").args(script).arg(folder.write("a.rs", deep))).gets("AC");
}

#[cfg(target_os = "linux")]
#[test]
fn shared_memory_counts_once() {
    let sharing = "static volatile char shared[40 << 20];
    for (int byte = 0; byte < 40 << 20; byte += 4096) shared[byte] = 1;
    for (int child = 0; child < 4; child++) if (fork() == 0) return usleep(200000);
    while (wait(NULL) > 0) {}
    int n;";
    let includes = "#include <stdio.h>\n#include <sys/wait.h>\n#include <unistd.h>";
    judge_edited("boj-9663/AC.c", &[("int n;", sharing), ("#include <stdio.h>", includes)])
        .map(|output| output.gets("AC"));
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn the_main_class_is_one_that_has_main() {
    let helpers = "class A { A(String[] rows) {} static void main(int n) {} }
        class B { void main(String[] rows) {} static void show(String[] rows) {} long big = 1L << 40; }";
    let own = source("cses-1624/AC-any-class.java");
    let not_public = edit(&own, "public class", "class");
    for text in [
        edit(&own, "class Rooms", "class Main") + helpers,
        not_public.clone() + helpers,
        not_public + "public class Z { static void read(String[] rows) {} }",
    ] {
        if has_language("java") {
            let folder = Folder::new();
            queens(&["judge", &folder.write("a.java", text), "--problem=1624", "--case=1"])
                .gets("AC");
        }
    }
}

/// The helper is there, beside the file.
fn judge_with_helper(file: &str, text: &str, helper: &str) {
    if has_language(file.rsplit('.').next().unwrap()) {
        let folder = Folder::new();
        folder.write(helper, "func helper() {}");
        let output = queens(&["judge", &folder.write(file, text)]).exits(1);
        output.hints("a judge takes one file").omits("create");
    }
}

#[test]
fn a_second_rust_file_is_not_taken() {
    judge_with_helper("a.rs", "mod helper;\nfn main() {}", "helper.rs");
}

#[test]
#[ignore = "a sweep over languages, which .ci/run includes"]
fn a_second_file_is_not_taken_in_any_language() {
    judge_with_helper("a.c", "#include \"helper.h\"\nint main() {}", "helper.h");
    judge_with_helper("a.cpp", "#include \"lib/helper.h\"\nint main() {}", "other.h");
    judge_with_helper("a.java", "class Main { Helper helper; }", "Helper.java");
    judge_with_helper("a.py", "from helper import read", "helper.py");
    judge_with_helper("a.js", "require('./helper');", "helper.js");
    judge_with_helper("a.go", "package main\nfunc main() { helper() }", "other.go");
    judge_with_helper("a.go", "package main\nimport \"./helper\"\nfunc main() {}", "other.go");
}

#[test]
fn python_on_boj_has_exit_and_no_packages() {
    if has_language("py") {
        let packages = Folder::new();
        packages.write("installed.py", "");
        let line = ["judge", "-", "--lang=python", "--case=8"];
        let judge = |text: &str, variable: &str, value: &OsStr| {
            run(command().args(line).env(variable, value).write_stdin(text))
        };
        let folder = packages.0.as_os_str();
        judge("import heapq\nprint(92)\nexit()", "PYTHONPATH", folder).gets("AC");
        judge("import installed", "PYTHONPATH", folder).gets("RE").hints("standard library");
        // The user's own Python is the one that has pip.
        judge("import pip", "PATH", &std::env::var_os("PATH").unwrap()).hints("standard library");
    }
}

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn cses_is_as_its_page_says() {
    queens(&["new", "1624", "--lang=go"]).refuses("but not go");
    if has_language("java") {
        let newer = "class Main { Object all = java.util.stream.Stream.of(1).toList(); }";
        judge_on_cses("a.java", newer).gets("CE").says("newest Java is 11");
    }
    if has_language("js") {
        judge_on_cses("a.js", "console.log(structuredClone(0))").gets("WA");
        judge_on_cses("a.js", "[].toSorted()").gets("RE").says("node 18");
    }
    if has_language("py") {
        judge_on_cses("a.py", "print 92").refuses("the site has Python 2");
    }
    if has_language("c") {
        judge_on_cses("a.c", "int main() { typeof(1) n = 0; return n; }").gets("CE");
        let guarded = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE
            freopen(\"in.txt\", \"r\", stdin);\n#endif\n}";
        judge_on_cses("a.c", guarded).hints("does not define ONLINE_JUDGE");
    }
    judge_on_cses("a.rs", "use rand::Rng; fn main() {}").refuses("the site has the crate rand");
}

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn luogu_tells_a_program_that_it_is_judged() {
    if has_language("java") {
        let java = r#"class Main { public static void main(String[] arguments) { System.out.println(
            System.getProperty("ONLINE_JUDGE") + "/" + System.getenv("ONLINE_JUDGE")); } }"#;
        judge_on_luogu("a.java", java).says("actual     /luogu");
    }
    if has_language("pypy") {
        let folder = Folder::new();
        let file = folder.write("a.py", "import numpy");
        queens(&["judge", &file, "--problem=1219", "--lang=pypy"]).gets("RE");
    }
}

#[test]
#[ignore = "a sweep over sites, which .ci/run includes"]
fn luogu_refuses_to_optimise_by_pragma_or_attribute() {
    if !has_language("cpp") {
        return;
    }
    // Each of these compiles or not, and none gives the answer.
    for (code, verdict) in [
        ("#pragma GCC optimize(3)", "CE"),
        ("_Pragma(\"GCC optimize \\\"O3\\\"\")", "CE"),
        ("#define FAST __attribute__((hot, optimize(\"O3\")))\nFAST void f() {}", "CE"),
        ("[[gnu::optimize(3)]] void f() {}", "CE"),
        ("#ifndef ONLINE_JUDGE\n#pragma GCC optimize(3)\n#endif", "WA"),
        ("// #pragma GCC optimize(3)\nvoid optimize(int) {}", "WA"),
    ] {
        judge_on_luogu("a.cpp", &format!("{code}\nint main() {{}}")).gets(verdict);
    }
    judge_on_luogu("a.c", "int main() { typeof(1) n = 0; return n; }").gets("CE");
}
