//! Boils a report of AddressSanitizer down to what went wrong, and where.

/// A memory error that AddressSanitizer caught.
pub struct BadAccess {
    pub what: String,
    /// The user's file and line, and the code there.
    pub place: Option<String>,
}

pub struct Report {
    pub what: String,
    /// The line of the user's file, counted from 1. `None` if it was in reading the answer.
    pub line: Option<usize>,
    /// Where the report begins in the text.
    pub start: usize,
}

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

/// `stderr` is its end, which always has the summary. `file` is the user's, as the compiler knew it.
pub fn read(stderr: &str, file: &str) -> Option<Report> {
    let (before, summary) = stderr.rsplit_once("SUMMARY: AddressSanitizer: ")?;
    let kind = summary.split_whitespace().next()?;
    let meaning = MEANINGS.iter().find(|(start, _)| kind.starts_with(start));
    let what = meaning.map_or(kind.into(), |(_, meaning)| format!("{kind}, {meaning}"));

    let openings =
        ["AddressSanitizer:DEADLYSIGNAL", "=========================", "ERROR: AddressSanitizer"];
    let start = openings.iter().filter_map(|it| before.find(it)).min().unwrap_or(0);
    // The first run of frames is the access itself. Later ones tell where the memory came from.
    let is_frame = |line: &&str| line.starts_with('#');
    let mut frames =
        before[start..].lines().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let line = frames.find_map(|frame| frame.split_once(file)?.1.split(':').nth(1)?.parse().ok());
    Some(Report { what, line, start })
}
