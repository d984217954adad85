//! Scripts that stand in for the tools on PATH. On Windows a script is a batch file.

use super::{command, run, Folder, Output};
use std::path::PathBuf;

/// Runs `queens` with a script in place of a tool.
pub fn with_stub(tool: &str, script: &str, arguments: &[&str]) -> Output {
    with_stubs(&[(tool, script)], arguments)
}

pub fn with_stubs(stubs: &[(&str, &str)], arguments: &[&str]) -> Output {
    run(command_with_stubs(&Folder::new(), stubs).args(arguments))
}

/// The scripts are kept in `folder`, which comes first on PATH.
pub fn command_with_stubs(folder: &Folder, stubs: &[(&str, &str)]) -> assert_cmd::Command {
    // The judge would find a real `clang++-19` beside a stub for `clang++`.
    for (tool, script) in stubs {
        for name in versions_of(tool) {
            install_stub(folder, &name, script);
        }
    }
    for (tool, script) in stubs {
        install_stub(folder, tool, script);
    }
    let mut folders = vec![folder.0.clone()];
    folders.extend(real_path());
    let mut command = command();
    command.env("PATH", std::env::join_paths(folders).unwrap());
    command
}

fn real_path() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect()
}

/// The programs on PATH that have this name and a version.
pub fn versions_of(tool: &str) -> Vec<String> {
    let folders = real_path();
    let names = (1..=30).map(|version| format!("{tool}-{version}"));
    names.filter(|name| folders.iter().any(|folder| folder.join(name).exists())).collect()
}

#[cfg(windows)]
pub fn install_stub(folder: &Folder, tool: &str, script: &str) {
    folder.write(&format!("{tool}.bat"), format!("@echo off\r\n{script}\r\n"));
}

#[cfg(unix)]
pub fn install_stub(folder: &Folder, tool: &str, script: &str) {
    use std::os::unix::fs::PermissionsExt;
    // A copy made by another process is never open for writing in a fork of ours.
    let draft = folder.write("draft", format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(&draft, PermissionsExt::from_mode(0o755)).unwrap();
    run(assert_cmd::Command::new("cp").args([&draft, &folder.path(tool)])).exits(0);
}
