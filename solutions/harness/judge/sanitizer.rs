//! Boils a sanitizer's report down to what went wrong, and where.

pub struct Caught {
    pub what: String,
    pub place: Place,
}

#[derive(Debug, PartialEq)]
pub enum Place {
    /// In the user's file, counted from 1. The quote is filled in by whoever has the source.
    Line {
        number: usize,
        quote: String,
    },
    /// In our driver, after the method returned.
    Answer,
    Unknown,
}

impl Caught {
    pub fn line(&self) -> Option<usize> {
        match self.place {
            Place::Line { number, .. } => Some(number),
            Place::Answer | Place::Unknown => None,
        }
    }
}

pub const JUST_PAST_THE_END: &str = ", just past its end";
/// How older and newer versions say so.
const AT_THE_END: [&str; 2] = ["is located 0 bytes to the right of", "is located 0 bytes after"];

const MEANINGS: [(&str, &str); 11] = [
    ("heap-buffer-overflow", "an index outside a vector, a string or a block from malloc"),
    ("stack-buffer-", "an index outside a local array"),
    ("dynamic-stack-buffer", "an index outside a local array"),
    ("global-buffer-overflow", "an index outside a global array"),
    ("heap-use-after-free", "memory used after it was freed"),
    ("stack-use-after-", "a local variable used after its end"),
    ("stack-overflow", "the recursion is too deep"),
    ("double-free", "memory freed twice"),
    ("bad-free", "freeing memory that did not come from malloc"),
    ("SEGV", "a null or wild pointer, as from an empty vector"),
    ("FPE", "a division by zero"),
];

/// Returns also where the report begins. `stderr` is its end, which always has the summary, and
/// `file` is the user's, as the compiler knew it.
pub fn read(stderr: &str, file: &str) -> Option<(usize, Caught)> {
    let (start, what) = bad_address(stderr).or_else(|| undefined_behaviour(stderr))?;
    // The first run of frames is the fault itself. Later ones tell where the memory came from.
    let is_frame = |line: &&str| line.starts_with('#');
    let frames = stderr[start..].lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let places: Vec<&str> = stderr[start..].lines().take(1).chain(frames).collect();
    let frame_in = |file: &str| places.iter().find_map(|place| Some(place.split_once(file)?.1));
    // The optimiser may leave the innermost frame without a line. Its caller is not to blame.
    let line = frame_in(file).map(|rest| rest.split(':').nth(1)?.parse().ok());
    let place = match line {
        Some(Some(number)) => Place::Line { number, quote: String::new() },
        None if frame_in("queens_driver").is_some() => Place::Answer,
        _ => Place::Unknown,
    };
    Some((start, Caught { what, place }))
}

fn bad_address(stderr: &str) -> Option<(usize, String)> {
    let (before, summary) = stderr.rsplit_once("SUMMARY: AddressSanitizer: ")?;
    let kind = summary.split_whitespace().next()?;
    let meaning = MEANINGS.iter().find(|(start, _)| kind.starts_with(start));
    let mut what = meaning.map_or(kind.into(), |(_, meaning)| format!("{kind}, {meaning}"));
    if kind == "heap-buffer-overflow" && AT_THE_END.iter().any(|words| before.contains(words)) {
        what += JUST_PAST_THE_END;
    }
    let openings =
        ["AddressSanitizer:DEADLYSIGNAL", "=========================", "ERROR: AddressSanitizer"];
    let start = openings.iter().filter_map(|opening| before.find(opening)).min().unwrap_or(0);
    Some((start, format!("AddressSanitizer: {what}")))
}

fn undefined_behaviour(stderr: &str) -> Option<(usize, String)> {
    let (before, _) = stderr.rsplit_once("SUMMARY: UndefinedBehaviorSanitizer")?;
    let (before, message) = before.rsplit_once(": runtime error: ")?;
    let words = message.lines().next()?.split(' ');
    let words: Vec<&str> =
        words.map(|word| if word.starts_with("0x") { "..." } else { word }).collect();
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    // GCC's library marks a bad index so, and Clang's sanitizer sees the mark.
    let meaning = if words.contains(&"unreachable") { ", as after a bad index" } else { "" };
    Some((start, format!("UndefinedBehaviorSanitizer: {}{meaning}", words.join(" "))))
}

#[cfg(test)]
mod tests {
    use super::{read, Place};

    #[test]
    fn only_a_frame_with_a_line_is_blamed() {
        let place = |frame: &str| {
            let report =
                format!("ERROR: AddressSanitizer\n{frame}\nSUMMARY: AddressSanitizer: SEGV");
            read(&report, "Solution.c").unwrap().1.place
        };
        assert_eq!(place("#0 Solution.c:7:3"), Place::Line { number: 7, quote: String::new() });
        assert_eq!(place("#0 queens_driver.c:40"), Place::Answer);
        assert_eq!(place("#0 <null>"), Place::Unknown);
        assert_eq!(place("#0 Solution.c\n#1 Solution.c:5:3"), Place::Unknown);
    }
}
