//! The shared harness: every binary on every case and every odd input, and every listing.

use crate::common::{check_boards, encodings, in_repository, names_in, published, run};
use crate::common::{Folder, Output, QUEENS};
use n_queens::{Approach, Error, APPROACHES};
use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn binary(approach: &Approach) -> PathBuf {
    Path::new(QUEENS).with_file_name(format!("queens-{}{EXE_SUFFIX}", approach.name()))
}

fn feed(program: &Path, input: impl Into<Vec<u8>>) -> Output {
    run(assert_cmd::Command::new(program).write_stdin(input))
}

/// Runs a program on each pair in inputs/, and reports the first that it gets wrong.
fn check_program(program: &Path) -> Result<(), String> {
    let read = |name: &str| std::fs::read_to_string(in_repository("inputs").join(name)).unwrap();
    for name in names_in(&in_repository("inputs")).iter().filter(|name| name.ends_with(".in")) {
        let (output, expected) = (feed(program, read(name)), read(&name.replace(".in", ".out")));
        if (output.status, output.stdout.trim_end(), output.stderr.as_str())
            != (Some(0), expected.trim_end(), "")
        {
            return Err(format!("{name}: {output:?}"));
        }
    }
    Ok(())
}

#[test]
fn every_binary_passes_every_case() {
    std::thread::scope(|scope| {
        for approach in APPROACHES {
            scope.spawn(|| {
                assert_eq!(check_program(&binary(approach)), Ok(()), "{}", approach.name())
            });
        }
    });
}

#[test]
fn the_harness_fails_a_wrong_program() {
    let folder = Folder::new();
    let program = folder.path(&format!("wrong{EXE_SUFFIX}"));
    let source = in_repository("tests/submissions/boj-9663/WA.rs");
    run(assert_cmd::Command::new("rustc").arg(source).args(["-o", &program])).exits(0);
    assert!(check_program(program.as_ref()).unwrap_err().starts_with("04.in"));
}

#[test]
fn the_pairs_are_the_published_counts() {
    for n in 1..=14 {
        let read = |side| {
            std::fs::read_to_string(in_repository(&format!("inputs/{n:02}.{side}"))).unwrap()
        };
        assert_eq!(read("in").trim(), n.to_string());
        assert_eq!(read("out").trim(), published::count(n).to_string());
    }
}

#[test]
fn eight_is_read_however_it_was_saved() {
    let typed = ["8", "8\n", "8\r\n", " \t8 \t\n", "\n\r\n\n8\n", "8\n\n"].map(Vec::from);
    for approach in APPROACHES {
        for input in typed.iter().chain(&encodings("8\n")) {
            assert_eq!(feed(&binary(approach), input.clone()).exits(0).stdout, "92\n", "{input:?}");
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
    for approach in APPROACHES {
        let (_, closed) = std::io::pipe().unwrap();
        let mut child = spawn(approach, closed);
        child.stdin.take().unwrap().write_all(b"8\n").unwrap();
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
            assert_eq!(format!("{command:?}"), format!("{:?}", feed(&binary(approach), input)));
        }
    }
}

fn listing(approach: &Approach, n: usize, most: usize) -> Vec<Vec<usize>> {
    let mut boards = Vec::new();
    let keep = |queens: &[usize]| {
        boards.push(queens.to_vec());
        boards.len() < most
    };
    approach.solutions(n, keep).unwrap();
    boards
}

#[test]
fn listed_boards_are_legal_distinct_and_complete() {
    for approach in APPROACHES.iter().filter(|approach| approach.can_list()) {
        for n in 1..=11 {
            let boards = listing(approach, n, usize::MAX);
            assert_eq!(
                check_boards(n, &boards, published::count(n)),
                Ok(()),
                "{}",
                approach.name()
            );
        }
    }
}

#[test]
fn a_listing_stops_when_told_even_at_the_largest_size() {
    for approach in APPROACHES.iter().filter(|approach| approach.can_list()) {
        let boards = listing(approach, approach.max_n(), 3);
        assert_eq!(check_boards(approach.max_n(), &boards, 3), Ok(()), "{}", approach.name());
    }
}

#[test]
fn the_board_check_can_fail() {
    let (left, right) = (vec![1, 3, 0, 2], vec![2, 0, 3, 1]);
    assert_eq!(check_boards(4, &[left.clone(), right], 2), Ok(()));
    for wrong in
        [vec![left.clone()], vec![left.clone(), left.clone()], vec![left, vec![0, 2, 3, 1]]]
    {
        assert!(check_boards(4, &wrong, 2).is_err());
    }
}

#[test]
fn the_library_refuses_what_it_cannot_do() {
    for approach in APPROACHES {
        let max_n = approach.max_n();
        assert!(max_n >= 14, "{}: BOJ asks for n = 14", approach.name());
        for n in [0, max_n + 1, usize::MAX] {
            assert_eq!(approach.count(n), Err(Error::SizeOutOfRange { max_n }));
            assert!(approach.solutions(n, |_| true).is_err());
        }
        assert_eq!(approach.solutions(4, |_| true).is_ok(), approach.can_list());
    }
    for part in [0, 4] {
        assert_eq!(n_queens::count_part(8, part, 3, None, |_| {}), Err(Error::NoSuchPart));
    }
}

#[test]
fn the_faster_approaches_are_right_beyond_the_pairs() {
    for (name, sizes) in
        [("mirror", 15..=15), ("symmetry", 15..=15), ("colorsplit", 15..=16), ("table", 15..=27)]
    {
        for n in sizes {
            assert_eq!(n_queens::find(name).unwrap().count(n), Ok(published::count(n)), "{name}");
        }
    }
}
