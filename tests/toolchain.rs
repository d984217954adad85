//! A tool that cannot run is our trouble, and never the user's verdict.

use crate::common::json::texts;
use crate::common::{has_language, run, submission, Folder, Output, QUEENS};
use std::os::unix::fs::PermissionsExt;

/// Runs `queens` with a script in place of a tool.
fn with_stub(tool: &str, script: &str, arguments: &[&str]) -> Output {
    let folder = Folder::new();
    // A copy made by another process is never open for writing in a fork of ours.
    let draft = folder.write("draft", format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(&draft, PermissionsExt::from_mode(0o755)).unwrap();
    run(assert_cmd::Command::new("cp").args([&draft, &folder.path(tool)])).exits(0);
    let path = format!("{}:{}", folder.path(""), std::env::var("PATH").unwrap());
    run(assert_cmd::Command::new(QUEENS).args(arguments).env("PATH", path))
}

#[test]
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

#[test]
fn the_others_keep_their_results() {
    let file = submission("boj-9663/AC.py");
    for command in [["judge", "--case", "8"], ["compare", "-n", "8"]] {
        let arguments = [&command[..], &[&file, "table", "--format", "json"]].concat();
        let output = with_stub("python3", "exit 1", &arguments).exits(2);
        assert_eq!(texts(&output.results(), "verdict").last(), Some(&"AC"));
        assert!(output.stderr.contains("python3"));
    }
}
