//! How the binaries read n. tests/approaches checks their counts.

use crate::approaches::{binary, feed};
use crate::common::{encodings, run, QUEENS};
use n_queens::{Approach, APPROACHES};
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn eight_is_read_however_it_was_saved() {
    let typed = ["8", "8\n", "8\r\n", " \t8 \t\n", "\n\r\n\n8\n", "8\n\n"].map(Vec::from);
    for approach in APPROACHES {
        let clean = feed(&binary(approach), "8\n").stdout;
        assert!(clean == "92\n" || !approach.is_lookup());
        for input in typed.iter().chain(&encodings("8\n")) {
            assert_eq!(feed(&binary(approach), input.clone()).stdout, clean, "{input:?}");
        }
    }
}

#[test]
fn bad_input_is_refused_with_a_quote_and_the_range() {
    for approach in APPROACHES {
        let too_large = (approach.max_n() + 1).to_string();
        let cut_short = " ".repeat(4095) + "14";
        for input in
            ["", " \n\n", "0", "-1", &too_large, &"9".repeat(60), "abc", "8.5", "8 9", "8\n9"]
        {
            let range = format!("from 1 to {}", approach.max_n());
            feed(&binary(approach), input).refuses(&format!("{:?}", input.trim())).refuses(&range);
        }
        feed(&binary(approach), cut_short).refuses("one integer");
        let long = feed(&binary(approach), "\x01".repeat(4000)).refuses("...\" is not");
        assert!(long.stderr.len() < 120, "{long:?}");
    }
}

fn spawn(approach: &Approach, stdout: impl Into<Stdio>) -> std::process::Child {
    Command::new(binary(approach))
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn an_endless_stream_refuses() {
    for approach in APPROACHES {
        for pattern in ["8", " ", "\n", "\0", "8\n"] {
            let mut child = spawn(approach, Stdio::piped());
            let (mut stdin, block) = (child.stdin.take().unwrap(), pattern.repeat(4096));
            let taken = (0..1000).take_while(|_| stdin.write_all(block.as_bytes()).is_ok()).count();
            assert!(taken < 1000, "it kept reading {pattern:?}");
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{pattern:?}");
        }
    }
}

#[test]
fn a_closed_stdout_is_no_panic() {
    // A search that crashes is for tests/approaches to report.
    for approach in APPROACHES.iter().filter(|it| feed(&binary(it), "1").status == Some(0)) {
        let (_, closed) = std::io::pipe().unwrap();
        let mut child = spawn(approach, closed);
        child.stdin.take().unwrap().write_all(b"1\n").unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            matches!(output.status.code(), Some(0 | 1)) && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn queens_run_is_the_same_as_the_binary() {
    for approach in APPROACHES {
        for input in ["8\n", "0\n"] {
            let command = run(assert_cmd::Command::new(QUEENS)
                .args(["run", approach.name()])
                .write_stdin(input));
            let binary = feed(&binary(approach), input);
            assert_eq!((command.status, command.stdout), (binary.status, binary.stdout));
            assert!(command.stderr == binary.stderr || binary.stderr.contains("panicked"));
        }
    }
}
