//! The `main` of our binaries. Unlike a judge's input, theirs is typed or saved by people.

use std::io::{stderr, stdin, stdout, Read, Write};
use std::process::exit;

/// An endless stream is refused after this much.
const MOST_BYTES: usize = 4096;
const LONGEST_QUOTE: usize = 60;

pub fn answer_stdin(max_n: usize, count: fn(usize) -> u64) {
    let (text, is_whole) = read_first_line();
    match text.parse() {
        Ok(n) if is_whole && (1..=max_n).contains(&n) => {
            if writeln!(stdout(), "{}", count(n)).is_err() {
                exit(1);
            }
        }
        _ => {
            let quote = quote(&text);
            writeln!(stderr(), "error: {quote} is not one integer from 1 to {max_n}").ok();
            exit(2);
        }
    }
}

/// The first line that is not blank, with all that arrived with it, and whether that was not cut.
/// It does not wait for the end of the input, so Enter at a terminal is enough.
fn read_first_line() -> (String, bool) {
    let mut input = stdin().take(MOST_BYTES as u64);
    let (mut bytes, mut text) = ([0; MOST_BYTES], String::new());
    while !text.contains('\n') {
        let Ok(size @ 1..) = input.read(&mut bytes) else { break };
        // Windows may add zero bytes (UTF-16) and a byte-order mark.
        text += &String::from_utf8_lossy(&bytes[..size]).replace('\0', "");
        text = text.trim_start_matches(['\u{FEFF}', '\u{FFFD}']).trim_start().into();
    }
    (text.trim().into(), input.limit() > 0)
}

fn quote(text: &str) -> String {
    let mut start = String::new();
    for character in text.chars() {
        start.extend(character.escape_debug());
        if start.len() > LONGEST_QUOTE {
            return format!("\"{start}...\"");
        }
    }
    format!("\"{start}\"")
}
