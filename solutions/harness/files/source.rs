//! A user's file, cut down to what the site would be sent.

use crate::files::text;

/// Editor plugins send only what stands between two comments.
const PLUGIN_MARKERS: [(&str, &str); 4] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("leetcode submit region begin", "leetcode submit region end"),
    ("@leet start", "@leet end"),
];

const DRIVER_STARTS: &str = "Driver Code Starts";
const DRIVER_ENDS: &str = "Driver Code Ends";

#[derive(Clone, Default)]
pub struct Source {
    /// Lines that are left out stay as empty lines, so that line numbers hold.
    pub text: String,
    /// The file as it was saved, if that is in an encoding older than Unicode.
    pub older_encoding: Option<Vec<u8>>,
    /// Says what was left out.
    pub note: Option<String>,
    /// Whether the code after a plugin's end marker is indented, or closes a block.
    pub goes_on_after_marker: bool,
}

impl From<String> for Source {
    fn from(text: String) -> Source {
        Source { text, ..Source::default() }
    }
}

impl Source {
    pub fn decode(bytes: Vec<u8>) -> Source {
        let is_unicode = text::from_utf16(&bytes).is_some() || std::str::from_utf8(&bytes).is_ok();
        let older_encoding = if is_unicode { None } else { Some(bytes.clone()) };
        Source { text: text::decode(bytes), older_encoding, ..Source::default() }
    }

    /// `comment` starts a comment of one line.
    pub fn as_sent(&self, comment: &str) -> Source {
        self.between_markers(comment)
            .or_else(|| self.without_driver())
            .unwrap_or_else(|| self.clone())
    }

    /// GeeksforGeeks saves its own driver with a solution. Code may follow a marker on its line.
    fn without_driver(&self) -> Option<Source> {
        let mut text = String::new();
        let mut rest = self.text.as_str();
        while let Some((before, from_marker)) = rest.split_once(DRIVER_STARTS) {
            let (driver, after) = from_marker.split_once(DRIVER_ENDS)?;
            // What is left of the first marker's line is an empty comment.
            text += before;
            text.extend(driver.matches('\n'));
            rest = after;
        }
        if rest.len() == self.text.len() {
            return None;
        }
        let note = "the site's driver, between its `Driver Code` comments, is left out";
        Some(Source { text: text + rest, note: Some(note.into()), ..Source::default() })
    }

    fn between_markers(&self, comment: &str) -> Option<Source> {
        let lines: Vec<&str> = self.text.lines().collect();
        let is_marked = |line: &str, marker: &str| {
            line.trim_start()
                .strip_prefix(comment)
                .is_some_and(|rest| rest.trim_start().starts_with(marker))
        };
        let (first, end) = PLUGIN_MARKERS.iter().find_map(|(open, close)| {
            let first = lines.iter().position(|line| is_marked(line, open))? + 1;
            let length = lines[first..].iter().position(|line| is_marked(line, close))?;
            Some((first, first + length))
        })?;
        let text = "\n".repeat(first) + &lines[first..end].join("\n") + "\n";
        let note = format!(
            "only lines {} to {end} are judged: the part between the plugin's markers",
            first + 1
        );
        let is_code = |line: &&&str| !line.trim().is_empty() && !line.trim().starts_with(comment);
        let next = lines[end..].iter().find(is_code);
        let goes_on_after_marker = next.is_some_and(|line| line.starts_with([' ', '\t', '}']));
        Some(Source { text, older_encoding: None, note: Some(note), goes_on_after_marker })
    }
}
