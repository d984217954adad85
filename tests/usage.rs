//! Help, and the errors for bad arguments.

use crate::common::{commands, queens};

#[test]
fn every_command_has_help_that_fits_and_has_an_example() {
    queens(&["--help"]).fits_the_page();
    for command in &commands() {
        queens(&["--help"]).exits(0).says(&format!("\n  {command} "));
        let help = queens(&[command, "--help"]).exits(0).fits_the_page().stdout;
        assert!(help.split_once("Example:").unwrap().1.contains(&format!("queens {command}")));
        assert_eq!(queens(&["help", command]).stdout, help);
    }
    assert!(queens(&[]).exits(2).stderr.contains("Usage:"));
}

#[test]
fn version_is_that_of_the_package() {
    queens(&["--version"]).exits(0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn an_unknown_name_gets_the_known_ones() {
    for command in ["run", "compare", "judge", "export"] {
        for approach in n_queens::APPROACHES {
            queens(&[command, "bitmusk"]).refuses("'bitmusk'").refuses(approach.name());
        }
    }
}

#[test]
fn bad_arguments_get_one_line_that_names_the_cause() {
    for (line, cause) in [
        ("jugde", "compare, new, judge, export"),
        ("--fast", "not a command"),
        ("list more", "unexpected argument 'more'"),
        ("run", "NAME or FILE is missing"),
        ("run bitmask 8", "unexpected argument '8'"),
        ("compare --fast", "unknown option '--fast'"),
        ("compare -n", "-n needs a value"),
        ("compare --svg --work", "--svg needs a value"),
        ("compare --svg -n 4", "--svg needs a value"),
        ("compare -n 4 -n5", "-n is given twice"),
        ("judge --problem 51 --problem=52", "--problem is given twice"),
        ("run flags --lang py --lang cpp", "--lang is given twice"),
        ("compare -n 0", "from 1 to 27"),
        ("compare -n 28", "from 1 to 27"),
        ("compare -n 9..8", "rising range"),
        ("compare -n 8..", "rising range"),
        ("compare --runs 0", "--runs must be"),
        ("compare --time-limit 0", "--time-limit must be"),
        ("compare --time-limit nan", "--time-limit must be"),
        ("compare --time-limit 1e99", "--time-limit must be"),
        ("compare --format csv", "table, markdown, json"),
        ("compare missing.rs", "cannot read 'missing.rs'"),
        ("judge --problem boj-1000", "boj-9663, leetcode-51, leetcode-52"),
        ("judge --memory-limit -5", "--memory-limit must be"),
        ("judge --keep-going=no", "takes no value"),
        ("judge --cmd=", "needs a command line"),
        ("judge --case 99", "no case '99'"),
        ("export mine.py", "must be a .rs file"),
        ("judge --cases missing", "cannot read the cases in 'missing'"),
        ("new boj-9663 --lang kotlin", "rust, c, cpp, java, python, pypy, javascript, go"),
        ("new leetcode-51 --problem leetcode-52", "name one problem"),
        ("export links --lang java", "flags, bitmask, colorsplit in python"),
        ("export --lang go", "we have no solution in go"),
        ("compare --svg -", "cannot write to stdout"),
        ("compare --lang go", "no solution in go"),
        ("compare table --cmd no-such-program", "no-such-program"),
        ("show", "N is missing"),
        ("show -1", "from 1 to 20"),
        ("show 21", "from 1 to 20"),
        ("show 8 --limit 0", "--limit must be"),
        ("trace 9", "from 1 to 8"),
        ("count 29", "from 1 to 28"),
        ("count 8 --threads 0", "--threads must be"),
        ("count 8 --part 0/4", "I from 1 to K"),
        ("count 8 --part 5/4", "I from 1 to K"),
        ("count 8 --part 4", "I from 1 to K"),
        ("count 8\n\x1b[2J", r"'8\n\u{1b}[2J'"),
    ] {
        queens(&line.split(' ').collect::<Vec<_>>()).refuses(cause);
    }
}

#[test]
fn the_docs_save_a_starter_under_the_name_that_it_asks_for() {
    let mut starters = 0;
    for page in ["README.md", "solutions/README.md", "solutions/harness/README.md"] {
        let text = std::fs::read_to_string(crate::common::in_repository(page)).unwrap();
        for line in text.lines() {
            let Some(rest) = line.trim_start_matches("$ ").strip_prefix("queens new ") else {
                continue;
            };
            let (options, file) = rest.split_once(" > ").unwrap();
            let arguments: Vec<&str> = ["new"].into_iter().chain(options.split(' ')).collect();
            queens(&arguments).exits(0).says(&format!("Check it: queens judge {file} "));
            starters += 1;
        }
    }
    assert!(starters > 0);
}
