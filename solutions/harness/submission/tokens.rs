//! Reads a user's source for signs of trouble that its verdict alone would not explain.

use crate::language::Language;
use crate::problem::{Method, Problem, PROBLEMS};

/// A program that has none of these words does not read stdin.
const READING_WORDS: [&str; 18] = [
    "stdin",
    "input",
    "open",
    "read",
    "cin",
    "scanf",
    "getchar",
    "fgets",
    "Scanner",
    "InputStreamReader",
    "readLine",
    "readline",
    "readFileSync",
    "Stdin",
    "Scan",
    "Scanf",
    "Scanln",
    "System in",
];

/// The words of a source file, without its comments and strings.
pub struct Tokens<'a> {
    language: &'static Language,
    words: Vec<&'a str>,
}

impl<'a> Tokens<'a> {
    pub fn new(mut text: &'a str, language: &'static Language) -> Tokens<'a> {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut words = Vec::new();
        while let Some(first) = text.chars().next() {
            text = if is_word(first) {
                let (word, rest) = text.split_at(text.find(|c| !is_word(c)).unwrap_or(text.len()));
                words.push(word);
                rest
            } else {
                skip_comment_or_string(text, language).unwrap_or(&text[first.len_utf8()..])
            };
        }
        Tokens { language, words }
    }

    /// Whether these words, with a space between each two, stand in a row.
    pub fn has(&self, phrase: &str) -> bool {
        let wanted: Vec<&str> = phrase.split(' ').collect();
        self.words.windows(wanted.len()).any(|words| words == wanted)
    }

    /// Each word that comes next after `word`.
    pub fn after<'b>(&'b self, word: &'b str) -> impl Iterator<Item = &'a str> + 'b {
        self.words.windows(2).filter(move |pair| pair[0] == word).map(|pair| pair[1])
    }

    /// What the file declares that the site will declare again.
    pub fn clashes(&self, problem: &Problem) -> Vec<&'static str> {
        let mut clashes = self.language.clashes.to_vec();
        clashes.retain(|item| problem.method.is_some() && self.has(item));
        clashes
    }

    /// Whether the file has the problem's method, or else reads stdin.
    pub fn fits(&self, problem: &Problem) -> bool {
        match &problem.method {
            Some(method) => self.has(method.name) || self.has(&method.snake_name()),
            None => READING_WORDS.iter().any(|word| self.has(word)),
        }
    }

    /// The problem that the file was written for, if that is plainly not `problem`.
    pub fn other_problem(&self, problem: &Problem) -> Option<&'static Problem> {
        let is_plain = |other: &&Problem| match &other.method {
            // Such a name is common elsewhere too, so it must be declared as the site does.
            Some(Method { name, .. }) if !name.ends_with("NQueens") => {
                let is_declared =
                    ["n", "int n", "self n"].iter().any(|it| self.has(&format!("{name} {it}")));
                is_declared && !self.has("main") && !self.fits(PROBLEMS[0])
            }
            Some(_) => self.fits(other),
            None => self.fits(other) && !self.has("Solution"),
        };
        // A method's name is surer evidence than a word such as `input`.
        let others = PROBLEMS.iter().copied().filter(|_| !self.fits(problem)).filter(is_plain);
        others.min_by_key(|other| other.method.is_none())
    }
}

/// The text after the comment or string that `text` starts with.
fn skip_comment_or_string<'a>(text: &'a str, language: &Language) -> Option<&'a str> {
    let (open, close) = language.delimiters.iter().find(|(open, _)| text.starts_with(open))?;
    let mut rest = text[open.len()..].chars();
    while !rest.as_str().starts_with(close) {
        match rest.next() {
            None => return Some(""),
            Some('\\') if open.contains(['"', '\'']) => _ = rest.next(),
            Some(_) => {}
        }
    }
    Some(&rest.as_str()[close.len()..])
}
