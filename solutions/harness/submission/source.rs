//! A user's file, cut down to what the site would be sent.

use crate::files::text;

/// Editor plugins send only what stands between two comments.
const PLUGIN_MARKERS: [(&str, &str); 4] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("leetcode submit region begin", "leetcode submit region end"),
    ("@leet start", "@leet end"),
];

#[derive(Clone, Default)]
pub struct Source {
    /// Lines that are left out stay as empty lines, so that line numbers hold.
    pub text: String,
    /// The file as it was saved, if that is in an encoding older than Unicode.
    pub older_encoding: Option<Vec<u8>>,
    /// Says what was left out.
    pub note: Option<String>,
}

impl From<String> for Source {
    fn from(text: String) -> Source {
        Source { text, ..Source::default() }
    }
}

impl Source {
    pub fn decode(bytes: Vec<u8>) -> Source {
        if text::utf16_unit(&bytes).is_some() || std::str::from_utf8(&bytes).is_ok() {
            return text::decode(bytes).into();
        }
        // Compilers take U+FFFD better than a control character.
        let text = text::decode(String::from_utf8_lossy(&bytes).into_owned().into_bytes());
        Source { text, older_encoding: Some(bytes), note: None }
    }

    /// `comment` starts a comment of one line.
    pub fn as_sent(&self, comment: &str) -> Source {
        self.between_markers(comment).unwrap_or_else(|| self.clone())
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
            Some((first, first + lines[first..].iter().position(|line| is_marked(line, close))?))
        })?;
        let text = "\n".repeat(first) + &lines[first..end].join("\n") + "\n";
        let note = format!(
            "only lines {} to {end} are judged: the part between the plugin's markers",
            first + 1
        );
        Some(Source { text, older_encoding: None, note: Some(note) })
    }
}
